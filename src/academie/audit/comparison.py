"""What two readings, or two versions of a game, do differently."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, islice

from academie.audit.exact.census import HandCounts, compare_hands
from academie.audit.options import AuditOptions
from academie.audit.search import effects
from academie.audit.search.effects import Effect
from academie.audit.search.runs import Searched
from academie.audit.search.test_deals import Pair, Witness, find_witness
from academie.audit.search.trials import Trial, rival_readings, table_of
from academie.engine.game import Game
from academie.language.rulebook import Crux

_DEALS_AT_EACH_TABLE = 300


@dataclass(frozen=True)
class Comparison:
    """No witness is no proof that the two are the same: `searched` says how far we looked."""

    names: tuple[str, str]
    witness: Witness | None
    searched: Searched
    hands: HandCounts | None
    effect: Effect | None

    @property
    def differs(self) -> bool:
        hands, effect = self.hands, self.effect
        return bool(
            self.witness
            or (hands and (hands.other_kind or hands.other_value or hands.other_winner))
            or (effect and (effect.ends.value or effect.choices.value))
        )


def pairs_of(game: Game, crux: Crux) -> list[Pair]:
    """Each two readings, the adopted one first."""
    readings = sorted(crux.readings, key=lambda it: it.reading != crux.adopted)
    pairs = []
    for one, other in combinations(readings, 2):
        irregular = one.irregular or other.irregular
        first, second = (game.varied({crux.id: it.reading}, None, irregular) for it in (one, other))
        pairs.append(Pair((first, second), (one.reading, other.reading)))
    return pairs


def _telling_deals(pair: Pair, seed: int) -> list[Trial]:
    """Hands that the two judge apart; if there are none, those under other cruxes' readings."""
    first, second = pair.games
    for readings in ({}, *rival_readings(first)):
        table = replace(table_of(first, 2, 1), readings=readings)
        if table.suits(first) and table.suits(second):
            counts, deals = compare_hands(table.under(first), table.under(second), seed)
            if deals or not counts:
                return [Trial(table, seed, given) for given in deals]
    return []


def _examine(pair: Pair, seed: int, effort: int) -> tuple[Comparison, bool]:
    counts, _ = compare_hands(*pair.games, seed)
    if not all(it.book.playable for it in pair.games):
        return Comparison(pair.names, None, Searched(), counts, None), False
    likely = _telling_deals(pair, seed)
    witness, searched, manual = find_witness(pair, seed, _DEALS_AT_EACH_TABLE * effort, likely)
    return Comparison(pair.names, witness, searched, counts, None), manual


def compare(pairs: Sequence[Pair], deals: int, means: AuditOptions) -> list[Comparison]:
    """`deals` are played under each side of each pair to measure the effect; 0 measures none."""
    examined = means.run([partial(_examine, it, means.seed, means.effort) for it in pairs])
    plans = [
        effects.batches(pair, deals, means.seed, manual) if deals and found.searched.games else []
        for pair, (found, manual) in zip(pairs, examined, strict=True)
    ]
    played = iter(means.run([partial(effects.run_batch, it) for plan in plans for it in plan]))
    return [
        replace(
            found,
            effect=effects.effect_of(plan, [it for ran in islice(played, len(plan)) for it in ran]),
        )
        for (found, _), plan in zip(examined, plans, strict=True)
    ]
