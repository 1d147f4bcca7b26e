"""No word is lost, and the proof of it can fail."""

import json
from dataclasses import replace

import pytest

from academie.ocr.readers import sources

LINE = (
    "<TextRegion {}><TextLine><TextEquiv><Unicode>{}</Unicode></TextEquiv></TextLine></TextRegion>"
)
PAGE = "<PcGts><Page>{}</Page></PcGts>".format(
    LINE.format('type="header"', "Du piquet")
    + LINE.format('type="drop-capital"', "C")
    + LINE.format("", "hacun met deux jetons.")
    + LINE.format('type="marginalia"', "De la mise.")
)


@pytest.fixture(params=["--text", "--corpus"])
def ingest(request, cli, save, corpus):
    options = ["--text"] if request.param == "--text" else ["--corpus", corpus]
    return lambda content, *more: cli("ingest", save(content), "--no-correct", *options, *more)


def test_it_says_where_the_words_went(ingest):
    words = json.loads(ingest(PAGE, "--json").out)["words"]
    assert words == {"input": 10, "text": 4, "notes": 3, "furniture": 2, "joined": 1}


def test_words_where_no_reader_looks_stop_the_run(ingest, corpus):
    block = '<TextBlock><TextLine><String CONTENT="On joue."/></TextLine></TextBlock>'
    run = ingest(f'<alto><Page>{block}<String CONTENT="égaré"/></Page></alto>')
    assert (run.status, run.out, corpus.exists()) == (2, "", False)
    assert "page.txt: some words of this file would be lost, such as: égaré" in run.err


@pytest.mark.parametrize(("times", "fault"), [(0, "lost"), (2, "repeated")])
def test_a_fault_in_the_layout_is_caught(ingest, monkeypatch, times, fault):
    def faulty(page):
        regions = [*page.regions[:-1], *page.regions[-1:] * times]
        return arrange(replace(page, regions=regions))

    arrange = sources.arrange
    monkeypatch.setattr(sources, "arrange", faulty)
    assert f"would be {fault}, such as: De, la, mise" in ingest(PAGE).err


def test_a_fault_in_writing_the_draft_is_caught(ingest, monkeypatch):
    monkeypatch.setattr("academie.ocr.draft._DraftWriter.note", lambda *_: None)
    assert "would be lost, such as: De, la, mise" in ingest(PAGE).err


def test_pages_that_the_ocr_program_skipped_are_named(ingest):
    assert "skipped these pages: 2-3" in ingest("On\n\f[OCR skipped on page(s) 2-3]\fjoue.").err
