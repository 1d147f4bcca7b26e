"""The compiler's passes, run in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from academie.compiler import ir
from academie.compiler.blocks import Site, cut_into_blocks
from academie.compiler.emit import Emitter, Python
from academie.compiler.flow import Flow
from academie.compiler.layout import Layout
from academie.compiler.offers import Offers
from academie.compiler.values import Bindings, Values
from academie.language.selection import Selection
from academie.language.tree import Call, Expression, Name
from academie.language.types import Phrase


@dataclass(frozen=True)
class Program:
    """A whole game. It begins in the block `first`, with a state of `size` slots."""

    python: Python
    first: str
    sites: Sequence[Site]
    shares: Mapping[tuple[str, Phrase], str]  # see `Offers.shares`
    size: int


class Compiler:
    """Each piece of Python that it gives may call functions of the earlier ones."""

    def __init__(self, selection: Selection, layout: Layout, traced: bool) -> None:
        self._values, self._layout = Values(selection, layout, traced), layout

    def game(self) -> Program:
        unit, offers = self._values.unit, Offers(self._values)
        blocks = cut_into_blocks(unit, Flow(self._values, offers).game(), self._layout.size)
        emitter = Emitter(unit)
        emitter.functions(blocks.functions, blocks.slots)
        emitter.functions(self._values.finish(), {})
        size = max(blocks.slots.values(), default=self._layout.size - 1) + 1
        return Program(
            emitter.python(), blocks.functions[0].name, blocks.sites, offers.shares, size
        )

    def listing(self, occasion: str, form: Phrase) -> tuple[Python, str]:
        """A function of the state and a seat that gives the legal moves of one form."""
        name, emitter = Offers(self._values).listing(occasion, form), Emitter(self._values.unit)
        emitter.functions(self._values.finish(), {})
        return emitter.python(), name

    def function(self, node: Expression, names: Sequence[Name], citing: bool) -> tuple[Python, str]:
        """A function of the state and of a value for each name, and what it is called.

        It gives the value of `node`; or with `citing`, the game's clause that decides it.
        """
        values, unit = self._values, self._values.unit
        given = {name.name: unit.local(name.type) for name in names}
        if citing and isinstance(node, Call):
            value = values.citation(node, Bindings(given))
        else:
            value = values.value(node, Bindings(given))
        function = ir.Function(
            unit.fresh("f"), (ir.STATE, *given.values()), [ir.Return(None, value)]
        )
        emitter = Emitter(unit)
        emitter.functions([function, *values.finish()], {})
        return emitter.python(), function.name
