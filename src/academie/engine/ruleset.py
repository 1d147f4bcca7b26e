"""A rulebook with its readings and parameters settled."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Self

from academie.compiler.layout import DEALS, Slots
from academie.engine.faults import error_for
from academie.engine.machine import Machine
from academie.facts.stops import NoRuleOfPlay
from academie.language.fingerprint import fingerprint
from academie.language.names import known_readings
from academie.language.rulebook import FORMAT, Clause, Parameter, Rulebook
from academie.language.selection import Choices, Selection
from academie.language.tree import Call, Expression, Name
from academie.language.types import Phrase
from academie.wording.notebooks import html_table

_MOST_VARIANTS = 100


class Ruleset:
    """`overlays` holds the name and text of the user's own rule files.

    `release` is the number of the kept release that the rules come from; None for today's.
    `corpus` is where the game's trained players are kept, if it has any.
    """

    def __init__(
        self,
        book: Rulebook,
        choices: Choices | None = None,
        overlays: Iterable[tuple[str, str]] = (),
        release: int | None = None,
        fired: Counter[str] | None = None,
        corpus: Path | None = None,
    ) -> None:
        self.book, self.overlays, choices = book, tuple(overlays), choices or Choices()
        self.selection = Selection(book, choices)
        # Under today's names, so that a later choice for the same crux takes this one's place.
        self.choices = replace(choices, readings=known_readings(book, choices.readings))
        self.release, self.fired, self.corpus = release, fired, corpus
        self._machines: dict[int, Machine] = {}
        self._variants: dict[str, Self] = {}

    @property
    def id(self) -> str:
        return self.book.id

    @property
    def title(self) -> str:
        return self.book.title

    @property
    def readings(self) -> Mapping[str, str]:
        return dict(self.selection.readings)

    @property
    def settings(self) -> Mapping[str, int]:
        return dict(self.selection.settings)

    @property
    def parameters(self) -> Mapping[str, Parameter]:
        return self.selection.parameters

    @property
    def table_sizes(self) -> range:
        return range(self.parameters["players"].lowest, self.parameters["players"].highest + 1)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.book)

    def clause(self, identifier: str) -> Clause:
        return self.selection.clauses[identifier]

    def varied(
        self,
        readings: Mapping[str, str] | None = None,
        settings: Mapping[str, int] | None = None,
        irregular: bool = False,
        without: Iterable[str] = (),
    ) -> Self:
        """The same game with these choices laid over its own."""
        choices = replace(
            self.choices,
            readings={**self.choices.readings, **(readings or {})},
            settings={**self.choices.settings, **(settings or {})},
            irregular=irregular or self.choices.irregular,
            without=self.choices.without.union(without),
        )
        if choices == self.choices:
            return self
        key = repr(
            (
                sorted(choices.readings.items()),
                sorted(choices.settings.items()),
                choices.irregular,
                sorted(choices.without),
            )
        )
        if len(self._variants) > _MOST_VARIANTS:
            self._variants.clear()
        return self._variants.get(key) or self._variants.setdefault(
            key,
            type(self)(self.book, choices, self.overlays, self.release, self.fired, self.corpus),
        )

    def starting_from(self, position: Clause) -> Self:
        """The same game, with the clause that sets up a case's position laid over it."""
        book = replace(self.book, clauses=(*self.book.clauses, position), has_fractions=True)
        overlay = position.file, f"format {FORMAT}\ngame {book.id}\n{position.text}\n"
        return type(self)(
            book, self.choices, (*self.overlays, overlay), self.release, self.fired, self.corpus
        )

    def traced(self) -> Self:
        """A slower twin that counts, in `fired`, each clause that decides something."""
        return type(self)(
            self.book, self.choices, self.overlays, self.release, Counter(), self.corpus
        )

    def machine(self, players: int | None = None) -> Machine:
        if type(players) is int and players in self._machines:
            return self._machines[players]
        players = self._setting("players", players)
        if players not in self._machines:
            self._machines[players] = Machine(self.selection, players, self.fired)
        return self._machines[players]

    def _setting(self, name: str, value: int | None) -> int:
        return (
            self.selection.settings[name] if value is None else self.selection.checked(name, value)
        )

    def require_rules(self) -> None:
        if not self.book.playable:
            notes = [
                mark.note for mark in self.book.no_rules if mark.note and not self.book.clauses
            ]
            raise error_for(NoRuleOfPlay(self.title, self.book.lines, " ".join(notes)))

    def evaluate(self, expression: Expression) -> Any:
        """Its value before any play."""
        return self.machine().function(expression)(self._before_play())

    def _before_play(self) -> Slots:
        slots = self.machine().layout.blank()
        slots[DEALS] = self.selection.settings["deals"]
        return slots

    def defines(self, phrase: str) -> bool:
        return bool(self.selection.definitions.get(phrase))

    def phrase(self, phrase: Phrase) -> Callable[..., Any]:
        """A defined phrase as a function, before any play."""
        names = tuple(Name(type_, str(at)) for at, type_ in enumerate(phrase.slots))
        function = self.machine().function(Call(self.book.types[phrase], phrase, names), names)
        return partial(function, self._before_play())

    def __reduce__(self) -> tuple[Any, ...]:
        if self.fired is not None:
            return type(self), (
                self.book,
                self.choices,
                self.overlays,
                self.release,
                self.fired,
                self.corpus,
            )
        return _unpack, (type(self), self._packed)

    @cached_property
    def _packed(self) -> bytes:
        return pickle.dumps(
            (self.book, self.choices, self.overlays, self.release, None, self.corpus)
        )

    def __repr__(self) -> str:
        return f"<Game {self.id}: {len(self.book.clauses)} clauses, {len(self.book.cruxes)} cruxes>"

    def _repr_html_(self) -> str:
        rows = [(crux.id, crux.question, self.readings[crux.id]) for crux in self.book.cruxes]
        return html_table(self.title, ("Crux", "Question", "Reading"), rows)


@lru_cache(maxsize=16)
def _unpack(sort: type[Ruleset], packed: bytes) -> Ruleset:
    """A worker that is sent the same game with each task compiles it once."""
    return sort(*pickle.loads(packed))
