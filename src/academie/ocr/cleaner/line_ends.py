"""Corrections of words that run over the end of a line. A `choice` cannot hold an `lb`."""

from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.corrections import Correction
from academie.ocr.layout.flow import Stretch, TextFlow


def _halves(flow: TextFlow, change: Correction, first: Stretch, last: Stretch) -> list[Correction]:
    """The change to each half that is wrong. Nothing, if the halves cannot be told apart."""
    left, right = flow.text[change.start : first.end], flow.text[last.start : change.end]
    between = flow.text[first.end : last.start]
    if between not in ("", " ", "-"):
        return []
    link = between if " " in change.text else between.strip()

    def distance(at: int) -> int:
        one, other = change.text[:at], change.text[at + len(link) :]
        return Levenshtein.distance(left, one) + Levenshtein.distance(right, other)

    places = range(1, len(change.text) - len(link))
    cut = min((at for at in places if change.text.startswith(link, at)), key=distance, default=0)
    halves = (
        replace(change, end=first.end, text=change.text[:cut]),
        replace(change, start=last.start, text=change.text[cut + len(link) :]),
    )
    if not cut or any(half.text != half.text.strip() for half in halves):
        return []
    return [half for half in halves if half.text != flow.text[half.start : half.end]]


def _joined(flow: TextFlow, ends: set[int]) -> TextFlow:
    """`flow` without the spaces at `ends`, each of which follows a line."""
    stretches, taken = [], 0
    for stretch in flow.stretches:
        joins = stretch.end in ends
        stretches.append(
            replace(stretch, start=stretch.start - taken, joins_next=stretch.joins_next or joins)
        )
        taken += joins
    text = "".join(letter for at, letter in enumerate(flow.text) if at not in ends)
    return replace(flow, text=text, stretches=tuple(stretches))


def keep_to_lines(
    flow: TextFlow, changes: Iterable[Correction]
) -> tuple[TextFlow, list[Correction]]:
    """Each correction within one line, or else made a suggestion.

    Where the OCR misread the hyphen of a split word, its correction also joins the two lines.
    """
    placed: list[Correction] = []
    ends: set[int] = set()
    for change in changes:
        first, last = flow.stretch_at(change.start), flow.stretch_at(change.end - 1)
        parts = [change]
        if first is not last and change.sure:
            parts = _halves(flow, change, first, last) or [replace(change, sure=False)]
        before = len(ends)
        if parts[0].sure and flow.text[first.end : last.start] == " " and " " not in change.text:
            ends.add(first.end)
        for part in parts:
            taken = len(ends) if part.start >= last.start else before
            placed.append(replace(part, start=part.start - taken, end=part.end - taken))
    return _joined(flow, ends) if ends else flow, placed
