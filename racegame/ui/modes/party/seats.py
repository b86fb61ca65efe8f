"""How a party's players are pictured: a chip in their colour, with their symbol."""

from collections.abc import Sequence

from racegame.artspec.theme import SEAT_COLOURS
from racegame.modes.party.guests import Guest
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.words import listed

# The key that chooses a seat, and cashes it out. Digits are horses' numbers, so these are letters that look
# like no digit, have no other use at a party, and lie apart on the keyboard.
SEAT_KEYS = "QPVKEYNX"
SEAT_GAP = 10
DISC = 40  # across, at size 1


def seat_boxes(row: Box, count: int, widest: float) -> list[Box]:
    """Return a place for each seat, from the left of a row."""
    return row.left_part(min(row.w, count * (widest + SEAT_GAP))).columns(*[1] * count, gap=SEAT_GAP)


def seat_keys(seat: int) -> tuple[int]:
    """Return the `keys` of a control that a seat's letter presses."""
    return (ord(SEAT_KEYS[seat].lower()),)


def draw_seat(canvas: Canvas, guest: Guest, x: float, y: float, size: float = 1) -> None:
    chip, ink = SEAT_COLOURS[guest.colour]
    canvas.icon("seat_disc", x, y, size, chip)
    canvas.icon(guest.symbol, x, y, size * 0.74, ink)


def draw_seats(
    canvas: Canvas, guests: Sequence[Guest], right: float, y: float, size: float, room: float
) -> None:
    """Draw the chips in a row that ends at `right`, overlapping if they must."""
    across = DISC * size
    step = min(across + 2, (room - across) / max(1, len(guests) - 1))
    for number, guest in enumerate(guests):
        draw_seat(canvas, guest, right - across / 2 - step * (len(guests) - 1 - number), y, size)


def in_words(guests: Sequence[Guest]) -> str:
    return listed([guest.name for guest in guests])
