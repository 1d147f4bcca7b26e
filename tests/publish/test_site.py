"""The built pages, read without a browser."""

import json
from os.path import normpath
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html

import academie
from academie.edition import Layer, apparatus, french_spacing
from academie.publish.clause_text import body_of
from academie.publish.exports import export_files
from academie.publish.site.addresses import Addresses
from academie.wording.comparisons import outcome_in_words

HIDDEN = {
    Layer.OCR: ("corr", "lem", "fw", "hyphen", "call", "gap", "bracket"),
    Layer.CORRECTED: ("sic", "lem", "fw", "hyphen", "call"),
    Layer.EMENDED: ("sic", "rdg", "fw", "hyphen", "call"),
}


def page_of(built, path):
    return html.fromstring((built.folder / path).read_text("utf-8"))


def words(element, hidden=()):
    skipped = " or ".join(f"@class='{name}'" for name in hidden) or "false()"
    return " ".join("".join(element.xpath(f".//text()[not(ancestor::*[{skipped}])]")).split())


@pytest.fixture(scope="module")
def rows(ours):
    pages = [page_of(ours, path) for path in ours.folder.glob("text/*.html")]
    return {row.get("id"): row for page in pages for row in page.find_class("row")}


@pytest.mark.parametrize("name", ["ours", "theirs"])
def test_every_link_and_anchor_leads_somewhere_within_the_site(name, request):
    folder = request.getfixturevalue(name).folder
    pages = {path: html.fromstring(path.read_text("utf-8")) for path in folder.rglob("*.html")}
    ids = {path: page.xpath("//@id") for path, page in pages.items()}
    assert [path for path, found in ids.items() if len(found) != len(set(found))] == []
    anchors, broken = {str(path): set(found) for path, found in ids.items()}, []
    files = {str(path) for path in folder.rglob("*") if path.is_file()}
    for path, page in pages.items():
        loaded = set(page.xpath("//@src | //link/@href | //@action"))
        for link in loaded | set(page.xpath("//a/@href")):
            parts = urlsplit(link)
            if parts.scheme and link not in loaded:
                continue
            target = normpath(path.parent / unquote(parts.path or path.name))
            if (
                not link
                or target not in files
                or (parts.fragment and unquote(parts.fragment) not in anchors[target])
            ):
                broken.append((path.name, link))
        opened = {name for names in page.xpath("//@data-opens") for name in names.split()}
        broken += ((path.name, name) for name in opened - anchors[str(path)])
    assert len(pages) > 30
    assert broken == []


@pytest.mark.parametrize("layer", Layer)
def test_each_row_holds_its_sentence_in_every_layer(ours, rows, layer):
    for sentence in ours.site.edition.sentences:
        french = rows[sentence.id].find_class("french")[0].find_class("words")[0]
        absent = {space.get("class") for space in french.find_class("space")}
        absent = {name for name in absent if f"in-{layer}" not in name}
        text = sentence.in_layer(layer)
        expected = text if layer is Layer.OCR else " ".join(french_spacing(text).split())
        assert words(french, [*HIDDEN[layer], *absent]) == expected


def test_each_row_holds_its_translation_and_the_lines_that_run(ours, rows):
    for sentence in ours.site.edition.sentences:
        english = rows[sentence.id].find_class("english")[0]
        assert words(english, ["bracket"]) == sentence.translation
    for book in ours.site.report.books.values():
        for clause in book.clauses:
            row = rows[ours.site.home(book, clause).id]
            shown = words(row.get_element_by_id(f"{book.id}/{clause.id}"))
            assert " ".join(body_of(clause).split()) in shown
            assert clause.status in shown
            unbracketed = body_of(clause).replace("[", "").replace("]", "")
            assert all(rule.place.text.strip() in unbracketed for rule in clause.rules)


def test_no_correction_emendation_or_variant_is_silent(ours, rows):
    edition = ours.site.edition
    for source in edition.sources:
        listed = words(page_of(ours, f"apparatus/{source.siglum}.html"))
        for reading in apparatus(edition, source):
            assert reading.other in listed
            if reading.sentence:
                notes = words(rows[reading.sentence].find_class("apparatus")[0])
                assert all(
                    part in notes for part in (reading.other, reading.editor, reading.reason)
                )


def test_every_released_id_has_its_anchor(ours, rows):
    site, at = ours.site, Addresses(ours.site)
    ids = {path: set(page_of(ours, path).xpath("//@id")) for path in ours.folder.rglob("*.html")}
    books = site.report.books.values()
    claims = {f"{book.id}/{claim.id}" for book in books for claim in book.claims}
    assert len({name.partition("/")[0] for name in claims}) > 1  # only one game is audited here
    for name in site.report.ids:
        if name in claims:
            game, claim = name.split("/")
            address = at.game(game, "findings", f"claim-{claim}")
        elif "/" in name:
            address = at.clause(*name.split("/"))
        else:
            address = at.source(name.partition(":")[0], name) if ":" in name else at.pointer(name)
        path, _, anchor = address.partition("#")
        assert not anchor or anchor in ids[ours.folder / path]
        assert ours.folder / path in ids


def test_every_page_says_who_made_the_text(ours):
    for path in ours.folder.rglob("*.html"):
        notice = words(page_of(ours, path).find_class("provenance")[0])
        assert "by a language model, from OCR alone, with no page image seen" in notice


def test_no_page_names_a_folder_of_the_machine_that_built_it(theirs):
    made = [path for path in theirs.folder.rglob("*") if path.suffix in (".html", ".js", ".json")]
    assert [path for path in made if str(theirs.corpus.parent) in path.read_text("utf-8")] == []


