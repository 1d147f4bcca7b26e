"""Finding the rules that a record was played by."""

from collections.abc import Iterable, Sequence

from academie.engine.game import Game
from academie.engine.records import Record
from academie.engine.ruleset import Ruleset
from academie.errors import AcademieError
from academie.language.fingerprint import fingerprint
from academie.language.folders import Release, refuse_other_games
from academie.language.load import read_game, sound_rulebook
from academie.language.parse.rule_file import RuleFile


def rules_for(
    record: Record,
    todays: Sequence[RuleFile],
    releases: Iterable[Release] = (),
    more: Sequence[RuleFile] = (),
) -> Game:
    """Under the rules that the record was played by, if they are today's or those of a release.

    Otherwise it is under today's. `more` are laid over whichever it is.
    """
    own = [RuleFile(name, name, text) for name, text in record.overlays]
    more = [file for file in more if file.text not in {text for _, text in record.overlays}]
    refuse_other_games(record.game, [*own, *more])

    def played_by(files: Sequence[RuleFile], library: Sequence[RuleFile] = ()) -> bool:
        book, faults = read_game(record.game, [*files, *own], library)
        return not faults and fingerprint(book) == record.fingerprint

    kept = None
    if not (todays and played_by(todays)):
        kept = next((one for one in releases if played_by(one.files, one.library)), None)
    if not (kept or todays):
        raise AcademieError(f"there is no game '{record.game}'")
    files, library = (kept.files, kept.library) if kept else (todays, ())
    book = sound_rulebook(record.game, [*files, *own, *more], library)
    overlays = [(file.name, file.text) for file in (*own, *more)]
    return Game(book, record.choices, overlays, kept.number if kept else None)


def notice_about(record: Record, game: Ruleset) -> str:
    """Says which rules the record is played under, unless they are both its own and today's."""
    if game.release is not None:
        return (
            f"This record was played under release {game.release} of the rules, and is replayed "
            "under it. The rules have changed since."
        )
    if record.fingerprint == game.fingerprint:
        return ""
    return (
        f"The rules have changed since this record was made (fingerprint {record.fingerprint}, "
        f"now {game.fingerprint}). Its moves are played under today's rules."
    )
