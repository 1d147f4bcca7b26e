"""TEI markup to HTML. `templates/tei.html` is the table: one macro for each element."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from jinja2.environment import TemplateModule
from markupsafe import Markup, escape

from academie.edition import Node, Sense, Sentence, spaced, target_id
from academie.publish.site.addresses import Addresses
from academie.publish.site.pages.facsimiles import PrintedLines, printed_lines

_OPENED = {
    "choice": "correction",
    "app": "variant",
    "gap": "gap",
    "unclear": "doubtful reading",
    "supplied": "addition",
}
_LINKED = ("term", "ref", "persName", "placeName", "title", "note")


@dataclass(frozen=True)
class Remark:
    """An editor's intervention in a sentence."""

    id: str
    kind: str
    node: Node


@dataclass
class Renderer:
    """Renders for one page, and gathers what that page must be able to open in place."""

    table: TemplateModule
    at: Addresses
    senses: dict[str, Sense] = field(default_factory=dict)
    _remarks: list[Remark] = field(default_factory=list)
    _sentence: Sentence | None = None
    # The ids that the link being made will open. Links cannot nest, so the outermost takes all.
    _opens: list[str] | None = None
    _has_images: bool = False

    def __call__(self, node: Node) -> Markup:
        """What is inside `node`."""
        return self._all(node.children)

    def annotated(self, node: Node, sentence: Sentence) -> tuple[Markup, list[Remark]]:
        """A sentence, spaced, and the editor's interventions in it, to which its words link."""
        self._remarks, self._sentence = [], sentence
        html, self._sentence = self(spaced(node)), None
        return html, self._remarks

    def starts_words(self, lb: Node) -> bool:
        """Whether the sentence goes on at this line, which is then not blank or a running head."""
        lines = self._sentence.lines if self._sentence else ()
        return any(line.partition(":")[2] == lb.get("n") for line in lines)

    def printed(self, sentence: Sentence) -> list[PrintedLines]:
        return printed_lines(self.at.site.edition, sentence)

    def is_first_image(self) -> bool:
        """True once on a page, which then loads the styles and the script that images need."""
        is_first, self._has_images = not self._has_images, True
        return is_first

    def unlinked(self, node: Node) -> Markup:
        self._opens = []
        html, self._opens = self(node), None
        return html

    def witnesses(self, pointers: str) -> list[tuple[str, str]]:
        """The label of each witness in a `wit`, and its address: that of its work, if any."""
        edition, found = self.at.site.edition, []
        for name in map(target_id, pointers.split()):
            work = target_id(edition.witnesses.get(name, Node("")).get("corresp"))
            address = self.at.pointer(work if work in edition.works_by_id else name)
            found.append((edition.witness_name(name), address))
        return found

    def _all(self, children: Iterable[Node | str]) -> Markup:
        return Markup(
            "".join(
                escape(child) if isinstance(child, str) else self._one(child) for child in children
            )
        )

    def _one(self, node: Node) -> Markup:
        address, opens = self._target(node)
        if self._opens is not None:
            self._opens += opens
        elif address:
            self._opens = opens
            inner, self._opens = self._element(node), None
            return Markup(vars(self.table)["link"](address, opens, inner))
        return self._element(node)

    def _element(self, node: Node) -> Markup:
        macro = vars(self.table).get(f"tei_{node.tag}")
        return Markup(macro(node, self)) if macro else self(node)

    def _target(self, node: Node) -> tuple[str, list[str]]:
        if node.tag in _OPENED and self._sentence:
            name = f"{self._sentence.id}-{len(self._remarks) + 1}"
            self._remarks.append(Remark(name, node.get("type") or _OPENED[node.tag], node))
            return f"#{name}", [name]
        pointer = node.get("ref") or node.get("target") if node.tag in _LINKED else ""
        if not pointer:
            return "", []
        if sense := self.at.site.edition.senses.get(target_id(pointer)):
            self.senses[sense.id] = sense
        return self.at.pointer(pointer), [f"sense-{sense.id}"] if sense else []
