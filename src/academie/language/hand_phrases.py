"""The phrases of the library's `hands` by which the toolkit asks a game about its hands."""

from academie.language.types import CARDS, KIND, Phrase

PACK, HAND_SIZE, TIES_TO_ELDEST = map(Phrase.named, ("pack", "hand size", "ties go to eldest"))
KIND_OF, VALUE, STRENGTH = (Phrase((name, "of", CARDS)) for name in ("kind", "value", "strength"))
BEATS, KIND_BEATS = Phrase((CARDS, "beats", CARDS)), Phrase((KIND, "beats", KIND))
IS_OF_KIND = Phrase((CARDS, "is", KIND))
