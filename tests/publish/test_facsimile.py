"""The printed lines beside each sentence, the viewer of a page, and a table."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from academie.audit.check import check
from academie.locations import BUNDLED
from academie.publish.site.build import build_site
from academie.publish.site.publication import Publication

CORPUS = BUNDLED / "examples" / "printed-page" / "corpus"


def ink_of(image):
    return image.convert("L").resize((60, 8), Image.Resampling.BOX)


def test_a_sentence_shows_its_own_lines_and_opens_its_page(visit, sites):
    build_site(Publication(check(CORPUS), (), {}), sites / "printed")
    page = visit("printed/text/R.la-retourne.html")
    cells = page.locator(".source-table tr").nth(1).locator("td").all_inner_texts()
    assert [cell.strip() for cell in cells] == ["Une figure", "dix points"]
    assert "marginal note" in page.locator("[id='R.24.1'] .margin").inner_text()

    link = page.locator("[id='R.5.1'] .printed a")
    page.wait_for_function("document.querySelector('.printed img').naturalWidth")
    with Image.open(CORPUS / "images/retourne/page-12.png") as whole:
        # The heading is the only ink between these heights.
        band = whole.convert("L").crop((0, 208, whole.width, 285))
    left, _, right, _ = band.point(lambda level: 255 * (level < 128)).getbbox()
    heading = ink_of(band.crop((left - 4, 0, right + 4, band.height)))
    shown = ink_of(Image.open(io.BytesIO(link.screenshot())))
    assert ImageStat.Stat(ImageChops.difference(shown, heading)).mean[0] < 12

    link.press("Enter")
    image = page.locator(".page-viewer img")
    page.wait_for_function("document.querySelector('.page-viewer output').value")
    fitted = image.bounding_box()["width"]
    page.keyboard.press("+")
    page.keyboard.press("+")
    assert image.bounding_box()["width"] == pytest.approx(2.25 * fitted, rel=0.02)
    assert 0 < page.locator(".page-viewer .here").bounding_box()["y"] < page.viewport_size["height"]
    page.keyboard.press("Escape")
    assert not image.is_visible()
    assert link.evaluate("link => link === document.activeElement")
