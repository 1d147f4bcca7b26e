"""Findings as JSON data, under the keys that were released."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from academie.facts.answers import Advice, Answer, BestPlay, Edge
from academie.facts.comparisons import Comparison, Side
from academie.facts.evidence import Estimate, Stopped
from academie.facts.findings import Advantage, Exploration, Gap, TestedClaim, Unsupported
from academie.facts.hands import Flaw
from academie.facts.mutations import Survivor
from academie.facts.portraits import Portrait
from academie.language.cards import card_code
from academie.language.selection import Choices
from academie.language.values import amount_as_data
from academie.wording import findings
from academie.wording.comparisons import outcome_in_words
from academie.wording.hands import flaw_in_words
from academie.wording.narration import choices_as_options
from academie.wording.stops import stop_in_words

# Fields that JSON gives only under the keys of `_special_keys`.
_TYPED_ONLY = (
    "stop",
    "about",
    "cause",
    "test_deal",
    "misquoted",
    "un_is_the_article",
    "fraction",
    "estimate",
)


def _figure(fraction: Fraction | None, estimate: Estimate | None) -> dict[str, object]:
    return {
        "exact": fraction is not None,
        "value": None if fraction is None else str(fraction),
        "mean": estimate and estimate.value,
        "interval": estimate and [estimate.low, estimate.high],
    }


def _stop(stop: Stopped) -> dict[str, object]:
    text = stop_in_words(stop.cause)
    return {"kind": stop.kind, "text": text, "clauses": stop.clauses, "lines": stop.lines}


def _special_keys(finding: object) -> dict[str, object]:
    """The keys that are no field of the finding, or that give a field in words."""
    match finding:
        case Answer(fraction=fraction, estimate=estimate):
            return _figure(fraction, estimate) | {"stop": finding.stop and _stop(finding.stop)}
        case BestPlay(value=value):
            return {
                "value": [float(value), float(-value)],
                "fraction": str(value) if finding.proved else None,
            }
        case Advice():
            return {"moves": dict(finding.moves)}
        case Edge():
            return _figure(finding.fraction, finding.estimate)
        case Gap(stop=stop):
            return _stop(stop) | {"last_move": findings.last_move_in_words(finding)}
        case Flaw():
            hand = finding.about[0] if finding.hands else ()
            assert isinstance(hand, tuple)
            return {"text": flaw_in_words(finding), "hand": tuple(map(card_code, hand))}
        case Comparison():
            return {"witness": finding.test_deal, "differs": finding.differs}
        case Side():
            return {"outcome": outcome_in_words(finding.outcome)}
        case Advantage() | TestedClaim():
            return {"verdict": finding.verdict and findings.VERDICTS[finding.verdict]}
        case Exploration(stop_met=stop):
            return {
                "stop_met": stop and _stop(stop),
                "proved": bool(finding.exhausted and not stop),
            }
        case Portrait():
            return {"deals_for_skill_to_show": finding.deals_for_skill_to_show}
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
