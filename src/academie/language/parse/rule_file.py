"""A rule file's text, and places in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from academie.errors import Place

if TYPE_CHECKING:
    from lark import Token, Tree

_SAME = str.maketrans("’‘\u00a0\u202f\f", "''   ")
_MARGIN = re.compile(r"[^\s#]")
_HEADER = re.compile(r"game\s+([^\W_][\w-]*)\s*([^\s#]?)")
_FORMAT = re.compile(r"\s*format\s+([0-9]{1,12})\s*(#|$)")
_OPENERS = (
    "format|game|use|clause|crux|reading|no(?= +rule)|not(?= +modell?ed)|term|claim|scenario"
    "|(display|sheet)(?= *$)|at(?= +the +seat)|out(?= +of +play)|by(?= +the +hand)"
    "|in(?= +the +middle)|on(?= +the +square)|refused(?= +by)|showdown(?= +among)"
    '|heading(?= +["“”])|from(?= +[a-z])|leaving(?= +out)'
    '|bet(?= +["“”])'
    "|expect|formerly|because"
    "|checked|example|parameter|there|each|how|before|after|during|let|now|for|while|citing|tell|if"
    "|otherwise|and|or|when|where|who|that|with|overrides|stated|inferred|emended|borrowed"
    "|until|repeat|unless|whose|the(?= +pack +has)|invented|adopted|irregular"
    "|a(?= +(player +can +be|game +gives|game +says))"
)
_QUOTED = r"""(?P<kept>"[^"]*"|[“”][^"“”]*["“”]|#.*)"""
# What a word processor or a web page puts in unasked: unseen signs, odd spaces and capitals.
_UNSEEN_SIGNS = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_UNSEEN = re.compile(_QUOTED + rf"|(?P<space>[^\S\n\t ])|[{_UNSEEN_SIGNS}]")
_CAPITAL = re.compile(_QUOTED + rf"|^[ \t]*({_OPENERS})(?![\w-])", re.MULTILINE | re.IGNORECASE)
SQUARE_BRACKET = re.compile(_QUOTED + r"|[\[\]]")


def _as_meant(text: str) -> str:
    text = _UNSEEN.sub(lambda found: found["kept"] or " " * bool(found["space"]), text)
    return _CAPITAL.sub(lambda found: found["kept"] or found[0].lower(), text)


@dataclass(frozen=True)
class RuleFile:
    """A rule file: `path` names it in errors, `name` in the corpus.

    `assumed_format` is for a file with no `format` line: a case, or an early file of the library.
    """

    path: str
    name: str
    text: str
    assumed_format: int = 1
    in_library: bool = False

    @cached_property
    def format(self) -> int:
        likely = (line for line in self.text.split("\n") if len(line) < 200)
        found = (_FORMAT.match(_as_meant(line)) for line in likely)
        return next((int(one[1]) for one in found if one), self.assumed_format)

    @cached_property
    def _written(self) -> list[str]:
        text = _as_meant(self.text.translate(_SAME))
        return [line.expandtabs(4).rstrip() for line in text.split("\n")]

    @cached_property
    def lines(self) -> list[str]:
        """As the parser reads them: without the editor's square brackets."""
        if self.format == 1 or not {"[", "]"}.intersection(self.text):
            return self._written
        text = SQUARE_BRACKET.sub(lambda found: found["kept"] or "", "\n".join(self._written))
        return [line.rstrip() for line in text.split("\n")]

    def place(self, line: int, column: int = 1) -> Place:
        line = min(max(line, 1), len(self.lines))
        return Place(self.path, line, column, self.lines[line - 1])

    def place_of(self, node: "Tree[Token] | Token") -> Place:
        while not isinstance(node, str):
            node = next(child for child in node.children if child is not None)
        return self.place(node.line or 1, node.column or 1)

    def spans(self) -> Iterator[tuple[int, int]]:
        """The first and last line of each item: from one line at the margin to the next."""
        first = last = 0
        for number, line in enumerate(self.lines, 1):
            if _MARGIN.match(line):
                if first:
                    yield first, last
                first = last = number
            elif line and not line.lstrip().startswith("#"):
                first, last = first or number, number
        if first:
            yield first, last

    @cached_property
    def headers(self) -> list[tuple[int, str, bool]]:
        """For each `game` line: its number, the game's name, and whether it gives a title."""
        # Every command looks at every file's header, so the other lines are not tidied for it.
        lines = enumerate(self.text.split("\n"), 1)
        likely = ((at, line) for at, line in lines if line.lstrip(_UNSEEN_SIGNS)[:1] in ("g", "G"))
        found = ((number, _HEADER.match(_as_meant(line))) for number, line in likely)
        return [(number, header[1], bool(header[2])) for number, header in found if header]

    def excerpt(self, first: int, last: int) -> str:
        return "\n".join(self.lines[first - 1 : last])

    def as_written(self, first: int, last: int) -> str:
        return "\n".join(self._written[first - 1 : last])
