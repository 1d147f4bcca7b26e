"""Whether a game's display and its sheet still answer to its clauses."""

from collections.abc import Iterator

from academie.errors import AcademieError, did_you_mean
from academie.language.presentation import Explanation
from academie.language.rulebook import Rulebook
from academie.language.selection import Choices, Selection
from academie.wording.lists import series


def presentation_faults(book: Rulebook) -> Iterator[AcademieError]:
    """A sheet must retell each clause of regular play, or say why it does not."""
    known = {name: clause.id for clause in book.clauses for name in clause.names}
    named = [(one.place, one.clause) for one in book.display if isinstance(one, Explanation)]
    on_the_sheet = [(line.place, name) for line in book.sheet for name in line.clauses]
    for place, name in (*named, *on_the_sheet):
        if name not in known:
            yield AcademieError(f"there is no clause '{name}'", place, did_you_mean(name, known))
    if book.sheet:
        selection, told = Selection(book, Choices()), {known.get(name) for _, name in on_the_sheet}
        running = (one.id for one in book.clauses if one.rules and selection.in_force(one))
        if lacking := [name for name in running if name not in told]:
            hint = (
                "Name each after 'from' in the paragraph that retells it, or after 'leaving out'."
            )
            yield AcademieError(f"the sheet lacks {series(lacking)}", book.sheet[0].place, hint)
