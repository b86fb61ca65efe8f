"""What a party's betting scenes are given, and what they have in common above and below the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, NIGHT
from racegame.betting.tickets import Ticket
from racegame.modes.party.line_up import Guests
from racegame.modes.party.standings import Standing
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.modes.party.seats import SEAT_KEYS
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import MAIN

MENU = Box(1740, 20, 140, 52)
PLAYERS = Box(1540, 20, 188, 52)
ADDRESS_AT = (PLAYERS.x - 14, PLAYERS.cy - 2)


class Gathering(NamedTuple):
    """The party as everybody in the room can see it, while they bet."""

    title: str
    guests: Guests
    table: Sequence[Standing]  # by seat, before this race
    tickets: Sequence[Ticket]
    yet_to_bet: Sequence[int]  # the seats of people who have nothing on the board
    ready: Sequence[int]
    connected: frozenset[int]  # the seats whose phones are connected
    comeback_lane: int | None  # if this is the last race, and anybody is behind
    join_at: str | None  # the address with its code, while phones can join
    are_phones_on: bool

    def tickets_of(self, seat: int) -> list[Ticket]:
        return [ticket for ticket in self.tickets if ticket.seat == seat]

    def lone_seat_at_the_screen(self) -> int | None:
        """Return the one seat that the mouse bets for, if there is just one."""
        seats = [seat for seat, guest in enumerate(self.guests) if guest.is_at_the_screen]
        return seats[0] if len(seats) == 1 else None


class BettingActions(NamedTuple):
    """What a party's betting scene reads, and what it may ask of its director."""

    gathering: Callable[[], Gathering]  # returns the same object until something changes
    start: Callable[[], None]
    open_players: Callable[[], None]


def corner_buttons(env: Env, actions: BettingActions) -> list[Control]:
    players = Button(
        "players", PLAYERS, actions.open_players, label="Players", icon="people", hint="Seats and phones"
    )
    return [players, menu_button(env, MENU)]


def start_button(party: Gathering, actions: BettingActions) -> Control:
    """Return the button that ends the betting, which says whom the party is waiting for."""
    not_ready = [seat for seat in party.connected if seat not in party.ready]
    if party.yet_to_bet:
        note = f"{len(party.yet_to_bet)} yet to bet"
    elif not_ready:
        note = f"All have bet, and {len(not_ready)} may still change"
    else:
        note = "Everybody has bet"
    return Button("start", MAIN, actions.start, label="Start the race", primary=True, note=note)


def draw_address(canvas: Canvas, party: Gathering) -> None:
    """Write where a latecomer can join, or warn that seats' phones cannot be heard."""
    if party.join_at:
        words = f"Join at {party.join_at}"
    elif not party.are_phones_on and any(guest.has_phone for guest in party.guests):
        words = "Phones are off. Players turns them on."
    else:
        return
    tag(canvas, words, *ADDRESS_AT, ground=NIGHT, ink=CREAM, align=RIGHT, size=scale.BODY)


def draw_status(
    canvas: Canvas, party: Gathering, seat: int, x: float, y: float, align: float = CENTRE
) -> None:
    """Draw a tag that says how a person's seat is played: by its key, or how its phone stands."""
    guest = party.guests[seat]
    if guest.is_at_the_screen:
        words, ground = f"KEY {SEAT_KEYS[seat]}", GOLD
    elif not guest.has_phone:
        return
    elif seat in party.ready:
        words, ground = "READY", MINT
    elif seat in party.connected:
        words, ground = "PHONE", CREAM
    else:
        words, ground = "AWAY", CORAL
    tag(canvas, words, x, y, ground=ground, ink=NIGHT, align=align, size=scale.TINY)
