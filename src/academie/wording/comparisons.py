"""What two readings, or two versions of a game, do differently, as sentences."""

from collections.abc import Iterable
from dataclasses import dataclass

from academie.facts import comparisons
from academie.facts.comparisons import Comparison, Difference, Effect, HandCounts, TestDeal
from academie.facts.evidence import Searched, Stopped
from academie.language.types import PLAYER, Amount
from academie.language.values import amount_in_words, spell
from academie.wording.counts import counted
from academie.wording.evidence import (
    PLAYERS,
    cited,
    extent,
    interval,
    left_out,
    percent,
    shortfall,
    table_of,
)
from academie.wording.lists import series
from academie.wording.refusals import refusal_in_words
from academie.wording.stops import stop_in_words

OVERVIEW = (
    "The effect of a reading is measured in one way throughout: the share of deals that end with "
    "other winnings."
)
HOW_RANKED = (
    "They are ranked by one figure: the share of deals that end with other winnings when the "
    "rival that changes most takes the place of the adopted reading. The same bots play the same "
    "cards under each. Beside the figure is its 95% interval. The bots were trained by self-play, "
    "unless it says that they are random; people would play otherwise."
)
PENALTIES = (
    "These cruxes matter only when a player commits a fault. Their figures count only deals in "
    "which one is made to, and cannot be set beside those above."
)
WHY_IT_STOPS = (
    "The deal is shown as far as the two can share their moves, so it has no result here. "
    "Open it at the table to play it on under either."
)
_VERDICTS = ((0.25, "Yes, a great deal."), (0.05, "Yes."), (0.01, "A little."), (0, "Hardly."))
NOT_COMPARED = "These readings have not been compared yet."
PARTING = "Here they part."
_DIFFERENCES: dict[Difference, str] = {
    "counters": "the same cards and moves end differently",
    "move": "a move is allowed under one only",
    "chance": "something can be drawn under one only",
    "fault": "play stops under one only",
}


@dataclass(frozen=True)
class Figure:
    """The first two read as a sentence. `precision` is an interval, or says that it is exact."""

    amount: str
    meaning: str
    precision: str


def title_of(comparison: Comparison) -> str:
    return " against ".join(f"“{name}”" for name in comparison.names)


def introduction(deal: TestDeal) -> str:
    size = map(counted, (deal.players, deal.deals, deal.moves), ("player", "deal", "move"))
    return f"A test deal ({', '.join(size)}): {_DIFFERENCES[deal.kind]}."


def shared_part(deal: TestDeal) -> str:
    return f"{counted(len(deal.shared), 'event')} alike under both, ending: {deal.shared[-1].text}"


def heading_of(side: comparisons.Side) -> str:
    return f"Under “{side.name}”"


def outcome_in_words(outcome: comparisons.SideOutcome) -> str:
    match outcome:
        case comparisons.Ended():
            nets = ", ".join(
                f"{spell(seat, PLAYER)} {_gain(net)}" for seat, net in enumerate(outcome.net)
            )
            return f"The game ends: {nets}; {amount_in_words(outcome.on_table)} on the table."
        case comparisons.ChanceGives():
            verb = "can" if outcome.possible else "cannot"
            return f"{spell(outcome.value, outcome.type)} {verb} be drawn here."
        case comparisons.InTurn(move=None):
            return f"It is for {spell(outcome.seat, PLAYER)} to speak."
        case comparisons.InTurn():
            return f"{spell(outcome.seat, PLAYER)} may {outcome.move}."
        case comparisons.Refused():
            why = refusal_in_words(outcome.refusal, str(outcome.move), outcome.book)
            return f"Refused: {why}{_bracketed(outcome)}."
        case Stopped():
            return f"Play stops: {stop_in_words(outcome.cause)}{_bracketed(outcome)}."
        case comparisons.Retold():
            return outcome.text
        case comparisons.GoesOn():
            return "Play goes on."


def _gain(net: Amount) -> str:
    return (
        f"{'wins' if net > 0 else 'loses'} {amount_in_words(max(net, -net))}" if net else "is even"
    )


def _bracketed(outcome: comparisons.Refused | Stopped) -> str:
    return f" [{cited(outcome.clauses, outcome.lines)}]" if outcome.clauses else ""


def overview(compared: Iterable[Comparison]) -> str:
    """For a list of `summary` entries."""
    bots = dict.fromkeys(one.effect.bot for one in compared if one.effect)
    return " ".join([OVERVIEW, *(f"The players are {PLAYERS[name]}." for name in bots)])


