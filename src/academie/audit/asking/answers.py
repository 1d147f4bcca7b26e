"""The chance of a condition, or the mean of a number, as a game ends: exact if it can be."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random

from academie.audit.exhaustion.chances import chances_in
from academie.audit.exhaustion.exploration import Finished, OutOfReach, Survey, explore
from academie.audit.exhaustion.named_moves import LeftOut, NamedMoves
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import GivenUp, turns
from academie.audit.stops import stop_of
from academie.engine.chance import Script, mix
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.answers import Answer
from academie.facts.evidence import BotName, Estimate, Stopped
from academie.facts.stops import NotToBeDrawn
from academie.language.rulebook import Play, Scenario
from academie.language.tree import Expression
from academie.language.types import TRUTH
from academie.players.bots.seat import Seat
from academie.players.intervals import chance, mean
from academie.players.seating import Seated
from academie.wording.stops import stop_in_words

GAMES: dict[BotName, int] = {"random": 10_000, "trained": 4000, "lookahead": 300}
_GAMES_IN_A_BATCH, _GAMES_TO_PROBE, _HOPELESS, _LARGEST = 100, 3, 20, 10**100
_STEPS_IF_BOTS_CHOOSE = 60_000


@dataclass(frozen=True)
class Question:
    """The game is as the case has it. The case's table prevails over the game's usual one."""

    game: Game
    asked: Expression
    case: Scenario | None
    seated: Seated

    @classmethod
    def about(
        cls, game: Game, asked: Expression, case: Scenario | None, seated: Seated
    ) -> "Question":
        """What the user has chosen for the game prevails over the case."""
        game.require_rules()
        if case:
            own = game.choices
            try:
                game = game.varied(case.readings, case.settings, case.irregular)
            except AcademieError as error:
                raise AcademieError(error.message, error.place or case.place, error.hint) from None
            game = game.varied(own.readings, own.settings)
            game = game.starting_from(case.position) if case.position else game
            for line in case.chance:
                if isinstance(line.to, int) and line.to not in range(game.settings["players"]):
                    message = f"there is no player {line.to + 1} at this table"
                    raise AcademieError(message, line.place)
        return cls(game, asked, case, seated)

    @property
    def players(self) -> int:
        return self.game.settings["players"]

    @property
    def deals(self) -> int:
        return self.game.choices.settings.get("deals", 1)

    @property
    def given(self) -> Script:
        lines = self.case.chance if self.case else ()
        return tuple((line.to, value) for line in lines for value in line.values)

    def named_moves(self) -> NamedMoves:
        return NamedMoves(self.case.steps if self.case else (), self.players)

    def start(self, seed: int) -> State:
        """Of one deal unless told, even if the rules would have more."""
        machine = self.game.machine(self.players)
        return State(self.game, machine, machine.begin(seed, self.deals, self.given, False))


def _refuse_unanswered(ends: list[object], unmade: Play | None) -> None:
    """A case that cannot be played as it is written is a slip of the user's."""
    finished = any(isinstance(end, Finished) for end in ends)
    for end in ends:
        if isinstance(end, LeftOut) and (unmade or not finished):
            raise end.why
        if isinstance(end, Stopped) and not finished:
            message = f"the rules stop in every game: {stop_in_words(end.cause)}"
            raise AcademieError(message + f" [{', '.join(end.clauses)}]" * bool(end.clauses))
    if not finished:
        raise AcademieError("no game comes to an end", hint="'academie audit' shows where.")
    if unmade:
        hint = "He is never asked for such a move. 'academie case' shows what he is asked."
        raise AcademieError(f"no game comes to the move '{unmade.move}'", unmade.place, hint)


