"""Finding a sense in the glossary, or adding one."""

from importlib.resources import files
from itertools import count
from urllib.parse import quote

from lxml import etree

from academie.authoring.proofing.actions import NewSense
from academie.authoring.scribe import header
from academie.authoring.scribe.open_text import OpenText
from academie.authoring.scribe.typed_text import plain
from academie.edition.tei.documents import TEI, XML_ID, XML_LANG, Document, tag_of, words_of
from academie.errors import AcademieError, did_you_mean
from academie.ocr.names import slug


def _glossary_file(text: OpenText) -> Document:
    for document in text.documents.values():
        if next(document.divs("glossary"), None) is not None:
            return document
    path = text.corpus / "tei" / "glossary.xml"
    if path in text.documents:
        return text.documents[path]
    root = etree.fromstring(files("academie.authoring").joinpath("edition.xml").read_bytes())
    next(root.iter(TEI + "title")).text = "Glossary"
    etree.strip_elements(root, TEI + "seriesStmt", etree.Comment)
    next(root.iter(TEI + "div")).set("type", "glossary")
    return Document(path, root)


def _add(text: OpenText, new: NewSense, editor: str) -> str:
    document = _glossary_file(text)
    entries = list(document.root.iter(TEI + "entry"))
    headwords = [plain(words_of(entry.find(f"{TEI}form/{TEI}orth"))) for entry in entries]
    entry = dict(zip(headwords, entries, strict=True)).get(plain(new.headword))
    for sense in () if entry is None else entry.iter(TEI + "sense"):
        said = (plain(words_of(sense.find(TEI + tag))) for tag in ("gloss", "def"))
        if tuple(said) == (plain(new.gloss), plain(new.definition)):
            return sense.get(XML_ID, "")
    who = text.editor_in(document, editor, "Glossary")
    if entry is None:
        entry = header.append(header.division(text.altering(document), "glossary"), "entry")
        form = header.append(entry, "form")
        etree.SubElement(form, TEI + "orth", {XML_LANG: "fr"}).text = plain(new.headword)
        later = (at for at, word in enumerate(headwords) if slug(word) > slug(new.headword))
        if (at := next(later, None)) is not None:
            entries[at].addprevious(entry)
    stem = slug(new.headword)
    stem = stem if stem[:1].isalpha() else f"term-{stem}".rstrip("-")
    name = next(name for number in count(1) if (name := f"{stem}.{number}") not in text.ids)
    sense = header.append(entry, "sense", resp=who, **{XML_ID: name})
    etree.SubElement(sense, TEI + "gloss").text = plain(new.gloss)
    etree.SubElement(sense, TEI + "def").text = plain(new.definition)
    return text.register(text.altering(document, header_too=True), sense)


def pointer_to(text: OpenText, sense: str | NewSense, editor: str, source: Document) -> str:
    """The sense as `source` must point to it. A new one is added, once."""
    name = _add(text, sense, editor) if isinstance(sense, NewSense) else sense
    if name not in text.ids or tag_of(text.ids[name][1]) != "sense":
        hint = did_you_mean(name, text.edition.senses)
        hint = hint or "Give a new one as: headword | short gloss | definition"
        raise AcademieError(f"the glossary has no sense '{name}'", hint=hint)
    holder = text.ids[name][0].path
    return f"{quote(holder.name) if holder != source.path else ''}#{name}"
