"""Lowering procedures and moves to one body of code for the whole game.

Procedures are inlined, so that the place in the game is one number and needs no stack.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from academie.compiler import analysis, ir, rivals
from academie.compiler.ir import LOG, STATE, TRUE, Code, Value
from academie.compiler.layout import DEAL, DEALS
from academie.compiler.offers import Offers
from academie.compiler.values import Bindings, Values
from academie.errors import AcademieError
from academie.facts.events import Moved, Told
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
from academie.language.types import NUMBER, TRUTH, Phrase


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
            else:
                code += self._statement(statement, context)
        return code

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
            return [ir.Jump(jumps[primitive])]
        code: Code = []
        operands = []
        for at, argument in enumerate(node.arguments):
            if at == primitive.changes:
                assert isinstance(argument, Stored)
                operand = values.address(argument, context.scope)
            else:
                operand = values.value(argument, context.scope)
            operands.append(analysis.required(operand) if at in primitive.needs else operand)
        if primitive.changes is not None or primitive is primitives.ASK:
            # Their code repeats an operand, or takes them out of turn.
            operands = [self._bound(operand, context, code) for operand in operands]
        if primitive is primitives.ASK:
            return code + self._ask(operands[0], operands[1], context)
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

    def _ask(self, player: Value, named: Value, context: _Context) -> Code:
        if not isinstance(named, ir.Constant):
            raise AcademieError("the occasion must be named here", context.origin.place)
        if (occasion := named.value) in context.asking:
            message = f"a move during '{occasion}' asks about it again, without end"
            raise AcademieError(message, context.origin.place, "Use 'ask again'.")
        listing, again = self._offers.listing(occasion), self._unit.fresh("b")
        asking = (*context.asking, occasion)
        inner = replace(context, again=again, citing=None, in_loop=False, asking=asking)
        arms = {
            form: self._arm(self._offers.shares.get((occasion, form)), permissions, player, inner)
            for form, permissions in self._selection.permissions_during(occasion).items()
        }
        return [ir.Label(again), ir.Ask(context.origin, occasion, player, listing, arms)]

    def _arm(
        self,
        shares: str | None,
        permissions: Sequence[Provision[Permission]],
        player: Value,
        context: _Context,
    ) -> Code:
        """What follows a move of one form, under whichever clause allowed it."""
        if not shares:
            return self._move(permissions[0], player, ir.THE_MOVE, context)
        move, share = self._unit.local(ir.MOVE), self._unit.local(NUMBER)
        found = (ir.Invoke(ir.MACHINERY, shares, (STATE, player)), move)
        arms = [
            (analysis.equal(share, ir.Constant(NUMBER, at)), self._move(one, player, move, context))
            for at, one in enumerate(permissions)
        ]
        return [
            ir.Assign(None, move, ir.THE_MOVE),
            ir.Assign(None, share, ir.Invoke(NUMBER, "share_of", found)),
            ir.Branch(None, tuple(arms)),
        ]

    def _move(self, one: Provision[Permission], player: Value, move: Value, at: _Context) -> Code:
        rule, origin = one.rule, ir.Origin(one.clause.id, one.rule.place)
        context = replace(
            at, scope=Bindings({"player": player}, origin), origin=origin, in_library=False
        )
        code: Code = [ir.Run(origin, self._values.firing(one.clause.id))] * self._values.traced
        for place, ((name, _), type_) in enumerate(
            zip(rule.choices, rule.form.slots, strict=True), 1
        ):
            chosen = ir.Invoke(type_, "getitem", (move, ir.Constant(NUMBER, place)))
            context = context.knowing(name, self._bound(chosen, context, code))
        openly = ir.Constant(TRUTH, rule.openly)
        code.append(_logging(context, Moved, context.by, player, move, openly))
        return code + self._body(rule.body, context)


def _asks(body: Code) -> bool:
    """Whether each turn of a loop waits for a move. The limit on moves then bounds it."""
    return any(isinstance(instruction, ir.Ask) for instruction in body)


def _chain(arms: Sequence[tuple[Value, Code]], context: _Context) -> Code:
    """The first arm whose test holds; with no branch, if the first always does."""
    return arms[0][1] if arms[0][0] == TRUE else [ir.Branch(context.origin, tuple(arms))]
