"""The words that several kinds of finding share: shares, intervals and the extent of a search."""

from collections.abc import Callable, Sequence

from academie.facts.evidence import BotName, Estimate, ExhaustedTable, Searched
from academie.language.selection import Choices
from academie.wording.counts import counted
from academie.wording.lists import series
from academie.wording.narration import choices_in_words

PLAYERS: dict[BotName, str] = {
    "trained": "bots trained by self-play",
    "lookahead": "bots that look ahead",
    "random": "bots that play at random",
}
AT_RANDOM = (
    "Random bots throw up good hands and stake on bad ones. Their figures show that the rules run, "
    "and say little of the game as people play it."
)
signed = "{:+.2f}".format


def untrained(title: str) -> str:
    return f"{title} has no trained players, so the bots play at random."


def percent(share: float) -> str:
    """Never 0% or 100% for a share that is neither."""
    if 0 < share < 0.0001:
        return "under 0.01%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return f"{share * 100:.{2 if 0 < share < 0.01 else 1 if 0 < share < 1 else 0}f}%"


def interval(estimate: Estimate, spelled: Callable[[float], str] = percent) -> str:
    return f"95% interval: {spelled(estimate.low)} to {spelled(estimate.high)}"


def cited(clauses: Sequence[str], lines: Sequence[str]) -> str:
    """For where there can be no links."""
    return f"{', '.join(clauses)} ({', '.join(lines)})" if lines else ", ".join(clauses)


def extent(searched: Searched) -> str:
    """A phrase for the games that were played out."""
    sizes = series(list(map(str, searched.players)))
    games, deals = counted(searched.games, "game"), counted(searched.deals, "deal")
    return f"{games} ({deals}) at tables of {sizes}" if searched.games else "no finished game"


def shortfall(searched: Searched) -> list[str]:
    """Sentences on the games that the search did not see to their end."""
    stopped = "all" if searched.stopped == searched.games else f"{searched.stopped:,}"
    long_games = counted(searched.unfinished, "long game")
    return [
        *[f"The rules stopped in {stopped} of them."] * bool(searched.stopped),
        *[f"The search gave up on {long_games}, not counted here."] * bool(searched.unfinished),
    ]


def left_out(failed: int, unfinished: int, inapplicable: int = 0) -> list[str]:
    """A sentence on the games that a figure does not count, if there are any."""
    reasons = {
        "in which the rules stopped": failed,
        "given up as too long": unfinished,
        "with no such player, or no other": inapplicable,
    }
    parts = [f"{counted(count, 'game')} {reason}" for reason, count in reasons.items() if count]
    return [f"Left out: {'; '.join(parts)}."] if parts else []


def needs(conditions: Choices) -> str:
    """A sentence on what a test deal has to change; empty if nothing."""
    changes = series(choices_in_words(conditions))
    return changes and f"It needs {changes}."


def table_of(proof: ExhaustedTable) -> str:
    """A phrase for where every state was tried."""
    settings = series(choices_in_words(Choices(settings=proof.settings)))
    table = f"{counted(proof.deals, 'deal')} for {counted(proof.players, 'player')}"
    return f"{table}{settings and f', with {settings}'} ({counted(proof.states, 'state')})"
