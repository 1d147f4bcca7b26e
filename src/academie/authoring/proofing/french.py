"""Correcting a French sentence, while its OCR and its markup stay where they were.

Each character of the running text is traced to the run of XML text that holds it. The changes are
shared out among those runs, and each run is then written back with `choice` elements.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from lxml import etree
from rapidfuzz.distance import Levenshtein

from academie.authoring.scribe.typed_text import STRAIGHT, Content, plain, put_content, with_gaps
from academie.edition.markup import GAP, Layer, Node, stands_for
from academie.edition.tei.documents import TEI, Element, attributes_of, tag_of, words_of
from academie.edition.tei.lines import TextRun, read_in

_TOKEN = re.compile(rf"{re.escape(GAP)}|[\w'’-]+|.", re.DOTALL)
_DROPPED = "dropped"  # a tag that is stripped at the end, leaving its content


class _Run:
    """A run of text that is being changed. `cells` has one for each character, and one spare."""

    def __init__(self, element: Element, is_tail: bool) -> None:
        self.place = TextRun(element, is_tail)
        self.old = self.place.text
        self.cells = [*self.old, ""]


@dataclass(frozen=True)
class _Letter:
    """A character of the running text. An `lb` or a `gap` borrows the spare cell before it."""

    character: str
    run: _Run
    cell: int
    stands_for: Element | None = None
    tail: _Run | None = None  # that of `stands_for`


def _letters(element: Element) -> Iterator[_Letter]:
    def of(run: _Run) -> Iterator[_Letter]:
        return (
            _Letter(character, run, n) for n, character in enumerate(run.old) if character != "\n"
        )

    if tag_of(element) in ("choice", "app"):
        if (chosen := read_in(element, Layer.CORRECTED)) is not None:
            yield from _letters(chosen)
        return
    yield from of(run := _Run(element, is_tail=False))
    for child in element:
        tag = tag_of(child)
        text = stands_for(Node(tag, attributes_of(child)), Layer.CORRECTED) if tag else ""
        tail = _Run(child, is_tail=True)
        if text is None:
            yield from _letters(child)
        else:
            yield from (_Letter(character, run, len(run.old), child, tail) for character in text)
        yield from of(run := tail)


def _units(element: Element) -> list[list[_Letter]]:
    """The letters of the running text, with each stretch of spaces grouped as one."""
    units = []
    for is_space, group in groupby(_letters(element), lambda letter: letter.character.isspace()):
        letters = list(group)
        units += [letters] if is_space else [[letter] for letter in letters]
    while units and units[-1][0].character.isspace():
        units.pop()
    return units[1:] if units and units[0][0].character.isspace() else units


def _changes(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The start and end, in characters, of each stretch of `old` that differs, and its new text."""
    position = 0
    for same, group in groupby(Levenshtein.opcodes(old, new), lambda step: step.tag == "equal"):
        steps = list(group)
        width = sum(map(len, old[steps[0].src_start : steps[-1].src_end]))
        if not same:
            yield position, position + width, "".join(new[steps[0].dest_start : steps[-1].dest_end])
        position += width


def _delete(unit: list[_Letter]) -> None:
    for letter in unit:
        if letter.stands_for is None:
            letter.run.cells[letter.cell] = ""
        elif tag_of(letter.stands_for) == "lb":
            letter.stands_for.set("break", "no")
            if (page := letter.stands_for.getprevious()) is not None and tag_of(page) == "pb":
                page.set("break", "no")
        elif tag_of(letter.stands_for) == "pc":  # a hyphen that the word was thought to keep
            letter.stands_for.set("force", "weak")
        else:
            letter.stands_for.tag = _DROPPED


def _insert(units: list[list[_Letter]], at: int, within: range, text: str) -> None:
    """Inserts `text` into the word being changed. A new word goes outside any markup."""
    beside = [n for n in (at - 1, at) if n in (within or range(len(units)))]
    chosen = min(beside, key=lambda n: 0 if within else len(units[n][0].run.place.holders))
    letter = units[chosen][-1 if chosen < at else 0]
    run, cell = letter.run, letter.cell
    if letter.tail and chosen < at:
        run, cell, chosen = letter.tail, 0, at
    run.cells[cell] = run.cells[cell] + text if chosen < at else text + run.cells[cell]


def _share_out(element: Element, wanted: str, apostrophe: str) -> list[_Run]:
    """The runs that change when `element` is made to read `wanted`."""
    units = _units(element)
    old = "".join(" " if unit[0].character.isspace() else unit[0].character for unit in units)
    old, wanted = old.translate(STRAIGHT), plain(wanted)
    if not units:
        run = _Run(element, is_tail=False)
        run.cells.append(wanted.replace("'", apostrophe))
        return [run]
    for start, end, words in _changes(_TOKEN.findall(old), _TOKEN.findall(wanted)):
        # A gap is changed whole or not at all.
        was = old[start:end]
        for first, last, letters in [(0, len(was), words)] if GAP in was else _changes(was, words):
            text = letters.replace("'", apostrophe)
            if first == last:
                _insert(units, start + first, range(start, end), text)
                continue
            for unit in units[start + first : start + last]:
                _delete(unit)
            letter = units[start + first][0]
            letter.run.cells[letter.cell] += text
    runs = dict.fromkeys(
        run for unit in units for letter in unit for run in (letter.run, letter.tail)
    )
    return [run for run in runs if run and "".join(run.cells) != run.old]


def _choices(old: str, new: str, attributes: Mapping[str, str]) -> Content:
    content: Content = []
    done = 0
    for start, end, words in _changes(_TOKEN.findall(old), _TOKEN.findall(new)):
        choice = etree.Element(TEI + "choice")
        etree.SubElement(choice, TEI + "sic").text = old[start:end]
        corr = etree.SubElement(choice, TEI + "corr", dict(attributes))
        put_content(TextRun(corr, False), with_gaps(words))
        content += [old[done:start], choice]
        done = end
    return [*content, old[done:]]


def _tidy(element: Element) -> None:
    for link in element.iter(TEI + "term", TEI + "ref", TEI + "supplied"):
        if not link.text and all(child.tag == _DROPPED and not child.tail for child in link):
            link.tag = _DROPPED
    etree.strip_tags(element, _DROPPED)


def _undo_if_idle(corr: Element) -> None:
    """Removes a correction that now says the same as the OCR."""
    choice = next(corr.iterancestors())
    sic = choice.find(TEI + "sic")
    if sic is None or len(sic) or corr.find(f".//{TEI}gap") is not None:
        return
    if (sic.text or "") == "".join(corr.itertext()):
        choice.remove(sic)
        choice.tag = corr.tag = _DROPPED


def correct(
    sentence: Element, wanted: str, attributes: Mapping[str, str], apostrophe: str = "'"
) -> list[str]:
    """Make `wanted` the corrected text of `sentence`. Returns the corrections that it replaces."""
    earlier = {corr: words_of(corr) for corr in sentence.iter(TEI + "corr")}
    for run in _share_out(sentence, wanted, apostrophe):
        new = "".join(run.cells)
        in_correction = any(holder in earlier for holder in run.place.holders)
        put_content(
            run.place, with_gaps(new) if in_correction else _choices(run.old, new, attributes)
        )
    replaced = {corr: words for corr, words in earlier.items() if words_of(corr) != words}
    for corr in replaced:
        corr.attrib.update(dict(attributes))
        _undo_if_idle(corr)
    _tidy(sentence)
    return list(replaced.values())
