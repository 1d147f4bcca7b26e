from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, warn
from academie.errors import AcademieError, did_you_mean
from academie.locations import find_corpus

if TYPE_CHECKING:
    from academie.edition import Edition, Occurrence


def _as_json(use: "Occurrence") -> dict[str, object]:
    left, right = use.context()
    return {
        "sentence": use.sentence.id,
        "line": use.line,
        "form": use.form,
        "lemma": use.lemma,
        "sense": use.sense or None,
        "left": left,
        "right": right,
    }


def _show(edition: "Edition", uses: Sequence["Occurrence"]) -> None:
    width = max(len(use.line) for use in uses)
    for lemma in dict.fromkeys(use.lemma for use in uses):
        own = [use for use in uses if use.lemma == lemma]
        say(f"{lemma}: {len(own)} {'use' if len(own) == 1 else 'uses'}")
        for use in own:
            left, right = use.context(32)
            say(
                f"  {use.line:<{width}} {left:>33}{f'[{use.form}]{right}':<46} {use.sense}".rstrip()
            )
    for sense in sorted({use.sense for use in uses} & edition.senses.keys()):
        say(f"{sense}: {edition.senses[sense].gloss}")


def command(
    word: Annotated[
        str | None, typer.Argument(metavar="WORD", help="A lemma, a form or a sense's id.")
    ] = None,
    lemmatise: Annotated[
        bool, typer.Option("--lemmatise", help="Store lemmas for new and changed sentences.")
    ] = False,
    model: Annotated[
        str, typer.Option(metavar="NAME|DIR", help="The spaCy pipeline for --lemmatise.")
    ] = "fr_core_news_md",
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """List every use of a word, by lemma."""
    from academie.edition import Concordance, load_edition

    if lemmatise == bool(word and word.strip()):
        raise AcademieError("give either a WORD or --lemmatise")
    if lemmatise:
        from academie.authoring import lemmatiser

        done = lemmatiser.lemmatise(find_corpus(corpus), model)
        if as_json:
            say_json({"lemmatised": done})
        else:
            say(f"Sentences lemmatised: {len(done)}." if done else "The lemmas are up to date.")
        return
    edition = load_edition(find_corpus(corpus))
    concordance = Concordance(edition)
    if count := len(concordance.unlemmatised):
        warn(
            f"Word forms stand in for lemmas in {count} of {len(edition.sentences)} sentences. "
            "'academie concordance --lemmatise' makes them."
        )
    uses = concordance.find(word := word or "")
    if as_json:
        say_json([_as_json(use) for use in uses])
    elif uses:
        _show(edition, uses)
    else:
        say(f"'{word}' is not in the text. {did_you_mean(word, concordance.lemmas)}".strip())
