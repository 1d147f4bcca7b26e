"""The site in Chromium. `visit` also fails any test in which a request leaves the site."""

import json
import re
from random import Random

import pytest

import academie
from academie.edition import french_spacing
from academie.engine.chance import mix
from academie.players.bots.seat import Seat
from academie.players.seating import seated

AMBIGU = "ours/text/A.ambigu.html"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
KINDS_OF_PAGE = [
    *(
        "index",
        "about",
        "bibliography",
        "checks",
        "glossary",
        "concordance",
        "concordance/j",
        "apparatus",
    ),
    *("apparatus/G", "sources/G", "downloads", "search", "manual/site", "manual/tutorial"),
    *("manual/speed", "text/A.belle", "games/belle/rules", "games/guinguette/order"),
    *(f"games/belle-flux-trente-un/{name}" for name in ("sheet", "cruxes", "findings")),
]
# Axe is slow on these long pages, so it reads them on the desk alone.
LONG_PAGES = {"apparatus/G", "concordance/j", "manual/site", "manual/speed", "sources/G"}


def settled(page):
    page.wait_for_selector("#play[aria-busy=false]")


def click(page, selector):
    page.locator(selector).first.click()
    settled(page)


def log_of(page):
    return page.locator("#log .said").all_text_contents()


def downloaded(page, selector, path):
    with page.expect_download() as download:
        page.click(selector)
    download.value.save_as(path)
    return path


@pytest.fixture
def sit(visit, ours):
    if not ours.site.pyodide:
        pytest.skip("Pyodide could not be fetched")

    def sit(path, **options):
        page = visit(path, **options)
        settled(page)
        return page

    return sit


def test_layers_columns_and_wording_switch_without_javascript(visit, ours):
    page = visit(AMBIGU, java_script_enabled=False)
    row, sentence = page.locator("[id='A.20.1']"), ours.site.edition.by_id["A.20.1"]
    french = row.locator(".french .words")
    assert french.inner_text() == french_spacing(sentence.text) != sentence.text
    for layer, text in (("ocr", sentence.ocr), ("emended", french_spacing(sentence.emended))):
        page.check(f"#layer-{layer}")
        assert french.inner_text() == text
    assert "at least 2 cards of the hand" not in row.inner_text()
    page.check("#wording-plain")
    assert "at least 2 cards of the hand" in row.inner_text()
    page.uncheck("#column-english")
    assert sentence.translation not in row.inner_text()
    row.locator(".emendation").click()
    assert "Emendation que ] qui".lower() in row.inner_text().lower()


def test_a_clause_and_its_words_mark_each_other(visit):
    page = visit(AMBIGU)
    page.hover("[id='ambigu/tricon-rank']")
    assert "".join(page.locator("mark.lit").all_text_contents()).startswith(
        "Cette chance l'emporte"
    )
    page.hover("mark[data-clauses='ambigu/tricon-value']")
    assert page.locator(".clause.lit .clause-name").all_text_contents() == ["tricon-value"]


def test_notes_open_in_place_by_touch_and_keyboard_and_a_sentence_can_be_cited(visit):
    page = visit("ours/text/G.guinguette.html", **PHONE)
    popup, row = page.locator(".popup"), page.locator("[id='G.9.1']")
    row.locator(".choice").tap()
    assert "y ] j OCR.\nClaude, a language model; certainty high" in popup.inner_text()
    box = popup.bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"]
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert popup.inner_text().startswith("boîte")
    page.keyboard.press("Escape")
    row.locator(".cite").tap()
    assert re.search(r"G:9 \(sentence G.9.1\).*/text/G.guinguette.html#G.9.1", popup.inner_text())


def test_search_finds_both_languages_with_or_without_accents(visit):
    page = visit("ours/index.html")
    page.fill(".find input", "sequence trefle")
    page.keyboard.press("Enter")
    assert "trèfle" in page.locator("#results mark").first.locator("..").inner_text()
    for query, address in (
        ('"with a spring"', "A.56"),
        ("cotillon", "glossary"),
        ("Pyodide", "manual/"),
    ):
        page.fill("#query", query)
        found = page.locator("#results a").evaluate_all("all => all.map((link) => link.href)")
        assert any(address in href for href in found)
    page.fill("#query", "zzz <b>")
    assert page.inner_text("#count") == "Nothing found."


def test_each_sheet_prints_on_one_page(visit, ours):
    page = visit("ours/index.html")
    for path in ours.folder.glob("games/*/sheet.html"):
        page.goto(path.relative_to(ours.folder).as_posix())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, path


