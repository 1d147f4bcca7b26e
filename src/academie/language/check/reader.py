"""The files of one game to a checked rulebook, with every fault found in one run."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from academie.errors import AcademieError, Place, did_you_mean
from academie.language import limits
from academie.language.check.annexes import Bet, read_annex
from academie.language.check.coherence import incoherences, repeated_names, unknown_overrides
from academie.language.check.expressions import ExpressionReader
from academie.language.check.figures import read_question
from academie.language.check.literals import whole_number
from academie.language.check.members import Members, Reader, WaitsTooLong
from academie.language.check.pieces import OF_THE_PACK, declared_pack, read_board, read_pieces
from academie.language.check.positions import SetUp, position_clause
from academie.language.check.presentation import read_shown
from academie.language.check.scenarios import read_scenario
from academie.language.check.shelf import Shelf, members_of
from academie.language.folders import library_files
from academie.language.parse.brackets import supplied_in
from academie.language.parse.clauses import (
    REMARKS,
    check_apparatus,
    identifier,
    names_in,
    read_clause,
    references,
)
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node, leaves, parse, string_in, subtrees
from academie.language.parse.vocabulary import Abandoned, Vocabulary
from academie.language.presentation import DisplayLine, SheetLine
from academie.language.rulebook import (
    FORMAT,
    Citation,
    Claim,
    Clause,
    Crux,
    Example,
    FigureClaim,
    NoRule,
    Rule,
    Rulebook,
    Scenario,
    Term,
    refuse_later_format,
)
from academie.language.tree import Expression
from academie.language.types import TRUTH


class RulebookReader:
    """Reads `sources`, the game's own first. What is at fault is left out of `book`.

    `library` holds the files that `use` can name.
    """

    def __init__(
        self, game: str, sources: Sequence[RuleFile], library: Sequence[RuleFile] = ()
    ) -> None:
        limits.make_room()
        self._format = min(max(sources[0].format, 1), FORMAT)
        self._has_fractions = any(source.format > 1 for source in sources)
        self._shelf = Shelf(self._format, library or library_files())
        self.faults: list[AcademieError] = []
        self._members = Members()
        self._abandoned: Place | None = None
        self._drafts: list[tuple[Clause, RuleFile, list[Reader], list[Node]]] = []
        self._written: list[tuple[Clause, RuleFile, Node]] = []
        self._cruxes: dict[str, Crux] = {}
        self._items: list[tuple[RuleFile, Node]] = []
        self._shown: list[tuple[RuleFile, Node]] = []
        self._has_replaced = False
        self._title, self._place, self._incomplete = "", sources[0].place(1), False
        self._lines: tuple[str, ...] = ()
        self._members.vocabulary.in_the_library = self._shelf.with_the_word
        self._shelf.use("core", self._place)
        for source in sources:
            self._read_file(source)
        self._read_ahead()
        for name, source in self._shelf.used.items():
            clause = Clause(source.place(1), f"library.{name}", status="library", text=source.text)
            self._declare(clause, source, members_of(source))
        for clause, source, node in self._written:
            self._declare(clause, source, subtrees(node))
        for step in self._members.settle():
            with self._noting(self._place):
                step()
        self.book = self._assemble(game)
        if self._abandoned and not self.faults:
            self.faults.append(AcademieError("this rests on a faulty definition", self._abandoned))
        self.faults += repeated_names(self.book.clauses)
        self._check_cruxes()
        if not self._title:
            hint = f'Write: game {game} "Its title" @ A:1'
            self.faults.append(AcademieError("no file gives the game's title", self._place, hint))
        self.faults += unknown_overrides(self.book, self._members.vocabulary.broken_words)
        if not self._incomplete:
            self.faults += incoherences(self.book)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._members.vocabulary

    def read_case(self, source: RuleFile, first_format: int = FORMAT) -> Scenario:
        """A file that holds only the lines of a scenario.

        With no `format` line it is of `first_format`, that in which the game was first released,
        so that it means what it did then. If it cannot be read so, it is of the game's.
        """
        text = "\n".join(line.strip() for line in source.lines)
        if first_format < self._format:
            with suppress(AcademieError):
                return self._case(replace(source, text=text, assumed_format=first_format))
        return self._case(replace(source, text=text, assumed_format=self._format))

    def read_question(self, text: str) -> Expression:
        """A condition or a number, as typed on the command line."""
        source = RuleFile("the question", "the question", " ".join(text.split()), self._format)
        return read_question(self._scope(source))

    def _case(self, flat: RuleFile) -> Scenario:
        spans = list(flat.spans())
        if not spans:
            raise AcademieError("the case is empty", Place(flat.path), "Give cards or moves.")
        steps = parse(flat, spans[0][0], spans[-1][1], "steps")
        scope, place = self._scope(flat), flat.place(1)
        return read_scenario(scope, steps, flat.name, None, place, self._position)

    def _position(self, lines: Sequence[SetUp]) -> Clause:
        return position_clause(self._members, [*self._lines, "A:1"][0], lines)

    def _scope(self, source: RuleFile) -> ExpressionReader:
        return ExpressionReader(self._members.vocabulary, source, {})

    @contextmanager
    def _noting(self, place: Place) -> Iterator[None]:
        try:
            yield
            return
        except AcademieError as fault:
            self.faults.append(fault)
        except WaitsTooLong:
            self.faults.append(limits.WAITING.passed_at(place))
        except Abandoned:
            self._abandoned = self._abandoned or place
        self._incomplete = True

    def _read_ahead(self) -> None:
        """The pack, the boards and the open conditions come first: other lines are read by them."""
        own = [(source, part) for _, source, node in self._written for part in subtrees(node)]
        french, shelf = self._shelf.default_pack, self._shelf

        def members() -> list[tuple[RuleFile, Node]]:
            return [
                *((file, part) for file in shelf.used.values() for part in members_of(file)),
                *own,
            ]

        has_own = any(node.data in ("suits", "tiles") for _, node in members())
        if self._format > 1 and not has_own:
            shelf.use(french.name, self._place)
        usual = [read_pieces(french, members_of(french)[0])]
        pack, pieces = declared_pack(usual), usual * (self._format == 1 and not has_own)
        for source, node in members():
            with suppress(AcademieError):  # it is reported with its clause
                pieces += [read_pieces(source, node)] if node.data in OF_THE_PACK else []
        with self._noting(self._place):
            pack = declared_pack(pieces or usual)
        with self._noting(self._place):
            place = pieces[-1].place if pieces else self._place
            self._members.vocabulary.add_pack(pack, self._format > 1, place)
        for source, node in members():
            with suppress(AcademieError):
                if node.data == "board":
                    self._members.add_board(read_board(source, node))
                elif node.data == "open_truth":
                    self._members.note_condition(source, node)

    def _read_file(self, source: RuleFile) -> None:
        for index, (first, last) in enumerate(source.spans()):
            with self._noting(source.place(first)):
                try:
                    supplied_in(source, first, last)
                    node = parse(source, first, last, "item")
                except AcademieError:
                    words = re.findall(r"[\w-]+", source.excerpt(first, last).lower())
                    self._members.vocabulary.broken_words.update(words)
                    raise
                if (index == 0) != (node.data == "version"):
                    message = f"a rule file begins with the line 'format {FORMAT}'"
                    self.faults.append(AcademieError(message, source.place(first)))
                self._read_item(source, node, last)

    def _read_item(self, source: RuleFile, node: Node, last: int) -> None:
        place = source.place_of(node)
        match node.data:
            case "version":
                refuse_later_format(whole_number(source, leaves(node, "NUMBER")[0]), place)
            case "header" if string_in(node):
                if self._title:
                    hint = "A file that adds to a game gives its name alone."
                    raise AcademieError(f"the game is titled at {self._place}", place, hint)
                self._title, self._place = string_in(node), place
                self._lines = Citation(place, references(source, node), "").lines
            case "use":
                for name in leaves(node, "ID"):
                    self._shelf.use(str(name), source.place_of(name))
            case "clause":
                self._draft(source, node, last)
            case "crux":
                self._read_crux(source, node, last)
            case "display" | "sheet":
                self._shown += ((source, line) for line in subtrees(node))
            case _:
                self._items.append((source, node))

    def _draft(self, source: RuleFile, node: Node, last: int, crux: str = "") -> Clause:
        clause = read_clause(source, node, last, crux)
        try:
            check_apparatus(clause)
        except AcademieError as fault:
            self.faults.append(fault)
        if "instead" not in leaves(node, "FLAG"):
            self._written.append((clause, source, node))
        elif clause.id in (ids := [written[0].id for written in self._written]):
            at, self._has_replaced = ids.index(clause.id), True
            formerly = tuple(dict.fromkeys(self._written[at][0].formerly + clause.formerly))
            self._written[at] = (replace(clause, formerly=formerly), source, node)
        else:
            message = f"there is no clause '{clause.id}' to replace"
            raise AcademieError(message, clause.place, did_you_mean(clause.id, ids))
        return clause

    def _declare(self, clause: Clause, source: RuleFile, members: Sequence[Node]) -> None:
        readers = []
        for member in members:
            if member.data not in REMARKS:
                with self._noting(clause.place):
                    readers.append(self._members.declare(source, member))
        examples = [member for member in members if member.data == "example"]
        self._drafts.append((clause, source, readers, examples))

    def _read_crux(self, source: RuleFile, node: Node, last: int) -> None:
        name, place, question = identifier(source, node), source.place_of(node), string_in(node)
        if (name in self._cruxes) == bool(question):
            raise AcademieError(
                f"there is a crux '{name}' already" if question else f"there is no crux '{name}'",
                place,
                "To add a reading to it, leave out the question."
                if question
                else f"{did_you_mean(name, self._cruxes)} A new crux gives its question.",
            )
        parts = subtrees(node)
        ends = [*(source.place_of(part).line - 1 for part in parts[1:]), last]
        adopted = []
        for part, end in zip(parts, ends, strict=True):
            while source.lines[end - 1].lstrip()[:1] in ("", "#"):
                end -= 1
            if part.data == "reading" and (one := self._draft(source, part, end, name)).adopted:
                adopted.append(one.reading)
        if len(adopted) > 1 or (question and not adopted):
            message = "a crux adopts one reading, and only one"
            self.faults.append(AcademieError(message, place, "Mark that one 'adopted'."))
        crux = self._cruxes.get(name, Crux(place, name, question, (), "", ()))
        formerly = crux.formerly + names_in(subtrees(node, "formerly"))
        self._cruxes[name] = replace(crux, adopted=[*adopted, crux.adopted][0], formerly=formerly)

    def _check_cruxes(self) -> None:
        names = {clause.id for clause in self.book.clauses}
        for crux in self.book.cruxes:
            if len(crux.readings) < 2:
                hint = "Add its rival, or make it a clause."
                self.faults.append(AcademieError("a crux needs two readings", crux.place, hint))
            if crux.id in names:
                self.faults.append(AcademieError(f"a clause is called '{crux.id}'", crux.place))

    def _finish(
        self, clause: Clause, source: RuleFile, readers: list[Reader], nodes: list[Node]
    ) -> Clause:
        rules: list[Rule] = []
        examples = []
        for read in readers:
            with self._noting(clause.place):
                rules += read()
        for node in nodes:
            with self._noting(clause.place):
                condition = self._scope(source).read(subtrees(node)[0], TRUTH)
                examples.append(Example(source.place_of(node), string_in(node), condition))
        return replace(clause, rules=tuple(rules), examples=tuple(examples))

    def _assemble(self, game: str) -> Rulebook:
        clauses = [self._finish(*draft) for draft in self._drafts]
        readings: dict[str, list[Clause]] = {name: [] for name in ("", *self._cruxes)}
        for clause in clauses:
            readings.setdefault(clause.crux, []).append(clause)
        items: list[object] = []
        for source, node in self._items:
            with self._noting(source.place_of(node)):
                items.append(read_annex(self._scope(source), node, self._position))
        for source, node in self._shown:
            # A reader's own clause may drop a word that the edition's captions use.
            lenient = suppress(AcademieError, Abandoned)
            with lenient if self._has_replaced else self._noting(source.place_of(node)):
                items.append(read_shown(self._scope(source), node))
        return Rulebook(
            game,
            self._title,
            self._lines,
            self._place,
            clauses=tuple(clause for clause in clauses if not clause.in_library),
            library=tuple(clause for clause in clauses if clause.in_library),
            cruxes=tuple(
                replace(crux, readings=tuple(readings[crux.id])) for crux in self._cruxes.values()
            ),
            no_rules=tuple(item for item in items if isinstance(item, NoRule)),
            terms=tuple(item for item in items if isinstance(item, Term)),
            claims=tuple(item for item in items if isinstance(item, Claim | FigureClaim)),
            bets=tuple(item.case for item in items if isinstance(item, Bet)),
            scenarios=tuple(item for item in items if isinstance(item, Scenario)),
            types=self._members.types,
            open_phrases=frozenset(self._members.open_phrases),
            wordings=self._members.vocabulary.wordings,
            pack=self._members.vocabulary.pack,
            format=self._format,
            has_fractions=self._has_fractions,
            display=tuple(item for item in items if isinstance(item, DisplayLine)),
            sheet=tuple(item for item in items if isinstance(item, SheetLine)),
        )
