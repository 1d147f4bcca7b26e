"""The eight period games, held to figures and to programs that owe nothing to the engine.

The exact figures were worked out from the rules by a separate program. Le Her's is also Montmort's
and Waldegrave's, as Bellhouse and Fillion (2015) are quoted to give it.
"""

import json
from collections import Counter
from fractions import Fraction
from itertools import groupby
from math import comb, factorial
from random import Random

import pytest

import academie
from academie.facts import events
from academie.language.cards import card_code
from academie.language.types import Phrase
from every_game import CORPORA, PERIOD_GAMES, loaded

CORPUS = CORPORA["her"]


def after(state, step):
    twin = state.copy()
    (twin.supply if state.chance else twin.apply)(step)
    return twin


def mean(state, value, moves, alike=lambda outcome: outcome):
    """The exact mean of `value`. `moves` gives each move's share; `alike` groups outcomes."""
    if (found := value(state)) is not None:
        return found
    if state.chance:
        groups = {}
        for outcome, share in state.chance.probabilities.items():
            groups.setdefault(alike(outcome), [outcome, 0])[1] += share
    steps = groups.values() if state.chance else moves(state).items()
    return sum(share * mean(after(state, step), value, moves, alike) for step, share in steps)


def rank_of(card):
    return card % 16


def test_the_corpus_checks_with_no_warning(cli):
    run = cli("check", "--corpus", CORPUS, "--json")
    answer = json.loads(run.out)
    assert (run.status, answer["errors"], answer["warnings"]) == (0, [], [])
    assert answer["sentences"]["unaccounted"] == 0


@pytest.mark.parametrize(("reading", "edge"), [("misses", 0), ("void", Fraction(27, 216))])
def test_passe_dix_passes_half_the_time(reading, edge):
    game = loaded("passe-dix").varied({"ten": reading})
    opening = game.start(2, 0, 1, given=[("lot", 1)], manual=True)
    gain = mean(opening, lambda s: s.net[0] if s.over else None, lambda _: {"stake 1 on pass": 1})
    assert gain == edge  # 108 throws of 216 are above ten, and 27 are ten


def bankers_gain(opening):
    """On one counter laid on the king."""

    def moves(state):
        return {"withdraw" if state.moves else "stake 1 on the king": 1}

    return mean(opening, lambda s: s.net[0] if s.over else None, moves, lambda c: rank_of(c) == 13)


def test_at_pharaon_the_banker_gains_33_in_1666_on_a_full_pack():
    assert bankers_gain(loaded("pharaon").start(2, 0, 1, manual=True)) == Fraction(33, 1666)


@pytest.mark.parametrize(
    ("kings", "gain"),
    [("Kh", Fraction(1, 8)), ("Kh Kd", Fraction(10, 2 * 8 * 7)), ("Kh Kd Kc", Fraction(3, 4 * 7))],
)
def test_at_pharaon_with_eight_cards_left(tmp_path, kings, gain):
    left = " ".join([*kings.split(), *["2h", "3h", "4h", "5h", "6h", "7h", "8h"]][:8])
    (path := tmp_path / "late.rules").write_text(
        f'format 2\ngame pharaon\nclause late @ P:11 "un jeu" overrides players\n'
        f"    the pack is {left}\n"
    )
    game = academie.load("pharaon", corpus=CORPUS, rules=path)
    assert bankers_gain(game.start(2, 0, 1, manual=True)) == gain


def test_at_treize_the_banker_wins_unless_the_cards_are_a_derangement():
    opening = loaded("treize").start(2, 0, 1, given=[("lot", 0)], manual=True)
    layer, wins = {(): (after(opening, "stake 1"), Fraction(1))}, 0
    while layer:
        following = {}
        for state, weight in layer.values():
            for card in state.chance.pool:
                then, share = after(state, card), weight / len(state.chance.pool)
                if then.over:
                    wins += share * (then.net[0] == 1)
                else:
                    following[then.key()] = then, following.get(then.key(), (0, 0))[1] + share
        layer = following
    assert wins == Fraction(109339663, 172972800)
    assert wins == 1 - sum(Fraction((-1) ** n, factorial(n)) for n in range(14))


