"""Which pages an edition has, and rendering one. No page passes through Markdown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from academie.audit.measures.usage import clauses_that_vary
from academie.authoring.review.stamps import rule_stamp, sentence_stamp
from academie.edition import Layer, apparatus, french_spacing, running_text
from academie.language.names import ids_of
from academie.language.rulebook import Rulebook
from academie.players.seating import BOTS
from academie.publish import clause_text
from academie.publish.chapters import Chapter, runs
from academie.publish.site import records
from academie.publish.site.addresses import (
    Addresses,
    chapter_path,
    crux_path,
    game_path,
    is_web_address,
)
from academie.publish.site.pages import cruxes, highlight, indexes, rows, sheet
from academie.publish.site.pages.facsimiles import page_breaks
from academie.publish.site.pages.order import order_of
from academie.publish.site.pages.play import game_data
from academie.publish.site.pages.tei import Renderer
from academie.publish.site.publication import Publication, clause_key
from academie.wording import answers, comparisons, evidence, findings, hands, narration, portraits
from academie.wording.clauses import Speaker, plain_english
from academie.wording.counts import counted

TEMPLATES = Path(__file__).parents[1] / "templates"


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)


def pages_of_game(book: Rulebook) -> list[tuple[str, str]]:
    """The name and the label of each page that a game has."""
    pages = (
        ("rules", "Rules", True),
        ("order", "Order of play", book.playable),
        ("sheet", "Sheet", book.playable),
        ("cruxes", "Cruxes", book.cruxes),
        ("findings", "Findings", book.is_encoded or book.claims),
        ("play", "Play", book.playable),
    )
    return [(name, label) for name, label, present in pages if present]


def game_pages(site: Publication, book: Rulebook) -> Iterator[Page]:
    about = {"book": book, "chapter": site.chapter_for(book)}
    for name, label in pages_of_game(book):
        yield Page(game_path(book.id, name), f"{book.title}: {label}", name, about)
    for crux in book.cruxes:
        title, values = crux.question or crux.id, {**about, "crux": crux}
        yield Page(crux_path(book.id, crux.id), title, "crux", values)
        yield from (
            Page(crux_path(book.id, name), title, "moved", values) for name in crux.formerly
        )


def chapter_pages(site: Publication, chapter: Chapter) -> Iterator[Page]:
    about = {"chapter": chapter}
    yield Page(chapter_path(chapter), chapter.title, "reading", about)
    yield Page(chapter_path(chapter, "review"), f"{chapter.title}: Review", "review", about)
    if site.copies.of(chapter):
        title = f"{chapter.title}: Witnesses"
        yield Page(chapter_path(chapter, "witnesses"), title, "witnesses", about)


def pages_of(site: Publication) -> Iterator[Page]:
    yield Page("index.html", site.edition.title, "front")
    yield Page("about.html", "About this edition", "about")
    yield Page("checks.html", "Checks", "checks")
    yield Page("cruxes.html", "Which cruxes matter", "all-cruxes")
    yield Page("search.html", "Search", "search")
    # Before the concordance, so that it reuses the memory that making the exports took.
    yield Page("downloads.html", "Downloads", "downloads", {"downloads": site.downloads})
    yield Page("glossary.html", "Glossary", "glossary")
    yield Page("bibliography.html", "Bibliography", "bibliography")
    yield Page("apparatus.html", "Corrections", "apparatuses")
    letters = {"letters": indexes.concordance(site)}
    yield Page("concordance.html", "Concordance", "concordance", {**letters, "letter": ""})
    for letter in letters["letters"]:
        values = {**letters, "letter": letter}
        yield Page(f"concordance/{letter}.html", f"Concordance: {letter}", "concordance", values)
    for siglum, source in site.sources.items():
        about = {"source": source}
        yield Page(f"sources/{siglum}.html", f"Source {siglum}", "source", about)
        yield Page(f"apparatus/{siglum}.html", f"Corrections to {siglum}", "apparatus", about)
    for chapter in site.chapters:
        yield from chapter_pages(site, chapter)
    for book in site.report.books.values():
        yield from game_pages(site, book)


@cache
def environment() -> Environment:
    found = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.filters |= {
        "layer": lambda node, layer: running_text(node, Layer(layer)),
        "french_spacing": french_spacing,
        "highlighted": highlight.highlighted,
        "body": clause_text.body_of,
        "text_in": clause_text.text_of,
        "plain_english": plain_english,
        "counted": counted,
        "runs": runs,
        "key_in": lambda clause, book: clause_key(book, clause),
        "percent": evidence.percent,
        "move": lambda rule, book: Speaker(book).move(rule),
        "dedent": dedent,
        "ids_in": ids_of,
        "pages_of_game": pages_of_game,
        "failure_in": lambda place, site: site.failure_at(place),
    }
    functions = (
        *(apparatus, clause_key, page_breaks, rows.rows_of, rows.marked, rows.specimen),
        *(clauses_that_vary, game_data, order_of, records.record_name),
        *(cruxes.ranked_crux, cruxes.ranked_cruxes, indexes.opening_sentence),
        *(sheet.agreed_on, sheet.sections_of, sheet.words_of, rule_stamp, sentence_stamp),
    )
    found.globals |= {function.__name__: function for function in functions}
    found.tests["web_address"] = is_web_address
    found.globals |= {"indexes": indexes, "bots": BOTS}
    found.globals["wording"] = SimpleNamespace(
        answers=answers,
        comparisons=comparisons,
        portraits=portraits,
        evidence=evidence,
        findings=findings,
        hands=hands,
        narration=narration,
    )
    return found


def render(site: Publication, page: Page) -> str:
    at = Addresses(site, page.path)
    tei = Renderer(environment().get_template("tei.html").module, at)
    template = environment().get_template(f"{page.template}.html")
    return template.render(page.values, site=site, edition=site.edition, at=at, tei=tei)
