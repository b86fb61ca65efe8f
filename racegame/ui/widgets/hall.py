"""What the screens in the betting hall share."""

from racegame.ui.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.theme import CREAM, GOLD, SAGE
from racegame.ui.widgets.control import Mood

MASTHEAD_END = 600  # where the dark part of the banner ends


def draw_masthead(canvas: Canvas, title: str, motto: str) -> None:
    canvas.backdrop(ROOM)
    used = canvas.text(title, 40, 44, Style("title", 58, CREAM))
    canvas.text(motto.upper(), 64 + used, 56, Style("label", 22, SAGE, 2.5), room=MASTHEAD_END - 64 - used)


def paint_well(box: Box, prompt: str, value: str, canvas: Canvas, mood: Mood) -> None:
    """A field that is not being typed in."""
    canvas.panel("well", box)
    canvas.outline(box, GOLD if mood.pressed else CREAM if mood.hovered else CREAM + "40", 18, 2)
    canvas.icon("pencil", box.x + 32, box.cy, 0.8, SAGE)
    used = canvas.text(prompt.upper(), box.x + 56, box.cy, Style("label", 23, SAGE, 1.4))
    canvas.text(value, box.right - 20, box.cy, Style("number", 36, GOLD), RIGHT, box.w - used - 90)
