import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

import academie
from academie.audit.check import check
from academie.audit.options import AuditOptions
from academie.cli.main import main
from academie.edition.model import digest
from academie.locations import BUNDLED, find_corpus
from academie.publish.site.build import build_site
from academie.publish.site.prepare import Preparer
from academie.publish.site.publication import Publication

# HTML, the end of a script, Markdown and a template's own syntax. No straight double quote, so
# that it fits in a rule file's strings.
MARKUP = "</script><img src=x onerror=alert(1)> *em* [a](b) {{ 7*7 }} &amp;"
PIXEL = bytes.fromhex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b")


def change(path, *pairs):
    text = path.read_text("utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")


def copy_of_starter(folder):
    corpus = shutil.copytree(BUNDLED / "examples" / "starter" / "corpus", folder / "corpus")
    (tei,), (rules,) = (corpus / "tei").glob("*.xml"), (corpus / "rules").glob("*.rules")
    return SimpleNamespace(corpus=corpus, tei=tei, rules=rules, change=change)


@pytest.fixture
def starter(tmp_path):
    """A small edition with its own title, siglum and game, to make changes in."""
    return copy_of_starter(tmp_path)


def checked(corpus, options=None):
    report = check(corpus)
    assert not report.errors, "\n".join(map(str, report.errors))
    return Preparer(print)(report, (), {}, options)


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


@pytest.fixture
def publish(sites):
    """Builds a corpus's pages, with no audit, book or Pyodide, in a folder of the server."""
    return lambda corpus, name: build_site(Publication(check(corpus), (), {}), sites / name)


@pytest.fixture(scope="session")
def ours(sites):
    """The bundled edition's site, with the findings that its corpus keeps."""
    site = checked(find_corpus(), AuditOptions())
    build_site(site, sites / "ours")
    return SimpleNamespace(site=site, folder=sites / "ours")


@pytest.fixture(scope="session")
def theirs(sites, tmp_path_factory):
    """Another scholar's site, with markup in every text, page images, signatures and old names."""
    edition = copy_of_starter(tmp_path_factory.mktemp("theirs"))
    xml = MARKUP.replace("&", "&amp;").replace("<", "&lt;")
    (edition.corpus / "images").mkdir()
    (edition.corpus / "images" / "page one.gif").write_bytes(PIXEL)
    (edition.corpus / "images" / "two.tif").write_bytes(b"II*\0")
    signed = digest("Chacun met un jeton à la poule, et reçoit une carte.")
    checks = "".join(
        f'<change type="checked" subtype="text" who="#S.jeanne" when="2026-01-02" '
        f'target="#{sentence}" n="{signed}"/>'
        for sentence in ("S.2.1", "S.3.1")
    )
    change(
        edition.tei,
        *("</titleStmt>", '<respStmt xml:id="S.jeanne"><resp>Proofed</resp>'),
        *("<resp>Proofed</resp>", f"<resp>{xml}</resp><name>Jeanne</name></respStmt></titleStmt>"),
        *("<title>", f"<title>{xml}"),
        *("</teiHeader>", f"<revisionDesc>{checks}</revisionDesc></teiHeader>"),
        *('<lb n="1"/>', '<pb n="7" facs="../images/page%20one.gif"/><lb n="1"/>'),
        *('<lb n="2"/>', '<pb n="8" facs="../images/two.tif"/><lb n="2"/>'),
        *('<lb n="3"/>', '<pb n="9" facs="https://example.org/9.jpg"/><lb n="3"/>'),
        *('<lb n="4"/>', '<pb facs="lost.png"/><lb n="4"/>'),
        *("gagne la poule", 'gagne la poule<anchor xml:id="S.4.2"/>'),
        *("Each puts a counter", f'{xml} <supplied reason="omitted">first</supplied> Each puts'),
        "</body>",
        f'<div type="notes" resp="#S.jeanne"><note target="#S.2.1">{xml} <ref target="#hoyle">Hoyle'
        '</ref></note></div><div type="bibliography"><listBibl>'
        f'<bibl xml:id="hoyle" n="Hoyle">{xml}<ptr target="carte-haute.xml"/><note>{xml}</note>'
        "</bibl></listBibl></div></body>",
        "reçoit une carte",
        '<app type="variant"><lem>reçoit</lem><rdg wit="#hoyle">prend</rdg></app> une carte',
    )
    change(
        edition.rules,
        *('"La carte haute"', f'"{MARKUP}"'),
        *('Is the ace high or low?"', f'{MARKUP}"\n    formerly as'),
        *("The text tells", f"{MARKUP} The text tells"),
        *("the number of players", MARKUP),
        "    there is a stake called the poule",
        '    formerly stake\n    checked by "Jeanne"\n    there is a stake called the poule',
        *(
            "        the pack is gathered",
            '        the pack is gathered\n        tell "<b>All</b>."',
        ),
    )
    site = checked(edition.corpus, AuditOptions())
    build_site(site, sites / "theirs")
    return SimpleNamespace(site=site, folder=sites / "theirs", markup=MARKUP, corpus=edition.corpus)


@pytest.fixture(scope="session")
def revised(sites, tmp_path_factory):
    """A site whose ante went from 1 to 5 after a release, and a record from before that."""
    edition = copy_of_starter(home := tmp_path_factory.mktemp("revised"))
    with pytest.raises(SystemExit, match="0"):
        main(["check", "--release", "--corpus", str(edition.corpus)])
    academie.save(
        academie.load("carte-haute", corpus=edition.corpus).start(2, 1), home / "old.json"
    )
    change(edition.rules, "all put 1 in", "all put 5 in")
    build_site(checked(edition.corpus), sites / "revised")
    return SimpleNamespace(folder=sites / "revised", record=home / "old.json")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def server(sites):
    """Each site is in a folder of this server, not at its root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=sites)) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.fixture
def visit(browser, server):
    """Opens a page. The test fails if a script or a request does, or one leaves the site."""
    contexts, troubles = [], []

    def visit(path, **options):
        home = f"{server}/{path.partition('/')[0]}/"
        context = browser.new_context(base_url=home, **options)
        context.set_default_timeout(90_000)
        context.on(
            "request", lambda request: request.url.startswith(home) or troubles.append(request.url)
        )
        context.on(
            "response", lambda response: response.status < 400 or troubles.append(response.url)
        )
        context.on("weberror", lambda error: troubles.append(error.error))
        context.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        contexts.append(context)
        page = context.new_page()
        page.goto(f"{server}/{path}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not troubles