@pytest.mark.parametrize("options", [{}, {**PHONE, "color_scheme": "dark"}], ids=["desk", "phone"])
def test_no_kind_of_page_has_a_serious_fault_or_is_wider_than_the_screen(
    visit, ours, serious_faults, options
):
    crux = next(iter(ours.site.findings["belle-flux-trente-un"].cruxes))
    page, faults = visit("ours/index.html", **options), []
    for name in (*KINDS_OF_PAGE, f"games/belle-flux-trente-un/cruxes/{crux}"):
        page.goto(f"{name}.html?q=casque")
        page.evaluate(
            "document.querySelectorAll('details').forEach((details) => details.open = true)"
        )
        if not (options and name in LONG_PAGES):
            faults += serious_faults(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert faults == []


@pytest.mark.parametrize("game", ["ambigu", "belle", "guinguette"])
def test_a_game_played_in_the_page_has_the_events_that_python_gives(sit, game, tmp_path):
    page = sit(f"ours/games/{game}/play.html?seed=11&deals=2")
    state = academie.load(game).start(seed=11, deals=2)
    bot = seated("trained", state.game).bot  # or a random one, as in the page
    while not state.over:
        if state.to_act:
            state.apply(bot(Seat(state), Random(mix(11, len(state.moves)))))
            continue
        last = state.legal_moves()[-1]
        move = next(legal for legal in state.legal_moves() if legal[0] == last[0])
        offer = page.locator(".offer").last
        if "the chosen" in offer.inner_text():
            face = str(move).split()[-1]
            code = face.translate(str.maketrans("A♥♦♣♠", "1hdcs"))
            page.click(f".pick:has([data-card='{code}'])")
        elif not offer.locator("select, input").count():
            move = last
        click(page, ".offer:last-child button")
        state.apply(move)
    assert page.inner_text("#standing").startswith("The game is over")
    assert any(event.kind == "move" and event.seat == 0 for event in state.events)
    assert log_of(page) == [event.text for event in state.events_seen_by(0)]
    assert academie.replay(downloaded(page, "#save", tmp_path / "game.json")).events == state.events


def test_the_table_cites_refuses_steps_back_and_runs_a_readers_own_rule(
    sit, serious_faults, cli, tmp_path
):
    page = sit("ours/games/ambigu/play.html?try=tricon-value&seed=1&players=2&deals=1")
    page.click("#setup > summary")
    page.locator(".who-plays").last.select_option("person")
    page.locator(".given").first.fill("6h 6d 6c 5h")
    page.locator(".given").last.fill("1h 3h 8s 9d")
    click(page, "#setup-form .primary")
    for move in ("say basta", "say basta", "buy nothing", "buy nothing"):
        click(page, f".offer:has-text('{move}') button")
    click(page, "#log li:has-text('say basta') button")
    assert "dit basta" in "".join(page.locator("#passages mark.lit").all_inner_texts())
    assert "says basta" in page.locator(".passage.lit .translation").inner_text()

    page.click("#other-moves summary")
    click(page, "#not-offered :text('raise by')")
    assert "A:12" in page.inner_text("#refusal")
    assert "le droit de renvier" in "".join(page.locator("#passages mark.lit").all_inner_texts())
    assert serious_faults(page) == []
    page.fill("#typed input", "fold")
    click(page, "#typed button")
    assert page.inner_text("#refusal").startswith("'fold' was not understood as a move.")
    assert (page.locator("#passages .lit").count(), page.inner_text("#why")) == (0, "")

    for move in ("stand", "hold", "keep the hand", "keep the hand", "raise by", "hold"):
        before = log_of(page)
        click(page, f".offer:has-text('{move}') button")
    assert "Player 2 pays 4 to Player 1." in log_of(page)
    click(page, "#back")
    assert log_of(page) == before
    click(page, "#forward")

    draft = page.input_value("#try-text")
    page.fill("#try-text", draft.replace("tricon is 4", "tricon is 4 + the stak"))
    click(page, "#try-form .primary")
    assert "Line 6:" in page.inner_text("#try-result")
    assert page.inner_text("#try-result mark") == "stak"
    page.fill("#try-text", draft.replace("tricon is 4", "tricon is 5"))
    click(page, "#try-form .primary")
    assert "Player 2 pays 5 to Player 1." in log_of(page)
    mine = downloaded(page, "#try-save", tmp_path / "mine.rules")
    ranked = cli("rank", "ambigu", "6h 6d 6c 5h", "--rules", mine, "--json")
    assert json.loads(ranked.out)["hands"][0]["value"] == 5
    events = academie.replay(downloaded(page, "#save", tmp_path / "game.json")).events
    assert "Player 2 pays 5 to Player 1." in [event.text for event in events]


def test_a_test_deal_opens_at_the_table_and_markup_stays_text_there(sit, theirs, serious_faults):
    page = sit(
        "theirs/games/carte-haute/play.html?record=ace.high.low", **PHONE, color_scheme="dark"
    )
    record = theirs.folder / "games/carte-haute/records/ace.high.low.json"
    assert log_of(page) == [event.text for event in academie.replay(record, theirs.corpus).events]
    assert "ace read as “high”" in page.inner_text("#standing")
    assert "<b>All</b>." in log_of(page)
    page.click("#setup > summary")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    name = "<img src=x onerror=alert(1)>$&"
    page.locator("#seat-fields .name").first.fill(name)
    page.locator(".who-plays").first.select_option("bot")
    click(page, "#setup-form .primary")
    click(page, "#finish")
    assert page.inner_text("#standing").startswith("The game is over")
    assert page.locator(".seat .name").first.inner_text() == name
    assert f"{name} pays 1 to the poule." in log_of(page)
    page.set_input_files("#open", record)
    page.wait_for_selector("#standing:has-text('high')")
    page.goto("games/carte-haute/cruxes/as.html#low")
    page.wait_for_url("**/cruxes/ace.html#low")


def test_a_record_of_a_kept_release_shows_that_releases_clauses(sit, revised):
    page = sit("revised/games/carte-haute/play.html")
    assert "Player 1 pays 5 to the poule." in log_of(page)
    page.set_input_files("#open", revised.record)
    page.wait_for_selector("#standing:has-text('the rules of release 1')")
    assert "is replayed under it" in page.inner_text("#refusal")
    click(page, "#log li:has-text('Player 1 pays 1 to the poule.') button")
    shown = page.inner_text("#why")
    assert "as in release 1" in shown.lower() and "all put 1 in the poule" in shown
