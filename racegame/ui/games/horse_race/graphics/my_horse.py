"""The panel of the player's own horse, with its dice shown large."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.tickets import Ticket
from racegame.sim.horse_race import Stride
from racegame.ui.games.horse_race.graphics.large_dice import Dice, draw_dice, draw_empty_places, tumbling
from racegame.ui.games.horse_race.graphics.strides import event_colour, event_words
from racegame.ui.games.horse_race.standings import ShownHorse
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import TOKEN, chance_words, draw_token
from racegame.words import with_sign

MARK = Style("number", scale.SMALLER, GOLD, track=2)
NAME = Style("label", scale.LEAD, CREAM)
EVENT = Style("number", scale.NOTE, CREAM, track=0.5)
GAIN = Style("number", 48, CREAM)
WAITING = Style("label", scale.BODY, SAGE)
CHANCE = Style("number", scale.LARGE, GOLD)
CHANCE_NOTE = Style("label", scale.TINY, SAGE, track=1)

# The y of each panel is from the window's bottom edge.
NARROW_PANEL = Box(40, -150, 440, 136)
WIDE_PANEL = NARROW_PANEL._replace(w=540)
RADIUS = 14
OUTLINE = 3
MARGIN = 14

# The dice are at the left, under the mark. Beside them are three lines.
DICE = Box(MARGIN, 33, 180, 86)  # from the panel's top left corner
MARK_DROP = 19
DICE_GAP = 14
NAME_DROP = 29
EVENT_DROP = 68
GAIN_DROP = 104
LONE_GAIN_DROP = 92  # when there is no event over it
CHANCE_DROP = 83
CHANCE_NOTE_DROP = 113
TOKEN_SIZE = 0.85
WORD_GAP = 8


def most_backed(tickets: Iterable[Ticket]) -> int | None:
    """Return the lane with most staked on it, or of equals the one backed first. With no ticket, None."""
    staked: Counter[int] = Counter()
    for ticket in tickets:
        for pick in ticket.offer.selection:
            staked[int(pick)] += ticket.stake_cents
    return max(staked, key=staked.__getitem__, default=None)


def draw_my_horse(canvas: Canvas, horse: ShownHorse, panel: Box, landing: float) -> None:
    """Draw the horse's last throw. While `landing` is above 0, the next is tumbling in its place."""
    stride = None if landing else horse.stride
    dice = None
    if landing:
        dice = tumbling(landing)
    elif stride:
        dice = Dice(stride.dice)
    shown = horse._replace(distance=0, place=None, stride=stride)  # only what the panel depends on
    canvas.cached(panel, (shown, dice), partial(_draw_panel, canvas, shown, dice, panel))


def _draw_panel(canvas: Canvas, horse: ShownHorse, dice: Dice | None, panel: Box) -> None:
    canvas.panel("panel", panel)
    canvas.outline(panel, GOLD, radius=RADIUS, line=OUTLINE)
    tray = DICE.moved(panel.x, panel.y)
    canvas.text("LAST THROW" if horse.stride else horse.mark, tray.cx, panel.y + MARK_DROP, MARK, CENTRE)
    if dice:
        draw_dice(canvas, dice, tray)
    else:
        draw_empty_places(canvas, tray)
    column = panel.inset(MARGIN, 0).right_part(panel.w - 2 * MARGIN - tray.w - DICE_GAP)
    _draw_name(canvas, horse, column)
    if horse.chance is not None:
        used = _draw_chance(canvas, horse.chance, column)
        column = column.left_part(column.w - used - WORD_GAP)
    if horse.stride:
        _draw_stride(canvas, horse.stride, column)
    else:
        words = "Rolling…" if dice else "No throw yet"
        canvas.text(words, column.x, column.y + LONE_GAIN_DROP, WAITING, room=column.w)


def _draw_name(canvas: Canvas, horse: ShownHorse, column: Box) -> None:
    token_width = TOKEN * TOKEN_SIZE
    y = column.y + NAME_DROP
    draw_token(canvas, horse.lane, column.x + token_width / 2, y, TOKEN_SIZE)
    name = column.right_part(column.w - token_width - WORD_GAP)
    canvas.elided_text(horse.name, name.x, y, NAME, room=name.w)


def _draw_chance(canvas: Canvas, chance: float, column: Box) -> float:
    """Write the chance at the column's right edge, and return the width that it takes."""
    figure = canvas.text(chance_words(chance), column.right, column.y + CHANCE_DROP, CHANCE, RIGHT)
    note = canvas.text("TO WIN", column.right, column.y + CHANCE_NOTE_DROP, CHANCE_NOTE, RIGHT)
    return max(figure, note)


def _draw_stride(canvas: Canvas, stride: Stride, column: Box) -> None:
    gain_y = column.y + LONE_GAIN_DROP
    if event := event_words(stride):
        words = f"{event} {with_sign(stride.offset)}"
        style = EVENT.coloured(event_colour(stride))
        canvas.text(words, column.x, column.y + EVENT_DROP, style, room=column.w)
        gain_y = column.y + GAIN_DROP
    canvas.text(f"Ran {stride.gain}", column.x, gain_y, GAIN, room=column.w)
