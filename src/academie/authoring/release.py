"""What `academie check --release` stores in a corpus."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from academie.authoring.change import CorpusChange
from academie.edition.released import FILE, released_lines
from academie.language.folders import find_games, library_files, release_folders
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
    today = _rules_in(corpus, library_files())
    earlier = release_folders(corpus)
    if earlier and _rules_in(earlier[0], library_files(earlier[0] / "library")) == today:
        return None
    folder = corpus / "releases" / str(int(earlier[0].name) + 1 if earlier else 1)
    for name, text in today.items():
        change.create(folder / name, text)
    return folder if today else None


def _rules_in(folder: Path, library: Sequence[RuleFile]) -> dict[str, str]:
    texts = {file.name: file.text for files in find_games(folder)[0].values() for file in files}
    return texts and texts | {file.path: file.text for file in library}
