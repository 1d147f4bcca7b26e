"""The words for primitives: each one's own, and the other ways in which English says it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial

from academie.language import primitives
from academie.language.parse.chart import Arguments, Build, Pattern
from academie.language.primitives import Primitive
from academie.language.tree import Expression, Literal, Operation
from academie.language.types import (
    CARD,
    NUMBER,
    NUMBERS,
    ODDS,
    PLAYER,
    RANK,
    STEP,
    SUIT,
    Amount,
    Phrase,
    Type,
    list_of,
)
from academie.language.values import ORDINALS, exact

FRACTIONS = {"half": 2, "quarter": 4, **{name: at for at, name in enumerate(ORDINALS, 1) if at > 2}}
COUNTS = (
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_NOUNS = {"card": CARD, "tile": CARD, "player": PLAYER, "suit": SUIT, "rank": RANK}
_NOUNS |= dict.fromkeys(("number", "die", "square"), NUMBER)
_ENDS = {"first": primitives.FIRST, "last": primitives.LAST}
_ENDS |= {"top": primitives.TOP, "bottom": primitives.BOTTOM}


def _operation(primitive: Primitive, arguments: Arguments, generic: Type) -> Expression | None:
    if primitive.ordered and generic not in (NUMBER, NUMBERS):
        return None
    return Operation(primitive.gives.given(generic), primitive, arguments)


def _written(expression: Expression) -> Amount | None:
    value = expression.value if isinstance(expression, Literal) else None
    return value if isinstance(value, int | Fraction) else None


def _range_or_odds(ends: Arguments, _: Type) -> Expression:
    first, last = map(_written, ends)
    if first is not None and last is not None and first > last:
        return Operation(ODDS, primitives.ODDS, ends)
    return Operation(NUMBERS, primitives.RANGE, ends)


def _parts(each: int, arguments: Arguments, _: Type) -> Expression | None:
    """So many parts, or one, of which `each` make a whole."""
    count = _written(arguments[0]) if len(arguments) > 1 else 1
    if count is None or (each == 1 and count.denominator == 1):
        return None
    share = Literal(NUMBER, exact(Fraction(count) / each))
    return Operation(NUMBER, primitives.PART, (share, arguments[-1]))


def _given(primitive: Primitive, number: int, arguments: Arguments, generic: Type) -> Expression:
    return Operation(
        primitive.gives.given(generic), primitive, (Literal(NUMBER, number), *arguments)
    )


def _only_of(noun: Type, build: Build, arguments: Arguments, generic: Type) -> Expression | None:
    return build(arguments, generic) if generic is noun else None


def constant(literal: Literal, *_: object) -> Expression:
    return literal


def _plural(noun: str) -> str:
    return "dice" if noun == "die" else f"{noun}s"


def _idioms() -> Iterator[tuple[str, Build]]:
    yield "{number} to {number}", _range_or_odds
    yield "{number} of {number}", partial(_parts, 1)
    yield "half {number}", partial(_parts, 2)
    for name, each in FRACTIONS.items():
        for form in (name, f"{{number}} {name}", f"{{number}} {name}s"):
            yield f"{form} of {{number}}", partial(_parts, each)
    for word, times in {"twice": 2, "double": 2, "thrice": 3, "triple": 3}.items():
        yield f"{word} {{number}}", partial(_given, primitives.TIMES, times)
    yield "total of {list:number}", partial(_operation, primitives.SUM)
    yield "{number} times {number}", partial(_operation, primitives.TIMES)
    for number, name in enumerate(COUNTS, 1):
        yield name, partial(constant, Literal(NUMBER, number))
    for noun, type_ in _NOUNS.items():
        yield f"no {_plural(noun)}", partial(constant, Literal(list_of(type_), ()))
    places: dict[str, Build] = {name: partial(_operation, one) for name, one in _ENDS.items()}
    for place, name in enumerate(ORDINALS[1:], 2):
        places[name] = partial(_given, primitives.ITEM, place)
        yield f"{name} of {{list:T}}", places[name]
    for noun, type_ in _NOUNS.items():
        for name, build in places.items():
            yield f"{name} {noun} of {{list:T}}", partial(_only_of, type_, build)
        for name in _ENDS:
            few = primitives.FIRST_FEW if name in ("first", "bottom") else primitives.LAST_FEW
            build = partial(_only_of, type_, partial(_operation, few))
            yield (
                f"{name} {{number}} {_plural(noun)} of {{list:T}}",
                build,
            )
    for form in ("number of cards in {list:T}", "number of tiles in {list:T}"):
        yield form, partial(_only_of, CARD, partial(_operation, primitives.COUNT))


@cache
def engine_patterns() -> list[tuple[Pattern, bool]]:
    """Each pattern, and whether it is a step. Those that format 1 lacks yield to a game's own."""
    apart = {primitives.PART, primitives.ODDS, primitives.ROUNDED_DOWN, primitives.ROUNDED_UP}
    found = []
    for primitive in primitives.TABLE.values():
        if primitive not in primitives.OPERATORS | apart:
            formats = (1,) if primitive is primitives.RANGE else primitive.formats
            for wording in primitive.spellings:
                build = partial(_operation, primitive)
                pattern = Pattern(wording.bare, build, 0, formats, 1 not in formats)
                found.append((pattern, primitive.gives is STEP))
    return found + [
        (Pattern(Phrase.named(words), build, 0, (2,), yields=True), False)
        for words, build in _idioms()
    ]
