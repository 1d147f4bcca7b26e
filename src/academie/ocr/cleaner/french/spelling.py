"""Spellings that old books use, and that are no errors."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.french.lexicon import frequencies

# From the modern spelling to the old, for the two changes that last into the 19th century.
_OI = re.compile(r"(?<=\w\w)a(?=i(?:s|t|ent)$)|(?<=conn)a(?=[iî])|(?<=par)a(?=[iî])|(?<=f)a(?=ibl)")
_NT = re.compile(r"(?<=\w\w[ae]n)t(?=s$)")
_SAVOIR = re.compile(r"s(?:av(?:oir|an|ai|e[nz]|on)|ach|aur[aeio])\w*|sai[st]|su[st]?")
# From the old spelling to the modern.
_MODERNISE = tuple(
    (re.compile(old), modern)
    for old, modern in (
        ("(?<=..)o(?=[iî])|(?<=^f)o(?=ibl)", "a"),
        ("(?<=[ae]n)s$", "ts"),
        ("(?<=tem)s$", "ps"),
        ("(?<=[aeou])y|y$|^y(?=[^aeou])", "i"),
        ("(?<=[ao])[iï](?=[aeéo])", "y"),
        ("ez$", "és"),
        ("(?<=[^e])z$|(?<=i)x$", "s"),
        ("^sç", "s"),
        ("es(?=[tmcp])", "ê"),
        ("es(?=[tmcp])", "é"),
        ("os(?=t)", "ô"),
        ("as(?=[tc])", "â"),
        ("is(?=[tl])", "î"),
        ("(?<=[aeo])([ltp])\\1(?=[eéaioru])", "\\1"),
        ("(?<=^a)([pb])(?=[aeiorl])", "\\1\\1"),
        ("(?<=[uo])ë(?=s?$)", "e"),
        ("(?<=[vspl])[ûü](?=e?s?$)", "u"),
        ("(?<=[a-z])û(?=[^e])", "u"),
        ("(?<=o)ü", "u"),
        ("(?<=o)ë", "è"),
        ("é(?=ges?$|ves?$|[cr]es?$|mes?$)", "è"),
        ("(?<=\\w\\w)[uû]ment$", "ument"),
    )
)


def old_spelling(word: str, *, oi: bool) -> str:
    """`word` as in payemens, or with `oi` as in étoit."""
    return _OI.sub("o", word) if oi else _NT.sub("", word)


@cache
def forms_with_cedilla() -> dict[str, str]:
    """The modern word for each old form such as sçavoir."""
    return {f"sç{word[1:]}": word for word in frequencies() if _SAVOIR.fullmatch(word)}


def _modern_forms(word: str) -> Iterator[str]:
    for old, modern in _MODERNISE:
        for found in old.finditer(word):
            yield word[: found.start()] + found.expand(modern) + word[found.end() :]


def modern_form(word: str) -> str | None:
    """The commonest word that `word` is an old spelling of, by one or two changes."""
    known = frequencies()
    once = list(_modern_forms(word)) if len(word) > 2 else []
    forms = [form for form in once if form in known] or [
        form for first in once for form in _modern_forms(first) if form in known
    ]
    return max(forms, key=known.__getitem__, default=None)


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def with_accents_of(read: str, text: str) -> str:
    """`text` with each e accented as in `read`, so that efpece gives espece and not espèce."""
    letters = list(text)
    for step in Levenshtein.editops(text, read):
        if step.tag == "replace" and {text[step.src_pos], read[step.dest_pos]} <= set("eéèê"):
            letters[step.src_pos] = read[step.dest_pos]
    return "".join(letters)


@cache
def _accented() -> dict[str, str]:
    known = frequencies()
    words = sorted(
        (word for word in known if not word.isascii()), key=lambda form: (known[form], form)
    )
    return {unaccented(word): word for word in words}


def accented_form(word: str) -> str | None:
    """The word that differs only by the accents that old printers set freely, as in pere."""
    if re.search("[äëïöü]|[^àâçéèêîôùûœa-z]", word):
        return None
    modern = _accented().get(unaccented(word))
    # Even they marked a last é.
    return modern if modern and modern.rstrip("s")[-1:] == word.rstrip("s")[-1:] else None
