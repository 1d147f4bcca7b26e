"""Trees to typed expressions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from lark import Token, Tree

from academie.errors import AcademieError
from academie.language import limits, primitives
from academie.language.check.elisions import ALL_OF, ANY_OF, rejoined
from academie.language.check.literals import card_literal, is_card, number_literal
from academie.language.check.predicates import (
    NOT,
    denied,
    is_empty,
    is_one_thing,
    named_list,
    quantified,
    read_list,
    read_words,
    refuse_denied_quantifier,
    with_another_end,
    with_its_s,
)
from academie.language.parse.chart import arithmetic, is_rounded, terms_of
from academie.language.parse.conversions import contents, convert
from academie.language.parse.idioms import FRACTIONS
from academie.language.parse.runs import Piece, Scope, matches, wrong_type
from academie.language.parse.syntax import Node, leaves, subtrees, verb_words
from academie.language.primitives import Primitive
from academie.language.tree import Each, Expression, Literal, Name, Operation, depth_of
from academie.language.types import NUMBER, NUMBERS, RANK, TRUTH, Type, list_of

_SIGNS = {"plus": "+", "minus": "-", "divided": "/"}
_NARROWINGS = ("who", "whose", "where", "extreme")


def _joined(joining: Primitive, conditions: Sequence[Expression]) -> Expression:
    return Operation(TRUTH, joining, tuple(conditions)) if conditions[1:] else conditions[0]


@dataclass(frozen=True)
class ExpressionReader(Scope):
    """Reads expressions where `names` are known."""

    # Brackets within brackets would be read again and again for each guess at what is around them.
    _read_before: dict[int, tuple[Node, list[Piece]]] = field(default_factory=dict, init=False)

    def knowing(self, name: str, type_: Type) -> "ExpressionReader":
        others = {other: known for other, known in self.names.items() if other != name}
        return replace(self, names={**others, name: Name(type_, name)})

    def read(self, node: Node, wanted: Type | None = None) -> Expression:
        found = self._read(node, wanted)
        if found.type.depth > limits.LISTS.most:
            raise limits.LISTS.passed_at(self.source.place_of(node))
        if depth_of(found) > limits.DEPTH.most:
            raise limits.DEPTH.passed_at(self.source.place_of(node))
        if not wanted:
            return found
        if converted := convert(found, wanted, self.vocabulary.pack):
            return converted[0]
        raise wrong_type(found.type, wanted, self.source.place_of(node))

    def value(self, node: Node) -> Expression:
        return contents(self.read(node))

    def run(self, pieces: Sequence[Piece], wanted: Type | None) -> Expression:
        return read_words(pieces, self, wanted)

    def _read(self, node: Node, wanted: Type | None) -> Expression:
        parts = subtrees(node)
        match node.data:
            case "phrase":
                return self.run(self.pieces(node), wanted)
            case "arithmetic":
                pieces = self.pieces(node)
                alone = pieces[0].item
                return self.run(pieces, wanted) if pieces[1:] or isinstance(alone, str) else alone
            case "values":
                return self._list([*parts[:-1], *self._series(parts[-1])])
            case "conjunction" if wanted is not TRUTH and self._series(node)[1:]:
                return self._list(parts)
            case "disjunction" | "conjunction":
                groups = rejoined(node, self._is_bare)
                if len(groups) == len(groups[0]) == 1:
                    return self._read(groups[0][0], wanted)
                tests = ([self.read(part, TRUTH) for part in group] for group in groups)
                return _joined(primitives.OR, [_joined(primitives.AND, each) for each in tests])
            case "denial":
                return denied(self.read(parts[0], TRUTH))
            case "comparison" | "between":
                return self._predicate(self.pieces(parts[0]), node, parts[1:])
            case "any_of" | "all_of":
                return self._predicate([], node, [node])
            case "criteria":
                return self._criteria(parts)
            case "existence":
                _, source, none = self._selection(parts[0], naming=True)
                return is_empty(source) if none else denied(is_empty(source))
            case "collection":
                name, source = self.each(parts[1])
                body = self.knowing(name, source.type.item).value(parts[0])
                return Each(list_of(body.type), "collect", name, source, body)
        opening = node
        while opening.data in _NARROWINGS:
            opening = subtrees(opening)[0]
        is_one = is_one_thing(self.pieces(opening), self)  # "the player who holds the fool"
        found = self._selection(node, naming=is_one)[1]
        return Operation(found.type.item, primitives.ONLY, (found,)) if is_one else found

    # ---- Lists.

    def _is_bare(self, node: Node) -> bool:
        """Whether it stands where a condition should, and is none."""
        if self.source.format == 1 or node.data not in ("phrase", "arithmetic"):
            return False
        pieces = self.pieces(node)
        try:
            return self.run(pieces, None).type is not TRUTH and not matches(pieces, self, TRUTH)
        except AcademieError:
            return not matches(pieces, self, TRUTH)

    def _series(self, node: Node) -> list[Node]:
        """The items of `18 and 27`; anything else alone."""
        is_list = node.data == "conjunction" and all(map(self._is_bare, subtrees(node)))
        return subtrees(node) if is_list else [node]

    def _list(self, parts: Sequence[Node]) -> Expression:
        first = self.value(parts[0])
        try:
            rest = [self.read(part, first.type) for part in parts[1:]]
        except AcademieError as error:
            error.hint += " A list within a phrase goes in brackets." * first.type.is_list
            raise
        return Operation(list_of(first.type), primitives.LIST, (first, *rest))

    def options(self, node: Node) -> Expression:
        """What a move chooses from: also `1, 2 or 3`, `between 1 and 9`, `any sum from 1 to 9`."""
        parts = subtrees(node) if node.data in ("disjunction", "conjunction") else [node]
        if self.source.format == 1 or not all(map(self._is_bare, parts)):
            return self.value(node)
        pieces = self.pieces(parts[0])
        words = [piece.item for piece in pieces]
        if node.data == "disjunction":
            return self._list(parts)
        if words[0] == "between" and len(parts) == 2:
            return self.run(
                [*pieces[1:], replace(pieces[0], item="to"), *self.pieces(parts[1])], None
            )
        opening = 1 if words[0] == "from" else 3 if words[:3:2] == ["any", "from"] else 0
        return (
            self.run(pieces[opening:], None) if pieces[opening:] and opening else self.value(node)
        )

    def _criteria(self, parts: Sequence[Node]) -> Expression:
        return Operation(NUMBERS, primitives.LIST, tuple(map(self._criterion, parts)))

    def _criterion(self, part: Node) -> Expression:
        """In `by number of cards, then by points`, each is of the thing that was last named."""
        pieces = self.pieces(part)
        pieces = pieces[len(pieces) > 1 and pieces[0].item == "by" :]
        for subject in [] if matches(pieces, self, NUMBER) else [*self.names.values()][-1:]:
            for word in ("of", "in"):
                full = [*pieces, *(replace(pieces[0], item=one) for one in (word, subject))]
                if matches(full, self, NUMBER):
                    return self.run(full, NUMBER)
        return self.run(pieces, NUMBER)

    # ---- Words.

    def pieces(self, node: Node) -> list[Piece]:
        """The words of a phrase, with its literals and brackets read and its articles dropped."""
        if id(node) not in self._read_before:
            self._read_before[id(node)] = node, self._pieces(node)
        return list(self._read_before[id(node)][1])

    def _pieces(self, node: Node) -> list[Piece]:
        if node.data == "arithmetic":
            return self._arithmetic(node)
        if node.data != "phrase":
            return [Piece(self.read(node), self.source.place_of(node))]
        pieces, pack = [], self.vocabulary.pack
        for are_cards, group in groupby(node.children, lambda atom: is_card(atom, pack)):
            atoms = list(group)
            if are_cards:
                literal = card_literal(self.source, atoms, pack)
                pieces.append(Piece(literal, self.source.place_of(atoms[0])))
            else:
                pieces += (piece for atom in atoms for piece in self._atom(atom))
        words = [piece.item for piece in pieces]
        for at, word in enumerate(words if self.source.format > 1 else ()):
            # "A third of" is a fraction, where "the third of" may be a place in a list.
            if word == "a" and words[at + 2 : at + 3] == ["of"] and words[at + 1] in FRACTIONS:
                pieces[at] = replace(pieces[at], item=Literal(NUMBER, 1))
        pieces = [piece for piece in pieces if not piece.is_article]
        return pieces or [Piece(str(node.children[0]), self.source.place_of(node))]

    def _atom(self, atom: Node | Token) -> list[Piece]:
        place = self.source.place_of(atom)
        if isinstance(atom, Tree):
            if atom.data == "named":
                raise AcademieError("a name with a colon belongs in the head of a rule", place)
            return [Piece(self.read(subtrees(atom)[0]), place)]
        if atom.type == "NUMBER":
            return [Piece(number_literal(self.source, atom), place)]
        if atom.type == "DOES_NOT":
            return [Piece(word, place) for word in (NOT, *["can"] * atom.startswith("can"))]
        return [Piece(atom.lower(), place)]

    def _with_signs(self, node: Node) -> Iterator[Piece]:
        for child in node.children:
            if isinstance(child, Token):
                yield Piece(_SIGNS.get(child.split()[0], str(child)), self.source.place_of(child))
            else:
                yield from (
                    self._with_signs(child) if child.data == "arithmetic" else self.pieces(child)
                )

    def _arithmetic(self, node: Node) -> list[Piece]:
        """One number; or its words and signs, if the arithmetic is inside a phrase."""
        pieces = list(self._with_signs(node))
        spans = terms_of([piece.item for piece in pieces])
        terms = [pieces[span.start : span.stop] for span in spans]
        if self.source.format > 1:
            rounded = any(is_rounded([piece.item for piece in term]) for term in terms)
            if rounded or not all(matches(term, self, NUMBER) for term in terms):
                return pieces
        numbers = [self.run(term, NUMBER) for term in terms]
        signs = [pieces[span.stop].item for span in spans[:-1]]
        return [Piece(arithmetic(numbers, signs, self.source.format), pieces[0].place)]

    # ---- Conditions.

    def _predicate(self, subject: list[Piece], node: Node, rest: Sequence[Node]) -> Expression:
        first, *others = subtrees(rest[0]) if rest[0].data in (ANY_OF, ALL_OF) else rest[:1]
        verbs, at = leaves(node, "IS", "BETWEEN"), len(subject)
        words, negative = verb_words(verbs[0]) if verbs else ([], False)
        whole = [*subject, *(Piece(word, self.source.place_of(verbs[0])) for word in words)]
        whole += self.pieces(first)
        for end in rest[1:]:
            whole += [Piece("and", self.source.place_of(end)), *self.pieces(end)]
        if others and NOT in (items := [piece.item for piece in whole]):
            negative, at = True, items.index(NOT)
            del whole[at]
        if negative:
            refuse_denied_quantifier(whole, self)
        whole = list(whole if verbs else with_its_s(whole, self, at))
        # "Every player is on 31 or 52" says of each that he is on one or the other.
        about = quantified(whole, self) if others else None
        whole = about.of_one if about else whole
        tests = [self.run(whole, TRUTH)]
        tests += (with_another_end(whole, self.pieces(end), self) for end in others)
        condition = _joined(primitives.OR if rest[0].data == ANY_OF else primitives.AND, tests)
        condition = about.over(condition) if about else condition
        return denied(condition) if negative else condition

    def is_one_of(self, subject: Name, keys: Node) -> Expression:
        """The test for a row of a table: `7`, `6 or 8`, `3, 18` or `9 to 12`."""
        tests = []
        for key in (
            subtrees(keys) if keys.data in ("values", "disjunction", "conjunction") else [keys]
        ):
            if key.data in ("conjunction", "disjunction"):
                tests.append(self.is_one_of(subject, key))
                continue
            pieces = self.pieces(key)
            stem = [replace(pieces[0], item=item) for item in (subject, "is")]
            among = [*stem, replace(pieces[0], item="among"), *pieces]
            plain = matches([*stem, *pieces], self, TRUTH) or not matches(among, self, TRUTH)
            tests.append(self.run([*stem, *pieces] if plain else among, TRUTH))
        return _joined(primitives.OR, tests)

    # ---- Selections.

    def each(self, node: Node) -> tuple[str, Expression]:
        """The name and the list in what follows `for each`."""
        if node.data in ("disjunction", "conjunction"):
            (node, *more), *others = rejoined(node, self._is_bare)
            if more or others:
                hint = "To join two conditions, begin them with 'where'."
                raise AcademieError(
                    "this does not say what to go through", self.source.place_of(node), hint
                )
        return self._selection(node, naming=True)[:2]

    def _selection(self, node: Node, naming: bool) -> tuple[str, Expression, bool]:
        """The name for each thing, the list of them, and whether it opened with `no`."""
        if node.data not in _NARROWINGS:
            pieces = self.pieces(node)
            opener = pieces[0].item if len(pieces) > 1 else ""
            if naming or opener == "each":
                name, source = named_list(pieces[opener in ("each", "no", "some") :], self)
                return name, source, opener == "no"
            return "one", read_list(pieces, self), False
        inner, *tests = subtrees(node)
        name, source, none = self._selection(inner, naming)
        scope = self.knowing(name, source.type.item)
        subject = [Piece(scope.names[name], self.source.place_of(inner))]
        if node.data == "extreme":
            highest = leaves(node, "EXTREME")[0].endswith("highest")
            body = scope._criteria(tests) if tests[1:] else scope._measure(tests[0])
            best = Each(source.type, "highest" if highest else "lowest", name, source, body)
            return name, best, none
        if node.data == "whose":
            subject += [replace(subject[0], item="'s"), *scope.pieces(tests.pop(0))]
        where = node.data == "where"
        body = scope.read(tests[0], TRUTH) if where else scope._predicate(subject, node, tests)
        return name, Each(source.type, "where", name, source, body), none

    def _measure(self, node: Node) -> Expression:
        """What follows `with the highest`."""
        if self.source.format > 1 and not matches(self.pieces(node), self, None):
            return self._criterion(node)
        body = self.value(node)
        if body.type is RANK:
            return self.read(node, NUMBER)
        if body.type.item is not NUMBER:
            raise wrong_type(body.type, NUMBER, self.source.place_of(node))
        return body
