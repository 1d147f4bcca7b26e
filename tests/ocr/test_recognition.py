import os
import shutil
import subprocess
from importlib.resources import files

import numpy as np
import pytest
from lxml import etree
from PIL import Image, ImageDraw, ImageFont

from academie.errors import AcademieError
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.ingest import read
from academie.ocr.readers.evidence import evidence_in, readings_in
from academie.ocr.recognition import tesseract
from academie.ocr.recognition.boxes import box_of, words_in
from academie.ocr.recognition.crossbars import shapes_of
from academie.ocr.recognition.omissions import restore
from academie.ocr.recognition.pages import recognise
from academie.ocr.recognition.preparation import prepare
from academie.ocr.recognition.scans import open_scan

FONT = str(files("academie.publish.book") / "fonts" / "EBGaramond12-Regular.otf")
PAGE = (
    "<html xmlns='http://www.w3.org/1999/xhtml'><body><div class='ocr_page'>"
    "<span class='ocr_line' title='bbox 50 50 200 90'>{}</span></div></body></html>"
)
WORD = "<span class='ocrx_word' title='bbox {}; x_wconf 90'>{}</span>"
READS = f'echo "{PAGE.format(WORD.format("50 50 200 90", "piquet"))}"'


def typeset(lines, size=(900, 400), paper=255):
    page = Image.new("L", size, paper)
    font = ImageFont.truetype(FONT, 56, layout_engine=ImageFont.Layout.BASIC)
    for row, line in enumerate(lines):
        ImageDraw.Draw(page).text((100, 100 + 70 * row), line, 30, font, "ls")
    return page


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ACADEMIE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def scan(tmp_path):
    def save(text="le jeu de piquet"):
        typeset([text], (600, 160)).save(path := tmp_path / f"{text}.png")
        return path

    return save


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """Puts a script in Tesseract's place. Gives a file with the process id of each reading."""
    if os.name != "posix":
        pytest.skip("the stand-in for Tesseract is a shell script")
    (folder := tmp_path / "bin").mkdir()
    (folder / "sleep").symlink_to(shutil.which("sleep"))
    monkeypatch.setenv("PATH", str(folder))

    def install(does, languages="eng fra"):
        (script := folder / "tesseract").write_text(
            f'#!/bin/sh\n[ "$1" = --list-langs ] && echo {languages} && exit\n'
            f'echo $$ >> "{folder}/runs"\n{does}\n'
        )
        script.chmod(0o755)
        return folder / "runs"

    return install


def have_ended(runs):
    for process in runs.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(process), 0)
    return True


def test_a_missing_program_or_model_gets_one_line_on_how_to_get_it(engine, scan):
    with pytest.raises(AcademieError, match=r"^page images need Tesseract, .*apt install[^\n]*$"):
        recognise([scan()])
    engine(READS, languages="eng osd")
    with pytest.raises(AcademieError, match=r"French model.*tesseract-ocr-fra[^\n]*$"):
        recognise([scan()])


def test_a_page_is_read_once_whatever_its_name_and_again_if_its_copy_is_cut_short(engine, scan):
    runs, first, told = engine(READS), scan(), []
    (kept,) = recognise([first])
    once = len(runs.read_text().split())
    pages = [first.rename(first.with_name("moved.png")), scan("le jeu du reversis")]
    assert recognise(pages, lambda *step: told.append(step))[0] == kept
    assert (len(runs.read_text().split()), told) == (2 * once, [(1, 2), (2, 2)])
    kept.write_bytes(kept.read_bytes()[:50])
    assert read(recognise(pages[:1]), None).paragraphs == ["piquet"]


@pytest.mark.parametrize(
    ("does", "said"),
    [
        ("echo out of memory >&2; exit 1", "failed on this page: out of memory"),
        ("echo '<html>'", "failed on this page"),
        ("exec sleep 60", "did not finish"),
    ],
)
def test_a_failed_or_hung_run_names_the_page(engine, scan, monkeypatch, does, said):
    if "sleep" in does:
        monkeypatch.setattr(tesseract, "MOST_SECONDS", 0.5)
    runs = engine(does)
    with pytest.raises(AcademieError, match=f"piquet.png: Tesseract {said}"):
        recognise([scan()])
    assert have_ended(runs)


def test_an_interruption_ends_the_readings_under_way(engine, scan, monkeypatch):
    runs = engine("exec sleep 600")

    def interrupted(pages):
        while not runs.exists() and not pages[0].done():
            subprocess.run(["sleep", "0.02"], check=True)
        raise KeyboardInterrupt

    monkeypatch.setattr("academie.ocr.recognition.pages.as_completed", interrupted)
    with pytest.raises(KeyboardInterrupt):
        recognise([scan()])
    assert have_ended(runs)


