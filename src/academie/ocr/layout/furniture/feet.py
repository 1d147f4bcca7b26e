"""The foot of a page: the signature of its gathering, its catchword, perhaps its number."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from academie.ocr.layout.furniture.numbers import split_number
from academie.ocr.transcript import OcrLine, Role
from academie.ocr.typography import NOTE_MARK, ends_sentence, ends_within_word, starts_small

_GATHERING = r"(?:(?P<letter>[A-Z])(?: ?(?i:(?P=letter)){1,3})?|\*{1,3}|[†¶§ãẽĩõ]|\([a-z]\)|\) ?\()"
_LEAF = r"(?:\.? ?(?:\d|i?ij|iiij|ii+|iv|v|v[ij]*j)| [ijv]| ?[il1]{1,3}j)"
_VOLUME = r"(?:(?:Tom[e.]|Part(?:ie|\.)|Vol\.) ?[IVX\d]+\.?|[IVX]+\. ?Part(?:ie)?\.?)"
_SIGNATURE = re.compile(
    rf"(?:(?:{_VOLUME}\s+)?{_GATHERING}{_LEAF}?|{_VOLUME}|[a-z] (?:i?ij|iiij|iv))(?:\s+|$)"
)
_LONGEST_FOOT = 15  # lines of notes below a catchword


class PageFoot(NamedTuple):
    lines: Sequence[int]  # those of the page that are still taken for its text
    next_start: str  # the first words of the next page's text, if there is one
    labelled: Collection[Role]  # the kinds of furniture that it is known to have


def is_signature(text: str) -> bool:
    return bool(_SIGNATURE.fullmatch(text.strip()))


def _bare(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _is_repeated(catchword: str, next_start: str) -> bool:
    words, start = _bare(catchword), _bare(next_start)
    if not words or len(catchword.split()) > 3 or len(words) > 25:
        return False
    if start.startswith(words):
        is_whole = start[len(words) : len(words) + 1] in ("", " ")
        # Two pages may well end and start with the same short sentence.
        is_text = is_whole and " " in words and start == words and ends_sentence(catchword)
        return not is_text and (is_whole or len(words) > 2 or ends_within_word(catchword))
    return len(words) > 4 and fuzz.ratio(words, start[: len(words)]) >= 80


def _is_far_right(line: OcrLine, full: OcrLine) -> bool:
    return bool(line.box and full.box and line.box.left > full.box.left + 0.7 * full.box.width)


def _is_misread_signature(line: OcrLine, full: OcrLine) -> bool:
    """Such as Ai, which may be a word, unless it stands far in from the margin."""
    is_set_in = line.box and full.box and line.box.left > full.box.left + 0.3 * full.box.width
    return bool(is_set_in and re.fullmatch(r"[A-Z] ?[ijlv1ïÿ]{1,4}", line.text))


def _role(line: OcrLine, above: OcrLine, next_start: str) -> Role | None:
    text = line.text.strip()
    signature = _SIGNATURE.match(text)
    rest = text[signature.end() :] if signature else text
    # The end of a split word belongs to the text, unless the next page ends that word.
    ends_a_word = ends_within_word(above.text.strip()) and not starts_small(next_start)
    if _is_repeated(text, next_start) and not (ends_a_word and starts_small(text)):
        return Role.CATCHWORD
    if signature and (not rest or _is_repeated(rest, next_start)):
        return Role.CATCHWORD if rest else Role.SIGNATURE
    return None


def _is_number(lines: Sequence[OcrLine], foot: PageFoot) -> bool:
    *others, last = (split_number(lines[index].text.strip()[:80]) for index in foot.lines[-6:])
    line = lines[foot.lines[-1]]
    return (
        not (last.title or last.may_number_a_chapter or line.text.strip().endswith("."))
        and line.role in (None, Role.BODY)
        and all(head.title for head in others)
    )


def at_foot(
    lines: Sequence[OcrLine], foot: PageFoot, *, by_place: bool
) -> Iterator[tuple[int, Role]]:
    """`by_place` takes a lone word at the far right for a catchword, though nothing repeats it."""
    page = list(foot.lines)
    if len(page) > 1 and Role.PAGE_NUMBER not in foot.labelled and _is_number(lines, foot):
        yield page.pop(), Role.PAGE_NUMBER
    tail = range(max(len(page) - _LONGEST_FOOT, 1), len(page))
    notes = [place for place in tail if NOTE_MARK.match(lines[page[place]].text.strip())]
    seen = set(foot.labelled)
    full = max((lines[index] for index in page), key=lambda it: len(it.text), default=OcrLine(""))
    for end in (len(page), *notes[:1]):
        for place in range(end - 1, max(end - 3, 0), -1):
            line = lines[page[place]]
            if line.role not in (None, Role.BODY) or len(line.text) > 200:
                break
            role = _role(line, lines[page[place - 1]], foot.next_start)
            # A name or a figure at the right signs or sums up what stands above it.
            is_a_word = ends_within_word(line.text) or bool(
                re.fullmatch(r"[a-zà-ÿ'’]+,?", line.text)
            )
            if (
                not role
                and by_place
                and is_a_word
                and " " not in line.text
                and _is_far_right(line, full)
            ):
                role = Role.CATCHWORD
            if not role and _is_misread_signature(line, full):
                role = Role.SIGNATURE
            if not role or role in seen:
                break
            seen.add(role)
            yield page[place], role
