"""The workbench in a browser. With ACADEMIE_SCREENSHOTS=DIR, this makes the tutorial's pictures."""

import json
import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from academie.authoring.starter import new_edition
from academie.edition import apparatus, load_edition
from academie.locations import BUNDLED

TUTORIAL = (BUNDLED / "site/manual/tutorial.md").read_text("utf-8")
FILES = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', TUTORIAL, re.DOTALL | re.MULTILINE))
OFFERS = ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)"
MARKUP = "<img src=x onerror=alert(1)> &amp;"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def open_sentence(page, words):
    page.locator("#sentences button", has_text=words).click()
    expect(page.locator("#fr")).to_have_value(re.compile(words))


def select(page, words):
    script = """(box, words) => {
        box.focus();
        box.setSelectionRange(box.value.indexOf(words), box.value.indexOf(words) + words.length);
    }"""
    page.locator("#fr").evaluate(script, words)


def in_dialog(page, opener, button, **fields):
    press(page, opener)
    for name, value in fields.items():
        field = page.locator(f"dialog [name={name}]")
        field.set_input_files(value) if name == "files" else field.fill(value)
    press(page.locator("dialog"), button)
    expect(page.locator("dialog")).to_be_hidden()


def settled(page, said):
    expect(page.locator("#said")).to_contain_text(said)


def checked(page):
    expect(page.locator("#rules")).to_have_attribute("data-checked", "true")


def test_the_tutorial_takes_a_page_of_ocr_to_a_played_game(
    edit, open_page, serious_faults, cli, tmp_path
):
    def look(name):
        # CodeMirror's list is worked from the text, which axe takes for a box that lacks focus.
        assert [fault for fault in serious_faults(page) if "Completions" not in fault[2]] == []
        if folder := os.environ.get("ACADEMIE_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}.png"))

    for name in ("quinze.txt", "1790.txt"):
        (tmp_path / name).write_text(FILES[name], "utf-8")
    bench = edit(corpus := tmp_path / "mine/corpus")
    page = open_page(bench)
    page.get_by_label("Its title").fill("Jeux de société")
    press(page, "Start")
    page.get_by_label("Your name").fill("Jeanne Dupré")
    source = {"files": tmp_path / "quinze.txt", "title": "Quinze", "siglum": "Q"}
    in_dialog(page, "Add the first source", "Add it", **source)

    for words, wrong, right, english in (
        ("demande", "caries", "cartes", "Each in turn asks for cards, one by one, or stands."),
        (
            "approche",
            "ponle",
            "poule",
            "Whoever comes nearest to fifteen, and not over, wins the pool.",
        ),
    ):
        open_sentence(page, words)
        page.fill("#fr", page.input_value("#fr").replace(wrong, right))
        page.fill("#en", english)
        press(page, "Save")
        expect(page.locator("#sentences [aria-current]")).not_to_contain_text("no English")
    select(page, "moins")
    in_dialog(page, "Emend", "Emend", text="plus", reason="As printed, nobody would draw a card.")
    select(page, "poule")
    in_dialog(page, "Mark a term", "Mark it", gloss="the pool", definition="What all have staked.")
    in_dialog(page, "Write a note", "Save the note", text="The page says nothing of a tie.")
    press(page, "Sign the French")
    expect(page.locator("#remarks")).to_contain_text("by Jeanne Dupré")
    look("proofing")

    press(page, "Rules")
    checked(page)
    page.locator("#covered [data-line='Q:2']").click(click_count=3)
    press(page, "Make a clause")
    expect(page.locator(".cm-content")).to_contain_text('@ Q:2 "Chacun met deux jetons à la poule')
    page.keyboard.type("there is a st")
    expect(page.locator(OFFERS)).to_contain_text("there is a stake called")
    page.wait_for_timeout(150)  # CodeMirror takes no key in the instant that its list opens
    page.keyboard.press("Tab")
    page.keyboard.type("poule\nhow the players begin:\nall put 2 in the pool")
    page.keyboard.press("Escape")
    expect(page.locator(".cm-lintRange-error")).to_have_text("pool")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("ule\nthe pack is g")
    expect(page.locator(OFFERS)).to_contain_text("is gathered")
    page.wait_for_timeout(150)
    page.keyboard.press("Tab")
    checked(page)
    expect(page.locator("#plain")).to_contain_text("2 in the poule")
    expect(page.locator("#covered [data-line='Q:2'] .unaccounted")).to_have_count(0)
    page.keyboard.type("\nfor each player: the player is d")
    expect(page.locator(OFFERS)).to_contain_text("is dealt")
    look("encoding")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(FILES["mine/corpus/rules/quinze.rules"])
    checked(page)
    expect(page.locator("#problems")).to_have_text("None.")
    expect(page.locator("#uncovered")).to_have_text("Every word here is covered.")

    press(page, "Save and play")
    table = page.frame_locator("#play iframe")
    table.locator("#pace").select_option("0")
    expect(table.locator("#play")).to_have_attribute("data-waits", "move")
    look("playing")
    table.locator("#offers button", has_text="stand").click()
    expect(table.locator("#result")).to_be_visible()

    press(page.locator("#tabs"), "Collate")
    page.locator("#copy [name=files]").set_input_files(tmp_path / "1790.txt")
    page.fill("#copy [name=witness]", "1790")
    press(page.locator("#copy"), "Collate")
    expect(page.locator("#variants tr")).to_have_count(2)
    press(page.locator("#variants tr").first, "Draft as a crux")
    press(page, "Write 2 variants into the apparatus")
    settled(page, "2 new variants")
    look("collating")
    press(page, "Compare")
    expect(page.locator("dialog .sides")).to_contain_text("3")

    edition = load_edition(corpus)
    last = edition.by_id["Q.4.1"]
    assert "le plus de quinze, sans le passer, gagne la poule" in last.emended
    assert (len(last.notes), len(last.signatures), list(edition.senses)) == (1, 1, ["poule.1"])
    variants = [it for it in apparatus(edition, edition.sources[0]) if it.kind == "variant"]
    assert [(it.adopted, it.other) for it in variants] == [("deux", "trois"), ("moins", "plus")]
    assert cli("text", "Q", "--layer", "ocr", "--corpus", corpus).out == FILES["quinze.txt"]
    assert json.loads(cli("check", "--corpus", corpus, "--json").out)["errors"] == []
    assert list(bench.home.iterdir()) == []


