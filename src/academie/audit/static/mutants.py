"""Rulebooks that differ from the true one in one number, one comparison or one order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from academie.audit.exact.hands import KIND_BEATS
from academie.errors import Place
from academie.language import primitives
from academie.language.rulebook import Clause, Definition, Parameter, Rulebook
from academie.language.tree import Each, Literal, Operation, Placed, parts_of
from academie.language.types import NUMBER, TRUTH, list_of

_COMPARISONS = ((primitives.ABOVE, primitives.AT_LEAST), (primitives.BELOW, primitives.AT_MOST))
_ORDERS = (
    (primitives.HIGHEST, primitives.LOWEST),
    (primitives.FIRST, primitives.LAST),
    (primitives.AFTER, primitives.BEFORE),
)
_Change = tuple[str, str, Any]  # its sort, what it does, and the new node


@dataclass(frozen=True)
class Mutant:
    """`sort` is `number`, `comparison` or `order`. `clause` is the clause as changed."""

    sort: str
    change: str
    place: Place
    clause: Clause


def _of_parameter(node: Parameter) -> Iterator[_Change]:
    lowest, highest, default = node.lowest, node.highest, node.default
    if lowest < highest:
        up = replace(node, lowest=lowest + 1, default=max(default, lowest + 1))
        yield "number", f"from {lowest} becomes from {lowest + 1}", up
        down = replace(node, highest=highest - 1, default=min(default, highest - 1))
        yield "number", f"to {highest} becomes to {highest - 1}", down
        other = default + 1 if default < highest else default - 1
        yield "number", f"default {default} becomes default {other}", replace(node, default=other)


def _of_primitive(node: Operation) -> Iterator[_Change]:
    for sort, pairs in (("comparison", _COMPARISONS), ("order", _ORDERS)):
        for old, new in (*pairs, *(pair[::-1] for pair in pairs)):
            if node.primitive is old:
                was, now = (" ".join(one.phrase.words) for one in (old, new))
                yield sort, f"'{was}' becomes '{now}'", replace(node, primitive=new)
    if node.primitive is primitives.IS:
        denied = Operation(TRUTH, primitives.NOT, (node,))
        yield "comparison", "'is' and 'is not' change places", denied


def _changes(node: object) -> Iterator[_Change]:
    match node:
        case Literal(value=int(it)) if node.type == NUMBER:
            yield "number", f"{it} becomes {it + 1}", replace(node, value=it + 1)
        case Parameter():
            yield from _of_parameter(node)
        case Operation():
            yield from _of_primitive(node)
        case Each(mode="highest" | "lowest"):
            other = replace(node, mode="lowest" if node.mode == "highest" else "highest")
            yield "order", f"'{node.mode}' becomes '{other.mode}'", other
        case Definition(parameters=(Literal() as higher, Literal() as lower)) if (
            node.phrase == KIND_BEATS
        ):
            change = f"{lower.value} beats {higher.value}"
            yield "order", change, replace(node, parameters=(lower, higher))
        case Definition(
            value=Operation(primitive=primitives.LIST, arguments=(one, two, *rest)) as value
        ) if value.type == list_of(NUMBER) and one != two:
            swapped = replace(value, arguments=(two, one, *rest))
            yield "order", "the first two measures change places", replace(node, value=swapped)


def _within(node: Any, place: Place) -> Iterator[tuple[str, str, Place, Any]]:
    """Each copy of `node` with one thing in it changed."""
    place = node.place if isinstance(node, Placed) else place
    yield from ((sort, change, place, new) for sort, change, new in _changes(node))
    if isinstance(node, tuple):
        for at, part in enumerate(node):
            for sort, change, where, new in _within(part, place):
                yield sort, change, where, (*node[:at], new, *node[at + 1 :])
    elif not isinstance(node, Literal):
        for name in parts_of(node.__class__):
            for sort, change, where, new in _within(getattr(node, name), place):
                yield sort, change, where, replace(node, **{name: new})


def mutants_of(clause: Clause) -> list[Mutant]:
    return [
        Mutant(sort, change, place, replace(clause, rules=rules))
        for sort, change, place, rules in _within(clause.rules, clause.place)
    ]


def with_clause(book: Rulebook, clause: Clause) -> Rulebook:
    """`book` with `clause` in place of the one that has its name."""

    def swapped(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
        return tuple(clause if it.id == clause.id else it for it in clauses)

    cruxes = tuple(replace(it, readings=swapped(it.readings)) for it in book.cruxes)
    return replace(book, clauses=swapped(book.clauses), cruxes=cruxes)
