"""The draft of a rule file: an empty clause for each sentence, with its lines and its words."""

import re
from collections.abc import Iterator, Sequence

from academie.edition import Sentence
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


def _quoted(text: str) -> str:
    return " ".join(text.replace('"', "”").split())


def rule_words(sentence: Sentence) -> list[str]:
    return list(dict.fromkeys(found[0].lower() for found in _RULE_WORDS.finditer(sentence.text)))


def _clause(sentence: Sentence) -> Iterator[str]:
    words, name = rule_words(sentence), sentence.id.lower().replace(".", "-")
    yield f"# Likely a rule: {', '.join(words)}." if words else "# Perhaps no rule."
    if sentence.translation:
        yield f"# {_quoted(sentence.translation)}"
    yield f'clause {name} @ {", ".join(sentence.lines)} "{_quoted(sentence.text)}"'
    yield ""


def scaffold(game: str, title: str, sentences: Sequence[Sentence]) -> str:
    line = sentences[0].lines[0]
    opening = _OPENING.format(format=FORMAT, game=game, title=_quoted(title) or game, line=line)
    legible = (it for it in sentences if any(map(str.isalnum, it.text)))
    return "\n".join([opening, *(text for sentence in legible for text in _clause(sentence))])
