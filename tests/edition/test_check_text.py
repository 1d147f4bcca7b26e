import copy
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from academie.edition import Concordance, Layer, check_text, load_edition
from academie.edition.tei import documents as tei
from academie.errors import AcademieError
from academie.publish.exports import export_files

A = "tei/ambigu-to-belle.xml"
CORRECTION = '<sic>uu</sic><corr resp="#A.model" cert="high">'
EMENDATION = '<lem resp="#A.model" cert="medium">que'
TERM = '<term ref="glossary.xml#figure.1">'
TITLE = '<ab corresp="#A.1.1">NEW UNIVERSAL ACADEMY</ab>'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (TITLE, "", "the sentence A.1.1 has no translation"),
        (TITLE, '<ab corresp="#A.1.1"> </ab>', "the sentence A.1.1 has no translation"),
        (TITLE, TITLE * 2, "A.1.1 has a second translation"),
        (CORRECTION, '<sic>uu</sic><corr cert="high">', "correction 'un' has no responsibility"),
        (CORRECTION, '<sic>uu</sic><corr resp="#A.model">', "correction 'un' has no certainty"),
        (CORRECTION, CORRECTION.replace("A.model", "nobody"), "'#nobody' leads nowhere"),
        (CORRECTION, CORRECTION.replace("A.model", "A.1.1"), "leads to <s>, not <respStmt>"),
        (CORRECTION, CORRECTION.replace("high", "sure"), "cert cannot be 'sure'"),
        (EMENDATION, '<lem cert="medium">que', "emendation 'que' has no responsibility"),
        (TERM, "<term>", "the term 'figures' has no sense"),
        (TERM, TERM.replace("figure.1", "figure.9"), "leads nowhere"),
        (TERM, TERM.replace("glossary.xml", ""), "names the wrong file"),
        ("avec quarante cartes", "avec cinquante cartes", "A:3 no longer gives the OCR"),
        ("<sic>uu</sic>", "<sic>un</sic>", "A:3 no longer gives the OCR"),
        ("avec quarante", "avec <blink>quarante</blink>", "<blink> cannot stand in <s>"),
        (CORRECTION, CORRECTION.replace("<sic>", '<sic cert="low">'), "<sic> takes no 'cert'"),
        ('<gap reason="lost"/>', "<gap/>", "<gap> needs the attribute 'reason'"),
        ('<div type="notes"', '<div type="note"', "cannot be 'note'"),
        (CORRECTION, CORRECTION.replace("</sic>", "</sic><sic/>"), "out of order or repeated"),
        ('<lb n="3"/>', "", "line 3 has no lb"),
        ('<lb n="3"/>', '<lb n="2"/>', "line 2 starts twice"),
        ('<div type="section">', '<div type="section" xml:id="A.1.1">', "A.1.1 is used twice"),
        ('<s xml:id="A.1.1">NOUVELLE', 'NOUVELLE<s xml:id="A.1.1">', "outside every sentence"),
        ('<pb n="5"/>', '<pb n="5" facs="../../page.png"/>', "leaves the corpus"),
        ('<idno type="format">1', '<idno type="format">2', "in format 2"),
        ("</s>", "", "not well-formed"),
    ],
)
def test_one_fault_put_in_is_the_one_error_found(corpus_copy, change, old, new, message):
    change(corpus_copy / A, old, new)
    (error,), _ = check_text(corpus_copy)
    assert message in error.message
    assert error.place.file == str(corpus_copy / A)


def test_an_emendation_needs_its_reason(corpus_copy, change):
    note = re.search('<note xml:lang="en">With .*?</note>', (corpus_copy / A).read_text("utf-8"))
    change(corpus_copy / A, note[0], "")
    (error,), _ = check_text(corpus_copy)
    assert error.message == "the emendation 'que' has no reason"


def test_a_fault_is_placed_on_its_line_with_the_likely_fix(corpus_copy, change):
    change(corpus_copy / A, TERM, TERM.replace("figure.1", "figures.1"))
    (error,), _ = check_text(corpus_copy)
    lines = (corpus_copy / A).read_text("utf-8").split("\n")
    assert "figures.1" in lines[error.place.line - 1]
    assert "'figure.1'" in error.hint


def test_a_draft_passes_with_one_warning_for_all_its_missing_translations(draft):
    errors, (warning,) = check_text(draft)
    assert errors == []
    assert "has no translation (and so for 1 more" in warning.message


def test_a_draft_that_claims_to_be_complete_fails(draft, change):
    claim = '</fileDesc><revisionDesc status="complete"><change>Done</change></revisionDesc>'
    change(draft / "tei/piquet.xml", "</fileDesc>", claim)
    errors, warnings = check_text(draft)
    assert (len(errors), warnings) == (2, [])


def test_what_ingest_writes_passes(cli, corpus_copy, tmp_path):
    source = corpus_copy / "ocr" / "ambigu-to-belle.txt"
    assert cli("ingest", source, "--no-correct", "--corpus", tmp_path / "new").status == 0
    errors, warnings = check_text(tmp_path / "new")
    assert errors == []
    assert warnings


