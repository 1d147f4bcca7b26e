import json

import pytest

from academie.audit.static.french import numbers_in
from academie.audit.static.numbers import unquoted_numbers
from academie.language.load import read_corpus
from academie.locations import find_corpus
from academie.wording.findings import unquoted_in_words


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Quatre jetons", {4}),
        ("trente-un", {31}),
        ("vingt et un", {21}),
        ("cent quatre numéros", {104}),
        ("quatre-vingt-dix-sept", {97}),
        ("soixante et onze", {71}),
        ("deux mille trois cents", {2300}),
        ("deux et sept", {2, 7}),
        ("trois dix", {3, 10}),
        ("quatre deux, quatre cinq", {2, 4, 5}),
        ("la troisième, la cinquième et la seconde", {2, 3, 5}),
        ("une douzaine", {1, 12}),
        ("1°. Huit jetons", {1, 8}),
        ("chacun des demi-septiers", set()),
    ],
)
def test_french_numbers_are_read(text, numbers):
    assert numbers_in(text) == numbers


@pytest.mark.parametrize(
    ("edit", "flagged"),
    [
        (("pays 3", "pays 4"), [("moves", 4)]),
        (("pays 3", "pays 1"), [("moves", 1)]),
        (("all put 1", "all put 5"), [("deal", 5)]),
        (("from 2 to 4", "from 2 to 5"), [("players", 5)]),
        (("default 2", "default 3"), []),
        (("at most 6", "at most 6 + 1 - 1"), []),
    ],
)
def test_an_amount_is_flagged_and_mere_structure_is_not(toy, edit, flagged):
    assert not list(unquoted_numbers(toy().book))
    assert [(found.clause, found.number) for found in unquoted_numbers(toy(edit).book)] == flagged


def test_an_inferred_clause_is_listed_but_not_suspected(toy):
    game = toy(('"trois jetons"\n', '"des jetons" inferred\n    because "A guess."\n'))
    assert [(found.number, found.suspect) for found in unquoted_numbers(game.book)] == [(3, False)]


def test_the_bundled_rules_have_no_suspect_number():
    books = read_corpus(find_corpus())[0].values()
    assert not [found for book in books for found in unquoted_numbers(book) if found.suspect]


def test_check_warns_of_quatre_jetons_beside_a_five(cli, quick_corpus):
    path = quick_corpus / "rules" / "ambigu.rules"
    text = path.read_text("utf-8").replace("value of tricon is 4", "value of tricon is 5")
    path.write_text(text, "utf-8")
    warnings = json.loads(cli("check", "--corpus", quick_corpus, "--json").out)["warnings"]
    (warning,) = (one for one in warnings if "quotation has" in one["message"])
    assert warning["message"] == "tricon-value has 5, where its quotation has 4"
    assert text.split("\n")[warning["line"] - 1][warning["column"] - 1] == "5"


DIE = "there is a number called the die\n    how x goes: "


@pytest.mark.parametrize(
    ("quotation", "line", "warnings"),
    [
        ("Le second et le troisième", "the fee is the net of player 4", []),
        ("On jette trois fois", f"{DIE}draw the die by lot from 1 to 6", []),
        ("un dé", "the faces are 1 to 6", []),
        ("les deux derniers", "the fee is the fourth of (2, 2)", []),
        ("les deux tiers", "the fee is 2/3", []),
        ("la moitié", "the fee is half of 1", []),
        ("un jeton et demi", "the fee is 1 1/2", []),
        ("les deux tiers", "the fee is 3/4", ["a has 3/4, where its quotation has 2 and 3"]),
        ("trois dés", "how x goes: player 1 throws 2 dice", ["a has 2, where its quotation has 3"]),
        ("un jeton", "the fee is 2", ["a has 2, where its quotation has 1"]),
        ("un joueur", "the fee is 2", ["a has 2, where its quotation has no number"]),
        (
            "soixante-trois cases",
            "there is a track called the road, with squares 1 to 64",
            ["a has 64, where its quotation has 63"],
        ),
    ],
)
def test_seats_faces_and_articles_are_no_figures(rulebook, quotation, line, warnings):
    reader = rulebook(f'clause a @ A:1 "{quotation}"\n    {line}\n', "dice", 2)
    assert not reader.faults
    assert list(map(unquoted_in_words, unquoted_numbers(reader.book))) == warnings
