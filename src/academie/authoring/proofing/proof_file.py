"""The proof file: writing one, parsing it, and bringing it up to date."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from academie.authoring.proofing.actions import FIELDS, EditorsAction, add_action, note_stamp
from academie.authoring.scribe.typed_text import NOT_IN_XML, clean_name
from academie.edition.edition import Edition
from academie.edition.markup import target_id
from academie.edition.model import Sentence, digest
from academie.errors import AcademieError, Faults, Place, did_you_mean
from academie.files import MEGABYTE, detect_encoding, read_bytes, read_text, write_atomically

MAX_BYTES = 50 * MEGABYTE
_FORMATS = ("# Academie proof, format 1", "# Academie proof, format 2")
_INSTRUCTIONS = """\
# Give your name below. Correct the French after "fr:", and translate it after "en:".
# Write […] for what cannot be read. Add "certainty: medium" or "low" under a doubtful change.
# To sign a sentence as checked, write "text", "translation" or both after "checked:".
# You may add these lines to a sentence. Where words recur, bracket yours: les [cartes].
#     note: Your note.
#     emend: fera => sera              and under it   because: Your reason.
#     term: vade => vade.2             or, with a new sense   term: vade => vade | gloss | meaning
#     split: Its second sentence       and under it   english split: Its second sentence
#     merge: next                      remove term: vade      remove emendation: fera
# A long line may go on in the next, if that is indented. Lines that start with # are not read.
# Leave the lines in [brackets] alone. You may delete whole sentences that you do not change.
# Then run: academie proof --read THIS-FILE (with the same --corpus, if any)"""
_OPENING = re.compile(r"\[\s*(\S+)\s+([0-9a-f]{12})\s*\]")
_PLAIN_FIELDS = "editor|fr|en|certainty|checked"
# The first format has no actions, so in it such a line may be the rest of a translation.
_FIELDS = [
    re.compile(rf"({names})\s*:(.*)", re.IGNORECASE)
    for names in (_PLAIN_FIELDS, f"{_PLAIN_FIELDS}|{FIELDS}")
]
_OUR_REMARK = re.compile(r"\s*# (ocr:|emended:|terms:|(text|translation) checked by )")
# An instruction whose […] shows whether the file has been through a wrong encoding.
_ELLIPSIS = re.compile(r"\s*# Write \[(.*?)\] for what cannot be read")
_CHOICES = {"checked": ("text", "translation"), "certainty": ("high", "medium", "low")}


@dataclass(frozen=True)
class Proofed:
    """A sentence as the file has it. A field that is not there is left as it is."""

    id: str
    stamp: str
    place: Place | None
    fields: dict[str, str] = field(default_factory=dict)
    actions: list[EditorsAction] = field(default_factory=list)

    @property
    def certainty(self) -> str:
        return next(iter(self.words("certainty")), "high")

    def words(self, name: str) -> list[str]:
        words = re.findall(r"[^\s,]+", self.fields.get(name, "").lower())
        return list(dict.fromkeys(word for word in words if word != "and"))


@dataclass(frozen=True)
class Proof:
    editor: str
    sentences: tuple[Proofed, ...]
    open_field: str = ""  # the field in which the file ends, if its last line has no line end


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
    terms = (f"{it.text} => {target_id(it.get('ref'))}" for it in sentence.tree.walk("term"))
    if marked := "; ".join(dict.fromkeys(terms)):
        yield f"# terms: {marked}"
    yield f"en: {sentence.translation}"
    yield from (f"note {note_stamp(note.text)}: {note.text}" for note in sentence.notes)
    for signature in sentence.signatures:
        if signature.current:
            names = ", ".join(edition.names(signature.editor))
            yield f"# {signature.what} checked by {names}, {signature.date}"
    yield "checked: "


def write_proof(path: Path, edition: Edition, sentences: Sequence[Sentence], editor: str) -> None:
    head = f"{_FORMATS[-1]}\n{_INSTRUCTIONS}\n\neditor: {clean_name(editor)}"
    blocks = ("\n".join(_block(edition, sentence)) for sentence in sentences)
    write_atomically(path, "\n\n".join([head, *blocks]) + "\n")


