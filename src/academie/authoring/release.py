"""What `academie check --release` stores in a corpus."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from academie.authoring.change import CorpusChange
from academie.edition.released import FILE, released_lines
from academie.language.folders import (
    find_games,
    library_files,
    library_for,
    release_folders,
    texts_for,
)
from academie.language.parse.rule_file import RuleFile


def release_ids(change: CorpusChange, present: Iterable[str]) -> list[str]:
    """Adds to the released ids those of `present` that are new, and returns them."""
    lines = released_lines(change.corpus)
    known = set(lines)
    new = [identifier for identifier in dict.fromkeys(present) if identifier not in known]
    if new:
        change.write(change.corpus / FILE, "\n".join([*lines, *new, ""]))
    return new


def keep_rules(change: CorpusChange) -> Path | None:
    """Copies the rules and the library to the next release's folder, unless the last has them."""
    corpus = change.corpus
    files, earlier = _rule_files(corpus), release_folders(corpus)
    formats = sorted({file.format for file in files})

    def texts(own: Sequence[RuleFile], library: Sequence[RuleFile]) -> object:
        return {file.name: file.text for file in own}, [texts_for(one, library) for one in formats]

    kept = earlier and texts(_rule_files(earlier[0]), library_files(earlier[0] / "library"))
    if not files or kept == texts(files, library_files()):
        return None
    folder = corpus / "releases" / str(int(earlier[0].name) + 1 if earlier else 1)
    library = {file for one in formats for file in library_for(one, library_files()).values()}
    for name, file in [*((one.name, one) for one in files), *((one.path, one) for one in library)]:
        change.create(folder / name, file.text)
    return folder


def _rule_files(folder: Path) -> list[RuleFile]:
    return [file for files in find_games(folder)[0].values() for file in files]
