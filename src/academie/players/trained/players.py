"""A game's trained players, as they are stored with a corpus."""

import json
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from struct import error as StructError
from struct import pack, unpack
from typing import Any

from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_text
from academie.locations import inside
from academie.players.trained.network import Input, Row, Weights
from academie.players.trained.prospects import NO_PROSPECTS, Prospects

FORMAT = 1
_LARGEST_FILE = 8 * MEGABYTE


@dataclass(frozen=True)
class Schooling:
    """What made the players: the rules with this fingerprint, and so much play from this seed."""

    fingerprint: str
    seed: int
    decisions: int


@dataclass(frozen=True, eq=False)
class TrainedPlayers:
    game: str
    schooling: Schooling
    prospects: Prospects
    weights: Weights

    @cached_property
    def text(self) -> str:
        weights, prospects = self.weights, self.prospects
        data = {
            "format": FORMAT,
            "game": self.game,
            "schooling": asdict(self.schooling),
            "inputs": {
                name: [one.most, _text(one.weights)] for name, one in weights.inputs.items()
            },
            "bias": _text(weights.bias),
            "second": list(map(_text, weights.second)),
            "last": _text(weights.last),
            "prospects": asdict(prospects),
        }
        lines = (f'"{key}":{json.dumps(data[key], separators=(",", ":"))}' for key in data)
        return "{\n" + ",\n".join(lines) + "\n}\n"

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]

    def __reduce__(self) -> tuple[Any, ...]:
        return read_players, (self.text, self.game)


def _text(row: Row) -> str:
    return b64encode(pack(f"<{len(row)}h", *row)).decode()


def _row(text: str, length: int | None = None) -> Row:
    data = b64decode(text, validate=True)
    return unpack(f"<{length or max(len(data) // 2, 1)}h", data)


def _players(data: Any) -> TrainedPlayers:
    bias, last, prospects = _row(data["bias"]), _row(data["last"]), data["prospects"]
    inputs = {
        name: Input(bytes([most])[0], _row(row, len(bias)))
        for name, (most, row) in data["inputs"].items()
    }
    second = [_row(row, len(last)) for row in data["second"]]
    standings = {
        kind: [(tuple(map(int, strength)), range(10_001)[standing]) for strength, standing in each]
        for kind, each in prospects["standings"].items()
    }
    partial = {shape: list(bytes(list(marks))) for shape, marks in prospects["partial"].items()}
    if len(second) != len(bias) + 1 or {*map(len, partial.values())} - {len(NO_PROSPECTS)}:
        raise ValueError
    return TrainedPlayers(
        data["game"],
        Schooling(**data["schooling"]),
        Prospects(int(prospects["size"]), standings, partial),
        Weights(inputs, bias, second, last),
    )


@lru_cache(maxsize=8)
def read_players(text: str, name: str) -> TrainedPlayers:
    try:
        data = json.loads(text)
        if data["format"] != FORMAT:
            message = f"this version reads players of format {FORMAT}, not {data['format']}"
            raise AcademieError(message, Place(name), "Upgrade academie.")
        return _players(data)
    except (ValueError, TypeError, LookupError, AttributeError, StructError, RecursionError):
        hint = "Delete it, or make it again with 'academie train'."
        raise AcademieError("this file of players is damaged", Place(name), hint) from None


def players_path(corpus: Path, game: str) -> Path:
    return inside(corpus, corpus / "players" / f"{game}.json")


def stored_players(corpus: Path | None, game: str) -> TrainedPlayers | None:
    if corpus is None or not (path := players_path(corpus, game)).exists():
        return None
    return read_players(read_text(path, _LARGEST_FILE), str(path))
