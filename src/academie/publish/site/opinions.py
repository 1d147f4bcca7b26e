"""What reviewers have said of each thing on the site, and whether it is still as they saw it."""

from academie.authoring.review.stamps import rule_stamp, sentence_stamp
from academie.edition import Edition, Sentence
from academie.edition.opinions import Opinion, opinions_in
from academie.language.rulebook import Clause, Crux, Rulebook

Said = list[tuple[Opinion, bool]]


class PublishedOpinions:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._all = edition, opinions_in(edition)

    def on_sentence(self, sentence: Sentence, about: str) -> Said:
        """A doubt is over once its author has signed."""
        signers = {
            name
            for signature in sentence.signatures
            if signature.current and signature.what == about
            for name in self._edition.names(signature.editor)
        }
        return [
            (opinion, opinion.stamp == sentence_stamp(sentence, about))
            for opinion in self._all.get((about, sentence.id), ())
            if opinion.verdict != "doubts" or opinion.reviewer not in signers
        ]

    def on_rule(self, book: Rulebook, rule: Clause | Crux) -> Said:
        about = "crux" if isinstance(rule, Crux) else "clause"
        found = (self._all.get((about, f"{book.id}/{name}"), ()) for name in rule.names)
        return [(one, one.stamp == rule_stamp(rule)) for opinions in found for one in opinions]
