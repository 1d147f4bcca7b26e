"""Writing the intermediate form as Python, with the way back from each line to a line of the rules.

No text of a rule file is spliced into the code: names are numbered, and words go in as constants.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, assert_never

from academie.compiler import ir, layout
from academie.compiler.analysis import is_lookup
from academie.language import primitives

_SLOTS = {name: getattr(layout, name) for name in ("ACTOR", "DEAL", "POCKETS", "SITE")}
# Calls are most of the cost of a move, so the commonest small ones are spelled out.
_SPELLED_OUT = {"getitem": "{0}[{1}]", "one_fewer": "{0}[1:]"}
_ON_A_LOOKUP = {
    primitives.FIRST: "({0}[0] if {0} and type({0}) is tuple else first({0}))",
    primitives.REST: "({0}[1:] if type({0}) is tuple else rest({0}))",
}
_Line = tuple[str, ir.Origin | None]


@dataclass(frozen=True)
class Python:
    """`origins` has an entry for each line of `text`. `constants` are the names that it needs."""

    text: str
    origins: list[ir.Origin | None]
    constants: Mapping[str, Any]


class Emitter:
    def __init__(self, unit: ir.Unit) -> None:
        self._unit = unit
        self._constants: dict[str, Any] = {}
        self._within: list[ir.Origin] = []
        self._slots: Mapping[str, int] = {}
        self._lines: list[_Line] = []

    def functions(self, functions: Iterable[ir.Function], slots: Mapping[str, int]) -> None:
        """`slots` gives the locals that these functions keep in the state."""
        self._slots = slots
        for function in functions:
            if function.cached:
                self._lines.append(("@remembered", None))
            parameters = ", ".join(parameter.name for parameter in function.parameters)
            self._suite(f"def {function.name}({parameters})", None, function.body, "")

    def python(self) -> Python:
        lines = [part for line in self._lines for part in self._split(*line)]
        text = "\n".join(text for text, _ in lines)
        return Python(text, [origin for _, origin in lines], self._constants)

    def _split(self, text: str, origin: ir.Origin | None) -> Iterator[_Line]:
        """Each `Within` stands on lines of its own, opened by `#number` and closed by `#`."""
        origins = [origin]
        for piece in text.split("\n"):
            code, marked, number = piece.partition("#")
            yield code, origins[-1]
            if number:
                origins.append(self._within[int(number)])
            elif marked:
                origins.pop()

    def _suite(self, header: str, origin: ir.Origin | None, code: ir.Code, indent: str) -> None:
        self._lines.append((f"{indent}{header}:", origin))
        length = len(self._lines)
        for instruction in code:
            self._instruction(instruction, indent + " ")
            if isinstance(instruction, ir.Jump | ir.Return | ir.Wait | ir.Repeat):
                break
        if len(self._lines) == length:
            self._lines.append((f"{indent} pass", None))

    def _instruction(self, one: ir.Instruction, indent: str) -> None:
        def line(text: str, origin: ir.Origin | None = None) -> None:
            self._lines.append((indent + text, origin))

        match one:
            case ir.Assign():
                line(f"{self._value(one.target)} = {self._value(one.value)}", one.origin)
            case ir.Run():
                line(self._value(one.value), one.origin)
            case ir.Perform():
                operands = map(self._value, one.operands)
                step = one.primitive.code.format(*operands, by=self._value(one.by), site=one.site)
                line(step if one.site is None else f"if not {step}: return None", one.origin)
            case ir.Branch():
                for at, (test, code) in enumerate(one.arms):
                    last = test == ir.TRUE
                    header = "else" if last and at else f"{'el' * bool(at)}if {self._value(test)}"
                    if code or not last:
                        self._suite(header, one.origin, code, indent)
                    if last:
                        break
            case ir.Loop():
                self._suite(f"while {self._value(one.test)}", one.origin, one.body, indent)
            case ir.Iterate():
                header = f"for {self._value(one.local)} in {self._value(one.source)}"
                self._suite(header, one.origin, one.body, indent)
            case ir.Return():
                line(f"return {self._value(one.value)}", one.origin)
            case ir.Jump():
                line(f"return {one.label}")
            case ir.Wait():
                line("return None")
            case ir.Repeat():
                line("continue")
            case _:
                raise AssertionError(f"{one} was not cut into blocks")

    def _constant(self, value: object) -> str:
        if value is None or value == () or isinstance(value, int):
            return f"({value})" if isinstance(value, int) and value < 0 else str(value)
        self._constants[name := self._unit.fresh("k")] = value
        return name

    def _value(self, value: ir.Value) -> str:
        text = self._value
        match value:
            case ir.Local():
                slot = self._slots.get(value.name)
                return value.name if slot is None else f"S[{slot}]"
            case ir.Constant():
                return self._constant(value.value)
            case ir.Apply():
                return self._applied(value, [text(operand) for operand in value.operands])
            case ir.Address():
                return f"({value.base} + {text(value.owner)})" if value.owner else str(value.base)
            case ir.Load():
                return f"S[{text(value.address)}]"
            case ir.Invoke():
                operands = [text(operand) for operand in value.operands]
                if template := _SPELLED_OUT.get(value.function):
                    return template.format(*operands)
                return f"{value.function}({', '.join(operands)})"
            case ir.Required():
                thing, type_ = text(value.value), self._constant(value.type)
                if is_lookup(value.value):
                    return f"({thing} if {thing} is not None else unset({type_}))"
                return f"required({thing}, {type_})"
            case ir.Either():
                return f"({text(value.then)} if {text(value.test)} else {text(value.otherwise)})"
            case ir.Collect():
                loops = " ".join(f"for {one.name} in {text(among)}" for one, among in value.loops)
                test = "" if value.test == ir.TRUE else f" if {text(value.test)}"
                items = f"[{text(value.result)} {loops}{test}]"
                if not value.like:
                    return items
                sort = "tuple" if value.like is ir.NO_ITEMS else f"type({text(value.like)})"
                return f"{sort}({items})"
            case ir.Share():
                return f"(lambda {value.local.name}: {text(value.body)})({text(value.value)})"
            case ir.Once(local=ir.Local(name=name)):
                return f"({name} if {name} is not None else ({name} := {text(value.value)}))"
            case ir.Within():
                self._within.append(value.origin)
                return f"(#{len(self._within) - 1}\n{text(value.value)}#\n)"
        assert_never(value)

    def _applied(self, value: ir.Apply, operands: list[str]) -> str:
        primitive = value.primitive
        if primitive is primitives.LIST:
            return f"({''.join(f'{operand}, ' for operand in operands)})"
        if primitive in (primitives.AND, primitives.OR):
            return f"({f' {primitive.phrase} '.join(operands)})"
        if primitive is primitives.IS and operands[1] == "None" and not operands[0].isdigit():
            return f"({operands[0]} is None)"
        if primitive in _ON_A_LOOKUP and is_lookup(value.operands[0]):
            return _ON_A_LOOKUP[primitive].format(*operands)
        if primitive.on_cards:
            first = value.operands[0].type
            thing = first.item if primitive.phrase.slots[0].is_list else first
            if thing.holds_cards:
                return primitive.on_cards.format(*operands, depth=thing.depth)
        return primitive.code.format(*operands, **_SLOTS)
