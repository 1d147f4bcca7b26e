"""The Python that runs in the browser, run here."""

import json

import pytest

from academie.language.fingerprint import fingerprint
from academie.language.folders import game_files
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile
from academie.locations import find_corpus
from academie.publish.site.pages.drafts import draft_of
from academie.publish.table.requests import Table

FORM = {"settings": {}, "readings": {}, "irregular": False, "seed": "3", "bot": "random"}
FORM |= {"manual": False, "people": [0], "cards": []}


@pytest.fixture
def ask():
    files = [(file.name, file.text) for file in game_files(find_corpus(), "ambigu")[:1]]
    table = Table(json.dumps({"game": "ambigu", "files": files, "overlays": []}))
    return lambda verb, given=None: json.loads(table.answer(json.dumps([verb, given])))


def hands(scene):
    return [seat["piles"]["hand"]["cards"] for seat in scene["view"]["seats"]]


@pytest.mark.parametrize("game", ["ambigu", "belle", "belle-flux-trente-un", "guinguette"])
def test_every_clause_opens_as_a_file_that_changes_nothing_until_it_is_edited(game):
    sources = game_files(find_corpus(), game)
    book, _ = read_game(game, sources)
    # A draft adopts its reading, and the last to be adopted stands.
    clauses = sorted(book.clauses, key=lambda clause: clause.adopted)
    drafts = [RuleFile("mine", "mine", draft_of(clause, book)) for clause in clauses]
    tried, faults = read_game(game, [*sources, *drafts])
    assert (faults, fingerprint(tried)) == ([], fingerprint(book))
    assert {clause.file for clause in tried.clauses} == {"mine"}


def test_the_page_is_sent_no_card_that_its_reader_may_not_see(ask):
    alone = ask("start", FORM | {"cards": ["1h 2h", "9c 9d"]})["scene"]
    assert hands(alone) == [["1h", "2h"], [], [], []]
    assert not [card for card in ('"9c"', "9♣") if card in json.dumps(alone, ensure_ascii=False)]
    together = ask("start", FORM | {"people": [0, 1, 2, 3]})["scene"]
    assert [at for at, hand in enumerate(hands(together)) if hand] == [together["view"]["to_act"]]
    assert all(hands(ask("start", FORM | {"people": []})["scene"]))


def test_stepping_back_and_on_gives_the_same_positions(ask):
    first = ask("start", FORM)["scene"]
    second = ask("take", "say basta")["scene"]
    assert not first["can_go_back"]
    assert ask("back")["scene"] == first | {"can_go_on": True}
    assert ask("forward")["scene"] == second


def test_every_card_and_lot_can_be_given_by_hand(ask):
    scene, given = ask("start", FORM | {"manual": True})["scene"], []
    while scene["awaited"]:
        option = scene["awaited"]["options"][-1]
        given += [option["card"]] if "Player 1?" in scene["awaited"]["question"] else []
        scene = ask("take", option["value"])["scene"]
    assert sorted(given) == sorted(hands(scene)[0])
    assert len(given) == 2


@pytest.mark.parametrize(
    ("verb", "given", "told"),
    [
        ("start", FORM | {"seed": "x"}, "'seed' must be a whole number"),
        ("start", FORM | {"cards": ["1h", "1h"]}, "given twice"),
        ("start", FORM | {"cards": ["Kh"]}, "K♥ is not there to be drawn"),
        ("start", FORM | {"settings": {"players": "9"}}, "runs from 2 to 6"),
        ("open", {"name": "a.json", "text": "[1"}, "not a game record"),
        ("try", "format 1\ngame belle\n", "this file is for 'belle'"),
        ("take", "fly", "was not understood"),
    ],
)
def test_bad_input_is_explained_and_leaves_the_game_as_it_was(ask, verb, given, told):
    before = ask("start", FORM)["scene"]
    answer = ask(verb, given)
    assert told in answer["faults"][0]["message"]
    assert answer["scene"] == before


def test_a_tried_reading_comes_into_force_and_a_misspelt_phrase_is_pointed_out(ask):
    book, _ = read_game("ambigu", game_files(find_corpus(), "ambigu"))
    drafts = {clause.id: draft_of(clause, book) for clause in book.clauses}
    ask("start", FORM | {"readings": {"flux-run": "three"}})
    assert ask("try", drafts["flux-run.four"])["readings"]["flux-run"] == "four"
    slip = drafts["tricon-value"].replace("the value of tricon is 4", "the value of trycon iz 4")
    assert ask("try", slip)["unused"] == ["the value of trycon iz 4"]
