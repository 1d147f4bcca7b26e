"""The table in Chromium, played through the screen."""

import json
from random import Random

import pytest

import academie
from academie.engine.chance import mix
from academie.players.bots.seat import Seat
from academie.players.seating import seated

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def settled(page):
    page.wait_for_selector("#play[aria-busy=false][data-waits]:not([data-waits=bot])")


def click(page, selector):
    page.locator(selector).first.click()
    settled(page)


def move(page, words):
    click(page, f".offer:has(.english-words:text-matches('^{words}')) > button")


def log_of(page):
    return page.locator("#log .said").all_text_contents()


def downloaded(page, selector, path):
    with page.expect_download() as download:
        page.click(selector)
    download.value.save_as(path)
    return path


def moves_are_on_the_first_screen(page):
    return page.evaluate(
        """() => { scrollTo(0, 0);
        return [...document.querySelectorAll('#offers button')].every((one) => {
          const box = one.getBoundingClientRect();
          return one.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 3));
        }) && document.documentElement.scrollWidth <= innerWidth }"""
    )


@pytest.fixture
def sit(visit, ours):
    if not ours.site.pyodide:
        pytest.skip("Pyodide could not be fetched")

    def sit(path, **options):
        page = visit(path, **options)
        page.select_option("#pace", "0")
        page.wait_for_selector("#play[aria-busy=false][data-waits]")
        return page

    return sit


def test_a_game_with_trained_bots_is_the_one_that_python_plays(sit, serious_faults, tmp_path):
    page = sit("ours/games/guinguette/play.html?seed=11&deals=2", **PHONE, color_scheme="dark")
    state = academie.load("guinguette").start(seed=11, deals=2)
    bot = seated("trained", state.game).bot
    while not state.over:
        if state.to_act:
            state.apply(bot(Seat(state), Random(mix(11, len(state.moves)))))
            continue
        settled(page)
        if page.get_attribute("#play", "data-waits") == "deal":
            assert "this deal" in page.inner_text("#near")
            click(page, "#offers :text('Next deal')")
        assert moves_are_on_the_first_screen(page)
        chosen = state.legal_moves()[-1]
        if chosen.form.words[0] in ("lay", "stir"):
            code = str(chosen).split()[-1].translate(str.maketrans("A♥♦♣♠", "1hdcs"))
            page.click(f".pick[data-code='{code}']")
        move(page, str(chosen))
        state.apply(chosen)
    settled(page)
    best = max(range(4), key=state.net.__getitem__)
    assert page.locator("#ranking .name").first.inner_text() == f"Player {best + 1}"
    assert serious_faults(page) == []
    assert academie.replay(downloaded(page, "#save", tmp_path / "game.json")).events == state.events


