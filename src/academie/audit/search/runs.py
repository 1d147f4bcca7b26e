"""Looking for a trial that shows something, and making it short."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from academie.audit.search import trials
from academie.audit.search.trials import Playout, Setup, Step, Trial, play, temperament
from academie.engine.game import Game
from academie.facts.moves import Move
from academie.language.types import Phrase

Test = Callable[[Playout], bool]
_FIRST_LOOK, _WITH_HANDS, _SMALLER_TABLE, _SHORTENINGS = 30, 200, 120, 120
_NO_MOVE = Move((Phrase(()),))  # never legal, so the chooser is asked


@dataclass(frozen=True)
class Searched:
    """How far a search went before it found something, or gave up."""

    games: int = 0
    deals: int = 0
    players: tuple[int, ...] = ()

    def and_also(self, run: Playout) -> "Searched":
        players, state = tuple(sorted({*self.players, run.trial.table.players})), run.states[0]
        return Searched(self.games + 1, self.deals + (state.deal if state else 0), players)


def fresh(table: Setup, count: int, random: Random) -> Iterator[Trial]:
    return (Trial(table, random.randrange(10**6)) for _ in range(count))


def _suitable(games: Sequence[Game], tables: Iterable[Setup]) -> Iterator[Setup]:
    return (it for it in tables if all(map(it.suits, games)))


def simulated(
    games: Sequence[Game], random: Random, depth: int, readings: bool = True
) -> Iterator[Trial]:
    """`depth` deals at every kind of table."""
    odd = (it for it in trials.odd_tables(games[0], random) if readings or not it.readings)
    for table in _suitable(games, chain(trials.plain_tables(games[0]), odd)):
        yield from fresh(table, max(depth // table.deals, 1), random)


def candidates(
    games: Sequence[Game], random: Random, depth: int, likely: Sequence[Trial] = ()
) -> Iterator[Trial]:
    """What is likely to give a short witness first, and the long search last."""
    likely = [it for it in likely if all(map(it.table.suits, games))]
    for trial in random.choices(likely, k=_WITH_HANDS) if likely else ():
        yield replace(trial, seed=random.randrange(10**6))
    for table in _suitable(games, trials.plain_tables(games[0])):
        yield from fresh(table, _FIRST_LOOK, random)
    yield from (it for it in trials.scenario_trials(games[0]) if all(map(it.table.suits, games)))
    yield from simulated(games, random, depth)


def find(
    games: Sequence[Game], among: Iterable[Trial], test: Test, random: Random
) -> tuple[Playout | None, Searched]:
    searched = Searched()
    for trial in among:
        run = play(games, trial, temperament(random))
        searched = searched.and_also(run)
        if test(run):
            return run, searched
    return None, searched


def shrink(games: Sequence[Game], best: Playout, test: Test, random: Random) -> Playout:
    """A run that passes the same test, with as few changes, players, deals and steps as we find."""

    def attempt(trial: Trial) -> bool:
        nonlocal best
        same_table = trial.table == best.trial.table
        most = len(best.trial.steps) if same_table else trials.MOST_STEPS
        run = play(games, trial, temperament(random), most)
        if better := test(run) and (run.size < best.size or not same_table):
            best = run
        return better

    def attempt_at(table: Setup, tries: int) -> bool:
        if table == best.trial.table or not all(map(table.suits, games)):
            return False
        moved = replace(best.trial, table=table)
        return attempt(moved) or any(
            attempt(replace(moved, seed=it.seed, steps=())) for it in fresh(table, tries, random)
        )

    def drop(sort: str, names: list[str]) -> None:
        """Goes back to the game's own choice for these, or else for each half of them."""
        laid = getattr(best.trial.table, sort)
        rest: dict[str, Any] = {sort: {key: it for key, it in laid.items() if key not in names}}
        if not attempt_at(replace(best.trial.table, **rest), _FIRST_LOOK) and len(names) > 1:
            drop(sort, names[: len(names) // 2])
            drop(sort, names[len(names) // 2 :])

    drop("readings", list(best.trial.table.readings))
    drop("settings", list(best.trial.table.settings))
    attempt_at(replace(best.trial.table, irregular=False), _FIRST_LOOK)
    for players in range(1, min(best.size[0] - 1, 5)):
        if attempt_at(replace(best.trial.table, players=players), 2 * _SMALLER_TABLE):
            break
    while attempt_at(replace(best.trial.table, players=best.size[0] - 1), _SMALLER_TABLE):
        continue
    while attempt_at(replace(best.trial.table, deals=best.size[1] - 1), _SMALLER_TABLE):
        continue
    for turn in range(_SHORTENINGS):
        steps = best.trial.steps
        cut = random.randrange(len(steps) + 1)
        seed = best.trial.seed if turn % 3 else random.randrange(10**6)
        kept = (steps[:cut] + steps[cut + random.randint(1, 3) :], steps[:cut], ())[2 - turn % 3]
        attempt(replace(best.trial, seed=seed, steps=kept))
    return _plainer(games, best, test)


def _first_of(form: str, options: Sequence[Step]) -> Step:
    return next((it for it in options if isinstance(it, Move) and it[0] == form), options[0])


def _plainer(games: Sequence[Game], best: Playout, test: Test) -> Playout:
    """Each move becomes the first on offer, or else the first of its form, if that will do.

    So a witness holds no large raise or wild discard that a reader might take for its point.
    """
    for at in range(len(best.trial.steps)):
        steps = best.trial.steps
        if at < len(steps) and isinstance(move := steps[at], Move):
            trial = replace(best.trial, steps=(*steps[:at], _NO_MOVE, *steps[at + 1 :]))
            runs = (play(games, trial, partial(_first_of, it), len(steps)) for it in ("", move[0]))
            best = next(filter(test, runs), best)
    return best
