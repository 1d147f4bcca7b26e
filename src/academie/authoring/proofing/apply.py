"""Reading a proof into the TEI: all of it, or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path

from lxml import etree
from rapidfuzz import fuzz

from academie.authoring.change import CorpusChange
from academie.authoring.proofing.french import correct, plain, reword
from academie.authoring.proofing.proof_file import Proof, Proofed, stamp
from academie.edition.checks.pointers import index_ids
from academie.edition.edition import Edition
from academie.edition.markup import GAP, Layer, target_id
from academie.edition.model import Sentence, SourceText
from academie.edition.tei.documents import (
    TEI,
    XML_ID,
    XML_LANG,
    Document,
    Element,
    read_documents,
    responsible,
    serialise,
    words_of,
)
from academie.edition.tei.load import assemble
from academie.edition.tei.source import read_source, signed_digest
from academie.errors import AcademieError, Faults
from academie.ocr.names import slug

_UNTOUCHED = "Nothing was changed, in the edition or in this file."
# A translation that keeps this much of an earlier one, in per cent, is the work of both.
_SHARED = 60


@dataclass(frozen=True)
class ProofResult:
    """The ids of the sentences that a proof changed, and the stamps that they now have."""

    file: Path
    corrected: list[str] = field(default_factory=list)
    translated: list[str] = field(default_factory=list)
    signed: list[str] = field(default_factory=list)
    stamps: dict[str, str] = field(default_factory=dict)


def _new_text(proofed: Proofed, name: str, old: str) -> str | None:
    """What a field now says, if that differs from `old`."""
    new, known = (
        plain(text).replace("[...]", GAP) for text in (proofed.fields.get(name, old), old)
    )
    return None if new == known else new


def _refusals(edition: Edition, proof: Proof) -> Iterator[AcademieError]:
    current = {sentence.id: sentence for sentence in edition.sentences}
    for proofed in proof.sentences:
        sentence = current.get(proofed.id)
        if sentence is None:
            hint = f"{_UNTOUCHED} Is this the --corpus that the file was written from?"
            yield AcademieError(f"the edition has no sentence {proofed.id}", proofed.place, hint)
        elif stamp(sentence) != proofed.stamp:
            yield AcademieError(
                f"this file is stale: {proofed.id} has changed in the edition since it was written",
                proofed.place,
                f"{_UNTOUCHED} Take this sentence out of it, "
                f"and redo it in the file that 'academie proof {proofed.id}' writes.",
            )
        else:
            for name, old in (("fr", sentence.text), ("en", sentence.translation)):
                if _new_text(proofed, name, old) == "":
                    hint = f"To keep it as it is, delete the whole '{name}:' line."
                    message = f"'{name}:' has been emptied in {proofed.id}"
                    yield AcademieError(message, proofed.place, hint)
            if "translation" in proofed.words("checked") and not (
                proofed.fields.get("en") or sentence.translation
            ):
                yield AcademieError(f"{proofed.id} has no translation to sign", proofed.place)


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


class _Reviser:
    """Puts one editor's work into one document."""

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
        self.previous: Element | None = None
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

    def correct(self, sentence: Sentence, text: str, certainty: str) -> None:
        element = self.index[sentence.id][1]
        attributes = {"resp": self.editor, "cert": certainty}
        for earlier in correct(element, text, attributes, self.apostrophe):
            self.log(sentence.id, f"Replaced the correction “{earlier}”.", type="replaced")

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
        reword(ab, text)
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


def _verify(before: SourceText, after: SourceText, proof: Proof) -> None:
    """The last guard before the master text is replaced."""
    sentences = {sentence.id: sentence for sentence in after.sentences}
    for proofed in proof.sentences:
        now = sentences[proofed.id]
        if _new_text(proofed, "fr", now.text) or _new_text(proofed, "en", now.translation):
            raise AcademieError(
                f"the change to {proofed.id} does not fit the markup that is there",
                proofed.place,
                f"{_UNTOUCHED} Make this one change in the TEI, at {now.place}.",
            )
    if before.lines[Layer.OCR] != after.lines[Layer.OCR]:
        raise AcademieError("these changes would alter the OCR layer", hint=_UNTOUCHED)


def apply_proof(change: CorpusChange, proof: Proof) -> ProofResult:
    corpus = change.corpus
    documents = read_documents(corpus)
    edition = assemble(corpus, documents)
    if faults := list(_refusals(edition, proof)):
        raise Faults(faults[:20])
    proofed = {block.id: block for block in proof.sentences}
    sources = [
        source for source in edition.sources if any(s.id in proofed for s in source.sentences)
    ]
    if len(sources) != 1:
        raise AcademieError("a proof file must hold sentences of one source", hint=_UNTOUCHED)
    source = sources[0]
    writer, outcome = _Reviser(documents, source, proof.editor), ProofResult(source.path)
    for sentence in source.sentences:
        if block := proofed.get(sentence.id):
            if text := _new_text(block, "fr", sentence.text):
                writer.correct(sentence, text, [*block.words("certainty"), "high"][0])
                outcome.corrected.append(sentence.id)
            if text := _new_text(block, "en", sentence.translation):
                writer.translate(sentence, text)
                outcome.translated.append(sentence.id)
        writer.previous = writer.translations.get(sentence.id, writer.previous)
    after = read_source(writer.document, next(writer.document.divs("source")))
    _verify(source, after, proof)
    for sentence in after.sentences:
        if block := proofed.get(sentence.id):
            if sum(writer.sign(sentence, what) for what in block.words("checked")):
                outcome.signed.append(sentence.id)
            if stamp(sentence) != block.stamp:
                outcome.stamps[sentence.id] = stamp(sentence)
    if outcome.corrected or outcome.translated or outcome.signed:
        if not proof.editor:
            raise AcademieError(
                "the proof has no editor's name",
                hint=f"{_UNTOUCHED} Write it after 'editor:' in the file, or give --editor NAME.",
            )
        change.write(source.path, serialise(writer.document.root))
    return outcome
