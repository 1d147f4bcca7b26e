"""The one table of primitives: the phrases and operators that are not written in the language.

Everything else in the vocabulary is in `grammar/library/`.
"""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from academie.language import types
from academie.language.types import CARDS, NUMBER, PLAYER, STEP, THING, TRUTH, Phrase, Type, list_of


@dataclass(frozen=True, eq=False, repr=False)
class Primitive:
    """A phrase, its type, its meaning, the Python that runs it, and its English.

    In `code`, `{0}` is the first argument and `S` the state. In a step, `E` is the log and `{by}`
    the clause to cite. Other names are those of `academie.engine.runtime` and `.actions`. Where
    there is no code, the compiler treats the primitive as control flow.
    """

    wording: Phrase
    gives: Type
    code: str
    meaning: str
    example: str = ""  # a condition that holds at a table of four, before any play
    english: str = ""  # with {0} for the first argument, where the wording will not do
    needs: tuple[int, ...] = ()  # the arguments that must be set: else the text is silent
    can_stop: bool = False  # whether the code can stop play in any other way
    reads_state: bool = False
    ordered: bool = False  # takes only numbers, or lists of them
    counts: bool = False  # looks only at how long its list is
    on_cards: str = ""  # the code where a thing is some cards, whose order does not count
    changes: int | None = None  # the argument that must be a variable; the code gets its address
    by_chance: bool = False  # play may wait here, at `{site}`; the code says whether it goes on
    whole: tuple[int, ...] = ()  # the arguments that must be whole numbers
    formats: tuple[int, ...] = (1, 2)  # of the files that have it
    written: tuple[str, ...] = ()  # the ways to write it, where they are not its wording

    @cached_property
    def phrase(self) -> Phrase:
        return self.wording.bare

    @cached_property
    def spellings(self) -> tuple[Phrase, ...]:
        return tuple(map(Phrase.named, self.written)) or (self.wording,)

    def __repr__(self) -> str:
        return f"<{self.phrase}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_phrase, (str(self.phrase),)


TABLE: dict[str, Primitive] = {}


def _with_phrase(phrase: str) -> Primitive:
    return TABLE[phrase]


def _add(
    wording: str,
    gives: Type,
    code: str,
    meaning: str,
    example: str = "",
    english: str = "",
    **traits: Any,
) -> Primitive:
    primitive = Primitive(Phrase.named(wording), gives, code, meaning, example, english, **traits)
    return TABLE.setdefault(primitive.phrase, primitive)


_THINGS, _SEATS, _LINES = list_of(THING), types.PLAYERS, list_of(types.NUMBERS)
_new = partial(_add, formats=(2,))

# fmt: off
# ---- Operators. The grammar and the checker put these in: they are not matched as words.

NOT = _add("not", TRUTH, "(not {0})", "The opposite.", "not 1 is 2")
AND = _add("and", TRUTH, "", "Stops at the first that is false.", "1 is 1 and 2 is 2")
OR = _add("or", TRUTH, "", "Stops at the first that is true.", "1 is 1 or 1 / 0 is 1")
PLUS = _add("+", NUMBER, "({0} + {1})", "Adds.", "2 + 3 is 5", "{0} plus {1}")
MINUS = _add("-", NUMBER, "({0} - {1})", "Subtracts.", "2 - 3 is -1", "{0} minus {1}")
TIMES = _add("*", NUMBER, "times({0}, {1})", "Multiplies.", "2 * 3 is 6", "{0} times {1}",
    can_stop=True)
DIVIDED_EXACTLY = _new("÷", NUMBER, "divided({0}, {1})", "Divides exactly.", "7 / 2 is 3 1/2",
    "{0} divided by {1}", can_stop=True, written=("/",))
DIVIDED = _add("/", NUMBER, "({0} // ({1} or by_zero()))", "Divides, and rounds down.",
    "7 / 2 is 3", "{0} divided by {1}, rounded down", can_stop=True, formats=(1,))
