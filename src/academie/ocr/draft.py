"""The draft TEI of one source.

Conventions:

- One file, `tei/NAME.xml`, for each source. The root's `xml:id` is the siglum. The header has
  `<idno type="format">1</idno>` and `<ptr type="ocr" target="../ocr/NAME.txt"/>`.
- `<div type="source">` holds `<div type="entry" xml:id="A.name">`, which holds `<head>` and `<p>`.
  TEI allows a `head` only at the top of a `div`, so a later one opens `<div type="section">`.
  A title above the first entry is a `head` of the source. A numbered rule is `<p n="3">`.
- All text but furniture is in an `<s xml:id="A.22.1">`: siglum, first line, ordinal on that line.
- `<lb n="22"/>` starts every line of the OCR file, blank ones too. A file that ends with a line
  end has a last, empty line.
- Running heads are `<fw type="header">`, other furniture plain `<fw>`. `<pb n= facs=>` comes
  before the `lb` of a page's first line. `facs` is relative to the TEI file if the image is in
  the corpus, and otherwise the name that the OCR file gives.
- A footnote is `<note place="foot">` after its call, or where it stands if no call was found.
  It holds its own `lb`s and sentences; after it, the line of the call goes on.
- A split word is `<pc force="weak">-</pc><lb break="no"/>`. A hyphen that belongs to the word is
  plain text before `<lb break="no"/>`. A `pb` within a word has `break="no"` too.
- The cleaner's corrections are `<choice><sic/><corr resp="#A.cleaner" cert=/></choice>`.

The OCR layer is all the text of the source `div`, with `sic` for each `choice`, less the line ends
of the XML itself. Put in the order of `lb/@n` and joined by LF, its lines are the OCR file, byte
for byte. Spaces count, so nothing there is indented, and the `div` has `xml:space="preserve"`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from lxml import etree

from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.lessons import CLEANER
from academie.ocr.layout.blocks import SourceLayout
from academie.ocr.layout.flow import Stretch, TextFlow
from academie.ocr.layout.sentences import find_sentences
from academie.ocr.markup import XML_ID, Element
from academie.ocr.names import entry_name
from academie.ocr.transcript import Role, Transcript, normalise

TEI = "{http://www.tei-c.org/ns/1.0}"
_HIGH_CERTAINTY = 0.99


@dataclass(frozen=True)
class CleanedSource:
    """A source as it was read, with the corrections to make in each of its flows."""

    transcript: Transcript
    layout: SourceLayout
    flows: Sequence[TextFlow]
    corrections: Sequence[Sequence[Correction]]


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = etree.SubElement(parent, TEI + tag, {k: v for k, v in attributes.items() if v})
    element.text = text or None
    return element


def _write(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text


class _DraftWriter:
    """Writes each line once, keeping its place among the lines."""

    def __init__(self, source: CleanedSource, siglum: str, facsimiles: Mapping[int, str]) -> None:
        self.source, self.siglum, self.facsimiles = source, siglum, facsimiles
        self.next_line = 0
        self.ordinals: Counter[int] = Counter()
        self.note_lines: set[int] = set()
        self.called: dict[int, list[tuple[int, int]]] = {}
        self.uncalled: dict[int, int] = {}
        for number, flow in enumerate(source.flows):
            block = flow.block
            if block.role is Role.FOOTNOTE:
                self.note_lines.update(block.lines)
                if block.call:
                    self.called.setdefault(block.call[0], []).append((block.call[1], number))
                else:
                    self.uncalled[block.lines[0]] = number

    def start_line(self, parent: Element, index: int, in_word: bool = False) -> None:
        breaking = {"break": "no" if in_word else ""}
        if not in_word:
            _write(parent, "\n")
        if index in self.source.layout.page_numbers:
            number = self.source.layout.page_numbers[index]
            _add(parent, "pb", n=number, facs=self.facsimiles.get(index, ""), **breaking)
        _add(parent, "lb", n=str(index + 1), **breaking)

    def catch_up(self, parent: Element, until: int, in_word: bool = False) -> None:
        """Write the blank lines, furniture and uncalled notes that come before line `until`."""
        for index in range(self.next_line, until):
            if index in self.uncalled:
                self.note(parent, self.uncalled[index])
            if index in self.note_lines:
                continue
            self.start_line(parent, index, in_word)
            text = self.source.transcript.lines[index].text
            if role := self.source.layout.furniture.get(index):
                _add(parent, "fw", text, type="header" if role is Role.RUNNING_HEAD else "")
            else:
                _write(parent, text)
        self.next_line = until + 1

    def note(self, parent: Element, number: int) -> None:
        self.block(_add(parent, "note", place="foot"), number)

    def block(self, element: Element, number: int) -> None:
        flow = self.source.flows[number]
        sentences = dict(find_sentences(flow.text))
        corrections = {
            correction.start: correction for correction in self.source.corrections[number]
        }
        marks = sorted({*sentences, *sentences.values(), *corrections}, reverse=True)
        parent, sentence_end, in_word = element, -1, False
        for stretch in flow.stretches:
            if flow.block.role is not Role.FOOTNOTE:
                self.catch_up(parent, stretch.line, in_word)
            self.start_line(parent, stretch.line, in_word)
            _write(parent, stretch.before)
            calls = self.calls_in(stretch)
            stops = {stretch.start, stretch.end, *calls}
            while marks and marks[-1] <= stretch.end:
                stops.add(marks.pop())
            done = stretch.start
            for stop in sorted(stops):
                _write(parent, flow.text[done:stop])
                done = max(done, stop)
                if stop in calls:
                    self.note(parent, calls[stop])
                if stop == sentence_end:
                    parent = element
                if stop in sentences and stop < stretch.end:
                    parent, sentence_end = self.sentence(element, stretch.line), sentences[stop]
                if stop in corrections and stop < stretch.end:
                    self.choice(parent, flow.text, corrections[stop])
                    done = corrections[stop].end
            if stretch.hyphen:
                _add(parent, "pc", stretch.hyphen, force="weak")
            _write(parent, stretch.after)
            in_word = stretch.joins_next

    def calls_in(self, stretch: Stretch) -> dict[int, int]:
        shift = stretch.start - len(stretch.before)
        return {column + shift: note for column, note in self.called.get(stretch.line, ())}

    def sentence(self, parent: Element, line: int) -> Element:
        self.ordinals[line] += 1
        return _add(parent, "s", **{XML_ID: f"{self.siglum}.{line + 1}.{self.ordinals[line]}"})

    def choice(self, parent: Element, text: str, correction: Correction) -> None:
        choice = _add(parent, "choice")
        _add(choice, "sic", text[correction.start : correction.end])
        certainty = "high" if correction.probability >= _HIGH_CERTAINTY else "medium"
        _add(choice, "corr", correction.text, resp=f"#{self.siglum}.{CLEANER}", cert=certainty)


def _write_body(root: Element, source: CleanedSource, writer: _DraftWriter, name: str) -> None:
    body = [(n, flow) for n, flow in enumerate(source.flows) if flow.block.role != Role.FOOTNOTE]
    names = Counter([CLEANER])
    entry = parent = root
    has_paragraph = False
    for position, (number, flow) in enumerate(body):
        block = flow.block
        is_heading = block.role is Role.HEADING
        following = [later for _, later in body[position + 1 : position + 3]]
        is_title = is_heading and entry is root and following and following[0].block.headword
        opens_entry = not is_title and (entry is root or (block.headword and has_paragraph))
        if opens_entry:
            opening = " ".join(part.text[:300] for part in (flow, *following))
            wanted = entry_name(block.headword or name.upper(), opening)
            names[wanted] += 1
            unique = wanted if names[wanted] == 1 else f"{wanted}_{names[wanted]}"
            _write(root, "\n")
            entry = parent = _add(
                root, "div", type="entry", **{XML_ID: f"{writer.siglum}.{unique}"}
            )
            has_paragraph = False
        elif is_heading and has_paragraph:
            parent = _add(entry, "div", type="section")
            has_paragraph = False
        writer.catch_up(parent, block.lines[0])
        _write(parent, "\n")
        writer.block(_add(parent, "head" if is_heading else "p", n=block.number), number)
        has_paragraph = has_paragraph or not is_heading
    writer.catch_up(parent, len(source.transcript.lines))
    _write(root, "\n")


def make_draft(
    source: CleanedSource,
    *,
    name: str,
    ocr_file: str,
    siglum: str,
    title: str,
    facsimiles: Mapping[int, str],
) -> bytes:
    """The TEI file. `facsimiles` gives `pb/@facs` by the index of a page's first line."""
    root = etree.fromstring(files(__package__).joinpath("draft.xml").read_bytes())
    root.set(XML_ID, siglum)
    next(root.iter(TEI + "title")).text = normalise(title)
    next(root.iter(TEI + "ptr")).set("target", f"../ocr/{ocr_file}")
    next(root.iter(TEI + "respStmt")).set(XML_ID, f"{siglum}.{CLEANER}")
    _write_body(
        next(root.iter(TEI + "div")), source, _DraftWriter(source, siglum, facsimiles), name
    )
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
