"""The lines that a scanner, a library or a program adds to a page."""

import re

from rapidfuzz import fuzz

SKIPPED_PAGES = re.compile(r"\[OCR skipped on page\(s\) ([\d, -]+)\]")
_STAMP = re.compile(
    r"""\W{0,3}(?:
        (?:univ\ calif\W+)?(?:digiti[sz]ed|hosted|scanned|digitized\ for)\s+(?:by|with)\b.{0,50}
      | (?:numérisé|digitalizzato|digitalisiert)\s+(?:par|da|von)\b.{0,50}
      | (?:\w{0,9}\s+)?(?:by\s+)?(?:google|[a-z]{0,2}j?oo[qg][il]?[ce])\W{0,2}
      | source\W+gallica\.bnf\.fr.{0,90}
      | original\s+from(?:\s.{0,50})?
      | (?:the\s+)?(?:\w+\s+){0,2}university(?:\s+of(?:\s+\w+){1,3}|\s+libraries)?
      | in\s+\d{4}\s+with\s+funding\s+from.{0,50}
      | (?:the\s+)?internet\s+archive
      | https?://(?:www\.)?(?:archive\.org|books\.google\.|gallica\.bnf\.fr|hdl\.handle\.net)\S*
      | (?:generated\s+(?:on|at|for)|public\s+domain,)\s.{0,150}
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def is_stamp(text: str) -> bool:
    if len(text) > 200:
        return False
    words = " ".join(text.split())
    is_misread = len(words) < 30 and fuzz.ratio(words[:12].lower(), "digitized by") >= 80
    return is_misread or bool(_STAMP.fullmatch(words) or SKIPPED_PAGES.fullmatch(words))
