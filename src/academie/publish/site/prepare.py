"""Auditing the games, typesetting the book and fetching Pyodide, before a site is built."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path

from academie.audit.check import Report
from academie.audit.findings import audit
from academie.audit.options import AuditOptions
from academie.errors import AcademieError
from academie.facts.findings import Findings
from academie.language.parse.rule_file import RuleFile
from academie.progress import Showing
from academie.publish.exports import book_if_possible
from academie.publish.site.publication import Publication
from academie.publish.table import npm
from academie.publish.table.bundle import PYODIDE

Say = Callable[[str], None]


def _pyodide(say: Say) -> Path | None:
    try:
        return npm.fetch(PYODIDE)
    except AcademieError as error:
        say(f"warning: the games will not play in the page: {error}")
        return None


class Preparer:
    """Kept between the builds of a server, so that it waits for the registry only once."""

    def __init__(self, say: Say, showing: Showing = lambda _: nullcontext()) -> None:
        self._say, self._showing = say, showing
        self._pyodide = cache(lambda: _pyodide(say))

    def __call__(
        self,
        report: Report,
        overlays: Sequence[RuleFile],
        readings: Mapping[str, str],
        options: AuditOptions | None,
    ) -> Publication:
        """With no `options`, there is no audit."""
        site = Publication(report, overlays, readings)
        findings = dict(self._audited(site, options)) if options else {}
        if stale := [name for name, found in findings.items() if found.out_of_date]:
            self._say(
                f"Some findings on {', '.join(stale)} are from before the last change, and their "
                "pages say so. 'academie renew' brings them up to date."
            )
        playable = any(book.playable for book in report.books.values())
        pyodide = self._pyodide() if playable else None
        typeset = book_if_possible(site.edition, self._say)
        return replace(site, findings=findings, pyodide=pyodide, typeset=typeset)

    def _audited(self, site: Publication, options: AuditOptions) -> Iterator[tuple[str, Findings]]:
        edition, books = site.edition, site.report.books
        for name in (name for name, book in books.items() if book.is_encoded):
            try:
                with self._showing(f"Auditing {name} (later builds keep this)") as progress:
                    game, watched = site.games[name], replace(options, progress=progress)
                    found = audit(
                        edition.corpus,
                        game,
                        watched,
                        edition=edition,
                        books=books,
                        older_will_do=True,
                    )
                yield name, found
            except AcademieError as error:
                self._say(f"warning: {name} could not be audited: {error}")
