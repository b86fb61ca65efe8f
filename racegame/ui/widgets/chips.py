"""Draws chips, face on or lying in piles, and makes the tray from which the player chooses one."""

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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import SMALLEST, Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Painted

# All of these are for a chip of size 1.
THICKNESS = 0.22 * CHIP_RADIUS
FACE_WIDTH = 1.04 * CHIP_RADIUS  # the room for its figure
LYING_FACE_SHARE = 0.75  # a lying chip's face is an oval, which leaves this much of that room
PILE_WOBBLE = 2.2  # how far a chip in a pile may lie to one side
TRAY_REACH = 2 * CHIP_RADIUS + 12  # the width within which a chip in a tray can be clicked
CHOSEN_RISE = 10
CHOSEN_GROWTH = 1.12

# How far a chip in a tray is drawn above the middle of its control.
RESTING_RISE = 2
HOVERED_RISE = 6
PRESSED_RISE = -1

DIMMED_TINT = "#8c8688"
DIMMED_INK = "#15161c"

# Their sizes grow with the chip, and their colours are the chip's own.
FIGURE = Style("number", 38, DIMMED_INK)
TWO_LINE_FIGURE = Style("number", scale.SMALL, DIMMED_INK)
PILE_FIGURE = Style("number", 26, DIMMED_INK)


def design(cents: int) -> tuple[int, str]:
    """Return the index in CHIP_COLOURS, and the printed figure, of the largest chip within an amount."""
    values = chips.denominations(cents)
    return (len(values) - 1) % len(CHIP_COLOURS), brief(values[-1] // DOLLAR)


def draw_chip(canvas: Canvas, cents: int, x: float, y: float, size: float = 1, dimmed: bool = False) -> None:
    """Draw a chip face on, centred on (x, y)."""
    colours, figure = design(cents)
    canvas.icon("chip", x, y, size, tint=DIMMED_TINT if dimmed else None, frame=colours)
    ink = DIMMED_INK if dimmed else _ink_of(colours)
    room = FACE_WIDTH * size
    digits, _, exponent = figure.partition("e")
    if exponent:  # a figure such as "2.5e988" is too wide for one line
        style = _scaled(TWO_LINE_FIGURE, size, ink)
        half_gap = style.size * 0.47
        canvas.text(digits, x, y - half_gap, style, align=CENTRE, room=room)
        canvas.text(f"e{exponent}", x, y + half_gap, style, align=CENTRE, room=room)
    else:
        style = FIGURE._replace(size=FIGURE.size * size, colour=ink)
        canvas.text(figure, x, y, style, align=CENTRE, room=room)


def draw_lying(canvas: Canvas, cents: int, x: float, y: float, size: float = 1, turned: int = 0) -> None:
    """Draw a chip lying on the table. It has two pictures, for an even `turned` and for an odd one."""
    colours, _ = design(cents)
    canvas.icon("lying_chip", x, y, size, frame=colours * 2 + turned % 2)


def draw_pile(
    canvas: Canvas, pile: Sequence[int], x: float, y: float, size: float = 1, tallest: int = 6
) -> None:
    """Draw a pile that stands on (x, y). `pile` has each chip's cents, from the bottom up.

    Only the top `tallest` chips are shown. The top one has its figure, if that fits.
    """
    if not pile:
        return
    canvas.icon("chip_shadow", x, y, size)
    for level, cents in enumerate(pile[-tallest:]):
        top = (x + math.sin(level * 2.4) * PILE_WOBBLE * size, y - level * THICKNESS * size)
        draw_lying(canvas, cents, *top, size, turned=level)
    colours, figure = design(pile[-1])
    style = _scaled(PILE_FIGURE, size, _ink_of(colours))
    if canvas.type.width(figure, style) <= FACE_WIDTH * size * LYING_FACE_SHARE:
        canvas.text(figure, *top, style, CENTRE)


def chip_tray(
    env: Env, places: Mapping[int, Point], size: float, in_hand: int, why_not: Callable[[int], str | None]
) -> list[Control]:
    """Return a control for each chip that the player can choose. C presses the next one that can be used.

    Chips are known by their cents. `places` has the centre of each, `in_hand` is the one that is chosen
    now, and `why_not` returns the reason that one cannot be used, or None.
    """
    controls = {
        cents: _tray_chip(env, cents, place, size, is_in_hand=cents == in_hand, refusal=why_not(cents))
        for cents, place in places.items()
    }
    usable = [cents for cents, control in controls.items() if not control.refusal]
    following = next((cents for cents in usable if cents > in_hand), min(places))
    controls[following].keys = (pygame.K_c,)
    return list(controls.values())


def _tray_chip(
    env: Env, cents: int, place: Point, size: float, *, is_in_hand: bool, refusal: str | None
) -> Control:
    """Return the control for one chip in a tray. The one in hand is raised and ringed."""
    is_dimmed = bool(refusal)
    is_chosen = is_in_hand and not is_dimmed
    x, y = place
    drawn_size = size
    if is_chosen:
        y -= CHOSEN_RISE * size
        drawn_size *= CHOSEN_GROWTH
    reach = TRAY_REACH * size
    box = Box.around(x, y, reach, reach)

    def choose() -> None:
        env.chosen_chip = cents

    def draw(canvas: Canvas, mood: Mood) -> None:
        drawn_y = y - _rise_for(mood)
        if is_chosen:
            canvas.icon("halo", x, drawn_y, drawn_size)
        draw_chip(canvas, cents, x, drawn_y, size=drawn_size, dimmed=is_dimmed)

    def draw_cached(canvas: Canvas, mood: Mood) -> None:
        canvas.cached(box, (cents, is_chosen, is_dimmed, mood), partial(draw, canvas, mood))

    return Painted(
        f"chip-{cents}",
        box,
        choose,
        paint=draw_cached,
        refusal=refusal,
        hint="C goes to the next chip",
        sound="chip_back",
        radius=reach / 2,
    )


def _rise_for(mood: Mood) -> float:
    if mood.pressed:
        return PRESSED_RISE
    return HOVERED_RISE if mood.hovered else RESTING_RISE


def _ink_of(colours: int) -> str:
    _body, _markings, ink = CHIP_COLOURS[colours]
    return ink


def _scaled(style: Style, size: float, ink: str) -> Style:
    """Return the style for a chip of that size, but never one too small to read."""
    return style._replace(size=max(SMALLEST, style.size * size), colour=ink)
