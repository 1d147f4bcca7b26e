"""PDFs and page images, and the zones that place each line on its image."""

import io
import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import typst
from lxml import etree
from PIL import Image, ImageOps
from pypdf import PdfWriter

from academie.edition import check_text
from academie.edition.tei.documents import read_document
from academie.edition.tei.zones import line_zones
from academie.locations import BUNDLED
from academie.ocr import limits
from academie.ocr.ingest import read
from academie.ocr.scans.pdf_files import from_each_page

EXAMPLE = BUNDLED / "examples" / "printed-page" / "corpus"
BOOK = """#set page(width: 220pt, height: 160pt, margin: 30pt, header: context [
  DU PIQUET. #h(1fr) #(here().page() + 6)])
Le premier joueur bat les car- \\ tes, et en donne douze à cha- #pagebreak()
cun. Il garde les suivantes, et \\ les met sur la table."""
ALTO = (
    "<alto><Description><sourceImageInformation><fileName>{}</fileName></sourceImageInformation>"
    '</Description><Page WIDTH="1000" HEIGHT="500"><TextBlock><TextLine HPOS="100" VPOS="50" '
    'WIDTH="500" HEIGHT="100"><String CONTENT="On joue."/></TextLine></TextBlock></Page></alto>'
)


def picture(format_, *shades, size=(200, 100), mode="L", **options):
    first, *others = (Image.new(mode, size, shade) for shade in shades or [200])
    more = {"save_all": True, "append_images": others} if others else {}
    first.save(out := io.BytesIO(), format_, **more, **options)
    return out.getvalue()


def zones_in(corpus):
    return line_zones(corpus, read_document(next(corpus.glob("tei/*.xml"))))


@pytest.fixture(scope="module")
def pdf():
    return typst.compile(BOOK.encode(), ignore_system_fonts=True)


@pytest.fixture
def shades_read(monkeypatch, tmp_path):
    """In Tesseract's place, a reader that gives the shade of each image as its text."""

    def recognise(images, progress):
        for done, path in enumerate(images, 1):
            with Image.open(path) as image:
                assert getattr(image, "n_frames", 1) == 1
                shade, (width, height) = image.convert("L").getpixel((5, 5)), image.size
            line = f'<p class="ocr_line" title="bbox 0 0 {width // 2} {height // 2}">'
            (found := tmp_path / f"{shade}.hocr").write_text(
                f'<div class="ocr_page" title="image {path}; bbox 0 0 {width} {height}">'
                f"{line}gris {'abcde'[round(shade / 50)] * 3}</p></div>"
            )
            progress(done, len(images))
            yield found

    monkeypatch.setattr("academie.ocr.scans.recognising.recognise", lambda *a: list(recognise(*a)))


def test_a_pdf_is_read_from_its_text_and_each_zone_holds_its_line(pdf, draft, corpus):
    source = draft(pdf, "piquet.pdf")
    assert [(it.text, it.page) for it in source.sentences] == [
        ("Le premier joueur bat les cartes, et en donne douze à chacun.", "7"),
        ("Il garde les suivantes, et les met sur la table.", "8"),
    ]
    zones = zones_in(corpus).values()
    for path in {zone.image for zone in zones}:
        with Image.open(path) as image:
            ink = ImageOps.invert(image.convert("L")).point(lambda level: 255 * (level > 128))
        for zone in (it for it in zones if it.image == path):
            assert zone.page == ink.size
            assert ink.crop(zone.box).getbbox()
            ink.paste(
                0, [edge + 6 * side for edge, side in zip(zone.box, (-1, -1, 1, 1), strict=True)]
            )
        assert ink.getbbox() is None
    assert len({zone.image for zone in zones}) == 2


def test_a_folder_of_images_of_any_format_is_read_in_order(
    shades_read, save, corpus, checked_draft
):
    save(picture("TIFF", 0, 50), "p1.tif")
    save(picture("JPEG2000", 100), "p2.jp2")
    save(picture("WEBP", 150), "p3.webp")
    save("Scans of a book.", "README.txt")
    folder = save(picture("PNG", 200), "p10.png").parent
    told = []
    read([folder], None, lambda *step: told.append(step))
    assert told == [(done, 5) for done in range(1, 6)]
    source = checked_draft([folder], corpus)
    assert source.sentences[0].text == "gris aaa gris bbb gris ccc gris ddd gris eee"
    assert [(it.image.name, it.box) for it in zones_in(corpus).values()] == [
        (name, (0, 0, 100, 50))
        for name in ("p1-0001.jpg", "p1-0002.jpg", "p2.jpg", "p3.webp", "p10.png")
    ]


