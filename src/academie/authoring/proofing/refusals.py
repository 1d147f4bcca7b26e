"""Why a proof cannot go into the edition as it now is."""

import re
from collections.abc import Iterator

from academie.authoring.proofing.actions import WriteNote
from academie.authoring.proofing.proof_file import Proof, Proofed, stamp
from academie.authoring.scribe.typed_text import plain
from academie.edition.edition import Edition
from academie.edition.markup import GAP
from academie.edition.model import Sentence, digest
from academie.errors import AcademieError

_UNTOUCHED = "Nothing was changed, in the edition or in this file."
# What a wrong encoding leaves: UTF-8 read as Windows-1252, or a stand-in for a lost letter.
_GARBLED = re.compile("[ÃÂÅ][\xa1-\xbf€‚„…†‡ˆ‰‹Œ“”™›œ]|â€|\ufffd|(?<=[a-z])\\?(?=[a-z])")


class StaleWork(AcademieError):
    """What was to be changed is no longer as its editor saw it."""


def new_text(proofed: Proofed, name: str, old: str) -> str | None:
    """What a field now says, if that differs from `old`."""
    new, known = (
        plain(text).replace("[...]", GAP) for text in (proofed.fields.get(name, old), old)
    )
    return None if new == known else new


def is_overtaken(proofed: Proofed, sentence: Sentence) -> bool:
    """Whether the edition's sentence has changed, and the file's is untouched and unsigned."""
    texts = proofed.fields.get("fr", sentence.text), proofed.fields.get("en", sentence.translation)
    is_idle = not (proofed.words("checked") or proofed.actions)
    return digest(*texts) == proofed.stamp != stamp(sentence) and is_idle


def field_faults(
    proofed: Proofed, sentence: Sentence, open_field: str = ""
) -> Iterator[tuple[str, str]]:
    for name, old in (("fr", sentence.text), ("en", sentence.translation)):
        if (new := new_text(proofed, name, old)) is None:
            continue
        where = f"'{name}:' in {proofed.id}"
        if not new:
            yield (
                f"{where} has been emptied",
                f"To keep it as it is, delete the whole '{name}:' line.",
            )
        elif name == open_field and plain(old).startswith(new):
            yield f"the file is cut short, within {where}", "If it is not, end its last line."
        elif garbled := set(_GARBLED.findall(proofed.fields[name])) - set(_GARBLED.findall(old)):
            yield (
                f"{where} has '{min(garbled)}', as a wrong encoding leaves",
                "Type the word again.",
            )
    if open_field.startswith("note ") and any(
        isinstance(action, WriteNote) and action.stamp == open_field[-6:]
        for action in proofed.actions
    ):
        yield f"the file is cut short, within a note on {proofed.id}", "If not, end its last line."
    if "translation" in proofed.words("checked") and not (
        proofed.fields.get("en") or sentence.translation
    ):
        yield f"{proofed.id} has no translation to sign", ""


def refusals(edition: Edition, proof: Proof) -> Iterator[AcademieError]:
    known = ((one.id, edition.by_id.get(one.id)) for one in proof.sentences)
    current = {name: sentence for name, sentence in known if sentence and sentence.id == name}
    is_from_here = any(
        proofed.id in current and stamp(current[proofed.id]) == proofed.stamp
        for proofed in proof.sentences
    )
    for proofed in proof.sentences:
        sentence = current.get(proofed.id)
        if sentence is None:
            hint = f"{_UNTOUCHED} " + (
                f"Unless its id was retyped, this file is stale: {proofed.id} has left the edition."
                " Take this sentence out of the file."
                if is_from_here or proofed.id in edition.by_id
                else "Is this the --corpus that the file was written from?"
            )
            yield StaleWork(f"the edition has no sentence {proofed.id}", proofed.place, hint)
        elif stamp(sentence) == proofed.stamp:
            open_field = proof.open_field if proofed is proof.sentences[-1] else ""
            for message, hint in field_faults(proofed, sentence, open_field):
                yield AcademieError(message, proofed.place, hint)
        elif not is_overtaken(proofed, sentence):
            yield StaleWork(
                f"this file is stale: {proofed.id} has changed in the edition since it was written",
                proofed.place,
                f"{_UNTOUCHED} Take this sentence out of it, "
                f"and redo it in the file that 'academie proof {proofed.id}' writes.",
            )
