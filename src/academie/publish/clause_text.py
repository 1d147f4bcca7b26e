"""The parts of a clause's text, as its rule file has them."""

from textwrap import dedent

from academie.language.excerpts import member_texts
from academie.language.rulebook import Clause, Example


def body_of(clause: Clause) -> str:
    """The lines that run: the clause without its heading, its reason and its examples."""
    members, starts = member_texts(clause), sorted({rule.place.line for rule in clause.rules})
    return dedent("\n".join(members[start] for start in starts))


def text_of(example: Example, clause: Clause) -> str:
    return dedent(member_texts(clause)[example.place.line])
