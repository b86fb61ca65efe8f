"""Drawing in stage units. Scenes never see a pixel."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache

import pygame
from pygame import BLEND_PREMULTIPLIED, Surface

from racegame.artspec.stage import WIDTH
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.backlog import Backlog
from racegame.ui.gfx.belt import Belt
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.pictures import (
    OPAQUE,
    Picture,
    Piece,
    clear_surface,
    faded,
    inflated,
    surface_to_copy_from,
    tinted,
    trimmed,
)
from racegame.ui.gfx.shapes import nine_slice, plate, rounded_picture, stroked
from racegame.ui.gfx.sheets import KIT, Kit, SheetFile
from racegame.ui.gfx.strips import Blit, cut_to
from racegame.ui.gfx.text.lettering import CAP_HEIGHT, Lettered, Style, Typesetter
from racegame.ui.gfx.viewport import Viewport

# How text is aligned: the share of its width that lies to the left of its x.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

PLATE_ROWS = 64  # of pixels that are covered at a time with one colour
SHADOW = 16  # how far outside its box a thing may draw
CACHED_SHAPES = 48  # stretched panels, and as many plain shapes
CACHED_CURVES = 8
CACHED_STICKERS = 32
CACHED_PLATES = 16


class Canvas:
    """What scenes draw on: sprites, shapes and text, placed in stage units, for one window size."""

    def __init__(self, surface: Surface, assets: Assets) -> None:
        self.surface = surface
        self.assets = assets
        self.view = assets.view
        self.type = Typesetter(self.view.scale)
        self.changed: list[pygame.Rect] | None = None  # by the last frame, unless all of it was drawn
        self._backlog: Backlog | None = None  # while `in_strips` lasts
        self._showing: Backlog | None = None  # the last frame, if the surface still shows it
        self._clip: pygame.Rect | None = None  # while `clipped` lasts
        self._plate = lru_cache(CACHED_PLATES)(plate)
        self._stretched = lru_cache(CACHED_SHAPES)(self._stretch)
        self._cached: dict[Box, tuple[Hashable, Picture]] = {}
        self._stickers: dict[tuple[Box, Hashable], Picture] = {}  # in the order of their last showing
        self._stroked = lru_cache(CACHED_CURVES)(stroked)
        self._shapes = lru_cache(CACHED_SHAPES)(rounded_picture)

    @cached_property
    def kit(self) -> Kit:
        """The icons and panels that every scene shares."""
        return self.assets[KIT]

    @contextmanager
    def in_strips(self) -> Iterator[None]:
        """Let a frame's pictures wait until its end, and then draw only what differs from the last frame."""
        self._backlog = backlog = Backlog(self.surface)
        self.changed = None
        try:
            yield
        finally:
            self._backlog = None
        self.changed = backlog.finish(self._showing)
        self._showing = backlog

    def draw_afresh(self) -> None:
        """Have all of this frame or the next drawn, without comparing it with the last."""
        self._showing = None

    def picture(self, picture: Picture, x: float = 0, y: float = 0, alpha: float = 1) -> None:
        """Draw a picture with its anchor at (x, y)."""
        if alpha <= 0:
            return
        if alpha < 1:
            fade = pygame.Color(255, 255, 255, round(alpha * 255))
            picture = tuple(piece._replace(surface=tinted(piece.surface, fade)) for piece in picture)
        left, top = self.view.origin
        scale = self.view.scale
        self._blit(picture, left + round(x * scale), top + round(y * scale))

    def pictures(self, placed: Iterable[tuple[Picture, float, float]]) -> None:
        """Draw many small pictures, each with its anchor at its x and y, sooner than one by one."""
        left, top = self.view.origin
        scale = self.view.scale
        self._draw(
            [
                (surface, (left + round(x * scale) + across, top + round(y * scale) + down), None, blend)
                for picture, x, y in placed
                for surface, across, down, blend in picture
            ]
        )

    def icon(
        self, name: str, x: float, y: float, size: float = 1, tint: str | None = None, frame: int = 0
    ) -> None:
        """Draw one of the kit's sprites with its anchor at (x, y), at `size` times its usual size."""
        self.picture(self.kit.picture(name, frame, size, tint), x, y)

    def backdrop(self, sheet: SheetFile) -> None:
        """Draw the sprite that a sheet has for covering the whole stage."""
        self.picture(self.assets[sheet]["backdrop"][0])

    def scroll(self, layer: Picture, travelled: float) -> None:
        """Draw a layer that repeats every stage width, moved left by `travelled`."""
        period = round(WIDTH * self.view.scale)
        left, top = self.view.origin
        first = (left - round(travelled * self.view.scale)) % period - period
        width = self.view.size[0]
        self._draw(
            [
                (surface, (x + across, top + down), None, blend)
                for x in range(first, width, period)
                for surface, across, down, blend in layer
                if -surface.get_width() < x + across < width
            ]
        )

    def roll(self, belt: Belt, travelled: float, alpha: float = 1) -> None:
        """Do as `scroll` does, but sooner, for a layer that was loaded as a belt. An opaque one can fade."""
        piece = belt.moved_left(round(travelled * self.view.scale))
        if alpha < 1:
            (piece,) = faded((piece._replace(blend=OPAQUE),), alpha)
        self.scroll((piece,), travelled=0)

    def panel(self, name: str, box: Box, tint: str | None = None) -> None:
        """Draw one of the kit's panels, stretched to the box."""
        x, y, width, height = self.view.to_rect(box)
        self._blit(self._stretched(name, width, height, tint), x, y)

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        """Fill a box, with corners of this radius. The colour may end in two digits of alpha."""
        self.outline(box, colour, radius, line=0)

    def outline(self, box: Box, colour: str, radius: float, line: float) -> None:
        """Draw the edge of a box, `line` units thick. A line of 0 fills it."""
        x, y, width, height = self.view.to_rect(box)
        if not radius and not line and len(colour) == len("#rrggbb"):
            self._fill_plainly(pygame.Rect(x, y, width, height), colour)
            return
        corner = min(round(radius * self.view.scale), width // 2, height // 2)
        self._blit(self._shapes((width, height), colour, corner, math.ceil(line * self.view.scale)), x, y)

    def wash(self, colour: str) -> None:
        """Cover everything with a colour that ends in two digits of alpha."""
        cover = clear_surface((self.view.size[0], PLATE_ROWS))
        cover.fill(pygame.Color(colour).premul_alpha())
        self._draw(
            [(cover, (0, y), None, BLEND_PREMULTIPLIED) for y in range(0, self.view.size[1], PLATE_ROWS)]
        )

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        pixels = [self.view.to_pixels(*point) for point in points]
        self._catch_up()
        pygame.draw.polygon(self.surface, colour, pixels)
        pygame.draw.aalines(self.surface, colour, closed=True, points=pixels)

    def curve(self, points: tuple[Point, ...], colour: str, width: float) -> None:
        """Draw a smooth line through points. It is cached, so it suits only lines that stay still."""
        self.picture(self._stroked(points, colour, width, self.view.scale))

    def text(
        self, words: str, x: float, y: float, style: Style, align: float = LEFT, room: float | None = None
    ) -> float:
        """Draw one line, with its capitals centred on y, shrunk to fit any room given. Returns its width."""
        lettered = self.type.set(words, style, room)
        anchor, middle = self.view.to_pixels(x, y)
        left = anchor - round(lettered.width * align)
        baseline = middle + round(lettered.size * CAP_HEIGHT / 2)
        self.stamp(words, style, lettered, left, baseline)
        return lettered.width / self.view.scale

    def elided_text(
        self, words: str, x: float, y: float, style: Style, room: float, align: float = LEFT
    ) -> float:
        """Draw as `text` does, but cut the words short with an ellipsis sooner than make them tiny."""
        return self.text(self.type.shortened(words, style, room), x, y, style, align=align, room=room)

    def stamp(self, words: str, style: Style, lettered: Lettered, left: int, baseline: int) -> None:
        """All text is drawn here, which lets a test watch it."""
        self._blit((lettered.piece,), left, baseline)

    def paragraph(
        self, words: str, box: Box, style: Style, align: float = LEFT, leading: float = 1.35
    ) -> float:
        """Draw text wrapped to the box's width, from its top. Returns the y below the last line."""
        y = box.y
        step = style.size * leading
        for line in self.type.wrap(words, style, box.w):
            self.text(line, box.x + box.w * align, y + step / 2, style, align=align, room=box.w)
            y += step
        return y

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Draw nothing outside the box."""
        # Not a subsurface: one that outlives a shrinking window crashes SDL.
        surface_clip_before = self.surface.get_clip()
        own_clip_before = self._clip
        self._clip = surface_clip_before.clip(self.view.to_rect(box))
        self.surface.set_clip(self._clip)
        try:
            yield
        finally:
            self.surface.set_clip(surface_clip_before)
            self._clip = own_clip_before

    def cached(self, box: Box, looks: Hashable, paint: Callable[[], object]) -> None:
        """Paint something that stays near a box, and show that same picture while `looks` is equal."""
        kept = self._cached.get(box)
        if kept is None or kept[0] != looks:
            kept = self._cached[box] = looks, self._painted(box, paint)
        self._blit(kept[1], *self.view.origin)

    def sticker(self, box: Box, looks: Hashable, paint: Callable[[], object], moved: Point) -> None:
        """Do as `cached` does for something that travels. It is painted in the box, and shown moved."""
        picture = self._stickers.pop((box, looks), None) or self._painted(box, paint)
        if len(self._stickers) == CACHED_STICKERS:
            del self._stickers[next(iter(self._stickers))]
        self._stickers[box, looks] = picture
        self.picture(picture, *moved)

    def cached_with_ground(self, box: Box, looks: Hashable, paint: Callable[[], object]) -> None:
        """Do as `cached` does, but keep what lies under the box too, so that showing it is a plain copy.

        `paint` must stay inside the box, and what lies under it must not change while `looks` is equal.
        """
        looks = looks, tuple(self.surface.get_clip())  # under another clip, another part is painted
        seen, picture = self._cached.get(box, (None, ()))
        if picture and seen == looks:
            self._blit(picture, 0, 0)
            return
        paint()
        self._catch_up()
        rect = self.surface.get_rect().clip(self.view.to_rect(box))
        copy = picture[0].surface if picture else surface_to_copy_from(rect.size, self.surface)
        copy.blit(self.surface, (0, 0), rect)
        self._cached[box] = looks, (Piece(copy, rect.x, rect.y, OPAQUE),)

    def drop(self, box: Box) -> None:
        """Let go of any picture that is kept for this box."""
        self._cached.pop(box, None)

    def forget(self) -> None:
        """Let go of the last scene's panels and frames.

        Their memory is not handed back to the system, since the next scene's first picture would then have
        to wait for fresh pages.
        """
        self._cached.clear()
        self._stickers.clear()
        self._stretched.cache_clear()
        self._shapes.cache_clear()
        self.draw_afresh()
        inflated.cache_clear()

    def _painted(self, box: Box, paint: Callable[[], object]) -> Picture:
        """Return what is painted near a box, as a picture that is anchored at the stage's corner."""
        x, y, width, height = self.view.to_rect(box.inset(-SHADOW))
        left, top = self.view.origin
        surface = clear_surface((width, height))
        with self._through(surface, self.view.shifted(-x, -y)):
            paint()
        return (trimmed(Piece(surface, x - left, y - top)),)

    @contextmanager
    def _through(self, surface: Surface, view: Viewport) -> Iterator[None]:
        """Draw on another surface, or through another view, for a while."""
        before = self.surface, self.view, self._backlog
        self.surface = surface
        self.view = view
        self._backlog = None
        try:
            yield
        finally:
            self.surface, self.view, self._backlog = before

    def _blit(self, picture: Picture, x: int, y: int) -> None:
        self._draw([(surface, (x + left, y + top), None, blend) for surface, left, top, blend in picture])

    def _draw(self, blits: list[Blit]) -> None:
        if self._backlog is None:
            self.surface.blits(blits, False)
        elif self._clip is None:
            self._backlog.waiting += blits
        else:
            self._backlog.waiting += cut_to(self._clip, blits)

    def _catch_up(self) -> None:
        """Draw what is waiting. It must be done before the surface is used in any way but by `_draw`."""
        if self._backlog:
            self._backlog.catch_up()

    def _fill_plainly(self, rect: pygame.Rect, colour: str) -> None:
        """It is blitted and not filled, so that it can wait with the rest."""
        rows = min(rect.height, PLATE_ROWS)
        cover = self._plate((rect.width, rows), colour)
        tops = (*range(rect.top, rect.bottom - rows, rows), rect.bottom - rows)
        self._draw([(cover, (rect.x, top), None, OPAQUE) for top in tops])

    def _stretch(self, name: str, width: int, height: int, tint: str | None) -> Picture:
        entry = self.kit.index.sprites[name]
        border, margin = (round(units * self.view.scale) for units in (entry.border, entry.margin))
        source = self.kit.picture(name, tint=tint)[0].surface
        stretched = nine_slice(source, border, (width + 2 * margin, height + 2 * margin))
        return (Piece(stretched, -margin, -margin),)
