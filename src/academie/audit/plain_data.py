"""Findings to the plain data that is stored, and back.

Why play stopped, and how a test deal came out, are stored as their sentences. So the files hold
nothing of the rules' tree, and can still be read when the rules have changed.
"""

from fractions import Fraction
from typing import Any

from cattrs import Converter

from academie.facts.answers import Edge
from academie.facts.comparisons import Retold, SideOutcome
from academie.facts.evidence import Stopped
from academie.facts.findings import (
    Advantage,
    Exploration,
    Part,
    TestedClaim,
    TriedReadings,
    Verdict,
)
from academie.facts.moves import Move
from academie.facts.portraits import Portrait
from academie.facts.stops import Recounted
from academie.language.types import Amount, Phrase
from academie.language.values import exact
from academie.wording.comparisons import outcome_in_words
from academie.wording.stops import stop_in_words

_TYPES: dict[Part, Any] = {
    "play": Exploration,
    "cruxes": TriedReadings,
    "claims": tuple[TestedClaim, ...],
    "bot": Advantage | None,
    "bets": tuple[Edge, ...],
    "portrait": Portrait | None,
}
_FIGURES = 8  # the last figures of a float may differ from one machine to another


def _stop_as_data(stop: Stopped) -> dict[str, Any]:
    cited = {"clauses": list(stop.clauses), "lines": list(stop.lines)}
    return {"text": stop_in_words(stop.cause), "kind": stop.kind, **cited}


def _stop(data: Any, _: object) -> Stopped:
    clauses, lines = (tuple(map(str, data[key])) for key in ("clauses", "lines"))
    return Stopped(Recounted(str(data["text"]), data["kind"]), clauses, lines)


_CONVERTER = Converter(
    omit_if_default=True, unstruct_collection_overrides={frozenset: sorted, tuple: list}
)
for type_, to_data, from_data in (
    (float, lambda number: float(f"{number:.{_FIGURES}g}"), lambda data, _: float(data)),
    (Fraction, str, lambda data, _: Fraction(data)),
    (
        Amount,
        lambda one: one if type(one) is int else str(one),
        lambda data, _: exact(Fraction(data)),
    ),
    (Move, str, lambda data, _: Move((Phrase((str(data),)),))),
    (Verdict, lambda verdict: verdict.name, lambda data, _: Verdict[data]),
    (Stopped, _stop_as_data, _stop),
    (SideOutcome, outcome_in_words, lambda data, _: Retold(str(data))),
):
    _CONVERTER.register_unstructure_hook(type_, to_data)
    _CONVERTER.register_structure_hook(type_, from_data)


def as_plain_data(part: Part, found: object) -> Any:
    return _CONVERTER.unstructure(found, _TYPES[part])


def from_plain_data(part: Part, data: Any) -> Any:
    """Raises `Exception` of one sort or another if the data is not of this part."""
    return _CONVERTER.structure(data, _TYPES[part])
