"""The edition, an entry and a sentence, as the page shows them."""

from collections.abc import Iterator
from dataclasses import asdict
from urllib.parse import quote

from academie.authoring.proofing.actions import note_stamp
from academie.authoring.proofing.marks import is_emendation
from academie.authoring.proofing.proof_file import stamp
from academie.authoring.proofing.suggestions import OpenSuggestion, open_suggestions
from academie.authoring.scribe.open_text import OpenText
from academie.authoring.scribe.spans import between, extents
from academie.authoring.starter import is_vacant
from academie.authoring.undo import last_save
from academie.edition import Sentence, target_id
from academie.edition.apparatus import readings_in
from academie.edition.model import digest
from academie.edition.tei.documents import TEI, Element, tag_of, words_of
from academie.errors import AcademieError
from academie.publish.site.pages.facsimiles import address_of
from academie.workbench.desk import PAGE_LENGTH, Desk
from academie.workbench.given import Json, RequestValues


def undo_state(desk: Desk) -> Json:
    return {"undo": (last := last_save(desk.corpus)) and asdict(last)}


def edition(desk: Desk, _: RequestValues) -> Json:
    about = {"folder": str(desk.corpus), "key": digest(str(desk.corpus.resolve()))}
    if is_vacant(desk.corpus):
        return {**about, "vacant": True}
    held = desk.text().edition
    entries = [
        {
            "id": chapter.id,
            "title": chapter.title,
            "source": chapter.source.siglum,
            "pages": -(-len(chapter.sentences) // PAGE_LENGTH),
        }
        for chapter in desk.chapters(held).values()
    ]
    senses = [
        {"id": it.id, "headword": it.headword, "gloss": it.gloss} for it in held.senses.values()
    ]
    return {**about, "title": held.title, "entries": entries, "senses": senses, **undo_state(desk)}


def _signed(sentence: Sentence) -> list[str]:
    return sorted({signature.what for signature in sentence.signatures if signature.current})


def _words(text: str, start: int, end: int) -> Json:
    return {"before": text[:start], "text": text[start:end], "after": text[end:]}


def _marks(element: Element, text: str, term: str) -> Iterator[Json]:
    for mark, start, end in extents(element):
        start, end = between(text, start, end)
        if start == end:  # words that are only supplied are found by their neighbour
            start, end = (text.rfind(" ", 0, start) + 1, end) if end else (0, f"{text} ".find(" "))
        words = _words(text, start, end)
        if tag_of(mark) == "term":
            yield {"what": term, "words": words, "to": target_id(mark.get("ref", ""))}
        elif is_emendation(mark):
            emended, reason = (words_of(mark.find(TEI + tag)) for tag in ("lem", "note"))
            yield {"what": "emendation", "words": words, "to": emended, "reason": reason}


def _in_full(desk: Desk, text: OpenText, sentence: Sentence, open_: list[OpenSuggestion]) -> Json:
    held, (document, element) = text.edition, text.ids[sentence.id]
    marks = list(_marks(element, sentence.text, "term"))
    for ab in text.reader_of(document).translations.get(sentence.id, [])[:1]:
        marks += _marks(ab, sentence.translation, "english term")
    opinions = desk.opinions(held)
    return {
        "id": sentence.id,
        "lines": sentence.lines,
        "merged": [anchor.get("id") for anchor in sentence.tree.walk("anchor")],
        "stamp": stamp(sentence),
        "ocr": sentence.ocr,
        "fr": sentence.text,
        "en": sentence.translation,
        "marks": marks,
        "readings": [str(one) for one in readings_in(held, sentence) if one.kind != "emendation"],
        "notes": [
            {"stamp": note_stamp(it.text), "text": it.text, "who": held.names(it.get("resp"))}
            for it in sentence.notes
        ],
        "signatures": [
            asdict(one) | {"editor": ", ".join(held.names(one.editor))}
            for one in sentence.signatures
        ],
        "opinions": [
            asdict(opinion) | {"current": is_current}
            for about in ("text", "translation")
            for opinion, is_current in opinions.on_sentence(sentence, about)
        ],
        "suggestions": [
            {
                "row": it.row,
                "proposed": it.proposed,
                "words": _words(sentence.text, it.start, it.end),
            }
            for it in sorted(open_, key=lambda one: one.start)
        ],
        "images": [
            {
                "address": f"site/{quote(address_of(desk.corpus, zone.image))}",
                "box": zone.box,
                "page": zone.page,
            }
            for zone in desk.zones_of(text, sentence)
        ],
    }


def entry(desk: Desk, given: RequestValues) -> Json:
    """The sentences of one page in brief, and in full the one that is asked for, or the first."""
    with desk.lock:
        held = (text := desk.text()).edition
        chapter, sentences = desk.page(held, given.text("entry"), given.number("page"))
        wanted = held.by_id.get(given.text("sentence"))
        if wanted is not None and wanted in chapter.sentences:
            number = chapter.sentences.index(wanted) // PAGE_LENGTH
            chapter, sentences = desk.page(held, chapter.id, number)
        else:
            wanted = sentences[0]
        try:
            suggestions = open_suggestions(held, chapter.source, sentences)
        except AcademieError:  # a damaged list of suggestions must not keep the text shut
            suggestions = {}
        rows = [
            {
                "id": one.id,
                "line": one.lines[0],
                "fr": one.text,
                "stamp": stamp(one),
                "translated": bool(one.translation),
                "signed": _signed(one),
                "suggestions": len(suggestions.get(one.id, ())),
            }
            for one in sentences
        ]
        return {
            "page": chapter.sentences.index(sentences[0]) // PAGE_LENGTH,
            "sentences": rows,
            "sentence": _in_full(desk, text, wanted, suggestions.get(wanted.id, [])),
            **undo_state(desk),
        }
