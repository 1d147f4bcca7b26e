"""All that the audit finds about one game, but for mutation."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from academie.audit.caching import kept
from academie.audit.comparison import Comparison, compare, pairs_of
from academie.audit.exact.ranking import Ranking, ranking_of
from academie.audit.options import AuditOptions
from academie.audit.search.claims import Advantage, TestedClaim, against_random, tested_claims
from academie.audit.search.gaps import Exploration, explore
from academie.audit.static.coverage import Coverage, coverage_of
from academie.audit.static.numbers import Unquoted, unquoted_numbers
from academie.edition import Edition, load_edition
from academie.engine.game import Game
from academie.language.load import read_corpus
from academie.language.rulebook import Rulebook

T = TypeVar("T")
_DEALS_FOR_AN_EFFECT = 400


@dataclass(frozen=True)
class Findings:
    game: str
    title: str
    fingerprint: str
    seed: int
    out_of_date: tuple[str, ...]
    coverage: Coverage
    numbers: tuple[Unquoted, ...]
    ranking: Ranking | None
    play: Exploration
    cruxes: dict[str, tuple[Comparison, ...]]
    claims: tuple[TestedClaim, ...]
    bot: Advantage | None

    @property
    def faults(self) -> int:
        """What the editor must mend. The book's own holes and oddities are not among them."""
        return (
            len(self.coverage.unaccounted)
            + sum(it.status == "misquoted" for it in self.coverage.unsupported)
            + len(self.play.gaps)
            + sum(it.kind != "never dealt" for it in (self.ranking.flaws if self.ranking else ()))
            + sum(not it.differs for pairs in self.cruxes.values() for it in pairs)
        )


def _cruxes(game: Game, means: AuditOptions) -> dict[str, tuple[Comparison, ...]]:
    pairs = {crux.id: pairs_of(game, crux) for crux in game.book.cruxes}
    every = [pair for each in pairs.values() for pair in each]
    found = iter(compare(every, _DEALS_FOR_AN_EFFECT * means.effort, means))
    return {crux: tuple(islice(found, len(each))) for crux, each in pairs.items()}


def audit(
    corpus: Path,
    game: Game,
    means: AuditOptions,
    *,
    edition: Edition | None = None,
    books: Mapping[str, Rulebook] | None = None,
    older_will_do: bool = False,
) -> Findings:
    book, choices, stale = game.book, game.choices, list[str]()
    chosen = (sorted(choices.readings.items()), sorted(choices.settings.items()), choices.irregular)

    def part(name: str, work: Callable[[Game, AuditOptions], T], *rests_on: object) -> T:
        question = (book.id, name, chosen, game.overlays, means.seed, means.effort)
        version = (game.fingerprint, *rests_on)
        found, current = kept(corpus, question, version, lambda: work(game, means), older_will_do)
        stale.extend([] if current else [name])
        return found

    others = [it for it in (books or read_corpus(corpus)[0]).values() if it.id != book.id]
    apparatus = [(it.status, it.reason, it.examples) for it in book.clauses]
    coverage = coverage_of(edition or load_edition(corpus), book, others, dict(game.readings))
    play = part("play", explore, apparatus, [it.question for it in book.cruxes], book.scenarios)
    cruxes = part("cruxes", _cruxes, book.scenarios)
    claims = part("claims", tested_claims, book.claims) if book.playable and book.claims else ()
    bot = part("bot", against_random) if book.playable else None
    question = (book.id, "ranking", chosen)
    ranking, _ = kept(corpus, question, game.fingerprint, lambda: ranking_of(game), False)
    return Findings(
        book.id,
        book.title,
        game.fingerprint,
        means.seed,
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
    means: AuditOptions | None = None,
    *,
    edition: Edition | None = None,
    books: Mapping[str, Rulebook] | None = None,
    older_will_do: bool = True,
) -> dict[str, Any]:
    """The findings as JSON data, kept on disk by the rules' fingerprint.

    Pass `AuditOptions(executor=…, progress=…)` to use workers.
    After an edit, the parts that need play are those of the last run on this corpus, and are
    named in `out_of_date`: they may lack a new crux, and cite clauses that are gone. `academie
    audit`, or `older_will_do=False`, renews them. The other parts are always current.

    The keys are the fields of the dataclasses named here, whose docstrings say what they mean.

        game, title, fingerprint, seed
        out_of_date  some of "play", "cruxes", "claims", "bot"
        coverage     Coverage {sentences, encoded, statuses: {status: count},
                       no_rule, unaccounted: [{id, lines, text, reason}],
                       unsupported: [{clause, lines, status, reason}]}
        numbers      [Unquoted {clause, lines, status, number, quoted, suspect, place}]
        ranking      null | Ranking {total, kinds: [{name, hands, values}],
                       flaws: [{kind, text, clauses, lines, hand}],
                       inversions: [{higher, lower, clauses, lines}]}
        play         Exploration {gaps: [GAP], unfired: [clause], searched: SEARCHED,
                       holes: [{clause, lines, question, reason, gap: null | GAP, searched}]}
        cruxes       {crux: [Comparison {names: [reading, reading], searched: SEARCHED,
                       witness: null | Witness {kind, players, deals, moves, conditions,
                         shared: [EVENT], sides: [SIDE, SIDE]},
                       hands: null | HandCounts {hands, other_kind, other_value, pairs,
                         other_winner},
                       effect: null | Effect {players, deals, deals_in_a_game, seed, irregular,
                         failed, ends: ESTIMATE, choices: ESTIMATE, counters: ESTIMATE}}]}
        claims       [{id, lines, quotation, wording, tests: [ADVANTAGE]}]
        bot          null | ADVANTAGE, of one look-ahead bot over random players

        GAP        {kind, text, clauses, lines, players, conditions, events: [EVENT], last_move,
                    hands, record}
        SIDE       {name, events: [EVENT], outcome, hands: [[card] for each seat], net, on_table,
                    record}; `record` is what `academie replay` reads
        ADVANTAGE  {strategy, players, deals, failed, seed, counters: null | ESTIMATE, verdict}
        ESTIMATE   {value, low, high}, a 95% interval
        SEARCHED   {games, deals, players: [table size]}
        EVENT      as `Event.as_json`
    """
    found = audit(
        corpus,
        game,
        means or AuditOptions(),
        edition=edition,
        books=books,
        older_will_do=older_will_do,
    )
    return asdict(found)
