"""Finding the condition that a refused move fails, and the clause that set it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil, floor
from typing import Any

from academie.compiler.layout import ACTOR, AWAITED, LEGAL, SITE, Slots
from academie.engine import notation
from academie.engine.faults import IllegalMove, RuleError
from academie.engine.machine import Machine
from academie.facts import refusals
from academie.facts.moves import Move, entries_of
from academie.facts.refusals import Refusal
from academie.language import limits, primitives
from academie.language.rulebook import Clause, Permission, Prohibition, Rulebook
from academie.language.selection import Provision
from academie.language.tree import Call, Expression, Literal, Name, Operation, walk
from academie.language.types import CARDS, KIND, PLAYER, TRUTH, Phrase
from academie.wording.refusals import advice_after, refusal_in_words

_LONGEST_MOVE = 300
_THE_PLAYER = Name(PLAYER, "player")


def permission_for(machine: Machine, slots: Slots, move: Move) -> Provision[Permission]:
    """The clause that allows a legal move."""
    return next(one for one, moves in machine.shares(slots, move.form).items() if move in moves)


def _meant(machine: Machine, slots: Slots, text: str) -> list[Move]:
    book, forms = (
        machine.selection.book,
        dict.fromkeys(move.form for move in entries_of(slots[LEGAL])),
    )
    shares = {one: moves for form in forms for one, moves in machine.shares(slots, form).items()}
    french = {move: one.rule.french for one, moves in shares.items() for move in entries_of(moves)}
    listed = [move for move in entries_of(slots[LEGAL]) if not move.is_ranged]
    if meant := notation.meant_by(text, listed, french.__getitem__, book.pack):
        return meant
    # A sum within a range, or a rank by its sign, is read and then looked for.
    read = (
        (one, Move((one.rule.form, *choices)))
        for one, choices in _read(text, [*shares], book).items()
    )
    return list(dict.fromkeys(move for one, move in read if move in shares[one]))


def forms_named(machine: Machine, slots: Slots, text: str) -> list[Phrase]:
    """The forms of this occasion that `text` can be read as, whatever is legal."""
    selection, occasion = machine.selection, machine.sites[slots[SITE]].occasion
    here = [
        Provision(clause, rule)
        for clause, rule in selection.book.rules(Permission)
        if occasion in rule.occasions and selection.in_force(clause)
    ]
    return list(dict.fromkeys(one.rule.form for one in _read(text, here, selection.book)))


def is_for_now(machine: Machine, slots: Slots, text: str) -> bool:
    """Whether `text` names a move of this occasion, be it allowed or not."""
    return bool(forms_named(machine, slots, text) or _meant(machine, slots, text))


def recognise(machine: Machine, slots: Slots, given: object) -> Move:
    """The legal move that `given` spells. Anything else raises `IllegalMove`."""
    text, legal = str(given), slots[LEGAL]
    refusal: Refusal = refusals.NotNow(over=not slots[AWAITED])
    if legal:
        meant = _meant(machine, slots, text) if isinstance(given, str) else []
        if len(meant) == 1:
            return meant[0]
        text = text[:_LONGEST_MOVE]
        refusal = refusals.Ambiguous(tuple(meant)) if meant else _why_not(machine, slots, text)
    clauses = refusal.clauses if isinstance(refusal, refusals.ByTheRules) else ()
    message = refusal_in_words(refusal, text[:_LONGEST_MOVE], machine.selection.book)
    raise IllegalMove(refusal, message, clauses, hint=advice_after(refusal, text, legal))


@dataclass(frozen=True)
class _Question:
    """Evaluates parts of the rules in one position, with the names that are known there."""

    machine: Machine
    slots: Slots
    names: Mapping[Name, Any]

    def value(self, node: Expression, citing: bool = False) -> Any:
        function = self.machine.function(node, tuple(self.names), citing=citing)
        return function(self.slots, *self.names.values())

    def options(self, node: Expression) -> Sequence[Any]:
        """A range may be too long to list."""
        if isinstance(node, Operation) and node.primitive is primitives.RANGE:
            first, last = map(self.value, node.arguments)
            return range(ceil(first), min(floor(last), ceil(first) + limits.SUMS.most) + 1)
        return tuple(self.value(node))

    def knows(self, node: Expression | None, choices: Sequence[str]) -> bool:
        """Whether each of the `choices` that `node` names has been made."""
        lacking = set(choices) - {name.name for name in self.names if name != _THE_PLAYER}
        return not any(isinstance(part, Name) and part.name in lacking for part in walk(node))

    def knowing(self, name: Name, value: object) -> "_Question":
        others = {other: known for other, known in self.names.items() if other.name != name.name}
        return replace(self, names={**others, name: value})

    def deciding(self, node: Expression) -> Iterator[Clause]:
        """The game's clauses that decide the outermost defined phrases in `node`."""
        if isinstance(node, Call):
            with suppress(RuleError):
                if clause := self.value(node, citing=True):
                    yield self.machine.selection.clauses[clause]
        elif isinstance(node, Operation):
            yield from (clause for part in node.arguments for clause in self.deciding(part))

    def part(self, condition: Expression, joining: primitives.Primitive, truth: bool) -> Expression:
        """The first of the joined parts that has this truth, and so decides the whole."""
        if isinstance(condition, Operation) and condition.primitive is joining:
            found = next(part for part in condition.arguments if self.value(part) == truth)
            return self.part(found, joining, truth)
        return condition

    def unmet(self, condition: Expression, clauses: tuple[Clause, ...]) -> refusals.Unmet:
        """Follows a condition that fails into the clause that defines it, if one alone does."""
        failed = self.part(condition, primitives.AND, False)
        if not isinstance(failed, Call):
            denied = isinstance(failed, Operation) and failed.primitive is primitives.NOT
            return refusals.Unmet((*(self.deciding(failed) if denied else ()), *clauses), failed)
        if denying := tuple(self.deciding(failed)):
            return refusals.Unmet((*denying, *clauses), failed)
        lines = self.machine.selection.definitions[failed.phrase]
        own = tuple(line.clause for line in lines if not line.clause.in_library)
        if len(lines) == 1 and own and own[0] not in clauses[1:]:
            rule = lines[0].rule
            plain = all(isinstance(name, str) for name in rule.parameters)
            if rule.condition and plain and rule.value == Literal(TRUTH, True):
                given = zip(rule.parameters, failed.arguments, strict=True)
                names = {Name(part.type, str(name)): self.value(part) for name, part in given}
                return replace(self, names=names).unmet(rule.condition, (*own, *clauses))
        return refusals.Unmet((*own, *clauses), failed)


