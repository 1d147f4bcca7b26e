"""The Python that runs in the browser, run here."""

import json

import pytest
from lxml import html

import academie
from academie.engine import runtime
from academie.language.fingerprint import fingerprint
from academie.language.folders import game_files
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile
from academie.locations import find_corpus
from academie.players.display.captions import captions
from academie.publish.site.pages.drafts import draft_of
from academie.publish.table.requests import Table
from every_game import CORPORA, SIZES

FORM = {"settings": {}, "readings": {}, "irregular": False, "seed": "3", "bot": "random"}
FORM |= {"manual": False, "people": [0], "cards": [], "edits": {}}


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
    return [seat["hand"]["cards"] for seat in scene["seats"]]


def story(scene):
    return [line["text"] for line in scene["story"]]


def settled(ask, answer):
    """The scene once the bots have had their say."""
    while answer["scene"]["waits_for"] == "bot":
        answer = ask("forward")
    return answer["scene"]


def first_move(offer):
    if "fields" in offer:
        parts = (
            one.get("words") or one.get("options", [one.get("min")])[0] for one in offer["fields"]
        )
        return " ".join(map(str, parts))
    return offer["moves"][0][0] if "moves" in offer else next(iter(offer["picks"].values()))


def play(ask, *moves):
    """For people who share a screen."""
    for move in moves:
        ask("ready")
        answer = ask("take", move)
        assert "scene" in answer, answer
    return answer


def drafts(game):
    book = academie.load(game).book
    return {one.id: draft_of(one, book) for one in book.clauses}


TWO = FORM | {"people": [0, 1], "settings": {"players": "2", "deals": "2"}, "seed": "1"}
TO_THE_RAISES = [
    move for move in ("say basta", "buy nothing", "stand", "keep the hand") for _ in "12"
]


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
    assert all(hands(ask("start", FORM | {"people": []})["scene"]))


def test_hot_seat_shows_no_hand_until_its_owner_has_the_device(ask):
    def curtained(answer):
        scene = answer["scene"]
        return (scene["waits_for"], hands(scene), scene["offers"]) == ("device", [[], []], [])

    assert curtained(ask("start", TWO))
    assert "not for you" in ask("take", "say basta")["faults"][0]["message"]
    scene = ask("ready")["scene"]
    assert [at for at, hand in enumerate(hands(scene)) if hand] == [scene["to_act"]]
    assert curtained(ask("take", "say basta"))
    ask("ready")
    assert curtained(ask("back"))


def test_each_move_has_the_price_that_the_book_gives_it(ask):
    def offers(*moves):
        play(ask, *moves)
        return {offer["words"]: offer for offer in ask("ready")["scene"]["offers"]}

    ask("start", TWO)
    assert ask("ready")["scene"]["offers"][0]["moves"] == [["say basta", "1"]]
    found = offers(*TO_THE_RAISES, "raise by 3")
    assert (found["hold"]["moves"], found["pass"]["moves"]) == ([["hold", "3"]], [["pass", ""]])
    assert found["raise by"]["price"] == [4, 1]


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        (("6h 6d 6c 5h", "1h 3h 8s 9d"), "Player 1's tricon beats Player 2's point."),
        (("1h 3h 5h 2c", "8s 10s 2d 4c"), "by the number of the cards: 3 against 2."),
        (("9h 7h 5d 2c", "8s 6s 2d 4c"), "by the points of the cards: 16 against 14."),
    ],
)
def test_a_deal_ends_on_its_result_with_the_reason_and_waits(ask, cards, why):
    ask("start", TWO | {"cards": cards})
    scene = play(ask, *TO_THE_RAISES, "raise by 1", "hold")["scene"]
    assert (scene["waits_for"], scene["deal"], all(hands(scene))) == ("deal", 1, True)
    assert scene["result"]["reasons"][0]["text"].endswith(why)
    value = 4 if "tricon" in why else 1  # and the other's ante, basta and raise
    assert scene["result"]["gains"] == [f"won {value + 3}", f"lost {value + 3}"]
    assert ask("forward")["scene"]["deal"] == 2


def test_a_record_brings_back_the_bots_the_names_the_hidden_cards_and_the_result(ask):
    answer = ask("start", FORM | {"names": ["Anne"], "settings": {"deals": "2"}})
    while (scene := answer["scene"])["waits_for"] != "deal":
        answer = ask("take", first_move(scene["offers"][0])) if scene["offers"] else ask("forward")
    opened = table_of("ambigu")("open", {"name": "a", "text": json.dumps(answer["record"])})[
        "scene"
    ]
    assert opened | {"story": story(opened)} == scene | {"story": story(scene)}
    assert opened["names"] == ["Anne", "", "", ""]
    for damaged in (7, {"people": "all", "names": [3], "bot": [], "results_to_see": 10**9}):
        record = json.dumps(answer["record"] | {"table": damaged})
        assert ask("open", {"name": "a", "text": record})["scene"]["people"] == [0]


