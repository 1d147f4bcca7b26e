"""The book's own claims, tested by play; and how far the bots that test them can be trusted.

Each sample is a game of one deal, so samples are independent, and no stake is carried over.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean

from academie.audit.options import AuditOptions
from academie.audit.search.intervals import Estimate, mean
from academie.audit.search.runs import fresh
from academie.audit.search.trials import MOST_STEPS, play, table_of
from academie.engine.chance import mix
from academie.engine.faults import Conflict, RuleError, Silence
from academie.engine.game import Game
from academie.language.rulebook import Claim
from academie.players.bots import BOTS
from academie.players.simulation import play_out

_DEALS = {"random": 4000, "lookahead": 300}
_DEALS_AGAINST_RANDOM, _BATCHES = 200, 20
_MOVES_IN_A_SHORT_DEAL, _FEWEST_DEALS, _DEALS_TO_GAUGE = 30, 40, 10


@dataclass(frozen=True)
class Advantage:
    """`counters`: what one player wins in a deal, less the mean of what the others win.

    `failed` deals stopped at a fault of the rules or did not end, and are left out. With fewer
    than two finished, there is no estimate.
    """

    strategy: str
    players: int
    deals: int
    failed: int
    seed: int
    counters: Estimate | None
    verdict: str


@dataclass(frozen=True)
class TestedClaim:
    id: str
    lines: tuple[str, ...]
    quotation: str
    wording: str
    tests: tuple[Advantage, ...]


def _samples(
    game: Game, claim: Claim | None, strategy: str, seed: int, numbers: Sequence[int]
) -> list[float]:
    """With no claim, one seat in turn has the strategy, and the others play at random."""
    table, samples = table_of(game, game.settings["players"], 1), []
    most = MOST_STEPS * table.deals
    for number in numbers:
        seat, own = number % table.players, mix(seed, number)
        bots = [BOTS[strategy if claim or it == seat else "random"] for it in range(table.players)]
        try:
            state = game.start(table.players, own, table.deals)
            if strategy != "random":
                # Random players find out cheaply whether this game ever ends.
                with suppress(Silence, Conflict):
                    play_out(state.copy(), [BOTS["random"]] * table.players, Random(own), most)
            play_out(state, bots, Random(own), most)
            seat = state.evaluate(claim.player) if claim else seat
        except RuleError:
            continue
        if seat is not None and table.players > 1:
            others = (sum(state.net) - state.net[seat]) / (table.players - 1)
            samples.append((state.net[seat] - others) / table.deals)
    return samples


def _verdict(claim: Claim | None, found: Estimate | None) -> str:
    if not found:
        return "could not be tested"
    sign = (found.low > 0) - (found.high < 0)
    if not claim:
        return ("not shown to beat random play", "beats random play", "loses to random play")[sign]
    if claim.advantage:
        return ("not shown", "borne out", "contradicted")[sign]
    return ("no advantage found", "contradicted", "borne out, for it is a disadvantage")[sign]


def _affordable(game: Game, deals: int, seed: int) -> int:
    """Fewer of a long deal: the cost of looking ahead grows as the square of its moves."""
    table, random = table_of(game, game.settings["players"], 1), Random(seed)
    runs = (play([game], it, random.choice) for it in fresh(table, _DEALS_TO_GAUGE, random))
    moves = max(fmean(len(it.trial.steps) for it in runs), _MOVES_IN_A_SHORT_DEAL)
    return max(round(deals * (_MOVES_IN_A_SHORT_DEAL / moves) ** 2), _FEWEST_DEALS)


def _advantage(
    game: Game, claim: Claim | None, strategy: str, deals: int, means: AuditOptions
) -> Advantage:
    deals = deals if strategy == "random" else _affordable(game, deals, means.seed)
    numbers = range(deals * means.effort)
    shares = [numbers[first::_BATCHES] for first in range(_BATCHES)]
    played = means.run([partial(_samples, game, claim, strategy, means.seed, it) for it in shares])
    samples = [it for batch in played for it in batch]
    found = mean(samples) if len(samples) > 1 else None
    players, failed = game.settings["players"], len(numbers) - len(samples)
    return Advantage(
        strategy, players, len(samples), failed, means.seed, found, _verdict(claim, found)
    )


def tested_claims(game: Game, means: AuditOptions) -> tuple[TestedClaim, ...]:
    return tuple(
        TestedClaim(
            claim.id,
            claim.citation.lines,
            claim.citation.quotation,
            claim.wording,
            tuple(_advantage(game, claim, name, deals, means) for name, deals in _DEALS.items()),
        )
        for claim in game.book.claims
    )


def against_random(game: Game, means: AuditOptions) -> Advantage:
    """What one look-ahead bot wins at a table of random players."""
    return _advantage(game, None, "lookahead", _DEALS_AGAINST_RANDOM, means)
