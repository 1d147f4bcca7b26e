import gc
import io
import shutil
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import settings

from academie.cli.main import main
from academie.edition import load_edition
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.check.reader import RulebookReader
from academie.language.parse.rule_file import RuleFile
from academie.locations import find_corpus
from academie.publish.table import npm

# A test process holds large libraries, which each full collection would walk through.
gc.set_threshold(50_000, 20, 100)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
SLOW_GROUPS = {"publish", "test_agreement.py", "test_compare.py", "test_wheel.py"}


def group_of(item):
    """Tests of one group run in one process. Those of `publish` share the sites that they build."""
    return "publish" if item.path.parent.name == "publish" else item.path.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A slow group that started last would leave the other core idle."""
    items.sort(key=lambda item: group_of(item) not in SLOW_GROUPS)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ACADEMIE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def brief_audit(request, monkeypatch):
    """Proofs and large samples take most of an audit's time, and few tests are about them."""
    if request.node.get_closest_marker("full_audit"):
        return
    monkeypatch.setattr("academie.audit.exhaustion.proofs._STEPS", 500)
    monkeypatch.setattr("academie.audit.findings._DEALS_FOR_AN_EFFECT", 80)
    monkeypatch.setattr("academie.audit.measures.portraits._DEALS", 60)
    monkeypatch.setattr("academie.audit.measures.usage._DEALS_AS_IT_STANDS", 60)
    monkeypatch.setattr("academie.audit.measures.usage._DEALS_FOR_A_RIVAL", 60)
    monkeypatch.setattr("academie.audit.measures.claims._DEALS_AGAINST_RANDOM", 20)


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `academie` in this process: `cli("cite", "A:22", typed="")`."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def corpus_copy(tmp_path):
    """A copy of the bundled corpus, to put faults in."""
    return Path(shutil.copytree(find_corpus(), tmp_path / "corpus"))


@pytest.fixture
def quick_corpus(corpus_copy):
    """The same without its scenarios, on which `check` spends most of its time."""
    shutil.rmtree(corpus_copy / "rules" / "scenarios")
    for made_from_the_rules in ("findings", "players"):  # an edit would leave them stale
        shutil.rmtree(corpus_copy / made_from_the_rules)
    return corpus_copy


OCR = "On bat les caries, et l'on cou-\npe. Le premier jone.\n"
TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="Pq" xml:lang="fr">
<teiHeader><fileDesc>
<titleStmt><title>Piquet</title>
<respStmt xml:id="Pq.ann"><resp>Edited</resp><name>Ann</name></respStmt></titleStmt>
<publicationStmt><authority>Ann</authority><idno type="format">1</idno></publicationStmt>
<sourceDesc><bibl><ptr type="ocr" target="../ocr/piquet.txt"/></bibl></sourceDesc>
</fileDesc></teiHeader>
<text><body><div type="source"><div type="entry" xml:id="Pq.piquet">
<p><lb n="1"/><s xml:id="Pq.1.1">On <hi>bat</hi> les <choice><sic>caries</sic>\
<corr resp="#Pq.ann" cert="high">cartes</corr></choice>, et l'on cou<pc force="weak">-</pc>\
<lb n="2" break="no"/>pe.</s> <s xml:id="Pq.2.1">Le premier jone.</s></p>
<lb n="3"/></div></div></body></text></TEI>"""


@pytest.fixture(scope="session")
def edition():
    return load_edition(find_corpus())


@pytest.fixture
def draft(tmp_path):
    """Someone else's corpus: two sentences, with no translation, glossary or lemmas."""
    for name, text in (("ocr/piquet.txt", OCR), ("tei/piquet.xml", TEI)):
        path = tmp_path / "draft" / name
        path.parent.mkdir(parents=True)
        path.write_bytes(text.encode())
    return tmp_path / "draft"


@pytest.fixture
def change():
    """Replaces the first `old` in a file, which must have one."""

    def replace(path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_bytes(text.replace(old, new, 1).encode())

    return replace


@pytest.fixture(scope="session")
def shared():
    """Other people's test files, which are not part of the project."""
    if not SHARED.is_dir():
        pytest.skip("the public test files are not in ../shared")
    return SHARED


@pytest.fixture
def rulebook():
    """Reads the clauses of a small game, and gives its reader, with `book` and `faults`."""

    def read(text, use="cards, counters", format_=1):
        opening = f'format {format_}\ngame small "Small" @ A:1\nuse {use}\n'
        return RulebookReader(
            "small", [RuleFile("small.rules", "small.rules", opening + dedent(text))]
        )

    return read


@pytest.fixture
def small_game(rulebook):
    """A game for two whose deal is `steps`, with more clauses if given."""

    def make(steps, clauses="", use="cards, counters", format_=1):
        reader = rulebook(
            'clause deal @ A:1 "x"\n    parameter players from 2 to 3, default 2 "seats"\n'
            "    there is a stake called the pot\n    the pack is the full pack\n"
            f"    how a deal goes:\n{indent(dedent(steps).strip(), ' ' * 8)}\n{dedent(clauses)}",
            use,
            format_,
        )
        assert not reader.faults, "\n".join(map(str, reader.faults))
        return Game(reader.book)

    return make


@pytest.fixture
def new_game(small_game):
    """As `small_game`, in format 2. `members` are the lines of one more clause."""

    def make(steps="nothing happens", members="", use="cards, counters"):
        clause = f'clause more @ A:2 "x"\n{indent(dedent(members).strip(), " " * 4)}\n'
        return small_game(steps, clause, use, format_=2)

    return make


@pytest.fixture
def holds(rulebook):
    """Whether a condition is so before any play, in format 2, with `members` declared."""

    def evaluate(condition, members="", use="cards, counters"):
        lines = indent(f"{dedent(members).strip()}\nexample: {condition}".strip(), " " * 4)
        reader = rulebook(f'clause all @ A:1 "x"\n{lines}\n', use, 2)
        assert not reader.faults, "\n".join(map(str, reader.faults))
        return Game(reader.book).evaluate(reader.book.clauses[0].examples[-1].condition)

    return evaluate


@pytest.fixture
def fault_in(rulebook):
    """The first fault in the lines of one clause."""

    def read(members, use="cards, counters", format_=2):
        lines = indent(dedent(members).strip(), " " * 4)
        return rulebook(f'clause all @ A:1 "x"\n{lines}\n', use, format_).faults[0]

    return read


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    if not found:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture(scope="session")
def serious_faults():
    """What axe finds on a page as it now stands."""
    try:
        ((_, script),) = npm.unpacked(npm.fetch(AXE), ["axe.min.js"])
    except AcademieError as error:
        pytest.skip(error.message)

    def run(page):
        page.evaluate(script.decode())
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            (page.url, fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]

    return run
