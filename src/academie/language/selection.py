"""Which clauses are in force, and what the parameters are, under a user's choices."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Generic, TypeVar

from academie.errors import AcademieError, Place, did_you_mean
from academie.language import limits
from academie.language.names import known_readings, refuse_unknown_readings
from academie.language.priority import Priority
from academie.language.rulebook import (
    Clause,
    Definition,
    Parameter,
    Permission,
    Procedure,
    Prohibition,
    Rule,
    Rulebook,
)
from academie.language.types import Phrase

R = TypeVar("R", bound=Rule, covariant=True)
_ANY_DEALS = Parameter(Place(""), "deals", 1, 10_000, 1, "the number of deals")
_ANY_PLAYERS = Parameter(Place(""), "players", 1, limits.PLAYERS.most, 4, "the number of players")


@dataclass(frozen=True)
class Choices:
    readings: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, int] = field(default_factory=dict)
    irregular: bool = False
    without: frozenset[str] = frozenset()  # ids of clauses to leave out


@dataclass(frozen=True, eq=False)
class Provision(Generic[R]):
    """A rule that is in force, with the clause that it stands in."""

    clause: Clause
    rule: R


def rival_readings(book: Rulebook) -> list[dict[str, str]]:
    """A few ways to read every crux otherwise, which between them hold each rival reading."""
    rivals = {
        crux.id: [clause.reading for clause in crux.readings if clause.reading != crux.adopted]
        for crux in book.cruxes
    }
    return [
        {crux: names[turn % len(names)] for crux, names in rivals.items()}
        for turn in range(max(map(len, rivals.values()), default=0))
    ]


class Selection:
    def __init__(self, book: Rulebook, choices: Choices) -> None:
        self.book, self.choices = book, choices
        refuse_unknown_readings([book], choices.readings)
        adopted = {crux.id: crux.adopted for crux in book.cruxes}
        self.readings = adopted | known_readings(book, choices.readings)
        self.clauses = {clause.id: clause for clause in (*book.library, *book.clauses)}
        self.outranks = Priority(book.clauses).outranks
        self.definitions: dict[str, list[Provision[Definition]]] = defaultdict(list)
        self.procedures: dict[tuple[str, str], list[Provision[Procedure]]] = defaultdict(list)
        for definition in self.provisions(Definition):
            self.definitions[definition.rule.phrase].append(definition)
        for procedure in self.provisions(Procedure):
            self.procedures[procedure.rule.timing, procedure.rule.phrase].append(procedure)
        self.permissions = self.provisions(Permission)
        self.prohibitions = self.provisions(Prohibition)
        self.parameters = self._parameters()
        self.settings = {name: parameter.default for name, parameter in self.parameters.items()}
        for name, value in choices.settings.items():
            self.settings[name] = self.checked(name, value)

    def in_force(self, clause: Clause) -> bool:
        return (
            (self.choices.irregular or not clause.irregular)
            and (not clause.crux or self.readings[clause.crux] == clause.reading)
            and clause.id not in self.choices.without
        )

    def provisions(self, sort: type[R]) -> list[Provision[R]]:
        return [
            Provision(clause, rule)
            for clause in self.clauses.values()
            if self.in_force(clause)
            for rule in clause.rules
            if isinstance(rule, sort)
        ]

    def above(self, one: Provision[R], rivals: Sequence[Provision[R]]) -> list[Provision[R]]:
        """Those of `rivals` that outrank `one`."""
        return [rival for rival in rivals if self.outranks(rival.clause, one.clause)]

    def standing(self, rivals: Sequence[Provision[R]]) -> list[Provision[R]]:
        """Those that no other of them outranks."""
        return [one for one in rivals if not self.above(one, rivals)]

    def by_priority(self, rivals: Sequence[Provision[R]]) -> list[Provision[R]]:
        """Those that fewest of the others outrank come first; equals stay in the order written."""
        return sorted(rivals, key=lambda one: len(self.above(one, rivals)))

    def tiers(self, rivals: Sequence[Provision[R]]) -> list[list[Provision[R]]]:
        """The game's plain lines, its `otherwise` lines, then the library's: each by priority."""

        def tier(one: Provision[R]) -> tuple[bool, bool]:
            return one.clause.in_library, isinstance(one.rule, Definition) and one.rule.fallback

        return [self.by_priority([*same]) for _, same in groupby(sorted(rivals, key=tier), tier)]

    def permissions_during(self, occasion: str) -> dict[Phrase, list[Provision[Permission]]]:
        """By the form of the move, and within a form by priority."""
        by_form = defaultdict(list)
        for permission in self.permissions:
            if occasion in permission.rule.occasions:
                by_form[permission.rule.form].append(permission)
        return {form: self.by_priority(rivals) for form, rivals in by_form.items()}

    def bans_on(
        self, permission: Provision[Permission], occasion: str
    ) -> list[Provision[Prohibition]]:
        return [
            ban
            for ban in self.prohibitions
            if ban.rule.form == permission.rule.form
            and occasion in ban.rule.occasions
            and not self.outranks(permission.clause, ban.clause)
        ]

    def _parameters(self) -> dict[str, Parameter]:
        found = {"players": _ANY_PLAYERS, "deals": _ANY_DEALS}
        found |= {rule.name: rule for _, rule in self.book.rules(Parameter)}
        by_name = defaultdict(list)
        for declared in self.provisions(Parameter):
            by_name[declared.rule.name].append(declared)
        for name, rivals in by_name.items():
            first, *others = self.standing(rivals)
            if others:
                raise AcademieError(
                    f"{first.clause} and {others[0].clause} both declare '{name}'",
                    others[0].rule.place,
                    f"Add 'overrides {first.clause.id}' to the second.",
                )
            found[name] = first.rule
        return found

    def checked(self, name: str, value: int) -> int:
        """`value`, if the parameter can have it."""
        if name not in self.parameters:
            raise AcademieError(
                f"{self.book.id} has no parameter '{name}'",
                hint=did_you_mean(name, self.parameters),
            )
        parameter = self.parameters[name]
        lowest, highest = parameter.lowest, parameter.highest
        if isinstance(value, bool) or not isinstance(value, int):
            raise AcademieError(f"'{name}' must be a whole number, not {value!r}")
        if not lowest <= value <= highest:
            cited = (clause for clause, rule in self.book.rules(Parameter) if rule is parameter)
            raise AcademieError(
                f"in {self.book.id}, '{name}' runs from {lowest} to {highest}"
                + "".join(f" [{clause}]" for clause in cited),
                hint=f"Did you mean {name}={min(max(value, lowest), highest)}?",
            )
        return value
