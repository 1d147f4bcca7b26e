"""A clear refusal or a sound draft, whatever comes in."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from academie.errors import AcademieError
from academie.ocr import limits
from academie.ocr.ingest import read

REFUSALS = {
    "PDF": (b"%PDF-1.7\n", "this is a PDF"),
    "image": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "RTF": (r"{\rtf1 On joue.}", "not a text file"),
    "Word": (b"PK\x03\x04\0\0[Content_Types].xml", "a Word or Office document"),
    "DjVu": (b"AT&TFORM\0\0", "a DjVu file"),
    "TEI": ("<TEI><text><p>On joue.</p></text></TEI>", "this is TEI"),
    "HTML": ("<p>On joue.</p>", "this is HTML"),
    "JSON": ('{"text": "On joue."}', "this is JSON"),
    "gzip": (b"\x1f\x8b\x08\0\0\0", "damaged"),
    "empty": (" \n", "no text"),
    "entity": ('<!DOCTYPE alto [<!ENTITY a "b">]><alto>&a;</alto>', "entities are not read"),
    "cut short": ("<alto><Layout><Page>", "not well-formed"),
    "other XML": ("<?xml version='1.0'?><mets/>", "not an OCR file"),
    "deep XML": ("<alto>" + "<a>" * 5000, "nested over the limit"),
    "deep HTML": ("<html><div class='ocr_page'>" + "<div>" * 5000, "nested over the limit"),
    "crowded page": ("<alto>" + "<a/>" * limits.ELEMENTS_ON_A_PAGE, "a page is over the limit"),
    "many lines": ("a\n" * (limits.LINES + 1), "over the limit"),
    "long": ("a" * (limits.CHARACTERS + 1), "over the limit"),
}
PIECES = [
    *(
        "\n",
        "\n",
        "\n",
        "\n\n",
        "\f",
        "\r",
        " ",
        " ",
        "  ",
        "\t",
        "\xa0",
        "\x85",
        "\u2028",
        "\u0301",
    ),
    *(
        "-",
        "-\n",
        "\xad\n",
        "¬",
        ".",
        ". ",
        ",",
        "'",
        "«",
        "»",
        "<",
        "&",
        "(1)",
        "\n(1) ",
        "²",
        "*",
    ),
    *("le ", "de la ", "On joue", "cou", "leur", "rnaison", "PIQUET", "PIQUET (jeu du), "),
    *("\n» ", "†", "\n† ", "\nA ij\n", "\nxij\n", "\nL\n", "\na\t2\nb\t3\n", "dit¬\nil"),
    *("\n1. ", "\n2. ", "12", "\n24 PIQ\n", "\nRègles.\n1. Le", "İ", "ſ", "٣"),
]
MARKUP = [
    "<alto><Description><sourceImageInformation><fileName>a b.png</fileName>"
    '</sourceImageInformation></Description><Layout><Page PRINTED_IMG_NR="3"><TextBlock ID="a" '
    'IDNEXT="a"><TextLine><String CONTENT="cou" SUBS_TYPE="HypPart1"/><HYP/></TextLine>'
    '<TextLine><String CONTENT="leur"/></TextLine></TextBlock></Page></Layout></alto>',
    '<html><div class="ocr_page" title="image a.png; lpageno 3"><p class="ocr_par">'
    '<span class="ocr_line"><span class="ocrx_word">On</span> joue</span></p></div></html>',
    '<PcGts><Page imageFilename="a.png"><TextRegion type="footnote" index="1"><TextLine>'
    "<TextEquiv><Unicode>(1) On</Unicode></TextEquiv></TextLine></TextRegion><TextRegion "
    'type="heading"><TextEquiv><Unicode>Jeu</Unicode></TextEquiv></TextRegion></Page></PcGts>',
    '<html><div class="ocr_page" title="bbox 0 0 90 90"><span class="ocr_dropcap" title="bbox 1 1 '
    '9 30">O</span><span class="ocr_line" title="bbox 9 1 80 9">n joue</span><table><tr><td '
    'colspan="2">un<tr><td><td>deux</table></div></html>',
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=40).map("".join)


@st.composite
def damaged_markup(draw):
    text = draw(st.sampled_from(MARKUP))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        patch = draw(st.sampled_from([*PIECES, "", "%", "#", "../", "&#0;", "<!--", "<a>"]))
        text = text[:start] + patch + text[start + draw(st.integers(0, 6)) :]
    return text


@pytest.mark.parametrize("kind", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(cli, save, corpus, kind):
    content, cause = REFUSALS[kind]
    run = cli("ingest", save(content), "--corpus", corpus)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
    assert "page.txt" in run.err
    assert not corpus.exists()


def test_a_huge_file_is_refused(save):
    path = save("")
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(AcademieError, match="over the limit of 64 MB"):
        read([path], None)


def test_a_missing_file_and_an_empty_folder_are_refused(cli, tmp_path):
    assert "no such file" in cli("ingest", tmp_path / "none.txt", "--text").err
    assert "holds no OCR file" in cli("ingest", tmp_path, "--text").err


def draft_or_refuse(checked_draft, data, correct=False):
    with tempfile.TemporaryDirectory() as folder:
        path, corpus = Path(folder) / "page.txt", Path(folder) / "corpus"
        path.write_bytes(data)
        try:
            read([path], None)
        except AcademieError as refusal:
            assert refusal.place.file == str(path)
        else:
            checked_draft([path], corpus, correct)


@settings(max_examples=100)
@given(texts)
def test_any_text_gives_a_sound_draft_or_a_refusal(checked_draft, text):
    draft_or_refuse(checked_draft, text.encode())


@settings(max_examples=6)
@given(texts)
def test_corrections_leave_any_draft_sound(checked_draft, text):
    draft_or_refuse(checked_draft, f"Il est dans la rnai{text}".encode(), correct=True)


@settings(max_examples=200)
@given(damaged_markup().map(str.encode) | st.binary(max_size=60))
def test_a_damaged_file_gives_a_sound_draft_or_a_refusal(checked_draft, data):
    draft_or_refuse(checked_draft, data)
