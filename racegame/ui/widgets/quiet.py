"""Flat buttons, for the choices that should not draw the eye from a scene's main ones."""

from dataclasses import dataclass

from racegame.artspec.theme import CREAM, NIGHT, PAPER
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import FACE_PADDING, Button

ICON_SIZE = 0.66
ICON_ROOM = 32  # with the gap after it
ICON_MIDDLE = 12  # from the left of that room

HOVERED_GROUND = CREAM + "22"
PRESSED_GROUND = "#00000050"
RESTING_INK = "#d3dfd6"
REFUSED_INK = "#9aa09a"

LABEL = Style("label", scale.SMALL, RESTING_INK, track=1.4)


@dataclass(kw_only=True)
class QuietButton(Button):
    """A button that is only small lettering until it is pointed at. Its scene lays a dark ground under it."""

    def draw_body(self, canvas: Canvas, mood: Mood) -> tuple[Box, str]:
        face = self.box.inset(FACE_PADDING, 0)
        if self.refusal:
            return face, REFUSED_INK
        if self.selected:
            canvas.fill(self.box, PAPER, self.radius)
            return face, NIGHT
        if mood.pressed or mood.hovered:
            canvas.fill(self.box, PRESSED_GROUND if mood.pressed else HOVERED_GROUND, self.radius)
            return face, CREAM
        return face, RESTING_INK

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        words = self.label.upper()
        style = LABEL.coloured(ink)
        width_with_icon = canvas.type.width(words, style) + ICON_ROOM
        if self.icon and width_with_icon <= face.w:
            canvas.icon(self.icon, face.cx - width_with_icon / 2 + ICON_MIDDLE, face.cy, ICON_SIZE, ink)
            face = face.moved(ICON_ROOM / 2, 0)
        canvas.text(words, *face.centre, style, align=CENTRE, room=face.w)
