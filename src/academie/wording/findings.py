"""What the audit finds about a game, as sentences. A citation is left to whoever lays them out."""

from collections.abc import Mapping, Sequence

from academie.facts import mutations
from academie.facts.evidence import BotName
from academie.facts.findings import (
    Advantage,
    ClauseUsage,
    Coverage,
    Exploration,
    Findings,
    Gap,
    Hole,
    Rarity,
    TestedClaim,
    Unquoted,
    Unsupported,
    Verdict,
)
from academie.language.types import PLAYER
from academie.language.values import amount_in_words, spell
from academie.wording.answers import answer_sentence, how_answered
from academie.wording.clauses import capitalised
from academie.wording.counts import counted
from academie.wording.evidence import (
    PLAYERS,
    cited,
    extent,
    interval,
    left_out,
    percent,
    shortfall,
    signed,
    table_of,
)
from academie.wording.lists import series
from academie.wording.stops import stop_in_words

# ---- The rules against their text.

IN_FORCE = "Clauses and readings in force"
UNSUPPORTED = "Clauses that rest on no words of this text"
NO_RULE = "Sentences marked as holding no rule"
UNACCOUNTED = "Sentences unaccounted for"
NUMBERS_AGREE = "Each amount in a stated or emended clause is in its quotation."
EDITORS_NUMBERS = "Not quoted, in clauses that are not the book's own words"
ADVICE_ON_A_NUMBER = "Mend the number, quote the words that give it, or mark the clause 'inferred'."


def coverage_sentence(coverage: Coverage) -> str:
    return (
        f"The entry has {counted(coverage.sentences, 'sentence')}: {coverage.encoded} encoded, "
        f"{len(coverage.no_rule)} with no rule, and {len(coverage.unaccounted)} unaccounted for."
    )


def status_of(clause: Unsupported) -> str:
    return "misquoted" if clause.misquoted else clause.status


def unquoted_in_words(found: Unquoted) -> str:
    figures = (number for number in found.quoted if number != 1 or not found.un_is_the_article)
    quoted = " and ".join(map(str, figures)) or "no number"
    return f"{found.clause} has {amount_in_words(found.number)}, where its quotation has {quoted}"


# ---- Where play stops.

NO_RULE_OF_PLAY = "There is no rule of play."
UNFIRED = "Never fired by an example or a simulated deal"
HOLES = (
    "Some clauses are the editor's invention. Each was taken out in turn, to see what the book "
    "alone leaves undecided."
)


def exploration_sentences(play: Exploration) -> str:
    searched = play.searched
    if play.gaps:
        points = counted(len(play.gaps) + play.more_gaps, "point")
        found = f"With every clause, play stops at {points}. The search played {extent(searched)}."
        caveat = [f"The first {len(play.gaps)} follow."] * bool(play.more_gaps)
    else:
        found = f"With every clause, no gap or conflict was found in {extent(searched)}."
        caveat = ["A search cannot prove that there is none."]
        if (proof := play.exhausted) and (stop := play.stop_met):
            why = f"{stop_in_words(stop.cause)} [{cited(stop.clauses, stop.lines)}]"
            caveat = [f"Yet play stops somewhere in {table_of(proof)}: {why}."]
        elif proof:
            caveat = [f"It is proved that there is none in {table_of(proof)}."]
    return " ".join([found, *shortfall(searched), *caveat])


def gap_sentence(gap: Gap) -> str:
    return f"{gap.stop.kind.capitalize()}: {stop_in_words(gap.stop.cause)}."


def gap_caption(gap: Gap) -> str:
    part = "The opening of a" if gap.moves_left_out else "The end of a" if gap.omitted else "A"
    return f"{part} test deal for {counted(gap.players, 'player')}"


def last_move_in_words(gap: Gap) -> str:
    return f"{spell(gap.last_move[0], PLAYER)}: {gap.last_move[1]}." if gap.last_move else ""


def gap_ending(gap: Gap) -> str:
    """What follows the test deal's events."""
    if gap.moves_left_out:
        return (
            f"It was played on for {counted(gap.moves_left_out, 'more move')} and did not end. "
            "The record holds only the opening."
        )
    return f"{last_move_in_words(gap)} Here play stops." if gap.last_move else "Play stops at once."


def idle_hole_sentences(hole: Hole) -> str:
    found = f"Play did not stop for want of it, in {extent(hole.searched)}."
    return " ".join([found, *shortfall(hole.searched)])


# ---- How often each clause comes into play.

RARITIES = (
    "A book seldom spends words on what cannot happen. So where a reading makes one of its rules "
    "all but impossible, that tells against the reading."
)
NO_RARITY = "No reading makes one of the book's rules all but impossible where another does not."


def how_counted(usage: ClauseUsage) -> str:
    return (
        f"The share of {counted(usage.deals, 'deal')}, among {usage.players} {PLAYERS[usage.bot]}, "
        "in which a clause decides something."
    )


