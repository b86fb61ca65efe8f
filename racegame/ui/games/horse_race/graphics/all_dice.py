"""Every horse's dice, sum and chance, for a player who has asked for them in the settings."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD
from racegame.sim.horse_race import Stride
from racegame.ui.games.horse_race.graphics.strides import event_colour, event_words, sum_words
from racegame.ui.games.horse_race.standings import ShownHorse
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import chance_words, draw_token

EVENT = Style("label", scale.TINY, CREAM, track=0.5)
SUM = Style("number", scale.SMALL, CREAM)
CHANCE = Style("number", scale.SMALL, GOLD)

# The places that a mode may choose from. Each card is at least 142 wide and 84 high.
BESIDE_MY_HORSE = Box(594, -98, 1286, 84)  # its y is from the window's bottom edge
BESIDE_RIDDEN_HORSE = Box(954, -98, 926, 84)  # likewise
BESIDE_PANEL = Box(574, 141, 890, 84)  # the y of these two is from the top of the graphics
TOP_LEFT = Box(40, 175, 520, 173)
CARD_GAP = 5
MARGIN = 9

# A card has the token and the dice, then any event, and then the sum and the chance.
DICE_DROP = 21
EVENT_DROP = 48
SUM_DROP = 69
TOKEN_INDENT = 24
TOKEN_SIZE = 0.72
FIRST_DIE_INDENT = 62
DIE_STEP = 33
DIE_SIZE = 0.8
CHANCE_GAP = 4


def draw_all_dice(canvas: Canvas, horses: Sequence[ShownHorse], box: Box, rows: int = 1) -> None:
    """Draw a card for each horse, in order of lane."""
    looks = [(horse.stride, horse.chance) for horse in horses]
    canvas.cached(box, tuple(looks), partial(_draw_cards, canvas, horses, box, rows))


def _draw_cards(canvas: Canvas, horses: Sequence[ShownHorse], box: Box, rows: int) -> None:
    across = len(horses) // rows
    cards = []
    for row in box.rows(*[1] * rows, gap=CARD_GAP):
        cards += row.columns(*[1] * across, gap=CARD_GAP)
    for horse, card in zip(horses, cards, strict=True):
        _draw_card(canvas, horse, card)


def _draw_card(canvas: Canvas, horse: ShownHorse, card: Box) -> None:
    canvas.panel("panel", card)
    draw_token(canvas, horse.lane, card.x + TOKEN_INDENT, card.y + DICE_DROP, TOKEN_SIZE)
    chance = "" if horse.chance is None else chance_words(horse.chance)
    used = canvas.text(chance, card.right - MARGIN, card.y + SUM_DROP, CHANCE, RIGHT)
    if horse.stride:
        _draw_stride(canvas, horse.stride, card, sum_room=card.w - 2 * MARGIN - used - CHANCE_GAP)


def _draw_stride(canvas: Canvas, stride: Stride, card: Box, sum_room: float) -> None:
    for number, face in enumerate(stride.dice):
        x = card.x + FIRST_DIE_INDENT + number * DIE_STEP
        canvas.icon("flat_die", x, card.y + DICE_DROP, DIE_SIZE, frame=face - 1)
    inner = card.inset(MARGIN, 0)
    style = EVENT.coloured(event_colour(stride))
    canvas.text(event_words(stride), inner.x, card.y + EVENT_DROP, style, room=inner.w)
    canvas.text(sum_words(stride), inner.x, card.y + SUM_DROP, SUM, room=sum_room)
