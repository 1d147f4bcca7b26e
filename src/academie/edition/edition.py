"""The whole edition, with look-up by siglum, line, sentence and quotation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from academie.edition import quotations
from academie.edition.markup import Layer, Node, target_id
from academie.edition.model import (
    BookEntry,
    CruxLink,
    Editor,
    Essay,
    Quoted,
    Sense,
    Sentence,
    SourceText,
    Work,
)
from academie.errors import AcademieError, did_you_mean

_LINES = re.compile(r"(\w+):([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    corpus: Path
    title: str
    sources: tuple[SourceText, ...]
    senses: Mapping[str, Sense]
    essays: tuple[Essay, ...]
    editors: Mapping[str, Editor]
    witnesses: Mapping[str, Node]
    crux_links: tuple[CruxLink, ...]
    works: tuple[Work, ...] = ()
    # Each of these is empty if no header gives it.
    version: str = ""
    statement: str = ""  # the version in words, such as "Second edition"
    date: str = ""  # of publication, in ISO form

    @cached_property
    def works_by_id(self) -> Mapping[str, Work]:
        return {work.id: work for work in self.works}

    @cached_property
    def works_by_name(self) -> Mapping[str, Work]:
        return {work.name: work for work in self.works}

    @cached_property
    def entries(self) -> tuple[BookEntry, ...]:
        return tuple(entry for source in self.sources for entry in source.entries)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for source in self.sources for sentence in source.sentences)

    @cached_property
    def by_id(self) -> Mapping[str, Sentence]:
        """Each sentence by its id, and by the ids of those that were merged into it."""
        return {
            node.get("id"): sentence
            for sentence in self.sentences
            for node in sentence.tree.walk("s", "anchor")
            if node.get("id")
        }

    def knowing(self, by_id: Mapping[str, Sentence]) -> "Edition":
        """Takes `by_id` from a caller who has it, and so saves a walk through all the markup."""
        vars(self)["by_id"] = dict(by_id)
        return self

    @cached_property
    def _by_line(self) -> Mapping[str, list[Sentence]]:
        found = defaultdict(list)
        for sentence in self.sentences:
            for line in sentence.lines:
                found[line].append(sentence)
        return found

    @cached_property
    def _squeezed(self) -> list[str]:
        return [
            quotations.squeeze(f"{sentence.text} {sentence.emended}") for sentence in self.sentences
        ]

    def names(self, pointers: str) -> tuple[str, ...]:
        """The names of the editors that a `resp` or a `who` points to."""
        ids = map(target_id, pointers.split())
        return tuple(self.editors[name].name if name in self.editors else name for name in ids)

    def witness_name(self, pointer: str) -> str:
        """The siglum of a witness, or the short name of a work that serves as one."""
        name = target_id(pointer)
        if work := self.works_by_id.get(name):
            return work.name
        return self.witnesses.get(name, Node("")).get("n") or name.split(".")[-1]

    def source(self, siglum: str) -> SourceText:
        for spelling in (str, str.lower):
            for source in self.sources:
                if spelling(source.siglum) == spelling(siglum):
                    return source
        raise AcademieError(
            f"there is no source '{siglum}'",
            hint=did_you_mean(siglum, (source.siglum for source in self.sources))
            or "The corpus has no source yet: 'academie ingest' adds one.",
        )

    def lines_of(self, reference: str) -> tuple[str, ...]:
        """The lines that a line, a range such as `A:22-24`, or a sentence id stands for."""
        reference = reference.strip()
        if reference in self.by_id:
            return self.by_id[reference].lines
        found = _LINES.fullmatch(reference)
        if not found:
            hint = "Cite a line as SIGLUM:NUMBER."
            if unmarked := re.fullmatch(r"([^\W\d_]+)[ .]?([0-9]{1,9})", reference):
                hint += f" Did you mean '{unmarked[1]}:{unmarked[2]}'?"
            elif self.by_id:
                hint += " " + did_you_mean(reference, self.by_id)
            raise AcademieError(f"'{reference}' is neither a line nor a sentence", hint=hint)
        source = self.source(found[1])
        first, last, count = int(found[2]), int(found[3] or found[2]), len(source.lines[Layer.OCR])
        if not 1 <= first <= last <= count:
            raise AcademieError(
                f"there is no line {reference}",
                hint=f"The lines of {source.siglum} run from 1 to {count}.",
            )
        return tuple(f"{source.siglum}:{number}" for number in range(first, last + 1))

    def at(self, reference: str) -> tuple[Sentence, ...]:
        """The sentences on a line or a range, or the one with this id. A blank line has none."""
        if sentence := self.by_id.get(reference.strip()):
            return (sentence,)
        return self._on(self.lines_of(reference))

    def _on(self, lines: Iterable[str]) -> tuple[Sentence, ...]:
        return tuple(
            {
                sentence.id: sentence for line in lines for sentence in self._by_line.get(line, ())
            }.values()
        )

    def locate(self, lines: Iterable[str], quotation: str) -> tuple[Quoted, ...]:
        """Where `quotation` stands on `lines`, in the corrected text or else the emended.

        Spacing, case and the kind of apostrophe do not count, and "…" skips words.
        """
        references = [lines] if isinstance(lines, str) else list(lines)
        wanted = dict.fromkeys(
            line for reference in references for line in self.lines_of(reference)
        )
        parts, sentences = quotations.parts_of(quotation), self._on(wanted)
        if not parts:
            raise AcademieError("the quotation is empty", hint="Quote a few words of the line.")
        if found := quotations.find(parts, sentences, wanted):
            return found
        likely = [
            sentence
            for sentence, text in zip(self.sentences, self._squeezed, strict=True)
            if all(part in text for part in parts)
        ]
        if elsewhere := quotations.lines_holding(parts, [*sentences, *likely[:50]]):
            hint = f"They are at {', '.join(elsewhere)}."
        elif sentences:
            hint = f'The nearest wording is "{quotations.nearest_wording(quotation, sentences)}".'
        else:
            hint = "No sentence stands there: it is a blank line or the furniture of a page."
        raise AcademieError(f"these words are not at {', '.join(references)}", hint=hint)
