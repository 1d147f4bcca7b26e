import pytest

from academie.engine.game import Game
from academie.language.check.reader import RulebookReader
from academie.language.parse.rule_file import RuleFile

# A sound game, to plant faults in. Two cards each; a pair beats the rest.
TOY = """\
format 1
game toy "Toy" @ A:1
use cards, counters, hands

clause players @ A:1 "de deux à quatre joueurs"
    parameter players from 2 to 4, default 2 "seats"

clause pack @ A:1 "deux cartes, jusqu'au six"
    the pack is each card of the full pack where the rank of the card is at most 6
    the hand size is 2
    the points of a card are the rank of the card

clause deal @ A:1 "un jeton et deux cartes"
    there is a stake called the pot
    how a deal goes:
        draw the dealer by lot from the players
        the pack is gathered
        all put 1 in the pot
        for each player of the players in turn: the player is dealt 2
        for each player of the players in turn: ask the player about the pot
        the pot falls to the best of the players in turn

clause moves @ A:1 "trois jetons"
    during the pot, a player may wait
    during the pot, a player may add: the player pays 3 to the pot

clause kinds @ A:1 "deux cartes pareilles"
    pair, plain are kinds of hand
    a hand is pair when 2 of the hand share a rank
    a hand is plain when the hand is not pair
    the strength of a hand is the points of the hand
    the value of a kind is 0

clause order @ A:1 "l'emporte"
    pair beats plain

clause tie @ A:1 "reste"
    how a stake falls to some players when the number of the players is above 1: nothing happens
"""


def edited(*edits, more=""):
    text = TOY
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text + "\n" + more


@pytest.fixture
def toy():
    """The game, with each `(old, new)` edit made and `more` added."""

    def make(*edits, more=""):
        reader = RulebookReader(
            "toy", [RuleFile("toy.rules", "toy.rules", edited(*edits, more=more))]
        )
        assert not reader.faults, "\n".join(map(str, reader.faults))
        return Game(reader.book)

    return make


@pytest.fixture
def toy_corpus(corpus_copy):
    """Makes the game the only one of a corpus, and gives the corpus."""
    for path in (corpus_copy / "rules").rglob("*.rules"):
        path.unlink()

    def write(*edits, more=""):
        (corpus_copy / "rules" / "toy.rules").write_text(edited(*edits, more=more), "utf-8")
        return corpus_copy

    return write
