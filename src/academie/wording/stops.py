"""Why the rules stopped, as a sentence without its capital and full stop."""

from academie.facts import stops
from academie.language import limits
from academie.language.cards import card_face, faces
from academie.language.types import NUMBER, PILE
from academie.language.values import spell
from academie.wording.events import cell_name


def stop_in_words(cause: stops.Stop) -> str:
    match cause:
        case stops.NoRuleOfPlay():
            return f"{cause.title} ({', '.join(cause.lines)}) has no rule of play"
        case stops.Disagreement(about=about, phrase=phrase):
            opening = {"value": "", "procedure": "how ", "move": "the move "}[about]
            return f"two clauses disagree on {opening}'{phrase.described}'"
        case stops.OverLimit(limit=limit):
            endless = limit in (limits.STEPS, limits.MOVES, limits.CALLS)
            return f"this does not end: it is over {limit}" if endless else f"this is over {limit}"
        case stops.DividedByZero():
            return "this divides by 0"
        case stops.BelowNothing():
            return f"an amount below nothing is paid: {spell(cause.amount, NUMBER)}"
        case stops.NotInPile():
            return f"{faces(cause.cards)} cannot be taken from {cell_name(cause.source)}"
        case stops.CardTwice():
            return "a pack holds each card once"
        case stops.NoOrder():
            return "a face-down pile has no order, so no card has a place in it"
        case stops.NotToBeDrawn():
            given = card_face(cause.value) if cause.is_card else "the lot that is given"
            return f"{given} is not there to be drawn"
    return f"the text does not say {_question(cause)}"


def _question(cause: stops.Unsaid) -> str:
    match cause:
        case stops.Undecided(phrase=phrase, procedure=True):
            return f"how '{phrase.described}' in this case"
        case stops.Undecided(phrase=phrase):
            return f"what '{phrase.described}' is in this case"
        case stops.NoMove():
            return f"what a player may do here, during '{cause.occasion}'"
        case stops.Unset():
            return f"which {cause.type.name}: none is set yet"
        case stops.NotJustOne():
            return f"which to take, where there are {cause.count} and one is needed"
        case stops.TooFew(source=source):
            verb, wanted = "dealt" if source.type is PILE else "paid", spell(cause.wanted, NUMBER)
            return f"how {wanted} can be {verb} from {cell_name(source)}, which holds {cause.held}"
    return "what to take from a list that lacks it"


def advice_on(cause: stops.Stop) -> str:
    match cause:
        case stops.NoRuleOfPlay():
            return cause.note or "No clause says 'how a deal goes'."
        case stops.Disagreement():
            return "Add 'overrides' to the one that should prevail."
        case stops.OverLimit():
            return cause.limit.hint
        case stops.NoOrder():
            return "Let chance pick one: 'deal 1 from the stock to …'."
    silent = isinstance(cause, stops.Unsaid)
    return "Add a clause for this case, marked 'invented' if the book has none." * silent
