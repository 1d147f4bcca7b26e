"""A stretch of running text, found in its markup so that an element can be put around it.

Offsets count only the characters that are not spaces, as `markup.ink` does, in the corrected layer.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from academie.authoring.scribe.typed_text import Content, put_content
from academie.edition.markup import Layer, Node, ink, pieces, stands_for
from academie.edition.tei.documents import Element, attributes_of, tag_of, to_node
from academie.edition.tei.lines import TextRun, read_in


class _Atom(NamedTuple):
    """One character, or one child."""

    content: str | Element
    start: int
    end: int


def _width(element: Element) -> int:
    alone = Node("", (), (to_node(element),) if tag_of(element) else ())
    return sum(ink(text) for text, _ in pieces(alone, Layer.CORRECTED))


def content_of(element: Element) -> Content:
    """Its children, and each character around them."""
    content: Content = [*(element.text or "")]
    for child in element:
        content += [child, *(child.tail or "")]
    return content


def fill(element: Element, content: Content) -> None:
    del element[:]
    put_content(TextRun(element, False), content)


def _atoms(element: Element, start: int) -> list[_Atom]:
    atoms = []
    for content in content_of(element):
        end = start + (ink(content) if isinstance(content, str) else _width(content))
        atoms.append(_Atom(content, start, start := end))
    return atoms


def _inside(element: str | Element) -> Element | None:
    """The element that holds the words of this one."""
    if isinstance(element, str) or not (tag := tag_of(element)):
        return None
    if tag in ("choice", "app"):
        return read_in(element, Layer.CORRECTED)
    is_read = stands_for(Node(tag, attributes_of(element)), Layer.CORRECTED) is None
    return element if is_read else None


def extents(element: Element, start: int = 0) -> Iterator[tuple[Element, int, int]]:
    """Each element in the running text, with its start and end. The outer come first."""
    for atom in _atoms(element, start):
        if not isinstance(atom.content, str):
            yield atom.content, atom.start, atom.end
            if (inner := _inside(atom.content)) is not None:
                yield from extents(inner, atom.start)


@dataclass(frozen=True)
class MarkupSpan:
    """`holder` has `before`, `inner` and `after`, and `inner` runs from `start` to `end`."""

    holder: Element
    before: Content
    inner: Content
    after: Content
    start: int
    end: int

    @property
    def elements(self) -> list[Element]:
        return [part for part in self.inner if not isinstance(part, str)]

    def enclose(self, outer: Element, within: Element | None = None) -> None:
        """Puts `outer` in the place of the words, and the words in it or in its child `within`."""
        fill(outer if within is None else within, self.inner)
        fill(self.holder, [*self.before, outer, *self.after])


def span_of(element: Element, start: int, end: int, base: int = 0) -> MarkupSpan:
    """Elements cannot overlap, so the span grows to take in one that it would cut."""
    atoms = _atoms(element, base)
    inked = [at for at, atom in enumerate(atoms) if atom.end > atom.start]
    touched = [at for at in inked if atoms[at].start < end and start < atoms[at].end]
    if not touched:
        at = max((at + 1 for at in inked if atoms[at].end <= start), default=0)
        first, last = at, at
    else:
        first, last = touched[0], touched[-1] + 1
        only = atoms[first]
        is_within = last == first + 1 and (only.start, only.end) != (start, end)
        if is_within and (inner := _inside(only.content)) is not None:
            return span_of(inner, start, end, only.start)
        start, end = only.start, atoms[last - 1].end
    content = [atom.content for atom in atoms]
    return MarkupSpan(element, content[:first], content[first:last], content[last:], start, end)


def between(text: str, start: int, end: int) -> tuple[int, int]:
    """The offsets in `text` of a span that was counted without its spaces."""
    offsets = [at for at, letter in enumerate(text) if not letter.isspace()]
    last = offsets[end - 1] + 1 if end else 0
    return offsets[start] if start < end else last, last
