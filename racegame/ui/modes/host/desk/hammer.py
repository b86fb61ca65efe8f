"""The moment at which a lot is knocked down to its buyer."""

import math
from typing import NamedTuple

from racegame.artspec.theme import GOLD, LOSS, NIGHT
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.gfx.text.lettering import Style

FALL_SECONDS = 0.18
SHOWN_SECONDS = 2.4
RAISED_ANGLE = math.radians(38)

PADDING = 22
GAVEL_ROOM = 210
PIVOT_DROP = 16  # of the end of the handle, below the middle of its row
DARK_WOOD = "#5b2f1a"
WOOD = "#8a4b26"
# Each part is measured from the end of the handle, with the gavel lying level and its head to the right.
GAVEL = (
    (Box(0, -7, 130, 14), WOOD),
    (Box(120, -40, 48, 80), DARK_WOOD),
    (Box(117, -30, 54, 8), GOLD),
    (Box(117, 22, 54, 8), GOLD),
)
BLOCK = Box(96, 41, 96, 14)

SOLD = Style("number", 170, LOSS, track=4)
BUYER = Style("label", 64, NIGHT)
PRICE = Style("number", 130, NIGHT)


class Knock(NamedTuple):
    """A lot that has been sold."""

    lane: int
    buyer: str
    price: str


def draw_knock(canvas: Canvas, box: Box, knock: Knock, age: float) -> None:
    """Draw the card that says SOLD, with the gavel as it is after that many seconds."""
    upper, buyer, price = box.inset(PADDING).rows(2.3, 1, 1.6)
    word = upper.right_part(upper.w - GAVEL_ROOM)
    canvas.panel("glow", box)
    canvas.panel("card", box)
    canvas.text("SOLD", *word.centre, SOLD, align=CENTRE, room=word.w)
    canvas.elided_text(f"to {knock.buyer}", *buyer.centre, BUYER, room=buyer.w, align=CENTRE)
    canvas.text(knock.price, *price.centre, PRICE, align=CENTRE, room=price.w)
    pivot = upper.x, upper.cy + PIVOT_DROP
    angle = -RAISED_ANGLE * (1 - ramp(age, 0, FALL_SECONDS) ** 2)
    canvas.fill(BLOCK.moved(*pivot), WOOD, radius=BLOCK.h / 2)
    for part, colour in GAVEL:
        canvas.polygon(_turned(part, angle, pivot), colour)


def _turned(part: Box, angle: float, pivot: Point) -> list[Point]:
    corners = ((part.x, part.y), (part.right, part.y), (part.right, part.bottom), (part.x, part.bottom))
    cos, sin = math.cos(angle), math.sin(angle)
    return [(pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos) for x, y in corners]
