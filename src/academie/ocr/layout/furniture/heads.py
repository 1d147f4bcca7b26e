"""Running heads and page numbers that have no label. What is in doubt stays in the text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from academie.ocr.layout.furniture.numbers import DIVISION, HeadLine, split_number
from academie.ocr.transcript import OcrLine, Role
from academie.ocr.typography import (
    ends_sentence,
    ends_within_word,
    in_capitals,
    is_guide_word,
    letters_of,
    starts_small,
)

Found = Iterator[tuple[int, Role]]

_LONGEST_HEAD = 70
_NEARBY = (-4, -3, -2, -1, 1, 2, 3, 4)  # pages
_FEWEST_TO_A_PAGE = 10  # lines


def _head(line: OcrLine) -> HeadLine:
    text = line.text.strip()
    return split_number(text) if len(text) <= _LONGEST_HEAD else HeadLine("", text)


def _share_a_row(one: OcrLine, other: OcrLine) -> bool | None:
    if not one.box or not other.box:
        return None
    return abs(one.level - other.level) < 0.7 * min(one.box.height, other.box.height)


def _stand_alike(one: OcrLine, other: OcrLine) -> bool:
    """A chapter's own title is larger, or lower, than the running title that repeats it."""
    if not one.box or not other.box:
        return True
    heights = sorted((one.box.height, other.box.height))
    return heights[1] < 1.6 * heights[0] and abs(one.level - other.level) < heights[0]


def _cuts_sentence(before: str, text: str, after: str, width: int) -> bool:
    """Whether a line in small letters stands, short, in the middle of another's sentence."""
    return (
        starts_small(after)
        and bool(before)
        and not ends_sentence(before)
        and text[:1].isupper()
        and len(text) < 0.7 * width
        and not ends_within_word(text)
    )


class PageHeads:
    """Where the pages are known, a running head can only be at the top of one."""

    def __init__(
        self,
        lines: Sequence[OcrLine],
        pages: Sequence[Sequence[int]],
        labelled: Sequence[Mapping[Role, int]],
        width: int,
    ) -> None:
        self.lines, self.pages, self.labelled, self.width = lines, pages, labelled, width
        self.tops = [
            [(lines[n], _head(lines[n])) for n in (*marks.values(), *self._top(page))]
            for page, marks in zip(pages, labelled, strict=True)
        ]
        self.values = [
            {head.value for _, head in top} | {_head(lines[index]).value for index in page[-1:]}
            for top, page in zip(self.tops, pages, strict=True)
        ]
        # The speakers of a play recur, and at the tops of pages too.
        self.lower_down = Counter(
            letters_of(lines[index].text[:_LONGEST_HEAD]) for page in pages for index in page[3:-1]
        )

    def _top(self, page: Sequence[int]) -> Sequence[int]:
        return page[: 1 if page and _head(self.lines[page[0]]).title else 2]

    def _near(self, page: int) -> Iterator[int]:
        return (step for step in _NEARBY if 0 <= page + step < len(self.pages))

    def is_in_sequence(self, page: int, head: HeadLine) -> bool:
        value = head.value
        return value is not None and any(
            value + step in self.values[page + step] for step in self._near(page)
        )

    def _recurs(self, page: int, title: str, like: OcrLine | None = None) -> bool:
        letters = letters_of(title)
        if not 1 < len(letters) <= 50 or DIVISION.match(title) or self.lower_down[letters] > 1:
            return False
        # OCR often garbles a title and its number. Its place must then make up for its letters.
        is_placed = like is not None and like.box is not None and bool(like.words)
        return any(
            fuzz.ratio(letters, letters_of(head.title)) >= (65 if is_placed else 85)
            and (like is None or _stand_alike(line, like))
            for step in self._near(page)
            for line, head in self.tops[page + step]
        )

    def _is_title(self, page: int, place: int, head: HeadLine, number: OcrLine | None) -> bool:
        indexes, title = self.pages[page], head.title
        line = self.lines[indexes[place]]
        later = [self.lines[index] for index in indexes[place + 1 : place + 4]]
        if later and not _head(later[0]).title:
            number = number or later[0]
        after = next((it.text.strip() for it in later if _head(it).title), "")
        earlier = [self.lines[index].text.strip() for index in self.pages[page - 1][-1:] if page]
        is_beside_number = bool(number and _share_a_row(line, number))
        if len(line.text.strip()) > _LONGEST_HEAD or (starts_small(title) and not head.number):
            return False
        is_short = len(title) < 0.8 * self.width
        is_numbered = bool(head.number) and not head.may_number_a_chapter
        if is_beside_number and is_short:
            return True
        if line.role is Role.HEADING or (number and _share_a_row(line, number) is False):
            is_in_sentence = bool(earlier) and not ends_sentence(earlier[0])
            if is_in_sentence and starts_small(after):
                return self._recurs(page, title)
            return line.role is not Role.HEADING and self._recurs(page, title, line)
        if in_capitals(title) and (is_numbered or starts_small(after)):
            return True
        if _cuts_sentence("".join(earlier), title, after, self.width) and (
            is_numbered or title.endswith(".") or ends_within_word(earlier[0])
        ):
            return True
        is_closed = title[0].isupper() and title.endswith(".") and len(title) < 0.6 * self.width
        if is_closed and is_numbered and starts_small(after):
            return True
        if is_short and not starts_small(title) and self.is_in_sequence(page, head):
            return is_numbered or starts_small(after) or self._recurs(page, title)
        # Text that repeats itself is no title, unless it is set as one.
        is_set_apart = is_short or in_capitals(title) or title.endswith(".")
        like = None if starts_small(after) or is_numbered else line
        return is_set_apart and self._recurs(page, title, like) and not ends_within_word(title)

    def _is_number(self, page: int, place: int, head: HeadLine) -> bool:
        line, *later = (self.lines[index] for index in self.pages[page][place : place + 2])
        if later and not _head(later[0]).title:
            return self.is_in_sequence(page, head) or bool(_share_a_row(line, later[0]))
        if head.may_number_a_chapter or line.text.strip().endswith("."):
            cuts = bool(later) and starts_small(later[0].text) and len(head.number) > 1
            is_beside = bool(later) and _share_a_row(line, later[0]) and len(head.number) > 1
            return cuts or bool(is_beside) or self.is_in_sequence(page, head)
        return True

    def at_top(self, page: int) -> Found:
        marks = self.labelled[page]
        number = self.lines[marks[Role.PAGE_NUMBER]] if Role.PAGE_NUMBER in marks else None
        title = self.lines[marks[Role.RUNNING_HEAD]] if Role.RUNNING_HEAD in marks else None
        has_number = number is not None
        for place, index in enumerate(self.pages[page][:4]):
            line = self.lines[index]
            head = _head(line)
            if line.role not in (None, Role.BODY, Role.HEADING):
                return
            is_in_head_row = any(it and _share_a_row(line, it) for it in (number, title))
            if not head.title:
                if not (is_in_head_row or (not has_number and self._is_number(page, place, head))):
                    return
                number, has_number = line, True
                yield index, Role.PAGE_NUMBER
            elif (is_in_head_row and is_guide_word(head.title)) or (
                not title and self._is_title(page, place, head, number)
            ):
                title, has_number = line, has_number or bool(head.number)
                yield index, Role.RUNNING_HEAD
            else:
                return


