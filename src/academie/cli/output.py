"""Printing text and JSON, with control characters made harmless."""

import codecs
import io
import json
import os
import re
import sys
import textwrap
import unicodedata

from academie.language.values import amount_as_data

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_RED_CARD = re.compile("(10|[2-9AJQK])[♥♦]")
_PLAIN = str.maketrans(dict(zip("♥♦♣♠«»“”–—’°", 'hdcs""""--\'o', strict=True)) | {"œ": "oe"})


def printable(text: str) -> str:
    """`text` with the characters that a terminal would obey spelled out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def _coloured(text: str) -> str:
    if (
        not sys.stdout.isatty()
        or os.environ.get("NO_COLOR")
        or os.environ.get("TERM", "dumb") == "dumb"
    ):
        return text
    return _RED_CARD.sub("\x1b[31m\\g<0>\x1b[0m", text)


def say(text: str = "") -> None:
    print(_coloured(printable(text)))


def wrapped(text: str, indent: int = 0) -> str:
    margin = " " * indent
    return textwrap.fill(
        text, 88, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False
    )


def hanging(text: str, indent: int = 2) -> str:
    """Wrapped, with names such as `who-pays` kept whole."""
    first, rest = " " * indent, " " * (indent + 2)
    return textwrap.fill(
        text, 88, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def ask(prompt: str) -> str | None:
    """A typed line, or None when there is no more input."""
    try:
        answer = input(prompt)
    except EOFError:
        answer = None
    if answer is None or not sys.stdin.isatty():
        say(answer or "")
    return answer and unicodedata.normalize("NFC", answer.removeprefix("\ufeff"))


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """For a console that lacks a character: a suit's letter for its sign, e for é."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAIN)
    bare = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", lacking)
        if not unicodedata.combining(letter)
    )
    return bare.encode("ascii", "replace").decode(), error.end


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def prepare_streams() -> None:
    """Files and pipes get UTF-8. A console keeps its encoding, and gets stand-ins for the rest."""
    codecs.register_error("plain-letters", _plain_letters)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, io.TextIOWrapper(io.BytesIO()))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="plain-letters")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def say_json(value: object) -> None:
    unicode_output = (sys.stdout.encoding or "").lower().startswith("utf")
    text = json.dumps(value, ensure_ascii=not unicode_output, indent=2, default=amount_as_data)
    print(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
