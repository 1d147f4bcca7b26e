"""Sentences, from spaCy's French tokens."""

import re
from functools import cache
from typing import TYPE_CHECKING

from academie.ocr.typography import RULE_NUMBER

if TYPE_CHECKING:
    from spacy.language import Language

# spaCy's time grows with the square of a token's length.
_OVERLONG = re.compile(r"\S{40,}")
_OPENING = re.compile(r"(?<=\s)(?:[«“\"(—–] ?)?(?:[A-ZÀ-ÝŒ]|11 |\d{1,3}°?\. )")
_ABBREVIATION = re.compile(r"(?<![\w'’])(?:[A-Z]|MM|St|Ste|Mr|Mme|vol|chap|art|pag|p|tom)\.\s*$")


@cache
def _french() -> "Language":
    import spacy

    pipeline = spacy.blank("fr")
    pipeline.add_pipe("sentencizer")
    return pipeline


def find_sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence. Only spaces lie between them."""
    french = _french()
    tokens = french.tokenizer(_OVERLONG.sub(lambda found: "x" * len(found[0]), text))
    label = RULE_NUMBER.match(text)
    starts = [0]
    for sentence in french(tokens).sents:
        start = sentence.start_char + len(sentence.text) - len(sentence.text.lstrip())
        # spaCy leaves an opening quotation mark or dash with the sentence before.
        if opening := re.search(r"(?<=\s)[«“(—–] ?$", text[max(0, start - 3) : start]):
            start -= len(opening[0])
        # OCR often reads a comma as a full stop: a sentence must also start like one.
        if (
            start > max(starts[-1], label.end() if label else 0)
            and _OPENING.match(text, start)
            and not _ABBREVIATION.search(text[max(0, start - 8) : start])
            and not RULE_NUMBER.fullmatch(text, starts[-1], start + 1)
        ):
            starts.append(start)
    ends = [*starts[1:], len(text)]
    return [(a, a + len(text[a:b].rstrip())) for a, b in zip(starts, ends, strict=True)]
