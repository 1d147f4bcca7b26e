from collections.abc import Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie import api
from academie.cli import games
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import ask, say, say_json, warn, wrapped
from academie.engine import records
from academie.engine.state import State
from academie.errors import AcademieError, Place
from academie.files import refuse_unwritable
from academie.language.rulebook import Clause
from academie.locations import find_corpus
from academie.players import narration
from academie.players.terminal import HELP, Terminal
from academie.replays import notice_about

if TYPE_CHECKING:
    from academie.edition import Edition


@cache
def _edition(corpus: Path) -> "Edition":
    from academie.edition import load_edition

    return load_edition(corpus)


def _passage(corpus: Path, clause: Clause) -> Iterator[str]:
    yield f"  {clause}, {clause.status}: « {clause.quote} »"
    try:
        found = (
            _edition(corpus).locate(cited.references, cited.quotation) for cited in clause.citations
        )
        for sentence in dict.fromkeys(span.sentence for spans in found for span in spans):
            yield from (wrapped(text, 4) for text in (sentence.text, sentence.translation) if text)
    except AcademieError as error:
        yield f"    The passage cannot be shown: {error.message}"
    if clause.reason:
        yield wrapped(f"The editor: {clause.reason}", 4)


def _resumed(path: Path, game: str, corpus: Path | None) -> State:
    record = api.open_record(path)
    if record.game != game:
        raise AcademieError(f"this is a record of '{record.game}', not '{game}'", Place(str(path)))
    chosen = api.game_for(record, corpus)
    if warning := notice_about(record, chosen):
        warn(warning)
    return records.replay(chosen, record)


def _keep(state: State, path: Path | None, overwrite: bool) -> None:
    if path is None:
        names = (Path(f"{state.game.id}-{number}.json") for number in count(1))
        path = next(name for name in names if not name.exists())
    api.save(state, path, overwrite=overwrite)
    resume = "" if state.over else f" To go on: academie play {state.game.id} --resume {path}"
    warn(f"The record is in {path}.{resume}")


def command(
    game: games.GameArgument,
    players: games.PlayersOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed, the same cards.")
    ] = None,
    deals: Annotated[int | None, typer.Option(metavar="N", help="How many deals.")] = None,
    humans: Annotated[
        int, typer.Option(metavar="N", min=0, help="People, in the first seats. 0 watches bots.")
    ] = 1,
    bot: games.BotOption = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game here.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with the game in this record.")
    ] = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play at the terminal, against bots or one another."""
    if resume and (reading or rules or settings or irregular or {players, seed, deals} != {None}):
        raise AcademieError(
            "a resumed game keeps its table, seed and rules", hint="Give --resume alone."
        )
    if as_json and humans:
        raise AcademieError("--json is for a game between bots", hint="Add --humans 0.")
    same_file = bool(record and resume and record.resolve() == resume.resolve())
    if record and not same_file:
        refuse_unwritable(record)
    if resume:
        state = _resumed(resume, game, corpus)
    else:
        chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
        state = chosen.start(players, seed, deals)
    if humans > state.players:
        raise AcademieError(f"{humans} people cannot sit at a table of {state.players}")
    seated = games.chosen_bot(bot or "trained", state.game, quietly=humans == state.players)
    bots = [seated.bot] * state.players
    tell = (lambda _: None) if as_json else say
    tell(narration.heading(state))
    if humans:
        tell(wrapped(HELP))
    try:
        passage = partial(_passage, find_corpus(corpus))
        Terminal(state, humans, bots, tell, ask, passage, seated.trained).play()
    except KeyboardInterrupt:
        warn("")
        _keep(state, record, same_file)
        raise typer.Exit(130) from None
    except (AcademieError, BrokenPipeError):
        if record:
            _keep(state, record, same_file)
        raise
    if record:
        _keep(state, record, same_file)
    for line in narration.standing(state):
        tell(line)
    if as_json:
        events = [event.as_json() for event in state.events]
        say_json(
            {"events": events, "net": state.net, "on_table": state.on_table, "seed": state.seed}
        )
