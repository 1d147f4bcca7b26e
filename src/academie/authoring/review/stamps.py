"""Digests of what a reviewer sees, which show later whether it has changed."""

from academie.edition.model import Sentence, digest
from academie.edition.tei.source import signed_digest
from academie.language.rulebook import Clause, Crux


def sentence_stamp(sentence: Sentence, about: str) -> str:
    return signed_digest(about, sentence.text, sentence.translation)


def rule_stamp(rule: Clause | Crux) -> str:
    """Spacing does not count, nor another person's signature."""
    if isinstance(rule, Crux):
        return digest(rule.question, *map(rule_stamp, rule.readings))
    lines = (line for line in rule.text.split("\n") if not line.lstrip().startswith("checked by"))
    return digest(*" ".join(lines).split())
