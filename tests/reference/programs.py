"""Well-typed rule files, drawn by Hypothesis. Between them they use every form and primitive."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from textwrap import indent

from hypothesis import note
from hypothesis import strategies as st

from academie.engine.game import Game
from academie.language.check.reader import RulebookReader
from academie.language.parse.rule_file import RuleFile
from reference import format_2

OPENING = """\
format {format}
game made "Made" @ A:1
use cards, counters{french}
clause table @ A:1 "x"
    parameter players from 2 to 3, default {players} "seats"
    parameter deals from 1 to 3, default 2 "deals"
    parameter ante from 0 to 3, default 2 "ante"
    red, blue, green are kinds of hand
    the pack is 1h 2h 3h 4h Kh 1d 2d 3d Qd 1c 2c 3c Kc 2s 3s 4s{more}
    the points of a card are the rank of the card
clause things @ A:2 "x"
    there is a stake called the pot
    each player has a stake called the bet
    each player has a purse called the chips
    there is a face-up pile called the heap
    each player has a face-down pile called the spoils
clause variables @ A:3 "x"
    there is a number called the tally
    there is a lasting number called the total
    each player has a number called the score
    there is a player called the leader
    there is a card called the token
    there is a suit called the trump
    there is a lasting kind called the mood
    there are some players called the crowd
    there are some cards called the memory
    each player has some numbers called the marks
    a player can be ready