def test_stepping_back_and_on_gives_the_same_positions(ask):
    first = settled(ask, ask("start", FORM))
    second = settled(ask, ask("take", "say basta"))
    assert not first["can_go_back"]
    assert ask("back")["scene"]["seats"] == first["seats"]
    assert settled(ask, ask("forward"))["seats"] == second["seats"] != first["seats"]


def test_every_card_and_lot_can_be_given_by_hand(ask):
    scene, given = ask("start", FORM | {"manual": True})["scene"], []
    while scene["awaited"]:
        option = scene["awaited"]["options"][-1]
        given += [option["card"]] if "Player 1?" in scene["awaited"]["question"] else []
        scene = ask("take", option["value"])["scene"]
    assert sorted(given) == sorted(hands(scene)[0])
    assert len(given) == 2


@pytest.mark.parametrize(
    ("verb", "given", "told", "field"),
    [
        ("start", FORM | {"seed": "x"}, "'seed' must be a whole number", "seed"),
        ("start", FORM | {"cards": ["1h", "1h"]}, "given twice", "cards:1"),
        ("start", FORM | {"cards": ["1h 2h Kh"]}, "K♥ is not in this game's pack", "cards:0"),
        ("start", FORM | {"settings": {"players": "9"}}, "runs from 2 to 6", "set:players"),
        ("open", {"name": "a.json", "text": "[1"}, "not a game record", ""),
        ("rules", {"readings": {}, "edits": {"a": "format 1\ngame belle\n"}}, "is for 'belle'", ""),
        ("take", "fold", "was not understood", ""),
    ],
)
def test_bad_input_is_explained_cites_nothing_and_leaves_the_game_as_it_was(
    ask, verb, given, told, field
):
    before = settled(ask, ask("start", FORM))
    (fault,) = ask(verb, given)["faults"]
    assert (told in fault["message"], fault["field"], fault["clause"]) == (True, field, "")
    assert ask("ready")["scene"]["seats"] == before["seats"]


def test_edits_run_together_and_the_game_is_set_beside_the_first(ask, cli, quick_corpus, tmp_path):
    ask("start", TWO | {"cards": ["6h 6d 6c 5h", "1h 3h 8s 9d"]})
    play(ask, *TO_THE_RAISES, "raise by 1", "hold")
    own = drafts("ambigu")
    edits = {
        "tricon-value": own["tricon-value"].replace("tricon is 4", "tricon is 5", 1),
        "point-value": own["point-value"].replace("point is 1", "point is 2", 1),
    }
    answer = ask("rules", {"readings": {}, "edits": edits, "edited": "tricon-value"})
    assert [side["story"][0]["text"] for side in answer["beside"]["sides"]] == [
        f"Player 2 pays {value} to Player 1." for value in (4, 5)
    ]
    assert (answer["edits"], answer["scene"]["waits_for"]) == (edits, "deal")
    assert not [one for one in answer["report"]["changed"] if "players" in one]
    (mine := tmp_path / "mine.rules").write_text(ask("file", edits)["text"], "utf-8")
    run = cli("check", "--rules", mine, "--corpus", quick_corpus, "--json")
    assert (run.status, json.loads(run.out)["errors"]) == (0, [])
    assert json.loads(run.out)["consequences"]


def test_a_failing_example_of_the_users_own_is_still_a_fault(cli, starter, tmp_path):
    (mine := tmp_path / "mine.rules").write_text(
        'format 2\ngame carte-haute\nclause mine @ S:2 "un jeton"\n    example: 1 is 2\n'
    )
    run = cli("check", "--rules", mine, "--corpus", starter.corpus)
    assert (run.status, "changed:" in run.out) == (1, False)


def test_so_is_a_scenario_of_his_own_that_shares_a_line_with_the_editions(cli, starter, tmp_path):
    scenario = 'scenario "{}"\n    players {}\n    expect the number of the players is 2\n'
    with starter.rules.open("a", encoding="utf-8") as rules:
        rules.write("\n" + scenario.format("Theirs", 2))
    mine = tmp_path / "mine.rules"
    mine.write_text("format 2\ngame carte-haute\n" + scenario.format("Mine", 3))
    run = cli("check", "--rules", mine, "--corpus", starter.corpus)
    assert (run.status, "changed:" in run.out, 'in "Mine"' in run.out) == (1, False, True)