LIST = _add("list", _THINGS, "", "Commas make a list.", "the number of (4, 5) is 2")
CONTENTS = _add("contents", THING, "", "A stake or a pile stands for what it holds.",
    "the pocket of player 1 is 0", reads_state=True)
AS_NUMBER = _new("number", NUMBER, "EVERY_RANK[{0}].number", "A rank stands for its number.",
    "the king + 1 is 14", "{0}", needs=(0,))
OPERATORS = frozenset(TABLE.values())

# ---- Numbers and comparisons.

IS = _add("{T} is {T}", TRUTH, "({0} == {1})", "The same. The order of cards does not count.",
    "(2h, 3c) is (3c, 2h)", on_cards="(unordered({0}, {depth}) == unordered({1}, {depth}))")
ABOVE = _add("{T} is above {T}", TRUTH, "({0} > {1})",
    "For numbers, or lists of them item by item.", "(2, 1) is above (1, 9)", ordered=True)
BELOW = _add("{T} is below {T}", TRUTH, "({0} < {1})", "Likewise.", "1 is below 2", ordered=True)
AT_LEAST = _add("{T} is at least {T}", TRUTH, "({0} >= {1})", "Likewise.", "2 is at least 2",
    ordered=True)
AT_MOST = _add("{T} is at most {T}", TRUTH, "({0} <= {1})", "Likewise.", "2 is at most 2",
    ordered=True)
REMAINDER = _add("the remainder of {number} by {number}", NUMBER, "({0} % ({1} or by_zero()))",
    "What is left over by whole times the second.",
    "the remainder of 7 by 3 is 1", can_stop=True)
RANGE = _add("{number} to {number}", types.NUMBERS, "numbers({0}, {1})",
    "The whole numbers from one to the other.", "1 to 3 is (1, 2, 3)", can_stop=True)
BETWEEN = _new("{number} is between {number} and {number}", TRUTH, "between({0}, {1}, {2})",
    "Both ends are included.", "3 is between 1 and 3", "{0} is between {1} and {2} inclusive")
PART = _new("{number} parts of {number}", NUMBER, "times({0}, {1})",
    "For a fraction. Also `half of`, `a third of`, `two thirds of`.", "2/3 of 6 is 4", "{0} of {1}",
    can_stop=True, written=("{number} of {number}",))
ROUNDED_DOWN = _new("{number} rounded down", NUMBER, "({0} // 1)",
    "To a whole number. It takes in the arithmetic before it.", "7 / 2 rounded down is 3",
    "{0}, rounded down")
ROUNDED_UP = _new("{number} rounded up", NUMBER, "(-(-{0} // 1))", "Likewise.",
    "7/2 rounded up is 4", "{0}, rounded up")
ODDS = _new("odds {number} to {number}", types.ODDS, "divided({0}, {1})",
    "Odds, where they are needed or the first is the greater.", "(6 to 4) is (3 to 2)",
    "{0} to {1}", can_stop=True, written=("{number} to {number}",))
AT_ODDS = _new("{number} at {odds}", NUMBER, "times({0}, {1})", "What that stake wins.",
    "2 at 35 to 1 is 70", can_stop=True)

# ---- Lists.

COUNT = _add("the number of {list:T}", NUMBER, "len({0})", "How many.",
    "the number of 2h 3c is 2", counts=True)
EMPTY = _add("{list:T} is empty", TRUTH, "(not {0})", "There is none.", "2h in clubs is empty",
    counts=True)
FIRST = _add("the first of {list:T}", THING, "first({0})",
    "The text is silent if there is none.", "the first of (4, 5, 6) is 4", can_stop=True)
LAST = _add("the last of {list:T}", THING, "last({0})", "Likewise.",
    "the last of (4, 5, 6) is 6", can_stop=True)
REST = _add("the rest of {list:T}", _THINGS, "rest({0})", "All but the first.",
    "the rest of (4, 5, 6) is (5, 6)", can_stop=True)
ONLY = _add("the only one of {list:T}", THING, "only({0})",
    "The text is silent unless there is just one.", "the only one of (4 to 4) is 4", can_stop=True)
