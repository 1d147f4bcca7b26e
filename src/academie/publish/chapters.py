"""How the text is divided for reading, on the site and in the book."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from academie.edition import Paragraph, Sentence, SourceText


def line_number(line: str) -> int:
    return int(line.partition(":")[2])


def runs(lines: Iterable[str]) -> list[list[str]]:
    """Lines that follow one another, together."""
    found: list[list[str]] = []
    for line in lines:
        if found and found[-1][-1] == f"{line.partition(':')[0]}:{line_number(line) - 1}":
            found[-1].append(line)
        else:
            found.append([line])
    return found


@dataclass(frozen=True, eq=False)
class Chapter:
    """An entry with any titles above it, or a source that has none."""

    id: str
    title: str
    source: SourceText
    blocks: tuple[Paragraph, ...]

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for block in self.blocks for sentence in block.sentences)

    @cached_property
    def tables(self) -> Mapping[int, list[list[Paragraph]]]:
        """The cells of each table, row by row."""
        found: dict[int, dict[int, list[Paragraph]]] = {}
        for block in self.blocks:
            if block.slot:
                found.setdefault(block.slot.table, {}).setdefault(block.slot.row, []).append(block)
        return {number: list(rows.values()) for number, rows in found.items()}

    @property
    def lines(self) -> list[str]:
        return sorted(
            {line for sentence in self.sentences for line in sentence.lines}, key=line_number
        )


def chapters_of(source: SourceText) -> Iterator[Chapter]:
    def start(block: Paragraph) -> int:
        return line_number(block.sentences[0].lines[0])

    outside = [block for block in reversed(source.heads) if block.sentences]
    entries = [entry for entry in source.entries if entry.sentences]
    if not entries and outside:
        yield Chapter(source.siglum, source.title or source.siglum, source, source.heads)
    for entry in entries:
        above = []
        while outside and start(outside[-1]) <= line_number(entry.sentences[0].lines[0]):
            above.append(outside.pop())
        below = reversed(outside) if entry is entries[-1] else ()
        yield Chapter(entry.id, entry.title or entry.id, source, (*above, *entry.blocks, *below))
