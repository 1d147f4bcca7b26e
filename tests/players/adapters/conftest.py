from functools import cache
from pathlib import Path
from random import Random

import pytest

import academie
from academie.language.folders import find_games
from academie.locations import BUNDLED, find_corpus

CORPORA = [find_corpus(), *sorted((BUNDLED / "examples").glob("*/corpus"))]
HOMES = {name: corpus for corpus in CORPORA for name in find_games(corpus)[0]}
POKERS = Path(__file__).parent / "corpus"


@cache
def loaded(name):
    return academie.load(name, corpus=HOMES.get(name, POKERS))


@pytest.fixture
def load():
    """A bundled game, an example, `kuhn` or `leduc`, by name."""
    return loaded


@pytest.fixture(params=[name for name in HOMES if name != "bassette"])  # the book gives no play
def any_game(request):
    return loaded(request.param)


@pytest.fixture
def openspiel():
    pytest.importorskip("pyspiel")
    from academie.players import openspiel

    return openspiel


@pytest.fixture
def playout():
    """Each state of one random OpenSpiel game, in order."""

    def play(game, seed=1):
        states, random = [game.new_initial_state()], Random(seed)
        while not states[-1].is_terminal():
            states.append(states[-1].child(random.choice(states[-1].legal_actions())))
        return states

    return play


@pytest.fixture
def after():
    """The state of an OpenSpiel game after these actions, given in words."""

    def play(game, *words):
        state = game.new_initial_state()
        for text in words:
            legal = {state.action_to_string(action): action for action in state.legal_actions()}
            state.apply_action(legal[text])
        return state

    return play


@pytest.fixture
def every_state():
    def walk(state):
        yield state
        for action in state.legal_actions():
            yield from walk(state.child(action))

    return lambda game: list(walk(game.new_initial_state()))


@pytest.fixture
def asking(small_game):
    """A game in which player 1 has 2♥ 3♥ 4♥ and makes one of these moves."""

    def make(*moves, before=""):
        lines = "".join(f"    during the turn, a player may {move}\n" for move in moves)
        steps = f"gather 2h 3h 4h into player 1's hand\n{before}\nask player 1 about the turn"
        things = "    there is a number called the lot\n    there is a card called the turnup\n"
        return small_game(steps, f'clause moves @ A:1 "x"\n{things}{lines}')

    return make
