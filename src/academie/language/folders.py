"""Where rule files are: in a corpus, in its kept releases, and in the library."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from academie.errors import AcademieError, Faults, Place, did_you_mean
from academie.files import MEGABYTE, read_text
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import FORMAT
from academie.locations import BUNDLED, inside

LARGEST_FILE = 4 * MEGABYTE
LIBRARY = BUNDLED / "grammar" / "library"
_RULE_FILE = re.compile(r"\.rules(\.txt)?$", re.IGNORECASE)  # Notepad adds its own ending


def read_rule_file(path: Path, name: str = "") -> RuleFile:
    return RuleFile(str(path), name or path.name, read_text(path, LARGEST_FILE))


@cache
def library_files(folder: Path = LIBRARY) -> tuple[RuleFile, ...]:
    return tuple(
        RuleFile(
            f"library/{path.relative_to(folder).as_posix()}",
            path.stem,
            read_text(path, LARGEST_FILE),
        )
        for path in sorted(folder.rglob("*.rules"))
    )


def library_for(format_: int, files: Sequence[RuleFile]) -> dict[str, RuleFile]:
    """What a game of that format can `use`: of each name, the latest file that is no later."""
    in_order = sorted(files, key=lambda file: (file.name, file.format))
    return {file.name: file for file in in_order if file.format <= format_}


def texts_for(format_: int, files: Sequence[RuleFile]) -> dict[str, str]:
    """To tell whether two libraries are the same for a game of that format."""
    return {name: file.text for name, file in library_for(format_, files).items()}


def game_of(file: RuleFile) -> str:
    if len(file.headers) != 1:
        raise AcademieError(
            "a rule file names one game",
            file.place(file.headers[1][0] if file.headers else 1),
            f"Begin it with two lines: 'format {FORMAT}', then 'game' and the game's name.",
        )
    return file.headers[0][1]


def _users_files(corpus: Path) -> Iterator[Path]:
    """Not those that an editor or a file manager leaves while it works."""
    for path in sorted((corpus / "rules").rglob("*")):
        if not (path.name.startswith((".", "~$", "#")) or path.name.endswith("~") or path.is_dir()):
            yield path


def _is_read(path: Path) -> bool:
    found = _RULE_FILE.search(path.name)
    return bool(found) and not (found and found[1] and path.with_suffix("").exists())


def overlooked_files(corpus: Path) -> Iterator[AcademieError]:
    """A warning for each file that looks meant for rules, and is not read."""
    for path in _users_files(corpus):
        if not _is_read(path) and ".rule" in path.name.lower():
            hint = "Save it as plain text, with a name of its own that ends in '.rules'."
            yield AcademieError("this file is not read", Place(str(path)), hint)


def find_games(corpus: Path) -> tuple[dict[str, list[RuleFile]], list[AcademieError]]:
    """Each game's files, the one with its title first; and the files that cannot be read."""
    games: dict[str, list[RuleFile]] = {}
    faults = []
    for path in filter(_is_read, _users_files(corpus)):
        try:
            file = read_rule_file(inside(corpus, path), path.relative_to(corpus).as_posix())
            games.setdefault(game_of(file), []).append(file)
        except AcademieError as fault:
            faults.append(fault)
    for files in games.values():
        files.sort(key=lambda file: not file.headers[0][2])
    return games, faults


def refuse_other_games(game: str, files: Sequence[RuleFile]) -> None:
    for file in files:
        if (other := game_of(file)) != game:
            raise AcademieError(f"this file is for '{other}', not '{game}'", Place(file.path))


def game_files(corpus: Path, game: str, overlays: Sequence[RuleFile] = ()) -> list[RuleFile]:
    games, faults = find_games(corpus)
    if faults:
        raise Faults(faults)
    if game not in games:
        hint = did_you_mean(game, games)
        hint = hint or "The corpus has no rules: 'academie scaffold' drafts them."
        raise AcademieError(f"there is no game '{game}'", hint=hint)
    refuse_other_games(game, overlays)
    return [*games[game], *overlays]


@dataclass(frozen=True)
class Release:
    """A game's rules and the library, as they stood when an edition was released."""

    number: int
    files: Sequence[RuleFile]
    library: Sequence[RuleFile]


def release_folders(corpus: Path) -> list[Path]:
    """The newest first."""
    folders = (
        path for path in (corpus / "releases").glob("*") if re.fullmatch("[0-9]+", path.name)
    )
    return sorted(folders, key=lambda folder: -int(folder.name))


def first_format_of(corpus: Path, game: str) -> int:
    """That in which the game was first released, and in which its old cases were written."""
    return min((kept.files[0].format for kept in releases_of(corpus, game)), default=FORMAT)


def releases_of(corpus: Path, game: str) -> Iterator[Release]:
    for folder in release_folders(corpus):
        if files := find_games(inside(corpus, folder))[0].get(game):
            yield Release(int(folder.name), files, library_files(folder / "library"))