def does_it_matter(comparison: Comparison, rival: str) -> tuple[str, str]:
    """A plain answer, and its ground. The comparison sets `rival` against the adopted reading."""
    if not (effect := comparison.effect):
        found = "can end a deal differently" if comparison.differs else "were not seen to differ"
        return "That is not measured.", f"The readings {found}."
    deals = f"{counted(effect.deals, 'deal')} among {PLAYERS[effect.bot]}"
    if not effect.ends.value:
        if not comparison.differs:
            return "Not that we could find.", f"No difference was seen in {deals}."
        return "Hardly.", f"The readings can part, but none of {deals} ended with other winnings."
    share = f"Under “{rival}”, {percent(effect.ends.value)} of"
    if effect.faults:
        return "Only after a fault.", f"{share} the deals that have one end with other winnings."
    verdict = next(words for least, words in _VERDICTS if effect.ends.value >= least)
    return verdict, f"{share} {deals} ended with other winnings."


def none_found(comparison: Comparison) -> str:
    searched, proof = comparison.searched, comparison.exhausted
    if searched == Searched():
        return "There is no game that can be played under both."
    found = f"No test deal was found, in {extent(searched)}."
    verdict = "That does not prove that there is none."
    if proof and comparison.proved_the_same:
        verdict = f"They are proved to be the same in {table_of(proof)}, but not at other tables."
    elif proof:
        verdict = f"Yet they differ: that was found by trying all of {table_of(proof)}."
    return " ".join([found, *shortfall(searched), verdict])


def figures_of(comparison: Comparison) -> list[Figure]:
    hands, effect = comparison.hands, comparison.effect
    return [*(_measured(effect) if effect else ()), *(_exact(hands) if hands else ())]


def _exact(counts: HandCounts) -> list[Figure]:
    figures = [
        Figure(f"{count:,}", f"of the {counts.hands:,} hands {meaning}", "an exact count")
        for count, meaning in (
            (counts.other_kind, "are of another kind"),
            (counts.other_value, "have another value"),
        )
        if count
    ]
    if counts.other_winner is not None:
        share = percent(counts.other_winner / max(counts.pairs, 1))
        exact = f"an exact count: {counts.other_winner:,}"
        figures.append(Figure(share, "of all pairs of hands compare otherwise", exact))
    return figures


def _measured(effect: Effect) -> list[Figure]:
    ends, choices, counters = effect.ends, effect.choices, effect.counters
    deals = "of deals with the fault" if effect.faults else "of deals"
    figures = [
        Figure(percent(ends.value), f"{deals} end with other winnings", interval(ends)),
        Figure(percent(choices.value), f"{deals} offer other moves or cards", interval(choices)),
    ]
    if counters.value:  # if none moved, there is no spread to make an interval from
        margin = interval(counters, _amount)
        figures.append(Figure(_amount(counters.value), "counters a deal end elsewhere", margin))
    return figures


def _amount(counters: float) -> str:
    return f"{counters:.2f}" if counters >= 0.1 else f"{counters:.2g}"


def how_measured(comparison: Comparison) -> str:
    """Empty if no effect was asked for."""
    if not (effect := comparison.effect):
        tried = comparison.unmeasured
        why = f"too few of {tried:,} games were finished, or gave occasion for the fault"
        return f"No effect is measured: {why}." if tried else ""
    said = [
        f"Measured over {counted(effect.deals, 'deal')} under each, among {effect.players} "
        f"{PLAYERS[effect.bot]}, in games of {counted(effect.deals_in_a_game, 'deal')}; "
        f"seed {effect.seed}."
    ]
    if effect.retrained:
        said.append("Each reading has players who have practised it, and they take turns.")
    if effect.faults:
        faults = series([f"“{fault}”" for fault in effect.faults])
        said.append(f"In each game, at some chance for it, a player is made to {faults}.")
    elif effect.irregular:
        said.append("The bots commit no fault.")
    return " ".join(
        [*said, "People would play otherwise.", *left_out(effect.failed, effect.unfinished)]
    )


def summary(comparison: Comparison) -> str:
    """One entry of a list that opens with `OVERVIEW`."""
    notes = ["no test deal found"] * (not comparison.test_deal)
    notes += ["proved the same at a small table"] * comparison.proved_the_same
    if not (effect := comparison.effect):
        return "; ".join(["not measured", *notes])
    notes += ["given the fault"] * bool(effect.faults)
    if lost := effect.failed + effect.unfinished:
        notes.append(f"{counted(lost, 'game')} left out")
    share = percent(effect.ends.value) if effect.ends.value else "none seen"
    return "; ".join([f"{share} ({interval(effect.ends)})", *notes])
