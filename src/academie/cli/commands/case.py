from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from academie import api
from academie.cli import games
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import ask, say, say_json, warn
from academie.engine.cases import Outcome, play_scenario
from academie.errors import AcademieError
from academie.facts.events import Event
from academie.files import refuse_unwritable
from academie.language.check.reader import RulebookReader
from academie.language.folders import first_format_of, game_files, read_rule_file
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Play, Scenario
from academie.locations import find_corpus
from academie.players import narration
from academie.wording.narration import ledger, trace

_HELP = """Give the table and the cards, then the moves, a line at a time. An empty line ends.
  players 3
  the lot falls on player 3
  player 1 is dealt 7h 8h
  player 1: MOVE"""


def _at_the_prompt(
    read: Callable[[RuleFile], Scenario], run: Callable[[Scenario], Outcome]
) -> Outcome:
    """Plays the whole case again after each line. A line that fails is left out."""
    say(_HELP)
    lines: list[str] = []
    told: list[Event] = []
    outcome = None
    while line := (ask("case> ") or "").strip():
        try:
            scenario = read(RuleFile("typed", "typed", "\n".join([*lines, line])))
            tried = run(scenario)
            if tried.stopped:
                raise tried.stopped
        except AcademieError as error:
            warn(str(error))
            continue
        lines.append(line)
        outcome = tried
        if any(isinstance(step, Play) for step in scenario.steps):
            events = outcome.state.events
            same = len(told) if events[: len(told)] == told else 0
            for text in trace(events[same:], events[same - 1].deal if same else 0):
                say(text)
            told = events
            if outcome.state.to_act is not None:
                say(f"Player {outcome.state.to_act + 1} is to speak:")
                say("\n".join(narration.menu(outcome.state)))
    if outcome is None:
        raise AcademieError("the case is empty", hint="Give cards or moves, or name a file.")
    return outcome


def command(
    game: games.GameArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="The case. Without it, type it in.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save it as a record.")
    ] = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play given cards and moves, and read the cited trace and the ledger."""
    if as_json and not file:
        raise AcademieError("--json needs the case in a file")
    if record:
        refuse_unwritable(record)
    chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
    overlays = [read_rule_file(path) for path in rules or ()]
    folder = find_corpus(corpus)
    reader = RulebookReader(game, game_files(folder, game, overlays))
    first_format = first_format_of(folder, game)

    def read(source: RuleFile) -> Scenario:
        return reader.read_case(source, first_format)

    def run(scenario: Scenario) -> Outcome:
        # What is asked for on the command line prevails over the file.
        readings = {**scenario.readings, **chosen.choices.readings}
        values = {**scenario.settings, **chosen.choices.settings}
        return play_scenario(chosen, replace(scenario, readings=readings, settings=values))

    outcome = run(read(read_rule_file(file))) if file else _at_the_prompt(read, run)
    state = outcome.state
    if as_json:
        faults = [fault.as_json() for fault in (*outcome.failures, outcome.stopped) if fault]
        result = {"over": state.over, "net": state.net, "on_table": state.on_table}
        say_json(
            {"events": [event.as_json() for event in state.events], **result, "errors": faults}
        )
    else:
        events = state.events
        for line in (
            *trace(events),
            *ledger(events),
            *narration.standing(state),
        ):
            say(line)
    if record:
        api.save(state, record)
    for failure in outcome.failures:
        warn(str(failure))
    if outcome.stopped:
        raise outcome.stopped
    raise typer.Exit(1 if outcome.failures else 0)
