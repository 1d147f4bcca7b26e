"""Finding a quotation in the text, or the likely reason why it is not there."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, groupby, islice

from academie.edition.markup import Layer, ink, pieces
from academie.edition.model import Quoted, Sentence

SEARCHED = (Layer.CORRECTED, Layer.EMENDED)
_ELLIPSIS = re.compile(r"\[…\]|…|\.\.\.")
_SAME = str.maketrans("’‘ʼ`´“”«»‐‑", "'''''\"\"\"\"--")


@cache
def _fold(letter: str) -> str:
    return letter.translate(_SAME).lower()[0]


def squeeze(text: str) -> str:
    """`text` without what a quotation may vary: spaces, case, and the shape of quotation marks."""
    return "".join(map(_fold, "".join(unicodedata.normalize("NFC", text).split())))


def parts_of(quotation: str) -> list[str]:
    return [part for part in map(squeeze, _ELLIPSIS.split(quotation)) if part]


@dataclass(frozen=True)
class _LinePart:
    """The part of a sentence on one line. `offsets` places each squeezed letter in `text`."""

    sentence: Sentence
    line: str
    text: str
    squeezed: str
    offsets: Sequence[int]

    def parts_words(self, index: int) -> bool:
        """Whether a word may start or end just before this squeezed letter."""
        if index in (0, len(self.offsets)):
            return True
        return not self.text[self.offsets[index] - 1 : self.offsets[index] + 1].isalnum()


# The clauses of a sentence stand together in a rule file, and each quotes it.
@lru_cache(maxsize=256)
def _stretches(sentence: Sentence, layer: Layer) -> list[_LinePart]:
    line = sentence.lines[0]
    siglum = line.partition(":")[0]
    lengths: Counter[str] = Counter()
    for piece, holder in pieces(sentence.tree, layer):
        if holder.tag == "lb":
            line = f"{siglum}:{holder.get('n')}"
        lengths[line] += ink(piece)
    text = sentence.in_layer(layer)
    inked = (offset for offset, letter in enumerate(text) if not letter.isspace())
    stretches = []
    for line, length in lengths.items():
        if offsets := list(islice(inked, length)):
            squeezed = "".join([_fold(text[offset]) for offset in offsets])
            stretches.append(_LinePart(sentence, line, text, squeezed, offsets))
    return stretches


def _match(
    parts: Sequence[str], sentences: Iterable[Sentence], lines: Collection[str] | None, layer: Layer
) -> list[list[tuple[str, Quoted]]]:
    """Each part, line by line, in order and as whole words; nothing if a part is missing."""
    stretches = [
        stretch
        for sentence in sentences
        for stretch in _stretches(sentence, layer)
        if lines is None or stretch.line in lines
    ]
    text = "".join(stretch.squeezed for stretch in stretches)
    starts = list(accumulate((len(stretch.squeezed) for stretch in stretches), initial=0))

    def parts_words(position: int) -> bool:
        number = bisect_left(starts, position, 1) - 1
        return stretches[number].parts_words(position - starts[number])

    def covered(start: int, end: int) -> Iterator[tuple[str, Quoted]]:
        for stretch, first in zip(stretches, starts, strict=False):
            if offsets := stretch.offsets[max(start - first, 0) : max(end - first, 0)]:
                yield stretch.line, Quoted(stretch.sentence, offsets[0], offsets[-1] + 1, layer)

    found, position = [], 0
    for part in parts:
        start = text.find(part, position)
        while start >= 0 and not (parts_words(start) and parts_words(start + len(part))):
            start = text.find(part, start + 1)
        if start < 0:
            return []
        position = start + len(part)
        found.append(list(covered(start, position)))
    return found


def find(
    parts: Sequence[str], sentences: Sequence[Sentence], lines: Collection[str]
) -> tuple[Quoted, ...]:
    """One span for each part in each sentence that it touches; none if it is not on `lines`."""
    for layer in SEARCHED:
        spans = []
        for part in _match(parts, sentences, lines, layer):
            for _, group in groupby(
                (quoted for _, quoted in part), key=lambda quoted: quoted.sentence.id
            ):
                run = list(group)
                spans.append(replace(run[0], end=run[-1].end))
        if spans:
            return tuple(spans)
    return ()


def lines_holding(parts: Sequence[str], sentences: Sequence[Sentence]) -> list[str]:
    """The lines of the first of `sentences` that holds the quotation."""
    for sentence in sentences:
        for layer in SEARCHED:
            if found := _match(parts, [sentence], None, layer):
                return list(dict.fromkeys(line for part in found for line, _ in part))
    return []


def nearest_wording(quotation: str, sentences: Sequence[Sentence]) -> str:
    from rapidfuzz import fuzz

    text = " ".join(sentence.text for sentence in sentences)
    wordings = []
    for part in filter(None, map(str.strip, _ELLIPSIS.split(quotation))):
        if best := fuzz.partial_ratio_alignment(part[:300].lower(), text.lower()):
            start = text.rfind(" ", 0, best.dest_start + 1) + 1
            end = f"{text} ".find(" ", max(best.dest_end - 1, start))
            wordings.append(text[start:end])
    return " … ".join(wordings)
