"""The proof that no word is lost: those of the input, against those of the TEI that was made."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from academie.errors import AcademieError, Place
from academie.ocr.inputs.tally import count_words
from academie.ocr.markup import Element, tag_of

_SHOWN = 6


@dataclass(frozen=True)
class WordAccount:
    """Where the words of the input went. Each half of a word that a line's end splits is one."""

    input: int
    text: int
    notes: int
    furniture: int
    joined: int  # to the next, as a drop capital is; negative if more were parted than joined


def _gather(element: Element, into: list[str], kinds: Mapping[str, list[str]]) -> None:
    tag = tag_of(element)
    if tag == "corr":
        return
    into = kinds.get(tag, into)
    edge = " " if tag in ("lb", "cell", *kinds) else ""
    into += [edge, element.text or ""]
    for child in element:
        _gather(child, into, kinds)
        into.append(child.tail or "")
    into.append(edge)


def _letters(words: Counter[str]) -> Counter[str]:
    letters: Counter[str] = Counter()
    for word, count in words.items():
        for letter in filter(str.isalnum, unicodedata.normalize("NFKD", word)):
            letters[letter] += count
    return letters


def _refusal(files: Mapping[Path, Counter[str]], words: Counter[str], fault: str) -> AcademieError:
    path = max(files, key=lambda file: (files[file] & words).total())
    listed = ", ".join(word[:40] for word in list(words)[:_SHOWN])
    return AcademieError(
        f"some words of this file would be {fault}, such as: {listed}",
        Place(str(path)),
        "Nothing was written. Export the file in another format, and please report this.",
    )


def _unjoined(missing: Counter[str], added: Counter[str]) -> Counter[str]:
    """The missing words that are neither the start nor the end of a new one."""
    ends = {
        end for word in added for n in range(1, min(len(word), 40)) for end in (word[:n], word[-n:])
    }
    return Counter({word: count for word, count in missing.items() if word not in ends})


def account_for(files: Mapping[Path, Counter[str]], draft: bytes) -> WordAccount:
    """Raises unless the draft has each word of the files once, whole or joined to another."""
    parts: dict[str, list[str]] = {"text": [], "note": [], "fw": []}
    for body in etree.fromstring(draft, etree.XMLParser(collect_ids=False)).iter("{*}body"):
        _gather(body, parts["text"], parts)
    text, notes, furniture = (count_words(["".join(part)]) for part in parts.values())
    given: Counter[str] = Counter()
    for words in files.values():
        given.update(words)
    drafted = text + notes + furniture
    missing, added = given - drafted, drafted - given
    if _letters(missing) - _letters(added):
        raise _refusal(files, _unjoined(missing, added) or missing, "lost")
    if _letters(added) - _letters(missing):
        raise _refusal(files, (added & given) or added, "repeated")
    counts = text.total(), notes.total(), furniture.total()
    return WordAccount(given.total(), *counts, given.total() - drafted.total())
