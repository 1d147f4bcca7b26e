"""What a rule file declares, as English: parameters, kinds, the pack, boards and things."""

from itertools import groupby

from academie.language import types
from academie.language.packs import Series
from academie.language.rulebook import Board, Kinds, Parameter, Pieces, Places, Variable
from academie.wording.counts import counted
from academie.wording.lists import series

_SEEN_BY = {"private": ", which only he sees", "hidden": ", which nobody sees"}


def declaration(rule: Parameter | Kinds | Pieces | Board | Variable) -> str:
    match rule:
        case Parameter():
            return (
                f"the players agree on “{rule.name}”, {rule.gloss}, from {rule.lowest} to "
                f"{rule.highest}; if they do not, the editor takes {rule.default}"
            )
        case Kinds():
            return f"{series(rule.names)} {'are kinds' if rule.names[1:] else 'is a kind'} of hand"
        case Pieces():
            return f"the pack has {_pieces(rule.series)}"
        case Board():
            return _board(rule)
    return _variable(rule)


def _pieces(part: Series) -> str:
    if part.sort == "copies":
        return f"{part.numbers[0]} of each card"
    if part.sort == "tiles":
        return f"a tile for each pair of numbers from {part.numbers[0]} to {part.numbers[-1]}"
    if part.sort == "card":
        return f"a card of no suit, called the {part.suits[0][0]}"
    ranks: list[str] = []
    for run, group in groupby(
        enumerate(part.ranks), lambda r: r[1][0].isdigit() and (r[1][2] - r[0],)
    ):
        names = [name for _, (name, _, _) in group]
        ranks += [f"{names[0]} to {names[-1]}"] if run and names[2:] else names
    suits = series([name for name, _ in part.suits])
    return f"the suit{'s' * bool(part.suits[1:])} {suits}, with the ranks {series(ranks)}"


def _board(board: Board) -> str:
    squares = f"squares {board.squares[0]} to {board.squares[-1]}"
    opening = f"there is a {board.sort} called the {board.name}, with {squares}"
    if board.sort == "track":
        return opening
    way = (
        "along the rows"
        if board.rows[0] == board.squares[: len(board.columns)]
        else "down the columns"
    )
    shape = f"{counted(len(board.rows), 'row')} and {counted(len(board.columns), 'column')}"
    return f"{opening}, in {shape}, numbered {way}"


def _places(places: Places) -> str:
    if places.board:
        return f"square of the {places.board}"
    numbers = f" from {places.values[0]} to {places.values[-1]}" * (places.type is types.NUMBER)
    return places.type.name + numbers


def _variable(rule: Variable) -> str:
    if rule.type == types.TRUTH and rule.per_player:
        return f"a player can be {rule.name}"
    what, seen = rule.type.described, _SEEN_BY.get(rule.sort, "")
    if rule.type == types.PILE:
        what, seen = f"a {rule.sort} pile of cards", ", which keeps its order" * rule.ordered
    elif rule.type == types.STAKE:
        what = "a purse" if rule.sort == "purse" else "a stake"
    elif rule.man_on:
        what = f"{'some men' if rule.type.is_list else 'a man'} on the {rule.man_on}"
    owner = "each player has" if rule.per_player else f"there {'are' if what[0] == 's' else 'is'}"
    where = f"on each {_places(rule.places)}, " if rule.places else ""
    kept = ", kept from deal to deal" * (
        rule.lasting and rule.type not in (types.PILE, types.STAKE)
    )
    return f"{where}{owner} {what} called the {rule.name}{seen}{kept}"
