"""The one way to write to a corpus: under its lock, and all of the files or none.

    with changing(corpus) as change:
        text = read_text(path, limit)  # read inside the block, so that no other writer's is lost
        change.write(path, text + more)

New contents wait in a staging folder until the block ends. Then a journal is written, and they are
renamed into place in the order given. The last rename completes the change. One that stops short of
it is undone from the journal: at once after an error, and by the next change after a kill.

Readers take no lock. So write a file after those that it points to: a TEI file after its OCR.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from academie.authoring.lock import locked
from academie.errors import AcademieError, Place
from academie.files import prepare_replacement, refuse_existing, writing_to
from academie.locations import inside

STAGING = ".academie-change"
_JOURNAL = "journal.json"


def _save(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class CorpusChange:
    """The files that one command will write. Until the block ends, the corpus is as it was."""

    def __init__(self, corpus: Path) -> None:
        self.corpus = corpus
        self._staging = corpus / STAGING
        self._staged: dict[Path, Path] = {}  # by the file that it becomes, with links followed
        self._removed: list[Path] = []

    @property
    def pending(self) -> dict[Path, Path]:
        """Each file that will be written, and where its new content waits."""
        return dict(self._staged)

    def write(self, path: Path, content: str | bytes) -> None:
        """Creates or replaces `path`, a file in the corpus. Its mode and the links to it stay."""
        with writing_to(path):
            target = inside(self.corpus, path).resolve()
            if not self._staged:
                self._staging.mkdir(exist_ok=True)
                (self._staging / ".gitignore").write_text("*\n")
            if target not in self._staged:
                staged = self._staging / f"{os.urandom(8).hex()}.new"
                prepare_replacement(staged, target)
                self._staged[target] = staged
            _save(self._staged[target], content.encode() if isinstance(content, str) else content)

    def create(self, path: Path, content: str | bytes) -> None:
        """Like `write`, but a file that is there already stops the change."""
        with writing_to(path):
            refuse_existing(path)
        self.write(path, content)

    def remove(self, path: Path) -> None:
        """Files go last, in the order given. A kill may leave some, so remove what points first."""
        self._removed.append(inside(self.corpus, path))

    def _write_journal(self) -> None:
        root, files = self.corpus.resolve(), []
        for target, staged in self._staged.items():
            if target.exists():
                shutil.copy2(target, staged.with_suffix(".old"))
            files.append([target.relative_to(root).as_posix(), staged.name, file_digest(staged)])
        folders = {path for target in self._staged for path in target.parents if not path.exists()}
        names = [folder.relative_to(root).as_posix() for folder in sorted(folders, reverse=True)]
        _save(draft := self._staging / "draft", json.dumps([files, names]).encode())
        draft.replace(self._staging / _JOURNAL)

    def _commit(self) -> None:
        if len(self._staged) > 1:
            with writing_to(self.corpus):
                self._write_journal()
        for target, staged in self._staged.items():
            with writing_to(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(target)
        for path in self._removed:
            with writing_to(path):
                path.unlink(missing_ok=True)


_WATCHER: ContextVar[Callable[[CorpusChange], None] | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Callable[[CorpusChange], None]) -> Iterator[None]:
    """Shows `watcher` each change made in the block, just before it is final. It may add to it."""
    token = _WATCHER.set(watcher)
    try:
        yield
    finally:
        _WATCHER.reset(token)


def _undo_if_unfinished(corpus: Path, staging: Path) -> None:
    files, folders = json.loads((staging / _JOURNAL).read_bytes())
    if not any(staging.glob("*.new")):
        return
    for name, staged_name, digest in reversed(files):
        target, staged = inside(corpus, corpus / name), inside(staging, staging / staged_name)
        # A file that was edited after the kill holds somebody's work, and stays.
        if staged.exists() or not target.is_file() or file_digest(target) != digest:
            continue
        if (old := staged.with_suffix(".old")).exists():
            old.replace(target)
            staged.touch()  # marks it as undone, should this be cut short too
        else:
            target.unlink()
    for name in folders:
        with suppress(OSError):
            inside(corpus, corpus / name).rmdir()


def _clear_staging(corpus: Path) -> None:
    if not (staging := inside(corpus, corpus / STAGING)).exists():
        return
    with writing_to(staging):
        if (staging / _JOURNAL).exists():
            try:
                _undo_if_unfinished(corpus, staging)
            except (ValueError, TypeError):
                raise AcademieError(
                    "the journal of an unfinished change is damaged",
                    Place(str(staging)),
                    "Delete this folder, then run 'academie check'.",
                ) from None
            (staging / _JOURNAL).unlink()
        shutil.rmtree(staging)


@contextmanager
def changing(corpus: Path) -> Iterator[CorpusChange]:
    """Locks `corpus`, making its folder if need be. An exception in the block writes nothing."""
    with writing_to(corpus):
        corpus.mkdir(parents=True, exist_ok=True)
    with locked(corpus):
        _clear_staging(corpus)
        try:
            yield (change := CorpusChange(corpus))
            if watcher := _WATCHER.get():
                watcher(change)
            change._commit()
        finally:
            _clear_staging(corpus)
