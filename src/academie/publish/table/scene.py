"""A position as plain data, for the page to draw. It holds only what its readers may see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.events import Event
from academie.language.values import amount_in_words
from academie.players.display.results import gain_in_words, ranking_of_seats, result_of
from academie.players.display.story import StoryLine, story_of
from academie.publish.table.felt import Felt
from academie.publish.table.offers import Json, awaited_in, not_offered, offers_in
from academie.publish.table.sitting import Sitting
from academie.wording.narration import choices_in_words, citation


def as_line(event: Event) -> Json:
    cited = {
        "clause": event.clause,
        "lines": event.lines,
        "cited": citation(event.lines, event.status),
    }
    return {"text": event.text, "deal": event.deal, "kind": event.kind, **cited}


def _departures(game: Ruleset) -> list[str]:
    """How these rules differ from the edition's."""
    adopted = {crux.id: crux.adopted for crux in game.book.cruxes}
    readings = {crux: name for crux, name in game.readings.items() if name != adopted[crux]}
    settings = {
        name: value
        for name, value in game.settings.items()
        if name not in ("players", "deals") and value != game.parameters[name].default
    }
    return [
        *[f"the rules of release {game.release}"] * (game.release is not None),
        *choices_in_words(replace(game.choices, readings=readings, settings=settings)),
        *(f"with {name}" for name, _ in game.overlays),
    ]


def _own_clauses(game: Ruleset) -> Iterator[tuple[str, Json]]:
    """The clauses that may not be as the page shows them, each with a heading that says why."""
    laid_over = {name for name, _ in game.overlays}
    for clause in game.book.clauses:
        if clause.file in laid_over:
            yield clause.id, {"heading": "Not the edition's: laid over it", "own": clause.text}
        elif game.release is not None:
            yield clause.id, {"heading": f"As in release {game.release}", "own": clause.text}


def _result(state: State, story: Sequence[StoryLine], is_the_last: bool) -> Json:
    result = result_of(state, story)
    ranking = ranking_of_seats(state) if is_the_last else []
    return {
        "gains": list(map(gain_in_words, result.gains)),
        "left": amount_in_words(result.on_table) if result.on_table else "",
        "reasons": list(map(as_line, result.reasons)),
        "ranking": [(place, seat, gain_in_words(state.net[seat])) for place, seat in ranking],
    }


def scene_of(sitting: Sitting, known: int) -> Json:
    """`known` is how many happenings the reader had been told before."""
    state, company, wait = sitting.state, sitting.company, sitting.waits_for
    view, seen = state.view(sitting.reader), sitting.seen(state)
    if not company.people:
        view["seats"] = [state.view(seat)["seats"][seat] for seat in range(state.players)]
    latest = len(state.position[1])
    story, felt = story_of(state, seen), Felt(state, view, seen, latest)
    said = {one.event.seat: one.move for one in story if one.move and one.event.deal == state.deal}
    seats = [felt.seat(seat) | {"said": said.get(seat, "")} for seat in range(state.players)]
    middle = felt.middle()
    in_sight = [*view["hand"], *(code for pile in middle["piles"] for code in pile["cards"])]
    known = known if 0 <= known < len(seen) else len(seen) - latest
    return {
        "waits_for": wait,
        "to_act": state.to_act,
        "reader": sitting.reader,
        "people": company.people,
        "names": company.names,
        "bot": company.bots.name,
        "deal": max(state.deal, 1),
        "deals": state.deals,
        "seed": str(state.seed),
        "readings": state.game.readings,
        "departures": _departures(state.game),
        "seats": seats,
        "middle": middle,
        "told": len(seen),
        "story": [as_line(one.event) | {"fresh": one.at >= known} for one in story],
        "offers": list(offers_in(state, in_sight)) if wait == "move" else [],
        "not_offered": not_offered(state) if wait == "move" else [],
        "awaited": awaited_in(state),
        "result": _result(state, story, wait == "nothing") if state.over else None,
        "can_go_back": sitting.can_go_back,
        "can_go_on": sitting.can_go_on,
        "own_clauses": dict(_own_clauses(state.game)),
    }
