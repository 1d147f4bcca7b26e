"""Where one type may stand for another."""

from academie.language import primitives
from academie.language.packs import Pack
from academie.language.tree import Each, Expression, Literal, Name, Operation
from academie.language.types import (
    BOARD,
    CARDS,
    NUMBER,
    NUMBERS,
    ODDS,
    PILE,
    RANK,
    RANKS,
    STAKE,
    Type,
)


def contents(expression: Expression) -> Expression:
    """What a stake or a pile holds, or a board's squares; any other value as it is."""
    if expression.type is BOARD:
        return Operation(NUMBERS, primitives.SQUARES, (expression,))
    held = {STAKE: NUMBER, PILE: CARDS}.get(expression.type)
    return Operation(held, primitives.CONTENTS, (expression,)) if held else expression


def _as_number(rank: Expression) -> Expression:
    if isinstance(rank, Operation) and rank.primitive is primitives.NAMED_RANK:
        return Operation(NUMBER, primitives.RANK, rank.arguments)
    return Operation(NUMBER, primitives.AS_NUMBER, (rank,))


def _as_ranks(written: Expression, pack: Pack) -> Expression | None:
    """Only numbers that are written out: `7`, `(7, 8)` or `7 to 10`."""
    match written:
        case Literal() if rank := pack.rank_called(str(written.value)):
            return Literal(RANK, rank.id) if rank.name.isdigit() else None
        case Operation(primitive=primitives.AS_NUMBER, arguments=(named,)):
            return named
        case Operation(primitive=primitives.LIST, arguments=numbers):
            pass
        case Operation(
            primitive=primitives.RANGE,
            arguments=(Literal(value=int(low)), Literal(value=int(high))),
        ) if high - low < len(pack.ranks):
            numbers = tuple(Literal(NUMBER, number) for number in range(low, high + 1))
        case _:
            return None
    ranks = tuple(filter(None, (_as_ranks(number, pack) for number in numbers)))
    return Operation(RANKS, primitives.LIST, ranks) if len(ranks) == len(numbers) else None


def convert(expression: Expression, wanted: Type, pack: Pack) -> tuple[Expression, int] | None:
    """`expression` as a `wanted`, and how far it was stretched to be one."""
    if expression.type is wanted:
        return expression, 0
    held = contents(expression)
    if held.type is wanted:
        return held, 1
    if (held.type, wanted) == (RANK, NUMBER):
        return _as_number(held), 1
    if (held.type, wanted) == (RANKS, NUMBERS):
        return Each(NUMBERS, "collect", "rank", held, _as_number(Name(RANK, "rank"))), 1
    if (held.type, wanted) in ((NUMBER, RANK), (NUMBERS, RANKS)):
        return (ranks, 2) if (ranks := _as_ranks(held, pack)) else None
    if wanted is ODDS and isinstance(held, Operation) and held.primitive is primitives.RANGE:
        return Operation(ODDS, primitives.ODDS, held.arguments), 1
    one: tuple[Expression, int] | None = (held, 0) if held.type is wanted.element else None
    if not one and {held.type, wanted.element} == {RANK, NUMBER}:
        one = convert(held, wanted.item, pack)
    return (Operation(wanted, primitives.LIST, (one[0],)), 3 + one[1]) if one else None
