"""A bot that takes each move on offer as often as any other."""

from random import Random

from academie.facts.moves import Move, random_move
from academie.players.bots.seat import Seat


def random_bot(seat: Seat, random: Random) -> Move:
    return random_move(seat.legal_moves(), random.random)
