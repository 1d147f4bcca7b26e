"""What is on the table, and the only ways in which counters and cards move."""

from academie.language.rulebook import Kinds, Variable
from academie.language.types import CARD, NUMBER, PILE, STAKE, TRUTH
from reference.meanings import Stopped, Unordered, needed


def at_first(type_):
    if type_.is_list or type_ is PILE:
        return ()
    return {NUMBER: 0, STAKE: 0, TRUTH: False}.get(type_)


class Table:
    """A stake, a pile or a variable is known by its name and its owner, who may be None."""

    def __init__(self, book, players):
        self.seats, self.deal, self.asked, self.over = tuple(range(players)), 0, None, False
        self.kinds = tuple({name: 0 for _, rule in book.rules(Kinds) for name in rule.names})
        self.declared = {rule.name: rule for _, rule in book.rules(Variable)}
        self.declared["pocket"] = Variable(None, "pocket", STAKE, "purse", True, True)
        self.held = {
            (name, owner): at_first(rule.type)
            for name, rule in self.declared.items()
            for owner in (self.seats if rule.per_player else [None])
        }
        self.events = []

    def sort(self, place):
        return self.declared[place[0]].sort

    def places(self, type_):
        return [place for place in self.held if self.declared[place[0]].type is type_]

    def contents(self, place):
        held = self.held[place]
        return Unordered(sorted(held)) if self.sort(place) == "face-down" else held

    def net(self, seat):
        purses = (place for place in self.places(STAKE) if self.sort(place) == "purse")
        return sum(self.held[place] for place in purses if place[1] == seat)

    def on_table(self):
        return sum(self.held[place] for place in self.places(STAKE) if self.sort(place) != "purse")

    def begin_deal(self):
        self.deal += 1
        self.events.append(("DealBegun", self.deal))
        for place in self.held:
            if not (rule := self.declared[place[0]]).lasting:
                self.held[place] = at_first(rule.type)

    def pay(self, by, amount, source, target):
        if amount == 0 or source == target:
            return
        if amount < 0:
            raise Stopped("BelowNothing", amount)
        if amount >= 10**100:
            raise Stopped("OverLimit", "figures in a product or a payment")
        if amount > self.held[source] and source[0] != "pocket":
            raise Stopped("TooFew", amount, source, self.held[source])
        self.held[source] -= amount
        self.held[target] += amount
        self.events.append(("Paid", by, amount, source, target))

    def lay(self, cards, target):
        pile = (*self.held[target], *cards)
        self.held[target] = pile if self.sort(target) == "face-up" else tuple(sorted(pile))

    def move(self, by, cards, source, target, event="Shifted"):
        if len(set(cards)) < len(cards) or not set(cards) <= set(self.held[source]):
            raise Stopped("NotInPile", tuple(needed(card, CARD) for card in cards), source)
        if cards:
            self.held[source] = tuple(card for card in self.held[source] if card not in cards)
            self.lay(cards, target)
            self.events.append((event, by, tuple(cards), source, target))

    def deal_out(self, by, count, source, target):
        """Yields the cards that chance may give, and is sent one, so many times."""
        if not 0 <= count <= len(self.held[source]):
            raise Stopped("TooFew", count, source, len(self.held[source]))
        drawn = []
        while len(drawn) < count:
            drawn.append((yield "chance", sorted(set(self.held[source]) - set(drawn))))
        self.move(by, drawn, source, target, "Dealt")

    def gather(self, by, cards, target):
        if len({needed(card, CARD) for card in cards}) < len(cards):
            raise Stopped("CardTwice")
        self.held |= dict.fromkeys(self.places(PILE), ())
        self.lay(cards, target)
        self.events.append(("Gathered", by, tuple(cards), target))

    def show(self, by, seat, cards):
        cards = tuple(needed(card, CARD) for card in cards)
        places = {
            (pile, card) for pile in self.places(PILE) for card in cards if card in self.held[pile]
        }
        self.events.append(("Shown", by, seat, cards, places))
