"""The values in a request, checked as they are taken."""

import unicodedata
from typing import Any

from academie.authoring.scribe.typed_text import NOT_IN_XML, clean_name
from academie.errors import AcademieError

Json = dict[str, Any]
_LONGEST = 20_000


class RequestValues:
    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise self._wrong("its body")
        self._data: Json = data

    @staticmethod
    def _wrong(name: str) -> AcademieError:
        return AcademieError(f"the request cannot be read, at {name}", hint="Load the page again.")

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def text(self, name: str, longest: int = _LONGEST) -> str:
        if not isinstance(text := self._data.get(name, ""), str):
            raise self._wrong(name)
        if len(text) > longest:
            raise AcademieError(f"the text is over the limit of {longest:,} characters")
        if found := NOT_IN_XML.search(text := text.replace("\r\n", "\n").replace("\ufeff", "")):
            raise AcademieError(f"the control character U+{ord(found[0]):04X} cannot be saved")
        return unicodedata.normalize("NFC", text)

    def number(self, name: str) -> int:
        if type(number := self._data.get(name, 0)) is not int or number < 0:
            raise self._wrong(name)
        return number

    def flag(self, name: str) -> bool:
        return self._data.get(name) is True

    def part(self, name: str) -> "RequestValues":
        return RequestValues(self._data.get(name))

    def parts(self, name: str) -> list["RequestValues"]:
        if not isinstance(parts := self._data.get(name, []), list):
            raise self._wrong(name)
        return list(map(RequestValues, parts))

    def editor(self) -> str:
        if not (name := clean_name(self.text("editor", 200))):
            hint = "Type it at the top of the page. Your work goes into the edition under it."
            raise AcademieError("your name is needed first", hint=hint)
        return name
