"""Short games played to find something rare, under one set of rules or two in step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from academie.engine import records
from academie.engine.cases import play_scenario
from academie.engine.chance import Script
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.records import Record
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import Move
from academie.facts.stops import NotToBeDrawn

Step = Move | int  # a move, or what chance gives
Chooser = Callable[[Sequence[Step]], Step]
MOST_STEPS = 1500
_TABLE = ("players", "deals")


@dataclass(frozen=True)
class Setup:
    """Choices laid under a game's own, so that what the user fixed stays fixed."""

    players: int
    deals: int
    settings: Mapping[str, int] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)
    irregular: bool = False

    def under(self, game: Game) -> Game:
        own = game.choices
        readings, settings = {**self.readings, **own.readings}, {**self.settings, **own.settings}
        return game.varied(readings, settings, self.irregular)

    def suits(self, game: Game) -> bool:
        try:
            laid = self.under(game)
            return all(
                laid.selection.checked(name, value) == game.choices.settings.get(name, value)
                for name, value in zip(_TABLE, (self.players, self.deals), strict=True)
            )
        except AcademieError:
            return False


@dataclass(frozen=True)
class Trial:
    """`steps` are taken first. With `manual`, chance too is a step, and not left to the seed."""

    table: Setup
    seed: int
    given: Script = ()
    steps: tuple[Step, ...] = ()
    manual: bool = False


@dataclass(frozen=True)
class Playout:
    """A trial with the steps that it took. A game that could not start has no state."""

    trial: Trial
    states: tuple[State | None, ...]
    faults: tuple[RuleError | None, ...]
    parted: bool

    @property
    def misdealt(self) -> bool:
        """A given card that is not there is a fault of the trial, and not of the rules."""
        return any(fault and isinstance(fault.cause, NotToBeDrawn) for fault in self.faults)

    @property
    def size(self) -> tuple[int, int, int]:
        """What a reader must take in: players, deals, steps."""
        return self.trial.table.players, self.trial.table.deals, len(self.trial.steps)


def offered(state: State) -> tuple[int | str | None, tuple[Step, ...]]:
    """Who or what must choose next, and from what."""
    if awaited := state.chance:
        return f"chance, for {awaited.to}", awaited.pool
    return state.to_act, tuple(state.legal_moves())


def take(state: State, step: Step) -> None:
    if isinstance(step, int):
        state.supply(step)
    else:
        state.apply(step)


def temperament(random: Random) -> Chooser:
    """A player with strong habits, new at each trial.

    Even chances almost never give a table where all pass, or all discard everything.
    """
    habits: dict[str, tuple[float, int]] = {}

    def choose(options: Sequence[Step]) -> Step:
        if len(options) == 1 or isinstance(options[0], int):
            return random.choice(options)
        forms: dict[str, list[Move]] = {}
        for move in options:
            assert not isinstance(move, int)
            forms.setdefault(move[0], []).append(move)
        for form in forms:
            if form not in habits:
                habits[form] = random.random() ** 5 + 1e-6, random.choice((0, -1, 1, 1))
        (form,) = random.choices(list(forms), [habits[it][0] for it in forms])
        leaning = habits[form][1]
        return random.choice(forms[form]) if leaning == 1 else forms[form][leaning]

    return choose


def play(games: Sequence[Game], trial: Trial, choose: Chooser, most: int = MOST_STEPS) -> Playout:
    """Takes the same steps in each game until they part, fail or end."""
    table, states, taken = trial.table, list[State | None](), list[Step]()
    faults: list[RuleError | None] = [None] * len(games)
    for index, game in enumerate(games):
        try:
            states.append(
                table.under(game).start(
                    table.players, trial.seed, table.deals, given=trial.given, manual=trial.manual
                )
            )
        except RuleError as fault:
            states.append(None)
            faults[index] = fault
    live, planned, parted = [it for it in states if it], iter(trial.steps), False
    while not any(faults):
        who, options = offered(live[0])
        for state in live[1:]:
            other, theirs = offered(state)
            parted |= other != who or (theirs != options and set(theirs) != set(options))
            parted |= not options and state.net != live[0].net
        if parted or not options or len(taken) >= most:
            break
        step = next(planned, None)
        taken.append(step if step is not None and step in options else choose(options))
        for index, state in enumerate(live):
            try:
                take(state, taken[-1])
            except RuleError as fault:
                faults[index] = fault
    parted |= any(faults) and not all(faults)
    return Playout(replace(trial, steps=tuple(taken)), tuple(states), tuple(faults), parted)


