"""The far distance: tall clouds, balloons and snowy mountains. Each layer repeats."""

from random import Random

from racegame.artspec.theme import GOLD
from racegame.bake.course.cup.palette import CRIMSON, MARBLE, ROYAL
from racegame.bake.course.cup.regalia import balloon
from racegame.bake.course.landscape import ridge, wrapped
from racegame.bake.course.settings import Setting
from racegame.bake.ink import Canvas, box, cut, edge, fill, inside, linear, oval, placed, poly, union

CLOUDS = ((180 + 330j, 1.25), (760 + 250j, 0.8), (1210 + 345j, 1.35), (1700 + 235j, 0.9), (480 + 70j, 1.1))
BALLOONS = (
    (130 + 280j, 0.62, (CRIMSON, MARBLE)),
    (470 + 276j, 0.36, (GOLD, MARBLE)),
    (1010 + 280j, 0.56, (GOLD, CRIMSON)),
    (1120 + 272j, 0.3, (ROYAL, MARBLE)),
    (1560 + 276j, 0.46, (ROYAL, GOLD)),
    (1850 + 276j, 0.66, (GOLD, MARBLE)),
)
PEAKS = ((90, 330), (330, 298), (560, 334), (790, 292), (1040, 344), (1330, 306), (1560, 342), (1770, 320))
MOUNTAIN_FOOT = 480
SLOPE = 1.55  # how far a mountain spreads to each side, for each unit of its height
SNOW = "#ffffff"


def tall_cloud(c: Canvas, s: Setting, at: complex, size: float, seed: int) -> None:
    """Draw a heaped cloud with a flat base, about 360 wide at size 1."""
    rng = Random(seed)
    heaps = [
        oval(complex(x, -58 + abs(x) * 0.4 + rng.uniform(-12, 12)), 56 - abs(x) * 0.19)
        for x in range(-140, 141, 40)
    ]
    shape = cut(union(box(-190, -22, 380, 34, 17), oval(-16j, 130, 40), *heaps), box(-300, 12, 600, 99))
    with placed(c, at, size):
        fill(c, shape, linear(-70j, 22j, *s.cloud))
        edge(c, shape, 12 - 9j, s.cloud[1], 0.45)


def clouds(c: Canvas, s: Setting) -> None:
    for seed, (at, size) in enumerate(CLOUDS):
        for x in wrapped(at.real, 200 * size):
            tall_cloud(c, s, complex(x, at.imag), size * 0.8, seed)
    for at, size, colours in BALLOONS:
        balloon(c, at, size, colours)


def mountain(c: Canvas, s: Setting, peak: complex, rng: Random) -> None:
    height = MOUNTAIN_FOOT - peak.imag

    def crag(spread: float) -> list[complex]:
        """Return a rough line down from the peak."""
        steps = (
            complex(spread * share + rng.uniform(-0.07, 0.07), share) for share in (0.14, 0.26, 0.45, 0.7)
        )
        return [peak + height * step for step in (*steps, spread + 1j)]

    left = crag(-SLOPE)
    shape = poly([*reversed(left), peak, *crag(SLOPE)])
    snow_line = [
        peak + complex(tooth * 19, height * (0.24 + tooth % 2 * 0.09) + rng.uniform(-6, 6))
        for tooth in range(-8, 9)
    ]
    fill(c, shape, linear(300j, 450j, *s.ridges[0]))
    with inside(c, shape):
        fill(c, poly([*snow_line, peak - 40j]), SNOW)
        fill(c, poly([*reversed(left), peak, *crag(0.15)]), linear(280j, 460j, ROYAL + "50", ROYAL + "08"))


def peaks(c: Canvas, s: Setting) -> None:
    """Draw the mountains, the tallest furthest off."""
    for x, y in sorted(PEAKS, key=lambda peak: peak[1]):
        for lap in wrapped(x, 400):
            mountain(c, s, complex(lap, y), Random(x))


def mountains(c: Canvas, s: Setting) -> None:
    # The game draws no sky below this ridge.
    ridge(c, 378, 14, 4, s.ridges[0][1], s.haze, rim=s.rim)
    peaks(c, s)
    ridge(c, 420, 26, 9, *s.ridges[1], rim=s.rim)
    ridge(c, 446, 18, 2, *s.ridges[2], rim=s.rim)
