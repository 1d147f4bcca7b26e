"""Tables for a notebook. The engine uses them, so no template library may."""

from collections.abc import Sequence
from html import escape


def html_table(caption: str, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    body = row("th", heads) + "".join(row("td", cells) for cells in rows)
    return f"<table><caption>{escape(caption)}</caption>{body}</table>"
