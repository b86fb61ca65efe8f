"""A horse's number on the colour of its saddle cloth, sharp at any size."""

from racegame.artspec.looks import CLOTHS
from racegame.artspec.theme import CREAM
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style

# These are shares of the cloth's height.
DIGIT_SIZE = 1.0
RADIUS = 0.16

RIM = 2.5  # without which the black cloth would be lost on a dark panel


def draw_number(canvas: Canvas, lane: int, box: Box) -> None:
    cloth, ink = CLOTHS[lane - 1]
    canvas.fill(box, CREAM, radius=RADIUS * box.h)
    canvas.fill(box.inset(RIM), cloth, radius=RADIUS * box.h - RIM)
    canvas.text(str(lane), *box.centre, Style("number", DIGIT_SIZE * box.h, ink), CENTRE)
