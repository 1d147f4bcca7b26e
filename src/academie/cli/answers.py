"""Laying out answers for the terminal. The sentences are those of `wording`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from academie.cli.output import hanging, wrapped
from academie.facts.answers import BestPlay, Edge
from academie.wording import answers as words


def table(rows: Sequence[Sequence[str]], indent: int = 0) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield (" " * indent + "   ".join(map(str.ljust, row, widths))).rstrip()


def edge_lines(edges: Sequence[Edge], indent: int = 0) -> Iterator[str]:
    rows = [(edge.bet, *words.edge_in_words(edge)) for edge in edges]
    yield from table([("Bet", "Stake", "Edge", ""), *rows], indent)
    yield wrapped(words.EDGE, indent)
    for edge in edges:
        if remark := words.edge_remark(edge):
            yield wrapped(f"{edge.bet}: {remark}", indent)


def best_play_lines(play: BestPlay) -> Iterator[str]:
    """One paragraph for each turn that the play comes to, and a line for each way to act in it."""
    yield wrapped(" ".join(words.best_play_sentences(play)))
    turns: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for advice in sorted(play.advice, key=lambda one: len(one.public)):
        if advice.arises:
            turns[words.turn_of(advice)][words.mixture(advice)].append(
                " then ".join(advice.private)
            )
    for turn, ways in turns.items():
        yield from ("", wrapped(turn))
        for way, holdings in ways.items():
            held = f"With {', '.join(holdings)}: " if any(holdings) and len(ways) > 1 else ""
            yield hanging(f"{held}{way}." if held else f"Always: {way}.")
    if others := sum(not advice.arises for advice in play.advice):
        yield from ("", f"For the {others:,} more that come only after a slip, see --json.")
