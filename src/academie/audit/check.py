"""Checking a whole edition: text, rules, links, examples and released ids."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from academie.audit import examples
from academie.audit.static.links import Links, link, rule_ids, unlisted_works
from academie.audit.static.numbers import unquoted_numbers
from academie.audit.static.presentation import presentation_faults
from academie.audit.static.words import Account, WordRun, stretches_in
from academie.audit.stored import findings_path, stale_parts, stored_parts
from academie.edition import Edition, check_text, load_edition, lost_ids, text_ids
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.errors import AcademieError, Place, did_you_mean, each_fault
from academie.language.check.coherence import nothing_uses, unused
from academie.language.fingerprint import fingerprint
from academie.language.folders import game_files, game_of, overlooked_files
from academie.language.load import read_corpus, read_game
from academie.language.names import known_readings, refuse_unknown_readings
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Rulebook
from academie.language.selection import Choices
from academie.players.trained.players import players_path, stored_players
from academie.wording.findings import ADVICE_ON_A_NUMBER, unquoted_in_words


@dataclass
class Report:
    """`failed` holds the errors of running the rules. Unlike `errors`, they do not stop a build.

    The `consequences` are those of them that are the edition's own tests, and that fail only
    because of the rules laid over it. They are no faults.
    """

    errors: list[AcademieError] = field(default_factory=list)
    failed: list[AcademieError] = field(default_factory=list)
    consequences: list[AcademieError] = field(default_factory=list)
    warnings: list[AcademieError] = field(default_factory=list)
    edition: Edition | None = None
    books: Mapping[str, Rulebook] = field(default_factory=dict)
    links: Links = field(default_factory=Links)

    @property
    def faults(self) -> list[AcademieError]:
        return [*self.errors, *(one for one in self.failed if one not in self.consequences)]

    @property
    def sentences(self) -> dict[str, int]:
        ids = [sentence.id for sentence in self.edition.sentences] if self.edition else []
        encoded = sum(map(self.links.encodes, ids))
        no_rule = sum(name in self.links.no_rules and not self.links.encodes(name) for name in ids)
        unaccounted = len(ids) - encoded - no_rule
        return {
            "total": len(ids),
            "encoded": encoded,
            "no_rule": no_rule,
            "unaccounted": unaccounted,
        }

    @cached_property
    def stretches(self) -> Mapping[str, Sequence[WordRun]]:
        return stretches_in(self.edition.sentences if self.edition else (), self.links)

    def with_account(self, account: Account) -> list[WordRun]:
        return [one for each in self.stretches.values() for one in each if one.account == account]

    @property
    def words(self) -> dict[str, int]:
        counts = {
            account.value: sum(one.words for one in self.with_account(account))
            for account in Account
        }
        return {"total": sum(counts.values()), **counts}

    @property
    def ids(self) -> list[str]:
        return [*(text_ids(self.edition) if self.edition else ()), *rule_ids(self.books.values())]

    def as_json(self) -> dict[str, object]:
        books = self.books.values()
        clauses = [clause for book in books for clause in book.clauses]
        found = [example for clause in clauses for example in clause.examples]
        return {
            "errors": [error.as_json() for error in self.faults],
            "consequences": [one.as_json() for one in self.consequences],
            "warnings": [warning.as_json() for warning in self.warnings],
            "sentences": self.sentences,
            "words": self.words,
            "unaccounted": list(map(_stretch_as_json, self.with_account(Account.UNACCOUNTED))),
            "not_modelled": list(map(_stretch_as_json, self.with_account(Account.NOT_MODELLED))),
            "clauses": sum(not clause.crux for clause in clauses),
            "cruxes": sum(len(book.cruxes) for book in books),
            "examples": {
                "book": sum(bool(example.quotation) for example in found),
                "editor": sum(not example.quotation for example in found),
                "scenarios": sum(len(book.scenarios) for book in books),
            },
        }


def _stretch_as_json(stretch: WordRun) -> dict[str, object]:
    reason = {"reason": stretch.note.note} if stretch.note else {}
    sentence = stretch.sentence
    return {"sentence": sentence.id, "lines": sentence.lines, "text": stretch.text, **reason}


def check(
    corpus: Path, overlays: Sequence[RuleFile] = (), readings: Mapping[str, str] | None = None
) -> Report:
    """Finds every fault in one run. Each of `readings` applies to the games that have it."""
    report = Report()
    report.errors, report.warnings = check_text(corpus)
    report.warnings += overlooked_files(corpus)
    report.books, faults = read_corpus(corpus, overlays)
    report.errors += (fault for each in faults.values() for fault in each)
    if not faults:
        refuse_unknown_readings(report.books.values(), readings or {})
    try:
        report.edition = edition = load_edition(corpus)
    except AcademieError as error:
        report.errors += () if report.errors else each_fault(error)
    else:
        report.links = link(edition, report.books.values())
        report.errors += report.links.faults
        report.warnings += unlisted_works(edition, report.books.values())
        # A clause that did not parse, or whose quotation is wrong, would be blamed twice.
        if not faults and not report.links.faults:
            _report_unaccounted(report, edition)
        if not faults:
            report.errors += _lost_ids_and_links(report, edition)
    for name, book in report.books.items():
        if name not in faults:
            failures = try_to_run(report, book, readings or {})
            report.failed += failures
            if name not in map(game_of, overlays):
                report.warnings += [*_out_of_date(corpus, book), *presentation_faults(book)]
            elif failures:
                report.consequences += _consequences(corpus, name, failures)
    return report


def _consequences(corpus: Path, game: str, failures: list[AcademieError]) -> list[AcademieError]:
    """The edition's own tests, and examples copied from it, that hold without the user's rules."""
    files = game_files(corpus, game)
    book, faults = read_game(game, files)
    if faults:
        return []
    paths = {file.path for file in files}
    copied = {one.place.text.strip() for clause in book.clauses for one in clause.examples}
    failing = {one.place.text.strip() for one in examples.failures(Game(book)) if one.place}

    def held_before(place: Place) -> bool:
        line = place.text.strip()
        return (place.file in paths or line in copied) and line not in failing

    return [one for one in failures if one.place and held_before(one.place)]


def _out_of_date(corpus: Path, book: Rulebook) -> Iterator[AcademieError]:
    """The trained players and the findings that the corpus keeps, if the rules have moved on."""
    hint = f"'academie renew {book.id}' brings them up to date."
    try:
        trained, parts = stored_players(corpus, book.id), stored_parts(corpus, book.id)
    except AcademieError as error:
        yield error
        return
    if trained and trained.schooling.fingerprint != fingerprint(book):
        place = Place(str(players_path(corpus, book.id)))
        yield AcademieError("these players are stale: they learnt other rules", place, hint)
    if parts and (stale := stale_parts(parts, book, trained)):
        place = Place(str(findings_path(corpus, book.id)))
        yield AcademieError(f"these findings are stale: {', '.join(stale)}", place, hint)


def try_to_run(report: Report, book: Rulebook, readings: Mapping[str, str]) -> list[AcademieError]:
    """Gives the examples and scenarios that fail."""
    report.warnings += (
        AcademieError(unquoted_in_words(number), number.place, ADVICE_ON_A_NUMBER)
        for number in unquoted_numbers(book)
        if number.suspect
    )
    report.warnings += (nothing_uses(rule, "Is a word misspelt?") for rule in unused(book))
    try:
        game = Game(book, Choices(known_readings(book, readings)))
        if book.playable:
            game.start(seed=1)
            game.varied(irregular=True).start(seed=1)
    except AcademieError as error:
        (report.failed if isinstance(error, RuleError) else report.errors).append(error)
        return []
    return list(examples.failures(game))


def _report_unaccounted(report: Report, edition: Edition) -> None:
    for source in edition.sources:
        for sentence in source.sentences:
            if not report.links.encodes(sentence.id) and sentence.id not in report.links.no_rules:
                (report.errors if source.complete else report.warnings).append(
                    AcademieError(
                        f"no clause encodes sentence {sentence.id}",
                        sentence.place,
                        f"Quote it in a clause, or write: no rule @ {sentence.lines[0]} REASON",
                    )
                )


def _lost_ids_and_links(report: Report, edition: Edition) -> Iterator[AcademieError]:
    ids = set(report.ids)
    try:
        yield from lost_ids(edition.corpus, ids)
    except AcademieError as error:
        yield error
    books = report.books.values()
    cruxes = {f"{book.id}/{name}" for book in books for crux in book.cruxes for name in crux.names}
    for pointer in edition.crux_links:
        if pointer.id not in cruxes:
            hint = did_you_mean(pointer.id, sorted(cruxes))
            yield AcademieError(f"there is no crux {pointer.id}", pointer.place, hint)
