"""Chips, flat or lying in piles."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from racegame.artspec.stage import CHIP_RADIUS
from racegame.artspec.theme import CHIP_COLOURS
from racegame.betting import chips
from racegame.betting.money import DOLLAR, brief
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import SMALLEST, Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Painted

THICKNESS = 0.22 * CHIP_RADIUS
FACE_WIDTH = 1.04 * CHIP_RADIUS


def design(cents: int) -> tuple[int, str]:
    """The colours and figure of the largest chip within an amount."""
    values = chips.denominations(cents)
    return (len(values) - 1) % len(CHIP_COLOURS), brief(values[-1] // DOLLAR)


def draw_chip(canvas: Canvas, cents: int, x: float, y: float, size: float = 1, dimmed: bool = False) -> None:
    number, figure = design(cents)
    canvas.icon("chip", x, y, size, "#8c8688" if dimmed else None, number)
    style = Style("number", 38 * size, "#15161c" if dimmed else CHIP_COLOURS[number][2])
    figures, e, power = figure.partition("e")
    if not power:
        canvas.text(figure, x, y, style, CENTRE, FACE_WIDTH * size)
        return
    small = style._replace(size=max(SMALLEST, 22 * size))  # "2.5e988" is too wide for one line
    for line, side in ((figures, -1), (e + power, 1)):
        canvas.text(line, x, y + side * small.size * 0.47, small, CENTRE, FACE_WIDTH * size)


def draw_lying(canvas: Canvas, cents: int, x: float, y: float, size: float = 1, turned: int = 0) -> None:
    canvas.icon("lying_chip", x, y, size, frame=design(cents)[0] * 2 + turned % 2)


def draw_pile(
    canvas: Canvas, pile: Sequence[int], x: float, y: float, size: float = 1, tallest: int = 6
) -> None:
    """Standing on (x, y). Only the top `tallest` chips are shown."""
    if not pile:
        return
    canvas.icon("chip_shadow", x, y, size)
    for height, cents in enumerate(pile[-tallest:]):
        top = x + math.sin(height * 2.4) * 2.2 * size, y - height * THICKNESS * size
        draw_lying(canvas, cents, *top, size, height)
    number, figure = design(pile[-1])
    style = Style("number", max(18, 26 * size), CHIP_COLOURS[number][2])
    if canvas.type.width(figure, style) <= FACE_WIDTH * size * 0.75:  # its face is an oval
        canvas.text(figure, *top, style, CENTRE)


def chip_tray(
    env: Env, places: Mapping[int, Point], size: float, in_hand: int, why_not: Callable[[int], str | None]
) -> list[Control]:
    """Return a control for each chip, given by its cents. C presses the next one that can be used."""
    controls = {cents: _chip(env, cents, at, size, in_hand, why_not(cents)) for cents, at in places.items()}
    usable = [cents for cents, control in controls.items() if not control.refusal]
    following = next((cents for cents in usable if cents > in_hand), min(places))
    controls[following].keys = (pygame.K_c,)
    return list(controls.values())


def _chip(env: Env, cents: int, at: Point, size: float, in_hand: int, refusal: str | None) -> Control:
    """A chip in a tray. The one in hand is raised and ringed."""
    chosen = cents == in_hand and not refusal
    x, y, reach = at[0], at[1] - 10 * size * chosen, (2 * CHIP_RADIUS + 12) * size

    def paint(canvas: Canvas, mood: Mood) -> None:
        canvas.cached(box, (cents, chosen, not refusal, mood), partial(draw, canvas, mood))

    def draw(canvas: Canvas, mood: Mood) -> None:
        top, grown = y - 2 + (3 if mood.pressed else -4 * mood.hovered), size * (1.12 if chosen else 1)
        if chosen:
            canvas.icon("halo", x, top, grown)
        draw_chip(canvas, cents, x, top, grown, bool(refusal))

    choose, box = partial(setattr, env, "chosen_chip", cents), Box.around(x, y, reach, reach)
    return Painted(
        f"chip-{cents}",
        box,
        choose,
        paint=paint,
        refusal=refusal,
        hint="C goes to the next chip",
        sound="chip_back",
        radius=reach / 2,
    )
