"""Plain text, where a form feed ends a page."""

from academie.ocr.limits import check_length
from academie.ocr.transcript import OcrLine, OcrPage, normalise


def read_plain(text: str, name: str) -> list[OcrPage]:
    ends = text.count("\n")
    check_length(len(text) - ends, max(ends, text.count("\f")), name)
    *full_pages, last = text.split("\f")
    if full_pages and not last.strip():
        last = full_pages.pop()
    # The line end before a form feed is the same break as the form feed, not a blank line.
    texts = [*(page.removesuffix("\n") for page in full_pages), last]
    return [OcrPage(tuple(OcrLine(normalise(line)) for line in page.split("\n"))) for page in texts]
