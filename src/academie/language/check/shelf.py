"""The library files that a game can use, and those that it does."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from academie.errors import AcademieError, Place, did_you_mean
from academie.language.check.heads import atoms_of, read_head
from academie.language.check.pieces import OF_THE_PACK
from academie.language.check.rows import heads_of, rows_of
from academie.language.check.statements import name_in
from academie.language.folders import library_files, library_for
from academie.language.packs import pack_of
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

    def with_the_word(self, word: str, around: set[str]) -> list[tuple[str, int]]:
        """The name and format of each unused file with a phrase that this may be."""
        idle = [
            file
            for name, file in self._latest.items()
            if name not in self.used and name != DEFAULT_PACK
        ]
        having = [(file, words) for file in idle for words in phrases_in(file) if word in words]
        whole = [file for file, words in having if around.issuperset(words)]
        begun = [file for file, words in having if words[0] == word and word.endswith("s")]
        return [
            (file.name, 1 if self._gives(self._files.get(file.name), word) else file.format)
            for file in dict.fromkeys(whole or begun)
        ]

    @staticmethod
    def _gives(file: RuleFile | None, word: str) -> bool:
        return bool(file and any(word in words for words in phrases_in(file)))


@cache
def phrases_in(source: RuleFile) -> list[tuple[str, ...]]:
    """The words of each thing that it declares or defines."""
    found: list[tuple[str, ...]] = []
    for member in members_of(source):
        parts = subtrees(member)
        if member.data in OF_THE_PACK:
            found += ((word.lower(),) for word in tokens(member) if word.type == "WORD")
        elif member.data in ("variable", "mark"):
            found.append(tuple(name_in(subtrees(member, "words")[-1]).split()))
        else:
            is_value = member.data != "definition" or rows_of(source, member, False)[0].value
            atoms = atoms_of(subtrees(parts[0])[0] if member.data == "definition" else parts[0])
            atoms = atoms if is_value else heads_of(member, False, source.place(1))[0]
            found.append(read_head(source, atoms, pack_of(())).phrase.words)
    return found
