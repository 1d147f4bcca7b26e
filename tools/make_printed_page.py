"""Makes the example edition `printed-page`, but for its rule file.

python tools/make_printed_page.py examples/printed-page

It typesets a page, writes the ALTO that a transcriber would, and ingests the two. A language model
wrote the French and the English. Neither the text nor the game is historical.
"""

import io
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typst
from lxml import etree
from PIL import Image, ImageOps

import academie.publish.book
from academie.authoring.change import changing
from academie.authoring.ingest import add_source
from academie.edition.tei.documents import TEI, XML_ID, XML_LANG, read_document, serialise

FONTS = Path(academie.publish.book.__file__).parent / "fonts"
ALTO = "{http://www.loc.gov/standards/alto/ns-v4#}"
WIDTH, HEIGHT, SCALE = 300, 330, 4  # in points, and pixels to a point
LEFT, RIGHT = 72, 276
AUTHOR = "R.editor-claude-a-language-model"


class Line(NamedTuple):
    text: str
    top: float
    left: float = LEFT
    right: float = RIGHT
    size: float = 12
    align: str = "full"  # or left, center, right


ZONES = [
    ("NumberingZone", [Line("12", 22, right=92, align="left")]),
    ("RunningTitleZone", [Line("LES JEUX D’UN SOIR.", 23, 100, 244, 10, "center")]),
    ("MainZone-Head", [Line("LA RETOURNE.", 52, size=16, align="center")]),
    ("DropCapitalZone", [Line("C", 77, right=97, size=34, align="left")]),
    (
        "MainZone",
        [
            Line("E jeu se joue à deux personnes, avec", 82, 99),
            Line("un jeu entier (*). Chacun met un je-", 97, 99),
            Line("ton à la poule, et reçoit une carte, qu’il peut", 112),
            Line("garder, ou changer en payant un jeton.", 127, align="left"),
            Line("Celui qui a le plus de points gagne la pou-", 142, 84),
            Line("le, et voici ce que valent les cartes :", 157, align="left"),
        ],
    ),
    (
        "MarginTextZone",
        [Line("De la", 99, 30, 64, 9, "left"), Line("mise.", 110, 30, 64, 9, "left")],
    ),
    (
        "TableZone",
        [
            Line(text, 178 + 15 * row, left, left + 80, 11, "left")
            for row, cells in enumerate(
                [
                    ("L’as", "onze points"),
                    ("Une figure", "dix points"),
                    ("Les autres", "leur nombre"),
                ]
            )
            for text, left in zip(cells, (100, 186), strict=True)
        ],
    ),
    (
        "MainZone",
        [
            Line("Si les points sont égaux, la poule demeure", 230, 84),
            Line("pour le coup suivant.", 245, align="left"),
        ],
    ),
    ("MarginTextZone", [Line("(*) Celui de cinquante-deux cartes.", 272, size=9, align="left")]),
    ("QuireMarksZone", [Line("A ij", 292, 150, 194, 10, "center")]),
]
ENGLISH = [
    "THE TURN-UP.",
    "This game is played by two people, with a full pack (*).",
    "(*) That of fifty-two cards.",
    "Each puts a counter in the poule, and receives a card, which he may keep, or change by paying "
    "a counter.",
    "Of the stake.",
    "He who has the most points wins the poule, and here is what the cards are worth:",
    *("The ace", "eleven points", "A court card", "ten points", "The others", "their number"),
    "If the points are equal, the poule stays for the next deal.",
]
TEMPLATE = """
#set page(width: WIDTHpt, height: HEIGHTpt, margin: 0pt, fill: white)
#set text(font: "EB Garamond 12", lang: "fr", hyphenate: false, top-edge: 0.85em, overhang: false)
#for (words, top, start, end, size, side) in json(bytes(sys.inputs.lines)) {
  place(dx: start * 1pt, dy: top * 1pt, box(width: (end - start) * 1pt, {
    set text(size: size * 1pt)
    if side == "full" [#words#linebreak(justify: true)] else {
      align((left: left, center: center, right: right).at(side), words)
    }
  }))
}
"""


