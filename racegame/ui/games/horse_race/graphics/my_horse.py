"""The panel of the player's own horse, with its dice shown large."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, SAGE
from racegame.betting.tickets import Ticket
from racegame.sim.horse_race import Stride
from racegame.sim.orders import Order
from racegame.ui.games.horse_race.graphics.large_dice import Dice, draw_dice, draw_empty_places, tumbling
from racegame.ui.games.horse_race.graphics.strides import event_colour, event_words
from racegame.ui.games.horse_race.ridden_sum import OVER_THE_LIMIT, Term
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
ORDER = Style("number", scale.NOTE, GOLD, track=1.5)
TERM_NAME = Style("label", scale.TINY, SAGE, track=0.5)
TERM = Style("number", scale.HEADING, CREAM)
LOST_TERM = TERM.coloured(CORAL)

# The y of each panel is from the window's bottom edge.
NARROW_PANEL = Box(40, -150, 440, 136)
WIDE_PANEL = NARROW_PANEL._replace(w=540)
RIDDEN_PANEL = NARROW_PANEL._replace(w=900)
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
ORDER_ROOM = 150
TERM_DROP = 80
TERM_STEP = 116  # from one term of a ridden horse's sum to the next


class Riding(NamedTuple):
    """What the panel of a ridden horse adds."""

    order: Order | None  # that is in force, or None while one is due
    terms: tuple[Term, ...]  # of its last turn


def most_backed(tickets: Iterable[Ticket]) -> int | None:
    """Return the lane with most staked on it, or of equals the one backed first. With no ticket, None."""
    staked: Counter[int] = Counter()
    for ticket in tickets:
        for pick in ticket.offer.selection:
            staked[int(pick)] += ticket.stake_cents
    return max(staked, key=staked.__getitem__, default=None)


def draw_my_horse(
    canvas: Canvas, horse: ShownHorse, panel: Box, landing: float, riding: Riding | None = None
) -> None:
    """Draw the horse's last throw. While `landing` is above 0, the next is tumbling in its place."""
    stride = None if landing else horse.stride
    shown = horse._replace(distance=0, place=None, stride=stride)  # only what the panel depends on
    has_dice = bool(landing or stride)
    paint = partial(_draw_panel, canvas, shown, has_dice, riding, panel)
    canvas.cached(panel, (shown, has_dice, riding), paint)
    if has_dice:
        dice = Dice(stride.dice) if stride else tumbling(landing)
        canvas.sticker(DICE, dice, partial(draw_dice, canvas, dice, DICE), moved=(panel.x, panel.y))


def _draw_panel(canvas: Canvas, horse: ShownHorse, has_dice: bool, riding: Riding | None, panel: Box) -> None:
    """Draw all but the dice, which change several times in a move."""
    canvas.panel("panel", panel)
    canvas.outline(panel, GOLD, radius=RADIUS, line=OUTLINE)
    tray = DICE.moved(panel.x, panel.y)
    canvas.text("LAST THROW" if horse.stride else horse.mark, tray.cx, panel.y + MARK_DROP, MARK, CENTRE)
    if not has_dice:
        draw_empty_places(canvas, tray)
    column = panel.inset(MARGIN, 0).right_part(panel.w - 2 * MARGIN - tray.w - DICE_GAP)
    if riding and riding.order:
        canvas.text(f"ORDER: {riding.order.upper()}", column.right, column.y + NAME_DROP, ORDER, RIGHT)
    _draw_name(canvas, horse, column.left_part(column.w - ORDER_ROOM) if riding else column)
    if horse.chance is not None:
        used = _draw_chance(canvas, horse.chance, column)
        column = column.left_part(column.w - used - WORD_GAP)
    if horse.stride and riding:
        _draw_sum(canvas, riding.terms, horse.stride.gain, column)
    elif horse.stride:
        _draw_stride(canvas, horse.stride, column)
    else:
        words = "Rolling…" if has_dice or (riding and riding.terms) else "No throw yet"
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


def _draw_sum(canvas: Canvas, terms: tuple[Term, ...], ran: int, column: Box) -> None:
    """Write each term over its name, and then what they come to."""
    dice, *changes = terms
    figures = [(str(dice.amount), dice.name, TERM)]
    figures += [(with_sign(amount), name, TERM if amount > 0 else LOST_TERM) for name, amount in changes]
    is_cut_short = terms[-1].name == OVER_THE_LIMIT
    figures.append((f"= {ran}", "Top speed" if is_cut_short else "Ran", TERM.coloured(GOLD)))
    step = min(TERM_STEP, column.w / len(figures))
    for number, (figure, name, style) in enumerate(figures):
        x = column.x + step * (number + 0.5)
        canvas.text(figure, x, column.y + TERM_DROP, style, CENTRE)
        canvas.text(name.upper(), x, column.y + CHANCE_NOTE_DROP, TERM_NAME, align=CENTRE, room=step)
