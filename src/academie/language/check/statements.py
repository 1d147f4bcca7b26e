"""Trees to typed statements."""

import re

from lark import Token

from academie.errors import AcademieError, Place
from academie.language import limits, primitives
from academie.language.check.expressions import ExpressionReader
from academie.language.check.predicates import denied, subjects
from academie.language.parse.runs import Piece, matches, wrong_type
from academie.language.parse.syntax import (
    NEEDS_FORMAT_2,
    Node,
    leaves,
    parse_part,
    subtrees,
    verb_words,
)
from academie.language.tree import (
    Act,
    Body,
    Call,
    Citing,
    Do,
    Expression,
    ForEach,
    If,
    Let,
    Literal,
    Now,
    Operation,
    Statement,
    Stored,
    Tell,
    While,
)
from academie.language.types import (
    NUMBER,
    NUMBERS,
    PILE,
    PLAYER,
    STAKE,
    STEP,
    TRUTH,
    without_articles,
)


def name_in(words: Node) -> str:
    return without_articles(word.lower() for word in leaves(words, "WORD"))


def read_block(scope: ExpressionReader, block: Node) -> Body:
    statements = []
    for node in subtrees(block):
        statement = _statement(scope, node)
        if isinstance(statement, Let):
            scope = scope.knowing(statement.name, statement.value.type)
        statements.append(statement)
    return tuple(statements)


def _statement(scope: ExpressionReader, node: Node) -> Statement:
    place, parts = scope.source.place_of(node), subtrees(node)
    match node.data:
        case "let":
            return Let(place, name_in(parts[0]), scope.value(parts[1]))
        case "now":
            return _now(scope, node, place)
        case "choice":
            otherwise: Body = ()
            if len(parts) > 2:
                chained = parts[2].data == "choice"
                otherwise = (
                    (_statement(scope, parts[2]),) if chained else read_block(scope, parts[2])
                )
            return If(place, scope.read(parts[0], TRUTH), read_block(scope, parts[1]), otherwise)
        case "for_each":
            name, source = scope.each(parts[0])
            inner = scope.knowing(name, source.type.item)
            return ForEach(place, name, source, read_block(inner, parts[1]))
        case "repeat":
            return While(place, scope.read(parts[0], TRUTH), read_block(scope, parts[1]))
        case "until":
            return While(place, denied(scope.read(parts[0], TRUTH)), read_block(scope, parts[1]))
        case "times":
            ends = Literal(NUMBER, 1), scope.read(parts[0], NUMBER)
            return ForEach(
                place, "", Operation(NUMBERS, primitives.RANGE, ends), read_block(scope, parts[1])
            )
        case "citing":
            call = scope.read(parts[0])
            if not isinstance(call, Call):
                hint = "Name a phrase that a clause defines."
                raise AcademieError("no clause decides this, so none can be cited", place, hint)
            return Citing(place, call, read_block(scope, parts[1]))
        case "tell":
            return Tell(place, told(scope, leaves(node, "STRING")[0], place))
    return _step(scope, node, place)


def _step(scope: ExpressionReader, sentence: Node, place: Place) -> Statement:
    first, *rest = subtrees(sentence)
    if scope.source.format == 1 and subtrees(sentence, "arithmetic"):
        hint = f"Put brackets round it. {NEEDS_FORMAT_2}"
        raise AcademieError("arithmetic cannot stand bare in a step", place, hint)
    pieces = scope.pieces(first)
    for verb in leaves(sentence, "IS"):
        pieces += [Piece(word, place) for word in ("is", *verb.split()[1:])] + scope.pieces(rest[0])
    if pieces[0].item in ("each", "every") and scope.source.format > 1:
        ways = [] if matches(pieces, scope, STEP) else list(subjects(pieces, scope))
        for name, things, of_one in ways:
            inner = scope.knowing(name, things.type.item)
            if matches(of_one, inner, STEP) or of_one is ways[-1][2]:
                return ForEach(place, name, things, (_one_step(inner, of_one, place),))
    return _one_step(scope, pieces, place)


def _one_step(scope: ExpressionReader, pieces: list[Piece], place: Place) -> Statement:
    if scope.source.format > 1 and not matches(pieces, scope, STEP):
        # "Takes two thirds of the pot" takes them from the pot.
        ends = [pieces[at + 1 :] for at, piece in enumerate(pieces[:-1]) if piece.item == "of"]
        stake = next((end for end in ends if matches(end, scope, STAKE)), [])
        whole = [*pieces, Piece("from", place), *stake]
        if stake and len(whole) <= limits.WORDS.most and matches(whole, scope, STEP):
            pieces = whole
    step = scope.run(pieces, STEP)
    if isinstance(step, Call) and step.type == STEP:
        return Do(place, step.phrase, step.arguments)
    if not isinstance(step, Operation) or step.type != STEP:
        raise AcademieError("this is a value, not something to do", place)
    if step.primitive.changes is not None:
        target = _variable(step.arguments[step.primitive.changes], place)
        if step.primitive is primitives.DRAW and target.type not in (NUMBER, PLAYER):
            raise wrong_type(target.type, NUMBER, place)
    return Act(place, step.primitive, step.arguments)


def _variable(target: Expression, place: Place) -> Stored:
    if isinstance(target, Stored) and target.type not in (STAKE, PILE):
        return target
    raise AcademieError(
        "only a variable can be changed so",
        place,
        "Declare one with 'there is a number called …'. Counters and cards are moved with 'move'.",
    )


def _now(scope: ExpressionReader, node: Node, place: Place) -> Now:
    left, right = subtrees(node)
    words, negative = verb_words(leaves(node, "IS")[0])
    if len(words) > 1:
        raise AcademieError("'now' sets a value; it does not compare", place, "Write 'is' alone.")
    if right.data == "phrase":
        whole = [*scope.pieces(left), Piece("is", place), *scope.pieces(right)]
        for found in matches(whole, scope, TRUTH):
            if isinstance(found.meaning, Stored):
                return Now(place, found.meaning, Literal(TRUTH, not negative))
            if isinstance(found.meaning, Operation) and found.meaning.primitive is primitives.EMPTY:
                target = _variable(found.meaning.arguments[0], place)
                if not negative:
                    return Now(place, target, Literal(target.type, ()))
    if negative:
        hint = "Declare the mark with 'a player can be …'."
        raise AcademieError("only a mark can be taken off with 'is not'", place, hint)
    target = _variable(scope.read(left), place)
    return Now(place, target, scope.read(right, target.type))


def told(scope: ExpressionReader, string: Token, place: Place) -> tuple[str | Expression, ...]:
    parts: list[str | Expression] = []
    column = place.column
    for index, part in enumerate(re.split(r"\{([^{}]*)\}", string[1:-1])):
        if index % 2:
            tree = parse_part(scope.source, " ".join(part.split()), place.line, column, "values")
            parts.append(scope.value(tree))
        elif "{" in part or "}" in part:
            raise AcademieError("the braces do not pair", place, "Each { needs its }.")
        else:
            parts.append(re.sub(r"\s+", " ", part))
        column += len(part) + 1
    return tuple(parts)
