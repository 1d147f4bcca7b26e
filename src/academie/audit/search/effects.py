"""How often two sets of rules end a deal differently, under random play.

Each game is played under both, with the same cards and moves wherever both allow them. Where the
choices differ, the second game keeps to the first as often as even chances permit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

from academie.audit.search.intervals import Estimate, mean, share
from academie.audit.search.test_deals import Pair
from academie.audit.search.trials import MOST_STEPS, Step, offered, take
from academie.engine.chance import mix
from academie.engine.faults import RuleError, error_for
from academie.engine.state import State
from academie.facts.stops import OverLimit
from academie.language import limits

_GAMES_IN_A_BATCH, _DEALS_IN_A_GAME = 100, 4
_Turn = tuple[int | str | None, tuple[Step, ...], Step]  # who chose, from what, and what


@dataclass(frozen=True)
class Effect:
    """Shares of all deals, and counters for each deal played.

    `ends`: some player wins or loses another amount. `choices`: a player, or chance, is offered
    something else. `counters` end in another place. `failed` games stopped at a fault of the
    rules, and are left out.
    """

    players: int
    deals: int
    deals_in_a_game: int
    seed: int
    irregular: bool
    failed: int
    ends: Estimate
    choices: Estimate
    counters: Estimate


@dataclass(frozen=True)
class Batch:
    pair: Pair
    players: int
    length: int
    seed: int
    games: range
    manual: bool


@dataclass(frozen=True)
class Tally:
    """For one game: deals that end otherwise, deals with other choices, counters moved."""

    ends: int
    choices: int
    counters: int


def batches(pair: Pair, deals: int, seed: int, manual: bool) -> list[Batch]:
    """Empty if the two have no size of table in common."""
    first, second = pair.games
    sizes = {}
    for name, wanted in (
        ("players", first.settings["players"]),
        ("deals", first.choices.settings.get("deals", _DEALS_IN_A_GAME)),
    ):
        lowest = max(it.parameters[name].lowest for it in (first, second))
        highest = min(it.parameters[name].highest for it in (first, second))
        if lowest > highest:
            return []
        sizes[name] = min(max(wanted, lowest), highest)
    games = range(max(2, -(-deals // sizes["deals"])))
    return [
        Batch(pair, sizes["players"], sizes["deals"], seed, games[at:][:_GAMES_IN_A_BATCH], manual)
        for at in games[::_GAMES_IN_A_BATCH]
    ]


def _turns(state: State) -> Iterator[tuple[int | str | None, tuple[Step, ...]]]:
    for _ in range(MOST_STEPS * state.deals):
        if state.over:
            return
        yield offered(state)
    raise error_for(OverLimit(limits.MOVES))


def _nearest(lead: tuple[Step, ...], step: Step, options: tuple[Step, ...], random: Random) -> Step:
    """An even choice among `options` that is `step`, an even choice among `lead`, if it can be."""
    if step in options and random.random() * len(options) < len(lead):
        return step
    shared = max(0.0, 1 - len(options) / len(lead))
    return random.choices(options, [shared if it in lead else 1 for it in options])[0]


def _tally(batch: Batch, number: int) -> Tally:
    seed = mix(batch.seed, number)
    random = Random(seed)
    first, second = (
        it.start(batch.players, seed, batch.length, manual=batch.manual) for it in batch.pair.games
    )
    # Chance and each player keep to their own line, so that one extra turn upsets no other.
    led: dict[tuple[int, object], list[_Turn]] = defaultdict(list)
    for who, options in _turns(first):
        step = options[int(random.random() * len(options))]
        led[first.deal, who].append((who, options, step))
        take(first, step)
    other_choices = set()
    for who, options in _turns(second):
        line = led[second.deal, who]
        _, lead, step = line.pop(0) if line else (who, (), options[0])
        if lead != options and set(lead) != set(options):
            other_choices.add(second.deal)
            step = _nearest(lead, step, options, random) if lead else random.choice(options)
        take(second, step)
    other_choices |= {deal for (deal, _), line in led.items() if line}
    nothing, moved = ((0,) * batch.players, 0), []
    for (ours, _), (theirs, _) in zip_longest(first.results(), second.results(), fillvalue=nothing):
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        moved.append((sum(map(abs, gaps)) + abs(sum(gaps))) // 2)
    return Tally(sum(map(bool, moved)), min(len(other_choices), batch.length), sum(moved))


def run_batch(batch: Batch) -> list[Tally]:
    tallies = []
    for number in batch.games:
        try:
            tallies.append(_tally(batch, number))
        except RuleError:
            continue
    return tallies


def effect_of(planned: Sequence[Batch], tallies: Sequence[Tally]) -> Effect | None:
    """None if fewer than two games could be finished."""
    if len(tallies) < 2:
        return None
    batch = planned[0]
    counters = mean([it.counters / batch.length for it in tallies])
    return Effect(
        batch.players,
        len(tallies) * batch.length,
        batch.length,
        batch.seed,
        any(it.choices.irregular for it in batch.pair.games),
        sum(len(it.games) for it in planned) - len(tallies),
        share([it.ends for it in tallies], batch.length),
        share([it.choices for it in tallies], batch.length),
        Estimate(counters.value, max(counters.low, 0), counters.high),
    )
