"""A race's title and its runners' cards, in type large enough for an occasion."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token


class Billing(NamedTuple):
    """The words that present a race and its horses to a room, in the parade and on the cards."""

    preview: RoundPreview
    number: tuple[str, str]  # such as "RACE" and "3"
    subtitle: str
    introductions: Sequence[str]  # a line for each horse
    footers: Sequence[str]  # a word or two for each horse's card

    def draw_title(self, canvas: Canvas, box: Box, size: float) -> None:
        upper, lower = box.rows(1.6, 1)
        canvas.elided_text(
            self.preview.title, *upper.centre, Style("title", size, CREAM), room=box.w, align=CENTRE
        )
        canvas.elided_text(
            self.subtitle, *lower.centre, Style("voice", size * 0.56, GOLD), room=box.w, align=CENTRE
        )

    def draw_runner(self, canvas: Canvas, lane: int, box: Box, figure: str = "") -> None:
        canvas.panel("panel", box)
        draw_token(canvas, lane, box.x + 40, box.y + 50, 1.4)
        name = self.preview.names[lane - 1]
        style = Style("label", 34, CREAM)
        room = box.w - 90
        if len(canvas.type.wrap(name, style, room)) > 2:
            style = style._replace(size=26)
        first, *rest = canvas.type.wrap(name, style, room) or [""]
        lines = [first, " ".join(rest)] if rest else [first]
        for number, line in enumerate(lines):
            canvas.elided_text(
                line, box.x + 78, box.y + 50 + 35 * (number - (len(lines) - 1) / 2), style, room
            )
        used = canvas.text(
            figure, box.right - 14, box.bottom - 22, Style("number", 28, GOLD), align=RIGHT, room=150
        )
        canvas.elided_text(
            self.footers[lane - 1], box.x + 14, box.bottom - 22, Style("label", 26, SAGE), box.w - 36 - used
        )
