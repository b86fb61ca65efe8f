"""The palace, the castle, and the parts that they are built of. Each is drawn from its foot."""

from racegame.artspec.theme import GOLD, SHADE
from racegame.bake.course.cup.palette import (
    BRONZE,
    CRIMSON,
    MARBLE,
    MARBLE_SHADE,
    ROOF,
    ROYAL,
    ROYAL_DEEP,
    WINDOW_PANE,
)
from racegame.bake.course.cup.regalia import crown, gild
from racegame.bake.course.trimmings import pennant
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    linear,
    oval,
    placed,
    poly,
    solid,
    spline,
    stroke,
    union,
)

DOME = (-1 + 0j, -1 + 0j, -0.92 - 0.5j, -0.5 - 0.95j, -1.15j, 0.5 - 0.95j, 0.92 - 0.5j, 1 + 0j, 1 + 0j)
# The foot, width and height of each of the castle's towers, from the back to the front.
BACK_TOWERS = ((-46 + 0j, 24, 96), (58 + 0j, 22, 86), (6 + 0j, 32, 112))
FRONT_TOWERS = ((-176 + 22j, 28, 58), (176 + 22j, 28, 62), (-100 + 12j, 34, 76), (106 + 12j, 34, 70))


def wall(c: Canvas, left: float, top: float, width: float, height: float) -> None:
    """Draw a marble wall under a cornice."""
    solid(c, box(left, top, width, height), MARBLE, 7 + 0j, 0.14, 0)
    fill(c, box(left, top, width, 7), MARBLE_SHADE)
    fill(c, box(left - 3, top - 3, width + 6, 5, 2), MARBLE)


def windows(c: Canvas, spots: range, top: float, height: float) -> None:
    for x in spots:
        fill(c, box(x - 5, top, 10, height, 5), WINDOW_PANE)
        fill(c, box(x - 7, top + height - 3, 14, 3), MARBLE_SHADE)


def mansard(c: Canvas, middle: float, eaves: float, half_width: float, height: float) -> None:
    """Draw a steep blue roof with round windows and a gold ridge."""
    inset = half_width - height * 0.5
    with placed(c, complex(middle, eaves)):
        slope = poly([-half_width + 0j, complex(-inset, -height), complex(inset, -height), half_width + 0j])
        fill(c, slope, linear(-height * 1j, 0j, *ROOF))
        edge(c, slope, 12 + 0j, SHADE, 0.16)
        line(c, [complex(-inset, -height), complex(inset, -height)], GOLD, 3)
        count = max(1, round(inset / 26))
        for number in range(count):
            at = complex(inset * ((2 * number + 1) / count - 1), -height * 0.45)
            fill(c, oval(at, height * 0.2), GOLD)
            fill(c, oval(at, height * 0.12), ROYAL_DEEP)


def dome(c: Canvas, foot: complex, radius: float) -> None:
    shell = spline([foot + radius * point for point in DOME])
    top = foot - 1.15j * radius
    gild(c, poly([top - radius * 0.12 + 2j, top - radius * 0.55j, top + radius * 0.12 + 2j]))
    gild(c, shell)
    with inside(c, shell):
        for rib in (-0.66, -0.24, 0.24, 0.66):
            line(
                c, [foot + radius * rib, foot + radius * (rib * 0.75 - 0.65j), top], BRONZE, radius / 30, 0.6
            )
    fill(c, box(foot.real - radius - 3, foot.imag - 2, 2 * radius + 6, 5, 2), MARBLE)


def pediment(c: Canvas, foot: complex, half_width: float, height: float) -> None:
    gable = poly([foot - half_width, foot - height * 1j, foot + half_width])
    fill(c, gable, ROYAL)
    stroke(c, gable, MARBLE, height / 6)
    crown(c, foot - height * 0.24j, height / 40)


def palace(c: Canvas) -> None:
    """Draw a palace that is 1,000 wide and 240 tall."""
    mansard(c, 0, eaves=-92, half_width=440, height=28)
    wall(c, -440, -92, 880, 110)
    for top in (-78, -42):
        windows(c, range(-420, 421, 28), top, 25)
    for x in (-450, -250, 250, 450):
        if abs(x) > 400:
            dome(c, x - 120j, 34)
        else:
            mansard(c, x, eaves=-116, half_width=50, height=34)
            pennant(c, x - 150j, 34, GOLD)
        wall(c, x - 46, -116, 92, 134)
        for top in (-100, -60):
            windows(c, range(x - 26, x + 27, 26), top, 30)
    dome(c, -160j, 50)
    wall(c, -52, -158, 104, 44)
    windows(c, range(-36, 37, 18), -149, 18)
    wall(c, -104, -104, 208, 122)
    fill(c, box(-92, -92, 184, 92), WINDOW_PANE)
    for x in range(-90, 91, 30):
        solid(c, box(x - 7, -94, 14, 96), MARBLE, 4 + 0j, 0.18, 0)
        fill(c, box(x - 9, -95, 18, 5), GOLD)
    pediment(c, -104j, 112, 36)


def battlements(c: Canvas, left: int, top: int, width: int, height: int) -> None:
    merlons = (box(x, top - 6, 8, 8) for x in range(left, left + width - 4, 14))
    solid(c, union(box(left, top, width, height), *merlons), "#ece6e8", 4 + 0j, 0.14, 0)


def tower(c: Canvas, foot: complex, width: float, height: float) -> None:
    half = width / 2
    with placed(c, foot - height * 1j):
        solid(c, box(-half, 0, width, height), MARBLE, width * 0.3 + 0j, 0.17, 0)
        solid(c, box(-half - 3, 0, width + 6, 9, 2), MARBLE, -3j, 0.2, 0)
        fill(c, box(-2, 16, 7, 15, 3.5), WINDOW_PANE)
        tip = -width * 1.35j
        pennant(c, tip + 2j, 17, GOLD)
        solid(c, poly([-half - 5 + 0j, tip, half + 5 + 0j]), ROOF[0], width * 0.35 + 0j, 0.26, 0.3)


def castle(c: Canvas) -> None:
    """Draw a castle that is 380 wide and 170 tall."""
    for foot, width, height in BACK_TOWERS:
        tower(c, foot, width, height)
    mansard(c, 0, eaves=-58, half_width=84, height=20)
    wall(c, -82, -58, 164, 60)
    windows(c, range(-60, 61, 24), -47, 17)
    battlements(c, left=-176, top=-16, width=352, height=46)
    for foot, width, height in FRONT_TOWERS:
        tower(c, foot, width, height)
    with inside(c, box(-16, -8, 32, 38)):
        fill(c, box(-16, -8, 32, 60, 16), GOLD)
        fill(c, box(-12, -4, 24, 56, 12), ROYAL_DEEP)
    for x in (-50, 50):
        fill(c, poly([x - 8 - 14j, x + 8 - 14j, x + 8 + 14j, x + 8j, x - 8 + 14j]), CRIMSON)
