"""Reading files as people save them, and writing without loss."""

import codecs
import os
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from academie.errors import AcademieError, Place

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's bytes, or a clear refusal if it is unreadable or over `limit` bytes."""
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise AcademieError("there is no such file", place) from None
    except OSError as error:
        raise AcademieError(f"cannot read it: {error.strerror}", place) from None
    if len(data) > limit:
        raise AcademieError(f"the file is over the limit of {limit / MEGABYTE:g} MB", place)
    return data


def detect_encoding(data: bytes) -> str:
    """The codec of text saved as UTF-8, UTF-16 or Windows-1252. A BOM stays in the text."""
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    head = data[:400]
    even_zeros, odd_zeros = head[0::2].count(0), head[1::2].count(0)
    if odd_zeros > len(head) / 3 and not even_zeros:
        return "utf-16-le"
    if even_zeros > len(head) / 3 and not odd_zeros:
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes, name: str) -> str:
    """Text with no BOM, with LF line ends and composed accents."""
    if data.startswith(b"%PDF"):
        raise AcademieError("this is a PDF, not text", Place(name), "Export its text first.")
    not_text = AcademieError(
        "this is not a text file", Place(name), "Save it as plain text, in UTF-8."
    )
    try:
        text = data.decode(detect_encoding(data))
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def refuse_existing(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise AcademieError(
            "this file exists already", Place(str(path)), "Choose another name, or remove it first."
        )


def refuse_unwritable(path: Path) -> None:
    """Says now, before long work, what would stop a new file from being saved after it."""
    refuse_existing(path)
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise AcademieError(f"cannot write in {folder}", Place(str(path)))


def prepare_replacement(new: Path, old: Path) -> None:
    """Creates `new`, empty, with the mode, owner and group of `old` if there is such a file."""
    new.touch(exist_ok=False)
    if not old.exists():
        return
    if not os.access(old, os.W_OK):
        raise AcademieError("this file is read-only", Place(str(old)))
    # Only an administrator may give a file away, and some disks have no modes.
    if hasattr(os, "chown"):
        for owner in (-1, old.stat().st_uid):
            with suppress(OSError):
                os.chown(new, owner, old.stat().st_gid)
    with suppress(OSError):
        shutil.copymode(old, new)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write into an error that names `path`."""
    try:
        yield
    except OSError as error:
        raise AcademieError(f"cannot write it: {error.strerror}", Place(str(path))) from None


@contextmanager
def _draft_of(path: Path, overwrite: bool) -> Iterator[Path]:
    with writing_to(path):
        if not overwrite:
            refuse_existing(path)
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
        try:
            prepare_replacement(draft, target)
            yield draft
            if not overwrite:
                refuse_existing(path)  # the draft may have taken long
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes, *, overwrite: bool = False) -> None:
    """Writes all of `content` or nothing. Files of a corpus go through `authoring.change`.

    An existing file is kept unless `overwrite`, and then its mode and the links to it stay.
    """
    with _draft_of(path, overwrite) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def writing_atomically(path: Path) -> Iterator[TextIO]:
    """A new text file, written piece by piece, that appears whole or not at all."""
    with _draft_of(path, False) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        yield file
