"""The one cache: results kept from one run to the next, each named by all that made it.

It is the user's own folder. If an entry is missing or damaged, the work is done again.
"""

import hashlib
import pickle
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from academie.errors import AcademieError
from academie.files import write_atomically
from academie.locations import cache_folder

_MOST_ENTRIES = 4000


@cache
def code_in(*parts: str) -> str:
    """A digest of these modules and folders of the package, so that new code starts afresh."""
    roots = [Path(__file__).parent / part for part in parts]
    paths = sorted(path for root in roots for path in (*root.rglob("*.py"), root) if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


@dataclass(frozen=True)
class CacheEntry:
    folder: str
    made_from: object  # its repr must be the same in every run

    @property
    def _path(self) -> Path:
        digest = hashlib.sha256(ascii(self.made_from).encode()).hexdigest()
        return cache_folder() / self.folder / f"{digest[:32]}.pickle"

    def recall(self) -> Any:
        """What was kept, or None. A damaged pickle may still load, so each has a checksum."""
        with suppress(OSError, RuntimeError):
            content = self._path.read_bytes()
            if content[:32] == hashlib.sha256(content[32:]).digest():
                return pickle.loads(content[32:])
        return None

    def keep(self, value: object) -> None:
        content = pickle.dumps(value)
        with suppress(AcademieError, OSError, RuntimeError):
            path = self._path
            write_atomically(path, hashlib.sha256(content).digest() + content, overwrite=True)
            newest_first = sorted(path.parent.iterdir(), key=lambda entry: -entry.stat().st_mtime)
            for old in newest_first[_MOST_ENTRIES:]:
                old.unlink()
