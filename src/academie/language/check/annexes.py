"""What a rule file says about its rules: marks of no rule, terms, claims, bets and scenarios."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from academie.errors import AcademieError, did_you_mean, misspelt
from academie.language.check.expressions import ExpressionReader
from academie.language.check.figures import read_figure
from academie.language.check.positions import SetUp
from academie.language.check.scenarios import read_scenario
from academie.language.check.statements import name_in
from academie.language.parse.clauses import identifier, names_in, read_citation
from academie.language.parse.syntax import Node, leaves, string_in, subtrees, tokens, unquote
from academie.language.rulebook import (
    NO_RULE_REASONS,
    NOT_MODELLED,
    Claim,
    Clause,
    FigureClaim,
    NoRule,
    Play,
    Scenario,
    Term,
)
from academie.language.types import PLAYER


class Bet(NamedTuple):
    case: Scenario


def read_annex(
    scope: ExpressionReader, node: Node, position_from: Callable[[Sequence[SetUp]], Clause]
) -> NoRule | Term | Claim | FigureClaim | Bet | Scenario | None:
    source, parts = scope.source, subtrees(node)
    place = source.place_of(node)
    match node.data:
        case "no_rule":
            reason, note = leaves(node, "WORD")[0], node.children[-1]
            if reason not in NO_RULE_REASONS:
                hint = did_you_mean(reason, NO_RULE_REASONS)
                raise AcademieError(f"'{reason}' is not a reason", source.place_of(reason), hint)
            told = unquote(leaves(node, "STRING")[-1]) if note is not None else ""
            return NoRule(place, read_citation(source, node), str(reason), told)
        case "not_modelled":
            citation, why = read_citation(source, node), unquote(leaves(node, "STRING")[-1])
            if not (citation.quotation and why):
                hint = 'Write: not modelled @ A:1 "the words": "the reason"'
                raise AcademieError("this must quote its words and give a reason", place, hint)
            return NoRule(place, citation, NOT_MODELLED, why)
        case "term":
            name = name_in(parts[0])
            known = scope.vocabulary.words(source.format) | scope.vocabulary.move_words
            if unknown := set(name.split()) - known - scope.vocabulary.broken_words:
                hint = misspelt(min(unknown), known)
                raise AcademieError(f"nothing is called '{name}'", place, hint)
            return Term(place, name, names_in([node])[0])
        case "claim" if parts[1].data == "figure":
            name, (asked, low, high, wording) = (
                identifier(source, node),
                read_figure(scope, parts[1]),
            )
            steps = next(iter(subtrees(parts[1], "steps")), Node("steps", []))
            case = read_scenario(scope, steps, name, None, place, position_from)
            citation = read_citation(source, parts[0])
            return FigureClaim(place, name, citation, asked, low, high, case, wording)
        case "bet":
            case = read_scenario(scope, parts[0], string_in(node), None, place, position_from)
            if not any(isinstance(step, Play) and not step.refused_by for step in case.steps):
                hint = "Add a line such as: player 1: stake 1 on the king"
                raise AcademieError("a bet needs the move that lays it", place, hint)
            return Bet(case)
        case "claim":
            pieces = scope.pieces(parts[1])
            words = [piece.item for piece in pieces]
            if "has" not in words[1:] or words[-1] != "advantage":
                hint = (
                    "Write 'PLAYER has an advantage', 'PLAYER has no advantage', "
                    "'the chance is FIGURE that CONDITION' or 'the mean is FIGURE for NUMBER'."
                )
                raise AcademieError("this claim cannot be tested", pieces[0].place, hint)
            player = scope.run(pieces[: words.index("has", 1)], PLAYER)
            citation, wording = read_citation(source, parts[0]), " ".join(tokens(parts[1]))
            return Claim(
                place, identifier(source, node), citation, player, "no" not in words, wording
            )
        case "scenario":
            cited = read_citation(source, parts[0]) if len(parts) > 1 else None
            return read_scenario(scope, parts[-1], string_in(node), cited, place, position_from)
    return None
