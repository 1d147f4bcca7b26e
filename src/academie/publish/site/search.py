"""The site's search index. search.js runs the search."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lxml import html

from academie.edition import french_spacing
from academie.publish.clause_text import body_of
from academie.publish.site.addresses import Addresses
from academie.publish.site.publication import Publication


class SearchEntry(NamedTuple):
    address: str
    kind: str
    title: str
    french: str
    english: str


def edition_entries(site: Publication) -> Iterator[SearchEntry]:
    at, edition = Addresses(site), site.edition
    for sense in edition.senses.values():
        english = f"{sense.gloss}. {sense.definition.text}"
        yield SearchEntry(at.sense(sense.id), "glossary", sense.headword, "", english)
    for chapter in site.chapters:
        for sentence in chapter.sentences:
            title = f"{', '.join(sentence.lines)}, {chapter.title} ({sentence.id})"
            yield SearchEntry(
                at.sentence(sentence), "text", title, sentence.text, sentence.translation
            )
            if sentence.emended != sentence.text:
                emended = at.sentence(sentence).replace("#", "?layer=emended#")
                yield SearchEntry(emended, "emended text", title, sentence.emended, "")
            for number, note in enumerate(sentence.notes, 1):
                address = at.sentence(sentence, f"{sentence.id}-note-{number}")
                yield SearchEntry(address, "note", title, "", note.text)
    for essay in edition.essays:
        text = " ".join(paragraph.text for paragraph in essay.paragraphs)
        yield SearchEntry(at.pointer(essay.id), "commentary", essay.title, "", text)
    for work in edition.works:
        yield SearchEntry(at.work(work.id), "work", work.name, "", f"{work.reference} {work.seen}")
    for book in site.report.books.values():
        for crux in book.cruxes:
            text = " ".join([crux.question, *(reading.reason for reading in crux.readings)])
            yield SearchEntry(
                at.crux(book.id, crux.id), "crux", f"{crux.id}, {book.title}", "", text
            )
        for clause in book.clauses:
            text = " ".join(f"{body_of(clause)} {'' if clause.crux else clause.reason}".split())
            title = f"{clause.id}, {book.title}"
            yield SearchEntry(at.clause(book.id, clause.id), "clause", title, clause.quote, text)


def manual_entries(address: str, title: str, content: str) -> Iterator[SearchEntry]:
    """One for each section of a page of the manual."""
    sections: list[tuple[str, str, list[str]]] = [(address, title, [])]
    for element in html.fragment_fromstring(content, create_parent=True).iterfind("*"):
        if element.tag == "h2":
            heading = f"{element.text_content()}, {title}"
            sections.append((f"{address}#{element.get('id')}", heading, []))
        else:
            sections[-1][2].extend(element.text_content().split())
    return (
        SearchEntry(where, "manual", heading, "", " ".join(words))
        for where, heading, words in sections
    )


def index_script(entries: Iterable[SearchEntry]) -> str:
    """A script, since a page that is opened from a disk may not fetch data."""
    shown = [entry._replace(french=french_spacing(entry.french)) for entry in entries]
    return f"window.searchIndex = {json.dumps(shown, ensure_ascii=False)};\n"
