"""Laying out the audit's findings for the terminal. The sentences are those of `wording`."""

from collections.abc import Iterable, Iterator, Sequence

from academie.cli.answers import edge_lines, table
from academie.cli.comparisons import conditions
from academie.cli.output import hanging
from academie.facts.findings import Findings, Gap
from academie.facts.hands import Ranking
from academie.facts.mutations import Mutation
from academie.facts.portraits import Portrait
from academie.wording import comparisons, hands, portraits
from academie.wording import findings as words
from academie.wording.evidence import cited, percent
from academie.wording.narration import trace

_LAST_EVENTS = 8


def _listed(label: str, items: Iterable[str]) -> str:
    return hanging(f"{label}: {'; '.join(items) or 'none'}.")


def _citing(sentence: str, clauses: Sequence[str], lines: Sequence[str]) -> str:
    return f"{sentence} [{cited(clauses, lines)}]" if clauses else sentence


def _coverage(found: Findings) -> Iterator[str]:
    coverage, total = found.coverage, sum(found.coverage.statuses.values())
    yield hanging(words.coverage_sentence(coverage))
    yield _listed(words.NO_RULE, (f"{one.id} ({one.reason})" for one in coverage.no_rule))
    yield _listed(words.UNACCOUNTED, (cited([one.id], one.lines) for one in coverage.unaccounted))
    counts = ((status, count) for status, count in coverage.statuses.items() if count)
    shares = (f"{count} {status} ({percent(count / total)})" for status, count in counts)
    yield _listed(words.IN_FORCE, shares)
    unsupported = (f"{one.clause} ({words.status_of(one)})" for one in coverage.unsupported)
    yield _listed(words.UNSUPPORTED, unsupported)
    yield _listed(words.UNFIRED, found.play.unfired)


def _gap(gap: Gap, indent: int) -> Iterator[str]:
    yield hanging(_citing(words.gap_sentence(gap), gap.stop.clauses, gap.stop.lines), indent)
    yield from conditions(gap.conditions, 4)
    yield f"    {words.gap_caption(gap)}:"
    last = [event for event in gap.events if event.kind != "cards"][-_LAST_EVENTS:]
    yield from ["      …"] * (len(last) < len(gap.events))
    yield from (f"    {line}" for line in trace(last, last[0].deal if last else 0) if line)
    yield hanging(words.gap_ending(gap), 6)


def _gaps(found: Findings) -> Iterator[str]:
    play = found.play
    if not (play.searched.games or play.searched.unfinished):
        yield hanging(words.NO_RULE_OF_PLAY)
        return
    yield hanging(words.exploration_sentences(play))
    for gap in play.gaps:
        yield from _gap(gap, 2)
    yield from [hanging(words.HOLES)] * bool(play.holes)
    for hole in play.holes:
        yield hanging(f"Without {cited([hole.clause], hole.lines)}. {hole.question or hole.reason}")
        yield from _gap(hole.gap, 4) if hole.gap else [hanging(words.idle_hole_sentences(hole), 4)]


def _ranking(ranking: Ranking) -> Iterator[str]:
    yield from [hanging(hands.how_counted(ranking))] * bool(ranking.kinds)
    for kind in reversed(ranking.kinds):
        yield f"  {kind.name:<18}{kind.hands:>10,}{percent(kind.hands / ranking.total):>13}"
    for flaw in ranking.flaws:
        yield hanging(_citing(hands.flaw_sentence(flaw), flaw.clauses, flaw.lines))
    if not ranking.flaws:
        yield hanging(hands.NO_FLAW)
    for inversion in ranking.inversions:
        sentence = hands.inversion_sentence(inversion, ranking)
        yield hanging(_citing(sentence, inversion.clauses, inversion.lines))
    if ranking.kinds and not ranking.inversions:
        yield hanging(hands.NO_INVERSION)


def _numbers(found: Findings) -> Iterator[str]:
    suspects = [number for number in found.numbers if number.suspect]
    yield from (f"  warning: {one.place}: {words.unquoted_in_words(one)}" for one in suspects)
    if not suspects:
        yield hanging(words.NUMBERS_AGREE)
    if others := [f"{one.number} in {one.clause}" for one in found.numbers if not one.suspect]:
        yield _listed(words.EDITORS_NUMBERS, others)


def _cruxes(found: Findings) -> Iterator[str]:
    overview = comparisons.overview(pair for pairs in found.cruxes.values() for pair in pairs)
    yield hanging(f"{overview} 'academie compare' shows each test deal.")
    for crux, pairs in found.cruxes.items():
        for pair in pairs:
            yield f"  {crux + ': ' + ' / '.join(pair.names):<52} {comparisons.summary(pair)}"


def _usage(found: Findings) -> Iterator[str]:
    if (usage := found.usage.get("")) and usage.deals:
        rarest = sorted(usage.clauses.items(), key=lambda one: one[1])
        shares = (
            f"{name} {percent(count / usage.deals)}"
            for name, count in rarest
            if count < usage.deals / 20
        )
        yield hanging(f"{words.how_counted(usage)} --json has each clause under each reading.")
        yield _listed("Below 5%", shares)
    yield hanging(words.RARITIES if found.rarities else words.NO_RARITY)
    for one in found.rarities:
        yield hanging(
            f"{one.crux}: {cited([one.clause], one.lines)}. {words.rarity_sentence(one)}", 4
        )


def _portrait(portrait: Portrait) -> Iterator[str]:
    yield hanging(portraits.how_drawn(portrait))
    for figure in portraits.figures_of(portrait):
        yield hanging(f"{figure.amount} {figure.meaning} ({figure.precision})")
    yield from map(hanging, filter(None, [portraits.luck_against_skill(portrait)]))
    yield hanging(words.ADVANTAGE)
    yield from table(portraits.seats_of(portrait), 4)
    yield from [hanging(portraits.GOOD_PLAY)] * bool(portrait.habits)
    for habit in portrait.habits:
        yield hanging(portraits.turn_of(habit), 4)
        for conduct in habit.conduct:
            yield hanging(
                f"{portraits.holding_of(habit, conduct)} – {portraits.moves_of(conduct)}", 6
            )


def _claims(found: Findings) -> Iterator[str]:
    yield hanging(words.ADVANTAGE)
    for claim in found.claims:
        quotation = cited([f"« {claim.quotation} »"], claim.lines)
        yield hanging(f"{quotation}. {words.tested_as(claim.wording)}")
        if claim.verdict:
            yield hanging(" ".join(words.figure_verdict(claim)), 4)
        for test in claim.tests:
            yield hanging(f"{words.claim_verdict(test)} {words.advantage_sentences(test)}", 4)
    if not found.claims:
        yield hanging(words.NO_CLAIM)
    if bot := found.bot:
        said = words.bot_verdict(bot), words.advantage_sentences(bot), words.BOTS_ARE_NOT_PEOPLE
        yield hanging(" ".join(said))


def _mutation(mutation: Mutation) -> Iterator[str]:
    yield hanging(words.mutation_sentences(mutation))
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
        "How often each clause comes into play": found.usage and _usage(found),
        "The edge on each bet": found.bets and edge_lines(found.bets, 2),
        "Portrait": found.portrait and _portrait(found.portrait),
        "The book's claims": found.bot and _claims(found),
        "Mutation": mutation and mutation.changes and _mutation(mutation),
    }
    for title, lines in sections.items():
        if isinstance(lines, Iterator):
            yield from ("", title, *lines)
    yield from ("", hanging(words.provenance(found), 0), "")
