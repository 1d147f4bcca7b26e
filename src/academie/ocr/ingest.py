"""From OCR files to paragraphs of running text, with the cleaner's corrections."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.clean import clean
from academie.ocr.cleaner.corrections import Correction, apply_corrections
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.cleaner.line_ends import keep_to_lines
from academie.ocr.cleaner.misreading.opinions import PlacedEvidence
from academie.ocr.draft import CleanedSource
from academie.ocr.layout.blocks import find_layout
from academie.ocr.layout.flow import TextFlow, make_flows
from academie.ocr.readers.sources import Received, read_source
from academie.ocr.suggestions import Proposal, describe
from academie.ocr.transcript import Transcript
from academie.progress import Progress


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


def _evidence_for(flow: TextFlow, transcript: Transcript) -> list[PlacedEvidence]:
    """The layout may have changed a line a little, so its words are matched, and not counted."""
    placed = []
    for stretch in flow.stretches:
        if not (words := transcript.lines[stretch.line].words):
            continue
        chunks = list(re.finditer(r"\S+", stretch.text))
        texts = [chunk[0] for chunk in chunks[:-1]] + [it[0] + stretch.hyphen for it in chunks[-1:]]
        for same in Levenshtein.opcodes(texts, [word.text for word in words]).as_matching_blocks():
            for chunk, word in zip(chunks[same.a :][: same.size], words[same.b :], strict=False):
                start, end = (stretch.start + offset for offset in chunk.span())
                placed.append(PlacedEvidence(start, end, word))
    return placed


def read(
    paths: Sequence[Path], lessons: Lessons | None, progress: Progress | None = None
) -> Ingested:
    """Read the files as one source. If `lessons` is None, nothing is corrected."""
    received = read_source(paths, progress)
    layout = find_layout(received.transcript)
    flows = make_flows(received.transcript, layout)
    found: list[list[Correction]] = [[] for _ in flows]
    if lessons:
        evidence = [_evidence_for(flow, received.transcript) for flow in flows]
        found = clean([flow.text for flow in flows], lessons, evidence)
    sure, made, suggested = [], [], []
    for index, changes in enumerate(found):
        flow, placed = keep_to_lines(flows[index], changes)
        flows[index] = flow
        sure.append([change for change in placed if change.sure])
        made += [describe(flow, change) for change in sure[-1]]
        suggested += [describe(flow, change) for change in placed if not change.sure]
    source = CleanedSource(received.transcript, layout, flows, sure)
    return Ingested(received, source, tuple(made), tuple(suggested))
