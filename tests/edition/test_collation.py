"""The collator alone. What must be found is what each test plants."""

import random
import re
from types import SimpleNamespace

import pytest

from academie.edition import Node, Paragraph
from academie.edition.collation.collation import Collation
from academie.edition.collation.spelling import difference


def collated(ours, theirs):
    bare = {"lines": ["X:1"], "before": (), "tree": Node("s")}
    sentences = [SimpleNamespace(id=str(at), text=text, **bare) for at, text in enumerate(ours)]
    return Collation(SimpleNamespace(heads=[Paragraph("p", "", sentences)], entries=()), theirs)


def of_substance(collation):
    found = (one for one in collation.variants if one.kind == "substance")
    return [(one.change, *collation.wordings(one)) for one in found]


@pytest.mark.parametrize(
    ("kind", "pairs"),
    [
        (
            "spelling",
            "et/& était/étoit avaient/avoyent jetons/jettons roi/Roy est/eft un/vn avec/auec "
            "être/estre temps/tems paiements/payemens lois/loix dés/dez faible/foible deux/2 "
            "savoir/sçavoir connaître/connoistre fait/faict écrit/escrit vu/veu",
        ),
        (
            "substance",
            "fois/fais mois/mais et/est le/les deux/dix peut/veut peut/peuvent sera/fera "
            "tante/tente 12/13 roi/dame ou/et gagne/perd un/une jeton/jettons",
        ),
        ("misreading", "joueurs/jouenrs carte/cartc poule/ponle"),
    ],
)
def test_spelling_is_told_from_substance(kind, pairs):
    found = {pair: difference(*pair.split("/"), set()) for pair in pairs.split()}
    assert {pair for pair, its_kind in found.items() if its_kind != kind} == set()


def test_division_case_and_punctuation_are_only_spelling():
    ours = ["On joue longtemps, lorsqu'il y a peut-être trois cartes ; et l'on paie."]
    theirs = ["On joue long temps lors qu’il y a peut être trois Cartes;", "& l'on paye."]
    collation = collated(ours, theirs)
    assert {variant.kind for variant in collation.variants} == {"spelling"}
    assert [collation.wordings(variant)[1] for variant in collation.variants] == (
        ["long temps", "lors qu", "peut", "Cartes", "&", "paye"]
    )


@pytest.fixture(scope="module")
def ours(edition):
    return [sentence.text for sentence in edition.source("A").sentences]


def bare(text):
    return text.strip(" .")


def test_passages_that_are_added_lost_or_moved_are_one_variant_each(ours):
    added = "Le gagnant offre ensuite le souper à toute la compagnie."
    theirs = [*ours[:6], added, *ours[6:10], *ours[11:20], *ours[21:40], ours[20], *ours[40:]]
    assert of_substance(collated(ours, theirs)) == [
        ("added", "", bare(added)),
        ("omitted", bare(ours[10]), ""),
        ("moved", bare(ours[20]), bare(ours[20])),
    ]


def test_a_word_beside_a_lost_sentence_is_a_variant_of_its_own(ours):
    theirs = [*ours[:9], f"{bare(ours[9])} aussitôt.", *ours[11:]]
    assert of_substance(collated(ours, theirs)) == [
        ("added", "", "aussitôt"),
        ("omitted", bare(ours[10]), ""),
    ]


@pytest.mark.parametrize("is_ours_the_fragment", [False, True])
def test_what_lies_outside_a_fragment_is_no_variant(ours, is_ours_the_fragment):
    words = " ".join(ours).split()[500:700]
    was, words[3] = words[3], "éléphant"
    copies = [ours, [" ".join(words)]]
    (found,) = of_substance(collated(*(copies[::-1] if is_ours_the_fragment else copies)))
    assert set(found[1:]) == {was.strip(",."), "éléphant"}


def test_a_text_that_repeats_itself_is_collated_too(ours):
    many = ours[:12] * 6
    theirs = [*many[:15], "Perroquet " + many[15], *many[16:50], "Girafe " + many[50], *many[51:]]
    assert of_substance(collated(many, theirs)) == [
        ("added", "", it) for it in ("Perroquet", "Girafe")
    ]


PLANTS = ["chameau", "fromage", "lanterne", "quarante", "jamais"]


def planted(pages, seed):
    """Every 200th word or so is changed, left out or added to. Gives where, in characters."""
    chance, text, places = random.Random(seed), "\n".join(pages), []
    words = list(re.finditer(r"(?<= )[a-zé]{4,}(?= )", text))[20:-20:50]
    for word in reversed(words):
        new = chance.choice([plant for plant in PLANTS if plant != word[0]])
        new = chance.choice([new, "", f"{word[0]} {new}"])
        text = text[: word.start()] + new + text[word.end() :]
        places.append(word.span())
    return text, places


def respelled(text):
    for modern, old in ((" et ", " & "), (r"(?<=\w{3})ait\b", "oit"), (r"ui\b", "uy"), ("pp", "p")):
        text = re.sub(modern, old, text)
    return text


@pytest.mark.parametrize("year", [1781, 1845, 1858])
@pytest.mark.parametrize(("base", "false_in_1000"), [("truth", 0), ("ocr", 12)])
def test_every_planted_variant_is_found_in_real_books(shared, year, base, false_in_1000):
    """Against the OCR, a misreading that makes another word counts as a false variant."""
    pages, ours = (
        (shared / f"ocr-samples/pairs/{year}.{name}.txt").read_text("utf-8").splitlines()
        for name in ("truth", base)
    )
    text, places = planted(pages, year)
    unplanted, collation = collated(pages, [respelled(text)]), collated(ours, [respelled(text)])
    words = unplanted.ours
    found = [one for one in unplanted.variants if one.kind != "spelling"]
    starts = [words.starts[one.ours.start - (not one.ours)] for one in found]
    assert starts == sorted(start for start, _ in places)
    # The copy's words are numbered alike in both collations.
    weighty = [one.theirs for one in collation.variants if one.kind == "substance"]
    near = [
        [it for it in weighty if it.start <= one.theirs.stop and one.theirs.start <= it.stop]
        for one in found
    ]
    assert all(near)
    false = set(weighty) - {it for each in near for it in each}
    print(f"{len(places)} planted; {1000 * len(false) / len(words):.1f} others in 1,000 words")
    assert len(false) <= false_in_1000 * len(words) / 1000
