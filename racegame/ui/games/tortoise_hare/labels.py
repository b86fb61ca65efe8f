"""Draws the bubble beside each animal, which names its move and counts the squares as it covers them."""

import math
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT, SLATE
from racegame.ui.games.tortoise_hare.beats import Beat, could_finish
from racegame.ui.games.tortoise_hare.camera import LANDED, SETS_OFF, square_at
from racegame.ui.games.tortoise_hare.country import PATHS
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import spoken, with_sign

OFFSETS = {"hare": (-120, -372), "tortoise": (-180, 40)}  # from the ground under the animal's nose
HIGH_MOVES = ("big_hop", "big_slip")
HIGH_MOVE_RISE = 124

HEIGHT = 50
PADDING = 16  # on each side of the words
WELL_WIDTH = 66  # the dark part, which holds the count
WELL_INSET = 5

WORDS = Style("number", scale.LEAD, CREAM, track=1)
COUNT = Style("number", scale.LEAD, CREAM)


class Label(NamedTuple):
    """What an animal's bubble says, and the colour that it is said on."""

    words: str
    squares: int  # of a named move, or so far in a stretch; negative for a slip
    ground: str


def label_for(animal: str, beat: Beat, acted: float) -> Label | None:
    """Return the label of an animal that has `acted` that share of a beat, or None if it has none yet.

    A move that could win is not named until it has landed.
    """
    before, after = beat.squares_of(animal)
    move = beat.pose(animal)
    named_from = LANDED if could_finish(animal, before) else SETS_OFF
    if acted < named_from:
        return None
    if not beat.is_stretch:
        return Label(spoken(move.name), after - before, GOLD if move.squares > 0 else LOSS)
    reached = after if acted >= LANDED else round(square_at(before, after, move.name, acted))
    return Label(f"over {len(beat.turns)} turns", reached - before, SLATE)


def draw_label(canvas: Canvas, animal: str, beat: Beat, *, acted: float, nose_x: float) -> None:
    """Draw an animal's bubble, if it has one. It points at the animal, and rises out of the way of a leap."""
    label = label_for(animal, beat, acted)
    if label is None:
        return
    dx, dy = OFFSETS[animal]
    if beat.pose(animal).name in HIGH_MOVES:
        dy -= round(HIGH_MOVE_RISE * math.sqrt(math.sin(math.pi * clamp(acted))))
    words = label.words.upper()
    style = WORDS.coloured(NIGHT if label.ground == GOLD else CREAM)
    width = canvas.type.width(words, style) + 2 * PADDING + WELL_WIDTH
    box = Box.around(nose_x + dx, PATHS[animal] + dy, width, HEIGHT)
    well = box.inset(WELL_INSET).right_part(WELL_WIDTH)

    canvas.fill(box, label.ground, radius=10)
    if dy < 0:
        canvas.icon("pointer", box.cx, box.bottom, tint=label.ground)
    else:
        canvas.icon("pointer_up", box.cx, box.y, tint=label.ground)
    canvas.text(words, box.x + PADDING, box.cy, style)
    canvas.fill(well, NIGHT, radius=7)
    canvas.text(with_sign(label.squares), *well.centre, COUNT, CENTRE)
