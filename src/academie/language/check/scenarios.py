"""The lines of a scenario or a case: its table, its cards, its moves and what to expect."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lark import Token

from academie.errors import AcademieError, Place, did_you_mean
from academie.language.check.expressions import ExpressionReader
from academie.language.check.positions import SetUp
from academie.language.packs import Pack
from academie.language.parse.syntax import Node, subtrees
from academie.language.rulebook import (
    Citation,
    Clause,
    Expect,
    Given,
    Play,
    Scenario,
    refuse_later_format,
)
from academie.language.types import TRUTH

_N = r"([0-9]{1,12})"
_SEATS = r"players? ([0-9]{1,3}(?:, ?[0-9]{1,3})*)"
_FORMS = (
    "players 3",
    "deals 2",
    "seed 1",
    "irregular",
    "reading CRUX=READING",
    "set NAME=NUMBER",
    "the lot falls on player 1",
    "player 1 is dealt 7h 8h",
    "the table is dealt 7h",
    "the dice show 3, 4 and 5",
    "at the start, STEP",
    "once PROCEDURE, STEP",
    "player 1: MOVE",
    "player 1 may not MOVE, by CLAUSE",
    "expect CONDITION",
)


@dataclass
class _Draft:
    pack: Pack
    position: list[SetUp] = field(default_factory=list)
    settings: dict[str, int] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    irregular: bool = False
    seed: int = 1
    chance: list[Given] = field(default_factory=list)
    steps: list[Play | Expect] = field(default_factory=list)

    def read(self, line: str, place: Place) -> None:
        def fits(pattern: str) -> re.Match[str] | None:
            return re.fullmatch(pattern, line, re.IGNORECASE)

        if found := fits(rf"(players|deals) {_N}") or fits(r"set ([\w-]+) ?= ?(-?[0-9]{1,12})"):
            self.settings[found[1].lower()] = int(found[2])
        elif found := fits(r"reading ([\w-]+) ?= ?([\w-]+)"):
            self.readings[found[1]] = found[2]
        elif found := fits(rf"seed {_N}"):
            self.seed = int(found[1])
        elif fits("irregular"):
            self.irregular = True
        elif found := fits(rf"the lot falls on (player )?{_N}"):
            self.chance.append(Given(place, "lot", (int(found[2]) - bool(found[1]),)))
        elif found := fits(rf"(?:player {_N}|the table) is dealt (.+)"):
            to = int(found[1]) - 1 if found[1] else "table"
            self.chance.append(Given(place, to, self.pack.read(found[2])))
        elif found := fits(r"the (?:dice show|die shows) ((?:[0-9]{1,3}(?:,? and |, ?| |$))+)"):
            self.chance.append(
                Given(place, "dice", tuple(map(int, re.findall("[0-9]+", found[1]))))
            )
        elif found := fits(r"(?:at the start|once ([^,]+)), (.+)"):
            self.position.append(SetUp(place, found[1] or "", found[2]))
        elif found := fits(rf"{_SEATS} ?: ?(.+)"):
            self.steps += (Play(place, int(seat) - 1, found[2]) for seat in found[1].split(","))
        elif found := fits(rf"player {_N} may not (.+), by ([\w.-]+)"):
            self.steps.append(Play(place, int(found[1]) - 1, found[2], found[3]))
        elif found := fits(rf"format {_N}"):
            refuse_later_format(int(found[1]), place)
        else:
            raise AcademieError("a scenario has no such line", hint=did_you_mean(line, _FORMS))


def read_scenario(
    scope: ExpressionReader,
    steps: Node,
    title: str,
    citation: Citation | None,
    place: Place,
    position_from: Callable[[Sequence[SetUp]], Clause],
) -> Scenario:
    draft = _Draft(scope.vocabulary.pack)
    for step in steps.children:
        at = scope.source.place_of(step)
        if isinstance(step, Token):
            try:
                draft.read(" ".join(step.split()), at)
            except AcademieError as error:
                raise AcademieError(error.message, at, error.hint) from None
        else:
            draft.steps.append(Expect(at, scope.read(subtrees(step)[0], TRUTH)))
    return Scenario(
        place,
        title,
        citation,
        draft.settings,
        draft.readings,
        draft.irregular,
        draft.seed,
        tuple(draft.chance),
        tuple(draft.steps),
        position_from(draft.position) if draft.position else None,
    )
