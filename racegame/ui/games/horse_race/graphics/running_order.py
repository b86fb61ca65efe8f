"""The running order: a row of tiles along the top, one for each horse, with the leader's at the left."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.ui.games.horse_race.broadcast import ShownHorse
from racegame.ui.games.horse_race.graphics.slots import Slots
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import TOKEN, draw_token
from racegame.words import PLACES

PLACE = Style("number", scale.BODY, SAGE)
FIRST_PLACE = PLACE.coloured(GOLD)
DISTANCE = Style("number", scale.TITLE, CREAM)
NAME = Style("label", 26, CREAM)
PINNED_NAME = Style("number", 26, NIGHT)

ROW = Box(40, 41, 1424, 94)  # its y is from the top of the graphics
TILE_GAP = 6
TILE_RADIUS = 14
MARGIN = 7
MARK_LINE = 3

# A tile's upper line has the place, the token and the distance. Its name is on a plate under them.
LINE_DROP = 33
PLACE_WIDTH = 37
TOKEN_SIZE = 1.25
TOKEN_GAP = 6
RIM = 1.5  # around a token, as a dark one would be lost against the tile
RIM_RADIUS = 12
DISTANCE_WIDTH = 72
PLATE_HEIGHT = 31
NAME_RISE = 2


class Label(NamedTuple):
    """A figure or a name on a tile, and the room that it has."""

    words: str
    style: Style
    box: Box
    align: float


def tile_boxes(slots: Slots, top: float) -> dict[int, Box]:
    """Return where each lane's tile is now, with the leader first."""
    positions = slots.positions()
    step = (ROW.w + TILE_GAP) / len(positions)
    first = ROW.moved(0, top).left_part(step - TILE_GAP)
    return {lane: first.moved(slot * step, 0) for lane, slot in positions.items()}


def draw_running_order(canvas: Canvas, slots: Slots, horses: Sequence[ShownHorse], top: float) -> None:
    """Draw the tiles. A horse's tile slides over those of the horses that it passes."""
    canvas.fill(ROW.moved(0, top), NIGHT, radius=TILE_RADIUS)  # or the sky would flash between sliding tiles
    tiles = tile_boxes(slots, top)
    while tiles:
        lane, tile = tiles.popitem()
        horse = horses[lane - 1]
        _draw_tile(canvas, horse, tile)
        for words, style, box, align in _labels(horse, slots.places[lane], tile):
            if not _is_covered(box, tiles.values()):  # half a figure would be misread
                canvas.elided_text(words, box.x + box.w * align, box.cy, style, room=box.w, align=align)


def _is_covered(box: Box, tiles: Iterable[Box]) -> bool:
    return any(tile.x < box.right and box.x < tile.right for tile in tiles)


def _token_box(tile: Box) -> Box:
    """Return the token's place, such that the upper line is in the middle of the tile."""
    side = TOKEN * TOKEN_SIZE
    spare = tile.w - 2 * (MARGIN + TOKEN_GAP) - PLACE_WIDTH - side - DISTANCE_WIDTH
    left = tile.x + MARGIN + PLACE_WIDTH + TOKEN_GAP + max(0, spare) / 2
    return Box(left, tile.y + LINE_DROP - side / 2, side, side)


def _draw_tile(canvas: Canvas, horse: ShownHorse, tile: Box) -> None:
    canvas.panel("panel", tile)
    if horse.is_pinned:
        canvas.fill(tile.bottom_part(PLATE_HEIGHT), GOLD, radius=TILE_RADIUS)
        canvas.fill(tile.bottom_part(PLATE_HEIGHT).top_part(TILE_RADIUS), GOLD)
    if horse.mark:
        canvas.outline(tile, GOLD, radius=TILE_RADIUS, line=MARK_LINE)
    token = _token_box(tile)
    canvas.fill(token.inset(-RIM), CREAM, radius=RIM_RADIUS)
    draw_token(canvas, horse.lane, *token.centre, TOKEN_SIZE)


def _labels(horse: ShownHorse, place: int | None, tile: Box) -> Iterator[Label]:
    inner = tile.inset(MARGIN, 0)
    token = _token_box(tile)
    if place:
        before_token = token.moved(-TOKEN_GAP - PLACE_WIDTH, 0).left_part(PLACE_WIDTH)
        yield Label(PLACES[place - 1], FIRST_PLACE if place == 1 else PLACE, before_token, LEFT)
    after_token = token.moved(token.w + TOKEN_GAP, 0)
    after_token = after_token.left_part(min(DISTANCE_WIDTH, inner.right - after_token.x))
    yield Label(str(round(horse.distance)), DISTANCE, after_token, CENTRE)
    plate = inner.bottom_part(PLATE_HEIGHT).moved(0, -NAME_RISE)
    yield Label(horse.name, PINNED_NAME if horse.is_pinned else NAME, plate, CENTRE)
