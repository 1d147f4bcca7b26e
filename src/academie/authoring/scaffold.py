"""The draft of a rule file: an empty clause for each sentence, with its lines and its words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from academie.audit.static.links import link
from academie.authoring.change import changing
from academie.edition import BookEntry, Edition, Sentence, load_edition
from academie.errors import AcademieError, did_you_mean
from academie.language.load import read_corpus
from academie.language.rulebook import FORMAT

# Words of duty, leave, winning and paying. They only suggest: a person decides.
_RULE_WORDS = re.compile(
    r"\b(doi(t|vent)|peu(t|vent)|faut|oblig\w+|permis|loisible|libre|défendu|gagn\w+|perd\w*|"
    r"pay\w+|paie\w*|reçoi\w+|emport\w+|va(ut|lent)|chacun|chaque|donne\w*|distribu\w+|met(tent|tra)?|"
    r"jetons?|marques?|se (joue|forme)|composée?|consiste)\b",
    re.IGNORECASE,
)
_OPENING = """format {format}
game {game} "{title}" @ {line}
use cards, counters

# Fill in each clause and give it a name, or replace it with a line such as:
#     no rule @ {line} "its words" history
# To be played, a game needs these two things in some clause:
#     parameter players from 2 to 4, default 4 "the number of players"
#     how a deal goes: …
"""


@dataclass(frozen=True)
class Scaffold:
    game: str
    file: Path
    sentences: int
    likely: int  # how many of them have words that suggest a rule


def quotable(text: str) -> str:
    """As it can stand between the quotation marks of a rule file."""
    return " ".join(text.replace('"', "”").split())


def _rule_words(sentence: Sentence) -> list[str]:
    return list(dict.fromkeys(found[0].lower() for found in _RULE_WORDS.finditer(sentence.text)))


def _clause(sentence: Sentence) -> Iterator[str]:
    words, name = _rule_words(sentence), sentence.id.lower().replace(".", "-")
    yield f"# Likely a rule: {', '.join(words)}." if words else "# Perhaps no rule."
    if sentence.translation:
        yield f"# {quotable(sentence.translation)}"
    yield f'clause {name} @ {", ".join(sentence.lines)} "{quotable(sentence.text)}"'
    yield ""


def _rule_file(game: str, title: str, sentences: Sequence[Sentence]) -> str:
    line = sentences[0].lines[0]
    opening = _OPENING.format(format=FORMAT, game=game, title=quotable(title) or game, line=line)
    legible = (sentence for sentence in sentences if any(map(str.isalnum, sentence.text)))
    return "\n".join([opening, *(text for sentence in legible for text in _clause(sentence))])


def _name(entry: BookEntry) -> str:
    return entry.id.partition(".")[2].replace(".", "-") or entry.id.lower()


def _siglum(entry: BookEntry) -> str:
    return entry.id.partition(".")[0]


def _entries(edition: Edition, part: str | None) -> list[BookEntry]:
    entries = edition.entries
    if part:
        if found := [
            entry for entry in entries if part in (entry.id, _name(entry), _siglum(entry))
        ]:
            return found
        hint = did_you_mean(part, (entry.id for entry in entries))
        raise AcademieError(f"there is no entry or source '{part}'", hint=hint)
    links = link(edition, read_corpus(edition.corpus)[0].values())
    cited = {*links.clauses, *links.no_rules}
    begun = {sentence.entry for sentence in edition.sentences if sentence.id in cited}
    if found := [entry for entry in entries if entry.id not in begun]:
        return found
    raise AcademieError("every entry has rules already", hint="'academie ingest' adds a text.")


def scaffold(corpus: Path, part: str | None = None) -> list[Scaffold]:
    """Drafts a rule file for the entry or source `part`, or for each entry that has no rules."""
    drafted = []
    with changing(corpus) as change:
        entries = [entry for entry in _entries(load_edition(corpus), part) if entry.sentences]
        names = [_name(entry) for entry in entries]
        for entry, name in zip(entries, names, strict=True):
            game = f"{_siglum(entry).lower()}-{name}" if names.count(name) > 1 else name
            path = corpus / "rules" / f"{game}.rules"
            change.create(path, _rule_file(game, entry.title, entry.sentences))
            likely = sum(bool(_rule_words(sentence)) for sentence in entry.sentences)
            drafted.append(Scaffold(game, path, len(entry.sentences), likely))
    return drafted
