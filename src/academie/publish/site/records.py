"""What the pages take from the audit's findings."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from academie.language.rulebook import Crux

# The keys are those of `academie.audit.findings.findings_for`.
Findings = Mapping[str, Any]


def comparisons_of(findings: Findings | None, crux: Crux) -> list[Mapping[str, Any]]:
    """Findings from before an edit may compare readings that are gone."""
    names = {reading.reading for reading in crux.readings}
    found = findings["cruxes"].get(crux.id, ()) if findings else ()
    return [it for it in found if names.issuperset(it["names"])]


def witness_name(crux: str, comparison: Mapping[str, Any], reading: str) -> str:
    other = next(name for name in comparison["names"] if name != reading)
    return f"{crux}.{reading}.{other}"


def _records(findings: Findings) -> Iterator[tuple[str, object]]:
    for crux, comparisons in findings["cruxes"].items():
        for it in comparisons:
            for side in it["witness"]["sides"] if it["witness"] else ():
                yield witness_name(crux, it, side["name"]), side["record"]
    for number, gap in enumerate(findings["play"]["gaps"], 1):
        yield f"gap-{number}", gap["record"]
    for hole in findings["play"]["holes"]:
        if hole["gap"]:
            yield f"without-{hole['clause']}", hole["gap"]["record"]


def records_in(findings: Findings | None) -> dict[str, str]:
    """Each game that the findings tell of, as the text of a record, by its name on the site."""
    found = _records(findings) if findings else ()
    return {name: json.dumps(record, ensure_ascii=False) + "\n" for name, record in found}


def percent(share: float) -> str:
    """Never 0% or 100% for a share that is neither."""
    if 0 < share < 0.0001:
        return "under 0.01%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return f"{share * 100:.{2 if 0 < share < 0.01 else 1 if 0 < share < 1 else 0}f}%"
