"""The TEI that the toolkit ships and writes says what TEI P5 asks of it."""

import json
import re

import pytest
from lxml import etree

from academie.authoring.ingest import add_source
from academie.authoring.review.stamps import rule_stamp
from academie.authoring.starter import new_edition
from academie.edition import check_text, load_edition, text_ids
from academie.edition.checks.schema import SCHEMA
from academie.edition.tei.documents import NAMESPACE
from academie.language.load import load_rulebook
from academie.locations import BUNDLED, find_corpus

PAGES = "PIQUET (jeu du). On bat les car-\n\ftes avant de cou-\nper.\n\fOn gagne.\n"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A new edition, with a draft of three pages."""
    folder = tmp_path_factory.mktemp("own")
    (folder / "piquet.txt").write_text(PAGES, "utf-8")
    add_source([folder / "piquet.txt"], corpus := new_edition(folder, "Mine"), correct=False)
    return corpus


@pytest.fixture(params=["bundled", "example", "own"])
def corpus(request, own):
    example = BUNDLED / "examples/three-games/corpus"
    return {"bundled": find_corpus(), "example": example, "own": own}[request.param]


def without_namespace(source):
    return etree.fromstring(source.path.read_bytes().replace(f'xmlns="{NAMESPACE}"'.encode(), b""))


def references(structure, context, above=""):
    """Each reference that a citeStructure declares: its parent's, its delim, then its own part."""
    for node in context.xpath(structure.get("match")):
        yield (
            own := above
            + structure.get("delim", "")
            + node.xpath(f"string({structure.get('use')})")
        )
        for inner in structure.findall("citeStructure"):
            yield from references(inner, node, own)


def test_the_cite_structure_is_one_tree_that_gives_the_editions_own_citations(corpus):
    edition, declared = load_edition(corpus), set()
    for root in map(without_namespace, edition.sources):
        (structure,) = root.xpath("//encodingDesc/refsDecl/citeStructure")
        declared.update(references(structure, root))
    sigla = {source.siglum for source in edition.sources}
    assert declared - sigla == set(text_ids(edition)) - edition.senses.keys()


def test_a_page_break_within_a_word_says_so(own):
    sources = [*load_edition(find_corpus()).sources, *load_edition(own).sources]
    pages = [pb for source in sources for pb in without_namespace(source).iter("pb")]
    assert [pb.get("break") for pb in pages] == [pb.getnext().get("break") for pb in pages]
    assert sum(pb.get("break") == "no" for pb in pages) == 2


def test_a_program_that_honours_xml_space_leaves_the_source_alone(corpus):
    for source in load_edition(corpus).sources:
        data = source.path.read_bytes()
        plain, stripped = (
            etree.fromstring(data, etree.XMLParser(remove_blank_text=strip)).find(
                ".//{*}body/{*}div"
            )
            for strip in (False, True)
        )
        assert list(stripped.itertext()) == list(plain.itertext())


def test_a_new_edition_and_its_draft_are_valid_against_tei_all(own, tei_all):
    for path in (own / "tei").glob("*.xml"):
        assert tei_all.validate(etree.parse(path)), f"{path.name}: {tei_all.error_log}"


def test_zones_tables_and_marginal_notes_are_valid_against_tei_all(tei_all):
    tree = etree.parse(BUNDLED / "examples/printed-page/corpus/tei/retourne.xml")
    wanted = ("zone", "cell", "note[@place='margin']")
    assert all(tree.find(f".//{{*}}{it}") is not None for it in wanted)
    assert tei_all.validate(tree), tei_all.error_log


def test_what_proofing_reviewing_and_collating_write_is_valid_against_tei_all(
    cli, tmp_path, change, tei_all
):
    corpus, path = new_edition(tmp_path, "Mine"), tmp_path / "work.txt"

    def run(*arguments):
        assert cli(*arguments, "--corpus", corpus, "--editor", "Zoé").status == 0

    run("proof", "S.2.1", "--out", path)
    work = "emend: un => deux\nbecause: So.\nterm: poule => a | b | c\nnote: See.\nsplit: et"
    change(path, "checked: \n", f"{work}\nchecked: text\n")
    run("proof", "--read", path)
    clause = load_rulebook(corpus, "carte-haute").clauses[0]
    part = {"about": "clause", "id": "carte-haute/players", "stamp": rule_stamp(clause)}
    part |= {"verdict": "rewrites", "proposal": "seven", "comment": "Why not?"}
    path.write_text(json.dumps({"academie": "review", "format": 1, "parts": [part]}))
    run("proof", "--read", path)
    lines = (corpus / "ocr/carte-haute.txt").read_text("utf-8").replace("un jeton", "trois jetons")
    path.write_text("\n".join(lines.split("\n")[at] for at in (0, 2, 1, 3)), "utf-8")
    run("collate", "S", path, "--witness", "B", "--write")
    master = (corpus / "tei/carte-haute.xml").read_text("utf-8")
    assert all(written in master for written in ("<code>", "<term ", 'n="moved"', "<listWit"))
    for path in (corpus / "tei").glob("*.xml"):
        assert tei_all.validate(etree.parse(path)), f"{path.name}: {tei_all.error_log}"


def schema_without_a_bibliography():
    text = (BUNDLED / "tests/edition/schema-before-zones.rng").read_text("utf-8")
    text = text.replace("commentary or a bibliography", "or commentary", 1)
    text = re.sub(r' +<ref name="bibliography"/>\n', "", text)
    return re.sub(r'(?s)  <define name="bibliography">.*</define>\n', "", text).encode()


def first_schema():
    text = schema_without_a_bibliography().decode()
    text = re.sub(r' +<optional>\n +<attribute name="xml:space">.*\n.*\n', "", text)
    return re.sub(r'(name="facs".*\n) +<optional>\n.*\n.*\n', r"\1", text).encode()


@pytest.mark.parametrize("earlier", [first_schema, schema_without_a_bibliography])
@pytest.mark.parametrize("own_line", [b"", b"<!-- mine -->"])
def test_a_draft_renews_an_earlier_schema_but_not_an_editors_own(
    draft, tmp_path, earlier, own_line
):
    (schema := draft / "schema/academie.rng").parent.mkdir()
    schema.write_bytes(old := earlier() + own_line)
    (tmp_path / "brelan.txt").write_text(PAGES, "utf-8")
    add_source([tmp_path / "brelan.txt"], draft, correct=False)
    assert schema.read_bytes() == (old if own_line else SCHEMA.read_bytes())
    assert old != SCHEMA.read_bytes()
    assert check_text(draft)[0] == []
