"""Questions about a game, and the figures that a book gives for their answers."""

import re
from fractions import Fraction

from academie.errors import AcademieError
from academie.language.check.expressions import ExpressionReader
from academie.language.parse.conversions import convert
from academie.language.parse.syntax import Node, leaves, parse_part, subtrees
from academie.language.tree import Expression
from academie.language.types import NUMBER, TRUTH, Amount
from academie.language.values import read_amount

_LONGEST_QUESTION = 2000
_N = r"([0-9]{1,15}(?:,[0-9]{3}){0,5})"
_HALF = Fraction(1, 2)
_FORMS = "Write 1/13, 1 in 13, 12 to 1 against, 7.7% or 0.077; and 'about' before a round figure."


def read_question(scope: ExpressionReader) -> Expression:
    """The whole of the scope's source, which is one line."""
    source = scope.source
    text = source.lines[0].rstrip("?. ")
    if not text or len(text) > _LONGEST_QUESTION:
        message = f"a question has from 1 to {_LONGEST_QUESTION:,} characters"
        raise AcademieError(message, hint="For example: the net of player 1 is above 0")
    text = re.sub(r"^[A-Z][a-z]*(?= )(?<![A-Z][hdcs])", lambda word: word[0].lower(), text)
    asked = scope.value(parse_part(source, text, 1, 0, "values"))
    if asked.type is TRUTH:
        return asked
    if number := convert(asked, NUMBER, scope.vocabulary.pack):
        return number[0]
    message = f"this is {asked.type.described}, which has neither a chance nor a mean"
    raise AcademieError(message, source.place(1), "Ask about a condition or a number.")


def _span(text: str, rough: bool) -> tuple[Amount, Amount] | None:
    """A round figure stands for all that would be rounded to it."""
    slack = _HALF * rough
    if found := re.fullmatch(rf"{_N} to {_N} (against|on)", text):
        more, fewer = (Fraction(part.replace(",", "")) for part in found.groups()[:2])
        if not (more and fewer):
            return None
        ends = [fewer / (more + side + fewer) for side in (slack, -slack)]
        return (ends[0], ends[1]) if found[3] == "against" else (1 - ends[1], 1 - ends[0])
    if found := re.fullmatch(rf"(-?){_N}(?: in |/){_N}", text):
        part, whole = (Fraction(one.replace(",", "")) for one in found.groups()[1:])
        ends = [(-part if found[1] else part) / (whole + one) for one in (slack, -slack) if whole]
        return (min(ends), max(ends)) if ends else None
    if found := re.fullmatch(r"(-?[0-9]{1,15}(?:\.([0-9]{1,15}))?) ?(%?)", text):
        unit = Fraction(1, 100 if found[3] else 1)
        value, slack = Fraction(found[1]) * unit, slack * unit / 10 ** len(found[2] or "")
        return value - slack, value + slack
    amount = None if rough else read_amount(text)
    return None if amount is None else (amount, amount)


def read_figure(scope: ExpressionReader, node: Node) -> tuple[Expression, Amount, Amount, str]:
    """What is asked, the least and the most that the figure allows, and the line's words."""
    source, (head,) = scope.source, leaves(node, "FIGURE")
    _, noun, _, *figure, _ = head.split()
    rough = figure[:1] == ["about"]
    span, place = _span(" ".join(figure[rough:]), rough), source.place_of(head)
    if not span:
        raise AcademieError("this figure cannot be read", place, _FORMS)
    if noun != "mean" and (span[1] < 0 or span[0] > 1):
        raise AcademieError("a chance is from 0 to 1", place, _FORMS)
    asked = scope.read(subtrees(node)[0], NUMBER if noun == "mean" else TRUTH)
    steps = subtrees(node, "steps")
    last = source.place_of(steps[0]).line - 1 if steps else place.line
    while not steps and last < len(source.lines) and source.lines[last].startswith(" "):
        last += 1
    lines = (line.partition("#")[0] for line in source.lines[place.line - 1 : last])
    return asked, *span, " ".join(" ".join(lines).split())