def wrong_choices(sentence: Proofed) -> Iterator[AcademieError]:
    for name, choices in _CHOICES.items():
        for word in sentence.words(name):
            if word not in choices:
                message = f"'{word}' cannot follow '{name}:' in {sentence.id}"
                yield AcademieError(message, sentence.place, did_you_mean(word, choices))


def _refuse_unreadable(path: Path, lines: Sequence[str]) -> None:
    if " ".join(lines[0].split()) not in _FORMATS:
        raise AcademieError(
            "this is not a proof file that this version reads",
            Place(str(path), 1),
            f"Its first line must be '{_FORMATS[-1]}'. 'academie proof SOURCE' writes one.",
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
    opens_field = _FIELDS[_FORMATS.index(" ".join(lines[0].split()))].fullmatch
    faults = []
    asked: list[tuple[Proofed, Place, dict[str, str]]] = []
    head: dict[str, str] = {}
    fields, current, name, margin = head, head, "", 0
    for number, line in enumerate(lines, 1):
        place, text = Place(str(path), number, text=line), " ".join(line.split())
        indent = len(line) - len(line.lstrip())
        # After the French or the English, a # may begin the rest of the sentence, as in "#4".
        is_prose = name.startswith(("fr", "en", "note", "because"))
        may_go_on = is_prose and (indent > margin or text[1:2].isdigit())
        if not text or (text.startswith("#") and not may_go_on):
            name = ""
        elif found := NOT_IN_XML.search(text):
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
        elif found := opens_field(text):
            name, margin, current = found[1].lower(), indent, fields
            if sentences and not _FIELDS[0].fullmatch(text):
                asked.append((next(reversed(sentences.values())), place, current := {}))
            elif name in fields or (name == "editor") != (fields is head):
                hint = "Each sentence starts with its line in [brackets], and has each field once."
                faults.append(AcademieError(f"'{name}:' is out of place", place, hint))
            current[name] = found[2].strip()
        elif name and indent:
            current[name] = f"{current[name]} {text}".strip()
        else:
            hint = "Start it with 'fr:', 'en:' or '#', or indent it to go on with the line above."
            faults.append(AcademieError("this line belongs to no field", place, hint))
    for sentence, place, given in asked:
        try:
            add_action(sentence.actions, *given.popitem())
        except AcademieError as error:
            faults.append(AcademieError(error.message, place, error.hint))
    faults += (fault for sentence in sentences.values() for fault in wrong_choices(sentence))
    if faults:
        raise Faults(faults[:20])
    return Proof(clean_name(head.get("editor", "")), tuple(sentences.values()), name)


def renew_proof(
    path: Path,
    edition: Edition,
    stamps: Mapping[str, str],
    rewritten: Mapping[str, Sequence[Sentence]],
) -> None:
    """So that work can go on in the file: new stamps, and new blocks where actions were done."""
    data = read_bytes(path, MAX_BYTES)
    text = data.decode(encoding := detect_encoding(data, str(path)))
    line_end = "\r\n" if "\r\n" in text else "\n" if "\n" in text else "\r"
    lines: list[str] = []
    is_replaced = False
    for line in text.splitlines(keepends=True):
        found = _OPENING.fullmatch(line.strip())
        is_replaced = found[1] in rewritten if found else is_replaced
        if found and is_replaced:
            blocks = ((*_block(edition, sentence), "") for sentence in rewritten[found[1]])
            lines += (new + line_end for block in blocks for new in block)
        elif found and found[1] in stamps:
            lines.append(line.replace(found[0], f"[{found[1]} {stamps[found[1]]}]"))
        elif not is_replaced or (line.startswith("#") and not _OUR_REMARK.match(line)):
            lines.append(line)
    try:
        data = "".join(lines).encode(encoding)
    except UnicodeEncodeError:
        data = "".join(lines).encode("utf-8-sig")
    write_atomically(path, data, overwrite=True)
