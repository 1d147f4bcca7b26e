import pytest

from academie.authoring.ingest import add_source
from academie.edition import Layer, check_text, load_edition
from academie.ocr.ingest import read


@pytest.fixture
def save(tmp_path):
    """Writes text or bytes to a file, and gives its path."""

    def write(content, name="page.txt"):
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def text_of(save):
    """The uncorrected running text of a file with this content."""
    return lambda content, name="page.txt": "\n".join(read([save(content, name)], None).paragraphs)


@pytest.fixture
def corpus(tmp_path):
    return tmp_path / "corpus"


@pytest.fixture(scope="session")
def checked_draft():
    """Ingests, proves that the draft is sound and gives back its OCR, and gives the source."""

    def ingest(paths, corpus, correct=False):
        added = add_source(paths, corpus, correct=correct)
        assert [str(error) for error in check_text(corpus)[0]] == []
        (source,) = (it for it in load_edition(corpus).sources if it.siglum == added.siglum)
        assert source.text_of(Layer.OCR).encode() == added.destination.transcript.read_bytes()
        return source

    return ingest


@pytest.fixture
def draft(save, corpus, checked_draft):
    return lambda content, name="page.txt", correct=False: checked_draft(
        [save(content, name)], corpus, correct
    )
