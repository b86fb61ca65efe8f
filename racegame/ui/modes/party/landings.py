"""The chips that fly from a seat to its bet, whether the mouse, a phone or the computer has placed them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from racegame.betting.tickets import Offer
from racegame.modes.party.guests import Guest
from racegame.ui.gfx.box import Point
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ease_out, lerp
from racegame.ui.modes.party.gathering import Gathering
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.scene import Env

FLIGHT_SECONDS = 0.3
FLIGHT_HEIGHT = 50


@dataclass
class _Flight:
    """A seat's chip that is in the air."""

    guest: Guest
    offer: Offer
    start: Point
    end: Point
    age: float = 0


class Landings:
    """Watches the board, and throws a chip for each bet that is new or has grown."""

    def __init__(
        self, env: Env, party: Gathering, path: Callable[[int, Offer], tuple[Point, Point]], size: float
    ) -> None:
        """`path` returns where a seat's chip starts and lands. The computer's first bets are thrown too."""
        self._env = env
        self._path = path
        self._size = size
        self._flights: list[_Flight] = []
        self._stakes = {bet: cents for bet, cents in _stakes(party).items() if party.guests[bet[0]].is_person}

    @property
    def is_moving(self) -> bool:
        return bool(self._flights)

    def is_arriving(self, guest: Guest, offer: Offer) -> bool:
        """Return whether a player's chip is still on its way to an offer."""
        return any((flight.guest, flight.offer) == (guest, offer) for flight in self._flights)

    def follow(self, party: Gathering, but_for: int | None = None) -> None:
        """Take in the board as it now is. The seat `but_for` has its chips thrown by something else."""
        before = self._stakes
        self._stakes = _stakes(party)
        grown = {
            seat: offer
            for (seat, offer), cents in self._stakes.items()
            if cents > before.get((seat, offer), 0)
        }
        for seat, offer in grown.items():
            if seat != but_for:
                start, end = self._path(seat, offer)
                self._env.audio.play("chip", x=end[0])
                if self._env.is_lively and not self._is_under_a_dialog:
                    self._flights.append(_Flight(party.guests[seat], offer, start, end))

    @property
    def _is_under_a_dialog(self) -> bool:
        """Whether no time is passing for the board, so that a chip would hang in the air."""
        return any(scene.is_overlay for scene in self._env.scenes.stack)

    def update(self, seconds: float) -> None:
        for flight in self._flights:
            flight.age += seconds
        self._flights = [flight for flight in self._flights if flight.age < FLIGHT_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            progress = flight.age / FLIGHT_SECONDS
            x = lerp(flight.start[0], flight.end[0], ease_out(progress))
            y = lerp(flight.start[1], flight.end[1], ease_out(progress))
            draw_seat(canvas, flight.guest, x, y - FLIGHT_HEIGHT * math.sin(math.pi * progress), self._size)


def _stakes(party: Gathering) -> dict[tuple[int, Offer], int]:
    return {(ticket.seat, ticket.offer): ticket.stake_cents for ticket in party.tickets}
