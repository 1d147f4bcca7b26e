"""Revising a translation, so that its terms and links follow their words.

Each marked span is looked for in the new text: first its very words, then whatever has taken their
place, then a near spelling. Only the first can be certain. The others are reported as guesses.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import takewhile

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from academie.authoring.scribe.typed_text import STRAIGHT, Content, plain, put_content, with_gaps
from academie.edition.markup import GAP
from academie.edition.tei.documents import Element, tag_of
from academie.edition.tei.lines import TextRun

_WORD = re.compile(r"\w+")
_TOKEN = re.compile(rf"{re.escape(GAP)}|\w+|\S")
_NEAR = 75  # per cent alike, as card and cards are
_CONTEXT = 30  # words on either side

Range = tuple[int, int]


@dataclass(frozen=True, eq=False)
class _Span:
    """An element, and the part of the old text that it stands around."""

    element: Element
    start: int
    end: int
    inner: list["_Span"]


def _spans_in(element: Element, text: str) -> tuple[str, list[_Span]]:
    """`text` with the running text of `element` added, and the spans of its children."""

    def extended(more: str | None) -> str:
        more = re.sub(r"\s+", " ", more or "")
        return text + (more if text[-1:].strip() else more.lstrip())

    text, spans = extended(element.text), []
    for child in element:
        start, inner = len(text), list[_Span]()
        if tag_of(child) == "gap":
            text += GAP
        elif tag_of(child):
            text, inner = _spans_in(child, text)
        start += text.startswith(" ", start)
        spans.append(_Span(child, start, max(start, len(text.rstrip())), inner))
        text = extended(child.tail)
    return text, spans


def _with_quotes_of(old: str, new: str) -> str:
    """`new`, with the curly quotation marks of `old` wherever that is unchanged."""
    return "".join(
        old[step.src_start : step.src_end]
        if step.tag == "equal"
        else new[step.dest_start : step.dest_end]
        for step in Indel.opcodes(old.translate(STRAIGHT), new)
    )


def _overlaps(place: Range, others: Sequence[Range]) -> bool:
    return any(place[0] < end and start < place[1] for start, end in others)


def _shared(ours: Sequence[str], theirs: Sequence[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))))


def _words_around(text: str, place: Range) -> tuple[list[str], list[str]]:
    before, after = (_WORD.findall(part.lower()) for part in (text[: place[0]], text[place[1] :]))
    return ["", *before][::-1][:_CONTEXT], [*after, ""][:_CONTEXT]


class _Revision:
    """Moves spans from the old text to the new. `doubts` has the elements placed by a guess."""

    def __init__(self, old: str, new: str) -> None:
        self.written = _with_quotes_of(old, new)
        self.old, self.new = old.translate(STRAIGHT), new
        self.doubts: list[Element] = []

    def _pattern(self, span: _Span) -> str:
        """The span's words. They must be whole words, unless the span itself cuts one."""

        def edge(at: int) -> str:
            return r"\b" if re.compile(r"\b").match(self.old, at) else ""

        words = self.old[span.start : span.end]
        opening = edge(span.start) if words[0].isalnum() else ""
        return opening + re.escape(words.lower()) + (edge(span.end) if words[-1].isalnum() else "")

    def _by_their_words(self, spans: list[_Span], was: Range, now: Range) -> dict[_Span, Range]:
        """Where a word recurs, its uses are paired by how many of their neighbours agree."""
        groups = defaultdict(list)
        for span in sorted(spans, key=lambda span: span.start - span.end):
            groups[self._pattern(span)].append(span)
        placed: dict[_Span, Range] = {}
        for pattern, group in groups.items():
            uses = re.compile(pattern, re.IGNORECASE).finditer
            marked = {(span.start, span.end): span for span in group}
            all_marked = [(span.start, span.end) for span in spans]
            bare = [use.span() for use in uses(self.old, *was)]
            olds = sorted([*marked, *(use for use in bare if not _overlaps(use, all_marked))])
            news = [use.span() for use in uses(self.new, *now)]
            news = [use for use in news if not _overlaps(use, list(placed.values()))]
            for old, new, is_sure in self._pairs(olds, news):
                if old in marked:
                    placed[span := marked[old]] = new
                    alike = len({tuple(other.element.items()) for other in group}) == 1
                    if not is_sure and not (alike and len(group) == len(olds) >= len(news)):
                        self.doubts.append(span.element)
        return placed

    def _pairs(self, olds: list[Range], news: list[Range]) -> Iterator[tuple[Range, Range, bool]]:
        ours = {old: _words_around(self.old, old) for old in olds}
        theirs = {new: _words_around(self.new, new) for new in news}
        scores = {
            (old, new): sum(map(_shared, ours[old], theirs[new])) for old in olds for new in news
        }
        tied: set[Range] = set()
        while scores:
            old, new = best = max(scores, key=scores.__getitem__)
            score = scores.pop(best)
            rivals = {
                pair: scores.pop(pair) for pair in list(scores) if pair[0] == old or pair[1] == new
            }
            # One word in common, such as "the", is too little to tell two uses apart.
            close = [pair for pair, other in rivals.items() if score - other < 1 or score < 2]
            tied.update(pair[0] for pair in close)
            yield old, new, old not in tied

    def _guesses(self, span: _Span, was: Range, now: Range) -> Iterator[Range]:
        """What now stands between the span's neighbours, then each near spelling of its words."""
        olds, news = list(_TOKEN.finditer(self.old, *was)), list(_TOKEN.finditer(self.new, *now))
        old, new = ([token[0].lower() for token in tokens] for tokens in (olds, news))
        own = [
            n for n, token in enumerate(olds) if _overlaps(token.span(), [(span.start, span.end)])
        ]
        starts, ends = dict[int, int](), dict[int, int]()
        for tag, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
            if tag == "equal":
                starts |= {start + step: first + step for step in range(end - start)}
                ends |= {start + step: first + step for step in range(end - start)}
            elif tag == "delete" or (tag == "replace" and not set(new[first:last]) <= set(old)):
                starts[start], ends[end - 1] = first, last - 1
        if own and starts.get(own[0], len(new)) <= ends.get(own[-1], -1):
            yield news[starts[own[0]]].start(), news[ends[own[-1]]].end()
        words = self.old[span.start : span.end].lower()
        runs = zip(news, news[max(len(own), 1) - 1 :], strict=False)
        for first_token, last_token in runs:
            run = self.new[first_token.start() : last_token.end()].lower()
            if fuzz.ratio(run, words) >= _NEAR and run not in self.old.lower():
                yield first_token.start(), last_token.end()

    def _place(self, spans: list[_Span], was: Range, now: Range) -> dict[_Span, Range]:
        placed = self._by_their_words([span for span in spans if span.end > span.start], was, now)
        for span in spans:
            if span.end == span.start:  # a comment
                placed[span] = now[1], now[1]
            elif span not in placed and tag_of(span.element) != "gap":
                guesses = self._guesses(span, was, now)
                free = (guess for guess in guesses if not _overlaps(guess, list(placed.values())))
                if guess := next(free, None):
                    placed[span] = guess
                    self.doubts.append(span.element)
        # The spans inside one that is lost may still be found.
        if any(span.inner for span in spans if span not in placed):
            remaining = [
                one for span in spans for one in ([span] if span in placed else span.inner)
            ]
            return self._place(remaining, was, now)
        return placed

    def fill(self, element: Element, spans: list[_Span], was: Range, now: Range) -> None:
        content: Content = []
        done = now[0]
        for span, place in sorted(self._place(spans, was, now).items(), key=lambda pair: pair[1]):
            if span.end > span.start and tag_of(span.element) != "gap":
                self.fill(span.element, span.inner, (span.start, span.end), place)
            content += [*with_gaps(self.written[done : place[0]]), span.element]
            done = place[1]
        del element[:]
        put_content(TextRun(element, False), [*content, *with_gaps(self.written[done : now[1]])])


def reword(translation: Element, wanted: str) -> list[Element]:
    """Makes `wanted` the text of `translation`. Returns the elements placed by a guess."""
    old, spans = _spans_in(translation, "")
    revision = _Revision(old, wanted := plain(wanted))
    revision.fill(translation, spans, (0, len(old)), (0, len(wanted)))
    return revision.doubts
