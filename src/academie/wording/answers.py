"""Answers to questions about a game, as sentences."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor, log10

from academie.facts.answers import Advice, Answer, BestPlay, Edge
from academie.facts.evidence import Estimate
from academie.wording.counts import counted
from academie.wording.evidence import PLAYERS, cited, interval, percent
from academie.wording.stops import stop_in_words

EDGE = "The edge is what the player loses, on average, of each counter that he stakes."
_LONGEST_FRACTION = 60


def decimal(number: float) -> str:
    return f"{number:.6g}" if abs(number) < 10**6 else f"{number:,.0f}"


def _to_its_precision(estimate: Estimate, scale: int = 1) -> tuple[str, str]:
    """The value and its interval, to two figures of the margin."""
    margin = (estimate.high - estimate.low) * scale / 2
    places = min(max(1 - floor(log10(margin)), 0), 8) if margin else 2

    def spelled(number: float) -> str:
        return f"{number * scale:.{places}f}" + "%" * (scale == 100)

    return spelled(estimate.value), interval(estimate, spelled)


def _as_a_chance(chance: Fraction) -> str:
    share = f"{float(chance) * 100:.4g}%"
    return f"{share}, or about 1 in {round(1 / chance):,}" if 0 < chance < 0.05 else share


def figure_of(answer: Answer) -> str:
    """Such as "exactly 1/13 (0.0769231)"."""
    if (fraction := answer.fraction) is None:
        return "about {} ({})".format(
            *_to_its_precision(answer.estimate, 100 if answer.is_a_chance else 1)
        )
    if fraction.denominator == 1:
        return f"exactly {fraction}"
    near = _as_a_chance(fraction) if answer.is_a_chance else decimal(float(fraction))
    return f"exactly {fraction} ({near})"


def answer_sentence(answer: Answer) -> str:
    return f"The {'chance' if answer.is_a_chance else 'mean'} is {figure_of(answer)}."


def _left_out(answer: Answer) -> Iterator[str]:
    if stop := answer.stop:
        where = f" [{cited(stop.clauses, stop.lines)}]" * bool(stop.clauses)
        why = f"{stop_in_words(stop.cause)}{where}"
        yield f"{percent(answer.stopped)} in which the rules stop, for instance because {why}"
    if answer.impossible:
        yield f"{percent(answer.impossible)} in which what the case names cannot be"
    if answer.unfinished:
        how = "never end" if answer.fraction is not None else "were given up as too long"
        yield f"{percent(answer.unfinished)} that {how}"


def how_answered(answer: Answer) -> str:
    table = f"{counted(answer.deals, 'deal')} for {counted(answer.players, 'player')}"
    if answer.fraction is None:
        said = [
            f"Sampled from {counted(answer.games, 'game')} of {table}, with seed {answer.seed}."
        ]
        if answer.estimate.low == answer.estimate.high:
            said.append("All gave the same, so the interval says nothing of rarer games.")
    else:
        said = [f"Every way that {table} can go was followed ({counted(answer.states, 'state')})."]
    if answer.bot:
        said.append(f"The choices are made by {PLAYERS[answer.bot]}.")
    else:
        said.append("No bot had a choice to make.")
    if parts := list(_left_out(answer)):
        said.append(f"Left out of all games: {'; '.join(parts)}.")
    return " ".join(said)


def edge_in_words(edge: Edge) -> tuple[str, str, str]:
    """The stake, the edge as a fraction, and the edge as a share."""
    if not (estimate := edge.estimate):
        return "varies" if edge.loss.bot else "none", "", f"he loses {figure_of(edge.loss)} a deal"
    if edge.fraction is None:
        return str(edge.stake), "sampled", "{} ({})".format(*_to_its_precision(estimate, 100))
    fraction = str(edge.fraction)
    fraction = fraction if len(fraction) <= _LONGEST_FRACTION else "exact"
    return str(edge.stake), fraction, f"{estimate.value * 100:.2f}%"


def edge_remark(edge: Edge) -> str:
    """Empty for an exact edge that rests on no bot, and leaves nothing out."""
    loss = edge.loss
    is_plain = loss.fraction is not None and not (loss.bot or any(_left_out(loss)))
    return "" if is_plain else how_answered(loss)


def best_play_sentences(play: BestPlay) -> list[str]:
    value = play.value
    amount = f"exactly {abs(value)} ({decimal(abs(float(value)))})" if play.proved else None
    amount = f"exactly {abs(value)}" if play.proved and value.denominator == 1 else amount
    amount = amount or f"{abs(float(value)):.9f}"
    winner = f"Player {1 if value > 0 else 2} wins {amount} a deal from the other"
    said = [f"With best play, {winner if value else 'neither player gains'}."]
    if play.proved:
        said.append("This is proved: neither can gain by playing otherwise than the table says.")
    else:
        gain = f"{play.exploitability:.1e}"
        said.append(f"By playing otherwise than the table says, a player could gain about {gain}.")
    ahead = (
        f"{play.ahead} ({percent(float(play.ahead))})"
        if play.proved
        else percent(float(play.ahead))
    )
    said.append(f"By this table, Player 1's chance of coming out ahead is {ahead}.")
    if play.table_shared:
        said.append("Counters that stay on the table are counted half to each.")
    if play.suits_merged:
        said.append("Suits are proved to make no difference, so any stands for all.")
    return [*said, "Other ways to play may be just as good."]


def turn_of(advice: Advice) -> str:
    after = f", after: {' '.join(advice.public)}" if advice.public else ", at first:"
    return f"Player {advice.seat + 1}{after}"


def mixture(advice: Advice) -> str:
    """Such as "swap 3 times in 8, stand 5 times in 8"."""

    def how_often(chance: Fraction) -> str:
        if chance.denominator > 100:
            return f"{float(chance):.1%} of the time"
        return f"{counted(chance.numerator, 'time')} in {chance.denominator}"

    if len(advice.moves) == 1:
        return advice.moves[0][0]
    return ", ".join(f"{move} {how_often(chance)}" for move, chance in advice.moves)
