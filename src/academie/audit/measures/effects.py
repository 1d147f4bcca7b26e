"""How often two sets of rules end a deal differently.

Each game is played under both, by the same players, with the same cards and moves wherever both
allow them. Where the choices differ, the second game keeps to the first as often as it can.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, zip_longest
from random import Random
from typing import NamedTuple, cast

from academie.audit.measures.faults import Lapses, faults_in
from academie.audit.search.sampling import Samples, sampled, turns
from academie.audit.search.test_deals import Pair
from academie.audit.search.trials import Actor, Step, are_the_same, at_random, offered, take
from academie.compiler.layout import SITE
from academie.engine.chance import mix
from academie.engine.state import State
from academie.facts.comparisons import Effect, TestDeal
from academie.facts.evidence import Estimate
from academie.facts.moves import Move, MoveList, chance_of, random_move
from academie.language.types import Amount, Phrase
from academie.players.bots.seat import Seat
from academie.players.intervals import mean, share
from academie.players.seating import Seated
from academie.players.trained.bot import Mind, drawn, mind_of

_GAMES_IN_A_BATCH, DEALS_IN_A_GAME = 50, 4
_Thread = tuple[int, Actor, str | None]


@dataclass(frozen=True)
class Batch:
    """One worker's share of the games: their numbers, and `length` deals in each.

    The two sets of players in `cast` take the games by turns. They commit each of the `faults`.
    """

    pair: Pair
    cast: tuple[Seated, Seated]
    players: int
    length: int
    seed: int
    games: range
    manual: bool
    faults: tuple[Phrase, ...]


@dataclass(frozen=True)
class Tally:
    """For one game: deals that end otherwise, deals with other choices, counters moved."""

    ends: int
    choices: int
    counters: Amount


class _Played(NamedTuple):
    """What was offered and what was chosen; and the odds of each move, if they were not even."""

    options: Sequence[Step]
    step: Step
    odds: Mapping[Move, int] | None
    facing: object = None


def batches(
    pair: Pair,
    players: tuple[Seated, Seated],
    deals: int,
    seed: int,
    manual: bool = False,
    test_deal: TestDeal | None = None,
) -> list[Batch]:
    """Empty if the two have no size of table in common. The test deal shows which faults matter."""
    first, second = pair.games
    faults = faults_in(test_deal, pair.games) if test_deal and first.choices.irregular else ()
    wanted = {"players": first.settings["players"], "deals": DEALS_IN_A_GAME}
    if test_deal and faults:
        wanted = {"players": max(wanted["players"], test_deal.players), "deals": test_deal.deals}
    sizes = {}
    for name, usual in wanted.items():
        lowest = max(game.parameters[name].lowest for game in (first, second))
        highest = min(game.parameters[name].highest for game in (first, second))
        if lowest > highest:
            return []
        sizes[name] = min(max(first.choices.settings.get(name, usual), lowest), highest)
    games, table = range(max(2, -(-deals // sizes["deals"]))), (sizes["players"], sizes["deals"])
    return [
        Batch(pair, players, *table, seed, games[at:][:_GAMES_IN_A_BATCH], manual, faults)
        for at in games[::_GAMES_IN_A_BATCH]
    ]


def _nearest_move(
    lead: Sequence[Move], move: Move, options: Sequence[Move], random: Random
) -> Move:
    """Ranges hold too many moves to weigh, so they are drawn until one is kept."""
    if random.random() * chance_of(move, lead) < chance_of(move, options):
        return move
    moves = (random_move(options, random.random) for _ in count())
    return next(
        one for one in moves if random.random() * chance_of(one, options) >= chance_of(one, lead)
    )


def _nearest(lead: Sequence[Step], step: Step, options: Sequence[Step], random: Random) -> Step:
    """A random one of `options` that is `step`, a random one of `lead`, if it can be."""
    if are_the_same(lead, options):
        return step
    if isinstance(lead, MoveList) or isinstance(options, MoveList):
        ours, theirs = cast("Sequence[Move]", lead), cast("Sequence[Move]", options)
        return _nearest_move(ours, cast("Move", step), theirs, random)
    if step in options and random.random() * len(options) < len(lead):
        return step
    shared = max(0.0, 1 - len(options) / len(lead))
    return random.choices(options, [shared if option in lead else 1 for option in options])[0]


def _nearest_by_odds(
    lead: Mapping[Move, int], move: Move, odds: Mapping[Move, int], random: Random
) -> Move:
    """Likewise, where each has its odds."""
    ours, theirs = sum(lead.values()), sum(odds.values())
    if random.random() * lead[move] * theirs < odds.get(move, 0) * ours:
        return move
    gained = {one: odds[one] * ours - lead.get(one, 0) * theirs for one in odds}
    return drawn({one: more for one, more in gained.items() if more > 0} or odds, random)


class _Side:
    """One of the two games, which may keep to what was played in the other."""

    def __init__(self, batch: Batch, side: int, number: int) -> None:
        game, self._seed = batch.pair.games[side], mix(batch.seed, number)
        self.state = game.start(batch.players, self._seed, batch.length, manual=batch.manual)
        self._seated, self._random = batch.cast[number % 2], Random(self._seed + side)
        self.lapses = Lapses(game, batch.faults, self._seed)

    def choose(self, options: Sequence[Step], lead: _Played | None) -> _Played:
        state, random, trained = self.state, self._random, self._seated.trained
        if state.to_act is not None:
            fault, options = self.lapses.at(state)
            if fault or len(options) == 1:
                return _Played((), fault or options[0], None)
            if trained:
                return self._trained(mind_of(trained, state.game), options, lead)
            if self._seated.name == "lookahead":
                return _Played((), self._looking_ahead(state, options), None)
        if lead and lead.options:
            return _Played(options, _nearest(lead.options, lead.step, options, random), None)
        return _Played(options, at_random(random)(options), None)

    def _trained(self, mind: Mind, options: Sequence[Step], lead: _Played | None) -> _Played:
        """With the same counters and cards, and all that he would do open to him, he does the same.

        Otherwise the network would answer to the rules' bookkeeping, and that would seem an effect.
        """
        state, slots = self.state, self.state.position[2]
        assert state.to_act is not None
        layout, senses = state.game.machine(state.players).layout, mind.outlook.at(state.players)
        hand = mind.outlook.holdings.whole(senses.hand_of(slots, state.to_act))
        facing = slots[layout.purses.start : layout.piles.stop], hand
        odds = mind.odds(state, Random(self._seed))
        if not (lead and lead.odds and isinstance(lead.step, Move)):
            return _Played(options, drawn(odds, self._random), odds, facing)
        open_to_both = (move in options and move in lead.options for move in (*odds, *lead.odds))
        if lead.facing == facing and all(open_to_both):
            return lead
        return _Played(options, _nearest_by_odds(lead.odds, lead.step, odds, self._random), odds)

    def _looking_ahead(self, state: State, sound: Sequence[Step]) -> Step:
        """With the same guesses on both sides, for as long as they have made as many moves."""
        move = self._seated.bot(Seat(state), Random(mix(self._seed, len(state.moves))))
        return move if move in sound else sound[0]


def _thread(state: State, actor: Actor) -> _Thread:
    """Turns are matched within a deal, an actor and an occasion, so one more upsets no other."""
    sites = state.game.machine(state.players).sites
    return (
        state.deal,
        actor,
        None if state.to_act is None else sites[state.position[2][SITE]].occasion,
    )


def _tally(batch: Batch, number: int) -> Tally | None:
    """None if the faults could not be committed."""
    first, second = _Side(batch, 0, number), _Side(batch, 1, number)
    led: dict[_Thread, list[tuple[Sequence[Step], _Played]]] = defaultdict(list)
    for _ in turns(first.state):
        actor, options = offered(first.state)
        led[_thread(first.state, actor)].append((options, played := first.choose(options, None)))
        take(first.state, played.step)
    other_choices = set()
    for _ in turns(second.state):
        actor, options = offered(second.state)
        line = led[_thread(second.state, actor)]
        before, lead = line.pop(0) if line else ((), None)
        if not are_the_same(before, options):
            other_choices.add(second.state.deal)
        take(second.state, second.choose(options, lead).step)
    if first.lapses.left and second.lapses.left:
        return None
    other_choices |= {deal for (deal, _, _), line in led.items() if line}
    nothing, moved = ((0,) * batch.players, 0), []
    results = first.state.results(), second.state.results()
    for (ours, _), (theirs, _) in zip_longest(*results, fillvalue=nothing):
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        # What the winners gain, or if it is more what the losers lose: the rest is on the table.
        moved.append(max(sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0)))
    most = 1 if batch.faults else batch.length  # a game with its fault counts as one
    return Tally(min(sum(map(bool, moved)), most), min(len(other_choices), most), sum(moved))


def run_batch(batch: Batch) -> Samples[Tally | None]:
    return sampled(partial(_tally, batch), batch.games)


def effect_of(batch: Batch, samples: Samples[Tally | None]) -> Effect | None:
    """None unless two or more games were finished, each played as in `batch`."""
    tallies, each = list(filter(None, samples.values)), 1 if batch.faults else batch.length
    if len(tallies) < 2:
        return None
    counters = mean([float(tally.counters) / each for tally in tallies])
    return Effect(
        players=batch.players,
        deals=len(tallies) * each,
        deals_in_a_game=batch.length,
        seed=batch.seed,
        irregular=any(game.choices.irregular for game in batch.pair.games),
        failed=samples.failed,
        unfinished=samples.unfinished,
        ends=share([tally.ends for tally in tallies], each),
        choices=share([tally.choices for tally in tallies], each),
        counters=Estimate(counters.value, max(counters.low, 0), counters.high),
        bot=batch.cast[0].name,
        retrained=any(one.retrained for one in batch.cast),
        faults=tuple(" ".join(form.words) for form in batch.faults),
        without_the_faults=len(samples.values) - len(tallies),
    )
