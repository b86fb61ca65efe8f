"""The Fair dice page: bars of what was rolled, each against a mark of what was expected."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PROFIT
from racegame.betting.money import brief
from racegame.modes.free_play.fairness import EVER_UNUSUAL, LOOKS, TRIALS, Counts, counts_of, finding
from racegame.sim.rules import Pick
from racegame.ui.common.panel import HEADING
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.paper import RULE, SMALL
from racegame.ui.widgets.wording import draw_token
from racegame.words import spoken

GRID = Box(40, 226, 1840, 668)
CARDS = [card for row in GRID.rows(1, 1, gap=16) for card in row.columns(1, 1, 1, gap=16)]

# The key above the cards. Each entry is a sample of a mark on a swatch, followed by its meaning.
FIRST_SWATCH = Box(GRID.x + 2, 188, 40, 28)
SAMPLE_WIDTH = 30
MEANING_DX = 50  # from the left of the swatch
KEY_STEP = 86  # plus the width of the meaning
CAUTION = Style("body", scale.NOTE, CREAM)

# A card has a title and a count at the top, a plot of bars, and a verdict with its reason at the foot.
CARD_MARGIN = 22
TITLE_DY = 34
COUNT_DY = 37
COUNT_WIDTH = 220
PLOT_DY = 86
PLOT_HEIGHT = 126
VERDICT_DY = -56  # from the foot
REASON_DY = -23
TITLE = Style("title", scale.LEAD, NIGHT)
REASON = Style("body", scale.SMALL, NIGHT)

# A bar has its figure above it, and under it the way of falling that it counts.
BAR_WIDTH = 50
BAND_OVERHANG = 8
EXPECTED_THICKNESS = 3
AXIS_THICKNESS = 2
FIGURE_DY = -15
WAY_DY = 4
WAY_HEIGHT = 36
DIE_WIDTH = 33
FIGURE = Style("number", scale.SMALL, NIGHT)
WAY = Style("label", 21, NIGHT)
BAND = "#14262e30"

SPREAD = 2  # standard deviations, which hold about 19 bars in 20
BRIEF_FROM = 1_000_000  # a count this large is abbreviated

# Each trial's title, and what it counts.
TITLES = {
    "faces": ("Faces of the dice", "dice"),
    "events": ("Horses’ events", "turns"),
    "lanes": ("Winners by lane", "races"),
    "duels": ("Dice duels", "duels"),
    "tortoise": ("The tortoise’s moves", "moves"),
    "hare": ("The hare’s moves", "moves"),
}
WAY_NAMES = {"none": "No event", "win": "You win", "lose": "House wins"}  # where `spoken` would be unclear
LOOKING_OFTEN = (
    f"With fair dice, {EVER_UNUSUAL.numerator} in {EVER_UNUSUAL.denominator} players who check after each of "
    f"{LOOKS:,} races see “Unusual luck” at some point."
)


class _Bar(NamedTuple):
    """How often a trial fell one way, beside how often it was expected to."""

    way: Pick
    seen: int
    expected: float
    leeway: float  # how far to either side of what is expected the usual range reaches

    @property
    def top(self) -> float:
        """The highest count that the bar or its band reaches."""
        return max(self.seen, self.expected + self.leeway)


def draw_fair_dice(canvas: Canvas, rolled: Mapping[str, Counts]) -> None:
    """Draw the key, and a chart for each trial. `rolled` has the counts of the trials that have any."""
    _draw_key(canvas)
    for trial, card in zip(TRIALS, CARDS, strict=True):
        _draw_trial(canvas, trial, counts_of(rolled, trial), card)


def _draw_key(canvas: Canvas) -> None:
    swatch = FIRST_SWATCH
    for meaning, colour, height in (
        ("ROLLED", GOLD, 20),
        ("EXPECTED", NIGHT, 4),
        ("THE USUAL RANGE", BAND, 20),
    ):
        canvas.fill(swatch, CREAM, radius=5)
        canvas.fill(Box.around(*swatch.centre, SAMPLE_WIDTH, height), colour)
        meaning_width = canvas.text(meaning, swatch.x + MEANING_DX, swatch.cy, HEADING)
        swatch = swatch.moved(KEY_STEP + meaning_width, 0)
    canvas.text(LOOKING_OFTEN, GRID.right, swatch.cy, CAUTION, RIGHT, room=GRID.right - swatch.x)


def _draw_trial(canvas: Canvas, trial: str, counts: Counts, card: Box) -> None:
    title, unit = TITLES[trial]
    inner = card.inset(CARD_MARGIN, 0)
    canvas.panel("card", card)
    canvas.text(title, inner.x, card.y + TITLE_DY, TITLE)
    count = f"{counts.total:,} {unit}".upper()
    canvas.text(count, inner.right, card.y + COUNT_DY, SMALL, RIGHT, room=COUNT_WIDTH)
    _draw_plot(canvas, trial, counts, Box(inner.x, card.y + PLOT_DY, inner.w, PLOT_HEIGHT))
    _draw_finding(canvas, counts, inner)


def _draw_finding(canvas: Canvas, counts: Counts, box: Box) -> None:
    found = finding(counts)
    if counts.luck is None:
        ground = FADED
    elif found.is_odd:
        ground = LOSS
    else:
        ground = PROFIT
    verdict = found.verdict.upper()
    tag(canvas, verdict, box.cx, box.bottom + VERDICT_DY, ground=ground, ink=CREAM, size=scale.SMALL)
    canvas.text(found.reason, box.cx, box.bottom + REASON_DY, REASON, CENTRE, room=box.w)


def _bars(trial: str, counts: Counts) -> list[_Bar]:
    bars = []
    for way, seen, expected in zip(TRIALS[trial], counts.seen, counts.expected, strict=True):
        chance = expected / max(1, counts.total)
        standard_deviation = math.sqrt(expected * max(0, 1 - chance))  # of a binomial count
        bars.append(_Bar(way, seen, expected, leeway=SPREAD * standard_deviation))
    return bars


def _draw_plot(canvas: Canvas, trial: str, counts: Counts, plot: Box) -> None:
    bars = _bars(trial, counts)
    height_of_one = plot.h / max(1, *(bar.top for bar in bars))
    for bar, column in zip(bars, plot.columns(*[1] * len(bars), gap=6), strict=True):
        box = column.inset((column.w - BAR_WIDTH) / 2, 0)
        canvas.fill(box.bottom_part(bar.seen * height_of_one), GOLD)
        if counts.total:
            _draw_expected(canvas, bar, box.inset(-BAND_OVERHANG, 0), height_of_one)
        figure = f"{bar.seen:,}" if bar.seen < BRIEF_FROM else brief(bar.seen)
        canvas.text(figure, box.cx, plot.bottom - bar.top * height_of_one + FIGURE_DY, FIGURE, CENTRE)
        _draw_way(canvas, trial, bar.way, Box(column.x, plot.bottom + WAY_DY, column.w, WAY_HEIGHT))
    canvas.fill(Box(plot.x, plot.bottom, plot.w, AXIS_THICKNESS), RULE)


def _draw_expected(canvas: Canvas, bar: _Bar, box: Box, height_of_one: float) -> None:
    """Draw a band over the usual range, cut off at the axis, and a line at what was expected."""
    down_to_axis = box.bottom_part((bar.expected + bar.leeway) * height_of_one)
    band = down_to_axis.top_part(min(down_to_axis.h, 2 * bar.leeway * height_of_one))
    canvas.fill(band, BAND)
    expected_y = box.bottom - bar.expected * height_of_one
    canvas.fill(Box.around(box.cx, expected_y, box.w, EXPECTED_THICKNESS), NIGHT)


def _draw_way(canvas: Canvas, trial: str, way: Pick, box: Box) -> None:
    """Label a bar with words, a die's face or a lane's token."""
    if isinstance(way, str):
        canvas.text(WAY_NAMES.get(way, spoken(way)), *box.centre, WAY, CENTRE, room=box.w)
    elif trial == "faces":
        canvas.fill(Box.around(*box.centre, DIE_WIDTH, DIE_WIDTH), NIGHT, radius=8)
        canvas.icon("flat_die", *box.centre, size=0.82, frame=way - 1)
    else:
        draw_token(canvas, way, *box.centre, size=0.76)
