"""Joining again what English leaves apart: `is 31 or 52`, and `holds a king and a queen`.

The grammar takes `52` for a condition of its own. Only the types show that it is none, and so that
it goes with the one before.
"""

from collections.abc import Callable
from typing import Any

from lark import Tree

from academie.language.parse.syntax import Node, subtrees

# Nodes made here: a condition, and the ends that may take the place of its own.
ANY_OF, ALL_OF = "any_of", "all_of"
_ENDING_IN_A_CONDITION = ("denial", "existence", "comparison", "who", "whose")


def _node(name: str, children: list[Any]) -> Node:
    return Tree(name, children)


def _ending_also_in(node: Node, end: Node, joining: str) -> Node | None:
    if node.data in _ENDING_IN_A_CONDITION:
        last = _ending_also_in(subtrees(node)[-1], end, joining)
        return last and _node(node.data, [*node.children[:-1], last])
    if node.data == joining:
        return _node(joining, [*node.children, end])
    return _node(joining, [node, end]) if node.data in ("phrase", "arithmetic") else None


def rejoined(node: Node, is_bare: Callable[[Node], bool]) -> list[list[Node]]:
    """A disjunction or a conjunction, as alternatives that each hold some conditions."""
    groups: list[list[Node]] = []
    for group in subtrees(node) if node.data == "disjunction" else [node]:
        for at, part in enumerate(subtrees(group) if group.data == "conjunction" else [group]):
            joining = ALL_OF if at else ANY_OF
            if (
                groups
                and is_bare(part)
                and (whole := _ending_also_in(groups[-1][-1], part, joining))
            ):
                groups[-1][-1] = whole
            elif at:
                groups[-1].append(part)
            else:
                groups.append([part])
    return groups
