"""Reading a run of words that has more to it than one phrase: a denial, `each` or `every`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from academie.errors import AcademieError
from academie.language import primitives
from academie.language.parse.conversions import contents
from academie.language.parse.runs import Piece, Scope, matches, read_run, third_person
from academie.language.tree import Each, Expression, Name, Operation
from academie.language.types import TRUTH, Type

NOT = "does not"
_EVERY = {
    "player": primitives.PLAYERS,
    "suit": primitives.SUITS,
    "kind": primitives.KINDS,
    "card": primitives.FULL_PACK,
}
_EVERY_SINCE_2 = {**_EVERY, "rank": primitives.RANKS, "tile": primitives.FULL_PACK}
_QUANTIFIERS = {"every": "every", "all": "every", "no": "no", "some": "some", "any": "some"}
_PERSONS = {"everyone": "every", "everybody": "every", "nobody": "no"}
_PERSONS |= {"someone": "some", "somebody": "some"}


def denied(condition: Expression) -> Expression:
    return Operation(TRUTH, primitives.NOT, (condition,))


def is_empty(things: Expression) -> Expression:
    return Operation(TRUTH, primitives.EMPTY, (things,))


def read_words(pieces: Sequence[Piece], scope: Scope, wanted: Type | None) -> Expression:
    items = [piece.item for piece in pieces]
    if NOT in items[:-1]:
        at = items.index(NOT)
        refuse_denied_quantifier(affirmed := [*pieces[:at], *pieces[at + 1 :]], scope)
        return denied(read_words(with_its_s(affirmed, scope, at), scope, TRUTH))
    if items[0] == "each" and len(items) > 1:
        return named_list(pieces[1:], scope)[1]
    if wanted in (TRUTH, None) and (found := quantified(pieces, scope)):
        return found.over(read_run(found.of_one, scope, TRUTH))
    return read_run(pieces, scope, wanted)


def refuse_denied_quantifier(pieces: Sequence[Piece], scope: Scope) -> None:
    opener = pieces[0].item
    if scope.source.format > 1 and opener in ("every", "some", *_PERSONS):
        hint = "Begin with 'no', or with 'there is a … who'."
        raise AcademieError(f"'{opener}' with 'not' can be read in two ways", pieces[0].place, hint)


def with_its_s(pieces: Sequence[Piece], scope: Scope, at: int) -> Sequence[Piece]:
    """A condition whose verb may lack its s, as after `does not` or a plural."""
    if isinstance(verb := pieces[at].item, str):
        other = [*pieces[:at], replace(pieces[at], item=third_person(verb)), *pieces[at + 1 :]]
        if matches(other, scope, TRUTH):
            return other
    return pieces


def with_another_end(whole: Sequence[Piece], end: Sequence[Piece], scope: Scope) -> Expression:
    """The condition `whole`, with `end` in place of as much of it as makes sense."""
    stems = (whole[:length] for length in range(1, len(whole)))
    found = {one.meaning for stem in stems for one in matches([*stem, *end], scope, TRUTH)}
    if len(found) > 1:
        hint = "Write the whole condition again after 'or' or 'and'."
        raise AcademieError("this can be read in two ways", end[0].place, hint)
    return found.pop() if found else read_words(end, scope, TRUTH)


class Quantified(NamedTuple):
    """`every`, `no` or `some` of `things`; and what is said of them, as said of one, `name`."""

    opener: str
    name: str
    things: Expression
    of_one: list[Piece]

    def over(self, test: Expression) -> Expression:
        test = denied(test) if self.opener == "every" else test
        none = is_empty(Each(self.things.type, "where", self.name, self.things, test))
        return denied(none) if self.opener == "some" else none


def quantified(pieces: Sequence[Piece], scope: Scope) -> Quantified | None:
    """As `no player holds a king`, or `every card of the hand is a court card`."""
    first = pieces[0]
    if scope.source.format == 1 or len(pieces) < 2 or not isinstance(first.item, str):
        return None
    if first.item in _PERSONS:
        words = _PERSONS[first.item], "player"
        pieces = [*(replace(first, item=word) for word in words), *pieces[1:]]
    elif first.item not in _QUANTIFIERS or matches(pieces, scope, None):
        return None
    found = None
    for name, things, of_one in subjects(pieces, scope):
        found = Quantified(_QUANTIFIERS[str(pieces[0].item)], name, things, of_one)
        if matches(of_one, scope, TRUTH):
            break
    return found


def subjects(
    pieces: Sequence[Piece], scope: Scope
) -> Iterator[tuple[str, Expression, list[Piece]]]:
    """Each way to read what follows `every` or `each`: a name, its list, and what one does."""
    for verb in range(2, len(pieces)):
        try:
            name, things = named_list(pieces[1:verb], scope)
        except AcademieError:
            continue
        name = name.removesuffix("s") if pieces[0].item == "all" else name
        # Under another name, so that "the player" in the rest still means who it did.
        while name in scope.names:
            name = f"other {name}"
        yield name, things, [replace(pieces[0], item=Name(things.type.item, name)), *pieces[verb:]]


def is_one_thing(pieces: Sequence[Piece], scope: Scope) -> bool:
    """Whether it is `the player`, `the suit` or the like, where no such name is known."""
    noun = pieces[0].item if len(pieces) == 1 else ""
    return scope.source.format > 1 and noun in _EVERY_SINCE_2 and not matches(pieces, scope, None)


def named_list(pieces: Sequence[Piece], scope: Scope) -> tuple[str, Expression]:
    """Reads `NAME of LIST`, or a name that ends in a type, such as `other player`."""
    items, later = [piece.item for piece in pieces], scope.source.format > 1
    end = items.index("of") if "of" in items[:-1] else len(items)
    words = [item for item in items[:end] if isinstance(item, str)]
    first_in = words.index("in", 1) if later and "in" in words[1:] else None
    if words and len(words) == end and first_in is None:
        if end < len(items):
            return " ".join(words), read_list(pieces[end + 1 :], scope)
        if every := (_EVERY_SINCE_2 if later else _EVERY).get(words[-1]):
            return " ".join(words), Operation(every.gives, every, ())
    # "Each punter" goes through the punters, and "each player in turn" the players in turn.
    for noun in range(len(words[:first_in]) - 1, -1, -1) if later else ():
        for plural in (third_person(words[noun]), words[noun]):
            whole = [*pieces[:noun], replace(pieces[noun], item=plural), *pieces[noun + 1 :]]
            if plural.endswith("s") and any(
                one.meaning.type.is_list for one in matches(whole, scope, None)
            ):
                return " ".join(words[: noun + 1]), read_list(whole, scope)
    if first_in and pieces[first_in + 1 :]:
        return " ".join(words[:first_in]), read_list(pieces[first_in + 1 :], scope)
    raise AcademieError(
        "this does not say what to go through",
        pieces[0].place,
        "Write a name, 'of' and a list, as in 'each card of the hand'.",
    )


def read_list(pieces: Sequence[Piece], scope: Scope) -> Expression:
    found = contents(read_run(pieces, scope, None))
    if not found.type.is_list:
        raise AcademieError(
            f"this is {found.type.described}, where a list is needed",
            pieces[0].place,
            "If 'who', 'that' or 'where' goes with a part of it, put that part in brackets.",
        )
    return found
