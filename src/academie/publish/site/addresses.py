"""Where everything is on the site. These addresses are released: manual/site.md lists them."""

import unicodedata
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from academie.edition import Sentence, target_id
from academie.edition.tei.documents import CRUX_PREFIX
from academie.errors import AcademieError
from academie.publish.chapters import Chapter
from academie.publish.site.publication import Publication


def chapter_path(chapter: Chapter, view: str = "text") -> str:
    """`view` is `text`, `review` or `witnesses`."""
    return f"{view}/{chapter.id}.html"


def game_path(game: str, page: str) -> str:
    return f"games/{game}/{page}.html"


def crux_path(game: str, crux: str) -> str:
    return game_path(game, f"cruxes/{crux}")


def initial(word: str) -> str:
    """The concordance's page for a word."""
    letter = unicodedata.normalize("NFD", word.lower().replace("œ", "o").replace("æ", "a"))[:1]
    return letter if "a" <= letter <= "z" else "other"


def is_web_address(pointer: str) -> bool:
    """Other schemes, such as `javascript:`, are never made into links."""
    try:
        return urlsplit(pointer).scheme in ("http", "https")
    except ValueError:
        return False


@dataclass(frozen=True)
class Addresses:
    """Links as seen from the page at `here`."""

    site: Publication
    here: str = ""

    def __call__(self, path: str, anchor: str = "") -> str:
        fragment = anchor and f"#{quote(anchor, safe=':/')}"
        if fragment and path == self.here:
            return fragment
        return "../" * self.here.count("/") + quote(path) + fragment

    def chapter(self, chapter: Chapter, anchor: str = "", view: str = "text") -> str:
        return self(chapter_path(chapter, view), anchor)

    def sentence(self, sentence: Sentence, anchor: str = "") -> str:
        return self.chapter(self.site.chapter_of[sentence.id], anchor or sentence.id)

    def line(self, line: str) -> str:
        """Where it is read; a line with no sentence is only in its source's listing."""
        try:
            sentences = self.site.edition.at(line)
        except AcademieError:  # findings from before an edit may cite a line that is gone
            return self("index.html", "contents")
        if sentences:
            return self.sentence(sentences[0], line)
        return self.source(line.partition(":")[0], line)

    def source(self, siglum: str, anchor: str = "") -> str:
        return self(f"sources/{siglum}.html", anchor)

    def game(self, game: str, page: str, anchor: str = "") -> str:
        return self(game_path(game, page), anchor)

    def clause(self, game: str, clause: str) -> str:
        return self.game(game, "rules", clause)

    def crux(self, game: str, crux: str, reading: str = "") -> str:
        return self(crux_path(game, crux), reading)

    def sense(self, sense: str) -> str:
        return self("glossary.html", sense)

    def work(self, work: str) -> str:
        return self("bibliography.html", work)

    def lemma(self, lemma: str) -> str:
        return self(f"concordance/{initial(lemma)}.html", lemma.replace(" ", "_"))

    def pointer(self, pointers: str) -> str:
        """The address of a TEI pointer, or nothing if the site has no place for it."""
        pointer = next(iter(pointers.split()), "")
        if pointer.startswith(CRUX_PREFIX):
            game, _, crux = pointer.removeprefix(CRUX_PREFIX).partition("/")
            return self.crux(game, crux)
        if is_web_address(pointer):
            return pointer
        site, name = self.site, target_id(pointer)
        if chapter := site.chapter_of.get(name):
            return self.chapter(chapter, "" if name == chapter.id else name)
        if name in site.edition.senses:
            return self.sense(name)
        if name in site.edition.works_by_id:
            return self.work(name)
        if name in site.essays and (chapter := site.chapter_about(site.essays[name])):
            return self.chapter(chapter, name)
        if name in site.essays or name in site.edition.witnesses:
            return self("about.html", name)
        return self.source(name) if name in site.sources else ""
