"""The code that decides among the lines that define one phrase or procedure.

They are tried by priority. One that applies spares the trouble of trying those that it outranks,
those of a lower tier, and those that give the same value in the same words. Any others that apply
must agree with it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from academie.compiler import ir
from academie.compiler.analysis import all_of, any_of, equal, negated
from academie.facts.stops import Disagreement, Undecided
from academie.language.rulebook import Definition, Procedure
from academie.language.selection import Provision, Selection
from academie.language.tree import Literal
from academie.language.types import TRUTH, Phrase

D = TypeVar("D", bound=Definition | Procedure)
_MOST_CITED = 12


@dataclass(frozen=True)
class Rival(Generic[D]):
    """`spared_by` holds the places, in the order of trial, of those that spare it."""

    line: Provision[D]
    spared_by: tuple[int, ...]


def fits(line: Provision[D], arguments: Sequence[ir.Value]) -> ir.Value:
    """The test that the arguments are those to which the line is narrowed."""
    pairs = zip(line.rule.parameters, arguments, strict=True)
    tests = [
        equal(given, ir.Constant(wanted.type, wanted.value))
        for wanted, given in pairs
        if isinstance(wanted, Literal)
    ]
    return ir.FALSE if ir.FALSE in tests else all_of(tests)


def _same_words(one: D, other: D) -> bool:
    return (
        isinstance(one, Definition)
        and isinstance(other, Definition)
        and one.value == other.value
        and (isinstance(one.value, Literal) or one.parameters == other.parameters)
    )


def rivals_in(selection: Selection, lines: Sequence[Provision[D]]) -> list[Rival[D]]:
    """In the order of trial."""
    rivals: list[Rival[D]] = []
    for tier in selection.tiers(lines):
        start = len(rivals)
        for at, line in enumerate(tier):
            overrides = line.clause.overrides and any(
                selection.outranks(line.clause, other.clause) for other in tier
            )
            within = (
                start + place
                for place, earlier in enumerate(tier[:at])
                if selection.outranks(earlier.clause, line.clause)
                or (not overrides and _same_words(earlier.rule, line.rule))
            )
            rivals.append(Rival(line, (*range(start), *within)))
    return rivals


def fitting(rivals: Sequence[Rival[D]], arguments: Sequence[ir.Value]) -> list[Rival[D]]:
    """Those that known arguments do not rule out, nor an earlier line that always applies."""
    places: dict[int, int] = {}
    always, kept = set[int](), list[Rival[D]]()
    for at, rival in enumerate(rivals):
        test = fits(rival.line, arguments)
        if test != ir.FALSE and always.isdisjoint(rival.spared_by):
            if (
                test == ir.TRUE
                and not rival.line.rule.condition
                and not any(place in places for place in rival.spared_by)
            ):
                always.add(at)
            spared_by = tuple(places[place] for place in rival.spared_by if place in places)
            places[at] = len(kept)
            kept.append(Rival(rival.line, spared_by))
    return kept


def first_decides(rivals: Sequence[Rival[D]]) -> bool:
    """Whether each spares all that come after it, so that no two can disagree."""
    return all(len(rival.spared_by) == at for at, rival in enumerate(rivals))


def origin_of(line: Provision[D]) -> ir.Origin | None:
    return None if line.clause.in_library else ir.Origin(line.clause.id, line.rule.place)


def weighed(
    unit: ir.Unit,
    rivals: Sequence[Rival[D]],
    guard: Callable[[Provision[D]], ir.Value],
    outcome: Callable[[Provision[D]], ir.Value],
    result: ir.Local,
    around: ir.Origin | None,
) -> tuple[ir.Code, ir.Value]:
    """Code that puts the agreed outcome in `result`; and the test that some line applied."""
    by, new = unit.local(ir.CLAUSE), unit.local(result.type)
    applied = [unit.local(TRUTH) for _ in rivals]
    none_yet = equal(by, ir.NONE)
    code: ir.Code = [ir.Assign(around, by, ir.NONE), ir.Assign(around, result, ir.NONE)]
    for at, rival in enumerate(rivals):
        line, rule = rival.line, rival.line.rule
        origin, clause = origin_of(line) or around, ir.Constant(ir.CLAUSE, line.clause.id)
        about = Disagreement("value" if isinstance(rule, Definition) else "procedure", rule.phrase)
        disagree = ir.call(origin, "stop", ir.Constant(ir.MACHINERY, about), by, clause)
        first: ir.Code = [ir.Assign(origin, by, clause), ir.Assign(origin, result, new)]
        spared = any_of(applied[place] for place in rival.spared_by)
        tried = none_yet if 0 < at == len(rival.spared_by) else negated(spared)
        body: ir.Code = [
            ir.Assign(origin, new, outcome(line)),
            ir.Branch(origin, ((none_yet, first), (negated(equal(new, result)), [disagree]))),
        ]
        code.append(ir.Assign(origin, applied[at], all_of([tried, guard(line)])))
        code.append(ir.Branch(origin, ((applied[at], body),)))
    return code, negated(none_yet)


def silence(
    origin: ir.Origin | None, phrase: Phrase, lines: Sequence[Provision[D]], procedure: bool
) -> ir.Run:
    """The text does not say. It cites the clauses that decide the phrase in other cases."""
    nearest = (ir.Constant(ir.CLAUSE, line.clause.id) for line in lines[:_MOST_CITED])
    return ir.call(
        origin, "stop", ir.Constant(ir.MACHINERY, Undecided(phrase, procedure)), *nearest
    )
