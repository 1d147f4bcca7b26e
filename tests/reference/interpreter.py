"""A plain walk over the checked tree. It shares no code with the compiler or the engine.

The manual's "Order of evaluation" says in words what this says in Python. `play` is a generator:
it yields whenever it needs a move or an outcome of chance, and is sent one.
"""

from collections import namedtuple
from contextlib import contextmanager, suppress

from academie.language.rulebook import (
    Definition,
    Parameter,
    Permission,
    Procedure,
    Prohibition,
    Variable,
)
from academie.language.tree import (
    Act,
    Call,
    Citing,
    Do,
    Each,
    ForEach,
    If,
    Let,
    Literal,
    Name,
    Now,
    Operation,
    Setting,
    Stored,
    Tell,
    While,
    walk,
)
from academie.language.types import PILE, PLAYER, STAKE, TRUTH
from reference import meanings
from reference.meanings import Stopped, like, needed
from reference.table import Table

Line = namedtuple("Line", "clause rule")  # a rule in force
Where = namedtuple("Where", "clause citing in_library")  # of the steps being run


class EndOfDeal(Exception):
    pass


class EndOfGame(Exception):
    pass


class AskAgain(Exception):
    pass


class Interpreter:
    """`readings` names one for every crux, and `settings` a value for every parameter."""

    def __init__(self, book, readings, settings, irregular=False):
        self.book, self.settings, self.table = book, settings, Table(book, settings["players"])
        self.in_force = [
            Line(clause, rule)
            for clause in (*book.library, *book.clauses)
            if irregular or not clause.irregular
            if not clause.crux or readings[clause.crux] == clause.reading
            for rule in clause.rules
        ]
        self.declarers = {line.rule.name: line.clause for line in self.lines(Variable | Parameter)}
        self.decided = set()  # the ids of the clauses that have decided something

    def lines(self, sort, **wanted):
        lines = [line for line in self.in_force if isinstance(line.rule, sort)]
        return [line for line in lines if all(getattr(line.rule, k) == wanted[k] for k in wanted)]

    @contextmanager
    def running(self, clause, place):
        """A stop cites the innermost of the game's own clauses that was running."""
        try:
            yield
        except Stopped as stopped:
            if not stopped.running and not clause.in_library:
                stopped.running = clause.id, place.line
            raise

    # ---- Which clause prevails.

    def outranks(self, clause, other):
        if other.in_library:
            return not clause.in_library
        named = [c for c in self.book.clauses if {c.id, c.crux} & set(clause.overrides)]
        return any(below is other or self.outranks(below, other) for below in named)

    def above(self, line, lines):
        return [other for other in lines if self.outranks(other.clause, line.clause)]

    def by_priority(self, lines):
        return sorted(lines, key=lambda line: len(self.above(line, lines)))

    def fits(self, line, arguments):
        pairs = zip(line.rule.parameters, arguments, strict=True)
        return all(given == one.value for one, given in pairs if isinstance(one, Literal))

    def names_in(self, line, arguments):
        return dict(zip(line.rule.parameters, arguments, strict=True))

    def applying(self, lines, arguments):
        """Yields each line that is tried and applies. The next is not tried until it is wanted."""
        for tier in ((False, False), (False, True), (True, False), (True, True)):
            rivals = [
                line
                for line in lines
                if tier == (line.clause.in_library, getattr(line.rule, "fallback", False))
            ]
            found = []
            for line in self.by_priority(rivals):
                overrides = any(self.outranks(line.clause, other.clause) for other in rivals)
                repeats = not overrides and any(same_words(line.rule, one.rule) for one in found)
                if repeats or self.above(line, found) or not self.fits(line, arguments):
                    continue
                with self.running(line.clause, line.rule.place):
                    applies = self.holds(line.rule.condition, self.names_in(line, arguments))
                if applies:
                    found.append(line)
                    self.decided.add(line.clause.id)
                    yield line
            if found:
                return

    def silence(self, phrase, lines, procedure):
        return Stopped("Undecided", phrase, procedure, clauses=[line.clause for line in lines[:12]])

    # ---- Values.

    def holds(self, condition, names):
        return condition is None or self.value(condition, names)

    def value(self, node, names):
        match node:
            case Literal():
                return node.value
            case Name():
                return names[node.name]
            case Setting():
                self.note_use(node.name)
                return self.settings[node.name]
            case Stored():
                place = self.place(node, names)
                return place if node.type in (STAKE, PILE) else self.table.held[place]
            case Call():
                return self.defined(node, [self.value(part, names) for part in node.arguments])
            case Each():
                return self.each(node, names)
            case Operation():
                return self.operation(node, names)

    def note_use(self, name):
        if name in self.declarers and name != "deals":
            self.decided.add(self.declarers[name].id)

    def place(self, node, names):
        self.note_use(node.name)
        owner = node.owner and needed(self.value(node.owner, names), PLAYER)
        if node.at:
            return self.table.name_on(node.name, self.value(node.at, names)), owner
        return node.name, owner

    def arguments(self, node, names, count=None):
        demands = meanings.DEMANDS.get(node.phrase, {})
        return [
            demands.get(at, lambda value: value)(self.value(part, names))
            for at, part in enumerate(node.arguments[:count])
        ]

    def defined(self, call, arguments):
        lines, first, result = self.lines(Definition, phrase=call.phrase), None, None
        for line in self.applying(lines, arguments):
            with self.running(line.clause, line.rule.place):
                value = self.value(line.rule.value, self.names_in(line, arguments))
                if not first:
                    first, result = line, value
                elif not meanings.same(value, result, call.type):
                    both = first.clause, line.clause
                    raise Stopped("Disagreement", "value", call.phrase, clauses=both)
        if not first and call.type is not TRUTH:
            raise self.silence(call.phrase, lines, False)
        return result if first else False

    def deciding(self, call, names):
        """The game's clause that decides a phrase, if one does."""
        arguments = [self.value(part, names) for part in call.arguments]
        line = next(self.applying(self.lines(Definition, phrase=call.phrase), arguments), None)
        if line and not line.clause.in_library:
            return line.clause
        if line and isinstance(line.rule.value, Call):
            return self.deciding(line.rule.value, self.names_in(line, arguments))
        return None

    def each(self, node, names):
        things = self.value(node.source, names)
        values = [self.value(node.body, {**names, node.name: thing}) for thing in things]
        if node.mode == "collect":
            return like([things], values)
        choose = {"where": lambda _: True, "highest": max, "lowest": min}[node.mode]
        return like(
            [things], [t for t, v in zip(things, values, strict=True) if v == choose(values)]
        )

    def length(self, node, names):
        """To count all but the first asks for no order."""
        if isinstance(node, Operation) and node.phrase == "rest of {list:T}":
            return max(self.length(node.arguments[0], names) - 1, 0)
        return len(self.value(node, names))

    def operation(self, node, names):
        match node.phrase:
            case "and":
                return all(self.value(part, names) for part in node.arguments)
            case "or":
                return any(self.value(part, names) for part in node.arguments)
            case "number of {list:T}":
                return self.length(node.arguments[0], names)
            case "{list:T} is empty":
                return self.length(node.arguments[0], names) == 0
        values = self.arguments(node, names)
        if node.phrase in meanings.COMPARING:
            return meanings.COMPARING[node.phrase](*values, node.arguments[0].type)
        if node.phrase in meanings.AT_THE_TABLE:
            return meanings.AT_THE_TABLE[node.phrase](self.table, *values)
        return meanings.PLAIN[node.phrase](*values)

    # ---- Steps.

    def play(self):
        where = Where(self.book.library[0], None, True)
        with suppress(EndOfGame):
            with suppress(EndOfDeal):
                yield from self.do("game begins", [], where)
            while self.table.deal < self.settings["deals"]:
                self.table.begin_deal()
                for phrase in ("deal goes", "deal ends"):
                    with suppress(EndOfDeal):
                        yield from self.do(phrase, [], where)
        with suppress(EndOfDeal, EndOfGame):
            yield from self.do("game ends", [], where)
        self.table.over, self.table.asked = True, None

    def do(self, phrase, arguments, where):
        yield from self.hooks("before", phrase, arguments, where)
        lines, first = self.lines(Procedure, phrase=phrase, timing="how"), None
        for line in self.applying(lines, arguments):
            with self.running(line.clause, line.rule.place):
                if first:
                    both = first.clause, line.clause
                    raise Stopped("Disagreement", "procedure", phrase, clauses=both)
            first = line
        if not first:
            raise self.silence(phrase, lines, True)
        yield from self.follow(first, self.names_in(first, arguments), where)
        yield from self.hooks("after", phrase, arguments, where)

    def hooks(self, timing, phrase, arguments, where):
        hooks = self.lines(Procedure, phrase=phrase, timing=timing)
        fitting = [hook for hook in hooks if self.fits(hook, arguments)]
        for hook in fitting:
            if not self.above(hook, fitting):
                self.decided.add(hook.clause.id)
                yield from self.follow(hook, self.names_in(hook, arguments), where)

    def follow(self, line, names, where):
        clause = where.clause if line.clause.in_library else line.clause
        yield from self.steps(
            line.rule.body, names, Where(clause, where.citing, line.clause.in_library)
        )

    def steps(self, body, names, where):
        for step in body:
            with self.running(
                self.book.library[0] if where.in_library else where.clause, step.place
            ):
                if isinstance(step, Let):
                    names = {**names, step.name: self.value(step.value, names)}
                else:
                    yield from self.step(step, names, where)

    def step(self, step, names, where):
        by = (where.citing or where.clause).id
        match step:
            case Now():
                place = self.place(step.target, names)
                self.table.held[place] = self.value(step.value, names)
            case If():
                chosen = step.body if self.value(step.condition, names) else step.otherwise
                yield from self.steps(chosen, names, where)
            case While():
                while self.value(step.condition, names):
                    yield from self.steps(step.body, names, where)
            case ForEach():
                for thing in self.value(step.source, names):
                    yield from self.steps(step.body, {**names, step.name: thing}, where)
            case Citing():
                citing = self.deciding(step.call, names) or where.citing or where.clause
                yield from self.steps(step.body, names, where._replace(citing=citing))
            case Tell():
                told = [self.value(part, names) for part in step.parts if not isinstance(part, str)]
                self.table.events.append(("Told", by, tuple(told)))
            case Do():
                arguments = [self.value(part, names) for part in step.arguments]
                yield from self.do(step.phrase, arguments, where)
            case Act():
                yield from self.act(step, names, where, by)

    def act(self, step, names, where, by):
        table, parts = self.table, step.arguments

        def values(*nodes):
            return [self.value(node, names) for node in nodes]

        match step.phrase:
            case "move {number} from {stake} to {stake}":
                table.pay(by, *values(*parts))
            case "move {list:card} from {pile} to {pile}":
                table.move(by, *values(*parts))
            case "deal {number} from {pile} to {pile}":
                yield from table.deal_out(by, *self.arguments(step, names))
            case "move {list:card} from {pile} under {pile}":
                table.move(by, *values(*parts), under=True)
            case "deal {number} from {pile} under {pile}":
                yield from table.deal_out(by, *self.arguments(step, names), under=True)
            case "{player} throws {number} dice of {number} faces as {list:number}":
                throw = self.arguments(step, names, 3)
                yield from table.throw(by, *throw, self.place(parts[3], names))
            case "gather {list:card} into {pile}":
                table.gather(by, *values(*parts))
            case "{player} shows {list:card}":
                table.show(by, needed(*values(parts[0]), PLAYER), *values(parts[1]))
            case "draw {T} by lot from {list:T}":
                place = self.place(parts[0], names)
                table.held[place] = yield "chance", list(meanings.some(*values(parts[1])))
                table.events.append(("Drawn", by, table.held[place], place))
            case "add {T} to {list:T}":
                thing, place = self.value(parts[0], names), self.place(parts[1], names)
                table.held[place] = meanings.joined(table.held[place], [thing])
            case "remove {T} from {list:T}":
                thing, place = self.value(parts[0], names), self.place(parts[1], names)
                table.held[place] = like(
                    [table.held[place]], [t for t in table.held[place] if t != thing]
                )
            case "increase {number} by {number}":
                table.held[self.place(parts[0], names)] += self.value(parts[1], names)
            case "decrease {number} by {number}":
                table.held[self.place(parts[0], names)] -= self.value(parts[1], names)
            case "ask {player} about {occasion}":
                yield from self.ask(needed(*values(parts[0]), PLAYER), *values(parts[1]), where)
            case "ask {list:player} about {occasion} at same time":
                yield from self.ask_all(*values(*parts), where)
            case "ask again":
                raise AskAgain
            case "end deal":
                raise EndOfDeal
            case "end game":
                raise EndOfGame
            case other:
                assert other == "nothing happens"

    # ---- Moves.

    def ask(self, seat, occasion, where):
        while True:
            line, move = yield from self.choose(seat, occasion, where, secretly=False)
            with suppress(AskAgain):
                yield from self.make(line, seat, move)
                return

    def ask_all(self, seats, occasion, where):
        chosen = []
        for seat in seats:
            choosing = self.choose(needed(seat, PLAYER), occasion, where, secretly=True)
            chosen.append((seat, *(yield from choosing)))
        for seat, line, move in chosen:
            if not line.rule.secretly:
                self.table.events.append(("Revealed", line.clause.id, seat, move, line.rule.openly))
            yield from self.make(line, seat, move)

    def choose(self, seat, occasion, where, secretly):
        self.table.asked = seat
        if not (legal := self.legal_moves(seat, occasion)):
            raise Stopped("NoMove", occasion)
        move = yield occasion, {move: line.clause.id for move, line in legal.items()}
        move = next(own for own in legal if own == move)  # with this interpreter's own values
        line = legal[move]
        self.decided.add(line.clause.id)
        asked_by = where.clause.id if secretly or line.rule.secretly else ""
        self.table.events.append(("Moved", line.clause.id, seat, move, line.rule.openly, asked_by))
        return line, move

    def make(self, line, seat, move):
        chosen = zip((name for name, _ in line.rule.choices), move[1:], strict=True)
        yield from self.follow(line, {"player": seat, **dict(chosen)}, Where(None, None, False))

    def legal_moves(self, seat, occasion):
        """Each move, as its form and then its choices, with the line that allows it."""
        lines = [line for line in self.lines(Permission) if occasion in line.rule.occasions]
        legal = {}
        for form in {line.rule.form: 0 for line in lines}:
            shares = []
            for line in self.by_priority([line for line in lines if line.rule.form == form]):
                lapses = self.above(line, [other for other, moves in shares if moves])
                with self.running(line.clause, line.rule.place):
                    shares.append((line, [] if lapses else self.allowed(line, seat, occasion)))
            for at, (line, moves) in enumerate(shares):
                for other, theirs in shares[at + 1 :]:
                    if set(moves) & set(theirs):
                        both = line.clause, other.clause
                        raise Stopped("Disagreement", "move", form, clauses=both)
                legal |= dict.fromkeys(moves, line)
        return legal

    def allowed(self, line, seat, occasion):
        rule = line.rule
        bans = [
            ban
            for ban in self.lines(Prohibition, form=rule.form)
            if occasion in ban.rule.occasions and not self.outranks(line.clause, ban.clause)
        ]

        def passes(choices, chosen_yet):
            for tested in (line, *bans):
                own = [name for name, _ in rule.choices] if tested is line else tested.rule.names
                parts = walk(tested.rule.condition)
                if chosen_yet != any(isinstance(p, Name) and p.name in own for p in parts):
                    continue
                names = {"player": seat, **dict(zip(own, choices, strict=False))}
                with self.running(tested.clause, tested.rule.place):
                    holds = self.holds(tested.rule.condition, names)
                if holds and tested is not line:
                    self.decided.add(tested.clause.id)
                if holds != (tested is line):
                    return False
            return True

        def completions(chosen):
            """`chosen` holds the choices so far, by their places. Ranges come last."""
            left = [at for at in range(len(rule.choices)) if at not in chosen]
            if not left:
                choices = tuple(chosen[at] for at in sorted(chosen))
                return [(rule.form, *choices)] if passes(choices, True) else []
            at = min(left, key=lambda place: place in rule.ranged)
            earlier = {rule.choices[n][0]: chosen[n] for n in sorted(chosen) if n < at}
            options = self.value(rule.choices[at][1], {"player": seat, **earlier})
            return [move for option in options for move in completions({**chosen, at: option})]

        return completions({}) if passes((), False) else []


def same_words(rule, other):
    """Whether two lines give the same value in the same words."""
    if not isinstance(rule, Definition) or rule.value != other.value:
        return False
    return isinstance(rule.value, Literal) or rule.parameters == other.parameters
