from dataclasses import asdict
from typing import Annotated

import typer

from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.locations import find_corpus


def command(
    part: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENTRY]", help="An entry or a siglum; else all that have no rules."
        ),
    ] = None,
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft a rule file for an entry, with an empty clause for each sentence."""
    from academie.authoring.scaffold import scaffold

    drafts = scaffold(find_corpus(corpus), part)
    if as_json:
        say_json([asdict(draft) | {"file": str(draft.file)} for draft in drafts])
        return
    for draft in drafts:
        say(f"Wrote {draft.file}. Sentences: {draft.sentences}; likely rules: {draft.likely}.")