def test_at_her_the_elder_wins_11327_in_22100_when_both_play_their_best():
    def mixed(change, share):
        return {move: part for move, part in ((change, share), ("stand", 1 - share)) if part}

    def moves(state):
        own, other = (state.view(seat)["hand"][0][:-1] for seat in (state.to_act, 1 - state.to_act))
        own, other = ({"J": 11, "Q": 12, "K": 13}.get(one) or int(one) for one in (own, other))
        if state.to_act == 0:
            return mixed("swap", Fraction(3, 8) if own == 7 else own < 7)
        if str(state.moves[0]) == "swap":  # he knows both cards, or holds a king
            return mixed("draw", own < other)
        return mixed("draw", Fraction(5, 8) if own == 8 else own < 8)

    opening = loaded("her").start(2, 0, 1, manual=True)
    wins = mean(opening, lambda s: s.net[0] == 1 if s.over else None, moves, rank_of)
    assert wins == Fraction(11327, 22100)


def test_at_piquet_carte_blanche_is_as_rare_as_it_should_be():
    game = loaded("piquet")
    is_court = game.phrase(Phrase.named("{card} is court card"))
    pack = game.phrase(Phrase.named("pack"))()
    plain = [card for card in pack if not is_court(card)]
    assert (comb(len(plain), 12), comb(len(pack), 12)) == (125970, 225792840)


# ---- Piquet, counted again from the French by a program that knows only piquet.

ORDER = ["7", "8", "9", "10", "J", "Q", "K", "1"]


def height(card):
    return ORDER.index(card[:-1])


def calls(hand):
    """For the point, sequences and sets: the strength of the best, and what all are worth."""
    suits = [sorted(height(card) for card in hand if card[-1] == suit) for suit in "hdcs"]
    point = max(
        (len(suit), sum((7, 8, 9, 10, 10, 10, 10, 11)[at] for at in suit)) for suit in suits
    )
    runs = [
        (len(run), run[-1][1])
        for suit in suits
        for run in (list(part) for _, part in groupby(enumerate(suit), lambda one: one[1] - one[0]))
        if len(run) > 2
    ]
    sets = [(n, at) for at, n in Counter(map(height, hand)).items() if n > 2 and at >= 3]
    return [
        (point, point[0]),
        (max(runs, default=()), sum(n + 10 * (n > 4) for n, _ in runs)),
        (max(sets, default=()), sum(14 if n == 4 else 3 for n, _ in sets)),
    ]


def piquet_scores(dealt, hands, played):
    """The elder is 0. It also gives which of the pic, the repic and the capot were made."""
    counts, extra, made = [0, 0], [0, 0], set()

    def count(seat, points, bonus):
        if counts[seat] < 30 <= counts[seat] + points and not counts[1 - seat]:
            extra[seat] += bonus
            made.add(bonus)
        counts[seat] += points

    for seat in (0, 1):
        count(seat, 10 * all(card[0] not in "JQK" for card in dealt[seat]), 60)
    for both in zip(*map(calls, hands), strict=True):
        if both[0][0] != both[1][0]:
            count(best := both[1][0] > both[0][0], both[best][1], 60)
    leader, tricks = 0, [0, 0]
    for led, answer in zip(played[::2], played[1::2], strict=True):
        count(leader, 1, 30)
        if answer[-1] == led[-1] and height(answer) > height(led):
            count(leader := 1 - leader, 1, 30)
        tricks[leader] += 1
    count(leader, 1, 30)
    if tricks[0] != tricks[1]:
        extra[tricks[1] > tricks[0]] += 10 if min(tricks) else 40
        made.update(() if min(tricks) else [40])
    return [count + more for count, more in zip(counts, extra, strict=True)], made


