"""One layout in every format that has boxes, with no labels: position alone must tell."""

import gzip
import re
from itertools import groupby
from typing import NamedTuple

import pytest

from academie.ocr.ingest import read

LETTER, PITCH = 10, 30


class Word(NamedTuple):
    text: str
    left: int
    top: int
    right: int
    bottom: int


def words_of(page):
    """A page is drawn in characters. Each row is one line, read straight across, as OCR may."""
    for row, text in enumerate(page.strip("\n").split("\n")):
        top = 100 + row * PITCH
        found = [
            Word(it[0].strip("^"), it.start() * LETTER, top, it.end() * LETTER, top + height)
            for it in re.finditer(r"\S+", text)
            for height in [54 if "^" in it[0] else 24]  # ^ makes a letter two lines tall
        ]
        if found:
            yield found


def each(template, pages, line="{}", page="{}", between=""):
    def one_line(words):
        return line.format(
            between.join(
                template.format(w=it, width=it.right - it.left, height=it.bottom - it.top)
                for it in words
            )
        )

    return "".join(page.format("".join(map(one_line, words_of(it)))) for it in pages)


def alto(pages):
    word = '<String CONTENT="{w.text}" HPOS="{w.left}" VPOS="{w.top}" WIDTH="{width}" '
    word += 'HEIGHT="{height}" WC="0.9"/>'
    page = '<Page WIDTH="900" HEIGHT="900"><TextBlock>{}</TextBlock></Page>'
    return f"<alto>{each(word, pages, '<TextLine>{}</TextLine>', page, '<SP/>')}</alto>"


def hocr(pages):
    word = '<span class="ocrx_word" title="bbox {w.left} {w.top} {w.right} {w.bottom}; '
    word += 'x_wconf 90">{w.text}</span>'
    page = '<div class="ocr_page" title="bbox 0 0 900 900"><p class="ocr_par">{}</p></div>'
    return "<html>" + each(word, pages, '<span class="ocr_line">{}</span>', page) + "</html>"


def pagexml(pages):
    word = '<Word><Coords points="{w.left},{w.top} {w.right},{w.bottom}"/>'
    word += '<TextEquiv conf="0.9"><Unicode>{w.text}</Unicode></TextEquiv></Word>'
    page = '<Page imageWidth="900" imageHeight="900"><TextRegion>{}</TextRegion></Page>'
    return f"<PcGts>{each(word, pages, '<TextLine>{}</TextLine>', page)}</PcGts>"


def djvu(pages):
    word = '<WORD coords="{w.left},{w.bottom},{w.right},{w.top}" x-confidence="90">{w.text}</WORD>'
    page = '<OBJECT width="900" height="900"><HIDDENTEXT><PARAGRAPH>{}</PARAGRAPH></HIDDENTEXT>'
    return f"<DjVuXML>{each(word, pages, '<LINE>{}</LINE>', page + '</OBJECT>')}</DjVuXML>"


def abbyy(pages):
    def letters(word):
        box = f'l="{word.left}" t="{word.top}" r="{word.right}" b="{word.bottom}"'
        return "".join(
            f'<charParams {box} charConfidence="90">{it}</charParams>' for it in word.text
        )

    def line(words):
        text = "<charParams> </charParams>".join(map(letters, words))
        return f"<line><formatting>{text}</formatting></line>"

    page = '<page width="900" height="900"><block><text><par>{}</par></text></block></page>'
    body = "".join(page.format("".join(map(line, words_of(it)))) for it in pages)
    root = '<document xmlns="http://www.abbyy.com/FineReader_xml/FineReader6-schema-v1.xml">'
    return gzip.compress(f"{root}{body}</document>".encode())


def tsv(pages):
    header = "level page_num block_num par_num line_num word_num left top width height conf text"
    rows = [
        (
            5,
            page,
            1,
            1,
            line,
            1,
            it.left,
            it.top,
            it.right - it.left,
            it.bottom - it.top,
            90,
            it.text,
        )
        for page, drawn in enumerate(pages)
        for line, words in enumerate(words_of(drawn))
        for it in words
    ]
    return "\n".join("\t".join(map(str, row)) for row in (header.split(), *rows))


