"""Faults that show only when a rulebook is read whole."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from academie.errors import AcademieError, Place, did_you_mean
from academie.language import limits, primitives
from academie.language.graphs import components
from academie.language.priority import Priority
from academie.language.rulebook import (
    ENTRY_POINTS,
    Clause,
    Definition,
    Parameter,
    Permission,
    Procedure,
    Prohibition,
    Rulebook,
    Variable,
)
from academie.language.tree import Act, Call, Do, walk
from academie.language.types import KIND, Phrase


def incoherences(book: Rulebook) -> Iterator[AcademieError]:
    priority = Priority(book.clauses)
    yield from _overriding(book, priority)
    yield from _contradictions(book, priority)
    yield from _circles(book)
    yield from _chains(book)
    yield from _near_misses(book)
    yield from _variables(book)
    if book.playable and not any(rule.name == "players" for _, rule in book.rules(Parameter)):
        hint = 'Add to a clause: parameter players from 2 to 4, default 4 "…"'
        yield AcademieError("no clause says how many can play", book.place, hint)


def repeated_names(clauses: Collection[Clause]) -> Iterator[AcademieError]:
    first: dict[str, Place] = {}
    for clause in clauses:
        for name in clause.names:
            if name in first:
                hint = f"Choose another name. To replace a clause, add 'overrides {name}'."
                yield AcademieError(f"'{name}' is taken, at {first[name]}", clause.place, hint)
            first.setdefault(name, clause.place)


def unknown_overrides(book: Rulebook, unparsed: Collection[str]) -> Iterator[AcademieError]:
    names = dict.fromkeys(name for one in book.clauses for name in (one.id, one.crux) if name)
    for clause in book.clauses:
        for name in clause.overrides:
            if name not in names and name.partition(".")[0] not in unparsed:
                hint = did_you_mean(name, names)
                yield AcademieError(f"there is no clause '{name}'", _at(clause, name), hint)


def _subjects(clause: Clause) -> set[str]:
    return {
        getattr(rule, "phrase", "") or getattr(rule, "form", "") or getattr(rule, "name", "")
        for rule in clause.rules
    }


def _at(clause: Clause, word: str) -> Place:
    for offset, line in enumerate(clause.text.split("\n")):
        if (start := line.find("overrides")) >= 0 and word in line[start:]:
            column = line.index(word, start) + 1
            return replace(clause.place, line=clause.span[0] + offset, column=column, text=line)
    return clause.place


def _overriding(book: Rulebook, priority: Priority) -> Iterator[AcademieError]:
    for clause in book.clauses:
        for name in clause.overrides:
            # One that speaks only of what the overridden clause itself overrides is not idle.
            named = priority.named(name)
            below = (*named, *priority.under(named).values())
            if below and not any(_subjects(clause) & _subjects(other) for other in below):
                hint = "A clause overrides one that defines the same phrase, procedure or move."
                message = f"this clause says nothing that '{name}' speaks of"
                yield AcademieError(message, _at(clause, name), hint)
    graph = {
        clause.id: {other.id for name in clause.overrides for other in priority.named(name)}
        for clause in book.clauses
    }
    if circle := _circle(graph):
        place = next(clause.place for clause in book.clauses if clause.id in circle)
        message = f"these clauses override each other: {', '.join(circle[1:])}"
        yield AcademieError(message, place, "Take out one 'overrides'.")


def _circle(graph: dict[str, set[str]]) -> list[str]:
    try:
        TopologicalSorter({name: sorted(others) for name, others in graph.items()}).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _contradictions(book: Rulebook, priority: Priority) -> Iterator[AcademieError]:
    permissions = defaultdict(list)
    for clause, permission in book.rules(Permission):
        permissions[permission.form].append((clause, permission))
    for clause, ban in book.rules(Prohibition):
        for other, permission in permissions[ban.form]:
            rivals = clause.crux and clause.crux == other.crux
            settled = rivals or other is clause or other.in_library
            if set(ban.occasions) & set(permission.occasions) and not (
                settled or priority.outranks(clause, other) or priority.outranks(other, clause)
            ):
                yield AcademieError(
                    f"{clause} forbids what {other} allows, and neither has priority",
                    ban.place,
                    f"Add 'overrides {other.id}' to the first line of {clause.id}.",
                )


def _circles(book: Rulebook) -> Iterator[AcademieError]:
    graph: dict[str, set[str]] = defaultdict(set)
    for _, procedure in book.rules(Procedure):
        for node in walk(procedure.body):
            if isinstance(node, Do):
                graph[procedure.phrase].add(node.phrase)
            elif isinstance(node, Act) and node.primitive is primitives.ASK_AGAIN:
                yield AcademieError("only a move can ask again", node.place, "Use 'while'.")
    if circle := _circle(graph):
        clause, rule = next(
            found for found in reversed([*book.rules(Procedure)]) if found[1].phrase in circle
        )
        message = f"in {clause}, '{rule.phrase.described}' calls on itself, without end"
        yield AcademieError(message, rule.place, "To repeat something, use 'while'.")


def _chains(book: Rulebook) -> Iterator[AcademieError]:
    for sort, calling in ((Definition, Call), (Procedure, Do)):
        graph: dict[Phrase, list[Phrase]] = defaultdict(list)
        places = {}
        for _, rule in book.rules(sort):
            assert isinstance(rule, Definition | Procedure)
            places[rule.phrase] = rule.place
            graph[rule.phrase] += (node.phrase for node in walk(rule) if type(node) is calling)
        lengths: dict[Phrase, int] = {}
        for group in components(graph):
            called = (lengths.get(other, 0) for one in group for other in graph.get(one, ()))
            lengths |= dict.fromkeys(group, length := len(group) + max(called, default=0))
            if length > limits.CALLS.most:
                yield limits.CALLS.passed_at(places[group[0]])
                break


def _used(book: Rulebook) -> set[Phrase]:
    roots = (*((one.rules, one.examples) for one in (*book.library, *book.clauses)), book.claims)
    steps = tuple((scenario.steps, scenario.position) for scenario in (*book.scenarios, *book.bets))
    called = {node.phrase for node in walk((roots, steps)) if isinstance(node, Call | Do)}
    return {*called, *book.open_phrases, *ENTRY_POINTS}


def unused(book: Rulebook) -> list[Definition | Procedure]:
    """Heads that nothing uses. A misspelt one defines a new phrase, and would go unnoticed."""
    used, rules = _used(book), (rule for clause in book.clauses for rule in clause.rules)
    return [
        rule
        for rule in rules
        if isinstance(rule, Definition | Procedure) and rule.phrase not in used
    ]


def nothing_uses(rule: Definition | Procedure, hint: str) -> AcademieError:
    return AcademieError(f"nothing uses '{rule.phrase.described}'", rule.place, hint)


def _near_misses(book: Rulebook) -> Iterator[AcademieError]:
    if idle := unused(book):
        used = _used(book)
        forms = sorted(
            {*used, *(form for phrase in used for form in _with_kinds(phrase, book.kinds))}
        )
        meant = {str(form): form for form in forms}
        for rule in idle:
            for near in get_close_matches(rule.phrase, meant, 1, 0.85):
                yield nothing_uses(rule, f"Did you mean '{meant[near].described}'?")


def _with_kinds(phrase: Phrase, kinds: Collection[str]) -> list[Phrase]:
    """The phrase with a kind's name in its first one or two slots for a kind."""
    forms = [phrase.parts]
    for at in [at for at, part in enumerate(phrase.parts) if part is KIND][:2]:
        forms = [(*form[:at], kind, *form[at + 1 :]) for form in forms for kind in kinds]
    return list(map(Phrase, forms))


def _variables(book: Rulebook) -> Iterator[AcademieError]:
    first: dict[str, Variable] = {}
    for _, variable in book.rules(Variable):
        if (other := first.setdefault(variable.name, variable)) != variable:
            message = f"'{variable.name}' is declared otherwise at {other.place}"
            yield AcademieError(message, variable.place, "Choose another name.")
