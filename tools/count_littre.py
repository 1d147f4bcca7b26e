"""Makes the cleaner's counts from XMLittré, as Debian's package stardict-xmlittre has it.

python tools/count_littre.py XMLittre.dict.dz src/academie/ocr/cleaner/french/littre.json.xz
"""

import gzip
import html
import json
import lzma
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from academie.files import write_atomically
from academie.ocr.cleaner.french.littre import NUMBER, STOP, UNKNOWN, class_of
from academie.ocr.cleaner.tokens import WORD

# These parts of an entry are in Old French, or in other languages.
OLDER = re.compile(
    r"<b><big>(?:HISTORIQUE|ÉTYMOLOGIE)</big></b>.*?(?=<b><big>(?:SUPP|REMA|SYNO)|<i><small>)", re.S
)
QUOTATION = re.compile(r'<span foreground="#0000CD">([^<]*)')
DEFINITION = re.compile(r"^(?:    |<b>\d+°</b> )([^<\n]{20,})", re.M)
EDITORIAL = re.compile(r"\[[^]]*\]|\([^)]*\)|\b[Vv]oy\.[^.]*|\b(?:[A-ZÉÈ]{2,}|\w{1,3}\.(?= [a-z]))")
WORD_OR_STOP = re.compile(rf"({WORD.pattern})|[.,;:!?][\s.,;:!?]*")
OWN_CLASSES, USES_OF_AN_ENDING, USES_OF_A_PAIR = 300, 3000, 3


def passages(dictionary: Path) -> set[str]:
    text = OLDER.sub("", gzip.decompress(dictionary.read_bytes()).decode(errors="replace"))
    return {html.unescape(it).strip() for it in QUOTATION.findall(text) + DEFINITION.findall(text)}


def words_in(passage: str) -> Iterator[str]:
    """With their capitals, and with a stop at each end."""
    for word in WORD_OR_STOP.findall(f". {EDITORIAL.sub(' ', passage).replace('-t-', '-')} ."):
        yield NUMBER if word.isdigit() else word or STOP


def table(pairs: Iterable[tuple[tuple[str, str], int]]) -> dict[str, Counter[str]]:
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for (first, second), count in pairs:
        found[first][second] += count
    return found


def count(texts: Iterable[str]) -> dict[str, object]:
    pairs: Counter[tuple[str, str]] = Counter()
    in_lower_case: Counter[str] = Counter()
    for text in texts:
        written = list(words_in(text))
        in_lower_case.update(it for it in written if it == it.lower())
        pairs.update(pairwise(it.lower() for it in written))
    uses = Counter({first: after.total() for first, after in table(pairs.items()).items()})
    # A word that mostly has a capital is a name, unless it only opens sentences.
    words = Counter({it: n for it, n in sorted(uses.items()) if in_lower_case[it] * 10 >= n})
    classes = {word for word, _ in words.most_common(OWN_CLASSES)}
    for length in (3, 2, 1):
        endings: Counter[str] = Counter()
        for word, n in words.items():
            if class_of(word, classes) == UNKNOWN:
                endings[f"-{word[-length:]}"] += n
        classes |= {ending for ending, n in endings.items() if n >= USES_OF_AN_ENDING}
    named = {it: class_of(it, classes) if it in words else UNKNOWN for it in uses}
    common = (it for it in pairs.items() if it[1] >= USES_OF_A_PAIR and {*it[0]} <= words.keys())
    return {
        "words": words,
        "names": {it: n for it, n in uses.items() if it not in words and n > 2 and len(it) > 3},
        "pairs": table(common),
        "class_pairs": table(((named[one], named[two]), n) for (one, two), n in pairs.items()),
    }


def save(counted: dict[str, object], path: Path) -> None:
    text = json.dumps(counted, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    write_atomically(path, lzma.compress(text.encode(), preset=9), overwrite=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    save(count(passages(Path(sys.argv[1]))), Path(sys.argv[2]))
