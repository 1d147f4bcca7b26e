"""What a game is played with: its pack and its boards."""

from collections.abc import Iterator, Sequence

from academie.errors import AcademieError
from academie.language import limits
from academie.language.check.literals import whole_number
from academie.language.check.statements import name_in
from academie.language.packs import Pack, Series, pack_of
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node, leaves, string_in, subtrees
from academie.language.rulebook import Board, Pieces

OF_THE_PACK = ("suits", "lone_card", "tiles", "copies")
_MOST_PIPS, _MOST_COPIES = 20, 12


def numbers_in(source: RuleFile, node: Node, limit: limits.Limit) -> range:
    """From the node's first number to its last."""
    ends = [whole_number(source, token) for token in leaves(node, "NUMBER")]
    if ends[0] > ends[-1]:
        raise AcademieError("a range rises", source.place_of(node), "Give the lower number first.")
    if ends[-1] - ends[0] >= limit.most:
        raise limit.passed_at(source.place_of(node))
    return range(ends[0], ends[-1] + 1)


def _named(source: RuleFile, sign: Node, what: str) -> tuple[str, tuple[str, ...]]:
    if not (leaves(sign, "WORD") and (signs := tuple(string_in(sign).split()))):
        hint = 'Give its name, then in quotation marks the letter that it is typed with: king "K".'
        raise AcademieError(f"this {what} needs a name and a sign", source.place_of(sign), hint)
    return leaves(sign, "WORD")[0].lower(), signs


def _ranks(source: RuleFile, signs: Node) -> Iterator[tuple[str, tuple[str, ...], int]]:
    """A rank that has a name counts one more than the rank before it."""
    number = 0
    for sign in subtrees(signs):
        if leaves(sign, "NUMBER"):
            for number in numbers_in(source, sign, limits.RANKS):
                yield str(number), (str(number), *string_in(sign).split()), number
        else:
            number += 1
            yield *_named(source, sign, "rank"), number


def read_pieces(source: RuleFile, node: Node) -> Pieces:
    if node.data == "suits":
        suits, ranks = subtrees(node)
        named = tuple(_named(source, sign, "suit") for sign in subtrees(suits))
        series = Series("suits", named, tuple(_ranks(source, ranks)))
    elif node.data == "copies":
        copies = whole_number(source, leaves(node, "NUMBER")[0])
        if not 0 < copies <= _MOST_COPIES:
            message = f"a pack has each card from 1 to {_MOST_COPIES} times"
            raise AcademieError(message, source.place_of(node))
        series = Series("copies", (), (), (copies,))
    elif node.data == "lone_card":
        name = name_in(subtrees(node)[0]).replace(" ", "-")
        series = Series("card", ((name, ()),), ((name, (), 0),))
    else:
        ends = numbers_in(source, node, limits.RANKS)
        if ends[0] < 0 or ends[-1] > _MOST_PIPS:
            raise AcademieError(f"a tile has from 0 to {_MOST_PIPS} pips", source.place_of(node))
        totals = tuple((f"{pips} pips", (), pips) for pips in range(2 * ends[-1] + 1))
        series = Series("tiles", (("tiles", ()),), totals, tuple(ends))
    return Pieces(source.place_of(node), series)


def declared_pack(declared: Sequence[Pieces]) -> Pack:
    """Each part is added in turn, so that a fault is laid at the line that makes it."""
    parts: tuple[Series, ...] = ()
    for pieces in dict.fromkeys(declared):
        parts += (pieces.series,)
        suits = [name for part in parts for name, _ in part.suits]
        ranks = [name for name, *_ in pieces.series.ranks]
        numbered = {(name, number) for part in parts for name, _, number in part.ranks}
        counts = ["so many of each card" for part in parts if part.sort == "copies"]
        for limit, names in ((limits.SUITS, suits), (limits.RANKS, ranks)):
            if len(names) > limit.most:
                raise limit.passed_at(pieces.place)
        for names in (suits, ranks, [name for name, _ in sorted(numbered)], counts):
            if twice := [name for name in names if names.count(name) > 1]:
                hint = "A suit is declared once. A rank has one place in the order."
                raise AcademieError(f"the pack has '{twice[0]}' twice", pieces.place, hint)
        try:
            pack_of(parts)
        except AcademieError as error:
            raise AcademieError(error.message, pieces.place, error.hint) from None
    return pack_of(parts)


def read_board(source: RuleFile, node: Node) -> Board:
    place, (sort, name, *shape) = source.place_of(node), subtrees(node)
    squares = tuple(numbers_in(source, node, limits.PLACES))
    if name_in(sort) != ("layout" if shape else "track"):
        hint = (
            "A track has squares. A layout has squares, 'in 3 rows of 12' or 'in 3 columns of 12'."
        )
        raise AcademieError("this is neither a track nor a layout", place, hint)
    if not shape:
        return Board(place, name_in(name), "track", (squares,))
    count, length = (whole_number(source, token) for token in leaves(shape[0], "NUMBER"))
    said = " ".join(name_in(words).removesuffix("s of") for words in subtrees(shape[0]))
    if said.removesuffix(" of") not in ("in row", "in column"):
        hint = "Write 'in 3 rows of 12', or 'in 3 columns of 12' if the numbers run down."
        raise AcademieError(
            "this does not say how the squares lie", source.place_of(shape[0]), hint
        )
    if count < 1 or count * length != len(squares):
        message = f"there are {len(squares)} squares, and {count} times {length} is not that"
        raise AcademieError(message, source.place_of(shape[0]))
    lines = tuple(squares[start : start + length] for start in range(0, len(squares), length))
    return Board(
        place, name_in(name), "layout", lines if "row" in said else (*zip(*lines, strict=True),)
    )
