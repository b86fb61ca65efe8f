"""The gold cup on its plinth."""

from random import Random

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.course.settings import DEEP
from racegame.bake.course.trimmings import garland, glint, star, swag
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    line,
    linear,
    oval,
    placed,
    ribbon,
    solid,
    spline,
    text,
)

BRONZE, GLEAM = "#a8641e", "#fff4c0"
PROFILE = (48 - 140j, 48 - 140j, 45 - 104j, 30 - 72j, 9 - 56j, 7 - 34j, 14 - 20j, 30 - 12j, 30 - 12j)
HANDLE = (44 - 124j, 62 - 138j, 76 - 122j, 64 - 94j, 34 - 76j)


def cup(c: Canvas) -> None:
    metal = linear(
        -50 + 0j, 50 + 0j, BRONZE, "#e8a434", "#ffd868", GLEAM, "#eeb040", stops=[0, 0.3, 0.6, 0.75, 1]
    )
    for side in (-1, 1):
        handle = [complex(side * p.real, p.imag) for p in HANDLE]
        line(c, handle, BRONZE, 9)
        line(c, [p + 1 - 1j for p in handle], "#ffd060", 5.5)
    fill(
        c, spline([-42 - 142j, -42 - 142j, -20 - 157j, -168j, -168j, 20 - 157j, 42 - 142j, 42 - 142j]), metal
    )
    solid(c, oval(-172j, 7), GOLD, 2 - 2j, rim=1)
    body = spline([*PROFILE, *(-p.conjugate() for p in reversed(PROFILE))])
    fill(c, body, metal)
    edge(c, body, 3 - 5j, BRONZE, 0.6)
    for ring in (box(-53, -146, 106, 9, 4.5), box(-14, -52, 28, 9, 4.5)):
        solid(c, ring, metal, -2.5j, 0.3, 1)
    fill(c, star(-104j, 17), BRONZE, 0.7)
    solid(c, box(-38, -14, 76, 16, 3), "#4e2a22", 6 - 2j)
    fill(c, ribbon([-68 - 104j, -80 - 72j, -72 - 36j], (3, 6, 0)), RED)
    fill(c, ribbon([68 - 104j, 78 - 74j, 84 - 42j], (3, 6, 0)), RED)
    for at, radius in ((34 - 142j, 20), (-24 - 84j, 9), (66 - 170j, 10)):
        fill(c, glint(at, radius), "#fffdf0")


def trophy(c: Canvas) -> None:
    """About 340 tall, standing on the origin."""
    shaft = box(-46, -140, 92, 124)
    solid(c, shaft, CREAM, 22 + 0j, 0.17)
    edge(c, shaft, 14j, SHADE, 0.14)
    for slab in (box(-60, -152, 120, 16, 4), box(-56, -30, 112, 14, 4), box(-66, -18, 132, 20, 4)):
        solid(c, slab, CREAM, 8 - 4j, 0.2)
    fill(c, box(-27, -82, 54, 36, 4), DEEP)
    text(c, "1st", 0, -55, 28, GOLD, "number", 0.5)
    garland(c, swag(-48 - 128j, 48 - 128j, 20, 7), 8, Random(8))
    with placed(c, -153j, 1.05):
        cup(c)
