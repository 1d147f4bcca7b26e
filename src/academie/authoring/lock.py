"""One writer at a time in a folder, among threads and processes alike.

The lock is the operating system's, held on a file that is removed afterwards. A killed process
leaves that file, empty and unlocked, and the next writer takes it over.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep

from academie.errors import AcademieError, Place
from academie.files import writing_to

LOCK = ".academie-lock"
_PATIENCE, _PAUSE = 120, 0.05  # seconds


def _try_to_lock(path: Path) -> int | None:
    """The descriptor that holds the lock, or None while another writer has it."""
    from filelock import lock_descriptor

    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0))
    except PermissionError:
        if path.exists():  # another user has only just made it
            return None
        raise
    held = False
    try:
        # The last writer may have removed this very file since it was opened.
        with suppress(FileNotFoundError):
            held = lock_descriptor(descriptor, blocking=False) and os.path.samestat(
                os.fstat(descriptor), path.stat()
            )
    finally:
        if not held:
            os.close(descriptor)
    return descriptor if held else None


def _wait_for(path: Path) -> int:
    for _ in range(round(_PATIENCE / _PAUSE)):
        if (descriptor := _try_to_lock(path)) is not None:
            with suppress(OSError):
                path.chmod(0o666)  # editors who share the folder must be able to open it
            return descriptor
        sleep(_PAUSE)
    raise AcademieError(
        f"another command has been writing here for over {_PATIENCE} seconds",
        Place(str(path.parent)),
        "Nothing was changed. Run this command again when the other has finished.",
    )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other writer in `folder`, and keeps the rest out. It cannot be nested."""
    path = folder / LOCK
    with writing_to(folder):
        descriptor = _wait_for(path)
    try:
        yield
    finally:
        # Windows removes a file only when nobody has it open. Elsewhere that is never refused,
        # so it must be done while the lock is still held.
        if os.name == "nt":
            os.close(descriptor)
        with suppress(OSError):
            path.unlink()
        if os.name != "nt":
            os.close(descriptor)
