"""A new edition, with one sample game that checks and plays at once."""

from importlib.resources import files
from pathlib import Path

from lxml import etree

from academie.authoring.change import changing
from academie.authoring.supporting_files import add_supporting_files
from academie.edition.tei.documents import TEI, serialise
from academie.errors import AcademieError, Place
from academie.files import writing_to
from academie.locations import BUNDLED

_SAMPLE = BUNDLED / "examples" / "starter" / "corpus"


def _title_file(title: str) -> bytes:
    """A TEI file with no text, so that the title outlives any one source."""
    root = etree.fromstring(files(__package__).joinpath("edition.xml").read_bytes())
    next(root.iterfind(f".//{TEI}seriesStmt/{TEI}title")).text = title
    return serialise(root)


def is_vacant(corpus: Path) -> bool:
    """Whether it holds nothing but what a program or a file manager leaves."""
    with writing_to(corpus):
        names = (path.name for path in corpus.iterdir()) if corpus.exists() else ()
        return all(name.startswith(".") for name in names)


def start_corpus(corpus: Path, title: str, *, with_sample: bool) -> None:
    """Makes it whole or not at all."""
    if not title.strip() or not "".join(title.split()).isprintable() or title.splitlines()[1:]:
        raise AcademieError("the title must be one line of text", hint="Give it with --title.")
    with changing(corpus) as change:
        if not is_vacant(corpus):
            hint = "Choose another folder. To add a text to this edition, use 'academie ingest'."
            raise AcademieError("there is an edition here already", Place(str(corpus)), hint)
        add_supporting_files(change)
        for path in sorted(_SAMPLE.rglob("[!.]*.*")) if with_sample else ():
            change.create(corpus / path.relative_to(_SAMPLE), path.read_bytes())
        change.create(corpus / "tei" / "edition.xml", _title_file(title))


def new_edition(folder: Path, title: str) -> Path:
    """Makes `folder/corpus`, with the sample, and returns it."""
    start_corpus(corpus := folder / "corpus", title, with_sample=True)
    return corpus
