"""The links between rules and text: each is verified, and each sentence accounted for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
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
    """By sentence id. A clause with no body is a draft: it encodes nothing.

    `acting` holds what is quoted by the clauses, the adopted readings, and their tests.
    """

    clauses: dict[str, list[Link]] = field(default_factory=lambda: defaultdict(list))
    acting: dict[str, list[Quoted]] = field(default_factory=lambda: defaultdict(list))
    notes: dict[str, list[tuple[NoRule, Quoted]]] = field(default_factory=lambda: defaultdict(list))
    unquoted_notes: dict[str, NoRule] = field(default_factory=dict)
    faults: list[AcademieError] = field(default_factory=list)

    @cached_property
    def no_rules(self) -> dict[str, NoRule]:
        """One note for each sentence that has any."""
        return self.unquoted_notes | {name: notes[-1][0] for name, notes in self.notes.items()}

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

    def act(spans: Iterable[Quoted]) -> None:
        for span in spans:
            links.acting[span.sentence.id].append(span)

    for book in books:
        standing_at(book.lines, book.place)
        adopted = {f"{crux.id}.{crux.adopted}" for crux in book.cruxes}
        for clause in book.clauses:
            faults = len(links.faults)
            spans = [span for citation in clause.citations for span in cited(citation)]
            for quoted in spans:
                links.clauses[quoted.sentence.id].append(Link(book, clause, quoted))
            if faults == len(links.faults):
                for words, place, is_example in _french_in(clause):
                    found = located(clause.lines, words, place)
                    spans += found if is_example else ()
            if clause.id in adopted or not (clause.crux or clause.is_draft):
                act(spans)
        for mark in book.no_rules:
            if mark.citation.quotation:
                for span in cited(mark.citation):
                    links.notes[span.sentence.id].append((mark, span))
            else:
                for sentence in standing_at(mark.citation.references, mark.place):
                    links.unquoted_notes.setdefault(sentence, mark)
        for claim in book.claims:
            act(cited(claim.citation))
        for citation in filter(None, (scenario.citation for scenario in book.scenarios)):
            act(cited(citation))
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


def unlisted_works(edition: Edition, books: Iterable[Rulebook]) -> Iterator[AcademieError]:
    """Where an edition has a bibliography, a borrowed clause names a work in it, or a witness."""
    witnesses = set(map(edition.witness_name, edition.witnesses))
    clauses = (clause for book in books for clause in book.clauses if edition.works)
    for clause in clauses:
        for name in clause.sources:
            if name not in edition.works_by_name and name not in witnesses:
                hint = did_you_mean(name, edition.works_by_name)
                yield AcademieError(
                    f"the bibliography has no work named '{name}'",
                    clause.place,
                    hint or f'Add a <bibl n="{name}"> that says how much of it was seen.',
                )


def _french_in(clause: Clause) -> Iterator[tuple[str, Place, bool]]:
    """The book's own words for examples and moves, which must be on the clause's lines too."""
    yield from (
        (example.quotation, example.place, True) for example in clause.examples if example.quotation
    )
    yield from (
        (rule.french, rule.place, False)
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
