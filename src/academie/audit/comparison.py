"""Comparing two readings, or two versions of a game: a test deal, exact counts and an effect."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from academie.audit.exact.differences import compare_hands
from academie.audit.exhaustion.proofs import of_sameness
from academie.audit.measures import effects
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import merged
from academie.audit.search.setups import nearest_setup
from academie.audit.search.test_deals import Pair, find_test_deal
from academie.audit.search.trials import Trial
from academie.engine.game import Game
from academie.facts.comparisons import Comparison
from academie.facts.evidence import Searched
from academie.language.rulebook import Crux
from academie.language.selection import rival_readings
from academie.players.seating import AT_RANDOM, Seated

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
    for readings in ({}, *rival_readings(first.book)):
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
    exhausted, same = (None if test_deal else of_sameness(pair.games, effort)) or (None, False)
    return Comparison(pair.names, test_deal, searched, counts, None, 0, exhausted, same), manual


def compare(
    pairs: Sequence[Pair],
    deals: int,
    options: AuditOptions,
    cast: Callable[[Game], Seated] = lambda _: AT_RANDOM,
) -> list[Comparison]:
    """`deals` are played under each side of each pair to measure the effect; 0 measures none.

    `cast` gives the players who are used to each set of rules.
    """
    seed, plans = options.seed, []
    examined = options.run([partial(_examine, pair, seed, options.effort) for pair in pairs])
    for pair, (found, manual) in zip(pairs, examined, strict=True):
        players = cast(pair.games[0]), cast(pair.games[1])
        can_play = deals and found.searched.games
        plan = (
            effects.batches(pair, players, deals, seed, manual, found.test_deal) if can_play else []
        )
        plans.append(plan)
    tasks = [partial(effects.run_batch, batch) for plan in plans for batch in plan]
    played, compared = iter(options.run(tasks)), []
    for (found, _), plan in zip(examined, plans, strict=True):
        samples = merged(islice(played, len(plan)))
        effect = effects.effect_of(plan[0], samples) if plan else None
        tried = len(samples.values) + samples.failed + samples.unfinished
        compared.append(replace(found, effect=effect, unmeasured=0 if effect else tried))
    return compared
