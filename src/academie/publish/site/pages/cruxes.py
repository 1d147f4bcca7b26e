"""The cruxes, ranked by what they change."""

from collections.abc import Iterable
from dataclasses import dataclass

from academie.facts.comparisons import Comparison
from academie.language.rulebook import Crux, Rulebook
from academie.publish.site.publication import Publication


@dataclass(frozen=True)
class RankedCrux:
    """`widest` sets the adopted reading against the rival that changes most."""

    book: Rulebook
    crux: Crux
    widest: Comparison | None

    @property
    def share(self) -> float:
        return self.widest.effect.ends.value if self.widest and self.widest.effect else -1

    @property
    def is_a_penalty(self) -> bool:
        """Its figure counts only deals with a fault, so it is not ranked with the others."""
        return bool(self.widest and self.widest.effect and self.widest.effect.faults)

    @property
    def rival(self) -> str:
        names = self.widest.names if self.widest else ()
        return next((name for name in names if name != self.crux.adopted), "")


def ranked_crux(site: Publication, book: Rulebook, crux: Crux) -> RankedCrux:
    """A rejected reading counts only if there is no other rival; so does one that needs a fault."""
    rejected = {one.reading for one in crux.readings if one.rejected}
    rows = [
        RankedCrux(book, crux, one)
        for one in site.comparisons_of(book, crux)
        if crux.adopted in one.names
    ]
    return max(
        rows,
        key=lambda row: (row.rival not in rejected, not row.is_a_penalty, row.share),
        default=RankedCrux(book, crux, None),
    )


def ranked_cruxes(site: Publication, books: Iterable[Rulebook]) -> list[RankedCrux]:
    rows = (ranked_crux(site, book, crux) for book in books for crux in book.cruxes)
    return sorted(rows, key=lambda row: (row.is_a_penalty, -row.share))
