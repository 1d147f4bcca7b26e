"""What the generated rule files may use in format 2, beside all that they use in format 1."""

OPENING = """\
clause pieces @ A:4 "x"
    the pack has a card called the joker
    the pack has {copies} of each card
    there is a layout called the grid, with squares 0 to 5, in 2 columns of 3
    there is an ordered face-down pile called the talon
    there is an ordered face-up pile called the file
    each player has an ordered private pile called the rack
    each suit has a face-up pile called the stack
    each square of the grid has a stake called the wager
    each player has a stake called the mise on each rank
    each player has a number called the note on each number from 0 to 2
    there is a rank called the wild
    there is a hidden number called the riddle
    there are some numbers called the roll
    each player has some secret numbers called the cup
"""
SECOND_COPIES = " 1h 2h 3h Qd 3c"
SETTING_UP = ["now the wild is the queen", "deal 3 from the stock under the talon"]

# These take the place of those of format 1 that would have another type.
REWORDED = {"3 to 1": "3 + 0 to 1", "the rank of <card>": "the rank of <card> + 0"}
LEAVES = {
    "number": "1/2|2|1|the riddle",
    "rank": "the king|the ace|the wild",
    "card": "the joker",
    "cards": "the talon|the file",
    "numbers": "the roll|the squares of the grid|no numbers",
    "pile": "the talon|the file|the talon|the file",
}
FORMS = {
    "number": "half of <number>|<number> + 2/3 rounded down|<number> rounded up|<rank> + 0"
    "|<number> at (<number> + 0) to 2|<player>'s note on 1|<player>'s note on <number>",
    "truth": "<number> is between <number> and <number>|<number> is 1, 2 or 3|<rank> is <rank>"
    "|<player> holds <rank>|every card of <cards> is <rank>",
    "rank": "the rank of <card>|the rank of <card>|the last of the ranks",
    "card": "<rank> of <suit>|the top of <cards>|the bottom of <cards>",
    "cards": "the top 2 of <cards>|the first <number> of <cards>|<cards> in reverse"
    "|the different ones of <cards>|<player>'s rack",
    "hands": "the different ones of <hands>",
    "numbers": "<player>'s cup|the ends of <card>|the last of (the rows of the grid)"
    "|the last of (the columns of the grid)|0 to 14|<numbers> in reverse",
    "stake": "<player>'s mise on <rank>|the wager on 2|the wager on <number>",
    "pile": "<player>'s rack|the stack on <suit>",
}
STEPS = [
    *["deal 1 from the stock under <pile>", "deal <number> from <pile> under <pile>"],
    *["<pile> is put under <pile>", "move <cards> from <pile> under <pile>"],
    "if the talon is not empty: deal 1 from the talon to <pile>",
    "if the talon is not empty: move the top of the talon from the talon under the talon",
    "if the heap is not empty: move the bottom of the heap from the heap to <pile>",
    *[
        "<player> throws 2 dice of 3 faces as the roll",
        "<player> throws 2 dice of 2 faces as <player>'s cup",
    ],
    *["<player> throws <number> dice of <number> faces as the roll", "now the wild is <rank>"],
    *["draw the riddle by lot from (1, 2, 1/2)", "decrease <player>'s note on 2 by <number>"],
    *["repeat <number> times: increase the tally by 1", "the pot is shared among the players"],
]
RISKY = r"| on <number>|top |bottom of <|first <|dice of <"
