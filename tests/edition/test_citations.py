import pytest

from academie.authoring.change import changing
from academie.authoring.release import release_ids
from academie.edition import Layer, load_edition, lost_ids, mark, text_ids
from academie.errors import AcademieError


def test_a_line_gives_every_sentence_that_touches_it(edition):
    assert [it.id for it in edition.at("A:23")] == ["A.22.6", "A.23.1", "A.23.2", "A.23.3"]


def test_a_quotation_may_differ_in_spacing_case_and_apostrophes(edition):
    (found,) = edition.locate("A:4", "ainsi, l’as")
    assert found.sentence.text[found.start : found.end] == "Ainsi , l'as"


def test_a_quotation_may_be_of_the_emended_text(edition):
    (found,) = edition.locate("A:43", "séquences, flux")
    assert found.layer is Layer.EMENDED


def test_a_quotation_on_the_wrong_line_is_told_the_right_one(edition):
    with pytest.raises(AcademieError, match="They are at A:24"):
        edition.locate("A:25", "chacun quatre jetons")


def test_a_misquotation_is_told_the_nearest_wording(edition):
    with pytest.raises(AcademieError, match="chacun quatre jetons"):
        edition.locate("A:24", "donner chacun cinq jetons")


def test_a_marked_span_may_cross_markup_and_changes_no_text(edition):
    (found,) = edition.locate("A:24", "as, trois deux, trois")
    marked = mark(found.sentence.tree, {"x": [(found.start, found.end)]})
    assert marked.text == found.sentence.text
    assert "".join(it.children[0] for it in marked.walk("mark")) == "as, trois deux, trois"


def release(corpus, ids):
    with changing(corpus) as change:
        return release_ids(change, ids)


def test_a_released_sentence_may_be_split_but_not_renamed(draft, change):
    release(draft, text_ids(load_edition(draft)))
    change(draft / "tei/piquet.xml", "Le premier jone", 'Le</s> <s xml:id="Pq.2.2">premier jone')
    assert lost_ids(draft, text_ids(load_edition(draft))) == []
    change(draft / "tei/piquet.xml", "Pq.2.1", "Pq.2.3")
    (fault,) = lost_ids(draft, text_ids(load_edition(draft)))
    assert fault.message == "the released id Pq.2.1 is lost"


def test_the_id_of_a_merged_sentence_leads_to_the_one_that_holds_it(draft, change):
    change(draft / "tei/piquet.xml", '</s> <s xml:id="Pq.2.1">', ' <anchor xml:id="Pq.2.1"/>')
    assert [it.id for it in load_edition(draft).at("Pq.2.1")] == ["Pq.1.1"]


def test_releasing_adds_ids_and_removes_none(draft):
    release(draft, ["a", "b"])
    assert release(draft, ["b", "c"]) == ["c"]
    assert len(lost_ids(draft, [])) == 3


def test_a_quotation_is_of_whole_words_but_may_run_across_lines(edition):
    assert len(edition.locate("A:22-23", "même couleur se suivent")) == 1
    with pytest.raises(AcademieError):
        edition.locate("A:24", "uatre jetons")