def test_a_line_added_to_the_ocr_file_does_not_flood_the_report(corpus_copy, change):
    change(corpus_copy / "ocr/ambigu-to-belle.txt", "NOUVELLE", "\nNOUVELLE")
    assert len(check_text(corpus_copy)[0]) == 10


def test_an_ocr_file_saved_with_other_line_ends_is_told_from_one_that_was_edited(draft):
    path = draft / "ocr/piquet.txt"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (error,), _ = check_text(draft)
    assert "saved again" in error.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_tei_saved_by_another_editor_reads_the_same(corpus_copy, edition, encoding):
    path = corpus_copy / A
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_edition(corpus_copy).source("A").lines == edition.source("A").lines


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<TEI ", '<!DOCTYPE TEI [<!ENTITY a "b">]><TEI ', "DOCTYPE"),
        ("<TEI ", '<!-- x --><!DOCTYPE TEI SYSTEM "other.dtd"><TEI ', "DOCTYPE"),
        ("jone", "&eacute;", "not well-formed"),
        ("jone", "<hi>" * 70 + "jone" + "</hi>" * 70, "nested more than 60 deep"),
        ("jone", "<hi>" * 5000 + "jone" + "</hi>" * 5000, "nested more than 60 deep"),
        ("../ocr/piquet.txt", "../../piquet.txt", "leaves the corpus"),
        ("../ocr/piquet.txt", "%2e%2e/%2e%2e/piquet.txt", "leaves the corpus"),
        ("../ocr/piquet.txt", "../ocr/none.txt", "no such file"),
        ("<TEI ", "%PDF<TEI ", "PDF"),
        ("jone", "\0", "not a text file"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_past_the_limits_is_refused_once(draft, change, old, new, message):
    change(draft / "tei/piquet.xml", old, new)
    (error,), _ = check_text(draft)
    assert message in error.message


def test_a_file_over_the_limit_is_refused(draft, monkeypatch):
    monkeypatch.setattr(tei, "MAX_BYTES", 100)
    with pytest.raises(AcademieError, match="over the limit"):
        load_edition(draft)


def test_a_link_to_a_file_outside_the_corpus_is_not_followed(draft, tmp_path):
    outside = (draft / "tei/piquet.xml").rename(tmp_path / "outside.xml")
    (draft / "tei/piquet.xml").symlink_to(outside)
    with pytest.raises(AcademieError, match="leaves the corpus"):
        load_edition(draft)


TAGS = "s lb pb fw note choice sic corr app lem rdg gap div p term teiHeader ab sense anchor"
NAMES = ["n", "type", "place", "target", "ref", "resp", "break", "corresp", tei.XML_ID]
VALUES = ["", "0", "1", "x", "foot", "entry", "source", "emendation", "#Pq.1.1", "%00", "a" * 300]
MUTATIONS = st.tuples(
    st.sampled_from(["rename", "set", "clear", "remove", "copy", "move"]),
    st.integers(0, 40),
    st.integers(0, 40),
    st.sampled_from(TAGS.split()),
    st.sampled_from(NAMES),
    st.sampled_from(VALUES),
)


def mutate(root, action, one, other, tag, name, value):
    elements = list(root.iter())[1:] or [etree.SubElement(root, "x")]
    element, place = elements[one % len(elements)], elements[other % len(elements)]
    if action == "rename":
        element.tag = tei.TEI + tag
    elif action == "set":
        element.set(name, value)
    elif action == "clear":
        element.attrib.clear()
    else:
        if action != "remove":
            place.append(copy.deepcopy(element))
        if action != "copy":
            element.getparent().remove(element)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(MUTATIONS, min_size=1, max_size=4))
def test_mangled_tei_gives_errors_or_an_edition_that_still_has_its_ocr(draft, mutations):
    path = draft / "tei/piquet.xml"
    original = path.read_bytes()
    root = etree.fromstring(original)
    for mutation in mutations:
        mutate(root, *mutation)
    path.write_bytes(etree.tostring(root))
    try:
        errors, _ = check_text(draft)
        edition = load_edition(draft)
        export_files(edition)
        Concordance(edition).find("carte")
    except AcademieError:
        assert errors
    else:
        received = (draft / "ocr/piquet.txt").read_text("utf-8")
        assert errors or [it.text_of(Layer.OCR) for it in edition.sources] == [received]
    finally:
        path.write_bytes(original)


def test_tei_in_the_encoding_that_it_declares_reads_the_same(draft):
    path = draft / "tei/piquet.xml"
    text = path.read_text("utf-8").replace(">cartes<", ">cœurs<")
    path.write_bytes(f'<?xml version="1.0" encoding="ISO-8859-15"?>{text}'.encode("iso8859-15"))
    assert "les cœurs" in load_edition(draft).sentences[0].text
