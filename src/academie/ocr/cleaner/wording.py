"""Putting a candidate into the words of the book: its capitals, its spelling, its apostrophe."""

from academie.ocr.cleaner.caution import BestChange, is_sure, may_modernise
from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.french.lexicon import is_french, names
from academie.ocr.cleaner.misreading.confusions import Confusions
from academie.ocr.cleaner.misreading.search import Candidate
from academie.ocr.cleaner.orthography import in_spelling_of
from academie.ocr.cleaner.tokens import LETTERS, OcrWord
from academie.ocr.cleaner.vocabulary import BookVocabulary


def _written(token: OcrWord, candidate: Candidate) -> str:
    text = candidate.text
    if candidate.votes and not candidate.edits:
        return text
    if text.replace(" ", "").lower() == token.text.lower() != text.lower():
        letters = iter(token.text)  # only spaces were lost, so the capitals stay
        text = "".join(" " if it == " " else next(letters) for it in text)
    if is_french(compound := text.replace(" ", "-")):
        text = compound
    if any(map(str.isupper, token.text)):
        text = LETTERS.sub(
            lambda word: word[0].capitalize() if word[0] in names() else word[0], text
        )
    was_capital = token.text[0].isupper() and token.text[0].lower() == text[0]
    if was_capital or (token.opens_sentence and not token.text[0].islower()):
        return text[0].upper() + text[1:]
    return text


def correction_for(
    best: BestChange, vocabulary: BookVocabulary, confusions: Confusions, apostrophe: str
) -> Correction | None:
    token, candidate = best.token, best.candidate
    text, sure = _written(token, candidate), is_sure(best, vocabulary, confusions)
    if may_modernise(token, candidate, vocabulary, confusions):
        is_old = vocabulary.orthography.is_old
        spelled = in_spelling_of(token.text, text, vocabulary.orthography)
        if spelled != token.text or (is_old and not candidate.votes):
            text = spelled
        else:
            sure = False
    if text == token.text:
        return None
    return Correction(token.start, token.end, text.replace("'", apostrophe), best.probability, sure)
