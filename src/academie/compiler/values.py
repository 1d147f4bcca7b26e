"""Lowering expressions and definitions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce

from academie.compiler import analysis, ir, rivals
from academie.compiler.analysis import all_of, is_certain, is_lookup, required
from academie.compiler.costs import costs_in
from academie.compiler.ir import STATE, TRUE, Value
from academie.compiler.layout import DEALS, Layout
from academie.compiler.rivals import D, Rival
from academie.language import primitives
from academie.language.primitives import Primitive
from academie.language.rulebook import Definition, Parameter, Variable
from academie.language.selection import Provision, Selection
from academie.language.tree import (
    Call,
    Each,
    Expression,
    Literal,
    Name,
    Operation,
    Setting,
    Stored,
    walk,
)
from academie.language.types import NUMBER, OCCASION, PILE, STAKE, TRUTH, Phrase, Type, list_of

_SMALL_DEFINITION, _SMALL_ARGUMENT, _FEW = 30, 6, 12
_DEEPEST = 24  # Python cannot compile an expression that is very deep


@dataclass(frozen=True)
class Bindings:
    """What each name stands for, and in which line."""

    names: Mapping[str, Value] = field(default_factory=dict)
    origin: ir.Origin | None = None
    calls: Mapping[str, Value] = field(default_factory=dict)  # the recursive ones under way

    def knowing(self, name: str, value: Value) -> "Bindings":
        return Bindings({**self.names, name: value}, self.origin, self.calls)


class Values:
    """In a traced build nothing is inlined or cached, and each clause that decides is counted."""

    def __init__(self, selection: Selection, layout: Layout, traced: bool) -> None:
        self.selection, self.layout, self.traced, self.unit = selection, layout, traced, ir.Unit()
        self._costs, self._depth = costs_in(selection), 0
        self._rivals: dict[str, list[Rival[Definition]]] = {}
        self._inside = cache(lambda line: list(walk(line.rule)))
        self._functions: dict[tuple[object, ...], str] = {}
        self._unwritten: list[Callable[[], None]] = []
        self._declared_by = {one.rule.name: one.clause.id for one in selection.provisions(Variable)}
        self._declared_by |= {
            one.rule.name: one.clause.id for one in selection.provisions(Parameter)
        }

    def finish(self) -> list[ir.Function]:
        """The functions made since the last time, with all that they call."""
        while self._unwritten:
            self._unwritten.pop()()
        made, self.unit.functions = self.unit.functions, []
        return made

    def value(self, node: Expression, scope: Bindings) -> Value:
        depth = self._depth
        too_deep = depth >= _DEEPEST and isinstance(node, Call | Each | Operation | Stored)
        self._depth = 0 if too_deep else depth + 1
        value = self._value(node, scope)
        self._depth = depth
        if not too_deep:
            return value
        name, parameters = self.unit.fresh("f"), tuple(analysis.free_locals(value))
        self.unit.functions.append(ir.Function(name, parameters, [ir.Return(scope.origin, value)]))
        return ir.Invoke(value.type, name, parameters)

    def _value(self, node: Expression, scope: Bindings) -> Value:
        match node:
            case Literal():
                return ir.Constant(node.type, node.value)
            case Name():
                return scope.names[node.name]
            case Setting(name="deals"):
                return ir.Load(NUMBER, ir.Address(NUMBER, DEALS))
            case Setting():
                value = ir.Constant(NUMBER, self.selection.settings[node.name])
                return self.counted(self._declared_by.get(node.name), value)
            case Stored():
                address = self.address(node, scope)
                return address if node.type in (STAKE, PILE) else ir.Load(node.type, address)
            case Call():
                return self._call(node, scope)
            case Each():
                return self._each(node, scope, kept=True)
        return self._operation(node, scope)

    def counted(self, clause: str | None, value: Value) -> Value:
        """`value`; but a traced build first notes that the clause has decided something."""
        if not (self.traced and clause):
            return value
        return ir.Either(value.type, self.firing(clause), value, ir.NONE)

    def firing(self, clause: str) -> Value:
        """Counts the clause, and is true."""
        return ir.Invoke(TRUTH, "fire", (ir.Constant(ir.CLAUSE, clause),))

    def address(self, node: Stored, scope: Bindings) -> Value:
        owner = required(self.value(node.owner, scope)) if node.owner else None
        if node.at:
            offsets = ir.Constant(ir.MACHINERY, self.layout.offsets(node.name))
            about = ir.Constant(ir.MACHINERY, (node.name, node.at.type))
            at = ir.Invoke(NUMBER, "offset", (offsets, required(self.value(node.at, scope)), about))
            owner = ir.Apply(NUMBER, primitives.PLUS, (owner, at)) if owner else at
        address = ir.Address(node.type, self.layout.base[node.name], owner)
        return self.counted(self._declared_by.get(node.name), address)

    def operand(self, primitive: Primitive, at: int, node: Expression, scope: Bindings) -> Value:
        value = self.value(node, scope)
        if at in primitive.whole and self.selection.book.has_fractions:
            known = isinstance(value, ir.Constant) and isinstance(value.value, int)
            known |= isinstance(value, ir.Apply) and value.primitive is primitives.COUNT
            return value if known else ir.Invoke(NUMBER, "whole", (value,))
        return required(value) if at in primitive.needs else value

    def _operation(self, node: Operation, scope: Bindings) -> Value:
        primitive = node.primitive
        if primitive is primitives.CONTENTS:
            return self._contents(node, scope)
        if primitive.counts:
            return ir.Apply(node.type, primitive, (self._to_count(node.arguments[0], scope),))
        if primitive is primitives.SUM and isinstance(each := node.arguments[0], Each):
            return ir.Apply(NUMBER, primitive, (self._each(each, scope, kept=False),))
        operands = [
            self.operand(primitive, at, argument, scope)
            for at, argument in enumerate(node.arguments)
        ]
        match primitive:
            case primitives.AND:
                return all_of(operands)
            case primitives.OR:
                return analysis.any_of(operands)
            case primitives.NOT:
                return analysis.negated(*operands)
            case primitives.IS:
                return analysis.equal(*operands)
        return ir.Apply(node.type, primitive, tuple(operands))

    def _contents(self, node: Operation, scope: Bindings) -> Value:
        address = self.value(node.arguments[0], scope)
        known = isinstance(address, ir.Address) and address.base not in self.layout.heaps
        if node.type is NUMBER or known:
            return ir.Load(node.type, address, certain=True)
        return ir.Invoke(node.type, "contents", (STATE, address))

    def _to_count(self, node: Expression, scope: Bindings) -> Value:
        """A list of the right length, made with the least work. Its order is never asked."""
        match node:
            case Operation(primitive=primitives.CONTENTS):
                return ir.Load(node.type, self.value(node.arguments[0], scope))
            case Operation(primitive=primitives.REST):
                return ir.Invoke(
                    node.type, "one_fewer", (self._to_count(node.arguments[0], scope),)
                )
            case Each():
                return self._each(node, scope, kept=False)
        return self.value(node, scope)

    def _each(self, node: Each, scope: Bindings, kept: bool) -> Value:
        source = self.value(node.source, scope)
        if spelled_out := self._spelled_out(node, source, scope):
            return spelled_out
        one = self.unit.local(source.type.item, is_certain(source))
        self._depth += 1
        body = self.value(node.body, scope.knowing(node.name, one))
        self._depth -= 1
        extreme, ordered = node.mode in ("highest", "lowest"), analysis.has_order(source)
        once = is_lookup(source) or not (extreme or (kept and not ordered))
        things = source if once else self.unit.local(source.type)
        # A loop over cards or players, with none inside it, is short. Any other is charged.
        long = one.type is NUMBER or one.type.is_list or self._loops(node.body)
        loops = ((one, ir.Invoke(source.type, "metered", (things,)) if long else things),)
        like = None if extreme or not kept else ir.NO_ITEMS if ordered else things
        test, result = (body, one) if node.mode == "where" else (TRUE, body)
        value: Value = ir.Collect(list_of(result.type), loops, test, result, like)
        if extreme:
            value = ir.Invoke(node.type, f"with_the_{node.mode}", (things, value))
        if things is source:
            return value
        assert isinstance(things, ir.Local)
        return ir.Share(node.type, things, source, value)

    def _loops(self, body: Expression) -> bool:
        return any(
            isinstance(node, Each) or (isinstance(node, Call) and self._costs[node.phrase].loops)
            for node in walk(body)
        )

    def _spelled_out(self, node: Each, source: Value, scope: Bindings) -> Value | None:
        """A small loop over the kinds, the suits or the players, with each turn specialised."""
        every: dict[Primitive, Sequence[object]] = {
            primitives.KINDS: self.selection.book.kinds,
            primitives.SUITS: [suit.id for suit in self.layout.pack.suits],
            primitives.PLAYERS: range(self.layout.players),
        }
        things = every.get(source.primitive, ()) if isinstance(source, ir.Apply) else ()
        inside = list(walk(node.body))
        small = len(inside) <= _SMALL_DEFINITION and not any(
            isinstance(one, Each) for one in inside
        )
        if not (0 < len(things) <= _FEW and small and node.mode in ("where", "collect")):
            return None
        turns = [
            self.value(node.body, scope.knowing(node.name, ir.Constant(source.type.item, thing)))
            for thing in things
        ]
        if node.mode == "collect":
            return ir.Apply(node.type, primitives.LIST, tuple(turns))
        kept: list[Value] = [
            ir.Either(node.type, test, ir.Constant(node.type, (thing,)), ir.NO_ITEMS)
            for thing, test in zip(things, turns, strict=True)
        ]
        return reduce(lambda one, other: ir.Apply(node.type, primitives.PLUS, (one, other)), kept)

    # ---- Defined phrases.

    def scope_of(self, line: Provision[D], arguments: Sequence[Value], outer: Bindings) -> Bindings:
        pairs = zip(line.rule.parameters, arguments, strict=True)
        names = {name: given for name, given in pairs if isinstance(name, str)}
        return Bindings(names, rivals.origin_of(line) or outer.origin, outer.calls)

    def within(self, node: Expression, scope: Bindings) -> Value:
        """An expression of another line than the code around it."""
        value = self.value(node, scope)
        if not scope.origin or analysis.cannot_stop(value):
            return value
        return ir.Within(value.type, scope.origin, value)

    def guard(self, line: Provision[D], arguments: Sequence[Value], outer: Bindings) -> Value:
        """The test that the line applies."""
        tests = [rivals.fits(line, arguments)]
        if line.rule.condition:
            tests.append(self.within(line.rule.condition, self.scope_of(line, arguments, outer)))
        return all_of([*tests, self.firing(line.clause.id) if self.traced else TRUE])

    def _fitting(self, phrase: Phrase, arguments: Sequence[Value]) -> list[Rival[Definition]]:
        if phrase not in self._rivals:
            lines = self.selection.definitions[phrase]
            self._rivals[phrase] = rivals.rivals_in(self.selection, lines)
        return rivals.fitting(self._rivals[phrase], arguments)

    def _call(self, node: Call, scope: Bindings) -> Value:
        arguments = [self.value(argument, scope) for argument in node.arguments]
        fitting = self._fitting(node.phrase, arguments)
        if self._may_inline(node, fitting, arguments):
            # Where no line applies a condition is false. A value has a last line that always does.
            value: Value = ir.FALSE
            for line in (rival.line for rival in reversed(fitting)):
                result = self.within(line.rule.value, self.scope_of(line, arguments, scope))
                value = analysis.either(self.guard(line, arguments, scope), result, value)
            return value
        return self._invoke(node, arguments, scope, citing=False)

    def _may_inline(
        self, node: Call, fitting: Sequence[Rival[Definition]], arguments: Sequence[Value]
    ) -> bool:
        """An argument is evaluated first and once, unless nobody could tell."""
        cost, lines = self._costs[node.phrase], [rival.line for rival in fitting]
        inside = [part for line in lines for part in self._inside(line)]
        one_value = not arguments and any(isinstance(part, Call) for part in inside)
        cached = (cost.loops or one_value) and self._is_cached(node.phrase)
        # Of a phrase that calls itself, the lines that fit these arguments may call nothing.
        charged = cost.charge and any(isinstance(part, Call | Each) for part in inside)
        if self.traced or charged or cached or node.type is OCCASION or not lines:
            return False
        last = lines[-1]
        total = node.type is TRUTH or (
            not last.rule.condition and rivals.fits(last, arguments) == TRUE
        )
        if not (total and rivals.first_decides(fitting) and len(inside) <= _SMALL_DEFINITION):
            return False
        simple = len(lines) == 1 and not any(isinstance(part, Each) for part in inside)
        used = [part.name for part in inside if isinstance(part, Name)]
        return all(
            is_lookup(given)
            or (
                simple
                and used.count(str(name)) < 2
                and analysis.cannot_stop(given)
                and len(list(analysis.parts_in(given))) <= _SMALL_ARGUMENT
            )
            for name, given in zip(last.rule.parameters, arguments, strict=True)
        )

    def _is_cached(self, phrase: Phrase) -> bool:
        """With a list and something more there are too many cases for a cache to repay its cost."""
        varied = len(phrase.slots) > 1 and any(slot.is_list for slot in phrase.slots)
        return not (self._costs[phrase].reads_state or self.traced or varied)

    def citation(self, node: Call, scope: Bindings) -> Value:
        """The game's clause that decides `node`; unset if there is none."""
        arguments = [self.value(argument, scope) for argument in node.arguments]
        return self._invoke(node, arguments, scope, citing=True)

    def _invoke(
        self, node: Call, arguments: Sequence[Value], scope: Bindings, citing: bool
    ) -> Value:
        # A function is specialised on the kinds and occasions that it is given.
        fixed = [
            given if isinstance(given, ir.Constant) and isinstance(given.value, str) else None
            for given in arguments
        ]
        cost, key = self._costs[node.phrase], (node.phrase, citing, *fixed)
        if key not in self._functions:
            self._functions[key] = name = self.unit.fresh("f")
            self._unwritten.append(lambda: self._define(name, node, fixed, citing))
        passed = [given for given, known in zip(arguments, fixed, strict=True) if not known]
        calls = scope.calls.get(node.phrase, ir.Constant(NUMBER, 0))
        hidden = [*[calls] * bool(cost.circle), *[STATE] * cost.reads_state]
        return ir.Invoke(
            ir.CLAUSE if citing else node.type, self._functions[key], (*hidden, *passed)
        )

    def _define(self, name: str, node: Call, fixed: Sequence[Value | None], citing: bool) -> None:
        cost, calls = self._costs[node.phrase], self.unit.local(NUMBER)
        slots = zip(fixed, node.phrase.slots, strict=True)
        arguments = [known or self.unit.local(type_) for known, type_ in slots]
        passed = [given for given in arguments if isinstance(given, ir.Local)]
        body: ir.Code = []
        if cost.circle:
            body.append(ir.Assign(None, calls, ir.Invoke(NUMBER, "deeper", (calls,))))
        if cost.charge:
            body.append(ir.call(None, "spend", ir.Constant(NUMBER, cost.charge)))
        scope = Bindings(calls=dict.fromkeys(cost.circle, calls))
        body += self._deciding(node.phrase, node.type, arguments, scope, citing)
        cached = self._is_cached(node.phrase)
        hidden = [*[calls] * bool(cost.circle), *[STATE] * cost.reads_state]
        self.unit.functions.append(ir.Function(name, (*hidden, *passed), body, cached))

    def _deciding(
        self, phrase: Phrase, type_: Type, arguments: Sequence[Value], scope: Bindings, citing: bool
    ) -> ir.Code:
        def guard(line: Provision[Definition]) -> Value:
            return self.guard(line, arguments, scope)

        def outcome(line: Provision[Definition]) -> Value:
            value, inner = line.rule.value, self.scope_of(line, arguments, scope)
            if not citing:
                return self.value(value, inner)
            if not line.clause.in_library:
                return ir.Constant(ir.CLAUSE, line.clause.id)
            return self.citation(value, inner) if isinstance(value, Call) else ir.NONE

        fitting = self._fitting(phrase, arguments)
        code: ir.Code = []
        if citing or rivals.first_decides(fitting):
            for line in (rival.line for rival in fitting):
                found = ir.Return(rivals.origin_of(line), outcome(line))
                code.append(ir.Branch(found.origin, ((guard(line), [found]),)))
        else:
            result = self.unit.local(type_)
            code, applied = rivals.weighed(self.unit, fitting, guard, outcome, result, None)
            code.append(ir.Branch(None, ((applied, [ir.Return(None, result)]),)))
        if citing or type_ is TRUTH:
            return [*code, ir.Return(None, ir.NONE if citing else ir.FALSE)]
        return [*code, rivals.silence(None, phrase, self.selection.definitions[phrase], False)]
