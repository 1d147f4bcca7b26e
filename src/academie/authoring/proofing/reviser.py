"""One editor's corrections, translations and signatures, put into the TEI under their name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from itertools import count

from lxml import etree
from rapidfuzz import fuzz

from academie.authoring.proofing.english import reword
from academie.authoring.proofing.french import correct
from academie.authoring.proofing.typed_text import plain
from academie.edition.checks.pointers import index_ids
from academie.edition.markup import Layer, target_id
from academie.edition.model import Sentence, SourceText
from academie.edition.tei.documents import (
    TEI,
    XML_ID,
    XML_LANG,
    Document,
    Element,
    responsible,
    tag_of,
    words_of,
)
from academie.edition.tei.source import signed_digest
from academie.errors import AcademieError, Place
from academie.ocr.names import slug

# A translation that keeps this much of an earlier one, in per cent, is the work of both.
_SHARED = 60
# The elements that say something of the words inside them.
_MARKS = "term ref supplied unclear persName placeName title foreign hi app"


def _marks_in(element: Element) -> dict[Element, tuple[str, str]]:
    """Each mark, with its name for an editor and its words."""
    marks = {}
    for mark in element.iter(*(TEI + tag for tag in _MARKS.split())):
        pointer = target_id(mark.get("ref") or mark.get("target") or "")
        name = mark.get("type") or f"<{tag_of(mark)}>"
        marks[mark] = f"the {name} {pointer}".strip(), plain(words_of(mark))
    return marks


def _unsettled(
    before: Mapping[Element, tuple[str, str]], element: Element, doubts: Collection[Element] = ()
) -> Iterator[str]:
    """What an editor should look at, now that `element` has changed."""
    after = _marks_in(element)
    for mark, (name, old) in before.items():
        new = after[mark][1] if mark in after else ""
        if old and not new:
            yield f"{name} has lost its words, “{old}”"
        elif old.lower() != new.lower():
            yield f"{name} was on “{old}”, and is now on “{new}”"
        elif mark in doubts:
            yield f"{name} may be on the wrong “{new}”"


def _append(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    """A new last child, on a line of its own and indented like the first."""
    indent = parent.text if parent.text and parent.text.isspace() else "\n"
    last = next(parent.iterchildren(reversed=True), None)
    element = etree.SubElement(parent, TEI + tag, attributes)
    element.text = text or None
    if last is None:
        parent.text = element.tail = indent
    elif not (last.tail or "").strip():
        element.tail, last.tail = last.tail, indent
    return element


class Reviser:
    """Changes one document in memory. `warnings` says which markup the changes have unsettled."""

    def __init__(self, documents: Sequence[Document], source: SourceText, name: str) -> None:
        self.document = next(document for document in documents if document.path == source.path)
        self.index, _ = index_ids(documents)
        self.today = date.today().isoformat()
        self.header = next(self.document.root.iter(TEI + "teiHeader"))
        self.editor = f"#{self._enrol(source.siglum, name)}"
        whole = source.text_of(Layer.CORRECTED)
        self.apostrophe = max("'’", key=whole.count)
        self.translations = {
            target_id(pointer): ab
            for div in self.document.divs("translation")
            for ab in div.iter(TEI + "ab")
            for pointer in ab.get("corresp", "").split()
        }
        self.previous: Element | None = None  # the last translation so far, in the text's order
        self.warnings: list[AcademieError] = []
        self.revisions = self.header.find(TEI + "revisionDesc")

    def _enrol(self, siglum: str, name: str) -> str:
        for known in self.document.in_header("respStmt"):
            if plain(words_of(known.find(TEI + "name"))) == plain(name) and known.get(XML_ID):
                return known.get(XML_ID, "")
        wanted = f"{siglum}.editor-{slug(name)}".rstrip("-")
        candidates = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
        identifier = next(candidate for candidate in candidates if candidate not in self.index)
        titles = next(self.document.in_header("titleStmt"), self.header)
        statement = _append(titles, "respStmt", **{XML_ID: identifier})
        etree.SubElement(statement, TEI + "resp").text = "Proofing"
        etree.SubElement(statement, TEI + "name").text = name
        return identifier

    def log(self, sentence: str, text: str, **attributes: str) -> None:
        if self.revisions is None:
            self.revisions = _append(self.header, "revisionDesc", status="draft")
        where = {"target": f"#{sentence}", "who": self.editor, "when": self.today}
        _append(self.revisions, "change", text, **attributes, **where)

    def _warn(self, where: str, findings: Iterator[str]) -> None:
        place, hint = Place(str(self.document.path)), "If that is wrong, mend it in the TEI."
        self.warnings += (AcademieError(f"in {where}, {text}", place, hint) for text in findings)

    def correct(self, sentence: Sentence, text: str, certainty: str) -> None:
        element = self.index[sentence.id][1]
        attributes = {"resp": self.editor, "cert": certainty}
        marks = _marks_in(element)
        for earlier in correct(element, text, attributes, self.apostrophe):
            self.log(sentence.id, f"Replaced the correction “{earlier}”.", type="replaced")
        self._warn(f"the French of {sentence.id}", _unsettled(marks, element))

    def _new_translation(self, sentence: Sentence) -> Element:
        ab = etree.Element(TEI + "ab", corresp=f"#{sentence.id}")
        ab.tail = "\n"
        if self.previous is not None:
            self.previous.addnext(ab)
            return ab
        div = next(self.document.divs("translation"), None)
        if div is None:
            body = next(next(self.document.divs("source")).iterancestors())
            div = _append(body, "div", "\n", type="translation", **{XML_LANG: "en"})
        div.insert(0, ab)
        return ab

    def translate(self, sentence: Sentence, text: str) -> None:
        if sentence.id not in self.translations:
            self.translations[sentence.id] = self._new_translation(sentence)
        ab, old = self.translations[sentence.id], sentence.translation
        others = responsible(ab).split() if fuzz.ratio(old, text) >= _SHARED else []
        ab.set(
            "resp", " ".join([*(other for other in others if other != self.editor), self.editor])
        )
        marks = _marks_in(ab)
        doubts = reword(ab, text)
        self._warn(f"the English of {sentence.id}", _unsettled(marks, ab, doubts))
        if old:
            self.log(sentence.id, f"Replaced the translation “{old}”", type="replaced")

    def sign(self, sentence: Sentence, what: str) -> bool:
        """False if this editor's signature stands already."""
        signed = (
            signature
            for signature in sentence.signatures
            if signature.current and signature.what == what
        )
        if any(signature.editor == target_id(self.editor) for signature in signed):
            return False
        digest = signed_digest(what, sentence.text, sentence.translation)
        self.log(sentence.id, f"Checked the {what}.", type="checked", subtype=what, n=digest)
        return True
