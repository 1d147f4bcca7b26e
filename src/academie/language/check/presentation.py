"""Reading the lines of a `display` and of a `sheet`."""

from typing import cast

from academie.language.check.expressions import ExpressionReader
from academie.language.check.statements import told
from academie.language.parse.syntax import Node, leaves, subtrees
from academie.language.presentation import (
    THE_PLAYER,
    THE_SQUARE,
    Caption,
    DisplayLine,
    Explanation,
    HandsCompared,
    SheetLine,
    Where,
)
from academie.language.types import PLAYERS, TRUTH


def read_shown(scope: ExpressionReader, node: Node) -> DisplayLine | SheetLine:
    place, parts = scope.source.place_of(node), subtrees(node)
    if node.data == "showdown":
        return HandsCompared(place, scope.read(parts[0], PLAYERS))
    names, (string,) = tuple(map(str, leaves(node, "ID"))), leaves(node, "STRING")
    if node.data == "sheet_heading":
        return SheetLine(place, "heading", (), told(scope, string, place))
    if node.data in ("paragraph", "omission"):
        words = told(scope, string, place)
        return SheetLine(
            place, "omission" if node.data == "omission" else "paragraph", names, words
        )
    where = cast("Where", " ".join("".join(leaves(node, "WHERE")).split()))
    if where != "in the middle":
        known = THE_SQUARE if where == "on the square" else THE_PLAYER
        scope = scope.knowing(known.name, known.type)
    words, condition = told(scope, string, place), scope.read(parts[0], TRUTH) if parts else None
    if node.data == "explanation":
        return Explanation(place, names[0], words, condition)
    return Caption(place, where, words, condition)
