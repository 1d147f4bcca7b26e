"""What happens between two lines: split words, their hyphens, and repeated quotation marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from academie.ocr.cleaner.french.lexicon import is_french
from academie.ocr.transcript import HYPHENS, SOFT_HYPHEN

_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"(?<![^\W\d_])(?=([^\W\d_]+-[^\W\d_]+))")
_INITIAL = re.compile(r"[A-ZÀ-ÝŒ]")
# A verb before its pronoun, and the few other joins that grammar makes with a hyphen.
_BY_GRAMMAR = re.compile(
    r"""\w+[td]-(?:ils?|elles?|on) | \w*[ae]-t | t-(?:ils?|elles?|on) | \w*[siyé]-[ji]e | \w+s-tu
      | \w+(?:ez|[eé]s|ons)-(?:[nv]ous|[mt]o[iy]|lu[iy]|leur|les?|la|en|y) | \w+e-[mt]o[iy]
      | (?:est|sont|\w+[oa]it|fut)-ce | \w+-(?:là|c[iy]) | peu[lt]+-(?:es|[eê])tre
      | (?:[mts]o[iy]|lu[iy]|elles?|eux|[nv]ous)-m(?:es|[eê])mes? | (?:tr[eèé][sz]|demi)-\w{3,}
      | (?:dix|vingt|trente|quarante|cinquante|soixante|quatre)-
        (?:deux|trois|quatre|cinq|six|sept|huit|neuf|dix|vingts?|un)""",
    re.VERBOSE,
)
_OLD_SPELLINGS = (
    (r"(?<=\w)u(?=[aeiouéèr])", "v"),
    (r"^v(?![aeiouéè])", "u"),
    (r"^i(?=[aeou])|(?<=[aeou])i(?=[aeou])", "j"),
    (r"o[iy](?=(?:s|t|ent)$)", "ai"),
    (r"y", "i"),
    (r"^es(?=[cpt])", "é"),
    (r"es(?=[mt])", "ê"),
    (r"ez$", "és"),
    (r"(?<=[ae]n)s$", "ts"),
)
_MISREAD_HYPHENS = "=~<"
_QUOTE = re.compile(r"(?:[«»“”„\"]|,,)\s*(?=[\w&(])")


class LineEnd(NamedTuple):
    sign: str = ""  # the characters at the end of the line that are left out of its text
    joins: bool = False
    is_hyphen: bool = False  # the sign stands for a hyphen that the word keeps


def count_spellings(text: str) -> Counter[str]:
    """The words of a book and its compounds, which show how it writes them within a line."""
    whole = text.lower()
    return Counter(_WORD.findall(whole)) + Counter(_COMPOUND.findall(whole))


def _was_french(word: str) -> bool:
    forms = {word}
    for old, new in _OLD_SPELLINGS:
        forms |= {re.sub(old, new, form) for form in forms}
    return any(map(is_french, forms))


def _hyphen_is_spelling(left: str, right: str, seen: Counter[str], *, is_printed: bool) -> bool:
    """Whether the word would have its hyphen in the middle of a line too, as in peut-être."""
    if right[0].isupper() and not left.isupper():
        return is_french(left.lower()) if left.islower() else is_printed or len(left) > 3
    left, right = left.lower(), right.lower()
    singular = right.removesuffix("s")
    hyphenated = sum(seen[f"{left}-{form}"] for form in {right, singular})
    if hyphenated or seen[left + right]:
        return hyphenated > seen[left + right]
    if _was_french(left + right):
        return False
    if is_french(f"{left}-{right}"):
        return True
    if _BY_GRAMMAR.fullmatch(f"{left}-{right}"):
        return all(half == "t" or seen[half] > 1 or _was_french(half) for half in (left, right))
    is_long = min(len(left), len(right)) > 2
    return is_printed and is_long and is_french(left) and is_french(right)


def is_an_initial(text: str, following: str) -> bool:
    """Whether a capital on a line of its own is the first letter of the next line's word."""
    if not _INITIAL.fullmatch(text) or not (found := _WORD.match(following[:40])):
        return False
    rest = found[0].lower()
    is_fragment = (len(rest) == 1 and found[0].isupper() and rest != "à") or not is_french(rest)
    return is_fragment and _was_french(text.lower() + rest)


def line_end(text: str, following: str, seen: Counter[str]) -> LineEnd:
    """`text` is a line, and `following` the next of its paragraph, with no spaces around them."""
    if len(text) < 2 or not following:
        return LineEnd(joins=is_an_initial(text, following))
    stem, mark = text[:-1].rstrip(), text[-1]
    sign = text[len(stem) :]
    if mark not in HYPHENS + _MISREAD_HYPHENS:
        return LineEnd()
    found = _WORD.match(stem[:-40:-1]), _WORD.match(following[:40])
    if not found[0] or not found[1]:
        if mark != "-":
            return LineEnd(sign, True) if sign == mark and mark in HYPHENS else LineEnd()
        # A long s is often read as a bracket.
        is_misread = sign == mark and bool(found[0] and re.match(r"[{(/][a-zà-ÿ]{2}", following))
        joins = text[-2].isalnum() and following[0].isalnum()
        return LineEnd(sign, True) if is_misread else LineEnd(joins=joins)
    left, right = found[0][0][::-1], found[1][0]
    if mark in _MISREAD_HYPHENS and sign == mark:
        return LineEnd(sign, True) if right[0].islower() else LineEnd()
    if mark in _MISREAD_HYPHENS or (mark == "-" and sign != mark):
        # After a space it may as well be a dash.
        is_dash = is_french(left.lower()) and is_french(right)
        is_split = right.islower() and not is_dash and _was_french(left.lower() + right)
        return LineEnd(sign, True) if is_split else LineEnd()
    if mark == "-":
        return LineEnd(
            "" if _hyphen_is_spelling(left, right, seen, is_printed=True) else sign, True
        )
    # ALTO and hOCR mean by a soft hyphen that the word has none.
    is_kept = mark != SOFT_HYPHEN and _hyphen_is_spelling(left, right, seen, is_printed=False)
    return LineEnd(sign, True, is_kept)


def _closes_later(texts: Sequence[str]) -> bool:
    marks = (mark for text in texts for mark in re.findall("[«»“”]", text))
    return next(marks, "") in ("»", "”")


def repeated_quotes(texts: Sequence[str]) -> Iterator[str]:
    """For each line, the mark that only says that a quotation goes on, as old printers set it."""
    marks = ["", *(found[0] if (found := _QUOTE.match(text)) else "" for text in texts), ""]
    is_open = False
    for place, text in enumerate(texts):
        above, mark, below = (it.strip() for it in marks[place : place + 3])
        before = texts[place - 1] if place else ""
        rest = text[len(marks[place + 1]) :]
        is_repeated = bool(mark and before) and (
            before[-1] in HYPHENS
            or (mark == above and (is_open or mark not in '«“"'))
            or (
                is_open
                and (
                    mark in (below, "«", "“")
                    or _closes_later([rest, *texts[place + 1 : place + 40]])
                )
            )
        )
        yield marks[place + 1] if is_repeated else ""
        for sign in re.findall('[«»“”„"]', rest if is_repeated else text):
            is_open = not is_open if sign == '"' else sign in "«“„"
