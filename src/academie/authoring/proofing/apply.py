"""Reading a proof into the TEI: all of it, or none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from academie.authoring.change import CorpusChange, changing
from academie.authoring.proofing.consequences import broken_quotations, lapsed_signatures
from academie.authoring.proofing.proof_file import (
    Proof,
    Proofed,
    clean_name,
    read_proof,
    restamp,
    stamp,
)
from academie.authoring.proofing.reviser import Reviser
from academie.authoring.proofing.typed_text import plain
from academie.authoring.supporting_files import renew_schema
from academie.edition.edition import Edition
from academie.edition.markup import GAP, Layer
from academie.edition.model import Sentence, SourceText, digest
from academie.edition.tei.documents import TEI, read_documents, serialise
from academie.edition.tei.load import assemble
from academie.edition.tei.source import read_source
from academie.errors import AcademieError, Faults

_UNTOUCHED = "Nothing was changed, in the edition or in this file."
# What a wrong encoding leaves: UTF-8 read as Windows-1252, or a stand-in for a lost letter.
_GARBLED = re.compile("[ÃÂÅ][\xa1-\xbf€‚„…†‡ˆ‰‹Œ“”™›œ]|â€|\ufffd|(?<=[a-z])\\?(?=[a-z])")


@dataclass(frozen=True)
class ProofResult:
    """The ids of the sentences that a proof changed, and the stamps that they now have."""

    file: Path
    corrected: list[str] = field(default_factory=list)
    translated: list[str] = field(default_factory=list)
    signed: list[str] = field(default_factory=list)
    stamps: dict[str, str] = field(default_factory=dict)
    warnings: list[AcademieError] = field(default_factory=list)


def _new_text(proofed: Proofed, name: str, old: str) -> str | None:
    """What a field now says, if that differs from `old`."""
    new, known = (
        plain(text).replace("[...]", GAP) for text in (proofed.fields.get(name, old), old)
    )
    return None if new == known else new


def _is_overtaken(proofed: Proofed, sentence: Sentence) -> bool:
    """Whether the edition's sentence has changed, and the file's is untouched and unsigned."""
    texts = proofed.fields.get("fr", sentence.text), proofed.fields.get("en", sentence.translation)
    return digest(*texts) == proofed.stamp != stamp(sentence) and not proofed.words("checked")


def _field_faults(
    proofed: Proofed, sentence: Sentence, open_field: str
) -> Iterator[tuple[str, str]]:
    for name, old in (("fr", sentence.text), ("en", sentence.translation)):
        if (new := _new_text(proofed, name, old)) is None:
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
    if "translation" in proofed.words("checked") and not (
        proofed.fields.get("en") or sentence.translation
    ):
        yield f"{proofed.id} has no translation to sign", ""


def _refusals(edition: Edition, proof: Proof) -> Iterator[AcademieError]:
    current = {sentence.id: sentence for sentence in edition.sentences}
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
                if is_from_here
                else "Is this the --corpus that the file was written from?"
            )
            yield AcademieError(f"the edition has no sentence {proofed.id}", proofed.place, hint)
        elif stamp(sentence) == proofed.stamp:
            open_field = proof.open_field if proofed is proof.sentences[-1] else ""
            for message, hint in _field_faults(proofed, sentence, open_field):
                yield AcademieError(message, proofed.place, hint)
        elif not _is_overtaken(proofed, sentence):
            yield AcademieError(
                f"this file is stale: {proofed.id} has changed in the edition since it was written",
                proofed.place,
                f"{_UNTOUCHED} Take this sentence out of it, "
                f"and redo it in the file that 'academie proof {proofed.id}' writes.",
            )


def _verify(before: SourceText, after: SourceText, blocks: Sequence[Proofed]) -> None:
    """Refuses changes that would not be read back as they were typed, or would alter the OCR."""
    sentences = {sentence.id: sentence for sentence in after.sentences}
    for proofed in blocks:
        now = sentences[proofed.id]
        if _new_text(proofed, "fr", now.text) or _new_text(proofed, "en", now.translation):
            raise AcademieError(
                f"the change to {proofed.id} does not fit the markup that is there",
                proofed.place,
                f"{_UNTOUCHED} Make this one change in the TEI, at {now.place}.",
            )
    if before.lines[Layer.OCR] != after.lines[Layer.OCR]:
        raise AcademieError("these changes would alter the OCR layer", hint=_UNTOUCHED)


def _source_of(edition: Edition, proof: Proof) -> SourceText:
    ids = {proofed.id for proofed in proof.sentences}
    sources = [
        source for source in edition.sources if ids & {sentence.id for sentence in source.sentences}
    ]
    if len(sources) != 1:
        raise AcademieError("a proof file must hold sentences of one source", hint=_UNTOUCHED)
    return sources[0]


def apply_proof(change: CorpusChange, proof: Proof) -> ProofResult:
    """Adds the proof's corrections, translations and signatures to `change`."""
    documents = read_documents(change.corpus)
    edition = assemble(change.corpus, documents)
    if faults := list(_refusals(edition, proof)):
        raise Faults(faults[:20])
    source = _source_of(edition, proof)
    blocks = {
        proofed.id: proofed
        for proofed in proof.sentences
        if not _is_overtaken(proofed, edition.by_id[proofed.id])
    }
    reviser, result = Reviser(documents, source, proof.editor), ProofResult(source.path)
    if overtaken := [proofed for proofed in proof.sentences if proofed.id not in blocks]:
        more = f" and {len(overtaken) - 1} more" if overtaken[1:] else ""
        message = f"the edition has a newer {overtaken[0].id}{more} than this file, and keeps it"
        hint = "You had not changed it. To work on it, write a new proof file."
        result.warnings.append(AcademieError(message, overtaken[0].place, hint))
    for sentence in source.sentences:
        if block := blocks.get(sentence.id):
            if text := _new_text(block, "fr", sentence.text):
                reviser.correct(sentence, text, [*block.words("certainty"), "high"][0])
                result.corrected.append(sentence.id)
            if text := _new_text(block, "en", sentence.translation):
                reviser.translate(sentence, text)
                result.translated.append(sentence.id)
        reviser.previous = reviser.translations.get(sentence.id, reviser.previous)
    after = read_source(reviser.document, next(reviser.document.divs("source")))
    _verify(source, after, list(blocks.values()))
    for sentence in after.sentences:
        if block := blocks.get(sentence.id):
            if sum(reviser.sign(sentence, what) for what in block.words("checked")):
                result.signed.append(sentence.id)
            if stamp(sentence) != block.stamp:
                result.stamps[sentence.id] = stamp(sentence)
    if result.corrected or result.translated or result.signed:
        if not proof.editor:
            raise AcademieError(
                "the proof has no editor's name",
                hint=f"{_UNTOUCHED} Write it after 'editor:' in the file, or give --editor NAME.",
            )
        if reviser.document.root.find(f".//{TEI}pb[@break]") is not None:
            renew_schema(change)
        change.write(source.path, serialise(reviser.document.root))
    if result.stamps:
        revised = assemble(change.corpus, documents)
        result.warnings.extend([*reviser.warnings, *lapsed_signatures(edition, revised)])
        result.warnings.extend(broken_quotations(edition, revised) if result.corrected else ())
    return result


def read_into_edition(corpus: Path, file: Path, editor: str = "") -> ProofResult:
    """Applies a proof file, then renews its stamps. `editor` overrides the name that it gives."""
    proof = read_proof(file)
    with changing(corpus) as change:
        result = apply_proof(change, replace(proof, editor=clean_name(editor) or proof.editor))
    if result.stamps and file.is_file():
        try:
            restamp(file, result.stamps)
        except AcademieError as error:
            hint = "Your work is in the edition. To go on, write a new proof file."
            result.warnings.append(AcademieError(error.message, error.place, hint))
    return result
