"""The phrases that a game's clauses may use: the engine's, the library's and its own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from academie.errors import AcademieError, Place
from academie.language.packs import Pack, pack_of
from academie.language.parse.chart import Build, Pattern, Patterns
from academie.language.parse.idioms import COUNTS, constant, engine_patterns
from academie.language.tree import Call, Literal
from academie.language.types import CARD, OCCASION, RANK, STEP, SUIT, Phrase


class Abandoned(Exception):
    """This rule rests on one whose fault is reported already."""


@dataclass
class Vocabulary:
    values: Patterns = field(default_factory=Patterns)
    steps: Patterns = field(default_factory=Patterns)
    constants: dict[str, Literal] = field(default_factory=dict)
    wordings: dict[Phrase, Phrase] = field(default_factory=dict)
    move_words: set[str] = field(default_factory=set)
    # Words of items that did not parse: not to be reported again as unknown.
    broken_words: set[str] = field(default_factory=set)
    pack: Pack = field(default_factory=lambda: pack_of(()))
    # For a word, and those around it: the name and format of each unused library file that has it.
    in_the_library: Callable[[str, set[str]], list[tuple[str, int]]] = lambda *_: []
    _owners: dict[tuple[bool, str], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for pattern, step in engine_patterns():
            (self.steps if step else self.values).add(pattern)
            if not pattern.yields:
                self._owners[step, pattern.phrase] = "the engine's"

    def add_pack(self, pack: Pack, with_ranks: bool, place: Place) -> None:
        """In format 1 the ranks have no names but the library's, which are numbers."""
        self.pack = pack
        for suit in pack.suits:
            self.add_constant(suit.name, Literal(SUIT, suit.id), place)
        for card in pack.cards.values():
            if not (card.suit.signs or card.ends):
                self.add_constant(card.name, Literal(CARD, card.id), place)
        for rank in pack.ranks if with_ranks else ():
            in_words = COUNTS[rank.number - 1 : rank.number]
            plurals = [word + ("es" if word == "six" else "s") for word in in_words]
            for name in plurals if rank.name.isdigit() else (rank.name, f"{rank.name}s"):
                self.constants[name] = literal = Literal(RANK, rank.id)
                self.values.add(Pattern(Phrase([name]), partial(constant, literal), yields=True))

    def worded(self, wording: Phrase) -> Phrase:
        """The phrase for `wording`, which is kept to put the phrase into words again."""
        self.wordings.setdefault(phrase := wording.bare, wording)
        return phrase

    def add(
        self,
        phrase: Phrase,
        build: Build,
        owner: str,
        place: Place | None = None,
        step: bool = False,
    ) -> None:
        """Rival readings may each declare a phrase, so long as they make it the same thing."""
        if not phrase.words:
            raise AcademieError("this needs a name", place, "Give it a word that is no article.")
        if (step, phrase) not in self._owners:
            self._owners[step, phrase] = owner
            (self.steps if step else self.values).add(Pattern(phrase, build))
        elif (first := self._owners[step, phrase]) != owner:
            message = f"'{phrase.described}' is {first} already"
            raise AcademieError(message, place, "Choose another name.")

    def add_constant(self, name: str, literal: Literal, place: Place | None = None) -> None:
        self.add(Phrase(name.split()), partial(constant, literal), literal.type.described, place)
        self.constants[name] = literal

    def add_occasion(self, name: str) -> None:
        # An occasion may share its name with a stake or a pile, which is then the likelier sense.
        self.values.add(Pattern(Phrase(name.split()), lambda *_: Literal(OCCASION, name), cost=5))

    def add_procedure(self, phrase: Phrase, place: Place) -> None:
        self.add(phrase, lambda given, _: Call(STEP, phrase, given), "a procedure", place, True)

    def words(self, format_: int) -> set[str]:
        patterns = (
            one for one in (*self.values.every, *self.steps.every) if format_ in one.formats
        )
        return {word for pattern in patterns for word in pattern.words}
