"""The running order: a row of tiles along the top, one for each horse, with the leader's at the left."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import takewhile

from racegame.artspec.theme import CREAM, GOLD, NIGHT, PINE, SAGE, SLATE
from racegame.ui.games.horse_race.graphics.slots import Places, Slots
from racegame.ui.games.horse_race.standings import ShownHorse
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import TOKEN, draw_token
from racegame.words import PLACES

PLACE = Style("number", 26, SAGE)
FIRST_PLACE = PLACE.coloured(GOLD)
DISTANCE = Style("number", scale.TITLE, CREAM)
NAME = Style("label", 26, CREAM)
PINNED_NAME = Style("number", 26, NIGHT)

ROW = Box(40, 41, 1424, 94)  # its y is from the top of the graphics
TILE_GAP = 6
TILE_RADIUS = 12
MARGIN = 7
MARK_LINE = 3
EDGE_LINE = 1.5
KEPT_BOXES = 16  # which are asked for in every frame, and seldom move
BACKING = PINE  # so that nothing flashes between sliding tiles

# A tile's upper line has the place, the token and the distance. Its name is on a plate under them.
LINE_DROP = 33
PLACE_WIDTH = 37
TOKEN_SIZE = 1.25
TOKEN_GAP = 6
RIM = 1.5  # around a token, as a dark one would be lost against the tile
RIM_RADIUS = 12
DISTANCE_WIDTH = 72
PLATE_HEIGHT = 31
NAME_RISE = 5  # which keeps its descenders off the tile's edge
PINNED_NAME_RISE = 2  # which centres it on its gold plate


def tile_boxes(slots: Slots, top: float) -> dict[int, Box]:
    """Return where each lane's tile is now, with the leader first."""
    positions = slots.positions()
    return {lane: _tile_box(slot, len(positions), top) for lane, slot in positions.items()}


@lru_cache(KEPT_BOXES)
def _tile_box(slot: float, slots: int, top: float) -> Box:
    step = (ROW.w + TILE_GAP) / slots
    return ROW.moved(slot * step, top).left_part(step - TILE_GAP)


def draw_running_order(canvas: Canvas, slots: Slots, horses: Sequence[ShownHorse], top: float) -> None:
    """Draw the tiles. While none is sliding, all but their distances is one remembered picture."""
    row = ROW.moved(0, top)
    tiles = tile_boxes(slots, top)
    paint = partial(_draw_tiles, canvas, row, tiles, horses, slots.places)
    is_sliding = slots.is_sliding
    if is_sliding:
        paint()
    else:
        looks = [(lane, slots.places[lane], horses[lane - 1].mark) for lane in tiles]
        pinned = [horse.is_pinned for horse in horses]
        canvas.cached(row, (*looks, *pinned), paint)
    distances = slots.in_order({horse.lane: horse.distance for horse in horses})
    for lane, tile in tiles.items():
        room = _distance_box(tile)
        if not is_sliding or _is_clear(room, lane, tiles):
            canvas.text(str(round(distances[lane])), *room.centre, DISTANCE, CENTRE, room.w)


def _is_clear(room: Box, lane: int, tiles: Mapping[int, Box]) -> bool:
    """Return whether no tile lies over a part of this lane's. If one does, half a figure would be misread."""
    ahead = takewhile(lambda other: other != lane, tiles)
    return all(tiles[other].right <= room.x or room.right <= tiles[other].x for other in ahead)


@lru_cache(KEPT_BOXES)
def _token_box(tile: Box) -> Box:
    """Return the token's place, such that the upper line is in the middle of the tile."""
    side = TOKEN * TOKEN_SIZE
    spare = tile.w - 2 * (MARGIN + TOKEN_GAP) - PLACE_WIDTH - side - DISTANCE_WIDTH
    left = tile.x + MARGIN + PLACE_WIDTH + TOKEN_GAP + max(0, spare) / 2
    return Box(left, tile.y + LINE_DROP - side / 2, side, side)


@lru_cache(KEPT_BOXES)
def _distance_box(tile: Box) -> Box:
    token = _token_box(tile)
    left = token.right + TOKEN_GAP
    return Box(left, token.y, min(DISTANCE_WIDTH, tile.right - MARGIN - left), token.h)


def _draw_tiles(
    canvas: Canvas, row: Box, tiles: Mapping[int, Box], horses: Sequence[ShownHorse], places: Places
) -> None:
    """Draw from the last horse to the first, so that a tile slides over those that it passes."""
    canvas.fill(row, BACKING, radius=TILE_RADIUS)
    for lane in reversed(list(tiles)):
        horse = horses[lane - 1]
        tile = tiles[lane]
        first_tile = row.left_part(tile.w)
        looks = (lane, horse.is_pinned, horse.mark)
        canvas.sticker(first_tile, looks, partial(_draw_tile, canvas, horse, first_tile), (tile.x - row.x, 0))
        place = places[lane]
        room = _token_box(tile).moved(-TOKEN_GAP - PLACE_WIDTH, 0).left_part(PLACE_WIDTH)
        if place and _is_clear(room, lane, tiles):
            style = FIRST_PLACE if place == 1 else PLACE
            canvas.text(PLACES[place - 1], *room.centre, style, align=CENTRE, room=room.w)
        rise = PINNED_NAME_RISE if horse.is_pinned else NAME_RISE
        room = tile.inset(MARGIN, 0).bottom_part(PLATE_HEIGHT).moved(0, -rise)
        if _is_clear(room, lane, tiles):
            style = PINNED_NAME if horse.is_pinned else NAME
            canvas.elided_text(horse.name, *room.centre, style, room=room.w, align=CENTRE)


def _draw_tile(canvas: Canvas, horse: ShownHorse, tile: Box) -> None:
    canvas.fill(tile, PINE, radius=TILE_RADIUS)
    if horse.is_pinned:
        plate = tile.bottom_part(PLATE_HEIGHT)
        canvas.fill(plate, GOLD, radius=TILE_RADIUS)
        canvas.fill(plate.top_part(TILE_RADIUS), GOLD)
    if horse.mark:
        canvas.outline(tile, GOLD, radius=TILE_RADIUS, line=MARK_LINE)
    else:
        canvas.outline(tile, SLATE, radius=TILE_RADIUS, line=EDGE_LINE)
    token = _token_box(tile)
    canvas.fill(token.inset(-RIM), CREAM, radius=RIM_RADIUS)
    draw_token(canvas, horse.lane, *token.centre, TOKEN_SIZE)
