"""Which files make the source, and in what order. An export often gives a page several times."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from natsort import natsorted, ns

from academie.errors import AcademieError, Place
from academie.ocr import limits
from academie.ocr.inputs.formats import FORMATS, MARKUP_SUFFIXES, NotOcr, OcrFormat, open_file
from academie.ocr.inputs.tally import words_in
from academie.ocr.readers import images

_SUFFIXES = {".txt", ".tsv", ".pdf", ".gz", *MARKUP_SUFFIXES, *images.SUFFIXES}
_DOCUMENTS = {".doc", ".docx", ".odt", ".rtf", ".epub", ".djvu", ".zip", ".heic", ".avif"}
_FORMAT_IN_NAME = re.compile(
    r"(?:[._-](?:alto|page|c?hocr|djvu|abbyy)\d?|_text|_bw|_searchtext|\.tiff?|\.html|\.xml)+$",
    re.I,
)
_ABOUT_THE_FILES = re.compile(r"read.?me|lisez.?moi|licen[cs]e|metadata|manifest", re.I)
_LETTERS_TO_A_PAGE = 200  # at the least


def _natural(paths: Iterable[Path]) -> list[Path]:
    return natsorted(sorted(paths), key=lambda path: path.name, alg=ns.PATH | ns.IGNORECASE)


def _page_name(path: Path) -> str:
    return _FORMAT_IN_NAME.sub("", path.stem)


def _is_image(path: Path) -> bool:
    return path.suffix.lower() in images.SUFFIXES


def _refuse_too_many(files: Sequence[Path], named: Path) -> None:
    if sum(not _is_image(file) for file in files) > limits.FILES or len(files) > 2 * limits.FILES:
        message = f"the source is over the limit of {limits.FILES:,} files"
        raise AcademieError(message, Place(str(named)))


def _list_folder(folder: Path) -> list[Path]:
    try:
        found = _natural(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in _SUFFIXES | _DOCUMENTS
            and not path.name.startswith(".")
            and path.is_file()
        )
    except OSError as error:
        raise AcademieError(f"cannot read it: {error.strerror}", Place(str(folder))) from None
    if not found:
        hint = f"{FORMATS} It does not look in the folders inside."
        raise AcademieError("this folder holds no OCR file", Place(str(folder)), hint)
    _refuse_too_many(found, folder)
    return found


def _formats(paths: Sequence[Path]) -> dict[Path, OcrFormat]:
    formats, refusals = {}, []
    for path in paths:
        try:
            formats[path] = OcrFormat.IMAGE if _is_image(path) else open_file(path).format
        except NotOcr as refusal:
            refusals.append(refusal)
    if not formats:
        raise refusals[0]
    return formats


def _copies(plain: Sequence[Path], richer: Sequence[Path]) -> set[Path]:
    """The plain texts whose words the richer files hold too, such as the whole book's."""
    known: Counter[str] = Counter()
    for path in richer if plain else ():
        known.update(words_in(open_file(path)))
    tallies = ((path, words_in(open_file(path))) for path in plain if known)
    return {path for path, words in tallies if (words & known).total() >= 0.8 * words.total()}


def _worth_reading(formats: Mapping[Path, OcrFormat]) -> list[Path]:
    best: dict[str, Path] = {}
    for path in sorted(formats, key=lambda file: formats[file].value):
        best.setdefault(_page_name(path), path)
    kept = [path for path in formats if best[_page_name(path)] == path]
    plain, pdfs, pictures = (
        [path for path in kept if formats[path] is wanted]
        for wanted in (OcrFormat.PLAIN, OcrFormat.PDF, OcrFormat.IMAGE)
    )
    richer = [path for path in kept if formats[path].value < OcrFormat.PLAIN.value]
    if richer or pdfs or pictures:
        plain = [path for path in plain if not _ABOUT_THE_FILES.search(path.stem)]
    if richer:
        chosen = {*richer, *plain} - _copies(plain, richer)
    else:
        # A few lines beside a folder of scans are about the book, and are not its text.
        length = sum(path.stat().st_size for path in plain)
        has_images = {_page_name(path) for path in formats if _is_image(path)}
        is_text = any(_page_name(path) in has_images for path in plain) or (
            length >= _LETTERS_TO_A_PAGE * len(pictures + pdfs)
        )
        chosen = set(plain if plain and is_text else pdfs or pictures)
    return [path for path in kept if path in chosen]


def choose_files(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, and those that are passed over."""
    # A shell puts p10 before p2.
    if len({(path.parent, re.sub(r"\d+", "", path.stem)) for path in paths}) == 1:
        paths = _natural(paths)
    transcribed = {_page_name(path) for path in paths if not _is_image(path)}
    files: list[Path] = []
    skipped: list[Path] = []
    for path in paths:
        is_folder = False
        with suppress(OSError):  # reading it will say why
            is_folder = path.is_dir()
        found = _list_folder(path) if is_folder else [path]
        if is_folder:
            chosen = _worth_reading(_formats(found))
        else:
            chosen = [] if _is_image(path) and _page_name(path) in transcribed else found
        files += chosen
        skipped += _natural(set(found) - set(chosen))
    _refuse_too_many(files, paths[0])
    return files, skipped
