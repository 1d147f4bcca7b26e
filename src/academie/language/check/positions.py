"""The position that a case starts from, as a clause laid over the game.

So a record of the case holds its position as it would any rule file of the user's, and replays.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from academie.errors import AcademieError, Place
from academie.language.check.members import Members
from academie.language.parse.clauses import REMARKS, read_clause
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import parse, subtrees
from academie.language.rulebook import FORMAT, Clause

_OPENING = """\
clause given-position @ {line} "" invented
    because "The case starts from this position."
    there are some lasting hidden numbers called the position-lines-followed
"""
_LINE = """\
    {when}:
        if {number} is not among the position-lines-followed:
            add {number} to the position-lines-followed
            {step}
"""


class SetUp(NamedTuple):
    """A step to take once: when `procedure` has first run, or if that is empty at the start."""

    place: Place
    procedure: str
    step: str


def position_clause(members: Members, line: str, lines: Sequence[SetUp]) -> Clause:
    text = _OPENING.format(line=line)
    for number, (_, procedure, step) in enumerate(lines, 1):
        when = f"after {procedure}" if procedure else "before a deal goes"
        text += _LINE.format(when=when, number=number, step=step)
    source, last = RuleFile("position.rules", "position.rules", text, FORMAT), text.count("\n")
    try:
        node = parse(source, 1, last, "item")
        parts = (part for part in subtrees(node) if part.data not in REMARKS)
        rules = tuple(rule for part in parts for rule in members.declare(source, part)())
    except AcademieError as error:
        below = (error.place.line if error.place else 0) - _OPENING.count("\n") - 1
        at = min(max(below // _LINE.count("\n"), 0), len(lines) - 1)
        raise AcademieError(error.message, lines[at].place, error.hint) from None
    return replace(read_clause(source, node, last), rules=rules)
