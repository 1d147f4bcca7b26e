"""What an XML editor or git does to a corpus is named, and can be undone."""

import json
import re
from xml.dom import minidom

import pytest
from lxml import etree

from academie.edition import check_text, load_edition

A = "tei/ambigu-to-belle.xml"


def indented(text):
    """As xmllint does it, in a file that does not ask to be left alone."""
    text = text.replace(' xml:space="preserve"', "")
    root = etree.fromstring(text.encode(), etree.XMLParser(remove_blank_text=True))
    return etree.tostring(root, pretty_print=True, encoding="unicode")


def wrapped(text, indent="\n      "):
    """Every third space between words becomes a line end."""
    spaces = iter(range(len(text)))
    return re.sub(
        r"<[^>]*>| +",
        lambda found: indent if found[0][0] == " " and next(spaces) % 3 == 0 else found[0],
        text,
    )


FORMATTERS = {
    "indented": indented,
    "wrapped": wrapped,
    "wrapped at the margin": lambda text: wrapped(text, "\n"),
    "on one line": lambda text: re.sub(r"\n\s*", " ", text),
    "a node to a line": lambda text: minidom.parseString(text).toprettyxml("  "),
}


def reformat(path, formatter):
    path.write_bytes(formatter(path.read_text("utf-8")).encode())


def french(source):
    return source.lines, [(one.ocr, one.text, one.emended) for one in source.sentences]


@pytest.mark.parametrize("formatter", FORMATTERS.values(), ids=FORMATTERS)
def test_a_reformatted_file_is_named_once_and_repaired(cli, corpus_copy, edition, formatter):
    reformat(corpus_copy / A, formatter)
    damaged = (corpus_copy / A).read_bytes()
    (error,), _ = check_text(corpus_copy)
    assert ("re-indented" in error.message, "academie repair" in error.hint) == (True, True)
    (repair,) = json.loads(cli("repair", "--corpus", corpus_copy, "--json").out)
    assert check_text(corpus_copy) == ([], [])
    assert french(load_edition(corpus_copy).source("A")) == french(edition.source("A"))
    assert (corpus_copy / repair["backup"]).read_bytes() == damaged


@pytest.mark.parametrize("command", ["export", "text Pq --layer ocr", "cite Pq:1", "proof Pq"])
def test_no_command_passes_indentation_off_as_text(cli, draft, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    reformat(draft / "tei/piquet.xml", indented)
    run = cli(*command.split(), "--corpus", draft)
    assert (run.status, run.out, "academie repair" in run.err) == (2, "", True)
    assert list(tmp_path.iterdir()) == [draft]


def test_an_ocr_layer_that_is_not_the_ocr_is_not_exported(cli, draft, tmp_path, change):
    change(draft / "tei/piquet.xml", "jone", "joue")
    run = cli("export", "--corpus", draft, "--out", tmp_path / "out")
    assert (run.status, "no longer gives the OCR" in run.err) == (2, True)
    assert not (tmp_path / "out").exists()


def test_repair_keeps_a_word_that_was_changed_by_hand(cli, draft, change):
    change(draft / "tei/piquet.xml", "jone", "joue")
    reformat(draft / "tei/piquet.xml", indented)
    assert cli("repair", "--corpus", draft).status == 0
    (error,), _ = check_text(draft)
    assert "the TEI has '. Le premier joue.'" in error.message


def test_a_space_typed_by_hand_is_not_taken_for_indenting(cli, draft, change):
    change(draft / "tei/piquet.xml", "premier", "pre mier")
    assert cli("repair", "--corpus", draft).out == "There is nothing to repair.\n"
    assert "no longer gives the OCR" in check_text(draft)[0][0].message


def test_an_ocr_file_with_gits_line_ends_is_restored_and_protected(cli, draft):
    original = (path := draft / "ocr/piquet.txt").read_bytes()
    path.write_bytes(original.replace(b"\n", b"\r\n"))
    assert "academie repair" in check_text(draft)[0][0].hint
    assert cli("repair", "--corpus", draft).status == 0
    assert path.read_bytes() == original
    assert "* -text" in (draft / "ocr/.gitattributes").read_text()
