"""From the built site to the TEI, and back to the site."""

import json

from playwright.sync_api import expect

from academie.edition import load_edition

COPY = """Chacun met trois jettons à la poule, & reçoit une carte <neuve>.
La plus haute carte gagne la poule ; si les plus hautes sont égales, la poule reste."""
REMARK = "<img src=x onerror=alert(1)> Is it one counter?"


def answer(page, about, verdict, number=0, **typed):
    subject = page.locator(f".review-step:visible [data-about={about}]").nth(number)
    subject.get_by_label(verdict, exact=True).check()
    for box, text in typed.items():
        subject.locator(f".{box} textarea").fill(text)


def test_a_review_made_on_the_site_arrives_in_the_tei_and_is_shown(
    starter, publish, visit, serious_faults, cli, tmp_path
):
    publish(starter.corpus, "reviewed")
    page = visit("reviewed/text/S.carte-haute.html")
    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_role("button", name="Agree with what I have not").click()
    page.get_by_role("button", name="Sentence 3").click()
    answer(page, "text", "Agree")
    answer(page, "translation", "Rewrite", proposal="Each stakes a counter, and gets a card.")
    answer(page, "clause", "Doubt", 1, comment=REMARK)
    page.reload()
    expect(page.locator(".review-step:visible .comment textarea").last).to_have_value(REMARK)
    assert serious_faults(page) == []
    page.get_by_role("button", name="Sentence 5").click()
    answer(page, "translation", "Doubt", comment="Poule is French.")
    answer(page, "crux", "high", comment="As at piquet.")
    page.get_by_role("button", name="Download my review").click()
    expect(page.locator("#trouble")).to_contain_text("Give your name")
    page.get_by_label("Your name").fill("Jeanne Dupré")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my review").click()
    download.value.save_as(review := tmp_path / "review.json")

    starter.change(starter.tei, "HIGH CARD", "HIGHEST CARD")
    read = json.loads(cli("proof", "--read", review, "--corpus", starter.corpus, "--json").out)
    assert read["set_aside"] == [{"about": "translation", "id": "S.1.1", "verdict": "agrees"}]
    assert (read["signed"], read["translated"]) == (["S.1.1", "S.2.1"], ["S.2.1"])
    assert load_edition(starter.corpus).by_id["S.2.1"].translation.startswith("Each stakes")

    (copy := tmp_path / "copy.txt").write_text(COPY, "utf-8")
    assert cli("collate", "S", copy, "--witness", "B", "--write", "--corpus", starter.corpus).out
    publish(starter.corpus, "reviewed")
    page = visit("reviewed/text/S.carte-haute.html")
    expect(page.locator("[id='S.2.1']")).to_contain_text("Text checked by Jeanne Dupré")
    expect(page.locator("[id='carte-haute/ante'] .dissent")).to_contain_text(REMARK)
    expect(page.locator("[id='S.4.1'] .english .dissent")).to_contain_text("Poule is French.")
    page.get_by_role("link", name="Witnesses").click()
    theirs = page.locator(".row[id] .copy:last-child")
    expect(theirs).to_contain_text(
        [
            "does not reach",
            "does not reach",
            "poule, & reçoit une carte <neuve>",
            "Not in this",
            "La plus",
        ]
    )
    expect(page.locator("[id='S.2.1'] .remark")).to_contain_text("ante")
    assert serious_faults(page) == []
    page.goto("games/carte-haute/cruxes/ace.html")
    expect(page.locator(".opinion")).to_contain_text("prefers “high”")