def guide_words(lines: Sequence[OcrLine], body: Sequence[int]) -> Found:
    """A dictionary's, above its second column, where they stand in the middle of a sentence."""
    for before, index, after in zip(body, body[1:], body[2:], strict=False):
        if (
            lines[index].role is None
            and len(lines[index].text) < 20
            and is_guide_word(_head(lines[index]).title)
            and not ends_sentence(lines[before].text.strip())
            and starts_small(lines[after].text.strip())
        ):
            yield index, Role.RUNNING_HEAD


def _in_sequence(numbered: Sequence[tuple[int, int]], apart: int) -> set[int]:
    """Of lines with their values, those that count on from the one before, or lead to the next."""
    return {
        place
        for (one, value), (other, following) in pairwise(numbered)
        if 0 < following - value <= 2 and other - one >= apart
        for place in (one, other)
    }


def _is_title_anywhere(head: HeadLine, texts: Sequence[str], width: int, counts_on: bool) -> bool:
    before, text, after = texts
    if not head.title or len(text) > _LONGEST_HEAD:
        return False
    is_numbered = bool(head.number) and not head.may_number_a_chapter
    if in_capitals(head.title) and (is_numbered or starts_small(after)):
        return True
    if (
        is_numbered
        and head.title.endswith(".")
        and _cuts_sentence(before, head.title, after, width)
    ):
        return True
    return counts_on and head.title[0].isupper() and len(text) < 0.8 * width


def heads_anywhere(lines: Sequence[OcrLine], body: Sequence[int], width: int) -> Found:
    """In a text that does not say where its pages start."""
    heads = [_head(lines[index]) for index in body]
    texts = ["", *(lines[index].text.strip() for index in body), ""]
    titles = Counter(letters_of(head.title) for head in heads if head.number)
    counted = [
        (place, value)
        for place, head in enumerate(heads)
        if (value := head.value) is not None and not head.may_number_a_chapter
        if not head.title or in_capitals(head.title) or titles[letters_of(head.title)] > 1
        if not texts[place + 1].endswith(".") or head.title
    ]
    in_sequence, pages_apart = _in_sequence(counted, 2), _in_sequence(counted, _FEWEST_TO_A_PAGE)
    is_title = [
        _is_title_anywhere(head, texts[place : place + 3], width, place in pages_apart)
        for place, head in enumerate(heads)
    ]
    for place, head in enumerate(heads):
        before, text, after = texts[place : place + 3]
        if is_title[place]:
            yield body[place], Role.RUNNING_HEAD
        elif not head.title and not text.endswith("."):
            beside = heads[max(place - 1, 0) : place + 2]
            is_by_title = any(is_title[max(place - 1, 0) : place + 2])
            cuts = starts_small(after) and len(before) > 0.5 * width and not ends_sentence(before)
            is_dressed = text != head.number and not text.startswith(("(", "["))
            is_alone = sum(not it.title for it in beside) == 1
            is_at_an_end = not (before and after) and len(counted) == 1 and text.isdecimal()
            is_page = is_by_title or cuts or is_dressed or is_at_an_end or place in in_sequence
            if is_alone and is_page and (len(text) > 1 or not text.isupper()):
                yield body[place], Role.PAGE_NUMBER if after else Role.FURNITURE
