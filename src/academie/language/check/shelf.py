"""The library files that a game can use, and those that it does."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from academie.errors import AcademieError, Place, did_you_mean
from academie.language.check.pieces import OF_THE_PACK
from academie.language.folders import library_files, library_for
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node, parse, subtrees, tokens
from academie.language.rulebook import FORMAT

_USES = re.compile(r"^use (.*)", re.MULTILINE)
_HEADING = re.compile("(use|format) ")
DEFAULT_PACK = "french"


@cache
def members_of(source: RuleFile) -> list[Node]:
    spans = (span for span in source.spans() if not _HEADING.match(source.lines[span[0] - 1]))
    return [parse(source, *span, "member") for span in spans]


class Shelf:
    """`used` holds each file after those that it uses itself."""

    def __init__(self, format_: int, files: Sequence[RuleFile]) -> None:
        self._files = library_for(format_, files)
        self._latest = library_for(FORMAT, library_files())
        self.used: dict[str, RuleFile] = {}

    def use(self, name: str, place: Place) -> None:
        if name not in self._files:
            if name in self._latest:
                hint = "Raise the format of the file that gives the game's title."
                message = f"'{name}' is for a game of format {self._latest[name].format}"
                raise AcademieError(message, place, hint)
            hint = did_you_mean(name, self._files) or f"It has: {', '.join(self._files)}."
            raise AcademieError(f"the library has no '{name}'", place, hint)
        if name not in self.used:
            for line in _USES.findall(self._files[name].text):
                for other in line.split(", "):
                    self.use(other, place)
            self.used[name] = replace(self._files[name], in_library=True)

    @property
    def default_pack(self) -> RuleFile:
        """For a game that declares none. Format 1 had this one built in."""
        return self._files.get(DEFAULT_PACK, self._latest[DEFAULT_PACK])

    def with_the_word(self, word: str) -> list[tuple[str, int]]:
        """The name and format of each file that is not in use, and that gives this word."""
        idle = (file for name, file in self._latest.items() if name not in self.used)
        return [(file.name, file.format) for file in idle if word in _words_given(file)]


@cache
def _words_given(source: RuleFile) -> frozenset[str]:
    """Those in the heads of its rules, and in the names that it declares."""
    heads: list[Node] = []
    for member in members_of(source):
        parts = subtrees(member)
        declares = member.data in ("variable", "mark", *OF_THE_PACK)
        heads += parts if declares or member.data == "permission" else parts[:1]
        if member.data == "definition" and next(tokens(member)).lower() != "the":
            heads += subtrees(member, "phrase")[:1] if member.children[1] else []
    return frozenset(token.lower() for head in heads for token in tokens(head))
