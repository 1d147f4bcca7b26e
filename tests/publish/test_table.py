"""The Python that runs in the browser, run here."""

import json

import pytest
from lxml import html

from academie.engine import runtime
from academie.language.fingerprint import fingerprint
from academie.language.folders import game_files
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile
from academie.locations import BUNDLED, find_corpus
from academie.publish.site.pages.drafts import draft_of
from academie.publish.table.requests import Table

THREE_GAMES = BUNDLED / "examples" / "three-games" / "corpus"
FORM = {"settings": {}, "readings": {}, "irregular": False, "seed": "3", "bot": "random"}
FORM |= {"manual": False, "people": [0], "cards": []}


def asking(rules):
    table = Table(json.dumps(rules))
    return lambda verb, given=None: json.loads(table.answer(json.dumps([verb, given])))


def table_of(game, corpus=None):
    files = [(file.name, file.text) for file in game_files(find_corpus(corpus), game)[:1]]
    return asking({"game": game, "files": files, "overlays": []})


@pytest.fixture
def ask():
    return table_of("ambigu")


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


def test_words_that_are_not_understood_cite_no_clause(ask):
    ask("start", FORM)
    (fault,) = ask("take", "fold")["faults"]
    assert (fault["clause"], fault["lines"]) == ("", [])
    assert "say basta" in fault["hint"]


@pytest.mark.parametrize(
    ("game", "corpus"),
    [("ambigu", None), ("guinguette", None), *((name, THREE_GAMES) for name in ("huit", "scopa"))],
)
def test_why_can_i_not_always_gives_a_clause_and_makes_no_move(game, corpus):
    ask, asked = table_of(game, corpus), 0
    scene = ask("start", FORM | {"irregular": True, "settings": {"deals": "1"}})["scene"]
    while not scene["over"]:
        for words in scene["not_offered"]:
            answer, asked = ask("why", words), asked + 1
            (fault,) = answer["faults"]
            assert fault["clause"] and fault["lines"] and "is not allowed" in fault["message"]
            assert answer["scene"] == scene
        scene = ask("take", scene["offers"][0]["moves"][0])["scene"]
    assert asked


def test_an_offer_or_an_event_that_is_not_the_books_says_so():
    scene = table_of("belle")("start", FORM | {"people": [0, 1, 2, 3]})["scene"]
    assert {offer["cited"] for offer in scene["offers"]} == {"A:58", "A:60 (invented)"}
    assert scene["events"][0]["cited"] == "A:55 (invented)"


def test_a_fault_of_ours_is_shown_as_one_and_cites_nothing(monkeypatch):
    monkeypatch.setattr(runtime, "only", lambda _: {}["planted"])
    ask = table_of("belle-flux-trente-un")
    answer = ask("start", FORM | {"people": []})
    (fault,) = answer.get("faults") or ask("finish")["faults"]
    assert "a fault in Académie itself" in fault["message"]
    assert fault["clause"] == ""


def test_a_record_opens_under_the_kept_release_that_it_was_played_by(revised):
    page = html.parse(revised.folder / "games/carte-haute/play.html")
    rules = json.loads(page.xpath("//*[@id='game-data']")[0].text)["rules"]
    record = {"name": "old.json", "text": revised.record.read_text("utf-8")}
    answer = asking(rules)("open", record)
    scene = answer["scene"]
    assert "release 1" in answer["notice"]
    assert scene["departures"] == ["the rules of release 1"]
    assert "Player 1 pays 1 to the poule." in [event["text"] for event in scene["events"]]
    assert "all put 1 in" in scene["own_clauses"]["ante"]["own"]
    without = asking(rules | {"releases": []})("open", record)
    assert "today's rules" in without["notice"]
    assert "Player 1 pays 5 to the poule." in [
        event["text"] for event in without["scene"]["events"]
    ]