def _why_not(machine: Machine, slots: Slots, text: str) -> Refusal:
    selection, site = machine.selection, machine.sites[slots[SITE]]
    occasion, question = site.occasion or "", _Question(machine, slots, {_THE_PLAYER: slots[ACTOR]})
    every = [Provision(*found) for found in selection.book.rules(Permission)]
    meant = _read(text, every, selection.book)
    here = {
        one: choices
        for one, choices in meant.items()
        if selection.in_force(one.clause) and occasion in one.rule.occasions
    }
    for ban in selection.prohibitions:
        lifted = here and all(selection.outranks(one.clause, ban.clause) for one in here)
        if occasion in ban.rule.occasions and not lifted:
            for one, choices in (here or meant).items():
                if one.rule.form == ban.rule.form and (found := _forbidden(question, ban, choices)):
                    return found
    reasons = []
    for form in dict.fromkeys(one.rule.form for one in here):
        shares = machine.shares(slots, form)
        for permission in shares:
            choices = next(chosen for one, chosen in here.items() if one.rule.form == form)
            above = [one.clause for one in selection.above(permission, [*shares]) if shares[one]]
            replaced = refusals.Replaced((*above[:1], permission.clause)) if above else None
            reasons.append(_unmet(question, permission, choices) or replaced)
    # A clause that would allow the move but for its condition is nearer than one that never does.
    for sort in (refusals.Replaced, refusals.Unmet, refusals.NotAmongOptions):
        if nearest := next((one for one in reasons if isinstance(one, sort)), None):
            return nearest
    if meant and not here:
        if elsewhere := [one for one in meant if selection.in_force(one.clause)]:
            return refusals.OutOfTurn((elsewhere[0].clause,), elsewhere[0].rule.occasions, occasion)
        return refusals.NotInForce((next(iter(meant)).clause,))
    pack = selection.book.pack
    alike = [*here, *(one for one in every if notation.begins(text, one.rule.form.parts, pack))]
    asking = [selection.clauses[site.origin.clause]] if site.origin else []
    bans = [
        ban.clause
        for ban in selection.prohibitions
        for one in alike
        if one.rule.form == ban.rule.form
    ]
    near = (*(one.clause for one in alike), *bans, *asking)
    return refusals.NotUnderstood(alike[0].rule.form if alike else None, near)


