"""Text as people's programs save it is read rightly, or refused at its line."""

import pytest

from academie.errors import AcademieError
from academie.files import decode

XML = '<?xml version="1.0" encoding="{}"?>\n<p>Le cœur reçoit 2 €.</p>'


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("ISO-8859-15", "iso8859-15"),
        ("iso-8859-15", "utf-8"),
        ("ISO-8859-15", "cp1252"),
        ("ISO-8859-1", "cp1252"),
        ("UTF-8", "cp1252"),
        ("macintosh", "mac-roman"),
    ],
)
def test_a_declared_encoding_is_honoured_unless_the_bytes_belie_it(declared, saved):
    assert decode(XML.format(declared).encode(saved), "f") == XML.format(declared)


def test_the_charset_of_html_is_honoured():
    html = '<html><meta content="text/html; charset=ISO-8859-15"><p>cœur'
    assert decode(html.encode("iso8859-15"), "f") == html


@pytest.mark.parametrize("text", ["«\xa0écarté\xa0»", "ÉCARTÉ\xa0:", "Âge, là…»", "cœur, déjà"])
def test_french_in_windows_1252_is_not_taken_for_damaged_utf_8(text):
    assert decode(text.encode("cp1252"), "f") == text


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        ("reçoit\r\nun ".encode() + b"d\xe9 ici", "f:2:5: the file has text in UTF-8, but"),
        ("λόγος\n".encode() + b"\xe9.", "f:2:1: the file has text in UTF-8, but"),
        ("déjà\n".encode("cp1252") + "reçoit".encode(), "f:1:2: the file has text in UTF-8, but"),
        ("un\nreç".encode()[:-1], "f:2:3: the file ends in the middle of a character"),
        ("un\nl’".encode()[:-1], "f:2:2: the file ends in the middle of a character"),
        ("un\nreç".encode("utf-16")[:-1], "f:2:3: the file ends in the middle of a character"),
        (XML.format("x-old").encode("cp1252"), "f:1: the encoding 'x-old' is not one that is read"),
    ],
)
def test_a_damaged_encoding_is_refused_at_its_line(data, refusal):
    with pytest.raises(AcademieError) as error:
        decode(data, "f")
    assert str(error.value).startswith(refusal)
