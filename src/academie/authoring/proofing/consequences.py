"""What a change to the text has broken elsewhere, so that its editor hears of it at once."""

from collections.abc import Iterator

from academie.audit.static.links import link
from academie.edition import Edition
from academie.edition.checks.text import signature_faults
from academie.errors import AcademieError
from academie.language.load import read_corpus


def broken_quotations(before: Edition, after: Edition) -> Iterator[AcademieError]:
    """The quotations in rule files that were found in `before`, and are not in `after`."""
    books = read_corpus(before.corpus)[0].values()
    known = {fault.place for fault in link(before, books).faults}
    for fault in link(after, books).faults:
        if fault.place not in known:
            yield AcademieError(
                f"your correction has broken this quotation: {fault.message}",
                fault.place,
                f"{fault.hint} 'academie check' fails until the rule file is mended.",
            )


def lapsed_signatures(before: Edition, after: Edition) -> Iterator[AcademieError]:
    known = {fault.message for fault in signature_faults(before.sentences)}
    return (fault for fault in signature_faults(after.sentences) if fault.message not in known)
