"""A block as running text: split words are rejoined, and each offset maps to its line."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass

from academie.ocr.cleaner.french.lexicon import is_french
from academie.ocr.layout.blocks import SourceLayout, TextBlock
from academie.ocr.transcript import HYPHENS, Transcript

_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"(?<![^\W\d_])(?=([^\W\d_]+-[^\W\d_]+))")


@dataclass(frozen=True)
class Stretch:
    """What one line gives to the running text. The line is `before + text + hyphen + after`."""

    line: int
    start: int  # in the running text
    before: str
    text: str
    hyphen: str  # one that only marks a split word
    after: str
    joins_next: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class TextFlow:
    block: TextBlock
    text: str
    stretches: tuple[Stretch, ...]

    def stretch_at(self, offset: int) -> Stretch:
        return self.stretches[bisect_right(self.stretches, offset, key=lambda part: part.start) - 1]


def _hyphen_is_spelling(left: str, right: str, seen: Counter[str]) -> bool:
    """Whether the word would have its hyphen in the middle of a line too, as in peut-être."""
    if right[0].isupper() and not left.isupper():
        return True
    left, right = left.lower(), right.lower()
    singular = right.removesuffix("s")
    hyphenated = sum(seen[f"{left}-{form}"] for form in {right, singular})
    if hyphenated or seen[left + right]:
        return hyphenated > seen[left + right]
    if is_french(left + right):
        return False
    return is_french(f"{left}-{right}") or (is_french(left) and is_french(right))


def _stretch(index: int, start: int, line: str, following: str, seen: Counter[str]) -> Stretch:
    text = line.strip()
    before, after = line[: len(line) - len(line.lstrip())], line[len(line.rstrip()) :]
    hyphen, joins = "", False
    if following and len(text) > 1 and text[-1] in HYPHENS and not text[-2].isspace():
        left = _WORD.match(text[-2:-40:-1])
        right = _WORD.match(following[:40])
        joins = text[-1] != "-" or (text[-2].isalnum() and following[0].isalnum())
        is_spelling = text[-1] == "-" and (
            not left or not right or _hyphen_is_spelling(left[0][::-1], right[0], seen)
        )
        if joins and not is_spelling:
            text, hyphen = text[:-1], text[-1]
    return Stretch(index, start, before, text, hyphen, after, joins)


def make_flows(transcript: Transcript, layout: SourceLayout) -> list[TextFlow]:
    whole = transcript.text.lower()
    seen = Counter(_WORD.findall(whole)) + Counter(_COMPOUND.findall(whole))
    flows = []
    for block in layout.blocks:
        lines = [transcript.lines[index].text for index in block.lines]
        stretches, parts, start = [], [], 0
        for index, line, following in zip(block.lines, lines, [*lines[1:], ""], strict=True):
            stretch = _stretch(index, start, line, following.strip(), seen)
            stretches.append(stretch)
            parts.append(stretch.text + ("" if stretch.joins_next or not following else " "))
            start += len(parts[-1])
        flows.append(TextFlow(block, "".join(parts), tuple(stretches)))
    return flows
