"""From the TEI files of a corpus to an Edition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from academie.edition.edition import Edition
from academie.edition.markup import Node, target_id
from academie.edition.model import CruxLink, Editor, Essay, Sense, SourceText, Work
from academie.edition.tei.documents import (
    CRUX_PREFIX,
    TEI,
    XML_ID,
    Document,
    Element,
    read_documents,
    to_node,
    words_of,
)
from academie.edition.tei.ocr_file import refuse_reformatted
from academie.edition.tei.source import read_source
from academie.errors import AcademieError


def _sources(corpus: Path, documents: Sequence[Document]) -> tuple[SourceText, ...]:
    sources: dict[str, SourceText] = {}
    for document in documents:
        for div in document.divs("source"):
            refuse_reformatted(corpus, document, div)
            source = read_source(document, div)
            if other := sources.get(source.siglum):
                raise AcademieError(
                    f"the siglum {source.siglum} is already that of {other.path.name}",
                    document.place(div),
                    "Keep backups outside tei/, and one source div in each file.",
                )
            sources[source.siglum] = source
    return tuple(sources.values())


def _senses(document: Document) -> Iterator[Sense]:
    for entry in document.root.iter(TEI + "entry"):
        headword = words_of(entry.find(f"{TEI}form/{TEI}orth"))
        for sense in entry.iter(TEI + "sense"):
            definition = next(map(to_node, sense.iter(TEI + "def")), Node("def"))
            gloss = words_of(sense.find(TEI + "gloss"))
            yield Sense(sense.get(XML_ID, ""), headword, gloss, definition)


def _essays(document: Document) -> Iterator[Essay]:
    for commentary in document.divs("commentary"):
        for div in commentary.iterfind(TEI + "div"):
            yield Essay(
                id=div.get(XML_ID, ""),
                kind=div.get("type", ""),
                title=words_of(div.find(TEI + "head")),
                entry=target_id(div.get("corresp", "")),
                paragraphs=tuple(map(to_node, div.iter(TEI + "p"))),
                editor=target_id(div.get("resp") or commentary.get("resp", "")),
            )


def _work(bibl: Element, section: str) -> Work:
    whole = to_node(bibl)
    seen, address = (next(iter(whole.find(tag)), Node(tag)) for tag in ("note", "ptr"))
    words = (part for part in whole.children if part is not seen and part is not address)
    reference = replace(whole, children=tuple(words))
    return Work(
        id=whole.get("id"),
        name=" ".join(whole.get("n").split()),
        reference=reference.text,
        url=address.get("target").strip(),
        seen=seen.text,
        section=section,
        reference_tree=reference,
        seen_tree=seen,
    )


def _works(document: Document) -> Iterator[Work]:
    for div in document.divs("bibliography"):
        for works in div.iterfind(TEI + "listBibl"):
            section = words_of(works.find(TEI + "head"))
            yield from (_work(bibl, section) for bibl in works.iterfind(TEI + "bibl"))


def _stated(documents: Sequence[Document], statement: str, tag: str) -> Iterator[Element]:
    for document in documents:
        for element in document.in_header(statement):
            yield from element.iter(TEI + tag)


def _date(documents: Sequence[Document]) -> str:
    """The latest that a header gives to the edition or to its publication."""
    return max(
        (
            date.get("when", "").strip()
            for statement in ("editionStmt", "publicationStmt")
            for date in _stated(documents, statement, "date")
        ),
        default="",
    )


def _editors(document: Document) -> Iterator[Editor]:
    for statement in document.in_header("respStmt"):
        name, role = words_of(statement.find(TEI + "name")), words_of(statement.find(TEI + "resp"))
        yield Editor(statement.get(XML_ID, ""), name, role)


def _crux_links(document: Document) -> Iterator[CruxLink]:
    for element in document.root.iter(TEI + "ref", TEI + "ptr", TEI + "note"):
        for pointer in element.get("target", "").split():
            if pointer.startswith(CRUX_PREFIX):
                game, _, crux = pointer.removeprefix(CRUX_PREFIX).partition("/")
                yield CruxLink(game, crux, document.place(element))


def assemble(
    corpus: Path, documents: Sequence[Document], sources: tuple[SourceText, ...] = ()
) -> Edition:
    """`sources` saves reading them again, which is most of the work."""
    sources = sources or _sources(corpus, documents)
    series = (
        series.find(TEI + "title") for doc in documents for series in doc.in_header("seriesStmt")
    )
    titles = [*map(words_of, series), *(source.title for source in sources)]
    edition = next(map(to_node, _stated(documents, "editionStmt", "edition")), Node("edition"))
    return Edition(
        corpus=corpus,
        title=next(filter(None, titles), "Untitled edition"),
        sources=sources,
        senses={sense.id: sense for doc in documents for sense in _senses(doc)},
        essays=tuple(essay for doc in documents for essay in _essays(doc)),
        editors={editor.id: editor for doc in documents for editor in _editors(doc)},
        witnesses={
            witness.get(XML_ID, ""): to_node(witness)
            for doc in documents
            for witness in doc.in_header("witness")
        },
        crux_links=tuple(link for doc in documents for link in _crux_links(doc)),
        works=tuple(work for doc in documents for work in _works(doc)),
        version=edition.get("n"),
        statement=edition.text,
        date=_date(documents),
    )


def load_edition(corpus: Path) -> Edition:
    """The edition in `corpus`. It needs only readable TEI: `check_text` finds the other faults."""
    return assemble(corpus, read_documents(corpus))
