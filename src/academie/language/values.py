"""How a value of the language is written: for people, and as JSON data."""

from typing import Any

from academie.language.cards import SUITS, card_code, card_face
from academie.language.types import CARD, CARDS, NUMBER, PLAYER, SUIT, TRUTH, Type


def spell(value: Any, type_: Type) -> str:
    if value is None:
        return "nobody" if type_ is PLAYER else "nothing"
    if type_.is_list:
        items = [spell(item, type_.item) for item in value]
        if type_ is CARDS or len(items) < 2:
            return " ".join(items) or "none"
        return f"{', '.join(items[:-1])} and {items[-1]}"
    if type_ is NUMBER and value.bit_length() > 1000:
        return "a number too long to write"
    if type_ is TRUTH:
        return "yes" if value else "no"
    if type_ is PLAYER:
        return f"Player {value + 1}"
    return card_face(value) if type_ is CARD else SUITS[value] if type_ is SUIT else str(value)


def as_data(value: Any, type_: Type) -> Any:
    if value is None:
        return None
    if element := type_.element:
        return [as_data(item, element) for item in value]
    return card_code(value) if type_ is CARD else SUITS[value] if type_ is SUIT else value
