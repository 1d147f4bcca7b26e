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

    def _procedures(self, timing: str, phrase: str) -> list[Provision[Procedure]]:
        """Those that can run: one that is overridden under no condition never does."""
        selection = self.selection
        rivals = selection.procedures.get((timing, phrase), [])
        if timing != "how":
            return selection.standing(rivals)
        unconditional = [
            rival
            for rival in rivals
            if not rival.rule.condition
            and all(isinstance(name, str) for name in rival.rule.parameters)
        ]
        return [rival for rival in rivals if not selection.above(rival, unconditional)]

    def _follow(self, root: object, clause: Clause, step: Step, seen: set[str]) -> None:
        """Notes in `step` every move and ending that can be reached from `root`."""
        for node in walk(root):
            if isinstance(node, tree.Act) and node.primitive in _ENDINGS:
                step.endings += [] if any(ending is clause for ending in step.endings) else [clause]
            elif isinstance(node, tree.Do) and node.phrase not in seen:
                seen.add(node.phrase)
                for timing in ("before", "how", "after"):
                    for procedure in self._procedures(timing, node.phrase):
                        by = clause if procedure.clause.in_library else procedure.clause
                        self._follow(procedure.rule.body, by, step, seen)
            elif isinstance(node, Literal) and node.type == OCCASION:
                self._ask(str(node.value), step, seen)

    def _ask(self, occasion: str, step: Step, seen: set[str]) -> None:
        selection = self.selection
        moves = [
            move
            for move in selection.permissions
            if occasion in move.rule.occasions
            and all(ban.rule.condition for ban in selection.bans_on(move, occasion))
        ]
        if moves and occasion not in step.moves:
            step.moves[occasion] = list({move.rule.form: move for move in moves}.values())
            for move in moves:
                self._follow(move.rule.body, move.clause, step, seen)

    def _steps(self, block: Body, clause: Clause) -> Iterator[Step]:
        for node in block:
            if isinstance(node, tree.Citing):
                yield from self._steps(node.body, clause)
            elif isinstance(node, tree.If | tree.ForEach | tree.While):
                words = capitalised(self._speaker.opening(node))
                yield from self._framed(words, node.body, clause)
                if isinstance(node, tree.If):
                    yield from self._framed(
                        f"{words}, skip this; otherwise", node.otherwise, clause
                    )
            elif isinstance(node, tree.Do | tree.Act | tree.Now) and not _is_bookkeeping(node):
                yield self._step(node, clause)

    def _step(self, node: tree.Do | tree.Act | tree.Now, clause: Clause) -> Step:
        ways = self._procedures("how", node.phrase) if isinstance(node, tree.Do) else []
        own = [way.clause for way in ways if not way.clause.in_library]
        detail = self._detail(ways[0].rule) if len(own) == len(ways) == 1 else ""
        step = Step(capitalised(self._speaker.words_for(node)), own or [clause], detail)
        self._follow(node, clause, step, set())
        return step

    def _detail(self, rule: Procedure) -> str:
        body = tuple(node for node in rule.body if not _is_bookkeeping(node))
        asks = any(isinstance(node, Literal) and node.type == OCCASION for node in walk(body))
        said = self._speaker.steps(body)
        if asks or rule.condition or rule.parameters or any(one.steps for one in said):
            return ""
        words = "; ".join(sentence.words for sentence in said)
        return capitalised(words) if len(words) <= _LONGEST_DETAIL else ""

    def _framed(self, words: str, block: Body, clause: Clause) -> list[Step]:
        inner = list(self._steps(block, clause))
        return [Step(words, inner=inner)] if inner else []

    def part(self, phrase: str) -> list[Step]:
        steps: list[Step] = []
        for timing in ("before", "how", "after"):
            for procedure in self._procedures(timing, phrase):
                if condition := procedure.rule.condition:
                    words = f"If {self._speaker.value(condition)}"
                    steps += self._framed(words, procedure.rule.body, procedure.clause)
                else:
                    steps += self._steps(procedure.rule.body, procedure.clause)
        return steps


def _is_bookkeeping(node: tree.Statement) -> bool:
    """Keeping lists, and telling the players, are no steps of play."""
    if isinstance(node, tree.Now):
        return node.target.type.is_list
    return isinstance(node, tree.Tell) or (
        isinstance(node, tree.Act) and node.primitive is primitives.NOTHING
    )


def order_of(selection: Selection) -> Order:
    part = _Reader(selection).part
    return Order(part("game begins"), part("deal goes") + part("deal ends"), part("game ends"))
