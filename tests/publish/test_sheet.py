"""A sheet retells the clauses that run, and no others."""

import json

import academie
from academie.publish.site.pages.sheet import sections_of


def paragraphs_of(game):
    return [paragraph for section in sections_of(game) for paragraph in section.paragraphs]


def about(game, clause):
    return next(one for one in paragraphs_of(game) if clause in [each.id for each in one.clauses])


def test_what_is_not_the_books_is_marked_and_a_figure_comes_from_the_rules():
    game = academie.load("guinguette")
    assert about(game, "follow-suit").marks == ["borrowed"]
    assert about(game, "one-each.nobody").marks == ["invented"]
    assert about(game, "trumps").marks == []
    lottery = academie.load("belle", settings={"number-pays": 50})
    assert "he pays 50 times" in about(lottery, "payment").text


def test_a_paragraph_gives_way_when_its_reading_is_not_in_force():
    assert not [one for one in paragraphs_of(academie.load("guinguette")) if one.generated]
    other = about(academie.load("guinguette", {"debt-order": "largest"}), "debt-order.largest")
    assert "The next debt is the largest debt." in other.text and "oldest" not in other.text


def test_check_names_the_clauses_that_a_sheet_lacks_or_misnames(cli, starter):
    with starter.rules.open("a", encoding="utf-8") as rules:
        rules.write(
            '\nsheet\n    from players, pack, order-of-play, antee, change, winner "All."\n'
        )
    warnings = json.loads(cli("check", "--corpus", starter.corpus, "--json").out)["warnings"]
    assert [one["message"] for one in warnings] == [
        "there is no clause 'antee'",
        "the sheet lacks ante, tie and ace.low",
    ]
