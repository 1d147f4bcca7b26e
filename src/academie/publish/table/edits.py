"""The clauses that a reader has edited in the page. Each is laid over the rules as a file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from academie.audit.examples import example_failure, game_for_examples
from academie.engine.game import Game
from academie.language.check.coherence import unused
from academie.publish.table.offers import Json
from academie.wording.clauses import Speaker, plain_english

OWN_FILE = "my-reading.rules"
_NAME = re.compile(r"my-(.+)\.rules")


def as_files(edits: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(f"my-{clause}.rules", text) for clause, text in edits.items()]


def edits_among(files: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {found[1]: text for name, text in files if (found := _NAME.fullmatch(name))}


def as_one_file(texts: Iterable[str]) -> str:
    """The first keeps its `format` and `game` lines."""
    first, *others = [*texts] or [""]
    headless = (re.sub(r"^(format|game) .*\n", "", text, flags=re.MULTILINE) for text in others)
    return "\n".join(text.strip("\n") + "\n" for text in (first, *headless))


def report_on(game: Game) -> Json:
    """How the edited clauses were understood, and which examples they change."""
    book, names = game.book, {name for name, _ in game.overlays if _NAME.fullmatch(name)}
    own = [clause for clause in book.clauses if clause.file in names]
    idle = (rule for rule in unused(book) if any(rule in clause.rules for clause in own))
    # An example speaks of the game as the edition sets it, whatever the table in the page.
    usual = Game(book, replace(game.choices, settings={}), game.overlays)
    changed = [
        f"{example.place.text.strip().partition(':')[2].strip()} ({clause.id}). {failure.hint}"
        for clause in book.clauses
        for example in clause.examples
        if (failure := example_failure(game_for_examples(usual, clause), example))
    ]
    return {
        "understood": [one.in_one_line() for clause in own for one in plain_english(clause, book)],
        "unused": [Speaker(book).head(rule.phrase, rule.parameters) for rule in idle],
        "changed": changed,
    }
