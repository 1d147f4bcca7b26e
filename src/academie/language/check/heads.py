"""The head of a definition or a procedure: its words, and what it names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from lark import Token, Tree

from academie.errors import AcademieError, Place, did_you_mean
from academie.language.check.literals import card_literal, is_card, number_literal
from academie.language.packs import Pack
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.runs import third_person
from academie.language.parse.syntax import NEEDS_FORMAT_2, Node, subtrees, tokens, verb_words
from academie.language.tree import Literal, Name
from academie.language.types import (
    ARTICLES,
    BOARD,
    CARD,
    CARDS,
    KIND,
    NUMBER,
    NUMBERS,
    OCCASION,
    ODDS,
    PILE,
    PLAYER,
    RANK,
    RANKS,
    STAKE,
    SUIT,
    Phrase,
    Type,
    list_of,
    without_articles,
)

_SINGULAR = {one.name: one for one in (NUMBER, CARD, SUIT, KIND, PLAYER, STAKE, PILE, OCCASION)}
_PLURAL = {f"{one.name}s": list_of(one) for one in (NUMBER, CARD, SUIT, KIND, PLAYER)}
# The nouns for one thing and for several, in format 1 and since.
_NOUNS = (
    (_SINGULAR | {"hand": CARDS}, _PLURAL),
    (
        _SINGULAR
        | {"hand": CARDS, "rank": RANK, "tile": CARD, "board": BOARD}
        | dict.fromkeys(("amount", "sum", "square"), NUMBER),
        _PLURAL
        | {
            "ranks": RANKS,
            "tiles": CARDS,
            "squares": NUMBERS,
            "dice": NUMBERS,
            "odds": ODDS,
            "hands": list_of(CARDS),
        },
    ),
)

Part = str | Name | Literal


def read_type(source: RuleFile, words: Sequence[str], place: Place) -> Type:
    word = " ".join(word for word in words if word not in ARTICLES and word != "some")
    singular, plural = _NOUNS[source.format > 1]
    types = singular | plural
    if word not in types:
        later = any(word in nouns for nouns in _NOUNS[1])
        hint = NEEDS_FORMAT_2 if later else did_you_mean(word, types)
        hint = hint or "Write number, card, suit, player, stake or pile, or 'some cards'."
        raise AcademieError(f"'{word}' is not a type", place, hint)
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


def read_head(source: RuleFile, atoms: Sequence[Node | Token], pack: Pack) -> Head:
    """`a card`, `another card`, `some cards` and `(name: type)` each name a parameter."""
    parts: list[Part] = []
    denied = conjugate = False
    singular, plural = _NOUNS[source.format > 1]
    for atom in atoms:
        before = parts[-1] if parts else ""
        if isinstance(atom, Tree):
            parts.append(_named(source, atom))
        elif atom.type == "NUMBER":
            parts.append(number_literal(source, atom))
        elif is_card(atom, pack):
            parts.append(card_literal(source, [atom], pack))
        elif atom.type == "DOES_NOT":
            denied, conjugate = True, not atom.startswith("can")
            parts += [] if conjugate else ["can"]
        elif atom.type == "IS":
            words, denied = verb_words(atom)
            parts += words
        elif (word := atom.lower()) in singular and before in ("a", "an", "another"):
            parts[-1] = Name(singular[word], f"other {word}" if before == "another" else word)
        elif word in plural and before == "some":
            parts[-1] = Name(plural[word], word)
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
    return Name(read_type(source, type_, place), without_articles(name))
