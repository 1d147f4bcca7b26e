"""What a change to the text has broken elsewhere, so that its editor hears of it at once."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from academie.audit.static.links import link
from academie.edition import Edition, Sentence
from academie.edition.checks.text import signature_faults
from academie.errors import AcademieError
from academie.language.folders import find_games
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile

_REFERENCE = re.compile(r":([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")
_SIGLUM = re.compile(r"[A-Za-z0-9]+$")


def cites(file: RuleFile, lines: Collection[str]) -> bool:
    """Whether the file names one of `lines`. It is quicker than reading the rules."""
    for found in _REFERENCE.finditer(file.text):
        if siglum := _SIGLUM.search(file.text[max(found.start() - 20, 0) : found.start()]):
            numbers = range(int(found[1]), int(found[2] or found[1]) + 1)[:1000]
            if any(f"{siglum[0]}:{number}" in lines for number in numbers):
                return True
    return False


def broken_quotations(
    before: Edition, after: Edition, changed: Iterable[Sentence]
) -> Iterator[AcademieError]:
    """The quotations in rule files that were found in `before`, and are not in `after`."""
    lines = {line for sentence in changed for line in sentence.lines}
    games = find_games(before.corpus)[0] if lines else {}
    books = [
        read_game(game, files)[0]
        for game, files in games.items()
        if any(cites(file, lines) for file in files)
    ]
    if faults := link(after, books).faults:
        known = {fault.place for fault in link(before, books).faults}
        for fault in (fault for fault in faults if fault.place not in known):
            yield AcademieError(
                f"your correction has broken this quotation: {fault.message}",
                fault.place,
                f"{fault.hint} 'academie check' fails until the rule file is mended.",
            )


def lapsed_signatures(
    before: Sequence[Sentence], after: Sequence[Sentence]
) -> Iterator[AcademieError]:
    known = {fault.message for fault in signature_faults(before)}
    return (fault for fault in signature_faults(after) if fault.message not in known)
