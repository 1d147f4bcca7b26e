"""Notes, emendations, terms, splits and merges, through the proof file and at random."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from academie.authoring.change import changing
from academie.authoring.proofing import actions
from academie.authoring.proofing.apply import apply_proof
from academie.authoring.proofing.proof_file import Proof, Proofed, stamp
from academie.authoring.scribe.open_text import OpenText
from academie.edition import Layer, apparatus, check_text, load_edition
from academie.errors import AcademieError
from academie.locations import find_corpus


@pytest.fixture
def work(cli, draft, tmp_path):
    """Adds lines under a sentence of one proof file, and reads that in."""
    path = tmp_path / "proof.txt"
    cli("proof", "Pq", "--corpus", draft, "--out", path, "--editor", "Zoé")

    def work(sentence, *lines):
        head, opening, rest = path.read_text("utf-8").partition(f"[{sentence} ")
        rest = rest.replace("\nchecked: ", "\n" + "\n".join([*lines, "checked: "]), 1)
        path.write_text(head + opening + rest, "utf-8")
        return cli("proof", "--read", path, "--corpus", draft)

    work.path = path
    return work


def sound(corpus):
    assert check_text(corpus)[0] == []
    return load_edition(corpus)


def test_an_emendation_has_its_reason_and_its_editor_and_leaves_the_page_alone(draft, work):
    assert work("Pq.2.1", "emend: premier => dernier", "because: He deals.").status == 0
    edition = sound(draft)
    sentence = edition.by_id["Pq.2.1"]
    assert (sentence.text, sentence.emended) == ("Le premier jone.", "Le dernier jone.")
    assert str(list(apparatus(edition, edition.sources[0]))[-1]) == (
        "Pq:2 dernier ] premier print (emendation; high; Zoé) He deals."
    )
    assert work("Pq.2.1", "remove emendation: premier").status == 0
    assert sound(draft).by_id["Pq.2.1"].emended == "Le premier jone."
    assert "“dernier” for “premier”. He deals." in (draft / "tei/piquet.xml").read_text("utf-8")


def test_an_emendation_may_run_over_a_line_end_and_a_correction(draft, work):
    work("Pq.1.1", "emend: cartes, et l'on coupe → dés", "because: No cards.")
    source = sound(draft).sources[0]
    assert source.sentences[0].emended == "On bat les dés."
    assert source.lines[Layer.EMENDED] == ("On bat les dés", ". Le premier jone.", "")


def test_a_new_sense_starts_a_glossary_and_is_added_once(draft, work):
    sense = "coupe | to cut | To part the pack."
    work("Pq.1.1", f"term: coupe => {sense}", f"term: bat => {sense}")
    work("Pq.2.1", "term: jone => coupe.1")
    edition = sound(draft)
    assert [(it.id, it.gloss) for it in edition.senses.values()] == [("coupe.1", "to cut")]
    terms = [term.text for it in edition.sentences for term in it.tree.walk("term")]
    assert terms == ["bat", "coupe", "jone"]


def test_a_note_is_written_once_then_changed_then_removed(draft, work, change):
    def notes():
        return [note.text for note in sound(draft).by_id["Pq.2.1"].notes]

    work("Pq.2.1", "note: The <eldest>", "  hand.")
    work("Pq.2.1")
    assert notes() == ["The <eldest> hand."]
    change(work.path, "<eldest>", "youngest")
    work("Pq.2.1")
    assert notes() == ["The youngest hand."]
    change(work.path, "The youngest hand.", "")
    work("Pq.2.1")
    assert notes() == []


def test_a_split_and_a_merge_lose_no_id_and_no_english(draft, work, change):
    change(work.path, "en: ", "en: One shuffles, and one cuts.")
    work("Pq.1.1", "split: et l'on", "english split: and", "note: On both.")
    assert [(it.id, it.text, it.translation) for it in sound(draft).sentences[:2]] == [
        ("Pq.1.1", "On bat les cartes,", "One shuffles,"),
        ("Pq.1.2", "et l'on coupe.", "and one cuts."),
    ]
    work("Pq.1.2", "note: On the cut.")
    assert work("Pq.1.1", "merge: next").status == 0
    whole = sound(draft).by_id["Pq.1.2"]
    assert (whole.id, whole.translation) == ("Pq.1.1", "One shuffles, and one cuts.")
    assert [note.text for note in whole.notes] == ["On both.", "On the cut."]
    assert "[Pq.1.2" not in work.path.read_text("utf-8")
    work("Pq.1.1", "split: et")
    assert [it.id for it in sound(draft).sentences] == ["Pq.1.1", "Pq.1.2", "Pq.2.1"]


def test_a_sentence_that_the_layout_cut_into_two_paragraphs_is_merged(draft, work, change):
    change(draft / "tei/piquet.xml", '</s> <s xml:id="Pq.2.1"', '</s> </p><p><s xml:id="Pq.2.1"')
    assert work("Pq.1.1", "merge: next").status == 0
    (entry,) = sound(draft).entries
    assert [len(block.sentences) for block in entry.blocks] == [1]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["emend: bat => mêle"], "has no reason"),
        (["emend: bat"], "needs an arrow"),
        (["because: So."], "out of place"),
        (["emend: ba => x", "because: So."], "“ba” are not there"),
        (["emend: bat => bat", "because: So."], "changes nothing"),
        (["emend: bat => a", "because: So.", "emend: bat les => b", "because: So."], "already"),
        (["note: Kept?", "term: bat => battre.1"], "no sense 'battre.1'"),
        (["term: bat => battre | to shuffle"], "has no sense"),
        (["english term: bat => a | b | c"], "no translation"),
        (["split: On"], "nothing stands before"),
        (["split: cou[pe]"], "within a word"),
        (["remove term: bat"], "no term on"),
        (["merge: previous"], "merge: next"),
        (["note 000000: Another's."], "no longer there"),
    ],
)
def test_a_faulty_action_changes_nothing(draft, work, lines, message):
    before = (draft / "tei/piquet.xml").read_bytes()
    run = work("Pq.1.1", *lines)
    assert (run.status, (draft / "tei/piquet.xml").read_bytes()) == (2, before)
    assert message in run.err and "proof.txt:" in run.err
    assert not (draft / "tei/glossary.xml").exists()


def test_words_that_recur_must_be_told_apart():
    sentence = "le roi et le roi de cœur"
    with pytest.raises(AcademieError, match="more than once"):
        actions.ChosenWords("roi").found_in(sentence)
    assert actions.ChosenWords("roi", after=" de").found_in(sentence) == (9, 12)


def action_on(sentence, kind, first, count):
    words = sentence.text.split(" ")
    first %= len(words)
    parts = words[:first], words[first : first + count], words[first + count :]
    chosen = actions.ChosenWords(*(" ".join(parts[at]) for at in (1, 0, 2)))
    return {
        "emend": actions.Emend(chosen, "autre <chose>", "A reason."),
        "term": actions.MarkTerm(chosen, actions.NewSense("mot", "word", "A word.")),
        "unterm": actions.RemoveMark(chosen, "term"),
        "note": actions.WriteNote(f"Note {first}."),
        "split": actions.SplitSentence(chosen),
        "merge": actions.MergeWithNext(),
    }[kind]


KINDS = st.sampled_from(["emend", "term", "unterm", "note", "split", "merge"])
STEPS = st.tuples(st.integers(0, 40), KINDS, st.integers(0, 60), st.integers(1, 6))


@settings(max_examples=4, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, min_size=12, max_size=12))
def test_what_is_held_open_is_always_what_a_fresh_reading_gives(tmp_path_factory, steps):
    corpus = tmp_path_factory.mktemp("held")
    for folder in ("tei", "ocr"):
        shutil.copytree(find_corpus() / folder, corpus / folder)
    text = OpenText(corpus)
    before = text.edition.source("G")
    for at, *action in steps:
        sentence = (sentences := text.edition.source("G").sentences)[at % len(sentences)]
        proofed = Proofed(sentence.id, stamp(sentence), None, {}, [action_on(sentence, *action)])
        try:
            with changing(corpus) as change:
                apply_proof(change, text, Proof("Zoé", (proofed,)))
        except AcademieError as error:
            assert "OCR layer" not in error.message
            text = OpenText(corpus)
    held, fresh = text.edition.source("G"), load_edition(corpus).source("G")
    assert [replace(it, place=None) for it in held.sentences] == [
        replace(it, place=None) for it in fresh.sentences
    ]
    assert dict(held.lines) == fresh.lines
    assert fresh.lines[Layer.CORRECTED] == before.lines[Layer.CORRECTED]
    assert text.edition.by_id.keys() >= {sentence.id for sentence in before.sentences}
    assert [it for it in check_text(corpus)[0] if "no translation" not in it.message] == []
