"""A sound player for each card game, by the rules of thumb that a careful newcomer would adopt.

Each goes by its own view alone. No trained player has ever practised against them.
"""

from collections import Counter
from itertools import combinations

from academie import Move

RANKS = {"J": 11, "Q": 12, "K": 13}


def cards_of(view):
    """Each card as its rank and its suit."""
    return [(RANKS.get(code[:-1]) or int(code[:-1]), code[-1]) for code in view["hand"]]


def some_of(state, cards, chosen):
    """As a move holds them."""
    hand = state.game.book.pack.read(" ".join(state.view(state.to_act)["hand"]))
    return tuple(held for held, card in zip(hand, cards, strict=True) if card in chosen)


def first_allowed(state, *wishes):
    """The first that is on offer. A wish is a move in words, or with a sum its words and that."""
    legal = state.legal_moves()
    forms = {}
    for move in getattr(legal, "entries", legal):  # a range of sums as one, which is quicker
        forms.setdefault(" ".join(move.form.words), move)
    for wish in wishes:
        words, *chosen = (wish,) if isinstance(wish, str) else wish
        if words in forms:
            return Move((forms[words].form, *chosen))
    return legal[0]


# ---- Ambigu.


def ambigu_worth(cards):
    """Roughly, the chance that the hand beats one other after the discards."""
    suits, ranks = Counter(suit for _, suit in cards), Counter(rank for rank, _ in cards)
    run = any({(rank + 1, suit), (rank + 2, suit)} <= set(cards) for rank, suit in cards)
    longest, points = max(suits.values()), sum(rank for rank, _ in cards)
    if max(ranks.values()) == 4 or (longest == 4 and run):
        return 1.0
    if longest == 4:
        return 0.9 + points / 500
    if max(ranks.values()) == 3:
        return 0.97 if longest == 1 else 0.84
    if run:
        return 0.79
    if longest == 1:
        return 0.5 + points / 150
    held = max((suits[one], sum(rank for rank, suit in cards if suit == one)) for one in suits)
    return 0.28 + held[1] / 130 if longest == 3 else held[1] / 70


def ambigu_draw(cards):
    """The cards to keep, and what the hand is then likely to be worth."""
    options = [(ambigu_worth(cards), cards)]
    for kept in (*combinations(cards, 3), *combinations(cards, 2)):
        suits, ranks = {suit for _, suit in kept}, sorted(rank for rank, _ in kept)
        height = sum(ranks) / len(kept) / 80
        if len(kept) == 3:
            worth = {1: 0.48, 3: 0.27}.get(len(suits), 0.15)
        else:
            joined = len(suits) == 1 and ranks[1] - ranks[0] == 1
            worth = 0.33 if joined else 0.28 if len(suits) == 1 or len(set(ranks)) == 1 else 0.2
        options.append((worth + height, list(kept)))
    return max(options)


