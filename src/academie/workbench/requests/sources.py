"""Starting an edition, adding a source, taking in a review, and checking the whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from academie.audit.check import check
from academie.authoring.change import changing
from academie.authoring.ingest import add_source
from academie.authoring.ingest_report import account_in_words, warnings_about
from academie.authoring.proofing.proof_file import MAX_BYTES
from academie.authoring.review.intake import apply_review
from academie.authoring.review.review_file import parse_review
from academie.authoring.scribe.typed_text import clean_name
from academie.authoring.starter import start_corpus
from academie.authoring.undo import prepare_folder, undoable
from academie.files import read_text
from academie.progress import Progress
from academie.wording.counts import counted
from academie.workbench import uploads
from academie.workbench.desk import Desk
from academie.workbench.given import Json, RequestValues

_MOST_SHOWN = 200


def start(desk: Desk, given: RequestValues) -> Json:
    start_corpus(desk.corpus, clean_name(given.text("title")), with_sample=given.flag("sample"))
    with changing(desk.corpus) as change:
        prepare_folder(change)
    return {}


def new_source(desk: Desk, given: RequestValues) -> Json:
    @contextmanager
    def showing(label: str) -> Iterator[Progress]:
        def report(done: int, total: int) -> None:
            desk.progress = f"{label}: {done} of {total}"

        try:
            yield report
        finally:
            desk.progress = ""

    title, siglum = (clean_name(given.text(name, 200)) or None for name in ("title", "siglum"))
    named = {"name": title, "siglum": siglum, "title": title}
    with uploads.received(desk.corpus, given.text("batch")) as path, undoable("adding a source"):
        added = add_source(
            [path], desk.corpus, correct=given.flag("correct"), showing=showing, **named
        )
    ingested = added.ingested
    said = (
        f"Source {added.siglum} is added. {account_in_words(added.words)} The cleaner made "
        f"{counted(len(ingested.corrections), 'correction')} and "
        f"{counted(len(ingested.suggestions), 'suggestion')}."
    )
    warnings = [
        {"message": one.replace(f"{path}{os.sep}", "")}
        for one in warnings_about(ingested, added.links)
    ]
    return {"siglum": added.siglum, "said": said, "warnings": warnings}


def progress(desk: Desk, _: RequestValues) -> Json:
    return {"said": desk.progress}


def take_review(desk: Desk, given: RequestValues) -> Json:
    with uploads.received(desk.corpus, given.text("batch")) as path:
        review = parse_review(read_text(path, MAX_BYTES), path.name)
    with desk.saving(f"the review by {review.reviewer}") as change:
        result = apply_review(change, desk.text(), review)
    return {"said": result.summary(), "warnings": [one.as_json() for one in result.warnings]}


def check_all(desk: Desk, _: RequestValues) -> Json:
    report = check(desk.corpus)
    errors, warnings = report.faults, report.warnings
    return {
        "said": f"{counted(len(errors), 'error')}, {counted(len(warnings), 'warning')}.",
        "errors": [one.as_json() for one in errors[:_MOST_SHOWN]],
        "warnings": [one.as_json() for one in warnings[:_MOST_SHOWN]],
    }
