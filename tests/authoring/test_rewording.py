import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from academie.authoring.proofing.english import reword
from academie.authoring.proofing.french import correct
from academie.authoring.scribe.typed_text import plain
from academie.edition import Layer
from academie.edition.markup import ink, pieces
from academie.edition.tei.documents import NAMESPACE, TEI, read_documents, to_node
from academie.locations import find_corpus

ME = {"resp": "#me"}
ROOTS = [document.root for document in read_documents(find_corpus())]
FRENCH = [it for root in ROOTS for it in root.iter(TEI + "s")]
ENGLISH = [it for root in ROOTS for it in root.iter(TEI + "ab")]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 999),
        st.integers(0, 12),
        st.sampled_from(["", " ", "x", " mot ", "l'é", "-", "<&>", " […] "]),
    ),
    min_size=1,
    max_size=4,
)


def corrected(markup, wanted):
    sentence = etree.fromstring(f'<s xmlns="{NAMESPACE}">{markup}</s>')
    correct(sentence, wanted, ME)
    return etree.tostring(sentence, encoding="unicode").partition(">")[2].removesuffix("</s>")


def test_a_hyphen_that_a_split_word_was_thought_to_keep_can_be_taken_out():
    split = 'dit<pc force="{}">¬</pc><lb n="2" break="no"/>es'
    assert corrected(split.format("strong"), "dites") == split.format("weak")


def choice(sic, corr, who="me"):
    return f'<choice><sic>{sic}</sic><corr resp="#{who}">{corr}</corr></choice>'


@pytest.mark.parametrize(
    ("markup", "wanted", "result"),
    [
        ("les caries sont", "les cartes sont", f"les {choice('caries', 'cartes')} sont"),
        ("dit qu il", "dit qu'il", "dit " + choice("qu il", "qu'il")),
        ("la <term>tade</term>", "la vade", f"la <term>{choice('tade', 'vade')}</term>"),
        (
            "la <term>vade</term> va",
            "la belle vade va",
            f"la {choice('', 'belle ')}<term>vade</term> va",
        ),
        (f"{choice('uu', 'ou', 'it')} jeu", "un jeu", f"{choice('uu', 'un')} jeu"),
        (
            f"{choice('uu', 'un', 'it')} jen",
            "un jeu",
            f"{choice('uu', 'un', 'it')} {choice('jen', 'jeu')}",
        ),
        (f"{choice('étoit', 'était', 'it')} là", "étoit là", "étoit là"),
        ("en idji", "en […]", "en " + choice("idji", '<gap reason="illegible"/>')),
        (choice("idji", "<gap/>", "it"), "1674", choice("idji", "1674")),
        ('cou\n<lb n="2"/>leur', "couleur", 'cou\n<lb n="2" break="no"/>leur'),
        ('a<pb/><lb n="2"/>b', "ab", 'a<pb break="no"/><lb n="2" break="no"/>b'),
        ("a<!-- mine --> jen", "a jeu", f"a<!-- mine --> {choice('jen', 'jeu')}"),
    ],
)
def test_a_change_becomes_the_smallest_correction_of_whole_words(markup, wanted, result):
    assert corrected(markup, wanted) == result


def edited(text, edits):
    for position, length, new in edits:
        start = position % (len(text) + 1)
        text = text[:start] + new + text[start + length :]
    return plain(text)


def as_in_a_source(element):
    """In the French, the XML's own line ends are not text."""
    xml = etree.tostring(element, with_tail=False).replace(b"\n", b"")
    return to_node(etree.fromstring(xml))


def ocr(element):
    return "".join(
        it for it, node in pieces(as_in_a_source(element), Layer.OCR) if node.tag != "lb"
    )


@settings(max_examples=200)
@given(st.sampled_from(FRENCH), EDITS, EDITS)
def test_any_corrections_give_the_wanted_text_and_keep_the_ocr_and_markup(original, first, second):
    sentence = copy.deepcopy(original)
    for edits in (first, second):
        wanted = edited(as_in_a_source(sentence).text, edits)
        correct(sentence, wanted, ME)
        assert as_in_a_source(sentence).text == wanted
    assert ocr(sentence) == ocr(original)
    for tag in ("lb", "app", "note", "fw", "pc"):
        assert len(list(sentence.iter(TEI + tag))) == len(list(original.iter(TEI + tag)))


