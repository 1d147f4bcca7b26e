from collections import Counter
from typing import Annotated

import typer

from academie.audit.exact import hands as judging
from academie.cli.games import GameArgument, ReadingOption, RulesOption, SetOption, chosen_game
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, warn
from academie.language.cards import card_code, faces


def command(
    game: GameArgument,
    hands: Annotated[
        list[str],
        typer.Argument(metavar="HAND…", help='Such as "7h 8h 9h 2c". The first is the eldest.'),
    ],
    corpus: CorpusOption = None,
    reading: ReadingOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name and value each hand, and say which wins and why."""
    chosen = chosen_game(game, corpus, reading, rules, settings)
    read = [judging.read_hand(chosen, text) for text in hands]
    ranking = judging.rank(chosen, read)
    if shared := [card for card, count in Counter(sum(read, ())).items() if count > 1]:
        warn(f"These hands could not meet in one deal: they share {faces(shared)}.")
    if as_json:
        listed = [
            {"cards": list(map(card_code, it.cards)), "kind": it.kind, "value": it.value}
            | {"measures": it.measures, "clauses": it.clauses}
            for it in ranking.hands
        ]
        verdict = {"winner": ranking.winner, "best": ranking.best, "clauses": ranking.clauses}
        say_json({"hands": listed, **verdict})
        return

    def cited(clauses: tuple[str, ...]) -> str:
        return "".join(
            f"\n      {chosen.clause(it)}: « {chosen.clause(it).quote} »" for it in clauses
        )

    for number, it in enumerate(ranking.hands, 1):
        paid = [f"each other player pays {it.value}"] * bool(it.value)
        facts = [it.kind, *(f"{name} {amount}" for name, amount in it.measures.items()), *paid]
        say(f"{number}. {faces(it.cards)}: {', '.join(facts)}{cited(it.clauses)}")
    if ranking.reasons:
        equal = f"Hands {' and '.join(str(at + 1) for at in ranking.best)} are equal: none wins."
        say(equal if ranking.winner is None else f"Hand {ranking.winner + 1} wins.")
    for reason, clauses in ranking.reasons:
        say(f"   {reason}{cited(clauses)}")
