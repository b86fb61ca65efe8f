"""A label and its figure on one line of a dark panel."""

from racegame.artspec.theme import CREAM, SAGE
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

GAP = 20  # the least space between the two

CAPTION = Style("label", scale.LEAD, SAGE, track=2)
FIGURE = Style("number", scale.HEADING, CREAM)


def draw_figure(canvas: Canvas, label: str, figure: str, box: Box, style: Style = FIGURE) -> None:
    used = canvas.text(label.upper(), box.x, box.cy, CAPTION)
    canvas.text(figure, box.right, box.cy, style, align=RIGHT, room=box.w - used - GAP)
