"""The files of one source, in any format, read into one transcript."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from academie.errors import AcademieError, Place
from academie.files import read_text
from academie.ocr import limits
from academie.ocr.inputs.formats import FORMATS, OcrFile, OcrFormat, open_file
from academie.ocr.inputs.selection import choose_files
from academie.ocr.inputs.tally import count_words, words_in
from academie.ocr.page.arrangement import arrange
from academie.ocr.readers.abbyy import read_abbyy
from academie.ocr.readers.alto import read_alto
from academie.ocr.readers.djvu import read_djvu
from academie.ocr.readers.hocr import read_hocr
from academie.ocr.readers.images import find_image
from academie.ocr.readers.pagexml import read_pagexml
from academie.ocr.readers.pdf import read_pdf
from academie.ocr.readers.plain import read_plain
from academie.ocr.readers.tsv import read_tsv
from academie.ocr.scans.pdf_files import count_pages
from academie.ocr.scans.pictures import count_frames
from academie.ocr.scans.recognising import hocr_files
from academie.ocr.transcript import OcrPage, PageScan, Transcript, bind, normalise
from academie.progress import Progress

_MARKUP_READERS = {
    OcrFormat.ALTO: read_alto,
    OcrFormat.PAGE: read_pagexml,
    OcrFormat.HOCR: read_hocr,
    OcrFormat.ABBYY: read_abbyy,
    OcrFormat.DJVU: read_djvu,
}


@dataclass(frozen=True)
class Received:
    transcript: Transcript
    files: tuple[Path, ...]
    skipped: tuple[Path, ...]  # in a folder, but not OCR, or the same pages in a poorer format
    words: Mapping[Path, Counter[str]]  # of each file, counted apart from the transcript
    recognised: int  # the pages that Tesseract read


def _pages_in(file: OcrFile) -> Iterable[OcrPage]:
    name = str(file.path)
    if reader := _MARKUP_READERS.get(file.format):
        return map(arrange, reader(file.content, name))
    assert isinstance(file.content, str)
    if file.format is OcrFormat.TSV:
        return map(arrange, read_tsv(file.content, name))
    return read_plain(file.content, name)


def _with_images(pages: Sequence[OcrPage], path: Path) -> Iterator[OcrPage]:
    uses: Counter[Path] = Counter()
    for page in pages:
        page = replace(page, number=normalise(page.number).strip(), image=normalise(page.image))
        if image := find_image(path, page.image, only_page=len(pages) == 1):
            # Pages that name the same TIFF are its frames.
            is_frame = uses[image] > 0 and uses[image] < count_frames(image)
            page = replace(page, scan=PageScan(image, uses[image] if is_frame else 0))
            uses[image] += image.suffix.lower() in (".tif", ".tiff")
        yield page


class _SourcePages:
    """Gathers the pages. Recognition comes last, so that a bad file is refused before it."""

    def __init__(self, progress: Progress | None) -> None:
        self.progress = progress
        self.pages: list[OcrPage] = []
        self.unread: dict[int, PageScan] = {}
        self.words: dict[Path, Counter[str]] = defaultdict(Counter)
        self.characters = self.lines = 0

    def counted(self, page: OcrPage, path: Path) -> OcrPage:
        self.characters += sum(len(line.text) for line in page.lines)
        self.lines += len(page.lines) or 1
        limits.check_length(self.characters, self.lines, str(path))
        return page

    def add_scan(self, scan: PageScan) -> None:
        self.unread[len(self.pages)] = scan
        self.pages.append(OcrPage(()))
        if len(self.unread) > limits.PAGES:
            message = f"the source is over the limit of {limits.PAGES:,} pages"
            raise AcademieError(message, Place(str(scan.path)))

    def add_pdf(self, path: Path) -> None:
        total = count_pages(path)
        for frame, layer in enumerate(read_pdf(path)):
            if layer is None:
                self.add_scan(PageScan(path, frame))
                continue
            page = replace(arrange(layer.page), scan=PageScan(path, frame))
            self.pages.append(self.counted(page, path))
            self.words[path].update(count_words([layer.text]))
            if self.progress:
                self.progress(frame + 1, total)

    def add(self, file: OcrFile) -> None:
        path = file.path
        if file.format is OcrFormat.PDF:
            self.add_pdf(path)
        elif file.format is OcrFormat.IMAGE:
            for frame in range(count_frames(path)):
                self.add_scan(PageScan(path, frame))
        else:
            self.pages += _with_images([self.counted(it, path) for it in _pages_in(file)], path)
            self.words[path].update(words_in(file))

    def recognise(self) -> None:
        found = hocr_files(list(self.unread.values()), self.progress)
        for (place, scan), path in zip(self.unread.items(), found, strict=True):
            file = OcrFile(path, OcrFormat.HOCR, read_text(path, limits.FILE_BYTES))
            page = next(iter(_pages_in(file)), OcrPage(()))
            self.pages[place] = self.counted(replace(page, image="", scan=scan), scan.path)
            self.words[scan.path].update(words_in(file))


def read_source(paths: Sequence[Path], progress: Progress | None = None) -> Received:
    files, skipped = choose_files(paths)
    source, as_printed = _SourcePages(progress), True
    for path in files:
        source.add(file := open_file(path))
        as_printed = as_printed and file.format is not OcrFormat.PLAIN
    source.recognise()
    pages = source.pages
    if not any(line.text.strip() for page in pages for line in page.lines):
        raise AcademieError("there is no text here", Place(str(paths[0])), FORMATS)
    used = {page.scan.path.resolve() for page in pages if page.scan}
    return Received(
        bind(pages, as_printed=as_printed),
        tuple(files),
        tuple(path for path in skipped if path.resolve() not in used),
        source.words,
        len(source.unread),
    )
