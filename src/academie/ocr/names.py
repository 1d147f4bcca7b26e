"""Names for files, sources and entries."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from pathlib import Path

from rapidfuzz import fuzz, process

from academie.errors import AcademieError

_SIGLUM = re.compile("[A-Za-z][A-Za-z0-9]{0,15}")


def slug(text: str) -> str:
    """Lower-case ASCII words, joined by hyphens. It may be empty."""
    spelled_out = text.lower().replace("œ", "oe").replace("æ", "ae")
    letters = unicodedata.normalize("NFKD", spelled_out)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall("[a-z0-9]+", plain))[:60].strip("-")


def choose_name(paths: Sequence[Path], asked: str | None) -> str:
    """The name that was asked for, or that of the file, of the folder, or of what files share."""
    if asked is not None:
        if not slug(asked):
            raise AcademieError(f"'{asked}' cannot be a name", hint="Use letters or digits.")
        return slug(asked)
    first = Path(os.path.abspath(paths[0]))  # noqa: PTH100 (a link keeps its own name)
    stems = [
        re.sub(r"\.(alto|page|hocr)\d?$", "", Path(path.name).stem, flags=re.I) for path in paths
    ]
    if len(paths) == 1:
        return slug(stems[0]) or slug(first.name) or "source"
    shared = re.sub(r"(?:^|-)(?:p|page|f)$", "", slug(re.sub(r"\d+\D*$", "", stems[0])))
    is_series = len({re.sub(r"\d+", "", stem) for stem in stems}) == 1
    return (shared or slug(first.parent.name) if is_series else slug(stems[0])) or "source"


def _sigla_for(name: str) -> Iterator[str]:
    letters = re.sub("[^A-Z]", "", name.upper()) or "S"
    yield from (letters[:length] for length in (1, 2, 3))
    yield from (f"{letters[0]}{number}" for number in count(2))


def choose_siglum(name: str, asked: str | None, taken: Collection[str]) -> str:
    """The siglum that was asked for, or the shortest free one that recalls `name`."""
    folded = {siglum.upper() for siglum in taken}
    if asked is None:
        return next(siglum for siglum in _sigla_for(name) if siglum not in folded)
    if not _SIGLUM.fullmatch(asked):
        raise AcademieError(
            f"'{asked}' cannot be a siglum",
            hint="Use an unaccented letter, then at most 15 letters or digits, as in B or Ms2.",
        )
    if asked.upper() in folded:
        raise AcademieError(
            f"the corpus already has a source with the siglum {asked}",
            hint="Choose another with --siglum.",
        )
    return asked


def entry_name(headword: str, opening: str) -> str:
    """A headword's slug. A large initial is often misread, so the entry's own words may mend it."""
    if not headword.isupper():
        words = re.findall(r"\b[a-zà-ÿ]{4,}\b", opening)
        if nearest := process.extractOne(
            headword.lower(), words, scorer=fuzz.ratio, score_cutoff=70
        ):
            headword = nearest[0]
    name = slug(headword)
    return name if name[:1].isalpha() else f"entry-{name}".rstrip("-")
