"""Files that the page sends. They wait in the workbench's own folder until they have been read."""

import re
import shutil
from collections.abc import AsyncIterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from academie.authoring.undo import FOLDER
from academie.errors import AcademieError
from academie.files import MEGABYTE, writing_to
from academie.locations import inside

LARGEST = 1000 * MEGABYTE
_BATCH = re.compile("[0-9a-f]{8,40}")
_WAITING = re.compile(r"^.*[/\\]uploads[/\\][0-9a-f]+[/\\]source[/\\]?")
_UNSAFE = re.compile(r'[\x00-\x1f/\\:*?"<>|]')


def folder_of(corpus: Path) -> Path:
    return inside(corpus, corpus / FOLDER / "uploads")


def _folder(corpus: Path, batch: str) -> Path:
    if not _BATCH.fullmatch(batch):
        raise AcademieError("the request names no files", hint="Load the page again.")
    # One folder deeper, since images are also looked for in the folder above an OCR file's.
    return inside(corpus, folder_of(corpus) / batch / "source")


async def receive(corpus: Path, batch: str, name: str, content: AsyncIterable[bytes]) -> None:
    path = _folder(corpus, batch) / (_UNSAFE.sub("_", name).lstrip(". ")[-100:] or "file")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            async for chunk in content:
                if file.tell() + len(chunk) > LARGEST:
                    shutil.rmtree(path.parents[1], ignore_errors=True)
                    raise AcademieError(f"{name} is over the limit of {LARGEST // MEGABYTE} MB")
                file.write(chunk)


@contextmanager
def received(corpus: Path, batch: str) -> Iterator[Path]:
    """The one file of a batch, or the folder of several. They are removed afterwards."""
    folder = _folder(corpus, batch)
    files = list(folder.glob("*"))
    try:
        if not files:
            raise AcademieError("choose a file first")
        yield folder if files[1:] else files[0]
    finally:
        shutil.rmtree(folder.parent, ignore_errors=True)


def as_sent(path: str) -> str:
    """The name by which its sender knows a file."""
    return _WAITING.sub("", path)


def clear(corpus: Path) -> None:
    """Of what a server that was killed has left."""
    shutil.rmtree(folder_of(corpus), ignore_errors=True)
