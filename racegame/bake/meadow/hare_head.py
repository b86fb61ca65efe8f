"""The hare's head, centred on the skull and facing right."""

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    mix,
    oval,
    placed,
    ribbon,
    spline,
    stroke,
    turn,
)
from racegame.bake.meadow.anatomy import DARK, GULLET, IVORY, PINK, WHITE, Mood, eye

FUR, UMBER = "#cc8448", "#5a382e"
NOSE_X = 82

EAR_WIDTHS = (10, 16, 22, 24, 22, 15, 0)
EAR_BENDS = (0, 0.06, 0.2, 0.55, 0.85, 1)  # the share of the curl that each link has taken up
JAW_DROP = {"laugh": 14, "gasp": 16, "frown": 4, "snore": 4}


def ear(c: Canvas, root: complex, degrees: float, curl: float, dim: float) -> None:
    spine = [root]
    for bend in EAR_BENDS:
        spine.append(spine[-1] - 28j * turn(degrees + curl * bend))
    shape = ribbon(spine, EAR_WIDTHS)
    fill(c, shape, mix(FUR, SHADE, dim))
    fill(c, ribbon(spine[:-1], (0, 6, 11, 12, 10, 0)), mix(PINK, SHADE, dim))
    with inside(c, shape):
        fill(c, oval(spine[-1], 31), UMBER)
    edge(c, shape, 4 - 5j, SHADE, 0.2)
    edge(c, shape, -2 + 2j, SUN, 0.55)


def teeth(c: Canvas, at: complex) -> None:
    with placed(c, at, 1, -6):
        fill(c, box(-8.5, -1, 17, 16, 4), "#b99a80")
        for left in (-7.5, 0.5):
            fill(c, box(left, -1, 7, 15, 2.6), "#ffffff")


def mouth(c: Canvas, mood: Mood) -> None:
    match mood.mouth:
        case "smile":
            teeth(c, 56 + 24j)
            line(c, [24 + 13j, 38 + 23j, 58 + 24j, 70 + 16j, 72 + 4j], DARK, 3)
            line(c, [19 + 17j, 23 + 12j, 29 + 10j], DARK, 2.4)
        case "grit":
            grimace = spline([24 + 17j, 46 + 21j, 69 + 17j, 69 + 17j, 56 + 33j, 28 + 33j])
            fill(c, grimace, WHITE)
            for x in (35, 47, 58):
                line(c, [x + 21j, x + 32j], "#b99a80", 1.6)
            stroke(c, grimace, DARK, 2.6)
        case "frown":
            teeth(c, 57 + 19j)
            line(c, [26 + 36j, 36 + 23j, 56 + 19j, 69 + 15j, 72 + 4j], DARK, 3)
        case "snore":
            fill(c, oval(50 + 31j, 11, 10), GULLET)
            teeth(c, 57 + 21j)
            line(c, [32 + 20j, 56 + 22j, 70 + 15j, 72 + 4j], DARK, 3)
        case _:
            laugh = [20 + 13j, 20 + 13j, 44 + 21j, 68 + 17j, 68 + 17j, 56 + 44j, 34 + 46j]
            gasp = [32 + 25j, 48 + 17j, 64 + 22j, 58 + 44j, 40 + 54j, 28 + 44j]
            gape = spline(laugh if mood.mouth == "laugh" else gasp)
            fill(c, gape, GULLET)
            with inside(c, gape):
                fill(c, oval(40 + 49j, 17, 12), PINK)
                teeth(c, 54 + 17j)
            line(c, [60 + 19j, 70 + 14j, 72 + 4j], DARK, 2.6)


def hare_head(c: Canvas, mood: Mood, ears: float, curl: float, flop: float) -> None:
    """`ears` turns both ears forward, `curl` bends both, and `flop` bends the far one further."""
    ear(c, -2 - 34j, ears + 6, curl + flop, 0.16)
    jaw = JAW_DROP.get(mood.mouth, 0) * 1j
    crown = [-50 - 4j, -38 - 40j, 2 - 54j, 42 - 38j, 72 - 11j, 79 + 10j]
    ruff = [corner for corner in (-52 + 44j, -44 + 34j, -66 + 27j) for _ in range(2)]
    skull = spline([*crown, 64 + 35j + jaw * 0.8, 22 + 50j + jaw, -22 + 48j, *ruff, -51 + 16j])
    fill(c, skull, FUR)
    with inside(c, skull):
        fill(c, spline([-70 + 50j, -24 + 24j, 18 + 16j, 44 + 0j, 72 - 6j, 96 + 20j, 40 + 84j]), IVORY)
        fill(c, oval(16 - 14j, 24, 24), IVORY, 0.4)
        fill(c, oval(-4 + 17j, 15, 10), PINK, 0.6)
    edge(c, skull, 5 - 7j, SHADE, 0.18)
    edge(c, skull, -2 + 3j, SUN, 0.7)
    ear(c, -27 - 30j, ears - 20, curl, 0)
    eye(c, 18 - 13j, 1.12, mood, mix(FUR, UMBER, 0.3))
    with placed(c, 18 - 13j - 26j * mood.stare, 1, mood.slant):
        fill(c, ribbon([-16 + 2j, -2j, 16 + 2j], (0, 3.2, 0)), UMBER)
    mouth(c, mood)
    fill(c, spline([62 - 9j, 74 - 13j, 83 - 4j, 74 + 6j]), "#b8504e")
    fill(c, oval(75 - 8j, 3.6, 2), WHITE, 0.6)
    for tip in (112 - 2j, 114 + 16j):
        line(c, [79 + 10j, (79 + 10j + tip) / 2 - 3j, tip], IVORY, 1.8)
