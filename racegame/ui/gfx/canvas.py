"""Drawing in stage units. Scenes never see a pixel."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache

import pygame
from pygame import BLEND_PREMULTIPLIED, Surface

from racegame.artspec.stage import WIDTH
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.pictures import (
    OPAQUE,
    Picture,
    Piece,
    clear_surface,
    inflated,
    nine_slice,
    rounded,
    stroked,
    tinted,
)
from racegame.ui.gfx.sheets import KIT, Kit, SheetFile
from racegame.ui.gfx.text.lettering import CAP_HEIGHT, Lettered, Style, Typesetter
from racegame.ui.gfx.viewport import Viewport

# How text is aligned: the share of its width that lies to the left of its x.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

WASH_ROWS = 64  # of pixels that are covered at a time
SHADOW = 16  # how far outside its box a thing may draw
CACHED_SHAPES = 48  # stretched panels, and as many plain shapes
CACHED_CURVES = 8
LEAST_HOLLOW = 8000  # pixels inside an outline, below which one blit is quicker than four


class Canvas:
    """What scenes draw on: sprites, shapes and text, placed in stage units, for one window size."""

    def __init__(self, surface: Surface, assets: Assets) -> None:
        self.surface = surface
        self.assets = assets
        self.view = assets.view
        self.type = Typesetter(self.view.scale)
        self._stretched = lru_cache(CACHED_SHAPES)(self._stretch)
        self._cached: dict[Box, tuple[Hashable, Picture]] = {}
        self._stroked = lru_cache(CACHED_CURVES)(stroked)
        self._shapes = lru_cache(CACHED_SHAPES)(_shape)

    @cached_property
    def kit(self) -> Kit:
        """The icons and panels that every scene shares."""
        return self.assets[KIT]

    def picture(self, picture: Picture, x: float = 0, y: float = 0, alpha: float = 1) -> None:
        """Draw a picture with its anchor at (x, y)."""
        if alpha <= 0:
            return
        if alpha < 1:
            fade = pygame.Color(255, 255, 255, round(alpha * 255))
            picture = tuple(piece._replace(surface=tinted(piece.surface, fade)) for piece in picture)
        self._blit(picture, *self.view.to_pixels(x, y))

    def pictures(self, placed: Iterable[tuple[Picture, float, float]]) -> None:
        """Draw many small pictures, each with its anchor at its x and y, sooner than one by one."""
        left, top = self.view.origin
        scale = self.view.scale
        blit = self.surface.blit
        for picture, x, y in placed:
            for surface, across, down, blend in picture:
                blit(surface, (left + round(x * scale) + across, top + round(y * scale) + down), None, blend)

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
        blit = self.surface.blit
        for x in range(first, width, period):
            for surface, across, down, blend in layer:
                if -surface.get_width() < x + across < width:
                    blit(surface, (x + across, top + down), None, blend)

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
            self.surface.fill(colour, self.surface.get_clip().clip(x, y, width, height))
            return
        corner = min(round(radius * self.view.scale), width // 2, height // 2)
        self._blit(self._shapes((width, height), colour, corner, math.ceil(line * self.view.scale)), x, y)

    def wash(self, colour: str) -> None:
        """Cover everything with a colour that ends in two digits of alpha."""
        cover = clear_surface((self.view.size[0], WASH_ROWS))
        cover.fill(pygame.Color(colour).premul_alpha())
        for y in range(0, self.view.size[1], WASH_ROWS):
            self.surface.blit(cover, (0, y), special_flags=BLEND_PREMULTIPLIED)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        pixels = [self.view.to_pixels(*point) for point in points]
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
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.view.to_rect(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def cached(self, box: Box, looks: Hashable, paint: Callable[[], object]) -> None:
        """Paint something that stays near a box, and show that same picture while `looks` is equal."""
        if box not in self._cached or self._cached[box][0] != looks:
            x, y, width, height = self.view.to_rect(box.inset(-SHADOW))
            surface = clear_surface((width, height))
            with self._through(surface, Viewport(self.view.size, shift=(-x, -y))):
                paint()
            self._cached[box] = looks, (_trimmed(Piece(surface, x, y)),)
        self._blit(self._cached[box][1], 0, 0)

    def cached_sky(self, bottom: float, looks: Hashable, paint: Callable[[], object]) -> None:
        """Do as `cached` does for all that is above a line, which `paint` must cover."""
        self.cached_with_ground(self.view.bounds.top_part(bottom - self.view.bounds.y), looks, paint)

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
        rect = self.surface.get_rect().clip(self.view.to_rect(box))
        copy = picture[0].surface if picture else Surface(rect.size, 0, self.surface)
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
        self._stretched.cache_clear()
        self._shapes.cache_clear()
        inflated.cache_clear()

    @contextmanager
    def _through(self, surface: Surface, view: Viewport) -> Iterator[None]:
        """Draw on another surface, or through another view, for a while."""
        before = self.surface, self.view
        self.surface = surface
        self.view = view
        try:
            yield
        finally:
            self.surface, self.view = before

    def _blit(self, picture: Picture, x: int, y: int) -> None:
        blit = self.surface.blit
        for surface, left, top, blend in picture:
            blit(surface, (x + left, y + top), None, blend)

    def _stretch(self, name: str, width: int, height: int, tint: str | None) -> Picture:
        entry = self.kit.index.sprites[name]
        border, margin = (round(units * self.view.scale) for units in (entry.border, entry.margin))
        source = self.kit.picture(name, tint=tint)[0].surface
        stretched = nine_slice(source, border, (width + 2 * margin, height + 2 * margin))
        return (Piece(stretched, -margin, -margin),)


def _trimmed(piece: Piece) -> Piece:
    """Leave out a piece's clear margins, since a clear pixel takes as long to blend as any other."""
    ink = piece.surface.get_bounding_rect()
    return Piece(piece.surface.subsurface(ink), piece.left + ink.x, piece.top + ink.y)


def _shape(size: tuple[int, int], colour: str, corner: int, line: int) -> Picture:
    """Return a rounded rectangle. A large outline is only its four sides, without the clear middle."""
    whole = rounded(size, colour, corner, line)
    width = whole.get_width()
    edge = max(corner, line) + 1
    middle = whole.get_rect().inflate(-2 * edge, -2 * edge)
    if not line or min(middle.size) <= 0 or middle.w * middle.h < LEAST_HOLLOW:
        return (Piece(whole, 0, 0),)
    sides = (
        (0, 0, width, edge),
        (0, middle.bottom, width, edge),
        (0, edge, edge, middle.h),
        (middle.right, edge, edge, middle.h),
    )
    return tuple(Piece(whole.subsurface(side).copy(), *side[:2]) for side in sides)
