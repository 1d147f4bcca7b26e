"""Reading one run of words as a value or a step, and saying why when it cannot be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from academie.errors import AcademieError, Place, did_you_mean
from academie.language import limits
from academie.language.parse.chart import Chart, Item, Match, as_type, cheapest
from academie.language.parse.vocabulary import Abandoned, Vocabulary
from academie.language.tree import Expression, Name
from academie.language.types import ARTICLES, NUMBER, STEP, TRUTH, Type

Names = Mapping[str, Name]


@dataclass(frozen=True)
class Piece:
    item: Item
    place: Place

    @property
    def is_article(self) -> bool:
        return isinstance(self.item, str) and self.item in ARTICLES


def third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")


def matches(
    run: Sequence[Piece], vocabulary: Vocabulary, names: Names, wanted: Type | None
) -> list[Match]:
    """The best readings of `run` as a `wanted`, or as anything if that is None."""
    if len(run) > limits.WORDS.most:
        raise limits.WORDS.passed_at(run[0].place)
    chart = Chart([piece.item for piece in run], vocabulary.values, names)
    if wanted is STEP:
        return cheapest(chart.whole(vocabulary.steps))
    found = chart.values(0, len(run))
    return cheapest(as_type(found, wanted) if wanted else found)


def read_run(
    run: Sequence[Piece], vocabulary: Vocabulary, names: Names, wanted: Type | None
) -> Expression:
    found = matches(run, vocabulary, names, wanted)
    if len(found) == 1:
        return found[0].meaning
    if found:
        raise AcademieError(
            "this can be read in two ways", run[0].place, "Put brackets round what goes together."
        )
    raise _explain(run, vocabulary, names, wanted)


def wrong_type(found: Type, wanted: Type, place: Place) -> AcademieError:
    hint = f"Write something that gives {wanted.described}."
    if wanted is TRUTH:
        hint = "Compare it with something, using 'is'."
    elif wanted is NUMBER and found.is_list:
        hint = "To count them, write 'the number of …'."
    return AcademieError(
        f"this is {found.described}, where {wanted.described} is needed", place, hint
    )


def _explain(
    run: Sequence[Piece], vocabulary: Vocabulary, names: Names, wanted: Type | None
) -> AcademieError:
    words = [piece.item for piece in run if isinstance(piece.item, str)]
    known = vocabulary.words | {word for name in names for word in name.split()} | {"'s"}
    for piece in run:
        if isinstance(piece.item, str) and piece.item not in known:
            if piece.item in vocabulary.broken_words:
                raise Abandoned
            hint = did_you_mean(piece.item, sorted(known))
            return AcademieError(f"nothing is called '{piece.item}'", piece.place, hint)
    chart = Chart([piece.item for piece in run], vocabulary.values, names)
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
        for pattern in sorted(phrases.within(set(words)), key=lambda one: -len(one.words)):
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
    choices = [*names, *(pattern.phrase.described for pattern in patterns.every)]
    nearest = get_close_matches(said, choices, 1, 0)[0]
    return AcademieError(f"nothing defines '{said}'", run[0].place, f"Did you mean '{nearest}'?")
