"""A checked rule as an English sentence, to be held against the translation.

It is made from what the parser understood, not from the rule's text, so a rule that was
understood otherwise than it was meant reads wrongly here.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby
from typing import TypeGuard

from academie.language import primitives, rulebook, tree, types
from academie.language.cards import EVERY_CARD
from academie.language.tree import Body, Expression, Literal, Operation
from academie.language.types import Phrase, Type
from academie.language.values import ORDINALS, spell
from academie.wording.declarations import declaration
from academie.wording.lists import series

_SIGNS = (
    primitives.PLUS,
    primitives.MINUS,
    primitives.TIMES,
    primitives.DIVIDED,
    primitives.DIVIDED_EXACTLY,
    primitives.ROUNDED_DOWN,
    primitives.ROUNDED_UP,
)
_TWO = Literal(types.NUMBER, 2)
_DANGLING = re.compile(r" (by|for|with|on|to|of)$")
_PREPOSITIONS = re.compile(
    r" (?:of|among|in|on|for|from|to|by|with|without|who|that|where|such) .*"
)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(frozen=True)
class Said:
    """A sentence; or the opening of one, and the steps that complete it.

    If it `lists`, they are conditions, and have no order. One that `governs` holds a step.
    """

    words: str
    steps: tuple["Said", ...] = ()
    lists: bool = False
    governs: bool = False

    def in_one_line(self) -> str:
        if self.lists:
            return f"{self.words} [{' '.join(step.in_one_line() for step in self.steps)}]"
        steps = " ".join(f"({at}) {step.in_one_line()}" for at, step in enumerate(self.steps, 1))
        return f"{self.words} {steps}".strip()

    def punctuated(self) -> "Said":
        end = ":" if self.steps else "" if self.words.endswith(".”") else "."
        steps = tuple(step.punctuated() for step in self.steps)
        return replace(self, words=capitalised(self.words) + end, steps=steps)


def _leading_to(opening: Said, joint: str, steps: Sequence[Said]) -> list[Said]:
    """One plain step runs on. Anything that governs another step is indented."""
    if opening.steps:
        return [opening, *_leading_to(Said("then"), "", steps)]
    if len(steps) == 1 and not steps[0].steps and not steps[0].governs:
        return [Said(f"{opening.words}{joint} {steps[0].words}", governs=True)]
    return [Said(opening.words, tuple(steps))]


def without_its_s(verb: str) -> str:
    """The form of a verb that follows "you" or "does not"."""
    irregular = {"is": "are", "has": "have", "was": "were"}
    return irregular.get(verb) or re.sub("(?<=ss|.[xo]|[sc]h)es$|s$", "", verb)


def _joins(node: Expression) -> TypeGuard[Operation]:
    return isinstance(node, Operation) and node.primitive in (primitives.AND, primitives.OR)


def _a(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if noun[:1] in 'aeio' else 'a'} {noun}"


def _is_written(node: Expression) -> bool:
    if isinstance(node, Operation) and node.primitive is primitives.AS_NUMBER:
        return _is_written(node.arguments[0])
    return isinstance(node, Literal)


def _parts_of(node: Expression) -> Sequence[Expression]:
    return node.arguments if isinstance(node, Operation | tree.Call) else ()


def _is_plural(subject: str) -> bool:
    if subject == "all" or re.search(r" (plus|minus|times|divided by) ", subject):
        return subject == "all"
    head = re.sub(r"(?<=s) (hit|laid|\w+ed)$", "", _PREPOSITIONS.sub("", subject))
    return (
        head.endswith(("s", " dice"))
        and not head.endswith(("ss", "us"))
        and not head.startswith("each ")
    )


def agreed(words: str) -> str:
    """The parser knows only `is`: this gives a plural subject its `are`."""
    subject, verb, rest = words.partition(" is ")
    return f"{subject} are {rest}" if verb and _is_plural(subject) else words


@dataclass(frozen=True)
class Speaker:
    """`names` holds the words for each name that is not simply 'the NAME'."""

    book: rulebook.Rulebook
    names: Mapping[str, str] = field(default_factory=dict)

    def _wording(self, node: tree.Call | tree.Do | Operation | tree.Act) -> Phrase:
        if isinstance(node, Operation | tree.Act):
            return node.primitive.wording
        return self.book.wordings.get(node.phrase, node.phrase)

    def _part(self, node: Expression) -> str:
        """An expression inside another: in brackets, if its end could be mistaken."""
        sum_ = isinstance(node, Operation) and node.primitive in _SIGNS
        return f"({self.value(node)})" if sum_ or isinstance(node, tree.Each) else self.value(node)

    def _ends_of(self, node: Expression) -> tuple[bool, bool]:
        """Whether the words of a value begin with another value, and whether they end with one."""
        if not isinstance(node, Operation | tree.Call) or node.type is types.TRUTH:
            return False, False
        if isinstance(node, Operation) and node.primitive in primitives.OPERATORS:
            wraps = node.primitive in (primitives.AS_NUMBER, primitives.CONTENTS)
            return self._ends_of(node.arguments[0]) if wraps else (False, False)
        parts = self._wording(node).parts
        return isinstance(parts[0], Type), isinstance(parts[-1], Type)

    def _operand(self, node: Expression, leads: bool = False) -> str:
        """A value within a value: in brackets, if the two could be grouped another way.

        It `leads` if the other's own words come after it.
        """
        words, (begins, ends) = self._part(node), self._ends_of(node)
        open_ended = begins or (leads and ends and node.type.is_list)
        bare = words == self.value(node) and not all(map(_is_written, _parts_of(node)))
        return f"({words})" if open_ended and bare else words

    def _arguments(self, node: tree.Call | tree.Do | Operation | tree.Act) -> list[str]:
        """A stake is on 'the king', but one holds 'a king' or '2 kings'."""
        said, wording = [self._part(argument) for argument in node.arguments], self._wording(node)
        if isinstance(node, Operation | tree.Call) and node.type is not types.TRUTH:
            infix = self._ends_of(node)[0]
            said = [self._operand(one, infix and not at) for at, one in enumerate(node.arguments)]
        before = [
            wording.parts[at - 1] for at, part in enumerate(wording.parts) if isinstance(part, Type)
        ]
        for at, argument in enumerate(node.arguments if isinstance(node, tree.Call) else ()):
            if argument.type is not types.RANK:
                continue
            name, written = said[at].removeprefix("the "), isinstance(argument, Literal)
            if before[at] == "the" or (written and before[at] is types.NUMBER):
                said[at] = name + "s" * written
            elif before[at] == "no":
                said[at] = name
            elif written and before[at] in ("is", "holds"):
                said[at] = f"an {name}" if name == "8" else _a(name)
        return said

    def phrase(self, node: tree.Call | tree.Do | Operation | tree.Act) -> str:
        parts = self._arguments(node)
        if isinstance(node, Operation) and node.primitive.english:
            return node.primitive.english.format(*parts)
        return agreed(self._wording(node).filled(parts))

    def value(self, node: Expression) -> str:
        match node:
            case Literal(type=types.OCCASION):
                return f"the {node.value}"
            case Literal(type=types.CARD, value=int(card)) if not EVERY_CARD[card].corners[1]:
                return f"the {spell(card, node.type)}"
            case Literal():
                return spell(node.value, node.type)
            case tree.Name():
                return self.names.get(node.name, f"the {node.name}")
            case tree.Setting():
                return f"the agreed “{node.name}”"
            case tree.Stored(at=at) if at:
                return f"{self.value(replace(node, at=None))} on {self._part(at)}"
            case tree.Stored(owner=None):
                return f"the {node.name}"
            case tree.Stored(owner=owner, type=types.TRUTH) if owner:
                return f"{self._part(owner)} is {node.name}"
            case tree.Stored(owner=tree.Call(arguments=(_, *_)) as owner):
                return f"the {node.name} of {self._part(owner)}"
            case tree.Stored(owner=owner) if owner:
                return f"{self._part(owner)}'s {node.name}"
            case tree.Each(
                body=Operation(primitive=primitives.AS_NUMBER, arguments=(tree.Name() as one,))
            ) if one.name == node.name:
                return self.value(node.source)
            case tree.Each():
                return self._each(node)
            case Operation():
                return self._operation(node)
        assert isinstance(node, tree.Call)
        return self.phrase(node)

    def _operation(self, node: Operation) -> str:
        parts = node.arguments
        match node.primitive, parts:
            case primitives.NOT, (inner,):
                return self._denied(inner)
            case primitives.OR, _ if choice := self._alternatives(parts):
                return choice
            case primitives.ITEM, (Literal(value=int(place)), of) if 0 < place <= len(ORDINALS):
                return f"the {ORDINALS[place - 1]} of {self._operand(of)}"
            case primitives.ANY, (least, most, of) if not _is_written(most):
                return f"any {self._operand(least)} to ({self.value(most)}) of {self._operand(of)}"
            case primitives.PART, (Literal(value=share), of) if share == Fraction(1, 2):
                return f"half of {self._part(of)}"
            case primitives.LIST, (_, _, *_) if self.book.format > 1 and (
                node.type is not types.NUMBERS or all(map(_is_written, parts))
            ):
                return f"({', '.join(map(self.value, parts))})"
            case primitives.AND | primitives.OR, _:
                return series(
                    [*map(self._closed, parts[:-1]), self._grouped(parts[-1])], node.phrase
                )
            case primitives.LIST, (only,):
                return self._part(only)
            case primitives.LIST, _:
                return f"({', then '.join(map(self._part, parts))})"
            case primitives.HIGHEST | primitives.LOWEST, (
                Operation(primitive=primitives.LIST) as of,
            ):
                return agreed(
                    node.primitive.wording.filled([series([*map(self._part, of.arguments)])])
                )
            case primitives.COUNT, (inner,) if inner.type is types.CARDS:
                cards = self._operand(inner)
                return f"the number of {'' if _is_plural(cards) else 'cards in '}{cards}"
            case primitives.EMPTY, (
                tree.Each(mode="where", body=Operation(primitive=primitives.NOT) as body) as each,
            ) if self.book.format > 1:
                return self._every(each, body.arguments[0])
            case primitives.EMPTY, (tree.Each(mode="where") as each,):
                return f"there is no {self._some(each)}"
            case primitives.CONTENTS, (inner,):
                counters = inner.type is types.STAKE
                return f"what is in {self.value(inner)}" if counters else self.value(inner)
        return self.phrase(node)

    def _alternatives(self, tests: Sequence[Expression]) -> str:
        """'It is 9, 18 or 27', for tests that differ only in their last value, and write it out."""
        stems, ends = set(), []
        for test in tests:
            if not (isinstance(test, tree.Call | Operation) and test.arguments[1:]):
                return ""
            words, end = self.value(test), self._arguments(test)[-1]
            if not (_is_written(test.arguments[-1]) and words.endswith(f" {end}")):
                return ""
            stems.add(words.removesuffix(end))
            ends.append(end)
        return stems.pop() + series(ends, "or") if len(stems) == 1 else ""

    def _every(self, each: tree.Each, test: Expression) -> str:
        among, words = self._among(each.name, each.source), self._about(each.name)._grouped(test)
        subject = f"that {each.name} "
        if words.startswith(subject) and words.count(subject.strip()) == 1 and among == each.name:
            return f"every {among} {words.removeprefix(subject)}"
        return f"for every {among}, {words}"

    def _closed(self, node: Expression) -> str:
        """A condition that has another after it: in brackets, if it could seem to run on."""
        words = self._grouped(node)
        runs_on = words.startswith(("there is ", "for every ", "it is not the case "))
        return f"({words})" if runs_on else words

    def _grouped(self, node: Expression) -> str:
        choice = (
            _joins(node) and node.primitive is primitives.OR and self._alternatives(node.arguments)
        )
        return f"({self.value(node)})" if _joins(node) and not choice else self.value(node)

    def _denied(self, node: Expression) -> str:
        match node:
            case Operation(primitive=primitives.EMPTY, arguments=(tree.Each(mode="where") as of,)):
                return f"there is {_a(self._some(of))}"
            case Operation(primitive=primitives.NOT, arguments=(inner,)):
                return self._grouped(inner)
            case tree.Stored(owner=owner) if owner:
                return f"{self._part(owner)} is not {node.name}"
            case tree.Call() if "can" in (parts := self._wording(node).parts):
                wording = Phrase("cannot" if part == "can" else part for part in parts)
                return wording.filled(self._arguments(node))
            case tree.Call() | Operation() if "is" in (parts := self._wording(node).parts)[1:-1]:
                after = parts.index("is", 1) + 1
                wording = Phrase((*parts[:after], "not", *parts[after:]))
                return agreed(wording.filled(self._arguments(node)))
            case tree.Call(arguments=(tree.Name() as subject, *_)) if not subject.type.is_list:
                match self._wording(node).parts:
                    case Type(), str(verb), *rest if verb.endswith("s"):
                        wording = Phrase((subject.type, "does", "not", without_its_s(verb), *rest))
                        return wording.filled(self._arguments(node))
        return f"it is not the case that {self._grouped(node)}"

    def _among(self, name: str, source: Expression) -> str:
        if isinstance(source, tree.Each) and source.mode == "where" and source.name == name:
            return self._some(source)
        if isinstance(source, Operation | tree.Call) and source.phrase == f"{name.split()[-1]}s":
            return name
        if isinstance(source, tree.Call) and source.phrase == f"{name}s in turn":
            return f"{name} in turn"
        return f"{name} {'of' if name in ('card', 'one') else 'among'} {self._part(source)}"

    def _about(self, name: str) -> "Speaker":
        return replace(self, names={**self.names, name: f"that {name}"})

    def _some(self, node: tree.Each) -> str:
        among, test = (
            self._among(node.name, node.source),
            self._about(node.name)._grouped(node.body),
        )
        subject, person = f"that {node.name} ", node.source.type.item is types.PLAYER
        if test.startswith(subject) and test.count(subject.strip()) == 1:
            return f"{among} {'who' if person else 'that'} {test.removeprefix(subject)}"
        return f"{among} for {'whom' if person else 'which'} {test}"

    def _each(self, node: tree.Each) -> str:
        among, body = self._among(node.name, node.source), self._about(node.name).value(node.body)
        if node.mode == "collect":
            return f"{body}, for each {among}"
        if node.mode == "where":
            return f"each {self._some(node)}"
        which = "whom" if node.source.type.item is types.PLAYER else "which"
        if isinstance(node.source, tree.Each):
            among = f"{node.name} among {self._part(node.source)}"
        return f"each {among} for {which} {body} {'are' if _is_plural(body) else 'is'} {node.mode}"

    def _is_involved(self, node: Expression) -> bool:
        """Whether a condition reads better as a list."""
        if isinstance(node, Operation) and node.primitive is primitives.NOT:
            return _joins(node.arguments[0])
        if not _joins(node) or (
            node.primitive is primitives.OR and self._alternatives(node.arguments)
        ):
            return False
        parts = node.arguments
        plain = all(self._closed(part) == self.value(part) for part in parts)
        return len(parts) > 2 or not plain or any(map(self._is_involved, parts))

    def _listed(self, node: Expression) -> Said:
        denied = isinstance(node, Operation) and node.primitive is primitives.NOT
        whole = _parts_of(node)[0] if denied else node
        if not _joins(whole) or (
            whole.primitive is primitives.OR and not denied and self._alternatives(whole.arguments)
        ):
            return Said(self.value(node))
        if whole.primitive is primitives.AND:
            opening = "not all of these hold" if denied else "all of these hold"
        else:
            opening = "none of these holds" if denied else "at least one of these holds"
        return Said(opening, tuple(map(self._listed, whole.arguments)), lists=True)

    def provided(self, opening: str, condition: Expression | None, word: str = "if") -> Said:
        """The opening with its condition: as a list, if that has parts within parts or many."""
        if not condition:
            return Said(opening)
        said = (
            self._listed(condition) if self._is_involved(condition) else Said(self.value(condition))
        )
        return replace(said, words=f"{opening} {word} {said.words}".lstrip())

    def steps(self, block: Body) -> list[Said]:
        said = []
        for node in block:
            if isinstance(node, tree.Citing):
                said += self.steps(node.body)
            elif isinstance(node, tree.If | tree.ForEach | tree.While):
                opening = Said(self.opening(node))
                if isinstance(node, tree.If):
                    opening = self.provided("", node.condition)
                said += _leading_to(opening, ",", self.steps(node.body))
                if isinstance(node, tree.If) and node.otherwise:
                    said += _leading_to(Said("otherwise"), ",", self.steps(node.otherwise))
            else:
                said.append(Said(self.words_for(node)))
        return said

    def opening(self, node: tree.If | tree.ForEach | tree.While) -> str:
        """The words before a block."""
        match node:
            case tree.ForEach(name="", source=Operation(arguments=(_, times))):
                return f"{self._part(times)} times over".replace("2 times", "twice", times == _TWO)
            case tree.While(condition=Operation(primitive=primitives.NOT, arguments=(end,))) if (
                self.book.format > 1
            ):
                return f"until {self.value(end)}"
        if isinstance(node, tree.ForEach):
            return f"for each {self._among(node.name, node.source)}"
        return f"{'if' if isinstance(node, tree.If) else 'as long as'} {self.value(node.condition)}"

    def words_for(self, node: tree.Let | tree.Now | tree.Tell | tree.Do | tree.Act) -> str:
        match node:
            case tree.Let():
                return f"call {self._part(node.value)} “the {node.name}”"
            case tree.Now(value=Literal(type=types.TRUTH, value=truth)):
                words = self.value(node.target) if truth else self._denied(node.target)
                return f"from now on {words}"
            case tree.Now():
                return "from now on " + agreed(
                    f"{self.value(node.target)} is {self.value(node.value)}"
                )
            case tree.Tell():
                said = (p if isinstance(p, str) else f"[{self.value(p)}]" for p in node.parts)
                return f"all are told “{''.join(said)}”"
        return self.phrase(node)

    def head(self, phrase: Phrase, parameters: Sequence[str | Literal]) -> str:
        def introduced(name: str, type_: Type) -> str:
            return f"some {name}" if type_.is_list and _is_plural(name) else _a(name)

        parts = [
            introduced(given, type_) if isinstance(given, str) else self.value(given)
            for given, type_ in zip(parameters, phrase.slots, strict=True)
        ]
        return agreed(self.book.wordings.get(phrase, phrase).filled(parts))

    def move(self, rule: rulebook.Permission) -> str:
        """A move with what may be chosen for it, as in 'raise by an amount (from 1 to 4)'."""
        choices = []
        for at, (name, options) in enumerate(rule.choices):
            source = f"{'from' if at in rule.ranged else 'out of'} {self.value(options)}"
            several = options.type.item.is_list
            choices.append(
                f"some {name} ({self.value(options)})" if several else f"{_a(name)} ({source})"
            )
        return _filled_in(rule.form, [name for name, _ in rule.choices], choices)

    def rule(self, node: rulebook.Rule) -> list[Said]:
        match node:
            case rulebook.Parameter() | rulebook.Kinds() | rulebook.Variable():
                return [Said(declaration(node))]
            case rulebook.Pieces() | rulebook.Board():
                return [Said(declaration(node))]
            case rulebook.Definition():
                return [self._definition(node)]
            case rulebook.Procedure():
                timing = "this is how" if node.timing == "how" else node.timing
                head = f"{timing} {self.head(node.phrase, node.parameters)}"
                return _leading_to(self.provided(head, node.condition), ":", self.steps(node.body))
        during = f"during {series([f'the {name}' for name in node.occasions], 'or')}, a player may"
        if isinstance(node, rulebook.Prohibition):
            move = " ".join(node.form.words)
            move = _DANGLING.sub("", move) if node.form.slots else move
            if node.names:
                move = _filled_in(node.form, node.names, list(map(_a, node.names)))
            return [self.provided(f"{during} not {move}", node.condition)]
        openly = " in sight of all" * node.openly + " in secret" * node.secretly
        openly += " (which goes without saying)" * node.tacitly
        allowed = self.provided(f"{during} {self.move(node)}{openly}", node.condition)
        if not node.body:
            return [allowed]
        opening = allowed if allowed.steps else Said(f"{allowed.words}. Then")
        return _leading_to(opening, "", self.steps(node.body))

    def _definition(self, node: rulebook.Definition) -> Said:
        head, value = self.head(node.phrase, node.parameters), node.value
        if value.type != types.TRUTH:
            head = agreed(f"{head} is {self.value(value)}")
        elif not isinstance(value, Literal):
            applies = ", and this applies" * bool(node.fallback or node.condition)
            head = f"{head} exactly if {self._grouped(value)}{applies}"
        elif not value.value:
            negated = re.sub(" (is|are) ", r" \1 not ", head, count=1)
            if negated == head and (verb := re.match(r"(an? \w+) (\w+s) (.*)", head)):
                negated = f"{verb[1]} does not {without_its_s(verb[2])} {verb[3]}"
            head = negated if negated != head else f"it is not the case that ({head})"
        return (
            Said(f"{head} in any other case")
            if node.fallback
            else self.provided(head, node.condition)
        )


def _filled_in(form: Phrase, names: Sequence[str], choices: Sequence[str]) -> str:
    """A word that only names the next choice is said once, as in "back a number"."""
    slots = [at for at, part in enumerate(form.parts) if isinstance(part, Type)]
    named = zip(slots, names, strict=False)
    echoes = {at - 1 for at, name in named if at > 1 and form.parts[at - 1] == name}
    kept = Phrase(part for at, part in enumerate(form.parts) if at not in echoes)
    return kept.filled([*choices, *["anything"] * len(slots)])


def _together(said: Sequence[Said]) -> Sequence[Said]:
    """Sentences that differ only in their last word, as one."""
    parts = [one.words.rpartition(" ") for one in said]
    if (
        len(said) < 2
        or any(one.steps or one.governs for one in said)
        or len({opening for opening, _, _ in parts}) > 1
    ):
        return said
    return [Said(f"{parts[0][0]} {series([end for _, _, end in parts])}")]


def plain_english(clause: rulebook.Clause, book: rulebook.Rulebook) -> list[Said]:
    """A sentence for each rule of the clause. One line of a file can hold several rules."""
    lines = groupby(clause.rules, key=lambda rule: rule.place.line)
    speaker = Speaker(book)
    said = (_together([one for rule in rules for one in speaker.rule(rule)]) for _, rules in lines)
    return [one.punctuated() for line in said for one in line]
