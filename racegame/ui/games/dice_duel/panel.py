"""The dice duel on the betting scene."""

from collections.abc import Sequence

from racegame.artspec.theme import CREAM, FADED, GOLD, NIGHT
from racegame.games.dice_duel import EXAMPLE_THROWS
from racegame.odds.dice_duel import chances
from racegame.sim.dice_duel import Throw
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, HEADING_Y, NOTE, BettingPanel
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import percent, spoken

DISPLAY = SheetFile("dice/display")

# The line above the board.
HEADING_X = BOARD.x + 2
HEADING_GAP = 24
HOW_TO_WIN = "Beat the house’s two dice with a better pair, or else a higher total."
LAST_ROLLS = HEADING._replace(track=1)
ROLLS_SHOWN = 5

DUEL, EXAMPLES = BOARD.rows(2.7, 1, gap=16)

# The duel: both pairs of dice, and the price between them. A click anywhere in it is a bet.
PLAYER_X = DUEL.x + 270
HOUSE_X = DUEL.right - 260
SIDE_NAME_Y = DUEL.y + 66
VERSUS_Y = DUEL.y + 200
DICE_Y = DUEL.y + 290
PRICE = Box.around(DUEL.cx, DUEL.bottom - 108, 320, 112)
CHANCES_Y = PRICE.bottom + 25
PRICE_HEADING_Y = PRICE.y - 24
SIDE_NAME = Style("title", 52, CREAM)
VERSUS = Style("voice", 64, CREAM)
FELT = NIGHT + "30"
HOVERED_FELT = CREAM + "14"
FAINT_EDGE = CREAM + "59"

# The examples: a card for each rule, with a throw that the rule decides.
RULES = ("Any pair beats a total", "The higher pair wins", "Else the higher total", "Equal hands push")
CARDS = EXAMPLES.columns(*[1] * len(RULES), gap=14)
CARD_MARGIN = 12
RULE_Y = EXAMPLES.y + 36
TRAY_Y = EXAMPLES.y + 94
TRAY_MARGIN = 16
TRAY_HEIGHT = 60
SMALL_DICE_Y = EXAMPLES.y + 93
SMALL_DICE_DX = (-116, -72, 72, 116)  # from the middle of a card: the player's two, then the house's
SMALL_VERSUS_Y = EXAMPLES.y + 90
REASON_Y = EXAMPLES.y + 147
RULE = Style("title", scale.BODY, NIGHT)
SMALL_VERSUS = Style("voice", scale.LEAD, GOLD)
REASON = Style("body", scale.SMALL, FADED)


class DicePanel(BettingPanel):
    """One large place to bet on the player's dice, above examples of how a duel is decided."""

    icon = "die"
    start_label = "Roll the dice"
    first_step = "Click the dice"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (DISPLAY,)

    def controls(self) -> list[Control]:
        offers = self.rail.slip.board.offers
        pile_at = self.rail.pile_point(PRICE)
        return [self.rail.spot("your-dice", offers, DUEL, pile_at, paint=self._paint_duel, digit=1)]

    def draw(self, canvas: Canvas) -> None:
        heading_width = canvas.text("HOW TO WIN", HEADING_X, HEADING_Y, HEADING)
        canvas.text(HOW_TO_WIN, BOARD.x + heading_width + HEADING_GAP, HEADING_Y, NOTE)
        if self.context.recent:
            self._draw_last_rolls(canvas)
        for card, rule, throw in zip(CARDS, RULES, EXAMPLE_THROWS, strict=True):
            _draw_example(canvas, card, rule, throw)

    def _draw_last_rolls(self, canvas: Canvas) -> None:
        results = " · ".join(spoken(past.state.result) for past in self.context.recent[-ROLLS_SHOWN:])
        canvas.text(f"LAST ROLLS   {results.upper()}", BOARD.right, HEADING_Y, LAST_ROLLS, RIGHT)

    def _paint_duel(self, canvas: Canvas, mood: Mood) -> None:
        offer = self.rail.slip.board.offers[0]
        _draw_felt(canvas, mood, is_backed=bool(self.rail.slip.pile(offer)))
        for side, name, x in (("player", "Your dice", PLAYER_X), ("house", "The house", HOUSE_X)):
            canvas.text(name, x, SIDE_NAME_Y, SIDE_NAME, CENTRE)
            canvas.picture(canvas.assets[DISPLAY][side][0], x, DICE_Y)
        canvas.text("versus", DUEL.cx, VERSUS_Y, VERSUS, CENTRE)
        canvas.text("YOUR DICE TO WIN", PRICE.cx, PRICE_HEADING_Y, HEADING, CENTRE)
        self.rail.draw_cell(canvas, offer, PRICE, mood)
        _draw_chances(canvas)


def _draw_chances(canvas: Canvas) -> None:
    words = ", ".join(f"{result} {percent(chance)}" for result, chance in chances().items())
    canvas.text(f"{spoken(words)}.", DUEL.cx, CHANCES_Y, NOTE, CENTRE)


def _draw_felt(canvas: Canvas, mood: Mood, is_backed: bool) -> None:
    canvas.fill(DUEL, HOVERED_FELT if mood.hovered else FELT, radius=12)
    if is_backed:
        canvas.outline(DUEL, GOLD, radius=12, line=3)
    else:
        canvas.outline(DUEL, CREAM if mood.hovered else FAINT_EDGE, radius=12, line=1.5)


def _draw_example(canvas: Canvas, card: Box, rule: str, throw: Throw) -> None:
    room = card.inset(CARD_MARGIN).w
    tray = Box.around(card.cx, TRAY_Y, card.inset(TRAY_MARGIN).w, TRAY_HEIGHT)
    canvas.panel("card", card)
    canvas.text(rule, card.cx, RULE_Y, RULE, CENTRE, room=room)
    canvas.fill(tray, NIGHT, radius=12)
    for dx, face in zip(SMALL_DICE_DX, (*throw.player, *throw.house), strict=True):
        canvas.icon("flat_die", card.cx + dx, SMALL_DICE_Y, frame=face - 1)
    canvas.text("v", card.cx, SMALL_VERSUS_Y, SMALL_VERSUS, CENTRE)
    canvas.text(throw.reason, card.cx, REASON_Y, REASON, CENTRE, room=room)
