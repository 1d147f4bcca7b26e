"""Declaring a stake, a pile, a variable or a mark, and the phrases that name it."""

from collections.abc import Mapping
from dataclasses import replace

from academie.errors import AcademieError, did_you_mean
from academie.language import limits
from academie.language.check.heads import read_type
from academie.language.check.pieces import numbers_in
from academie.language.check.statements import name_in
from academie.language.packs import Pack
from academie.language.parse.chart import Arguments
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node, leaves, subtrees
from academie.language.parse.vocabulary import Vocabulary
from academie.language.rulebook import Board, Places, Variable
from academie.language.tree import Stored
from academie.language.types import (
    BOARD,
    NUMBER,
    OCCASION,
    ODDS,
    PILE,
    PLAYER,
    RANK,
    STAKE,
    SUIT,
    TRUTH,
    Phrase,
    Type,
)

_OF_A_PILE = ("face-down", "face-up", "private")
_SINCE_2 = ("secret", "hidden", "ordered")


def read_variable(
    source: RuleFile, node: Node, pack: Pack, boards: Mapping[str, Board]
) -> Variable:
    place, (*sorts, name) = source.place_of(node), map(name_in, subtrees(node, "words"))
    if node.data == "mark":
        return Variable(place, name, TRUTH, "", True, False)
    words, per_player = sorts[0].split(), bool(leaves(node, "EACH_HAS"))
    known = (*_OF_A_PILE, "purse", "lasting", *_SINCE_2 * (source.format > 1))
    said, noun = ([word for word in words if (word in known) == is_so] for is_so in (True, False))
    sort, *others = [word for word in said if word not in ("lasting", "ordered")] or [""]
    noun, man_on = _men(source, node, noun, boards)
    type_ = STAKE if sort == "purse" and not noun else read_type(source, noun, place)
    if sort == "secret" or (sort, type_) == ("hidden", PILE):
        unseen = "face-down" if type_ is PILE else "hidden"
        sort = "private" if per_player and sort == "secret" else unseen
    fitting = {PILE: _OF_A_PILE, STAKE: ("", "purse")}.get(type_, ("", "hidden", "private"))
    if source.format == 1 and type_ is not PILE:
        fitting = ("", "purse")
    misplaced = "ordered" in said and type_ is not PILE
    if type_ in (OCCASION, BOARD, ODDS) or others or misplaced or sort not in fitting:
        hint = "A pile is face-down, face-up or private, and may be ordered. A stake is in sight."
        raise AcademieError("this cannot be kept so", place, hint)
    if sort in ("purse", "private") and not per_player:
        raise AcademieError("this needs an owner", place, "Begin with 'each player has'.")
    lasting = "lasting" in said or type_ in (STAKE, PILE)
    variable = Variable(
        place, name, type_, sort, per_player, lasting, "ordered" in said, None, man_on
    )
    for places in subtrees(node, "places"):
        if sort == "purse":
            raise AcademieError("a purse is on no place", place, "Make it a stake.")
        return replace(variable, places=_places(source, places, pack, boards))
    return variable


def _board(source: RuleFile, node: Node, name: str, boards: Mapping[str, Board]) -> Board:
    """With no name, the game's only board."""
    if found := boards.get(name) or (not name and len(boards) == 1 and next(iter(boards.values()))):
        return found
    hint = "Declare one: there is a track called the garden, with squares 1 to 63"
    message = f"there is no board called '{name}'" if name else "this needs one board, by name"
    raise AcademieError(message, source.place_of(node), did_you_mean(name, boards) or hint)


def _men(
    source: RuleFile, node: Node, noun: list[str], boards: Mapping[str, Board]
) -> tuple[list[str], str]:
    """A man is the number of the square that he stands on."""
    word, *where = [word for word in noun if word != "some"] or [""]
    if source.format == 1 or word not in ("man", "men") or where[:1] not in ([], ["on"]):
        return noun, ""
    board = _board(source, node, " ".join(where[1:]), boards)
    return ["number" if word == "man" else "numbers"], board.name


def _places(source: RuleFile, node: Node, pack: Pack, boards: Mapping[str, Board]) -> Places:
    match name_in(subtrees(node)[0]).split(), bool(leaves(node, "NUMBER")):
        case ["rank" | "suit"], False if not pack.suits:
            raise AcademieError("this pack has no suits or ranks", source.place_of(node))
        case ["rank"], False:
            return Places(RANK, tuple(rank.id for rank in pack.ranks))
        case ["suit"], False:
            return Places(SUIT, tuple(suit.id for suit in pack.suits))
        case ["number", "from"], True:
            return Places(NUMBER, tuple(numbers_in(source, node, limits.PLACES)))
        case ["square", *of], False if of[:1] in ([], ["of"]):
            board = _board(source, node, " ".join(of[1:]), boards)
            return Places(NUMBER, board.squares, board.name)
    hint = "Write 'rank', 'suit', 'square of the …' or 'number from 1 to 6'."
    raise AcademieError("these are no places", source.place_of(node), hint)


def _phrases(variable: Variable) -> list[tuple[str | Type, ...]]:
    name = variable.name.split()
    if variable.type is TRUTH:
        return [(PLAYER, "is", *name)]
    if not variable.places:
        return [(*name, *("of", PLAYER) * variable.per_player)]
    at = variable.places.type
    if not variable.per_player:
        return [(*name, word, at) for word in ("on", "of")]
    owned: list[tuple[str | Type, ...]] = [(*name, "of", PLAYER), (PLAYER, "'s", *name)]
    return [(*stem, word, at) for stem in owned for word in ("on", "for")]


def add_variable(vocabulary: Vocabulary, variable: Variable) -> None:
    def stored(given: Arguments, _: Type) -> Stored:
        owner, at = (
            given[0] if variable.per_player else None,
            given[-1] if variable.places else None,
        )
        return Stored(variable.type, variable.name, owner, at)

    what = " ".join(filter(None, (variable.type.described, variable.sort, "of the game")))
    for parts in _phrases(variable):
        vocabulary.add(Phrase(parts), stored, what, variable.place)
