"""Trees to typed expressions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from lark import Token, Tree

from academie.errors import AcademieError
from academie.language import limits, primitives
from academie.language.cards import read_cards
from academie.language.parse.chart import contents, convert
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.runs import Names, Piece, matches, read_run, third_person, wrong_type
from academie.language.parse.syntax import Node, leaves, subtrees
from academie.language.parse.vocabulary import Vocabulary
from academie.language.tree import Each, Expression, Literal, Name, Operation, depth_of
from academie.language.types import CARD, CARDS, NUMBER, TRUTH, Type, list_of

_EVERY = {
    "player": primitives.PLAYERS,
    "suit": primitives.SUITS,
    "kind": primitives.KINDS,
    "card": primitives.FULL_PACK,
}
_NOT = "does not"


def denied(condition: Expression) -> Expression:
    return Operation(TRUTH, primitives.NOT, (condition,))


def verb_words(token: Token) -> tuple[list[str], bool]:
    """The words of an `is`, and whether it is denied."""
    rest = token.split()[1:]
    return ["is", *(word for word in rest if word != "not")], "not" in rest


@dataclass(frozen=True)
class ExpressionReader:
    """Reads expressions where `names` are known."""

    vocabulary: Vocabulary
    source: RuleFile
    names: Names

    def knowing(self, name: str, type_: Type) -> "ExpressionReader":
        return replace(self, names={**self.names, name: Name(type_, name)})

    def read(self, node: Node, wanted: Type | None = None) -> Expression:
        found = self._read(node, wanted)
        if found.type.depth > limits.LISTS.most:
            raise limits.LISTS.passed_at(self.source.place_of(node))
        if depth_of(found) > limits.DEPTH.most:
            raise limits.DEPTH.passed_at(self.source.place_of(node))
        if not wanted:
            return found
        if converted := convert(found, wanted):
            return converted[0]
        raise wrong_type(found.type, wanted, self.source.place_of(node))

    def value(self, node: Node) -> Expression:
        return contents(self.read(node))

    def _read(self, node: Node, wanted: Type | None) -> Expression:
        parts = subtrees(node)
        match node.data:
            case "phrase":
                return self.run(self.pieces(node), wanted)
            case "values":
                first = self.value(parts[0])
                rest = (self.read(part, first.type) for part in parts[1:])
                return Operation(list_of(first.type), primitives.LIST, (first, *rest))
            case "disjunction" | "conjunction":
                joining = primitives.OR if node.data == "disjunction" else primitives.AND
                return Operation(TRUTH, joining, tuple([self.read(part, TRUTH) for part in parts]))
            case "denial":
                return denied(self.read(parts[0], TRUTH))
            case "arithmetic":
                total, *terms = [self.read(part, NUMBER) for part in parts]
                for sign, term in zip(leaves(node, "PLUS", "TIMES"), terms, strict=True):
                    total = Operation(NUMBER, primitives.TABLE[str(sign)], (total, term))
                return total
            case "comparison":
                return self._predicate(self.pieces(parts[0]), node, parts[1])
            case "existence":
                _, source, none = self._selection(parts[0], naming=True)
                empty = Operation(TRUTH, primitives.EMPTY, (source,))
                return empty if none else denied(empty)
            case "collection":
                name, source = self.each(parts[1])
                body = self.knowing(name, source.type.item).value(parts[0])
                return Each(list_of(body.type), "collect", name, source, body)
        return self._selection(node, naming=False)[1]

    def each(self, node: Node) -> tuple[str, Expression]:
        """The name and the list in what follows `for each`."""
        return self._selection(node, naming=True)[:2]

    def pieces(self, node: Node) -> list[Piece]:
        """The words of a phrase, with its literals and brackets read and its articles dropped."""
        if node.data != "phrase":
            return [Piece(self.read(node), self.source.place_of(node))]
        pieces = []
        for is_card, group in groupby(
            node.children, lambda atom: getattr(atom, "type", "") == "CARD"
        ):
            atoms = list(group)
            if is_card:
                pieces.append(Piece(card_literal(atoms), self.source.place_of(atoms[0])))
            else:
                pieces += [piece for piece in map(self._piece, atoms) if not piece.is_article]
        return pieces or [Piece(str(node.children[0]), self.source.place_of(node))]

    def _piece(self, atom: Node | Token) -> Piece:
        place = self.source.place_of(atom)
        if isinstance(atom, Tree):
            if atom.data == "named":
                raise AcademieError("a name with a colon belongs in the head of a rule", place)
            return Piece(self.read(subtrees(atom)[0]), place)
        if atom.type == "NUMBER":
            return Piece(Literal(NUMBER, int(atom)), place)
        return Piece(_NOT if atom.type == "DOES_NOT" else atom.lower(), place)

    def run(self, pieces: Sequence[Piece], wanted: Type | None) -> Expression:
        items = [piece.item for piece in pieces]
        if _NOT in items[:-1]:
            at = items.index(_NOT)
            return denied(self._conjugated([*pieces[:at], *pieces[at + 1 :]], at))
        if items[0] == "each" and len(items) > 1:
            return self._source(pieces[1:])[1]
        return read_run(pieces, self.vocabulary, self.names, wanted)

    def _conjugated(self, pieces: Sequence[Piece], at: int) -> Expression:
        """A condition whose verb may lack its s, as after `does not` or a plural."""
        if isinstance(verb := pieces[at].item, str):
            other = [*pieces[:at], replace(pieces[at], item=third_person(verb)), *pieces[at + 1 :]]
            if matches(other, self.vocabulary, self.names, TRUTH):
                pieces = other
        return self.run(pieces, TRUTH)

    def _predicate(self, subject: list[Piece], node: Node, rest: Node) -> Expression:
        verbs = leaves(node, "IS")
        if not verbs:
            return self._conjugated([*subject, *self.pieces(rest)], len(subject))
        words, negative = verb_words(verbs[0])
        verb = [Piece(word, self.source.place_of(verbs[0])) for word in words]
        condition = self.run([*subject, *verb, *self.pieces(rest)], TRUTH)
        return denied(condition) if negative else condition

    def _selection(self, node: Node, naming: bool) -> tuple[str, Expression, bool]:
        """The name for each thing, the list of them, and whether it opened with `no`."""
        if node.data not in ("who", "where", "extreme"):
            pieces = self.pieces(node)
            opener = pieces[0].item if len(pieces) > 1 else ""
            if naming or opener == "each":
                name, source = self._source(pieces[opener in ("each", "no", "some") :])
                return name, source, opener == "no"
            return "one", self._list(pieces), False
        inner, test = subtrees(node)
        name, source, none = self._selection(inner, naming)
        scope = self.knowing(name, source.type.item)
        if node.data == "who":
            subject = Piece(scope.names[name], self.source.place_of(inner))
            body = scope._predicate([subject], node, test)
        elif node.data == "where":
            body = scope.read(test, TRUTH)
        else:
            highest, body = leaves(node, "EXTREME")[0].endswith("highest"), scope.value(test)
            if body.type.item is not NUMBER:
                raise wrong_type(body.type, NUMBER, self.source.place_of(test))
            return (
                name,
                Each(source.type, "highest" if highest else "lowest", name, source, body),
                none,
            )
        return name, Each(source.type, "where", name, source, body), none

    def _source(self, pieces: Sequence[Piece]) -> tuple[str, Expression]:
        """Reads `NAME of LIST`, or a name that ends in a type, such as `other player`."""
        items = [piece.item for piece in pieces]
        end = items.index("of") if "of" in items[:-1] else len(items)
        words = [item for item in items[:end] if isinstance(item, str)]
        if words and len(words) == end:
            if end < len(items):
                return " ".join(words), self._list(pieces[end + 1 :])
            if every := _EVERY.get(words[-1]):
                return " ".join(words), Operation(every.gives, every, ())
        raise AcademieError(
            "this does not say what to go through",
            pieces[0].place,
            "Write a name, 'of' and a list, as in 'each card of the hand'.",
        )

    def _list(self, pieces: Sequence[Piece]) -> Expression:
        found = contents(read_run(pieces, self.vocabulary, self.names, None))
        if not found.type.is_list:
            raise AcademieError(
                f"this is {found.type.described}, where a list is needed",
                pieces[0].place,
                "If 'who', 'that' or 'where' goes with a part of it, put that part in brackets.",
            )
        return found


def card_literal(spellings: Sequence[object]) -> Literal:
    cards = read_cards(" ".join(map(str, spellings)))
    return Literal(CARD, cards[0]) if len(cards) == 1 else Literal(CARDS, tuple(sorted(cards)))
