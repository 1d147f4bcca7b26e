"""Storing lemmas for the sentences that lack them, with a trained spaCy pipeline."""

import re
import warnings
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from academie.authoring.change import changing
from academie.edition.edition import Edition
from academie.edition.markup import GAP
from academie.edition.model import Sentence
from academie.edition.positions import Positions
from academie.edition.tei.load import load_edition
from academie.edition.words.lemmas import (
    NONE,
    Analysis,
    Token,
    conllu,
    lacking_lemmas,
    lemma_file,
    read_lemmas,
)
from academie.errors import AcademieError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# spaCy's time grows with the square of a token's length.
_OVERLONG = re.compile(r"\S{200}")
_MAX_LETTERS = 100_000
_INSTALL = (
    "Install one with 'python -m spacy download fr_core_news_md', or give its folder to --model."
)


def _load(model: str) -> "Language":
    import spacy

    try:
        with warnings.catch_warnings(action="ignore"):
            pipeline = spacy.load(model, exclude=["parser", "ner"])
    except (OSError, ValueError, AttributeError, TypeError):
        raise AcademieError(f"spaCy cannot load the pipeline '{model}'", hint=_INSTALL) from None
    if pipeline.lang != "fr":
        raise AcademieError(f"'{model}' is not a French pipeline", hint=_INSTALL)
    return pipeline


def _headwords(edition: Edition, sentence: Sentence) -> dict[tuple[int, int], str]:
    """The glossary's headword for each one-word term, which spaCy is unlikely to know."""
    return {
        (term.start, term.end): sense.headword
        for term in Positions(sentence).terms
        if (sense := edition.senses.get(term.sense))
        and len(f"{sense.headword} {sentence.text[term.start : term.end]}".split()) == 2
    }


def _tokens(pipeline: "Language", text: str, headwords: dict[tuple[int, int], str]) -> "Doc":
    from spacy.util import filter_spans

    tokens = pipeline.make_doc(text)
    whole = [*headwords, *(found.span() for found in re.finditer(re.escape(GAP), text))]
    with tokens.retokenize() as retokenizer:
        for span in filter_spans(filter(None, (tokens.char_span(*span) for span in whole))):
            retokenizer.merge(span)
    return pipeline(tokens)


def _analyse(pipeline: "Language", edition: Edition, sentence: Sentence) -> Analysis:
    if len(sentence.text) > _MAX_LETTERS or _OVERLONG.search(sentence.text):
        raise AcademieError(
            f"the sentence {sentence.id}, or a word of it, is too long to lemmatise", sentence.place
        )
    maker = f"spaCy fr_{pipeline.meta['name']} {pipeline.meta['version']}"
    headwords = _headwords(edition, sentence)
    parsed = _tokens(pipeline, sentence.text, headwords)
    if not parsed.has_annotation("LEMMA"):
        raise AcademieError(f"the pipeline {maker} makes no lemmas", hint=_INSTALL)
    tokens = []
    for token in parsed:
        headword = headwords.get((token.idx, token.idx + len(token)))
        lemma = headword or "-".join(token.lemma_.split()) or token.lower_
        notes = "LemmaFrom=glossary" if headword and headword != token.lemma_ else NONE
        tokens.append(Token(token.text, lemma, token.pos_ or NONE, notes))
    return Analysis(sentence.text, maker, tuple(tokens))


def lemmatise(corpus: Path, model: str) -> list[str]:
    """Stores lemmas for the sentences that are new or changed, and returns their ids.

    The others keep theirs, and so keep what an editor has mended.
    """
    pipeline, edition = cache(lambda: _load(model)), load_edition(corpus)
    made = {
        sentence.id: _analyse(pipeline(), edition, sentence)
        for source in edition.sources
        for sentence in lacking_lemmas(source.sentences, read_lemmas(corpus, source))
    }
    if not made:
        return []
    # That can take minutes, so the corpus is locked only now, and read again.
    with changing(corpus) as change:
        for source in load_edition(corpus).sources:
            stored = read_lemmas(corpus, source)
            lacking = lacking_lemmas(source.sentences, stored)
            if new := {one.id: made[one.id] for one in lacking if one.id in made}:
                stored |= new
                ids = [sentence.id for sentence in source.sentences if sentence.id in stored]
                text = conllu(({"sent_id": name}, stored[name]) for name in ids)
                change.write(lemma_file(corpus, source), text)
    return list(made)
