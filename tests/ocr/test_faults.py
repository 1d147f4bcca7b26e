"""Inputs that the first release got wrong, and real books that people have transcribed."""

import re

import pytest

from academie.ocr.ingest import read
from academie.ocr.transcript import Role

# Their notes allow another answer, or they are about the cleaner.
ANSWERED_OTHERWISE = {"cleaner-modernises", "hocr-text-outside-lines", "tei-without-declaration"}
# What the page has: words across a drop capital or a page's end, and a note.
BOOKS = {
    "1696-foire": ["NE seroit-ce point là", "ARLLQUIN.\nA Paris"],
    "1754-notes": [
        "LES Insectes",
        "La Végétation des Plantes",
        "\n\\(\\*\\) Statique des Végétaux.\n",
    ],
    "1783-montesquieu": ["s’approcher de toutes les autres"],
    "marginal-notes": ["LA naissance de ceste", "\nSes vins & sa soye.\n", "\nSes Bleds.\n"],
    "scarron": ["LE Soleil", "demy-quart d’heure : Mais", "DAns toutes les villes"],
}


def test_each_input_gives_its_expected_text(cli, shared):
    folders = sorted((shared / "faults" / "ocr").iterdir())
    assert len(folders) > len(ANSWERED_OTHERWISE)
    for folder in (it for it in folders if it.name not in ANSWERED_OTHERWISE):
        run = cli("ingest", next(folder.glob("in*")), "--text", "--no-correct")
        assert run.out == (folder / "expected.txt").read_text("utf-8"), folder.name


@pytest.mark.parametrize("book", BOOKS)
def test_a_real_book_runs_on_past_its_furniture_and_notes(shared, book):
    ingested = read([shared / "ocr-samples" / "gallicorpora" / book], None)
    text, layout = "\n".join(ingested.paragraphs), ingested.source.layout
    assert [words for words in BOOKS[book] if not re.search(words, text)] == []
    assert len(layout.page_numbers) == 20
    assert sum(bool(block.headword) for block in layout.blocks) < 10
    assert list(layout.furniture.values()).count(Role.RUNNING_HEAD) >= 8
