"""Draws the labels that travel with the horses: a pointer, the horse's number, and a word or two."""

import math
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, LOSS, MINT, NIGHT
from racegame.ui.games.horse_race.camera import Framing
from racegame.ui.games.horse_race.labels import POINTER, Label, Tone, Wording
from racegame.ui.games.horse_race.motion import Field
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import CAP_HEIGHT, Style
from racegame.ui.widgets.wording import draw_token

# The ground and the ink of each.
COLOURS = {
    Tone.NAME: (NIGHT, CREAM),
    Tone.YOURS: (GOLD, NIGHT),
    Tone.GAIN: (MINT, NIGHT),
    Tone.SETBACK: (LOSS, CREAM),
}

# These are shares of a label's height.
TEXT_SIZE = 0.72
TOKEN_SIZE = 0.018
TOKEN_WELL = 0.06  # from the label's edge to the dark square behind the token
WORDS_INDENT = 1.14
PADDING = 0.32  # after the words
RADIUS = 0.22
POINTER_BASE = 0.28  # from its middle to each of its corners

GROUND_MARK = Box(-310, -16, 300, 38)  # in centimetres, from the ground under its nose
GROUND_MARK_LINE = 4.5
GROUND_MARK_SIDES = 64

WORDS = Style("number", 26, CREAM, track=0.8)
WIDEST_WORDS = 560


def label_width(canvas: Canvas, wording: Wording, height: float) -> float:
    """Return a label's width without its pointer."""
    words = min(WIDEST_WORDS, canvas.type.width(wording.words, _style(wording, height)))
    return words + (WORDS_INDENT + PADDING) * height


def draw_label(canvas: Canvas, label: Label) -> None:
    """Draw a label, from a picture that is kept while it travels with its horse."""
    x, y, width, height = label.box
    at_corner = Label(label.wording, Box(0, 0, width, height), label.is_ahead)
    canvas.sticker(at_corner.box, at_corner, partial(_paint_label, canvas, at_corner), moved=(x, y))


def _paint_label(canvas: Canvas, label: Label) -> None:
    wording = label.wording
    ground, _ = COLOURS[wording.tone]
    height = label.box.h
    width = label.box.w - POINTER
    plate = label.box.right_part(width) if label.is_ahead else label.box.left_part(width)
    base_x = plate.x + 1 if label.is_ahead else plate.right - 1
    corners = [(base_x, plate.cy + side * POINTER_BASE * height) for side in (-1, 1)]
    canvas.polygon([label.tip, *corners], ground)
    canvas.fill(plate, ground, RADIUS * height)
    well = plate.left_part(height).inset(TOKEN_WELL * height)
    canvas.fill(well, NIGHT, RADIUS * height)
    draw_token(canvas, wording.lane, *well.centre, TOKEN_SIZE * height)
    x = plate.x + WORDS_INDENT * height
    style = _style(wording, height)
    words = canvas.type.shortened(wording.words, style, WIDEST_WORDS)
    overhang = max(0, _depth(canvas, words, style) - height / 2)
    canvas.text(words, x, plate.cy - overhang, style, room=WIDEST_WORDS)


def _depth(canvas: Canvas, words: str, style: Style) -> float:
    """Return how far a line reaches below its middle, with a pixel to spare. Arabic has long tails."""
    lettered = canvas.type.set(words, style, WIDEST_WORDS)
    below_baseline = lettered.piece.top + lettered.piece.surface.get_height()
    return (lettered.size * CAP_HEIGHT / 2 + below_baseline + 1) / canvas.view.scale


def draw_ground_mark(canvas: Canvas, lane: int, field: Field, framing: Framing) -> None:
    """Draw the gold ring that travels on the turf round the hooves of a player's horse. It can hide nothing.

    A close shot crowds the horses that it is not about, so round one of those it could be another's.
    """
    if lane in framing.bystanders:
        return
    scale = framing.lens.scale
    ring = Box(*(centimetres * scale for centimetres in GROUND_MARK))
    paint = partial(_paint_ring, canvas, ring, line=GROUND_MARK_LINE * scale)
    canvas.sticker(ring, GOLD, paint, moved=(framing.x(field.runners[lane].nose), framing.lane_y[lane]))


def _paint_ring(canvas: Canvas, box: Box, line: float) -> None:
    angles = (math.tau * corner / GROUND_MARK_SIDES for corner in range(GROUND_MARK_SIDES + 1))
    corners = (
        (box.cx + math.cos(angle) * box.w / 2, box.cy + math.sin(angle) * box.h / 2) for angle in angles
    )
    canvas.curve(tuple(corners), GOLD, line)


def _style(wording: Wording, height: float) -> Style:
    _, ink = COLOURS[wording.tone]
    return WORDS._replace(size=round(TEXT_SIZE * height), colour=ink)
