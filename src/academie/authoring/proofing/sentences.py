"""Splitting a sentence and merging two. No id is lost, and no character of the OCR moves."""

from itertools import count, takewhile

from lxml import etree

from academie.authoring.proofing.actions import ChosenWords, SplitSentence
from academie.authoring.scribe.open_text import OpenText, line_before
from academie.authoring.scribe.spans import between, content_of, fill, span_of
from academie.authoring.scribe.typed_text import Content
from academie.edition.markup import target_id
from academie.edition.model import Sentence
from academie.edition.tei.documents import TEI, XML_ID, Element, responsible, tag_of
from academie.errors import AcademieError


def _is_blank(part: str | Element) -> bool:
    return isinstance(part, str) or tag_of(part) in ("lb", "pb", "fw", "anchor")


def _halves(element: Element, text: str, words: ChosenWords) -> tuple[Content, Content, Content]:
    """What stands before `words`, the spaces and breaks just before them, and the rest."""
    start, _ = words.found_in(text)
    if not start:
        hint = "Give the words with which the second sentence begins."
        raise AcademieError(f"nothing stands before “{words.text}”", hint=hint)
    if text[(at := between(text, start, start + 1)[0]) - 1 : at + 1].isalnum():
        raise AcademieError(f"“{words.text}” begins within a word")
    span = span_of(element, start, start)
    if span.holder is not element or span.start != start:
        hint = "Split beside it, or first take off the term, emendation or variant there."
        raise AcademieError(f"“{words.text}” begins within a marked phrase", hint=hint)
    rest = span.after
    wordless = len(rest) - len(span_of(element, start, start + 1).after) - 1
    # The call of a note stays with the words before it.
    calls = [at for at in range(wordless) if _is_call(rest[at])]
    first = calls[-1] + 1 if calls else 0
    last = first + len(list(takewhile(_is_blank, rest[first:wordless])))
    return [*span.before, *rest[:first]], rest[first:last], rest[last:]


def _is_call(part: str | Element) -> bool:
    return not isinstance(part, str) and tag_of(part) == "note"


def split(text: OpenText, sentence: Sentence, action: SplitSentence) -> list[Sentence]:
    """The first part keeps the id. The second takes back the one that it had, or a new one."""
    document, element = text.ids[sentence.id]
    first, spaces, second = _halves(element, sentence.text, action.french)
    translations = text.reader_of(document).translations
    ab = next(iter(translations.get(sentence.id, ())), None)
    english = None
    if action.english and ab is not None:
        english = _halves(ab, sentence.translation, action.english)
    text.element_to_alter(sentence)
    anchors = [part for part in spaces if not isinstance(part, str) and tag_of(part) == "anchor"]
    fill(element, [*first, *anchors[:-1]])
    fill(new := etree.Element(element.tag), second)
    block = next(element.iterancestors())
    around = content_of(block)
    at = next(at for at, part in enumerate(around, 1) if part is element)
    spaces = [part for part in spaces if part not in anchors]
    fill(block, [*around[:at], *spaces, new, *around[at:]])
    stem = f"{document.root.get(XML_ID)}.{line_before(new)}"
    free = (name for number in count(1) if (name := f"{stem}.{number}") not in text.ids)
    new.set(XML_ID, anchors[-1].get(XML_ID, "") if anchors else next(free))
    name = text.register(document, new)
    if english and ab is not None:
        fill(ab, english[0])
        other = etree.Element(ab.tag, corresp=f"#{name}")
        other.attrib.update({"resp": who} if (who := ab.get("resp")) else {})
        fill(other, english[2])
        other.tail = "\n"
        ab.addnext(other)
        translations[name] = [other]
    return text.reread(sentence, new)


def _join_paragraphs(text: OpenText, block: Element) -> None:
    """Takes the next paragraph into `block`, with the furniture between them."""
    following = next((one for one in block.itersiblings() if not _is_blank(one)), None)
    if tag_of(block) != "p" or following is None or tag_of(following) != "p" or following.get("n"):
        hint = "A heading, a numbered rule, a note and an entry each begin a sentence of their own."
        raise AcademieError("no sentence follows that it could be merged with", hint=hint)
    text.rearranging(holder := next(block.iterancestors()))
    around = content_of(holder)
    first, last = (at for at, part in enumerate(around) if part is block or part is following)
    fill(block, [*content_of(block), *around[first + 1 : last], *content_of(following)])
    fill(holder, [*around[: first + 1], *around[last + 1 :]])


def _join_translations(first: list[Element], second: list[Element], name: str) -> None:
    for ab in second[:1]:
        if not first:
            ab.set("corresp", f"#{name}")
            first.append(ab)
            continue
        if editors := dict.fromkeys(f"{responsible(first[0])} {responsible(ab)}".split()):
            first[0].set("resp", " ".join(editors))
        fill(first[0], [*content_of(first[0]), " ", *content_of(ab)])
        next(ab.iterancestors()).remove(ab)
    second.clear()


def merge(text: OpenText, sentence: Sentence) -> tuple[Sentence, Sentence]:
    """Returns the whole, and the sentence that has gone into it and stays there as an anchor."""
    document, element = text.ids[sentence.id]
    block = next(element.iterancestors())
    text.element_to_alter(sentence)
    if next(element.itersiblings(TEI + "s"), None) is None:
        _join_paragraphs(text, block)
    if (following := next(element.itersiblings(TEI + "s"), None)) is None:
        raise AcademieError("no sentence follows that it could be merged with")
    second = text.sentences[following.get(XML_ID, "")]
    around = content_of(block)
    first, last = (at for at, part in enumerate(around) if part is element or part is following)
    anchor = etree.Element(TEI + "anchor", {XML_ID: second.id})
    fill(element, [*content_of(element), *around[first + 1 : last], anchor, *content_of(following)])
    fill(block, [*around[: first + 1], *around[last + 1 :]])
    text.register(document, anchor)
    reader = text.reader_of(document)
    _join_translations(
        reader.translations[sentence.id], reader.translations[second.id], sentence.id
    )
    for note in reader.notes.pop(second.id, ()):
        targets = note.get("target", "").split()
        moved = (f"#{sentence.id}" if target_id(one) == second.id else one for one in targets)
        note.set("target", " ".join(dict.fromkeys(moved)))
        reader.notes[sentence.id] += [] if note in reader.notes[sentence.id] else [note]
    return text.reread(sentence)[0], second