ITEM = _add("item {number} of {list:T}", THING, "item({0}, {1})", "By place, from 1.",
    "item 2 of (4, 5, 6) is 5", can_stop=True, whole=(0,))
TOP = _new("the top of {list:T}", THING, "last({0})", "The last: what was laid on a pile last.",
    "the top of (4, 5, 6) is 6", can_stop=True)
BOTTOM = _new("the bottom of {list:T}", THING, "first({0})", "The first.",
    "the bottom of (4, 5, 6) is 4", can_stop=True)
FIRST_FEW = _new("the first {number} of {list:T}", _THINGS, "first_few({0}, {1})",
    "The text is silent if there are fewer.", "the first 2 of (4, 5, 6) are (4, 5)",
    can_stop=True, whole=(0,),
    written=("the first {number} of {list:T}", "the bottom {number} of {list:T}"))
LAST_FEW = _new("the last {number} of {list:T}", _THINGS, "last_few({0}, {1})", "Likewise.",
    "the top 2 of (4, 5, 6) are (5, 6)", can_stop=True, whole=(0,),
    written=("the last {number} of {list:T}", "the top {number} of {list:T}"))
REVERSED = _new("{list:T} in reverse", _THINGS, "in_reverse({0})", "From last to first.",
    "(4, 5) in reverse is (5, 4)")
DIFFERENT = _new("the different ones of {list:T}", _THINGS, "different({0})",
    "Each once, where it first comes.", "the different ones of (4, 5, 4) are (4, 5)",
    on_cards="different_sets({0}, {depth})")
POSITION = _add("the position of {T} in {list:T}", NUMBER, "position({0}, {1})",
    "Its first place, from 1.", "the position of 5 in (4, 5, 6) is 2", can_stop=True,
    on_cards="position(unordered({0}, {depth}), unordered({1}, {depth} + 1))")
HIGHEST = _add("the highest of {list:T}", THING, "max({0} or lacking())",
    "The text is silent if there is none.", "the highest of (4, 6) is 6",
    can_stop=True, ordered=True)
LOWEST = _add("the lowest of {list:T}", THING, "min({0} or lacking())", "Likewise.",
    "the lowest of (4, 6) is 4", can_stop=True, ordered=True)
SUM = _add("the sum of {list:number}", NUMBER, "sum({0})", "0 if there is none.",
    "the sum of (1, 2) is 3")
AMONG = _add("{T} is among {list:T}", TRUTH, "({0} in {1})", "It is one of them.",
    "4 is among (4, 5)", on_cards="(unordered({0}, {depth}) in unordered({1}, {depth} + 1))")
WITH = _add("{list:T} with {list:T}", _THINGS, "joined({0}, {1})", "One list, then the other.",
    "(4, 5) with 6 is (4, 5, 6)", can_stop=True)
WITHOUT = _add("{list:T} without {list:T}", _THINGS, "without({0}, {1})",
    "Those that are not in the other.", "(4, 5, 6, 5) without 5 is (4, 6)",
    on_cards="without_sets({0}, {1}, {depth})")
BUT_FOR = _add("{list:T} but for item {number}", _THINGS, "but_for({0}, {1})",
    "Takes one out, by place.", "(4, 5, 4) but for item 1 is (5, 4)", can_stop=True,
    whole=(1,))
ANY = _add("any {number} to {number} of {list:T}", list_of(_THINGS), "picks({0}, {1}, {2})",
    "Each way to pick so many, the fewest first.", "the number of any 1 to 2 of 2h 3h 4h is 6",
    can_stop=True, whole=(0, 1))

# ---- The table.

PLAYERS = _add("the players", _SEATS, "SEATS", "By seat, in the direction of play.",
    "the first of the players is player 1")
SEAT = _add("player {number}", PLAYER, "item({0}, SEATS)", "By seat, from 1.",
    "the last of the players is player 4", can_stop=True, whole=(0,))
