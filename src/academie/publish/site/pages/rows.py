"""The rows of a reading page: each sentence with its margin, its clauses and its cruxes."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from academie.audit.static.words import Account, WordRun
from academie.edition import Layer, Node, Paragraph, Sentence, mark
from academie.language.rulebook import Clause, Crux, NoRule, Rulebook
from academie.publish.chapters import Chapter
from academie.publish.site.pages.facsimiles import PageBreak, page_break
from academie.publish.site.publication import Publication, clause_key

_LEFT_OUT = (Account.NOT_MODELLED, Account.UNACCOUNTED)


@dataclass(frozen=True)
class Beside:
    """A clause, or the readings of one crux that quote this sentence."""

    book: Rulebook
    crux: Crux | None
    clauses: list[Clause]


@dataclass(frozen=True)
class Row:
    sentence: Sentence
    block: str  # head, p, cell or note
    opens_block: bool
    label: str  # of a note or a cell
    table: list[list[Paragraph]]  # the whole of the table that starts here, if one does
    anchors: list[str]  # the lines that start here, and the sentences merged into this one
    furniture: list[Node]
    pages: list[PageBreak]
    beside: list[Beside]
    elsewhere: list[tuple[Rulebook, Clause]]  # those that quote it, but stand by another sentence
    no_rule: NoRule | None
    left_out: list[WordRun]  # the words that are not modelled, or that nothing accounts for


def marked(site: Publication, sentence: Sentence, only: Collection[str] | None = None) -> Node:
    """The sentence's tree, with a mark on the words that each clause, or each of `only`, quotes.

    Without `only`, the words that no rule in force quotes are marked with their account.
    """
    spans: dict[Layer, dict[str, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    for stretch in () if only else site.report.stretches[sentence.id]:
        if stretch.account is not Account.QUOTED:
            spans[Layer.CORRECTED][stretch.account.value].append((stretch.start, stretch.end))
    for link in site.report.links.clauses.get(sentence.id, ()):
        if (key := clause_key(link.book, link.clause)) in (only or (key,)):
            spans[link.quoted.layer][key].append((link.quoted.start, link.quoted.end))
    tree = sentence.tree
    for layer, labelled in spans.items():
        tree = mark(tree, labelled, layer)
    return tree


def _rules(
    site: Publication, sentence: Sentence
) -> tuple[list[Beside], list[tuple[Rulebook, Clause]]]:
    links = site.report.links.clauses.get(sentence.id, ())
    beside: dict[tuple[str, str], Beside] = {}
    elsewhere = []
    for link in {clause_key(link.book, link.clause): link for link in links}.values():
        book, clause = link.book, link.clause
        if site.home(book, clause).id == sentence.id:
            crux = next((one for one in book.cruxes if one.id == clause.crux), None)
            group = beside.setdefault((book.id, clause.crux or clause.id), Beside(book, crux, []))
            group.clauses.append(clause)
        else:
            elsewhere.append((book, clause))
    return sorted(beside.values(), key=lambda group: bool(group.crux)), elsewhere


def _label(block: Paragraph) -> str:
    if block.slot:
        return f"row {block.slot.row}, column {block.slot.column}"
    return {"foot": "footnote", "margin": "marginal note"}.get(block.place, "")


def rows_of(site: Publication, chapter: Chapter) -> Iterator[Row]:
    source = chapter.source
    with_words, anchored = set(chapter.lines), set[str]()
    unshown = dict(chapter.tables)
    for block in chapter.blocks:
        for sentence in block.sentences:
            after = source.after if sentence is source.sentences[-1] else ()
            around = Node("", (), (*sentence.before, sentence.tree, *after))
            passed = (f"{source.siglum}:{node.get('n')}" for node in around.walk("lb"))
            lines = [*sentence.lines, *(line for line in passed if line not in with_words)]
            anchors = [line for line in dict.fromkeys(lines) if line not in anchored]
            anchored.update(anchors)
            yield Row(
                sentence,
                block.kind,
                sentence is block.sentences[0],
                _label(block),
                unshown.pop(block.slot.table, []) if block.slot else [],
                anchors + [node.get("id") for node in sentence.tree.walk("anchor")],
                [node for node in sentence.before if node.tag == "fw"],
                [page_break(site.edition.corpus, source, node) for node in around.walk("pb")],
                *_rules(site, sentence),
                site.report.links.no_rules.get(sentence.id),
                [one for one in site.report.stretches[sentence.id] if one.account in _LEFT_OUT],
            )


def specimen(site: Publication) -> Row | None:
    """A row for the front page: short, and showing as much as can be of what the edition does."""

    def merit(sentence: Sentence) -> tuple[bool, ...]:
        clauses = [link.clause for link in site.report.links.clauses.get(sentence.id, ())]
        return (
            bool(clauses),
            bool(sentence.translation),
            not any(one.supplied for one in clauses),
            len(sentence.text) < 260 and 0 < len(clauses) <= 2,
            all(one.status == "stated" and not one.crux and len(one.rules) == 1 for one in clauses),
            any(example.quotation for clause in clauses for example in clause.examples),
            any(sentence.tree.walk("choice")),
            len(sentence.lines) == 1,
            len(sentence.text) > 120,
        )

    best = max(site.edition.sentences, key=merit, default=None)
    rows = rows_of(site, site.chapter_of[best.id]) if best else ()
    return next((row for row in rows if row.sentence is best), None)
