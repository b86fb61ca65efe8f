"""A pair of dice that are drawn from shapes, so that they are sharp at any size."""

from typing import NamedTuple

from racegame.artspec.theme import CREAM, NIGHT, SLATE
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas

EDGE = "#b3a07c"
GAP = 8
EMPTY_LINE = 3

# These are shares of a die's side.
CORNER = 0.2
EDGE_DEPTH = 0.06
PIP_WIDTH = 0.2
PIP_STEP = 0.255

PIP_CORNER = 0.47  # of a pip's width; a full half leaves the canvas no middle to stretch, and looks pointed

_MIDDLE = ((0, 0),)
_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
PIPS = {
    1: _MIDDLE,
    2: _DIAGONAL,
    3: (*_DIAGONAL, *_MIDDLE),
    4: _CORNERS,
    5: (*_CORNERS, *_MIDDLE),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class Dice(NamedTuple):
    """How the pair looks in one picture."""

    faces: tuple[int, int]
    heights: tuple[float, float] = (1, 1)  # as shares of the side; a die is foreshortened as it turns over


# Every throw tumbles through these same pictures, so they tell nothing of how it will land.
TUMBLES = 2  # times that the dice go through these in a move
TUMBLE = (
    Dice((2, 5), heights=(0.7, 0.9)),
    Dice((6, 3), heights=(0.4, 0.6)),
    Dice((3, 1), heights=(0.85, 0.4)),
    Dice((5, 4), heights=(0.5, 0.85)),
    Dice((1, 6), heights=(0.75, 0.6)),
)


def tumbling(landing: float) -> Dice:
    """Return the picture for a share of the tumble, from 0 to 1."""
    return TUMBLE[int(landing * TUMBLES * len(TUMBLE)) % len(TUMBLE)]


def draw_dice(canvas: Canvas, dice: Dice, box: Box) -> None:
    """Draw the two dice side by side, as wide as the box."""
    for face, height, place in zip(dice.faces, dice.heights, box.columns(1, 1, gap=GAP), strict=True):
        draw_die(canvas, face, Box.around(*place.centre, place.w, place.w * height))


def draw_empty_places(canvas: Canvas, box: Box) -> None:
    """Draw the outlines of where the dice will land."""
    for place in box.columns(1, 1, gap=GAP):
        canvas.outline(place, SLATE, radius=place.w * CORNER, line=EMPTY_LINE)


def draw_die(canvas: Canvas, face: int, die: Box) -> None:
    """Draw one die. A box that is less high than wide shows it turning over."""
    canvas.fill(die.moved(0, die.w * EDGE_DEPTH), EDGE, radius=die.w * CORNER)
    canvas.fill(die, CREAM, radius=die.w * CORNER)
    width = die.w * PIP_WIDTH
    for across, down in PIPS[face]:
        x = die.cx + across * die.w * PIP_STEP
        y = die.cy + down * die.h * PIP_STEP
        canvas.fill(Box.around(x, y, width, die.h * PIP_WIDTH), NIGHT, radius=width * PIP_CORNER)
