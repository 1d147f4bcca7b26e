"""Reading a move that is given in words: in English, or in the book's own."""

import re
from collections.abc import Callable, Sequence

from academie.facts.moves import Move
from academie.language.cards import SIGNS, SUITS, find_card
from academie.language.types import CARD, CARDS, KIND, NUMBER, PLAYER, SUIT, Phrase, Type

_UNSAID = {"the", "a", "an", "player"}
_SUIT_WORDS = dict(zip(SIGNS, SUITS, strict=True))
_Words = tuple[str | int, ...]  # a card stands as its number


def _words(text: str) -> _Words:
    words = re.findall(r"[^\s,]+", text.lower().replace("’", "'"))
    said = (_SUIT_WORDS.get(word, word) for word in words if word not in _UNSAID)
    return tuple(word if (card := find_card(word)) is None else card for word in said)


def _spells(given: _Words, move: Move, parts: Sequence[str | Type]) -> bool:
    """The cards of one choice may come in any order, but each in its own choice."""
    choices, at = iter(move.spelled_choices()), 0
    for part in parts:
        wanted = _words(part if isinstance(part, str) else next(choices))
        found = given[at : (at := at + len(wanted))]
        if found != wanted and not (
            part is CARDS and sorted(map(str, found)) == sorted(map(str, wanted))
        ):
            return False
    return at == len(given)


def meant_by(text: str, legal: Sequence[Move], french: Callable[[Move], str]) -> list[Move]:
    """The legal moves that `text` may mean. Its very spelling comes before any looser one."""
    given = _words(text)
    return (
        [move for move in legal if str(move) == text]
        or [move for move in legal if _spells(given, move, move.form.parts)]
        or [
            move
            for move in legal
            if (words := french(move)) and _spells(given, move, (words, *move.form.slots))
        ]
    )


def begins(text: str, parts: Sequence[str | Type]) -> bool:
    """Whether `text` opens with the words that come before the first choice."""
    first_slot = next((at for at, part in enumerate(parts) if isinstance(part, Type)), len(parts))
    opening = _words(" ".join(map(str, parts[:first_slot])))
    return bool(opening) and _words(text)[: len(opening)] == opening


def names_only(text: str, form: Phrase) -> bool:
    """Whether `text` is the words of the form, without its choices."""
    return _words(text) == _words(" ".join(form.words))


def read_choices(text: str, parts: Sequence[str | Type]) -> tuple[object, ...] | None:
    """The choices in `text`, if it has these words and slots, whether or not they are legal."""
    return _matched(_words(text), parts)


def _matched(given: _Words, parts: Sequence[str | Type]) -> tuple[object, ...] | None:
    if not parts:
        return None if given else ()
    part = parts[0]
    if isinstance(part, str):
        wanted = _words(part)
        return _matched(given[len(wanted) :], parts[1:]) if given[: len(wanted)] == wanted else None
    length = 1
    while part is CARDS and given[length:] and isinstance(given[length], int):
        length += 1
    for end in range(min(length, len(given)), 0, -1):
        choice = _choice(given[:end], part)
        if choice is not None and (others := _matched(given[end:], parts[1:])) is not None:
            return choice, *others
    return None


def _choice(words: _Words, type_: Type) -> object:
    word = words[0]
    if isinstance(word, int):
        return words if type_ is CARDS else word if type_ is CARD else None
    if type_ in (NUMBER, PLAYER):
        return int(word) - (type_ is PLAYER) if re.fullmatch("-?[0-9]{1,100}", word) else None
    if type_ is SUIT:
        return SUITS.index(word) if word in SUITS else None
    return word if type_ is KIND else None