FORMATS = (alto, hocr, pagexml, djvu, abbyy, tsv)
BOOK = [
    """
          12      Du Jeu de la Banque.

          L^ E banquier mêle les cartes, et en
             donne trois à chacun des joueurs,
Ordre de  qui sont à table (†). Celui qui a le
donner.   plus haut point gagne la mise, et il
          prend la main pour le coup qui suit.
            Les autres mettent au jeu tout ce
          que le premier demande, ou bien ils
          quittent la partie, et ne paient que

          (†) Ils sont quatre.
                       A iij            leur
""",
    """
                  Du Jeu de la Banque.      13

          leur mise. Voici ce que paie chacun
          de ceux qui perdent à la fin du coup :

            La paire           deux jetons
            Le brelan          six jetons
            Le flux            dix jetons

            On mêle ensuite les cartes, et le
          jeu recommence.

                       Digitized by Google
""",
]
TEXT = [
    "LE banquier mêle les cartes, et en donne trois à chacun des joueurs, qui sont à table (†). "
    "Celui qui a le plus haut point gagne la mise, et il prend la main pour le coup qui suit.",
    "Les autres mettent au jeu tout ce que le premier demande, ou bien ils quittent la partie, et "
    "ne paient que leur mise. Voici ce que paie chacun de ceux qui perdent à la fin du coup :",
    "(†) Ils sont quatre.",
    "Ordre de donner.",
    *("La paire", "deux jetons", "Le brelan", "six jetons", "Le flux", "dix jetons"),
    "On mêle ensuite les cartes, et le jeu recommence.",
]
COLUMNS = """
            BAN                             BRE
BANQUE, jeu où un seul tient     dues par les autres joueurs.
contre tous les autres, et ra-     BRELAN, trois cartes de la
masse à la fin de chacun des     même figure, que le joueur mon-
coups les mises qui sont per-    tre à la fin du coup.
"""


@pytest.fixture(params=FORMATS, ids=lambda written: written.__name__)
def written(request, save):
    return lambda *pages: save(request.param(pages), "book.xml")


def test_furniture_notes_tables_and_initials_are_found_by_their_places(written):
    ingested = read([written(*BOOK)], None)
    assert ingested.paragraphs == TEXT
    assert list(ingested.source.layout.page_numbers.values()) == ["12", "13"]


def test_a_garbled_running_title_and_a_note_of_short_syllables_are_found(save):
    body = """
         Le banquier mêle les cartes, et il en
Son é-   donne trois à chacun des joueurs qui
tat.     sont à table, et qui ont mis au jeu ce
         que le premier demande pour ce coup."""
    titles = ("DU PHARAON.     7", "8     ACADÉMIE", "DU PHARA#N, tt")
    pages = [f"                  {title}\n{body}" for title in titles]
    doubted = re.sub(r'90(">(?:Son|é-|tat\.)<)', r"10\1", hocr(pages))
    paragraphs = read([save(doubted, "book.hocr")], None).paragraphs
    assert paragraphs.count("Son état.") == 3 and "PHARA" not in " ".join(paragraphs)


def test_columns_are_read_one_after_the_other(written):
    assert read([written(COLUMNS)], None).paragraphs == [
        "BANQUE, jeu où un seul tient contre tous les autres, et ramasse à la fin de chacun des "
        "coups les mises qui sont perdues par les autres joueurs.",
        "BRELAN, trois cartes de la même figure, que le joueur montre à la fin du coup.",
    ]


def test_each_line_keeps_the_confidence_of_its_own_words(written):
    lines = [line for line in read([written(*BOOK)], None).source.transcript.lines if line.text]
    assert [[word.text for word in line.words] for line in lines] == [
        it.text.split() for it in lines
    ]
    assert {round(word.confidence, 2) for line in lines for word in line.words} == {0.9}


def test_the_draft_has_the_notes_and_the_table(save, corpus, checked_draft):
    (entry,) = checked_draft([save(hocr(BOOK), "book.hocr")], corpus).entries
    notes = {it.place: it.sentences[0].text for it in entry.blocks if it.kind == "note"}
    assert notes == {"foot": "(†) Ils sont quatre.", "margin": "Ordre de donner."}
    rows = groupby((it for it in entry.blocks if it.slot), lambda cell: cell.slot.row)
    assert [[cell.sentences[0].text for cell in row] for _, row in rows] == [
        ["La paire", "deux jetons"],
        ["Le brelan", "six jetons"],
        ["Le flux", "dix jetons"],
    ]


@pytest.mark.parametrize(
    "page",
    [
        # Rule numbers that hang in the margin, and verse with one long line.
        "1.    Le banquier mêle les cartes, et il\n      en donne trois à chacun des joueurs.\n"
        "2.    Celui qui a le plus haut point tire\n      tout ce que les autres ont mis.\n"
        "3.    On recommence ensuite la partie, et\n      la main passe à droite.",
        "Le jeu demande un peu de soin,\net de la tête, et du courage ;\n"
        "qui perd son bien va chercher loin, misérablement,\net ne revient pas davantage.",
    ],
    ids=["hanging numbers", "verse"],
)
def test_what_only_juts_out_stays_in_the_text(save, page):
    assert " ".join(read([save(hocr([page]), "p.hocr")], None).paragraphs).split() == page.split()
