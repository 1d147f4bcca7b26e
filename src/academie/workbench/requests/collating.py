"""Collating another copy, accepting its variants, and playing one against the edition."""

from dataclasses import asdict

from academie.audit.comparison import compare, pairs_of
from academie.audit.options import AuditOptions
from academie.authoring.collating.apparatus import write_variants
from academie.authoring.collating.cruxes import draft_cruxes
from academie.authoring.collating.findings import CollatedCopy, collate
from academie.authoring.scribe.typed_text import clean_name
from academie.engine.game import Game
from academie.facts.comparisons import Comparison
from academie.language.load import load_rulebook
from academie.language.names import crux_named
from academie.wording import comparisons as words
from academie.wording.counts import counted
from academie.wording.evidence import needs
from academie.workbench import uploads
from academie.workbench.desk import Desk, RecentFew
from academie.workbench.given import Json, RequestValues
from academie.workbench.requests.reading import undo_state

_COPIES = RecentFew[CollatedCopy](2, "Collate the copy again.")


def collate_copy(desk: Desk, given: RequestValues) -> Json:
    edition, witness = desk.text().edition, given.text("witness").strip()
    with uploads.received(desk.corpus, given.text("batch")) as path:
        copy = collate(edition, given.text("source"), [path], witness)
    entries = {it.id: name for name, one in desk.chapters(edition).items() for it in one.sentences}
    variants = [one.as_json() | {"entry": entries[one.sentences[0]]} for one in copy.variants]
    return copy.as_json() | {"collation": _COPIES.keep(copy), "variants": variants}


def accept_variants(desk: Desk, given: RequestValues) -> Json:
    copy, editor = _COPIES[given.text("collation")], given.editor()
    accepted = copy.chosen([given.text("accept", 2_000_000)])
    with desk.saving(f"the variants of {copy.witness}") as change:
        description = clean_name(given.text("description"))
        written = write_variants(change, desk.text(), copy, accepted, editor, description)
    return {"said": f"{counted(len(written), 'new variant')} in the apparatus.", **undo_state(desk)}


def draft_crux(desk: Desk, given: RequestValues) -> Json:
    copy = _COPIES[given.text("collation")]
    with desk.saving("the draft of a crux") as change:
        drafts = draft_cruxes(change, copy, copy.numbered(given.number("number")))
    found = [asdict(one) | {"file": f"rules/{one.file.name}"} for one in drafts]
    return {"drafts": found, **undo_state(desk)}


def _in_words(comparison: Comparison) -> Json:
    if not (deal := comparison.test_deal):
        return {"said": words.none_found(comparison), "shared": [], "sides": []}
    sides = [
        {
            "heading": words.heading_of(side),
            "events": [event.text for event in side.events],
            "outcome": words.outcome_in_words(side.outcome),
        }
        for side in deal.sides
    ]
    said = f"{words.introduction(deal)} {needs(deal.conditions)}"
    return {"said": said, "shared": [event.text for event in deal.shared], "sides": sides}


def compare_readings(desk: Desk, given: RequestValues) -> Json:
    """A test deal in which one reading parts from the adopted one."""
    game = Game(load_rulebook(desk.corpus, given.text("game")))
    crux = crux_named(game.book, given.text("crux"))
    pairs = [it for it in pairs_of(game, crux) if it.names == (crux.adopted, given.text("reading"))]
    return {"comparisons": list(map(_in_words, compare(pairs, 0, AuditOptions())))}
