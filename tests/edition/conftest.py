import pytest
from lxml import etree


@pytest.fixture(scope="session")
def tei_all(shared):
    """The TEI Consortium's full schema, which takes seconds to compile."""
    return etree.RelaxNG(etree.parse(shared / "tei" / "tei_all.rng"))
