"""The horse race, as the registry of games has it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from racegame.betting.exotics import MEANINGS
from racegame.betting.prices import LEAST_RETURNED, MOST_RETURNED, Price
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.games.game import Game, History
from racegame.games.rulebook import Page, Table, price_with_example
from racegame.games.track import lane_line
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import BETS_CLOSE, FACES, LANES, LENGTH, OFFSETS, PLAIN, HorseRace, Race, Stride
from racegame.sim.orders import Ride
from racegame.sim.rules import AnyRules, Pick
from racegame.words import percent, spoken, with_sign

if TYPE_CHECKING:
    from racegame.odds.simulate import Simulator

PRICE = Price(6, 1)
UNITS_A_COLUMN = 2  # of the track in a transcript


def _board() -> Board:
    """Allow one horse a race: 6/1 favours the player, so backing all six would be free money."""
    return Board(tuple(Offer("win", (lane,), PRICE) for lane in LANES), one_bet=True)


def _chances(rules: AnyRules, race: Race) -> Mapping[Pick, float]:
    from racegame.odds.horse_race import wins

    return dict(zip(race.lanes, wins(cast(HorseRace, rules), race), strict=True))


def _simulator() -> "Simulator":
    from racegame.odds.simulate_games import HorseRaces

    return HorseRaces(HorseRace())


def _name_of_pick(lane: Pick, horse_names: Sequence[str]) -> str:
    return horse_names[int(lane) - 1]


def _rules_page() -> Page:
    rows = [(spoken(event), str(count), _offsets_in_words(event)) for event, count in PLAIN.counts().items()]
    return Page(
        {
            "Each turn": f"Every horse rolls a {FACES}-faced event die, which may add to its move or take "
            "from it. It then rolls two dice, and moves their total with that change. If that is below 0 it "
            "stays put, and is held back by the rest next turn, unless it has a new event.",
            "The finish": f"The race ends after the turn in which a horse passes {LENGTH}; exactly {LENGTH} "
            "is not home. The greatest distance wins. Level horses are split by a photo finish, which is a "
            "fair draw.",
            "Your bet": f"Back one horse to win. Each has the same chance, 1 in {len(LANES)}. "
            f"The price is {price_with_example(PRICE)}.",
        },
        [Table(("Event", "Faces", "Change"), list(rows))],
    )


def _offsets_in_words(event: str) -> str:
    offsets = OFFSETS[event]
    return " or ".join(map(with_sign, offsets)) if offsets else "none"


def full_card_page() -> Page:
    """Return the rules of the Full card, which is a second way to bet on this game."""
    least = percent(1 - MOST_RETURNED)
    most = percent(1 - LEAST_RETURNED)
    return Page(
        {
            "The horses": "The race is the same, but each horse has its own event die, shown as "
            f"its {FACES} faces. Arrows up are good and arrows down are bad; two are a burst or "
            "a stumble.",
            "The prices": "Each comes from the exact chance, which you see by pointing at it. The house "
            f"keeps between {least} and {most}. Place as many bets as you like.",
            "In running": "Win, place and show are priced again every turn, also while paused, until a "
            f"horse passes {BETS_CLOSE}. Until then any ticket can be cashed out for "
            f"{percent(MOST_RETURNED)} of its worth. A late click gets the new price if that is no worse.",
        },
        [Table(("Bet", "Wins with"), [(spoken(kind), meaning) for kind, meaning in MEANINGS.items()])],
    )


def _transcript(history: History[Race, tuple[Stride, ...]]) -> Iterator[str]:
    names = history.names
    name_width = max(map(len, names))
    if isinstance(history.rules, ForgedRace):
        yield f"The going is {history.rules.going}."
    for number, (race, strides) in enumerate(zip(history.states[1:], history.turns, strict=True), 1):
        yield f"Turn {number}: {_who_leads(race, names)}"
        for lane, name, stride in zip(race.lanes, names, strides, strict=True):
            yield f"  {name:<{name_width}} {_stride_line(lane, stride)}"
    finish = history.states[-1]
    assert finish.order
    winner = names[finish.order[0] - 1]
    photo = " in a photo finish" if finish.photo_finish else ""
    yield f"{winner} wins{photo}. Finishing order: {', '.join(map(str, finish.order))}"


def _who_leads(race: Race, names: Sequence[str]) -> str:
    lanes = race.order[:1] if race.order else race.leaders
    leaders = " and ".join(names[lane - 1] for lane in lanes)
    return f"{leaders} leads" if len(lanes) == 1 else f"{leaders} lead"


def _stride_line(lane: int, stride: Stride) -> str:
    column = math.ceil(stride.distance / UNITS_A_COLUMN)  # so that 101 is past the line
    track = lane_line(column, LENGTH // UNITS_A_COLUMN + 1, str(lane))
    event = "carried" if stride.event == "none" else stride.event.replace("_", " ")
    offset = f" {stride.offset:+} {event}" if stride.offset else ""
    first, second = stride.dice
    if stride.ride:
        return f"{track} {stride.distance:>3}  {first}+{second}{_ride_in_words(stride, stride.ride)}"
    return f"{track} {stride.distance:>3}  {first}+{second}{offset}"


def _ride_in_words(stride: Stride, ride: Ride) -> str:
    """Return all that was added to a ridden horse's two dice."""
    face = "blank" if stride.event == "none" else stride.event.replace("_", " ")
    parts = {"tack": ride.dice_total - sum(stride.dice), face: stride.offset, ride.order: ride.order_gain}
    return "".join(f" {amount:+} {name}" for name, amount in parts.items() if amount)


GAME = Game(
    rules=HorseRace(),
    title="Horse Race",
    code_number=0,
    board=_board,
    chances=_chances,
    rules_page=_rules_page,
    transcript=_transcript,
    name_of_pick=_name_of_pick,
    result_heading="Lane",
    simulator=_simulator,
    with_runners=HorseRace.classic,
)
