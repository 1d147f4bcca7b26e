"""What an edition holds, as plain frozen data."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from academie.edition.markup import Layer, Node, running_text
from academie.errors import Place

_EMPTY = Node("")


def digest(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Editor:
    """A person, a program or a model that `resp` and `who` point to."""

    id: str
    name: str
    role: str


@dataclass(frozen=True)
class Signature:
    """A person's statement that they have checked a sentence's `text` or its `translation`."""

    what: str
    editor: str  # an id in Edition.editors
    date: str
    current: bool  # false once what was signed has changed


@dataclass(frozen=True)
class Sentence:
    id: str
    entry: str  # empty for a title above the first entry
    lines: tuple[str, ...]
    page: str  # the last page number before it, if any; OCR may have lost later ones
    text: str  # corrected
    emended: str
    translation: str
    tree: Node
    before: tuple[Node, ...]  # the lb, pb and fw since the last sentence
    translation_tree: Node | None
    notes: tuple[Node, ...]
    signatures: tuple[Signature, ...]
    place: Place

    @property
    def ocr(self) -> str:
        return running_text(self.tree, Layer.OCR)

    def in_layer(self, layer: Layer) -> str:
        if layer is Layer.OCR:
            return self.ocr
        return self.text if layer is Layer.CORRECTED else self.emended

    def __repr__(self) -> str:
        return f"<Sentence {self.id}>"

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True)
class TableSlot:
    """Where a cell stands. Tables are counted through the source, and all counts are from 1."""

    table: int
    row: int
    column: int
    rows: int = 1
    columns: int = 1


@dataclass(frozen=True)
class Paragraph:
    """A `head`, a `p`, a table's `cell`, or a `note`, which follows the block of its call."""

    kind: str
    number: str
    sentences: tuple[Sentence, ...]
    place: str = ""  # of a note: foot or margin
    slot: TableSlot | None = None  # of a cell


@dataclass(frozen=True)
class BookEntry:
    """One article of the book, usually the account of one game."""

    id: str
    title: str
    blocks: tuple[Paragraph, ...]

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for block in self.blocks for sentence in block.sentences)


@dataclass(frozen=True)
class SourceText:
    """One source of the edition: an OCR file, and all that its TEI file makes of it."""

    siglum: str
    title: str
    path: Path
    complete: bool
    heads: tuple[Paragraph, ...]  # what stands outside every entry
    entries: tuple[BookEntry, ...]
    sentences: tuple[Sentence, ...]
    after: tuple[Node, ...]  # the lb, pb and fw after the last sentence
    lines: Mapping[Layer, tuple[str, ...]]  # each layer, line for line with the OCR file
    header: Node

    def text_of(self, layer: Layer) -> str:
        """A whole layer. That of the OCR, in UTF-8, is the OCR file."""
        return "\n".join(self.lines[layer])

    def english_lines(self) -> tuple[str, ...]:
        """The translation, each sentence on the line where its French starts."""
        lines: list[list[str]] = [[] for _ in self.lines[Layer.OCR]]
        for sentence in self.sentences:
            lines[int(sentence.lines[0].partition(":")[2]) - 1].append(sentence.translation)
        return tuple(" ".join(filter(None, line)) for line in lines)


@dataclass(frozen=True)
class Sense:
    """One meaning of a headword in the glossary."""

    id: str
    headword: str
    gloss: str  # a few words of English
    definition: Node


@dataclass(frozen=True)
class Essay:
    """A piece of commentary. `kind` is its div's type: introduction, play, person, place…"""

    id: str
    kind: str
    title: str
    entry: str  # the entry that it is about, if any
    paragraphs: tuple[Node, ...]
    editor: str


@dataclass(frozen=True)
class Work:
    """An item of the bibliography. The trees are `reference` and `seen` with their markup."""

    id: str
    name: str  # the short name, by which it is cited
    reference: str
    url: str  # as the editor wrote it, so not always a web address
    seen: str  # how much of it the editor saw
    section: str = ""  # the heading of its list
    reference_tree: Node = _EMPTY
    seen_tree: Node = _EMPTY


@dataclass(frozen=True)
class CruxLink:
    """A `crux:GAME/ID` pointer. It is resolved when the rules are checked."""

    game: str
    crux: str
    place: Place

    @property
    def id(self) -> str:
        return f"{self.game}/{self.crux}"


@dataclass(frozen=True)
class Quoted:
    """The part of a sentence that a quotation covers: `sentence.in_layer(layer)[start:end]`."""

    sentence: Sentence
    start: int
    end: int
    layer: Layer = Layer.CORRECTED
