"""A short digest of what a game's rules do and cite.

Records keep it, so the text that is digested is a stored format. It is spelled out here, and owes
nothing to the names of classes or the order of their fields.
"""

import hashlib
from collections.abc import Iterable, Mapping
from fractions import Fraction

from academie.language import rulebook, tree
from academie.language.packs import Series
from academie.language.types import Type

# For each sort of node: its label, and the attributes that make its meaning.
_SPELLING: Mapping[type, tuple[str, str]] = {
    tree.Literal: ("Literal", "type value"),
    tree.Name: ("Name", "type name"),
    tree.Setting: ("Setting", "type name"),
    tree.Stored: ("Stored", "type name owner"),
    tree.Call: ("Call", "type phrase arguments"),
    tree.Operation: ("Primitive", "type phrase arguments"),
    tree.Each: ("Each", "type mode name source body"),
    tree.Let: ("Let", "name value"),
    tree.Now: ("Now", "target value"),
    tree.If: ("If", "condition body otherwise"),
    tree.ForEach: ("ForEach", "name source body"),
    tree.While: ("While", "condition body"),
    tree.Citing: ("Citing", "call body"),
    tree.Tell: ("Tell", "parts"),
    tree.Do: ("Do", "phrase arguments"),
    tree.Act: ("Act", "phrase arguments"),
    rulebook.Parameter: ("Parameter", "name lowest highest default gloss"),
    rulebook.Variable: ("Variable", "name type sort per_player lasting"),
    rulebook.Kinds: ("Kinds", "names"),
    rulebook.Definition: ("Definition", "phrase parameters condition value fallback"),
    rulebook.Procedure: ("Procedure", "phrase parameters condition body timing"),
    rulebook.Permission: ("Permission", "occasions form choices condition body french openly"),
    rulebook.Prohibition: ("Prohibition", "occasions form names condition"),
    rulebook.Places: ("Places", "type values board"),
    rulebook.Pieces: ("Pieces", "series"),
    rulebook.Board: ("Board", "name sort rows"),
    Series: ("Series", "sort suits ranks numbers"),
}
# What format 1 lacks is spelled only where it is used, so that its fingerprints stay as they were.
_IF_USED: Mapping[type, str] = {
    tree.Stored: "at",
    rulebook.Variable: "ordered places man_on",
    rulebook.Permission: "secretly ranged tacitly",
}


def _joined(parts: Iterable[object]) -> str:
    return ", ".join([spelled(part) for part in parts])


def spelled(node: object) -> str:
    if isinstance(node, tuple):
        return f"({_joined(node)}{',' * (len(node) == 1)})"
    if isinstance(node, str | Type):
        return repr(str(node))
    if node is None or isinstance(node, int | Fraction):
        return str(node)
    label, attributes = _SPELLING[type(node)]
    parts = [f"{name}={spelled(getattr(node, name))}" for name in attributes.split()]
    for name in _IF_USED.get(type(node), "").split():
        if (used := spelled(getattr(node, name))) not in ("None", "False", "''", "()"):
            parts.append(f"{name}={used}")
    return f"{label}({', '.join(parts)})"


def fingerprint(book: rulebook.Rulebook) -> str:
    """Changes with what the rules do or cite; not with comments, reasons or examples."""
    meaning = (
        (clause.id, clause.lines, clause.overrides, clause.irregular, clause.rules)
        for clause in (*book.library, *book.clauses)
    )
    adopted = ((crux.id, crux.adopted) for crux in book.cruxes)
    text = f"([{_joined(meaning)}], [{_joined(adopted)}])"
    return hashlib.sha256(text.encode()).hexdigest()[:16]