def _exactly(question: Question, most_steps: int) -> Answer:
    named, name = question.named_moves(), question.seated.name
    table = (question.game,), question.players, question.deals, question.given
    found = explore(Survey(*table, named, question.asked, name == "random", most_steps))
    chances = chances_in(found)
    _refuse_unanswered(list(chances), named.never_made())

    def share_of(sort: type) -> Fraction:
        return sum((one for end, one in chances.items() if isinstance(end, sort)), Fraction())

    total = sum(end.value * one for end, one in chances.items() if isinstance(end, Finished))
    value = total / share_of(Finished)
    if abs(value) > _LARGEST or value.denominator.bit_length() > 10_000:
        raise OutOfReach
    return Answer(
        question.asked.type is TRUTH,
        value,
        Estimate(*[float(value)] * 3),
        question.players,
        question.deals,
        name if found.by_choice else None,
        states=found.states,
        stopped=float(share_of(Stopped)),
        unfinished=float(1 - sum(chances.values())),
        impossible=float(share_of(LeftOut)),
        stop=next((end for end in chances if isinstance(end, Stopped)), None),
    )


def played_out(question: Question, named: NamedMoves, seed: int) -> tuple[State | LeftOut, bool]:
    """One game, and whether a bot had to choose in it."""
    state, random, chose = question.start(seed), Random(seed), False
    machine, made = question.game.machine(question.players), (0,) * question.players
    for _ in turns(state):
        slots, seat, legal = state.position[2], state.to_act, state.legal_moves()
        assert seat is not None
        told = named.remain(seat, made) and named.move(machine, None, slots, made)
        if isinstance(told, LeftOut):
            return told, chose
        if told:
            move, made = told
        elif len(legal) == 1:
            move = legal[0]
        else:
            move, chose = question.seated.bot(Seat(state), random), True
        state.apply(move)
    return state, chose


def _batch(question: Question, seed: int, numbers: range) -> tuple[list[object], bool, Play | None]:
    """How each game ended, None if it did not; whether a bot chose; and a move never made."""
    named, ends, chose = question.named_moves(), list[object](), False
    for number in numbers:
        try:
            end, by_choice = played_out(question, named, mix(seed, number))
            chose |= by_choice
            ends.append(Finished(end.evaluate(question.asked)) if isinstance(end, State) else end)
        except RuleError as error:
            impossible = isinstance(error.cause, NotToBeDrawn)
            ends.append(LeftOut(error) if impossible else stop_of(error))
        except GivenUp:
            ends.append(None)
        if len(ends) >= _HOPELESS and not any(ends):
            break
    return ends, chose, named.never_made()


def sampled_answer(question: Question, games: int, options: AuditOptions) -> Answer:
    every = range(max(games, 2))
    shares = [every[at:][:_GAMES_IN_A_BATCH] for at in every[::_GAMES_IN_A_BATCH]]
    first = _batch(question, options.seed, shares[0])
    tasks = [partial(_batch, question, options.seed, numbers) for numbers in shares[1:]]
    batches = [first, *options.run(tasks if any(first[0]) else [])]
    ends = [end for each, _, _ in batches for end in each]
    _refuse_unanswered(ends, first[2] if all(unmade for _, _, unmade in batches) else None)
    values = [
        float(max(-_LARGEST, min(end.value, _LARGEST))) for end in ends if isinstance(end, Finished)
    ]
    if len(values) < 2:
        raise AcademieError("too few games were finished", hint="Give more with --deals.")
    is_a_chance, stops = question.asked.type is TRUTH, [e for e in ends if isinstance(e, Stopped)]
    return Answer(
        is_a_chance,
        None,
        chance(int(sum(values)), len(values)) if is_a_chance else mean(values),
        question.players,
        question.deals,
        question.seated.name if any(chose for _, chose, _ in batches) else None,
        games=len(values),
        seed=options.seed,
        stopped=len(stops) / len(ends),
        unfinished=ends.count(None) / len(ends),
        impossible=sum(isinstance(end, LeftOut) for end in ends) / len(ends),
        stop=next(iter(stops), None),
    )


def answer(question: Question, options: AuditOptions, games: int | None = None) -> Answer:
    """`games` is how many to play if it must be sampled."""
    _, chose, _ = _batch(question, options.seed, range(_GAMES_TO_PROBE))
    if not chose or question.seated.name == "random":  # no other bot's odds are known
        with suppress(OutOfReach):
            return _exactly(question, _STEPS_IF_BOTS_CHOOSE if chose else Survey.most_steps)
    return sampled_answer(question, games or GAMES[question.seated.name] * options.effort, options)
