import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import academie
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.check.reader import RulebookReader
from academie.language.folders import overlooked_files
from academie.language.parse.rule_file import RuleFile
from academie.locations import BUNDLED, cache_folder

SAMPLES = [path.read_text("utf-8") for path in sorted(BUNDLED.glob("examples/*/corpus/rules/*"))]


def outside_quotes(text, pattern, replacement):
    parts = re.split('("[^"]*")', text)
    parts[::2] = [re.sub(pattern, replacement, "." + part)[1:] for part in parts[::2]]
    return "".join(parts).encode()


SAVED = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly quotes": lambda text: re.sub('"([^"]*)"', "“\\1”", text).replace("'", "’").encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "capitals from a word processor": lambda text: outside_quotes(
        text, r"(?m)^( *)([a-z])", lambda found: found[1] + found[2].upper()
    ),
    "zero-width spaces": lambda text: outside_quotes(text, r"\b(?=[a-z]{4})", "\u200b"),
    "soft hyphens": lambda text: outside_quotes(text, r"(?<=[a-z]{3})(?=[a-z]{3})", "\u00ad"),
    "thin spaces": lambda text: outside_quotes(text, " ", "\u2009"),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_rule_file_means_the_same_however_it_is_saved(corpus_copy, save):
    path = corpus_copy / "rules" / "belle-flux-trente-un.rules"
    path.write_bytes(save(path.read_text("utf-8")))
    saved, clean = (academie.load(path.stem, corpus=it) for it in (corpus_copy, None))
    assert saved.fingerprint == clean.fingerprint
    assert [it.quote for it in saved.book.clauses] == [it.quote for it in clean.book.clauses]


def test_the_fingerprint_follows_the_rules_and_not_the_comments(corpus_copy):
    path, clean = corpus_copy / "rules" / "belle.rules", academie.load("belle").fingerprint
    text = path.read_text("utf-8")
    path.write_text(text.replace("clause bag", "# a note\nclause bag"), "utf-8")
    assert academie.load("belle", corpus=corpus_copy).fingerprint == clean
    path.write_text(text.replace("height is 8", "height is 9"), "utf-8")
    assert academie.load("belle", corpus=corpus_copy).fingerprint != clean


def test_a_cache_with_any_one_bit_changed_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("ACADEMIE_CACHE", str(tmp_path))
    sound = academie.load("belle").fingerprint
    (path,) = (cache_folder() / "rules").iterdir()
    content = path.read_bytes()
    # Among them are bits whose change leaves a pickle that loads.
    for at in (
        0,
        40,
        content.index(b"board numbers"),
        content.index(b"A:54") + 3,
        len(content) - 2,
    ):
        path.write_bytes(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])
        assert academie.load("belle").fingerprint == sound


@pytest.mark.parametrize("name", ["~$lle.rules", ".#belle.rules", "belle.rules~", "._belle.rules"])
def test_what_an_editor_leaves_beside_a_rule_file_is_ignored(corpus_copy, name):
    (corpus_copy / "rules" / name).write_bytes(b"\x05Owner\x00\x00\xff")
    assert academie.load("belle", corpus=corpus_copy).start(seed=1).legal_moves()


@pytest.mark.parametrize("name", ["belle.rules.txt", "belle.Rules", "BELLE.RULES.TXT"])
def test_a_rule_file_is_read_whatever_notepad_made_of_its_name(corpus_copy, name):
    (corpus_copy / "rules" / "belle.rules").rename(corpus_copy / "rules" / name)
    assert (
        academie.load("belle", corpus=corpus_copy).fingerprint == academie.load("belle").fingerprint
    )


@pytest.mark.parametrize("name", ["belle.rules.txt", "more.rules.docx", "more.rule"])
def test_a_file_that_looks_meant_for_rules_and_is_not_read_is_named(corpus_copy, name):
    (corpus_copy / "rules" / name).write_bytes((corpus_copy / "rules" / "belle.rules").read_bytes())
    (warning,) = overlooked_files(corpus_copy)
    assert warning.place.file.endswith(name)
    assert academie.load("belle", corpus=corpus_copy).title


def test_a_sign_that_means_nothing_is_named(rulebook):
    (fault,) = rulebook('clause one @ A:1 "x"\n    the top is 1 − 2').faults
    assert "minus sign" in fault.message


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"format 3\ngame belle\n", "reads formats 1 to 2, not 3"),
        (b"game belle\n", "begins with the line 'format 2'"),
        (b"format 1\ngame ambigu\n", "is for 'ambigu'"),
        (b"", "names one game"),
        (b"%PDF-1.4", "PDF"),
        (b"\x00\x01\x02\xff" * 9, "not a text file"),
        (b"#" * 4_000_001, "over the limit of 4 MB"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_file_that_is_not_rules_for_this_game_is_refused(tmp_path, content, words):
    (path := tmp_path / "mine.rules").write_bytes(content)
    with pytest.raises(AcademieError, match=words):
        academie.load("belle", rules=path)


def test_a_rule_file_that_leads_out_of_the_corpus_is_refused(corpus_copy, tmp_path):
    (outside := tmp_path / "outside.rules").write_text("format 1\ngame belle\n")
    (corpus_copy / "rules" / "link.rules").symlink_to(outside)
    with pytest.raises(AcademieError, match="leaves the corpus"):
        academie.load("belle", corpus=corpus_copy)


def damaged(text, random):
    pieces = re.findall(r"\s+|[\w-]+|.", text)
    stock = [
        *pieces,
        *'()"{}:,@',
        " ",
        "\n",
        "0",
        "-1",
        "999999999999",
        " nobody ",
        " not ",
        " each ",
    ]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces))
        pieces[at : at + random.choice((0, 1, 1, 2, 6))] = random.sample(
            stock, random.choice((0, 1, 1, 2))
        )
    return "".join(pieces)


@settings(max_examples=60)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=True))
def test_damaged_rules_give_a_placed_error_or_a_game_and_never_a_crash(text, random):
    reader = RulebookReader("game", [RuleFile("f", "f", damaged(text, random))])
    assert all(fault.place and fault.message for fault in reader.faults)
    if not reader.faults:
        try:
            state = Game(reader.book).start(seed=1, deals=1)
            for _ in range(200):
                if not state.over:
                    state.apply(random.choice(state.legal_moves()))
            assert all(isinstance(event.text, str) for event in state.events)
        except AcademieError as error:
            assert error.message


def test_a_clause_written_instead_takes_the_place_and_the_priorities_of_the_old(tmp_path):
    file = tmp_path / "mine.rules"
    head = 'format 1\ngame ambigu\nclause {} @ A:14 "il renvie" instead\n'
    body = (
        "    there are some players called the raisers\n"
        "    during the raises, a player may raise by (amount: 2 to 2): nothing happens\n"
    )
    file.write_text(head.format("raise") + body)
    mine, clean = (academie.load("ambigu", rules=it) for it in (file, ()))
    assert [it.id for it in mine.book.clauses] == [it.id for it in clean.book.clauses]
    assert mine.clause("raise").file == "mine.rules"
    file.write_text(head.format("rase") + body)
    with pytest.raises(AcademieError, match="there is no clause 'rase' to replace"):
        academie.load("ambigu", rules=file)
