"""What an hOCR file says of its words, beside their letters."""

import re

from academie.ocr.markup import Element
from academie.ocr.transcript import WordEvidence, normalise

_CONFIDENCE = re.compile(r"x_wconf +(\d{1,3})")


def evidence_in(line: Element) -> tuple[WordEvidence, ...]:
    found = ((word, _CONFIDENCE.search(word.get("title", ""))) for word in line.iter())
    return tuple(
        WordEvidence(normalise(word.text or "").strip(), int(given[1]) / 100)
        for word, given in found
        if given
    )
