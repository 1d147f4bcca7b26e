"""What is on the table, and the only ways in which counters and cards move."""

from collections import Counter
from fractions import Fraction

from academie.language.rulebook import Board, Kinds, Variable
from academie.language.types import CARD, NUMBER, PILE, RANK, STAKE, SUIT, TRUTH
from reference.meanings import Stopped, Unordered, in_order, needed


def at_first(type_):
    if type_.is_list or type_ is PILE:
        return ()
    return {NUMBER: 0, STAKE: 0, TRUTH: False}.get(type_)


class Table:
    """A stake, a pile or a variable is known by its name and its owner, who may be None."""

    def __init__(self, book, players):
        self.seats, self.deal, self.asked, self.over = tuple(range(players)), 0, None, False
        self.kinds = tuple({name: 0 for _, rule in book.rules(Kinds) for name in rule.names})
        self.pack, self.rows = book.pack, {rule.name: rule.rows for _, rule in book.rules(Board)}
        self.families = {rule.name: rule for _, rule in book.rules(Variable)}
        self.declared = {
            self.name_on(rule.name, at) if rule.places else rule.name: rule
            for rule in self.families.values()
            for at in (rule.places.values if rule.places else [None])
        }
        self.declared["pocket"] = Variable(None, "pocket", STAKE, "purse", True, True)
        self.held = {
            (name, owner): at_first(rule.type)
            for name, rule in self.declared.items()
            for owner in (self.seats if rule.per_player else [None])
        }
        self.events = []

    def name_on(self, name, at):
        """The name of the thing that is on one place."""
        places = self.families[name].places
        if needed(at, places.type) not in places.values:
            raise Stopped("NoSuchPlace", name, at, places.type)
        names = {SUIT: {suit.id: suit.name for suit in self.pack.suits}}
        names[RANK] = {rank.id: f"the {rank.name}" for rank in self.pack.ranks}
        return f"{name} on {names[places.type][at] if places.type in names else int(at)}"

    def card(self, card):
        return self.pack.cards[needed(card, CARD)]

    def sort(self, place):
        return self.declared[place[0]].sort

    def is_ordered(self, place):
        return self.declared[place[0]].ordered

    def is_heap(self, place):
        return self.sort(place) == "face-down" and not self.is_ordered(place)

    def places(self, type_):
        return [place for place in self.held if self.declared[place[0]].type is type_]

    def contents(self, place):
        held = self.held[place]
        return Unordered(sorted(held)) if self.is_heap(place) else held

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
        if max(amount, Fraction(amount).denominator) >= 10**100:
            raise Stopped("OverLimit", "figures in a product or a payment")
        if amount > self.held[source] and source[0] != "pocket":
            raise Stopped("TooFew", amount, source, self.held[source])
        self.held[source] -= amount
        self.held[target] += amount
        self.events.append(("Paid", by, amount, source, target))

    def lay(self, cards, target, under=False):
        pile = (*cards, *self.held[target]) if under else (*self.held[target], *cards)
        as_laid = self.sort(target) == "face-up" or self.is_ordered(target)
        self.held[target] = pile if as_laid else tuple(sorted(pile))

    def take(self, cards, source):
        """Takes the cards, and gives the places where they lay.

        Of two cards alike it is the one in a packet at the top or the bottom; or else the higher.
        """
        pile, count = list(self.held[source]), len(cards)
        if Counter(cards) - Counter(pile):
            raise Stopped("NotInPile", tuple(needed(card, CARD) for card in cards), source)
        if pile[len(pile) - count :] == list(cards):
            places = list(range(len(pile) - count, len(pile)))
        elif pile[:count] == list(cards):
            places = list(range(count))
        else:
            places, highest_first = [], list(enumerate(pile))[::-1]
            for card in cards:
                places.append(next(at for at, c in highest_first if c == card and at not in places))
        self.held[source] = tuple(card for at, card in enumerate(pile) if at not in places)
        return tuple(places) if self.is_ordered(source) else ()

    def move(self, by, cards, source, target, under=False):
        places = self.take(cards, source)
        if cards:
            self.lay(in_order(cards) if self.is_ordered(target) else cards, target, under)
            self.events.append(("Shifted", by, tuple(cards), source, target, places, under))

    def deal_out(self, by, count, source, target, under=False):
        """Yields the cards that chance may give, and is sent one, so many times."""
        pile, drawn = self.held[source], []
        if not 0 <= count <= len(pile):
            raise Stopped("TooFew", count, source, len(pile))
        if self.is_ordered(source):
            drawn = pile[::-1][:count]
            places = self.take(drawn[::-1], source)[::-1]
        else:
            while len(drawn) < count:
                drawn.append((yield "chance", sorted((Counter(pile) - Counter(drawn)).elements())))
            places = self.take(drawn, source)
        for card in drawn:
            self.lay([card], target, under)
        if drawn:
            self.events.append(("Dealt", by, tuple(drawn), source, target, places, under))

    def throw(self, by, seat, count, faces, variable):
        if not (1 <= count <= 100 and 1 <= faces <= 100):
            raise Stopped("NoSuchDice", count, faces)
        dice = []
        while len(dice) < count:
            dice.append((yield "chance", list(range(1, faces + 1))))
        self.held[variable] = tuple(dice)
        self.events.append(("Thrown", by, tuple(dice), variable, seat))

    def gather(self, by, cards, target):
        if any(cards.count(card) > self.pack.copies for card in [needed(c, CARD) for c in cards]):
            raise Stopped("CardTwice", self.pack.copies)
        self.held |= dict.fromkeys(self.places(PILE), ())
        self.lay(cards, target)
        self.events.append(("Gathered", by, tuple(cards), target))

    def show(self, by, seat, cards):
        """A card may lie in several piles. It is shown in the likeliest, then in his own."""
        cards = tuple(needed(card, CARD) for card in cards)
        places, unplaced = set(), Counter(cards)

        def unlikeliness(pile):
            held = self.held[pile]
            return bool(Counter(cards) - Counter(held)), len(held) != len(cards), pile[1] != seat

        for pile in sorted(self.places(PILE), key=unlikeliness):
            here = unplaced & Counter(self.held[pile])
            places, unplaced = places | {(pile, card) for card in here}, unplaced - here
        self.events.append(("Shown", by, seat, cards, places))
