"""Draws the words and figures that lie over the meadow."""

import math
from collections.abc import Mapping
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE, SLATE
from racegame.sim.rules import Pick
from racegame.sim.tortoise_hare import FINISH, START, Move, Squares
from racegame.ui.games.tortoise_hare.country import COLOURS, PATHS, Actor
from racegame.ui.games.tortoise_hare.story import story
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import callout, caption
from racegame.ui.widgets.wording import chance_words, draw_token
from racegame.words import spoken

# The title and the story beside it. Here y counts from the scene's `top`, which follows the window's shape.
TITLE_BOX = Box(40, 0, 620, 84)
TITLE_MARGIN = 24
HURRIED_TURN_DY = -13
HASTE_DY = 17
NOTICEABLE_HASTE = 1.2  # times the usual pace
STORY_X = 1072
STORY_WIDTH = 720
TITLE = Style("title", scale.HEADING, CREAM)
TURN = Style("label", 26, SAGE, track=2)
HASTE = Style("label", scale.SMALLER, GOLD, track=1)

# The bubble that names a move. Offsets are from the ground under the animal's nose.
CALLOUT_OFFSETS = {"hare": (-120, -372), "tortoise": (-180, 42)}
CALLOUT_SIZE = 30
HIGH_MOVES = ("big_hop", "big_slip")
HIGH_MOVE_RISE = 124

# The map of both lanes. Here y counts from the foot of the window.
MAP = Box(40, -128, 1840, 114)
LANES = Box(MAP.x + 150, MAP.y + 16, MAP.w - 400, 82)
LANE_GAP = 38
CELL_WIDTH = LANES.w / FINISH
DIVIDER_WIDTH = 3
DIVIDER = "#193038"
MARKED_SQUARES = range(10, FINISH + 1, 10)
NAME_X = MAP.x + 22
SQUARE_X = MAP.right - 150
CHANCE_X = MAP.right - 22
MARK = Style("label", scale.TINY, SAGE)
NAME = Style("label", 25, CREAM, track=1.5)
SQUARE = Style("number", 30, CREAM)
CHANCE = Style("number", scale.LEAD, MINT)
TIE_CHANCE = Style("label", scale.TINY, SAGE, track=0.6)

# The banner over a finished race.
BANNER = Box(40, 18, 1340, 96)
WINNER_X = BANNER.x + 54
VERDICT_X = BANNER.x + 104
VERDICT_WIDTH = 1020
SCORE_X = BANNER.right - 26
TORTOISE_SCORE_Y = BANNER.cy - 15
HARE_SCORE_Y = BANNER.cy + 15
VERDICT = Style("title", 50, CREAM)
SCORE = Style("label", scale.NOTE, SAGE, track=1.5)


def draw_title(canvas: Canvas, top: float, turn: int, haste: float) -> None:
    """Draw the game's name and the turn, and say so if the race has been noticeably sped up."""
    box = TITLE_BOX.moved(0, top)
    inner = box.inset(TITLE_MARGIN, 0)
    canvas.panel("panel", box)
    canvas.text("Tortoise & Hare", inner.x, inner.cy, TITLE)
    if haste >= NOTICEABLE_HASTE:
        canvas.text(f"TURN {turn}", inner.right, inner.cy + HURRIED_TURN_DY, TURN, RIGHT)
        canvas.text(f"SPED UP {haste:.1f}×", inner.right, inner.cy + HASTE_DY, HASTE, RIGHT)
    else:
        canvas.text(f"TURN {turn}", inner.right, inner.cy, TURN, RIGHT)


def draw_story(canvas: Canvas, top: float, squares: Squares, turn: int) -> None:
    caption(canvas, story(squares, turn), STORY_X, top + TITLE_BOX.cy, room=STORY_WIDTH)


def draw_move(canvas: Canvas, animal: str, move: Move, nose_x: float, progress: float) -> None:
    """Name an animal's move in a bubble that points at it, and that rises out of the way of a leap."""
    dx, dy = CALLOUT_OFFSETS[animal]
    y = PATHS[animal] + dy
    if move.name in HIGH_MOVES:
        y -= HIGH_MOVE_RISE * math.sin(math.pi * progress) ** 0.5
    tail = "pointer" if dy < 0 else "pointer_up"
    callout(canvas, spoken(move.name), move.squares, nose_x + dx, y, size=CALLOUT_SIZE, tail=tail)


def draw_map(
    canvas: Canvas, actors: Mapping[str, Actor], squares: Squares, chances: Mapping[Pick, float]
) -> None:
    """Draw both lanes whole. The tokens glide with the `actors`, while cells and figures show `squares`."""
    foot = canvas.view.bounds.bottom
    box = MAP.moved(0, foot)
    lanes = dict(zip(PATHS, LANES.moved(0, foot).rows(1, 1, gap=LANE_GAP), strict=True))
    square_of = {"tortoise": squares.tortoise, "hare": squares.hare}
    canvas.panel("panel", box)
    for animal, lane in lanes.items():
        reached = min(square_of[animal], FINISH)
        canvas.cached(lane, reached, partial(_draw_cells, canvas, lane, reached, COLOURS[animal]))
    for square in MARKED_SQUARES:
        canvas.text(str(square), _cell_x(square), box.cy, MARK, CENTRE)
    for animal, lane in lanes.items():
        canvas.text(animal.upper(), NAME_X, lane.cy, NAME)
        draw_token(canvas, animal, _cell_x(min(actors[animal].square, FINISH)), lane.cy)
        canvas.text(f"{square_of[animal]}/{FINISH}", SQUARE_X, lane.cy, SQUARE, RIGHT)
        canvas.text(chance_words(chances[animal]), CHANCE_X, lane.cy, CHANCE, RIGHT)
    canvas.text(f"TO WIN · TIE {chance_words(chances['tie'])}", CHANCE_X, box.cy, TIE_CHANCE, RIGHT)


def _cell_x(square: float) -> float:
    """Return the middle of a square's cell on the map."""
    return LANES.x + (square - 0.5) * CELL_WIDTH


def _draw_cells(canvas: Canvas, lane: Box, reached: int, colour: str) -> None:
    canvas.fill(lane, SLATE)
    canvas.fill(lane.right_part(CELL_WIDTH), GOLD)
    canvas.fill(lane.left_part(CELL_WIDTH * reached), colour)
    for square in range(START, FINISH):
        x = lane.x + square * CELL_WIDTH - DIVIDER_WIDTH / 2
        canvas.fill(Box(x, lane.y, DIVIDER_WIDTH, lane.h), DIVIDER)


def draw_banner(canvas: Canvas, squares: Squares, turn: int) -> None:
    """Say who won a finished race, and which square each animal ended on."""
    assert squares.result
    canvas.panel("panel", BANNER)
    draw_token(canvas, squares.result, WINNER_X, BANNER.cy, size=1.6)
    canvas.text(story(squares, turn), VERDICT_X, BANNER.cy, VERDICT, room=VERDICT_WIDTH)
    canvas.text(f"TORTOISE {squares.tortoise}", SCORE_X, TORTOISE_SCORE_Y, SCORE, RIGHT)
    canvas.text(f"HARE {squares.hare}", SCORE_X, HARE_SCORE_Y, SCORE, RIGHT)
