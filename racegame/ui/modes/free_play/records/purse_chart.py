"""The purse over time."""

import itertools
import math
from collections.abc import Sequence

from racegame.artspec.theme import GOLD, MINT, NIGHT, SAGE, SLATE
from racegame.betting.money import DOLLAR, brief
from racegame.modes.free_play.records import Stretch
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style

LABEL = Style("label", 20, SAGE, 0.5)
WIDEST_LINEAR = 10_000 * DOLLAR  # past this the scale goes in powers of ten, or the early rounds would vanish
MOST_LINES = 5
UNDER_LINE = "#33423a"


class PurseChart:
    def __init__(self, stretches: Sequence[Stretch], plot: Box) -> None:
        self._plot, self._rounds = plot, sum(stretch.rounds for stretch in stretches)
        peak = max(stretch.high_cents for stretch in stretches)
        self.is_logarithmic = peak > WIDEST_LINEAR
        self._levels = _powers(peak) if self.is_logarithmic else _steps(peak)
        points, self._fresh_starts, played = [self._at(0, stretches[0].first_cents)], [], 0
        for before, stretch in zip((None, *stretches), stretches, strict=False):
            if before and stretch.first_cents > before.last_cents:
                points.append(self._at(played, stretch.first_cents))
                self._fresh_starts.append(points[-1])
            extremes = sorted(
                {stretch.low_cents, stretch.high_cents} - {stretch.first_cents, stretch.last_cents}
            )
            way = extremes if stretch.last_cents > stretch.first_cents else extremes[::-1]
            for step, cents in enumerate((*way, stretch.last_cents), 1):
                points.append(self._at(played + stretch.rounds * step / (len(way) + 1), cents))
            played += stretch.rounds
        self._points = tuple(point for point, _ in itertools.groupby(points))

    def draw(self, canvas: Canvas) -> None:
        plot = self._plot
        canvas.polygon(((plot.x, plot.bottom), *self._points, (plot.right, plot.bottom)), UNDER_LINE)
        for cents in self._levels:
            y = self._at(0, cents)[1]
            canvas.fill(Box(plot.x, y - 0.75, plot.w, 1.5), SLATE)
            canvas.text(f"${brief(cents // DOLLAR)}", plot.x - 14, y, LABEL, RIGHT)
        for number, align in {self._rounds // 2: CENTRE, 0: LEFT, self._rounds: RIGHT}.items():
            words = f"ROUND {number:,}" if number else "START"
            canvas.text(words, self._at(number, 0)[0], plot.bottom + 22, LABEL, align)
        canvas.curve(self._points, GOLD, 3.5)
        for point, colour in (*((start, MINT) for start in self._fresh_starts), (self._points[-1], GOLD)):
            canvas.fill(Box.around(*point, 17, 17), NIGHT, 9)
            canvas.fill(Box.around(*point, 13, 13), colour, 7)

    def _at(self, played: float, cents: int) -> Point:
        top = self._levels[-1]
        if self.is_logarithmic:
            share = math.log10(max(1, cents // DOLLAR)) / math.log10(top // DOLLAR)
        else:
            share = cents / top
        return self._plot.x + self._plot.w * played / self._rounds, self._plot.bottom - self._plot.h * share


def _steps(peak: int) -> list[int]:
    """Round amounts from nothing to just over the peak."""
    steps = (figure * 10**power * DOLLAR for power in itertools.count() for figure in (1, 2, 5))
    step = next(step for step in steps if step * MOST_LINES > peak)
    return list(range(0, peak + step + 1, step))


def _powers(peak: int) -> list[int]:
    digits = math.floor(math.log10(peak // DOLLAR)) + 1
    step = math.ceil(digits / MOST_LINES)
    return [10**power * DOLLAR for power in range(0, digits + step, step)]
