"""A checked edition, arranged as the site shows it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from academie.audit.check import Report
from academie.audit.measures.usage import AS_IT_STANDS
from academie.edition import Concordance, Edition, Editor, Essay, Sentence, SourceText
from academie.engine.game import Game
from academie.errors import AcademieError, Place
from academie.facts.comparisons import Comparison
from academie.facts.findings import ClauseUsage, Findings
from academie.language.folders import find_games, game_of
from academie.language.names import known_readings
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Clause, Crux, Rulebook
from academie.language.selection import Choices
from academie.players.trained.players import TrainedPlayers, stored_players
from academie.publish.chapters import Chapter, chapters_of
from academie.publish.citation import Imprint, imprint_of
from academie.publish.exports import Export, export_files
from academie.publish.site.copies import AlignedCopies
from academie.publish.site.opinions import PublishedOpinions

# Essays of these kinds are pointed to from many entries, so they stand together.
_GENERAL = ("person", "place")


def clause_key(book: Rulebook, clause: Clause) -> str:
    """The clause's released id, which has its game's name before its own."""
    return f"{book.id}/{clause.id}"


@dataclass(frozen=True, eq=False)
class Publication:
    """All that the site is built from. `report` has no errors.

    `overlays` and `readings` are the user's, laid over the edition.
    """

    report: Report
    overlays: Sequence[RuleFile]
    readings: Mapping[str, str]
    findings: Mapping[str, Findings] = field(default_factory=dict)  # of the games that were audited
    pyodide: Path | None = None
    typeset: Sequence[Export] = ()  # the PDF, if it could be made
    plays_on_a_server: bool = False  # as in the workbench, which needs no Pyodide

    @property
    def edition(self) -> Edition:
        assert self.report.edition is not None
        return self.report.edition

    @cached_property
    def games(self) -> Mapping[str, Game]:
        def game(book: Rulebook) -> Game:
            readings = known_readings(book, self.readings)
            overlays = [
                (file.name, file.text) for file in self.overlays if game_of(file) == book.id
            ]
            return Game(book, Choices(readings), overlays, corpus=self.edition.corpus)

        return {name: game(book) for name, book in self.report.books.items()}

    @cached_property
    def trained(self) -> Mapping[str, TrainedPlayers | None]:
        """A damaged file counts as none: the check has warned of it."""
        found: dict[str, TrainedPlayers | None] = dict.fromkeys(self.report.books)
        for game in found:
            with suppress(AcademieError):
                found[game] = stored_players(self.edition.corpus, game)
        return found

    @cached_property
    def chosen_readings(self) -> Sequence[tuple[str, str]]:
        """The user's `readings`, under their present names."""
        chosen = (game.choices.readings.items() for game in self.games.values())
        return list(dict.fromkeys(pair for pairs in chosen for pair in pairs))

    def is_chosen(self, book: Rulebook, reading: Clause) -> bool:
        """Whether this is the reading that the site's games and figures follow."""
        return self.games[book.id].selection.readings[reading.crux] == reading.reading

    def is_adopted(self, book: Rulebook, reading: Clause) -> bool:
        return any(
            (crux.id, crux.adopted) == (reading.crux, reading.reading) for crux in book.cruxes
        )

    def comparisons_of(self, book: Rulebook, crux: Crux) -> list[Comparison]:
        """Findings from before an edit may compare readings that are gone: those are left out."""
        findings, names = self.findings.get(book.id), {clause.reading for clause in crux.readings}
        found = findings.cruxes.get(crux.id, ()) if findings else ()
        return [comparison for comparison in found if names.issuperset(comparison.names)]

    def usage_under(self, book: Rulebook, crux: Crux) -> dict[str, ClauseUsage]:
        """How often each clause comes into play, for each of the readings that were played."""
        found = self.findings[book.id].usage if book.id in self.findings else {}
        each = {one.reading: found.get(one.id) for one in crux.readings}
        each = {name: usage or found.get(AS_IT_STANDS) for name, usage in each.items()}
        played = [one for one in crux.readings if one.id in found]
        complete = len(played) == len(crux.readings) - 1
        return {name: usage for name, usage in each.items() if complete and usage and usage.deals}

    @cached_property
    def rule_files(self) -> Mapping[str, Sequence[RuleFile]]:
        return find_games(self.edition.corpus)[0]

    @cached_property
    def imprint(self) -> Imprint:
        return imprint_of(self.edition)

    @cached_property
    def downloads(self) -> Sequence[Export]:
        rules = [
            Export(file.name, f"Rules of {self.report.books[game].title}", file.text.encode())
            for game, files in self.rule_files.items()
            for file in files
        ]
        return [*self.typeset, *export_files(self.edition), *rules]

    def quoted_by(self, keys: Iterable[str]) -> list[Sentence]:
        """In the order of the text."""
        found = dict.fromkeys(sentence for key in keys for sentence in self.quoted[key])
        return sorted(
            found, key=lambda sentence: (sentence.place.file, sentence.place.line, sentence.id)
        )

    def sentences_of(self, book: Rulebook) -> list[Sentence]:
        """Those of a game's entry, then any others that its clauses quote."""
        chapter = self.chapter_for(book)
        quoted = (
            sentence
            for clause in book.clauses
            for sentence in self.quoted[clause_key(book, clause)]
        )
        return list(dict.fromkeys([*(chapter.sentences if chapter else ()), *quoted]))

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        return tuple(chapter for source in self.edition.sources for chapter in chapters_of(source))

    @cached_property
    def chapter_of(self) -> Mapping[str, Chapter]:
        """By the id of an entry, a sentence or a sentence that was merged into another."""
        found = {
            sentence.id: chapter for chapter in self.chapters for sentence in chapter.sentences
        }
        found |= {name: found[sentence.id] for name, sentence in self.edition.by_id.items()}
        return found | {chapter.id: chapter for chapter in self.chapters}

    @cached_property
    def quoted(self) -> Mapping[str, Sequence[Sentence]]:
        """The sentences that each clause quotes, by its key."""
        found: dict[str, dict[Sentence, None]] = defaultdict(dict)
        for links in self.report.links.clauses.values():
            for link in links:
                found[clause_key(link.book, link.clause)][link.quoted.sentence] = None
        return {key: list(sentences) for key, sentences in found.items()}

    def home(self, book: Rulebook, clause: Clause) -> Sentence:
        """The sentence beside which a clause stands: that of its first quotation."""
        sentences = self.quoted[clause_key(book, clause)]
        if len(sentences) == 1:
            return sentences[0]
        first = clause.citations[0]
        return self.edition.locate(first.references, first.quotation)[0].sentence

    def chapter_for(self, book: Rulebook) -> Chapter | None:
        sentences = [sentence for line in book.lines for sentence in self.edition.at(line)]
        sentences += [self.home(book, clause) for clause in book.clauses[:1]]
        return self.chapter_of[sentences[0].id] if sentences else None

    @cached_property
    def books_of(self) -> Mapping[Chapter | None, Sequence[Rulebook]]:
        found = defaultdict(list)
        for book in self.report.books.values():
            found[self.chapter_for(book)].append(book)
        return dict(found)

    def chapter_about(self, essay: Essay) -> Chapter | None:
        return None if essay.kind in _GENERAL else self.chapter_of.get(essay.entry)

    @cached_property
    def essays_of(self) -> Mapping[Chapter | None, Sequence[Essay]]:
        found = defaultdict(list)
        for essay in self.edition.essays:
            found[self.chapter_about(essay)].append(essay)
        return dict(found)

    @cached_property
    def essays(self) -> Mapping[str, Essay]:
        return {essay.id: essay for essay in self.edition.essays}

    @cached_property
    def sources(self) -> Mapping[str, SourceText]:
        return {source.siglum: source for source in self.edition.sources}

    @cached_property
    def concordance(self) -> Concordance:
        return Concordance(self.edition)

    @cached_property
    def opinions(self) -> PublishedOpinions:
        return PublishedOpinions(self.edition)

    @cached_property
    def copies(self) -> AlignedCopies:
        return AlignedCopies(self.edition, self.report.links)

    def editors_of(self, source: SourceText) -> list[Editor]:
        found = (
            self.edition.editors.get(node.get("id")) for node in source.header.walk("respStmt")
        )
        return [editor for editor in found if editor]

    @cached_property
    def credits(self) -> Sequence[Editor]:
        """Who made the text, each statement once."""
        editors = (editor for source in self.edition.sources for editor in self.editors_of(source))
        return list({(editor.role, editor.name): editor for editor in editors}.values())

    @cached_property
    def all_credits(self) -> Sequence[Editor]:
        editors = (*self.credits, *self.edition.editors.values())
        return list({(editor.role, editor.name): editor for editor in editors}.values())

    @cached_property
    def _failures(self) -> Mapping[tuple[str, int], AcademieError]:
        return {
            (fault.place.file, fault.place.line): fault
            for fault in self.report.failed
            if fault.place
        }

    def failure_at(self, place: Place) -> AcademieError | None:
        return self._failures.get((place.file, place.line))

    @cached_property
    def _warnings(self) -> Mapping[tuple[str, int], Sequence[AcademieError]]:
        found = defaultdict(list)
        for warning in self.report.warnings:
            if warning.place:
                found[warning.place.file, warning.place.line].append(warning)
        return found

    def warnings_in(self, clause: Clause) -> list[AcademieError]:
        lines = range(clause.span[0], clause.span[1] + 1)
        return [
            warning
            for line in lines
            for warning in self._warnings.get((clause.place.file, line), ())
        ]

    def file_of(self, place: Place) -> str:
        """A file's name as it may be published: with nothing of the editor's own folders."""
        path, corpus = Path(place.file), self.edition.corpus
        return path.relative_to(corpus).as_posix() if path.is_relative_to(corpus) else path.name
