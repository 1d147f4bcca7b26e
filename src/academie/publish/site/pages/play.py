"""The data that the play page holds about its game: rule files, drafts and records."""

import re
from collections.abc import Sequence

from academie.language.folders import library_files, releases_of, texts_for
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Rulebook
from academie.publish.site.addresses import Addresses
from academie.publish.site.pages.drafts import draft_of
from academie.publish.site.publication import Publication
from academie.publish.site.records import records_in
from academie.publish.table import bundle

_RULES = re.compile(r"^(clause|crux|use|display)\b", re.MULTILINE)


def has_rules(file: RuleFile) -> bool:
    """A file of scenarios alone changes no game, and takes seconds to read."""
    return bool(_RULES.search(file.text))


def _texts(files: Sequence[RuleFile]) -> list[tuple[str, str]]:
    return [(file.name, file.text) for file in files if file is files[0] or has_rules(file)]


def game_data(site: Publication, book: Rulebook, at: Addresses) -> dict[str, object]:
    """`rules` is for `requests.Table`: the files that the page was made from, and kept releases."""
    files = _texts(site.rule_files[book.id])
    library = texts_for(book.format, library_files())
    releases = [
        (kept.number, _texts(kept.files), [(file.name, file.text) for file in kept.library])
        for kept in releases_of(site.edition.corpus, book.id)
        if (_texts(kept.files), texts_for(book.format, kept.library)) != (files, library)
    ]
    overlays = site.games[book.id].overlays
    trained = site.trained[book.id]
    rules = {"game": book.id, "files": files, "releases": releases, "overlays": overlays}
    return {
        "pyodide": at(f"{bundle.PYODIDE_FOLDER}/"),
        "engine": at(bundle.engine()[0]),
        "rules": rules | {"players": trained and trained.text},
        "drafts": {clause.id: draft_of(clause, book) for clause in book.clauses},
        "records": records_in(site.findings.get(book.id)),
    }
