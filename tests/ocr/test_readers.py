import unicodedata

import pytest

from academie.ocr.ingest import read

TEXT = "Le cœur gagne la première levée.\nL'as suffit à la fin.\n"


def alto(blocks, version=4, page="", before=""):
    return (
        f'<alto xmlns="http://www.loc.gov/standards/alto/ns-v{version}#">{before}'
        f"<Layout><Page {page}>{blocks}</Page></Layout></alto>"
    )


def block(*lines, attributes=""):
    rows = (line if "<" in line else f'<String CONTENT="{line}"/>' for line in lines)
    inner = "".join(f"<TextLine>{row}</TextLine>" for row in rows)
    return f"<TextBlock {attributes}>{inner}</TextBlock>"


def hocr(lines, title=""):
    return f"<html><body><div class='ocr_page' title='{title}'>{lines}</div></body></html>"


def page_xml(*pages):
    return "<PcGts>" + "".join(f"<Page>{page}</Page>" for page in pages) + "</PcGts>"


def equiv(text):
    return f"<TextEquiv><Unicode>{text}</Unicode></TextEquiv>"


def region(text, attributes=""):
    return f"<TextRegion {attributes}><TextLine>{equiv(text)}</TextLine></TextRegion>"


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace("suffit", "ſuﬃt").replace("fin", "ﬁn"),
    ],
    ids=["BOM", "UTF-16", "no BOM", "Windows", "CRLF", "CR", "decomposed", "ligatures"],
)
def test_however_it_was_saved_the_text_is_the_same(text_of, content):
    assert text_of(content) == TEXT.strip()


def test_private_codes_for_old_ligatures_are_spelled_out(text_of):
    assert text_of("Il e\ueada au\ueba6i exa\ueec5.") == "Il est aussi exact."


@pytest.mark.parametrize("version", [2, 3, 4])
def test_alto_has_a_namespace_for_each_version(text_of, version):
    assert text_of(alto(block("On joue."), version), "p.xml") == "On joue."


def test_alto_may_leave_out_the_spaces(text_of):
    assert text_of(alto(block('<String CONTENT="On"/><String CONTENT="joue."/>'))) == "On joue."


@pytest.mark.parametrize(
    ("first", "second", "whole"), [("re", "nvi", "renvi"), ("va", "tout", "va-tout")]
)
def test_alto_says_whether_a_split_word_keeps_its_hyphen(text_of, first, second, whole):
    one = f'<String CONTENT="{first}" SUBS_TYPE="HypPart1" SUBS_CONTENT="{whole}"/><HYP/>'
    two = f'<String CONTENT="{second}" SUBS_TYPE="HypPart2" SUBS_CONTENT="{whole}"/>'
    assert text_of(alto(block(one, two))) == whole


def test_alto_chains_its_blocks_out_of_file_order(text_of):
    blocks = block("Deux.", attributes='ID="b"') + block("Un.", attributes='ID="a" IDNEXT="b"')
    assert text_of(alto(blocks)) == "Un.\nDeux."


def test_alto_chains_that_loop_lose_no_block(text_of):
    blocks = block("Un.", attributes='ID="a" IDNEXT="b"')
    blocks += block("Deux.", attributes='ID="b" IDNEXT="a"')
    assert text_of(alto(blocks)) == "Un.\nDeux."


def test_alto_4_has_a_reading_order(text_of):
    order = '<ReadingOrder><ElementRef REF="a"/><ElementRef REF="b"/></ReadingOrder>'
    blocks = block("Deux.", attributes='ID="b"') + block("Un.", attributes='ID="a"')
    assert text_of(alto(blocks, before=order)) == "Un.\nDeux."


def test_alto_margins_are_furniture_and_give_the_page_number(draft):
    margins = f"<TopMargin>{block('Du piquet')}</TopMargin>"
    margins += f"<BottomMargin>{block('12')}</BottomMargin>"
    source = draft(alto(f"{margins}<PrintSpace>{block('On joue.')}</PrintSpace>"))
    assert [(it.text, it.page) for it in source.sentences] == [("On joue.", "12")]


def test_xml_may_declare_an_encoding_that_it_no_longer_has(text_of):
    declared = '<?xml version="1.0" encoding="UTF-8"?>' + alto(block("Un côté."))
    assert text_of(declared.encode("utf-16")) == "Un côté."


def test_hocr_words_may_touch(text_of):
    words = "<span class='ocrx_word'>On</span><span class='ocrx_word'><em>joue.</em></span>"
    assert text_of(hocr(f"<span class='ocr_line'>{words}</span>")) == "On joue."


def test_hocr_gives_the_printed_page_number(draft):
    source = draft(hocr("<span class='ocr_line'>On joue.</span>", "bbox 0 0 9 9; lpageno 7"))
    assert source.sentences[0].page == "7"


def test_page_regions_follow_the_reading_order(text_of):
    refs = '<RegionRefIndexed index="1" regionRef="b"/><RegionRefIndexed index="0" regionRef="a"/>'
    order = f"<ReadingOrder><OrderedGroup>{refs}</OrderedGroup></ReadingOrder>"
    page = order + region("Deux.", 'id="b"') + region("Un.", 'id="a"')
    assert text_of(page_xml(page)) == "Un.\nDeux."


@pytest.mark.parametrize(
    ("attributes", "whole"), [('textLineOrder="top-to-bottom"', ""), ("", equiv("On\njoue."))]
)
def test_page_lines_may_stand_in_any_order(text_of, attributes, whole):
    lines = "".join(
        f'<TextLine><Coords points="0,{y} 9,{y}"/>{equiv(text)}</TextLine>'
        for y, text in ((50, "joue."), (10, "On"))
    )
    assert text_of(page_xml(f"<TextRegion {attributes}>{lines}{whole}</TextRegion>")) == "On joue."


