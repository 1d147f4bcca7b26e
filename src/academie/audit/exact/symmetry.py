"""Proving that the rules judge a hand alike when its suits are exchanged.

Exchange the suits of a hand, and most values change in the same way or not at all. Two things do
not: the order of a list, since hands and the pack are sorted by suit; and the suit of the longest
run, since the first suit wins a tie. This module follows both through the definitions. The proof
fails if either can reach the result, if a suit or a card is named, or at any primitive on cards
that is not provided for here.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from academie.language import primitives
from academie.language.selection import Selection
from academie.language.tree import Call, Each, Expression, Literal, Name, Operation, Stored, walk
from academie.language.types import CARD, SUIT, Phrase, Type

_DEEPEST_CALL = 100  # keeps the proof within Python's limit on recursion
_BLIND_TO_ORDER_AND_SUITS = (
    primitives.COUNT,
    primitives.EMPTY,
    primitives.SUM,
    primitives.RANK,
    primitives.NAMED_RANK,
    primitives.SHARE_RANK,
)


class _NoProof(Exception):
    pass


class _Variation(NamedTuple):
    """What may vary in a value when the suits are exchanged, besides the exchange itself."""

    order: int = 0  # bit 0: the list's order may; bit 1: that of the lists within it; and so on
    suits: bool = False  # its cards keep their ranks, but may be of other suits

    @property
    def of_an_item(self) -> "_Variation":
        return _Variation(self.order >> 1, self.suits)

    def listed(self, reordered: int) -> "_Variation":
        return _Variation(self.order << 1 | reordered, self.suits)


_STEADY, _SORTED_BY_SUIT = _Variation(), _Variation(order=1)


def _require(condition: object) -> None:
    if not condition:
        raise _NoProof


def _any_of(variations: Iterable[_Variation]) -> _Variation:
    order, suits = 0, False
    for variation in variations:
        order, suits = order | variation.order, suits or variation.suits
    return _Variation(order, suits)


def _has_suits(type_: Type) -> bool:
    return type_.innermost in (CARD, SUIT)


def _require_comparable(variation: _Variation, type_: Type) -> None:
    """The language compares some cards without regard to their order."""
    ignored = 1 << type_.depth - 1 if type_.holds_cards else 0
    _require(not variation.suits and not variation.order & ~ignored)


def _of_operation(node: Operation, given: Sequence[_Variation]) -> _Variation:
    types, last = [argument.type for argument in node.arguments], (_STEADY, *given)[-1]
    match node.primitive:
        case primitive if primitive in _BLIND_TO_ORDER_AND_SUITS:
            return _STEADY
        case primitives.CONTENTS:  # every pile is empty before play
            return _STEADY
        case primitives.FULL_PACK | primitives.SUITS:
            return _SORTED_BY_SUIT
        case primitives.SUIT | primitives.SHARE_SUIT:
            _require(not last.suits)
            return _STEADY
        case primitives.IN_SUIT:
            _require(not given[0].suits)
            return given[0]
        case primitives.RUN:
            _require(not last.suits)
            return _Variation(suits=True)
        case primitives.LIST:
            return _any_of(given).listed(False)
        case primitives.WITH:
            return _any_of(given)
        case primitives.ANY:
            return last.listed(last.order & 1)
        case primitives.ONLY:
            return last.of_an_item
        case primitives.HIGHEST | primitives.LOWEST:
            _require(last.of_an_item == _STEADY)
            return _STEADY
        case primitives.FIRST | primitives.LAST | primitives.ITEM:
            _require(not last.order & 1)
            return last.of_an_item
        case primitives.REST | primitives.BUT_FOR:
            _require(not given[0].order & 1)
            return given[0]
        case primitives.IS:
            _require_comparable(_any_of(given), types[0])
            return _STEADY
        case primitives.AMONG | primitives.POSITION:
            _require_comparable(_any_of((given[0], last.of_an_item)), types[0])
            _require(node.primitive is primitives.AMONG or not last.order & 1)
            return _STEADY
        case primitives.WITHOUT:
            _require_comparable(_any_of(given).of_an_item, types[0].item)
            return given[0]
    _require(_any_of(given) == _STEADY and not any(map(_has_suits, (node.type, *types))))
    return _STEADY


@dataclass
class _Prover:
    selection: Selection
    _known: dict[object, _Variation | None] = field(default_factory=dict)  # None while under way
    _assumed: set[object] = field(default_factory=set)

    def of_call(self, phrase: Phrase, given: Sequence[_Variation], depth: int) -> _Variation:
        """A recursive call is assumed steady. That holds by induction if the whole call is."""
        if (key := (phrase, *given)) in self._known:
            if self._known[key] is None:
                self._assumed.add(key)
            return self._known[key] or _STEADY
        _require(depth < _DEEPEST_CALL)
        self._known[key], values = None, []
        for line in self.selection.definitions.get(phrase, ()):
            rule, names = line.rule, {}
            for parameter, variation in zip(rule.parameters, given, strict=True):
                if isinstance(parameter, str):
                    names[parameter] = variation
                else:
                    _require(not _has_suits(parameter.type))
            if rule.condition:
                self._of(rule.condition, names, depth)
            values.append(self._of(rule.value, names, depth))
        self._known[key] = found = _any_of(values)
        if len(values) > 1:  # two lines that apply are compared, to see that they agree
            _require_comparable(found, self.selection.book.types[phrase])
        _require(found == _STEADY or key not in self._assumed)
        return found

    def _of(
        self,
        node: Expression,
        names: Mapping[str, _Variation],
        depth: int,
        within: Each | None = None,
    ) -> _Variation:
        match node:
            case Literal():
                _require(not _has_suits(node.type))
            case Name():
                return names[node.name]
            case Stored():  # nothing is stored before play
                for part in filter(None, (node.owner, node.at)):
                    self._of(part, names, depth, within)
            case Each():
                source = self._of(node.source, names, depth, within)
                body = self._of(node.body, {**names, node.name: source.of_an_item}, depth, node)
                if node.mode == "collect":
                    return body.listed(source.order & 1)
                _require(body == _STEADY)
                return source
            case Call() | Operation():
                given = [self._of(argument, names, depth, within) for argument in node.arguments]
                if isinstance(node, Call):
                    return self.of_call(node.phrase, given, depth + 1)
                if not _is_its_own_place_in_a_run(node, within):
                    return _of_operation(node, given)
        return _STEADY


def _is_its_own_place_in_a_run(node: Operation, within: Each | None) -> bool:
    """As in `each card of RUN where the position of the card in RUN…`, whatever the run's suit."""
    if not within or node.primitive is not primitives.POSITION:
        return False
    card, run = Name(CARD, within.name), within.source
    return (
        node.arguments == (card, run)
        and isinstance(run, Operation)
        and run.primitive is primitives.RUN
        and card not in walk(run)
    )


def treats_suits_alike(selection: Selection, phrases: Iterable[Phrase]) -> bool:
    """Whether these phrases of a hand are proved blind to which suit is which, before play."""
    prover = _Prover(selection)
    try:
        return all(
            prover.of_call(phrase, [_SORTED_BY_SUIT], 0) == _STEADY
            and not _has_suits(selection.book.types[phrase])
            for phrase in phrases
        )
    except _NoProof:
        return False
