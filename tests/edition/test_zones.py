from lxml import etree

from academie.locations import BUNDLED


def test_zones_tables_and_marginal_notes_are_valid_against_tei_all(tei_all):
    tree = etree.parse(BUNDLED / "examples/printed-page/corpus/tei/retourne.xml")
    assert all(
        tree.find(f".//{{*}}{it}") is not None for it in ("zone", "cell", "note[@place='margin']")
    )
    assert tei_all.validate(tree), tei_all.error_log
