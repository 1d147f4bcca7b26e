"""The summary that `check` and `site` print of an edition's errors and warnings."""

from collections.abc import Iterator

from academie.audit.check import Report
from academie.audit.static.words import Account
from academie.wording.counts import counted

_MOST_WARNINGS, _MOST_STRETCHES = 20, 500


def _unaccounted(report: Report) -> Iterator[str]:
    """A sentence of which nothing is accounted for has a warning of its own."""
    stretches = [
        stretch
        for stretch in report.with_account(Account.UNACCOUNTED)
        if report.links.encodes(stretch.sentence.id) or stretch.sentence.id in report.links.no_rules
    ]
    if stretches:
        yield "No clause quotes these words, and no note accounts for them:"
    yield from (f"  {one.sentence.id} « {one.text} »" for one in stretches[:_MOST_STRETCHES])
    if len(stretches) > _MOST_STRETCHES:
        yield f"  … and {len(stretches) - _MOST_STRETCHES} more: see --json."


def summary_of_check(report: Report) -> Iterator[str]:
    errors, books = report.faults, report.books.values()
    yield from (f"warning: {warning}" for warning in report.warnings[:_MOST_WARNINGS])
    if len(report.warnings) > _MOST_WARNINGS:
        yield f"… and {len(report.warnings) - _MOST_WARNINGS} more warnings: see --json."
    yield from () if report.errors else _unaccounted(report)
    if report.consequences:
        yield "Your rules change the outcome of these tests of the edition's. That is no fault:"
    yield from (f"changed: {one}" for one in report.consequences)
    yield from (f"error: {error}" for error in errors)
    yield (
        "Sentences: {total} ({encoded} encoded, {no_rule} with no rule, "
        "{unaccounted} unaccounted for).".format(**report.sentences)
    )
    yield (
        "Words: {total} ({quoted} quoted, {no_rule} with no rule, {not_modelled} not modelled, "
        "{unaccounted} unaccounted for).".format(**report.words)
    )
    counts = {
        "clause": sum(not clause.crux for book in books for clause in book.clauses),
        "crux": sum(len(book.cruxes) for book in books),
        "example": sum(len(clause.examples) for book in books for clause in book.clauses),
        "scenario": sum(len(book.scenarios) for book in books),
    }
    yield f"Rules: {', '.join(counted(count, noun) for noun, count in counts.items())}."
    yield f"{counted(len(errors), 'error')}, {counted(len(report.warnings), 'warning')}."
