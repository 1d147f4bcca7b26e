"""Text to Lark trees, one item at a time, with plain messages for what does not parse."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from threading import Lock

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter

from academie.errors import AcademieError, did_you_mean
from academie.language import limits
from academie.language.parse.rule_file import RuleFile
from academie.locations import BUNDLED

Node = Tree[Token]
NEEDS_FORMAT_2 = "Format 2 may have it: to use that, begin the file with 'format 2'."
_LEVELS = ("bracket", "named", "block")
_ITEMS = (
    "clause",
    "crux",
    "no rule",
    "not modelled",
    "term",
    "claim",
    "bet",
    "scenario",
    "display",
    "sheet",
    "use",
    "game",
    "format",
)
_TERMINALS = {
    "STRING": "words in double quotes",
    "LINES": "a source line such as A:22",
    "NUMBER": "a number",
    "ID": "a name",
    "WORD": "a word",
    "_NL": "the end of the line",
    "_INDENT": "an indented line",
    "STATUS": "a status (inferred, emended, borrowed, invented)",
    "_MAY": "'a player may'",
    "IS": "'is'",
    "WHERE": "a place on the table, such as 'at the seat'",
    "FLAG": "'adopted', 'irregular'",
}


class _Blocks(Indenter):
    NL_type, INDENT_type, DEDENT_type = "_NL", "_INDENT", "_DEDENT"
    OPEN_PAREN_types, CLOSE_PAREN_types = ["LPAR"], ["RPAR"]
    tab_len = 4
    line = 1

    def handle_NL(self, token: Token) -> Iterator[Token]:
        self.line = token.end_line or 1
        return super().handle_NL(token)


_BLOCKS = _Blocks()
_PARSING = Lock()  # the one indenter keeps its state between tokens


@cache
def _parser(first_format: bool) -> Lark:
    names = ["rules.lark", *["format-1.lark"] * first_format]
    return Lark(
        "".join((BUNDLED / "grammar" / name).read_text(encoding="utf-8") for name in names),
        parser="lalr",
        start=["item", "member", "steps", "values"],
        postlex=_BLOCKS,
    )


def parse(source: RuleFile, first: int, last: int, start: str) -> Node:
    return parse_part(source, source.excerpt(first, last) + "\n", first, 0, start)


def parse_part(source: RuleFile, text: str, line: int, indent: int, start: str) -> Node:
    """Parses `text`, which stands at `line` after `indent` characters."""
    with _PARSING:
        return _parse_part(source, text, line, indent, start)


def _parse_part(source: RuleFile, text: str, line: int, indent: int, start: str) -> Node:
    try:
        tree = _parser(source.format == 1).parse(text, start)
    except UnexpectedInput as error:
        fault = _explain(source, error, text, line, indent)
        if source.format == 1 and _is_of_a_later_format(text, start):
            fault.hint = f"{fault.hint} {NEEDS_FORMAT_2}".lstrip()
        raise fault from None
    except DedentError:
        number = line + _BLOCKS.line - 1
        place = source.place(number, _indentation(source.place(number).text) + 1)
        hint = "Line it up with a line above."
        raise AcademieError("this line is indented unevenly", place, hint) from None
    pending = [(tree, 0, 0)]
    while pending:
        node, levels, depth = pending.pop()
        if levels > limits.BRACKETS.most or depth > limits.DEPTH.most:
            limit = limits.BRACKETS if levels > limits.BRACKETS.most else limits.DEPTH
            raise limit.passed_at(source.place(line))
        for child in node.children:
            if isinstance(child, Tree):
                pending.append((child, levels + (child.data in _LEVELS), depth + 1))
            elif child is not None:
                child.line = (child.line or 1) + line - 1
                child.column = (child.column or 1) + indent
    return tree


def _is_of_a_later_format(text: str, start: str) -> bool:
    try:
        return bool(_parser(False).parse(text, start))
    except (UnexpectedInput, DedentError):
        return False


def _explain(
    source: RuleFile, error: UnexpectedInput, text: str, line: int, indent: int
) -> AcademieError:
    place = source.place(line + max(error.line, 1) - 1, indent + max(error.column, 1))
    bare = re.sub(r"#.*", "", re.sub(r'"[^"]*"|[“”][^"“”]*["“”]', "", text))
    if re.search('["“”]', bare):
        quotes = [list(re.finditer('["“”]', row)) for row in text.split("\n")]
        odd = [
            (line + offset, marks[-1].start() + 1)
            for offset, marks in enumerate(quotes)
            if len(marks) % 2
        ]
        place = source.place(*odd[0]) if len(odd) == 1 else place
        return AcademieError("a quotation is not closed", place, 'End it with ".')
    if bare.count("(") != bare.count(")"):
        return AcademieError("the brackets do not pair", place, "Each ( needs its ).")
    if re.match(rf"[-+]?[0-9]{{{limits.WRITTEN.most + 1}}}", place.text[place.column - 1 :]):
        return limits.WRITTEN.passed_at(place)
    sign = place.text[place.column - 1 : place.column]
    unusual = not sign.isascii() and not sign.isalnum() and sign not in "“”"
    if not isinstance(error, UnexpectedToken) or sign in ("=", "<", ">", "!") or unusual:
        hint = "Compare with 'is', 'is above', 'is at least'." if sign in "=<>!" else ""
        name = unicodedata.name(sign, "a control character").lower() if sign else ""
        said = f"'{sign}'" if sign.isascii() and sign.isprintable() else f"{sign!r} ({name})"
        return AcademieError(f"{said} has no meaning here", place, hint)
    found = (place.text[place.column - 1 :].split() or [""])[0]
    if "CLAUSE" in error.expected and error.token.type != "_INDENT":
        hint = did_you_mean(found, _ITEMS) + " What belongs to a clause is indented under it."
        return AcademieError(f"'{found}' cannot stand at the margin", place, hint)
    if error.token.type == "_INDENT":
        place = source.place(line + (error.token.end_line or 1) - 1, len(error.token) + 1)
        hint = "End the line above with a colon, or line this one up with it."
        return AcademieError("this line is indented too far", place, hint)
    ended = error.token.type in ("_NL", "_DEDENT", "$END")
    message = "the line ends too soon" if ended else f"'{found}' is not expected here"
    return AcademieError(message, place, _wanted(error, ended, source))


def _wanted(error: UnexpectedToken, ended: bool, source: RuleFile) -> str:
    accepted = error.accepts or error.expected
    if ended and "COLON" in accepted:
        return "End it with a colon."
    terminals = _parser(source.format == 1).terminals
    patterns = {terminal.name: terminal.pattern for terminal in terminals}
    names = sorted(
        _TERMINALS.get(name) or f"'{patterns[name].value}'"
        for name in accepted
        if name in _TERMINALS or (name in patterns and patterns[name].type == "str")
    )
    return f"Expected {' or '.join(names[:8])}." if names else ""


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def tokens(node: Node) -> Iterator[Token]:
    for child in node.children:
        if isinstance(child, Tree):
            yield from tokens(child)
        elif child is not None:
            yield child


def subtrees(node: Node, *names: str) -> list[Node]:
    """The children of `node` that are trees; only those with one of `names`, if given."""
    trees = (child for child in node.children if isinstance(child, Tree))
    return [tree for tree in trees if not names or tree.data in names]


def leaves(node: Node, *types: str) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token) and child.type in types]


def unquote(token: Token) -> str:
    return " ".join(token[1:-1].split())


def string_in(node: Node) -> str:
    return "".join(map(unquote, leaves(node, "STRING")[:1]))


def verb_words(token: Token) -> tuple[list[str], bool]:
    """The words of an `is`, and whether it is denied."""
    rest = [word for word in token.split()[1:] if word not in ("exactly", "equal", "to")]
    affirmed = [word for word in rest if word not in ("not", "neither")]
    return ["is", *affirmed], affirmed != rest
