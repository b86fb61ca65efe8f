"""The dice duel on the betting scene."""

from collections.abc import Sequence

from racegame.artspec.theme import CREAM, FADED, GOLD, NIGHT
from racegame.games.dice_duel import EXAMPLE_THROWS
from racegame.odds.dice_duel import chances
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, HEADING_Y, NOTE, BettingPanel
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text.lettering import Style
from racegame.words import percent, spoken

DISPLAY = SheetFile("dice/display")
DUEL, EXAMPLES = BOARD.rows(2.7, 1, gap=16)
CELL = Box.around(DUEL.cx, DUEL.bottom - 88, 320, 112)
LESSONS = ("Any pair beats a total", "The higher pair wins", "Else the higher total", "Equal hands push")


class DicePanel(BettingPanel):
    icon = "die"
    start_label = "Roll the dice"
    first_step = "Click the dice"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (DISPLAY,)

    def controls(self) -> list[Control]:
        return [
            self.rail.spot(
                "your-dice", self.rail.slip.board.offers, DUEL, self.rail.pile_point(CELL), self._paint, 1
            )
        ]

    def draw(self, canvas: Canvas) -> None:
        used = canvas.text("YOU AGAINST THE HOUSE", BOARD.x + 2, HEADING_Y, HEADING)
        odds = ", ".join(f"{result} {percent(chance)}" for result, chance in chances().items())
        canvas.text(f"{spoken(odds)}.", BOARD.x + used + 24, HEADING_Y, NOTE)
        if self.context.recent:
            last = " · ".join(spoken(past.state.result) for past in self.context.recent[-5:])
            canvas.text(
                f"LAST ROLLS   {last.upper()}", BOARD.right, HEADING_Y, HEADING._replace(track=1), RIGHT
            )
        for lesson, throw, box in zip(
            LESSONS, EXAMPLE_THROWS, EXAMPLES.columns(1, 1, 1, 1, gap=14), strict=True
        ):
            canvas.panel("card", box)
            canvas.text(lesson, box.cx, box.y + 36, Style("title", 28, NIGHT), CENTRE, box.w - 24)
            canvas.fill(Box.around(box.cx, box.y + 94, box.w - 32, 60), NIGHT, 12)
            for dx, face in zip((-116, -72, 72, 116), (*throw.player, *throw.house), strict=True):
                canvas.icon("flat_die", box.cx + dx, box.y + 93, frame=face - 1)
            canvas.text("v", box.cx, box.y + 90, Style("voice", 32, GOLD), CENTRE)
            canvas.text(throw.reason, box.cx, box.y + 147, Style("body", 22, FADED), CENTRE, box.w - 24)

    def _paint(self, canvas: Canvas, mood: Mood) -> None:
        sheet, offer = canvas.assets[DISPLAY], self.rail.slip.board.offers[0]
        staked = bool(self.rail.slip.pile(offer))
        canvas.fill(DUEL, CREAM + "14" if mood.hovered else NIGHT + "30", 12)
        canvas.outline(
            DUEL, GOLD if staked else CREAM if mood.hovered else CREAM + "59", 12, 3 if staked else 1.5
        )
        for side, title, x in (
            ("player", "Your dice", DUEL.x + 270),
            ("house", "The house", DUEL.right - 260),
        ):
            canvas.text(title, x, DUEL.y + 66, Style("title", 52, CREAM), CENTRE)
            canvas.picture(sheet[side][0], x, DUEL.y + 290)
        canvas.text("versus", DUEL.cx, DUEL.y + 200, Style("voice", 64, CREAM), CENTRE)
        canvas.text("YOUR DICE TO WIN", CELL.cx, CELL.y - 24, HEADING, CENTRE)
        self.rail.draw_cell(canvas, offer, CELL, mood)
