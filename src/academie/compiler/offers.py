"""Lowering permissions and prohibitions to the functions that list a player's legal moves."""

from collections.abc import Sequence
from itertools import combinations

from academie.compiler import ir
from academie.compiler.analysis import all_of, any_of, cannot_stop, free_locals, is_certain, negated
from academie.compiler.ir import MOVES, STATE, TRUE, Value
from academie.compiler.values import Bindings, Values
from academie.facts.moves import Move
from academie.facts.stops import Disagreement
from academie.language import primitives
from academie.language.rulebook import Permission
from academie.language.selection import Provision
from academie.language.tree import Expression, Name, Operation, walk
from academie.language.types import CARD, PLAYER, Phrase, list_of

_PLAYER = ir.Local(PLAYER, "player", certain=True)


class Offers:
    """Each function that it makes takes the state and a seat."""

    def __init__(self, values: Values) -> None:
        self._values, self._unit, self._selection = values, values.unit, values.selection
        self._listings: dict[tuple[str, Phrase | None], str] = {}
        # Where several clauses allow one form of move: the function that gives each one's moves.
        self.shares: dict[tuple[str, Phrase], str] = {}

    def listing(self, occasion: str, only: Phrase | None = None) -> str:
        """The function that gives all the legal moves, or those of one form."""
        if (occasion, only) not in self._listings:
            legal = self._unit.local(MOVES)
            code: ir.Code = [ir.Assign(None, legal, ir.NO_ITEMS)]
            for form, rivals in self._selection.permissions_during(occasion).items():
                if only and form != only:
                    continue
                if len(rivals) == 1:
                    code.append(self._adding(legal, occasion, rivals[0], TRUE))
                else:
                    self.shares[occasion, form] = name = self._sharing(occasion, rivals)
                    shares = ir.Invoke(list_of(MOVES), name, (STATE, _PLAYER))
                    code.append(ir.Assign(None, legal, ir.Invoke(MOVES, "sum", (shares, legal))))
            self._listings[occasion, only] = self._function([*code, ir.Return(None, legal)])
        return self._listings[occasion, only]

    def _function(self, body: ir.Code) -> str:
        name = self._unit.fresh("legal")
        self._unit.functions.append(ir.Function(name, (STATE, _PLAYER), body))
        return name

    def _sharing(self, occasion: str, rivals: Sequence[Provision[Permission]]) -> str:
        """Where an overriding clause allows this form at all, the overridden one lapses."""
        shares = {rival: self._unit.local(MOVES) for rival in rivals}
        code: ir.Code = []
        for rival, share in shares.items():
            lapsed = any_of(shares[other] for other in self._selection.above(rival, rivals))
            code.append(ir.Assign(None, share, ir.NO_ITEMS))
            code.append(self._adding(share, occasion, rival, negated(lapsed)))
        about = ir.Constant(ir.MACHINERY, Disagreement("move", rivals[0].rule.form))
        for one, other in combinations(rivals, 2):
            clauses = (ir.Constant(ir.CLAUSE, rival.clause.id) for rival in (one, other))
            both: Value = ir.Invoke(MOVES, "overlap", (shares[one], shares[other]))
            both = all_of([shares[one], shares[other], both])
            code.append(ir.Branch(None, ((both, [ir.call(None, "stop", about, *clauses)]),)))
        every = ir.Apply(list_of(MOVES), primitives.LIST, tuple(shares.values()))
        return self._function([*code, ir.Return(None, every)])

    def _adding(
        self, legal: ir.Local, occasion: str, permission: Provision[Permission], tried: Value
    ) -> ir.Branch:
        rule, values = permission.rule, self._values
        origin = ir.Origin(permission.clause.id, rule.place)
        scope, loops = Bindings({"player": _PLAYER}, origin), []
        bans = self._selection.bans_on(permission, occasion)
        tested = any(
            _names(ban.rule.condition, ban.rule.names[at : at + 1])
            for ban in bans
            for at in rule.ranged
        )
        spans = () if tested else rule.ranged
        for at, (name, listed) in enumerate(rule.choices):
            options = self._span(listed, scope) if at in spans else values.value(listed, scope)
            loops.append((self._unit.local(options.type.item, is_certain(options)), options))
            scope = scope.knowing(name, loops[-1][0])
        # A test that names no choice is made once, before the choices are listed.
        once, each = [tried], list[Value]()
        if rule.condition:
            tests = each if _names(rule.condition, [name for name, _ in rule.choices]) else once
            tests.append(values.value(rule.condition, scope))
        for ban in bans:
            chosen = zip(ban.rule.names, (local for local, _ in loops), strict=False)
            inner = Bindings(
                {"player": _PLAYER, **dict(chosen)}, ir.Origin(ban.clause.id, ban.rule.place)
            )
            applies = values.within(ban.rule.condition, inner) if ban.rule.condition else TRUE
            fired = values.firing(ban.clause.id) if values.traced else TRUE
            tests = each if _names(ban.rule.condition, ban.rule.names) else once
            tests.append(negated(all_of([applies, fired])))
        code: ir.Code = []
        test = self._sparing(all_of(each), {local for local, _ in loops}, code)

        def adding(moves: Value) -> ir.Code:
            return [ir.Assign(origin, legal, ir.Apply(MOVES, primitives.PLUS, (legal, moves)))]

        pack = self._selection.book.pack
        all_differ = bool(loops) and pack.copies == 1 and _all_differ(rule.choices[0][1])
        if rule.form.slots == (CARD,) and all_differ:
            # To play a card is the commonest move of all, so these are made beforehand.
            (card, options), made = (
                loops[0],
                {card: (Move((rule.form, card)),) for card in pack.cards},
            )
            move = ir.Invoke(MOVES, "getitem", (ir.Constant(ir.MACHINERY, made), card))
            code.append(
                ir.Iterate(origin, card, options, [ir.Branch(origin, ((test, adding(move)),))])
            )
        else:
            code += adding(_moves(rule, loops, test, all_differ, bool(spans)))
        return ir.Branch(origin, ((all_of(once), code),))

    def _span(self, options: Expression, scope: Bindings) -> Value:
        """A list of one range, or of none, in place of the list of its numbers."""
        assert isinstance(options, Operation)
        ends = tuple(self._values.value(end, scope) for end in options.arguments)
        return ir.Invoke(options.type, "span", ends)

    def _sparing(self, test: Value, choices: set[ir.Local], before: ir.Code) -> Value:
        """`test`, with each part that names no choice evaluated once, when it is first needed."""
        if choices.isdisjoint(free_locals(test)):
            if cannot_stop(test) or self._values.traced:
                return test
            before.append(ir.Assign(None, known := self._unit.local(test.type), ir.NONE))
            return ir.Once(test.type, known, test)
        if isinstance(test, ir.Within):
            return test._replace(value=self._sparing(test.value, choices, before))
        if isinstance(test, ir.Apply):
            parts = [self._sparing(part, choices, before) for part in test.operands]
            return test._replace(operands=tuple(parts))
        return test


