"""The other copies whose text a corpus keeps."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from academie.edition.edition import Edition
from academie.edition.model import SourceText
from academie.edition.tei.documents import MAX_BYTES
from academie.files import read_text
from academie.locations import inside


@dataclass(frozen=True)
class StoredCopy:
    id: str
    name: str
    description: str
    file: Path

    def paragraphs(self) -> list[str]:
        return read_text(self.file, MAX_BYTES).splitlines()


def stored_copies(edition: Edition, source: SourceText) -> Iterator[StoredCopy]:
    for witness in source.header.walk("witness"):
        for link in witness.find("ptr"):
            if link.get("type") == "text":
                file = inside(edition.corpus, source.path.parent / unquote(link.get("target")))
                name = witness.get("id")
                yield StoredCopy(name, edition.witness_name(name), witness.text, file)
