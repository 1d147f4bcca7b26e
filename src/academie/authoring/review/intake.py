"""Reading a review into the TEI. A part that is stale is set aside, and the rest goes in."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from lxml import etree

from academie.authoring.change import CorpusChange, changing
from academie.authoring.proofing.apply import ProofReading, ProofResult
from academie.authoring.proofing.proof_file import Proofed, stamp
from academie.authoring.proofing.refusals import field_faults, new_text
from academie.authoring.review.review_file import Review
from academie.authoring.review.stamps import rule_stamp, sentence_stamp
from academie.authoring.scribe.open_text import UNTOUCHED, OpenText
from academie.authoring.scribe.typed_text import clean_name
from academie.edition.model import Sentence
from academie.edition.opinions import Opinion, opinions_in
from academie.edition.tei.documents import TEI
from academie.errors import AcademieError, Place
from academie.language.load import read_corpus
from academie.language.rulebook import Clause, Crux, Rulebook

_FIELDS = {"text": "fr", "translation": "en"}
_NAMES = {"text": "the French of", "translation": "the English of"}
_NOTHING_NEW = "The file holds nothing that the edition lacks."
_CHANGED = "it has changed since the review"


@dataclass
class ReviewResult:
    proofed: ProofResult
    recorded: list[Opinion] = field(default_factory=list)
    set_aside: list[tuple[Opinion, AcademieError]] = field(default_factory=list)

    @property
    def warnings(self) -> list[AcademieError]:
        return [*(error for _, error in self.set_aside), *self.proofed.warnings]

    def summary(self) -> str:
        done = {work: ids for work, ids in self.proofed.done.items() if ids}
        counts = ", ".join(f"{len(ids)} {work}" for work, ids in done.items())
        parts = (
            f"Changed {self.proofed.file}."
            if done or self.recorded
            else _NOTHING_NEW * (not self.set_aside),
            f"Sentences: {counts}." * bool(done),
            f"Opinions recorded: {len(self.recorded)}." * bool(self.recorded),
            f"Set aside: {len(self.set_aside)}." * bool(self.set_aside),
        )
        return " ".join(filter(None, parts))

    def as_json(self) -> dict[str, object]:
        def named(opinion: Opinion) -> dict[str, str]:
            return {"about": opinion.about, "id": opinion.subject, "verdict": opinion.verdict}

        return {
            "file": self.proofed.file and str(self.proofed.file),
            **self.proofed.done,
            "recorded": list(map(named, self.recorded)),
            "set_aside": [named(opinion) for opinion, _ in self.set_aside],
            "warnings": [warning.as_json() for warning in self.warnings],
        }


class _Intake:
    def __init__(self, text: OpenText, review: Review) -> None:
        self._text, self._review = text, review
        self.reading = ProofReading(text, review.reviewer, "Review")
        self.result = ReviewResult(self.reading.result)
        self._earlier = {
            key: opinion
            for key, opinions in opinions_in(text.edition).items()
            for opinion in opinions
            if opinion.reviewer == review.reviewer
        }

    @cached_property
    def _books(self) -> dict[str, Rulebook]:
        return read_corpus(self._text.corpus)[0]

    def _set_aside(self, opinion: Opinion, why: str) -> None:
        name = f"{_NAMES.get(opinion.about, opinion.about)} {opinion.subject}"
        said = "".join(f" “{words}”" for words in (opinion.proposal, opinion.comment) if words)
        hint = f"{self._review.reviewer} {opinion.verdict}{':' * bool(said)}{said or '.'}"
        error = AcademieError(f"set aside, on {name}: {why}", Place(self._review.name), hint)
        self.result.set_aside.append((opinion, error))

    def _is_recorded(self, opinion: Opinion) -> bool:
        earlier = self._earlier.get((opinion.about, opinion.subject))
        return earlier is not None and replace(earlier, reviewer="", date="") == opinion

    def _record(self, opinion: Opinion, sentence: Sentence) -> None:
        if self._is_recorded(opinion):
            return
        attributes = {"subtype": opinion.about, "status": opinion.verdict, "n": opinion.stamp}
        change = self.reading.reviser_of(sentence).log(sentence, "", type="review", **attributes)
        name = "" if opinion.about in _FIELDS else opinion.subject
        for tag, words in (("ident", name), ("code", opinion.proposal), ("note", opinion.comment)):
            if words:
                etree.SubElement(change, TEI + tag).text = words
        self._text.altering(self._text.document_of(sentence), header_too=True)
        self.result.recorded.append(opinion)

    def _hindrance(self, opinion: Opinion, seen: list[Sentence]) -> str:
        """`seen` is the sentence as it was before this review, and as its rewritings left it."""
        now, name = seen[-1], _FIELDS[opinion.about]
        if opinion.verdict == "rewrites":
            proofed = Proofed(now.id, "", None, {name: opinion.proposal})
            if new_text(proofed, name, now.text if name == "fr" else now.translation) is None:
                return ""
            if faults := [message for message, _ in field_faults(proofed, now)]:
                return faults[0] if opinion.proposal else "its new wording is empty"
        if opinion.stamp not in (sentence_stamp(one, opinion.about) for one in seen):
            earlier = self._earlier.get((opinion.about, now.id))
            # On a second reading of one file, its own French has made its English look stale.
            is_done = (
                self.reading.reviser_of(now).has_signed(now, opinion.about)
                if opinion.verdict == "agrees"
                else earlier is not None
                and (earlier.verdict, earlier.comment) == (opinion.verdict, opinion.comment)
                and earlier.stamp == sentence_stamp(now, opinion.about)
            )
            return "" if is_done else _CHANGED
        has_words = now.translation or name == "fr" or opinion.verdict == "rewrites"
        return "" if has_words else "it has no translation"

    def on_sentence(self, opinion: Opinion) -> None:
        old = self._text.edition.by_id.get(opinion.subject)
        if old is None or old.id != opinion.subject:
            return self._set_aside(opinion, "the edition no longer has this sentence")
        if why := self._hindrance(opinion, [old, now := self._text.sentences[old.id]]):
            return self._set_aside(opinion, why)
        if opinion.verdict == "doubts":
            self.reading.reviser_of(now).withdraw_signature(now, opinion.about)
        else:
            is_signed = opinion.verdict == "agrees"
            fields = (
                {"checked": opinion.about}
                if is_signed
                else {_FIELDS[opinion.about]: opinion.proposal}
            )
            self.reading.read(Proofed(now.id, stamp(now), Place(self._review.name), fields))
        now = self._text.sentences[old.id]
        # A signature says all that a bare agreement does.
        if opinion.verdict != "agrees" or opinion.comment:
            self._record(
                replace(opinion, stamp=sentence_stamp(now, opinion.about), proposal=""), now
            )
        return None

    def on_rule(self, opinion: Opinion) -> None:
        game, _, name = opinion.subject.partition("/")
        book = self._books.get(game)
        rules: tuple[Clause | Crux, ...] = ()
        if book:
            rules = book.cruxes if opinion.about == "crux" else book.clauses
        rule = next((rule for rule in rules if name in rule.names), None)
        if rule is None:
            return self._set_aside(opinion, "the rules no longer have it, or cannot be read")
        if rule_stamp(rule) != opinion.stamp:
            return self._set_aside(opinion, _CHANGED)
        readings = [one.reading for one in rule.readings] if isinstance(rule, Crux) else []
        if opinion.verdict == "prefers" and opinion.proposal not in readings:
            return self._set_aside(opinion, "it has no such reading")
        try:
            quoted = [one for line in rule.lines for one in self._text.edition.at(line)]
        except AcademieError:
            quoted = []
        if not quoted:
            return self._set_aside(opinion, "the lines that it cites hold no sentence")
        return self._record(opinion, quoted[0])


def apply_review(change: CorpusChange, text: OpenText, review: Review) -> ReviewResult:
    """New French and English go into the text. A new rule is only recorded, and does not run."""
    if not review.reviewer:
        hint = f"{UNTOUCHED} Give it with --editor NAME."
        raise AcademieError("the review has no reviewer's name", Place(review.name), hint)
    intake = _Intake(text, review)
    # The French goes first, since a signature on the English covers both.
    for opinion in sorted(review.opinions, key=lambda opinion: opinion.about != "text"):
        (intake.on_sentence if opinion.about in _FIELDS else intake.on_rule)(opinion)
    intake.reading.finish(change)
    return intake.result


def read_review(corpus: Path, review: Review, editor: str = "") -> ReviewResult:
    """`editor` overrides the name that the review gives."""
    review = replace(review, reviewer=clean_name(editor) or review.reviewer)
    with changing(corpus) as change:
        return apply_review(change, OpenText(corpus), review)
