"""The dice duel, as the registry of games has it."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from racegame.betting.money import dollars
from racegame.betting.prices import Price
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.games.game import Game, History
from racegame.games.rulebook import EXAMPLE_STAKE, Page, Table, price_with_example
from racegame.odds import dice_duel
from racegame.sim.dice_duel import DiceDuel, Hand, Throw
from racegame.sim.rules import AnyRules, Pick
from racegame.words import percent, spoken

if TYPE_CHECKING:
    from racegame.odds.simulate import Simulator

PRICE = Price(1, 1)
EXAMPLE_THROWS = (
    Throw(Hand(1, 1), Hand(6, 5)),
    Throw(Hand(2, 2), Hand(5, 5)),
    Throw(Hand(6, 3), Hand(2, 5)),
    Throw(Hand(4, 3), Hand(6, 1)),
)


def _board() -> Board:
    return Board((Offer("duel", ("win",), PRICE),), needs_bet=True)


def _chances(rules: AnyRules, throw: Throw | None) -> Mapping[Pick, float]:
    return {result: float(chance) for result, chance in dice_duel.chances().items()}


def _simulator() -> "Simulator":
    from racegame.odds.simulate_games import DiceDuels

    return DiceDuels()


def _rules_page() -> Page:
    returns = {"win": PRICE.pays(EXAMPLE_STAKE), "lose": 0, "push": EXAMPLE_STAKE}
    results = Table(
        ("Result", "Chance", f"{dollars(EXAMPLE_STAKE)} returns"),
        [
            (spoken(result), percent(chance), dollars(returns[result]))
            for result, chance in dice_duel.chances().items()
        ],
    )
    examples = Table(
        ("You", "House", "Result"),
        [(_hand(throw.player), _hand(throw.house), spoken(throw.result)) for throw in EXAMPLE_THROWS],
    )
    sections = {
        "The throw": "You and the house each throw two dice.",
        "Who wins": "Any pair beats any two unlike dice. Of two pairs, the higher wins. With no pair on "
        "either side, the higher total wins. Equal hands are a push, and your stake comes back.",
        "Your bet": f"The price is {price_with_example(PRICE)}. The house has no edge.",
    }
    return Page(sections, [results, examples])


def _hand(hand: Hand) -> str:
    return f"{hand.first} and {hand.second}"


def _transcript(history: History[Throw | None, Throw]) -> Iterator[str]:
    throw = history.turns[0]
    for who, hand in zip(("You", "House"), throw, strict=True):
        yield f"  {who:<5}  [{hand.first}] [{hand.second}]"
    verdict = "a push" if throw.result == "push" else f"you {throw.result}"
    yield f"{throw.reason}: {verdict}."


GAME = Game(
    rules=DiceDuel(),
    title="Dice Duel",
    code_number=1,
    board=_board,
    chances=_chances,
    rules_page=_rules_page,
    transcript=_transcript,
    name_of_pick=lambda pick, horse_names: "Your dice",
    simulator=_simulator,
)
