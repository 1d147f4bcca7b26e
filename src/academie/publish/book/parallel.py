"""The text beside its translation, with what stands at the foot of the page for each sentence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from academie.audit.static.links import Links
from academie.edition import Edition, Layer, Node, Paragraph, Reading, Sentence, spaced
from academie.edition.apparatus import readings_in
from academie.edition.tei.documents import CRUX_PREFIX
from academie.publish.book.spans import Span, Spans, curled, in_french, spans_of
from academie.publish.book.targets import Targets, rule_anchor
from academie.publish.chapters import Chapter, line_number

_BRACKET = Span("\N{NO-BREAK SPACE}]\N{NO-BREAK SPACE}")


@dataclass(frozen=True)
class FootEntry:
    place: str  # a line or a sentence
    words: Spans


@dataclass(frozen=True)
class ParallelCell:
    column: int  # from 0
    columns: int
    french: Spans
    english: Spans


@dataclass(frozen=True)
class ParallelRow:
    """`label` is the sentence's first line, or its id if that line is in the margin already."""

    anchor: str
    label: str
    lines: Sequence[str]
    block: str  # head, p, note, or cell for the whole row of a table
    opens_block: bool
    french: Spans
    english: Spans
    corrections: Sequence[FootEntry]
    readings: Sequence[FootEntry]
    notes: Sequence[FootEntry]
    rules: Sequence[FootEntry]
    cells: Sequence[ParallelCell] = ()
    columns: int = 0  # of its table
    more_anchors: Sequence[str] = ()


@dataclass(frozen=True)
class ParallelText:
    anchor: str
    title: str
    siglum: str
    draft: bool
    rows: Sequence[ParallelRow]


def _as_read(words: str) -> Span:
    """Letter for letter: the spaces and marks may be the very thing that differs."""
    return Span(words, lang="fr") if words else Span("nothing", italic=True)


def _lemma_and_reading(reading: Reading) -> list[Span]:
    return [_as_read(reading.adopted), _BRACKET, _as_read(reading.other)]


def _credit(names: str, certainty: str = "") -> list[Span]:
    words = "; ".join(filter(None, (names, certainty and f"certainty {certainty}")))
    return [Span(f" ({words})", italic=True)] if words else []


def _run_on(parts: Iterable[Spans]) -> Spans:
    return [span for part in parts if part for span in (Span(" "), *part)][1:]


