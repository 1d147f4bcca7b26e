"""The links between rules and text: each is verified, and each sentence accounted for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from academie.edition import Edition, Quoted
from academie.errors import AcademieError, Place, did_you_mean
from academie.language.load import sound_corpus
from academie.language.names import ids_of
from academie.language.rulebook import Citation, Clause, NoRule, Permission, Rulebook


@dataclass(frozen=True)
class Link:
    book: Rulebook
    clause: Clause
    quoted: Quoted


@dataclass
class Links:
    """By sentence id. A clause with no body is a draft: it encodes nothing."""

    clauses: dict[str, list[Link]] = field(default_factory=lambda: defaultdict(list))
    no_rules: dict[str, NoRule] = field(default_factory=dict)
    faults: list[AcademieError] = field(default_factory=list)

    def encodes(self, sentence: str) -> bool:
        return any(not link.clause.is_draft for link in self.clauses.get(sentence, ()))


def link(edition: Edition, books: Iterable[Rulebook]) -> Links:
    links = Links()

    def located(references: Iterable[str], words: str, place: Place) -> tuple[Quoted, ...]:
        try:
            return edition.locate(references, words)
        except AcademieError as error:
            links.faults.append(AcademieError(error.message, _at(place, words), error.hint))
            return ()

    def cited(citation: Citation) -> tuple[Quoted, ...]:
        return located(citation.references, citation.quotation, citation.place)

    def standing_at(references: Iterable[str], place: Place) -> list[str]:
        try:
            return [sentence.id for reference in references for sentence in edition.at(reference)]
        except AcademieError as error:
            links.faults.append(AcademieError(error.message, place, error.hint))
            return []

    for book in books:
        standing_at(book.lines, book.place)
        for clause in book.clauses:
            faults = len(links.faults)
            for quoted in (span for citation in clause.citations for span in cited(citation)):
                links.clauses[quoted.sentence.id].append(Link(book, clause, quoted))
            if faults == len(links.faults):
                for words, place in _french_in(clause):
                    located(clause.lines, words, place)
        for mark in book.no_rules:
            if mark.citation.quotation:
                links.no_rules |= {span.sentence.id: mark for span in cited(mark.citation)}
            else:
                for sentence in standing_at(mark.citation.references, mark.place):
                    links.no_rules.setdefault(sentence, mark)
        for claim in book.claims:
            cited(claim.citation)
        for citation in filter(None, (scenario.citation for scenario in book.scenarios)):
            cited(citation)
        links.faults += (
            AcademieError(
                f"the glossary has no sense '{term.sense}'",
                _at(term.place, term.sense),
                did_you_mean(term.sense, edition.senses),
            )
            for term in book.terms
            if term.sense not in edition.senses
        )
    return links


def _french_in(clause: Clause) -> Iterator[tuple[str, Place]]:
    """The book's own words for examples and moves, which must be on the clause's lines too."""
    yield from (
        (example.quotation, example.place) for example in clause.examples if example.quotation
    )
    yield from (
        (rule.french, rule.place)
        for rule in clause.rules
        if isinstance(rule, Permission) and rule.french
    )


def _at(place: Place, words: str) -> Place:
    column = place.text.find(words[:12], max(place.column - 1, 0)) + 1
    return replace(place, column=column) if words and column else place


def clauses_by_sentence(corpus: Path, edition: Edition) -> dict[str, list[str]]:
    return {
        sentence: list(dict.fromkeys(found.clause.id for found in links))
        for sentence, links in link(edition, sound_corpus(corpus).values()).clauses.items()
    }


def rule_ids(books: Iterable[Rulebook]) -> Iterator[str]:
    """Everything in the rules that can be cited, as `game/name`, former names included."""
    for book in books:
        own = [name for crux in book.cruxes for name in crux.names]
        own += (claim.id for claim in book.claims)
        own += (name for clause in book.clauses for name in ids_of(clause, book))
        yield from (f"{book.id}/{name}" for name in own)
