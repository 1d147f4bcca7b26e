"""The phrases that a game's clauses can use, as the editor of rules offers them."""

from collections.abc import Iterator

from academie.language import primitives
from academie.language.parse.vocabulary import Vocabulary
from academie.language.rulebook import Definition, Procedure, Rulebook
from academie.language.types import Phrase, Type
from academie.workbench.given import Json

# The forms of the grammar itself. A slot is in braces.
_AT_THE_MARGIN = (
    'clause {name} @ {line} "{French words}"',
    'crux {name} "{question}"',
    'no rule @ {line} "{French words}" {reason}',
    'not modelled @ {line} "{French words}": "{why}"',
    'scenario "{title}"',
    "use {library}",
)
_IN_A_CLAUSE = (
    'parameter players from {least} to {most}, default {usual} "the number of players"',
    "there is a stake called the {name}",
    "there is a face-up pile called the {name}",
    "each player has a number called the {name}",
    "how a deal goes:",
    "how {something is done}:",
    "during the {occasion}, a player may {move}",
    "during the {occasion}, a player may not {move} when {condition}",
    'because "{reason}"',
    "example: {condition}",
    'reading {name} @ {line} "{French words}"',
)
_STEPS = (
    "if {condition}:",
    "otherwise:",
    "for each player:",
    "while {condition}:",
    "let the {name} be {value}",
    "now {variable} is {value}",
    'tell "{words}"',
)


def _noun(slot: Type) -> str:
    return slot.described.removeprefix("a ").removeprefix("an ").removeprefix("some ")


def _in_slots(phrase: Phrase) -> str:
    return phrase.filled(f"{{{_noun(slot)}}}" for slot in phrase.slots).replace(" 's", "'s")


def completions(vocabulary: Vocabulary, book: Rulebook) -> Iterator[Json]:
    """A keyword has the `depth` at which it stands. `from` is the clause that gives a phrase."""
    for depth, forms in enumerate((_AT_THE_MARGIN, _IN_A_CLAUSE, _STEPS)):
        yield from ({"form": form, "sort": "keyword", "depth": depth} for form in forms)
    built_in = {
        spelling.bare: (spelling, primitive.meaning)
        for primitive in primitives.TABLE.values()
        for spelling in primitive.spellings
    }
    givers = {
        rule.phrase: clause.id
        for sort in (Definition, Procedure)
        for clause, rule in book.rules(sort)
        if isinstance(rule, Definition | Procedure)
    }
    for sort, patterns in (("step", vocabulary.steps), ("value", vocabulary.values)):
        phrases = (one.phrase for one in patterns.every if book.format in one.formats)
        for phrase in dict.fromkeys(phrases):
            wording, meaning = built_in.get(phrase, (vocabulary.wordings.get(phrase, phrase), ""))
            giver = givers.get(phrase, "")
            yield {"form": _in_slots(wording), "sort": sort, "from": giver, "meaning": meaning}
