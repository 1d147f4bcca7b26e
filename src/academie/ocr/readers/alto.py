"""ALTO, versions 2 to 4."""

from collections.abc import Iterator

from academie.ocr.markup import Element, read_elements, tag_of
from academie.ocr.transcript import (
    HYPHENS,
    SOFT_HYPHEN,
    OcrLine,
    OcrPage,
    Role,
    paragraphs_to_lines,
    role_of_label,
)

_MARGINS = {"TopMargin": Role.RUNNING_HEAD, "BottomMargin": Role.FURNITURE}
_PARTS = {"Page", "sourceImageInformation", "Tags", "ReadingOrder"}


def _line_text(line: Element) -> str:
    strings = line.findall("{*}String")
    # SP is optional, and each String is a word with or without it.
    text = " ".join(string.get("CONTENT", "") for string in strings).rstrip()
    last = dict(strings[-1].items()) if strings else {}
    if line.find("{*}HYP") is None and last.get("SUBS_TYPE") != "HypPart1":
        return text
    stem = text.rstrip(HYPHENS)
    ending = "".join(stem.split()[-1:])
    # A plain hyphen leaves open whether the word keeps it, as in peut-être.
    whole = last.get("SUBS_CONTENT", "")
    return stem + (SOFT_HYPHEN if whole and not whole.startswith(f"{ending}-") else "-")


def _role(element: Element, labels: dict[str, Role | None]) -> Role | None:
    for part in (element, *element.iterancestors()):
        roles = [labels.get(tag) for tag in part.get("TAGREFS", "").split()]
        roles += [role_of_label(part.get("TYPE", "")), _MARGINS.get(tag_of(part))]
        if role := next(filter(None, roles), None):
            return role
    return None


def _chained(blocks: list[Element]) -> Iterator[Element]:
    """The blocks in file order, but for those that IDNEXT puts after another."""
    by_id = {block.get("ID", ""): block for block in blocks if block.get("ID")}
    followers = {block.get("IDNEXT") for block in blocks} - {None}
    done = set()
    for first in [block for block in blocks if block.get("ID") not in followers] + blocks:
        block: Element | None = first
        while block is not None and block not in done:
            done.add(block)
            yield block
            block = by_id.get(block.get("IDNEXT", ""))


def _in_order(page: Element, order: dict[str, int]) -> list[Element]:
    def place(block: Element) -> tuple[int, int]:
        holders = (block, *block.iterancestors())
        tags = {tag_of(holder) for holder in holders}
        ranks = (order[holder.get("ID", "")] for holder in holders if holder.get("ID") in order)
        # ALTO lists all four margins before the print space.
        zone = 0 if "TopMargin" in tags else 3 if "BottomMargin" in tags else 1
        return zone + bool(tags & {"LeftMargin", "RightMargin"}), next(ranks, len(order))

    return sorted(_chained(list(page.iter("{*}TextBlock"))), key=place)


def read_alto(text: str, name: str) -> Iterator[OcrPage]:
    image = ""
    labels: dict[str, Role | None] = {}
    order: dict[str, int] = {}
    for part in read_elements(text, name, lambda element: tag_of(element) in _PARTS):
        match tag_of(part):
            case "sourceImageInformation":
                image = part.findtext("{*}fileName", "").strip()
            case "Tags":
                labels = {tag.get("ID", ""): role_of_label(tag.get("LABEL", "")) for tag in part}
            case "ReadingOrder":
                refs = [
                    ref
                    for reference in part.iter("{*}ElementRef")
                    for ref in reference.get("REF", "").split()
                ]
                order = {ref: rank for rank, ref in enumerate(refs)}
            case _:
                lines = paragraphs_to_lines(
                    [
                        OcrLine(_line_text(text_line), _role(text_line, labels))
                        for text_line in block.findall("{*}TextLine")
                    ]
                    for block in _in_order(part, order)
                )
                yield OcrPage(lines, part.get("PRINTED_IMG_NR", ""), image)
                image = ""
