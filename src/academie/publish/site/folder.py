"""The folder of a built site. It lists the files that a build wrote, and no other is removed."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from academie.authoring.lock import LOCK, locked
from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_text, write_atomically

LIST = ".academie-site"
# What a killed build leaves: its draft, and perhaps the draft of its list.
_LEFTOVER = re.compile(rf"\.draft-[a-z0-9_]{{8}}|\.{re.escape(LIST)}\.\w+\.tmp")


def _is_ours(path: Path) -> bool:
    return path.name == LOCK or bool(_LEFTOVER.fullmatch(path.name))


def refuse_foreign(out: Path) -> None:
    try:
        free = not out.exists() or (out / LIST).is_file() or all(map(_is_ours, out.iterdir()))
    except OSError as error:
        raise AcademieError(f"cannot build here: {error.strerror}", Place(str(out))) from None
    if not free:
        raise AcademieError(
            "this folder holds other files, and is not a site that academie built",
            Place(str(out)),
            "Choose a new or empty folder with --out.",
        )


def _listed(out: Path) -> list[str]:
    return read_text(out / LIST, 100 * MEGABYTE).splitlines() if (out / LIST).is_file() else []


def _list(out: Path, names: Iterable[str]) -> None:
    write_atomically(out / LIST, "".join(f"{name}\n" for name in sorted(names)), overwrite=True)


def claim(out: Path) -> None:
    """Marks the folder as a site, so that a build that is cut short can be run again."""
    _list(out, _listed(out))


def record(out: Path) -> None:
    files = (path.relative_to(out) for path in out.rglob("*") if path.is_file())
    _list(out, (path.as_posix() for path in files if not path.parts[0].startswith(".")))


def _move_in(draft: Path, out: Path) -> None:
    old, new = set(_listed(out)), set(_listed(draft))
    _list(out, old | new)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(out / name)
    for name in old - new:
        if (path := out / name).parent.resolve().is_relative_to(out.resolve()):
            path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
    _list(out, new)


def _clear_leftovers(out: Path) -> None:
    for path in [path for path in out.iterdir() if _LEFTOVER.fullmatch(path.name)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


@contextmanager
def draft_of(out: Path) -> Iterator[Path]:
    """A folder to build in. Its files replace those of `out` only if the whole build succeeds."""
    refuse_foreign(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        # With the lock held, no other build is alive to own a draft here.
        with locked(out):
            _clear_leftovers(out)
            claim(out)
            with TemporaryDirectory(prefix=".draft-", dir=out) as draft:
                yield Path(draft)
                _move_in(Path(draft), out)
    except OSError as error:
        place = Place(str(error.filename or out))
        raise AcademieError(f"cannot write the site: {error.strerror}", place) from None
