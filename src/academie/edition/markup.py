"""A small frozen tree of TEI markup, and the text that each layer reads in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

GAP = "[…]"
_SPACES = re.compile(r"\s+")


class Layer(StrEnum):
    OCR = "ocr"
    CORRECTED = "corrected"
    EMENDED = "emended"


@dataclass(frozen=True, slots=True)
class Node:
    """An element. Names have no namespace: `xml:id` is `id`, and `xml:lang` is `lang`."""

    tag: str
    attributes: tuple[tuple[str, str], ...] = ()
    children: tuple["Node | str", ...] = ()

    def get(self, name: str, default: str = "") -> str:
        return next((value for key, value in self.attributes if key == name), default)

    def find(self, tag: str) -> tuple["Node", ...]:
        """The children with this tag."""
        return tuple(
            child for child in self.children if isinstance(child, Node) and child.tag == tag
        )

    def walk(self, *tags: str) -> Iterator["Node"]:
        """This node and all below it, in every layer; only those with `tags`, if any are given."""
        if not tags or self.tag in tags:
            yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk(*tags)

    @property
    def text(self) -> str:
        return running_text(self)


def target_id(pointer: str) -> str:
    """The id in `#id` or `file.xml#id`. Ids are unique in a corpus, so it is enough."""
    return pointer.rpartition("#")[2]


def branch(tag: str, kind: str, layer: Layer) -> str:
    """The tag of the one child that `layer` reads in a `choice` or `app` whose type is `kind`."""
    if tag == "choice":
        return "sic" if layer is Layer.OCR else "corr"
    return "rdg" if kind == "emendation" and layer is not Layer.EMENDED else "lem"


def shown(node: Node, layer: Layer) -> Sequence[Node | str]:
    """The children that belong to `layer`."""
    if node.tag in ("choice", "app"):
        return node.find(branch(node.tag, node.get("type"), layer))[:1]
    return node.children


def stands_for(node: Node, layer: Layer) -> str | None:
    """The running text of a break, gap or note. None for a node whose children are read."""
    match node.tag:
        case "lb":
            return "" if node.get("break") == "no" else " "
        case "gap":
            return "" if layer is Layer.OCR else GAP
        case "fw" | "note" | "pb":
            return ""
        case "pc" if node.get("force") == "weak":
            return ""
        case "pc" if node.get("force") == "strong":
            return "-"
        case "space" if layer not in node.get("n").split():
            return ""
    return None


def pieces(node: Node, layer: Layer) -> Iterator[tuple[str, Node]]:
    """The running text in order, each piece with the node that holds it or that it stands for."""
    for child in shown(node, layer):
        if isinstance(child, str):
            yield child, node
        elif (text := stands_for(child, layer)) is not None:
            yield text, child
        else:
            yield from pieces(child, layer)


def running_text(node: Node, layer: Layer = Layer.CORRECTED) -> str:
    """Words rejoined, furniture and notes left out, and one space between words."""
    return " ".join("".join(text for text, _ in pieces(node, layer)).split())


def ink(text: str) -> int:
    """The number of characters that are not spaces. Offsets counted so ignore spacing."""
    return len(_SPACES.sub("", text))


def mark(
    tree: Node, spans: Mapping[str, Sequence[tuple[int, int]]], layer: Layer = Layer.CORRECTED
) -> Node:
    """`tree` with `mark` nodes around labelled spans of its running text in `layer`.

    Spans may overlap each other and the markup. A mark's `n` lists its labels, parted by spaces.
    """
    whole = running_text(tree, layer)
    limits = [
        (ink(whole[:start]), ink(whole[:end]), label)
        for label, ranges in spans.items()
        for start, end in ranges
    ]
    seen = 0

    def split(text: str) -> Iterator[Node | str]:
        nonlocal seen
        runs: list[tuple[str, list[str]]] = []
        for letter in text:
            width = 0 if letter.isspace() else 1
            labels = " ".join(n for start, end, n in limits if start < seen + width and seen < end)
            seen += width
            if not runs or runs[-1][0] != labels:
                runs.append((labels, []))
            runs[-1][1].append(letter)
        for labels, letters in runs:
            run = "".join(letters)
            yield Node("mark", (("n", labels),), (run,)) if labels else run

    def rebuild(node: Node) -> Node:
        nonlocal seen
        read = {id(child) for child in shown(node, layer)}
        children: list[Node | str] = []
        for child in node.children:
            if id(child) not in read:
                children.append(child)
            elif isinstance(child, str):
                children += split(child)
            elif (text := stands_for(child, layer)) is not None:
                seen += ink(text)
                children.append(child)
            else:
                children.append(rebuild(child))
        return replace(node, children=tuple(children))

    return rebuild(tree)
