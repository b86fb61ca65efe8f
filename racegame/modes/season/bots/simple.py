"""The bots that do not plan: Greedy, Random and Macro."""

from dataclasses import dataclass
from typing import NamedTuple

from racegame.betting.money import MIN_STAKE
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.riding import Call
from racegame.modes.season.tack_room import TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.draws import draw
from racegame.sim.horse_race import FACES, LANES
from racegame.sim.orders import ORDERS, Order
from racegame.sim.tack import Piece

ORDERS_BY_PLACE: dict[int, Order] = {1: "sit", 2: "push", 3: "push", 4: "push", 5: "gap", 6: "gap"}


class FaceChoice(NamedTuple):
    """A face to buy, and where it goes. No slot means the suggested one."""

    offer: int
    slot: int | None = None


class TackChoice(NamedTuple):
    """A piece to buy, and the one to give up for it if no hook is free."""

    offer: int
    replacing: Piece | None = None


def days_left(view: SeasonView) -> int:
    """Return how many mornings are still to come."""
    return terms.CUP_DAY - view.day


def affordable_faces(view: SeasonView) -> list[FaceOffer]:
    return [face for face in view.offers if not face.is_sold and face.price_cents <= view.purse_cents]


def affordable_tack(view: SeasonView) -> list[TackOffer]:
    return [
        piece for piece in view.tack_offers if not piece.is_sold and piece.price_cents <= view.purse_cents
    ]


def affordable_races(view: SeasonView) -> list[SeasonRaceCard]:
    return [race for race in view.races if race.entry_cents <= view.purse_cents]


@dataclass
class Greedy:
    """A bot that buys all it can, enters for the best expected prize, and stakes all it may on itself.

    It buys tack until its hooks are full, and rides by its place.

    Each method answers one choice that a season puts to a player. The other bots override them.
    """

    luck: int  # for its own choices; it has nothing to do with the season's seed
    may_bet: bool = True
    may_whisper: bool = True
    may_order: bool = True
    may_buy_tack: bool = True
    _draws: int = 0

    def trainer(self, view: SeasonView) -> str:
        """Return the kind of face whose trainer to take."""
        kinds = [kind for kind in terms.KINDS if kind != "mud" or view.cup_going == "soft"]
        return kinds[self._pick(len(kinds))]

    def face(self, view: SeasonView) -> FaceChoice | None:
        """Return the next face to buy, or None to leave the forge."""
        faces = affordable_faces(view)
        return FaceChoice(faces[0].number) if faces else None

    def tack(self, view: SeasonView) -> TackChoice | None:
        """Return the next piece to buy, or None to look at the faces. Only rules 2 ask."""
        pieces = affordable_tack(view)
        return TackChoice(pieces[0].number) if pieces and view.has_free_hook else None

    def race(self, view: SeasonView) -> str:
        """Return the grade of the race to enter."""
        best = max(affordable_races(view), key=lambda race: race.expected_prize_cents - race.entry_cents)
        return best.grade

    def wants_whisper(self, view: SeasonView, race: SeasonRaceCard) -> bool:
        return False

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        offer = race.offer()
        cents = min(view.purse_cents, race.limit_cents)
        return Ticket(offer, cents) if offer and cents >= MIN_STAKE else None

    def order(self, call: Call) -> Order:
        return ORDERS_BY_PLACE[call.place]

    def animal(self, view: SeasonView) -> str | None:
        """Return the animal to back at the fair, or None to pass."""
        return "tortoise"

    def _pick(self, choices: int) -> int:
        self._draws += 1
        return draw(self.luck, "bot", self._draws, choices)


class Random(Greedy):
    """A bot that makes every choice at random, doing nothing included."""

    def trainer(self, view: SeasonView) -> str:
        return terms.KINDS[self._pick(len(terms.KINDS))]

    def face(self, view: SeasonView) -> FaceChoice | None:
        faces = affordable_faces(view)
        pick = self._pick(len(faces) + 1)
        if pick == len(faces):
            return None
        slots = [slot for slot in range(FACES) if view.horse.faces[slot] != faces[pick].kind]
        return FaceChoice(faces[pick].number, slots[self._pick(len(slots))])

    def tack(self, view: SeasonView) -> TackChoice | None:
        pieces = affordable_tack(view)
        pick = self._pick(len(pieces) + 1)
        if pick == len(pieces):
            return None
        worn = view.horse.tack
        replacing = None if view.has_free_hook else worn[self._pick(len(worn))]
        return TackChoice(pieces[pick].number, replacing)

    def race(self, view: SeasonView) -> str:
        races = affordable_races(view)
        return races[self._pick(len(races))].grade

    def wants_whisper(self, view: SeasonView, race: SeasonRaceCard) -> bool:
        return self._pick(2) == 1

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        kind = terms.BETS[self._pick(len(terms.BETS))]
        lane = LANES[self._pick(len(LANES))]
        most_cents = min(view.purse_cents, race.limit_cents)
        cents = self._pick(most_cents // MIN_STAKE + 1) * MIN_STAKE
        offer = race.offer(kind, lane)
        return Ticket(offer, cents) if offer and cents else None

    def order(self, call: Call) -> Order:
        return ORDERS[self._pick(len(ORDERS))]

    def animal(self, view: SeasonView) -> str | None:
        choices = [*(bet.animal for bet in view.fair), None]
        return choices[self._pick(len(choices))]


class Macro(Greedy):
    """A bot that never reads the screen.

    It buys the top face when it can, enters the best class that it can pay for, never bets, and Sits.
    """

    def trainer(self, view: SeasonView) -> str:
        return terms.KINDS[self._pick(len(terms.KINDS))]

    def face(self, view: SeasonView) -> FaceChoice | None:
        top = view.offers[0]
        return FaceChoice(top.number) if top in affordable_faces(view) else None

    def tack(self, view: SeasonView) -> TackChoice | None:
        return None

    def race(self, view: SeasonView) -> str:
        return affordable_races(view)[-1].grade

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        return None

    def order(self, call: Call) -> Order:
        return "sit"

    def animal(self, view: SeasonView) -> str | None:
        return None
