"""Testing the book's claims by play, and testing a bot against random players.

Each sample is a game of one deal, so samples are independent, and no stake is carried over.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from statistics import fmean

from academie.audit.asking.answers import Question, answer
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import GivenUp, Samples, merged, sampled
from academie.audit.search.searching import fresh
from academie.audit.search.setups import Setup, nearest_setup
from academie.audit.search.trials import LONG_DEAL, at_random, play
from academie.engine.chance import mix
from academie.engine.faults import Conflict, Silence
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.evidence import BotName, Estimate
from academie.facts.findings import Advantage, TestedClaim, Verdict
from academie.language.rulebook import Claim, FigureClaim
from academie.players.intervals import mean
from academie.players.seating import AT_RANDOM, Seated, seated_with
from academie.players.simulation import play_out

_DEALS: dict[BotName, int] = {"trained": 3000, "random": 4000, "lookahead": 300}
_DEALS_AGAINST_RANDOM, _BATCHES = 100, 20
_MOVES_IN_A_SHORT_DEAL, _FEWEST_DEALS, _DEALS_TO_GAUGE = 30, 40, 10


def _setup(game: Game) -> Setup:
    return nearest_setup(game, game.settings["players"], 1)


def _finish(state: State, seats: Sequence[Seated]) -> None:
    play_out(state, [one.bot for one in seats], Random(state.seed), LONG_DEAL * state.deals)
    if not state.over:
        raise GivenUp


def _gain(game: Game, claim: Claim | None, seated: Seated, seed: int, number: int) -> float | None:
    """The advantage in one game of the claim's player; None if there is none, or no other.

    With no claim, one seat in turn has that bot, and the others play at random.
    """
    setup = _setup(game)
    state, seat = game.start(setup.players, mix(seed, number), setup.deals), number % setup.players
    if seated.name == "lookahead":
        # Random players find out cheaply whether this game is too long.
        with suppress(Silence, Conflict):
            _finish(state.copy(), [AT_RANDOM] * setup.players)
    _finish(state, [seated if claim or at == seat else AT_RANDOM for at in range(setup.players)])
    seat = state.evaluate(claim.player) if claim else seat
    if seat is None or setup.players == 1:
        return None
    others = (sum(state.net) - state.net[seat]) / (setup.players - 1)
    return float(state.net[seat] - others) / setup.deals


def _verdict(claim: Claim | None, found: Estimate | None) -> Verdict:
    if not found:
        return Verdict.UNTESTED
    if not claim:
        below, unclear = Verdict.LOSES_TO_RANDOM, Verdict.NOT_SHOWN_TO_BEAT_RANDOM
        above = Verdict.BEATS_RANDOM
    elif claim.advantage:
        below, unclear, above = Verdict.CONTRADICTED, Verdict.NOT_SHOWN, Verdict.BORNE_OUT
    else:
        below, unclear = Verdict.DISADVANTAGE, Verdict.NO_ADVANTAGE_FOUND
        above = Verdict.CONTRADICTED
    return above if found.low > 0 else below if found.high < 0 else unclear


def _samples(
    game: Game, claim: Claim | None, seated: Seated, deals: int, options: AuditOptions
) -> Samples[float | None]:
    if seated.name == "lookahead":
        random = Random(options.seed)
        trials = fresh(_setup(game), _DEALS_TO_GAUGE, random)
        gauge = [play([game], trial, at_random(random)) for trial in trials]
        failed = sum(any(playout.faults) for playout in gauge)
        unfinished = sum(playout.unfinished for playout in gauge)
        if failed + unfinished == len(gauge):  # the bot judges a move by random play to the end
            return Samples([], failed, unfinished)
        # The cost of looking ahead grows as the square of a deal's moves.
        moves = max(fmean(len(playout.trial.steps) for playout in gauge), _MOVES_IN_A_SHORT_DEAL)
        deals = max(round(deals * (_MOVES_IN_A_SHORT_DEAL / moves) ** 2), _FEWEST_DEALS)
    gain, numbers = (
        partial(_gain, game, claim, seated, options.seed),
        range(deals * options.effort),
    )
    batches = [partial(sampled, gain, numbers[first::_BATCHES]) for first in range(_BATCHES)]
    return merged(options.run(batches))


def _advantage(
    game: Game, claim: Claim | None, seated: Seated, deals: int, options: AuditOptions
) -> Advantage:
    samples = _samples(game, claim, seated, deals, options)
    gains = [gain for gain in samples.values if gain is not None]
    found = mean(gains) if len(gains) > 1 else None
    return Advantage(
        strategy=seated.name,
        players=game.settings["players"],
        deals=len(gains) * _setup(game).deals,
        failed=samples.failed,
        unfinished=samples.unfinished,
        inapplicable=len(samples.values) - len(gains),
        seed=options.seed,
        counters=found,
        verdict=_verdict(claim, found),
    )


def _most_skilled(seated: Seated) -> Seated:
    return seated if seated.trained else seated_with("lookahead", None)


def _tested(
    game: Game, claim: Claim | FigureClaim, seated: Seated, options: AuditOptions
) -> TestedClaim:
    cited = claim.id, claim.citation.lines, claim.citation.quotation, claim.wording
    if isinstance(claim, Claim):
        bots = [seated, AT_RANDOM] if seated.trained else [AT_RANDOM, _most_skilled(seated)]
        tests = (_advantage(game, claim, one, _DEALS[one.name], options) for one in bots)
        return TestedClaim(*cited, tuple(tests))
    try:
        found = answer(Question.about(game, claim.asked, claim.case, seated), options)
    except AcademieError as error:
        return TestedClaim(*cited, (), None, Verdict.UNTESTED, error.message)
    if found.fraction is not None:
        agrees, verdict = claim.low <= found.fraction <= claim.high, Verdict.BORNE_OUT
    else:
        agrees = claim.low <= found.estimate.high and found.estimate.low <= claim.high
        verdict = Verdict.NOT_CONTRADICTED
    return TestedClaim(*cited, (), found, verdict if agrees else Verdict.CONTRADICTED)


def tested_claims(game: Game, seated: Seated, options: AuditOptions) -> tuple[TestedClaim, ...]:
    return tuple(_tested(game, claim, seated, options) for claim in game.book.claims)


def against_random(game: Game, seated: Seated, options: AuditOptions) -> Advantage:
    """What one trained bot, or else one that looks ahead, wins at a table of random players."""
    deals = _DEALS_AGAINST_RANDOM * (10 if seated.trained else 1)
    return _advantage(game, None, _most_skilled(seated), deals, options)
