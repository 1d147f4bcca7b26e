"""Text as an editor types it, and putting it into an element."""

import re

from lxml import etree

from academie.edition.markup import GAP
from academie.edition.tei.documents import TEI, Element
from academie.edition.tei.lines import TextRun

STRAIGHT = str.maketrans("’‘“”", "''\"\"")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Content = list[str | Element]


def plain(text: str) -> str:
    """`text` without what a word processor changes unasked: spacing and the shape of quotes."""
    return " ".join(text.translate(STRAIGHT).split())


def clean_name(name: str) -> str:
    return " ".join(NOT_IN_XML.sub(" ", name).replace("’", "'").split())


def with_gaps(text: str) -> Content:
    """`text` with a `gap` element for each […]."""
    content: Content = []
    for part in text.split(GAP):
        content += [etree.Element(TEI + "gap", reason="illegible"), part]
    return content[1:]


def put_content(run: TextRun, content: Content) -> None:
    """Puts `content` in place of the text of `run`."""
    parent = run.holders[0]
    position = parent.index(run.element) + 1 if run.is_tail else 0
    texts, elements = [""], []
    for item in content:
        if isinstance(item, str):
            texts[-1] += item
        else:
            elements.append(item)
            texts.append("")
    run.set_text(texts[0])
    for child, tail in zip(elements, texts[1:], strict=True):
        child.tail = tail or None
    parent[position:position] = elements
