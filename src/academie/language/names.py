"""The one resolver of the names, and former names, of cruxes and readings."""

from collections.abc import Collection, Mapping

from academie.errors import AcademieError, did_you_mean
from academie.language.rulebook import Clause, Crux, Rulebook


def _find_crux(book: Rulebook, name: str) -> Crux | None:
    return next((crux for crux in book.cruxes if name in crux.names), None)


def _find_reading(crux: Crux, name: str) -> str | None:
    return next(
        (one.reading for one in crux.readings if name in (one.reading, *one.formerly)), None
    )


def crux_named(book: Rulebook, name: str) -> Crux:
    if crux := _find_crux(book, name):
        return crux
    hint = did_you_mean(str(name), (crux.id for crux in book.cruxes))
    raise AcademieError(f"{book.id} has no crux '{name}'", hint=hint)


def known_readings(book: Rulebook, chosen: Mapping[str, str]) -> dict[str, str]:
    """Those of the `chosen` readings that this game has, under today's names."""
    found = {}
    for name, reading in chosen.items():
        if (crux := _find_crux(book, name)) and (known := _find_reading(crux, reading)):
            found[crux.id] = known
    return found


def refuse_unknown_readings(books: Collection[Rulebook], chosen: Mapping[str, str]) -> None:
    """Each of the `chosen` readings must belong to one of the games at least."""
    for name, reading in chosen.items():
        cruxes = [crux for book in books if (crux := _find_crux(book, name))]
        if not cruxes:
            games = {book.id for book in books}
            subject = f"{games.pop()} has" if len(games) == 1 else "there is"
            hint = did_you_mean(str(name), (crux.id for book in books for crux in book.cruxes))
            raise AcademieError(f"{subject} no crux '{name}'", hint=hint)
        if not any(_find_reading(crux, reading) for crux in cruxes):
            known = (one.reading for crux in cruxes for one in crux.readings)
            message = f"the crux '{name}' has no reading '{reading}'"
            raise AcademieError(message, hint=did_you_mean(str(reading), known))


def ids_of(clause: Clause, book: Rulebook) -> list[str]:
    """A clause's id, then each that it has had. A reading's also change with its crux's name."""
    if not clause.crux:
        return list(clause.names)
    readings = (clause.reading, *clause.formerly)
    return [f"{crux}.{name}" for crux in crux_named(book, clause.crux).names for name in readings]
