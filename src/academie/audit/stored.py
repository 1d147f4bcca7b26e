"""The findings that are kept with a corpus, each part beside the fingerprints that gave it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, get_args

from academie.errors import AcademieError, Place
from academie.facts.findings import Part
from academie.files import MEGABYTE, read_text
from academie.language.fingerprint import fingerprint, spelled
from academie.language.rulebook import FigureClaim, Play, Rulebook, Scenario
from academie.locations import inside
from academie.players.trained.players import TrainedPlayers

FORMAT = 1
PARTS: tuple[Part, ...] = get_args(Part)
_LARGEST_FILE = 50 * MEGABYTE


@dataclass(frozen=True)
class Basis:
    """What a part rests on: the rules, the trained players if any, and what else it reads."""

    rules: str
    players: str | None
    rest: str


@dataclass(frozen=True)
class StoredPart:
    basis: Basis
    seed: int
    effort: int
    data: Any


def _of_a_case(case: Scenario) -> object:
    plays = [(one.seat, one.move, one.refused_by) for one in case.steps if isinstance(one, Play)]
    table = dict(case.settings), dict(case.readings), case.irregular, case.seed
    position = case.position and case.position.text
    return case.title, table, [(line.to, line.values) for line in case.chance], plays, position


def basis_of(part: Part, book: Rulebook, trained: TrainedPlayers | None) -> Basis:
    """A game's scenarios count, since the searches start from them."""
    rest: list[object] = []
    if part in ("play", "cruxes"):
        rest += map(_of_a_case, book.scenarios)
    if part == "play":
        rest += (crux.question for crux in book.cruxes)
        for clause in book.clauses:
            conditions = [spelled(example.condition) for example in clause.examples]
            rest.append((clause.status, clause.status == "invented" and clause.reason, conditions))
    if part == "claims":
        for claim in book.claims:
            rest.append((claim.id, claim.citation.lines, claim.citation.quotation, claim.wording))
            rest += [_of_a_case(claim.case)] if isinstance(claim, FigureClaim) else []
    if part == "bets":
        rest += map(_of_a_case, book.bets)
    players = trained.digest if trained and part != "play" else None
    return Basis(fingerprint(book), players, sha256(json.dumps(rest).encode()).hexdigest()[:16])


def findings_path(corpus: Path, game: str) -> Path:
    return inside(corpus, corpus / "findings" / f"{game}.json")


def damaged(path: Path) -> AcademieError:
    hint = "Delete it, or make it again with 'academie renew --all'."
    return AcademieError("this file of findings is damaged", Place(str(path)), hint)


def stored_parts(corpus: Path, game: str) -> dict[Part, StoredPart]:
    """Empty if the corpus keeps none."""
    if not (path := findings_path(corpus, game)).exists():
        return {}
    try:
        data = json.loads(read_text(path, _LARGEST_FILE))
        if data["format"] != FORMAT:
            message = f"this version reads findings of format {FORMAT}, not {data['format']}"
            raise AcademieError(message, Place(str(path)), "Upgrade academie.")
        return {
            name: StoredPart(
                Basis(**part["basis"]), int(part["seed"]), int(part["effort"]), part["data"]
            )
            for name in PARTS
            if (part := data["parts"].get(name))
        }
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise damaged(path) from None


def _laid_out(value: Any, levels: int) -> str:
    """A line for each crux or claim, so that a change to one can be seen."""
    if levels and isinstance(value, dict) and value:
        lines = (f"{json.dumps(key)}:{_laid_out(one, levels - 1)}" for key, one in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def findings_text(game: str, parts: Mapping[Part, StoredPart]) -> str:
    each = {name: vars(part) | {"basis": vars(part.basis)} for name, part in parts.items()}
    return _laid_out({"format": FORMAT, "game": game, "parts": each}, 5) + "\n"


def stale_parts(
    parts: Mapping[Part, StoredPart], book: Rulebook, trained: TrainedPlayers | None
) -> list[Part]:
    return [
        name
        for name in PARTS
        if name not in parts or parts[name].basis != basis_of(name, book, trained)
    ]
