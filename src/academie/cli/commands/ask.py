from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from academie.audit.asking.answers import GAMES, Question, answer, sampled_answer
from academie.audit.asking.bets import edge_on
from academie.audit.json_data import json_data
from academie.audit.options import AuditOptions
from academie.cli import games
from academie.cli.answers import edge_lines
from academie.cli.options import CorpusOption, JsonOption, SeedOption
from academie.cli.output import say, say_json, wrapped
from academie.cli.progress import showing_progress
from academie.errors import AcademieError
from academie.language.check.reader import RulebookReader
from academie.language.folders import first_format_of, game_files, read_rule_file
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Scenario
from academie.locations import find_corpus
from academie.players.workers import workers
from academie.wording.answers import answer_sentence, how_answered


def _cases(paths: Sequence[Path], once: str | None) -> Iterator[RuleFile]:
    """`--once` is a line of a case, which ends the game at that point."""
    files = [read_rule_file(path) for path in paths]
    ending = f"\nonce {' '.join(once.split())}, end the game" if once else ""
    for file in files or [RuleFile("--once", "", "")] * bool(once):
        yield replace(file, text=file.text + ending)


def command(
    game: games.GameArgument,
    expression: Annotated[
        str | None,
        typer.Argument(
            metavar="[EXPRESSION]",
            help="A condition or a number, in the rule language. Without it: the edge on each bet.",
        ),
    ] = None,
    players: games.PlayersOption = None,
    bot: games.BotOption = None,
    given: Annotated[
        list[Path] | None,
        typer.Option(metavar="CASE", help="A file of cards and moves to take as given."),
    ] = None,
    once: Annotated[
        str | None,
        typer.Option(metavar="PROCEDURE", help="Ask when this has run, not as the deal ends."),
    ] = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", min=2, max=10**7, help="How many, if it is sampled.")
    ] = None,
    sample: Annotated[
        bool, typer.Option("--sample", help="Do not try for an exact answer.")
    ] = False,
    seed: SeedOption = 1,
    jobs: games.JobsOption = 1,
    scheduler: games.SchedulerOption = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Give the chance of a condition, the mean of a number, or the edge on each bet."""
    chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
    chosen = chosen.varied(settings={} if players is None else {"players": players})
    chosen.require_rules()
    cases: Sequence[Scenario] = ()
    if expression is not None or given or once:
        folder = find_corpus(corpus)
        reader = RulebookReader(
            game, game_files(folder, game, list(map(read_rule_file, rules or ())))
        )
        first_format = first_format_of(folder, game)
        cases = [reader.read_case(file, first_format) for file in _cases(given or (), once)]
    if expression is None and not (cases := cases if given else chosen.book.bets):
        hint = 'Ask a question, such as "the net of player 1", or give a bet with --given.'
        raise AcademieError(f"the rules of {game} list no bet", hint=hint)
    if expression is None and (sample or (once and not given)):
        raise AcademieError("--sample and --once are for a question", hint="Give an expression.")
    if expression is not None and cases[1:]:
        hint = "For a table of several bets, leave the question out."
        raise AcademieError("a question takes one case", hint=hint)
    seated = games.chosen_bot(bot or "trained", chosen, quietly=not bot)
    with workers(jobs, scheduler) as executor, showing_progress("Sampling") as progress:
        options = AuditOptions(seed, 1, executor, progress)
        if expression is None:
            edges = [edge_on(case, chosen, seated, options, deals) for case in cases]
        else:
            asked = reader.read_question(expression)
            question = Question.about(chosen, asked, next(iter(cases), None), seated)
            if sample:
                found = sampled_answer(question, deals or GAMES[seated.name], options)
            else:
                found = answer(question, options, deals)
    if as_json:
        say_json({"bets": json_data(edges)} if expression is None else json_data(found))
    elif expression is None:
        say("\n".join(edge_lines(edges)))
    else:
        say(f"{answer_sentence(found)}\n{wrapped(how_answered(found))}")
