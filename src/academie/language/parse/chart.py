"""Matching a run of words against the known phrases, by type."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from academie.language import primitives
from academie.language.tree import Expression, Name, Operation
from academie.language.types import CARDS, NUMBER, PILE, STAKE, THING, Phrase, Type

Arguments = tuple[Expression, ...]
Item = str | Expression
Build = Callable[[Arguments, Type], Expression | None]


@dataclass(frozen=True)
class Pattern:
    """A phrase, and how to build its meaning from arguments and the type that `THING` stands for.

    `build` gives None if the phrase does not apply after all.
    """

    phrase: Phrase
    build: Build
    cost: int = 0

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

    def within(self, words: set[str]) -> list[Pattern]:
        found = (pattern for word in sorted(words) for pattern in self._by_word.get(word, ()))
        return [pattern for pattern in found if pattern.words <= words]


def contents(expression: Expression) -> Expression:
    """What a stake or a pile holds; any other value as it is."""
    held = {STAKE: NUMBER, PILE: CARDS}.get(expression.type)
    return Operation(held, primitives.CONTENTS, (expression,)) if held else expression


def convert(expression: Expression, wanted: Type) -> tuple[Expression, int] | None:
    """`expression` as a `wanted`, and how far it was stretched to be one."""
    if expression.type is wanted:
        return expression, 0
    held = contents(expression)
    if held.type is wanted:
        return held, 1
    if held.type is wanted.element:
        return Operation(wanted, primitives.LIST, (held,)), 3
    return None


@dataclass(frozen=True)
class Match:
    meaning: Expression
    cost: int


class Chart:
    """Every well-typed way to read each stretch of `items`, cheapest first."""

    def __init__(self, items: Sequence[Item], values: Patterns, names: Mapping[str, Name]) -> None:
        self._items, self._names = items, names
        self._words = {item for item in items if isinstance(item, str)}
        self._patterns = values.within(self._words)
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
            self._known[start, end] = found
        return self._known[start, end]

    def whole(self, patterns: Patterns) -> list[Match]:
        return self._apply(patterns.within(self._words), 0, len(self._items))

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
        by_type: dict[Type, list[Match]] = defaultdict(list)
        for pattern in patterns:
            for split in self.splits(pattern.phrase.parts, start, end):
                options = [self.values(part.start, part.stop) for part in split]
                for arguments, generic, cost in _fill(pattern.phrase.slots, options):
                    if (meaning := pattern.build(arguments, generic)) is not None:
                        by_type[meaning.type].append(Match(meaning, cost + pattern.cost))
        # Two equally good readings are enough to show that a phrase is ambiguous.
        kept = [match for matches in by_type.values() for match in cheapest(matches)[:2]]
        return sorted(kept, key=lambda match: match.cost)


def cheapest(matches: Sequence[Match]) -> list[Match]:
    least = min((match.cost for match in matches), default=0)
    return list(dict.fromkeys(match for match in matches if match.cost == least))


def _fill(
    slots: Sequence[Type], options: Sequence[list[Match]]
) -> Iterator[tuple[Arguments, Type, int]]:
    generics = [THING]
    for slot, matches in zip(slots, options, strict=True):
        if slot.innermost is THING:
            types = [contents(match.meaning).type for match in matches]
            types = [type_.item for type_ in types if type_.is_list] if slot.is_list else types
            generics = list(dict.fromkeys(types))
            break
    for generic in generics:
        filled: list[tuple[Arguments, int]] = [((), 0)]
        for slot, matches in zip(slots, options, strict=True):
            fitting = cheapest(as_type(matches, slot.given(generic)))
            filled = [
                ((*arguments, match.meaning), cost + match.cost)
                for arguments, cost in filled
                for match in fitting
            ][:2]
        yield from ((arguments, generic, cost) for arguments, cost in filled)


def as_type(matches: Iterable[Match], wanted: Type) -> list[Match]:
    converted = ((convert(match.meaning, wanted), match.cost) for match in matches)
    return [Match(found[0], found[1] + cost) for found, cost in converted if found]
