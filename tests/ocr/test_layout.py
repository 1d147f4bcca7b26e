import textwrap

import pytest

from academie.locations import find_corpus

PARAGRAPHS = [
    "On joue avec un jeu entier, et chacun reçoit cinq cartes, que le donneur distribue une à une "
    "en commençant par le joueur qui est à sa droite.",
    "Celui qui fait trois levées gagne le coup, et tire tout ce que les autres ont mis au jeu.",
]


def test_wrapped_lines_give_the_same_paragraphs_as_whole_ones(text_of):
    wrapped = "\n".join(textwrap.fill(paragraph, 55) for paragraph in PARAGRAPHS)
    assert text_of(wrapped) == text_of("\n".join(PARAGRAPHS)) == "\n".join(PARAGRAPHS)


@pytest.mark.parametrize("hyphen", "-\xad¬⸗")
def test_a_split_word_is_rejoined_whatever_marks_it(text_of, hyphen):
    assert text_of(f"La même cou{hyphen}\nleur gagne.") == "La même couleur gagne."


def test_a_compound_that_is_split_keeps_its_hyphen(text_of):
    assert text_of("Il gagne peut-\nêtre.") == "Il gagne peut-être."


@pytest.mark.parametrize("page_break", ["\n\f", "\n\n"])
def test_a_running_head_may_cut_a_word(draft, page_break):
    source = draft(f"On tourne une cou-{page_break}24 DU PIQUET\n\nleur. On joue.")
    assert [it.text for it in source.sentences] == ["On tourne une couleur.", "On joue."]
    assert source.sentences[1].page == "24"


def test_a_page_number_may_be_read_with_a_letter(draft):
    assert draft("On joue à\ni46 PIQ\nquatre. On mêle.").sentences[1].page == "146"


def test_a_footnote_may_cut_a_sentence(draft):
    source = draft("On met la mise (1) au jeu.\nLe premier joue\n(1) Deux jetons.\nune carte.")
    assert {it.text for it in source.sentences} == {
        "On met la mise (1) au jeu.",
        "(1) Deux jetons.",
        "Le premier joue une carte.",
    }


def test_headwords_open_entries_and_rules_keep_their_numbers(draft):
    source = draft(
        "PIQUET (jeu du), jeu de cartes.\nRègles du jeu.\n1. On coupe.\n2. On donne.\n"
        "TRIOMPHE (jeu de la), autre jeu de cartes.\n"
    )
    assert [entry.id for entry in source.entries] == ["P.piquet", "P.triomphe"]
    assert [it.text for it in source.sentences[2:4]] == ["1. On coupe.", "2. On donne."]


def test_a_last_word_that_is_misread_as_capitals_opens_no_entry(draft):
    source = draft("PIQUET (jeu du), jeu de cartes.\nIl dit à haute.\nVOIX :\nJe passe.\n")
    assert [entry.id for entry in source.entries] == ["P.piquet"]


def test_an_initial_ends_no_sentence(draft):
    assert len(draft("Il fut apporté par M. Dupont. On le défendit.").sentences) == 2


def test_markup_in_the_ocr_stays_text(draft):
    text = "On lit <b>&amp; ]]> ici."
    assert draft(text).sentences[0].text == text


@pytest.mark.parametrize(
    "path", sorted((find_corpus() / "ocr").glob("*.txt")), ids=lambda it: it.stem
)
def test_a_corrected_draft_of_each_source_gives_back_its_bytes(path, corpus, checked_draft):
    source = checked_draft([path], corpus, correct=True)
    assert (corpus / "ocr" / path.name).read_bytes() == path.read_bytes()
    assert any(sentence.tree.find("choice") for sentence in source.sentences)


ON = "On donne trois cartes à chacun des joueurs"
ACROSS_LINES = {
    "a sign for a compound's hyphen": ("Que dit¬\nil au jeu ?", "Que dit-il au jeu ?"),
    "an old spelling": (
        "Il es-\ntoit au jeu, & il a-\nuoit perdu.",
        "Il estoit au jeu, & il auoit perdu.",
    ),
    "spaces around a split": ("La même cou¬ \n \n  leur gagne.", "La même couleur gagne."),
    "a dash": ("Il gagne -\net il sort.", "Il gagne - et il sort."),
    "a quotation": (
        "Il dit : « Je pas-\n« se, et je\n« sors. »",
        "Il dit : « Je passe, et je sors. »",
    ),
    "its end": ("Il dit : « Je passe\n» et il sort.", "Il dit : « Je passe » et il sort."),
    "an initial": ("C\nHacun joue.", "CHacun joue."),
    "a Roman number": (f"{ON}\n\fxiv\nqui restent.", f"{ON} qui restent."),
    "a catchword": (f"{ON}\nB ij\nres-\n\frestants.", f"{ON} restants."),
    "a catchword, with no pages": (f"{ON}\nqui\n\n9 DU JEU.\n\nqui restent.", f"{ON} qui restent."),
    "a stamp": (f"{ON}\nSource gallica.bnf.fr / BnF\nqui restent.", f"{ON} qui restent."),
}


@pytest.mark.parametrize("kind", ACROSS_LINES)
def test_a_sentence_runs_on_past(draft, corpus, kind):
    content, sentence = ACROSS_LINES[kind]
    assert [it.text for it in draft(content).sentences] == [sentence]
    assert (corpus / "ocr/page.txt").read_text("utf-8") == content.replace("\f", "")


@pytest.mark.parametrize("mark", ["(a)", "†", "‡", "**", "[2]", "(§)", "³"])
def test_a_footnote_may_have_any_mark(text_of, mark):
    text = text_of(f"On met la mise{mark} dans la cor-\n\n{mark} Deux jetons.\n\fbeille.")
    assert text == f"On met la mise{mark} dans la corbeille.\n{mark} Deux jetons."


@pytest.mark.parametrize("gap", ["\t", "      ", " ....... "])
def test_a_typed_table_keeps_its_lines_and_gets_its_cells(draft, corpus, gap):
    content = f"On paie :\nLa paire{gap}2\nLe flux{gap}10\nLe brelan{gap}6\nOn mêle."
    cells = [it for it in draft(content).entries[0].blocks if it.slot]
    assert [(it.slot.row, it.sentences[0].text) for it in cells if it.slot.column == 2] == [
        (1, "2"),
        (2, "10"),
        (3, "6"),
    ]
    assert (corpus / "ocr/page.txt").read_text("utf-8") == content


def test_a_numbered_rule_is_not_taken_for_the_note_to_a_call(draft):
    blocks = draft("On met la mise (1) au jeu.\n1) On coupe.\n(1) Deux jetons.").entries[0].blocks
    assert [it.sentences[0].text for it in blocks if it.kind == "note"] == ["(1) Deux jetons."]


def test_the_speakers_of_a_play_open_no_entries(draft):
    scene = "PIERROT.\nJe passe.\nLISETTE.\nJe tiens.\n" * 4
    entries = draft(f"SCENE I.\n{scene}SCENE II.\n{scene}").entries
    assert [entry.id for entry in entries] == ["P.scene-i", "P.scene-ii"]


def test_a_typed_marginal_note_is_taken_out_of_the_lines(text_of):
    page = """\
             Le banquier mêle les cartes, et en
Ordre de     donne trois à chacun des joueurs qui
la donne.    sont à table, en commençant par ce-
             lui qui est assis à sa main droite."""
    assert text_of(page).split("\n") == [
        "Le banquier mêle les cartes, et en donne trois à chacun des joueurs qui sont à table, "
        "en commençant par celui qui est assis à sa main droite.",
        "Ordre de la donne.",
    ]
