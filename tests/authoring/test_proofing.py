import unicodedata

import pytest

from academie.edition import check_text, load_edition
from academie.edition.apparatus import readings_in


@pytest.fixture
def proof(cli, draft, tmp_path):
    path = tmp_path / "proof.txt"
    assert cli("proof", "Pq", "--corpus", draft, "--out", path, "--editor", "Zoé").status == 0
    return path


@pytest.fixture
def read(cli, draft, proof):
    return lambda *options: cli("proof", "--read", proof, "--corpus", draft, *options)


def master(corpus):
    return (corpus / "tei/piquet.xml").read_bytes()


def test_an_unedited_proof_changes_nothing(draft, read):
    before = master(draft)
    assert read().status == 0
    assert master(draft) == before


def test_work_goes_in_under_the_editors_name_and_the_edition_stays_valid(
    draft, proof, read, change
):
    change(proof, "jone.\nen: ", "joue.\ncertainty: low\nen: The <first>\n  & eldest plays.")
    change(proof, "coupe.\nen: \n", "coupe.\nen: Shuffle.\n")
    assert read().status == 0
    edition = load_edition(draft)
    sentence = edition.by_id["Pq.2.1"]
    assert sentence.translation == "The <first> & eldest plays."
    assert edition.names(sentence.translation_tree.get("resp")) == ("Zoé",)
    (reading,) = readings_in(edition, sentence)
    assert str(reading) == "Pq:2 joue ] jone OCR (correction; low; Zoé)"
    assert check_text(draft) == ([], [])


def test_work_can_go_on_in_the_same_file(draft, proof, read, change):
    for old, new in (("jone", "joue"), ("premier joue", "dernier joue")):
        change(proof, old, new)
        assert read().status == 0
    assert load_edition(draft).by_id["Pq.2.1"].text == "Le dernier joue."
    assert master(draft).count(b"<respStmt") == 2


def test_a_correction_that_is_replaced_stays_on_record(draft, proof, read, change):
    change(proof, "fr: On bat les cartes", "fr: On bat les cartons")
    read()
    assert "Replaced the correction “cartes”." in master(draft).decode()


def test_a_stale_file_is_refused_and_nothing_is_lost(draft, proof, read, change):
    change(proof, "jone", "joue")
    change(draft / "tei/piquet.xml", ">cartes<", ">cartons<")
    before = master(draft), proof.read_bytes()
    run = read()
    assert run.status == 2
    assert "stale: Pq.1.1" in run.err
    assert (master(draft), proof.read_bytes()) == before


def test_a_signature_holds_until_what_was_signed_changes(draft, proof, read, change):
    change(proof, "en: \nchecked: ", "en: Shuffle.\nchecked: text, translation")
    read()
    read()
    assert [it.current for it in load_edition(draft).by_id["Pq.1.1"].signatures] == [True, True]
    change(draft / "tei/piquet.xml", ">Shuffle.<", ">Cut.<")
    signatures = load_edition(draft).by_id["Pq.1.1"].signatures
    assert {it.what: it.current for it in signatures} == {"text": True, "translation": False}
    assert "translation of Pq.1.1 has changed since" in check_text(draft)[1][0].message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("editor: Zoé", "editor:", "no editor's name"),
        ("format 1", "format 2", "not a proof file"),
        ("\nen: ", "\neng: Shuffle", "belongs to no field"),
        ("\nen: ", "\nfr: encore", "out of place"),
        ("\nen: ", "\nen: \x1b[2J", "U+001B"),
        ("\nchecked: ", "\nchecked: txt", "Did you mean 'text'"),
        ("\nchecked: ", "\nchecked: translation", "no translation to sign"),
        ("[Pq.2.1", "[Pq.2.9", "no sentence Pq.2.9"),
        ("[Pq.2.1", "[Pq.1.1", "here twice"),
        ("fr: Le premier joue.", "fr:", "emptied"),
    ],
)
def test_a_faulty_proof_is_refused_whole(draft, proof, read, change, old, new, message):
    before = master(draft)
    change(proof, "jone", "joue")
    change(proof, old, new)
    run = read()
    assert (run.status, master(draft)) == (2, before)
    assert message in run.err


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("'", "’").replace(" premier", "\tpremier").encode(),
    ],
)
def test_a_proof_reads_the_same_however_it_was_saved(draft, proof, read, save):
    original, text = master(draft), proof.read_text("utf-8").replace("jone", "l'écarte")
    results = []
    for data in (text.encode(), save(text)):
        (draft / "tei/piquet.xml").write_bytes(original)
        proof.write_bytes(data)
        assert read().status == 0
        results.append(master(draft))
    assert results[0] == results[1] != original


def test_a_proof_is_never_written_over_another_file(cli, draft, proof):
    proof.write_text("my work")
    assert cli("proof", "Pq", "--corpus", draft, "--out", proof).status == 2
    assert proof.read_text() == "my work"


def test_notes_terms_and_emendations_survive_a_proof(cli, corpus_copy, edition, tmp_path, change):
    path = tmp_path / "proof.txt"
    cli("proof", "A.ambigu", "--corpus", corpus_copy, "--out", path)
    change(path, "fr: 1. De deux ou trois", "fr: 1. De deux ou de trois")
    change(path, "two or three equal hands", "two or three like hands")
    assert cli("proof", "--read", path, "--corpus", corpus_copy, "--editor", "Zoé").status == 0
    proofed = load_edition(corpus_copy)
    old, new = edition.by_id["A.34.1"], proofed.by_id["A.34.1"]
    assert "ou de trois" in new.emended
    assert new.notes == old.notes
    assert list(new.tree.walk("term", "app")) == list(old.tree.walk("term", "app"))
    assert list(new.translation_tree.walk("term")) == list(old.translation_tree.walk("term"))
    assert proofed.names(new.translation_tree.get("resp")) == ("Claude, a language model", "Zoé")
    assert check_text(corpus_copy)[0] == []
