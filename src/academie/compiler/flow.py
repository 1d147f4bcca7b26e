"""Lowering procedures and moves to one body of code for the whole game.

Procedures are inlined, so that the place in the game is one number and needs no stack.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from academie.compiler import analysis, ir, rivals
from academie.compiler.ir import LOG, STATE, TRUE, Code, Value
from academie.compiler.layout import DEAL, DEALS
from academie.compiler.offers import Offers
from academie.compiler.values import Bindings, Values
from academie.errors import AcademieError
from academie.facts.events import Moved, Revealed, Told
from academie.language import limits, primitives, rulebook
from academie.language.rulebook import Permission, Procedure
from academie.language.selection import Provision
from academie.language.tree import (
    Act,
    Body,
    Citing,
    Do,
    ForEach,
    If,
    Let,
    Now,
    Statement,
    Stored,
    Tell,
    While,
)
from academie.language.types import NUMBER, PLAYER, TRUTH, Phrase, Type, list_of

_Then = Callable[[Provision[Permission], Value], Code]  # what follows a move, given its clause


@dataclass(frozen=True)
class _Context:
    scope: Bindings
    origin: ir.Origin  # in the innermost of the game's own clauses
    deal_end: str
    game_end: str
    citing: Value | None = None
    again: str = ""
    asking: tuple[str, ...] = ()
    in_library: bool = False
    in_loop: bool = False

    @property
    def by(self) -> Value:
        """The clause that an event cites."""
        return self.citing or ir.Constant(ir.CLAUSE, self.origin.clause)

    def knowing(self, name: str, value: Value) -> "_Context":
        return replace(self, scope=self.scope.knowing(name, value))

    def at(self, origin: ir.Origin) -> "_Context":
        return replace(self, scope=Bindings(self.scope.names, origin), origin=origin)


def acting(clause: str) -> str:
    """The name under which a traced build counts a clause's steps and moves, as they are made."""
    return f"{clause} acts"


def _sequence(*parts: Value) -> Value:
    return ir.Apply(ir.MACHINERY, primitives.LIST, parts)


def _logging(context: _Context, sort: type, *fields: Value) -> ir.Run:
    return ir.call(context.origin, LOG.name, _sequence(ir.Constant(ir.MACHINERY, sort), *fields))


