"""What each defined phrase needs and costs. This decides what is cached, inlined and metered."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from academie.language.graphs import components
from academie.language.selection import Selection
from academie.language.tree import Call, Each, Operation, Setting, Stored, walk

_HEAVY, _NODES_IN_A_STEP = 600, 64


@dataclass(frozen=True)
class Cost:
    reads_state: bool = False
    loops: bool = False
    weight: int = 0  # its nodes, with the calls spelled out that are not charged themselves
    circle: frozenset[str] = frozenset()  # if it rests on itself, the phrases by which it does

    @property
    def charge(self) -> int:
        """The steps that one call is charged, so that no definition can run for ever."""
        heavy = self.weight >= _HEAVY
        return self.weight // _NODES_IN_A_STEP + 1 if heavy or self.circle else 0


def costs_in(selection: Selection) -> Mapping[str, Cost]:
    nodes = {
        phrase: list(walk(tuple(line.rule for line in lines)))
        for phrase, lines in selection.definitions.items()
    }
    calls: dict[str, list[str]] = {
        phrase: [node.phrase for node in inside if isinstance(node, Call)]
        for phrase, inside in nodes.items()
    }
    costs: dict[str, Cost] = defaultdict(Cost)
    for group in components(calls):
        inside = [node for phrase in group for node in nodes.get(phrase, ())]
        called = [other for phrase in group for other in calls.get(phrase, ())]
        beyond = [costs[other] for other in called if other not in group]
        cost = Cost(
            any(map(_reads_state, inside)) or any(one.reads_state for one in beyond),
            any(isinstance(node, Each) for node in inside) or any(one.loops for one in beyond),
            len(inside) + sum(one.weight for one in beyond if not one.charge),
            frozenset(group if len(beyond) < len(called) else ()),
        )
        costs.update(dict.fromkeys(group, cost))
    return costs


def _reads_state(node: object) -> bool:
    if isinstance(node, Setting):
        return node.name == "deals"
    return isinstance(node, Stored) or (isinstance(node, Operation) and node.primitive.reads_state)
