import json

import academie
from academie.audit.options import AuditOptions
from academie.audit.search import gaps
from academie.audit.search.gaps import explore
from academie.language.selection import Choices

TIE = (
    "    how a stake falls to some players when the number of the players is above 1: "
    "nothing happens\n"
)
RIVAL = """\
clause rival @ A:2 "x"{}
    how a stake falls to some players when the number of the players is 2:
        the dealer takes the stake
"""
IDLE = """\
clause idle @ A:2 "x" overrides tie
    how a stake falls to some players when the number of the players is 5: nothing happens
"""


def test_a_sound_game_has_no_gap_no_hole_and_no_idle_clause(toy):
    found = explore(toy(), AuditOptions())
    assert (found.gaps, found.holes, found.unfired) == ((), (), ())
    assert found.searched.players == (2, 3, 4)


def test_a_state_that_no_clause_decides_is_found_at_the_table_that_needs_it(toy):
    (gap,) = explore(toy(("is above 1: nothing", "is 2: nothing")), AuditOptions()).gaps
    assert (gap.stop.kind, gap.players, gap.stop.lines) == ("gap", 3, ("A:1",))
    assert "tie" in gap.stop.clauses


def test_two_clauses_that_disagree_are_both_cited_unless_one_overrides(toy):
    (gap,) = explore(toy(more=RIVAL.format("")), AuditOptions()).gaps
    assert (gap.stop.kind, gap.stop.lines) == ("conflict", ("A:1", "A:2"))
    assert {"tie", "rival"} <= set(gap.stop.clauses)
    assert not explore(toy(more=RIVAL.format(" overrides tie")), AuditOptions()).gaps


def test_a_gap_under_a_reading_that_is_not_adopted_names_that_reading(toy):
    crux = (
        'crux equal "Who?"\n    reading stays @ A:1 "x" adopted\n        because "So."\n'
        f'    {TIE}    reading unsaid @ A:1 "x"\n        because "So."\n'
    )
    (gap,) = explore(toy((TIE, "    the unused is 1\n"), more=crux), AuditOptions()).gaps
    assert gap.conditions == Choices({"equal": "unsaid"})


def test_an_invented_clause_hides_a_hole_in_the_book(toy):
    invented = toy(('"reste"\n', '"reste" invented\n    because "Unsaid."\n'))
    found = explore(invented, AuditOptions())
    assert not found.gaps
    assert [(hole.clause, hole.gap.stop.kind) for hole in found.holes] == [("tie", "gap")]


def test_a_scenario_that_deals_one_card_twice_is_no_gap_in_the_rules(toy):
    game = toy(
        ("may wait", "may wait: the player is dealt 1"),
        more='scenario "Twice"\n    player 1 is dealt 1h 2h 1h\n',
    )
    assert not explore(game, AuditOptions()).gaps


def test_a_clause_that_never_applies_is_listed(toy):
    assert explore(toy(more=IDLE), AuditOptions()).unfired == ("idle",)


def test_a_clause_that_only_an_example_fires_is_not_listed(toy):
    clause = 'clause rare @ A:2 "x"\n    the oddity is 7\n'
    assert explore(toy(more=clause), AuditOptions()).unfired == ("rare",)
    assert not explore(toy(more=clause + "    example: the oddity is 7\n"), AuditOptions()).unfired


def test_guinguette_leaves_two_divisions_of_the_tricks_undecided(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(gaps, "_DEALS_AT_EACH_TABLE", 20)
    found, divisions = explore(academie.load("guinguette"), AuditOptions()), []
    assert not found.gaps
    for gap in (hole.gap for hole in found.holes if hole.gap):
        assert {"G:39", "G:41", "G:47"} <= set(gap.stop.lines)
        (path := tmp_path / "hole.json").write_text(json.dumps(gap.record))
        stopped = cli("replay", path)
        assert (
            f"move {len(gap.record['moves'])} of the record: the text does not say" in stopped.err
        )
        path.write_text(json.dumps({**gap.record, "without": []}))
        seats = academie.replay(path).view(None)["seats"]
        divisions.append(sorted(filter(None, (seat["facts"]["tricks"] for seat in seats))))
    assert divisions == [[1, 1, 1, 1], [2, 2]]