def test_a_reading_that_refuses_a_move_does_not_cut_the_game_short_for_good(ask):
    ask("start", TWO)
    raises = ("raise by 1",) * 4
    ask("rules", {"readings": {"second-raiser": "free"}, "edits": {}})
    whole = story(play(ask, *TO_THE_RAISES, *raises)["scene"])
    barred = ask("rules", {"readings": {"second-raiser": "barred"}, "edits": {}})
    assert "cannot go on" in barred["beside"]["sides"][1]["ending"]
    assert (
        story(ask("rules", {"readings": {"second-raiser": "free"}, "edits": {}})["scene"]) == whole
    )


def test_an_edited_reading_comes_into_force_and_a_misspelt_phrase_is_pointed_out(ask):
    def edited(name, old="", new=""):
        edits = {name: drafts("ambigu")[name].replace(old, new)}
        return ask("rules", {"readings": {"flux-run": "three"}, "edits": edits, "edited": name})

    ask("start", FORM)
    assert edited("flux-run.four")["scene"]["readings"]["flux-run"] == "four"
    slip = edited("tricon-value", "the value of tricon is 4", "the value of trycon iz 4")
    assert slip["report"]["unused"] == ["the value of trycon iz 4"]


def test_why_not_answers_in_a_players_words_with_the_line():
    ask, cards = table_of("guinguette"), ["Kc 2d 5h 9s", "Qc 2h 5s 9h", "Jc 2s 5d 9d"]
    ask("start", FORM | {"people": [0, 1, 2], "settings": {"players": "3"}, "cards": cards})
    play(ask, "name hearts", "play", "pass", "pass")
    play(ask, f"lay {cards[ask('ready')['scene']['to_act']][:2]}")
    other = cards[ask("ready")["scene"]["to_act"]].split()[1]
    (fault,) = ask("take", f"lay {other}")["faults"]
    assert (fault["message"], fault["cited"]) == ("You must follow clubs.", "G:33 (borrowed)")
    assert (
        "not been played"
        in ask("why", f"lay {cards[ask('ready')['scene']['to_act']][:2]}")["notice"]
    )


@pytest.mark.parametrize("game", SIZES)
def test_each_game_plays_a_deal_through_what_the_page_is_offered(game):
    ask = table_of(game, CORPORA.get(game))
    answer, refused = ask("start", FORM | {"settings": {"deals": "1"}}), set()
    while (scene := answer["scene"])["waits_for"] != "nothing":
        for words in set(scene["not_offered"]) - refused:
            (fault,) = ask("why", words)["faults"]
            assert fault["lines"] and fault["quote"] and "the player" not in fault["message"]
            refused.add(words)
        answer = ask("take", first_move(scene["offers"][0])) if scene["offers"] else ask("forward")
    places, seats, _ = zip(*scene["result"]["ranking"], strict=True)
    assert places[0] == 1 and sorted(seats) == [*range(len(scene["seats"]))]


@pytest.mark.parametrize("name", ["ambigu", "belle-flux-trente-un", "guinguette"])
def test_no_caption_that_all_can_see_depends_on_a_hidden_card(name):
    def shown(state):
        seats = range(state.players)
        places = ("at the seat", "out of play")
        return captions(state, "in the middle"), [
            captions(state, one, at) for one in places for at in seats
        ]

    game = academie.load(name)
    state, bot = game.start(4, 2, 1), academie.bot(game, seed=1)
    while not state.over:
        assert shown(state.imagine(None, 5)) == shown(state)
        state.apply(bot(state))


def test_the_lottery_has_its_numbers_and_says_what_is_not_the_books():
    ask = table_of("belle")
    scene = ask("start", FORM)["scene"]
    assert {offer["cited"] for offer in scene["offers"]} == {"A:58", "A:60 (invented)"}
    assert scene["story"][0]["cited"] == "A:55 (invented)"
    (board,) = ask("take", "stake 5 on 17")["scene"]["middle"]["areas"]
    spots = [spot for row in board["rows"] for spot in row]
    assert (len(board["rows"]), len(spots)) == (8, 104)
    assert [(one["value"], one["markers"][0]["amount"]) for one in spots if one["markers"]] == [
        ("17", "5")
    ]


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
    assert "Everyone pays 1 to the poule." in story(scene)
    assert "all put 1 in" in scene["own_clauses"]["ante"]["own"]
    without = asking(rules | {"releases": []})("open", record)
    assert "today's rules" in without["notice"]
    assert "Everyone pays 5 to the poule." in story(without["scene"])
