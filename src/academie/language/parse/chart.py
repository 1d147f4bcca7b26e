"""Matching a run of words against the known phrases, by type."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat

from academie.language import primitives
from academie.language.packs import Pack
from academie.language.parse.conversions import contents, convert
from academie.language.parse.rule_file import RuleFile
from academie.language.tree import Expression, Name, Operation
from academie.language.types import NUMBER, RANK, STAKE, THING, Phrase, Type

Arguments = tuple[Expression, ...]
Item = str | Expression
Build = Callable[[Arguments, Type], Expression | None]
SIGNS = ("+", "-", "*", "/")
_ROUNDING = {("rounded", "down"): primitives.ROUNDED_DOWN, ("rounded", "up"): primitives.ROUNDED_UP}


@dataclass(frozen=True)
class Pattern:
    """A phrase, and how to build its meaning from arguments and the type that `THING` stands for.

    `build` gives None if the phrase does not apply after all. One that `yields` gives way to a
    game's own phrase in the same words, so that a new word of ours takes no name from anybody.
    """

    phrase: Phrase
    build: Build
    cost: int = 0
    formats: tuple[int, ...] = (1, 2)
    yields: bool = False

    @cached_property
    def shape(self) -> str:
        return self.phrase.filled(repeat("_"))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.phrase.words)


@dataclass
class Patterns:
    every: list[Pattern] = field(default_factory=list)
    _by_word: dict[str, list[Pattern]] = field(default_factory=lambda: defaultdict(list))

    def add(self, pattern: Pattern) -> None:
        forms = [pattern]
        match pattern.phrase.parts:
            case *name, "of", Type() as owner if len(pattern.phrase.slots) == 1:
                forms.append(replace(pattern, phrase=Phrase((owner, "'s", *name))))
        self.every.append(pattern)
        for form in forms:
            # Filed under its least used word, so that few phrases are tried on each run.
            rarest = min(sorted(form.words), key=lambda word: len(self._by_word[word]))
            self._by_word[rarest].append(form)

    def within(self, words: set[str], format_: int) -> list[Pattern]:
        found = (pattern for word in sorted(words) for pattern in self._by_word.get(word, ()))
        return [
            pattern for pattern in found if pattern.words <= words and format_ in pattern.formats
        ]


def terms_of(items: Sequence[Item]) -> list[range]:
    """The stretches between the signs of arithmetic."""
    signs = [at for at, item in enumerate(items) if isinstance(item, str) and item in SIGNS]
    return list(map(range, [0, *(at + 1 for at in signs)], [*signs, len(items)]))


def is_rounded(items: Sequence[Item]) -> bool:
    return tuple(items[-2:]) in _ROUNDING


def arithmetic(terms: Sequence[Expression], signs: Sequence[Item], format_: int) -> Expression:
    """Products first, then sums, each from left to right."""

    def joined(left: Expression, sign: Item, right: Expression) -> Expression:
        exactly = sign == "/" and format_ > 1
        primitive = primitives.DIVIDED_EXACTLY if exactly else primitives.TABLE[str(sign)]
        return Operation(NUMBER, primitive, (left, right))

    products = [("+", terms[0])]
    for sign, term in zip(signs, terms[1:], strict=True):
        if sign in ("*", "/"):
            products[-1] = products[-1][0], joined(products[-1][1], sign, term)
        else:
            products.append((str(sign), term))
    total = products[0][1]
    for sign, product in products[1:]:
        total = joined(total, sign, product)
    return total


@dataclass(frozen=True)
class Match:
    meaning: Expression
    cost: int


class Chart:
    """Every well-typed way to read each stretch of `items`, cheapest first."""

    def __init__(
        self,
        items: Sequence[Item],
        values: Patterns,
        names: Mapping[str, Name],
        source: RuleFile,
        pack: Pack,
    ) -> None:
        self._items, self._names, self._source, self._pack = items, names, source, pack
        self._words = {item for item in items if isinstance(item, str)}
        self._patterns = values.within(self._words, source.format)
        self._has_sums = source.format > 1 and not self._words.isdisjoint((*SIGNS, "rounded"))
        self._known: dict[tuple[int, int], list[Match]] = {}

    def values(self, start: int, end: int) -> list[Match]:
        if (start, end) not in self._known:
            run = self._items[start:end]
            words = [item for item in run if isinstance(item, str)]
            if len(run) == 1 and not isinstance(run[0], str):
                found = [Match(run[0], 0)]
            elif len(words) == len(run) and " ".join(words) in self._names:
                found = [Match(self._names[" ".join(words)], 0)]
            else:
                found = self._apply(self._patterns, start, end)
                if self._has_sums and (sums := self._worked_out(start, end)):
                    # "The bet on 3 + 4" is a sum, unless a stake is needed.
                    stakes = (one for one in found if one.meaning.type is STAKE)
                    found = [*sums, *(Match(one.meaning, one.cost + 2) for one in stakes)]
            self._known[start, end] = found
        return self._known[start, end]

    def _worked_out(self, start: int, end: int) -> list[Match]:
        """`rounded` takes in all the arithmetic before it. Other phrases bind tighter than that."""
        run = self._items[start:end]
        if is_rounded(run):
            rounding = _ROUNDING[str(run[-2]), str(run[-1])]
            numbers = cheapest(as_type(self.values(start, end - 2), NUMBER, self._pack))
            return [Match(Operation(NUMBER, rounding, (n.meaning,)), n.cost) for n in numbers]
        terms = terms_of(run)
        if len(terms) < 2 or any(is_rounded(run[term.start : term.stop]) for term in terms):
            return []
        options = [self.values(start + term.start, start + term.stop) for term in terms]
        signs = [run[term.stop] for term in terms[:-1]]
        return [
            Match(arithmetic(numbers, signs, self._source.format), cost)
            for numbers, _, cost in _fill([NUMBER] * len(terms), options, self._pack)
        ]

    def whole(self, patterns: Patterns) -> list[Match]:
        return self._apply(patterns.within(self._words, self._source.format), 0, len(self._items))

    def splits(self, parts: Sequence[str | Type], start: int, end: int) -> Iterator[list[range]]:
        """Each way to lay `parts` on the stretch so that every slot holds something readable."""
        if not parts or len(parts) > end - start:
            if not parts and start == end:
                yield []
        elif isinstance(parts[0], str):
            if self._items[start] == parts[0]:
                yield from self.splits(parts[1:], start + 1, end)
        else:
            last = end - len(parts) + 1
            for stop in range(last if len(parts) == 1 else start + 1, last + 1):
                for rest in self.splits(parts[1:], stop, end):
                    if self.values(start, stop):
                        yield [range(start, stop), *rest]

    def _apply(self, patterns: Iterable[Pattern], start: int, end: int) -> list[Match]:
        found: list[tuple[Pattern, Match]] = []
        for pattern in patterns:
            for split in self.splits(pattern.phrase.parts, start, end):
                options = [self.values(part.start, part.stop) for part in split]
                for arguments, generic, cost in _fill(pattern.phrase.slots, options, self._pack):
                    if (meaning := pattern.build(arguments, generic)) is not None:
                        found.append((pattern, Match(meaning, cost + pattern.cost)))
        # The library means the engine's phrase, whatever a game has made of the same words.
        first = self._source.in_library
        taken = {pattern.shape for pattern, _ in found if pattern.yields == first}
        by_type: dict[Type, list[Match]] = defaultdict(list)
        for pattern, match in found:
            if pattern.yields == first or pattern.shape not in taken:
                by_type[match.meaning.type].append(match)
        # Two equally good readings are enough to show that a phrase is ambiguous.
        kept = [match for matches in by_type.values() for match in cheapest(matches)[:2]]
        return sorted(kept, key=lambda match: match.cost)


def cheapest(matches: Sequence[Match]) -> list[Match]:
    least = min((match.cost for match in matches), default=0)
    return list(dict.fromkeys(match for match in matches if match.cost == least))


def _fill(
    slots: Sequence[Type], options: Sequence[list[Match]], pack: Pack
) -> Iterator[tuple[Arguments, Type, int]]:
    generics = [THING]
    for slot, matches in zip(slots, options, strict=True):
        if slot.innermost is THING:
            types = [contents(match.meaning).type for match in matches]
            types = [type_.item for type_ in types if type_.is_list] if slot.is_list else types
            generics = list(dict.fromkeys([*types, *[NUMBER] * (RANK in types)]))
            break
    for generic in generics:
        filled: list[tuple[Arguments, int]] = [((), 0)]
        for slot, matches in zip(slots, options, strict=True):
            fitting = cheapest(as_type(matches, slot.given(generic), pack))
            filled = [
                ((*arguments, match.meaning), cost + match.cost)
                for arguments, cost in filled
                for match in fitting
            ][:2]
        yield from ((arguments, generic, cost) for arguments, cost in filled)


def as_type(matches: Iterable[Match], wanted: Type, pack: Pack) -> list[Match]:
    converted = ((convert(match.meaning, wanted, pack), match.cost) for match in matches)
    return [Match(found[0], found[1] + cost) for found, cost in converted if found]
