"""What the letters of a line say of it: capitals, stops, numerals and the marks of notes."""

import re

RULE_NUMBER = re.compile(r"(\d{1,3}|[IVXL]{1,7})(?: ?[°º]\.?| ?[.)]|(?:er|o)\.)\s+(?=\S)")
SIGNS = r"\*{1,3}|[†‡✝✠¶‖]{1,2}"
RAISED = "[⁰¹²³⁴-⁹]{1,2}|[ᵃᵇᶜᵈᵉᶠᵍ]"
BRACKETED = rf"[(\[] ?(?:\d{{1,2}}|[a-zI§+]|{SIGNS}) ?[)\]]"
# The second form is a mark whose closing bracket ran into its figure.
NOTE_MARK = re.compile(
    rf"{BRACKETED}|\([\dO](?= [A-Z])|{RAISED}|(?:{SIGNS})\)?(?!\*)|(?:\d{{1,2}}|[a-z])\)"
)
_SENTENCE_END = re.compile(r"[.!?…:][^\w,;]{0,4}$")
_SPLIT_WORD = re.compile(r"[^\W\d_](?:[-‐‑=]| ?[\xad¬⸗])$")
_ROMAN = re.compile(r"(c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,4})")
_NUMERALS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def in_capitals(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 1 and sum(map(str.isupper, letters)) >= 0.8 * len(letters)


def letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, text)).lower()


def starts_small(text: str) -> bool:
    """Whether its first letter or figure is a small letter, whatever specks come before."""
    return next(filter(str.isalnum, text[:8]), "").islower()


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def ends_within_word(text: str) -> bool:
    return bool(_SPLIT_WORD.search(text[-3:]))


def roman_value(text: str) -> int | None:
    """Old books end a numeral with j, as in xiij."""
    numeral = re.sub("j$", "i", text.lower())
    if not (text.islower() or text.isupper()) or not _ROMAN.fullmatch(numeral):
        return None
    values = [_NUMERALS[letter] for letter in numeral]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(-value if value < following else value for value, following in pairs)


def is_bare_number(text: str) -> bool:
    figures = text.strip("()[]-–—. ")
    return figures.isdecimal() or bool(roman_value(figures))


def is_guide_word(text: str) -> bool:
    """The first letters of an entry, as a dictionary prints them above a column: BAN, or B A N."""
    return bool(re.fullmatch(r"(?:[A-ZÀ-ÝŒ] ?){2,4}\.?", text)) and not is_bare_number(text)


def labels_an_item(text: str) -> bool:
    """Whether it is only the number of a rule, or the dash or bullet of a list."""
    number = RULE_NUMBER.match(f"{text} x")
    return (number is not None and number.end() > len(text)) or not any(map(str.isalnum, text))
