"""The cleaner's changes as an editor reads them: by line, with the words around them."""

from collections.abc import Sequence
from dataclasses import dataclass

from academie.ocr.cleaner.corrections import Correction
from academie.ocr.layout.flow import TextFlow

_CONTEXT = 30
_HEADER = """\
# Suggestions, format 1. A program made them from the OCR alone, and none is in the text.
# Each gives the line, what the OCR has, what may have been printed, and the words around it.
"""


@dataclass(frozen=True, slots=True)
class Proposal:
    line: int
    read: str
    proposed: str
    probability: float
    context: str


def describe(flow: TextFlow, correction: Correction) -> Proposal:
    text, start, end = flow.text, correction.start, correction.end
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    return Proposal(
        line=flow.stretch_at(start).line + 1,
        read=text[start:end],
        proposed=correction.text,
        probability=round(correction.probability, 2),
        context=" ".join(f"{before}[{text[start:end]}]{after}".split()),
    )


def format_suggestions(siglum: str, suggestions: Sequence[Proposal]) -> str:
    rows = (
        f"{siglum}:{row.line}\t{row.read}\t{row.proposed}\t{row.context}\n" for row in suggestions
    )
    return _HEADER + "".join(rows) if suggestions else ""
