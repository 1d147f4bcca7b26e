"""Saving work on the text. A request is made into a proof, and read in like a proof file."""

from academie.authoring import undo as history
from academie.authoring.proofing.actions import (
    ChosenWords,
    EditorsAction,
    Emend,
    MarkTerm,
    MergeWithNext,
    NewSense,
    RemoveMark,
    SplitSentence,
    WriteNote,
)
from academie.authoring.proofing.apply import apply_proof
from academie.authoring.proofing.proof_file import Proof, Proofed, stamp, wrong_choices
from academie.authoring.proofing.refusals import StaleWork
from academie.authoring.proofing.suggestions import settle
from academie.errors import AcademieError
from academie.workbench.desk import Desk
from academie.workbench.given import Json, RequestValues

_MARKS = ("term", "english term", "emendation")


def chosen_words(given: RequestValues) -> ChosenWords:
    return ChosenWords(*map(given.text, ("text", "before", "after")))


def _sense(given: RequestValues) -> str | NewSense:
    if sense := given.text("sense"):
        return sense
    parts = [given.text(name).strip() for name in ("headword", "gloss", "definition")]
    if not all(parts):
        raise AcademieError("a new sense needs its headword, its gloss and its definition")
    return NewSense(*parts)


def _action(given: RequestValues) -> EditorsAction:
    match given.text("do"):
        case "emend" if given.text("certainty") in ("", "high", "medium", "low"):
            words = chosen_words(given.part("words"))
            return Emend(words, *map(given.text, ("text", "reason", "certainty")))
        case "term":
            return MarkTerm(chosen_words(given.part("words")), _sense(given), given.flag("english"))
        case "remove" if given.text("what") in _MARKS:
            return RemoveMark(chosen_words(given.part("words")), given.text("what"))
        case "note" if given.text("text").strip() or given.text("stamp"):
            return WriteNote(given.text("text").strip(), given.text("stamp"))
        case "split":
            english = chosen_words(given.part("english")) if "english" in given else None
            return SplitSentence(chosen_words(given.part("words")), english)
        case "merge":
            return MergeWithNext()
    raise AcademieError("there is nothing to save in this")


def _proofed(given: RequestValues) -> Proofed:
    names = (name for name in ("fr", "en", "certainty", "checked") if name in given)
    fields = {name: given.text(name) for name in names}
    actions = list(map(_action, given.parts("actions")))
    proofed = Proofed(given.text("id"), given.text("stamp"), None, fields, actions)
    for fault in wrong_choices(proofed):
        raise fault
    return proofed


def save(desk: Desk, given: RequestValues) -> Json:
    proof = Proof(given.editor(), tuple(map(_proofed, given.parts("sentences"))))
    if len({proofed.id for proofed in proof.sentences}) != max(len(proof.sentences), 1):
        raise AcademieError("a save holds one sentence or more, and each of them once")
    first = proof.sentences[0].id
    with desk.saving(f"{given.text('label', 100) or 'the change to'} {first}") as change:
        text = desk.text()
        for proofed in proof.sentences:
            now = text.edition.by_id.get(proofed.id)
            if now is None or (now.id, stamp(now)) != (proofed.id, proofed.stamp):
                hint = "Nothing was saved, and what you typed is still here."
                raise StaleWork(f"{proofed.id} has been changed elsewhere", hint=hint)
            for name, old in (("fr", now.text), ("en", now.translation)):
                if old and not proofed.fields.get(name, old).strip():
                    hint = "For words that cannot be read, mark a gap."
                    raise AcademieError(
                        "a sentence or its translation cannot be emptied", hint=hint
                    )
        if "suggestion" in given:
            settled = given.part("suggestion")
            outcome = f"{'taken' if settled.flag('taken') else 'refused'} by {proof.editor}"
            source = text.edition.source(text.sentences[first].lines[0].partition(":")[0])
            settle(change, source, settled.text("row"), outcome)
        result = apply_proof(change, text, proof)
    return {"warnings": [warning.as_json() for warning in result.warnings]}


def undo(desk: Desk, given: RequestValues) -> Json:
    with desk.lock:
        return {"undone": history.undo(desk.corpus, given.text("name"))}
