"""The site's files that are not pages."""

import shutil
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from academie.publish.site import search
from academie.publish.site.pages.facsimiles import page_breaks, zones_of
from academie.publish.site.publication import Publication
from academie.publish.site.records import records_in
from academie.publish.table.bundle import runtime_files


def _generated(
    site: Publication, manual: Iterable[search.SearchEntry]
) -> Iterator[tuple[str, bytes]]:
    entries = chain(search.edition_entries(site), manual)
    yield "assets/search-index.js", search.index_script(entries).encode()
    yield from ((f"downloads/{file.name}", file.content) for file in site.downloads)
    for game, findings in site.findings.items():
        for name, text in records_in(findings).items():
            yield f"games/{game}/records/{name}.json", text.encode()
    if site.pyodide:
        yield from runtime_files(site.pyodide)


def write_attachments(site: Publication, manual: Iterable[search.SearchEntry], out: Path) -> None:
    def place_for(name: str) -> Path:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        return out / name

    for name, content in _generated(site, manual):
        place_for(name).write_bytes(content)
    edition = site.edition
    pages = (page for source in edition.sources for page in page_breaks(edition.corpus, source))
    images = {page.file: page.address for page in pages if page.file}
    for image, address in {**images, **zones_of(edition).addresses}.items():
        shutil.copyfile(image, place_for(address))
