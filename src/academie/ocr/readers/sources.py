"""The files of one source, in any format, read into one transcript."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from natsort import natsorted, ns

from academie.errors import AcademieError, Place
from academie.files import decode, read_bytes
from academie.ocr import limits
from academie.ocr.progress import Progress
from academie.ocr.readers.alto import read_alto
from academie.ocr.readers.hocr import read_hocr
from academie.ocr.readers.images import find_image
from academie.ocr.readers.pagexml import read_pagexml
from academie.ocr.readers.plain import read_plain
from academie.ocr.transcript import OcrPage, Transcript, bind, normalise

Reader = Callable[[str, str], Iterable[OcrPage]]

_MARKUP_SUFFIXES = {".xml", ".alto", ".page", ".hocr", ".html", ".htm", ".xhtml"}
_FORMATS = "ingest reads plain text, ALTO, hOCR and PAGE XML."
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_MARKUP = re.compile(r"\s*<(?:\?xml|!DOCTYPE|html\b|div\s|(?:\w+:)?(?:alto|PcGts)\b)", re.I)
_ROOT = re.compile(r"<(?:[\w.-]+:)?([A-Za-z][\w.-]*)")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")


@dataclass(frozen=True)
class Received:
    transcript: Transcript
    files: tuple[Path, ...]
    skipped: tuple[Path, ...]  # in a folder, but not OCR, or the same pages in a poorer format


class _NotOcr(AcademieError):
    """Markup of another kind, such as the METS file that comes with a library's ALTO."""


def _decode(data: bytes, name: str) -> str:
    text = decode(data, name)
    head = text[:10_000]
    if len(_CONTROL.findall(head)) > 2 + len(head) / 100 or text.startswith("{\\rtf"):
        raise AcademieError("this is not a text file", Place(name), _FORMATS)
    return text


def _reader_for(text: str, path: Path) -> Reader:
    """The content decides, as programs differ in the names that they give."""
    head = _COMMENT.sub("", text[:20_000])
    named_so = path.suffix.lower() in _MARKUP_SUFFIXES and head.lstrip().startswith("<")
    if not named_so and not _MARKUP.match(head):
        return read_plain
    root = found[1] if (found := _ROOT.search(head)) else ""
    if root == "PcGts":
        return read_pagexml
    if root.lower() == "alto":
        return read_alto
    if "ocr_page" in text:
        return read_hocr
    raise _NotOcr(
        f"this is not an OCR file: it starts with <{root[:40]}>", Place(str(path)), _FORMATS
    )


def _natural(paths: Iterable[Path]) -> list[Path]:
    return natsorted(sorted(paths), key=lambda path: path.name, alg=ns.PATH | ns.IGNORECASE)


def _list_folder(folder: Path) -> list[Path]:
    try:
        found = _natural(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in {".txt", *_MARKUP_SUFFIXES}
            and not path.name.startswith(".")
            and path.is_file()
        )
    except OSError as error:
        raise AcademieError(f"cannot read it: {error.strerror}", Place(str(folder))) from None
    if not found:
        hint = f"{_FORMATS} It does not look in the folders inside."
        raise AcademieError("this folder holds no OCR file", Place(str(folder)), hint)
    return found


def _list_files(paths: Sequence[Path]) -> list[tuple[Path, bool]]:
    """Each file, and whether it was named rather than found in a folder."""
    # A shell puts p10 before p2.
    if len({(path.parent, re.sub(r"\d+", "", path.name)) for path in paths}) == 1:
        paths = _natural(paths)
    files: list[tuple[Path, bool]] = []
    for path in paths:
        is_folder = False
        with suppress(OSError):  # reading it will say why
            is_folder = path.is_dir()
        files += [(file, False) for file in _list_folder(path)] if is_folder else [(path, True)]
    if len(files) > limits.FILES:
        message = f"the source is over the limit of {limits.FILES:,} files"
        raise AcademieError(message, Place(str(paths[0])))
    return files


def _best_formats(files: list[tuple[Path, bool]]) -> tuple[list[Path], list[Path]]:
    """The files to read and those to skip. An export often gives the same pages several times."""
    readers: dict[Path, Reader] = {}
    for path, named in files:
        if not named:
            with suppress(_NotOcr):
                text = _decode(read_bytes(path, limits.FILE_BYTES), str(path))
                readers[path] = _reader_for(text, path)
    best: dict[tuple[Path, str], Path] = {}
    for path in sorted(readers, key=lambda file: readers[file] is read_plain):
        page = re.sub(r"[._-](alto|page|hocr)\d?$", "", path.stem, flags=re.I)
        best.setdefault((path.parent, page), path)
    kept = {*best.values(), *(path for path, named in files if named)}
    return [file for file, _ in files if file in kept], [
        file for file, _ in files if file not in kept
    ]


def _with_image(page: OcrPage, path: Path, only_page: bool) -> OcrPage:
    page = replace(page, number=normalise(page.number).strip(), image=normalise(page.image))
    return replace(page, image_file=find_image(path, page.image, only_page=only_page))


def read_source(paths: Sequence[Path], progress: Progress | None = None) -> Received:
    files, skipped = _best_formats(_list_files(paths))
    pages: list[OcrPage] = []
    as_printed, characters, lines = True, 0, 0
    for path in files:
        text = _decode(read_bytes(path, limits.FILE_BYTES), str(path))
        reader = _reader_for(text, path)
        as_printed = as_printed and reader is not read_plain
        first = len(pages)
        for page in reader(text, str(path)):
            pages.append(page)
            characters += sum(len(line.text) for line in page.lines)
            lines += len(page.lines) or 1
            limits.check_length(characters, lines, str(path))
        pages[first:] = [_with_image(page, path, len(pages) == first + 1) for page in pages[first:]]
    if not any(line.text.strip() for page in pages for line in page.lines):
        raise AcademieError("there is no text here", Place(str(paths[0])), _FORMATS)
    return Received(bind(pages, as_printed=as_printed), tuple(files), tuple(skipped))
