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
- Furniture is `<fw>`, with a `type` if its kind is known. `<pb n= facs=>` comes before the `lb`
  of a page's first line. `facs` is relative to the TEI file if the image is in the corpus, and
  otherwise the name that the OCR file gives.
- A page whose lines have boxes is a `facsimile/surface`, in the pixels of its `graphic`. Each
  line is a `<zone xml:id="A.zone.22">` on it, to which `lb/@facs` points.
- A note is `<note place="foot">` or `"margin"`, after its call, or else after a word of the
  nearest line. It holds its own `lb`s and sentences; after it, the line of the call goes on.
- A `table` holds `row` and `cell`, and each cell its `lb`s and sentences. A table or a caption
  that stands within a paragraph is written after it.
- A split word is `<pc force="weak">-</pc><lb break="no"/>`. A hyphen that belongs to the word is
  plain text before `<lb break="no"/>`. A `pb` within a word has `break="no"` too. If the OCR
  has another sign for that hyphen, it is `<pc force="strong">¬</pc>`, and is read as a hyphen.
- A quotation mark that each line repeats is a weak `pc` too.
- The cleaner's corrections are `<choice><sic/><corr resp="#A.cleaner" cert=/></choice>`.

The OCR layer is all the text of the source `div`, with `sic` for each `choice`, less the line ends
of the XML itself. Put in the order of `lb/@n` and joined by LF, its lines are the OCR file, byte
for byte. Spaces count, so nothing there is indented, and the `div` has `xml:space="preserve"`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import groupby

from lxml import etree

from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.lessons import CLEANER
from academie.ocr.layout.flow import Stretch, TextFlow
from academie.ocr.layout.model import SourceLayout
from academie.ocr.layout.sentences import find_sentences
from academie.ocr.layout.tables import rows_of_cells
from academie.ocr.markup import XML_ID, Element
from academie.ocr.names import entry_name
from academie.ocr.scans.surfaces import Corners, PageLink, surface_of
from academie.ocr.transcript import NOTES, GridPlace, Role, Transcript, normalise

TEI = "{http://www.tei-c.org/ns/1.0}"
_HIGH_CERTAINTY = 0.99
_FURNITURE_TYPES = {
    Role.RUNNING_HEAD: "header",
    Role.PAGE_NUMBER: "pageNum",
    Role.CATCHWORD: "catch",
    Role.SIGNATURE: "sig",
    Role.STAMP: "stamp",
    Role.NOISE: "noise",
}

Splitter = Callable[[str], list[tuple[int, int]]]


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
    if not text:
        return
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text


def _write_unread(parent: Element, text: str, in_word: bool) -> None:
    """What only the printed line has: a repeated quotation mark, or spaces within a split word."""
    if text.strip() or (text and in_word):
        _add(parent, "pc", text, force="weak")
    else:
        _write(parent, text)


def _corners(corners: Corners) -> dict[str, str]:
    return dict(zip(("ulx", "uly", "lrx", "lry"), map(str, corners), strict=True))


def _whole(text: str) -> list[tuple[int, int]]:
    return [(0, len(text))]


