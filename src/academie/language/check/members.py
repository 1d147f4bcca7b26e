"""The members of clauses to rules, in two passes: declare every name, then read every body."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from lark import Token

from academie.errors import AcademieError, Place, did_you_mean
from academie.language import limits
from academie.language.check.expressions import ExpressionReader
from academie.language.check.heads import Head, atoms_of, read_head, read_type
from academie.language.check.moves import Moves
from academie.language.check.statements import name_in, read_block
from academie.language.parse.chart import Arguments
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node, leaves, string_in, subtrees, tokens
from academie.language.parse.vocabulary import Abandoned, Vocabulary
from academie.language.rulebook import Definition, Kinds, Parameter, Procedure, Rule, Variable
from academie.language.tree import Call, Expression, Literal, Setting, Stored
from academie.language.types import KIND, NUMBER, OCCASION, PILE, PLAYER, STAKE, TRUTH, Phrase, Type

Reader = Callable[[], list[Rule]]
_VISIBILITIES = ("face-down", "face-up", "private")


class WaitsTooLong(Exception):
    """Too many definitions wait on one another for their type. It holds their phrases."""


@dataclass
class Members:
    """`declare` each member, `settle` the heads, then call the readers that `declare` gave."""

    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    types: dict[Phrase, Type] = field(default_factory=dict)
    open_phrases: set[Phrase] = field(default_factory=set)
    _general: set[str] = field(default_factory=set)
    _unsettled: list[Callable[[], None]] = field(default_factory=list)
    _values: dict[str, list[Callable[[], Expression]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    _inferring: list[str] = field(default_factory=list)
    _procedures: set[Phrase] = field(default_factory=set)
    _moves: Moves = field(default_factory=Moves)

    def declare(self, source: RuleFile, node: Node) -> Reader:
        place, scope = source.place_of(node), ExpressionReader(self.vocabulary, source, {})
        match node.data:
            case "definition":
                return self._definition(scope, node, place)
            case "procedure" | "hook":
                return self._procedure(scope, node, place)
            case "permission" | "prohibition":
                return self._moves.declare(scope, node, place)
            case "open_value" | "open_truth":
                self._open(source, node, place)
                return list
        readers = {"parameter": self._parameter, "kinds": self._kinds}
        rule = readers.get(node.data, self._variable)(node, place)
        return lambda: [rule]

    def settle(self) -> list[Callable[[], None]]:
        """The steps that add the defined phrases, once all kinds and general heads are known."""
        return self._unsettled

    def _parameter(self, node: Node, place: Place) -> Rule:
        name = leaves(node, "WORD")[0].lower()
        lowest, highest, default = map(int, leaves(node, "NUMBER"))
        if not lowest <= default <= highest:
            hint = f"Choose one from {lowest} to {highest}."
            raise AcademieError("the default is outside the range", place, hint)
        if name in ("players", "deals") and lowest < 1:
            raise AcademieError(f"the number of {name} starts at 1", place)
        if name != "players":
            self.vocabulary.add(
                Phrase([name]), lambda *_: Setting(NUMBER, name), "a parameter", place
            )
        elif highest > limits.PLAYERS.most:
            raise limits.PLAYERS.passed_at(place)
        return Parameter(place, name, lowest, highest, default, string_in(node))

    def _kinds(self, node: Node, place: Place) -> Rule:
        phrases = subtrees(subtrees(node)[0])
        if any(len(kind.children) != 1 or not leaves(kind, "WORD") for kind in phrases):
            raise AcademieError("a kind's name is one word", place, "Join its words with hyphens.")
        names = tuple(str(phrase.children[0]).lower() for phrase in phrases)
        for name in names:
            self.vocabulary.add_constant(name, Literal(KIND, name), place)
        return Kinds(place, names)

    def _variable(self, node: Node, place: Place) -> Rule:
        parts = subtrees(node)
        name = name_in(parts[-1])
        if node.data == "mark":
            variable = Variable(place, name, TRUTH, "", True, False)
            wording = Phrase((PLAYER, "is", *name.split()))
        else:
            variable = _declared(name, name_in(parts[0]).split(), node, place)
            wording = Phrase(("the", *name.split(), *("of", PLAYER) * variable.per_player))
        self.vocabulary.add(
            wording.bare,
            lambda owner, _: Stored(variable.type, name, owner[0] if owner else None),
            " ".join(filter(None, (variable.type.described, variable.sort, "of the game"))),
            place,
        )
        return variable

    def _open(self, source: RuleFile, node: Node, place: Place) -> None:
        head, *result = subtrees(node)
        phrase = self.vocabulary.worded(read_head(source, atoms_of(head)).wording)
        self.types[phrase] = read_type(name_in(result[0]).split(), place) if result else TRUTH
        self._general.add(phrase)
        self.open_phrases.add(phrase)
        self.vocabulary.add(phrase, partial(self._call, phrase), "defined", place)

    def _call(self, phrase: Phrase, arguments: Arguments, _: Type) -> Expression | None:
        type_ = self._type_of(phrase)
        return Call(type_, phrase, arguments) if type_ else None

    def _type_of(self, phrase: Phrase) -> Type | None:
        """The type of the phrase's first line that can be read without it."""
        if phrase in self.types or phrase in self._inferring:
            return self.types.get(phrase)
        if len(self._inferring) > limits.WAITING.most:
            raise WaitsTooLong(*self._inferring[1:], phrase)
        if self._inferring:
            return self._inferred(phrase)
        # A long chain is taken from its far end, a stretch at a time.
        stretches: list[tuple[Phrase, ...]] = [(phrase,)]
        while stretches:
            try:
                self._inferred(stretches[-1][-1])
                stretches.pop()
            except WaitsTooLong as further:
                waiting = {one for stretch in stretches for one in stretch}
                if further.args[-1] in waiting:
                    # One fault is enough: the rest of the circle is not tried again.
                    self._values.update({one: [] for one in (*waiting, *further.args)})
                    raise
                stretches.append(further.args)
        return self.types[phrase]

    def _inferred(self, phrase: Phrase) -> Type:
        self._inferring.append(phrase)
        try:
            for read in self._values[phrase]:
                try:
                    return self.types.setdefault(phrase, read().type)
                except (AcademieError, Abandoned):
                    continue
        finally:
            self._inferring.pop()
        # Its own reader reports why.
        self._values[phrase] = []
        raise Abandoned

    def _definition(self, scope: ExpressionReader, node: Node, place: Place) -> Reader:
        subjects, verb, right, *_ = node.children
        conditions = subtrees(node)[2 if verb else 1 :]
        assert not isinstance(subjects, Token)
        first = next(tokens(subjects))
        value = right if verb and first.lower() == "the" and not isinstance(right, Token) else None
        heads = [
            read_head(scope.source, atoms) for atoms in _statements(node, value is not None, place)
        ]
        self._general.update(head.phrase for head in heads if head.names and not self._narrow(head))

        def settle() -> None:
            for index, head in enumerate(heads):
                heads[index] = head = head.narrowing(self._general, self.vocabulary.constants)
                phrase = self.vocabulary.worded(head.wording)
                self.vocabulary.add(phrase, partial(self._call, phrase), "defined", place)
                if value is not None:
                    self._values[phrase].append(partial(within(head).read, value))
                elif self.types.setdefault(phrase, TRUTH) != TRUTH:
                    hint = "Begin with 'the', and give the value after 'is'."
                    raise AcademieError(f"'{phrase.described}' is a value", place, hint)

        def within(head: Head) -> ExpressionReader:
            return ExpressionReader(self.vocabulary, scope.source, head.names)

        def defining(head: Head) -> Rule:
            inner, result = within(head), Literal(TRUTH, not head.denied)
            condition = inner.read(conditions[0], TRUTH) if conditions else None
            fallback = bool(leaves(node, "OTHERWISE"))
            if value is None:
                return Definition(place, head.phrase, head.parameters, condition, result, fallback)
            read = inner.read(value, self._type_or_own_fault(head.phrase, inner, value, place))
            return Definition(place, head.phrase, head.parameters, condition, read, fallback)

        self._unsettled.append(settle)
        return lambda: [defining(head) for head in heads]

    def _narrow(self, head: Head) -> bool:
        return head.narrowing(self._general, self.vocabulary.constants) is not head

    def _type_or_own_fault(
        self, phrase: Phrase, scope: ExpressionReader, value: Node, place: Place
    ) -> Type | None:
        try:
            return self._type_of(phrase)
        except Abandoned:
            try:
                return scope.read(value).type
            except Abandoned:
                words = " ".join(word.lower() for word in tokens(value))
                opening = takewhile(lambda part: isinstance(part, str), phrase.parts)
                if " ".join(map(str, opening)) not in words:
                    raise
            message = f"'{phrase.described}' is defined only by itself"
            raise AcademieError(message, place, "Give it a line that stands alone.") from None

    def _procedure(self, scope: ExpressionReader, node: Node, place: Place) -> Reader:
        sentence, *condition, block = subtrees(node)
        head = read_head(scope.source, atoms_of(sentence))
        timing = "".join(leaves(node, "TIMING")) or "how"
        if head.denied:
            raise AcademieError("a procedure cannot be named by a denial", place)
        if timing == "how":
            self.vocabulary.add_procedure(self.vocabulary.worded(head.wording), place)
            self._procedures.add(head.phrase)

        def read() -> list[Rule]:
            if head.phrase not in self._procedures:
                if self.vocabulary.broken_words >= set(head.phrase.parts[-1:]):
                    raise Abandoned
                said, known = head.phrase.described, (one.described for one in self._procedures)
                message = f"no clause says how '{said}'"
                raise AcademieError(message, place, did_you_mean(said, sorted(known)))
            inner = ExpressionReader(self.vocabulary, scope.source, head.names)
            guard = inner.read(condition[0], TRUTH) if condition else None
            body = read_block(inner, block)
            return [Procedure(place, head.phrase, head.parameters, guard, body, timing)]

        return read


