import json
import shutil
import unicodedata
from textwrap import indent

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


@pytest.mark.parametrize("work", [("fr: On", "fr: Il"), ("\nchecked: ", "\nchecked: text")])
def test_a_stale_file_is_refused_and_nothing_is_lost(draft, proof, read, change, work):
    change(proof, "jone", "joue")
    change(proof, *work)
    change(draft / "tei/piquet.xml", ">cartes<", ">cartons<")
    before = master(draft), proof.read_bytes()
    run = read()
    assert run.status == 2
    assert "stale: Pq.1.1" in run.err
    assert (master(draft), proof.read_bytes()) == before


@pytest.mark.parametrize(
    ("gone", "hint", "not_hinted"),
    [
        (["Pq.2.1"], "Pq.2.1 has left the edition", "--corpus"),
        (["Pq.1.1", "Pq.2.1"], "Is this the --corpus", "has left the edition"),
    ],
)
def test_a_stale_file_is_told_from_another_editions(draft, read, change, gone, hint, not_hinted):
    for sentence in gone:
        change(draft / "tei/piquet.xml", f'"{sentence}"', f'"{sentence}0"')
    run = read()
    assert run.status == 2
    assert hint in run.err and not_hinted not in run.err


def test_a_newer_sentence_that_the_file_leaves_alone_stays_newer(draft, proof, read, change):
    change(proof, "jone", "joue")
    change(draft / "tei/piquet.xml", ">cartes<", ">cartons<")
    assert "the edition has a newer Pq.1.1" in read().err
    assert [sentence.text for sentence in load_edition(draft).sentences] == [
        "On bat les cartons, et l'on coupe.",
        "Le premier joue.",
    ]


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
        ("format 2", "format 3", "not a proof file"),
        ("\nen: ", "\neng: Shuffle", "belongs to no field"),
        ("\nen: ", "\nfr: encore", "out of place"),
        ("\nen: ", "\nen: \x1b[2J", "U+001B"),
        ("\nchecked: ", "\nchecked: txt", "Did you mean 'text'"),
        ("\nchecked: ", "\nchecked: translation", "no translation to sign"),
        ("[Pq.2.1", "[Pq.2.9", "no sentence Pq.2.9"),
        ("[Pq.2.1", "[Pq.1.1", "here twice"),
        ("fr: Le premier joue.", "fr:", "emptied"),
        ("\nen: ", "\nen: Rule\n  # 4 applies", "may be a comment"),
        ("\nen: ", "\nen: See rule\n#4", "may be a comment"),
        ("joue.\nen: \nchecked: \n", "jo", "cut short"),
        ("joue", "reÃ§oit", "has 'Ã§', as a wrong encoding leaves"),
        ("joue", "re\ufffdoit", "as a wrong encoding leaves"),
        ("joue", "c?ur", "as a wrong encoding leaves"),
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


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda text: text.encode().replace(b"Le premier", b"Le d\xe9"), ":24:9: the file has"),
        (
            lambda text: text.encode().partition(b"\xa7oit")[0],
            ":24:18: the file ends in the middle",
        ),
        (lambda text: text.encode("mac-roman"), ":24:18: the file is in an encoding that is not"),
        (lambda text: text.encode("iso8859-15", "replace"), ":3:10: the file has been opened"),
        (lambda text: text.encode().decode("cp1252").encode(), ":3:10: the file has been opened"),
    ],
    ids=["one stray byte", "cut short", "Mac Roman", "Latin-9", "encoded twice"],
)
def test_a_proof_in_a_damaged_encoding_is_refused_at_its_line(draft, proof, read, save, message):
    before = master(draft)
    proof.write_bytes(save(proof.read_text("utf-8").replace("jone", "reçoit")))
    run = read()
    assert (run.status, master(draft)) == (2, before)
    assert message in run.err


@pytest.mark.parametrize("margin", ["", "  "])
def test_an_indented_line_that_begins_with_a_hash_is_kept(draft, proof, read, change, margin):
    change(proof, "\nen: \n", "\nen: Shuffle (rule\n  #4), and cut.\n# My own remark.\n")
    proof.write_text(indent(proof.read_text("utf-8"), margin), "utf-8")
    assert read().status == 0
    assert load_edition(draft).by_id["Pq.1.1"].translation == "Shuffle (rule #4), and cut."


def test_a_correction_that_breaks_a_quotation_is_kept_and_said_at_once(cli, tmp_path, change):
    corpus, path = tmp_path / "corpus", tmp_path / "proof.txt"
    cli("init", tmp_path)
    change(corpus / "rules/carte-haute.rules", "avec un jeu entier", "already wrong")
    cli("proof", "S", "--corpus", corpus, "--out", path, "--editor", "Zoé")
    change(path, "met un jeton", "met deux jetons")
    run = cli("proof", "--read", path, "--corpus", corpus, "--json")
    answer = json.loads(run.out)
    warning, _ = answer["warnings"]  # the clause's, and its example's
    assert (run.status, answer["corrected"]) == (0, ["S.2.1"])
    assert "has broken this quotation" in warning["message"]
    assert "met deux jetons" in warning["hint"]
    rules = (corpus / "rules/carte-haute.rules").read_text("utf-8").split("\n")
    assert "met un jeton" in rules[warning["line"] - 1]


def test_a_change_that_ends_a_signature_is_said_at_once(proof, read, change):
    change(proof, "\nchecked: ", "\nchecked: text")
    read()
    change(proof, "\nchecked: text", "\nchecked:")
    change(proof, "fr: On bat", "fr: Il bat")
    assert "the text of Pq.1.1 has changed since it was signed" in read().err


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        (
            "three little boxes",
            "three little bowls",
            "boite.1 was on “boxes”, and is now on “bowls”",
        ),
        ("three little boxes", "three", "English of G.9.1, the <term> boite.1 has lost its words"),
        (
            "fr: Il y a au milieu de la table trois petites boîtes",
            "fr: Il y a au milieu de la table trois petites jattes",
            "French of G.9.1, the <term> boite.1 was on “boîtes”",
        ),
        ("three little boxes", "three boxes, all little", None),
    ],
)
def test_the_editor_is_told_of_a_term_that_is_no_longer_on_its_word(
    cli, corpus_copy, tmp_path, change, old, new, warning
):
    path = tmp_path / "proof.txt"
    shutil.rmtree(corpus_copy / "rules")
    cli("proof", "G.9.1", "--corpus", corpus_copy, "--out", path, "--editor", "Zoé")
    change(path, old, new)
    run = cli("proof", "--read", path, "--corpus", corpus_copy)
    assert run.status == 0
    assert warning in run.err if warning else run.err == ""
