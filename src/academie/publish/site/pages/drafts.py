"""The rule file that "Edit a clause" opens with: a clause's own lines, to stand in its place."""

from textwrap import indent

from academie.language.rulebook import Citation, Clause, Rulebook
from academie.publish.clause_text import body_of, text_of

_STEP = "    "


def _cited(citation: Citation) -> str:
    return f'@ {", ".join(citation.references)} "{citation.quotation}"'


def draft_of(clause: Clause, book: Rulebook) -> str:
    """The draft is marked `invented`, since a clause that a reader edits is not the edition's."""
    flags = ["instead", "invented", *["irregular"] * clause.irregular]
    flags += ["adopted"] if clause.crux else []
    flags += [f"overrides {', '.join(clause.overrides)}"] if clause.overrides else []
    head = f"reading {clause.reading}" if clause.crux else f"clause {clause.id}"
    lines = [
        'because "Say here why you read it so."',
        body_of(clause) or "# Write your rule here.",
        *(text_of(example, clause) for example in clause.examples),
    ]
    citations = f"\n{_STEP}".join(map(_cited, clause.citations))
    text = f"{head} {citations} {' '.join(flags)}\n" + indent("\n".join(lines), _STEP)
    if clause.crux:
        text = f"crux {clause.crux}\n{indent(text, _STEP)}"
    return f"format {book.format}\ngame {book.id}\n\n{text}\n"
