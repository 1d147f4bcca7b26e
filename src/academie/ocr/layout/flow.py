"""A block as running text: split words are rejoined, and each offset maps to its line."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from academie.ocr.layout.joins import count_spellings, line_end, repeated_quotes
from academie.ocr.layout.model import SourceLayout, TextBlock
from academie.ocr.transcript import Transcript


@dataclass(frozen=True)
class Stretch:
    """What one line gives to the running text. The line is `before + text + hyphen + after`."""

    line: int
    start: int  # in the running text
    before: str  # an indent, and any quotation mark that each line repeats
    text: str
    hyphen: str  # the sign that splits a word, unless that is its own plain hyphen
    after: str
    joins_next: bool
    keeps_hyphen: bool = False  # the sign stands for a hyphen of the word itself

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def link(self) -> str:
        """What stands between it and the next in the running text."""
        return "-" if self.keeps_hyphen else "" if self.joins_next else " "


@dataclass(frozen=True)
class TextFlow:
    block: TextBlock
    text: str
    stretches: tuple[Stretch, ...]

    def stretch_at(self, offset: int) -> Stretch:
        return self.stretches[bisect_right(self.stretches, offset, key=lambda part: part.start) - 1]


def _stretches(block: TextBlock, lines: Sequence[str], seen: Counter[str]) -> Iterator[Stretch]:
    texts = [line.strip() for line in lines]
    quotes = list(repeated_quotes(texts))
    texts = [text[len(quote) :] for text, quote in zip(texts, quotes, strict=True)]
    start = 0
    for place, (index, line) in enumerate(zip(block.lines, lines, strict=True)):
        text = texts[place]
        end = line_end(text, "".join(texts[place + 1 : place + 2]), seen)
        before = line[: len(line) - len(line.lstrip())] + quotes[place]
        own, after = text.removesuffix(end.sign), line[len(line.rstrip()) :]
        yield (stretch := Stretch(index, start, before, own, end.sign, after, *end[1:]))
        start = stretch.end + len(stretch.link)


def make_flows(transcript: Transcript, layout: SourceLayout) -> list[TextFlow]:
    seen, flows = count_spellings(transcript.text), []
    for block in layout.blocks:
        own = slice(*block.span) if block.span else slice(None)
        lines = [transcript.lines[index].text[own] for index in block.lines]
        *stretches, last = _stretches(block, lines, seen)
        text = "".join(stretch.text + stretch.link for stretch in stretches) + last.text
        flows.append(TextFlow(block, text, (*stretches, last)))
    return flows
