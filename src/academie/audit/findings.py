"""Running the audit of one game: every part of it but mutation."""

from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from academie.audit.asking.bets import edge_on
from academie.audit.caching import cached
from academie.audit.comparison import compare, pairs_of
from academie.audit.exact.ranking import ranking_of
from academie.audit.json_data import json_data
from academie.audit.measures.casting import Cast
from academie.audit.measures.claims import against_random, tested_claims
from academie.audit.measures.portraits import portrait_of
from academie.audit.measures.usage import rarities, usages
from academie.audit.options import AuditOptions
from academie.audit.plain_data import from_plain_data
from academie.audit.search.gaps import explore
from academie.audit.static.coverage import coverage_of
from academie.audit.static.numbers import unquoted_numbers
from academie.audit.stored import PARTS, basis_of, damaged, findings_path, stored_parts
from academie.edition import Edition, load_edition
from academie.engine.game import Game
from academie.facts.findings import Findings, Part, TriedReadings
from academie.language.load import read_corpus
from academie.language.rulebook import Rulebook
from academie.language.selection import Choices
from academie.players.seating import Seated, seated_with
from academie.players.trained.players import stored_players

_DEALS_FOR_AN_EFFECT = 320


def _cruxes(game: Game, seated: Seated, options: AuditOptions) -> TriedReadings:
    pairs = {crux.id: pairs_of(game, crux) for crux in game.book.cruxes}
    every = [pair for each in pairs.values() for pair in each]
    cast = Cast(game, seated, [one for pair in every for one in pair.games], options)
    found = iter(compare(every, _DEALS_FOR_AN_EFFECT * options.effort, options, cast.of))
    return TriedReadings(
        {crux: tuple(islice(found, len(each))) for crux, each in pairs.items()},
        usages(game, cast, options) if game.book.playable else {},
    )


def part_of(name: Part, game: Game, seated: Seated, options: AuditOptions) -> Any:
    """Works out one of the parts that need play."""
    book = game.book
    work: dict[Part, Callable[[], Any]] = {
        "play": lambda: explore(game, options),
        "cruxes": lambda: _cruxes(game, seated, options),
        "claims": lambda: tested_claims(game, seated, options),
        "bot": lambda: against_random(game, seated, options),
        "bets": lambda: tuple(edge_on(bet, game, seated, options) for bet in book.bets),
        "portrait": lambda: portrait_of(game, seated, options),
    }
    if not book.playable and name not in ("play", "cruxes"):
        return () if name in ("claims", "bets") else None
    return work[name]()


def audit(
    corpus: Path,
    game: Game,
    options: AuditOptions,
    *,
    edition: Edition | None = None,
    books: Mapping[str, Rulebook] | None = None,
    older_will_do: bool = False,
) -> Findings:
    """Pass `edition` and `books` if they are at hand.

    The parts that need play come from the corpus, if it keeps them for these rules and players
    with at least this effort; else from the cache; else they are worked out. With `older_will_do`,
    any that were found before are taken instead, and named in `out_of_date`: they may lack a new
    crux, and cite clauses that are gone. The other parts are always current.
    """
    book, choices, stale = game.book, game.choices, list[Part]()
    chosen = (sorted(choices.readings.items()), sorted(choices.settings.items()), choices.irregular)
    seated = seated_with("trained", stored_players(corpus, book.id))
    kept = stored_parts(corpus, book.id)

    def from_the_corpus(name: Part) -> Any:
        try:
            return from_plain_data(name, kept[name].data)
        except Exception:
            raise damaged(findings_path(corpus, book.id)) from None

    def part(name: Part) -> Any:
        basis, stored = basis_of(name, book, seated.trained), kept.get(name)
        as_asked = stored and stored.seed == options.seed and stored.effort >= options.effort
        if stored and as_asked and stored.basis == basis and choices == Choices():
            return from_the_corpus(name)
        question = (book.id, name, chosen, game.overlays, options.seed, options.effort)
        older = (lambda: from_the_corpus(name)) if stored else None
        found, current = cached(
            corpus,
            question,
            basis,
            lambda: part_of(name, game, seated, options),
            older_will_do,
            older,
        )
        stale.extend([] if current else [name])
        return found

    others = [other for other in (books or read_corpus(corpus)[0]).values() if other.id != book.id]
    coverage = coverage_of(edition or load_edition(corpus), book, others, dict(game.readings))
    play, readings, claims, bot, bets, portrait = map(part, PARTS)
    question = (book.id, "ranking", chosen)
    ranking, _ = cached(corpus, question, game.fingerprint, lambda: ranking_of(game), False)
    compared = readings.comparisons
    return Findings(
        game=book.id,
        title=book.title,
        fingerprint=game.fingerprint,
        trained=seated.trained.digest if seated.trained else None,
        seed=options.seed,
        out_of_date=tuple(stale),
        coverage=coverage,
        numbers=tuple(unquoted_numbers(book)),
        ranking=ranking,
        play=play,
        cruxes={crux.id: compared[crux.id] for crux in book.cruxes if crux.id in compared},
        usage=readings.usage,
        rarities=tuple(rarities(book, game.readings, readings.usage)),
        claims=claims,
        bot=bot,
        bets=bets,
        portrait=portrait,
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
