"""The running order of a hosted race: a band of tiles across the top of the window, read like a page.

Its capitals are a twentieth as high as the window. So a long name is made narrower, and never smaller.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT, PINE, SAGE
from racegame.names import characters
from racegame.ui.games.horse_race.graphics.slots import Slots
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import clamp, lerp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import CAP_HEIGHT, Lettered, Style
from racegame.ui.modes.host.show.number import draw_number
from racegame.words import PLACES

BAND_HEIGHT = 240  # a window that is taller than the stage adds what it has above the stage
TALLEST_WINDOW = 1536  # which is 5:4. In a taller one the band grows no further.
THREE_ROWS_FROM = 1400  # the window's height
MARGIN = 8
TILE_GAP = 8
PLACE_HEIGHT = 28  # of the line over each tile
RADIUS = 12
CLOTH_WIDTH = 0.74  # of its height
NAME_MARGIN = 8
NAME_CLEARANCE = 2  # above and below, which the tails of letters keep from the tile's edge
CAPITALS_SHARE = 1 / 20  # of the window's height
NARROWEST = 0.62  # the share of its width to which a name is narrowed, before it is cut short

PLACE = Style("number", scale.BODY, SAGE, track=1)


def band_box(window: Box) -> Box:
    return window.top_part(BAND_HEIGHT + (min(window.h, TALLEST_WINDOW) - HEIGHT) / 2)


class _Name(NamedTuple):
    """A horse's name as it fits on a tile."""

    words: str
    lettered: Lettered


class RunningOrder:
    """Draws a tile for each horse. While none is sliding, the band is one remembered picture."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._window_size = (0, 0)  # for which the names were set
        self._set_names: dict[tuple[int, Style], _Name] = {}  # by lane and style

    def draw(self, canvas: Canvas, slots: Slots) -> None:
        if self._window_size != canvas.view.size:
            self._window_size = canvas.view.size
            self._set_names = {}
        positions = slots.positions()
        leaders = tuple(lane for lane, place in slots.places.items() if place == 1)
        paint = partial(self._paint_band, canvas, positions, leaders)
        if slots.is_sliding:
            paint()
        else:
            canvas.cached_with_ground(band_box(canvas.view.bounds), (tuple(positions), leaders), paint)

    def _paint_band(self, canvas: Canvas, positions: dict[int, float], leaders: Sequence[int]) -> None:
        """Paint from the last horse to the first, so that a tile slides over those that it passes."""
        tiles = _tiles(canvas.view.bounds, len(positions))
        canvas.fill(band_box(canvas.view.bounds), NIGHT)
        if leaders:
            for place, tile in zip(PLACES, tiles, strict=False):
                canvas.text(place, tile.x + NAME_MARGIN, tile.y - PLACE_HEIGHT / 2, PLACE)
        for lane, slot in reversed(positions.items()):
            self._paint_tile(canvas, _between(tiles, slot), lane, is_leading=lane in leaders)

    def _paint_tile(self, canvas: Canvas, tile: Box, lane: int, is_leading: bool) -> None:
        cloth = tile.left_part(CLOTH_WIDTH * tile.h)
        plate = tile.right_part(tile.w - cloth.w).inset(NAME_MARGIN, NAME_CLEARANCE)
        canvas.fill(tile, GOLD if is_leading else PINE, RADIUS)
        draw_number(canvas, lane, cloth)
        capitals = CAPITALS_SHARE * min(canvas.view.bounds.h, TALLEST_WINDOW) * canvas.view.scale
        pixels = math.ceil(math.ceil(capitals) / CAP_HEIGHT)
        style = Style("label", pixels / canvas.view.scale, NIGHT if is_leading else CREAM)
        if (lane, style) not in self._set_names:
            self._set_names[lane, style] = _fitted(canvas, self._names[lane - 1], style, plate)
        words, lettered = self._set_names[lane, style]
        left, top, _, height = canvas.view.to_rect(plate)
        ink = lettered.piece
        usual = round((height + capitals) / 2)
        baseline = clamp(usual, -ink.top, height - ink.top - ink.surface.get_height())
        canvas.stamp(words, style, lettered, left, top + round(baseline))


def _tiles(window: Box, count: int) -> list[Box]:
    """Return the place of each slot's tile, with the leader's first."""
    rows = 3 if window.h >= THREE_ROWS_FROM else 2
    area = band_box(window)._replace(x=0, w=WIDTH).inset(MARGIN, MARGIN / 2)
    tiles = [
        tile
        for row in area.rows(*[1] * rows)
        for tile in row.bottom_part(row.h - PLACE_HEIGHT).columns(
            *[1] * math.ceil(count / rows), gap=TILE_GAP
        )
    ]
    return tiles[:count]


def _between(tiles: Sequence[Box], slot: float) -> Box:
    """Return the place of a tile that may be part of the way from one slot to the next."""
    before = tiles[math.floor(slot)]
    after = tiles[min(math.ceil(slot), len(tiles) - 1)]
    return before._replace(x=lerp(before.x, after.x, slot % 1), y=lerp(before.y, after.y, slot % 1))


def _fitted(canvas: Canvas, name: str, style: Style, plate: Box) -> _Name:
    """Squeeze a name onto its plate. Some scripts, such as Arabic, may be too tall for it as well."""
    letters = characters(name)
    words = name
    while letters and canvas.type.width(words, style) * NARROWEST > plate.w:
        letters = letters[:-1]
        words = "".join(letters).rstrip() + "…"
    lettered = canvas.type.set(words, style, None)
    ink = lettered.piece
    width, height = ink.surface.get_size()
    *_, most_width, most_height = canvas.view.to_rect(plate)
    if width <= most_width and height <= most_height:
        return _Name(words, lettered)
    surface = pygame.transform.smoothscale(ink.surface, (min(width, most_width), min(height, most_height)))
    piece = ink._replace(surface=surface, top=round(ink.top * surface.get_height() / height))
    return _Name(words, lettered._replace(piece=piece, width=surface.get_width()))
