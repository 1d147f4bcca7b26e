import json
from itertools import combinations
from math import comb

import pytest

import academie
from academie.audit.comparison import compare, pairs_of
from academie.audit.json_data import json_data
from academie.audit.options import AuditOptions
from academie.audit.plain_data import from_plain_data
from academie.audit.stored import stored_parts
from academie.engine import records
from academie.facts.comparisons import GoesOn
from academie.facts.stops import TooFew
from academie.language.folders import find_games
from academie.locations import find_corpus
from academie.players.workers import workers

TO_THE_DEALER = (
    "how a stake falls to some players when the number of the players is above 1:\n"
    "    the dealer takes the stake"
)
NO_ADDING = "during the pot, a player may not add when the player is the dealer"
NEVER = "after a deal goes:\n    if the pot is above 1000: the dealer takes the pot"
OVERRIDDEN = {TO_THE_DEALER: "tie", NO_ADDING: "moves"}


def crux(rule):
    """A crux whose adopted reading adds nothing, and whose other adds `rule`."""
    body = "".join(f"        {line}\n" for line in rule.split("\n"))
    overrides = f"overrides {OVERRIDDEN[rule]}" if rule in OVERRIDDEN else ""
    return (
        'crux doubt "Which?"\n    reading one @ A:1 "x" adopted\n        because "So."\n'
        f'    reading other @ A:1 "x" {overrides}\n        because "So."\n{body}'
    )


def compared(game, deals=0, **options):
    (found,) = compare(pairs_of(game, game.book.cruxes[0]), deals, AuditOptions(**options))
    return found


def assert_it_replays_and_parts(test_deal, states):
    assert test_deal["kind"] != "fault"
    endings = []
    for side, replayed in zip(test_deal["sides"], states, strict=True):
        told = [event["text"] for event in (*test_deal["shared"], *side["events"])]
        assert [event.text for event in replayed.events] == told
        endings.append((told, replayed.net))
    assert endings[0] != endings[1]
    if test_deal["kind"] == "counters":
        one, other = (side["record"] for side in test_deal["sides"])
        assert all(one[key] == other[key] for key in ("moves", "seed", "given", "settings"))
        assert endings[0][1] != endings[1][1]


@pytest.mark.parametrize("game", find_games(find_corpus())[0])
def test_the_edition_keeps_for_every_two_readings_a_test_deal_that_replays_and_parts(game):
    def replayed(side):
        record = records.read_record(json.dumps(side["record"]), side["name"])
        assert record.fingerprint == rules.fingerprint
        chosen = record.choices
        return records.replay(
            rules.varied(chosen.readings, chosen.settings, chosen.irregular), record
        )

    rules = academie.load(game)
    stored = from_plain_data("cruxes", stored_parts(find_corpus(), game)["cruxes"].data)
    for crux in rules.book.cruxes:
        pairs = json_data(stored.comparisons[crux.id])
        assert len(pairs) == comb(len(crux.readings), 2)
        for pair in pairs:
            assert_it_replays_and_parts(pair["witness"], map(replayed, pair["witness"]["sides"]))


@pytest.mark.parametrize(
    ("game", "name"),
    [
        *(("ambigu", "flux-ties"), ("ambigu", "excess"), ("guinguette", "heading")),
        *(("guinguette", "revoke-penalty"), ("belle", "columns"), ("bassette", "last-card")),
    ],
)
def test_compare_finds_and_saves_such_a_deal(cli, tmp_path, game, name):
    run = cli("compare", game, name, "--deals", 0, "--json", "--save", tmp_path)
    answer = json.loads(run.out)
    assert (run.status, answer["differs"]) == (0, True)
    for pair in answer["pairs"]:
        stem = ".".join((name, *pair["names"]))
        paths = [tmp_path / f"{stem}.under-{side}.json" for side in pair["names"]]
        assert_it_replays_and_parts(pair["witness"], map(academie.replay, paths))


def test_a_test_deal_holds_no_raise_or_discard_that_it_does_not_need(cli):
    answer = json.loads(cli("compare", "ambigu", "who-pays", "--deals", 0, "--json").out)
    plain = {"say basta", "stand", "pass", "hold", "keep the hand", "propose 1", "raise by 1"}
    assert set(answer["witness"]["sides"][0]["record"]["moves"]) <= plain | {"buy nothing"}


def test_a_test_deal_that_parts_after_the_tricks_shows_the_hands_that_were_played(cli):
    answer = json.loads(cli("compare", "guinguette", "one-each", "--deals", 0, "--json").out)
    assert [len(hand) for hand in answer["witness"]["sides"][0]["hands"]] == [4, 4, 4, 4]


