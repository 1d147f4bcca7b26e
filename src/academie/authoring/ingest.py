"""Storing a new source in a corpus: its OCR, images, suggestions and draft TEI."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from academie.authoring.change import CorpusChange, changing
from academie.authoring.supporting_files import add_supporting_files
from academie.errors import AcademieError, Place
from academie.files import read_bytes, read_text, writing_to
from academie.locations import find_corpus, inside
from academie.ocr import limits
from academie.ocr.account import WordAccount, account_for
from academie.ocr.cleaner.lessons import learn
from academie.ocr.draft import make_draft, rough_draft
from academie.ocr.ingest import Ingested, read
from academie.ocr.markup import XML_ID, read_root
from academie.ocr.names import choose_name, choose_siglum, slug
from academie.ocr.readers.images import as_path, is_image
from academie.ocr.readers.sources import Received
from academie.ocr.scans.pictures import for_browsers
from academie.ocr.scans.surfaces import PageLink
from academie.ocr.suggestions import format_suggestions
from academie.ocr.transcript import OcrPage, PageScan, Transcript
from academie.progress import Progress, Showing

_TAKEN = "ingest never overwrites. Remove the file, or give the source another name with --name."


@dataclass(frozen=True)
class Destination:
    """Where the files of one source go in a corpus."""

    corpus: Path
    name: str
    beside_original: bool = False  # the user's own file has the transcript's usual name

    @property
    def tei(self) -> Path:
        return self.corpus / "tei" / f"{self.name}.xml"

    @property
    def transcript(self) -> Path:
        suffix = ".transcript.txt" if self.beside_original else ".txt"
        return self.corpus / "ocr" / f"{self.name}{suffix}"

    @property
    def images(self) -> Path:
        return self.corpus / "images" / self.name

    @property
    def originals(self) -> Path:
        return self.corpus / "ocr" / f"{self.name}.original"

    @property
    def suggestions(self) -> Path:
        return self.corpus / "suggestions" / f"{self.name}.txt"


@dataclass(frozen=True)
class Added:
    ingested: Ingested
    siglum: str
    destination: Destination
    words: WordAccount
    links: Mapping[int, PageLink]  # of each page, by the index of its first line


def _exists(path: Path) -> bool:
    with writing_to(path):
        return path.exists() or path.is_symlink()


def _claim(to: Destination, asked: str | None) -> str:
    """The siglum of the new source. Its name, and any siglum that was asked for, must be free."""
    if _exists(to.tei):
        raise AcademieError("this file exists already", Place(str(to.tei)), _TAKEN)
    return choose_siglum(to.name, asked, _sigla_in(to.corpus))


def _clear_of(received: Received, to: Destination) -> Destination:
    """If the user's own file is in ocr/ and the transcript differs, that takes another name."""
    if not to.transcript.is_file() or not any(map(to.transcript.samefile, received.files)):
        return to
    is_unchanged = read_bytes(to.transcript, limits.FILE_BYTES) == received.transcript.text.encode()
    return to if is_unchanged else replace(to, beside_original=True)


def _sigla_in(corpus: Path) -> list[str]:
    paths = (inside(corpus, path) for path in sorted(corpus.glob("tei/[!.]*.xml")))
    roots = (read_root(read_text(path, limits.FILE_BYTES), str(path)) for path in paths)
    return [root.get(XML_ID, "") for root in roots]


def _distinct(names: list[str]) -> list[str]:
    if len({name.lower() for name in names}) == len(names):
        return names
    return [f"{number}-{name}" for number, name in enumerate(names, 1)]


def _image_stems(transcript: Transcript) -> dict[PageScan, str]:
    scans = list(dict.fromkeys(page.scan for page in transcript.pages.values() if page.scan))
    books = {scan.path for scan in scans if scan.frame}
    stems = [
        (slug(path.stem) or "page") + (f"-{frame + 1:04}" if path in books else "")
        for path, frame in scans
    ]
    return dict(zip(scans, _distinct(stems), strict=True))


def _store_images(
    change: CorpusChange, transcript: Transcript, to: Destination, progress: Progress | None
) -> dict[int, PageLink]:
    """One at a time. It gives the link of each page, by the index of its first line."""
    stems, stored = _image_stems(transcript), {}
    for done, (scan, stem) in enumerate(stems.items(), 1):
        picture = for_browsers(scan)
        _add(change, to.images / (stem + picture.suffix), picture.content)
        stored[scan] = PageLink(f"../images/{to.name}/{stem}{picture.suffix}", picture.size)
        if progress:
            progress(done, len(stems))
    return {
        index: stored[page.scan] if page.scan else PageLink(_address_of(page))
        for index, page in transcript.pages.items()
    }


def _address_of(page: OcrPage) -> str:
    if page.image_is_remote:
        return quote(page.image, safe=":/?&=%,#!~+")
    return quote(as_path(page.image).name.lstrip("."))


def _source_files(received: Received, to: Destination) -> Iterator[tuple[Path, bytes]]:
    transcript = received.transcript.text.encode()
    yield to.transcript, transcript
    # What came through a pipe cannot be read twice, and images have a folder of their own.
    kept = [
        path
        for path in received.files
        if path.is_file() and path.stat().st_size <= limits.FILE_BYTES and not is_image(path)
    ]
    for path, name in zip(kept, _distinct([path.name for path in kept]), strict=True):
        if (data := read_bytes(path, limits.FILE_BYTES)) != transcript:
            yield to.originals / name, data


def _add(change: CorpusChange, path: Path, data: bytes) -> None:
    if not _exists(path):
        change.create(path, data)
    elif read_bytes(inside(change.corpus, path), limits.IMAGE_BYTES) != data:
        raise AcademieError("another file has this name", Place(str(path)), _TAKEN)


def add_source(
    paths: Sequence[Path],
    corpus: Path,
    *,
    correct: bool = True,
    name: str | None = None,
    siglum: str | None = None,
    title: str | None = None,
    showing: Showing = lambda _: nullcontext(),
) -> Added:
    """Reads the files as one source and stores its draft. The corpus is made if there is none."""
    if _exists(corpus / "corpus") or (_exists(corpus) and not corpus.is_dir()):
        find_corpus(corpus)
    to = Destination(corpus, choose_name(paths, name))
    # A book takes minutes to read. So refuse early, but lock and choose the siglum only after.
    _claim(to, siglum)
    with showing("Reading the pages") as progress:
        ingested = read(paths, learn(corpus) if correct else None, progress)
    if not _exists(corpus):  # a refusal must not leave even its folder
        account_for(ingested.received.words, rough_draft(ingested.source))
    with changing(corpus) as change:
        siglum, to = _claim(to, siglum), _clear_of(ingested.received, to)
        for path, data in _source_files(ingested.received, to):
            _add(change, path, data)
        if ingested.suggestions:
            _add(change, to.suggestions, format_suggestions(siglum, ingested.suggestions).encode())
        with showing("Storing the images") as progress:
            links = _store_images(change, ingested.source.transcript, to, progress)
        add_supporting_files(change)
        draft = make_draft(
            ingested.source,
            name=to.name,
            ocr_file=to.transcript.name,
            siglum=siglum,
            title=(title or "").strip() or to.name.replace("-", " ").capitalize(),
            links=links,
        )
        words = account_for(ingested.received.words, draft)
        change.create(to.tei, draft)
    return Added(ingested, siglum, to, words, links)
