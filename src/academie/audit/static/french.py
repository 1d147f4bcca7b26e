"""The numbers that a French quotation holds, in figures or in words."""

import re
import unicodedata

_UNITS = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze"
_TENS = "vingt trente quarante cinquante soixante septante huitante nonante cent"
_CARDINALS = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{"une": 1, "seize": 16, "vingts": 20, "octante": 80, "cents": 100, "cens": 100},
    **{"mille": 1000, "mil": 1000},
}
_ALONE = {
    r"premiere?s?": 1,
    r"seconde?s?|double(e|r|nt)?s?|paires?|couples?|moitie": 2,
    r"triple(e|r|nt)?s?|tiers|tierces?|ternes?": 3,
    r"quadruple(e|r|nt)?s?|quarts?|quartes?|carmes?": 4,
    r"quintuple(e|r|nt)?s?|quintes?|quines?": 5,
    r"sextuple(e|r|nt)?s?|sonnez": 6,
}
_STEMS = {"cinqu": "cinq", "neuv": "neuf"}


_COUNTED = "seule?|jeton|fiche|marque|point|fois|carte|levée|coup|tour|sou|denier|livre|écu"


def counts_one(text: str) -> bool:
    """Whether it has a 1 that is more than the article: *un jeton*, but not *un joueur*."""
    return bool(re.search(rf"\b1\b|\bpremi|\bune? +({_COUNTED})\b|\b(de |d')une? à", text.lower()))


def speaks_of_dice(text: str) -> bool:
    return bool(re.search(r"\b(dés?|dez|cornet)\b", text.lower()))


def speaks_of_a_half(text: str) -> bool:
    return bool(re.search(r"\b(demie?|moiti[ée])\b", text.lower()))


def _value(word: str) -> int | None:
    if found := re.fullmatch(r"(.+)(?:ieme|aine)s?", word):
        stem = _STEMS.get(found[1], found[1])
        return _CARDINALS.get(stem) or _CARDINALS.get(stem + "e")
    return _CARDINALS.get(word)


def _joined(number: int, value: int) -> int | None:
    """The number that `value` makes when it comes next; None if it starts another."""
    small = number % 1000
    if value == 1000:
        return number * value if 1 < number < 1000 else None
    if value == 100:
        return number - small + max(small, 1) * 100 if small != 1 and small < 20 else None
    if value == 20 and number % 100 == 4:
        return number + 76
    tens = number % 100
    room = (100 if tens == 0 else 20 if tens in (60, 80) else 10) if number % 10 == 0 else 0
    return number + value if number and 0 < value < room and (tens != 10 or value > 6) else None


def numbers_in(text: str) -> set[int]:
    """*Trente-un* holds 31, and neither 30 nor 1."""
    letters = unicodedata.normalize("NFD", text.lower().replace("ſ", "s"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    plain = re.sub(r"\bet(?=[ -]+(un|onze))", "", plain)
    found: list[int] = []
    in_words = False
    for word in re.findall(r"[a-z]+|[0-9]{1,12}|[^\w\s-]", plain):
        value = _value(word)
        if value is None:
            found += [int(word)] if word.isdigit() else []
            found += (number for pattern, number in _ALONE.items() if re.fullmatch(pattern, word))
        elif in_words and (longer := _joined(found[-1], value)):
            found[-1] = longer
        else:
            found.append(value)
        in_words = value is not None
    return set(found)


def products_in(text: str) -> set[int]:
    """*Deux fois deux* holds 4 as well."""
    sides = re.findall(r"([\w-]+) +fois +([\w-]+)", text)
    return {
        times * number
        for one, other in sides
        for times in numbers_in(one)
        for number in numbers_in(other)
    }
