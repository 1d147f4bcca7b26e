"""A game's portrait, as sentences."""

from academie.facts.portraits import LAPSE, Conduct, Habit, Portrait
from academie.language.values import ORDINALS
from academie.wording.comparisons import Figure
from academie.wording.counts import counted
from academie.wording.evidence import AT_RANDOM, PLAYERS, interval, left_out, percent, signed
from academie.wording.lists import series

GOOD_PLAY = (
    "What the trained players do at each sort of turn, parted by the one measure of their hand "
    "that tells most. They heed much else, and are not known to play the best."
)
NO_SHOWDOWN = "In no deal did two players lay down their hands to compare them."


def how_drawn(portrait: Portrait) -> str:
    played = (
        f"From {counted(portrait.deals, 'first deal')} among {portrait.players} "
        f"{PLAYERS[portrait.bot]}; seed {portrait.seed}."
    )
    caveats = [AT_RANDOM] * (portrait.bot == "random")
    return " ".join([played, *caveats, *left_out(portrait.failed, portrait.unfinished)])


def figures_of(portrait: Portrait) -> list[Figure]:
    length, cost = portrait.decisions, portrait.lapses_cost
    figures = [
        Figure(
            f"{length.value:.1f}", "choices are made in a deal", interval(length, "{:.1f}".format)
        )
    ]
    if showdown := portrait.showdown:
        figures.append(
            Figure(percent(showdown.value), "of deals come to a showdown", interval(showdown))
        )
    meaning = "counters is the swing of luck in a deal"
    figures.append(Figure(f"{portrait.swing:.1f}", meaning, "a standard deviation"))
    if cost:
        meaning = f"counters a deal are lost by making one move in {LAPSE} at random"
        figures.append(Figure(f"{cost.value:.2f}", meaning, interval(cost, "{:.2f}".format)))
    return figures


def luck_against_skill(portrait: Portrait) -> str:
    """Empty where no trained player was there to be careless."""
    if not portrait.lapses_cost:
        return ""
    if not (deals := portrait.deals_for_skill_to_show):
        return "So careless a player was not shown to lose by it."
    rough = round(deals, 2 - len(str(deals)))
    return (
        f"It takes about {counted(rough, 'deal')} before so careless a player is behind nineteen "
        "times in twenty."
    )


def seats_of(portrait: Portrait) -> list[tuple[str, str, str]]:
    """For each seat: what to call it, its advantage, and the interval."""
    names = [f"Player {seat + 1}" for seat in range(portrait.players)]
    if portrait.from_the_dealer:
        places = [*ORDINALS, *(f"{at}th" for at in range(len(ORDINALS) + 1, portrait.players))]
        names = [
            *(f"{one.capitalize()} after the dealer" for one in places[: len(names) - 1]),
            "Dealer",
        ]
    return [
        (name, signed(seat.value), interval(seat, signed))
        for name, seat in zip(names, portrait.seats, strict=True)
    ]


def turn_of(habit: Habit) -> str:
    return f"{habit.occasion.capitalize()}: {series(habit.offered, 'or')}"


def holding_of(habit: Habit, conduct: Conduct) -> str:
    return f"{habit.measure.capitalize()}: {conduct.holding}" if habit.measure else "Any hand"


def moves_of(conduct: Conduct) -> str:
    return ", ".join(f"{move} {share:.0%}" for move, share in conduct.moves.items())
