"""The ids that have been published, and so must go on working."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from academie.edition.edition import Edition
from academie.edition.markup import Layer
from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_text
from academie.locations import inside

FILE = "released-ids.txt"
_FORMAT = "# Released ids, format 1"
_HEADER = (
    f"{_FORMAT}\n# People may have cited these. 'academie check --release' adds to the list.\n"
)


def text_ids(edition: Edition) -> Iterator[str]:
    """Everything in the text that can be cited: lines, entries, sentences and senses."""
    for source in edition.sources:
        count = len(source.lines[Layer.OCR])
        yield from (f"{source.siglum}:{number}" for number in range(1, count + 1))
    yield from (entry.id for entry in edition.entries)
    yield from edition.by_id
    yield from edition.senses


def released_lines(corpus: Path) -> list[str]:
    """The lines of the list, comments included. With no list yet, they are its heading."""
    path = inside(corpus, corpus / FILE)
    lines = (read_text(path, 20 * MEGABYTE) if path.exists() else _HEADER).splitlines()
    if not lines or lines[0].strip() != _FORMAT:
        raise AcademieError(
            "this is not a list of ids that this version reads",
            Place(str(path), 1),
            f"Its first line must be '{_FORMAT}'.",
        )
    return [line.strip() for line in lines]


def _hint(identifier: str) -> str:
    if "/" in identifier:
        return "Give the clause or crux its name back, or keep the old name as an alias."
    if ":" in identifier:
        return "The lines of a released source are never removed or renumbered."
    return (
        "Put it back. The first part of a split sentence keeps its id; "
        f'a merged one stays as <anchor xml:id="{identifier}"/> inside the other.'
    )


def lost_ids(corpus: Path, present: Iterable[str]) -> list[AcademieError]:
    """A fault for each released id that is not among `present`."""
    known = set(present)
    return [
        AcademieError(
            f"the released id {line} is lost", Place(str(corpus / FILE), number), _hint(line)
        )
        for number, line in enumerate(released_lines(corpus), 1)
        if line and not line.startswith("#") and line not in known
    ]
