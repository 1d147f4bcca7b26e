"""A variant, drafted as a reading of a crux, so that both printings can be played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

from academie.audit.static.french import numbers_in
from academie.audit.static.links import Link
from academie.authoring.change import CorpusChange
from academie.authoring.collating.findings import CollatedCopy, ListedVariant
from academie.authoring.scribe.header import free_id
from academie.edition.collation.spelling import Difference
from academie.errors import AcademieError
from academie.language.excerpts import member_texts
from academie.language.folders import game_files
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Clause, Definition, Parameter, Permission, Procedure, Rule
from academie.ocr.names import slug

_STEP = "    "
_NUMERAL = re.compile(r"[^\W_]+(?:(?:-| et )[^\W_]+)*")  # trente-un is one number


@dataclass(frozen=True)
class DraftedCrux:
    game: str
    crux: str
    reading: str
    clause: str
    file: Path
    figures: tuple[int, int] | None  # the number that was changed, and to what; else no rule was


def _can_be_overridden(rule: Rule) -> bool:
    if isinstance(rule, Procedure):
        return rule.timing == "how"
    return isinstance(rule, Parameter | Definition | Permission)


def _numerals(text: str) -> Iterator[tuple[int, int, int]]:
    for found in _NUMERAL.finditer(text):
        if len(numbers := numbers_in(found[0])) == 1:
            yield found.start(), found.end(), numbers.pop()


def _changed_number(copy: CollatedCopy, listed: ListedVariant, link: Link) -> tuple[int, ...]:
    """Ours and theirs; then how often the clause quotes ours before the variant, and in all."""
    span, *others = copy.collation.spans_of(listed.variant)
    text = span.sentence.text
    theirs = f"{text[: span.start]}{listed.theirs}{text[span.end :]}"
    old, new = (
        [one for one in _numerals(words) if one[0] < span.start + len(part) and span.start < one[1]]
        for words, part in ((text, listed.ours), (theirs, listed.theirs))
    )
    if others or len(old) != 1 or len(new) != 1 or old[0][2] == new[0][2]:
        return ()
    quoted = link.quoted.start, link.quoted.end
    uses = [
        at for at, _, value in _numerals(text) if value == old[0][2] and quoted[0] <= at < quoted[1]
    ]
    return old[0][2], new[0][2], sum(at < old[0][0] for at in uses), len(uses)


def _members(clause: Clause, number: tuple[int, ...]) -> tuple[list[str], bool]:
    """The rules of the new reading, and whether their number has been changed."""
    texts = member_texts(clause)
    lines = dict.fromkeys(rule.place.line for rule in clause.rules)
    # A reading stands in for its rival, and a clause can only be overridden rule by rule.
    usable = {it.place.line for it in clause.rules if clause.crux or _can_be_overridden(it)}
    if number:
        old, new, before, uses = number
        figure = re.compile(rf'"[^"]*"|#.*|(?<![\w:-])({old})(?![\w:-])')
        found = [(line, it) for line in lines for it in figure.finditer(texts[line]) if it[1]]
        if len(found) == uses > before and (line := found[before][0]) in usable:
            start, end = found[before][1].span()
            texts[line] = f"{texts[line][:start]}{new}{texts[line][end:]}"
            return [dedent(texts[at]) for at in lines if clause.crux or at == line], True
    return [dedent(texts[line]) for line in lines if line in usable], False


def _in_quotes(words: str) -> str:
    words = words if len(words) < 120 else f"{words[:120].rpartition(' ')[0]} …"
    return "« " + re.sub('[“”"]', "'", words) + " »" if words else "nothing"


def _crux_text(
    copy: CollatedCopy, listed: ListedVariant, clause: Clause, crux: str, reading: str
) -> str:
    """With no rule yet in the new reading."""
    cited = f'@ {", ".join(clause.citations[0].references)} "{clause.quote}"'
    siglum, ours, theirs = copy.source.siglum, _in_quotes(listed.ours), _in_quotes(listed.theirs)
    flags = [f'borrowed from "{copy.witness}"', *["irregular"] * clause.irregular]
    overridden = clause.overrides if clause.crux else (clause.id,)
    flags += [f"overrides {', '.join(overridden)}"] if overridden else []
    more = [f'@ {", ".join(it.references)} "{it.quotation}"' for it in clause.citations[1:]]
    said = f"At {listed.line}, {copy.witness} has {theirs} where {siglum} has {ours}."
    if listed.variant.is_moved:
        said = f"{copy.witness} has the passage at {listed.line} in another place."
    opening = [
        f'crux {crux} "Which printing is right at {listed.line}: {siglum} or {copy.witness}?"',
        f"{_STEP}reading as-in-{slug(siglum)} {cited} adopted",
        f'{_STEP * 2}because "The clause {clause.id} follows {siglum}, which has {ours}."',
    ]
    return "\n".join(
        [
            *([f"crux {crux}"] if clause.crux else opening),
            f"{_STEP}reading {reading} {' '.join([cited, *more, *flags])}",
            f'{_STEP * 2}because "{said}"',
        ]
    )


def _draft(
    change: CorpusChange, copy: CollatedCopy, listed: ListedVariant, link: Link
) -> DraftedCrux:
    clause, files = link.clause, game_files(change.corpus, link.book.id)
    # Those drafted in this same change count too, so that no name is given twice.
    files += (
        RuleFile(str(path), path.name, staged.read_text("utf-8"))
        for path, staged in change.pending.items()
        if path.name.startswith(f"{link.book.id}.")
    )
    book = read_game(link.book.id, files)[0]
    name = f"{clause.crux or clause.id}-in-{slug(copy.witness)}"
    taken = {*(one.id for one in book.clauses), *(crux.id for crux in book.cruxes)}
    crux = clause.crux or free_id(name, taken)
    rivals = {one.reading for one in book.clauses if one.crux == crux}
    reading = free_id(f"as-in-{slug(copy.witness)}", {*rivals, f"as-in-{slug(copy.source.siglum)}"})
    stems = {path.name.removesuffix(".rules") for path in (change.corpus / "rules").iterdir()}
    stems |= {path.name.removesuffix(".rules") for path in change.pending}
    path = change.corpus / "rules" / f"{free_id(f'{book.id}.{name}', stems)}.rules"
    number = _changed_number(copy, listed, link)
    members, is_changed = _members(clause, number)
    opening = f"format {book.format}\ngame {book.id}\n\n"
    heading = _crux_text(copy, listed, clause, crux, reading)
    to_do = f"# Drafted by a program. Write here what {copy.witness} means: nothing differs yet."
    if is_changed:
        to_do = f"# Drafted by a program, which changed {number[0]} to {number[1]}. Check it."

    def file_with(*lines: str) -> str:
        return f"{opening}{heading}\n" + indent("\n".join(lines), _STEP * 2) + "\n"

    text = file_with(to_do, *members)
    if faults := read_game(book.id, [*files, RuleFile(str(path), path.name, text)])[1]:
        to_do = f"# Drafted by a program. These lines need your hand: {faults[0].message}."
        text = file_with(to_do, *(indent(member, "# ") for member in members))
    change.create(path, text)
    figures = (number[0], number[1]) if is_changed and not faults else None
    return DraftedCrux(book.id, crux, reading, clause.id, path, figures)


def draft_cruxes(
    change: CorpusChange, copy: CollatedCopy, listed: ListedVariant
) -> list[DraftedCrux]:
    """One for each clause whose number the variant changes; if none, for the closest clause."""
    adopted = {f"{it.id}.{it.adopted}" for link in listed.links for it in link.book.cruxes}
    links = [
        link
        for link in listed.links
        if link.clause.id in adopted or (link.clause.rules and not link.clause.crux)
    ]
    if listed.variant.kind is Difference.SPELLING:
        raise AcademieError(f"variant {listed.number} is only of spelling, and makes no other rule")
    if not links:
        hint = "A crux is drafted from a clause. Write one for these words first."
        raise AcademieError(
            f"no rule in force quotes the words of variant {listed.number}", hint=hint
        )
    numeric = [it for it in links if _members(it.clause, _changed_number(copy, listed, it))[1]]
    closest = min(links, key=lambda it: (it.clause.status != "stated", len(it.clause.quote)))
    return [_draft(change, copy, listed, link) for link in numeric or [closest]]
