"""Which sentences of a game's text have clauses, and which clauses have no text."""

from collections import Counter

from academie.audit.static.links import link
from academie.edition import Edition, Sentence
from academie.facts.findings import Coverage, Passage, Unsupported
from academie.language.rulebook import NOT_THE_BOOKS, STATUSES, Rulebook


def _sentences_of(
    edition: Edition, book: Rulebook, linked: set[str], others: list[Rulebook]
) -> list[Sentence]:
    """Those of the entry that its title cites, and any others that it cites.

    A sentence that only one of the `others` accounts for is that game's.
    """
    every, title = edition.sentences, set(book.lines)
    entries = {sentence.entry for sentence in every if title.intersection(sentence.lines)} - {""}
    own = [sentence for sentence in every if sentence.entry in entries or sentence.id in linked]
    if all(sentence.id in linked for sentence in own):
        return own
    links = link(edition, others)
    theirs = {*links.clauses, *links.no_rules} - linked
    return [sentence for sentence in own if sentence.id not in theirs]


def coverage_of(
    edition: Edition, book: Rulebook, others: list[Rulebook], readings: dict[str, str]
) -> Coverage:
    links = link(edition, [book])
    own = _sentences_of(edition, book, {*links.clauses, *links.no_rules}, others)
    reasons = {sentence: mark.reason for sentence, mark in links.no_rules.items()}
    bare = [
        Passage(sentence.id, sentence.lines, sentence.text, reasons.get(sentence.id, ""))
        for sentence in own
        if not links.encodes(sentence.id)
    ]
    quoting = {found.clause.id for each in links.clauses.values() for found in each}
    clauses = [
        clause
        for clause in book.clauses
        if not clause.is_draft and (not clause.crux or readings[clause.crux] == clause.reading)
    ]
    statuses = Counter(clause.status for clause in clauses)
    return Coverage(
        len(own),
        len(own) - len(bare),
        tuple(passage for passage in bare if passage.reason),
        tuple(passage for passage in bare if not passage.reason),
        {status: statuses[status] for status in STATUSES},
        tuple(
            Unsupported(
                clause.id, clause.lines, clause.status, clause.id not in quoting, clause.reason
            )
            for clause in clauses
            if clause.id not in quoting or clause.status in NOT_THE_BOOKS
        ),
    )
