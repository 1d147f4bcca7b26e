"""The lines of a rule file, as they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from pygments.lexer import RegexLexer, bygroups, words
from pygments.token import STANDARD_TYPES, Comment, Generic, Keyword, Name, Number, String, Text

from academie.language.rulebook import STATUSES

_OPENERS = (
    *(
        "how",
        "before",
        "after",
        "during",
        "if",
        "while",
        "until",
        "repeat",
        "let",
        "now",
        "tell",
        "citing",
    ),
    *("because", "example", "expect", "parameter", "formerly", "checked by", "no rule"),
    "not modelled",
    *(
        "format",
        "use",
        "term",
        "scenario",
        "there is",
        "there are",
        "the pack has",
        "each player has",
    ),
)
_JOINERS = (
    "when",
    "unless",
    "whose",
    "cannot",
    "otherwise",
    "for each",
    "where",
    "may not",
    "may",
    "and",
    "or",
    "not",
)
_FLAGS = (*STATUSES, "adopted", "rejected", "irregular", "instead", "overrides")
_END = r"(?![\w-])"
_NAMING = bygroups(Text, Keyword, Text, Name.Function)  # type: ignore[no-untyped-call]
_OPENING = bygroups(Text, Keyword)  # type: ignore[no-untyped-call]


class RulesLexer(RegexLexer):
    """Also serves the manual, for a code block marked `rules`."""

    name = "Académie rules"
    aliases = ["rules"]  # noqa: RUF012 (Pygments declares it so)
    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [
            (r'\[("[^"]*"|[^][])*\]', Generic.Emph),  # the editor's
            (r"#.*", Comment),
            (r'"[^"]*"|[“”][^"“”]*["“”]', String),
            (r"^( *)(clause|crux|reading|claim|game)( +)([\w.-]+)", _NAMING),
            (r"^bet(?= )", Keyword),
            (rf"^( *)({'|'.join(_OPENERS)}){_END}", _OPENING),
            (r"(@ *)?\w+:[0-9]+([-–][0-9]+)?", Name.Constant),
            (words((*_JOINERS, *_FLAGS), suffix=_END), Keyword),
            (rf"(10|[1-9TJQKA])[hdcs♥♦♣♠]{_END}|[0-9]+{_END}", Number),
            (r"[\w-]+|\n|.", Text),
        ]
    }


@dataclass(frozen=True)
class Line:
    indent: int
    runs: list[tuple[str, str]]  # Pygments' class, and the text


_LEXER = RulesLexer()


def highlighted(text: str) -> Iterator[Line]:
    """Line by line, so that a long one can wrap under its own indentation."""
    lines: list[list[tuple[str, str]]] = [[]]
    for sort, group in groupby(_LEXER.get_tokens(text), key=lambda token: token[0]):
        for index, part in enumerate("".join(value for _, value in group).split("\n")):
            lines += [[]] if index else []
            lines[-1] += [(STANDARD_TYPES[sort], part)] if part else []
    for runs in lines[:-1]:
        first = runs[0][1] if runs else ""
        yield Line(len(first) - len(first.lstrip()), runs)
