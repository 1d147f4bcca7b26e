import pytest

import academie

DOUBLING = "".join(
    f"    the x{n} of a number is the x{n + 1} of (the number + 1)"
    f" + the x{n + 1} of (the number * 3 + the deal number)\n"
    for n in range(28)
)

# The deal, the body of the clause `wild`, and words of the error.
RUNAWAYS = {
    "an endless loop": (
        "it runs",
        "how it runs:\n        while 1 is 1: nothing happens",
        "does not end",
    ),
    "nested loops": (
        "it runs",
        "how it runs:\n        for each x of 1 to 9999: for each y of 1 to 9999: nothing happens",
        "does not end",
    ),
    "nested selections": (
        'tell "{the count}"',
        "the count is the number of (each card where " + "there is no card where " * 6 + "1 is 2)",
        "does not end",
    ),
    "an endless definition": (
        'tell "{the depth of 1}"',
        "the depth of 0 is 0\n    the depth of a number is the depth of (the number + 1) otherwise",
        "does not end",
    ),
    "doubling definitions": (
        'tell "{the x0 of 1}"',
        DOUBLING.strip() + "\n    the x28 of a number is 1",
        "does not end",
    ),
    "a huge list": (
        'tell "{the count}"',
        "the count is the number of (1 to 999999999999)",
        "limit of 20,000 items",
    ),
    "too many picks": (
        'tell "{the count}"',
        "the count is the number of any 1 to 26 of the pack",
        "limit of 20,000 items",
    ),
    "a huge number": (
        "it runs",
        "there is a number called the size\n    how it runs:\n"
        "        while 1 is 1: now the size is 2 + the size * the size",
        "100 figures",
    ),
    "dividing by nothing": (
        "it runs",
        'how it runs: tell "{1 / (the deal number - 1)}"',
        "divides by 0",
    ),
    "asking nobody": (
        "it runs",
        "how it runs: ask nobody about play\n    during play, a player may pass",
        "none is set yet",
    ),
    "paying backwards": ("it runs", "how it runs: player 1 pays -1 to the pot", "below nothing"),
    "a card that is not there": (
        "it runs",
        "how it runs: player 1 discards Qd",
        "Q♦ cannot be taken",
    ),
}


@pytest.mark.parametrize(("deal", "body", "words"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_rules_that_cannot_run_are_stopped_with_their_clauses_name(small_game, deal, body, words):
    game = small_game(deal, f'clause wild @ A:2 "x"\n    {body}\n')
    with pytest.raises(academie.RuleError, match=words) as stop:
        game.start()
    assert "wild" in stop.value.clauses
    assert stop.value.place.file == "small.rules"


def test_procedures_that_double_at_each_level_are_refused(small_game):
    levels = "".join(
        f"    how step-{n}:\n        step-{n + 1}\n        step-{n + 1}\n" for n in range(40)
    )
    game = small_game("step-0", f'clause wild @ A:2 "x"\n{levels}    how step-40: nothing happens')
    with pytest.raises(academie.AcademieError, match="over the limit of 20,000 statements"):
        game.start()


def test_loops_nested_past_pythons_limit_are_refused(small_game):
    with pytest.raises(academie.AcademieError, match="nested too deeply"):
        small_game("for each suit: " * 22 + "nothing happens").start()


def test_a_rule_files_words_are_never_run(small_game):
    words = "'); import os; raise SystemExit(' \\ %s"
    assert small_game(f'tell "{words}"').start().events[0].text == words
