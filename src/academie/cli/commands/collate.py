from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import hanging, say, say_json, warn, wrapped
from academie.errors import AcademieError
from academie.locations import find_corpus
from academie.wording.counts import counted

if TYPE_CHECKING:
    from academie.authoring.collating.cruxes import DraftedCrux
    from academie.authoring.collating.findings import CollatedCopy, ListedVariant

_KINDS = {"substance": "of substance", "misreading": "likely misread", "spelling": "of spelling"}


def _shortened(words: str) -> str:
    parts = words.split()
    if len(parts) > 16:
        return f"{' '.join(parts[:6])} … {' '.join(parts[-6:])} ({len(parts)} words)"
    return words or "(nothing)"


def _in_words(listed: "ListedVariant", witness: str) -> str:
    theirs, kind = _shortened(listed.theirs), listed.variant.kind.value
    if listed.variant.is_moved:
        theirs = f"moved after {listed.follows} in" if listed.follows else "moved to the start in"
    clauses = ", ".join(f"{link.book.id}/{link.clause.id}" for link in listed.links)
    return (
        f"{listed.number}. {listed.line} {_shortened(listed.ours)} ] {theirs} {witness}"
        + f" ({_KINDS[kind]})" * (kind != "substance")
        + f". Quoted by {clauses}" * bool(clauses)
    )


def _report(copy: "CollatedCopy", everything: bool) -> None:
    collation, (first, last) = copy.collation, copy.covers
    outside = f" {counted(collation.words_outside, 'word')} of its own lie outside."
    say(
        wrapped(
            f"{copy.witness} runs from {first} to {last}: {len(collation.covered):,} of the "
            f"{len(collation.ours):,} words of {copy.source.siglum}."
            + outside
            * bool(collation.words_outside)
        )
    )
    for listed in copy.variants:
        if everything or listed.variant.kind == "substance":
            say(hanging(_in_words(listed, copy.witness), 0))
    counts = Counter(listed.variant.kind.value for listed in copy.variants)
    kinds = ", ".join(f"{counts[kind]:,} {words}" for kind, words in _KINDS.items())
    hidden = not everything and counts["substance"] < len(copy.variants)
    say(f"Variants: {kinds}.{' --all lists them all.' * hidden}")


def _report_draft(draft: "DraftedCrux") -> None:
    if draft.figures:
        say(f"Wrote {draft.file}, with {draft.figures[1]} for {draft.figures[0]}. Check it. Then:")
    else:
        say(f"Wrote {draft.file}. Its new reading changes nothing until you write its rule. Then:")
    say(f"  academie compare {draft.game} {draft.crux} (with the same --corpus, if any)")


def command(
    siglum: Annotated[str, typer.Argument(metavar="SIGLUM", help="The source to compare with.")],
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="The other copy, in any form that 'ingest' reads."),
    ],
    witness: Annotated[str, typer.Option(metavar="ID", help="Its name in the apparatus.")],
    write: Annotated[
        bool, typer.Option("--write", help="Write the accepted variants into the TEI.")
    ] = False,
    accept: Annotated[
        list[str] | None,
        typer.Option(metavar="WHICH", help="Numbers (3,7-9), kinds, all or none; else substance."),
    ] = None,
    draft: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Draft variant N as a reading of a crux.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every kind of variant.")] = False,
    editor: Annotated[str, typer.Option(metavar="NAME", help="Your name, for --write.")] = "",
    description: Annotated[
        str, typer.Option(metavar="TEXT", help="What the copy is, for --write.")
    ] = "",
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Compare a source with another copy, and name the clauses that differ."""
    from academie.authoring.change import changing
    from academie.authoring.collating.apparatus import write_variants
    from academie.authoring.collating.cruxes import draft_cruxes
    from academie.authoring.collating.findings import collate
    from academie.authoring.scribe.open_text import OpenText
    from academie.authoring.scribe.typed_text import clean_name

    if (accept or editor or description) and not write:
        raise AcademieError("--accept, --editor and --description go with --write")
    text = OpenText(folder := find_corpus(corpus))
    copy = collate(text.edition, siglum, files, witness)
    accepted = copy.chosen(accept or ["substance"])
    written, drafts = list["ListedVariant"](), list["DraftedCrux"]()
    if write or draft:
        with changing(folder) as change:
            for number in dict.fromkeys(draft or ()):
                drafts += draft_cruxes(change, copy, copy.numbered(number))
            if write:
                text = text if text.is_as_on_disk() else OpenText(folder)
                named = clean_name(editor), clean_name(description)
                written = write_variants(change, text, copy, accepted, *named)
    if as_json:
        drafted = [asdict(one) | {"file": str(one.file)} for one in drafts]
        say_json(copy.as_json() | {"written": [one.number for one in written], "drafted": drafted})
        return
    _report(copy, everything)
    ruled = [it for it in copy.variants if it.links and it.variant.kind == "substance"]
    if write:
        say(f"Wrote {counted(len(written), 'new variant')} into {copy.source.path}.")
    elif accepted:
        say("--write puts those of substance into the apparatus, and --accept chooses others.")
    if ruled and not draft:
        say(f"To play one that a clause quotes, draft it as a crux: --draft {ruled[0].number}")
    for one in drafts:
        _report_draft(one)
    for warning in copy.warnings:
        warn(f"warning: {warning}")
