"""The banker's edge on a bet that is given as a case."""

from contextlib import suppress
from fractions import Fraction

from academie.audit.asking.answers import Question, answer, played_out
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import GivenUp
from academie.engine.chance import mix
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.answers import Edge
from academie.facts.events import Paid
from academie.language import primitives
from academie.language.rulebook import Play, Scenario
from academie.language.tree import Literal, Operation
from academie.language.types import NUMBER, PLAYER
from academie.players.seating import Seated

_GAMES_TO_SEE_THE_STAKE = 30


def _stake(question: Question, seat: int, seed: int) -> Fraction | None:
    """All that the seat lays on the table, if that is the same in each of some games."""
    laid = set()
    for number in range(_GAMES_TO_SEE_THE_STAKE):
        with suppress(RuleError, GivenUp):
            state, _ = played_out(question, question.named_moves(), mix(seed, number))
            if isinstance(state, State):
                paid = (one for one in state.happenings() if isinstance(one, Paid))
                own = (
                    one for one in paid if (one.source.sort, one.source.owner) == ("purse", seat)
                )
                laid.add(sum(one.amount for one in own if one.target.sort != "purse"))
    return Fraction(laid.pop()) or None if len(laid) == 1 else None


def edge_on(
    bet: Scenario, game: Game, seated: Seated, options: AuditOptions, games: int | None = None
) -> Edge:
    """The bet is that of the player who makes the case's first move."""
    plays = [step for step in bet.steps if isinstance(step, Play) and not step.refused_by]
    if not plays:
        hint = "Add a line such as 'player 1: stake 1 on the king', or ask a question."
        raise AcademieError("a bet needs the move that lays it", bet.place, hint)
    net = Operation(NUMBER, primitives.NET, (Literal(PLAYER, plays[0].seat),))
    loss = Operation(NUMBER, primitives.MINUS, (Literal(NUMBER, 0), net))
    question = Question.about(game, loss, bet, seated)
    found = answer(question, options, games)
    return Edge(bet.title, _stake(question, plays[0].seat, options.seed), found)
