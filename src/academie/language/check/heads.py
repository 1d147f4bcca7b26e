"""The head of a definition or a procedure: its words, and what it names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from lark import Token, Tree

from academie.errors import AcademieError, Place, did_you_mean
from academie.language.check.expressions import card_literal
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.runs import third_person
from academie.language.parse.syntax import Node, subtrees, tokens
from academie.language.tree import Literal, Name
from academie.language.types import (
    ARTICLES,
    CARD,
    CARDS,
    KIND,
    NUMBER,
    OCCASION,
    PILE,
    PLAYER,
    STAKE,
    SUIT,
    Phrase,
    Type,
    list_of,
    without_articles,
)

SINGULAR = {one.name: one for one in (NUMBER, CARD, SUIT, KIND, PLAYER, STAKE, PILE, OCCASION)}
SINGULAR["hand"] = CARDS
PLURAL = {f"{one.name}s": list_of(one) for one in (NUMBER, CARD, SUIT, KIND, PLAYER)}
Part = str | Name | Literal


def read_type(words: Sequence[str], place: Place) -> Type:
    word = " ".join(word for word in words if word not in ARTICLES and word != "some")
    types = SINGULAR | PLURAL
    if word not in types:
        raise AcademieError(f"'{word}' is not a type", place, did_you_mean(word, types))
    return types[word]


@dataclass(frozen=True)
class Head:
    parts: tuple[Part, ...]
    denied: bool = False

    @property
    def wording(self) -> Phrase:
        return Phrase(part if isinstance(part, str) else part.type for part in self.parts)

    @property
    def phrase(self) -> Phrase:
        return self.wording.bare

    @property
    def parameters(self) -> tuple[str | Literal, ...]:
        slots = (part for part in self.parts if not isinstance(part, str))
        return tuple(slot.name if isinstance(slot, Name) else slot for slot in slots)

    @property
    def names(self) -> dict[str, Name]:
        return {part.name: part for part in self.parts if isinstance(part, Name)}

    def narrowing(self, general: Collection[str], constants: Mapping[str, Literal]) -> "Head":
        """This head as one of a `general` phrase, if it has constants where that has slots."""
        numbered = list(enumerate(self.parts))
        found = [at for at, part in numbered if isinstance(part, str) and part in constants]
        for chosen in (found, *([at] for at in found)):
            parts = (constants[str(part)] if at in chosen else part for at, part in numbered)
            if (head := Head(tuple(parts), self.denied)).phrase in general:
                return head
        return self


def read_head(source: RuleFile, atoms: Sequence[Node | Token]) -> Head:
    """`a card`, `another card`, `some cards` and `(name: type)` each name a parameter."""
    parts: list[Part] = []
    denied = conjugate = False
    for atom in atoms:
        before = parts[-1] if parts else ""
        if isinstance(atom, Tree):
            parts.append(_named(source, atom))
        elif atom.type == "NUMBER":
            parts.append(Literal(NUMBER, int(atom)))
        elif atom.type == "CARD":
            parts.append(card_literal([atom]))
        elif atom.type == "DOES_NOT":
            denied = conjugate = True
        elif atom.type == "IS":
            denied = "not" in atom.split()
            parts += ["is", *(word for word in atom.split()[1:] if word != "not")]
        elif (word := atom.lower()) in SINGULAR and before in ("a", "an", "another"):
            parts[-1] = Name(SINGULAR[word], f"other {word}" if before == "another" else word)
        elif word in PLURAL and before == "some":
            parts[-1] = Name(PLURAL[word], word)
        else:
            parts.append(third_person(word) if conjugate else word)
            conjugate = False
    head = Head(tuple(parts), denied)
    if len(head.names) < sum(isinstance(part, Name) for part in parts):
        hint = "Call the second 'another …', or name it as in '(rival: player)'."
        raise AcademieError("two things here have one name", source.place_of(atoms[0]), hint)
    return head


def atoms_of(node: Node) -> list[Node | Token]:
    """The words and brackets of a phrase, or of a sentence of two phrases."""
    if node.data == "phrase":
        return list(node.children)
    children = (child for child in node.children if child is not None)
    return [
        atom
        for child in children
        for atom in (child.children if isinstance(child, Tree) else [child])
    ]


def _named(source: RuleFile, node: Node) -> Name:
    place = source.place_of(node)
    if node.data != "named":
        raise AcademieError("this bracket gives no type", place, "Write '(name: type)'.")
    name, type_ = ([word.lower() for word in tokens(part)] for part in subtrees(node))
    return Name(read_type(type_, place), without_articles(name))
