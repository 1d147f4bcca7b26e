"""Writing the variants that an editor accepts into the apparatus, and keeping the copy's text."""

from collections.abc import Iterable
from urllib.parse import quote

from lxml import etree

from academie.authoring.change import CorpusChange
from academie.authoring.collating.findings import CollatedCopy, ListedVariant
from academie.authoring.proofing.refusals import StaleWork
from academie.authoring.scribe import header
from academie.authoring.scribe.open_text import UNTOUCHED, OpenText
from academie.authoring.scribe.spans import between, extents, span_of
from academie.edition.collation.collation import Collation
from academie.edition.collation.witnesses import StoredCopy, stored_copies
from academie.edition.markup import ink
from academie.edition.model import Quoted
from academie.edition.tei.documents import TEI, XML_ID, XML_LANG, Element, tag_of, words_of
from academie.errors import AcademieError, Place

_COLLATOR, _ROLE = "academie collate", "Variants found by a program"


def _is_the_copy(stored: StoredCopy, copy: CollatedCopy) -> bool:
    """Read a second time, a kept text may fall into other paragraphs."""
    kept, given = (" ".join(text).split() for text in (stored.paragraphs(), copy.paragraphs))
    return kept == given or stored.file.resolve() in copy.files


def _enrol_witness(change: CorpusChange, text: OpenText, copy: CollatedCopy, about: str) -> str:
    """A pointer to the witness. Its text is stored, so that the site can show it."""
    edition, siglum = text.edition, copy.source.siglum
    source = edition.source(siglum)
    parts = [stored for stored in stored_copies(edition, source) if stored.name == copy.witness]
    if same := next((stored for stored in parts if _is_the_copy(stored, copy)), None):
        return f"#{same.id}"
    for stored in parts:
        ours, theirs = copy.collation.covered, Collation(source, stored.paragraphs()).covered
        if ours.start < theirs.stop and theirs.start < ours.stop:
            hint = "Give this one another name. To mend that text, edit its file and collate that."
            message = f"the witness {copy.witness} has another text of this passage already"
            raise AcademieError(message, Place(str(stored.file)), f"{UNTOUCHED} {hint}")
    document = text.altering(text.documents[source.path], header_too=True)
    known = (one for one in document.in_header("witness") if one.get(XML_ID))
    named = (one for one in known if edition.witness_name(one.get(XML_ID, "")) == copy.witness)
    if (witness := next(named, None)) is None:
        identifier = header.free_id(f"{siglum}.{copy.witness}", text.ids)
        witness = header.add_witness(document, identifier, about or "Another copy.")
        witness.set("n", copy.witness)
    name = f"{siglum}.{copy.witness}{f'.{len(parts) + 1}' if parts else ''}.txt"
    change.create(text.corpus / "witnesses" / name, "".join(f"{it}\n" for it in copy.paragraphs))
    etree.SubElement(witness, TEI + "ptr", type="text", target=f"../witnesses/{quote(name)}")
    return f"#{text.register(document, witness)}"


def _readings(app: Element) -> dict[Element, list[str]]:
    return {rdg: rdg.get("wit", "").split() for rdg in app.findall(TEI + "rdg")}


def _is_move(app: Element) -> bool:
    return any(note.get("n") == "moved" for note in app.findall(TEI + "note"))


def _withdraw(rdg: Element, witness: str) -> None:
    if others := [name for name in rdg.get("wit", "").split() if name != witness]:
        rdg.set("wit", " ".join(others))
    else:
        next(rdg.iterancestors()).remove(rdg)


def _record(
    text: OpenText, copy: CollatedCopy, listed: ListedVariant, quoted: Quoted, witness: str
) -> Element | None:
    """The app that now has the witness's reading. None if it had it before."""
    sentence, variant = text.sentences[quoted.sentence.id], listed.variant
    element, words = text.ids[sentence.id][1], sentence.text
    span = span_of(element, ink(words[: quoted.start]), ink(words[: quoted.end]))
    if variant.ours:
        reading = copy.collation.reading_at(quoted.sentence, *between(words, span.start, span.end))
    else:
        added = copy.collation.addition(variant)
        reading = f" {added}" if span.start else f"{added} "
    alike = (it for it, start, end in extents(element) if (start, end) == (span.start, span.end))
    # The words of a passage that has moved may differ too, and each of those has its own app.
    apps = [app for app in alike if tag_of(app) == "app" and _is_move(app) == variant.is_moved]
    earlier = [rdg for app in apps for rdg, wits in _readings(app).items() if witness in wits]
    if any(words_of(rdg) == reading.strip() for rdg in earlier):
        return None
    text.element_to_alter(sentence)
    # Witnesses share an app, but each moves a passage to a place of its own.
    shared = None if variant.is_moved else next(iter(apps), None)
    app = earlier[0].getparent() if earlier else shared
    for rdg in earlier:
        _withdraw(rdg, witness)
    if app is None:
        app = etree.Element(TEI + "app", type="variant")
        span.enclose(app, etree.SubElement(app, TEI + "lem"))
    readings = _readings(app)
    if (same := next((it for it in readings if words_of(it) == reading.strip()), None)) is not None:
        same.set("wit", " ".join([*readings[same], witness]))
    else:
        rdg = etree.Element(TEI + "rdg", wit=witness)
        rdg.text = reading or None
        next(reversed(readings), app[0]).addnext(rdg)
    return app


def write_variants(
    change: CorpusChange,
    text: OpenText,
    copy: CollatedCopy,
    accepted: Iterable[ListedVariant],
    editor: str = "",
    description: str = "",
) -> list[ListedVariant]:
    """Returns those that the apparatus lacked. No layer of the text changes."""
    source = text.edition.source(copy.source.siglum)
    if [(it.id, it.text) for it in source.sentences] != [
        (it.id, it.text) for it in copy.source.sentences
    ]:
        hint = f"{UNTOUCHED} Collate it again."
        raise StaleWork(f"source {source.siglum} has changed since it was collated", hint=hint)
    witness, document = _enrol_witness(change, text, copy, description), text.documents[source.path]
    written = []
    for listed in accepted:
        spans = copy.collation.spans_of(listed.variant)
        apps = {span: _record(text, copy, listed, span, witness) for span in spans}
        for span, app in apps.items():
            if app is None:
                continue
            who = text.editor_in(document, editor or _COLLATOR, "Collation" if editor else _ROLE)
            if app.get("type") == "variant" and not app[0].get("resp"):
                app[0].set("resp", who)
            if listed.variant.is_moved and not _is_move(app):
                where = f"after the words of {listed.follows}" if listed.follows else "at its start"
                note = etree.SubElement(app, TEI + "note", {XML_LANG: "en", "n": "moved"})
                note.text = f"Moved: {copy.witness} has this {where}."
            text.reread(text.sentences[span.sentence.id])
        written += [listed] * any(app is not None for app in apps.values())
    text.save(change)
    return written
