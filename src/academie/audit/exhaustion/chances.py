"""The exact chance of each ending, even where play can come back to a state."""

from collections import defaultdict
from fractions import Fraction

from academie.audit.exhaustion.exploration import Ending, Map, OutOfReach
from academie.language.graphs import components

_MOST_WORK = 1_000_000  # in figures multiplied, roughly, to solve the circles


def chances_in(found: Map) -> dict[Ending, Fraction]:
    """What they lack of 1 is the chance that play never ends."""
    mass: dict[int, Fraction] = defaultdict(Fraction, {0: Fraction(1)})
    graph, work = {state: [to for _, to in leads] for state, leads in found.leads.items()}, 0
    for circle in reversed(list(components(graph))):
        if circle[0] in found.endings:
            continue
        if circle[1:] or circle[0] in graph[circle[0]]:
            work = _drain(found, circle, mass, work)
            continue
        leads = found.leads[circle[0]]
        share = mass.pop(circle[0], Fraction()) / sum(weight for weight, _ in leads)
        for weight, to in leads:
            mass[to] += share * weight
    return {ending: mass[state] for state, ending in found.endings.items()}


def _drain(found: Map, circle: list[int], mass: dict[int, Fraction], work: int) -> int:
    """Takes the states out one by one. What led to each is made to lead where it leads."""
    out: dict[int, dict[int, Fraction]] = {state: defaultdict(Fraction) for state in circle}
    into: dict[int, set[int]] = defaultdict(set)
    for state in circle:
        total = sum(weight for weight, _ in found.leads[state])
        for weight, to in found.leads[state]:
            out[state][to] += Fraction(weight) / total
            into[to].add(state)
    for state in sorted(circle, key=lambda state: len(into[state]) * len(out[state])):
        leads = out.pop(state)
        if leaves := 1 - leads.pop(state, 0):
            leads = {to: chance / leaves for to, chance in leads.items()}
        held = mass.pop(state, Fraction())
        for to, chance in leads.items():
            mass[to] += held * chance
        for source in into.pop(state) & out.keys():
            through = out[source].pop(state)
            work += len(leads) * (1 + through.denominator.bit_length() // 256)
            if work > _MOST_WORK:
                raise OutOfReach
            for to, chance in leads.items():
                out[source][to] += through * chance
                into[to].add(source)
    return work
