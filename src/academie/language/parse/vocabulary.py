"""The phrases that a game's clauses may use: the engine's, the library's and its own."""

from dataclasses import dataclass, field
from functools import partial

from academie.errors import AcademieError, Place
from academie.language import primitives
from academie.language.cards import SUITS
from academie.language.parse.chart import Arguments, Build, Pattern, Patterns
from academie.language.primitives import Primitive
from academie.language.tree import Call, Expression, Literal, Operation
from academie.language.types import NUMBER, NUMBERS, OCCASION, STEP, SUIT, Phrase, Type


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
    _owners: dict[tuple[bool, str], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for primitive in primitives.TABLE.values():
            if primitive not in primitives.OPERATORS:
                build, step = partial(_operation, primitive), primitive.gives is STEP
                self.add(primitive.phrase, build, "the engine's", step=step)
        for index, suit in enumerate(SUITS):
            self.add_constant(suit, Literal(SUIT, index))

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
        self.add(Phrase([name]), lambda *_: literal, literal.type.described, place)
        self.constants[name] = literal

    def add_occasion(self, name: str) -> None:
        # An occasion may share its name with a stake or a pile, which is then the likelier sense.
        self.values.add(Pattern(Phrase(name.split()), lambda *_: Literal(OCCASION, name), cost=5))

    def add_procedure(self, phrase: Phrase, place: Place) -> None:
        self.add(phrase, lambda given, _: Call(STEP, phrase, given), "a procedure", place, True)

    @property
    def words(self) -> set[str]:
        patterns = (*self.values.every, *self.steps.every)
        return {word for pattern in patterns for word in pattern.words}


def _operation(primitive: Primitive, arguments: Arguments, generic: Type) -> Expression | None:
    if primitive.ordered and generic not in (NUMBER, NUMBERS):
        return None
    return Operation(primitive.gives.given(generic), primitive, arguments)
