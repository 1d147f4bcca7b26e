"""The TEI of a corpus, held open. After a change, only the sentences touched are read again.

So a save costs little more than writing the file, however long the book.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from academie.authoring.change import CorpusChange
from academie.authoring.scribe import header
from academie.authoring.supporting_files import renew_schema
from academie.edition.checks.pointers import index_ids
from academie.edition.markup import Layer
from academie.edition.model import Paragraph, Sentence, SourceText
from academie.edition.tei.documents import (
    MAX_BYTES,
    TEI,
    XML_ID,
    Document,
    Element,
    read_documents,
    serialise,
    tag_of,
    to_node,
)
from academie.edition.tei.lines import is_footnote, layer_lines, read_in
from academie.edition.tei.load import assemble
from academie.edition.tei.source import SourceReader
from academie.errors import AcademieError, Place
from academie.files import read_bytes

UNTOUCHED = "Nothing was changed."


def _files_of(corpus: Path) -> dict[Path, bytes]:
    return {path: read_bytes(path, MAX_BYTES) for path in (corpus / "tei").glob("[!.]*.xml")}


def _ocr_in(element: Element) -> Iterator[str]:
    tag = tag_of(element)
    if tag in ("choice", "app"):
        if (chosen := read_in(element, Layer.OCR)) is not None:
            yield from _ocr_in(chosen)
    elif tag == "lb":
        yield f"\0{element.get('n')}\0"
    elif tag and (tag != "note" or is_footnote(element)):
        yield (element.text or "").replace("\n", "")
        for child in element:
            yield from _ocr_in(child)
            yield (child.tail or "").replace("\n", "")


def line_before(element: Element) -> int:
    """The line on which `element` opens. After a footnote, the line of its call goes on."""
    for outer in (element, *element.iterancestors()):
        notes = set(outer.iterancestors(TEI + "note"))
        for sibling in outer.itersiblings(preceding=True):
            for lb in reversed(list(sibling.iter(TEI + "lb"))):
                if notes.issuperset(lb.iterancestors(TEI + "note")):
                    return int(lb.get("n", "0"))
    return 0


class _LinesOnDemand(Mapping[Layer, tuple[str, ...]]):
    def __init__(self, document: Document, ocr: tuple[str, ...]) -> None:
        source = next(document.divs("source"))
        self._ocr, self._read = ocr, cache(lambda layer: layer_lines(document, source, layer))

    def __getitem__(self, layer: Layer) -> tuple[str, ...]:
        return self._ocr if layer is Layer.OCR else self._read(layer)

    def __iter__(self) -> Iterator[Layer]:
        return iter(Layer)

    def __len__(self) -> int:
        return len(Layer)


class OpenText:
    """`edition` is as last saved, and `sentences` as changed since, by id.

    If a change fails while `is_changed`, the documents may be half altered: open the text again.
    """

    def __init__(self, corpus: Path) -> None:
        self.corpus = corpus
        self._on_disk = _files_of(corpus)
        self.documents = {document.path: document for document in read_documents(corpus)}
        self.ids = dict(index_ids(list(self.documents.values()))[0])
        self.edition = assemble(corpus, list(self.documents.values()))
        self.sentences = dict(self.edition.by_id)
        self._readers: dict[Path, SourceReader] = {}
        self._forget_changes()

    def _forget_changes(self) -> None:
        self._changed: set[Path] = set()
        self._new_headers: set[Path] = set()
        self._ocr: dict[Element, str] = {}
        self._entries: set[str] = set()
        self._split_off: dict[str, list[str]] = {}
        self._is_rearranged = False

    @property
    def is_changed(self) -> bool:
        return bool(self._changed)

    def is_as_on_disk(self) -> bool:
        return _files_of(self.corpus) == self._on_disk

    def document_of(self, sentence: Sentence) -> Document:
        return self.ids[sentence.id][0]

    def reader_of(self, document: Document) -> SourceReader:
        """Its translations, notes and checks by sentence. Whoever adds one adds it there."""
        if document.path not in self._readers:
            self._readers[document.path] = SourceReader(document, document.root.get(XML_ID, ""))
        return self._readers[document.path]

    def altering(self, document: Document, *, header_too: bool = False) -> Document:
        """`header_too` is for a change to more than sentences: editors, opinions or senses."""
        self.documents[document.path] = document
        self._changed.add(document.path)
        self._new_headers.update([document.path] * header_too)
        return document

    def element_to_alter(self, sentence: Sentence) -> Element:
        document, element = self.ids[sentence.id]
        self.altering(document)
        if (block := next(element.iterancestors())) not in self._ocr:
            self._ocr[block] = "".join(_ocr_in(block))
        return element

    def rearranging(self, holder: Element) -> None:
        """Says that paragraphs within `holder` will be joined, so that all must be read again."""
        self._verify_the_ocr()
        self._ocr, self._is_rearranged = {holder: "".join(_ocr_in(holder))}, True

    def register(self, document: Document, element: Element) -> str:
        self.ids[identifier := element.get(XML_ID, "")] = document, element
        return identifier

    def editor_in(self, document: Document, name: str, role: str) -> str:
        """A pointer to this person in the file's header, where they are added if they are new."""
        if not name:
            hint = f"{UNTOUCHED} Write it after 'editor:' in the file, or give --editor NAME."
            raise AcademieError("the proof has no editor's name", hint=hint)
        if (statement := header.statement_of(document, name)) is None:
            self.altering(document, header_too=True)
            statement = header.add_editor(document, name, role, self.ids)
        return f"#{self.register(document, statement)}"

    def reread(self, sentence: Sentence, last: Element | None = None) -> list[Sentence]:
        """Reads a sentence again. After a split, `last` is the new element that follows it."""
        document, element = self.ids[sentence.id]
        reader, found = self.reader_of(document), list[Sentence]()
        reader.line, reader.page = line_before(element), sentence.page
        reader.before = list(sentence.before)
        for sibling in (element, *element.itersiblings()):
            reader.visit(sibling, sentence.entry, found)
            if last is None or sibling is last:
                break
        reader.blocks.clear()
        for read in found:
            names = (node.get("id") for node in read.tree.walk("s", "anchor"))
            self.sentences.update(dict.fromkeys(filter(None, names), read))
        self._split_off.setdefault(sentence.id, [])[:0] = [read.id for read in found[1:]]
        self._entries.add(sentence.entry)
        return found

    def _verify_the_ocr(self) -> None:
        if any("".join(_ocr_in(block)) != ocr for block, ocr in self._ocr.items()):
            raise AcademieError("these changes would alter the OCR layer", hint=UNTOUCHED)

    def _with_parts(self, name: str) -> Iterator[str]:
        yield name
        for part in self._split_off.get(name, ()):
            yield from self._with_parts(part)

    def _renewed(self, blocks: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
        def sentences(block: Paragraph) -> tuple[Sentence, ...]:
            names = (name for old in block.sentences for name in self._with_parts(old.id))
            # Two that were merged are now one.
            return tuple(dict.fromkeys(self.sentences[name] for name in names))

        return tuple(replace(block, sentences=sentences(block)) for block in blocks)

    def _renewed_source(self, source: SourceText) -> SourceText:
        if source.path not in self._changed:
            return source
        document = self.documents[source.path]
        heads = self._renewed(source.heads)
        entries = tuple(
            replace(entry, blocks=self._renewed(entry.blocks))
            if entry.id in self._entries
            else entry
            for entry in source.entries
        )
        blocks = [*heads, *(block for entry in entries for block in entry.blocks)]
        is_new = source.path in self._new_headers
        return replace(
            source,
            heads=heads,
            entries=entries,
            sentences=tuple(sentence for block in blocks for sentence in block.sentences),
            lines=_LinesOnDemand(document, source.lines[Layer.OCR]),
            header=to_node(header.header_of(document)) if is_new else source.header,
        )

    def save(self, change: CorpusChange) -> None:
        """Adds the altered files to `change`, and brings `edition` up to date."""
        if not self._changed:
            return
        self._verify_the_ocr()
        # A glossary is written before the sources that point to it.
        paths = sorted(self._changed, key=lambda path: bool(self.documents[path].root.get(XML_ID)))
        written = {path: serialise(self.documents[path].root) for path in paths}
        documents = [self.documents[path] for path in sorted(self.documents)]
        if self._is_rearranged:
            self.edition = assemble(self.corpus, documents)
            self.sentences = dict(self.edition.by_id)
        else:
            sources = tuple(map(self._renewed_source, self.edition.sources))
            if self._new_headers:
                self.edition = assemble(self.corpus, documents, sources)
            self.edition = replace(self.edition, sources=sources).knowing(self.sentences)
        renew_schema(change)
        for path, content in written.items():
            if (read_bytes(path, MAX_BYTES) if path.exists() else None) != self._on_disk.get(path):
                message = "another program has just changed this file"
                raise AcademieError(message, Place(str(path)), f"{UNTOUCHED} Try again.")
            change.write(path, content)
        self._on_disk |= written
        self._forget_changes()
