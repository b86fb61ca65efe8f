"""One horse's card in Pick a horse: its picture, its name and its prize."""

from typing import NamedTuple

from racegame.artspec.looks import Look
from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PROFIT
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import PORTRAIT, Outfit
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.wording import draw_token

# Each place counts from the card's top left corner.
WINDOW_SIZE = 1.75
WINDOW = Box(7, 7, 350, 148)
PORTRAIT_SIZE = 1.575
PORTRAIT_AT = (317, 336)
HOVERED_LEAN = 10
PRIZE_X = 474
PRIZE_HEADING_Y = 32
PRIZE_Y = 86
PROSPECTS_Y = 140
PRIZE_ROOM = 236
TOKEN_AT = (44, 194)
TOKEN_SIZE = 1.35
NAME_AT = (86, 194)
NAME_ROOM = 490
COMEBACK_AT = (16, 134)

# The chips lie in a well along its foot.
WELL_MARGIN = 10
WELL_HEIGHT = 72
WELL = "#e6d6b0"
CHIP_SIZE = 1.55
FIRST_CHIP_X = 40  # from the well's left edge
CHIP_STEP = 70

PRIZE_HEADING = Style("label", scale.BODY, FADED, track=2)
PRIZE = Style("number", 88, PROFIT)
PROSPECTS = Style("body", scale.NOTE, FADED)
NAME = Style("title", 48, NIGHT)


class Entrant(NamedTuple):
    """What a card says of its horse."""

    lane: int
    name: str
    look: Look
    prize: str
    prospects: str
    is_comeback: bool


def chip_point(card: Box, number: int) -> Point:
    """Return where a card's first chip lies, or its second, and so on from 0."""
    well = _well(card)
    return well.x + FIRST_CHIP_X + number * CHIP_STEP, well.cy


def draw_card(canvas: Canvas, horse: Entrant, card: Box, mood: Mood) -> None:
    window = WINDOW.moved(card.x, card.y)
    portrait = canvas.assets[PORTRAIT].kept(0, Outfit(horse.look, horse.lane, PORTRAIT_SIZE))
    lean = HOVERED_LEAN if mood.hovered else 0
    canvas.panel("card_hover" if mood.hovered else "card", card)
    canvas.icon("window", window.x, window.y, WINDOW_SIZE)
    with canvas.clipped(window):
        canvas.picture(portrait, card.x + PORTRAIT_AT[0] + lean, card.y + PORTRAIT_AT[1])
    if horse.is_comeback:
        x, y = card.x + COMEBACK_AT[0], card.y + COMEBACK_AT[1]
        tag(canvas, "COMEBACK HORSE", x, y, ground=LOSS, ink=CREAM, align=0, size=scale.NOTE)
    prize_x = card.x + PRIZE_X
    canvas.text("WIN", prize_x, card.y + PRIZE_HEADING_Y, PRIZE_HEADING, CENTRE)
    canvas.text(horse.prize, prize_x, card.y + PRIZE_Y, PRIZE, align=CENTRE, room=PRIZE_ROOM)
    canvas.text(horse.prospects, prize_x, card.y + PROSPECTS_Y, PROSPECTS, align=CENTRE, room=PRIZE_ROOM)
    draw_token(canvas, horse.lane, card.x + TOKEN_AT[0], card.y + TOKEN_AT[1], TOKEN_SIZE)
    canvas.text(horse.name, card.x + NAME_AT[0], card.y + NAME_AT[1], NAME, room=NAME_ROOM)
    canvas.fill(_well(card), WELL, radius=WELL_HEIGHT / 2)


def _well(card: Box) -> Box:
    return card.inset(WELL_MARGIN).bottom_part(WELL_HEIGHT)
