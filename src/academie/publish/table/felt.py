"""What lies on the table, as plain data: the seats, and the middle. It is drawn from a view."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from academie.engine.state import State
from academie.facts.events import Cell, DealBegun, Happening, Shifted, Thrown
from academie.facts.moves import Unseen
from academie.language import primitives
from academie.language.cards import card_code
from academie.language.rulebook import Procedure, Variable
from academie.language.tree import Act, Stored, walk
from academie.players.display import captions
from academie.players.display.places import areas_of
from academie.players.display.results import gain_in_words
from academie.publish.table.offers import Json

_MOST_OF_A_HEAP, _MOST_EMPTY_STAKES = 8, 4


def _is_common_and_open(cell: Cell) -> bool:
    return cell.owner is None and cell.sort == "face-up"


@dataclass(frozen=True)
class Felt:
    """`seen` is all that the reader has been told. The last `fresh` of them are new."""

    state: State
    view: Mapping[str, Any]
    seen: Sequence[Happening]
    fresh: int

    @cached_property
    def _variables(self) -> dict[str, Variable]:
        return {rule.name: rule for _, rule in self.state.game.book.rules(Variable)}

    @cached_property
    def _this_deal(self) -> Sequence[Happening]:
        openings = (at for at, one in enumerate(self.seen) if isinstance(one, DealBegun))
        return self.seen[max(openings, default=0) :]

    def _stakes(self, holder: Mapping[str, Any], even_if_empty: bool) -> list[tuple[str, str]]:
        purses = {name: one for name, one in holder.get("purses", {}).items() if name != "pocket"}
        stakes = {name: one for name, one in holder["stakes"].items() if name in self._variables}
        even_if_empty &= len(stakes) <= _MOST_EMPTY_STAKES
        shown = purses | {name: one for name, one in stakes.items() if one or even_if_empty}
        return [(name, captions.seen_amount(amount)) for name, amount in shown.items()]

    def _pile(self, name: str, pile: Mapping[str, Any], whole: bool) -> Json:
        cards = pile["cards"] if whole else pile["cards"][-_MOST_OF_A_HEAP:]
        hidden = pile["count"] - len(pile["cards"])
        return {"name": name, "count": pile["count"], "cards": cards, "hidden": hidden, "by": []}

    def seat(self, number: int) -> Json:
        state, holder = self.state, self.view["seats"][number]
        hand = holder["piles"].get("hand")
        return {
            "net": gain_in_words(state.net[number]),
            "out": captions.captions(state, "out of play", number),
            "captions": captions.of_a_seat(state, self.view, number),
            "stakes": self._stakes(holder, False),
            "hand": self._pile("hand", hand, True) if hand and hand["count"] else None,
            "hand_is": captions.of_a_hand(state, self.view, number),
            "piles": [
                self._pile(name, pile, False)
                for name, pile in holder["piles"].items()
                if name != "hand"
                and (pile["cards"] or (pile["count"] and not state.game.book.display))
            ],
            "dice": self._dice(holder, number),
        }

    def middle(self) -> Json:
        table = self.view["table"]
        return {
            "stakes": self._stakes(table, True),
            "piles": list(self._common_piles()),
            "captions": captions.of_the_middle(self.state, self.view),
            "dice": self._dice(table, None),
            "areas": list(map(asdict, areas_of(self.state, self.view))),
        }

    def _common_piles(self) -> Iterator[Json]:
        """A pile that the last move swept away, such as a trick, is still shown until the next."""
        laid_by, swept = dict[str, int | None](), dict[str, list[str]]()
        for at, one in enumerate(self._this_deal, len(self.seen) - len(self._this_deal)):
            if isinstance(one, Shifted) and not isinstance(one.cards, Unseen):
                codes = list(map(card_code, one.cards))
                if _is_common_and_open(one.target):
                    laid_by |= dict.fromkeys(codes, one.source.owner)
                elif _is_common_and_open(one.source) and at >= len(self.seen) - self.fresh:
                    swept[one.source.name] = codes
        for name, pile in self.view["table"]["piles"].items():
            if not pile["count"] and name in swept:
                pile, name = {"count": len(swept[name]), "cards": swept[name]}, f"last {name}"
            variable = self._variables.get(name)
            shown = self._pile(name, pile, self._is_drawn_whole(variable))
            if pile["count"] <= self.state.players:
                shown["by"] = [laid_by.get(code) for code in shown["cards"]]
            yield from [shown] * bool(pile["count"])

    def _is_drawn_whole(self, pile: Variable | None) -> bool:
        """A line of tiles is, and any pile from which a move may choose."""
        choices = tuple(one.rule.choices for one in self.state.game.selection.permissions)
        chosen_from = {node.name for node in walk(choices) if isinstance(node, Stored)}
        return (
            not pile or pile.ordered or pile.name in chosen_from or not self.state.game.book.display
        )

    @cached_property
    def _thrown_to(self) -> set[str]:
        bodies = tuple(rule.body for _, rule in self.state.game.book.rules(Procedure))
        acts = (node for node in walk(bodies) if isinstance(node, Act))
        targets = (one.arguments[-1] for one in acts if one.primitive is primitives.THROW)
        return {target.name for target in targets if isinstance(target, Stored)}

    def _dice(self, holder: Mapping[str, Any], owner: int | None) -> list[int | None]:
        """None is a die under cover."""
        faces = [
            face for name in sorted(self._thrown_to) for face in holder["facts"].get(name) or ()
        ]
        throws = [one for one in self._this_deal if isinstance(one, Thrown)]
        last = next((one for one in reversed(throws) if one.variable.owner == owner), None)
        covered = last.faces if last else ()
        return faces or [None for _ in range(len(covered)) if isinstance(covered, Unseen)]
