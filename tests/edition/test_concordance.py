import pytest

from academie.authoring.lemmatiser import lemmatise
from academie.edition import Concordance, check_text, load_edition
from academie.errors import AcademieError


@pytest.fixture(scope="module")
def concordance(edition):
    return Concordance(edition)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """A real spaCy pipeline that knows one word."""
    import spacy

    pipeline = spacy.blank("fr")
    pipeline.add_pipe("attribute_ruler").add([[{"LOWER": "cartes"}]], {"LEMMA": "carte"})
    folder = tmp_path_factory.mktemp("model")
    pipeline.to_disk(folder)
    return str(folder)


def test_any_form_of_a_verb_finds_them_all(concordance):
    forms = {use.form for use in concordance.find("renvie")}
    assert forms == {"renvier", "renvie", "renvié"}


def test_a_word_split_across_lines_is_one_word(concordance):
    assert "A.22.6" in {use.sentence.id for use in concordance.find("couleur")}


def test_a_use_is_placed_on_its_own_line_and_not_its_sentences_first(concordance):
    assert next(use.line for use in concordance.find("fredon")) == "A:17"


def test_accents_count_only_when_they_can(concordance):
    assert concordance.find("SEQUENCE") == concordance.find("séquence") != []
    assert {use.lemma for use in concordance.find("où")} == {"où"}


def test_the_ace_is_not_the_verb_to_have(concordance):
    assert {use.lemma for use in concordance.find("as")} == {"as"}


def test_with_no_lemmas_word_forms_stand_in(draft):
    concordance = Concordance(load_edition(draft))
    assert [use.form for use in concordance.find("on")] == ["On", "on"]
    assert concordance.find("carte") == []


def test_lemmas_are_stored_and_an_editors_own_outlive_a_new_run(draft, model, change):
    change(draft / "tei/piquet.xml", "premier jone", "premier cartes")
    assert lemmatise(draft, model) == ["Pq.1.1", "Pq.2.1"]
    change(draft / "lemmas/Pq.conllu", "bat\tbat", "bat\tbattre")
    change(draft / "tei/piquet.xml", "premier cartes", "dernier cartes")
    assert "lemmas of Pq.2.1 are older" in check_text(draft)[1][0].message
    assert [it.id for it in Concordance(load_edition(draft)).unlemmatised] == ["Pq.2.1"]

    assert lemmatise(draft, model) == ["Pq.2.1"]
    concordance = Concordance(load_edition(draft))
    assert [use.form for use in concordance.find("battre")] == ["bat"]
    assert len(concordance.find("carte")) == 2


def test_a_term_of_one_word_takes_its_lemma_from_the_glossary(corpus_copy, model, change):
    change(corpus_copy / "lemmas/G.conllu", "sent_id = G.27.1", "sent_id = gone")
    assert lemmatise(corpus_copy, model) == ["G.27.1"]
    uses = Concordance(load_edition(corpus_copy)).find("remuer")
    assert [use.form for use in uses if use.line == "G:27"] == ["remue"]


@pytest.mark.parametrize(("name", "message"), [("none", "cannot load"), ("blank:fr", "no lemmas")])
def test_a_pipeline_that_cannot_serve_is_refused_and_nothing_is_stored(draft, name, message):
    with pytest.raises(AcademieError, match=message):
        lemmatise(draft, name)
    assert not (draft / "lemmas").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "not in a format"),
        ("\tmet\t", "\tmot\t", "do not spell"),
        ("\tmet\t", "\t", "9 columns"),
    ],
)
def test_damaged_lemmas_are_an_error_with_its_line(corpus_copy, change, old, new, message):
    change(corpus_copy / "lemmas/G.conllu", old, new)
    (error,), _ = check_text(corpus_copy)
    assert message in error.message
    assert error.place.line
