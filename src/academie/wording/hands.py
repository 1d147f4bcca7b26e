"""Why a hand wins, and what is odd in a game's order of hands, as sentences."""

from academie.facts.hands import Flaw, Hand, Inversion, Judged, Ranking, Reason, Showdown
from academie.language.cards import faces
from academie.language.types import NUMBERS
from academie.language.values import spell
from academie.wording.counts import counted
from academie.wording.stops import stop_in_words

NO_FLAW = "No flaw was found in the order of the hands."
NO_INVERSION = "No kind of hand beats a rarer one."


def judged_in_words(hand: Judged) -> str:
    measures = (f"{name} {amount}" for name, amount in hand.measures.items())
    paid = [f"each other player pays {hand.value}"] * bool(hand.value)
    return f"{faces(hand.cards)}: {', '.join([hand.kind, *measures, *paid])}"


def winner_in_words(showdown: Showdown) -> str:
    if showdown.winner is None:
        return f"Hands {' and '.join(str(at + 1) for at in showdown.best)} are equal: none wins."
    return f"Hand {showdown.winner + 1} wins."


def reason_in_words(reason: Reason) -> str:
    if reason.ground == "kind":
        return f"{reason.best.kind} beats {reason.other.kind}"
    verb = "is stronger than" if reason.ground == "strength" else "equals"
    elder = ", and is the elder" * (reason.ground == "seniority")
    strengths = " against ".join(spell(strength, NUMBERS) for strength in reason.strengths)
    return f"{faces(reason.best.cards)} {verb} {faces(reason.other.cards)}{elder} ({strengths})"


def how_counted(ranking: Ranking) -> str:
    return (
        f"Exact counts over all {counted(ranking.total, 'hand')} that can be dealt, before any "
        "exchange, as the rules judge them. The best kind is first."
    )


def _name(thing: str | Hand) -> str:
    return thing if isinstance(thing, str) else faces(thing)


def flaw_in_words(flaw: Flaw) -> str:
    """Without its capital and full stop."""
    names = list(map(_name, flaw.about))
    if flaw.cause:
        others = f" and {counted(flaw.hands - 1, 'other hand')}" * (flaw.hands > 1)
        return f"{' against '.join(names) or 'the pack'}{others}: {stop_in_words(flaw.cause)}"
    if flaw.kind == "circle":
        return " beats ".join([*names, names[0]])
    if flaw.kind == "unordered":
        return f"no clause ranks {' against '.join(names)}"
    return f"no hand counts as {names[0]}"


def flaw_sentence(flaw: Flaw) -> str:
    return f"{flaw.kind.capitalize()}: {flaw_in_words(flaw)}."


def inversion_sentence(inversion: Inversion, ranking: Ranking) -> str:
    counts = {kind.name: kind.hands for kind in ranking.kinds}
    higher, lower = inversion.higher, inversion.lower
    return (
        f"Against rarity: {higher} ({counted(counts[higher], 'hand')}) beats the rarer {lower} "
        f"({counts[lower]:,})."
    )