def test_only_the_pages_of_a_pdf_that_have_no_text_are_recognised(shades_read, pdf, cli, save):
    writer = PdfWriter(io.BytesIO(pdf))
    writer.append(io.BytesIO(picture("PDF", 100)))
    writer.write(mixed := io.BytesIO())
    answer = json.loads(
        cli("ingest", save(mixed.getvalue()), "--text", "--no-correct", "--json").out
    )
    assert (answer["recognised"], answer["text"].split()[-3:]) == (1, ["table.", "gris", "ccc"])


@pytest.mark.parametrize(
    ("name", "content", "stored"),
    [
        ("p.png", picture("PNG"), "PNG"),
        ("p.tif", picture("TIFF", 1, mode="1"), "PNG"),
        ("p.tif", picture("TIFF", 40_000, mode="I;16"), "JPEG"),
        ("p.jp2", picture("JPEG2000"), "JPEG"),
    ],
    ids=["PNG", "bilevel TIFF", "16-bit TIFF", "JPEG 2000"],
)
def test_zones_are_in_the_pixels_of_an_image_that_browsers_show(
    draft, save, corpus, name, content, stored
):
    save(content, name)
    draft(ALTO.format(name), "p.xml")
    ((line, zone),) = zones_in(corpus).items()
    assert (line, zone.box, zone.page) == (1, (20, 10, 120, 30), (200, 100))
    with Image.open(zone.image) as image:
        assert (image.format, image.size) == (stored, (200, 100))


def test_no_line_is_placed_on_an_image_of_another_shape(cli, save, corpus):
    save(picture("PNG", size=(100, 200)), "p.png")
    run = cli("ingest", save(ALTO.format("p.png"), "p.xml"), "--corpus", corpus, "--no-correct")
    assert ("its shape is not that of the page" in run.err, zones_in(corpus)) == (True, {})


def test_a_bad_pdf_or_image_is_refused_and_nothing_is_written(pdf, cli, save, corpus, monkeypatch):
    writer = PdfWriter(io.BytesIO(pdf))
    writer.encrypt("secret")
    writer.write(locked := io.BytesIO())
    monkeypatch.setattr(limits, "PIXELS", 30_000)
    noise = Image.effect_noise((150, 150), 60)
    noise.save(whole := io.BytesIO(), "PNG")
    for content, cause in (
        (locked.getvalue(), "encrypted"),
        (pdf[:500], "damaged or cut short"),
        (whole.getvalue()[:5000], "damaged or cut short"),
        (picture("TIFF", size=(300, 300)), "over the limit of 30,000 pixels"),
        (picture("PDF", size=(300, 300)), "page 1 is over the limit of 30,000 pixels"),
    ):
        run = cli("ingest", save(content, "scan.bin"), "--corpus", corpus, "--no-correct")
        assert (run.status, "scan.bin: " in run.err, cause in run.err) == (2, True, True), run.err
        assert not corpus.exists()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('facs="#R.zone.5"', 'facs="#R.5.1"', "leads to <s>, not <zone>"),
        ('url="../images/', 'url="../../', "leaves the corpus"),
        ('ulx="0"', 'ulx="left"', "the schema does not allow"),
    ],
)
def test_a_faulty_zone_is_reported_and_never_shown(tmp_path, change, old, new, fault):
    corpus = shutil.copytree(EXAMPLE, tmp_path / "corpus")
    assert 5 in zones_in(corpus)
    change(corpus / "tei" / "retourne.xml", old, new)
    assert fault in str(check_text(corpus)[0][0])
    assert 5 not in zones_in(corpus)


def test_one_command_goes_from_a_scan_to_a_site(cli, corpus, tmp_path):
    languages = shutil.which("tesseract") and subprocess.getoutput("tesseract --list-langs")
    if "fra" not in (languages or "").split():
        pytest.skip("Tesseract and its French model are not installed")
    options = ("--corpus", corpus, "--site", tmp_path / "site", "--no-correct", "--json")
    run = cli("ingest", EXAMPLE / "images" / "retourne", *options)
    assert json.loads(run.out)["recognised"] == 1
    (page,) = map(etree.HTML, (it.read_bytes() for it in tmp_path.glob("site/text/*.html")))
    words = " ".join(page.xpath("//*[@class='french']/p[@class='words']//text()"))
    assert ("pour le coup suivant" in words, "UN SOIR" in words) == (True, False)
    (image,) = set(page.xpath("//*[@class='printed']//img/@src"))
    assert (tmp_path / "site" / "text" / image).is_file()


def test_two_threads_never_use_pdfium_at_once(pdf, save):
    """It is not thread-safe, and the workbench answers each request in a thread."""
    path, inside, most = save(pdf, "book.pdf"), [], []

    def read_page(page, number):
        inside.append(number)
        time.sleep(0.05)
        most.append(len(inside))
        inside.pop()

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda _: list(from_each_page(path, read_page)), range(2)))
    assert set(most) == {1}