class ParallelSetter:
    """Goes through the text in order, since a note on several sentences is printed only once."""

    def __init__(self, edition: Edition, links: Links, targets: Targets) -> None:
        self._edition, self._links, self._targets = edition, links, targets
        self._printed: dict[Node, Span] = {}
        names = {editor.name for editor in edition.editors.values()}
        self._one_editor = len(names) < 2  # whom the imprint names, once for all

    def _by(self, names: str) -> str:
        return "" if self._one_editor else names

    def text_of(self, chapter: Chapter) -> ParallelText:
        rows: list[ParallelRow] = []
        set_already = set[tuple[int, int]]()
        for block in chapter.blocks:
            if not block.slot:
                rows += self._rows(block, rows[-1].lines[0] if rows else "")
            elif (
                block.sentences and (place := (block.slot.table, block.slot.row)) not in set_already
            ):
                set_already.add(place)
                rows.append(self._table_row(chapter.tables[block.slot.table], block.slot.row))
        source = chapter.source
        return ParallelText(
            chapter.id, curled(chapter.title), source.siglum, not source.complete, rows
        )

    def _rows(self, block: Paragraph, last_line: str) -> Iterator[ParallelRow]:
        for sentence in block.sentences:
            label = sentence.id if sentence.lines[0] == last_line else sentence.lines[0]
            last_line = sentence.lines[0]
            yield self._row(sentence, label, block.kind, sentence is block.sentences[0])

    def _table_row(self, table: Sequence[Sequence[Paragraph]], number: int) -> ParallelRow:
        """The sentences of one row of a table, side by side."""
        slots = [(cell, cell.slot) for row in table for cell in row if cell.slot]
        own = [(slot, list(self._rows(cell, ""))) for cell, slot in slots if slot.row == number]
        cells = [
            ParallelCell(
                slot.column - 1,
                slot.columns,
                _run_on(row.french for row in rows),
                _run_on(row.english for row in rows),
            )
            for slot, rows in own
        ]
        rows = [row for _, held in own for row in held]
        return replace(
            rows[0],
            lines=[line for row in rows for line in row.lines],
            opens_block=number == 1,
            english=_run_on(cell.english for cell in cells),
            corrections=[entry for row in rows for entry in row.corrections],
            readings=[entry for row in rows for entry in row.readings],
            notes=[entry for row in rows for entry in row.notes],
            rules=[entry for row in rows for entry in row.rules],
            cells=cells,
            columns=max(slot.column + slot.columns - 1 for _, slot in slots),
            more_anchors=[row.anchor for row in rows[1:]],
        )

    def _row(self, sentence: Sentence, label: str, block: str, opens_block: bool) -> ParallelRow:
        english = sentence.translation_tree or Node("ab")
        readings = list(readings_in(self._edition, sentence))
        return ParallelRow(
            anchor=sentence.id,
            label=label,
            lines=sentence.lines,
            block=block,
            opens_block=opens_block,
            french=self._french(sentence),
            english=spans_of(english, self._targets),
            corrections=list(self._corrections(readings)),
            readings=[*self._readings(sentence, readings), *self._doubts(sentence, label)],
            notes=[FootEntry(label, words) for words in self._notes(sentence, label)],
            rules=[FootEntry(label, [span]) for span in self._rules(sentence)],
        )

    def _french(self, sentence: Sentence) -> list[Span]:
        pages = (node for node in sentence.before if node.tag == "pb")
        spans = spans_of(
            Node("", (), (*pages, spaced(sentence.tree, Layer.EMENDED))), self._targets
        )
        # A blank line or a running head has no words here, and so no number.
        numbers = {str(line_number(line)) for line in sentence.lines[1:]}
        return [span for span in spans if span.sign != "line" or span.text in numbers]

    def _corrections(self, readings: Sequence[Reading]) -> Iterator[FootEntry]:
        for reading in readings:
            if reading.kind == "correction":
                doubt = "" if reading.certainty == "high" else reading.certainty
                words = [Span(f" ({doubt})", italic=True)] if doubt else []
                yield FootEntry(reading.line, [*_lemma_and_reading(reading), *words])

    def _readings(self, sentence: Sentence, readings: Sequence[Reading]) -> Iterator[FootEntry]:
        reasons = {note.text: note for note in sentence.tree.walk("note")}
        said = set[tuple[str, str]]()
        for reading in readings:
            if reading.kind == "correction":
                continue
            words = [*_lemma_and_reading(reading), Span(f" {reading.witness}", italic=True)]
            words.append(Span(". Emended." if reading.kind == "emendation" else "."))
            if reading.reason and (reading.line, reading.reason) not in said:
                said.add((reading.line, reading.reason))
                words += [Span(" "), *spans_of(reasons[reading.reason], self._targets)]
            words += _credit(self._by(reading.editor), reading.certainty)
            yield FootEntry(reading.line, words)

    def _doubts(self, sentence: Sentence, label: str) -> Iterator[FootEntry]:
        for node in dict.fromkeys(sentence.tree.walk("gap", "unclear")):
            lemma = Span("[…]") if node.tag == "gap" else in_french(node.text)
            what = node.get("reason") or ("lost" if node.tag == "gap" else "doubtful")
            yield FootEntry(label, [lemma, _BRACKET, Span(f"{what}.", italic=True)])

    def _notes(self, sentence: Sentence, label: str) -> Iterator[Spans]:
        for note in sentence.notes:
            if earlier := self._printed.get(note):
                yield [Span("See the note on "), earlier, Span(".")]
                continue
            self._printed[note] = Span(label, to=sentence.id)
            words = spans_of(note, self._targets)
            for pointer in note.get("target").split():
                if pointer.startswith(CRUX_PREFIX) and (crux := self._targets.pointer(pointer)):
                    words.append(Span(sign="crux", to=crux))
            yield words + _credit(self._by("; ".join(self._edition.names(note.get("resp")))))
        for signature in sentence.signatures:
            if signature.current:
                names = "; ".join(self._edition.names(signature.editor))
                yield [Span(f"{signature.what.capitalize()} checked by {names}, {signature.date}.")]

    def _rules(self, sentence: Sentence) -> list[Span]:
        """The clauses that quote it, and in italics the cruxes."""
        found = (
            Span(name, italic=bool(link.clause.crux), to=rule_anchor(link.book, name))
            for link in self._links.clauses.get(sentence.id, ())
            for name in [link.clause.crux or link.clause.id]
        )
        return list(dict.fromkeys(found))
