"""Reading one run of words as a value or a step, and saying why when it cannot be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import repeat

from academie.errors import AcademieError, Place, misspelt
from academie.language import limits
from academie.language.parse.chart import SIGNS, Chart, Item, Match, as_type, cheapest
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import NEEDS_FORMAT_2
from academie.language.parse.vocabulary import Abandoned, Vocabulary
from academie.language.tree import Expression, Name
from academie.language.types import ARTICLES, NUMBER, NUMBERS, ODDS, STEP, TRUTH, Type

Names = Mapping[str, Name]
_LATER_KEYWORDS = ("cannot", "until", "unless", "whose", "every", "rounded", "secretly")
_PRONOUNS = ("he", "his", "him", "she", "it", "its", "they", "their", "them")


@dataclass(frozen=True)
class Piece:
    item: Item
    place: Place

    @property
    def is_article(self) -> bool:
        return isinstance(self.item, str) and self.item in ARTICLES


@dataclass(frozen=True)
class Scope:
    """All that a run of words is read by."""

    vocabulary: Vocabulary
    source: RuleFile
    names: Names

    def chart(self, run: Sequence[Piece]) -> Chart:
        items, vocabulary = [piece.item for piece in run], self.vocabulary
        return Chart(items, vocabulary.values, self.names, self.source, vocabulary.pack)


def third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")


def matches(run: Sequence[Piece], scope: Scope, wanted: Type | None) -> list[Match]:
    """The best readings of `run` as a `wanted`, or as anything if that is None."""
    if len(run) > limits.WORDS.most:
        raise limits.WORDS.passed_at(run[0].place)
    chart = scope.chart(run)
    if wanted is STEP:
        return cheapest(chart.whole(scope.vocabulary.steps))
    found = chart.values(0, len(run))
    return cheapest(as_type(found, wanted, scope.vocabulary.pack) if wanted else found)


def read_run(run: Sequence[Piece], scope: Scope, wanted: Type | None) -> Expression:
    found = matches(run, scope, wanted)
    if len(found) == 1:
        return found[0].meaning
    if found:
        raise AcademieError(
            "this can be read in two ways", run[0].place, "Put brackets round what goes together."
        )
    raise _explain(run, scope, wanted)


def wrong_type(found: Type, wanted: Type, place: Place) -> AcademieError:
    hint = f"Write something that gives {wanted.described}."
    if wanted is TRUTH:
        hint = "Compare it with something, using 'is'."
    elif found is ODDS:
        hint = "'3 to 1' is odds, and 'the stake at 3 to 1' is what it wins. A range rises."
    elif wanted is NUMBER and found is NUMBERS:
        hint = "To add them, write 'the sum of …'. To count them, write 'the number of …'."
    elif wanted is NUMBER and found.is_list:
        hint = "To count them, write 'the number of …'."
    return AcademieError(
        f"this is {found.described}, where {wanted.described} is needed", place, hint
    )


def _advice_on(word: str, known: set[str], scope: Scope) -> str:
    """Where an unknown word can be had, or the one that it is a slip for."""
    vocabulary, format_ = scope.vocabulary, scope.source.format
    if word in _PRONOUNS:
        return 'Say who or what is meant, as in "the player\'s hand".'
    if format_ == 1 and (word in vocabulary.words(2) or word in _LATER_KEYWORDS):
        return NEEDS_FORMAT_2
    if found := vocabulary.in_the_library(word) or vocabulary.in_the_library(third_person(word)):
        uses = " or ".join(f"'use {name}'" for name, _ in found[:3])
        later = max(number for _, number in found[:3])
        return (
            f"The library has it: add {uses}{f', in a game of format {later}' * (later > format_)}."
        )
    return misspelt(word, known) or "Define it in a clause, or declare it with 'there is … called'."


def _explain(run: Sequence[Piece], scope: Scope, wanted: Type | None) -> AcademieError:
    vocabulary, names, format_ = scope.vocabulary, scope.names, scope.source.format
    words = [piece.item for piece in run if isinstance(piece.item, str)]
    known = vocabulary.words(format_) | {word for name in names for word in name.split()}
    signs = {"'s", *((*SIGNS, "rounded", "down", "up") if format_ > 1 else ())}
    for piece in run:
        if isinstance(piece.item, str) and piece.item not in known | signs:
            if piece.item in vocabulary.broken_words:
                raise Abandoned
            hint = _advice_on(piece.item, known, scope)
            return AcademieError(f"nothing is called '{piece.item}'", piece.place, hint)
    chart = scope.chart(run)
    if wanted and (other := chart.values(0, len(run))):
        if wanted is STEP:
            hint = "To change a variable, begin with 'now'."
            return AcademieError("this is a value, not something to do", run[0].place, hint)
        return wrong_type(other[0].meaning.type, wanted, run[0].place)
    patterns = vocabulary.steps if wanted is STEP else vocabulary.values
    for start, end, phrases in [
        (0, len(run), patterns),
        *(
            (start, start + length, vocabulary.values)
            for length in range(len(run) - 1, 1, -1)
            for start in range(len(run) - length + 1)
            if not chart.values(start, start + length)
        ),
    ]:
        for pattern in sorted(phrases.within(set(words), format_), key=lambda one: -len(one.words)):
            for split in chart.splits(pattern.phrase.parts, start, end):
                given = [chart.values(part.start, part.stop)[0].meaning.type for part in split]
                if given:
                    return AcademieError(
                        f"'{pattern.phrase.described}' is given "
                        + " and ".join(type_.described for type_ in given),
                        run[start].place,
                        "Give it what its brackets name.",
                    )
    if vocabulary.broken_words >= set(words):
        raise Abandoned
    said = " ".join(piece.item if isinstance(piece.item, str) else "…" for piece in run)
    open_to_it = (one.phrase for one in patterns.every if format_ in one.formats)
    choices = {name: name for name in names}
    choices |= {phrase.filled(repeat("…")): phrase.described for phrase in open_to_it}
    nearest = get_close_matches(said, choices, 1, 0.6)
    hint = f"Did you mean '{choices[nearest[0]]}'?" if nearest else ""
    if not signs.isdisjoint(set(words) - {"'s"}):
        hint = "Put brackets round the arithmetic."
    return AcademieError(f"nothing defines '{said}'", run[0].place, hint)