def test_a_damaged_or_huge_image_is_refused_by_name(engine, scan, tmp_path):
    engine(READS)
    (cut := tmp_path / "cut.png").write_bytes(scan().read_bytes()[:300])
    with pytest.raises(AcademieError, match=r"cut\.png: the image is damaged"):
        recognise([cut])
    (huge := tmp_path / "huge.pgm").write_bytes(b"P5 10000 10000 255\n")
    with pytest.raises(AcademieError, match=r"huge\.pgm: the image is over the limit"):
        recognise([huge])


def test_a_blank_page_has_no_words(engine, tmp_path):
    engine(READS)
    Image.new("RGB", (300, 400), "wheat").save(blank := tmp_path / "blank.jpg")
    (kept,) = recognise([blank])
    assert words_in(etree.parse(kept).getroot()) == []


@pytest.mark.parametrize(
    "pixels", [np.uint16([[60000, 6000]]), np.uint8([[[0] * 4, [0, 0, 0, 255]]])]
)
def test_deep_and_transparent_images_have_white_paper_and_dark_ink(pixels, tmp_path):
    Image.fromarray(pixels).save(path := tmp_path / "page.png")
    ((paper, ink),) = np.asarray(open_scan(path.read_bytes(), None))
    assert paper > 250 and ink < 30


def test_a_tables_rules_are_taken_out_and_its_words_stay():
    plain = typeset(["tierce majeure", "quarte basse"])
    ruled = plain.copy()
    ImageDraw.Draw(ruled).rectangle((70, 40, 800, 200), outline=30, width=2)
    one, other = (np.count_nonzero(np.asarray(prepare(it).image) < 128) for it in (plain, ruled))
    assert other == pytest.approx(one, rel=0.05)


def test_an_f_has_a_bar_and_a_long_s_has_none():
    ink = np.asarray(typeset(["ſatisfaiſant"])) < 195
    assert shapes_of("fatisfaifant", ink[55:103], 45, 40) == "ſƒſ"


def test_a_word_that_only_another_pass_found_is_put_in_its_place():
    first = etree.fromstring(PAGE.format(WORD.format("50 50 200 90", "piquet")))
    found = [("10 50 40 90", "le"), ("52 50 198 90", "piquer"), ("90 400 110 430", "7")]
    restore(
        first, words_in(etree.fromstring(PAGE.format("".join(WORD.format(*it) for it in found))))
    )
    assert [word.text for word in words_in(first)] == ["le", "piquet", "7"]


def test_tesseracts_choices_for_each_letter_become_readings_of_the_word():
    letters = [{" ": 99}, {"a": 95}, {"n": 95, "u": 90, "x": 0}]
    choices = "".join(
        f"<span id='lstm_choices_{place}'>"
        + "".join(f"<span title='x_confs {rating}'>{it}</span>" for it, rating in letter.items())
        + "</span>"
        for place, letter in enumerate(letters)
    )
    (word,) = evidence_in(etree.fromstring(WORD.format("0 0 9 9", f"an{choices}")))
    # Five points of rating are a factor of e.
    assert readings_in(word) == pytest.approx({"an": 0.731, "au": 0.269}, abs=0.01)


def test_a_stained_and_crooked_page_is_read_and_its_long_s_is_a_marked_correction(tmp_path):
    try:
        tesseract.require_tesseract()
    except AcademieError as error:
        pytest.skip(str(error))
    lines = [
        "Celui qui eſt premier ſe repoſe,",
        "et ſon voiſin prend une carte",
        "dans la maiſon du marchand.",
    ]
    level = typeset(lines, paper=220)
    shadow = np.linspace(0.5, 1, level.width)
    page = np.asarray(level.rotate(3, Image.Resampling.BICUBIC, fillcolor=220)) * shadow
    page[:, :25] = 10
    Image.fromarray(page.astype(np.uint8)).save(path := tmp_path / "page.png")
    (kept,) = recognise([path])
    ingested = read([kept], Lessons())
    assert " ".join(ingested.paragraphs) == " ".join(lines).replace("ſ", "s")
    assert "maifon" in ingested.source.transcript.text
    # The first word, drawn alone and turned alike, shows where its box must be.
    alone = typeset(["Celui"]).rotate(3, fillcolor=255).point(lambda level: level < 128)
    assert box_of(words_in(etree.parse(kept).getroot())[0]) == pytest.approx(alone.getbbox(), abs=8)