def _read(
    text: str, permissions: Sequence[Provision[Permission]], book: Rulebook
) -> dict[Provision[Permission], tuple[object, ...]]:
    """Each permission whose move `text` names, with the choices that it gives, if it gives them."""
    found, kinds, pack = {}, book.kinds, book.pack
    for one in permissions:
        form, french = one.rule.form, one.rule.french
        choices = notation.read_choices(text, form.parts, pack)
        if choices is None and french:
            choices = notation.read_choices(text, (french, *form.slots), pack)
        pairs = zip(choices or (), form.slots, strict=False)
        if choices is not None and all(type_ is not KIND or kind in kinds for kind, type_ in pairs):
            found[one] = choices
    return found or {
        one: () for one in permissions if notation.names_only(text, one.rule.form, pack)
    }


def _forbidden(
    question: _Question, ban: Provision[Prohibition], choices: Sequence[object]
) -> refusals.Forbidden | None:
    rule = ban.rule
    if not rule.condition:
        return refusals.Forbidden((ban.clause,), None)
    for name, type_, choice in zip(rule.names, rule.form.slots, choices, strict=False):
        question = question.knowing(Name(type_, name), choice)
    with suppress(RuleError):  # the choice may be one that the prohibition never foresaw
        if (
            _could_be(question, choices, rule.form.slots)
            and question.knows(rule.condition, rule.names)
            and question.value(rule.condition)
        ):
            return refusals.Forbidden(
                (ban.clause,), question.part(rule.condition, primitives.OR, True)
            )
    return None


def _could_be(question: _Question, choices: Sequence[object], types: Sequence[object]) -> bool:
    seats = range(question.machine.layout.players)
    pairs = zip(choices, types, strict=False)
    return all(type_ is not PLAYER or choice in seats for choice, type_ in pairs)


def _unmet(
    question: _Question, permission: Provision[Permission], choices: Sequence[object]
) -> refusals.Unmet | refusals.NotAmongOptions | None:
    rule, own = permission.rule, (permission.clause,)
    names = [name for name, _ in rule.choices]

    def failing() -> refusals.Unmet | None:
        if (
            rule.condition
            and question.knows(rule.condition, names)
            and not question.value(rule.condition)
        ):
            return question.unmet(rule.condition, own)
        return None

    with suppress(RuleError):  # a clause that has lapsed may be one that cannot be evaluated here
        if unmet := failing():
            return unmet
        for at, (name, options) in enumerate(rule.choices):
            values, choice = question.options(options), choices[at] if choices else None
            if isinstance(values, range):
                alike = [choice] * (isinstance(choice, int) and choice in values)
            else:
                alike = [one for one in values if _same(one, choice, options.type.item is CARDS)]
            if not alike:
                setting = question.deciding(_bound_passed(options, values, choice))
                refusal = refusals.NotAmongOptions((*setting, *own), name, options, values)
                return refusal if choices or not values else None
            question = question.knowing(Name(options.type.item, name), alike[0])
        return failing()
    return None


def _same(option: Any, choice: Any, are_cards: bool) -> bool:
    return bool(Counter(option) == Counter(choice) if are_cards and choice else option == choice)


def _bound_passed(options: Expression, values: Sequence[Any], choice: Any) -> Expression:
    """Of a range, only the end that the choice is beyond."""
    if isinstance(options, Operation) and options.primitive is primitives.RANGE:
        below = bool(values) and choice is not None and choice < values[0]
        return options.arguments[0 if below else 1]
    return options
