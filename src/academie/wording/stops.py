"""Why the rules stopped, as a sentence without its capital and full stop."""

from academie.facts import stops
from academie.language import limits
from academie.language.cards import card_face, faces
from academie.language.types import NUMBER, PILE, RANK, SUIT
from academie.language.values import spell
from academie.wording.events import cell_name


def stop_in_words(cause: stops.Stop) -> str:
    match cause:
        case stops.Recounted():
            return cause.text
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
            times = "once" if cause.copies == 1 else f"{cause.copies} times at most"
            return f"the pack holds each card {times}"
        case stops.NoSuchDice():
            return f"{cause.count} dice of {cause.faces} faces cannot be thrown"
        case stops.NoOrder():
            return "a face-down pile has no order, so no card has a place in it"
        case stops.NotToBeDrawn(to="dice"):
            return f"no die here has the face {cause.value}"
        case stops.NotToBeDrawn():
            given = "the lot that is given" if cause.to == "lot" else card_face(cause.value)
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
            held = spell(cause.held, NUMBER)
            return f"how {wanted} can be {verb} from {cell_name(source)}, which holds {held}"
        case stops.NoSuchPlace():
            return f"what the {cause.name} on {spell(cause.value, cause.type)} is: there is none"
        case stops.NoSuchCard():
            return f"what {spell(cause.rank, RANK)} of {spell(cause.suit, SUIT)} is: there is none"
        case stops.NotWhole():
            return f"how to round {spell(cause.number, NUMBER)}, where a whole number is needed"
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
            return "Let chance pick one, with 'deal 1 from the stock to …', or use an ordered pile."
        case stops.NotWhole():
            return "Write 'rounded down' or 'rounded up' after it."
        case stops.NoSuchDice():
            return f"The limit is {limits.DICE.most} {limits.DICE.of}."
        case stops.CardTwice():
            return "For several packs together, declare: the pack has 2 of each card"
    silent = isinstance(cause, stops.Unsaid)
    return "Add a clause for this case, marked 'invented' if the book has none." * silent