"""
SETTING_UP = [
    "draw the dealer by lot from the players",
    "now the leader is player 1",
    "now the token is Qd",
    "now the trump is clubs",
    "now the mood is blue",
    "now the crowd is the players in turn",
    "all put 9 in the pot",
    "for each player: move 5 from the player's pocket to the player's chips",
    "for each player: the player is dealt 2",
    "deal 2 from the stock to the heap",
]

# For each type: what needs nothing more, and what has holes. A hole names the type that fills it.
LEAVES = {
    "number": "0|1|1|2|2|3|-1|the tally|the total|the ante|the deals|the deal number|the pot"
    "|the counters on the table",
    "truth": "1 is 1|1 is 2|the game is over|the tally is 0|the deal number is 1",
    "player": "player 1|player 2|player 1|player 2|the dealer|the leader|the player to act",
    "card": "1h|2h|Qd|3c|the token",
    "suit": "hearts|clubs|spades|the trump",
    "kind": "red|blue|green|the mood",
    "cards": "2h 3h|3h, 2h|1d 2d 3d 2s|the heap|the heap|the stock|the discards|the memory",
    "numbers": "1, 2|2, 1, 2|0 to 2|3 to 1",
    "players": "the players|the players in turn|the crowd|player 2, player 1",
    "suits": "the suits|clubs, hearts",
    "kinds": "the kinds|green, red",
    "hands": "(2h, 3h), (3h, 2h)|any 1 to 2 of 2h 3c 4s",
    "stake": "the pot|the pocket of player 1",
    "pile": "the stock|the discards|the heap",
}
FORMS = {
    "number": "<number> + <number>|<number> - <number> + <number>|<number> * <number>"
    "|<number> / <number>|the remainder of <number> by <number>|the sum of <numbers>"
    "|the highest of <numbers>|the lowest of <numbers>|the rank of <card>|the points of <cards>"
    "|the net of <player>|<player>'s score|<stake> + 0|the number of the rest of <cards>",
    "truth": "not <truth>|<truth> and <truth>|<truth> or <truth> or <truth>|<player> is ready"
    "|<number> is above <number>|<number> is below <number>|<number> is at least <number>"
    "|<numbers> is at most <numbers>|<number> of <cards> share a rank|<player> holds <card>"
    "|<number> of <cards> share a suit|<card> is a court card|<hands> is <hands>",
    "player": "the player after <player>|the player before <player>|player <number>|nobody",
    "suit": "the suit of <card>",
    "cards": "<player>'s hand|<player>'s hand|<player>'s spoils|<cards> in <suit>"
    "|the longest run in <cards>|the matched cards of <cards>|the full pack in <suit>",
    "numbers": "<player>'s marks|<number> to (the lowest of (<number>, 5))"
    "|the highest of (<numbers>, <numbers>)",
    "players": "the players from <player>|<players> following <player>",
    "hands": "any <number> to 2 of (<cards> in <suit>)",
    "stake": "<player>'s bet|<player>'s chips|the pocket of <player>|the purse of <player>",
    "pile": "<player>'s hand|<player>'s spoils",
}
LISTS = {"cards": "card", "numbers": "number", "players": "player", "suits": "suit"}
LISTS |= {"kinds": "kind", "hands": "cards"}
FORMS = {type_: [form for form in FORMS.get(type_, "").split("|") if form] for type_ in LEAVES}
for many, one in LISTS.items():
    FORMS[one] += [f"the first of (<{one}>, <{one}>)", f"the first of <{many}>"]
    FORMS[one] += [f"the last of (<{many}> with <{many}>)"]
    FORMS[one] += [f"item <number> of <{many}>", f"the only one of <{many}>"]
    FORMS["number"] += [
        f"the number of <{many}>",
        f"the position of <{one}> in (<{many}> with <{one}>)",
    ]
    FORMS["truth"] += [f"<{one}> is <{one}>", f"<{one}> is among <{many}>", f"<{many}> is empty"]
    FORMS["truth"] += [
        f"there is a @ of <{many}> where <@truth>",
        f"there is no @ of <{many}> where <@truth>",
    ]
    FORMS[many] += [f"<{one}>, <{one}>", f"<{many}> with <{many}>", f"<{many}> without <{many}>"]
    FORMS[many] += [f"the rest of <{many}>", f"<{many}> but for item <number>"]
    FORMS[many] += [f"each @ of <{many}> where <@truth>"] * 2
    FORMS[many] += [f"each @ of <{many}> with the {end} <@number>" for end in ("highest", "lowest")]
    FORMS[many] += [f"<@{one}> for each @ of <{source}>" for source in ("cards", "kinds", "suits")]
STEPS = [
    *["<player> pays 1 to <stake>", "<player> pays <number> to <player>", "<player> takes <stake>"],
    *["move <number> from the pocket of <player> to <stake>", "move 1 from <stake> to <stake>"],
    *[
        "<player> is dealt 1",
        "deal 1 from <pile> to <pile>",
        "deal <number> from the stock to <pile>",
    ],
    *[
        "<pile> is put on <pile>",
        "move <cards> from <pile> to <pile>",
        "gather <cards> into <pile>",
    ],
    *["move (the stock in <suit>) from the stock to <pile>", "<player> shows <cards>"],
    *["draw the tally by lot from <numbers>", "draw the leader by lot from <players>"],
    *["draw <player>'s score by lot from <numbers>", "add <player> to the crowd"],
    *["add <number> to <player>'s marks", "remove <card> from the memory"],
    *["remove <player> from the crowd", "increase <player>'s score by <number>"],
    *["now the tally is <number>", "now the total is <number>", "now <player>'s score is <number>"],
    *["now the leader is <player>", "now the token is <card>", "now the trump is <suit>"],
    *["now the mood is <kind>", "now the memory is <cards>", "now the crowd is empty"],
    *["now <player> is ready", "now <player> is not ready", "nothing happens"],
    'let the old be the tally\nincrease the tally by 1\ntell "It was {the old}."',
    'let the old be the heap\nthe heap is put on the discards\ntell "It was {the old}."',
    'tell "{the first of (each @ of <cards> where <@truth>)} is on top."',
    'if <truth>: tell "{the last of (each card of the stock where the card is not Qd)} is there."',
    'tell "{(<card>, 4s) is (4s, <card>)}, {(3h, 2h) is (2h 3h)}."',
    *(f'tell "It is {{<{type_}>}}."' for type_ in (*LISTS, *LISTS.values(), "truth", "truth")),
]
RISKY = re.compile(
    r"first of <|on top|last of \(<|only one|item <|est of <|rest of|position|/|remainder"
    r"|nobody|player <|to act|-1$|<number> (to|from) |from <"
    r"|the stock$|spoils$|the discards$|gather|by lot from <" + format_2.RISKY
)
ARGUMENTS = ("number", "card", "suit", "kind", "player", "cards", "players", "stake", "pile")
NARROWING = {"number": ("1", "2"), "kind": ("red", "blue"), "suit": ("clubs",), "card": ("Qd",)}
WORDS = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima".split()  # noqa: SIM905


def in_format(number):
    """The leaves, forms and steps that a file may use."""
    leaves = {type_: text.split("|") for type_, text in LEAVES.items()}
    if number == 1:
        return leaves, FORMS, STEPS

    def joined(first, later):
        return {
            type_: [format_2.REWORDED.get(form, form) for form in first.get(type_, [])]
            + [form for form in later.get(type_, "").split("|") if form] * 2
            for type_ in (*LEAVES, "rank")
        }

    return (
        joined(leaves, format_2.LEAVES),
        joined(FORMS, format_2.FORMS),
        STEPS + format_2.STEPS * 2,
    )


@dataclass
class Writer:
    random: object
    rashness: int  # in a hundred
    format: int
    forms: dict = field(default_factory=lambda: defaultdict(list))  # those defined
    steps: list = field(default_factory=list)  # those defined
    clauses: list = field(default_factory=list)
    names_made: int = 0
    together: bool = False  # whether the moves being written are made at the same time

    def __post_init__(self):
        self.leaves, self.given_forms, self.given_steps = in_format(self.format)

    def chance(self, share):
        return self.random.randrange(100) >= 100 - share

    def pick(self, forms):
        """A careful writer avoids what may stop play, so that some games go on for long."""
        safe = [form for form in forms if not RISKY.search(form)]
        return self.random.choice(forms if self.chance(self.rashness) else safe or forms)

    def name(self, prefix="x"):
        self.names_made += 1
        return f"{prefix}{self.names_made}"

    def value(self, type_, names, depth=2):
        named = [name for name, other in names.items() if other == type_]
        if named and self.chance(45):
            return f"(the {self.random.choice(named)})"
        if depth and self.forms[type_] and self.chance(40):
            form = self.random.choice(self.forms[type_])
        elif depth and self.chance(65):
            form = self.pick(self.given_forms[type_])
        else:
            form = self.pick(self.leaves[type_])
        return f"({self.fill(form, names, depth - 1)})"

    def fill(self, form, names, depth=2):
        """`@` stands for the name in an `each`, and `<@type>` for a hole that knows it."""
        inner = names
        if source := re.search(r"@ of <(\w+)>", form):
            inner = {**names, (name := self.name()): LISTS[source[1]]}
            form = form.replace("@ of", f"{name} of")
        return re.sub(
            r"<(@?)(\w+)>",
            lambda hole: self.value(hole[2], inner if hole[1] else names, depth),
            form,
        )

    def body(self, names, depth=2, in_move=False):
        lines = []
        for _ in range(self.random.randint(1, 3)):
            if self.chance(15):
                type_ = self.random.choice([*LISTS, *LISTS.values(), "truth"])
                value, name = self.value(type_, names), self.name()
                lines.append(f"let the {name} be {value}")
                names = {**names, name: type_}
            lines.append(self.statement(names, depth, in_move))
        return "\n" + indent("\n".join(lines), "    ")

    def statement(self, names, depth, in_move):
        def block(known=names):
            return self.body(known, depth - 1, in_move)

        if self.steps and self.chance(25):
            return self.fill(self.random.choice(self.steps), names, 1)
        if not depth or self.chance(60):
            return self.fill(self.pick(self.given_steps), names, self.random.randint(0, 2))
        sort, test = self.random.randrange(8), self.value("truth", names)
        defined = [form for forms in self.forms.values() for form in forms]
        if sort < 2:
            many, name = self.random.choice(list(LISTS)), self.name()
            source = self.value(many, names, 1)
            return f"for each {name} of {source}:{block({**names, name: LISTS[many]})}"
        if sort == 2 and defined:
            cited = self.random.choice([*defined, "the purse of <player>"])
            return f"citing {self.fill(cited, names, 1)}:{block()}"
        if sort == 3:
            turn = self.name("turn")
            self.clause(f"there is a number called the {turn}")
            return f"while the {turn} is below 2 and {test}:\n    increase the {turn} by 1{block()}"
        if sort == 4:
            ways_out = ["end the deal", "end the game", *["ask again"] * 3 * in_move]
            return f"if {test}: {self.random.choice(ways_out)}"
        more = f"\notherwise if {self.value('truth', names)}:{block()}" * (sort == 5)
        return f"if {test}:{block()}{more}" + (f"\notherwise:{block()}" if sort < 7 else "")

    def clause(self, member, overrides=(), optional=False):
        """Gives its name. An `optional` one may be irregular, or a reading that is not adopted."""
        name = self.name("c")
        heading = f'@ A:{self.names_made} "x"'
        heading += f" overrides {', '.join(overrides)}" * bool(overrides)
        member = indent(member, "    ")
        if optional and self.chance(15):
            readings = f'reading one {heading}\n    because "x"\n{member}\n'
            readings += 'reading other @ A:1 "x" adopted\n    because "x"'
            self.clauses.append(f'crux {name} "?"\n{indent(readings, "    ")}')
        else:
            irregular = " irregular" * (optional and self.chance(10))
            self.clauses.append(f"clause {name} {heading}{irregular}\n{member}")
        return name

    def rivals(self, members):
        """Clauses on one subject, some of which override earlier ones."""
        made = []
        for member in members:
            overrides = [name for name in made if self.chance(55 if self.rashness > 10 else 90)]
            made.append(self.clause(member, overrides, optional=bool(made)))
        return made

    def head(self, word, types, narrowed=()):
        parts, names = [word], {}
        for type_, joint in zip(types, ("of", "and-also"), strict=False):
            if type_ in narrowed and self.chance(35):
                parts += joint, self.random.choice(NARROWING[type_])
            else:
                names[name := f"{word}-{joint}"] = type_
                parts += joint, f"({name}: {type_})"
        return " ".join(parts), names

    def signature(self, word):
        types = [self.random.choice(ARGUMENTS) for _ in range(self.random.randint(0, 2))]
        holes = [
            f"{joint} <{type_}>" for type_, joint in zip(types, ("of", "and-also"), strict=False)
        ]
        return types, " ".join([word, *holes])

    def definition(self, word):
        type_ = self.random.choice(["truth", "truth", "number", *ARGUMENTS])
        types, form = self.signature(word)
        general, lines = self.head(word, types)[0], []
        truth = type_ == "truth"
        self.clause(
            f"a game says whether it stands {general}"
            if truth
            else f"a game gives the {general}: {type_}"
        )
        value = None
        for at in range(self.random.randint(1, 4)):
            head, names = self.head(word, types, NARROWING if at else ())
            ending = " otherwise" if at == 0 and not truth and self.chance(70) else ""
            if not ending and self.chance(85 if at or truth else self.rashness // 4):
                ending = f" when {self.value('truth', names)}"
            if not (value and word not in value and self.chance(25)):
                value = self.value(type_, names)
            verb = "does not stand" if at and self.chance(25) else "stands"
            lines.append(f"it {verb} {head}{ending}" if truth else f"the {head} is {value}{ending}")
        if types == ["number"] and not truth and self.chance(60):
            again = f"the {word} of (the {word}-of - 1)"
            lines.append(f"the {general} is {again} when (the {word}-of) is among (2, 3, 4)")
        self.rivals(lines)
        self.forms[type_].append(f"it stands {form}" if truth else f"the {form}")

    def procedure(self, word):
        types, form = self.signature(f"it does {word}")

        def line(opening, conditional):
            narrowed = ("number", "card") if conditional or opening != "how" else ()
            head, names = self.head(word, types, narrowed)
            when = f" when {self.value('truth', names)}" if conditional else ""
            return f"{opening} it does {head}{when}:{self.body(names, 1)}"

        first = line("how", self.chance(self.rashness // 4))
        self.rivals([first, *(line("how", True) for _ in range(self.random.randint(0, 2)))])
        for timing in ("before", "after"):
            self.rivals([line(timing, False) for _ in range(self.random.choice((0, 0, 1, 2)))])
        self.steps.append(form)
        return form

    def occasion(self, word):
        during = f"during the {word}, a player may"
        self.together = self.format > 1 and self.chance(35)
        if not self.chance(self.rashness // 4):
            self.clause(f"{during} pass")
        for verb in (f"{word}-up", f"{word}-down")[: self.random.randint(1, 2)]:
            lists = [
                self.random.choice(list(LISTS)) for _ in range(self.random.choice((0, 1, 1, 2)))
            ]
            allowing = self.rivals(
                [
                    f"{during} {self.move(verb, lists)}"
                    for _ in range(self.random.choice((1, 1, 2, 3)))
                ]
            )
            if self.chance(50):
                names = {self.name(): LISTS[many] for many in lists} if self.chance(70) else {}
                named = "".join(f" using ({name})" for name in names) or " using" * len(lists)
                test = self.value("truth", {"player": "player", **names})
                ban = self.clause(f"{during} not {verb}{named} when {test}", allowing, True)
                if self.chance(25):
                    self.clause(f"{during} {self.move(verb, lists)}", [ban], True)
        asked = (
            "<players> about the {} at the same time" if self.together else "<player> about the {}"
        )
        self.steps.append(f"ask {asked.format(word)}")
        return self.steps[-1]

    def move(self, verb, lists):
        names = {"player": "player"}
        for many in lists:
            options, name = self.value(many, names, 1), self.name()
            if many == "numbers" and self.format > 1 and self.chance(60):
                options = self.fill(
                    self.random.choice(("1 to 15", "<number> + 0 to 7", "16 to 30")), names, 0
                )
            verb += f" using ({name}: {options})"
            names[name] = LISTS[many]
        when = f" when {self.value('truth', names)}" if self.chance(50) else ""
        if lists and self.chance(30):
            when = f" when (the {name}) is not (the first of {self.value(many, {}, 1)})"
        manner = " secretly" if self.format > 1 and self.chance(20) else " openly" * self.chance(40)
        return f"{verb}{manner}{when}:{self.body(names, 1, in_move=not self.together)}"

    def over_the_library(self):
        player, paying = (
            {"player": "player"},
            {"player": "player", "number": "number", "stake": "stake"},
        )
        if self.chance(25):
            test = self.value("truth", player, 1).replace("purse", "pocket")
            self.clause(f"the purse of a player is the player's chips when {test}")
        if self.chance(25):
            test = self.value("truth", paying, 1)
            self.clause(f'how a player pays a number to a stake when {test}: tell "No."')

    def program(self):
        self.over_the_library()
        words, calls = iter(WORDS), []
        for _ in range(self.random.randint(1, 4)):
            self.definition(next(words))
        for _ in range(self.random.randint(0, 2)):
            calls.append(self.random.choice((self.occasion, self.procedure))(next(words)))
        asking = self.occasion(next(words)).replace("<player>", "the player")
        calls.append(f"for each player: {asking}")
        deal = ["the pack is gathered"]
        deal += [
            step
            for step in SETTING_UP + format_2.SETTING_UP * (self.format > 1)
            if not self.chance(self.rashness // 8)
        ]
        deal += [self.fill(call, {}, 0) for call in calls]
        self.clause("how a deal goes:\n" + indent("\n".join(deal), "    ") + self.body({}))
        for part in ("the game begins", "a deal ends", "the game ends"):
            if self.chance(12):
                self.clause(f"how {part}:{self.body({}, 1)}")
        first, second = self.clauses[::2], self.clauses[1::2]
        clauses = [*second, *first] if self.chance(50) else self.clauses
        later, copies = self.format > 1, self.random.randint(1, self.format)
        opening = OPENING.format(
            format=self.format,
            french=", french" * later,
            more=" Kd 4c 4d 1s" * later + format_2.SECOND_COPIES * (copies - 1),
            players=self.random.randint(2, 3),
        )
        return opening + format_2.OPENING.format(copies=copies) * later + "\n".join(clauses) + "\n"


def made_game(random):
    """The text of a rule file, and its game under some mix of readings."""
    text = Writer(random, random.choice((3, 10, 30, 100)), random.choice((1, 2, 2))).program()
    reader = RulebookReader("made", [RuleFile("made.rules", "made.rules", text)])
    assert not reader.faults, f"{reader.faults[0]}\n\n{text}"
    readings = {crux.id: random.choice(["one", "one", "other"]) for crux in reader.book.cruxes}
    return text, Game(reader.book).varied(readings, irregular=random.random() < 0.7)


@st.composite
def made_games(draw):
    text, game = made_game(draw(st.randoms(use_true_random=False)))
    note(text)
    return game
