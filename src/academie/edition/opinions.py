"""What reviewers have said of sentences, clauses and cruxes, as the headers record it.

    <change type="review" subtype="clause" status="doubts" n="DIGEST" target="#A.22.1"
            who="#A.editor-ann" when="2027-01-05">
      <ident>ambigu/prime</ident> <note>…</note></change>

`target` is the sentence, or that which the rule quotes first. A `code` holds what is proposed.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from academie.edition.edition import Edition
from academie.edition.markup import Node, target_id

VERDICTS = {
    "text": ("agrees", "doubts", "rewrites"),
    "translation": ("agrees", "doubts", "rewrites"),
    "clause": ("agrees", "doubts", "rewrites"),
    "crux": ("prefers", "doubts"),
}


@dataclass(frozen=True)
class Opinion:
    about: str  # a key of VERDICTS
    subject: str  # a sentence's id, or game/name
    verdict: str
    stamp: str  # the digest of what the reviewer saw
    comment: str = ""
    proposal: str = ""  # the new wording, or the reading that is preferred
    reviewer: str = ""
    date: str = ""


def _text_of(change: Node, tag: str) -> str:
    return "".join(part for node in change.find(tag) for part in node.children if type(part) is str)


def _recorded(edition: Edition) -> Iterator[Opinion]:
    for source in edition.sources:
        for change in source.header.walk("change"):
            about, verdict = change.get("subtype"), change.get("status")
            if change.get("type") == "review" and verdict in VERDICTS.get(about, ()):
                name = target_id(change.get("target"))
                sentence = edition.by_id[name].id if name in edition.by_id else name
                yield Opinion(
                    about,
                    _text_of(change, "ident") or sentence,
                    verdict,
                    change.get("n"),
                    _text_of(change, "note"),
                    _text_of(change, "code"),
                    ", ".join(edition.names(change.get("who"))),
                    change.get("when"),
                )


def opinions_in(edition: Edition) -> Mapping[tuple[str, str], Sequence[Opinion]]:
    """By what they are about and its id. Each reviewer's latest stands for their earlier ones."""
    found: dict[tuple[str, str], dict[str, Opinion]] = defaultdict(dict)
    for opinion in _recorded(edition):
        found[opinion.about, opinion.subject][opinion.reviewer] = opinion
    return {key: list(by_reviewer.values()) for key, by_reviewer in found.items()}
