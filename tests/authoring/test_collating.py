import json
import shutil

import pytest

from academie.edition import apparatus, check_text, load_edition

COPY = """\
CARTE HAUTE (jeu de la). Ce jeu se joue de deux à huit per-
sonnes, avec un jeu entier. Chacun met trois jettons à la poule, &
reçoit une carte. Chacun à son tour garde sa carte, ou la change en
payant un jeton. La plus basse carte gagne toujours la poule ; si les plus
hautes sont égales, la poule reste.
"""


@pytest.fixture
def corpus(cli, tmp_path):
    cli("init", tmp_path)
    return tmp_path / "corpus"


@pytest.fixture
def collate(cli, corpus, tmp_path):
    def collate(*options, text=COPY, witness="1725"):
        (path := tmp_path / "copy.txt").write_bytes(text.replace("\n", "\r\n").encode("cp1252"))
        return cli("collate", "S", path, "--witness", witness, "--corpus", corpus, *options)

    return collate


def files_in(corpus):
    return {path: path.read_bytes() for path in corpus.rglob("*") if path.is_file()}


def readings(corpus, siglum="S"):
    edition = load_edition(corpus)
    found = apparatus(edition, edition.source(siglum))
    return [(it.adopted, it.other, it.witness) for it in found if it.kind == "variant"]


def test_variants_are_listed_with_their_clauses_and_nothing_is_written(corpus, collate):
    before = files_in(corpus)
    found = json.loads(collate("--json").out)["variants"]
    assert [[it[key] for key in ("line", "ours", "theirs", "kind", "clauses")] for it in found] == [
        ["S:1", "six", "huit", "substance", ["players"]],
        ["S:2", "un jeton", "trois jettons", "substance", ["order-of-play", "ante"]],
        ["S:2", "et", "&", "spelling", ["ante"]],
        ["S:4", "haute", "basse", "substance", ["winner", "ace.low", "ace.high"]],
        ["S:4", "", "toujours", "substance", ["winner"]],
    ]
    assert files_in(corpus) == before


def test_only_accepted_variants_are_written_and_only_once(corpus, collate):
    layers = dict(load_edition(corpus).sources[0].lines)
    assert collate("--write", "--accept", "1,spelling", "--editor", "Zoé").status == 0
    assert readings(corpus) == [("six", "huit", "1725"), ("et", "&", "1725")]
    assert json.loads(collate("--write", "--json").out)["written"] == [2, 4, 5]
    collate("--write", "--accept", "1-2", witness="B", text=COPY.replace("trois", "dix"))
    assert readings(corpus)[:3] == [
        ("six", "huit", "1725 B"),
        ("un jeton", "trois jettons", "1725"),
        ("un jeton", "dix jettons", "B"),
    ]
    assert check_text(corpus)[0] == []
    assert load_edition(corpus).sources[0].lines == layers


def test_a_drafted_crux_checks_and_compare_shows_where_the_printings_part(cli, corpus, collate):
    (draft,) = json.loads(collate("--draft", "2", "--json").out)["drafted"]
    assert (draft["clause"], draft["figures"]) == ("ante", [1, 3])
    assert json.loads(cli("check", "--corpus", corpus, "--json").out)["errors"] == []
    run = cli("compare", "carte-haute", draft["crux"], "--corpus", corpus, "--deals", "0")
    assert "Player 1 loses 1," in run.out and "Player 1 loses 3," in run.out  # the ante


@pytest.mark.parametrize(("number", "figures"), [(1, [6, 8]), (4, None), (5, None)])
def test_any_draft_leaves_the_edition_sound_and_its_game_as_it_was(
    cli, corpus, collate, number, figures
):
    play = (
        "simulate",
        "carte-haute",
        "--players",
        "3",
        "--deals",
        "20",
        "--json",
        "--corpus",
        corpus,
    )
    before = json.loads(cli(*play).out)["net"]
    for _ in range(2):
        (draft,) = json.loads(collate("--draft", number, "--json").out)["drafted"]
        assert draft["figures"] == figures
    assert json.loads(cli("check", "--corpus", corpus, "--json").out)["errors"] == []
    assert json.loads(cli(*play).out)["net"] == before


@pytest.mark.parametrize(
    ("options", "more", "message"),
    [
        (["--accept", "1"], {}, "go with --write"),
        (["--write", "--accept", "9"], {}, "no variant 9"),
        (["--write", "--accept", "speling"], {}, "Did you mean 'spelling'"),
        (["--write", "--draft", "3"], {}, "only of spelling"),
        (["--write"], {"witness": "../B"}, "cannot name a witness"),
        (
            ["--write"],
            {"text": "Maître corbeau sur un arbre perché tenait un fromage."},
            "no passage",
        ),
    ],
)
def test_a_refusal_writes_nothing(corpus, collate, options, more, message):
    before = files_in(corpus)
    run = collate(*options, **more)
    assert run.status == 2 and message in run.err
    assert files_in(corpus) == before


def test_variants_go_in_among_the_corrections_terms_and_emendations(
    cli, quick_corpus, edition, tmp_path
):
    shutil.rmtree(quick_corpus / "rules")
    source = edition.source("G")
    texts = [sentence.text for sentence in source.sentences]
    texts = [*texts[:5], *texts[6:12], *texts[13:20], texts[12], *texts[20:]]
    words = " ".join(texts).split()
    words[3::11] = ["chameau"] * len(words[3::11])
    (path := tmp_path / "copy.txt").write_text(" ".join(words), "utf-8")
    options = "collate", "G", path, "--witness", "B", "--corpus", quick_corpus, "--write"
    assert cli(*options, "--accept", "all").status == 0
    assert check_text(quick_corpus)[0] == []
    assert load_edition(quick_corpus).source("G").lines == source.lines
    theirs = " ".join(other for _, other, witness in readings(quick_corpus, "G") if witness == "B")
    assert theirs.count("chameau") >= words.count("chameau")
    assert json.loads(cli(*options, "--accept", "all", "--json").out)["written"] == []


@pytest.mark.parametrize("siglum", ["A", "G"])
def test_a_source_has_no_variant_from_its_own_text(cli, quick_corpus, tmp_path, siglum):
    """A has a footnote, and G a running head that stands by itself."""
    shutil.rmtree(quick_corpus / "rules")
    (path := tmp_path / "copy.txt").write_text(cli("text", siglum).out, "utf-8")
    run = cli("collate", siglum, path, "--witness", "B", "--corpus", quick_corpus, "--json")
    assert json.loads(run.out)["variants"] == []


def test_a_witness_may_come_in_parts_and_be_mended_but_not_be_given_twice(
    cli, corpus, collate, change
):
    cut = COPY.index("Chacun à son tour")
    for part in (COPY[:cut], COPY[cut:]):
        assert collate("--write", text=part).status == 0
    assert "another text of this passage" in collate("--write").err
    change(kept := corpus / "witnesses/S.1725.txt", "huit", "neuf")
    cli("collate", "S", kept, "--witness", "1725", "--write", "--corpus", corpus)
    assert [other for _, other, _ in readings(corpus)] == [
        "neuf",
        "trois jettons",
        "basse",
        "toujours",
    ]
    assert check_text(corpus)[0] == []
