"""Laying out the audit's findings for the terminal. The sentences are those of `wording`."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from academie.cli.comparisons import conditions
from academie.facts.findings import Findings, Gap
from academie.facts.hands import Ranking
from academie.facts.mutations import Mutation
from academie.wording import comparisons, hands
from academie.wording import findings as words
from academie.wording.evidence import cited, percent
from academie.wording.narration import trace

_LAST_EVENTS = 8


def _hanging(text: str, indent: int = 2) -> str:
    """Wrapped, with names such as `who-pays` kept whole."""
    first, rest = " " * indent, " " * (indent + 2)
    return textwrap.fill(
        text, 88, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _listed(label: str, items: Iterable[str]) -> str:
    return _hanging(f"{label}: {'; '.join(items) or 'none'}.")


def _citing(sentence: str, clauses: Sequence[str], lines: Sequence[str]) -> str:
    return f"{sentence} [{cited(clauses, lines)}]" if clauses else sentence


def _coverage(found: Findings) -> Iterator[str]:
    coverage, total = found.coverage, sum(found.coverage.statuses.values())
    yield _hanging(words.coverage_sentence(coverage))
    yield _listed(words.NO_RULE, (f"{one.id} ({one.reason})" for one in coverage.no_rule))
    yield _listed(words.UNACCOUNTED, (cited([one.id], one.lines) for one in coverage.unaccounted))
    counts = ((status, count) for status, count in coverage.statuses.items() if count)
    shares = (f"{count} {status} ({percent(count / total)})" for status, count in counts)
    yield _listed(words.IN_FORCE, shares)
    unsupported = (f"{one.clause} ({words.status_of(one)})" for one in coverage.unsupported)
    yield _listed(words.UNSUPPORTED, unsupported)
    yield _listed(words.UNFIRED, found.play.unfired)


def _gap(gap: Gap, indent: int) -> Iterator[str]:
    yield _hanging(_citing(words.gap_sentence(gap), gap.stop.clauses, gap.stop.lines), indent)
    yield from conditions(gap.conditions, 4)
    yield f"    {words.gap_caption(gap)}:"
    last = [event for event in gap.events if event.kind != "cards"][-_LAST_EVENTS:]
    yield from ["      …"] * (len(last) < len(gap.events))
    yield from (f"    {line}" for line in trace(last, last[0].deal if last else 0) if line)
    yield _hanging(words.gap_ending(gap), 6)


def _gaps(found: Findings) -> Iterator[str]:
    play = found.play
    if not (play.searched.games or play.searched.unfinished):
        yield _hanging(words.NO_RULE_OF_PLAY)
        return
    yield _hanging(words.exploration_sentences(play))
    for gap in play.gaps:
        yield from _gap(gap, 2)
    yield from [_hanging(words.HOLES)] * bool(play.holes)
    for hole in play.holes:
        yield _hanging(
            f"Without {cited([hole.clause], hole.lines)}. {hole.question or hole.reason}"
        )
        yield from _gap(hole.gap, 4) if hole.gap else [_hanging(words.idle_hole_sentences(hole), 4)]


def _ranking(ranking: Ranking) -> Iterator[str]:
    yield from [_hanging(hands.how_counted(ranking))] * bool(ranking.kinds)
    for kind in reversed(ranking.kinds):
        yield f"  {kind.name:<18}{kind.hands:>10,}{percent(kind.hands / ranking.total):>13}"
    for flaw in ranking.flaws:
        yield _hanging(_citing(hands.flaw_sentence(flaw), flaw.clauses, flaw.lines))
    if not ranking.flaws:
        yield _hanging(hands.NO_FLAW)
    for inversion in ranking.inversions:
        sentence = hands.inversion_sentence(inversion, ranking)
        yield _hanging(_citing(sentence, inversion.clauses, inversion.lines))
    if ranking.kinds and not ranking.inversions:
        yield _hanging(hands.NO_INVERSION)


def _numbers(found: Findings) -> Iterator[str]:
    suspects = [number for number in found.numbers if number.suspect]
    yield from (f"  warning: {one.place}: {words.unquoted_in_words(one)}" for one in suspects)
    if not suspects:
        yield _hanging(words.NUMBERS_AGREE)
    if others := [f"{one.number} in {one.clause}" for one in found.numbers if not one.suspect]:
        yield _listed(words.EDITORS_NUMBERS, others)


def _cruxes(found: Findings) -> Iterator[str]:
    yield _hanging(f"{comparisons.OVERVIEW} 'academie compare' shows each test deal.")
    for crux, pairs in found.cruxes.items():
        for pair in pairs:
            yield f"  {crux + ': ' + ' / '.join(pair.names):<52} {comparisons.summary(pair)}"


def _claims(found: Findings) -> Iterator[str]:
    yield _hanging(words.ADVANTAGE)
    for claim in found.claims:
        quotation = cited([f"« {claim.quotation} »"], claim.lines)
        yield _hanging(f"{quotation}. {words.tested_as(claim.wording)}")
        for test in claim.tests:
            yield _hanging(f"{words.claim_verdict(test)} {words.advantage_sentences(test)}", 4)
    if not found.claims:
        yield _hanging(words.NO_CLAIM)
    if bot := found.bot:
        said = words.bot_verdict(bot), words.advantage_sentences(bot), words.NO_BOT_IS_SKILLED
        yield _hanging(" ".join(said))


def _mutation(mutation: Mutation) -> Iterator[str]:
    yield _hanging(words.mutation_sentences(mutation))
    for survivor in mutation.survivors:
        yield f"  {words.survivor_sentence(survivor)}"
        yield f"      {survivor.place.text.strip()}"


def findings_lines(found: Findings, mutation: Mutation | None) -> Iterator[str]:
    yield from (found.title, "=" * len(found.title))
    sections = {
        "Coverage": _coverage(found),
        "Gaps and conflicts": _gaps(found),
        "The ranking": found.ranking and _ranking(found.ranking),
        "Numbers": any(found.coverage.statuses.values()) and _numbers(found),
        "Cruxes": found.cruxes and _cruxes(found),
        "The book's claims": found.bot and _claims(found),
        "Mutation": mutation and mutation.changes and _mutation(mutation),
    }
    for title, lines in sections.items():
        if isinstance(lines, Iterator):
            yield from ("", title, *lines)
    yield ""
