"""The proof file: writing one, parsing it, and renewing its stamps."""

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
# An instruction whose […] shows whether the file has been through a wrong encoding.
_ELLIPSIS = re.compile(r"\s*# Write \[(.*?)\] for what cannot be read")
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
    open_field: str  # the field in which the file ends, if its last line has no line end


def stamp(sentence: Sentence) -> str:
    """A digest of the French and the English, which shows whether they have changed since."""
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


def write_proof(path: Path, edition: Edition, sentences: Sequence[Sentence], editor: str) -> None:
    head = f"{_FORMAT}\n{_INSTRUCTIONS}\n\neditor: {clean_name(editor)}"
    blocks = ("\n".join(_block(edition, sentence)) for sentence in sentences)
    write_atomically(path, "\n\n".join([head, *blocks]) + "\n")


def clean_name(name: str) -> str:
    return " ".join(_NOT_IN_XML.sub(" ", name).replace("’", "'").split())


def _wrong_choices(sentence: Proofed) -> Iterator[AcademieError]:
    for name, choices in _CHOICES.items():
        for word in sentence.words(name):
            if word not in choices:
                message = f"'{word}' cannot follow '{name}:' in {sentence.id}"
                yield AcademieError(message, sentence.place, did_you_mean(word, choices))


def _refuse_unreadable(path: Path, lines: Sequence[str]) -> None:
    if lines[0].split() != _FORMAT.split():
        raise AcademieError(
            "this is not a proof file that this version reads",
            Place(str(path), 1),
            f"Its first line must be '{_FORMAT}'. 'academie proof SOURCE' writes one.",
        )
    for number, line in enumerate(lines[:10], 1):
        if (found := _ELLIPSIS.match(line)) and found[1] not in ("…", "..."):
            raise AcademieError(
                "the file has been opened or saved in a wrong encoding, which garbles its accents",
                Place(str(path), number, found.start(1) + 1, line),
                "Save it in UTF-8. If […] is still garbled in this line, copy your changes "
                "into a new proof file.",
            )


def read_proof(path: Path) -> Proof:
    lines = read_text(path, MAX_BYTES).split("\n")
    _refuse_unreadable(path, lines)
    sentences: dict[str, Proofed] = {}
    faults = []
    head: dict[str, str] = {}
    fields, name, margin = head, "", 0
    for number, line in enumerate(lines, 1):
        place, text = Place(str(path), number, text=line), " ".join(line.split())
        indent = len(line) - len(line.lstrip())
        # After the French or the English, a # may begin the rest of the sentence, as in "#4".
        may_go_on = name in ("fr", "en") and (indent > margin or text[1:2].isdigit())
        if not text or (text.startswith("#") and not may_go_on):
            name = ""
        elif found := _NOT_IN_XML.search(text):
            message = f"the control character U+{ord(found[0]):04X} cannot go into the edition"
            faults.append(AcademieError(message, place))
        elif text.startswith("#") and (indent <= margin or not text[1:2].strip()):
            message = f"this line may be a comment, or the rest of the '{name}:' above"
            hint = "Join it to the line above, or put a blank line before it if it is a comment."
            faults.append(AcademieError(message, place, hint))
        elif found := _OPENING.fullmatch(text):
            if found[1] in sentences:
                faults.append(AcademieError(f"{found[1]} is here twice", place))
            sentences[found[1]] = Proofed(found[1], found[2], place)
            fields, name = sentences[found[1]].fields, ""
        elif found := _FIELD.fullmatch(text):
            name, margin = found[1].lower(), indent
            if name in fields or (name == "editor") != (fields is head):
                hint = "Each sentence starts with its line in [brackets], and has each field once."
                faults.append(AcademieError(f"'{name}:' is out of place", place, hint))
            fields[name] = found[2].strip()
        elif name and indent:
            fields[name] = f"{fields[name]} {text}".strip()
        else:
            hint = "Start it with 'fr:', 'en:' or '#', or indent it to go on with the line above."
            faults.append(AcademieError("this line belongs to no field", place, hint))
    faults += (fault for sentence in sentences.values() for fault in _wrong_choices(sentence))
    if faults:
        raise Faults(faults[:20])
    return Proof(clean_name(head.get("editor", "")), tuple(sentences.values()), name)


def restamp(path: Path, stamps: Mapping[str, str]) -> None:
    """Renew the stamps of what was read in, so that work can go on in the same file."""
    data = read_bytes(path, MAX_BYTES)
    encoding = detect_encoding(data, str(path))
    text = _OPENING.sub(
        lambda found: f"[{found[1]} {stamps[found[1]]}]" if found[1] in stamps else found[0],
        data.decode(encoding),
    )
    write_atomically(path, text.encode(encoding), overwrite=True)