def _moves(
    rule: Permission,
    loops: Sequence[tuple[ir.Local, Value]],
    test: Value,
    all_differ: bool,
    spans: bool,
) -> Value:
    form = ir.Constant(ir.MACHINERY, rule.form)
    if not loops:
        return ir.Constant(MOVES, (Move((rule.form,)),))
    if spans and len(loops) == 1 and test == TRUE:
        ((_, sums),) = loops
        assert isinstance(sums, ir.Invoke)
        return ir.Invoke(MOVES, "offer_sums", (form, *sums.operands))
    if len(loops) > 1 or spans:
        in_order = (loops[at] for at in sorted(range(len(loops)), key=rule.ranged.__contains__))
        metered = tuple(
            (one, ir.Invoke(among.type, "metered", (among,))) for one, among in in_order
        )
        parts = ir.Apply(ir.MOVE, primitives.LIST, (form, *(one for one, _ in loops)))
        made = ir.Collect(MOVES, metered, test, ir.Invoke(ir.MOVE, "Move", (parts,)), None)
        return ir.Invoke(MOVES, "offer_spans" if spans else "distinct", (made,))
    ((one, options),) = loops
    if test != TRUE:
        options = ir.Collect(options.type, tuple(loops), test, one, ir.NO_ITEMS)
    if not one.type.is_list:
        return ir.Invoke(MOVES, "offer_again", (form, options))
    if not all_differ:
        options = ir.Invoke(options.type, "distinct", (options,))
    if isinstance(options, ir.Apply) and options.primitive is primitives.ANY:
        return ir.Invoke(MOVES, "offer_any", (form, *options.operands))
    return ir.Invoke(MOVES, "offer", (form, options))


def _all_differ(options: Expression) -> bool:
    if isinstance(options, Operation) and options.primitive is primitives.ANY:
        return _all_differ(options.arguments[2])
    return isinstance(options, Operation) and options.primitive is primitives.CONTENTS


def _names(condition: Expression | None, choices: Sequence[str]) -> bool:
    return any(isinstance(node, Name) and node.name in choices for node in walk(condition))
