"""The bots, by name."""

from collections.abc import Sequence
from dataclasses import dataclass

from academie.engine.ruleset import Ruleset
from academie.errors import AcademieError, did_you_mean
from academie.facts.evidence import BotName
from academie.players.bots.at_random import random_bot
from academie.players.bots.lookahead import lookahead_bot
from academie.players.bots.seat import Bot
from academie.players.trained.bot import TrainedBot
from academie.players.trained.players import TrainedPlayers, stored_players

BOTS: tuple[BotName, ...] = ("trained", "lookahead", "random")


@dataclass(frozen=True)
class Seated:
    """`name` is that of the bot that plays. It is not always the one that was asked for."""

    name: BotName
    bot: Bot
    trained: TrainedPlayers | None = None
    retrained: bool = False  # whether they have also practised under another reading


AT_RANDOM = Seated("random", random_bot)


def seated_with(name: str, trained: TrainedPlayers | None) -> Seated:
    """Where there are no trained players, random ones take their place."""
    if name not in BOTS:
        raise AcademieError(f"there is no bot '{name}'", hint=did_you_mean(name, BOTS))
    if name == "trained" and trained:
        return Seated("trained", TrainedBot(trained), trained)
    return Seated("lookahead", lookahead_bot) if name == "lookahead" else AT_RANDOM


def seated(name: str, game: Ruleset) -> Seated:
    return seated_with(name, stored_players(game.corpus, game.id) if name == "trained" else None)


def each_seated(names: Sequence[str], game: Ruleset, seats: int) -> list[Seated]:
    """A bot for each seat, from one name for all or one for each."""
    found = [seated(name, game) for name in names]
    if len(names) not in (1, seats):
        message = f"{len(names)} bots are named, for {seats} seats"
        raise AcademieError(message, hint="Name one bot for all, or one for each seat.")
    return [found[seat % len(names)] for seat in range(seats)]
