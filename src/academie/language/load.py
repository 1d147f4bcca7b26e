"""Reading a game's rulebook from its files, or from the cache."""

from collections.abc import Sequence
from pathlib import Path

from academie.cache import CacheEntry, code_in
from academie.errors import AcademieError, Faults, Place, did_you_mean
from academie.language.folders import find_games, game_files, game_of, library_files
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Rulebook
from academie.locations import BUNDLED


def read_game(
    game: str, files: Sequence[RuleFile], library: Sequence[RuleFile] = ()
) -> tuple[Rulebook, list[AcademieError]]:
    """As much of the game as can be read, and its faults."""
    library = library or library_files()
    grammars = [path.read_bytes() for path in sorted((BUNDLED / "grammar").glob("*.lark"))]
    toolkit = code_in("language", "errors.py"), *grammars
    entry = CacheEntry("rules", (toolkit, tuple(library), tuple(files)))
    if book := entry.recall():
        return book, []
    from academie.language.check.reader import RulebookReader  # Lark is slow to import

    reader = RulebookReader(game, files, library)
    if not reader.faults:
        entry.keep(reader.book)
    return reader.book, reader.faults


def sound_rulebook(
    game: str, files: Sequence[RuleFile], library: Sequence[RuleFile] = ()
) -> Rulebook:
    book, faults = read_game(game, files, library)
    if faults:
        raise Faults(faults)
    return book


def load_rulebook(corpus: Path, game: str, overlays: Sequence[RuleFile] = ()) -> Rulebook:
    return sound_rulebook(game, game_files(corpus, game, overlays))


def read_corpus(
    corpus: Path, overlays: Sequence[RuleFile] = ()
) -> tuple[dict[str, Rulebook], dict[str, list[AcademieError]]]:
    """Every game, and the faults of each. Those of no one game are under the empty name."""
    games, unreadable = find_games(corpus)
    for overlay in overlays:
        if (game := game_of(overlay)) not in games:
            hint = did_you_mean(game, games)
            raise AcademieError(f"there is no game '{game}'", Place(overlay.path), hint)
        games[game].append(overlay)
    read = {game: read_game(game, files) for game, files in games.items()}
    faults = {"": unreadable} | {game: faults for game, (_, faults) in read.items()}
    books = {game: book for game, (book, _) in read.items()}
    return books, {game: each for game, each in faults.items() if each}


def sound_corpus(corpus: Path) -> dict[str, Rulebook]:
    books, faults = read_corpus(corpus)
    if faults:
        raise Faults([fault for each in faults.values() for fault in each])
    return books
