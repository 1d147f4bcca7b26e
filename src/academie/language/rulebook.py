"""A checked rulebook, as plain frozen data. It holds every reading of every crux."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from academie.errors import AcademieError, Place
from academie.language.packs import Pack, Series
from academie.language.presentation import DisplayLine, SheetLine
from academie.language.tree import Body, Expression, Literal, Placed
from academie.language.types import Amount, Phrase, Type

FORMAT = 2  # the latest; every earlier one is read too
STATUSES = ("stated", "inferred", "emended", "borrowed", "invented")
NOT_THE_BOOKS = ("borrowed", "invented")
GAME_BEGINS, DEAL_GOES, DEAL_ENDS, GAME_ENDS = ENTRY_POINTS = tuple(
    map(Phrase.named, ("game begins", "deal goes", "deal ends", "game ends"))
)
NOT_MODELLED = "not modelled"
NO_RULE_REASONS = ("history", "description", "heading", "advice", "repetition", "reference", "lost")


def refuse_later_format(number: int, place: Place) -> None:
    if not 1 <= number <= FORMAT:
        message = f"this version reads formats 1 to {FORMAT}, not {number}"
        raise AcademieError(message, place, "Upgrade academie.")


@dataclass(frozen=True)
class Parameter(Placed):
    name: str
    lowest: int
    highest: int
    default: int
    gloss: str


@dataclass(frozen=True)
class Places:
    """The ranks, suits or numbers that each have a thing; with `board`, they are its squares."""

    type: Type
    values: tuple[int, ...]
    board: str = ""


@dataclass(frozen=True)
class Variable(Placed):
    """`sort` is `purse` for a stake that is still its owner's. Otherwise it says who can see.

    That is `face-up`, `face-down` or `private` for a pile. For a value it is empty if all can,
    `private` if its owner can, and `hidden` if nobody can. A `man` is a square of that board.
    """

    name: str
    type: Type
    sort: str
    per_player: bool
    lasting: bool
    ordered: bool = False
    places: Places | None = None
    man_on: str = ""


@dataclass(frozen=True)
class Pieces(Placed):
    """A part of the pack."""

    series: Series


@dataclass(frozen=True)
class Board(Placed):
    """A `track` or a `layout`. A track is one row."""

    name: str
    sort: str
    rows: tuple[tuple[int, ...], ...]

    @cached_property
    def squares(self) -> tuple[int, ...]:
        return tuple(sorted(square for row in self.rows for square in row))

    @cached_property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return tuple(zip(*self.rows, strict=True))


@dataclass(frozen=True)
class Kinds(Placed):
    names: tuple[str, ...]


@dataclass(frozen=True)
class Definition(Placed):
    """One line that defines a phrase. A literal among the parameters restricts it to that value."""

    phrase: Phrase
    parameters: tuple[str | Literal, ...]
    condition: Expression | None
    value: Expression
    fallback: bool


@dataclass(frozen=True)
class Procedure(Placed):
    """`timing` is `how` for the procedure itself, else `before` or `after`."""

    phrase: Phrase
    parameters: tuple[str | Literal, ...]
    condition: Expression | None
    body: Body
    timing: str


@dataclass(frozen=True)
class Permission(Placed):
    """A move. `choices` gives, for each slot of `form`, its name and the list to choose from.

    `ranged` are the places of those that are ranges of numbers, and that nothing else depends on.
    A move that is made `tacitly` declines a choice, and a case may leave it out.
    """

    occasions: tuple[str, ...]
    form: Phrase
    choices: tuple[tuple[str, Expression], ...]
    condition: Expression | None
    body: Body
    french: str
    openly: bool
    secretly: bool = False
    ranged: tuple[int, ...] = ()
    tacitly: bool = False


@dataclass(frozen=True)
class Prohibition(Placed):
    occasions: tuple[str, ...]
    form: Phrase
    names: tuple[str, ...]
    condition: Expression | None


Rule = (
    Parameter
    | Variable
    | Pieces
    | Board
    | Kinds
    | Definition
    | Procedure
    | Permission
    | Prohibition
)
R = TypeVar("R", bound=Rule)


@dataclass(frozen=True)
class Citation(Placed):
    references: tuple[str, ...]  # as written: A:22 or A:22-23
    quotation: str

    @property
    def lines(self) -> tuple[str, ...]:
        lines: list[str] = []
        for reference in self.references:
            siglum, _, numbers = reference.partition(":")
            ends = [int(number) for number in numbers.split("-")]
            lines += (f"{siglum}:{number}" for number in range(ends[0], ends[-1] + 1))
        return tuple(lines)


@dataclass(frozen=True)
class Example(Placed):
    """The book's if it has a quotation, else the editor's."""

    quotation: str
    condition: Expression


@dataclass(frozen=True)
class Clause(Placed):
    """A clause, a reading (its id is `crux.reading`), or a library file (status `library`)."""

    id: str
    citations: tuple[Citation, ...] = ()
    status: str = "stated"
    borrowed_from: str = ""
    reason: str = ""
    overrides: tuple[str, ...] = ()
    irregular: bool = False
    crux: str = ""
    adopted: bool = False
    rejected: bool = False
    formerly: tuple[str, ...] = ()
    checked_by: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    examples: tuple[Example, ...] = ()
    file: str = ""  # relative to the corpus
    span: tuple[int, int] = (0, 0)
    text: str = ""  # the lines of the span
    supplied: tuple[str, ...] = ()  # what stands in the editor's square brackets

    @cached_property
    def lines(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line for cited in self.citations for line in cited.lines))

    @property
    def quote(self) -> str:
        return self.citations[0].quotation if self.citations else ""

    @property
    def reading(self) -> str:
        return self.id.partition(".")[2] if self.crux else ""

    @property
    def sources(self) -> tuple[str, ...]:
        """The works that it is borrowed from."""
        return tuple(filter(None, map(str.strip, self.borrowed_from.split(";"))))

    @property
    def is_draft(self) -> bool:
        return not self.rules and not self.crux

    @property
    def in_library(self) -> bool:
        return self.status == "library"

    @property
    def names(self) -> tuple[str, ...]:
        """Its id, then those that it had formerly."""
        return self.id, *(f"{self.crux}.{name}".lstrip(".") for name in self.formerly)

    def __str__(self) -> str:
        return f"{self.id} ({', '.join(self.lines)})" if self.lines else self.id


def lines_cited(clauses: Iterable[Clause]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line for clause in clauses for line in clause.lines))


@dataclass(frozen=True)
class Crux(Placed):
    id: str
    question: str
    readings: tuple[Clause, ...]
    adopted: str
    formerly: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return self.id, *self.formerly

    @property
    def lines(self) -> tuple[str, ...]:
        return lines_cited(self.readings)


@dataclass(frozen=True)
class NoRule(Placed):
    """Words that hold no rule, or whose rule is `NOT_MODELLED`.

    Without a quotation it covers each sentence on its lines that no clause quotes.
    """

    citation: Citation
    reason: str
    note: str


@dataclass(frozen=True)
class Term(Placed):
    name: str
    sense: str


@dataclass(frozen=True)
class Claim(Placed):
    id: str
    citation: Citation
    player: Expression
    advantage: bool
    wording: str


@dataclass(frozen=True)
class Given(Placed):
    """What chance gives next: cards to a seat (from 0) or to the `table`, `lot` or `dice`."""

    to: int | str
    values: tuple[int, ...]


@dataclass(frozen=True)
class Play(Placed):
    """A move; or, with `refused_by`, one that this clause must refuse."""

    seat: int
    move: str
    refused_by: str = ""


@dataclass(frozen=True)
class Expect(Placed):
    condition: Expression


@dataclass(frozen=True)
class Scenario(Placed):
    """The book's if it has a citation, else the editor's. `position` sets up where it starts."""

    title: str
    citation: Citation | None
    settings: Mapping[str, int]  # `players` and `deals` among them
    readings: Mapping[str, str]
    irregular: bool
    seed: int
    chance: tuple[Given, ...]
    steps: tuple[Play | Expect, ...]
    position: Clause | None = None


@dataclass(frozen=True)
class FigureClaim(Placed):
    """That the chance of a condition, or the mean of a number, is from `low` to `high`.

    The two are equal unless the figure is a round one. `case` fixes what the claim takes as given.
    """

    id: str
    citation: Citation
    asked: Expression
    low: Amount
    high: Amount
    case: Scenario
    wording: str


@dataclass(frozen=True, repr=False)
class Rulebook:
    id: str
    title: str
    lines: tuple[str, ...]
    place: Place
    clauses: tuple[Clause, ...]  # in the order written, readings among them
    library: tuple[Clause, ...]
    cruxes: tuple[Crux, ...]
    no_rules: tuple[NoRule, ...]
    terms: tuple[Term, ...]
    claims: tuple[Claim | FigureClaim, ...]
    bets: tuple[Scenario, ...]  # each a case in which one player lays a stake
    scenarios: tuple[Scenario, ...]
    types: Mapping[Phrase, Type]  # the type of each defined phrase
    open_phrases: frozenset[Phrase]  # those declared by `a game gives` or `a game says`
    wordings: Mapping[Phrase, Phrase]  # each phrase as first written, with its articles
    pack: Pack
    format: int  # that of the file with the title, which decides the library
    has_fractions: bool  # whether any of its files can make one
    display: tuple[DisplayLine, ...] = ()
    sheet: tuple[SheetLine, ...] = ()

    def rules(self, sort: type[R]) -> Iterator[tuple[Clause, R]]:
        for clause in (*self.library, *self.clauses):
            yield from ((clause, rule) for rule in clause.rules if isinstance(rule, sort))

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for _, rule in self.rules(Kinds) for name in rule.names))

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        return {rule.name: rule for _, rule in self.rules(Board)}

    @cached_property
    def is_from_elsewhere(self) -> bool:
        """Whether it has borrowed rules, and none of the book's own."""
        statuses = {clause.status for clause in self.clauses}
        return "borrowed" in statuses and statuses <= set(NOT_THE_BOOKS)

    @property
    def is_encoded(self) -> bool:
        """Whether the game has a rule, and not only drafts of clauses."""
        return any(clause.rules for clause in self.clauses)

    @cached_property
    def playable(self) -> bool:
        return any(rule.phrase == DEAL_GOES for _, rule in self.rules(Procedure))
