"""How often each clause comes into play, under each reading."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import islice
from random import Random

from academie.audit.measures.casting import Cast
from academie.audit.measures.effects import DEALS_IN_A_GAME
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import GivenUp, Samples, merged, sampled
from academie.audit.search.setups import nearest_setup, only_sets_the_table
from academie.audit.search.trials import LONG_DEAL
from academie.compiler.flow import acting
from academie.engine.chance import mix
from academie.engine.game import Game
from academie.facts.evidence import Estimate
from academie.facts.findings import ClauseUsage, Rarity
from academie.language.rulebook import NOT_THE_BOOKS, Clause, Crux, Permission, Procedure, Rulebook
from academie.players.intervals import chance
from academie.players.seating import Seated
from academie.players.simulation import play_out

AS_IT_STANDS = ""  # in place of a reading's id
_DEALS_AS_IT_STANDS, _DEALS_FOR_A_RIVAL, _GAMES_IN_A_BATCH = 1600, 200, 60
_ALL_BUT_IMPOSSIBLE, _TIMES_AS_OFTEN = 0.01, 5

_traced = lru_cache(maxsize=2)(Game.traced)


def _fired_in_each_deal(game: Game, seated: Seated, seed: int, number: int) -> list[set[str]]:
    """Bots ask the rules about their cards. So the game is played first, and then traced."""
    setup, seed = nearest_setup(game, game.settings["players"], DEALS_IN_A_GAME), mix(seed, number)
    played = game.start(setup.players, seed, setup.deals)
    play_out(played, [seated.bot] * setup.players, Random(seed), LONG_DEAL * setup.deals)
    if not played.over:
        raise GivenUp
    traced = _traced(game)
    fired = traced.fired
    assert fired is not None
    fired.clear()
    state, deals = traced.start(setup.players, seed, setup.deals), [set(fired)]
    for move in played.moves:
        before = state.copy()
        fired.clear()
        state.apply(move)
        in_all = fired.copy()
        if state.deal == before.deal:
            deals[-1].update(in_all)
        else:  # one move has ended a deal and begun the next
            fired.clear()
            before.in_its_last_deal().apply(move)
            deals[-1].update(in_all & fired)
            deals.append(set(in_all - fired))
    return deals


def _counted_as(clause: Clause) -> str:
    """A clause that has steps or moves is not in play just because its condition was tested."""
    acts = any(isinstance(rule, Procedure | Permission) for rule in clause.rules)
    return acting(clause.id) if acts else clause.id


def _usage(game: Game, seated: Seated, samples: Samples[list[set[str]]]) -> ClauseUsage:
    deals = [deal for each in samples.values for deal in each]
    counts = Counter(clause for deal in deals for clause in deal)
    in_force = (one for one in game.book.clauses if one.rules and game.selection.in_force(one))
    found = {one.id: counts[_counted_as(one)] for one in in_force if not only_sets_the_table(one)}
    return ClauseUsage(game.settings["players"], len(deals), seated.name, found)


def rivals_of(game: Game) -> dict[str, Game]:
    """The game under each other reading that proper play can meet, by that reading's id."""
    return {
        clause.id: game.varied({crux.id: clause.reading})
        for crux in game.book.cruxes
        for clause in crux.readings
        if clause.reading != game.readings[crux.id]
        and not any(reading.irregular for reading in crux.readings)
    }


def usages(game: Game, cast: Cast, options: AuditOptions) -> dict[str, ClauseUsage]:
    games, plans = {AS_IT_STANDS: game, **rivals_of(game)}, []
    for name, one in games.items():
        deals = (_DEALS_FOR_A_RIVAL if name else _DEALS_AS_IT_STANDS) * options.effort
        measure = partial(_fired_in_each_deal, one, cast.of(one), options.seed)
        numbers = range(deals // DEALS_IN_A_GAME)
        starts = numbers[::_GAMES_IN_A_BATCH]
        plans.append([partial(sampled, measure, numbers[at:][:_GAMES_IN_A_BATCH]) for at in starts])
    played = iter(options.run([task for plan in plans for task in plan]))
    return {
        name: _usage(one, cast.of(one), merged(islice(played, len(plan))))
        for (name, one), plan in zip(games.items(), plans, strict=True)
    }


def _shares(clause: Clause, usage: ClauseUsage | None) -> Estimate | None:
    if not usage or not usage.deals or clause.id not in usage.clauses:
        return None
    return chance(usage.clauses[clause.id], usage.deals)


def rarities(
    book: Rulebook, readings: Mapping[str, str], found: Mapping[str, ClauseUsage]
) -> Iterator[Rarity]:
    """The book's own clauses that one reading makes all but impossible, and another does not.

    A reading that overrides a clause says outright that it does not apply, so that tells nothing.
    """
    for crux in book.cruxes:
        usage = {
            one.reading: found.get(AS_IT_STANDS if one.reading == readings[crux.id] else one.id)
            for one in crux.readings
        }
        overridden = {name for one in crux.readings for name in one.overrides}
        for clause in book.clauses:
            if clause.crux or clause.status in NOT_THE_BOOKS or clause.id in overridden:
                continue
            shares = {name: one for name in usage if (one := _shares(clause, usage[name]))}
            likeliest = max(shares, key=lambda name: shares[name].low, default="")
            words = sum(
                len(cited.quotation.replace("…", " ").split()) for cited in clause.citations
            )
            for name, rare in shares.items():
                common = shares[likeliest]
                apart = common.low > rare.high and common.value >= _TIMES_AS_OFTEN * rare.value
                if rare.value < _ALL_BUT_IMPOSSIBLE and apart:
                    yield Rarity(
                        crux.id, clause.id, clause.lines, words, name, rare, likeliest, common
                    )


def clauses_that_vary(crux: Crux, found: Iterable[ClauseUsage]) -> list[str]:
    """Those of other cruxes or of none, whose intervals under two readings do not meet."""
    first, *others = found
    varied = []
    for name in first.clauses:
        if name.partition(".")[0] != crux.id and all(name in one.clauses for one in others):
            shares = [chance(one.clauses[name], one.deals) for one in (first, *others)]
            varied += [name] * (max(one.low for one in shares) > min(one.high for one in shares))
    return varied
