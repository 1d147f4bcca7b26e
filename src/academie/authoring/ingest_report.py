"""What an editor is told of a source that has been read, at the terminal or in the workbench."""

from collections.abc import Iterator, Mapping

from academie.ocr.account import WordAccount
from academie.ocr.ingest import Ingested
from academie.ocr.layout.furniture.stamps import SKIPPED_PAGES
from academie.ocr.scans.surfaces import PageLink, is_another_shape
from academie.wording.counts import counted


def warnings_about(ingested: Ingested, links: Mapping[int, PageLink]) -> Iterator[str]:
    transcript = ingested.source.transcript
    if skipped := ingested.received.skipped:
        yield (
            f"Skipped {counted(len(skipped), 'file')}, such as {skipped[0]}: "
            "not OCR, or a page that another file gives."
        )
    if gaps := SKIPPED_PAGES.findall(transcript.text):
        yield (
            f"The OCR program says that it skipped these pages: {', '.join(gaps)}. "
            "Their text is not here. Give ingest the PDF itself to have it."
        )
    pages = ((transcript.pages[index], link) for index, link in links.items())
    if misfits := [link.address for page, link in pages if is_another_shape(page, link)]:
        yield (
            f"The lines are not placed on {counted(len(misfits), 'image')}, such as {misfits[0]}: "
            "its shape is not that of the page in the OCR file."
        )


def account_in_words(words: WordAccount) -> str:
    places = [f"{words.text:,} in the text", f"{words.notes:,} in notes"]
    places.append(f"{words.furniture:,} in running heads and other furniture")
    if words.joined > 0:
        places.append(f"{words.joined:,} joined to the next word, as a drop capital is")
    return f"No word is lost. The input has {words.input:,}: {'; '.join(places)}."
