"""The words that a rule file's `display` puts on the table."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from academie.engine.faults import RuleError
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.language.presentation import THE_PLAYER, THE_SQUARE, Caption, Explanation, Where
from academie.language.rulebook import Variable
from academie.language.types import NUMBER, PLAYER, RANK, SUIT, TRUTH, Type, list_of
from academie.language.values import amount_in_words, spell
from academie.wording.lists import series

_FINEST_PART = 10_000


def worded(state: State, line: Caption | Explanation, about: int | None) -> str:
    """Empty if it does not apply, or speaks of something that is not there yet."""
    on_a_square = isinstance(line, Caption) and line.where == "on the square"
    names = {} if about is None else {THE_SQUARE if on_a_square else THE_PLAYER: about}
    with suppress(RuleError):
        if line.condition and not state.evaluate(line.condition, names):
            return ""
        parts = [
            part if isinstance(part, str) else _spelled(state.evaluate(part, names), part.type)
            for part in line.words
        ]
        if None not in parts:
            return "".join(filter(None, parts))
    return ""


def _spelled(value: Any, type_: Type) -> str | None:
    return None if value is None else spell(value, type_)


def captions(state: State, where: Where, about: int | None = None) -> list[str]:
    """`about` is the seat or the square."""
    lines = (one for one in state.game.book.display if isinstance(one, Caption))
    return [text for one in lines if one.where == where and (text := worded(state, one, about))]


def of_a_seat(state: State, view: Mapping[str, Any], seat: int) -> list[str]:
    if state.game.book.display:
        return captions(state, "at the seat", seat)
    return list(_variables(view["seats"][seat], state.game))


def of_the_middle(state: State, view: Mapping[str, Any]) -> list[str]:
    if state.game.book.display:
        return captions(state, "in the middle")
    return list(_variables(view["table"], state.game))


def of_a_hand(state: State, view: Mapping[str, Any], seat: int) -> list[str]:
    """Only for one who can see the whole of it."""
    return captions(state, "by the hand", seat) if whole_hand(view, seat) else []


def whole_hand(view: Mapping[str, Any], seat: int) -> list[str]:
    """The codes of the seat's cards; none unless all are in sight."""
    hand = view["seats"][seat]["piles"].get("hand")
    return list(hand["cards"]) if hand and hand["count"] == len(hand["cards"]) else []


def seen_amount(amount: float, signed: bool = False) -> str:
    """A view is JSON data, in which a fraction has become the nearest float."""
    fraction = Fraction(amount).limit_denominator(_FINEST_PART)
    if float(fraction) == float(amount):
        return amount_in_words(fraction, signed)
    return f"about {amount:{'+' * signed}.4f}"


def _variables(holder: Mapping[str, Any], game: Ruleset) -> Iterator[str]:
    """For a game with no `display`: those that one would likely see or be told at a table."""
    variables = {rule.name: rule for _, rule in game.book.rules(Variable)}
    shown = (TRUTH, NUMBER, list_of(NUMBER), SUIT) if "net" in holder else (PLAYER, SUIT)
    for name, value in holder["facts"].items():
        if not (variable := variables.get(name)) or variable.man_on:
            continue  # it is drawn on its place
        type_ = variable.type
        if (type_ in (*shown, RANK) or variable.sort) and (
            value or (type_ == PLAYER and value is not None)
        ):
            yield name if type_ == TRUTH else f"{name}: {seen_value(value, type_)}"


def seen_value(value: Any, type_: Type) -> str:
    if type_.is_list:
        return series([seen_value(item, type_.item) for item in value])
    if isinstance(value, str):
        return value
    return spell(value, type_) if type_ in (PLAYER, TRUTH) else seen_amount(value)
