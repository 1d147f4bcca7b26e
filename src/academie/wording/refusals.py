"""Why a move is refused, as a sentence without its full stop."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from academie.facts import refusals
from academie.facts.moves import Move, entries_of
from academie.language import primitives
from academie.language.rulebook import NOT_THE_BOOKS, Rulebook
from academie.language.tree import Literal, Operation
from academie.language.types import CARD, NUMBER
from academie.language.values import spell
from academie.wording.clauses import Speaker, capitalised, without_its_s
from academie.wording.lists import series

_MOST_SHOWN = 8


def refusal_in_words(refusal: refusals.Refusal, text: str, book: Rulebook) -> str:
    match refusal:
        case refusals.NotUnderstood():
            return f"'{text}' was not understood as a move"
        case refusals.Ambiguous():
            return f"'{text}' could be any of {len(refusal.moves)} moves"
        case refusals.NotNow():
            why = "the game is over" if refusal.over else "chance must be given first"
            return f"'{text}' is not allowed: {why}"
    rule, move = refusal.clauses[0].status, refusal.clauses[-1].status
    caveat = f" (this move is {move})" * (move in NOT_THE_BOOKS)
    caveat = f" (this rule is {rule})" if rule in NOT_THE_BOOKS else caveat
    return f"'{text}' is not allowed{caveat}: {_reason(refusal, Speaker(book))}"


def _reason(refusal: refusals.ByTheRules, speaker: Speaker) -> str:
    clause = refusal.clauses[0]
    quote = f"« {clause.quote} »"
    match refusal:
        case refusals.Forbidden(condition=condition):
            when = f" when {speaker.value(condition)}" if condition else " now"
            return f"it is forbidden{when}, by {quote}"
        case refusals.Unmet():
            return f"it is open only when {speaker.value(refusal.condition)}, by {quote}"
        case refusals.NotAmongOptions():
            return f"the {refusal.name} must be {_options(refusal, speaker)}, by {quote}"
        case refusals.Replaced():
            return f"another rule takes the place of this one here, {quote}"
        case refusals.OutOfTurn():
            others = series([f"'{name}'" for name in refusal.occasions], "or")
            return f"it belongs to {others}, and this is '{refusal.now}'"
    needs = "in irregular play" if clause.irregular else "under another reading"
    return (
        f"it is a move only {needs}"
        if clause.irregular or clause.crux
        else "its clause is left out"
    )


def refusal_to_a_player(refusal: refusals.ByTheRules, book: Rulebook) -> str:
    """A whole sentence, which calls him "you"."""
    speaker = Speaker(book, {"player": "you"})
    match refusal:
        case refusals.Forbidden(condition=condition) if condition:
            said = f"you may not do that when {speaker.value(condition)}"
        case refusals.Forbidden():
            said = "the rules forbid that at this point of the deal"
        case refusals.Unmet():
            said = f"you may do that only when {speaker.value(refusal.condition)}"
        case refusals.NotAmongOptions():
            said = f"the {refusal.name} must be {_options(refusal, speaker)}"
        case refusals.Replaced():
            said = "here another rule takes the place of the one that allows that"
        case refusals.OutOfTurn():
            others = series([f"the {name}" for name in refusal.occasions], "or")
            said = f"not now: that move goes with {others}, and play is at the {refusal.now}"
        case _ if refusal.clauses[0].irregular:
            said = "that is a fault, and this game is played without faults"
        case _:
            said = "there is no such move under the readings in force"
    return f"{capitalised(_in_the_second_person(said))}."


def _in_the_second_person(words: str) -> str:
    words = re.sub(r"the ((?:(?!the )[\w-]+ )+)of you\b", lambda of: f"your {of[1][:-1]}", words)
    subject = r"((?:when|and|or|that|,) \(?you) (\w+s)\b"
    words = re.sub(subject, lambda found: f"{found[1]} {without_its_s(found[2])}", words)
    return words.replace("you's", "your")


def _options(refusal: refusals.NotAmongOptions, speaker: Speaker) -> str:
    options, values = refusal.options, refusal.values
    rule, item = speaker.value(options), options.type.item
    ranged = isinstance(options, Operation) and options.primitive is primitives.RANGE
    opening = "" if item.is_list else "from " if ranged else "among "
    if isinstance(options, Operation) and all(
        isinstance(end, Literal) for end in options.arguments
    ):
        return opening + rule
    if not values:
        return f"{opening}{rule}, and there is none"
    if (
        item is NUMBER
        and len(values) > 1
        and (ranged or all(after == before + 1 for before, after in pairwise(values)))
    ):
        return f"{opening}{rule} (now {spell(values[0], item)} to {spell(values[-1], item)})"
    few = len(values) <= _MOST_SHOWN and item is not CARD and not item.is_list
    return f"{opening}{rule}" + f" (now {spell(tuple(values[:_MOST_SHOWN]), options.type)})" * few


def advice_after(refusal: refusals.Refusal, text: str, legal: Sequence[Move]) -> str:
    legal = entries_of(legal)
    if isinstance(refusal, refusals.NotUnderstood):
        alike = [move for move in legal if move.form == refusal.form]
        if refusal.form and not alike:
            return f"Write it as '{refusal.form.described}'."
        spelled = [str(move.variant(0)) for move in alike or legal]
        if nearest := get_close_matches(text, spelled, 1, 0.6):
            return f"Did you mean '{nearest[0]}'?"
    opening = (
        "Write one of these" if isinstance(refusal, refusals.Ambiguous) else "The moves now are"
    )
    moves = refusal.moves if isinstance(refusal, refusals.Ambiguous) else legal
    shown = "; ".join(map(str, moves[:_MOST_SHOWN])) + "; …" * (len(moves) > _MOST_SHOWN)
    return shown and f"{opening}: {shown}"
