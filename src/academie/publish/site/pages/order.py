"""A game's order of play, read from its procedures and the moves that they ask for."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from academie.language import primitives, tree
from academie.language.rulebook import Clause, Permission, Procedure, lines_cited
from academie.language.selection import Provision, Selection
from academie.language.tree import Body, Literal, walk
from academie.language.types import OCCASION
from academie.wording.clauses import Speaker, capitalised

_LONGEST_DETAIL = 220
_ENDINGS = (primitives.END_DEAL, primitives.END_GAME)


@dataclass
class Step:
    """A box of the diagram; with `inner`, a frame around steps that repeat or may not happen."""

    words: str
    clauses: list[Clause] = field(default_factory=list)
    detail: str = ""  # how it is done, if that is soon said
    inner: list["Step"] = field(default_factory=list)
    moves: dict[str, list[Provision[Permission]]] = field(default_factory=dict)  # by occasion
    endings: list[Clause] = field(default_factory=list)  # those that can cut the deal short

    @property
    def lines(self) -> tuple[str, ...]:
        return lines_cited(self.clauses)


@dataclass(frozen=True)
class Order:
    before: list[Step]
    deal: list[Step]
    after: list[Step]


@dataclass(frozen=True)
class _Reader:
    selection: Selection

    @property
    def _speaker(self) -> Speaker:
        return Speaker(self.selection.book)

    def _cases(self, timing: str, phrase: str) -> list[Provision[Procedure]]:
        """Those that can run: a case that is overridden under no condition never does."""
        cases, outranks = (
            self.selection.procedures.get((timing, phrase), []),
            self.selection.outranks,
        )
        if timing != "how":
            return self.selection.standing(cases)
        always = [
            it.clause
            for it in cases
            if not it.rule.condition and all(isinstance(name, str) for name in it.rule.parameters)
        ]
        return [it for it in cases if not any(outranks(by, it.clause) for by in always)]

    def _follow(self, root: object, clause: Clause, step: Step, seen: set[str]) -> None:
        """Notes in `step` every move and ending that can be reached from `root`."""
        for node in walk(root):
            if isinstance(node, tree.Act) and node.primitive in _ENDINGS:
                step.endings += [] if any(it is clause for it in step.endings) else [clause]
            elif isinstance(node, tree.Do) and node.phrase not in seen:
                seen.add(node.phrase)
                for timing in ("before", "how", "after"):
                    for case in self._cases(timing, node.phrase):
                        by = clause if case.clause.in_library else case.clause
                        self._follow(case.rule.body, by, step, seen)
            elif isinstance(node, Literal) and node.type == OCCASION:
                self._ask(str(node.value), step, seen)

    def _ask(self, occasion: str, step: Step, seen: set[str]) -> None:
        selection = self.selection
        banned = [
            it
            for it in selection.prohibitions
            if occasion in it.rule.occasions and not it.rule.condition
        ]
        moves = [
            it
            for it in selection.permissions
            if occasion in it.rule.occasions
            and not any(
                ban.rule.form == it.rule.form and not selection.outranks(it.clause, ban.clause)
                for ban in banned
            )
        ]
        if moves and occasion not in step.moves:
            step.moves[occasion] = list({it.rule.form: it for it in moves}.values())
            for move in moves:
                self._follow(move.rule.body, move.clause, step, seen)

    def _steps(self, block: Body, clause: Clause) -> Iterator[Step]:
        for it in block:
            if isinstance(it, tree.Citing):
                yield from self._steps(it.body, clause)
            elif isinstance(it, tree.If | tree.ForEach | tree.While):
                words = capitalised(self._speaker.opening(it))
                yield from self._framed(words, it.body, clause)
                if isinstance(it, tree.If):
                    yield from self._framed(f"{words}, skip this; otherwise", it.otherwise, clause)
            elif isinstance(it, tree.Do | tree.Act | tree.Now) and not _is_bookkeeping(it):
                cases = self._cases("how", it.phrase) if isinstance(it, tree.Do) else []
                own = [case.clause for case in cases if not case.clause.in_library]
                step = Step(capitalised(self._speaker.words_for(it)), own or [clause])
                self._follow(it, clause, step, set())
                step.detail = self._detail(cases[0]) if len(own) == len(cases) == 1 else ""
                yield step

    def _detail(self, case: Provision[Procedure]) -> str:
        body = tuple(it for it in case.rule.body if not _is_bookkeeping(it))
        asks = any(isinstance(it, Literal) and it.type == OCCASION for it in walk(body))
        said = self._speaker.steps(body)
        if asks or case.rule.condition or case.rule.parameters or any(it.steps for it in said):
            return ""
        words = "; ".join(it.words for it in said)
        return capitalised(words) if len(words) <= _LONGEST_DETAIL else ""

    def _framed(self, words: str, block: Body, clause: Clause) -> list[Step]:
        inner = list(self._steps(block, clause))
        return [Step(words, inner=inner)] if inner else []

    def part(self, phrase: str) -> list[Step]:
        steps: list[Step] = []
        for timing in ("before", "how", "after"):
            for case in self._cases(timing, phrase):
                if condition := case.rule.condition:
                    words = f"If {self._speaker.value(condition)}"
                    steps += self._framed(words, case.rule.body, case.clause)
                else:
                    steps += self._steps(case.rule.body, case.clause)
        return steps


def _is_bookkeeping(it: tree.Statement) -> bool:
    """Keeping lists, and telling the players, are no steps of play."""
    if isinstance(it, tree.Now):
        return it.target.type.is_list
    return isinstance(it, tree.Tell) or (
        isinstance(it, tree.Act) and it.primitive is primitives.NOTHING
    )


def order_of(selection: Selection) -> Order:
    part = _Reader(selection).part
    return Order(part("game begins"), part("deal goes") + part("deal ends"), part("game ends"))
