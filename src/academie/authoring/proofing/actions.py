"""What an editor can do to a sentence besides rewording it, and how a proof file writes that."""

import re
from dataclasses import dataclass

from academie.authoring.scribe.typed_text import plain
from academie.edition.markup import GAP, ink
from academie.edition.model import digest
from academie.errors import AcademieError

_ARROW = re.compile(r"=>|->|→|⇒")
_CHOSEN = re.compile(r"(.*?)\[(?!…\])((?:\[…\]|[^][])*)\](.*)")


@dataclass(frozen=True)
class ChosenWords:
    """Some words of a sentence. `before` and `after` tell them from others that are the same."""

    text: str
    before: str = ""
    after: str = ""

    def found_in(self, sentence: str) -> tuple[int, int]:
        """Their start and end, counted without spaces."""
        sentence = plain(sentence)
        before, text, after = (
            "".join(plain(part).replace("[...]", GAP).split())
            for part in (self.before, self.text, self.after)
        )
        whole, wanted = sentence.replace(" ", ""), before + text + after
        offsets = [at for at, letter in enumerate(sentence) if letter != " "]

        def parts_words(at: int) -> bool:
            return (
                at in (0, len(whole)) or not sentence[offsets[at] - 1 : offsets[at] + 1].isalnum()
            )

        starts = [
            at
            for at in range(len(whole))
            if whole.startswith(wanted, at) and parts_words(at) and parts_words(at + len(wanted))
        ]
        if not text or not starts:
            hint = "Copy them from the sentence, as it stands after your corrections."
            raise AcademieError(f"the words “{self.text}” are not there", hint=hint)
        if starts[1:]:
            hint = f"Add a neighbour, and bracket the words that you mean: les [{self.text}]."
            raise AcademieError(f"the words “{self.text}” stand there more than once", hint=hint)
        return starts[0] + len(before), starts[0] + len(before) + ink(text)


@dataclass(frozen=True)
class NewSense:
    headword: str
    gloss: str
    definition: str


@dataclass(frozen=True)
class Emend:
    words: ChosenWords
    text: str
    reason: str = ""
    certainty: str = ""  # else that of the sentence's corrections


@dataclass(frozen=True)
class MarkTerm:
    words: ChosenWords
    sense: str | NewSense
    in_english: bool = False


@dataclass(frozen=True)
class RemoveMark:
    words: ChosenWords
    what: str  # term, english term or emendation


@dataclass(frozen=True)
class WriteNote:
    """With the `stamp` of a note, it takes that one's place. No text then removes it."""

    text: str
    stamp: str = ""


@dataclass(frozen=True)
class SplitSentence:
    """The words with which the second sentence begins, in each language."""

    french: ChosenWords
    english: ChosenWords | None = None


@dataclass(frozen=True)
class MergeWithNext:
    pass


EditorsAction = Emend | MarkTerm | RemoveMark | WriteNote | SplitSentence | MergeWithNext
FIELDS = (
    r"emend|because|(?:remove )?(?:english )?term|remove emendation|note(?: [0-9a-f]{6})?"
    r"|(?:english )?split|merge"
)


def note_stamp(text: str) -> str:
    return digest(plain(text).replace("[...]", GAP))[:6]


def _words(text: str) -> ChosenWords:
    if found := _CHOSEN.fullmatch(text := text.strip().replace("[...]", GAP)):
        return ChosenWords(found[2].strip(), found[1], found[3])
    return ChosenWords(text)


def _sides(name: str, text: str, example: str) -> tuple[ChosenWords, str]:
    left, *right = _ARROW.split(text, maxsplit=1)
    if not right:
        raise AcademieError(f"'{name}:' needs an arrow", hint=f"Write it as '{name}: {example}'.")
    return _words(left), right[0].strip()


def _sense(text: str) -> str | NewSense:
    parts = [part.strip() for part in text.split("|")]
    if len(parts) not in (1, 3) or not all(parts):
        hint = "Give its id, as vade.2, or a new one as: headword | short gloss | definition"
        raise AcademieError("the term has no sense", hint=hint)
    return NewSense(*parts) if parts[1:] else parts[0]


def add_action(actions: list[EditorsAction], name: str, text: str) -> None:
    """Adds what one field of a proof file asks for. Two of the fields complete the one above."""
    match name.split(), actions[-1] if actions else None:
        case ["note", stamp], _:
            actions += [WriteNote(text, stamp)] if note_stamp(text) != stamp else []
        case _ if not text:
            pass
        case ["note"], _:
            actions.append(WriteNote(text))
        case ["emend"], _:
            actions.append(Emend(*_sides(name, text, "fera => sera")))
        case ["because"], Emend(words, emended, ""):
            actions[-1] = Emend(words, emended, text)
        case ["remove", *what], _:
            actions.append(RemoveMark(_words(text), " ".join(what)))
        case [*language, "term"], _:
            words, sense = _sides(name, text, "vade => vade.2")
            actions.append(MarkTerm(words, _sense(sense), bool(language)))
        case ["split"], _:
            actions.append(SplitSentence(_words(text)))
        case ["english", "split"], SplitSentence(french, None):
            actions[-1] = SplitSentence(french, _words(text))
        case ["merge"], _ if text.lower() == "next":
            actions.append(MergeWithNext())
        case ["merge"], _:
            raise AcademieError(
                "a sentence can be merged with the next", hint="Write 'merge: next'."
            )
        case _:
            above = "emend" if name == "because" else "split"
            raise AcademieError(f"'{name}:' is out of place", hint=f"Put it just under '{above}:'.")
