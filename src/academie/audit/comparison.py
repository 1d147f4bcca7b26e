"""Comparing two readings, or two versions of a game: a test deal, exact counts and an effect."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from academie.audit.exact.differences import compare_hands
from academie.audit.options import AuditOptions
from academie.audit.search import effects
from academie.audit.search.sampling import merged
from academie.audit.search.setups import nearest_setup, rival_readings
from academie.audit.search.test_deals import Pair, find_test_deal
from academie.audit.search.trials import Trial
from academie.engine.game import Game
from academie.facts.comparisons import Comparison
from academie.facts.evidence import Searched
from academie.language.rulebook import Crux

_DEALS_AT_EACH_TABLE = 300


def pairs_of(game: Game, crux: Crux) -> list[Pair]:
    """Each two readings, the adopted one first."""
    readings = sorted(crux.readings, key=lambda clause: clause.reading != crux.adopted)
    pairs = []
    for one, other in combinations(readings, 2):
        names, irregular = (one.reading, other.reading), one.irregular or other.irregular
        first, second = (game.varied({crux.id: name}, None, irregular) for name in names)
        pairs.append(Pair((first, second), names))
    return pairs


def _likely_trials(pair: Pair, seed: int) -> list[Trial]:
    """With hands that the two judge differently, under other cruxes' readings if need be."""
    first, second = pair.games
    for readings in ({}, *rival_readings(first)):
        setup = replace(nearest_setup(first, 2, 1), readings=readings)
        if setup.suits(first, second):
            counts, deals = compare_hands(setup.applied_to(first), setup.applied_to(second), seed)
            if deals or not counts:
                return [Trial(setup, seed, given) for given in deals]
    return []


def _examine(pair: Pair, seed: int, effort: int) -> tuple[Comparison, bool]:
    """All but the effect; and whether one seed deals the two different cards."""
    counts, _ = compare_hands(*pair.games, seed)
    if not all(game.book.playable for game in pair.games):
        return Comparison(pair.names, None, Searched(), counts), False
    likely = _likely_trials(pair, seed)
    test_deal, searched, manual = find_test_deal(pair, seed, _DEALS_AT_EACH_TABLE * effort, likely)
    return Comparison(pair.names, test_deal, searched, counts), manual


def compare(pairs: Sequence[Pair], deals: int, options: AuditOptions) -> list[Comparison]:
    """`deals` are played under each side of each pair to measure the effect; 0 measures none."""
    seed = options.seed
    examined = options.run([partial(_examine, pair, seed, options.effort) for pair in pairs])
    plans = [
        effects.batches(pair, deals, seed, manual) if deals and found.searched.games else []
        for pair, (found, manual) in zip(pairs, examined, strict=True)
    ]
    tasks = [partial(effects.run_batch, batch) for plan in plans for batch in plan]
    played, compared = iter(options.run(tasks)), []
    for (found, _), plan in zip(examined, plans, strict=True):
        samples = merged(islice(played, len(plan)))
        if len(samples.values) > 1:
            compared.append(replace(found, effect=effects.effect_of(plan[0], samples)))
        else:
            tried = len(samples.values) + samples.failed + samples.unfinished
            compared.append(replace(found, unmeasured=tried))
    return compared
