"""Pages that people transcribed in ALTO, and a reading of the same pages to set beside them.

Every word of a page counts, running heads and all, so no guess about the layout alters a figure.
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import mean

from lxml import etree
from word_errors import as_running_text

from academie.ocr.ingest import Ingested

_SAME_ROW = 0.012  # of the page's height


def _text(line: etree._Element) -> str:
    return " ".join(string.get("CONTENT", "") for string in line.iter("{*}String"))


def lines_in(alto: Path) -> list[str]:
    return [_text(line) for line in etree.parse(alto).iter("{*}TextLine")]


def from_top_to_foot(alto: Path) -> str:
    """For a page of one column. A file may list its running head last."""
    tree = etree.parse(alto)
    height = float(next(tree.iter("{*}Page")).attrib["HEIGHT"])
    placed = []
    for line in tree.iter("{*}TextLine"):
        points = [float(it) for it in line.get("BASELINE", "0 0").replace(",", " ").split()]
        placed.append((mean(points[1::2]) / height, points[0], _text(line)))
    rows: list[list[tuple[float, float, str]]] = []
    for found in sorted(placed):
        if not rows or found[0] - rows[-1][0][0] > _SAME_ROW:
            rows.append([])
        rows[-1].append(found)
    return as_running_text(
        [" ".join(it[2] for it in sorted(row, key=lambda it: it[1])) for row in rows]
    )


def pages_of(ingested: Ingested, *, corrected: bool) -> Iterator[str]:
    source = ingested.source
    lines = [line.text for line in source.transcript.lines]
    for flow, corrections in zip(source.flows, source.corrections, strict=True):
        for stretch in flow.stretches if corrected else ():
            text = stretch.text
            for it in reversed(corrections):
                if stretch.start <= it.start < stretch.end:
                    text = (
                        text[: it.start - stretch.start] + it.text + text[it.end - stretch.start :]
                    )
            if text != stretch.text:
                ending = "-" if stretch.joins_next and not stretch.hyphen else ""
                lines[stretch.line] = lines[stretch.line].replace(stretch.text, text + ending, 1)
    for start, end in pairwise([*(source.transcript.pages or [0]), len(lines)]):
        yield as_running_text(lines[start:end])
