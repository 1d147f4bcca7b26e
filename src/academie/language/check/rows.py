"""Taking a definition apart. One line may have several heads, and a table has several rows."""

from typing import NamedTuple

from lark import Token

from academie.errors import AcademieError, Place
from academie.language.check.heads import atoms_of
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import NEEDS_FORMAT_2, Node, leaves, subtrees, tokens


class DefiningRow(NamedTuple):
    """It gives a `value`, or states a condition. In a table, `test` holds its keys."""

    place: Place
    value: Node | None
    test: Node | None
    fallback: bool


def rows_of(source: RuleFile, node: Node, is_condition: bool) -> list[DefiningRow]:
    place, (subjects, *parts) = source.place_of(node), subtrees(node)
    if node.data == "table":
        if source.format == 1:
            raise AcademieError("this format has no tables", place, NEEDS_FORMAT_2)
        return [_row(source, row) for row in parts]
    right = parts.pop(0) if leaves(node, "IS") else None
    value = right if next(tokens(subjects)).lower() == "the" and not is_condition else None
    if parts[1:] and value is None:
        raise AcademieError("a condition is false otherwise", place, "Take out the 'otherwise'.")
    row = DefiningRow(place, value, parts[0] if parts else None, bool(leaves(node, "OTHERWISE")))
    return [row, *(DefiningRow(place, other, None, True) for other in parts[1:])]


def _row(source: RuleFile, node: Node) -> DefiningRow:
    *keys, value = subtrees(node)
    return DefiningRow(source.place_of(node), value, keys[0] if keys else None, not keys)


def heads_of(node: Node, has_value: bool, place: Place) -> list[list[Node | Token]]:
    """The head of each definition that a line states: `x beats y, z` states two."""
    subjects = [atoms_of(subject) for subject in subtrees(subtrees(node)[0])]
    verbs = leaves(node, "IS")
    if has_value:
        if len(verbs[0].split()) > 1:
            hint = "A line that begins with 'the' gives a value, after 'is' alone."
            raise AcademieError(f"'{verbs[0]}' cannot give a value", place, hint)
        return subjects
    if not verbs:
        first, *others = subjects
        return [first, *([*first[:-1], *other] for other in others)]
    right = subtrees(node)[1]
    if right.data != "phrase":
        hint = "To give a value, begin with 'the'. To give a condition, put it after 'when'."
        raise AcademieError("this defines neither a value nor a condition", place, hint)
    return [[*subject, verbs[0], *right.children] for subject in subjects]
