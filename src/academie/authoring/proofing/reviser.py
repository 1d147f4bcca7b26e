"""One editor's work on the sentences of a source, put into the TEI under their name."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from lxml import etree
from rapidfuzz import fuzz

from academie.authoring.proofing import marks, sentences
from academie.authoring.proofing.actions import (
    Emend,
    MarkTerm,
    RemoveMark,
    SplitSentence,
    WriteNote,
    note_stamp,
)
from academie.authoring.proofing.english import reword
from academie.authoring.proofing.french import correct
from academie.authoring.proofing.glossary import pointer_to
from academie.authoring.scribe import header
from academie.authoring.scribe.open_text import OpenText
from academie.authoring.scribe.typed_text import plain
from academie.edition.markup import Layer, target_id
from academie.edition.model import Sentence, SourceText
from academie.edition.tei.documents import TEI, Element, responsible, tag_of, words_of
from academie.edition.tei.source import signed_digest
from academie.errors import AcademieError, Place

# A text that keeps this much of an earlier one, in per cent, is the work of both.
_SHARED = 60
# The elements that say something of the words inside them.
_MARKS = "term ref supplied unclear persName placeName title foreign hi app"


def _marks_in(element: Element) -> dict[Element, tuple[str, str]]:
    """Each mark, with its name for an editor and its words."""
    found = {}
    for mark in element.iter(*(TEI + tag for tag in _MARKS.split())):
        pointer = target_id(mark.get("ref") or mark.get("target") or "")
        name = mark.get("type") or f"<{tag_of(mark)}>"
        found[mark] = f"the {name} {pointer}".strip(), plain(words_of(mark))
    return found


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


class Reviser:
    """Each method returns the sentence as it then is. `warnings` says what is left unsettled."""

    def __init__(self, text: OpenText, source: SourceText, name: str, role: str) -> None:
        self._text, self._source, self._name, self._role = text, source, name, role
        self._document = text.documents[source.path]
        self._reader = text.reader_of(self._document)
        self.warnings: list[AcademieError] = []

    @cached_property
    def _editor(self) -> str:
        return self._text.editor_in(self._document, self._name, self._role)

    @cached_property
    def _apostrophe(self) -> str:
        return max("'’", key=self._source.text_of(Layer.OCR).count)

    @cached_property
    def _positions(self) -> Mapping[str, int]:
        return {sentence.id: at for at, sentence in enumerate(self._source.sentences)}

    def log(self, sentence: Sentence, text: str, **attributes: str) -> Element:
        who = self._editor
        return header.add_change(
            self._text.altering(self._document), who, sentence.id, text, **attributes
        )

    def _warn(self, where: str, findings: Iterator[str]) -> None:
        place = Place(str(self._document.path))
        hint = "If that is wrong, take the mark off and make it again."
        self.warnings += (AcademieError(f"in {where}, {text}", place, hint) for text in findings)

    def _reread(self, sentence: Sentence) -> Sentence:
        return self._text.reread(sentence)[0]

    def correct(self, sentence: Sentence, text: str, certainty: str) -> Sentence:
        attributes = {"resp": self._editor, "cert": certainty}
        element = self._text.element_to_alter(sentence)
        before = _marks_in(element)
        for earlier in correct(element, text, attributes, self._apostrophe):
            self.log(sentence, f"Replaced the correction “{earlier}”.", type="replaced")
        self._warn(f"the French of {sentence.id}", _unsettled(before, element))
        return self._reread(sentence)

    def _translation_of(self, sentence: Sentence) -> Element:
        """A new one goes after that of the nearest sentence above."""
        known = self._reader.translations
        self._text.altering(self._document)
        if not known[sentence.id]:
            known[sentence.id].append(ab := etree.Element(TEI + "ab", corresp=f"#{sentence.id}"))
            ab.tail = "\n"
            above = reversed(range(self._positions[sentence.id]))
            earlier = (known.get(self._source.sentences[at].id) for at in above)
            if previous := next(filter(None, earlier), None):
                previous[0].addnext(ab)
            else:
                header.division(self._document, "translation").insert(0, ab)
        return known[sentence.id][0]

    def _reword(self, element: Element, text: str, where: str) -> None:
        is_shared = fuzz.ratio(words_of(element), text) >= _SHARED
        others = responsible(element).split() if is_shared else []
        editors = [*(other for other in others if other != self._editor), self._editor]
        element.set("resp", " ".join(editors))
        before = _marks_in(element)
        self._warn(where, _unsettled(before, element, reword(element, text)))

    def translate(self, sentence: Sentence, text: str) -> Sentence:
        self._reword(self._translation_of(sentence), text, f"the English of {sentence.id}")
        if old := sentence.translation:
            self.log(sentence, f"Replaced the translation “{old}”", type="replaced")
        return self._reread(sentence)

    def write_note(self, sentence: Sentence, action: WriteNote) -> Sentence:
        notes = self._reader.notes[sentence.id]
        stamps = {note_stamp(words_of(note)): note for note in notes}
        if action.text and note_stamp(action.text) in stamps:
            return sentence
        if not action.stamp:
            div = header.division(self._text.altering(self._document), "notes")
            notes.append(note := header.append(div, "note", target=f"#{sentence.id}"))
        elif action.stamp not in stamps:
            hint = "It has been changed or removed. Write yours as a new note."
            raise AcademieError("the note that you changed is no longer there", hint=hint)
        else:
            note = stamps[action.stamp]
            done = "Replaced" if action.text else "Removed"
            self.log(sentence, f"{done} the note “{words_of(note)}”", type="replaced")
        sharing = [target_id(pointer) for pointer in note.get("target", "").split()]
        sharing = [name for name in sharing if note in self._reader.notes.get(name, ())]
        if action.text:
            self._reword(note, action.text, f"a note on {sentence.id}")
        else:
            next(note.iterancestors()).remove(note)
        for name in sharing:
            if not action.text:
                self._reader.notes[name].remove(note)
            if name in self._text.sentences:
                self._reread(self._text.sentences[name])
        return self._text.sentences[sentence.id]

    def _page(self) -> str:
        """A pointer to the printed page, as a witness."""
        if (name := f"{self._source.siglum}.print") not in self._text.ids:
            document = self._text.altering(self._document, header_too=True)
            witness = header.add_witness(document, name, "The page from which the OCR was made.")
            self._text.register(document, witness)
        return f"#{name}"

    def emend(self, sentence: Sentence, action: Emend, certainty: str) -> Sentence:
        attributes = {"resp": self._editor, "cert": certainty}
        action = Emend(
            action.words, plain(action.text).replace("'", self._apostrophe), action.reason
        )
        element = self._text.element_to_alter(sentence)
        marks.emend(element, sentence.text, action, self._page(), **attributes)
        return self._reread(sentence)

    def _language(self, sentence: Sentence, in_english: bool) -> tuple[Element, str]:
        if not in_english:
            return self._text.element_to_alter(sentence), sentence.text
        if not sentence.translation:
            raise AcademieError("there is no translation")
        return self._translation_of(sentence), sentence.translation

    def mark_term(self, sentence: Sentence, action: MarkTerm) -> Sentence:
        pointer = pointer_to(self._text, action.sense, self._name, self._document)
        element, text = self._language(sentence, action.in_english)
        marked = marks.mark_term(element, text, action.words, pointer)
        self.log(sentence, f"Marked “{marked}” as {target_id(pointer)}.", type="marked")
        if plain(marked) != plain(action.words.text):
            self._warn(sentence.id, iter([f"the term is on “{marked}”, which is marked as one"]))
        return self._reread(sentence)

    def remove_mark(self, sentence: Sentence, action: RemoveMark) -> Sentence:
        element, text = self._language(sentence, action.what == "english term")
        if action.what == "emendation":
            record = f"the emendation {marks.remove_emendation(element, text, action.words)}"
        else:
            marks.remove_term(element, text, action.words)
            record = f"the term on “{action.words.text}”."
        self.log(sentence, f"Removed {record}", type="replaced")
        return self._reread(sentence)

    def split(self, sentence: Sentence, action: SplitSentence) -> list[Sentence]:
        first, second = sentences.split(self._text, sentence, action)
        self.log(sentence, f"Split off {second.id}.", type="divided")
        if first.translation and not second.translation:
            message = f"{first.id} keeps the whole translation, and {second.id} has none"
            self.warnings.append(AcademieError(message, hint="Share it out between them."))
        return [first, second]

    def merge(self, sentence: Sentence) -> tuple[Sentence, Sentence]:
        """Returns the whole, and the sentence that was merged into it."""
        whole, second = sentences.merge(self._text, sentence)
        self.log(sentence, f"Merged {second.id} into it.", type="divided")
        return whole, second

    def _own_signatures(self, sentence: Sentence, what: str) -> list[Element]:
        known = header.statement_of(self._document, self._name)
        return [
            check
            for check in (() if known is None else self._reader.checks[sentence.id])
            if (check.get("who"), check.get("subtype")) == (self._editor, what)
        ]

    def has_signed(self, sentence: Sentence, what: str) -> bool:
        digest = signed_digest(what, sentence.text, sentence.translation)
        return any(check.get("n") == digest for check in self._own_signatures(sentence, what))

    def sign(self, sentence: Sentence, what: str) -> Sentence:
        digest = signed_digest(what, sentence.text, sentence.translation)
        check = self.log(sentence, f"Checked the {what}.", type="checked", subtype=what, n=digest)
        self._reader.checks[sentence.id].append(check)
        return self._reread(sentence)

    def withdraw_signature(self, sentence: Sentence, what: str) -> Sentence:
        for check in self._own_signatures(sentence, what):
            self._text.altering(self._document)
            check.set("type", "withdrawn")
            self._reader.checks[sentence.id].remove(check)
        return self._reread(sentence)