NOBODY = _add("nobody", PLAYER, "None", "No player.", "player 1 is not nobody")
AFTER = _add("the player after {player}", PLAYER, "NEXT[{0}]", "The next seat.",
    "the player after player 4 is player 1", needs=(0,))
BEFORE = _add("the player before {player}", PLAYER, "SEATS[{0} - 1]", "The seat before.",
    "the player before player 1 is player 4", needs=(0,))
FROM = _add("the players from {player}", _SEATS, "ROUNDS[{0}]", "Everyone, from that one on.",
    "the last of the players from player 3 is player 2", needs=(0,))
FOLLOWING = _add("{list:player} following {player}", _SEATS, "following({0}, {1})",
    "The others of a list, in turn.", "the first of the players following player 2 is player 3",
    can_stop=True)
TO_ACT = _add("the player to act", PLAYER, "S[{ACTOR}]", "Who was last asked.",
    "the player to act is nobody", reads_state=True)
POCKET = _add("the pocket of {player}", types.STAKE, "({POCKETS} + {0})",
    "His own money, which may go below 0.", "the pocket of player 2 is 0", needs=(0,))
NET = _add("the net of {player}", NUMBER, "net(S, {0})", "His pocket and his purses.",
    "the net of player 1 is 0", needs=(0,), reads_state=True)
ON_TABLE = _add("the counters on the table", NUMBER, "on_table(S)", "All the other stakes.",
    "the counters on the table are 0", reads_state=True)
DEAL_NUMBER = _add("the deal number", NUMBER, "S[{DEAL}]", "From 1; 0 before the first deal.",
    "the deal number is 0", reads_state=True)
OVER = _add("the game is over", TRUTH, "(S[{SITE}] is None)",
    "True only once the last step has run.", "the game is not over", reads_state=True)

# ---- Cards.

FULL_PACK = _add("the full pack", CARDS, "FULL_PACK", "All the cards that are declared.",
    "the number of the full pack is 52")
SUITS = _add("the suits", list_of(types.SUIT), "SUITS", "In the order declared.",
    "the suits are (hearts, diamonds, clubs, spades)")
KINDS = _add("the kinds", list_of(types.KIND), "KINDS", "The kinds of hand that the game declares.",
    "the kinds are empty")
RANKS = _new("the ranks", types.RANKS, "RANKS", "In the order declared.",
    "the last of the ranks is the king")
NAMED_RANK = _new("the named rank of {card}", types.RANK, "RANK_OF[{0}]", "Its rank.",
    "the rank of Kh is the king", "the rank of {0}", needs=(0,), written=("the rank of {card}",))
RANK = _add("the rank of {card}", NUMBER, "RANK_NUMBER_OF[{0}]", "Its rank's number.",
    "the rank of Kh is 13", needs=(0,), formats=(1,))
SUIT = _add("the suit of {card}", types.SUIT, "SUIT_OF[{0}]", "Its suit.",
    "the suit of Kh is hearts", needs=(0,))
CARD_OF = _new("{rank} of {suit}", types.CARD, "card_of(FULL_PACK, {0}, {1})",
    "The text is silent if there is no such card.", "the king of hearts is Kh", needs=(0, 1),
    can_stop=True)
ENDS = _new("the ends of {card}", types.NUMBERS, "EVERY_CARD[{0}].ends",
    "Of a tile, the higher first. A card has none.", "the ends of Kh are empty", needs=(0,))
IN_SUIT = _add("{list:card} in {suit}", CARDS, "in_suit({0}, {1})", "Those of that suit.",
    "2h 3c 4h in hearts is 2h 4h", can_stop=True)
SHARE_RANK = _add("{number} of {list:card} share a rank", TRUTH, "({0} <= most_of_a_rank({1}))",
    "At least that many.", "2 of 2h 2c 4h share a rank", "at least {0} cards of {1} share a rank",
    can_stop=True)
SHARE_SUIT = _add("{number} of {list:card} share a suit", TRUTH, "({0} <= most_of_a_suit({1}))",
    "Likewise.", "2 of 2h 2c 4h share a suit", "at least {0} cards of {1} share a suit",
    can_stop=True)
