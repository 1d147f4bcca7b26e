import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from academie.authoring.proofing.french import correct, plain, reword
from academie.edition import Layer
from academie.edition.markup import pieces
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
