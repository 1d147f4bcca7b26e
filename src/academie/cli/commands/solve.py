from academie.audit.asking.best_play import solve
from academie.audit.json_data import json_data
from academie.cli import games
from academie.cli.answers import best_play_lines
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json


def command(
    game: games.GameArgument,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find best play of one deal, in a small game for two."""
    found = solve(games.chosen_game(game, corpus, reading, rules, settings, irregular))
    if as_json:
        say_json(json_data(found))
    else:
        say("\n".join(best_play_lines(found)))
