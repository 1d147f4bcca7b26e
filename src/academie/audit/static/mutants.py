"""Rulebooks that differ from the true one in one number, one comparison or one order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from academie.errors import Place
from academie.facts.mutations import (
    MeasuresSwapped,
    Negated,
    Renumbered,
    Rephrased,
    Reranked,
    Slip,
    Sort,
)
from academie.language import primitives
from academie.language.hand_phrases import KIND_BEATS
from academie.language.primitives import Primitive
from academie.language.rulebook import Clause, Definition, Parameter, Rulebook
from academie.language.tree import Each, Literal, Operation, Placed, parts_of
from academie.language.types import NUMBER, TRUTH, Phrase, list_of

_EXCHANGES: dict[Sort, list[tuple[Primitive, Primitive]]] = {
    "comparison": [(primitives.ABOVE, primitives.AT_LEAST), (primitives.BELOW, primitives.AT_MOST)],
    "order": [
        (primitives.HIGHEST, primitives.LOWEST),
        (primitives.FIRST, primitives.LAST),
        (primitives.AFTER, primitives.BEFORE),
    ],
}
_Changed = tuple[Slip, Any]  # what is changed, and the new node


@dataclass(frozen=True)
class Mutant:
    """`clause` is the clause as changed."""

    change: Slip
    place: Place
    clause: Clause


def _of_parameter(node: Parameter) -> Iterator[_Changed]:
    lowest, highest, default = node.lowest, node.highest, node.default
    if lowest < highest:
        up = replace(node, lowest=lowest + 1, default=max(default, lowest + 1))
        yield Renumbered(lowest, lowest + 1, "from"), up
        down = replace(node, highest=highest - 1, default=min(default, highest - 1))
        yield Renumbered(highest, highest - 1, "to"), down
        other = default + 1 if default < highest else default - 1
        yield Renumbered(default, other, "default"), replace(node, default=other)


def _of_primitive(node: Operation) -> Iterator[_Changed]:
    for sort, pairs in _EXCHANGES.items():
        for old, new in (*pairs, *(pair[::-1] for pair in pairs)):
            if node.primitive is old:
                yield Rephrased(sort, old.phrase, new.phrase), replace(node, primitive=new)
    if node.primitive is primitives.IS:
        yield Negated(), Operation(TRUTH, primitives.NOT, (node,))


def _changes(node: object) -> Iterator[_Changed]:
    match node:
        case Literal(value=int(number)) if node.type == NUMBER:
            yield Renumbered(number, number + 1), replace(node, value=number + 1)
        case Parameter():
            yield from _of_parameter(node)
        case Operation():
            yield from _of_primitive(node)
        case Each(mode="highest" | "lowest"):
            other = replace(node, mode="lowest" if node.mode == "highest" else "highest")
            yield Rephrased("order", Phrase([node.mode]), Phrase([other.mode])), other
        case Definition(parameters=(Literal() as higher, Literal() as lower)) if (
            node.phrase == KIND_BEATS
        ):
            change = Reranked(str(higher.value), str(lower.value))
            yield change, replace(node, parameters=(lower, higher))
        case Definition(
            value=Operation(primitive=primitives.LIST, arguments=(one, two, *rest)) as value
        ) if value.type == list_of(NUMBER) and one != two:
            swapped = replace(value, arguments=(two, one, *rest))
            yield MeasuresSwapped(), replace(node, value=swapped)


def _within(node: Any, place: Place) -> Iterator[tuple[Slip, Place, Any]]:
    """Each copy of `node` with one thing in it changed."""
    place = node.place if isinstance(node, Placed) else place
    yield from ((change, place, new) for change, new in _changes(node))
    if isinstance(node, tuple):
        for at, part in enumerate(node):
            for change, where, new in _within(part, place):
                yield change, where, (*node[:at], new, *node[at + 1 :])
    elif not isinstance(node, Literal):
        for name in parts_of(node.__class__):
            for change, where, new in _within(getattr(node, name), place):
                yield change, where, replace(node, **{name: new})


def mutants_of(clause: Clause) -> list[Mutant]:
    return [
        Mutant(change, place, replace(clause, rules=rules))
        for change, place, rules in _within(clause.rules, clause.place)
    ]


def with_clause(book: Rulebook, clause: Clause) -> Rulebook:
    """`book` with `clause` in place of the one that has its name."""

    def swapped(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
        return tuple(clause if other.id == clause.id else other for other in clauses)

    cruxes = tuple(replace(crux, readings=swapped(crux.readings)) for crux in book.cruxes)
    return replace(book, clauses=swapped(book.clauses), cruxes=cruxes)
