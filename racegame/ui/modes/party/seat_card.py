"""One seat on the screen of a party's players: its chip, its name, and who plays it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, SAGE, SEAT_COLOURS
from racegame.modes.party import line_up
from racegame.modes.party.guests import Guest
from racegame.modes.party.line_up import Guests
from racegame.modes.party.temperaments import HABITS
from racegame.names import LONGEST_NAME
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import SEAT_KEYS, draw_seat
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import text_field
from racegame.words import spoken

# Each counts from the card's top left corner.
DISC = Box(14, 10, 96, 96)
DISC_SIZE = 2.2
SWATCH = Box(24, 112, 76, 40)
NAME = Box(124, 10, 452, 58)
REMOVE = Box(586, 12, 60, 56)
KINDS = Box(124, 74, 522, 50)
STATUS = Box(128, 128, 518, 28)

NOTE = Style("body", scale.SMALL, SAGE)


class SeatActions(NamedTuple):
    """What the cards of the seats read, and what they may ask of the party's director."""

    guests: Callable[[], Guests]
    connected: Callable[[], frozenset[int]]  # the seats whose phones are
    invite: Callable[[Guests], None]
    offer_to_a_phone: Callable[[int], None]  # which turns phones on, if they are off
    remove: Callable[[int], None]
    why_not_remove: Callable[[], str | None]
    why_no_new_seat: Callable[[], str | None]


def card_controls(actions: SeatActions, seat: int, card: Box) -> list[Control]:
    guest = actions.guests()[seat]
    number = seat + 1
    disc = DISC.moved(card.x, card.y)
    swatch = SWATCH.moved(card.x, card.y)

    def change(how: Callable[..., Guests], *arguments: object) -> None:
        actions.invite(how(actions.guests(), seat, *arguments))

    mouse, phone, computer = KINDS.moved(card.x, card.y).columns(1, 1, 1.25, gap=8)
    return [
        Painted(
            f"symbol-{number}",
            disc,
            partial(change, line_up.with_next, "symbol"),
            paint=partial(_paint_disc, guest, disc),
            hint=f"Change the symbol: it is a {guest.symbol}",
            radius=disc.w / 2,
            sound="chip",
        ),
        Painted(
            f"colour-{number}",
            swatch,
            partial(change, line_up.with_next, "colour"),
            paint=partial(_paint_swatch, guest, swatch),
            hint=f"Change the colour: it is {guest.colour}",
            sound="chip",
        ),
        text_field(
            f"name-{number}",
            NAME.moved(card.x, card.y),
            guest.name,
            partial(change, line_up.renamed),
            LONGEST_NAME,
        ),
        Button(
            f"mouse-{number}",
            mouse,
            partial(change, line_up.given_to_the_mouse),
            label="Mouse",
            selected=guest.is_person and guest.phone is None,
        ),
        Button(
            f"phone-{number}",
            phone,
            partial(actions.offer_to_a_phone, seat),
            label="Phone",
            selected=guest.phone is not None,
            hint=None if seat in actions.connected() else "Offer this seat to a phone",
        ),
        Button(
            f"computer-{number}",
            computer,
            partial(change, line_up.given_to_the_computer),
            label="Computer",
            icon="robot",
            selected=not guest.is_person,
            hint=None if guest.is_person else "Click again for another kind of player",
        ),
        Button(
            f"remove-{number}",
            REMOVE.moved(card.x, card.y),
            partial(actions.remove, seat),
            icon="cross",
            label="",
            hint="Take this seat away",
            refusal=actions.why_not_remove(),
            ignores_second_click=True,
        ),
    ]


def draw_card(canvas: Canvas, actions: SeatActions, seat: int, card: Box) -> None:
    status = STATUS.moved(card.x, card.y)
    words, colour = _status(actions.guests()[seat], seat, is_connected=seat in actions.connected())
    canvas.panel("panel", card)
    canvas.text(words, status.x, status.cy, NOTE.coloured(colour), room=status.w)


def _status(guest: Guest, seat: int, is_connected: bool) -> tuple[str, str]:
    if guest.temperament:
        return f"{spoken(guest.temperament)}: {HABITS[guest.temperament].lower()}", SAGE
    if guest.is_on_offer:
        return "Waiting for a phone to take this seat", GOLD
    if is_connected:
        return "Its phone is connected", MINT
    if guest.has_phone:
        return "Phone away. If it is lost, click Phone again.", CORAL
    return f"Plays at this screen. Its key is {SEAT_KEYS[seat]}.", SAGE


def _paint_disc(guest: Guest, disc: Box, canvas: Canvas, mood: Mood) -> None:
    if mood.hovered:
        canvas.outline(disc, GOLD, radius=disc.w / 2, line=3)
    draw_seat(canvas, guest, disc.cx, disc.cy + 2 if mood.pressed else disc.cy, DISC_SIZE)


def _paint_swatch(guest: Guest, swatch: Box, canvas: Canvas, mood: Mood) -> None:
    chip, _ink = SEAT_COLOURS[guest.colour]
    canvas.fill(swatch.inset(2) if mood.pressed else swatch, CREAM if mood.hovered else SAGE, radius=12)
    canvas.fill(swatch.inset(4), chip, radius=9)
