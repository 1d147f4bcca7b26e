import csv
import io
import json

import pytest
from lxml import etree

from academie.edition import check_text, load_edition
from academie.errors import AcademieError
from academie.locations import find_corpus
from academie.publish.exports import export_files, write_exports


@pytest.fixture(scope="module")
def edition():
    return load_edition(find_corpus())


@pytest.fixture(scope="module")
def files(edition):
    return {export.name: export.content for export in export_files(edition)}


def rows(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_the_tei_export_is_a_corpus_that_passes_its_checks(edition, tmp_path):
    write_exports(export_files(edition, ["tei"]), tmp_path)
    assert check_text(tmp_path) == ([], [])
    assert len(load_edition(tmp_path).sentences) == len(edition.sentences)


def test_the_ocr_layer_is_the_ocr_file(files):
    assert files["text/G.ocr.txt"] == files["ocr/guinguette.txt"] != files["text/G.corrected.txt"]


def test_csv_json_and_tmx_hold_the_same_pairs(edition, files):
    tables = rows(files["sentences.csv"]), json.loads(files["sentences.json"])["sentences"]
    pairs, others = (
        [(row["id"], row["emended"], row["translation"]) for row in one] for one in tables
    )
    assert pairs == others
    for sentence, (name, french, english) in zip(edition.sentences, pairs, strict=True):
        assert (name, french) == (sentence.id, sentence.emended)
        for supplied in sentence.translation_tree.walk("supplied"):
            assert f"[{supplied.text}]" in english
            english = english.replace(f"[{supplied.text}]", supplied.text, 1)
        assert english == sentence.translation
    units = etree.fromstring(files["sentences.tmx"]).iter("tu")
    assert [(unit.get("tuid"), *(seg.text for seg in unit.iter("seg"))) for unit in units] == pairs


@pytest.mark.parametrize("name", ["sentences.csv", "sentences.json", "sentences.tmx", "README.txt"])
def test_an_export_says_that_a_model_made_the_translation(files, name):
    assert b"a language model" in files[name]


@pytest.mark.parametrize("start", ["=", "+", "-", "@"])
def test_a_cell_that_starts_like_a_formula_stays_text(corpus_copy, start):
    path = corpus_copy / "tei/ambigu-to-belle.xml"
    text = path.read_text("utf-8").replace(">NEW UNI", f">{start}NEW UNI")
    path.write_text(text.replace("<sic>uu<", f"<sic>{start}uu<"), "utf-8")
    made = export_files(load_edition(corpus_copy), ["csv", "apparatus"])
    sentences, apparatus = (rows(export.content) for export in made[:2])
    assert sentences[0]["translation"] == f"'{start}NEW UNIVERSAL ACADEMY"
    assert f"'{start}uu" in [row["other"] for row in apparatus]


def test_the_apparatus_has_every_correction_in_the_tei(files):
    corrections = [row for row in rows(files["apparatus.csv"]) if row["kind"] == "correction"]
    in_tei = sum(data.count(b"<choice>") for name, data in files.items() if name.endswith(".xml"))
    assert len(corrections) == in_tei
    assert ("G:35", "147", "x47") in [
        (row["line"], row["adopted"], row["other"]) for row in corrections
    ]


def test_the_apparatus_gives_the_variants_of_1792(files):
    assert "A:6 fera ] sera 1792 (variant" in files["apparatus.txt"].decode()


def test_the_tokens_of_conllu_spell_each_sentence(edition, files):
    spelled = []
    for block in files["sentences.conllu"].decode().strip().split("\n\n"):
        tokens = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        assert [(token[0], len(token)) for token in tokens] == [
            (str(n + 1), 10) for n in range(len(tokens))
        ]
        spelled.append(
            "".join(token[1] + " " * ("SpaceAfter=No" not in token[9]) for token in tokens).strip()
        )
    assert spelled == [sentence.text for sentence in edition.sentences]
    assert b"Sense=cotillon.5" in files["sentences.conllu"]


def test_one_file_in_the_way_stops_all_unless_forced(edition, tmp_path):
    exports = export_files(edition, ["csv"])
    (tmp_path / "README.txt").write_text("mine")
    with pytest.raises(AcademieError, match="another file has this name"):
        write_exports(exports, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    write_exports(exports, tmp_path, overwrite=True)
    write_exports(exports, tmp_path)
    assert (tmp_path / "README.txt").read_bytes() == exports[-1].content
