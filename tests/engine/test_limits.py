import pickle
from textwrap import indent

import pytest

import academie
from academie.language import limits
from academie.locations import BUNDLED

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


def chain(length, backwards=True):
    links = [f"    the x{n} is the x{n + 1} + the deal number\n" for n in range(length - 1)]
    links.append(f"    the x{length - 1} is 1\n")
    return 'clause chain @ A:2 "x"\n' + "".join(links[:: -1 if backwards else 1])


def branches(count):
    others = "".join(
        f'otherwise if the deal number is {count - n}: tell "{n}"\n' for n in range(count)
    )
    return f'if 1 is 2: tell "no"\n{others}'


def procedures(count):
    inner = "".join(
        f"    how step-{n}:\n        if 1 is at most the deal number: step-{n + 1}\n"
        for n in range(count)
    )
    return f'clause deep @ A:2 "x"\n{inner}    how step-{count}: tell "7"'


# The deal, more clauses, and what it must tell.
WITHIN_THE_LIMITS = {
    "58 brackets": (
        "let the sum be " + "(1 + " * 58 + "1" + ")" * 58 + '\ntell "{the sum}"',
        "",
        "59",
    ),
    "a sum of 250 terms": ('tell "{' + " + ".join(["the deal number"] * 250) + '}"', "", "250"),
    "a product of 250 terms": ('tell "{' + " * ".join(["the deal number"] * 250) + '}"', "", "1"),
    "250 'otherwise if'": (branches(250), "", "249"),
    "a chain of 1,000 definitions": ('tell "{the x0}"', chain(1000), "1000"),
    "the same, the outermost first": ('tell "{the x0}"', chain(1000, False), "1000"),
    "40 loops, one in another": ("for each turn of 1 to 1: " * 40 + 'tell "in"', "", "In"),
    "300 procedures, one in another": ("step-0", procedures(300), "7"),
    "a definition that calls itself 990 times": (
        'tell "{the depth of 990}"',
        'clause deep @ A:2 "x"\n    the depth of 0 is 0\n'
        "    the depth of a number is 1 + the depth of (the number - 1) otherwise",
        "990",
    ),
}


@pytest.mark.parametrize(
    ("deal", "more", "told"), WITHIN_THE_LIMITS.values(), ids=WITHIN_THE_LIMITS
)
def test_rules_within_the_manuals_limits_run_in_both_builds(small_game, deal, more, told):
    game = small_game(deal, more)
    for build in (pickle.loads(pickle.dumps(game)), game.traced()):
        assert [event.text for event in build.start().events] == [told]


CLAUSE = 'clause one @ A:1 "x"\n    '
PAST_THE_LIMITS = {
    "brackets": (CLAUSE + "the top is " + "(" * 61 + "1" + ")" * 61, limits.BRACKETS),
    "terms": (CLAUSE + "the top is " + " + ".join(["1"] * 5000), limits.DEPTH),
    "branches": (CLAUSE + "how it goes:\n" + indent(branches(400), " " * 8), limits.DEPTH),
    "denials": (CLAUSE + "it holds when " + "not " * 400 + "1 is 1", limits.DEPTH),
    "a chain": (chain(1001), limits.CALLS),
    "a circle": (chain(300).replace("is 1\n", "is the x0\n"), limits.WAITING),
    "a long number": (CLAUSE + "the top is 1000000000000", limits.WRITTEN),
}


@pytest.mark.parametrize(("text", "limit"), PAST_THE_LIMITS.values(), ids=PAST_THE_LIMITS)
def test_rules_past_a_limit_are_refused_by_its_true_name(rulebook, text, limit):
    assert rulebook(text).faults[0].message == f"this is over {limit}"


def test_a_long_circle_is_one_fault_and_not_one_for_each_definition(rulebook):
    assert len(rulebook(PAST_THE_LIMITS["a circle"][0]).faults) == 1


def test_the_manual_states_every_limit():
    page = (BUNDLED / "site/manual/limits.md").read_text("utf-8").lower()
    stated = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert [one for one in stated if f"| {one.of} | {one.most:,} |" not in page] == []


ENDLESS = 'clause moves @ A:2 "x"\n    during the change, a player may pass'


def test_a_deal_that_asks_for_ever_is_stopped_with_the_clause_that_asks(small_game):
    steps = "player 1 pays 1 to the pot\nwhile the pot is above 0: ask player 1 about the change"
    with pytest.raises(academie.RuleError, match="20,000 moves in one deal") as stop:
        academie.simulate(small_game(steps, ENDLESS), deals=1)
    assert (stop.value.clause, stop.value.place.text.split()[0]) == ("deal", "while")


def test_so_is_one_that_waits_for_chance_for_ever(small_game):
    state = small_game("while 1 is 1: draw the dealer by lot from the players").start(manual=True)
    with pytest.raises(academie.RuleError, match="does not end"):
        for _ in range(limits.MOVES.most + 1):
            state.supply(0)


def test_a_rule_files_words_are_never_run(small_game):
    words = "'); import os; raise SystemExit(' \\ %s"
    assert small_game(f'tell "{words}"').start().events[0].text == words