def record_for(game: Game, trial: Trial, given: Script, steps: Sequence[Step]) -> Record:
    """Unlike `record_of`, it can hold the move at which the rules fail."""
    table, moves = trial.table, (step for step in steps if isinstance(step, Move))
    return records.record_for(
        table.under(game), table.players, table.deals, trial.seed, given, moves
    )


def _within(game: Game, name: str, value: int) -> int:
    parameter = game.parameters[name]
    return game.choices.settings.get(name, min(max(value, parameter.lowest), parameter.highest))


def table_of(game: Game, players: int, deals: int) -> Setup:
    """The nearest table that the game allows."""
    return Setup(_within(game, "players", players), _within(game, "deals", deals))


def plain_tables(game: Game) -> list[Setup]:
    """The smallest first, with nothing changed but the seats and the number of deals."""
    fewest, usual = game.table_sizes[0], game.settings["players"]
    most = min(game.table_sizes[-1], 12)
    sizes = ((fewest, 1), (fewest + 1, 1), (fewest, 2), (fewest, 5), (most, 1), (usual, 5))
    return distinct([table_of(game, *size) for size in sizes])


def rival_readings(game: Game) -> list[dict[str, str]]:
    """A few ways to read every crux otherwise, which between them hold each rival reading."""
    rivals = {
        crux.id: [it.reading for it in crux.readings if it.reading != crux.adopted]
        for crux in game.book.cruxes
    }
    return [
        {crux: names[turn % len(names)] for crux, names in rivals.items()}
        for turn in range(max(map(len, rivals.values()), default=0))
    ]


def odd_tables(game: Game, random: Random) -> list[Setup]:
    """Short purses and high stakes, then irregular play, then other readings."""
    fewest, free = game.table_sizes[0], sorted(game.parameters.keys() - {*_TABLE})
    small, large = table_of(game, fewest + 1, 3), table_of(game, 12, 2)

    def scaled(scale: Callable[[int], int]) -> dict[str, int]:
        return {name: _within(game, name, scale(game.settings[name])) for name in free}

    tables = [
        replace(small, settings=scaled(lambda it: it if it < 10 else it // 8)),
        replace(small, settings=scaled(lambda _: 1)),
        replace(small, settings=scaled(lambda it: it * random.choice((1, 10)))),
        replace(table_of(game, fewest + 1, 1), irregular=True),
        replace(large, irregular=True),
    ]
    for readings in rival_readings(game):
        tables += (replace(it, readings=readings) for it in (small, tables[0], tables[4]))
    return distinct(tables)


def distinct(tables: Sequence[Setup]) -> list[Setup]:
    return [it for index, it in enumerate(tables) if it not in tables[:index]]


def scenario_trials(game: Game) -> Iterator[Trial]:
    """The rule files' own scenarios, as far as each goes under this game's choices.

    Those that name a reading chosen here come first: they were written to show it.
    """
    own = game.choices
    for scenario in sorted(
        game.book.scenarios, key=lambda it: it.readings.keys().isdisjoint(own.readings)
    ):
        try:
            fixed = replace(scenario, readings={**scenario.readings, **own.readings})
            state = play_scenario(game, fixed).state
        except AcademieError:
            continue
        settings = {name: it for name, it in scenario.settings.items() if name not in _TABLE}
        deals = _within(game, "deals", state.deal)
        table = Setup(state.players, deals, settings, scenario.readings, scenario.irregular)
        yield Trial(table, scenario.seed, state.given, tuple(state.moves))