def test_piquet_is_counted_as_a_program_for_piquet_alone_counts_it(tmp_path):
    (path := tmp_path / "endless.rules").write_text(
        'format 2\ngame piquet\nclause game @ P:62 "La partie" instead\n'
    )
    game, random, made = academie.load("piquet", corpus=CORPUS, rules=path), Random(1), set()
    for _ in range(150):
        # Many deals are stacked, or there would be no pic or capot among them.
        bias = random.choice((0, 2, 6))
        pack = sorted(
            (rank + suit for rank in ORDER for suit in "hdcs"),
            key=lambda card: random.random() * 8 - bias * height(card),
        )
        given = [("lot", 1), *((0, card) for card in pack[:12])]
        state = game.start(2, random.randrange(10**6), 1, given=given)
        seen = []
        while not state.over:
            seen.append([state.view(seat)["hand"] for seat in (0, 1)])
            state.apply(random.choice(state.legal_moves()[:12]))
        played = [card_code(move[1]) for move in state.moves[2:]]
        expected, bonuses = piquet_scores(seen[0], seen[2], played)
        assert [seat["facts"]["score"] for seat in state.view(None)["seats"]] == expected
        made |= bonuses
    assert made == {30, 40, 60}


def test_the_goose_goes_as_a_program_for_it_alone_has_it_go():
    for seed in range(60):
        state, places, waits, seat = loaded("oie").start(3, seed, 1), [0, 0, 0], [0, 0, 0], 0
        while not state.over:
            while places[seat] in (31, 52) or waits[seat]:
                waits[seat] -= places[seat] == 19
                seat = (seat + 1) % 3
            assert state.to_act == seat
            state.apply("throw")
            dice = [one for one in state.happenings() if isinstance(one, events.Thrown)][-1].faces
            start = at = places[seat]
            if start == 0 and sum(dice) == 9:
                at = 26 if 6 in dice else 53
            else:
                while (at := 63 - abs(63 - at - sum(dice))) in range(9, 55, 9):
                    continue
            at = {6: 12, 42: 30, 58: 0}.get(at, at)
            for met in (other for other in range(3) if places[other] == at != 0):
                places[met], waits[met] = start, 0
            places[seat], waits[seat], seat = at, 2 * (at == 19), (seat + 1) % 3
            assert [one["facts"]["man"] for one in state.view(None)["seats"]] == places
        assert state.net[places.index(63)] > 0 and state.on_table == 0


def test_at_tarot_the_thirds_come_out_even():
    results = [academie.simulate(loaded("tarot"), deals=1, seed=seed) for seed in range(6)]
    assert all(sum(result.net) == result.on_table == 0 for result in results)
    assert {net.denominator for result in results for net in result.net} == {1, 3}


@pytest.mark.parametrize("name", PERIOD_GAMES)
def test_each_is_played_recorded_and_replayed_from_the_command_line(cli, tmp_path, name):
    options, record = ("--corpus", CORPUS, "--json"), tmp_path / "game.json"
    run = cli("play", name, "--humans", 0, "--deals", 2, "--seed", 1, "--record", record, *options)
    assert json.loads(cli("replay", record, *options).out)["net"] == json.loads(run.out)["net"]
    assert json.loads(record.read_text("utf-8"))["format"] == 2


def test_compare_finds_the_throw_of_ten(cli):
    answer = json.loads(cli("compare", "passe-dix", "ten", "--corpus", CORPUS, "--json").out)
    told = [event["text"] for event in answer["witness"]["shared"] if "dice show" in event["text"]]
    assert sum(int(sign) for sign in told[-1] if sign.isdigit()) == 10


def test_a_sum_is_one_line_of_the_menu_and_is_then_asked_for(cli):
    options = ("--corpus", CORPUS, "--humans", 2, "--set", "limit=1000000")
    out = cli("play", "treize", *options, typed="1\n0\n1\n765432\n").out
    assert out.count("stake 1 to 1000000") >= 1 and "stake 2 " not in out
    assert "the sum must be from 1 to" in out and "stake 765432." in out


def test_the_audit_plays_the_bots_at_a_game_with_fractions_and_a_range(cli):
    run = cli("audit", "pharaon", "--corpus", CORPUS, "--json")
    (game,) = json.loads(run.out)["games"]
    assert (run.status, game["play"]["gaps"], game["play"]["unfired"]) == (0, [], [])