class Flow:
    def __init__(self, values: Values, offers: Offers) -> None:
        self._values, self._offers = values, offers
        self._unit, self._selection = values.unit, values.selection
        self._statements = 0

    def game(self) -> Code:
        next_deal, deal_end, game_end, over = (self._unit.fresh("b") for _ in range(4))
        book = self._selection.book
        origin = ir.Origin(book.library[0].id, book.place)

        def part(phrase: Phrase, after_deal: str, after_game: str) -> Code:
            context = _Context(Bindings({}, origin), origin, after_deal, after_game)
            return self._do(Do(book.place, phrase, ()), context)

        deal, deals = (ir.Load(NUMBER, ir.Address(NUMBER, slot)) for slot in (DEAL, DEALS))
        none_left = ir.Apply(TRUTH, primitives.AT_LEAST, (deal, deals))
        return [
            *part(rulebook.GAME_BEGINS, next_deal, game_end),
            ir.Label(next_deal),
            ir.Branch(None, ((none_left, [ir.Jump(game_end)]),)),
            ir.call(None, "refuel"),
            ir.call(None, "begin_deal", STATE, LOG),
            *part(rulebook.DEAL_GOES, deal_end, game_end),
            ir.Label(deal_end),
            *part(rulebook.DEAL_ENDS, next_deal, game_end),
            ir.Jump(next_deal),
            ir.Label(game_end),
            *part(rulebook.GAME_ENDS, over, over),
            ir.Label(over),
            ir.call(None, "end_game", STATE),
            ir.Return(None, ir.NONE),
        ]

    def _bound(self, value: Value, context: _Context, code: Code) -> Value:
        """`value` as it is now, in a form that may be repeated."""
        if analysis.is_fixed(value):
            return value
        local = self._unit.local(value.type, analysis.is_certain(value))
        code.append(ir.Assign(context.origin, local, value))
        return local

    def _body(self, body: Body, context: _Context) -> Code:
        code: Code = []
        for statement in body:
            self._statements += 1
            if self._statements > limits.STATEMENTS.most:
                raise limits.STATEMENTS.passed_at(context.origin.place)
            if not context.in_library:
                context = context.at(ir.Origin(context.origin.clause, statement.place))
            if isinstance(statement, Let):
                value = self._values.value(statement.value, context.scope)
                context = context.knowing(statement.name, self._bound(value, context, code))
                continue
            if isinstance(statement, Now | Tell | Do | Act) and not context.in_library:
                code += self._counting(context, acting(context.origin.clause))
            code += self._statement(statement, context)
        return code

    def _counting(self, at: _Context, *names: str) -> Code:
        return [ir.Run(at.origin, self._values.firing(one)) for one in names if self._values.traced]

    def _statement(self, node: Statement, context: _Context) -> Code:
        values, scope, origin = self._values, context.scope, context.origin
        code: Code = []
        match node:
            case Now():
                address = self._bound(values.address(node.target, scope), context, code)
                target = ir.Load(node.target.type, address)
                return [*code, ir.Assign(origin, target, values.value(node.value, scope))]
            case If():
                return [self._choice(node, context)]
            case While():
                body = self._body(node.body, replace(context, in_loop=True))
                test = values.value(node.condition, scope)
                return [
                    ir.Loop(
                        origin, test, body if _asks(body) else [ir.call(origin, "spend"), *body]
                    )
                ]
            case ForEach():
                source = values.value(node.source, scope)
                one = self._unit.local(source.type.item, analysis.is_certain(source))
                body = self._body(node.body, replace(context.knowing(node.name, one), in_loop=True))
                if values.layout.unsorted:
                    source = ir.Invoke(source.type, "in_turn", (source,))
                # One loop alone is bounded by the length of a list; loops within loops multiply.
                if context.in_loop and not _asks(body):
                    source = ir.Invoke(source.type, "metered", (source,))
                return [ir.Iterate(origin, one, source, body)]
            case Citing():
                by = ir.Apply(
                    ir.CLAUSE, primitives.OR, (values.citation(node.call, scope), context.by)
                )
                citing = self._bound(by, context, code)
                return code + self._body(node.body, replace(context, citing=citing))
            case Tell():
                parts = tuple(part if isinstance(part, str) else part.type for part in node.parts)
                told = [
                    values.value(part, scope) for part in node.parts if not isinstance(part, str)
                ]
                wording = ir.Constant(ir.MACHINERY, parts)
                return [_logging(context, Told, context.by, wording, _sequence(*told))]
            case Do():
                return self._do(node, context)
        assert isinstance(node, Act)
        return self._act(node, context)

    def _choice(self, node: If, context: _Context) -> ir.Branch:
        """A chain of `otherwise if` becomes one branch with many arms."""
        origin, arms = context.origin, []
        while True:
            test = self._values.within(node.condition, context.scope)
            arms.append((test, self._body(node.body, context)))
            match node.otherwise:
                case (If() as node,):
                    if not context.in_library:
                        context = context.at(ir.Origin(origin.clause, node.place))
                case rest:
                    return ir.Branch(origin, (*arms, (TRUE, self._body(rest, context))))

    def _act(self, node: Act, context: _Context) -> Code:
        primitive, values = node.primitive, self._values
        jumps = {
            primitives.ASK_AGAIN: context.again,
            primitives.END_DEAL: context.deal_end,
            primitives.END_GAME: context.game_end,
        }
        if primitive in jumps:
            if not jumps[primitive]:
                message = "a move that is made at the same time as others cannot ask again"
                raise AcademieError(message, context.origin.place)
            return [ir.Jump(jumps[primitive])]
        code: Code = []
        operands = []
        for at, argument in enumerate(node.arguments):
            if at == primitive.changes:
                assert isinstance(argument, Stored)
                operands.append(values.address(argument, context.scope))
            else:
                operands.append(values.operand(primitive, at, argument, context.scope))
        if primitive.changes is not None or primitive in (primitives.ASK, primitives.ASK_ALL):
            # Their code repeats an operand, or takes them out of turn.
            operands = [self._bound(operand, context, code) for operand in operands]
        if primitive is primitives.ASK:
            return code + self._ask(operands[0], operands[1], context)
        if primitive is primitives.ASK_ALL:
            return code + self._ask_all(operands[0], operands[1], context)
        code.append(ir.Perform(context.origin, primitive, tuple(operands), context.by))
        # An empty stake is often moved, and that is nothing to do.
        idle = primitive is primitives.PAY and isinstance(operands[0], ir.Load)
        if idle and all(map(analysis.is_lookup, operands)):
            return [ir.Branch(context.origin, ((operands[0], code),))]
        return code

    # ---- Procedures.

    def _do(self, node: Do, context: _Context) -> Code:
        code: Code = []
        arguments = [
            self._bound(self._values.value(argument, context.scope), context, code)
            for argument in node.arguments
        ]
        return [
            *code,
            *self._hooks("before", node.phrase, arguments, context),
            *self._procedure(node.phrase, arguments, context),
            *self._hooks("after", node.phrase, arguments, context),
        ]

    def _steps(self, line: Provision[Procedure], arguments: Sequence[Value], at: _Context) -> Code:
        scope = self._values.scope_of(line, arguments, at.scope)
        inner = replace(
            at, scope=scope, origin=scope.origin or at.origin, in_library=line.clause.in_library
        )
        return self._body(line.rule.body, inner)

    def _hooks(
        self, timing: str, phrase: Phrase, arguments: Sequence[Value], context: _Context
    ) -> Code:
        hooks, code = self._selection.procedures[timing, phrase], list[ir.Instruction]()
        for hook in hooks:
            above = (rivals.fits(other, arguments) for other in self._selection.above(hook, hooks))
            stands = analysis.negated(analysis.any_of(above))
            test = analysis.all_of([stands, self._values.guard(hook, arguments, context.scope)])
            if test != ir.FALSE:
                code += _chain([(test, self._steps(hook, arguments, context))], context)
        return code

    def _procedure(self, phrase: Phrase, arguments: Sequence[Value], context: _Context) -> Code:
        def guard(line: Provision[Procedure]) -> Value:
            return self._values.guard(line, arguments, context.scope)

        every = self._selection.procedures["how", phrase]
        fitting = rivals.fitting(rivals.rivals_in(self._selection, every), arguments)
        lines, code = [rival.line for rival in fitting], list[ir.Instruction]()
        if rivals.first_decides(fitting):
            tests = [guard(line) for line in lines]
        else:
            places = {line: ir.Constant(NUMBER, at) for at, line in enumerate(lines)}
            chosen = self._unit.local(NUMBER)
            code, _ = rivals.weighed(
                self._unit, fitting, guard, places.__getitem__, chosen, context.origin
            )
            tests = [analysis.equal(chosen, place) for place in places.values()]
        bodies = [self._steps(line, arguments, context) for line in lines]
        silence: Code = [rivals.silence(context.origin, phrase, every, True)]
        return code + _chain([*zip(tests, bodies, strict=True), (TRUE, silence)], context)

    # ---- Moves.

    def _asking(self, named: Value, context: _Context, again: str) -> tuple[str, _Context]:
        """The occasion, and the context of its moves."""
        if not isinstance(named, ir.Constant):
            raise AcademieError("the occasion must be named here", context.origin.place)
        if (occasion := named.value) in context.asking:
            message = f"a move during '{occasion}' asks about it again, without end"
            raise AcademieError(message, context.origin.place, "Use 'ask again'.")
        asking = (*context.asking, occasion)
        return occasion, replace(context, again=again, citing=None, in_loop=False, asking=asking)

    def _ask(self, player: Value, named: Value, context: _Context) -> Code:
        occasion, inner = self._asking(named, context, again := self._unit.fresh("b"))

        def made(one: Provision[Permission], move: Value) -> Code:
            chosen = self._chosen(one, player, move, inner, one.rule.secretly)
            return chosen + self._effect(one, player, move, inner)

        return [ir.Label(again), self._waiting(occasion, player, context, made)]

    def _ask_all(self, players: Value, named: Value, context: _Context) -> Code:
        """Each move is put by, with its maker and its clause, until the last is chosen."""
        occasion, inner = self._asking(named, context, "")
        origin, unit = context.origin, self._unit
        every = [*chain(*self._selection.permissions_during(occasion).values())]
        put_by, entry = unit.local(list_of(ir.MACHINERY)), unit.local(ir.MACHINERY)
        listed, asked, maker, move = map(unit.local, (PLAYER, PLAYER, PLAYER, ir.MOVE))

        def putting_by(one: Provision[Permission], move: Value) -> Code:
            more = _sequence(_sequence(asked, move, ir.Constant(NUMBER, every.index(one))))
            longer = ir.Apply(put_by.type, primitives.PLUS, (put_by, more))
            return [*self._chosen(one, asked, move, inner, True), ir.Assign(origin, put_by, longer)]

        def made(one: Provision[Permission]) -> Code:
            clause, openly = (
                ir.Constant(ir.CLAUSE, one.clause.id),
                ir.Constant(TRUTH, one.rule.openly),
            )
            shown = (
                []
                if one.rule.secretly
                else [_logging(context, Revealed, clause, maker, move, openly)]
            )
            return [*shown, *self._effect(one, maker, move, inner)]

        asking: Code = [
            ir.Assign(origin, asked, analysis.required(listed)),
            self._waiting(occasion, asked, context, putting_by),
        ]
        arms = [
            (analysis.equal(_part(entry, 2, NUMBER), ir.Constant(NUMBER, at)), made(one))
            for at, one in enumerate(every)
        ]
        making: Code = [
            ir.Assign(origin, maker, _part(entry, 0, PLAYER)),
            ir.Assign(origin, move, _part(entry, 1, ir.MOVE)),
            *([ir.Branch(origin, tuple(arms))] if arms else []),
        ]
        return [
            ir.Assign(origin, put_by, ir.NO_ITEMS),
            ir.Iterate(origin, listed, players, asking),
            ir.Iterate(origin, entry, put_by, making),
        ]

    def _waiting(self, occasion: str, player: Value, context: _Context, then: _Then) -> ir.Ask:
        listing = self._offers.listing(occasion)
        arms = {
            form: self._arm(self._offers.shares.get((occasion, form)), permissions, player, then)
            for form, permissions in self._selection.permissions_during(occasion).items()
        }
        return ir.Ask(context.origin, occasion, player, listing, arms)

    def _arm(
        self,
        shares: str | None,
        permissions: Sequence[Provision[Permission]],
        player: Value,
        then: _Then,
    ) -> Code:
        """What follows a move of one form, under whichever clause allowed it."""
        if not shares:
            return then(permissions[0], ir.THE_MOVE)
        move, share = self._unit.local(ir.MOVE), self._unit.local(NUMBER)
        found = (ir.Invoke(ir.MACHINERY, shares, (STATE, player)), move)
        arms = [
            (analysis.equal(share, ir.Constant(NUMBER, at)), then(one, move))
            for at, one in enumerate(permissions)
        ]
        return [
            ir.Assign(None, move, ir.THE_MOVE),
            ir.Assign(None, share, ir.Invoke(NUMBER, "share_of", found)),
            ir.Branch(None, tuple(arms)),
        ]

    def _chosen(
        self, one: Provision[Permission], player: Value, move: Value, at: _Context, secretly: bool
    ) -> Code:
        clause, asked_by = (
            ir.Constant(ir.CLAUSE, name) for name in (one.clause.id, at.origin.clause)
        )
        fields = clause, player, move, ir.Constant(TRUTH, one.rule.openly), *[asked_by] * secretly
        code = self._counting(at, one.clause.id, acting(one.clause.id))
        return [*code, _logging(at, Moved, *fields)]

    def _effect(self, one: Provision[Permission], player: Value, move: Value, at: _Context) -> Code:
        rule, origin = one.rule, ir.Origin(one.clause.id, one.rule.place)
        context = replace(
            at, scope=Bindings({"player": player}, origin), origin=origin, in_library=False
        )
        code: Code = []
        for place, ((name, _), type_) in enumerate(
            zip(rule.choices, rule.form.slots, strict=True), 1
        ):
            context = context.knowing(name, self._bound(_part(move, place, type_), context, code))
        return code + self._body(rule.body, context)


def _part(whole: Value, place: int, type_: Type) -> Value:
    return ir.Invoke(type_, "getitem", (whole, ir.Constant(NUMBER, place)))


def _asks(body: Code) -> bool:
    """Whether each turn of a loop waits for a move. The limit on moves then bounds it."""
    return any(isinstance(instruction, ir.Ask) for instruction in body)


def _chain(arms: Sequence[tuple[Value, Code]], context: _Context) -> Code:
    """The first arm whose test holds; with no branch, if the first always does."""
    return arms[0][1] if arms[0][0] == TRUE else [ir.Branch(context.origin, tuple(arms))]
