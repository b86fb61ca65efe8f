"""How a party's players are pictured: a chip in their colour, with their symbol."""

from collections.abc import Sequence

from racegame.artspec.theme import CREAM, NIGHT
from racegame.modes.party.guests import Guest
from racegame.ui.gfx.canvas import Canvas

# The chip, and the symbol on it.
SEAT_COLOURS = {
    "red": ("#e0452f", CREAM),
    "blue": ("#3577d8", CREAM),
    "yellow": ("#f9d03c", NIGHT),
    "green": ("#6fd69a", NIGHT),
    "purple": ("#8d55c8", CREAM),
    "orange": ("#f8922e", NIGHT),
    "pink": ("#f7a0c4", NIGHT),
    "white": ("#ffffff", NIGHT),
}
DISC = 40  # across, at size 1


def draw_seat(canvas: Canvas, guest: Guest, x: float, y: float, size: float = 1) -> None:
    chip, ink = SEAT_COLOURS[guest.colour]
    canvas.icon("seat_disc", x, y, size, chip)
    canvas.icon(guest.symbol, x, y, size * 0.74, ink)


def draw_seats(
    canvas: Canvas, guests: Sequence[Guest], right: float, y: float, size: float, room: float
) -> None:
    """In a row that ends at `right`, overlapping if they must."""
    across = DISC * size
    step = min(across + 2, (room - across) / max(1, len(guests) - 1))
    for number, guest in enumerate(guests):
        draw_seat(canvas, guest, right - across / 2 - step * (len(guests) - 1 - number), y, size)


def in_words(guests: Sequence[Guest]) -> str:
    names = [guest.name for guest in guests]
    if len(names) > 3:
        names[2:] = [f"{len(names) - 2} others"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
