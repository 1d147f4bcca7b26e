"""How a value of the language is written: for people, and as JSON data."""

import re
from fractions import Fraction
from typing import Any

from academie.language.cards import EVERY_RANK, EVERY_SUIT, card_code, card_face
from academie.language.types import (
    BOARD,
    CARD,
    CARDS,
    NUMBER,
    ODDS,
    PLAYER,
    RANK,
    SUIT,
    TRUTH,
    Amount,
    Type,
)

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth"),
)
_SIGNS = {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4"}
_AMOUNT = re.compile(r"([-+]?)(?:([0-9]{1,100})|([0-9]{0,100}) ?\b([0-9]{1,100})/([0-9]{1,100}))")


def exact(amount: Amount) -> Amount:
    """An `int` if it is whole."""
    return amount.numerator if amount.denominator == 1 else amount


def read_amount(text: str) -> Amount | None:
    """Reads `7`, `2/3`, `4 1/2` and `4½`."""
    found = _AMOUNT.fullmatch(text.translate(str.maketrans(_SIGNS)).strip())
    if not found or not int(found[5] or 1):
        return None
    amount = int(found[2] or found[3] or 0) + Fraction(int(found[4] or 0), int(found[5] or 1))
    return exact(-amount if found[1] == "-" else amount)


def amount_in_words(amount: Amount, signed: bool = False) -> str:
    """As `7`, `2/3` or `4 1/2`; if `signed`, with a plus before what is not below 0."""
    if max(amount.numerator.bit_length(), amount.denominator.bit_length()) > 1000:
        return "a number too long to write"
    whole, part = divmod(max(amount, -amount), 1)
    figures = " ".join(str(one) for one in (whole, part) if one) or "0"
    return ("-" if amount < 0 else "+" * signed) + figures


def amount_as_data(amount: Amount) -> int | float:
    """JSON has no fractions."""
    return amount.numerator if amount.denominator == 1 else float(amount)


def spell(value: Any, type_: Type) -> str:
    if value is None:
        return "nobody" if type_ is PLAYER else "nothing"
    if isinstance(value, range):
        return f"{value[0]} to {value[-1]}"
    if type_.is_list:
        items = [spell(item, type_.item) for item in value]
        if type_ is CARDS or len(items) < 2:
            return " ".join(items) or "none"
        return f"{', '.join(items[:-1])} and {items[-1]}"
    if type_ is NUMBER:
        return amount_in_words(value)
    if type_ is TRUTH:
        return "yes" if value else "no"
    if type_ is PLAYER:
        return f"Player {value + 1}"
    if type_ is ODDS:
        return f"{value.numerator} to {value.denominator}"
    if type_ is CARD:
        return card_face(value)
    return "the " * (type_ in (RANK, BOARD)) + str(as_data(value, type_))


def as_data(value: Any, type_: Type) -> Any:
    if value is None:
        return None
    if element := type_.element:
        return [as_data(item, element) for item in value]
    if type_ is NUMBER:
        return amount_as_data(value)
    if type_ is CARD:
        return card_code(value)
    if type_ is SUIT or type_ is RANK:
        return (EVERY_SUIT[value] if type_ is SUIT else EVERY_RANK[value]).name
    return value
