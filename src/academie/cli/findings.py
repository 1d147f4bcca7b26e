"""What `audit` found, in words."""

import textwrap
from collections.abc import Iterable, Iterator

from academie.audit.exact.ranking import Ranking
from academie.audit.findings import Findings
from academie.audit.mutation import Mutation
from academie.audit.search.claims import Advantage
from academie.audit.search.gaps import Gap
from academie.cli.witnesses import how_far, percent
from academie.players.narration import trace
from academie.wording.counts import counted

_LAST_EVENTS = 8
_STRATEGIES = {"random": "all play at random", "lookahead": "all look ahead"}


def _hanging(text: str, indent: int) -> str:
    """Wrapped, with names such as `who-pays` kept whole."""
    first, rest = " " * indent, " " * (indent + 2)
    return textwrap.fill(
        text, 88, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _cited(name: str, lines: Iterable[str]) -> str:
    return f"{name} ({', '.join(lines)})"


def _listed(label: str, items: Iterable[str]) -> str:
    return _hanging(f"{label}: {'; '.join(items) or 'none'}.", 2)


def _coverage(found: Findings) -> Iterator[str]:
    coverage = found.coverage
    yield f"  Sentences: {coverage.sentences} ({coverage.encoded} encoded)."
    yield _listed(
        "Marked as holding no rule", (_cited(it.id, [it.reason]) for it in coverage.no_rule)
    )
    yield _listed("Unaccounted for", (_cited(it.id, it.lines) for it in coverage.unaccounted))
    total = sum(coverage.statuses.values())
    shares = (
        f"{count} {it} ({count / total:.0%})" for it, count in coverage.statuses.items() if count
    )
    yield _listed("Clauses and readings in force", shares)
    resting = (_cited(it.clause, [it.status]) for it in coverage.unsupported)
    yield _listed("Those that rest on no words of this text", resting)
    yield _listed("Never fired by an example or a simulated deal", found.play.unfired)


def _gap(gap: Gap) -> Iterator[str]:
    yield _hanging(f"{gap.text[:1].upper()}{gap.text[1:]}.", 4)
    if gap.clauses:
        yield _hanging(f"See {_cited(', '.join(gap.clauses), gap.lines)}.", 4)
    table = " ".join((counted(gap.players, "player"), *gap.conditions))
    yield _hanging(f"The end of a witness ({table}):" if gap.events else f"At once ({table}).", 4)
    last = [it for it in gap.events if it.kind != "cards"][-_LAST_EVENTS:]
    yield from (f"    {line}" for line in trace(last, last[0].deal if last else 0) if line)
    if gap.last_move:
        yield f"      {gap.last_move} Here play stops."


def _gaps(found: Findings) -> Iterator[str]:
    play = found.play
    if not play.searched.games:
        yield "  There is no rule of play."
        return
    yield _hanging(f"With every clause: {len(play.gaps) or 'none'} in {how_far(play.searched)}.", 2)
    for gap in play.gaps:
        yield f"  A {gap.kind}:"
        yield from _gap(gap)
    for hole in play.holes:
        if hole.gap:
            yield f"  Without the invented {_cited(hole.clause, hole.lines)}:"
            yield _hanging(hole.question or hole.reason, 4)
            yield from _gap(hole.gap)
    if idle := [it.clause for it in play.holes if not it.gap]:
        yield _listed("Invented, but play did not stop without them", idle)


def _ranking(ranking: Ranking) -> Iterator[str]:
    counts = {kind.name: kind.hands for kind in ranking.kinds}
    for name, count in reversed(counts.items()):
        yield f"  {name:<18}{count:>10,}{count / ranking.total:>10.3%}"
    for flaw in ranking.flaws:
        cited = f" [{_cited(', '.join(flaw.clauses), flaw.lines)}]" if flaw.clauses else ""
        yield _hanging(f"{flaw.kind.capitalize()}: {flaw.text}{cited}.", 2)
    if not ranking.flaws:
        yield "  The kinds stand in one consistent order, and every hand has its place."
    for it in ranking.inversions:
        yield _hanging(
            f"Against rarity: {it.higher} ({counts[it.higher]:,} hands) beats the rarer {it.lower} "
            f"({counts[it.lower]:,}), by {_cited(', '.join(it.clauses), it.lines)}.",
            2,
        )
    if not ranking.inversions:
        yield "  No kind beats a rarer one."


def _numbers(found: Findings) -> Iterator[str]:
    suspects = [it.as_warning() for it in found.numbers if it.suspect]
    yield from (f"  warning: {it.place}: {it.message}" for it in suspects)
    if not suspects:
        yield "  Each amount in a stated or emended clause is in its quotation."
    if others := [f"{it.number} in {it.clause}" for it in found.numbers if not it.suspect]:
        yield _listed("Not quoted, in clauses that are not the book's own words", others)


def _cruxes(found: Findings) -> Iterator[str]:
    effects = [it.effect for pairs in found.cruxes.values() for it in pairs if it.effect]
    for effect in effects[:1]:
        yield _hanging(
            f"Deals that end differently, of {effect.deals:,} played at random by {effect.players} "
            "players, with 95% intervals. 'academie compare' shows each witness.",
            2,
        )
    for crux, pairs in found.cruxes.items():
        for it in pairs:
            share = percent(it.effect.ends) if it.effect else ""
            note = " irregular play" if it.effect and it.effect.irregular else ""
            lack = "" if it.witness else " NO WITNESS FOUND"
            yield f"  {crux + ': ' + ' / '.join(it.names):<52} {share}{note}{lack}"


def _advantage(label: str, test: Advantage) -> Iterator[str]:
    yield f"    {label}: {test.verdict}."
    if found := test.counters:
        yield (
            f"      {found.value:+.2f} counters a deal ({found.low:+.2f} to {found.high:+.2f}); "
            f"{test.players} players, {test.deals:,} deals, seed {test.seed}."
        )
    if test.failed:
        yield f"      Left out, because the rules stopped: {counted(test.failed, 'deal')}."


def _claims(found: Findings) -> Iterator[str]:
    yield "  An advantage is one player's gain less the others' mean, with its 95% interval."
    for claim in found.claims:
        yield _hanging(f"{_cited(f'« {claim.quotation} »', claim.lines)}: {claim.wording}.", 2)
        for it in claim.tests:
            yield from _advantage(f"If {_STRATEGIES[it.strategy]}", it)
    if not found.claims:
        yield "  The rules state no claim."
    if found.bot:
        yield "  How well does the look-ahead bot play?"
        yield from _advantage("Alone among random players", found.bot)


def _mutation(mutation: Mutation) -> Iterator[str]:
    share = mutation.noticed / mutation.changes
    yield f"  The examples notice {mutation.noticed} of {mutation.changes} changes ({share:.1%})."
    if mutation.failing:
        yield f"  Left out, since they fail already: {counted(mutation.failing, 'example')}."
    for it in mutation.survivors:
        yield f"  Unnoticed in {it.clause}, line {it.place.line}: {it.change}"
        yield f"      {it.place.text.strip()}"


def report(found: Findings, mutation: Mutation | None) -> Iterator[str]:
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
