"""Each game's rules in words, with every figure taken from the tables that it is played from."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from racegame.betting.exotics import MEANINGS
from racegame.betting.money import DOLLAR, dollars
from racegame.betting.prices import LEAST_RETURNED, MOST_RETURNED, Price
from racegame.modes.games import DUEL_PRICE, GAMES, HORSE_PRICE
from racegame.odds import dice_duel
from racegame.sim import horse_race, tortoise_hare
from racegame.sim.dice_duel import DiceDuel, Hand, Throw

EXAMPLE_STAKE = 10 * DOLLAR
EXAMPLE_THROWS = (
    Throw(Hand(1, 1), Hand(6, 5)),
    Throw(Hand(2, 2), Hand(5, 5)),
    Throw(Hand(6, 3), Hand(2, 5)),
    Throw(Hand(4, 3), Hand(6, 1)),
)


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Page(NamedTuple):
    sections: dict[str, str]  # a paragraph under each heading
    tables: list[Table]
    is_wide: bool = False  # its table needs the whole width


def spoken(name: str) -> str:
    """ "big_hop" as "Big hop"."""
    return name.replace("_", " ").capitalize()


def with_sign(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def percent(chance: float | Fraction) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def _example(price: Price) -> str:
    return (
        f"{price}: {dollars(EXAMPLE_STAKE)} returns {dollars(price.pays(EXAMPLE_STAKE))}, your stake included"
    )


def _horse_race() -> Page:
    length, counts = horse_race.LENGTH, horse_race.PLAIN.counts()
    offsets = {event: " or ".join(map(with_sign, values)) for event, values in horse_race.OFFSETS.items()}
    return Page(
        {
            "Each turn": f"Every horse rolls a {horse_race.FACES}-faced event die, which may set its offset. "
            "It then rolls two dice, adds the offset, and moves that far. If the total is negative it stays "
            "put, and carries the total as its next offset unless an event replaces it.",
            "The finish": f"The race ends after the turn in which a horse passes {length}; exactly {length} "
            "is not home. The greatest distance wins. Level horses are split by a photo finish, which is a "
            "fair draw.",
            "Your bet": f"Back one horse to win. Each has the same chance, 1 in {len(horse_race.LANES)}. "
            f"The price is {_example(HORSE_PRICE)}.",
        },
        [
            Table(
                ("Event", "Faces", "Offset"),
                [
                    (spoken(event), str(count), offsets[event] or "as it was")
                    for event, count in counts.items()
                ],
            )
        ],
    )


def _dice_duel() -> Page:
    returns = {"win": DUEL_PRICE.pays(EXAMPLE_STAKE), "lose": 0, "push": EXAMPLE_STAKE}
    return Page(
        {
            "The throw": "You and the house each throw two dice.",
            "Who wins": "Any pair beats any two unlike dice. Of two pairs, the higher wins. With no pair on "
            "either side, the higher total wins. Equal hands are a push, and your stake comes back.",
            "Your bet": f"The price is {_example(DUEL_PRICE)}. The house has no edge.",
        },
        [
            Table(
                ("Result", "Chance", f"{dollars(EXAMPLE_STAKE)} returns"),
                [
                    (spoken(r), percent(chance), dollars(returns[r]))
                    for r, chance in dice_duel.chances().items()
                ],
            ),
            Table(
                ("You", "House", "Result"),
                [(*(f"{a} and {b}" for a, b in throw), spoken(throw.result)) for throw in EXAMPLE_THROWS],
            ),
        ],
    )


def move_rows(animal: str) -> list[tuple[str, ...]]:
    total = tortoise_hare.total_weight(animal)
    return [
        (spoken(move.name), percent(Fraction(move.weight, total)), with_sign(move.squares))
        for move in tortoise_hare.MOVES[animal]
    ]


def _tortoise_hare() -> Page:
    from racegame.odds.tortoise_hare import chances  # numpy waits until it is needed

    start, finish, exact = tortoise_hare.START, tortoise_hare.FINISH, chances(tortoise_hare.Squares())
    bets = [
        f"{offer.selection[0]} {offer.price} ({percent(exact[str(offer.selection[0])])})"
        for offer in GAMES[tortoise_hare.TortoiseHare.name].board().offers
    ]
    return Page(
        {
            "Each turn": f"Both start on square {start}, and both make one move from their own table. "
            f"Neither can slip below square {start}.",
            "The finish": f"The first to reach square {finish} wins. If both get there in the same turn "
            "it is a tie, however far past each is.",
            "Your bet": "Back the tortoise, the hare or the tie, or several. A tie loses bets on either "
            f"animal. The prices, with their exact chances, are {', '.join(bets)}.",
        },
        [Table((spoken(animal), "Chance", "Squares"), move_rows(animal)) for animal in tortoise_hare.ANIMALS],
    )


def full_card() -> Page:
    least, most = (percent(1 - share) for share in (MOST_RETURNED, LEAST_RETURNED))
    return Page(
        {
            "The horses": "The race is the same, but each horse has its own event die, shown as "
            f"its {horse_race.FACES} faces. Arrows up are good and arrows down are bad; two are a burst or "
            "a stumble.",
            "The prices": "Each comes from the exact chance, which you see by pointing at it. The house "
            f"keeps between {least} and {most}. Place as many bets as you like.",
            "In running": "Win, place and show are priced again every turn, also while paused, until a "
            f"horse passes {horse_race.BETS_CLOSE}. Until then any ticket can be cashed out for "
            f"{percent(MOST_RETURNED)} of its worth.",
        },
        [Table(("Bet", "Wins with"), [(spoken(kind), meaning) for kind, meaning in MEANINGS.items()])],
    )


PAGES: dict[str, Callable[[], Page]] = {
    horse_race.HorseRace.name: _horse_race,
    DiceDuel.name: _dice_duel,
    tortoise_hare.TortoiseHare.name: _tortoise_hare,
}