class _DraftWriter:
    """Writes each line once, keeping its place among the lines."""

    def __init__(
        self, source: CleanedSource, siglum: str, links: Mapping[int, PageLink], split: Splitter
    ) -> None:
        self.source, self.siglum, self.links, self.split = source, siglum, links, split
        self.next_line = 0
        self.ordinals: Counter[int] = Counter()
        self.zoned: set[int] = set()
        self.in_blocks = {index for flow in source.flows for index in flow.block.lines}
        self.called: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.uncalled: dict[int, int] = {}
        for number, flow in enumerate(source.flows):
            if call := flow.block.call:
                self.called[call[0]].append((call[1], number))
            elif flow.block.role in NOTES:
                self.uncalled[flow.block.lines[0]] = number

    def zone_id(self, index: int) -> str:
        return f"{self.siglum}.zone.{index + 1}"

    def facsimile(self) -> Element:
        facsimile = etree.Element(TEI + "facsimile")
        facsimile.text = facsimile.tail = "\n"
        for start, page in self.source.transcript.pages.items():
            if found := surface_of(page, self.links.get(start, PageLink(""))):
                surface = _add(facsimile, "surface", "\n", **_corners((0, 0, *found.size)))
                surface.tail = "\n"
                if found.graphic:
                    _add(surface, "graphic", url=found.graphic).tail = "\n"
                for place, corners in found.zones.items():
                    name = {XML_ID: self.zone_id(start + place)}
                    _add(surface, "zone", **name, **_corners(corners)).tail = "\n"
                    self.zoned.add(start + place)
        return facsimile

    def page_break(self, parent: Element, index: int, in_word: bool) -> None:
        if (number := self.source.layout.page_numbers.get(index)) is not None:
            address = self.links.get(index, PageLink("")).address
            _add(parent, "pb", n=number, facs=address, **{"break": "no" if in_word else ""})

    def start_line(self, parent: Element, index: int, in_word: bool, *, in_turn: bool) -> None:
        """A line out of its turn, such as a note's, leaves its page break to `catch_up`."""
        _write(parent, "" if in_word else "\n")
        if in_turn:
            self.page_break(parent, index, in_word)
            self.next_line = index + 1
        zone = f"#{self.zone_id(index)}" if index in self.zoned else ""
        _add(parent, "lb", n=str(index + 1), facs=zone, **{"break": "no" if in_word else ""})

    def catch_up(self, parent: Element, until: int, in_word: bool = False) -> None:
        """Write the blank lines, furniture and uncalled notes that come before line `until`."""
        for index in range(self.next_line, until):
            if index in self.in_blocks:
                self.page_break(parent, index, in_word)
                if index in self.uncalled:
                    self.note(parent, self.uncalled[index])
                continue
            self.start_line(parent, index, in_word, in_turn=True)
            text = self.source.transcript.lines[index].text
            if role := self.source.layout.furniture.get(index):
                _add(parent, "fw", text, type=_FURNITURE_TYPES.get(role, ""))
            else:
                _write_unread(parent, text, in_word)
        self.next_line = max(self.next_line, until)

    def note(self, parent: Element, number: int) -> None:
        is_marginal = self.source.flows[number].block.role is Role.MARGINAL_NOTE
        self.block(_add(parent, "note", place="margin" if is_marginal else "foot"), number)

    def block(self, element: Element, number: int) -> None:
        flow = self.source.flows[number]
        sentences = dict(self.split(flow.text))
        corrections = {
            correction.start: correction for correction in self.source.corrections[number]
        }
        marks = sorted({*sentences, *sentences.values(), *corrections}, reverse=True)
        parent, sentence_end, in_word = element, -1, False
        column = flow.block.span[0] if flow.block.span else 0
        for stretch in flow.stretches:
            in_turn = flow.block.role not in NOTES and stretch.line >= self.next_line
            if in_turn:
                self.catch_up(parent, stretch.line, in_word)
            if not column:
                self.start_line(parent, stretch.line, in_word, in_turn=in_turn)
            _write_unread(parent, stretch.before, in_word)
            calls = self.calls_in(stretch, column)
            stops = {stretch.start, stretch.end, *calls}
            while marks and marks[-1] <= stretch.end:
                stops.add(marks.pop())
            done = stretch.start
            for stop in sorted(stops):
                _write(parent, flow.text[done:stop])
                done = max(done, stop)
                for note in calls.get(stop, ()):
                    self.note(parent, note)
                if stop == sentence_end:
                    parent = element
                if stop in sentences and stop < stretch.end:
                    parent, sentence_end = self.sentence(element, stretch.line), sentences[stop]
                if stop in corrections and stop < stretch.end:
                    self.choice(parent, flow.text, corrections[stop])
                    done = corrections[stop].end
            in_word = stretch.joins_next
            if stretch.hyphen:
                # A correction may have taken the hyphen out of the running text since.
                is_kept = stretch.keeps_hyphen and flow.text.startswith("-", stretch.end)
                _add(parent, "pc", stretch.hyphen, force="strong" if is_kept else "weak")
            _write_unread(parent, stretch.after, in_word)

    def calls_in(self, stretch: Stretch, column: int) -> dict[int, list[int]]:
        """The notes to write at each offset. The stretch starts at this column of its line."""
        first = column + len(stretch.before)
        end = first + len(stretch.text + stretch.hyphen + stretch.after)
        calls = defaultdict(list)
        for after, note in self.called.get(stretch.line, ()):
            if column < after <= end:
                calls[min(stretch.start + max(after - first, 0), stretch.end)].append(note)
        return calls

    def sentence(self, parent: Element, line: int) -> Element:
        self.ordinals[line] += 1
        return _add(parent, "s", **{XML_ID: f"{self.siglum}.{line + 1}.{self.ordinals[line]}"})

    def choice(self, parent: Element, text: str, correction: Correction) -> None:
        choice = _add(parent, "choice")
        _add(choice, "sic", text[correction.start : correction.end])
        certainty = "high" if correction.probability >= _HIGH_CERTAINTY else "medium"
        _add(choice, "corr", correction.text, resp=f"#{self.siglum}.{CLEANER}", cert=certainty)

    def table(self, table: Element, numbers: Sequence[int]) -> None:
        places = [self.source.flows[number].block.cell or GridPlace(0, 0) for number in numbers]
        for cells in rows_of_cells(places):
            _write(table, "\n")
            row = _add(table, "row")
            for held, rows, columns in cells:
                spans = {"rows": rows, "cols": columns}
                cell = _add(row, "cell", **{key: str(n) for key, n in spans.items() if n > 1})
                if held is not None:
                    self.block(cell, numbers[held])


