"""The blocks of a source, and its layout."""

from dataclasses import dataclass

from academie.ocr.transcript import GridPlace, Role


@dataclass(frozen=True)
class TextBlock:
    """A paragraph, heading, caption, note or cell. Other lines may lie between its own."""

    role: Role
    lines: tuple[int, ...]
    number: str = ""  # of a numbered rule
    headword: str = ""  # where the block opens an entry
    call: tuple[int, int] | None = None  # of a note: the line and column after which it goes
    table: int = 0  # of a cell: the first line of its table
    cell: GridPlace | None = None
    span: tuple[int, int] | None = None  # of a cell that shares its line: its own characters


@dataclass(frozen=True)
class SourceLayout:
    blocks: tuple[TextBlock, ...]
    furniture: dict[int, Role]
    page_numbers: dict[int, str]
