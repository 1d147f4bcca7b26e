"""The sentences beside their translations, as rows and as a translation memory."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple, dataclass, fields, replace
from importlib.metadata import version

from lxml import etree

from academie.edition import Edition, Node, Reading, Sentence, apparatus
from academie.edition.tei.documents import XML_LANG

VERSION = 1
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@dataclass(frozen=True)
class AlignedRow:
    id: str
    entry: str
    lines: tuple[str, ...]
    last_page_number: str
    ocr: str
    text: str
    emended: str
    translation: str
    translated_by: tuple[str, ...]
    checked: tuple[str, ...]


def _with_brackets(node: Node) -> Node:
    """Plain text has no other way to tell a conjecture from a translation."""
    inner = tuple(one if isinstance(one, str) else _with_brackets(one) for one in node.children)
    return replace(node, children=("[", *inner, "]") if node.tag == "supplied" else inner)


def _row(edition: Edition, sentence: Sentence) -> AlignedRow:
    translators = edition.names(
        sentence.translation_tree.get("resp") if sentence.translation_tree else ""
    )
    checked = tuple(
        f"{signature.what} by {name} on {signature.date}"
        for signature in sentence.signatures
        if signature.current
        for name in edition.names(signature.editor)
    )
    tree = sentence.translation_tree
    translation = _with_brackets(tree).text if tree else sentence.translation
    texts = (sentence.ocr, sentence.text, sentence.emended, translation)
    return AlignedRow(
        sentence.id, sentence.entry, sentence.lines, sentence.page, *texts, translators, checked
    )


def _cell(value: str | Sequence[str]) -> str:
    text = value if isinstance(value, str) else "; ".join(value)
    # The apostrophe is what spreadsheets themselves use to keep a cell as text.
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def _csv(kind: type[AlignedRow] | type[Reading], rows: Iterable[AlignedRow | Reading]) -> bytes:
    out = io.StringIO()
    # Every cell is quoted, since a French spreadsheet also splits at a semicolon.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(field.name for field in fields(kind))
    writer.writerows(map(_cell, astuple(row)) for row in rows)
    # Without a BOM, Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")


def sentences_csv(edition: Edition) -> bytes:
    return _csv(AlignedRow, (_row(edition, sentence) for sentence in edition.sentences))


def apparatus_csv(edition: Edition) -> bytes:
    return _csv(
        Reading, (reading for source in edition.sources for reading in apparatus(edition, source))
    )


def sentences_json(edition: Edition, credits: Sequence[str]) -> bytes:
    rows = [asdict(_row(edition, sentence)) for sentence in edition.sentences]
    whole = {"format": VERSION, "title": edition.title, "credits": credits, "sentences": rows}
    return (json.dumps(whole, ensure_ascii=False, indent=2) + "\n").encode()


def sentences_tmx(edition: Edition, credits: Sequence[str]) -> bytes:
    """TMX 1.4. The French is the emended text, since that is what the English translates."""
    root = etree.Element("tmx", version="1.4")
    about = {
        "creationtool": "academie",
        "creationtoolversion": version("academie-des-jeux"),
        "segtype": "sentence",
        "o-tmf": "TEI",
        "adminlang": "en",
        "srclang": "fr",
        "datatype": "plaintext",
    }
    header = etree.SubElement(root, "header", about)
    for credit in credits:
        etree.SubElement(header, "note").text = credit
    body = etree.SubElement(root, "body")
    for row in (_row(edition, sentence) for sentence in edition.sentences if sentence.translation):
        unit = etree.SubElement(body, "tu", tuid=row.id)
        properties = {
            "x-lines": " ".join(row.lines),
            "x-translated-by": "; ".join(row.translated_by),
            "x-before-emendation": row.text if row.text != row.emended else "",
        }
        for kind, value in properties.items():
            if value:
                etree.SubElement(unit, "prop", type=kind).text = value
        for language, text in (("fr", row.emended), ("en", row.translation)):
            etree.SubElement(etree.SubElement(unit, "tuv", {XML_LANG: language}), "seg").text = text
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
