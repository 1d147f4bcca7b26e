"""The review file, which the site's review pages write."""

import json
import unicodedata
from dataclasses import dataclass

from academie.authoring.scribe.typed_text import NOT_IN_XML, clean_name
from academie.edition.opinions import VERDICTS, Opinion
from academie.errors import AcademieError, Place

FORMAT = 1
_LONGEST = 20_000
_AGAIN = "Download it again from the site's review page."


@dataclass(frozen=True)
class Review:
    name: str  # of the file
    reviewer: str
    opinions: tuple[Opinion, ...]


def is_review(text: str) -> bool:
    return text.lstrip().startswith("{")


def _opinion(part: object, number: int, place: Place) -> Opinion:
    keys = ("about", "id", "verdict", "stamp", "comment", "proposal")
    given = [part.get(key, "") for key in keys] if isinstance(part, dict) else [None]
    texts = [text for text in given if isinstance(text, str) and len(text) <= _LONGEST]
    if len(texts) != len(keys) or texts[2] not in VERDICTS.get(texts[0], ()):
        raise AcademieError(f"part {number} of this review cannot be read", place, _AGAIN)
    return Opinion(
        *(unicodedata.normalize("NFC", NOT_IN_XML.sub(" ", text)).strip() for text in texts)
    )


def parse_review(text: str, name: str) -> Review:
    place = Place(name)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = Place(name, error.lineno, error.colno)
        raise AcademieError("this review is damaged, or cut short", place, _AGAIN) from None
    except (RecursionError, ValueError):
        data = None
    if not isinstance(data, dict) or data.get("academie") != "review":
        raise AcademieError("this is neither a proof file nor a review", place)
    if data.get("format") != FORMAT:
        message = f"this version reads reviews of format {FORMAT}, and this is not one"
        raise AcademieError(message, place, "Upgrade academie.")
    reviewer, parts = data.get("reviewer", ""), data.get("parts")
    if not isinstance(reviewer, str) or not isinstance(parts, list):
        raise AcademieError("this review cannot be read", place, _AGAIN)
    opinions = (_opinion(part, number, place) for number, part in enumerate(parts, 1))
    return Review(name, clean_name(reviewer), tuple(opinions))
