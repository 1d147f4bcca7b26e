from academie.audit.exact.hands import odds
from academie.cli.games import GameArgument, ReadingOption, RulesOption, SetOption, chosen_game
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json


def command(
    game: GameArgument,
    corpus: CorpusOption = None,
    reading: ReadingOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count every hand that can be dealt, by kind."""
    kinds = odds(chosen_game(game, corpus, reading, rules, settings))
    total = sum(kinds.values())
    if as_json:
        say_json({"total": total, "kinds": kinds})
        return
    for kind, count in kinds.items():
        share = f"{count / total:>9.3%}   1 in {total / count:,.1f}" if count else ""
        say(f"{kind:<16}{count:>10,}{share}")
    say(f"{'all hands':<16}{total:>10,}")
