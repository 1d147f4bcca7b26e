"""A game's sheet: paragraphs that retell its clauses, each marked with their lines and statuses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.presentation import SheetLine
from academie.language.rulebook import STATUSES, Clause, Parameter, lines_cited
from academie.language.values import spell
from academie.wording.clauses import plain_english


@dataclass(frozen=True)
class SheetParagraph:
    """One that is `generated` is worded by a program, as its clauses were not retold."""

    text: str
    clauses: Sequence[Clause]
    generated: bool = False

    @property
    def lines(self) -> list[str]:
        """In the order of the book."""
        return sorted(
            lines_cited(self.clauses),
            key=lambda line: (line.partition(":")[0], int(line.partition(":")[2])),
        )

    @property
    def marks(self) -> list[str]:
        statuses = {clause.status for clause in self.clauses}
        return [status for status in STATUSES[1:] if status in statuses]


@dataclass
class SheetSection:
    heading: str
    paragraphs: list[SheetParagraph] = field(default_factory=list)


def words_of(game: Game, line: SheetLine) -> str:
    """Empty if a figure in it cannot be worked out under these rules."""
    with suppress(AcademieError):
        parts = (
            one if isinstance(one, str) else spell(game.evaluate(one), one.type)
            for one in line.words
        )
        return "".join(parts)
    return ""


def _generated(game: Game, clauses: Sequence[Clause]) -> SheetParagraph:
    said = (one.in_one_line() for clause in clauses for one in plain_english(clause, game.book))
    return SheetParagraph(" ".join(said), clauses, generated=True)


def _paragraph(game: Game, line: SheetLine) -> SheetParagraph:
    by_name = {name: clause for clause in game.book.clauses for name in clause.names}
    named = [by_name[name] for name in line.clauses if name in by_name]
    running = [
        by_name[f"{one.crux}.{game.readings[one.crux]}"] if one.crux else one for one in named
    ]
    laid_over = {name for name, _ in game.overlays}
    as_retold = running == named and not any(one.file in laid_over for one in named)
    text = words_of(game, line) if as_retold else ""
    return SheetParagraph(text, named) if text else _generated(game, running)


def sections_of(game: Game) -> Iterator[SheetSection]:
    """Last come any clauses of regular play that the sheet does not know."""
    section, told = SheetSection(""), set[str]()
    for line in game.book.sheet:
        if line.sort == "heading":
            yield from [section] * bool(section.paragraphs)
            section = SheetSection(words_of(game, line))
        elif line.sort == "paragraph":
            section.paragraphs.append(paragraph := _paragraph(game, line))
            told.update(clause.id for clause in paragraph.clauses)
        else:
            told.update(line.clauses)
    yield section
    running = (one for one in game.book.clauses if one.rules and game.selection.in_force(one))
    if others := [_generated(game, [one]) for one in running if told.isdisjoint(one.names)]:
        yield SheetSection("Other rules" if game.book.sheet else "The rules", others)


def agreed_on(game: Game) -> list[Parameter]:
    """The parameters, but for the number of players and those of clauses that are left out."""
    omitted = {name for line in game.book.sheet if line.sort == "omission" for name in line.clauses}
    kept = (
        one.rule for one in game.selection.provisions(Parameter) if one.clause.id not in omitted
    )
    return [game.parameters[name] for name in {one.name: 0 for one in kept} if name != "players"]
