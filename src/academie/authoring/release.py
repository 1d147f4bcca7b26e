"""What `academie check --release` stores in a corpus."""

from collections.abc import Iterable

from academie.authoring.change import CorpusChange
from academie.edition.released import FILE, released_lines


def release_ids(change: CorpusChange, present: Iterable[str]) -> list[str]:
    """Adds to the released ids those of `present` that are new, and returns them."""
    lines = released_lines(change.corpus)
    known = set(lines)
    new = [identifier for identifier in dict.fromkeys(present) if identifier not in known]
    if new:
        change.write(change.corpus / FILE, "\n".join([*lines, *new, ""]))
    return new
