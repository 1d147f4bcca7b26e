"""Drop capitals, each joined to the word that it starts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from academie.ocr.cleaner.french.lexicon import is_french
from academie.ocr.page.measures import box_of, part_of
from academie.ocr.transcript import IN_THE_FLOW, OcrLine, PlacedWord, Role, box_around

_INITIAL = re.compile(r"[«\"“]? ?[A-ZÀ-ÝŒ]['’]?")
_FIRST_WORD = re.compile(r"[^\W\d_]*")
_LONGEST = 4  # a region with more letters than this has been mislabelled
_MOST_CAPITALS = 50


def _is_a_word_itself(capital: str, rest: str) -> bool:
    """As in "A la fin", and not in "AU commencement"."""
    word = found[0].lower() if (found := _FIRST_WORD.match(rest)) else ""
    return capital in "AÀYOÔ" and is_french(word) and not is_french(capital.lower() + word)


def _may_start(capital: str, rest: str) -> bool:
    """A blot before a line is often read as a tall letter."""
    word = found[0] if (found := _FIRST_WORD.match(rest)) else ""
    return word[:1].isupper() or is_french((capital + word).lower())


def _joined(capital: OcrLine, line: OcrLine) -> OcrLine:
    start = capital.text + " " * _is_a_word_itself(capital.text, line.text)
    words = line.words
    if words and not start.endswith(" "):
        words = (replace(words[0], text=start + words[0].text, alternatives=""), *words[1:])
    box = box_around((capital.box, line.box)) if line.box else None
    baseline = line.level if line.box else None
    placed = (PlacedWord(start + line.text, box),) if box else ()
    return replace(
        line, text=start + line.text, words=words, box=box, baseline=baseline, placed=placed
    )


def _beside(capital: OcrLine, lines: Sequence[OcrLine]) -> list[int]:
    """The lines that start against the capital's right side, from the top."""
    box = box_of(capital)
    found = [
        place
        for place, line in enumerate(lines)
        if line.box
        and line.role in IN_THE_FLOW
        and line is not capital
        and box.top <= line.level <= box.bottom + 0.1 * box.height
        and box.left + 0.4 * box.width <= line.box.left <= box.right + box.height
    ]
    return sorted(found, key=lambda place: (lines[place].role is Role.HEADING, lines[place].level))


def _target(place: int, lines: Sequence[OcrLine]) -> int | None:
    capital = lines[place]
    if capital.box and (beside := _beside(capital, lines)):
        return beside[0]
    flowing = [n for n, line in enumerate(lines) if line.role in IN_THE_FLOW]
    later = [n for n in flowing if n > place]
    # A paragraph that lacks its initial starts with a small letter, or with two capitals.
    headless = [
        n
        for before, n in zip([None, *flowing], flowing, strict=False)
        if before is None or lines[before].paragraph != lines[n].paragraph
        if lines[n].role is not Role.HEADING
        if is_french(capital.text.lower() + re.split(r"\W", lines[n].text.lower())[0])
    ]
    if later and (lines[later[0]].role is not Role.HEADING or not headless):
        return later[0]
    return next(iter([n for n in headless if n > place] or headless), None)


def _found_by_size(lines: Sequence[OcrLine]) -> Iterator[OcrLine]:
    """The lines, with each tall letter that starts one made a drop capital of its own."""
    heights = [word.box.height for line in lines for word in line.placed[1:]]
    usual = median(heights or [box_of(line).height for line in lines])
    for line in lines:
        first = part_of(line, 0, 1) if line.placed else line
        is_tall = box_of(first).height > 1.6 * usual and line.role is None
        if is_tall and _INITIAL.fullmatch(first.text):
            rest = [part_of(line, 1, len(line.placed))] if first is not line else []
            is_larger = all(box_of(first).height > 1.5 * it.placed[0].box.height for it in rest)
            starts_word = any(_may_start(first.text, it.text) for it in rest)
            if is_larger and (starts_word if rest else _beside(first, lines)):
                yield from (replace(first, role=Role.DROP_CAPITAL), *rest)
                continue
        yield line


def with_capitals_joined(lines: Sequence[OcrLine], *, by_size: bool) -> list[OcrLine]:
    lines = list(_found_by_size(lines) if by_size else lines)
    capitals = [place for place, line in enumerate(lines) if line.role is Role.DROP_CAPITAL]
    joined = set()
    for place in capitals[:_MOST_CAPITALS]:
        if len(lines[place].text) <= _LONGEST and (target := _target(place, lines)) is not None:
            lines[target] = _joined(lines[place], lines[target])
            joined.add(place)
    return [
        replace(line, role=None) if line.role is Role.DROP_CAPITAL else line
        for place, line in enumerate(lines)
        if place not in joined
    ]