def test_a_drop_capital_rejoins_its_word(text_of):
    page = region("C", 'type="drop-capital"') + region("hacun joue.")
    assert text_of(page_xml(page)) == "Chacun joue."


def test_a_catchword_is_left_out_when_the_next_page_repeats_it(text_of):
    first = region("On joue à") + region("quatre", 'type="catch-word"')
    assert text_of(page_xml(first, region("quatre."))) == "On joue à quatre."
    assert text_of(page_xml(first)) == "On joue à quatre"


def test_pages_are_read_in_natural_order_from_a_folder_or_a_shell(save):
    paths = [save(f"Coup numéro {n} du jeu{'!' * n}", f"p{n}.txt") for n in (1, 10, 2)]
    for given in (paths, [paths[0].parent]):
        assert [path.name for path in read(given, None).received.files] == [
            "p1.txt",
            "p2.txt",
            "p10.txt",
        ]


def test_a_folder_may_hold_a_mets_file_and_each_page_twice(save):
    folder = save(alto(block("On joue.")), "p1.xml").parent
    skipped = {save("On joue.", "p1.txt"), save("<mets/>", "mets.xml")}
    reading = read([folder], None)
    assert (reading.paragraphs, set(reading.received.skipped)) == (["On joue."], skipped)


def cells_in(source):
    blocks = (block for block in source.entries[0].blocks if block.slot and block.sentences)
    return {it.sentences[0].text: (it.slot.row, it.slot.column, it.slot.rows) for it in blocks}


def abbyy_cell(text, attributes=""):
    line = f"<line><formatting>{text}</formatting></line>"
    return f"<cell {attributes}><text><par>{line}</par></text></cell>"


CELLS = (("Flux", 0, 0, 2), ("six", 0, 1, 1), ("dix", 1, 1, 1))
TABLES = {
    "Transkribus": page_xml(
        "<TableRegion>"
        + "".join(
            f'<TableCell row="{row}" col="{column}" rowSpan="{rows}">'
            f"<TextLine>{equiv(text)}</TextLine></TableCell>"
            for text, row, column, rows in reversed(CELLS)
        )
        + "</TableRegion>"
    ),
    "PAGE": page_xml(
        "<TableRegion>"
        + "".join(
            f'<TextRegion><Roles><TableCellRole rowIndex="{row}" columnIndex="{column}" '
            f'rowSpan="{rows}"/></Roles>{equiv(text)}</TextRegion>'
            for text, row, column, rows in CELLS
        )
        + "</TableRegion>"
    ),
    "hOCR": hocr("<table><tr><td rowspan=2>Flux<td>six<tr><td>dix</table>"),
    "ABBYY": '<?xml version="1.0"?><document><page><block blockType="Table"><row>'
    + abbyy_cell("Flux", 'rowSpan="2"')
    + f"{abbyy_cell('six')}</row><row>{abbyy_cell('dix')}</row></block></page></document>",
}


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_keeps_its_rows_columns_and_spans(draft, kind):
    assert cells_in(draft(TABLES[kind])) == {"Flux": (1, 1, 2), "six": (1, 2, 1), "dix": (2, 2, 1)}


def test_a_table_within_a_sentence_follows_its_paragraph(draft):
    table = f'<ComposedBlock TYPE="table">{block("Flux", "Brelan")}</ComposedBlock>'
    source = draft(alto(block("On paie la cou-") + table + block("leur.")))
    assert [it.text for it in source.sentences] == ["On paie la couleur.", "Flux", "Brelan"]


def test_a_footnote_may_go_on_over_the_page(text_of):
    first = region("On joue à") + region("(1) Les cartes sont", 'type="footnote"')
    second = region("quatre.") + region("neuves.", 'type="footnote-continued"')
    assert text_of(page_xml(first, second)) == "On joue à quatre.\n(1) Les cartes sont neuves."


def test_a_marginal_note_is_never_put_within_a_word(draft):
    first = region("On tourne la cou-") + region("De la retourne.", 'type="marginalia"')
    source = draft(page_xml(first, region("leur.")))
    assert [it.text for it in source.sentences] == ["On tourne la couleur.", "De la retourne."]
    assert 'On tourne la<note place="margin">' in source.path.read_text("utf-8")


def test_a_drop_capital_may_be_a_word_by_itself(text_of):
    capital = "<span class='ocr_dropcap'>A</span><span class='ocr_line'>{}</span>"
    assert text_of(hocr(capital.format("la fin, on paie."))) == "A la fin, on paie."
    assert text_of(hocr(capital.format("Vant le coup."))) == "AVant le coup."


def test_a_drop_capital_may_stand_within_its_line(text_of):
    words = "<span class='ocr_dropcap'>O</span> <span class='ocrx_word'>N</span> joue."
    assert text_of(hocr(f"<span class='ocr_line'>{words}</span>")) == "ON joue."


def test_hocr_may_state_an_order_and_leave_text_outside_its_pages(text_of):
    parts = "<p title='order 2'>Deux.</p><p title='order 1'>Un.</p>"
    page = hocr(parts).replace("</body>", "<p>Trois.</p></body>")
    assert text_of(page).split() == ["Un.", "Deux.", "Trois."]


def test_a_folder_may_hold_the_whole_book_beside_its_pages(save):
    folder = save(alto(block("On joue à quatre.")), "f1.xml").parent
    whole, other = save("On joue à quatre.", "livre.txt"), save("Autre chose ici.", "suite.txt")
    received = read([folder], None).received
    assert (received.skipped, received.files[-1]) == ((whole,), other)
