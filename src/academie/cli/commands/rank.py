from collections import Counter
from typing import Annotated

import typer

from academie.audit.exact import hands as judging
from academie.cli.games import GameArgument, ReadingOption, RulesOption, SetOption, chosen_game
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, warn
from academie.language.cards import card_code, faces
from academie.wording.hands import judged_in_words, reason_in_words, winner_in_words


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
    showdown = judging.rank(chosen, read)
    if shared := [card for card, count in Counter(sum(read, ())).items() if count > 1]:
        warn(f"These hands could not meet in one deal: they share {faces(shared)}.")
    if as_json:
        listed = [
            {"cards": list(map(card_code, hand.cards)), "kind": hand.kind, "value": hand.value}
            | {"measures": hand.measures, "clauses": hand.clauses}
            for hand in showdown.hands
        ]
        verdict = {"winner": showdown.winner, "best": showdown.best, "clauses": showdown.clauses}
        say_json({"hands": listed, **verdict})
        return

    def cited(clauses: tuple[str, ...]) -> str:
        return "".join(
            f"\n      {chosen.clause(name)}: « {chosen.clause(name).quote} »" for name in clauses
        )

    for number, hand in enumerate(showdown.hands, 1):
        say(f"{number}. {judged_in_words(hand)}{cited(hand.clauses)}")
    if showdown.reasons:
        say(winner_in_words(showdown))
    for reason in showdown.reasons:
        say(f"   {reason_in_words(reason)}{cited(reason.clauses)}")
