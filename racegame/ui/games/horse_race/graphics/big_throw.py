"""A big gain from a ridden horse's face and tack, shown off while the horse makes the move."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.sim.ridden import LONGEST_MOVE
from racegame.ui.games.horse_race.ridden_sum import Boost
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import with_sign

FacePainter: TypeAlias = Callable[[Canvas, str, float, float], None]  # takes an event, and its middle

PANEL = Box(388, 208, 400, 146)  # between the tack and the third die; its y is from the top of the graphics
RADIUS = 14
LINE = 5
MARGIN = 16
FACE_WIDTH = 124
SOURCES_DROP = 30
AMOUNT_DROP = 90
AMOUNT_DROP_OVER_LIMIT = 78
LIMIT_DROP = 124

SOURCES = Style("number", scale.BODY, CREAM, track=1)
AMOUNT = Style("number", 76, GOLD)
LIMIT = Style("label", scale.SMALL, SAGE)


def draw_big_throw(canvas: Canvas, boost: Boost, box: Box, draw_face: FacePainter | None) -> None:
    canvas.cached(box, boost, partial(_paint, canvas, boost, box, draw_face))


def _paint(canvas: Canvas, boost: Boost, box: Box, draw_face: FacePainter | None) -> None:
    canvas.panel("panel", box)
    canvas.outline(box, GOLD, RADIUS, LINE)
    words = box.inset(MARGIN, 0)
    if draw_face:
        draw_face(canvas, boost.event, *words.left_part(FACE_WIDTH).centre)
        words = words.right_part(words.w - FACE_WIDTH)
    canvas.text(boost.sources.upper(), words.cx, box.y + SOURCES_DROP, SOURCES, align=CENTRE, room=words.w)
    drop = AMOUNT_DROP_OVER_LIMIT if boost.is_over_the_limit else AMOUNT_DROP
    canvas.text(with_sign(boost.amount), words.cx, box.y + drop, AMOUNT, CENTRE)
    if boost.is_over_the_limit:
        canvas.text(f"Top speed is {LONGEST_MOVE} a turn", words.cx, box.y + LIMIT_DROP, LIMIT, CENTRE)
