"""Saving a rule file that was edited elsewhere, without losing what another has saved since."""

from pathlib import Path, PurePosixPath

from academie.authoring.change import CorpusChange
from academie.authoring.proofing.refusals import StaleWork
from academie.edition.model import digest
from academie.errors import AcademieError, Place
from academie.files import read_text
from academie.language.folders import LARGEST_FILE
from academie.locations import inside


def rule_path(corpus: Path, name: str) -> Path:
    """`name` is relative to the corpus, as in rules/piquet.rules."""
    parts = PurePosixPath(name).parts
    is_hidden = any(part.startswith(".") or "\\" in part or len(part) > 200 for part in parts)
    if parts[:1] != ("rules",) or is_hidden or not name.lower().endswith((".rules", ".rules.txt")):
        raise AcademieError(f"'{name}' is not a rule file of this corpus")
    return inside(corpus, corpus / name)


def stamped_text(corpus: Path, name: str) -> tuple[str, str]:
    """The file's stamp and its text. Both are empty if there is no such file."""
    if not (path := rule_path(corpus, name)).exists():
        return "", ""
    text = read_text(path, LARGEST_FILE)
    return digest(text), text


def save_rules(change: CorpusChange, name: str, stamp: str, text: str) -> str:
    """`stamp` is that of the text from which the edit began. Returns the new one."""
    path, (now, old) = rule_path(change.corpus, name), stamped_text(change.corpus, name)
    if len(text.encode()) > LARGEST_FILE:
        raise AcademieError("the rules are over the limit of 4 MB", Place(str(path)))
    if text != old:
        if now != stamp:
            message = "this file has been changed elsewhere since you opened it"
            raise StaleWork(message, Place(str(path)), "Nothing was saved.")
        change.write(path, text)
    return digest(text)