RUN = _add("the longest run in {list:card}", CARDS, "longest_run({0})",
    "In one suit, in the order declared. Of equals, the highest.",
    "the longest run in 2h 3h 7c 8c Ks is 7c 8c", can_stop=True)

# ---- Boards.

SQUARES = _new("the squares of {board}", types.NUMBERS, "BOARDS[{0}].squares",
    "Their numbers, rising. A board alone stands for them.", "the squares of the grid are 1 to 6")
ROWS = _new("the rows of {board}", _LINES, "BOARDS[{0}].rows", "Each from left to right.",
    "the first of the rows of the grid is (1, 2, 3)")
COLUMNS = _new("the columns of {board}", _LINES, "BOARDS[{0}].columns", "Each from the top down.",
    "the first of the columns of the grid is (1, 4)")

# ---- Steps.

PAY = _add("move {number} from {stake} to {stake}", STEP, "pay(S, E, {by}, {0}, {1}, {2})",
    "The only way that counters move.")
MOVE = _add("move {list:card} from {pile} to {pile}", STEP, "shift(S, E, {by}, {0}, {1}, {2})",
    "The cards must be there. They go on top.")
SLIP = _new("move {list:card} from {pile} under {pile}", STEP,
    "slide(S, E, {by}, {0}, {1}, {2}, True)", "Likewise, to the bottom of a pile that has one.")
DEAL = _add("deal {number} from {pile} to {pile}", STEP, "deal(S, E, {by}, {0}, {1}, {2}, {site})",
    "From the top of an ordered pile. From any other, chance picks each card.", by_chance=True,
    whole=(0,))
DEAL_UNDER = _new("deal {number} from {pile} under {pile}", STEP,
    "deal_under(S, E, {by}, {0}, {1}, {2}, {site})", "Likewise, each under the one before.",
    by_chance=True, whole=(0,))
GATHER = _add("gather {list:card} into {pile}", STEP, "gather(S, E, {by}, {0}, {1})",
    "Empties every pile, and starts afresh with these cards. Everyone knows which they are.")
SHOW = _add("{player} shows {list:card}", STEP, "show(S, E, {by}, {0}, {1})",
    "Everyone sees them, and which pile they are in.", needs=(0,))
DRAW = _add("draw {T} by lot from {list:T}", STEP, "draw(S, E, {by}, {0}, {1}, {site})",
    "For a player or a number. Whoever can see the variable sees the result.", changes=0,
    by_chance=True)
THROW = _new("{player} throws {number} dice of {number} faces as {list:number}", STEP,
    "throw(S, E, {by}, {0}, {1}, {2}, {3}, {site})",
    "Likewise. The library's `dice` has shorter words.", changes=3, by_chance=True, whole=(1, 2))
ADD = _add("add {T} to {list:T}", STEP, "S[{1}] = joined(S[{1}], ({0},))",
    "At the end of its list.", changes=1)
REMOVE = _add("remove {T} from {list:T}", STEP, "S[{1}] = removed(S[{1}], {0})",
    "Wherever it is in the list.", changes=1)
INCREASE = _add("increase {number} by {number}", STEP, "S[{0}] += {1}", "Adds to it.", changes=0)
DECREASE = _new("decrease {number} by {number}", STEP, "S[{0}] -= {1}", "Takes from it.", changes=0)
ASK = _add("ask {player} about {occasion}", STEP, "", "Waits for a move.", needs=(0,))
ASK_ALL = _new("ask {list:player} about {occasion} at the same time", STEP, "",
    "Each chooses unseen. Then the moves are shown and made, in turn.")
ASK_AGAIN = _add("ask again", STEP, "", "In a move: the same player chooses once more.")
END_DEAL = _add("end the deal", STEP, "", "Goes straight to `how a deal ends`.")
END_GAME = _add("end the game", STEP, "", "Goes straight to `how the game ends`.")
NOTHING = _add("nothing happens", STEP, "pass", "Does nothing.")
# fmt: on