def test_a_test_deal_is_shrunk_to_the_fewest_players_and_moves(toy):
    test_deal = compared(toy(more=crux(TO_THE_DEALER))).test_deal
    assert (test_deal.kind, test_deal.players, test_deal.deals, test_deal.moves) == (
        "counters",
        2,
        1,
        2,
    )
    assert [side.on_table > 0 for side in test_deal.sides] == [True, False]


def test_a_move_legal_under_one_reading_is_refused_under_the_other(cli, toy_corpus, tmp_path):
    corpus = toy_corpus(more=crux(NO_ADDING))
    run = cli("compare", "toy", "doubt", "--corpus", corpus, "--save", tmp_path / "out")
    assert "a move is allowed under one only" in run.out
    answer = json.loads(cli("compare", "toy", "doubt", "--corpus", corpus, "--json").out)
    allowed, barred = (side["outcome"] for side in answer["witness"]["sides"])
    assert allowed.endswith(" may add.")
    assert barred == (
        "Refused: 'add' is not allowed: it is forbidden when the player is the dealer, by « x » "
        "[doubt.other (A:1)]."
    )
    record = tmp_path / "out" / "doubt.one.other.under-one.json"
    assert cli("replay", record, "--corpus", corpus).status == 0
    refused = cli("replay", record, "--corpus", corpus, "--reading", "doubt=other")
    assert refused.status == 2
    assert "doubt.other" in refused.err


def test_a_reading_that_changes_nothing_is_not_called_equivalent(cli, toy_corpus):
    corpus = toy_corpus(more=crux(NEVER))
    run = cli("compare", "toy", "doubt", "--corpus", corpus, "--deals", 100)
    assert "No test deal was found, in " in run.out
    assert "does not prove" in " ".join(run.out.split())
    answer = json.loads(cli("compare", "toy", "doubt", "--corpus", corpus, "--json").out)
    assert (answer["differs"], answer["witness"]) == (False, None)
    assert answer["pairs"][0]["searched"]["players"] == [2, 3, 4]


def test_a_reading_under_which_play_stops_is_told_as_a_fault(toy):
    test_deal = compared(
        toy(more=crux("after a deal goes: the dealer takes 99 from the pot"))
    ).test_deal
    assert test_deal.kind == "fault"
    goes_on, stops = (side.outcome for side in test_deal.sides)
    assert (goes_on, type(stops.cause), stops.clauses) == (GoesOn(), TooFew, ("doubt.other",))


def test_the_measured_share_holds_the_true_chance_of_a_tie(toy):
    hands = list(combinations([(rank, suit) for rank in range(1, 7) for suit in range(4)], 2))
    keys = {hand: (hand[0][0] == hand[1][0], hand[0][0] + hand[1][0]) for hand in hands}
    ties = [
        keys[one] == keys[other] for one, other in combinations(hands, 2) if not {*one} & {*other}
    ]
    effect = compared(toy(more=crux(TO_THE_DEALER)).varied(settings={"deals": 1}), 4000).effect
    assert effect.ends.low < sum(ties) / len(ties) < effect.ends.high < effect.ends.low + 0.03
    assert effect.choices.value == 0


def test_a_larger_stock_alone_does_not_count_as_other_cards():
    game = academie.load("guinguette")
    (pair,) = pairs_of(game, next(crux for crux in game.book.cruxes if crux.id == "stirred-card"))
    (found,) = compare([pair], 200, AuditOptions())
    # Only a deal in which a discard is drawn again can differ; by seed alone most would.
    assert found.test_deal.kind == "chance"
    assert 0 < found.effect.ends.value < 0.4


def test_hands_are_counted_exactly(toy):
    sixes = "a hand is pair when the points of the hand are 11"
    hands = compared(toy(more=crux(sixes))).hands
    # A five and a six, in any suits. They now beat the pairs of aces to fives: 5 ranks, 6 each.
    assert (hands.hands, hands.other_kind, hands.other_winner) == (276, 16, 16 * 5 * 6)


def test_the_answer_is_the_same_for_any_number_of_jobs_and_changes_with_the_seed(toy):
    game = toy(more=crux(TO_THE_DEALER))
    alone = compared(game, 1000)
    with workers(2) as executor:
        assert compared(game, 1000, executor=executor) == alone
    assert compared(game, 1000, seed=2).effect.ends != alone.effect.ends


def test_saved_test_deals_overwrite_nothing(cli, tmp_path):
    (kept := tmp_path / "columns.down.across.under-across.json").write_text("mine")
    run = cli("compare", "belle", "columns", "--deals", 0, "--save", tmp_path)
    assert (run.status, kept.read_text(), list(tmp_path.iterdir())) == (2, "mine", [kept])


def test_an_unknown_crux_gets_the_nearest_name(cli):
    run = cli("compare", "ambigu", "who-pay")
    assert run.status == 2
    assert "Did you mean 'who-pays'?" in run.err