def test_one_key_settles_a_suggestion_and_splits_gaps_and_undo_work(bench, open_page):
    (bench.corpus / "suggestions").mkdir()
    (suggestions := bench.corpus / "suggestions/carte-haute.txt").write_text(
        "S:2\tjeton\tjetton\tChacun met un [jeton] à la poule\n"
        "S:4\tpoule\tboule\thautes sont égales, la [poule] reste.\n",
        "utf-8",
    )
    page = open_page(bench)
    page.get_by_label("Your name").fill("Zoé")
    open_sentence(page, "Chacun met")
    page.keyboard.press("n")
    expect(page.locator("#suggested")).to_contain_text("boule")
    page.keyboard.press("y")
    settled(page, "the correction of S.4.1")
    select(page, "si les")
    in_dialog(page, "Split here", "Split it")
    select(page, "haute")
    press(page, "Mark a gap")
    settled(page, "the gap in")
    in_dialog(page, "Write a note", "Save the note", text=MARKUP)
    expect(page.locator("#remarks")).to_contain_text(MARKUP)
    press(page, "Undo the note on S.4.1")
    settled(page, "Undone")
    assert [(it.text, it.translation, it.notes) for it in load_edition(bench.corpus).at("S:4")] == [
        ("La plus […] carte gagne la poule ;", "The highest card wins the poule;", ()),
        (
            "si les plus hautes sont égales, la boule reste.",
            "if the highest are equal, the poule stays.",
            (),
        ),
    ]
    assert re.findall("# (.*?):", suggestions.read_text("utf-8")) == [
        "refused by Zoé",
        "taken by Zoé",
    ]


def test_a_killed_server_and_a_second_tab_lose_nothing(edit, open_page, tmp_path):
    def english():
        return [it.translation for it in load_edition(bench.corpus).sentences[:2]]

    bench = edit(new_edition(tmp_path, "Mine"))
    page = open_page(bench)
    page.get_by_label("Your name").fill("Zoé")
    page.fill("#en", "Saved.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#where")).to_contain_text("S.1.2")
    page.fill("#en", "Not yet saved.")
    bench.process.kill()
    bench.process.wait()
    press(page, "Save")
    expect(page.locator("#notices")).to_contain_text("not answering")

    bench = edit(bench.corpus, bench.port)
    page.reload()
    expect(page.locator("#en")).to_have_value("Not yet saved.")
    other = open_page(bench)
    open_sentence(other, "Ce jeu")
    other.fill("#en", "From the other tab.")
    press(other, "Save")
    settled(other, "Saved")
    press(page, "Save")
    expect(page.locator("#their-en")).to_have_text("From the other tab.")
    expect(page.locator("#en")).to_have_value("Not yet saved.")
    assert english() == ["Saved.", "From the other tab."]
    press(page, "Go on with mine")
    press(page, "Save")
    settled(page, "Saved")
    assert english() == ["Saved.", "Not yet saved."]


def test_each_sentence_is_proofed_beside_its_printed_lines(serve, open_page, tmp_path):
    corpus = shutil.copytree(BUNDLED / "examples/printed-page/corpus", tmp_path / "corpus")
    page = open_page(serve(corpus))
    sentence = next(it for it in load_edition(corpus).sentences if len(it.lines) > 2)
    open_sentence(page, sentence.text[:20])
    expect(page.locator("#scans image")).to_have_count(len(sentence.lines))
    address = page.locator("#scans a").first.evaluate("link => link.href")
    assert page.request.get(address).body() == next(corpus.glob("images/*/*")).read_bytes()