@settings(max_examples=200)
@given(st.sampled_from(ENGLISH), EDITS)
def test_any_rewording_of_a_translation_gives_the_wanted_text(original, edits):
    translation = copy.deepcopy(original)
    wanted = edited(to_node(translation).text, edits)
    reword(translation, wanted)
    assert plain(to_node(translation).text) == wanted


def in_brackets(markup):
    """`[a word]` stands for a term whose sense is a."""
    return re.sub(r"\[(\w) ", r'<term ref="\1">', markup).replace("]", "</term>")


@pytest.mark.parametrize(
    ("before", "after", "guesses"),
    [
        ("Each puts a counter in the [p poule]", "In the [p poule] each puts a counter", ""),
        ("He takes the [p poule].", "[p Poule] is what he takes.", ""),
        ("a [a point] of [b great point]", "a [b great point] and a [a point]", ""),
        (
            "He shows the [a belle] and then wins the [b belle] stake",
            "He wins the [b belle] stake when he shows the [a belle] and laughs",
            "",
        ),
        (
            "At this point he has a [a point] to show",
            "He has a [a point] to show at this point",
            "",
        ),
        ("[a the [b eldest] hand] leads", "It is for [a the [b eldest] hand] to lead", ""),
        ("[a the [b eldest] hand] leads", "Leads: [b eldest]", ""),
        ("[a card]s are dealt", "He deals [a card]s", ""),
        ("“Go” is the player’s [a call]", "“Go” is the player’s last [a call]", ""),
        ("He pays a [a counter] now", "He pays a [a chip] now", "a"),
        ("A [a counter] is paid by him", "He is to pay two [a counters]", "a"),
        ("[a belle], or [b belle]", "one [a belle] and two [b belle]", "ab"),
        ("He pays a [a counter] now", "He pays now", ""),
    ],
)
def test_a_link_follows_its_words_or_is_reported_as_a_guess(before, after, guesses):
    translation = etree.fromstring(f'<ab xmlns="{NAMESPACE}">{in_brackets(before)}</ab>')
    doubts = reword(translation, re.sub(r"\[\w |\]", "", after))
    result = etree.tostring(translation, encoding="unicode")
    assert result == f'<ab xmlns="{NAMESPACE}">{in_brackets(after)}</ab>'
    assert "".join(sorted(term.get("ref") for term in doubts)) == guesses


def test_a_gap_keeps_its_reason_and_a_comment_is_not_lost():
    markup = '<!-- ask --><gap reason="lost"/> he pays'
    translation = etree.fromstring(f'<ab xmlns="{NAMESPACE}">{markup}</ab>')
    reword(translation, "He pays […]")
    assert etree.tostring(translation).endswith(b'>He pays <gap reason="lost"/><!-- ask --></ab>')


def links_of(translation):
    """Each link, with its words and the number of letters before it."""
    found, seen = {}, 0
    for event, element in etree.iterwalk(translation, events=("start", "end")):
        if event == "start" and element.tag in (TEI + "term", TEI + "ref"):
            found[element] = seen, to_node(element).text
        seen += ink((element.text if event == "start" else element.tail) or "")
    return found


def test_every_link_of_the_bundled_translations_follows_a_reordering():
    moved = 0
    for original in ENGLISH:
        translation = copy.deepcopy(original)
        links, text = links_of(translation), to_node(translation).text
        first, _, rest = text.partition(", ")
        cut = ink(first) + 1
        if (
            not rest
            or "[…]" in text
            or any(at < cut <= at + ink(words) for at, words in links.values())
        ):
            continue
        doubts = reword(translation, f"{rest} {first},")
        now = links_of(translation)
        for link, (at, words) in links.items():
            right = at - cut if at >= cut else at + ink(rest), words
            assert now[link] == right or link in doubts, text
            moved += now[link] == right
    assert moved > 300
