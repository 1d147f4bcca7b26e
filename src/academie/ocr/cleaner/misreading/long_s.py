"""The long s, which OCR made for modern type does not know, and mostly reads as f."""

import re
from collections import Counter
from collections.abc import Iterator
from math import prod

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.french.lexicon import frequencies
from academie.ocr.cleaner.french.spelling import respellings
from academie.ocr.cleaner.misreading.confusions import Confusions, Edit, long_s_rates
from academie.ocr.readers.evidence import BARRED_F, LONG_S

# A word ends with a round s.
_INNER_F = re.compile(r"f(?=\w)")
_INNER_S = re.compile(r"s(?=\w)")
_GOES_ON = re.compile(r"[\w']")
_NEVER_PRINTED = re.compile("stt|sss")
RIFE = 0.05
# A bar may wear off, and the next letter may touch a long s and look like one.
_AGAINST_THE_IMAGE = {(LONG_S, False): 0.01, (BARRED_F, True): 0.04}
_MOST_VARIANTS = 24
_LEAST_RATE = 1.5e-3


def share_read_as_f(counts: Counter[str]) -> float:
    """How often the text has f for an s that is not the last letter of its word."""
    known = frequencies()
    misread = [
        word
        for word in counts
        if word not in known
        and (mended := _INNER_F.sub("s", word)) != word
        and (mended in known or (respellings(mended) and not respellings(word)))
    ]
    right = sum(bool(_INNER_S.search(word)) for word in counts)
    return max(0, len(misread) - 0.8) / (len(misread) + right + 1)


def is_only_f_for_s(edits: tuple[Edit, ...]) -> bool:
    return all(edit == ("s", "f") for edit in edits)


def long_s_mended(counts: Counter[str], share: float) -> Counter[str]:
    """The words with s for each f that is no part of a word, so that their spelling shows."""
    if share < RIFE:
        return counts
    mended: Counter[str] = Counter()
    for word, count in counts.items():
        is_word = word in frequencies() or respellings(word)
        mended[word if is_word else _INNER_F.sub("s", word)] += count
    return mended


def variants(read: str, confusions: Confusions) -> Iterator[tuple[str, tuple[Edit, ...], float]]:
    """What `read` may be if only its long s and ligatures were misread, with the likelihood.

    This needs no lexicon, so it serves for names and for any spelling.
    """
    edits = [
        (edit, rate)
        for edit in long_s_rates()
        if edit[1] in read and (rate := confusions.rates.get(edit, 0)) > _LEAST_RATE
    ]
    if not edits:
        return
    paths: list[list[tuple[str, tuple[Edit, ...], float]]] = [[] for _ in range(len(read) + 1)]
    paths[0].append(("", (), 1.0))
    for at, letter in enumerate(read):
        so_far = sorted(paths[at], key=lambda path: -path[2])[:_MOST_VARIANTS]
        paths[at + 1] += [(text + letter, made, chance) for text, made, chance in so_far]
        for edit, rate in edits:
            printed, end = edit[0], at + len(edit[1])
            if read.startswith(edit[1], at) and (printed[-1] != "s" or _GOES_ON.match(read, end)):
                paths[end] += [
                    (text + printed, (*made, edit), chance * rate)
                    for text, made, chance in so_far
                    if chance * rate > _LEAST_RATE
                ]
    yield from (path for path in paths[-1] if path[1] and not _NEVER_PRINTED.search(path[0]))


def fit_to_image(read: str, shapes: str, printed: str) -> float:
    """How well `printed` agrees with what the image shows of each f in `read`."""
    steps = Levenshtein.editops(read, printed)
    changed = {step.src_pos for step in steps if step.tag != "insert"}
    seen = shapes.replace(f"{BARRED_F}t", "ft")  # that bar may be the t's
    return prod(_AGAINST_THE_IMAGE.get((it, at in changed), 1) for at, it in enumerate(seen))