def _statements(node: Node, has_value: bool, place: Place) -> list[list[Node | Token]]:
    """The head of each definition that a line states: `x beats y, z` states two."""
    subjects = [atoms_of(subject) for subject in subtrees(subtrees(node)[0])]
    verbs = leaves(node, "IS")
    if has_value:
        if len(verbs[0].split()) > 1:
            hint = "A line that begins with 'the' gives a value, after 'is' alone."
            raise AcademieError(f"'{verbs[0]}' cannot give a value", place, hint)
        return subjects
    if not verbs:
        first, *others = subjects
        return [first, *([*first[:-1], *other] for other in others)]
    right = subtrees(node)[1]
    if right.data != "phrase":
        hint = "To give a value, begin with 'the'. To give a condition, put it after 'when'."
        raise AcademieError("this defines neither a value nor a condition", place, hint)
    return [[*subject, verbs[0], *right.children] for subject in subjects]


def _declared(name: str, words: list[str], node: Node, place: Place) -> Variable:
    per_player, lasting = bool(leaves(node, "EACH_HAS")), "lasting" in words
    sort = next((word for word in words if word in (*_VISIBILITIES, "purse")), "")
    rest = [word for word in words if word not in ("lasting", sort)]
    type_ = STAKE if sort == "purse" and not rest else read_type(rest, place)
    if type_ == OCCASION or (type_ == PILE) != (sort in _VISIBILITIES):
        hint = "A pile, and nothing else, is face-down, face-up or private."
        raise AcademieError("this cannot be kept so", place, hint)
    if sort in ("purse", "private") and not per_player:
        raise AcademieError("this needs an owner", place, "Begin with 'each player has'.")
    return Variable(place, name, type_, sort, per_player, lasting or type_ in (STAKE, PILE))