def typeset() -> Image.Image:
    source = TEMPLATE.replace("WIDTH", str(WIDTH)).replace("HEIGHT", str(HEIGHT))
    png = typst.compile(
        source.encode(),
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[FONTS]),
        ignore_system_fonts=True,
        sys_inputs={"lines": json.dumps([line for _, lines in ZONES for line in lines])},
        format="png",
        ppi=72 * SCALE,
    )
    return Image.open(io.BytesIO(png)).convert("L")


def box_of(line: Line, page: Image.Image) -> dict[str, str]:
    """The line's full height, and the width of its ink."""
    room = (line.left, line.top, line.right + 1, line.top + min(1.2 * line.size, 34))
    left, top, right, bottom = (round(SCALE * edge) for edge in room)
    ink = ImageOps.invert(page.crop((left, top, right, bottom))).getbbox()
    box = (left + ink[0] - SCALE, top, ink[2] - ink[0] + 2 * SCALE, bottom - top)
    return dict(zip(("HPOS", "VPOS", "WIDTH", "HEIGHT"), map(str, box), strict=True))


def add(parent: etree._Element, tag: str, text: str = "", **attributes: str) -> etree._Element:
    element = etree.SubElement(parent, parent.tag.rpartition("}")[0] + "}" + tag, attributes)
    element.text = text or None
    return element


def alto_of(page: Image.Image) -> bytes:
    root = etree.Element(ALTO + "alto", nsmap={None: ALTO.strip("{}")})
    add(description := add(root, "Description"), "MeasurementUnit", "pixel")
    add(add(description, "sourceImageInformation"), "fileName", "page-12.png")
    tags = add(root, "Tags")
    for label in dict.fromkeys(label for label, _ in ZONES):
        add(tags, "OtherTag", ID=label, LABEL=label)
    size = {"WIDTH": str(page.width), "HEIGHT": str(page.height)}
    space = add(add(add(root, "Layout"), "Page", ID="p", PHYSICAL_IMG_NR="1", **size), "PrintSpace")
    for number, (label, lines) in enumerate(ZONES):
        block = add(space, "TextBlock", ID=f"b{number}", TAGREFS=label)
        for line in lines:
            add(add(block, "TextLine", **box_of(line, page)), "String", CONTENT=line.text)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def credit_and_translate(corpus: Path, path: Path) -> None:
    with changing(corpus) as change:
        root = read_document(path).root
        credit = add(next(root.iter(TEI + "titleStmt")), "respStmt", **{XML_ID: AUTHOR})
        add(credit, "resp", "Written and translated by a language model, as a sample")
        add(credit, "name", "Claude, a language model", type="model")
        next(root.iter(TEI + "bibl")).text = (
            "A sample written by a language model for this toolkit. It is not a historical text, "
            "and its page was typeset by a program. "
        )
        body = next(root.iter(TEI + "body"))
        english = add(body, "div", "\n", type="translation", resp=f"#{AUTHOR}", **{XML_LANG: "en"})
        for sentence, words in zip(list(body.iter(TEI + "s")), ENGLISH, strict=True):
            add(english, "ab", words, corresp=f"#{sentence.get(XML_ID)}").tail = "\n"
        change.write(path, serialise(root))


def main(folder: Path) -> None:
    corpus, page = folder / "corpus", typeset()
    for made in ("ocr", "tei", "images", "schema"):
        shutil.rmtree(corpus / made, ignore_errors=True)
    with TemporaryDirectory() as scans:
        paper = ImageOps.colorize(page, "#2b2118", "#f4ecd9")
        paper.quantize(16).save(Path(scans, "page-12.png"), optimize=True)
        (alto := Path(scans, "page-12.xml")).write_bytes(alto_of(page))
        added = add_source([alto], corpus, correct=False, name="retourne", title="La retourne")
    credit_and_translate(corpus, added.destination.tei)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
