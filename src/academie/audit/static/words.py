"""What accounts for each word of the text: a clause, a note, or nothing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from itertools import groupby

from academie.audit.static.links import Links
from academie.edition import Layer, Quoted, Sentence
from academie.language.rulebook import NOT_MODELLED, NoRule

# The number of a rule, and the call of a footnote, are no words.
_WORD = re.compile(r"^\W*[0-9]+\b(?!\s*[a-zà-ÿ])|\([0-9]\)|(?P<word>[^\W_]+)")


class Account(StrEnum):
    QUOTED = "quoted"
    NO_RULE = "no_rule"
    NOT_MODELLED = "not_modelled"
    UNACCOUNTED = "unaccounted"


@dataclass(frozen=True)
class WordRun:
    """Words that follow one another and have one account: `sentence.text[start:end]`."""

    sentence: Sentence
    start: int
    end: int
    words: int
    account: Account
    note: NoRule | None

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]


def _words(text: str) -> list[re.Match[str]]:
    return [found for found in _WORD.finditer(text) if found["word"]]


def _covered(span: Quoted) -> set[int]:
    """The places, among the words of the corrected text, of those that a span covers."""
    words = _words(span.sentence.in_layer(span.layer))
    inside = {at for at, word in enumerate(words) if span.start <= word.start() < span.end}
    if span.layer is Layer.CORRECTED:
        return inside
    printed = [word[0] for word in _words(span.sentence.text)]
    matcher = SequenceMatcher(None, [word[0] for word in words], printed, autojunk=False)
    found: set[int] = set()
    for change, start, end, first, last in matcher.get_opcodes():
        if change == "equal":
            found.update(first + at - start for at in inside if start <= at < end)
        elif inside.intersection(range(start, end) or (start - 1, start)):
            found.update(range(first, last))
    return found


def in_corrected_text(span: Quoted) -> tuple[int, int]:
    """The start and end of a quotation, which may have been found only in the emended text."""
    if span.layer is Layer.CORRECTED:
        return span.start, span.end
    words, covered = _words(span.sentence.text), _covered(span)
    return (words[min(covered)].start(), words[max(covered)].end()) if covered else (0, 0)


def _stretches_of(sentence: Sentence, links: Links) -> Iterator[WordRun]:
    words = _words(sentence.text)
    whole = None if links.encodes(sentence.id) else links.unquoted_notes.get(sentence.id)
    rest = Account.NO_RULE if whole else Account.UNACCOUNTED
    accounts: list[tuple[Account, NoRule | None]] = [(rest, whole)] * len(words)
    notes = links.notes.get(sentence.id, ())
    # The later prevail: a note that words are not modelled is true even if a clause quotes them.
    claims = (
        *((span, Account.NO_RULE, note) for note, span in notes if note.reason != NOT_MODELLED),
        *((span, Account.QUOTED, None) for span in links.acting.get(sentence.id, ())),
        *((span, Account.NOT_MODELLED, one) for one, span in notes if one.reason == NOT_MODELLED),
    )
    for span, account, note in claims:
        for at in _covered(span):
            accounts[at] = account, note
    for (account, note), group in groupby(zip(words, accounts, strict=True), lambda one: one[1]):
        run = [word for word, _ in group]
        yield WordRun(sentence, run[0].start(), run[-1].end(), len(run), account, note)


def stretches_in(sentences: Sequence[Sentence], links: Links) -> Mapping[str, Sequence[WordRun]]:
    """By sentence id. Every word is in one stretch."""
    return {sentence.id: list(_stretches_of(sentence, links)) for sentence in sentences}
