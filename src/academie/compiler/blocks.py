"""Cutting the game into blocks, so that it can wait and go on later from plain data.

A block takes the state and the log. It returns the next block, or nothing when play must wait.
A branch or a loop in which play never waits stays Python's own.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from academie.compiler import ir
from academie.compiler.analysis import free_locals
from academie.compiler.ir import LOG, STATE, THE_MOVE, TRUE, Code
from academie.compiler.layout import ACTOR, LEGAL, SITE
from academie.facts.stops import NoMove
from academie.language import primitives
from academie.language.types import NUMBER, Phrase

_TALLEST = 15  # Python cannot compile statements that are nested much deeper


@dataclass(frozen=True)
class Site:
    """A place where play waits: for a move during `occasion`, or if that is None for chance.

    `resume` names the block that goes on from each form of move, or under None from chance.
    `live` are the slots of the names that what follows will use.
    """

    origin: ir.Origin | None
    occasion: str | None
    resume: Mapping[Phrase | None, str]
    listing: str = ""  # the function that gives the legal moves
    live: tuple[int, ...] = ()


@dataclass(frozen=True)
class Blocks:
    """The first function begins the game. `slots` places the names that outlast a block."""

    functions: list[ir.Function]
    sites: list[Site]
    slots: Mapping[str, int]


def _inner(instruction: ir.Instruction) -> list[Code]:
    if isinstance(instruction, ir.Branch):
        return [code for _, code in instruction.arms]
    if isinstance(instruction, ir.Ask):
        return list(instruction.arms.values())
    return [instruction.body] if isinstance(instruction, ir.Loop | ir.Iterate) else []


def _every(code: Code) -> Iterator[ir.Instruction]:
    pending = code[::-1]
    while pending:
        yield (instruction := pending.pop())
        pending += (inner for arm in _inner(instruction)[::-1] for inner in arm[::-1])


class _Cutter:
    def __init__(self, unit: ir.Unit, game: Code) -> None:
        self._unit = unit
        self._targets = {one.label for one in _every(game) if isinstance(one, ir.Jump)}
        self._measured: dict[int, tuple[bool, int]] = {}
        self.functions: list[ir.Function] = []
        self.sites: list[Site] = []
        self._cut(game, self._open(unit.fresh("b")))

    def _measure(self, instruction: ir.Instruction) -> tuple[bool, int]:
        """Whether play may wait in it, and how deeply it is nested."""
        if not (arms := _inner(instruction)) or isinstance(instruction, ir.Ask):
            by_chance = isinstance(instruction, ir.Perform) and instruction.primitive.by_chance
            return by_chance or isinstance(instruction, ir.Ask), 0
        if id(instruction) not in self._measured:
            inner = [(False, 0), *[self._measure(one) for arm in arms for one in arm]]
            waits, heights = zip(*inner, strict=True)
            self._measured[id(instruction)] = any(waits), max(heights) + 1
        return self._measured[id(instruction)]

    def _open(self, name: str, *more: ir.Local) -> Code:
        self.functions.append(ir.Function(name, (STATE, LOG, *more), []))
        return self.functions[-1].body

    def _go_on(self, out: Code, name: str = "") -> Code:
        out.append(ir.Jump(name := name or self._unit.fresh("b")))
        return self._open(name)

    def _cut(self, code: Code, out: Code) -> Code:
        """Adds `code` to the block `out`, and gives the block in which it ends."""
        for one in code:
            waits, height = self._measure(one)
            if isinstance(one, ir.Label):
                out = self._go_on(out, one.name) if one.name in self._targets else out
            elif not waits and height <= _TALLEST:
                out.append(one)
            elif isinstance(one, ir.Ask):
                out = self._ask(one, out)
            elif isinstance(one, ir.Perform):
                out.append(one._replace(site=len(self.sites)))
                self.sites.append(Site(one.origin, None, {None: (after := self._unit.fresh("b"))}))
                out = self._go_on(out, after)
            elif isinstance(one, ir.Branch):
                after = self._unit.fresh("b")
                arms = tuple((test, self._arm(arm, after, height)) for test, arm in one.arms)
                out.append(ir.Branch(one.origin, arms))
                out = self._go_on(out, after)
            else:
                assert isinstance(one, ir.Loop | ir.Iterate)
                out = self._loop(one, out, height)
        return out

    def _arm(self, code: Code, after: str, height: int) -> Code:
        arm: Code = []
        self._cut(code, self._go_on(arm) if height > _TALLEST else arm).append(ir.Jump(after))
        return arm

    def _loop(self, loop: ir.Loop | ir.Iterate, out: Code, height: int) -> Code:
        origin, head = loop.origin, self._unit.fresh("b")
        if isinstance(loop, ir.Loop):
            test, body = loop.test, loop.body
        else:
            test = rest = self._unit.local(loop.source.type)
            out.append(ir.Assign(origin, rest, loop.source))
            first = ir.Invoke(loop.local.type, "getitem", (rest, ir.Constant(NUMBER, 0)))
            fewer = ir.Invoke(rest.type, "one_fewer", (rest,))
            body = [
                ir.Assign(origin, loop.local, first),
                ir.Assign(origin, rest, fewer),
                *loop.body,
            ]
        out = self._go_on(out, head)
        out.append(ir.Branch(origin, ((test, self._arm(body, head, height)),)))
        return out

    def _ask(self, ask: ir.Ask, out: Code) -> Code:
        origin, after = ask.origin, self._unit.fresh("b")
        listed = ir.Invoke(ir.MOVES, ask.listing, (STATE, ask.player))
        none = ir.Invoke(ir.MOVES, "stop", (ir.Constant(ir.MACHINERY, NoMove(ask.occasion)),))
        for slot, value in (
            (SITE, ir.Constant(NUMBER, len(self.sites))),
            (ACTOR, ask.player),
            (LEGAL, ir.Apply(ir.MOVES, primitives.OR, (listed, none))),
        ):
            out.append(ir.Assign(origin, ir.Load(value.type, ir.Address(value.type, slot)), value))
        resume: dict[Phrase | None, str] = {form: self._unit.fresh("b") for form in ask.arms}
        out.append(ir.Wait(tuple(resume.values())))
        self.sites.append(Site(origin, ask.occasion, resume, ask.listing))
        for form, arm in ask.arms.items():
            self._cut(arm, self._open(resume[form], THE_MOVE)).append(ir.Jump(after))
        return self._open(after)


def _reads(instruction: ir.Instruction) -> list[ir.Value]:
    match instruction:
        case ir.Assign(target=ir.Load() as target):
            return [target, instruction.value]
        case ir.Assign() | ir.Run() | ir.Return():
            return [instruction.value]
        case ir.Perform():
            return [*instruction.operands, instruction.by]
        case ir.Branch():
            return [test for test, _ in instruction.arms]
        case ir.Loop():
            return [instruction.test]
        case ir.Iterate():
            return [instruction.source]
    return []


def _liveness(functions: list[ir.Function]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """For each block: the names whose values it takes over from others, and those that it sets."""
    live: dict[str, set[str]] = {}
    sets: dict[str, set[str]] = {}
    comes_from = defaultdict(list)
    for function in functions:
        live[function.name], sets[function.name] = taken, own = set[str](), set[str]()
        own.update(parameter.name for parameter in function.parameters)
        for one in _every(function.body):
            read = {local.name for value in _reads(one) for local in free_locals(value)}
            taken |= read - own
            match one:
                case ir.Iterate(local=local) | ir.Assign(target=ir.Local() as local):
                    own.add(local.name)
                case ir.Jump() | ir.Wait():
                    for target in (one.label,) if isinstance(one, ir.Jump) else one.resume:
                        comes_from[target].append((function.name, frozenset(own)))
    pending = list(live)
    while pending:
        for source, own_by_then in comes_from[block := pending.pop()]:
            if more := live[block] - own_by_then - live[source]:
                live[source] |= more
                pending.append(source)
    return live, sets


def _slots(
    live: Mapping[str, set[str]], sets: Mapping[str, set[str]], first: int
) -> dict[str, int]:
    """Names that no block has together share a slot, which keeps the state short."""
    together: dict[str, set[str]] = {name: set() for names in live.values() for name in names}
    for block, names in live.items():
        present = names | (sets[block] & together.keys())
        for name in present:
            together[name] |= present
    slots: dict[str, int] = {}
    for name in sorted(together):
        taken = {slots.get(other) for other in together[name]}
        slots[name] = next(slot for slot in count(first) if slot not in taken)
    return slots


def _shortened(functions: list[ir.Function], sites: list[Site]) -> list[ir.Function]:
    """Skips each block that only leads to another, and makes a loop of one that leads to itself."""
    leads_to = {
        one.name: one.body[0].label for one in functions if isinstance(one.body[0], ir.Jump)
    }

    def end_of(name: str) -> str:
        seen = set()
        while name in leads_to and name not in seen:
            seen.add(name)
            name = leads_to[name]
        return name

    def redirected(code: Code, own: str | None) -> Code:
        """A jump to `own` repeats the block, unless it is made from inside another loop."""
        result: Code = []
        for one in code:
            if isinstance(one, ir.Jump):
                targets.add(label := end_of(one.label))
                one = ir.Repeat() if label == own else ir.Jump(label)
            elif isinstance(one, ir.Branch):
                one = one._replace(
                    arms=tuple((test, redirected(arm, own)) for test, arm in one.arms)
                )
            elif isinstance(one, ir.Loop | ir.Iterate):
                one = one._replace(body=redirected(one.body, None))
            result.append(one)
        return result

    targets = {functions[0].name, *(name for site in sites for name in site.resume.values())}
    shortened = []
    for function in functions:
        body = redirected(function.body, function.name)
        repeats = any(isinstance(one, ir.Repeat) for one in _every(body))
        shortened.append(function._replace(body=[ir.Loop(None, TRUE, body)] if repeats else body))
    return [function for function in shortened if function.name in targets]


def cut_into_blocks(unit: ir.Unit, game: Code, first_slot: int) -> Blocks:
    cutter = _Cutter(unit, game)
    live, sets = _liveness(cutter.functions)
    slots, sites = _slots(live, sets, first_slot), []
    for site in cutter.sites:
        used = {slots[name] for block in site.resume.values() for name in live[block]}
        sites.append(replace(site, live=tuple(sorted(used))))
    return Blocks(_shortened(cutter.functions, sites), sites, slots)
