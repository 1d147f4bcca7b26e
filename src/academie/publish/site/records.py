"""The test deals that the site publishes as records, and their released names."""

import json
from collections.abc import Iterator

from academie.facts.comparisons import Comparison
from academie.facts.evidence import RecordData
from academie.facts.findings import Findings


def record_name(crux: str, comparison: Comparison, reading: str) -> str:
    other = next(name for name in comparison.names if name != reading)
    return f"{crux}.{reading}.{other}"


def _records(findings: Findings) -> Iterator[tuple[str, RecordData]]:
    for crux, comparisons in findings.cruxes.items():
        for comparison in comparisons:
            for side in comparison.test_deal.sides if comparison.test_deal else ():
                yield record_name(crux, comparison, side.name), side.record
    for number, gap in enumerate(findings.play.gaps, 1):
        yield f"gap-{number}", gap.record
    for hole in findings.play.holes:
        if hole.gap:
            yield f"without-{hole.clause}", hole.gap.record


def records_in(findings: Findings | None) -> dict[str, str]:
    """The text of each record, by its name."""
    found = _records(findings) if findings else ()
    return {name: json.dumps(record, ensure_ascii=False) + "\n" for name, record in found}
