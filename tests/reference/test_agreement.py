"""The fast build and the traced build do what the reference interpreter does."""

import ast
import os
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import hypothesis
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from academie.compiler import analysis, blocks, flow, ir, offers, rivals, values
from academie.compiler.layout import Layout
from academie.engine.game import Game
from academie.errors import InternalError
from academie.language import primitives
from academie.language.fingerprint import fingerprint
from academie.language.priority import Priority
from academie.language.selection import Selection
from academie.language.tree import Act, Operation, walk
from every_game import SIZES, mixes
from reference.agreement import agree
from reference.programs import made_game, made_games

PROGRAMS = int(os.environ.get("ACADEMIE_PROGRAMS", "60"))
BANKS = ("pharaon", "belle", "bassette")  # the reference lists every sum on every place
PARTS = 2  # so that two cores can share them


def test_the_reference_takes_nothing_from_the_package_but_the_checked_tree():
    imported = {
        node.module
        for name in ("interpreter", "meanings", "table")
        for node in ast.walk(ast.parse(Path(__file__).with_name(f"{name}.py").read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("academie")
    }
    assert imported == {f"academie.language.{name}" for name in ("rulebook", "tree", "types")}


@pytest.mark.parametrize("name", SIZES)
def test_the_three_agree_on_every_game_under_mixed_readings(name):
    sizes = sorted({SIZES[name][0], SIZES[name][len(SIZES[name]) // 2]}, reverse=True)
    games = list(mixes(name, sizes[-1]))
    for seed in range(max(len(games), len(sizes))):  # each mix and each size at least once
        game, players = games[seed % len(games)], sizes[seed % len(sizes)]
        table = {"players": players, "deals": 2} | ({"limit": 3} if name in BANKS else {})
        agreed = agree(game.varied(settings=table), seed, 50)
        assert agreed.moves > 0 and not agreed.stop


@pytest.mark.parametrize("part", range(PARTS))
def test_the_three_agree_on_generated_rule_files(part):
    """Hypothesis may draw a file twice, so it goes on until enough different ones are played."""
    played = set()

    def agree_on_one(game, seed):
        agree(game, seed, 40)
        played.add(fingerprint(game.book))

    for batch in count(part, PARTS):
        if len(played) > PROGRAMS // PARTS:
            break
        drawing = given(made_games(), st.integers(0, 10**6))(agree_on_one)
        sized = settings(max_examples=36, suppress_health_check=list(HealthCheck))(drawing)
        hypothesis.seed(batch)(sized)()


def test_they_agree_that_cards_chosen_from_a_face_down_pile_have_no_order(small_game):
    moves = """clause moves @ A:2 "x"
    during play, a player may take (lot: (the stock, the stock)): tell "{the first of the lot}"
"""
    game = small_game("the pack is gathered\nask player 1 about play", moves)
    assert agree(game, 1).stop == "NoOrder"


@cache
def sample(number):
    return made_game(Random(number))[1]


def test_generated_rule_files_use_every_primitive():
    rules = tuple(clause.rules for number in range(80) for clause in sample(number).book.clauses)
    used = {node.primitive for node in walk(rules) if isinstance(node, Act | Operation)}
    assert used == set(primitives.TABLE.values())


def everywhere(name, replacement):
    """A function of `analysis` is also known by its name in the modules that import it."""
    modules = (analysis, blocks, flow, offers, rivals, values)
    return [(vars(module), name, replacement) for module in modules if name in vars(module)]


def without_conflicts(tried):
    return True


def only_direct(self, tops):
    return {one.id: one for top in tops for name in top.overrides for one in self.named(name)}


def first_only(self, rivals):
    return [self.by_priority(rivals)]


is_fixed, offsets = analysis.is_fixed, Layout.offsets
# Each fault, as what to put in place of what.
PLANTED = {
    "an argument is evaluated late or never": everywhere("is_lookup", lambda value: True),
    "a name follows its variable": everywhere(
        "is_fixed", lambda value: isinstance(value, ir.Load) or is_fixed(value)
    ),
    "nothing is ever unset": everywhere("is_certain", lambda value: True),
    "a face-down pile has an order": everywhere("has_order", lambda value: True),
    "a stop cites the caller": everywhere("cannot_stop", lambda value: True),
    "conflicts go unnoticed": everywhere("first_decides", without_conflicts),
    "priority is not transitive": [(Priority, "under", only_direct)],
    "'otherwise' does not yield": [(Selection, "tiers", first_only)],
    "prohibitions are forgotten": [(Selection, "bans_on", lambda *_: [])],
    "names share a slot": everywhere(
        "_slots", lambda live, _, first: {name: first for names in live.values() for name in names}
    ),
    "'citing' cites nothing": [(values.Values, "citation", lambda *_: ir.NONE)],
    "a test on a choice is made only once": everywhere("free_locals", lambda value: [])[-1:],
    "a move is offered twice": everywhere("_all_differ", lambda options: True),
    "'at least' is 'above'": [(vars(primitives.AT_LEAST), "code", "({0} > {1})")],
    "the order of cards counts": [(vars(primitives.IS), "on_cards", "")],
    "a fraction is rounded": [
        (vars(primitives.DIVIDED_EXACTLY), "code", "({0} // ({1} or by_zero()))")
    ],
    "a card put under goes on top": [(vars(primitives.SLIP), "code", primitives.MOVE.code)],
    "places overlap": [
        (Layout, "offsets", lambda self, name: dict.fromkeys(offsets(self, name), 0))
    ],
    "a payment goes backwards": [(vars(primitives.PAY), "code", "pay(S, E, {by}, {0}, {2}, {1})")],
}


@pytest.mark.parametrize("plants", PLANTED.values(), ids=PLANTED)
def test_a_fault_planted_in_the_compiler_is_caught(monkeypatch, plants):
    def disagrees(number):
        sound = sample(number)
        with monkeypatch.context() as patch:
            for owner, name, replacement in plants:
                (patch.setitem if isinstance(owner, dict) else patch.setattr)(
                    owner, name, replacement
                )
            try:
                agree(Game(sound.book, sound.choices), number, 40)
            except (AssertionError, InternalError):
                return True
        return False

    number = next(filter(disagrees, range(300)))
    agree(sample(number), number, 40)  # without the fault, that same file passes