def ambigu(state):
    view = state.view(state.to_act)
    cards, facts, occasion = cards_of(view), view["table"]["facts"], view["occasion"]
    if occasion == "first cards":
        low, high = sorted(cards)
        if low[1] == high[1] or low[0] == high[0]:
            return first_allowed(state, "say basta")
        return first_allowed(state, ("exchange", some_of(state, cards, [low])))
    if occasion == "discards":
        thrown = some_of(state, cards, set(cards) - set(ambigu_draw(cards)[1]))
        return first_allowed(state, *[("discard", thrown)] * bool(thrown), "keep the hand")
    if occasion not in ("vade", "raises"):
        return first_allowed(state, "buy nothing", "buy again")
    own = view["seats"][view["seat"]]
    pot, owed = state.on_table, facts["price"] - own["stakes"]["bet"]
    spare, rivals = own["purses"]["counters"] - owed, len(facts["contenders"]) - 1
    worth = ambigu_draw(cards)[0] if occasion == "vade" else ambigu_worth(cards)
    bet = "propose" if occasion == "vade" else "raise by"
    large, small = ((bet, min(max(pot // share, 1), spare)) for share in (1, 3))
    if not owed:
        wishes = [large] * (worth > 0.78) + [small] * (worth > 0.3 + 0.05 * rivals)
        return first_allowed(state, *wishes, "stand", "pass", "oblige the others")
    # Whoever bets holds more than most, and the more so the more he bets.
    owed = min(owed, own["purses"]["counters"])
    floor = min(0.15 + 0.1 * facts["raises"] + owed / 60, 0.8)
    chance = max(worth - floor, 0) / (1 - floor)
    if worth > 0.93 and facts["raises"] < 3:
        return first_allowed(state, large, "hold")
    return first_allowed(state, "hold" if chance * (pot + owed) >= owed else "pass")


# ---- Belle, flux et trente-un.


def belle_flux(state):
    view = state.view(state.to_act)
    total = sum(11 if rank == 1 else min(rank, 10) for rank, _ in cards_of(view))
    stand_on = 25 if state.players == 2 else 26 if state.players == 3 else 27
    return first_allowed(state, "stand" if total >= stand_on else "take a card", "stand")


# ---- Guinguette.

SUITS = {"h": "hearts", "d": "diamonds", "c": "clubs", "s": "spades"}


def likely_tricks(cards, trumps):
    return sum(
        0.35 + rank / 22 if SUITS[suit] == trumps else {13: 0.45, 12: 0.25, 11: 0.1}.get(rank, 0)
        for rank, suit in cards
    )


def guinguette(state):
    view = state.view(state.to_act)
    cards, facts, occasion = cards_of(view), view["table"]["facts"], view["occasion"]
    trumps = facts["trumps"]
    if occasion == "trumps":
        return f"name {max(SUITS.values(), key=lambda suit: likely_tricks(cards, suit))}"
    if occasion == "cabaret":
        ranks = {rank for rank, _ in cards}
        top = max((one for one in ranks if one <= 11 and {one - 1, one - 2} <= ranks), default=0)
        owed = facts["price"] - view["seats"][view["seat"]]["stakes"]["bet"]
        pot = view["table"]["stakes"]["cabaret box"] + facts["price"]
        if top >= 9 and facts["raises"] < top - 8:
            return first_allowed(state, "raise a pinte" if top == 11 else "raise a chopine", "hold")
        chance = max(top - 4 - facts["raises"], 0) / 7
        return first_allowed(
            state, "hold" if top == 11 or chance * (pot + owed) >= owed else "give up"
        )
    if occasion in ("cotillon", "second stirring"):
        tricks, box = likely_tricks(cards, trumps), view["table"]["stakes"]["cotillon box"]
        needed = 1.35 + 0.05 * state.players
        worst = min(cards, key=lambda card: (likely_tricks([card], trumps), card))
        if tricks >= needed and box >= 12 and SUITS[worst[1]] != trumps and worst[0] < 12:
            return first_allowed(state, ("stir with", *some_of(state, cards, [worst])))
        return first_allowed(state, *["play"] * (tricks >= needed), "pass")
    if occasion == "trick":
        held = dict(zip(some_of(state, cards, cards), cards, strict=True))
        moves = {move: held[move[1]] for move in state.legal_moves()}
        by_strength = sorted(moves, key=lambda move: (SUITS[moves[move][1]] == trumps, moves[move]))
        laid = view["table"]["piles"]["trick"]["count"]
        following = view["table"]["piles"]["trick"]["cards"][:1]
        if not laid:
            return max(moves, key=lambda move: (likely_tricks([moves[move]], trumps), moves[move]))
        master = cards_of({"hand": [facts["master card"]]})[0]
        best = moves[by_strength[-1]]
        heads = best[1] == master[1] == following[0][-1] and best[0] > master[0]
        return by_strength[-1 if heads and laid < state.players - 1 else 0]
    return first_allowed(state, "raise no more")


PLAYERS = {"ambigu": ambigu, "belle-flux-trente-un": belle_flux, "guinguette": guinguette}
