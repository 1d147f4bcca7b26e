"""How far a game's rules and its text answer to each other."""

from collections import Counter
from dataclasses import dataclass

from academie.audit.static.links import link
from academie.edition import Edition
from academie.language.rulebook import NOT_THE_BOOKS, STATUSES, Rulebook


@dataclass(frozen=True)
class Passage:
    """`reason` is why it holds no rule; it is empty if nobody has said."""

    id: str
    lines: tuple[str, ...]
    text: str
    reason: str


@dataclass(frozen=True)
class Unsupported:
    """`status` is `borrowed`, `invented`, or `misquoted` if its words are not at its lines."""

    clause: str
    lines: tuple[str, ...]
    status: str
    reason: str


@dataclass(frozen=True)
class Coverage:
    """`statuses` and `unsupported` count the clauses and the readings in force."""

    sentences: int
    encoded: int
    no_rule: tuple[Passage, ...]
    unaccounted: tuple[Passage, ...]
    statuses: dict[str, int]
    unsupported: tuple[Unsupported, ...]


def coverage_of(
    edition: Edition, book: Rulebook, others: list[Rulebook], readings: dict[str, str]
) -> Coverage:
    """A game's sentences are those of the entry that its title cites, and any others it cites.

    A sentence that only one of the `others` accounts for is that game's.
    """
    links = link(edition, [book])
    linked = {*links.clauses, *links.no_rules}
    entries = {it.entry for it in edition.sentences if set(it.lines) & set(book.lines)} - {""}
    own = [it for it in edition.sentences if it.entry in entries or it.id in linked]
    if any(it.id not in linked for it in own):
        theirs = link(edition, others)
        own = [
            it for it in own if it.id in linked or it.id not in {*theirs.clauses, *theirs.no_rules}
        ]
    bare = [
        Passage(
            it.id, it.lines, it.text, mark.reason if (mark := links.no_rules.get(it.id)) else ""
        )
        for it in own
        if not links.encodes(it.id)
    ]
    anchored = {it.clause.id for each in links.clauses.values() for it in each}
    clauses = [
        it
        for it in book.clauses
        if not it.is_draft and (not it.crux or readings[it.crux] == it.reading)
    ]
    statuses = Counter(it.status for it in clauses)
    return Coverage(
        len(own),
        len(own) - len(bare),
        tuple(it for it in bare if it.reason),
        tuple(it for it in bare if not it.reason),
        {status: statuses[status] for status in STATUSES},
        tuple(
            Unsupported(it.id, it.lines, it.status if it.id in anchored else "misquoted", it.reason)
            for it in clauses
            if it.id not in anchored or it.status in NOT_THE_BOOKS
        ),
    )
