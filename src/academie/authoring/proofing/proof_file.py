"""The plain file in which an editor corrects, translates and signs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from academie.edition.edition import Edition
from academie.edition.model import Sentence, digest
from academie.errors import AcademieError, Faults, Place, did_you_mean
from academie.files import MEGABYTE, detect_encoding, read_bytes, read_text, write_atomically

MAX_BYTES = 50 * MEGABYTE
_FORMAT = "# Academie proof, format 1"
_INSTRUCTIONS = """\
# Give your name below. Correct the French after "fr:", and translate it after "en:".
# Write […] for what cannot be read. Add "certainty: medium" or "low" under a doubtful change.
# To sign a sentence as checked, write "text", "translation" or both after "checked:".
# A long line may go on in the next, if that is indented. Lines that start with # are not read.
# Leave the lines in [brackets] alone. You may delete whole sentences that you do not change.
# Then run: academie proof --read THIS-FILE (with the same --corpus, if any)"""
_OPENING = re.compile(r"\[\s*(\S+)\s+([0-9a-f]{12})\s*\]")
_FIELD = re.compile(r"(editor|fr|en|certainty|checked)\s*:(.*)", re.IGNORECASE)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CHOICES = {"checked": ("text", "translation"), "certainty": ("high", "medium", "low")}


@dataclass(frozen=True)
class Proofed:
    """A sentence as the file has it. A field that is not there is left as it is."""

    id: str
    stamp: str
    place: Place
    fields: dict[str, str] = field(default_factory=dict)

    def words(self, name: str) -> list[str]:
        words = re.findall(r"[^\s,]+", self.fields.get(name, "").lower())
        return list(dict.fromkeys(word for word in words if word != "and"))


@dataclass(frozen=True)
class Proof:
    editor: str
    sentences: tuple[Proofed, ...]


def stamp(sentence: Sentence) -> str:
    return digest(sentence.text, sentence.translation)


def _block(edition: Edition, sentence: Sentence) -> Iterator[str]:
    yield f"[{sentence.id} {stamp(sentence)}]"
    if sentence.ocr != sentence.text:
        yield f"# ocr: {sentence.ocr}"
    yield f"fr: {sentence.text}"
    if sentence.emended != sentence.text:
        yield f"# emended: {sentence.emended}"
    yield f"en: {sentence.translation}"
    for signature in sentence.signatures:
        if signature.current:
            names = ", ".join(edition.names(signature.editor))
            yield f"# {signature.what} checked by {names}, {signature.date}"
    yield "checked: "


def proof_text(edition: Edition, sentences: Sequence[Sentence], editor: str = "") -> str:
    head = f"{_FORMAT}\n{_INSTRUCTIONS}\n\neditor: {clean_name(editor)}"
    return (
        "\n\n".join([head, *("\n".join(_block(edition, sentence)) for sentence in sentences)])
        + "\n"
    )


def clean_name(name: str) -> str:
    return " ".join(_NOT_IN_XML.sub(" ", name).replace("’", "'").split())


def _wrong_choices(sentence: Proofed) -> Iterator[AcademieError]:
    for name, choices in _CHOICES.items():
        for word in sentence.words(name):
            if word not in choices:
                message = f"'{word}' cannot follow '{name}:' in {sentence.id}"
                yield AcademieError(message, sentence.place, did_you_mean(word, choices))


def read_proof(path: Path) -> Proof:
    lines = read_text(path, MAX_BYTES).split("\n")
    if lines[0].split() != _FORMAT.split():
        raise AcademieError(
            "this is not a proof file that this version reads",
            Place(str(path), 1),
            f"Its first line must be '{_FORMAT}'. 'academie proof SOURCE' writes one.",
        )
    sentences: dict[str, Proofed] = {}
    faults = []
    head: dict[str, str] = {}
    fields, name = head, ""
    for number, line in enumerate(lines, 1):
        place, text = Place(str(path), number, text=line), " ".join(line.split())
        if not text or text.startswith("#"):
            name = ""
        elif found := _NOT_IN_XML.search(text):
            message = f"the control character U+{ord(found[0]):04X} cannot go into the edition"
            faults.append(AcademieError(message, place))
        elif found := _OPENING.fullmatch(text):
            if found[1] in sentences:
                faults.append(AcademieError(f"{found[1]} is here twice", place))
            sentences[found[1]] = Proofed(found[1], found[2], place)
            fields, name = sentences[found[1]].fields, ""
        elif found := _FIELD.fullmatch(text):
            name = found[1].lower()
            if name in fields or (name == "editor") != (fields is head):
                hint = "Each sentence starts with its line in [brackets], and has each field once."
                faults.append(AcademieError(f"'{name}:' is out of place", place, hint))
            fields[name] = found[2].strip()
        elif name and line[0].isspace():
            fields[name] = f"{fields[name]} {text}".strip()
        else:
            hint = "Start it with 'fr:', 'en:' or '#', or indent it to go on with the line above."
            faults.append(AcademieError("this line belongs to no field", place, hint))
    faults += (fault for sentence in sentences.values() for fault in _wrong_choices(sentence))
    if faults:
        raise Faults(faults[:20])
    return Proof(clean_name(head.get("editor", "")), tuple(sentences.values()))


def restamp(path: Path, stamps: Mapping[str, str]) -> None:
    """Renew the stamps of what was read in, so that work can go on in the same file."""
    data = read_bytes(path, MAX_BYTES)
    encoding = detect_encoding(data)
    text = _OPENING.sub(
        lambda found: f"[{found[1]} {stamps[found[1]]}]" if found[1] in stamps else found[0],
        data.decode(encoding),
    )
    write_atomically(path.resolve(), text.encode(encoding), overwrite=True)
