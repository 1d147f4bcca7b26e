"""One game under two sets of rules, told once up to where they part and then side by side."""

from academie.engine.state import State
from academie.facts.moves import entries_of
from academie.language.types import PLAYER
from academie.language.values import spell
from academie.players.display.results import gain_in_words
from academie.players.display.story import story_of
from academie.publish.table.offers import Json
from academie.publish.table.scene import as_line
from academie.publish.table.sitting import Sitting
from academie.wording.lists import series

_RECALLED, _MOST_LINES = 3, 16


def _titles(first: State, second: State) -> list[str]:
    ours, theirs = first.game, second.game
    cruxes = [
        crux for crux, name in ours.readings.items() if theirs.readings.get(crux, name) != name
    ]
    titles = []
    for game in (ours, theirs):
        parts = [f"{crux} read as “{game.readings[crux]}”" for crux in cruxes]
        if ours.overlays != theirs.overlays:
            parts.append(series([name for name, _ in game.overlays]) or "the edition's clauses")
        titles.append(f"With {series(parts)}" if parts else "With the same rules")
    return titles


def _standing(state: State) -> str:
    nets = (f"{spell(seat, PLAYER)} {gain_in_words(net)}" for seat, net in enumerate(state.net))
    return f"{'In the end' if state.over else 'So far'}: {', '.join(nets)}."


def _on_offer(state: State, sitting: Sitting) -> str:
    """Empty if the reader may not know."""
    if state.to_act is None or (sitting.company.people and state.to_act != sitting.reader):
        return ""
    moves = list(map(str, entries_of(state.legal_moves())))
    shown = "; ".join(moves[:_MOST_LINES]) + "; …" * (len(moves) > _MOST_LINES)
    return f"{spell(state.to_act, PLAYER)} may now: {shown}."


def side_by_side(first: State, second: State, sitting: Sitting, stop: str = "") -> Json:
    """`stop` is why the second could not follow the first's moves to their end."""
    states = first, second
    stories = [
        [one.event for one in story_of(state, sitting.seen(state), 10**9)] for state in states
    ]
    pairs = zip(*stories, strict=False)
    shared = next(
        (at for at, (a, b) in enumerate(pairs) if a.text != b.text), min(map(len, stories))
    )
    alike = len(stories[0]) == len(stories[1]) == shared and not stop
    waits = [_on_offer(state, sitting) for state in states]
    waits = waits if alike and waits[0] != waits[1] else ["", ""]
    return {
        "alike": alike and not any(waits),
        "shared": list(map(as_line, stories[0][:shared][-_RECALLED:])),
        "sides": [
            {
                "title": title,
                "story": list(map(as_line, story[shared:][:_MOST_LINES])),
                "more": max(len(story) - shared - _MOST_LINES, 0),
                "ending": " ".join(filter(None, (ending, wait, _standing(state)))),
            }
            for title, story, state, ending, wait in zip(
                _titles(first, second), stories, states, ("", stop), waits, strict=True
            )
        ],
    }
