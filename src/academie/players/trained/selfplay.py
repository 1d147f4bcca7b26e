"""Playing many games at once, and keeping what each learning seat saw, did and won."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.players.bots.at_random import random_bot
from academie.players.bots.seat import Bot, Seat
from academie.players.lengths import ends_itself
from academie.players.trained.prospects import PROSPECTS, Prospects
from academie.players.trained.senses import Outlook
from academie.players.trained.shortlist import Shortlist

_TABLES, _MOST_DEALS, _LARGEST_TABLE = 64, 6, 12
_LONGEST_EPISODE, _FAILURES_IN_A_ROW, _IDLE_GAMES = 3000, 300, 2000
_LARGEST = 10**15
_RANDOM_SEATS = 0.005  # so that the players have met moves that they would never make themselves


@dataclass(slots=True)
class Decision:
    """`hidden` tells of the other hands. It only helps to judge the move afterwards."""

    known: bytes
    hidden: bytes
    moves: list[bytes]
    rarities: list[int]
    stakes: float
    so_far: float  # of the reward
    chosen: int = 0
    chance: float = 1.0


@dataclass(frozen=True)
class Episode:
    """One seat's decisions up to a settlement, and its gain less the mean of the others'."""

    decisions: list[Decision]
    reward: float


@dataclass
class _Stretch:
    """The play since the last settlement."""

    settled: Sequence[float]
    decisions: dict[int, list[Decision]] = field(default_factory=dict)
    moves: int = 0

    def advantage(self, nets: Sequence[float], seat: int) -> float:
        own = nets[seat] - self.settled[seat]
        return own - (sum(nets) - sum(self.settled) - own) / max(len(nets) - 1, 1)


class SelfPlay:
    """With an `opponent`, one seat learns against it. Otherwise all learn together.

    An episode is a deal, settled as if the game ended there. Where the rules end the game
    themselves, as at a score, it is the whole game.
    """

    def __init__(
        self, games: Sequence[Game], prospects: Prospects, seed: int, opponent: Bot | None = None
    ) -> None:
        self._games, self._opponent, self._random = games, opponent, Random(seed)
        self._minds = {game: (Outlook(game, prospects), Shortlist(game)) for game in games}
        self._whole_games = ends_itself(games[0])
        self.senses = self._minds[games[0]][0].at(games[0].settings["players"])
        self._episodes: list[Episode] = []
        self._failures = 0
        self._idle = 0
        if not self.senses.move_names:
            raise self._nothing_to_learn()
        self._tables = [self._table() for _ in range(_TABLES)]

    def episodes(self, decisions: int, choose: Callable[[list[Decision]], None]) -> list[Episode]:
        """Whole episodes that hold so many decisions. `choose` fills in a move for each table."""
        while sum(len(one.decisions) for one in self._episodes) < decisions:
            choose([next(table) for table in self._tables])
        found, self._episodes = self._episodes, []
        return found

    def _new_game(self) -> State:
        random, usual = self._random, self._games[0]
        game = usual if random.random() < 0.85 else random.choice(self._games)
        sizes = [size for size in game.table_sizes if size <= _LARGEST_TABLE]
        players, deals = game.settings["players"], game.parameters["deals"]
        if game is usual and sizes and "players" not in game.choices.settings:
            players = random.choice([players, random.choice(sizes)])
        length = deals.highest if self._whole_games else random.randint(1, _MOST_DEALS)
        length = min(max(length, deals.lowest), deals.highest)
        return game.start(players, random.getrandbits(48), length)

    def _table(self) -> Iterator[Decision]:
        while True:
            self._idle += 1
            if self._idle > _IDLE_GAMES:
                raise self._nothing_to_learn()
            try:
                yield from self._play(self._new_game())
            except RuleError as error:
                self._fail(error)

    def _nothing_to_learn(self) -> AcademieError:
        title = self._games[0].title
        return AcademieError(f"there is nothing to learn: {title} gives no player a choice")

    def _fail(self, error: AcademieError) -> None:
        """A game that the rules cannot finish teaches nothing."""
        self._failures += 1
        if self._failures > _FAILURES_IN_A_ROW:
            raise error

    def _seats(self, players: int) -> list[Bot | None]:
        random = self._random
        if self._opponent:
            learner = random.randrange(players)
            return [None if seat == learner else self._opponent for seat in range(players)]
        return [random_bot if random.random() < _RANDOM_SEATS else None for _ in range(players)]

    def _play(self, state: State) -> Iterator[Decision]:
        seats, (outlook, shortlist) = self._seats(state.players), self._minds[state.game]  # type: ignore[index]
        senses = outlook.at(state.players)
        stretch = _Stretch([0] * state.players)
        while (seat := state.to_act) is not None:
            if bot := seats[seat]:
                move = bot(Seat(state), self._random)
            else:
                moves, rarities = shortlist(state, self._random)
                move = moves[0]
                if len(moves) > 1:
                    known, rows = senses.rows(state, moves)
                    hidden, so_far = _hidden(state, outlook), stretch.advantage(_nets(state), seat)
                    yield (
                        decision := Decision(known, hidden, rows, rarities, _stakes(state), so_far)
                    )
                    stretch.decisions.setdefault(seat, []).append(decision)
                    move, self._idle = moves[decision.chosen], 0
            before = state.copy()
            state.apply(move)
            stretch.moves += 1
            if state.over:
                self._settle(stretch, state)
            elif state.deal != before.deal and not self._whole_games:
                (ended := before.in_its_last_deal()).apply(move)
                stretch = _Stretch(self._settle(stretch, ended))
            elif stretch.moves > _LONGEST_EPISODE:
                message = f"{state.game.title} is too long to learn: its deals do not end"
                self._fail(AcademieError(message, hint="'academie audit' shows where."))
                return

    def _settle(self, stretch: _Stretch, ended: State) -> list[float]:
        nets = _nets(ended)
        for seat, decisions in stretch.decisions.items():
            self._episodes.append(Episode(decisions, stretch.advantage(nets, seat)))
        self._failures = 0
        return nets


def _nets(state: State) -> list[float]:
    return [float(net) if -_LARGEST < net < _LARGEST else 0.0 for net in state.net]


def _stakes(state: State) -> float:
    return float(min(max(state.on_table, 1), _LARGEST))


def _hidden(state: State, outlook: Outlook) -> bytes:
    """How the best other hand stands: among all, and among each list of players."""
    slots, seat, senses = state.position[2], state.to_act, outlook.at(state.players)
    prospects = [
        outlook.holdings.shape(senses.hand_of(slots, one))[-len(PROSPECTS) :]
        for one in range(state.players)
    ]
    assert seat is not None
    own, found = prospects[seat], b""
    for group in (range(state.players), *(slots[at] for at in senses.groups)):
        others = [prospects[one] for one in group if one != seat and one is not None]
        best = max(others) if others else bytes(len(own))
        found += best + (b"\x40" if own > best else b"\0")
    return found
