"""Saving test deals as records, for `--save`."""

import json
from pathlib import Path

from academie.cli.output import warn
from academie.facts.comparisons import Comparison
from academie.facts.evidence import RecordData
from academie.facts.findings import Findings
from academie.files import refuse_unwritable, write_atomically
from academie.wording.counts import counted

Records = dict[str, RecordData]  # by the name to save each under


def records_of_comparison(comparison: Comparison, stem: str) -> Records:
    sides = comparison.test_deal.sides if comparison.test_deal else ()
    return {f"{stem}.under-{side.name}": side.record for side in sides}


def records_of_audit(found: Findings) -> Records:
    gaps = {f"{gap.stop.kind}-{number}": gap for number, gap in enumerate(found.play.gaps, 1)}
    gaps |= {f"without-{hole.clause}": hole.gap for hole in found.play.holes if hole.gap}
    records = {f"{found.game}.{name}": gap.record for name, gap in gaps.items()}
    for crux, pairs in found.cruxes.items():
        for pair in pairs:
            records |= records_of_comparison(pair, ".".join((found.game, crux, *pair.names)))
    return records


def save_records(folder: Path | None, records: Records) -> None:
    if folder is None:
        return
    paths = {folder / f"{name}.json": record for name, record in records.items()}
    for path in paths:
        refuse_unwritable(path)
    for path, record in paths.items():
        write_atomically(path, json.dumps(record, ensure_ascii=False, indent=1) + "\n")
    warn(f"Saved {counted(len(paths), 'record')} in {folder}.")
    for path in list(paths)[:1]:
        warn(f"To play one: academie replay {path}")
