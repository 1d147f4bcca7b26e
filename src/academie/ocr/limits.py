"""Limits on the size of one source. The manual lists them."""

from academie.errors import AcademieError, Place
from academie.files import MEGABYTE

FILE_BYTES = 64 * MEGABYTE
BOOK_BYTES = 1000 * MEGABYTE  # of a file that is read a page at a time
IMAGE_BYTES = 100 * MEGABYTE
PIXELS = 80_000_000
PAGES = 10_000
FILES = 10_000
CHARACTERS = 4_000_000
LINES = 200_000
NESTING = 100
ELEMENTS_ON_A_PAGE = 200_000


def check_length(characters: int, lines: int, name: str) -> None:
    for count, limit, unit in ((characters, CHARACTERS, "characters"), (lines, LINES, "lines")):
        if count > limit:
            raise AcademieError(
                f"the source is over the limit of {limit:,} {unit}",
                Place(name),
                "Divide it into several sources.",
            )
