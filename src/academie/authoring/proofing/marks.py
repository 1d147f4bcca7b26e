"""Emendations and terms: putting one on some words of a sentence, and taking one off."""

from copy import deepcopy

from lxml import etree

from academie.authoring.proofing.actions import ChosenWords, Emend
from academie.authoring.scribe.spans import between, content_of, extents, fill, span_of
from academie.authoring.scribe.typed_text import Content, plain, with_gaps
from academie.edition.tei.documents import TEI, XML_ID, XML_LANG, Element, tag_of, words_of
from academie.edition.tei.lines import is_footnote
from academie.errors import AcademieError


def is_emendation(element: Element) -> bool:
    return tag_of(element) == "app" and element.get("type") == "emendation"


def _breaks_in(page: Element) -> Content:
    """Each layer has every line, so the editor's words are followed by the page's line breaks."""
    breaks: Content = []
    for element, _, _ in extents(page):
        if tag_of(element) in ("lb", "fw"):
            breaks.append(copy := deepcopy(element))
            if tag_of(copy) == "lb":
                copy.set("break", "no")
            for part in copy.iter():
                part.attrib.pop(XML_ID, "")
    return breaks


def emend(sentence: Element, text: str, action: Emend, page: str, **attributes: str) -> None:
    """`text` is the sentence's, and `page` points to the witness that has the words as printed."""
    start, end = action.words.found_in(text)
    first, last = between(text, start, end)
    if not action.reason.strip():
        hint = "Give it under 'emend:', after 'because:'."
        raise AcademieError(f"the emendation of “{action.words.text}” has no reason", hint=hint)
    if plain(action.text) == plain(text[first:last]):
        raise AcademieError(f"the emendation of “{action.words.text}” changes nothing")
    span = span_of(sentence, start, end)
    inner = [element for part in span.elements for element in part.iter()]
    if any(map(is_emendation, (*span.holder.iterancestors(), *inner))):
        hint = "Remove that emendation first."
        raise AcademieError(f"“{action.words.text}” is emended already", hint=hint)
    if any(map(is_footnote, inner)):
        hint = "Emend the words on each side of it apart."
        raise AcademieError("an emendation cannot hold the call of a note", hint=hint)
    opening, close = between(text, span.start, span.end)
    app = etree.Element(TEI + "app", type="emendation")
    lem = etree.SubElement(app, TEI + "lem", attributes)
    span.enclose(app, rdg := etree.SubElement(app, TEI + "rdg", wit=page))
    emended = text[opening:first] + action.text + text[last:close]
    fill(lem, [*with_gaps(" ".join(emended.split())), *_breaks_in(rdg)])
    etree.SubElement(app, TEI + "note", {XML_LANG: "en"}).text = plain(action.reason)


def mark_term(element: Element, text: str, words: ChosenWords, sense: str) -> str:
    """Returns the words that are now marked. A term that is on them already gets this sense."""
    start, end = words.found_in(text)
    for term, first, last in extents(element):
        if tag_of(term) == "term" and (first, last) == (start, end):
            break
    else:
        span, term = span_of(element, start, end), etree.Element(TEI + "term")
        span.enclose(term)
        start, end = span.start, span.end
    term.set("ref", sense)
    return text[slice(*between(text, start, end))]


def _put_in_place_of(element: Element, content: Content) -> None:
    parent = next(element.iterancestors())
    around = content_of(parent)
    at = next(at for at, part in enumerate(around) if part is element)
    fill(parent, [*around[:at], *content, *around[at + 1 :]])


def _nearest(element: Element, text: str, words: ChosenWords, what: str) -> Element:
    start, end = words.found_in(text)
    found = {
        mark: abs(first - start) + abs(last - end)
        for mark, first, last in extents(element)
        if (is_emendation(mark) if what == "emendation" else tag_of(mark) == what)
        and (start <= first <= end if first == last else first < end and start < last)
    }
    if not found:
        raise AcademieError(f"there is no {what} on “{words.text}”")
    return min(found, key=found.__getitem__)


def remove_term(element: Element, text: str, words: ChosenWords) -> None:
    term = _nearest(element, text, words, "term")
    _put_in_place_of(term, content_of(term))


def remove_emendation(sentence: Element, text: str, words: ChosenWords) -> str:
    """Returns it in words, for the record. The readings of other witnesses stay."""
    app = _nearest(sentence, text, words, "emendation")
    page, *others = app.findall(TEI + "rdg")
    lem, notes = next(app.iter(TEI + "lem")), app.findall(TEI + "note")
    record = f"“{words_of(lem)}” for “{words_of(page)}”. {' '.join(map(words_of, notes))}"
    if others:
        app.set("type", "variant")
        page.tag = TEI + "lem"
        fill(app, [page, *others])
    else:
        _put_in_place_of(app, content_of(page))
    return record.strip()
