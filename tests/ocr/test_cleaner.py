import importlib.util
import re
from pathlib import Path

import pytest

from academie.authoring.ingest import add_source
from academie.locations import find_corpus
from academie.ocr.cleaner.lessons import Lessons, learn
from academie.ocr.cleaner.misreading.exclamations import misread_exclamations
from academie.ocr.ingest import read

OLD = (
    "Le marchand étoit venu de Tolede avec ses enfans, et il ne connoissoit personne dans la "
    "ville. Il demanda long-temps si les payemens se faisoient à la bourse, où chacun pouvoit "
    "sçavoir le prix des especes. Son histoire est connue de tous ceux qui ont passé la saison "
    "chez Pontchartrain, et il seroit possible que la maison en conserve le souvenir. Je fus "
    "surpris de sa réponse, et nous jouâmes au reversis avec le quinola sans rien risquer."
)
EARLY = (
    "Quand vn des ioüeurs auoit mesme nombre que l'autre, il faisoit sçauoir son ieu, & chacun "
    "estoit tousiours prest à monstrer ses cartes auec vne grande ioye. I'ay veu dequoy ils "
    "s'entretenoient apres le souper : leur stile n'a nul raport au nostre, & le pere s'en fasche."
)


@pytest.fixture
def cleaned(save):
    return lambda text, lessons=None: read([save(text)], lessons or Lessons())


@pytest.fixture(scope="module")
def benchmark():
    folder = Path(__file__).parents[2] / "benchmarks"
    spec = importlib.util.spec_from_file_location("cleaner_benchmark", folder / "cleaner.py")
    module = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        spec.loader.exec_module(module)
    return module


def hocr(text, **doubted):
    """A line of words. Each of `doubted` has more of a title, and its other readings."""

    def word(read):
        title, others = doubted.get(read, ("x_wconf 95", {}))
        listed = "".join(f"<del title='nlp {cost}'>{it}</del>" for it, cost in others.items())
        inner = f"<span class='alternatives'><ins title='nlp 1'>{read}</ins>{listed}</span>"
        return f"<span class='ocrx_word' title='{title}'>{inner if others else read}</span>"

    line = f"<span class='ocr_line'>{' '.join(map(word, text.split()))}</span>"
    return f"<html><body><div class='ocr_page'><p class='ocr_par'>{line}</p></div></body></html>"


def test_old_spellings_names_and_terms_of_art_are_left_alone(cleaned):
    assert cleaned(OLD).paragraphs == [OLD]


def test_early_spelling_is_neither_changed_nor_doubted(cleaned):
    reading = cleaned(EARLY)
    assert reading.paragraphs == [EARLY]
    assert {"vn", "auoit", "auec", "stile", "raport", "pere", "apres"}.isdisjoint(
        it.read for it in reading.suggestions
    )


def test_a_misread_early_book_is_mended_into_its_own_spelling(cleaned):
    misread = re.sub("s(?=[a-zçé])", "f", EARLY).replace("auec", "auee").replace("&", "8c", 1)
    assert cleaned(misread).paragraphs == [EARLY]


def test_a_proofed_old_text_keeps_its_printers_fault_and_is_told_of_it(cleaned):
    text = OLD.replace("personne", "persoune")
    reading = cleaned(text)
    assert reading.paragraphs == [text]
    assert ("persoune", "personne") in [(it.read, it.proposed) for it in reading.suggestions]


def test_a_transcription_in_early_spelling_is_left_as_it_is(shared):
    folder = shared / "faults" / "ocr" / "cleaner-modernises"
    expected = (folder / "expected.txt").read_text("utf-8").splitlines()
    assert read([folder / "in.txt"], Lessons()).paragraphs == expected


def test_the_engines_other_readings_mend_a_word_but_not_a_figure(save):
    text = "Le joueur qui a la dxmw de carreau donne 4 chacun, et prend trois jetons."
    page = hocr(text, dxmw=("x_wconf 30", {"dame": 2}), **{"4": ("x_wconf 80", {"à": 3})})
    assert read([save(page, "a.hocr")], Lessons()).paragraphs == [text.replace("dxmw", "dame")]


def test_the_image_decides_between_f_and_long_s_where_both_make_sense(save):
    text = "Il eft auffi jufte que fon coufin le fuit, & que la perfonne qui paffe le fuit."
    page = hocr(
        text, **{"fuit,": ("x_wconf 95; x_fshapes ſ", {}), "fuit.": ("x_wconf 95; x_fshapes ƒ", {})}
    )
    assert read([save(page, "a.hocr")], Lessons()).paragraphs == [
        "Il est aussi juste que son cousin le suit, & que la personne qui passe le fuit."
    ]


def test_each_half_of_a_split_word_is_mended_and_a_misread_hyphen_joins_them(draft):
    source = draft(
        "Il eft jufte que chacun retienne fes paf-\nfions, & confulte auffi fa con«\nfcience "
        "avant que de fortir.",
        correct=True,
    )
    assert source.sentences[0].text == (
        "Il est juste que chacun retienne ses passions, & consulte aussi sa conscience "
        "avant que de sortir."
    )


