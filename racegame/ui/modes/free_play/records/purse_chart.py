"""The purse over time."""

import itertools
import math
from collections.abc import Sequence

from racegame.artspec.theme import GOLD, MINT, NIGHT, SAGE, SLATE
from racegame.betting.money import DOLLAR, brief
from racegame.modes.free_play.records import Stretch
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

AMOUNT_DX = -14  # from the left of the plot
ROUND_DY = 22  # from its foot
GRID_THICKNESS = 1.5
CURVE_THICKNESS = 3.5
DOT_WIDTH = 13
DOT_RIM_WIDTH = 17
LABEL = Style("label", scale.SMALLER, SAGE, track=0.5)
UNDER_CURVE = "#33423a"

MOST_LINES = 5  # across the plot, above the lowest
HIGHEST_LINEAR = 10_000 * DOLLAR  # past this the scale goes in powers of ten, or early rounds would vanish


class PurseChart:
    """A curve of the purse against the rounds played, with a dot at each new purse and at the present."""

    def __init__(self, stretches: Sequence[Stretch], plot: Box) -> None:
        self.peak_cents = max(stretch.high_cents for stretch in stretches)
        self.is_logarithmic = self.peak_cents > HIGHEST_LINEAR
        self._plot = plot
        self._rounds = sum(stretch.rounds for stretch in stretches)
        self._levels = (
            _powers_of_ten(self.peak_cents) if self.is_logarithmic else _even_steps(self.peak_cents)
        )
        self._points, self._fresh_starts = self._trace(stretches)

    def draw(self, canvas: Canvas) -> None:
        plot = self._plot
        canvas.polygon(((plot.x, plot.bottom), *self._points, (plot.right, plot.bottom)), UNDER_CURVE)
        self._draw_axes(canvas)
        canvas.curve(self._points, GOLD, CURVE_THICKNESS)
        for point in self._fresh_starts:
            _draw_dot(canvas, point, MINT)
        _draw_dot(canvas, self._points[-1], GOLD)

    def _trace(self, stretches: Sequence[Stretch]) -> tuple[tuple[Point, ...], list[Point]]:
        """Return the points of the curve, and those of them at which a new purse was taken."""
        played = 0
        purse_cents = stretches[0].first_cents
        points = [self._point(played, purse_cents)]
        fresh_starts = []
        for stretch in stretches:
            if stretch.first_cents > purse_cents:
                fresh_starts.append(self._point(played, stretch.first_cents))
                points.append(fresh_starts[-1])
            amounts = _amounts_passed(stretch)
            for step, cents in enumerate(amounts, start=1):
                points.append(self._point(played + stretch.rounds * step / len(amounts), cents))
            played += stretch.rounds
            purse_cents = stretch.last_cents
        without_repeats = tuple(point for point, _ in itertools.groupby(points))
        return without_repeats, fresh_starts

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self._plot
        for cents in self._levels:
            y = self._y(cents)
            canvas.fill(Box(plot.x, y - GRID_THICKNESS / 2, plot.w, GRID_THICKNESS), SLATE)
            canvas.text(f"${brief(cents // DOLLAR)}", plot.x + AMOUNT_DX, y, LABEL, RIGHT)
        # After a single round the middle is also the start, and the later key replaces it.
        alignments = {self._rounds // 2: CENTRE, 0: LEFT, self._rounds: RIGHT}
        for played, align in alignments.items():
            words = f"ROUND {played:,}" if played else "START"
            canvas.text(words, self._x(played), plot.bottom + ROUND_DY, LABEL, align)

    def _point(self, played: float, cents: int) -> Point:
        return self._x(played), self._y(cents)

    def _x(self, played: float) -> float:
        return self._plot.x + self._plot.w * played / self._rounds

    def _y(self, cents: int) -> float:
        top = self._levels[-1]
        if self.is_logarithmic:
            share = math.log10(max(1, cents // DOLLAR)) / math.log10(top // DOLLAR)
        else:
            share = cents / top
        return self._plot.bottom - self._plot.h * share


def _amounts_passed(stretch: Stretch) -> list[int]:
    """Return the amounts that the curve goes through in a stretch, ending with the stretch's last.

    The order of its lowest and highest is not kept, so a stretch that gained is drawn dipping first.
    """
    extremes = {stretch.low_cents, stretch.high_cents} - {stretch.first_cents, stretch.last_cents}
    has_gained = stretch.last_cents > stretch.first_cents
    return [*sorted(extremes, reverse=not has_gained), stretch.last_cents]


def _draw_dot(canvas: Canvas, point: Point, colour: str) -> None:
    canvas.fill(Box.around(*point, DOT_RIM_WIDTH, DOT_RIM_WIDTH), NIGHT, radius=9)
    canvas.fill(Box.around(*point, DOT_WIDTH, DOT_WIDTH), colour, radius=7)


def _even_steps(peak_cents: int) -> list[int]:
    """Return round amounts, evenly spaced from nothing to just over the peak."""
    steps = (figure * 10**power * DOLLAR for power in itertools.count() for figure in (1, 2, 5))
    step = next(step for step in steps if step * MOST_LINES > peak_cents)
    return list(range(0, peak_cents + step + 1, step))


def _powers_of_ten(peak_cents: int) -> list[int]:
    """Return amounts from a dollar to over the peak, skipping powers if there would be too many."""
    digits = math.floor(math.log10(peak_cents // DOLLAR)) + 1
    step = math.ceil(digits / MOST_LINES)
    return [10**power * DOLLAR for power in range(0, digits + step, step)]
