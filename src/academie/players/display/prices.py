"""What a move costs."""

from collections.abc import Iterable
from functools import lru_cache

from academie.engine.faults import RuleError
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.events import Happening, Paid, typed
from academie.facts.moves import Move
from academie.language import primitives
from academie.language.tree import Act, Body, Do, walk
from academie.language.types import Amount, Phrase
from academie.language.values import exact


@lru_cache(maxsize=8)
def forms_that_pay(rules: Ruleset) -> frozenset[Phrase]:
    """Those whose own steps can move counters. What is paid after any other is not its price."""
    procedures = rules.selection.procedures

    def pays(body: Body) -> bool:
        pending, followed = list(walk(body)), set[Phrase]()
        for node in pending:
            if isinstance(node, Act) and node.primitive is primitives.PAY:
                return True
            if isinstance(node, Do) and node.phrase not in followed:
                followed.add(node.phrase)
                for timing in ("before", "how", "after"):
                    ways = procedures.get((timing, node.phrase), ())
                    pending += walk(tuple(way.rule.body for way in ways))
        return False

    return frozenset(one.rule.form for one in rules.selection.permissions if pays(one.rule.body))


def paid_at_once(seat: int, following: Iterable[Happening]) -> list[Paid]:
    """What the seat pays away before anything else happens. More might tell of hidden cards."""
    payments = []
    for one in following:
        if not isinstance(one, Paid) or (one.source.sort, one.source.owner) != ("purse", seat):
            break
        if (one.target.sort, one.target.owner) == ("purse", seat):
            break
        payments.append(one)
    return payments


def price_of(state: State, move: Move) -> Amount:
    if move.form not in forms_that_pay(state.game) or (seat := state.to_act) is None:
        return 0
    try:
        (after := state.copy()).apply(move)
    except RuleError:
        return 0
    following = map(typed, after.position[1][1:])
    return exact(sum(one.amount for one in paid_at_once(seat, following)))