def how_varied(usage: Mapping[str, ClauseUsage], clauses: Sequence[str]) -> str:
    """Under a table of the `clauses` whose share differs between these readings."""
    deals = series([f"{one.deals:,} under “{name}”" for name, one in usage.items()])
    first = next(iter(usage.values()))
    opening = (
        "The share of deals in which a clause decides something, for those where it differs by "
        "more than chance."
        if clauses
        else "No other clause comes into play more often under one reading, by more than chance."
    )
    return f"{opening} Deals played: {deals}, among {first.players} {PLAYERS[first.bot]}."


def rarity_sentence(rarity: Rarity) -> str:
    """It follows the name of the clause."""
    rare, common = rarity.share, rarity.other_share
    how_often = f"{percent(rare.value)} of deals" if rare.value else "no deal"
    return (
        f"The book gives it {counted(rarity.words, 'word')}. Under “{rarity.reading}” it came into "
        f"play in {how_often} ({interval(rare)}); under “{rarity.other}”, in "
        f"{percent(common.value)} ({interval(common)})."
    )


# ---- The book's claims.

NO_CLAIM = "The rule files mark no claim of the book's that play could test."
NOT_TESTED = "This claim has not been tested."
ADVANTAGE = "An advantage is what one player wins, less the mean of what the others win."
BOTS_ARE_NOT_PEOPLE = "No bot stands for a player of the period."
VERDICTS = {
    Verdict.UNTESTED: "could not be tested",
    Verdict.CONTRADICTED: "contradicted",
    Verdict.BORNE_OUT: "borne out",
    Verdict.NOT_SHOWN: "not shown",
    Verdict.NO_ADVANTAGE_FOUND: "no advantage found",
    Verdict.DISADVANTAGE: "borne out, for it is a disadvantage",
    Verdict.NOT_CONTRADICTED: "not contradicted",
    Verdict.BEATS_RANDOM: "beats random play",
    Verdict.NOT_SHOWN_TO_BEAT_RANDOM: "not shown to beat random play",
    Verdict.LOSES_TO_RANDOM: "loses to random play",
}
_WAYS_TO_PLAY: dict[BotName, str] = {
    "random": "play at random",
    "lookahead": "look ahead",
    "trained": "are trained players",
}


def tested_as(wording: str) -> str:
    return f"Tested as: {wording}."


def claim_verdict(test: Advantage) -> str:
    return f"{capitalised(VERDICTS[test.verdict])}, if all {_WAYS_TO_PLAY[test.strategy]}."


def figure_verdict(claim: TestedClaim) -> tuple[str, str]:
    """The verdict on a claim of a figure, and what the rules give."""
    assert claim.verdict
    found = f"{capitalised(claim.trouble)}."
    if claim.answer:
        found = f"{answer_sentence(claim.answer)} {how_answered(claim.answer)}"
    return f"{capitalised(VERDICTS[claim.verdict])}.", found


def bot_verdict(test: Advantage) -> str:
    return f"The {test.strategy} bot, alone among random players: {VERDICTS[test.verdict]}."


def advantage_sentences(test: Advantage) -> str:
    found = "Too few deals were finished."
    if counters := test.counters:
        found = (
            f"{signed(counters.value)} counters a deal ({interval(counters, signed)}), in "
            f"{counted(test.deals, 'deal')} among {test.players} players; seed {test.seed}."
        )
    return " ".join([found, *left_out(test.failed, test.unfinished, test.inapplicable)])


def provenance(findings: Findings) -> str:
    players = f" and trained players {findings.trained}" if findings.trained else ""
    basis = f"rules {findings.fingerprint}{players}"
    untrained = "" if findings.trained else " The game has no trained players."
    return f"Found by a program, from {basis}, with seed {findings.seed}.{untrained}"


# ---- Mutation.


def slip_in_words(slip: mutations.Slip) -> str:
    match slip:
        case mutations.Renumbered():
            keyword = f"{slip.keyword} " if slip.keyword else ""
            return f"{keyword}{slip.old} becomes {keyword}{slip.new}"
        case mutations.Rephrased():
            return f"'{' '.join(slip.old.words)}' becomes '{' '.join(slip.new.words)}'"
        case mutations.Negated():
            return "'is' and 'is not' change places"
        case mutations.Reranked():
            return f"{slip.lower} beats {slip.higher}"
        case mutations.MeasuresSwapped():
            return "the first two measures change places"


def survivor_sentence(survivor: mutations.Survivor) -> str:
    where = f"{survivor.clause}, line {survivor.place.line}"
    return f"Unnoticed in {where}: {slip_in_words(survivor.change)}."


def mutation_sentences(mutation: mutations.Mutation) -> str:
    share = percent(mutation.noticed / max(mutation.changes, 1))
    said = [f"The examples notice {mutation.noticed} of {mutation.changes} changes ({share})."]
    if mutation.failing:
        said.append(f"Left out, since they fail already: {counted(mutation.failing, 'example')}.")
    if mutation.untried:
        untried = counted(mutation.untried, "change")
        said.append(f"Left out, since they rule out what --set chose: {untried}.")
    return " ".join(said)
