"""What Classic and the Full card share on the betting scene: the switch between them, and a horse's entry."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import GOLD, NIGHT
from racegame.rounds.roster import FORM_RACES
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, BettingContext
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import PORTRAIT, SILKS, Outfit
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.quiet import QuietButton
from racegame.ui.widgets.wording import draw_token

# From the top: a toolbar, a line of headings, and a row for each horse.
TOOLBAR = Box(BOARD.x, 188, BOARD.w, 52)
SWITCH = TOOLBAR.left_part(264).inset(0, 4)
SWITCH_GROUND = NIGHT + "b0"
CLASSIC_TAB, FULL_CARD_TAB = SWITCH.columns(1, 1.15)
HEADING_X = BOARD.x + 2
HEADING_Y = 262
ROWS = Box(BOARD.x, 282, BOARD.w, 610).rows(*[1] * len(LANES), gap=8)

# The words of an entry. Each x is on the stage, and each y counts from the top of the row.
NAME_X = 302
NAME_Y = 31
NOTE_X = 256
NOTE_Y = 71
NUMBER_X = NOTE_X + 18

# Its pictures. The portrait's anchor counts from the card's top left corner, and the silks from its right.
PICTURES = (PORTRAIT, SILKS)
WINDOW_MARGIN = 5
PORTRAIT_DX = 182
PORTRAIT_DY = 193
HOVERED_LEAN = 6  # the horse leans forward under the pointer, and further when pressed
PRESSED_LEAN = 4
SILKS_DX = -48
PORTRAIT_SIZE = 0.9
SILKS_SIZE = 0.88

# Its form: a disc for each of its last races.
DISC_WIDTH = 29
DISC_STEP = 32
PLACE = Style("number", scale.SMALL, NIGHT)
WELL = "#e6d6b0"  # a hollow in a card, a shade darker than its paper
EMPTY_RING = "#dccba3"


def card_switch(context: BettingContext) -> list[Control]:
    """Return the tabs that choose Classic or the Full card, or none if the mode gives no choice."""
    choose_full_card = context.choose_full_card
    if not choose_full_card:
        return []
    is_full_card = context.preview().card is not None
    return [
        QuietButton(
            "classic",
            CLASSIC_TAB,
            partial(choose_full_card, False),
            label="Classic",
            selected=not is_full_card,
            hint="Six equal horses and one bet",
            sound="tab",
        ),
        QuietButton(
            "full-card",
            FULL_CARD_TAB,
            partial(choose_full_card, True),
            label="Full card",
            selected=is_full_card,
            hint="Favourites and outsiders, more kinds of bet, and betting while they run",
            sound="tab",
        ),
    ]


def draw_switch_ground(canvas: Canvas, context: BettingContext) -> None:
    """Draw what lies under the tabs of `card_switch`, if there are any."""
    if context.choose_full_card:
        canvas.fill(SWITCH, SWITCH_GROUND, radius=12)


def draw_entry(
    canvas: Canvas, preview: RoundPreview, lane: int, card: Box, mood: Mood, is_chosen: bool
) -> None:
    """Draw a horse's card with its portrait, number and silks. The caller adds the words."""
    look = preview.looks[lane - 1]
    portrait = canvas.assets[PORTRAIT].kept(0, Outfit(look, lane, PORTRAIT_SIZE))
    silks = canvas.assets[SILKS].kept(0, Outfit(look, lane, SILKS_SIZE))
    window = card.inset(WINDOW_MARGIN)
    portrait_x = card.x + PORTRAIT_DX
    if mood.hovered:
        portrait_x += HOVERED_LEAN
    if mood.pressed:
        portrait_x += PRESSED_LEAN

    if is_chosen:
        canvas.panel("glow", card)
    canvas.panel("card_hover" if mood.hovered else "card", card)
    canvas.icon("window", window.x, window.y)
    with canvas.clipped(window):
        canvas.picture(portrait, portrait_x, card.y + PORTRAIT_DY)
    draw_token(canvas, lane, NUMBER_X, card.y + NAME_Y, size=0.9)
    canvas.picture(silks, card.right + SILKS_DX, card.cy)


def draw_form(canvas: Canvas, places: Sequence[int], x: float, y: float) -> None:
    """Draw a horse's last places, centred on x and oldest first. Empty rings make up a short record."""
    row = Box.around(x, y, FORM_RACES * DISC_STEP, DISC_WIDTH)
    canvas.cached(row, tuple(places[-FORM_RACES:]), partial(_paint_form, canvas, places, x, y))


def _paint_form(canvas: Canvas, places: Sequence[int], x: float, y: float) -> None:
    padded: list[int | None] = [None] * FORM_RACES
    padded += places
    for number, place in enumerate(padded[-FORM_RACES:]):
        disc = Box.around(x + (number - FORM_RACES // 2) * DISC_STEP, y, DISC_WIDTH, DISC_WIDTH)
        if place:
            canvas.fill(disc, GOLD if place == 1 else WELL, radius=15)
            canvas.text(str(place), *disc.centre, PLACE, CENTRE)
        else:
            canvas.outline(disc, EMPTY_RING, radius=15, line=1.5)
