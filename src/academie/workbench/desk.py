"""The corpus that the workbench has open."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Generic, TypeVar

from academie.authoring.change import CorpusChange, changing
from academie.authoring.scribe.open_text import OpenText
from academie.authoring.undo import undoable
from academie.edition import Edition, Node, Sentence
from academie.edition.tei.zones import LineZone, line_zones
from academie.errors import AcademieError
from academie.publish.chapters import Chapter, chapters_of, line_number
from academie.publish.site.opinions import PublishedOpinions

T = TypeVar("T")
PAGE_LENGTH = 150  # sentences


class RecentFew(Generic[T]):
    """Things that a page will ask for again by name. The oldest are forgotten."""

    def __init__(self, most: int, gone: str) -> None:
        self._most, self._gone = most, gone
        self._things: dict[str, T] = {}

    def keep(self, thing: T) -> str:
        self._things[name := os.urandom(8).hex()] = thing
        for old in list(self._things)[: -self._most]:
            self._things.pop(old, None)
        return name

    def __getitem__(self, name: str) -> T:
        if (thing := self._things.get(name)) is None:
            raise AcademieError("the workbench no longer has this", hint=self._gone)
        return thing


class Desk:
    """The files are the truth: what is held here is read again whenever they have changed."""

    def __init__(self, corpus: Path) -> None:
        self.corpus = corpus
        self.lock = RLock()  # over the XML trees
        self.progress = ""  # of a source that is being read
        self._text: OpenText | None = None
        self._zones: dict[Path, dict[int, LineZone]] = {}
        self._chapters: tuple[Edition, dict[str, Chapter]] | None = None
        self._opinions: tuple[list[Node], PublishedOpinions] | None = None

    def text(self) -> OpenText:
        with self.lock:
            if self._text is None or not self._text.is_as_on_disk():
                self._text, self._zones = None, {}
                self._text = OpenText(self.corpus)
            return self._text

    @contextmanager
    def saving(self, label: str) -> Iterator[CorpusChange]:
        """Take `text()` inside the block, so that it is as no other writer can change it."""
        with self.lock:
            try:
                with undoable(label), changing(self.corpus) as change:
                    yield change
            finally:
                if self._text and self._text.is_changed:
                    self._text = None

    def chapters(self, edition: Edition) -> dict[str, Chapter]:
        if (known := self._chapters) is None or known[0] is not edition:
            found = (chapter for source in edition.sources for chapter in chapters_of(source))
            known = self._chapters = edition, {chapter.id: chapter for chapter in found}
        return known[1]

    def opinions(self, edition: Edition) -> PublishedOpinions:
        """They are in the headers, which most saves leave as they were read."""
        headers = [source.header for source in edition.sources]
        known = self._opinions
        if known is None or list(map(id, known[0])) != list(map(id, headers)):
            known = self._opinions = headers, PublishedOpinions(edition)
        return known[1]

    def page(self, edition: Edition, entry: str, number: int) -> tuple[Chapter, Sequence[Sentence]]:
        """A long entry is shown a part at a time."""
        if (chapter := self.chapters(edition).get(entry)) is None:
            raise AcademieError(f"there is no entry '{entry}'", hint="Load the page again.")
        start = min(number, (len(chapter.sentences) - 1) // PAGE_LENGTH) * PAGE_LENGTH
        return chapter, chapter.sentences[start : start + PAGE_LENGTH]

    def zones_of(self, text: OpenText, sentence: Sentence) -> list[LineZone]:
        document = text.document_of(sentence)
        if document.path not in self._zones:
            self._zones[document.path] = line_zones(self.corpus, document)
        numbers = map(line_number, sentence.lines)
        return list(filter(None, map(self._zones[document.path].get, numbers)))
