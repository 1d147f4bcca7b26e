"""Reading files as people save them, and writing without loss."""

import codecs
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from academie.errors import AcademieError, Place

MEGABYTE = 1_000_000

_DECLARED = re.compile(
    rb"""\s*(?:<\?xml[^>]*\sencoding|<.{0,2000}?<meta\s[^>]*charset)\s*=\s*["']?([\w.:-]+)""",
    re.IGNORECASE | re.DOTALL,
)
# An editor that saves a file in another encoding leaves its declaration as it was. So for these,
# the bytes decide. Windows-1252 holds all of ISO-8859-1's letters.
_OFTEN_UNTRUE = ("ascii", "iso8859-1", "cp1252")
# Latin letters, accents and signs in UTF-8. As Windows-1252 these bytes spell nothing: Ã§, â€™.
_PLAINLY_UTF_8 = re.compile(
    rb"[\xc2\xc3\xc5](?:[\x80-\xbf]|\r?$)|\xcc[\x80-\x88]|\xe2[\x80-\x82\x99]|\xef[\xac\xbb]",
    re.MULTILINE,
)
_SAVE_AS_UTF_8 = "Save it as plain text, in UTF-8."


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


def _declared_encoding(data: bytes, name: str) -> str | None:
    """The single-byte encoding that an XML or HTML file declares, if it can be believed."""
    if not (found := _DECLARED.match(data)):
        return None
    try:
        codec = codecs.lookup(found[1].decode()).name
    except LookupError:
        codec = ""
    if codec in _OFTEN_UNTRUE or codec.startswith("utf"):
        return None
    if not codec.startswith(("iso8859", "cp", "mac", "koi8")):
        message = f"the encoding '{found[1].decode()}' is not one that is read"
        raise AcademieError(message, Place(name, 1), _SAVE_AS_UTF_8)
    # No ISO-8859 text has these bytes: the file was saved again, in another encoding.
    return None if codec.startswith("iso") and re.search(rb"[\x80-\x9f]", data) else codec


def _is_mostly_utf_8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd")


def detect_encoding(data: bytes, name: str) -> str:
    """The codec that `data` was saved in, even if a part is damaged. A BOM stays in the text."""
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
    with suppress(UnicodeDecodeError):
        data.decode("utf-8")
        return "utf-8"
    if _is_mostly_utf_8(data):
        return "utf-8"
    return _declared_encoding(data, name) or ("utf-8" if _PLAINLY_UTF_8.search(data) else "cp1252")


def _with_lf(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _damaged(data: bytes, codec: str, error: UnicodeDecodeError, name: str) -> AcademieError:
    before = _with_lf(data[: error.start].decode(codec, "replace")).split("\n")
    rest = _with_lf(data[error.start :][:200].decode(codec, "replace")).partition("\n")[0]
    place = Place(name, len(before), len(before[-1]) + 1, before[-1] + rest)
    if error.end == len(data) and error.reason in ("unexpected end of data", "truncated data"):
        hint = "It was cut short. Save or copy it again."
        return AcademieError("the file ends in the middle of a character", place, hint)
    if not codec.startswith("utf"):
        return AcademieError("the file is in an encoding that is not read", place, _SAVE_AS_UTF_8)
    return AcademieError(
        f"the file has text in {codec.upper()}, but this character is in another encoding",
        place,
        "Open the file as UTF-8, type that character again, and save it.",
    )


def decode(data: bytes, name: str) -> str:
    """Text with no BOM, with LF line ends and composed accents. Mixed encodings are refused."""
    if data.startswith(b"%PDF"):
        raise AcademieError("this is a PDF, not text", Place(name), "Export its text first.")
    codec = detect_encoding(data, name)
    if "\0" in (text := data.decode(codec, "replace")):
        raise AcademieError("this is not a text file", Place(name), _SAVE_AS_UTF_8)
    if "\ufffd" in text:
        try:
            data.decode(codec)
        except UnicodeDecodeError as error:
            raise _damaged(data, codec, error, name) from None
    return unicodedata.normalize("NFC", _with_lf(text))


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
