"""All the furniture of a source: what is labelled, and what its place and repetition show."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from academie.ocr.layout.furniture.feet import PageFoot, at_foot, is_signature
from academie.ocr.layout.furniture.heads import PageHeads, guide_words, heads_anywhere
from academie.ocr.layout.furniture.stamps import is_stamp
from academie.ocr.transcript import AT_THE_HEAD, FURNITURE, NOTES, Role, Transcript


def _labelled(transcript: Transcript, filled: Sequence[int]) -> Iterator[tuple[int, Role]]:
    last_page = max(transcript.pages, default=0)
    for index in filled:
        role, text = transcript.lines[index].role, transcript.lines[index].text.strip()
        if role is Role.QUIRE_MARK:
            is_word = any(map(str.isalpha, text)) or "&" in text
            yield index, Role.CATCHWORD if is_word and not is_signature(text) else Role.SIGNATURE
        elif role is Role.PAGE_NUMBER and len(text.split()) > 1 and is_signature(text):
            yield index, Role.SIGNATURE
        elif is_stamp(text):
            yield index, Role.STAMP
        # The last page's catchword repeats nothing: it is all that we have of the next.
        elif role in FURNITURE and (role is not Role.CATCHWORD or index < last_page):
            yield index, role
    # Text copied from a website starts or ends with its navigation bar.
    for index in (*filled[:1], *filled[-1:]):
        text = transcript.lines[index].text.strip()
        if len(text) < 300 and len(re.findall(" [·•›»|] ", text)) > 1 and not transcript.as_printed:
            yield index, Role.FURNITURE


class _Furniture:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.lines = transcript, transcript.lines
        filled = [index for index, line in enumerate(self.lines) if line.text.strip()]
        self.found = dict(_labelled(transcript, filled))
        lengths = sorted(len(self.lines[index].text.strip()) for index in filled)
        self.width = lengths[len(lengths) * 4 // 5] if lengths else 0

    def text_in(self, span: range) -> list[int]:
        return [
            index
            for index in span
            if index not in self.found
            and self.lines[index].text.strip()
            and self.lines[index].role not in NOTES
        ]

    def spans(self, starts: Sequence[int]) -> list[range]:
        return [range(*pair) for pair in pairwise([*starts, len(self.lines)])]

    def at_tops(self, spans: Sequence[range]) -> None:
        labelled = [
            {role: index for index in span if (role := self.found.get(index)) in AT_THE_HEAD}
            for span in spans
        ]
        heads = PageHeads(self.lines, list(map(self.text_in, spans)), labelled, self.width)
        for page in range(len(spans)):
            self.found.update(heads.at_top(page))

    def at_feet(self, spans: Sequence[range]) -> None:
        pages = list(map(self.text_in, spans))
        # Where the pages are not known, their numbers have been looked for on every line.
        numbered = set() if self.transcript.knows_its_pages else {Role.PAGE_NUMBER}
        feet = [
            PageFoot(
                page,
                " ".join(self.lines[index].text.strip() for index in following[:1]),
                {self.found[index] for index in span if index in self.found} | numbered,
            )
            for span, page, following in zip(spans, pages, [*pages[1:], []], strict=True)
            if following or self.transcript.knows_its_pages
        ]
        sure = dict(it for foot in feet for it in at_foot(self.lines, foot, by_place=False))
        roles = [*self.found.values(), *sure.values()]
        has_catchwords = roles.count(Role.CATCHWORD) > max(1, len(feet) / 4)
        for foot in feet:
            self.found.update(at_foot(self.lines, foot, by_place=has_catchwords))


def find_furniture(transcript: Transcript) -> dict[int, Role]:
    """The lines, by index, that the running text leaves out."""
    furniture, whole = _Furniture(transcript), range(len(transcript.lines))
    found = furniture.found
    if transcript.knows_its_pages:
        spans = furniture.spans(sorted(transcript.pages))
        furniture.at_tops(spans)
    else:
        found.update(heads_anywhere(transcript.lines, furniture.text_in(whole), furniture.width))
        starts = sorted({0, *(index for index, role in found.items() if role in AT_THE_HEAD)})
        spans = [span for span in furniture.spans(starts) if furniture.text_in(span)] or [whole]
    furniture.at_feet(spans)
    found.update(guide_words(transcript.lines, furniture.text_in(whole)))
    return found
