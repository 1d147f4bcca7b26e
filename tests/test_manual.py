"""The manual's examples are run, and leave no construct out."""

import json
import re

import pytest

from academie.audit.examples import failures
from academie.audit.static.links import link
from academie.edition import load_edition
from academie.engine.game import Game
from academie.language import primitives
from academie.language.check.reader import RulebookReader
from academie.language.check.shelf import phrases_in
from academie.language.folders import library_files, library_for
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import parse
from academie.language.rulebook import FORMAT
from academie.language.tree import Operation, walk
from academie.language.types import STEP
from academie.locations import BUNDLED
from academie.players.simulation import simulate

MANUAL = BUNDLED / "site" / "manual"
GRAMMAR = (BUNDLED / "grammar" / "rules.lark").read_text("utf-8")


def page(name):
    return (MANUAL / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}[^\n]*\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


REFERENCE = RuleFile("language.md", "language.md", "\n".join(blocks("language", "rules")))
PIECES = RuleFile("pieces.md", "pieces.md", "\n".join(blocks("pieces", "rules")))


def test_the_language_reference_is_a_game_that_checks_and_plays():
    reader = RulebookReader("sample", [REFERENCE])
    assert not [str(fault) for fault in reader.faults]
    game = Game(reader.book)
    assert not [str(failure) for failure in failures(game)]
    starter = load_edition(BUNDLED / "examples" / "starter" / "corpus")
    faults = [fault.message for fault in link(starter, [reader.book]).faults]
    assert faults == ["the glossary has no sense 'poule.1'"]  # the starter has no glossary
    for reading in ("low", "high", "worthless"):
        assert simulate(game.varied({"ace": reading}, irregular=True), deals=200).deals == 200


def test_the_page_on_pieces_is_a_game_that_checks_and_plays():
    reader = RulebookReader("foire", [PIECES])
    assert not [str(fault) for fault in reader.faults]
    game = Game(reader.book)
    assert not [str(failure) for failure in failures(game)]
    assert simulate(game, 4, deals=50).on_table == 0


def test_the_language_reference_shows_every_form_of_the_grammar():
    trees = [parse(file, *span, "item") for file in (REFERENCE, PIECES) for span in file.spans()]
    shown = {str(node.data) for tree in trees for node in tree.iter_subtrees()}
    forms = {*re.findall(r"^([a-z]\w*):", GRAMMAR, re.MULTILINE), *re.findall(r"-> (\w+)", GRAMMAR)}
    assert forms - shown == {"member"}  # each member has a name of its own


def row_for(primitive):
    def written(wording):
        slots = (slot.name.upper().replace("LIST:T", "LIST") for slot in wording.slots)
        slots = (re.sub(r"LIST:(\w+)", r"\1S", "THING" if slot == "T" else slot) for slot in slots)
        return f"`{wording.filled(slots)}`"

    names = {primitives.LIST: "`,`", primitives.CONTENTS: "(a stake or a pile)"}
    names[primitives.AS_NUMBER] = "(a rank)"
    cells = [
        names.get(primitive) or ", ".join(map(written, primitive.spellings)),
        primitive.meaning,
    ]
    return f"| {' | '.join(cells + [f'`{primitive.example}`'] * bool(primitive.example))} |"


def test_the_manual_has_the_row_of_every_primitive():
    todays = (one for one in primitives.TABLE.values() if FORMAT in one.formats)
    assert [row for row in map(row_for, todays) if row not in page("library")] == []


@pytest.mark.parametrize(
    "file", library_for(FORMAT, library_files()).values(), ids=lambda f: f.name
)
def test_the_manual_has_every_word_of_the_library(file):
    section = page("library").partition(f"\n### {file.name}\n")[2].partition("\n##")[0]
    given = {word for words in phrases_in(file) for word in words} - {"is", "the"}
    assert (
        given
        and given - set(re.findall(r"[\w-]+", " ".join(re.findall("`(.*?)`", section)))) == set()
    )


@pytest.mark.parametrize("format_", [1, FORMAT])
def test_every_primitive_value_has_an_example_that_uses_it_and_holds(rulebook, format_):
    values = [primitive for primitive in primitives.TABLE.values() if primitive.gives is not STEP]
    values = [one for one in values if format_ in one.formats]
    grid = "    there is a layout called the grid, with squares 1 to 6, in 2 rows of 3\n"
    examples = "".join(f"    example: {one.example}\n" for one in values)
    reader = rulebook(f'clause all @ A:1 "x"\n{grid * (format_ > 1)}{examples}', format_=format_)
    assert not [str(fault) for fault in (*reader.faults, *failures(Game(reader.book)))]
    for primitive, example in zip(values, reader.book.clauses[0].examples, strict=True):
        assert primitive in {
            node.primitive for node in walk(example) if isinstance(node, Operation)
        }


def test_the_manuals_case_holds(cli, tmp_path):
    (path := tmp_path / "tricon.txt").write_text(blocks("cases", "text")[0])
    run = cli("case", "ambigu", path, "--json")
    assert (run.status, json.loads(run.out)["net"]) == (0, [17, -11, -6])


@pytest.mark.parametrize("code", blocks("python", "python"))
def test_the_manuals_python_runs(code):
    if "openspiel" in code:
        pytest.importorskip("pyspiel")
        pytest.importorskip("pettingzoo")
    names = {}
    exec(code, names)
    assert names["game"].title


def test_every_command_is_in_the_manual():
    commands = (BUNDLED / "src" / "academie" / "cli" / "commands").glob("[a-z]*.py")
    assert {path.stem for path in commands} == set(
        re.findall(r"^\| `([a-z]+)[ `]", page("commands"), re.M)
    )


def test_the_editors_grammar_knows_every_keyword_of_the_language():
    path = BUNDLED / "grammar" / "editor" / "syntaxes" / "rules.tmLanguage.json"
    patterns = " ".join(
        it.get("match", "") for it in json.loads(path.read_text("utf-8"))["patterns"]
    )
    keywords = set(re.findall(r'"([a-z]+)"', re.sub("//.*", "", GRAMMAR))) - {"to"}
    assert keywords <= set(re.findall("[a-z]+", patterns))
