"""Numbers that stand in a clause, and not in the words that it quotes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from academie.audit.static.french import numbers_in, products_in
from academie.errors import Place
from academie.facts.findings import Unquoted
from academie.language import primitives
from academie.language.rulebook import Clause, Definition, Parameter, Rulebook
from academie.language.tree import Act, Call, Do, Literal, Operation, Placed, walk
from academie.language.types import NUMBER

_FROM_THE_BOOK = ("stated", "emended")
_SHARING = (primitives.SHARE_RANK, primitives.SHARE_SUIT)
_WITH_AMOUNTS = (primitives.PAY, primitives.MOVE, primitives.DEAL, *_SHARING)
_NO_BOUND = re.compile("100+")  # how an editor ends a range that the book leaves open


def _written(clause: Clause) -> Iterator[tuple[int, bool, Place]]:
    """Each number, and whether it may be mere structure: a 0, a 1, or a parameter's range."""
    place, no_two = clause.place, list[object]()
    for node in walk(clause.rules):
        place = node.place if isinstance(node, Placed) else place
        if isinstance(node, Parameter):
            # A default is the editor's choice within the range.
            bounds = (
                end for end in (node.lowest, node.highest) if not _NO_BOUND.fullmatch(str(end))
            )
            yield from ((bound, True, place) for bound in bounds)
        elif isinstance(node, Operation) and node.primitive is primitives.NOT:
            # "Not 2 of the hand share a suit" is the language's way to say that all differ.
            match node.arguments[0]:
                case Operation(primitive=sharing, arguments=(Literal(value=2) as two, _)):
                    no_two += [two] * (sharing in _SHARING)
        elif (
            isinstance(node, Literal)
            and node.type == NUMBER
            and not any(node is two for two in no_two)
        ):
            assert isinstance(node.value, int)
            yield node.value, node.value in (0, 1), place


def _amounts(clause: Clause) -> set[int]:
    """The numbers that stand alone as a value, a count of cards or what is paid."""
    found: set[int] = set()
    for node in walk(clause.rules):
        parts: tuple[object, ...] = ()
        if isinstance(node, Parameter):
            found |= {node.lowest, node.highest}
        elif isinstance(node, Definition):
            parts = (node.value,)
        elif isinstance(node, Do | Call) or (
            isinstance(node, Act | Operation) and node.primitive in _WITH_AMOUNTS
        ):
            parts = node.arguments
        found |= {
            part.value for part in parts if isinstance(part, Literal) and type(part.value) is int
        }
    return found


def unquoted_numbers(book: Rulebook) -> Iterator[Unquoted]:
    for clause in book.clauses:
        quoted = {
            number for citation in clause.citations for number in numbers_in(citation.quotation)
        }
        written, amounts = list(_written(clause)), _amounts(clause)
        # Un is also the article, so it is not missed when the clause lacks it.
        unused = quoted - {0, 1} - {number for number, _, _ in written}
        seen = quoted.union(*(products_in(citation.quotation) for citation in clause.citations))
        for number, structural, place in written:
            if number not in seen and (not structural or (unused and number in amounts)):
                seen.add(number)
                found = re.search(rf"(?<![\w-]){number}\b", place.text)
                yield Unquoted(
                    clause.id,
                    clause.lines,
                    clause.status,
                    number,
                    tuple(sorted(quoted)),
                    clause.status in _FROM_THE_BOOK,
                    replace(place, column=found.start() + 1) if found else place,
                )
