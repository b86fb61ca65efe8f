"""The third die of a Push or a Gap, thrown large, with whether it hit."""

from functools import partial

from racegame.artspec.theme import CORAL, CREAM, GOLD, SAGE
from racegame.sim.orders import Gamble, Order, Ride
from racegame.sim.ridden import THIRD_DIE_SIDES
from racegame.ui.games.horse_race.graphics.large_dice import draw_die
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import with_sign

PANEL = Box(866, 208, 420, 146)  # its y is from the top of the graphics
RADIUS = 14
HIT_LINE = 5
MISS_LINE = 2

# These are from the panel's top left corner.
DIE = Box(16, 11, 118, 118)
WORDS_INDENT = 154
NEEDS_DROP = 32
OUTCOME_DROP = 92
WORDS_ROOM = 250

# The die hops through these faces, each with its rise. It keeps its size, as a new shape is slow to make.
TUMBLE = ((2, 22), (5, 8), (3, 14), (4, 4))

NEEDS = Style("number", scale.BODY, CREAM, track=1)
ROLLING = Style("label", scale.HEADING, SAGE)
HIT = Style("number", 76, GOLD)
MISS = HIT.coloured(CORAL)


def draw_tumbling(canvas: Canvas, order: Order, gamble: Gamble, box: Box, share: float) -> None:
    """Draw the die that share of the way to landing. Every throw tumbles alike, so this tells nothing."""
    face, rise = TUMBLE[int(share * len(TUMBLE))]

    def paint() -> None:
        _paint_panel(canvas, order, gamble, box)
        draw_die(canvas, face, DIE.moved(box.x, box.y - rise))
        canvas.text("Rolling…", box.x + WORDS_INDENT, box.y + OUTCOME_DROP, ROLLING)

    canvas.cached(box, (order, face), paint)


def draw_landed(canvas: Canvas, ride: Ride, gamble: Gamble, box: Box) -> None:
    canvas.cached(box, ride, partial(_paint_landed, canvas, ride, gamble, box))


def _paint_landed(canvas: Canvas, ride: Ride, gamble: Gamble, box: Box) -> None:
    _paint_panel(canvas, ride.order, gamble, box)
    word, style, line = ("HIT", HIT, HIT_LINE) if ride.order_gain > 0 else ("MISS", MISS, MISS_LINE)
    canvas.outline(box, style.colour, RADIUS, line)
    draw_die(canvas, ride.throw.third_die, DIE.moved(box.x, box.y))
    outcome = f"{word} {with_sign(ride.order_gain)}"
    canvas.text(outcome, box.x + WORDS_INDENT, box.y + OUTCOME_DROP, style, room=WORDS_ROOM)


def _paint_panel(canvas: Canvas, order: Order, gamble: Gamble, box: Box) -> None:
    canvas.panel("panel", box)
    needed = f"a {gamble.least_hit}" if gamble.least_hit == THIRD_DIE_SIDES else f"{gamble.least_hit} or more"
    words = f"{order} needs {needed}".upper()
    canvas.text(words, box.x + WORDS_INDENT, box.y + NEEDS_DROP, NEEDS, room=WORDS_ROOM)
