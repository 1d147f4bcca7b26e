"""Every word of the corrected text, by lemma."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from academie.edition.edition import Edition
from academie.edition.markup import GAP
from academie.edition.model import Sentence
from academie.edition.positions import Positions
from academie.edition.quotations import squeeze
from academie.edition.words.lemmas import NONE, Analysis, Token, lacking_lemmas, read_lemmas

_TOKEN = re.compile(rf"{re.escape(GAP)}|\w+(?:-\w+)*['’]?|\S")
_LETTER = re.compile(r"[^\W\d_]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


@dataclass(frozen=True, slots=True)
class Occurrence:
    """The word `sentence.text[start:end]`."""

    sentence: Sentence
    start: int
    end: int
    line: str
    lemma: str
    sense: str  # an id in Edition.senses, or empty

    @property
    def form(self) -> str:
        return self.sentence.text[self.start : self.end]

    def context(self, width: int = 40) -> tuple[str, str]:
        """At most `width` characters on either side, in whole words."""
        text = self.sentence.text
        left = text[max(0, self.start - width) : self.start]
        right = text[self.end : self.end + width]
        if self.start > width:
            left = "…" + left.partition(" ")[2]
        if self.end + width < len(text):
            right = right.rpartition(" ")[0] + "…"
        return left, right


_folded = cache(squeeze)


def _bare(word: str) -> str:
    """`word` as it is typed without a French keyboard."""
    letters = unicodedata.normalize("NFD", _folded(word).translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Concordance:
    """An index of words by their stored lemmas, or by their forms where those are lacking."""

    def __init__(self, edition: Edition) -> None:
        self._sentences = edition.sentences
        self._stored = {
            identifier: analysis
            for source in edition.sources
            for identifier, analysis in read_lemmas(edition.corpus, source).items()
        }

    def analysis(self, sentence: Sentence) -> Analysis:
        stored = self._stored.get(sentence.id)
        if stored and stored.text == sentence.text:
            return stored
        return Analysis(sentence.text, "", tuple(map(Token, _TOKEN.findall(sentence.text))))

    @cached_property
    def unlemmatised(self) -> tuple[Sentence, ...]:
        return tuple(lacking_lemmas(self._sentences, self._stored))

    def _occurrences(self) -> Iterator[Occurrence]:
        for sentence in self._sentences:
            positions = Positions(sentence)
            for start, end, token in self.analysis(sentence).spans():
                if _LETTER.search(token.form):
                    lemma = _folded(token.form) if token.lemma == NONE else token.lemma
                    line, sense = positions.line(start), positions.sense(start)
                    yield Occurrence(sentence, start, end, line, lemma, sense)

    @cached_property
    def _words(self) -> Sequence[Occurrence]:
        return list(self._occurrences())

    @cached_property
    def lemmas(self) -> Mapping[str, Sequence[Occurrence]]:
        """In the order of a French dictionary."""
        found = defaultdict(list)
        for word in self._words:
            found[word.lemma].append(word)
        return {
            lemma: found[lemma] for lemma in sorted(found, key=lambda lemma: (_bare(lemma), lemma))
        }

    def find(self, word: str) -> list[Occurrence]:
        """The uses of a sense, or of each lemma that `word` is or is a form of.

        Accents count unless nothing is found with them.
        """
        if uses := [use for use in self._words if use.sense and use.sense == word.strip()]:
            return uses
        for spelling in (_folded, cache(_bare)):
            wanted = spelling(word)
            lemmas = {use.lemma for use in self._words if spelling(use.form) == wanted}
            lemmas |= {lemma for lemma in self.lemmas if spelling(lemma) == wanted}
            if lemmas:
                return [use for use in self._words if use.lemma in lemmas]
        return []