def test_a_1_is_an_exclamation_mark_only_in_a_text_that_does_not_count():
    talk = ["Quel malheur ! Il est parti 1 Comment faire ?"] * 5
    assert [(it.start, it.text) for it in misread_exclamations(talk)[0]] == [(28, "!")]
    assert not any(misread_exclamations([*talk, "Le roi vaut 3 points, et la dame 2."]))


def test_misread_letters_and_lost_spaces_are_corrected(cleaned):
    reading = cleaned("Le jardinier porle les fleurs à la rnaison, et ilrevient avec sa fernme.")
    assert reading.paragraphs == [
        "Le jardinier porte les fleurs à la maison, et il revient avec sa femme."
    ]


def test_a_long_s_read_as_f_is_corrected_and_no_accent_is_added(cleaned):
    (text,) = cleaned(re.sub("s(?=[a-zé])", "f", OLD)).paragraphs
    assert {"histoire", "possible", "maison", "especes", "connoissoit"} <= set(
        re.findall(r"\w+", text)
    )


def test_a_misreading_that_makes_a_real_word_is_corrected_by_its_neighbours(cleaned):
    (text,) = cleaned("Nous sommes allés an bord de la rivière avec les enfants.").paragraphs
    assert "allés au bord" in text
    right = "Il revint un an après la mort de son père."
    assert cleaned(right).paragraphs == [right]


def test_an_unknown_word_that_recurs_is_taken_for_a_term_of_art(cleaned):
    once = "Il logeait près de la grande boutiquce du libraire."
    assert "boutique" in cleaned(once).paragraphs[0]
    twice = f"{once} On y entre par la boutiquce."
    assert cleaned(twice).paragraphs == [twice]


def test_an_old_book_keeps_a_spelling_that_no_misreading_explains(cleaned):
    text = OLD + " Il logeoit près de la grande boutiquce du libraire, avec un vieil amy."
    assert cleaned(text).paragraphs == [text]


def test_a_misread_old_spelling_is_mended_and_not_modernised(cleaned):
    assert cleaned("Il faut fçavoir les règles du jeu.").paragraphs == [
        "Il faut sçavoir les règles du jeu."
    ]


def test_a_lost_apostrophe_joins_the_word_after_it_and_not_the_one_before(cleaned):
    (text,) = cleaned("Chacun examine s il a la dame de carreau.").paragraphs
    assert text == "Chacun examine s'il a la dame de carreau."


def test_another_language_is_left_alone(cleaned):
    reading = cleaned(
        "Quisquis habet chartas meliores, omnem pecuniam tollit atque iterum miscet. " * 3
    )
    assert (reading.corrections, reading.suggestions) == ((), ())


def test_only_the_wrong_half_of_a_split_word_is_replaced(draft):
    source = draft("Il est parti de la rnai-\nson avec nous.", correct=True)
    (choice,) = source.sentences[0].tree.find("choice")
    assert source.sentences[0].text == "Il est parti de la maison avec nous."
    assert choice.find("sic")[0].text == "rnai"


def test_a_correction_is_marked_as_the_machines(draft):
    source = draft("Il est parti de la rnaison.", correct=True)
    assert [it.get("resp") for it in source.sentences[0].tree.walk("corr")] == ["#P.cleaner"]


def test_a_doubt_is_listed_and_stays_out_of_the_text(save, corpus):
    added = add_source([save("Un.\nIl est parti avec le duc de Bourgogue.")], corpus)
    assert "<choice>" not in added.destination.tei.read_text("utf-8")
    assert "P:2\tBourgogue\t" in added.destination.suggestions.read_text("utf-8")


def test_it_learns_from_an_editor_and_not_from_itself(save, corpus, cleaned):
    tei = add_source([save("Il a le qninoia dans la rnaison.", "a.txt")], corpus).destination.tei
    assert "<choice>" in tei.read_text("utf-8")
    assert learn(corpus) == Lessons()
    choice = '<choice><sic>qninoia</sic><corr resp="#me">quinola</corr></choice>'
    tei.write_text(tei.read_text("utf-8").replace("qninoia", choice), "utf-8")
    later = "On force le qninoia avec un cœur."
    assert cleaned(later).paragraphs == [later]
    assert add_source([save(later, "b.txt")], corpus).ingested.paragraphs == [
        "On force le quinola avec un cœur."
    ]


def test_the_benchmark_counts_errors_and_spoiled_words(benchmark):
    score = benchmark.score("un deux trois qua-tre", "uu deux trois qnatre", "un doux trois qnatre")
    assert (score.before, score.after, score.spoiled) == (2, 2, ("deux → doux",))


def test_our_sources_lose_half_their_errors_and_few_right_words(benchmark):
    scores = [score for _, score in benchmark.own_sources(find_corpus(), taught=False)]
    assert sum(it.after for it in scores) < 0.5 * sum(it.before for it in scores)
    assert sum(len(it.spoiled) for it in scores) < sum(it.right for it in scores) / 1000
