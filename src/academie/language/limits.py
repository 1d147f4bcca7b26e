"""The limits on a rule file and on its running. The manual lists them by these words."""

import sys
from dataclasses import dataclass

from academie.errors import AcademieError, Place


@dataclass(frozen=True)
class Limit:
    most: int
    of: str
    hint: str = ""

    def __str__(self) -> str:
        return f"the limit of {self.most:,} {self.of}"

    def passed_at(self, place: Place | None) -> AcademieError:
        return AcademieError(f"this is over {self}", place, self.hint)


_NAME_A_PART = "Give a part of it a name, in a definition or a procedure of its own."

WORDS = Limit(30, "words in a phrase", "Put a part of it in brackets.")
BRACKETS = Limit(60, "levels of brackets and blocks", _NAME_A_PART)
DEPTH = Limit(300, "terms, branches and phrases, one within another", _NAME_A_PART)
WRITTEN = Limit(12, "figures in a number as it is written")
LISTS = Limit(3, "levels of lists within lists")
WAITING = Limit(30, "definitions in a circle", "Give one of them a line that stands alone.")
CALLS = Limit(1000, "definitions or procedures, each resting on the next")
STATEMENTS = Limit(20_000, "statements, with every procedure spelled out")
PLAYERS = Limit(100, "players")
PLACES = Limit(1000, "squares of a board, or places that each have a thing")
CELLS = Limit(200_000, "stakes, piles and variables at one table")
SUITS = Limit(26, "suits in a pack")
RANKS = Limit(250, "cards in a suit")
DICE = Limit(100, "dice in a throw, and faces on a die")
SUMS = Limit(10**12, "moves in a range")
STEPS = Limit(200_000, "steps between two moves", "Is there a loop that never ends?")
MOVES = Limit(20_000, "moves in one deal", "Is there a loop that never ends?")
ITEMS = Limit(20_000, "items in a list")
FIGURES = Limit(100, "figures in a product or a payment")


def make_room() -> None:
    """Python's own limit on recursion is too low for rules that are within ours."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 12_000))
