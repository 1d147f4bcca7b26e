"""Laying out a comparison for the terminal. The sentences are those of `wording`."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from academie.cli.output import wrapped
from academie.facts.comparisons import Alteration, Change, Comparison, GameChanges, Side, TestDeal
from academie.language.selection import Choices
from academie.wording import comparisons as words
from academie.wording.evidence import cited, needs
from academie.wording.narration import choices_as_options, citation, trace

_FEW_CHANGES = 5
_HEADINGS: dict[Alteration, str] = {
    "adopted": "Now adopted",
    "no longer adopted": "No longer adopted",
    "rules": "Rules changed or reworded",
    "added": "Added",
    "removed": "Removed",
}
_SAME_RULES = "The same rules, with another name, citation, status, reason or example"


def conditions(chosen: Choices, indent: int = 0) -> Iterator[str]:
    if sentence := needs(chosen):
        yield wrapped(f"{sentence} ({' '.join(choices_as_options(chosen))})", indent)


def _column(side: Side, width: int, deal: int) -> Iterator[str]:
    yield from (words.heading_of(side)[:width], "-" * width)
    for event in side.events:
        if event.deal != deal:
            deal = event.deal
            yield f"Deal {deal}"
        line = f"{event.text} [{event.clause} {citation(event.lines, event.status)}]"
        yield from textwrap.wrap(line, width, subsequent_indent="  ", break_on_hyphens=False)
    outcome = words.outcome_in_words(side.outcome)
    yield from textwrap.wrap(f"=> {outcome}", width, subsequent_indent="   ")


def _test_deal(test_deal: TestDeal) -> Iterator[str]:
    yield words.introduction(test_deal)
    yield from conditions(test_deal.conditions)
    yield from trace(test_deal.shared)
    yield from ("", words.PARTING)
    width = max(min(shutil.get_terminal_size().columns, 140) - 5, 40) // 2
    deal = test_deal.shared[-1].deal if test_deal.shared else 0
    columns = (_column(side, width, deal) for side in test_deal.sides)
    for left, right in zip_longest(*columns, fillvalue=""):
        yield f"  {left:<{width}} | {right}".rstrip()


def comparison_lines(comparison: Comparison) -> Iterator[str]:
    if comparison.test_deal:
        yield from _test_deal(comparison.test_deal)
    else:
        yield wrapped(words.none_found(comparison))
        yield from ["--effort searches further."] * bool(comparison.searched.games)
    if figures := words.figures_of(comparison):
        yield ""
        yield from (f"{one.amount:>11} {one.meaning} ({one.precision})" for one in figures)
    if how := words.how_measured(comparison):
        yield from ("", wrapped(how))


def _summary(changes: Sequence[Change]) -> Iterator[str]:
    """Each clause once, under the weightiest thing that befell it."""
    groups: dict[str, list[str]] = {heading: [] for heading in (*_HEADINGS.values(), _SAME_RULES)}
    for change in changes:
        headings = (heading for what, heading in _HEADINGS.items() if what in change.what)
        groups[next(headings, _SAME_RULES)].append(change.clause)
    for heading, clauses in groups.items():
        if clauses:
            yield from (f"{heading} ({len(clauses)}):", wrapped(", ".join(clauses), 2))
    yield ""


def changes_lines(found: GameChanges) -> Iterator[str]:
    yield from (found.game, "=" * len(found.game))
    if found.only_in:
        yield f"This game is only in the {found.only_in} version."
    if len(found.changes) > _FEW_CHANGES:
        yield from _summary(found.changes)
    for change in found.changes:
        yield f"{cited([change.clause], change.lines)}: {', '.join(change.what)}"
        yield from (f"  {line}" for line in change.text)
    if found.changes and not found.consequences:
        yield from ("", "No rule that runs has changed.")
    told_of_the_start = False
    for consequence in found.consequences:
        options = " ".join(choices_as_options(consequence.under))
        test_deal = consequence.comparison.test_deal
        if test_deal and not test_deal.moves:
            if told_of_the_start:
                yield wrapped(f"With {options or 'no option'}, too, they part before any move.")
                continue
            told_of_the_start = True
        yield from ("", *[f"With {options}:"] * bool(options))
        yield from comparison_lines(consequence.comparison)
    yield ""
