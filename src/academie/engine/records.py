"""A game's record: all that is needed to play it again."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from academie.engine.chance import Destination, Script
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.errors import AcademieError, Place
from academie.facts.moves import Move
from academie.language.cards import card_code, find_card
from academie.language.selection import Choices

FORMAT = 1


@dataclass(frozen=True)
class Record:
    game: str
    fingerprint: str
    choices: Choices
    overlays: tuple[tuple[str, str], ...]
    players: int
    deals: int
    seed: int
    given: Script
    moves: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "fingerprint": self.fingerprint,
            "readings": dict(self.choices.readings),
            "settings": dict(self.choices.settings),
            "irregular": self.choices.irregular,
            "without": sorted(self.choices.without),
            "rules": [{"name": name, "text": text} for name, text in self.overlays],
            "players": self.players,
            "deals": self.deals,
            "seed": self.seed,
            "given": [[to, value if to == "lot" else card_code(value)] for to, value in self.given],
            "moves": list(self.moves),
        }

    def as_text(self) -> str:
        return json.dumps(self.as_json(), ensure_ascii=False, indent=1) + "\n"


def record_for(
    game: Ruleset, players: int, deals: int, seed: int, given: Script, moves: Iterable[Move]
) -> Record:
    """It names every reading and setting, so that it outlives a change of the defaults."""
    settings = {
        name: value for name, value in game.settings.items() if name not in ("players", "deals")
    }
    choices = Choices(game.readings, settings, game.choices.irregular, game.choices.without)
    table = players, deals, seed, given
    return Record(game.id, game.fingerprint, choices, game.overlays, *table, tuple(map(str, moves)))


def record_of(state: State) -> Record:
    return record_for(state.game, state.players, state.deals, state.seed, state.given, state.moves)


def replay(game: Game, record: Record) -> State:
    """Plays the record's moves under `game`, which has its choices."""
    state = game.start(record.players, record.seed, record.deals, given=record.given)
    for number, move in enumerate(record.moves, 1):
        try:
            state.apply(move)
        except RuleError as error:
            error.message = f"move {number} of the record: {error.message}"
            raise
    return state


def read_record(text: str, name: str) -> Record:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = Place(name, getattr(error, "lineno", 0), getattr(error, "colno", 0))
        hint = "A record is the JSON file that 'academie play --record' writes."
        raise AcademieError("this is not a game record", place, hint) from None
    try:
        return _record(data)
    except AcademieError as error:
        raise AcademieError(error.message, Place(name), error.hint) from None


def _record(data: object) -> Record:
    if not isinstance(data, dict) or "format" not in data:
        raise AcademieError("this is not a game record: it has no 'format'")
    if data["format"] != FORMAT:
        message = f"this version reads records of format {FORMAT}, not {data['format']!r}"
        raise AcademieError(message, hint="Upgrade academie.")
    choices = Choices(
        _field(data, "readings", dict, str),
        _field(data, "settings", dict, int),
        _field(data, "irregular", bool),
        frozenset(_field(data, "without", list, str)),
    )
    rules = _field(data, "rules", list, dict)
    return Record(
        _field(data, "game", str),
        _field(data, "fingerprint", str),
        choices,
        tuple((_field(file, "name", str), _field(file, "text", str)) for file in rules),
        _field(data, "players", int),
        _field(data, "deals", int),
        _field(data, "seed", int),
        tuple(map(_given, _field(data, "given", list, list))),
        tuple(_field(data, "moves", list, str)),
    )


def _field(data: Mapping[str, Any], key: str, sort: type, holding: type | None = None) -> Any:
    value = data.get(key)
    items = value.values() if isinstance(value, dict) else value
    if type(value) is not sort or (
        holding and any(type(item) is not holding for item in items or ())
    ):
        raise AcademieError(f"the record's '{key}' is missing or damaged")
    return value


def _given(pair: list[Any]) -> tuple[Destination, int]:
    match pair:
        case ["lot", int() | None]:
            return "lot", pair[1]
        case [("table" | int()) as to, str(code)] if (card := find_card(code)) is not None:
            return to, card
    raise AcademieError("the record's 'given' is damaged")