def _parts(source: CleanedSource) -> list[list[int]]:
    """The flows of each paragraph, heading or table."""

    def part_of(number: int) -> tuple[bool, int]:
        block = source.flows[number].block
        return (True, block.table) if block.cell else (False, number)

    body = (number for number, flow in enumerate(source.flows) if flow.block.role not in NOTES)
    return [list(numbers) for _, numbers in groupby(body, part_of)]


def _write_body(root: Element, source: CleanedSource, writer: _DraftWriter, name: str) -> None:
    parts = _parts(source)
    names = Counter([CLEANER])
    entry = parent = root
    has_paragraph = False
    for position, numbers in enumerate(parts):
        flow, *following = (source.flows[part[0]] for part in parts[position : position + 3])
        block = flow.block
        is_heading = block.role is Role.HEADING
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
        if block.cell:
            writer.table(_add(parent, "table"), numbers)
        else:
            writer.block(_add(parent, "head" if is_heading else "p", n=block.number), numbers[0])
        has_paragraph = has_paragraph or not is_heading
    writer.catch_up(parent, len(source.transcript.lines))
    _write(root, "\n")


def _written(writer: _DraftWriter, name: str) -> Element:
    root = etree.fromstring(files(__package__).joinpath("draft.xml").read_bytes())
    if len(facsimile := writer.facsimile()):
        root.insert(1, facsimile)
    _write_body(next(root.iter(TEI + "div")), writer.source, writer, name)
    return root


def rough_draft(source: CleanedSource) -> bytes:
    """The draft with no header and no sentences, which take long to find: enough to count words."""
    return etree.tostring(_written(_DraftWriter(source, "X", {}, _whole), "source"))


def make_draft(
    source: CleanedSource,
    *,
    name: str,
    ocr_file: str,
    siglum: str,
    title: str,
    links: Mapping[int, PageLink],
) -> bytes:
    """The TEI file. `links` gives each page's image, by the index of its first line."""
    root = _written(_DraftWriter(source, siglum, links, find_sentences), name)
    root.set(XML_ID, siglum)
    next(root.iter(TEI + "title")).text = normalise(title)
    next(root.iter(TEI + "ptr")).set("target", f"../ocr/{ocr_file}")
    next(root.iter(TEI + "respStmt")).set(XML_ID, f"{siglum}.{CLEANER}")
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
