"""The workbench's saves, each with what it takes to undo it.

A record is written in the same change as its save, so the two stand or fall together.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Levenshtein

from academie.authoring.change import CorpusChange, changing, file_digest, watching
from academie.authoring.proofing.refusals import StaleWork
from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_bytes
from academie.locations import inside

FOLDER = ".academie-workbench"
_KEPT, _LARGEST = 200, 200 * MEGABYTE


@dataclass(frozen=True)
class PastSave:
    name: str
    label: str


def _digest(path: Path) -> str | None:
    return file_digest(path) if path.is_file() else None


def _lines(path: Path) -> list[str]:
    """Latin-1 gives back any bytes."""
    return read_bytes(path, _LARGEST).decode("latin-1").split("\n")


def _way_back(new: Path, old: Path) -> Iterator[tuple[int, int, list[str]]]:
    before = _lines(old)
    for step in Levenshtein.opcodes(_lines(new), before, score_hint=8):
        if step.tag != "equal":
            yield step.src_start, step.src_end, before[step.dest_start : step.dest_end]


def _records(corpus: Path) -> list[Path]:
    return sorted((corpus / FOLDER / "undo").glob("[0-9]*.json"))


def prepare_folder(change: CorpusChange) -> None:
    if not (path := change.corpus / FOLDER / ".gitignore").exists():
        change.write(path, "*\n")


def _record(label: str, change: CorpusChange) -> None:
    root = change.corpus.resolve()
    files = [
        {
            "name": target.relative_to(root).as_posix(),
            "before": _digest(target),
            "after": _digest(staged),
            "steps": list(_way_back(staged, target)) if target.exists() else [],
        }
        for target, staged in change.pending.items()
    ]
    if any(file["before"] != file["after"] for file in files):
        earlier = _records(change.corpus)
        number = int(earlier[-1].name.partition("-")[0]) + 1 if earlier else 1
        # The digest tells this save from one that had its number and was undone.
        name = f"{number:09}-{files[-1]['after']}"[:22]
        record = json.dumps({"format": 1, "label": label, "files": files})
        prepare_folder(change)
        change.write(change.corpus / FOLDER / "undo" / f"{name}.json", record)
        for path in earlier[: 1 - _KEPT]:
            change.remove(path)


def undoable(label: str) -> AbstractContextManager[None]:
    """Each change to a corpus that is made in the block can be undone."""
    return watching(partial(_record, label))


def _read(path: Path) -> Any:
    try:
        record = json.loads(read_bytes(path, _LARGEST))
    except (AcademieError, ValueError):
        return None
    return record if isinstance(record, dict) and record.get("format") == 1 else None


def last_save(corpus: Path) -> PastSave | None:
    for path in _records(corpus)[-1:]:
        if record := _read(path):
            return PastSave(path.stem, str(record.get("label")))
    return None


def undo(corpus: Path, name: str) -> str:
    """Undoes the last save, if that is the one named and nothing has touched its files since."""
    with changing(corpus) as change:
        if (last := last_save(corpus)) is None or last.name != name:
            hint = "Nothing was changed. Look at what 'Undo' now names."
            raise StaleWork("that is no longer the last save", hint=hint)
        record = _records(corpus)[-1]
        for file in reversed(_read(record)["files"]):
            path = inside(corpus, corpus / file["name"])
            if (now := _digest(path)) == file["before"]:  # an undo that was cut short did it
                continue
            if now != file["after"]:
                message = "this file has been changed since, so that save cannot be undone"
                raise AcademieError(message, Place(str(path)), "Nothing was changed.")
            if file["before"] is None:
                change.remove(path)
                continue
            lines = _lines(path)
            for start, end, earlier in reversed(file["steps"]):
                lines[start:end] = earlier
            content = "\n".join(lines).encode("latin-1")
            if hashlib.sha256(content).hexdigest() != file["before"]:
                raise AcademieError("the record of that save is damaged", Place(str(record)))
            change.write(path, content)
        change.remove(record)
    return last.label
