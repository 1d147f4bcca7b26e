"""From OCR files to paragraphs of running text, with the cleaner's corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from academie.ocr.cleaner.clean import clean
from academie.ocr.cleaner.corrections import Correction, apply_corrections
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.draft import CleanedSource
from academie.ocr.layout.blocks import find_layout
from academie.ocr.layout.flow import TextFlow, make_flows
from academie.ocr.progress import Progress
from academie.ocr.readers.sources import Received, read_source
from academie.ocr.suggestions import Proposal, describe


@dataclass(frozen=True)
class Ingested:
    """A source as it was read, with what the cleaner did and what it only suggests."""

    received: Received
    source: CleanedSource
    corrections: tuple[Proposal, ...]
    suggestions: tuple[Proposal, ...]

    @property
    def paragraphs(self) -> list[str]:
        pairs = zip(self.source.flows, self.source.corrections, strict=True)
        return [apply_corrections(flow.text, corrections) for flow, corrections in pairs]


def _on_one_line(flow: TextFlow, correction: Correction) -> Correction:
    """A `choice` cannot hold an `lb`. Correct the wrong half of a split word, or suggest."""
    first, last = flow.stretch_at(correction.start), flow.stretch_at(correction.end - 1)
    if first is last or not correction.sure:
        return correction
    tail, head = flow.text[first.end : correction.end], flow.text[correction.start : last.start]
    if correction.text[1:].endswith(tail):
        return replace(correction, end=first.end, text=correction.text.removesuffix(tail))
    if correction.text[:-1].startswith(head):
        return replace(correction, start=last.start, text=correction.text.removeprefix(head))
    return replace(correction, sure=False)


def read(
    paths: Sequence[Path], lessons: Lessons | None, progress: Progress | None = None
) -> Ingested:
    """Read the files as one source. If `lessons` is None, nothing is corrected."""
    received = read_source(paths, progress)
    layout = find_layout(received.transcript)
    flows = make_flows(received.transcript, layout)
    found = clean([flow.text for flow in flows], lessons) if lessons else [[] for _ in flows]
    sure, made, suggested = [], [], []
    for flow, changes in zip(flows, found, strict=True):
        placed = [_on_one_line(flow, change) for change in changes]
        sure.append([change for change in placed if change.sure])
        made += [describe(flow, change) for change in sure[-1]]
        suggested += [describe(flow, change) for change in placed if not change.sure]
    source = CleanedSource(received.transcript, layout, flows, sure)
    return Ingested(received, source, tuple(made), tuple(suggested))
