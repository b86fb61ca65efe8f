"""The turf, twice over: as it lies, and as it looks to a camera that keeps up with a gallop."""

from random import Random
from typing import NamedTuple

from racegame.artspec.lenses import Lens
from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, GOLD
from racegame.bake.course.landscape import wrapped
from racegame.bake.course.settings import Setting
from racegame.bake.course.track import lens as sliver
from racegame.bake.ink import Canvas, box, fill, grain, linear, mix, moved, oval, paint, poly, ribbon, union

ABOVE_VERGE = 16  # how far the turf reaches behind the posts and markers
HOOF_SHARE = 0.6  # of a mown band, that lies beyond where hooves touch
PUDDLES = 11
PUDDLE_STRETCH = 1.7  # at a gallop


class Ground(NamedTuple):
    """A stretch of turf: its setting, the lens that it is seen through, and how it is mown."""

    setting: Setting
    lens: Lens
    bands: int  # that are mown between the far lane and the near one
    bottom: float

    @property
    def top(self) -> float:
        return self.lens.verge_y - ABOVE_VERGE

    def size_at(self, y: float) -> float:
        """Return how large the grass is drawn at y. It grows a little toward the camera."""
        return self.lens.scale * (1 + 0.7 * (y - self.top) / (self.bottom - self.top))

    def spots(self, count: int, rng: Random) -> list[complex]:
        """Return places that are scattered over it, from far to near."""
        depths = sorted(rng.uniform(self.top, self.bottom) for _ in range(count))
        return [complex(rng.uniform(0, WIDTH), y) for y in depths]


def mown(c: Canvas, ground: Ground) -> None:
    """Paint the bare colour, with every other lane a little darker."""
    s = ground.setting
    c.drawPaint(paint(linear(ground.top * 1j, ground.bottom * 1j, *s.turf)))
    depth = (ground.lens.near_y - ground.lens.far_y) / (ground.bands - 1)
    for band in range(0, ground.bands + 3, 2):
        top = ground.lens.lane_y(band, ground.bands) - HOOF_SHARE * depth
        fill(c, box(-20, top, WIDTH + 40, depth), s.streaks[1], 0.19, blur=ground.lens.scale)


def puddles(c: Canvas, ground: Ground, stretch: float) -> None:
    s = ground.setting
    rng = Random(8)
    for number in range(PUDDLES):
        y = ground.top + 40 + (ground.bottom - ground.top - 130) * (number * 0.382 % 1)
        size = ground.size_at(y)
        length = rng.uniform(36, 64) * size * stretch
        depth = rng.uniform(4, 6.5) * size / stretch
        lobe = complex(length * rng.choice((-0.8, -0.5, 0.5, 0.8)), depth * rng.choice((-0.8, 1)))
        for x in wrapped((number + rng.random()) * WIDTH / PUDDLES, length * 1.6):
            at = complex(x, y)
            pool = union(oval(at, length, depth), oval(at + lobe, length * 0.7, depth * 0.7))
            fill(c, moved(pool, -1.8j * size), s.streaks[1], 0.45)
            fill(c, pool, mix(s.sky[2], s.sky[1], 0.2), 0.62)
            fill(c, sliver(at - length * 0.2, length * 0.4, 0.8 * size), s.orb.colour, 0.7)


def tuft(c: Canvas, root: complex, size: float, colour: str, rng: Random) -> None:
    blades = [complex(lean + rng.uniform(-1.5, 1.5), -rng.uniform(7, 12)) for lean in (-6, -2, 2, 6)]
    for x in wrapped(root.real, 12 * size):
        for tip in blades:
            foot = complex(x + tip.real * 0.4 * size, root.imag)
            bend = foot + complex(tip.real * 0.25, tip.imag * 0.55) * size
            fill(c, ribbon([foot, bend, foot + tip * size], (size, size * 0.8, 0)), colour, 0.5)


def still(c: Canvas, ground: Ground) -> None:
    """Draw the turf at rest, with patches, blades, tufts and a few daisies."""
    s = ground.setting
    rng = Random(1)
    mown(c, ground)
    for at in ground.spots(110, rng):
        radius = rng.uniform(30, 80) * ground.size_at(at.imag)
        tone = rng.choice(s.streaks)
        for x in wrapped(at.real, radius * 2):
            fill(c, oval(complex(x, at.imag), radius, radius * 0.3), tone, 0.08, blur=radius * 0.14)
    for at in ground.spots(round(5200 / ground.lens.scale**1.5), rng):
        size = ground.size_at(at.imag)
        tip = complex(rng.uniform(-2.5, 2.5), -rng.uniform(4, 8)) * size
        tone = rng.choice(s.streaks)
        for x in wrapped(at.real, 4 * size):
            root = complex(x, at.imag)
            fill(c, poly([root - size, root + tip, root + size]), tone, 0.24)
    for at in ground.spots(round(190 / ground.lens.scale), rng):
        tuft(c, at, ground.size_at(at.imag) * rng.uniform(0.7, 1.1), rng.choice(s.streaks), rng)
    if s.raining:
        puddles(c, ground, stretch=1)
    else:
        daisies(c, ground, rng)
    grain(c, 0.03)


def daisies(c: Canvas, ground: Ground, rng: Random) -> None:
    for clump in ground.spots(16, rng):
        size = ground.size_at(clump.imag)
        for _ in range(rng.randrange(2, 6)):
            at = clump + complex(rng.gauss(0, 15), rng.gauss(0, 4)) * size
            for x in wrapped(at.real, 3 * size):
                fill(c, oval(complex(x, at.imag), 2.3 * size, 1.5 * size), CREAM, 0.75)
                fill(c, oval(complex(x, at.imag), 0.8 * size), GOLD)


def streaked(c: Canvas, ground: Ground) -> None:
    """Draw the turf at a gallop. Nothing on it repeats at a short interval, which would flicker."""
    s = ground.setting
    rng = Random(2)
    mown(c, ground)
    for count, length, thickness, alpha in ((70, 330, 5, 0.07), (380, 110, 1.2, 0.2)):
        for at in ground.spots(round(count / ground.lens.scale), rng):
            size = ground.size_at(at.imag)
            reach = length * size * rng.uniform(0.4, 1.2)
            tone = rng.choice(s.streaks)
            for x in wrapped(at.real, reach):
                fill(c, sliver(complex(x, at.imag), reach, thickness * size), tone, alpha)
    if s.raining:
        puddles(c, ground, PUDDLE_STRETCH)
    grain(c, 0.03)
