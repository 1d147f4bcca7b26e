"""The lines of each rule and example in a clause, as its file has them."""

import re

from academie.language.rulebook import Clause

_REMARK = re.compile(r' *(because "|because “|checked by |formerly )')


def member_texts(clause: Clause) -> dict[int, str]:
    """By the number of the first line of each."""
    starts = {member.place.line for member in (*clause.rules, *clause.examples)}
    members: dict[int, list[str]] = {}
    current: list[str] = []
    for number, line in enumerate(clause.text.split("\n"), clause.span[0]):
        if number in starts:
            current = members[number] = []
        elif _REMARK.match(line):
            current = []
        current.append(line)
    return {number: "\n".join(lines).rstrip() for number, lines in members.items()}
