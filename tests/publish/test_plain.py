import re
from collections import defaultdict
from itertools import product

import pytest

from academie.language import primitives
from academie.language.load import read_corpus
from academie.language.tree import Call, Each, Name, Operation, walk
from academie.language.types import NUMBER, NUMBERS, TRUTH
from academie.locations import BUNDLED
from academie.wording.clauses import Speaker, plain_english
from academie.wording.evidence import percent

SAID = {
    "the prize is 1 + 2 * 3": "The prize is 1 plus (2 times 3).",
    "the prize is (1 + 2) * 3": "The prize is (1 plus 2) times 3.",
    "a hand is good when 3 of the hand share a rank": (
        "A hand is good if at least 3 cards of the hand share a rank."
    ),
    "a card is odd when the card is not a court card and (1 is 2 or the card is 2h)": (
        "A card is odd if all of these hold: [The card is not a court card. "
        "At least one of these holds: [1 is 2. The card is 2♥.]]"
    ),
    "a game gives the marks: some numbers\n    the marks are 0": "The marks are 0.",
    "all wait when there is no player who holds Qd": "All wait if there is no player who holds Q♦.",
    'parameter fee from 1 to 2, default 1 "the price"': (
        "The players agree on “fee”, the price, from 1 to 2; if they do not, the editor takes 1."
    ),
    "how a player leaves:\n        if the deal number is 1: end the deal\n        end the game": (
        "This is how a player leaves: (1) If the deal number is 1, end the deal. (2) End the game."
    ),
}


@pytest.mark.parametrize("rule", SAID)
def test_a_rule_is_put_into_words_as_it_was_parsed(rulebook, rule):
    book = rulebook(f'clause one @ A:1 "x"\n    {rule}\n').book
    assert [said.in_one_line() for said in plain_english(book.clauses[0], book)] == [SAID[rule]]


@pytest.mark.parametrize("corpus", ["corpus", "examples/three-games/corpus"])
def test_every_rule_has_a_sentence_with_no_slot_left_unfilled(corpus):
    for book in read_corpus(BUNDLED / corpus)[0].values():
        for clause in (*book.library, *book.clauses):
            said = [one.in_one_line() for one in plain_english(clause, book)]
            assert len(said) >= len({rule.place.line for rule in clause.rules})
            assert not [
                sentence
                for sentence in said
                if re.search(r"[{}]|list:|None(?! of)|\bis is\b", sentence)
            ]


def shared_words(book, nodes):
    """Running text, as in a refusal; and as a list, where a clause has one."""
    speaker, meanings = Speaker(book), defaultdict(set)
    for node in nodes:
        meanings[speaker.value(node)].add(node)
        if node.type is TRUTH:
            meanings[speaker.provided("", node).in_one_line()].add(node)
    return [words for words, each in meanings.items() if len(each) > 1]


def test_no_two_ways_of_joining_and_denying_conditions_get_the_same_words(rulebook):
    atoms = ("the deal number is 1", "there is a player who holds Qd", "player 1 holds 2h")
    examples = "".join(f"    example: {one}\n" for one in atoms)
    book = rulebook(f'clause one @ A:1 "x"\n{examples}', format_=2).book
    plain = [example.condition for example in book.clauses[0].examples]

    def joined(parts, count):
        ways = product((primitives.AND, primitives.OR), product(parts, repeat=count))
        return [Operation(TRUTH, *way) for way in ways]

    def with_denials(nodes):
        return [*nodes, *(Operation(TRUTH, primitives.NOT, (one,)) for one in nodes)]

    small = [*with_denials(plain), *with_denials(joined(plain, 2))]
    nodes = [*small, *with_denials(joined(small, 2)), *joined(with_denials(plain), 3)]
    assert len(set(nodes)) > 7000
    assert shared_words(book, nodes) == []


def test_no_two_ways_of_grouping_numbers_and_lists_get_the_same_words(rulebook):
    book = rulebook('clause one @ A:1 "x"\n    example: 1 is 1\n', format_=2).book
    takes = {
        (NUMBER, NUMBER): ("PLUS", "MINUS", "TIMES", "DIVIDED_EXACTLY", "REMAINDER", "RANGE"),
        (NUMBERS,): ("COUNT", "FIRST", "REST", "SUM", "REVERSED"),
        (NUMBERS, NUMBERS): ("WITH", "WITHOUT"),
        (NUMBER, NUMBERS): ("POSITION", "ITEM"),
    }
    lists = {"RANGE", "REST", "REVERSED", "WITH", "WITHOUT"}
    leaves = nodes = [Name(NUMBER, "stake"), Name(NUMBERS, "throws")]
    for _ in range(3):
        nodes = leaves + [
            Operation(NUMBERS if name in lists else NUMBER, getattr(primitives, name), parts)
            for slots, names in takes.items()
            for parts in {
                *product(nodes, *[leaves] * (len(slots) - 1)),
                *product(*[leaves] * (len(slots) - 1), nodes),
            }
            if tuple(part.type for part in parts) == slots
            for name in names
        ]
    assert len(set(nodes)) > 2000
    assert shared_words(book, nodes) == []


@pytest.mark.parametrize("corpus", ["corpus", "examples/period-games/corpus"])
def test_no_two_conditions_of_one_game_get_the_same_words(corpus):
    for book in read_corpus(BUNDLED / corpus)[0].values():
        nodes = walk(tuple(clause.rules for clause in book.clauses))
        conditions = [one for one in nodes if isinstance(one, Call | Operation | Each)]
        assert shared_words(book, [one for one in conditions if one.type is TRUTH]) == []


def test_a_small_share_is_never_shown_as_none():
    shown = [percent(share) for share in (0, 0.00001, 0.0025, 0.36, 0.9999, 1)]
    assert shown == ["0%", "under 0.01%", "0.25%", "36.0%", "over 99.9%", "100%"]
