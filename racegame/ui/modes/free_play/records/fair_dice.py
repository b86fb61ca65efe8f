"""The Fair dice page: bars of what was rolled, each against a mark of what was expected."""

import math
from collections.abc import Mapping

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PROFIT
from racegame.betting.money import brief
from racegame.modes.free_play.fairness import EVER_UNUSUAL, LOOKS, TRIALS, Counts, counts_of, finding
from racegame.sim.rules import Pick
from racegame.ui.common.panel import HEADING
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.paper import RULE, SMALL
from racegame.ui.widgets.wording import draw_token
from racegame.words import spoken

GRID, KEY_Y = Box(40, 226, 1840, 668), 202
TITLES = {
    "faces": ("Faces of the dice", "dice"),
    "events": ("Horses’ events", "turns"),
    "lanes": ("Winners by lane", "races"),
    "duels": ("Dice duels", "duels"),
    "tortoise": ("The tortoise’s moves", "moves"),
    "hare": ("The hare’s moves", "moves"),
}
BAND = "#14262e30"
SPREAD = 2  # standard deviations, which hold about 19 bars in 20
LOOKING_OFTEN = (
    f"With fair dice, {EVER_UNUSUAL.numerator} in {EVER_UNUSUAL.denominator} players who check after each of "
    f"{LOOKS:,} races see “Unusual luck” at some point."
)


def draw_fair_dice(canvas: Canvas, rolled: Mapping[str, Counts]) -> None:
    _draw_key(canvas)
    cards = [card for row in GRID.rows(1, 1, gap=16) for card in row.columns(1, 1, 1, gap=16)]
    for trial, card in zip(TRIALS, cards, strict=True):
        _draw_trial(canvas, trial, counts_of(rolled, trial), card)


def _draw_key(canvas: Canvas) -> None:
    x = GRID.x + 2
    for words, colour, height in (
        ("ROLLED", GOLD, 20),
        ("EXPECTED", NIGHT, 4),
        ("THE USUAL RANGE", BAND, 20),
    ):
        canvas.fill(Box(x, KEY_Y - 14, 40, 28), CREAM, 5)
        canvas.fill(Box.around(x + 20, KEY_Y, 30, height), colour)
        x += 86 + canvas.text(words, x + 50, KEY_Y, HEADING)
    canvas.text(LOOKING_OFTEN, GRID.right, KEY_Y, Style("body", 24, CREAM), RIGHT, GRID.right - x)


def _draw_trial(canvas: Canvas, trial: str, counts: Counts, card: Box) -> None:
    (title, unit), found, inner = TITLES[trial], finding(counts), card.inset(22, 0)
    canvas.panel("card", card)
    canvas.text(title, inner.x, card.y + 34, Style("title", 32, NIGHT))
    canvas.text(f"{counts.total:,} {unit}".upper(), inner.right, card.y + 37, SMALL, RIGHT, 220)
    _draw_bars(canvas, trial, counts, Box(inner.x, card.y + 86, inner.w, 126))
    ground = FADED if counts.luck is None else LOSS if found.is_odd else PROFIT
    tag(canvas, found.verdict.upper(), card.cx, card.bottom - 56, ground, CREAM, size=22)
    canvas.text(found.reason, card.cx, card.bottom - 23, Style("body", 22, NIGHT), CENTRE, inner.w)


def _draw_bars(canvas: Canvas, trial: str, counts: Counts, plot: Box) -> None:
    reaches = [SPREAD * math.sqrt(due * max(0, 1 - due / max(1, counts.total))) for due in counts.expected]
    tops = [
        max(seen, due + reach) for seen, due, reach in zip(counts.seen, counts.expected, reaches, strict=True)
    ]
    unit, columns = plot.h / max(1, *tops), plot.columns(*[1] * len(tops), gap=6)
    for way, seen, due, reach, top, column in zip(
        TRIALS[trial], counts.seen, counts.expected, reaches, tops, columns, strict=True
    ):
        bar = column.inset((column.w - 50) / 2, 0)
        canvas.fill(bar.bottom_part(seen * unit), GOLD)
        if counts.total:
            usual = bar.inset(-8, 0).bottom_part((due + reach) * unit)
            canvas.fill(usual.top_part(min(usual.h, 2 * reach * unit)), BAND)
            canvas.fill(Box.around(bar.cx, bar.bottom - due * unit, usual.w, 3), NIGHT)
        figure = f"{seen:,}" if seen < 10**6 else brief(seen)
        canvas.text(figure, bar.cx, plot.bottom - top * unit - 15, Style("number", 22, NIGHT), CENTRE)
        _draw_way(canvas, trial, way, column._replace(y=plot.bottom + 4, h=36))
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 2), RULE)


def _draw_way(canvas: Canvas, trial: str, way: Pick, box: Box) -> None:
    if isinstance(way, str):
        words = {"none": "No event", "win": "You win", "lose": "House wins"}.get(way) or spoken(way)
        canvas.text(words, *box.centre, Style("label", 21, NIGHT), CENTRE, box.w)
    elif trial == "faces":
        canvas.fill(Box.around(*box.centre, 33, 33), NIGHT, 8)
        canvas.icon("flat_die", *box.centre, 0.82, frame=way - 1)
    else:
        draw_token(canvas, way, *box.centre, 0.76)
