"""Draws the words and figures that lie over the meadow."""

from collections.abc import Mapping
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE, SLATE
from racegame.rounds.round import Round
from racegame.rounds.swing import chances_now
from racegame.sim.tortoise_hare import FINISH, START, Squares, Turn
from racegame.ui.games.tortoise_hare.country import COLOURS, PATHS
from racegame.ui.games.tortoise_hare.standing import Standing
from racegame.ui.games.tortoise_hare.story import story
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.wording import chance_words, draw_token
from racegame.words import spoken

# The title and the story beside it. Here y counts from the scene's `top`, which follows the window's shape.
TITLE_BOX = Box(40, 0, 620, 84)
TITLE_MARGIN = 24
HURRIED_TURN_DY = -13
HASTE_DY = 17
STORY_X = 1072
STORY_WIDTH = 720
TITLE = Style("title", scale.HEADING, CREAM)
TURN = Style("label", 26, SAGE, track=2)
HASTE = Style("label", scale.SMALLER, GOLD, track=1)

# The map of both lanes. Here y counts from the foot of the window.
MAP = Box(40, -128, 1840, 114)
LANES = Box(MAP.x + 150, MAP.y + 16, MAP.w - 540, 82)
LANE_GAP = 38
CELL_WIDTH = LANES.w / FINISH
DIVIDER_WIDTH = 3
DIVIDER = "#193038"
MARKED_SQUARES = range(10, FINISH + 1, 10)
NAME_X = MAP.x + 22
MOVE_X = LANES.right + 26
SQUARE_X = MAP.right - 150
CHANCE_X = MAP.right - 22
MARK = Style("label", scale.TINY, SAGE)
NAME = Style("label", 25, CREAM, track=1.5)
MOVE = Style("label", scale.SMALL, CREAM, track=1)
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


def draw_title(canvas: Canvas, top: float, turn: int, is_hurried: bool) -> None:
    """Draw the game's name and the turn, and say so if turns are being hurried through."""
    box = TITLE_BOX.moved(0, top)
    inner = box.inset(TITLE_MARGIN, 0)
    canvas.panel("panel", box)
    canvas.text("Tortoise & Hare", inner.x, inner.cy, TITLE)
    if is_hurried:
        canvas.text(f"TURN {turn}", inner.right, inner.cy + HURRIED_TURN_DY, TURN, RIGHT)
        canvas.text("FAST FORWARD", inner.right, inner.cy + HASTE_DY, HASTE, RIGHT)
    else:
        canvas.text(f"TURN {turn}", inner.right, inner.cy, TURN, RIGHT)


def draw_story(canvas: Canvas, top: float, squares: Squares, turn: int) -> None:
    caption(canvas, story(squares, turn), STORY_X, top + TITLE_BOX.cy, room=STORY_WIDTH)


def draw_map(
    canvas: Canvas, race: Round[Squares, Turn], standings: Mapping[str, Standing], told_tick: int
) -> None:
    """Draw both lanes whole, with each animal's token, move and square.

    The chances are as of the turn told, so they wait for the animals to land.
    """
    box = MAP.moved(0, canvas.view.bounds.bottom)
    canvas.cached(box, told_tick, partial(_draw_map_panel, canvas, box, race, told_tick))
    for animal, lane in _lanes(canvas).items():
        square, reached, move = standings[animal]
        canvas.fill(lane.left_part(CELL_WIDTH * min(reached, FINISH)), COLOURS[animal])
        canvas.cached(lane, None, partial(_draw_dividers, canvas, lane))
        draw_token(canvas, animal, _cell_x(min(square, FINISH)), lane.cy)
        canvas.text(spoken(move).upper(), MOVE_X, lane.cy, MOVE)
        canvas.text(f"{reached}/{FINISH}", SQUARE_X, lane.cy, SQUARE, RIGHT)


def _draw_map_panel(canvas: Canvas, box: Box, race: Round[Squares, Turn], told_tick: int) -> None:
    """Draw the part of the map that stays as it is while the animals move."""
    chances = chances_now(race, told_tick)
    canvas.panel("panel", box)
    for mark in MARKED_SQUARES:
        canvas.text(str(mark), _cell_x(mark), box.cy, MARK, CENTRE)
    for animal, lane in _lanes(canvas).items():
        canvas.text(animal.upper(), NAME_X, lane.cy, NAME)
        canvas.fill(lane, SLATE)
        canvas.fill(lane.right_part(CELL_WIDTH), GOLD)
        canvas.text(chance_words(chances[animal]), CHANCE_X, lane.cy, CHANCE, RIGHT)
    canvas.text(f"TO WIN · TIE {chance_words(chances['tie'])}", CHANCE_X, box.cy, TIE_CHANCE, RIGHT)


def _lanes(canvas: Canvas) -> dict[str, Box]:
    rows = LANES.moved(0, canvas.view.bounds.bottom).rows(1, 1, gap=LANE_GAP)
    return dict(zip(PATHS, rows, strict=True))


def _cell_x(square: float) -> float:
    """Return the middle of a square's cell on the map."""
    return LANES.x + (square - 0.5) * CELL_WIDTH


def _draw_dividers(canvas: Canvas, lane: Box) -> None:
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
