"""Running the audit of one game: every part of it but mutation."""

from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from academie.audit.caching import cached
from academie.audit.comparison import compare, pairs_of
from academie.audit.exact.ranking import ranking_of
from academie.audit.json_data import json_data
from academie.audit.options import AuditOptions
from academie.audit.search.claims import against_random, tested_claims
from academie.audit.search.gaps import explore
from academie.audit.static.coverage import coverage_of
from academie.audit.static.numbers import unquoted_numbers
from academie.edition import Edition, load_edition
from academie.engine.game import Game
from academie.facts.comparisons import Comparison
from academie.facts.findings import Findings, Part
from academie.language.load import read_corpus
from academie.language.rulebook import Rulebook

T = TypeVar("T")
_DEALS_FOR_AN_EFFECT = 400


def _cruxes(game: Game, options: AuditOptions) -> dict[str, tuple[Comparison, ...]]:
    pairs = {crux.id: pairs_of(game, crux) for crux in game.book.cruxes}
    every = [pair for each in pairs.values() for pair in each]
    found = iter(compare(every, _DEALS_FOR_AN_EFFECT * options.effort, options))
    return {crux: tuple(islice(found, len(each))) for crux, each in pairs.items()}


def audit(
    corpus: Path,
    game: Game,
    options: AuditOptions,
    *,
    edition: Edition | None = None,
    books: Mapping[str, Rulebook] | None = None,
    older_will_do: bool = False,
) -> Findings:
    """Pass `edition` and `books` if they are at hand. Slow parts are cached by the fingerprint.

    With `older_will_do`, the parts that need play are those of the last run on this corpus, and
    are named in `out_of_date` after an edit: they may lack a new crux, and cite clauses that are
    gone. The other parts are always current.
    """
    book, choices, stale = game.book, game.choices, list[Part]()
    chosen = (sorted(choices.readings.items()), sorted(choices.settings.items()), choices.irregular)

    def part(name: Part, work: Callable[[Game, AuditOptions], T], *rests_on: object) -> T:
        question = (book.id, name, chosen, game.overlays, options.seed, options.effort)
        version = (game.fingerprint, *rests_on)
        found, current = cached(
            corpus, question, version, lambda: work(game, options), older_will_do
        )
        stale.extend([] if current else [name])
        return found

    others = [other for other in (books or read_corpus(corpus)[0]).values() if other.id != book.id]
    apparatus = [(clause.status, clause.reason, clause.examples) for clause in book.clauses]
    coverage = coverage_of(edition or load_edition(corpus), book, others, dict(game.readings))
    play = part("play", explore, apparatus, [crux.question for crux in book.cruxes], book.scenarios)
    cruxes = part("cruxes", _cruxes, book.scenarios)
    claims = part("claims", tested_claims, book.claims) if book.playable and book.claims else ()
    bot = part("bot", against_random) if book.playable else None
    question = (book.id, "ranking", chosen)
    ranking, _ = cached(corpus, question, game.fingerprint, lambda: ranking_of(game), False)
    return Findings(
        book.id,
        book.title,
        game.fingerprint,
        options.seed,
        tuple(stale),
        coverage,
        tuple(unquoted_numbers(book)),
        ranking,
        play,
        {crux.id: cruxes[crux.id] for crux in book.cruxes if crux.id in cruxes},
        claims,
        bot,
    )


def findings_for(
    corpus: Path,
    game: Game,
    options: AuditOptions | None = None,
    *,
    edition: Edition | None = None,
    books: Mapping[str, Rulebook] | None = None,
    older_will_do: bool = True,
) -> dict[str, Any]:
    """What `audit` finds, as the JSON data that the manual's page on the audit describes."""
    options = options or AuditOptions()
    found = audit(corpus, game, options, edition=edition, books=books, older_will_do=older_will_do)
    return dict(json_data(found))