def test_a_newcomer_is_guided_hinted_and_told_why_not_and_loses_nothing(
    sit, serious_faults, cli, tmp_path
):
    page = sit("ours/games/ambigu/play.html?seed=1&players=2&deals=2", **LAPTOP)
    page.click("[data-dialog=setup]")
    page.locator("#seat-fields .name").first.fill("Anne")
    page.locator(".who-plays").last.select_option("person")
    page.locator(".given").last.fill("1h 3h 8s Kd")
    page.click("#setup-form .primary")
    assert "K♦ is not in" in page.inner_text("#seat-fields .fields:nth-child(2) + .fault")
    page.locator(".given").first.fill("6h 6d 6c 5h")
    page.locator(".given").last.fill("1h 3h 8s 9d")
    click(page, "#setup-form .primary")

    def take_the_device():
        if page.get_attribute("#play", "data-waits") != "device":
            return
        assert not page.locator("#hand [data-card], #felt [data-card]").count()
        click(page, "#offers :text('show my cards')")

    take_the_device()
    page.click("#guide-me")
    guided = []
    while page.is_visible("#guide"):
        guided.append(page.inner_text("#guide"))
        page.press("#guide-next", "Enter")
    assert [step for step in guided if "dit basta" in step and "says basta" in step]
    page.click("#guide-me")
    assert moves_are_on_the_first_screen(page)
    click(page, "#hint")
    assert page.inner_text("#said").startswith("A trained player would")
    assert "costs 1" in page.inner_text(".offer:has-text('say basta')")
    page.locator(".offer:has-text('say basta') button").dblclick(delay=150)
    settled(page)
    assert page.get_attribute("#play", "data-waits") == "device"
    for words in ("say basta", "buy nothing", "buy nothing"):
        take_the_device()
        move(page, words)
    take_the_device()

    page.click("#other-moves summary")
    click(page, "#not-offered :text('raise by')")
    assert page.inner_text("#said").startswith("You may not raise until")
    assert "le droit de renvier" in "".join(page.locator("#passages mark.lit").all_inner_texts())
    assert serious_faults(page) == []
    before = log_of(page)
    for words, answer in (("fold", "was not understood"), ("stand", "has not been played")):
        page.fill("#typed input", words)
        click(page, "#typed button")
        assert answer in page.inner_text("#said")
    assert log_of(page) == before

    move(page, "stand")
    for words in ("stand", "keep the hand", "keep the hand"):
        take_the_device()
        move(page, words)
    take_the_device()
    page.click(".offer:has-text('raise by') [aria-label=More]")
    assert "raise by 2 costs 2" in page.inner_text(".offer:has-text('raise by')")
    move(page, "raise by")
    take_the_device()
    move(page, "hold")
    assert "Anne's tricon beats Player 2's point." in page.inner_text("#result")
    page.click("#reasons li:has-text('from the poule')")
    assert page.locator(".passage:visible .number").all_inner_texts() == ["A:24"]

    def edit(clause, old, new):
        page.select_option("#try-clause", clause)
        page.fill("#try-text", page.input_value("#try-text").replace(old, new, 1))
        click(page, "#try-form .primary")

    page.click("[data-dialog=try]")
    edit("tricon-value", "tricon is 4", "tricon is 5 + the stak")
    assert (page.inner_text("#try-result .where"), page.inner_text("#try-result mark")) == (
        "Line 6:",
        "stak",
    )
    edit("tricon-value", " + the stak", "")
    edit("point-value", "point is 1", "point is 2")
    mine = downloaded(page, "#try-save", tmp_path / "mine.rules")
    ranked = cli("rank", "ambigu", "6h 6d 6c 5h", "1h 3h 8s 9d", "--rules", mine, "--json")
    assert [hand["value"] for hand in json.loads(ranked.out)["hands"]] == [5, 2]
    page.click("#try .close")
    sides = page.locator("#sides li:first-child .said").all_inner_texts()
    assert sides == [f"Player 2 pays {value} to Anne." for value in (4, 5)]

    before = log_of(page)
    page.click(".tabs :text('Sheet')")
    page.go_back()
    settled(page)
    assert (log_of(page), page.inner_text("#prompt")) == (before, "Deal 1 is over.")
    assert "my-point-value.rules" in page.inner_text("#standing")
    page.click("[data-dialog=readings]")
    page.check("[name=basta-stake][value=poule]")
    page.wait_for_selector("#sides h3:has-text('poule')")
    assert "from the batterie" in page.locator("#sides > div").first.inner_text()


def test_the_lottery_is_staked_on_its_board_and_shows_the_number_drawn(sit):
    page = sit("ours/games/belle/play.html?seed=2&deals=1", **LAPTOP)
    assert page.locator(".spot").count() == 104
    assert moves_are_on_the_first_screen(page)
    page.click(".spot[data-value='17']")
    move(page, "stake 1 on 17")
    assert page.inner_text(".spot[data-value='17'] .marker") == "1"
    move(page, "finish")
    assert f"reads out {page.inner_text('.spot.noted .number')}," in page.inner_text("#result")


def test_a_test_deal_opens_beside_its_other_side_and_markup_stays_text(sit, theirs, tmp_path):
    page = sit("theirs/games/carte-haute/play.html?record=ace.high.low", **PHONE)
    assert "ace read as “high”" in page.inner_text("#standing")
    assert page.locator("#sides h3").all_inner_texts() == [
        f"With ace read as “{name}”" for name in ("low", "high")
    ]
    assert page.get_attribute("#beside-links a", "href") == "cruxes/ace.html"
    assert "<b>All</b>." in log_of(page)
    page.click("[data-dialog=setup]")
    name = "<img src=x onerror=alert(1)>$&"
    page.locator("#seat-fields .name").first.fill(name)
    page.locator(".who-plays").first.select_option("person")
    click(page, "#setup-form .primary")
    record = downloaded(page, "#save", tmp_path / "game.json")
    page.set_input_files("#open", theirs.folder / "games/carte-haute/records/ace.low.high.json")
    page.wait_for_selector("#near .name:text-is('Player 1 (you)')")
    page.set_input_files("#open", record)
    page.wait_for_selector("#near .name:has-text('onerror')")
    assert page.locator("#near .name").first.inner_text() == f"{name} (you)"
    assert not page.locator("#felt [data-card]").count()
    page.goto("games/carte-haute/cruxes/as.html#low")
    page.wait_for_url("**/cruxes/ace.html#low")
