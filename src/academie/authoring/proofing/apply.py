"""Reading a proof into the TEI: all of it, or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from academie.authoring.change import CorpusChange, changing
from academie.authoring.proofing.actions import (
    Emend,
    MarkTerm,
    MergeWithNext,
    RemoveMark,
    SplitSentence,
    WriteNote,
)
from academie.authoring.proofing.consequences import broken_quotations, lapsed_signatures
from academie.authoring.proofing.proof_file import Proof, Proofed, read_proof, renew_proof, stamp
from academie.authoring.proofing.refusals import is_overtaken, new_text, refusals
from academie.authoring.proofing.reviser import Reviser
from academie.authoring.scribe.open_text import UNTOUCHED, OpenText
from academie.authoring.scribe.typed_text import clean_name
from academie.edition.model import Sentence
from academie.errors import AcademieError, Faults

WORK = ("corrected", "translated", "emended", "annotated", "divided", "signed")


@dataclass
class ProofResult:
    """`done` has the ids of the sentences that were changed, under each kind of `WORK`.

    `became` has what each changed sentence is now: itself, its parts, or nothing after a merge.
    """

    file: Path | None = None
    done: dict[str, list[str]] = field(default_factory=lambda: {work: [] for work in WORK})
    became: dict[str, list[Sentence]] = field(default_factory=dict)
    warnings: list[AcademieError] = field(default_factory=list)


@contextmanager
def _about(proofed: Proofed) -> Iterator[None]:
    try:
        yield
    except AcademieError as error:
        if error.hint.startswith(UNTOUCHED):
            raise
        hint = f"{UNTOUCHED} {error.hint}".strip()
        raise AcademieError(f"in {proofed.id}, {error.message}", proofed.place, hint) from None


class ProofReading:
    """The work of one editor, sentence by sentence. `finish` adds it all to a change."""

    def __init__(self, text: OpenText, editor: str, role: str = "Proofing") -> None:
        self._text, self._editor, self._role = text, editor, role
        self._revisers: dict[Path, Reviser] = {}
        self.result = ProofResult()

    def reviser_of(self, sentence: Sentence) -> Reviser:
        if (path := self._text.document_of(sentence).path) not in self._revisers:
            source = next(one for one in self._text.edition.sources if one.path == path)
            self._revisers[path] = Reviser(self._text, source, self._editor, self._role)
            self.result.file = self.result.file or path
        return self._revisers[path]

    def _did(self, work: str, old: Sentence, new: Sentence) -> Sentence:
        if new is not old:
            self.result.done[work] += [] if old.id in self.result.done[work][-1:] else [old.id]
            self.result.became.setdefault(old.id, [new])
        return new

    def _reword(self, proofed: Proofed, sentence: Sentence) -> Sentence:
        reviser = self.reviser_of(sentence)
        if text := new_text(proofed, "fr", sentence.text):
            corrected = reviser.correct(sentence, text, proofed.certainty)
            sentence = self._did("corrected", sentence, corrected)
        if text := new_text(proofed, "en", sentence.translation):
            sentence = self._did("translated", sentence, reviser.translate(sentence, text))
        if new_text(proofed, "fr", sentence.text) or new_text(proofed, "en", sentence.translation):
            raise AcademieError(
                f"the change to {proofed.id} does not fit the markup that is there",
                proofed.place,
                f"{UNTOUCHED} Make this one change in the TEI, at {sentence.place}.",
            )
        return sentence

    def _annotate(self, proofed: Proofed, sentence: Sentence) -> Sentence:
        reviser = self.reviser_of(sentence)
        for action in proofed.actions:
            work, new = "annotated", sentence
            match action:
                case Emend():
                    certainty = action.certainty or proofed.certainty
                    work, new = "emended", reviser.emend(sentence, action, certainty)
                case RemoveMark(what="emendation"):
                    work, new = "emended", reviser.remove_mark(sentence, action)
                case RemoveMark():
                    new = reviser.remove_mark(sentence, action)
                case MarkTerm():
                    new = reviser.mark_term(sentence, action)
                case WriteNote():
                    new = reviser.write_note(sentence, action)
            sentence = self._did(work, sentence, new)
        return sentence

    def _split(self, proofed: Proofed, sentence: Sentence) -> list[Sentence]:
        splits = [action for action in proofed.actions if isinstance(action, SplitSentence)]
        parts = [sentence]
        for action in sorted(splits, key=lambda split: split.french.found_in(sentence.text)):
            parts[-1:] = self.reviser_of(sentence).split(parts[-1], action)
            self._did("divided", sentence, parts[0])
            self.result.became[sentence.id] = parts
        return parts

    def read(self, proofed: Proofed) -> None:
        """All but a merge, which must wait for the work on the next sentence."""
        sentence = self._text.sentences[proofed.id]
        with _about(proofed):
            parts = self._split(proofed, self._annotate(proofed, self._reword(proofed, sentence)))
        reviser = self.reviser_of(sentence)
        for part in parts:
            for what in proofed.words("checked"):
                if (what == "text" or part.translation) and not reviser.has_signed(part, what):
                    part = self._did("signed", part, reviser.sign(part, what))

    def merge(self, proofed: Proofed) -> None:
        became = self.result.became
        parts = became.get(proofed.id)
        last = self._text.sentences[parts[-1].id if parts else proofed.id]
        with _about(proofed):
            whole, second = self.reviser_of(last).merge(last)
        self._did("divided", self._text.edition.by_id[proofed.id], whole)
        became[second.id] = became.get(second.id, [])[1:]

    def finish(self, change: CorpusChange) -> ProofResult:
        before, result = self._text.edition, self.result
        self._text.save(change)
        after = self._text.edition
        result.became = {
            name: [after.by_id[part.id] for part in parts]
            for name, parts in result.became.items()
            if name in before.by_id and before.by_id[name].id == name
        }
        old = [before.by_id[name] for name in result.became]
        new = [part for parts in result.became.values() for part in parts]
        reworded = {*result.done["corrected"], *result.done["emended"]}
        result.warnings += (one for reviser in self._revisers.values() for one in reviser.warnings)
        result.warnings += lapsed_signatures(old, new)
        result.warnings += broken_quotations(before, after, (it for it in old if it.id in reworded))
        return result


def apply_proof(change: CorpusChange, text: OpenText, proof: Proof) -> ProofResult:
    """Adds the proof's work to `change`."""
    known = text.edition.by_id
    if faults := list(refusals(text.edition, proof)):
        raise Faults(faults[:20])
    reading = ProofReading(text, proof.editor)
    overtaken = {one.id: one for one in proof.sentences if is_overtaken(one, known[one.id])}
    if first := next(iter(overtaken.values()), None):
        more = f" and {len(overtaken) - 1} more" if len(overtaken) > 1 else ""
        message = f"the edition has a newer {first.id}{more} than this file, and keeps it"
        hint = "You had not changed it. To work on it, write a new proof file."
        reading.result.warnings.append(AcademieError(message, first.place, hint))
    for proofed in proof.sentences:
        if proofed.id not in overtaken:
            reading.read(proofed)
    for proofed in reversed(proof.sentences):
        if MergeWithNext() in proofed.actions:
            reading.merge(proofed)
    return reading.finish(change)


def read_into_edition(corpus: Path, file: Path, editor: str = "") -> ProofResult:
    """Applies a proof file, then brings it up to date. `editor` overrides the name in it."""
    proof = read_proof(file)
    proof = replace(proof, editor=clean_name(editor) or proof.editor)
    with changing(corpus) as change:
        result = apply_proof(change, text := OpenText(corpus), proof)
    blocks = [one for one in proof.sentences if one.id in result.became]
    rewritten = {
        one.id: result.became[one.id] for one in blocks if one.actions or not result.became[one.id]
    }
    stamps = {one.id: stamp(text.sentences[one.id]) for one in blocks}
    if file.is_file() and (rewritten or any(stamps[one.id] != one.stamp for one in blocks)):
        try:
            renew_proof(file, text.edition, stamps, rewritten)
        except AcademieError as error:
            hint = "Your work is in the edition. To go on, write a new proof file."
            result.warnings.append(AcademieError(error.message, error.place, hint))
    return result
