"""The lists at the back of the book: glossary, bibliography, apparatus and concordance."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from academie.edition import (
    Node,
    Occurrence,
    Reading,
    Sense,
    Sentence,
    Work,
    french_spacing,
    target_id,
)
from academie.language.rulebook import Clause, Rulebook, Term
from academie.publish.site.addresses import initial
from academie.publish.site.publication import Publication

# A whole book uses its articles thousands of times. The command and the downloads give them all.
MOST_OCCURRENCES = 500


@dataclass
class Uses:
    sense: Sense
    sentences: dict[Sentence, None] = field(default_factory=dict)
    names: list[tuple[Rulebook, Term]] = field(default_factory=list)


def glossary(site: Publication) -> Mapping[str, Mapping[str, Sequence[Uses]]]:
    """By initial, then by headword."""
    uses = {name: Uses(sense) for name, sense in site.edition.senses.items()}
    for sentence in site.edition.sentences:
        for term in sentence.tree.walk("term"):
            if found := uses.get(target_id(term.get("ref"))):
                found.sentences[sentence] = None
    for book in site.report.books.values():
        for name in book.terms:
            uses[name.sense].names.append((book, name))
    letters: dict[str, dict[str, list[Uses]]] = defaultdict(lambda: defaultdict(list))
    for found in uses.values():
        letters[initial(found.sense.headword)][found.sense.headword].append(found)
    return dict(sorted(letters.items()))


def bibliography(site: Publication) -> Mapping[str, Sequence[Work]]:
    """By the heading of their list, in the editor's order."""
    sections = defaultdict(list)
    for work in site.edition.works:
        sections[work.section].append(work)
    return dict(sections)


def citations(site: Publication) -> Mapping[str, Mapping[str, str]]:
    """Where the editor cites each work: by its id, the label of each place by the place's id."""
    edition = site.edition
    places = (
        *((one.id, one.id, (one.tree, *one.notes)) for one in edition.sentences),
        *((one.id, one.headword, (one.definition,)) for one in edition.senses.values()),
        *((one.id, one.title, one.paragraphs) for one in edition.essays),
    )
    found: dict[str, dict[str, str]] = {work.id: {} for work in edition.works}
    for place, label, trees in places:
        for node in (node for tree in trees for node in tree.walk("ref", "title", "rdg")):
            for pointer in (node.get("target") or node.get("ref") or node.get("wit")).split():
                found.get(target_id(pointer), {})[place] = label
    return found


def borrowings(site: Publication) -> Mapping[str, Sequence[tuple[Rulebook, Clause]]]:
    """The clauses borrowed from each work, by its short name."""
    found = defaultdict(list)
    for book in site.report.books.values():
        for clause in book.clauses:
            for name in clause.sources:
                found[name].append((book, clause))
    return dict(found)


def markup_of(site: Publication, reading: Reading) -> tuple[Node, Node] | None:
    """The `rdg` and the `note` of an emendation or a variant, which may hold links."""
    sentence = site.edition.by_id.get(reading.sentence)
    for app in sentence.tree.walk("app") if sentence else ():
        for number, rdg in enumerate(app.find("rdg")):
            note = next(iter(() if number else app.find("note")), Node("note"))
            witness = " ".join(map(site.edition.witness_name, rdg.get("wit").split()))
            if (rdg.text, witness, note.text) == (reading.other, reading.witness, reading.reason):
                return rdg, note
    return None


def concordance(site: Publication) -> Mapping[str, Mapping[str, Sequence[Occurrence]]]:
    """By initial, then by lemma."""
    letters: dict[str, dict[str, Sequence[Occurrence]]] = defaultdict(dict)
    for lemma, occurrences in site.concordance.lemmas.items():
        letters[initial(lemma)][lemma] = occurrences
    return dict(letters)


def spaced_context(word: Occurrence) -> tuple[str, str]:
    """What stands on either side. Each is spaced with a letter in the place of the word."""
    left, right = word.context(48)
    return french_spacing(f"{left}x")[:-1], french_spacing(f"x{right}")[1:]


def opening_sentence(site: Publication) -> str:
    """The first of the edition's general introduction, which should say what the book is."""
    essays = (one for one in site.essays_of.get(None, ()) if one.kind == "introduction")
    text = next((one.paragraphs[0].text for one in essays if one.paragraphs), "")
    return re.split(r"(?<=[a-z0-9]{2}[.?!]) (?=[A-Z])", text)[0]
