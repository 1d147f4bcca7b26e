"""Comparisons and their witnesses, in words and as files."""

import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any

import typer

from academie.audit.comparison import Comparison
from academie.audit.exact.census import HandCounts
from academie.audit.search.effects import Effect
from academie.audit.search.intervals import Estimate
from academie.audit.search.runs import Searched
from academie.audit.search.test_deals import Side, Witness
from academie.cli.output import warn, wrapped
from academie.files import refuse_unwritable, write_atomically
from academie.players.narration import trace
from academie.wording.counts import counted

Records = dict[str, dict[str, Any]]  # by the name to save each under
SeedOption = Annotated[int, typer.Option(metavar="S", help="The same seed, the same result.")]
EffortOption = Annotated[
    int, typer.Option(metavar="N", min=1, max=1000, help="Search and play N times as much.")
]
DealsOption = Annotated[
    int, typer.Option(metavar="N", min=0, help="Deals to play to measure the effect; 0 for none.")
]
SaveOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Save each witness there, for 'replay'.")
]
_KINDS = {
    "counters": "the same cards and moves end differently",
    "move": "a move is allowed under one only",
    "chance": "something can be drawn under one only",
    "fault": "play stops under one only",
}


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def how_far(searched: Searched) -> str:
    sizes = ", ".join(map(str, searched.players))
    games, deals = counted(searched.games, "game"), counted(searched.deals, "deal")
    return f"{games} ({deals}) at tables of {sizes}"


def _column(side: Side, width: int, deal: int) -> Iterator[str]:
    yield from (f"Under '{side.name}'"[:width], "-" * width)
    for event in side.events:
        if event.deal != deal:
            deal = event.deal
            yield f"Deal {deal}"
        cited = f"{event.text} [{' '.join((*event.lines, event.clause))}]"
        yield from textwrap.wrap(cited, width, subsequent_indent="  ", break_on_hyphens=False)
    yield from textwrap.wrap(f"=> {side.outcome}", width, subsequent_indent="   ")


def _witness(witness: Witness) -> Iterator[str]:
    size = map(counted, (witness.players, witness.deals, witness.moves), ("player", "deal", "move"))
    yield f"A witness ({', '.join(size)}): {_KINDS[witness.kind]}."
    if witness.conditions:
        yield wrapped(f"It is played with {' '.join(witness.conditions)}.")
    yield from trace(witness.shared)
    yield from ("", "Here they part.")
    width = max(min(shutil.get_terminal_size().columns, 140) - 5, 40) // 2
    deal = witness.shared[-1].deal if witness.shared else 0
    columns = (_column(side, width, deal) for side in witness.sides)
    for left, right in zip_longest(*columns, fillvalue=""):
        yield f"  {left:<{width}} | {right}".rstrip()


def _hands(counts: HandCounts) -> Iterator[str]:
    def row(label: str, count: int, total: int) -> str:
        return f"  {label:<40}{count:,} of {total:,} ({count / max(total, 1):.4%})"

    yield "Counted exactly, over every hand:"
    yield row("hands of another kind", counts.other_kind, counts.hands)
    yield row("hands of another value", counts.other_value, counts.hands)
    if counts.other_winner is not None:
        yield row("pairs of hands that compare otherwise", counts.other_winner, counts.pairs)


def _effect(effect: Effect) -> Iterator[str]:
    yield wrapped(
        f"Measured over {effect.deals:,} deals of random play ({effect.players} players, games of "
        f"{counted(effect.deals_in_a_game, 'deal')}, seed {effect.seed}), with 95% intervals:"
    )
    counters = effect.counters
    yield f"  {'deals that end differently':<40}{percent(effect.ends)}"
    yield f"  {'deals with other moves or cards open':<40}{percent(effect.choices)}"
    if counters.value:
        amount = f"{counters.value:.3g} ({counters.low:.3g} to {counters.high:.3g})"
        yield f"  {'counters that change hands, a deal':<40}{amount}"
    if effect.irregular:
        yield "Random players commit a fault as readily as any move: real ones would do so less."
    if effect.failed:
        yield f"Left out, because the rules stopped: {counted(effect.failed, 'game')}."


def told(comparison: Comparison) -> Iterator[str]:
    if comparison.witness:
        yield from _witness(comparison.witness)
    elif comparison.searched.games:
        yield wrapped(
            f"No witness was found in {how_far(comparison.searched)}. That does not prove the two "
            "the same: --effort searches further."
        )
    else:
        yield "There is no game that can be played under both."
    if comparison.hands:
        yield from ("", *_hands(comparison.hands))
    if comparison.effect:
        yield from ("", *_effect(comparison.effect))


def records_in(comparison: Comparison, stem: str) -> Records:
    sides: Sequence[Side] = comparison.witness.sides if comparison.witness else ()
    return {f"{stem}.under-{side.name}": side.record for side in sides}


def save_records(folder: Path | None, records: Records) -> None:
    if folder is None:
        return
    paths = {folder / f"{name}.json": record for name, record in records.items()}
    for path in paths:
        refuse_unwritable(path)
    for path, record in paths.items():
        write_atomically(path, json.dumps(record, ensure_ascii=False, indent=1) + "\n")
    warn(f"Saved {counted(len(paths), 'record')} in {folder}.")
    for path in list(paths)[:1]:
        warn(f"To play one: academie replay {path}")
