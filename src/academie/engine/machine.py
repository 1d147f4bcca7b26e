"""The compiled rules for one selection and one size of table, and how a game steps on."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from threading import RLock
from types import TracebackType
from typing import Any, NoReturn

from academie.compiler.blocks import Site
from academie.compiler.emit import Python
from academie.compiler.ir import Origin
from academie.compiler.layout import (
    ACTOR,
    AWAITED,
    DEAL,
    DEALS,
    LEGAL,
    MADE,
    MANUAL,
    POCKETS,
    RANDOM,
    SCRIPT,
    SEED,
    SITE,
    Layout,
    Slots,
)
from academie.compiler.program import Compiler, Program
from academie.engine import runtime
from academie.engine.actions import actions
from academie.engine.chance import Dealing, Script, destination, mix
from academie.engine.faults import Halt, RuleError, error_for
from academie.engine.knowledge.views import View, viewer
from academie.errors import InternalError
from academie.facts.events import Cell, Logged
from academie.facts.moves import Move, by_form
from academie.facts.stops import NoMove, OverLimit
from academie.language import limits, primitives
from academie.language.cards import EVERY_CARD, EVERY_RANK
from academie.language.rulebook import Permission, Variable
from academie.language.selection import Provision, Selection
from academie.language.tree import Expression, Name, Operation, walk
from academie.language.types import PLAYER, Phrase

Compiled = Callable[..., Any]
# A game as it stands: the position before, what was logged since, the slots, and what chance was
# told to give since. Nothing in a position is ever changed, so copies of a game share them all.
# After a move in a seeded game the last is None. Such a position can be made again from the one
# before, so once it is past it is kept without its slots, and a long game stays small.
Position = tuple["Position | None", list[Logged], Slots, Script | None]
_NO_SLOTS: Slots = []
_MOST_MOVES, _MOST_STEPS = limits.MOVES.most, limits.STEPS.most


class Machine:
    def __init__(
        self,
        selection: Selection,
        players: int,
        fired: Counter[str] | None,
        layout: Layout | None = None,
    ) -> None:
        limits.make_room()
        self.selection, self.layout = selection, layout or Layout(selection.book, players)
        seats, self._steps_left = tuple(range(players)), [0]
        pack = selection.book.pack
        self._names: dict[str, Any] = {
            **vars(runtime),
            **runtime.metering(self._steps_left),
            **actions(self.layout),
            "SEATS": seats,
            "NEXT": (*seats[1:], 0),
            "ROUNDS": [seats[seat:] + seats[:seat] for seat in seats],
            "FULL_PACK": pack.full,
            "SUITS": tuple(suit.id for suit in pack.suits),
            "RANKS": tuple(rank.id for rank in pack.ranks),
            "EVERY_CARD": EVERY_CARD,
            "EVERY_RANK": EVERY_RANK,
            "BOARDS": selection.book.boards,
            "KINDS": selection.book.kinds,
            "net": self.layout.net,
            "on_table": self.layout.on_table,
        }
        if fired is not None:
            self._names["fire"] = lambda clause: fired.update((clause,)) is None
        self._compiler = Compiler(selection, self.layout, fired is not None)
        self._origins: dict[str, Sequence[Origin | None]] = {}
        self._functions: dict[object, Compiled] = {}
        self._program: Program | None = None
        self._resume: list[dict[Phrase | None, Compiled]] = []  # by site
        self.views: dict[int | None, View] = {}  # those that `viewer` has made
        self._compiling = RLock()  # code is compiled on first use, which threads may reach together

    # ---- Compiling.

    def _link(self, python: Python) -> None:
        self._origins[filename := f"<rules {len(self._origins)}>"] = python.origins
        self._names.update(python.constants)
        exec(compile(python.text, filename, "exec"), self._names)

    def compile(self) -> Program:
        with self._compiling:
            if not self._program:
                self._link((program := self._compiler.game()).python)
                self._resume = [
                    {key: self._names[name] for key, name in site.resume.items()}
                    for site in program.sites
                ]
                self._program = program
            return self._program

    @cached_property
    def program(self) -> Program:
        return self.compile()

    @cached_property
    def sites(self) -> Sequence[Site]:
        return self.program.sites

    @cached_property
    def _opening(self) -> Slots:
        return self.layout.blank() + [None] * (self.program.size - self.layout.size)

    def function(
        self, node: Expression, names: tuple[Name, ...] = (), *, citing: bool = False
    ) -> Compiled:
        """`node` as a function of the slots and of a value for each of `names`.

        With `citing`, the function gives the id of the game's clause that decides `node`.
        """
        with self._compiling:
            if (key := (node, names, citing)) not in self._functions:
                python, name = self._compiler.function(node, names, citing)
                self._link(python)
                self._functions[key] = self._guarded(self._names[name])
            return self._functions[key]

    def listing_of(self, occasion: str, form: Phrase) -> Compiled:
        """A function of the slots and a seat, that gives the legal moves of this form."""
        with self._compiling:
            if (occasion, form) not in self._functions:
                python, name = self._compiler.listing(occasion, form)
                self._link(python)
                self._functions[occasion, form] = self._guarded(self._names[name])
            return self._functions[occasion, form]

    def _guarded(self, function: Compiled) -> Compiled:
        def call(*arguments: object) -> Any:
            self._steps_left[0] = _MOST_STEPS
            try:
                return function(*arguments)
            except Exception as error:
                self._explain(error)

        return call

    # ---- Playing.

    def begin(self, seed: int, deals: int, given: Script, manual: bool) -> Position:
        slots = self._opening.copy()
        slots[SEED], slots[RANDOM], slots[DEALS] = seed, mix(seed, 0), deals
        slots[SCRIPT], slots[MANUAL] = given if given or manual else None, manual
        return self._run(self._names[self.program.first], (None, [], slots, given))

    def after_move(self, position: Position, move: Move) -> Position:
        """The move must be legal. `_run` is spelled out here, on the path of every move."""
        earlier, logged, slots, given = position
        past = position if given is not None else (earlier, logged, _NO_SLOTS, None)
        slots, logged = slots.copy(), []
        slots[MADE] = made = slots[MADE] + 1
        if made > _MOST_MOVES:
            raise self._endless(slots)
        log = logged.append
        self._steps_left[0] = _MOST_STEPS
        try:
            block = self._resume[slots[SITE]][move[0]](slots, log, move)
            while block:
                block = block(slots, log)
        except Exception as error:
            self._explain(error)
        return past, logged, slots, () if slots[MANUAL] else None

    def after_chance(self, position: Position, outcomes: Sequence[int]) -> Position:
        """The outcomes must be possible, and no more than is still awaited."""
        slots = position[2].copy()
        slots[MADE] += 1
        if slots[MADE] > _MOST_MOVES:
            raise self._endless(slots)
        awaited, site = slots[AWAITED], slots[SITE]
        to = destination(self.layout, awaited)
        given = tuple([(to, outcome) for outcome in outcomes])
        slots[AWAITED], slots[SCRIPT] = None, given + slots[SCRIPT]

        def go_on(slots: Slots, log: Compiled) -> Any:
            return self._names["go_on"](slots, log, awaited, site) and self._resume[site][None]

        return self._run(go_on, (position, [], slots, given))

    def _run(self, block: Compiled | None, position: Position) -> Position:
        """Fills in a new position."""
        slots, log = position[2], position[1].append
        self._steps_left[0] = _MOST_STEPS
        try:
            while block:
                block = block(slots, log)
        except Exception as error:
            self._explain(error)
        return position

    def with_slots(self, position: Position, since: Position | None = None) -> Iterator[Position]:
        """As `history`, but the slots that were not kept are made again."""
        before = since
        for step in history(position, since):
            if not step[2]:
                assert before
                step = self.after_move(before, step[1][0][3])
            yield (before := step)

    def legal_moves(self, slots: Slots) -> Sequence[Move]:
        """Lists them afresh, for slots that are not those of a position."""
        listing = self._names[self.sites[slots[SITE]].listing]
        legal: Sequence[Move] = self._guarded(listing)(slots, slots[ACTOR])
        return legal

    def shares(self, slots: Slots, form: Phrase) -> dict[Provision[Permission], Sequence[Move]]:
        """Each clause that can allow this form of move now, with the legal moves that it gives."""
        occasion = self.sites[slots[SITE]].occasion or ""
        permissions = self.selection.permissions_during(occasion).get(form, [])
        if name := self.program.shares.get((occasion, form)):
            shares = self._guarded(self._names[name])(slots, slots[ACTOR])
            return dict(zip(permissions, shares, strict=True))
        return dict.fromkeys(permissions, by_form(slots[LEGAL]).get(form, ()))

    # ---- What the slots hold.

    @cached_property
    def declared(self) -> list[tuple[int, Cell]]:
        """The cells that the clauses in force declare, with their addresses."""
        names = {"pocket", *(one.rule.name for one in self.selection.provisions(Variable))}
        cells, declared_as = self.layout.cells, self.layout.declared_as
        return [(at, cell) for at, cell in cells.items() if declared_as[at].name in names]

    def viewer(self, seat: int | None) -> View:
        occasions: dict[int | None, str | None] = {None: None}
        occasions.update((at, site.occasion) for at, site in enumerate(self.sites))
        return self.views.setdefault(seat, viewer(self.layout, self.declared, occasions, seat))

    @cached_property
    def _recalls_who_acted(self) -> bool:
        rules = tuple(clause.rules for clause in self.selection.clauses.values())
        return Operation(PLAYER, primitives.TO_ACT, ()) in walk(rules)

    def key(self, slots: Slots) -> Hashable:
        """All that the rest of the game depends on, and nothing else that can be left out."""
        layout, site, awaited = self.layout, slots[SITE], slots[AWAITED]
        cells = slots[POCKETS : layout.size]
        for pile in layout.heaps:
            cells[pile - POCKETS] = tuple(sorted(slots[pile]))
        if isinstance(awaited, Dealing):
            target = layout.cells[awaited.target]
            if target.sort != "face-up" and not target.ordered:
                awaited = awaited._replace(drawn=tuple(sorted(awaited.drawn)))
        actor = slots[ACTOR] if not awaited or self._recalls_who_acted else None
        names = [] if site is None else [slots[slot] for slot in self.sites[site].live]
        return site, actor, awaited, slots[DEAL], slots[DEALS], slots[SCRIPT] or (), *cells, *names

    # ---- Stopping.

    def _explain(self, error: Exception) -> NoReturn:
        """A stop cites the innermost of the game's clauses that was running. All else is ours."""
        if not isinstance(error, Halt):
            raise InternalError(repr(error)) from error
        origin, trace = None, error.__traceback__
        while isinstance(trace, TracebackType):
            if trace.tb_frame.f_globals is self._names:
                filename = trace.tb_frame.f_code.co_filename
                origin = self._origins[filename][trace.tb_lineno - 1] or origin
            trace = trace.tb_next
        raise self._error(error, origin) from None

    def stop_for_no_move(self, site: int) -> NoReturn:
        where = self.sites[site]
        raise self._error(Halt(NoMove(where.occasion or "")), where.origin)

    def _endless(self, slots: Slots) -> RuleError:
        return self._error(Halt(OverLimit(limits.MOVES)), self.sites[slots[SITE]].origin)

    def _error(self, halt: Halt, origin: Origin | None) -> RuleError:
        named = (*halt.clauses, *([origin.clause] if origin else []))
        every = (self.selection.clauses[name] for name in named)
        clauses = [clause for clause in every if not clause.in_library]
        place = origin.place if origin else clauses[0].place if clauses else None
        return error_for(halt.cause, clauses, place)


def history(position: Position, since: Position | None = None) -> list[Position]:
    """The positions after `since`, up to this one, in the order of play."""
    found: list[Position] = []
    step: Position | None = position
    while step and not (since and step[1] is since[1]):
        found.append(step)
        step = step[0]
    return found[::-1]