def test_the_downloads_are_the_exports_and_the_rule_files(ours):
    corpus, downloads = ours.site.edition.corpus, ours.folder / "downloads"
    for export in export_files(ours.site.edition):
        assert (downloads / export.name).read_bytes() == export.content
    assert (downloads / "rules/belle.rules").read_bytes() == (
        corpus / "rules/belle.rules"
    ).read_bytes()


def test_a_crux_page_shows_the_test_deal_as_cards_and_its_records_replay(ours):
    game = "belle-flux-trente-un"
    for crux, comparisons in ours.site.findings[game].cruxes.items():
        page = page_of(ours, f"games/{game}/cruxes/{crux}.html")
        for side in (side for pair in comparisons for side in pair.test_deal.sides):
            assert outcome_in_words(side.outcome) in words(page)
            assert {card for hand in side.hands for card in hand} <= {*page.xpath("//@data-card")}
    records = [*ours.folder.glob(f"games/{game}/records/*.*.*.json")]
    assert records
    for path in records:
        assert len(academie.replay(path).moves) == len(json.loads(path.read_text("utf-8"))["moves"])


def test_the_findings_give_the_audits_counts(ours):
    game = "belle-flux-trente-un"
    found, page = ours.site.findings[game], words(page_of(ours, f"games/{game}/findings.html"))
    assert f"has {found.coverage.sentences} sentences" in page
    assert all(f"{kind.hands:,}" in page for kind in found.ranking.kinds)


def test_the_diagram_follows_the_order_of_play_and_gives_each_step_its_moves(ours):
    steps = [
        words(step.getparent())
        for step in page_of(ours, "games/ambigu/order.html").find_class("step")
    ]
    places = [
        next(at for at, step in enumerate(steps) if all(part in step for part in parts))
        for parts in (
            ["The poule is made up", "A:5"],
            ["The first cards are judged", "say basta"],
            ["The vade is made", "propose", "The deal may end here"],
            ["The players raise", "renvier"],
        )
    ]
    assert places == sorted(set(places))


def test_markup_in_any_text_stays_text(theirs):
    for path in theirs.folder.rglob("*.html"):
        page = page_of(theirs, path)
        assert not page.xpath("//*[@onerror] | //a[@href='b'] | //b[.='All']"), path
        assert theirs.markup in words(page.find_class("provenance")[0])
    row = page_of(theirs, "text/S.carte-haute.html").get_element_by_id("S.2.1")
    for part in ("english", "apparatus", "reason"):
        assert theirs.markup in words(row.find_class(part)[0])
    assert "[first]" in words(row.find_class("english")[0])


def test_a_page_image_is_shown_offered_linked_or_said_to_be_missing(theirs):
    shown, tiff, remote, lost = page_of(theirs, "text/S.carte-haute.html").find_class("page-break")
    assert shown.xpath(".//img/@src") == ["../facsimiles/images/page%20one.gif"]
    assert tiff.xpath(".//a[@download]/@href") == ["../facsimiles/images/two.tif"]
    assert remote.xpath(".//a/@href | .//img") == ["https://example.org/9.jpg"]
    assert words(lost) == "new page lost.png is not in the edition"


def test_a_signature_is_shown_and_so_is_its_lapse(theirs):
    page = page_of(theirs, "text/S.carte-haute.html")
    signed = [words(mark) for mark in page.find_class("signed")]
    assert signed == ["Text checked by Jeanne, 2026-01-02", "Checked by Jeanne"]
    assert "2026-01-02, but changed since" in words(page.get_element_by_id("S.3.1"))


def test_former_names_and_merged_sentences_keep_their_addresses(theirs):
    assert {"stake", "as", "as.low"} <= {
        *page_of(theirs, "games/carte-haute/rules.html").xpath("//@id")
    }
    assert "S.4.2" in page_of(theirs, "text/S.carte-haute.html").xpath("//@id")
    moved = page_of(theirs, "games/carte-haute/cruxes/as.html").xpath("//a[@data-moved]/@href")
    assert moved[0].endswith("cruxes/ace.html")


def test_a_note_and_a_variant_lead_to_their_work_and_the_work_leads_back(ours, rows):
    assert "../bibliography.html#boiteau" in rows["A.52.3"].xpath(".//a/@href")
    for page in (rows["A.6.1"], page_of(ours, "apparatus/A.html")):
        for label in ("1792", "Lacombe 1792"):
            addresses = set(page.xpath(f".//a[.='{label}']/@href"))
            assert addresses == {"../bibliography.html#lacombe-1792"}
    page = page_of(ours, "bibliography.html")
    for work in ours.site.edition.works:
        item = page.get_element_by_id(work.id)
        assert all(part in words(item) for part in (work.name, work.reference, work.seen))
        assert work.url in item.xpath(".//a/@href")
    assert "text/A.bassette.html#A.52.3" in page.get_element_by_id("boiteau").xpath(".//a/@href")


def test_a_work_may_be_a_witness_and_only_a_web_address_is_linked(theirs):
    item = page_of(theirs, "bibliography.html").get_element_by_id("hoyle")
    assert words(item).count(theirs.markup) == 2
    assert "carte-haute.xml" in words(item)
    assert item.xpath(".//a/@href") == ["text/S.carte-haute.html#S.2.1"]
    links = page_of(theirs, "apparatus/S.html").xpath("//a[.='Hoyle']/@href")
    assert links == ["../bibliography.html#hoyle"]
