"""The site in Chromium. `visit` also fails any test in which a request leaves the site."""

import re

import pytest

from academie.edition import french_spacing

AMBIGU = "ours/text/A.ambigu.html"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
KINDS_OF_PAGE = [
    *(
        "index",
        "about",
        "bibliography",
        "checks",
        "cruxes",
        "glossary",
        "concordance",
        "concordance/j",
        "apparatus",
    ),
    *("apparatus/G", "sources/G", "downloads", "search", "manual/site", "manual/tutorial"),
    *("manual/speed", "text/A.belle", "games/belle/rules", "games/guinguette/order"),
    *(f"games/belle-flux-trente-un/{name}" for name in ("sheet", "cruxes", "findings")),
]
# Axe is slow, so on the phone it reads only the pages whose layout changes most.
ON_THE_PHONE = {"index", "cruxes", "search", "text/A.belle", "games/belle-flux-trente-un/findings"}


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
    popup.locator(".close").tap()
    assert not popup.is_visible()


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


def test_search_takes_words_and_lines_whole_and_lands_on_what_it_found(visit):
    page = visit("ours/search.html")

    def found(query):
        page.fill("#query", query)
        return page.locator("#results li")

    assert "A.4.2" in found("Ainsi, l'as").first.inner_text()
    assert all(re.search(r"\broi\b", text) for text in found('"roi"').all_inner_texts())
    assert {text.split(",")[0] for text in found("A:5").locator("a").all_inner_texts()} >= {"A:5"}
    assert (
        not found("A:5").filter(has_text=re.compile(r"^A:5\d")).filter(has_not_text="note").count()
    )
    found("dans ce casque").filter(has_text="emended text").locator("a").first.click()
    assert "casque" in page.locator(":target .french .words").inner_text()
    page.go_back()
    found("breaks off mid-sentence").filter(has=page.locator(".label:text-is('note')")).locator(
        "a"
    ).first.click()
    page.wait_for_selector(":target:visible")
    assert "mid-sentence" in page.inner_text(":target")


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desk", "phone"])
def test_the_switches_stay_in_reach_keep_the_place_and_are_in_the_permalink(visit, options):
    page = visit(f"{AMBIGU}#A.34.1", **options)
    row = page.locator("[id='A.34.1']")
    page.evaluate("document.fonts.ready")
    top = row.bounding_box()["y"]
    assert 0 <= page.locator("#layer-emended").bounding_box()["y"] < top < 200
    page.focus("#layer-corrected")
    page.keyboard.press("ArrowRight")
    page.check("#wording-both")
    page.wait_for_timeout(100)
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)
    row.locator(".cite").click()
    page.click(".popup :text('Permalink')")
    page.reload()
    assert page.is_checked("#layer-emended") and page.is_checked("#wording-both")


def test_a_long_rule_folds_to_its_sentence_and_the_marks_can_be_turned_down(visit):
    page = visit(AMBIGU)
    rules = page.locator("[id='A.10.2'] .encoded")
    folded = rules.bounding_box()["height"]
    rules.locator(".unfold").click()
    assert rules.bounding_box()["height"] > 2 * folded

    def underlined():
        return page.locator(".french .words *").evaluate_all(
            "all => all.filter((one) => getComputedStyle(one).textDecorationLine != 'none').length"
        )

    few = underlined()
    page.check("#marks-all")
    assert underlined() > 5 * few > 0
    page.check("#marks-none")
    assert underlined() < few


def test_all_the_cruxes_are_ranked_can_be_sorted_and_say_whether_they_matter(visit, ours):
    page = visit("ours/index.html")
    assert "French handbook of games" in page.inner_text(".the-book")
    page.click(".masthead :text('Cruxes')")
    page.wait_for_url("**/cruxes.html")
    books = ours.site.report.books.values()
    assert page.locator("td.question").count() == sum(len(book.cruxes) for book in books)
    table = page.locator("table").first
    shares = table.locator("td.figure").evaluate_all("all => all.map((one) => +one.dataset.value)")
    assert shares == sorted(shares, reverse=True) and shares[0] > 0.5
    table.locator("th :text('Game')").click()
    games = table.locator("td:nth-child(2)").all_inner_texts()
    assert (games[0], games[-1]) == ("Ambigu", "Guinguette")
    page.locator("table").last.locator("td.question a").first.click()
    assert page.inner_text(".verdict").startswith("Does it matter? Only after a fault.")
    assert "--" not in page.inner_text("article")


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
        if not options or name in ON_THE_PHONE:
            faults += serious_faults(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert faults == []
