"""The files that a corpus holds for other programs: an XML editor's schema, and git's settings."""

import hashlib
import os

from academie.authoring.change import CorpusChange
from academie.edition.checks.schema import SCHEMA
from academie.files import MEGABYTE, read_bytes

_GIT_ATTRIBUTES = """\
# 'academie check' compares these files byte for byte, so git must not change their line ends.
* -text
"""
# The SHA-256 of the schema in each earlier release. Such a copy holds nobody's work.
_EARLIER_SCHEMAS = {
    "830265895f0dea2eeca77fe5f1d10634d66c32c9964b0a4cb83991f68e410595",
    "8831eb40c25c8529ec4dd980099121f2be1b6a24209d0becc2ee626611231b75",
    "6f564108d419603e01edefb6c5003b0717136d23d63fc273cb20fca80353d6c7",
}


def renew_schema(change: CorpusChange) -> None:
    """Replaces an earlier release's copy of the schema, which would fault today's markup."""
    if (path := change.corpus / "schema" / SCHEMA.name).is_file():
        copy = read_bytes(path, 50 * MEGABYTE).replace(b"\r\n", b"\n")
        if hashlib.sha256(copy).hexdigest() in _EARLIER_SCHEMAS:
            change.write(path, SCHEMA.read_bytes())


def add_supporting_files(change: CorpusChange) -> None:
    """Adds those that the corpus lacks. One that an editor has changed is left alone."""
    for name, content in (
        ("ocr/.gitattributes", _GIT_ATTRIBUTES.encode()),
        (f"schema/{SCHEMA.name}", SCHEMA.read_bytes()),
    ):
        if not os.path.lexists(change.corpus / name):
            change.create(change.corpus / name, content)
    renew_schema(change)
