"""Reading a move that is given in words: in English, or in the book's own."""

import re
from collections.abc import Callable, Sequence

from academie.facts.moves import Move
from academie.language.packs import Pack
from academie.language.types import CARD, CARDS, KIND, NUMBER, PLAYER, RANK, SUIT, Phrase, Type
from academie.language.values import read_amount

_UNSAID = {"the", "a", "an", "player"}
_Words = tuple[str | int, ...]  # a card stands as its number


def _words(text: str, pack: Pack) -> _Words:
    words = re.findall(r"-?[0-9]+ [0-9]+/[0-9]+|[^\s,]+", text.lower().replace("’", "'"))
    suits = {sign: suit.name for suit in pack.suits for sign in suit.signs if not sign.isalnum()}
    said = (suits.get(word, word) for word in words if word not in _UNSAID)
    return tuple(word if (card := pack.find(word)) is None else card for word in said)


def _spells(given: _Words, move: Move, parts: Sequence[str | Type], pack: Pack) -> bool:
    """The cards of one choice may come in any order, but each in its own choice."""
    choices, at = iter(move.spelled_choices()), 0
    for part in parts:
        wanted = _words(part if isinstance(part, str) else next(choices), pack)
        found = given[at : (at := at + len(wanted))]
        if found != wanted and not (
            part is CARDS and sorted(map(str, found)) == sorted(map(str, wanted))
        ):
            return False
    return at == len(given)


def meant_by(
    text: str, legal: Sequence[Move], french: Callable[[Move], str], pack: Pack
) -> list[Move]:
    """The legal moves that `text` may mean. Its very spelling comes before any looser one."""
    given = _words(text, pack)
    return (
        [move for move in legal if str(move) == text]
        or [move for move in legal if _spells(given, move, move.form.parts, pack)]
        or [
            move
            for move in legal
            if (words := french(move)) and _spells(given, move, (words, *move.form.slots), pack)
        ]
    )


def begins(text: str, parts: Sequence[str | Type], pack: Pack) -> bool:
    """Whether `text` opens with the words that come before the first choice."""
    first_slot = next((at for at, part in enumerate(parts) if isinstance(part, Type)), len(parts))
    opening = _words(" ".join(map(str, parts[:first_slot])), pack)
    return bool(opening) and _words(text, pack)[: len(opening)] == opening


def names_only(text: str, form: Phrase, pack: Pack) -> bool:
    """Whether `text` is the words of the form, without its choices."""
    return _words(text, pack) == _words(" ".join(form.words), pack)


def read_choices(text: str, parts: Sequence[str | Type], pack: Pack) -> tuple[object, ...] | None:
    """The choices in `text`, if it has these words and slots, whether or not they are legal."""
    return _matched(_words(text, pack), parts, pack)


def _matched(given: _Words, parts: Sequence[str | Type], pack: Pack) -> tuple[object, ...] | None:
    if not parts:
        return None if given else ()
    part = parts[0]
    if isinstance(part, str):
        wanted = _words(part, pack)
        return (
            _matched(given[len(wanted) :], parts[1:], pack)
            if given[: len(wanted)] == wanted
            else None
        )
    length = 1
    while part is CARDS and given[length:] and isinstance(given[length], int):
        length += 1
    for end in range(min(length, len(given)), 0, -1):
        choice = _choice(given[:end], part, pack)
        if choice is not None and (others := _matched(given[end:], parts[1:], pack)) is not None:
            return choice, *others
    return None


def _choice(words: _Words, type_: Type, pack: Pack) -> object:
    word = words[0]
    if isinstance(word, int):
        return words if type_ is CARDS else word if type_ is CARD else None
    if type_ is NUMBER:
        return read_amount(word)
    if type_ is PLAYER:
        return int(word) - 1 if re.fullmatch("-?[0-9]{1,100}", word) else None
    if type_ is SUIT:
        return next((suit.id for suit in pack.suits if suit.name == word), None)
    if type_ is RANK:
        return rank.id if (rank := pack.rank_called(word)) else None
    return word if type_ is KIND else None
