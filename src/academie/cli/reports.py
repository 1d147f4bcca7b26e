"""The summary that `check` and `site` print of an edition's errors and warnings."""

from collections.abc import Iterator

from academie.audit.check import Report
from academie.wording.counts import counted

_MOST_WARNINGS = 20


def summary_of_check(report: Report) -> Iterator[str]:
    errors, books = [*report.errors, *report.failed], report.books.values()
    yield from (f"warning: {warning}" for warning in report.warnings[:_MOST_WARNINGS])
    if len(report.warnings) > _MOST_WARNINGS:
        yield f"… and {len(report.warnings) - _MOST_WARNINGS} more warnings: see --json."
    yield from (f"error: {error}" for error in errors)
    yield (
        "Sentences: {total} ({encoded} encoded, {no_rule} with no rule, "
        "{unaccounted} unaccounted for).".format(**report.sentences)
    )
    counts = {
        "clause": sum(not clause.crux for book in books for clause in book.clauses),
        "crux": sum(len(book.cruxes) for book in books),
        "example": sum(len(clause.examples) for book in books for clause in book.clauses),
        "scenario": sum(len(book.scenarios) for book in books),
    }
    yield f"Rules: {', '.join(counted(count, noun) for noun, count in counts.items())}."
    yield f"{counted(len(errors), 'error')}, {counted(len(report.warnings), 'warning')}."
