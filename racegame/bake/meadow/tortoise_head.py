"""The tortoise's head and cap, centred on the skull and facing right."""

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    Shape,
    edge,
    fill,
    inside,
    line,
    mix,
    oval,
    ribbon,
    solid,
    spline,
    stroke,
)
from racegame.bake.meadow.anatomy import DARK, GULLET, PINK, WHITE, Mood, eye

SKIN, THROAT, MOSS, COBALT = "#b0cb5e", "#f0eaa8", "#24404a", "#2f6fb8"
NOSE_X = 54
CAP_SEAT = -8 - 34j

JAW_DROP = {"laugh": 10, "gasp": 12, "snore": 8}


def skull(mood: Mood) -> Shape:
    jaw = JAW_DROP.get(mood.mouth, 0) * 1j
    return spline([-48 + 0j, -34 - 34j, 2 - 43j, 35 - 24j, 54 + 2j, 44 + 28j + jaw, 6 + 41j + jaw, -32 + 32j])


def mouth(c: Canvas, mood: Mood) -> None:
    match mood.mouth:
        case "smile":
            line(c, [-2 + 13j, 12 + 22j, 32 + 21j, 49 + 12j], DARK, 3)
            line(c, [-6 + 16j, -3 + 12j, 2 + 10j], DARK, 2.2)
        case "frown":
            line(c, [4 + 29j, 16 + 19j, 34 + 16j, 48 + 19j], DARK, 3)
        case "grit":
            grimace = spline([0 + 14j, 24 + 16j, 49 + 11j, 49 + 11j, 34 + 27j, 4 + 29j])
            fill(c, grimace, WHITE)
            for x in (11, 23, 35):
                line(c, [x + 16j, x + 27j], "#b9b48c", 1.6)
            stroke(c, grimace, DARK, 2.6)
        case _:
            laugh = [-4 + 11j, -4 + 11j, 22 + 17j, 49 + 11j, 49 + 11j, 34 + 37j, 10 + 38j]
            gasp = [14 + 20j, 28 + 13j, 41 + 20j, 36 + 37j, 22 + 42j, 12 + 34j]
            gape = spline(laugh if mood.mouth == "laugh" else gasp)
            fill(c, gape, GULLET)
            with inside(c, gape):
                fill(c, oval(18 + 40j, 16, 11), PINK)


def tortoise_head(c: Canvas, mood: Mood) -> None:
    shape = skull(mood)
    fill(c, shape, SKIN)
    with inside(c, shape):
        fill(c, spline([-22 + 56j, -8 + 26j, 18 + 19j, 60 + 8j, 50 + 64j]), THROAT)
        fill(c, oval(-17 + 12j, 12, 8), PINK, 0.65)
    edge(c, shape, 5 - 4j, SHADE, 0.16)
    edge(c, shape, -2 + 3j, SUN, 0.7)
    eye(c, 10 - 9j, 0.98, mood, mix(SKIN, MOSS, 0.28))
    mouth(c, mood)
    fill(c, oval(43 - 3j, 2, 2.6), DARK)


def cap(c: Canvas) -> None:
    """Drawn about the point that rests on `CAP_SEAT`."""
    fill(c, oval(-4 - 26j, 6, 4), "#1f4a86")
    crown = spline([-40 + 16j, -40 + 16j, -38 - 10j, -6 - 26j, 27 - 18j, 41 - 2j, 41 - 2j, 3j])
    solid(c, crown, COBALT, 3 - 6j, 0.22)
    line(c, [-4 - 25j, 4 - 12j, 5 + 1j], "#1f4a86", 1.6, 0.7)
    fill(c, ribbon([10 + 1j, 38 - 2j, 66 + 1j], (2, 5, 2)), "#1f4a86")
