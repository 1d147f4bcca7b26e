"""Where a sentence's lines and terms fall in its corrected text."""

from bisect import bisect_right
from dataclasses import dataclass

from academie.edition.markup import Layer, Node, ink, shown, stands_for, target_id
from academie.edition.model import Sentence


@dataclass(frozen=True)
class TermSpan:
    start: int
    end: int
    sense: str


class Positions:
    """Offsets are those of `sentence.text`."""

    def __init__(self, sentence: Sentence) -> None:
        self._offsets = [n for n, letter in enumerate(sentence.text) if not letter.isspace()]
        self._offsets.append(len(sentence.text))
        self._seen = 0
        self._siglum = sentence.lines[0].partition(":")[0]
        self._starts, self._lines = [0], [sentence.lines[0]]
        self.terms: list[TermSpan] = []
        self._visit(sentence.tree)
        self._senses = {
            n: term.sense for term in self.terms[::-1] for n in range(term.start, term.end)
        }

    def _visit(self, node: Node) -> None:
        first = self._seen
        for child in shown(node, Layer.CORRECTED):
            if isinstance(child, str):
                self._seen += ink(child)
            elif (text := stands_for(child, Layer.CORRECTED)) is None:
                self._visit(child)
            elif child.tag == "lb":
                self._starts.append(self._offsets[self._seen])
                self._lines.append(f"{self._siglum}:{child.get('n')}")
            else:
                self._seen += ink(text)
        if node.tag == "term" and self._seen > first:
            start, end = self._offsets[first], self._offsets[self._seen - 1] + 1
            self.terms.append(TermSpan(start, end, target_id(node.get("ref"))))

    def line(self, offset: int) -> str:
        return self._lines[bisect_right(self._starts, offset) - 1]

    def sense(self, offset: int) -> str:
        return self._senses.get(offset, "")
