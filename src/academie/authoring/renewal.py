"""Training players and finding things out again, and keeping both with the corpus."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from academie.audit.findings import part_of
from academie.audit.options import AuditOptions
from academie.audit.plain_data import as_plain_data
from academie.audit.stored import (
    PARTS,
    StoredPart,
    basis_of,
    findings_path,
    findings_text,
    stale_parts,
    stored_parts,
)
from academie.authoring.change import changing
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.facts.findings import Part
from academie.players.seating import seated_with
from academie.players.trained.learning import DECISIONS, train
from academie.players.trained.players import Schooling, TrainedPlayers, players_path, stored_players
from academie.progress import Showing


def keep_players(corpus: Path, players: TrainedPlayers) -> Path:
    with changing(corpus) as change:
        change.write(path := players_path(corpus, players.game), players.text)
    return path


def _schooling_due(corpus: Path, game: Game, everything: bool) -> Schooling | None:
    """As the game's players were trained before. None if it has none, or they are current."""
    try:
        players = stored_players(corpus, game.id)
    except AcademieError:
        if not everything:
            raise
        return Schooling("", 1, DECISIONS)
    if players and (everything or players.schooling.fingerprint != game.fingerprint):
        return players.schooling
    return None


def start_training(
    corpus: Path, games: Sequence[Game], everything: bool, executor: Executor | None
) -> dict[Game, Callable[[], TrainedPlayers]]:
    """Each game that is due is trained on a core of its own. Calling its function waits for it."""
    due = {game: one for game in games if (one := _schooling_due(corpus, game, everything))}
    tasks = {game: partial(train, game, one.seed, one.decisions) for game, one in due.items()}
    if not executor:
        return dict(tasks)
    return {game: partial(_awaited, executor.submit(task), task) for game, task in tasks.items()}


def _awaited(future: Future[TrainedPlayers], task: Callable[[], TrainedPlayers]) -> TrainedPlayers:
    try:
        return future.result()
    except BrokenExecutor:  # its worker was killed
        return task()


def renew_findings(
    corpus: Path, game: Game, everything: bool, options: AuditOptions, showing: Showing
) -> list[Part]:
    """Each part is kept as soon as it is found. Gives those that were renewed."""
    seated, parts = (
        seated_with("trained", stored_players(corpus, game.id)),
        dict[Part, StoredPart](),
    )
    with suppress(*[AcademieError] * everything):
        parts = stored_parts(corpus, game.id)
    due = list(PARTS) if everything else stale_parts(parts, game.book, seated.trained)
    for name in due:
        with showing(f"{game.id}, {name}") as progress:
            found = part_of(name, game, seated, replace(options, progress=progress))
        basis = basis_of(name, game.book, seated.trained)
        parts[name] = StoredPart(basis, options.seed, options.effort, as_plain_data(name, found))
        with changing(corpus) as change:
            in_order = {one: parts[one] for one in PARTS if one in parts}
            change.write(findings_path(corpus, game.id), findings_text(game.id, in_order))
    return due
