"""Findings as JSON data, under the keys that were released."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from academie.facts.comparisons import Comparison, Side
from academie.facts.findings import Advantage, Gap, Unsupported
from academie.facts.hands import Flaw
from academie.facts.mutations import Survivor
from academie.language.cards import card_code
from academie.language.selection import Choices
from academie.language.values import amount_as_data
from academie.wording import findings
from academie.wording.comparisons import outcome_in_words
from academie.wording.hands import flaw_in_words
from academie.wording.narration import choices_as_options
from academie.wording.stops import stop_in_words

# Fields that JSON gives only under the keys of `_special_keys`.
_TYPED_ONLY = ("stop", "about", "cause", "test_deal", "misquoted", "un_is_the_article")


def _special_keys(finding: object) -> dict[str, object]:
    """The keys that are no field of the finding, or that give a field in words."""
    match finding:
        case Gap(stop=stop):
            return {
                "kind": stop.kind,
                "text": stop_in_words(stop.cause),
                "clauses": stop.clauses,
                "lines": stop.lines,
                "last_move": findings.last_move_in_words(finding),
            }
        case Flaw():
            hand = finding.about[0] if finding.hands else ()
            assert isinstance(hand, tuple)
            return {"text": flaw_in_words(finding), "hand": tuple(map(card_code, hand))}
        case Comparison():
            return {"witness": finding.test_deal, "differs": finding.differs}
        case Side():
            return {"outcome": outcome_in_words(finding.outcome)}
        case Advantage():
            return {"verdict": findings.VERDICTS[finding.verdict]}
        case Unsupported():
            return {"status": findings.status_of(finding)}
        case Survivor():
            return {"sort": finding.change.sort, "change": findings.slip_in_words(finding.change)}
    return {}


def json_data(value: Any) -> Any:
    """A finding of any type, or a collection of findings."""
    if isinstance(value, Choices):
        return choices_as_options(value)
    if is_dataclass(value):
        names = (field.name for field in fields(value) if field.name not in _TYPED_ONLY)
        value = {name: getattr(value, name) for name in names} | _special_keys(value)
    if isinstance(value, Fraction):
        return amount_as_data(value)
    if isinstance(value, dict):
        return {key: json_data(member) for key, member in value.items()}
    return type(value)(map(json_data, value)) if isinstance(value, tuple | list) else value
