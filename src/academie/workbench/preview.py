"""The site's pages, made on demand from what is saved. Games are played here, not in Pyodide."""

from collections.abc import Iterator
from pathlib import Path

from academie.audit.check import Report
from academie.audit.static.links import link
from academie.errors import AcademieError
from academie.language.load import read_corpus
from academie.locations import inside
from academie.ocr.readers.images import SUFFIXES
from academie.publish.site.pages import rendering
from academie.publish.site.publication import Publication
from academie.publish.table.requests import Table
from academie.workbench.desk import Desk, RecentFew
from academie.workbench.given import Json, RequestValues

_TABLES = RecentFew[Table](8, "Open the game again.")
_LONGEST = 20_000_000
_FRAME = rendering.environment().from_string(
    (Path(__file__).parent / "preview.html").read_text("utf-8")
)


def _publication(desk: Desk) -> Publication:
    """A game whose rules have a fault is left out."""
    edition, (books, faults) = desk.text().edition, read_corpus(desk.corpus)
    books = {
        name: book
        for name, book in books.items()
        if name not in faults and not link(edition, [book]).faults
    }
    report = Report(edition=edition, books=books, links=link(edition, books.values()))
    return Publication(report, (), {}, plays_on_a_server=True)


def _pages(site: Publication, path: str) -> Iterator[rendering.Page]:
    """Listing all of the site's pages would make its downloads and its concordance."""
    if path.startswith("games/"):
        for book in site.report.books.values():
            yield from rendering.game_pages(site, book)
    elif path.startswith(("text/", "review/", "witnesses/")):
        for chapter in (it for it in site.chapters if path.endswith(f"/{it.id}.html")):
            yield from rendering.chapter_pages(site, chapter)
    elif not path.startswith(("manual/", "downloads", "search")):
        yield from rendering.pages_of(site)


def page_at(desk: Desk, path: str) -> tuple[str, bool]:
    """The page, and whether there is one."""
    with desk.lock:
        try:
            site = _publication(desk)
            page = next((page for page in _pages(site, path) if page.path == path), None)
            body = page and rendering.render(site, page)
        except AcademieError as error:
            return _FRAME.render(page=None, why=str(error)), False
    return _FRAME.render(page=page, body=body, why=""), page is not None


def image_at(desk: Desk, name: str) -> Path | None:
    try:
        path = inside(desk.corpus, desk.corpus / name)
        return path if path.suffix.lower() in SUFFIXES and path.is_file() else None
    except (AcademieError, OSError, ValueError):
        return None


def open_table(_: Desk, given: RequestValues) -> Json:
    return {"table": _TABLES.keep(Table(given.text("rules", _LONGEST)))}


def play(_: Desk, given: RequestValues) -> Json:
    return {"answer": _TABLES[given.text("table")].answer(given.text("request", _LONGEST))}
