"""Numbers and cards as they are written in a rule."""

from collections.abc import Sequence

from lark import Token

from academie.errors import AcademieError
from academie.language.packs import Pack
from academie.language.parse.rule_file import RuleFile
from academie.language.parse.syntax import Node
from academie.language.tree import Literal
from academie.language.types import CARD, CARDS, NUMBER
from academie.language.values import read_amount


def is_card(atom: Node | Token, pack: Pack) -> bool:
    """A word such as `An` has the look of a card, and is none."""
    looks_so = isinstance(atom, Token) and atom.type == "CARD"
    return looks_so and (not str(atom).isalpha() or pack.find(str(atom)) is not None)


def card_literal(source: RuleFile, atoms: Sequence[Node | Token], pack: Pack) -> Literal:
    cards: list[int] = []
    for atom in atoms:
        try:
            cards += pack.read(str(atom))
        except AcademieError as error:
            hint = "For a range, write '1 to 6'. " * ("-" in str(atom)) + error.hint
            raise AcademieError(error.message, source.place_of(atom), hint) from None
    return Literal(CARD, cards[0]) if len(cards) == 1 else Literal(CARDS, tuple(sorted(cards)))


def number_literal(source: RuleFile, token: Token) -> Literal:
    if (amount := read_amount(token)) is None:
        raise AcademieError("this divides by 0", source.place_of(token))
    return Literal(NUMBER, amount)


def whole_number(source: RuleFile, token: Token) -> int:
    if not isinstance(number := number_literal(source, token).value, int):
        raise AcademieError("this must be a whole number", source.place_of(token))
    return number
