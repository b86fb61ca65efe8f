"""Baked sheets, cut up and scaled for one window size."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

import msgspec
import pygame

from racegame.artspec.atlas import Cut, Index
from racegame.artspec.stage import WIDTH
from racegame.structs import replace
from racegame.ui.gfx.assets import Bulky, Growing
from racegame.ui.gfx.belt import Belt
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.files import SPRITES, BrokenFile, reading
from racegame.ui.gfx.pictures import (
    OPAQUE,
    Frames,
    PackedFrames,
    PackedPiece,
    Picture,
    Piece,
    in_unhurried_bands,
    premultiplied,
    scaled,
    tinted,
)
from racegame.ui.gfx.viewport import Viewport

Sprite = TypeVar("Sprite")
KitKey: TypeAlias = tuple[str, int, float, str | None]  # a sprite's name, frame, size and tint

SPARE_EDGE = 2  # units of a backdrop that are kept beyond what is seen, against rounding


class SpritesByName(dict[str, Sprite]):
    """Sprites by name. Asking for one that is not there blames the index that left it out."""

    def __init__(self, path: Path, sprites: dict[str, Sprite]) -> None:
        super().__init__(sprites)
        self._path = path

    def __missing__(self, name: str) -> Sprite:
        raise BrokenFile(self._path, f"has no sprite called {name}")


class BakedSheet:
    """A sprite sheet as it is on disk: an index, and the pages of pictures that it describes."""

    def __init__(self, name: str) -> None:
        self.path = SPRITES / f"{name}.json"
        with reading(self.path):
            index = msgspec.json.decode(self.path.read_bytes(), type=Index)
        self.index = replace(index, sprites=SpritesByName(self.path, index.sprites))
        self._name = name
        self._page_sizes = index.page_sizes()
        self._page: tuple[int, pygame.Surface] | None = None

    def page(self, number: int) -> pygame.Surface:
        """Load a page. Only the latest is kept, so read frames in the index's order."""
        if self._page is None or self._page[0] != number:
            self.forget_page()  # before the next takes up memory
            path = SPRITES / f"{self._name}-{number}.{self.index.suffix}"
            with reading(path) as file:
                page = pygame.image.load(file)
            if page.get_size() != self._page_sizes.get(number):
                raise BrokenFile(path, f"does not match {self.path.name}")
            self._page = number, page
        return self._page[1]

    def forget_page(self) -> None:
        self._page = None

    def frame(self, name: str, number: int, area: Box | None = None) -> Piece:
        """Cut out one frame of a sprite, at the size that it was baked at, or its part in an area."""
        entry = self.index.sprites[name]
        if number >= len(entry.cuts):
            raise BrokenFile(self.path, f"has too few frames of {name}")
        if area is None:
            return self.cut(entry.cuts[number])
        pixels = pygame.Rect([units * entry.density for units in area])
        return self.cut(_clipped(entry.cuts[number], pixels))

    def cut(self, cut: Cut) -> Piece:
        """Return a part of a page, ready to draw."""
        piece = self.unconverted(cut)
        return piece._replace(surface=piece.surface.convert()) if piece.blend == OPAQUE else piece

    def unconverted(self, cut: Cut) -> Piece:
        """Do as `cut` does, but leave an opaque part as it was decoded, without copying it."""
        part = self.page(cut.page).subsurface(cut.x, cut.y, cut.width, cut.height)
        if part.get_flags() & pygame.SRCALPHA:
            return Piece(premultiplied(part), cut.left, cut.top)
        return Piece(part, cut.left, cut.top, OPAQUE)


class Sheet(SpritesByName[Frames]):
    """Sprites that are drawn at one size. Those that were loaded as belts are kept apart."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, {})
        self.belts: SpritesByName[Belt] = SpritesByName(path, {})


class Kit(Growing):
    """Small sprites that are drawn at several sizes or in several colours, each made on first use."""

    def __init__(self, baked: BakedSheet, view: Viewport, ready: Sequence[str]) -> None:
        """The sprites in `ready` are made now, at their usual size, and are never trimmed."""
        self.index = baked.index
        self._path = baked.path
        self._scale = view.scale
        self._cut_out = {
            (name, frame): PackedPiece.of(baked.frame(name, frame)) for name, frame in baked.index.in_order()
        }
        self._ready: dict[KitKey, Picture] = {
            (name, 0, 1, None): self._make(name, 0, 1, None) for name in ready
        }
        self._used: dict[KitKey, Picture] = {}  # since the last trim
        self._used_before: dict[KitKey, Picture] = self._ready

    def picture(self, name: str, frame: int = 0, size: float = 1, tint: str | None = None) -> Picture:
        """Return a frame of a sprite at `size` times its usual size, multiplied by any tint."""
        key = (name, frame, size, tint)
        if key not in self._used:
            self._used[key] = self._used_before.get(key) or self._make(*key)
        return self._used[key]

    def trim(self) -> None:
        self._used_before = self._ready | self._used
        self._used = {}

    def _make(self, name: str, frame: int, size: float, tint: str | None) -> Picture:
        entry = self.index.sprites[name]
        if frame >= len(entry.cuts):
            raise BrokenFile(self._path, f"has too few frames of {name}")
        original = self._cut_out[name, frame].unpacked()
        piece = scaled(original, self._scale * size / entry.density)
        return (piece._replace(surface=tinted(piece.surface, tint)) if tint else piece,)


@dataclass(frozen=True)
class SheetFile:
    """An asset that loads every frame of a sheet, at one size."""

    name: str
    packed: bool = False  # kept compressed, as suits an animation with many frames
    size: float = 1
    belts: tuple[str, ...] = ()  # the sprites that are drawn with `Canvas.roll`

    def load(self, view: Viewport) -> Sheet:
        baked = BakedSheet(self.name)
        kind = PackedFrames if self.packed else Frames
        sheet = Sheet(baked.path)
        sheet.update({name: kind(baked.path) for name in baked.index.sprites if name not in self.belts})
        for name, number in baked.index.in_order():
            entry = baked.index.sprites[name]
            cut = _visible(entry.cuts[number], view)
            factor = view.scale * self.size / entry.density
            if name in self.belts:
                rows = _visible_rows(cut, entry.density, view)
                sheet.belts[name] = Belt(scaled(baked.unconverted(rows), factor))
            else:
                self._add_frame(sheet[name], baked, cut, factor)
        return sheet

    def _add_frame(self, frames: Frames, baked: BakedSheet, cut: Cut, factor: float) -> None:
        frames.append(scaled(baked.cut(cut), factor))


@dataclass(frozen=True)
class BulkyFile(SheetFile, Bulky):
    """A sheet of large JPEG backdrops, which are quick to load, and may do so while a race is on screen."""

    def _add_frame(self, frames: Frames, baked: BakedSheet, cut: Cut, factor: float) -> None:
        piece = scaled(baked.unconverted(cut), factor)
        bands = in_unhurried_bands(piece.surface)
        frames.append_picture(
            tuple(Piece(band.convert(), piece.left, piece.top + y, OPAQUE) for y, band in bands)
        )


class KitFile(NamedTuple):
    """An asset that loads a sheet as a Kit, whose sprites are scaled and tinted when they are used."""

    name: str
    ready: tuple[str, ...] = ()  # large sprites, which are scaled now so that a first frame need not

    def load(self, view: Viewport) -> Kit:
        return Kit(BakedSheet(self.name), view, self.ready)


KIT = KitFile("hall/kit")
ROOM = SheetFile("hall/room")


def _visible(cut: Cut, view: Viewport) -> Cut:
    """Return the part of a backdrop that this window shows. Backdrops are baked one pixel to a unit."""
    if cut.width <= WIDTH:
        return cut
    seen = pygame.Rect(view.bounds)
    if seen.topleft != (0, 0):
        seen.inflate_ip(2 * SPARE_EDGE, 2 * SPARE_EDGE)
    return _clipped(cut, seen)


def _visible_rows(cut: Cut, density: float, view: Viewport) -> Cut:
    """Return the rows of a repeating layer that this window shows."""
    seen = view.bounds.inset(-SPARE_EDGE / density)
    return _clipped(cut, pygame.Rect(cut.left, seen.y * density, cut.width, seen.h * density))


def _clipped(cut: Cut, area: pygame.Rect) -> Cut:
    """Return the part of a frame that is in an area round its anchor, or one pixel if none of it is."""
    kept = area.clip(cut.left, cut.top, cut.width, cut.height)
    if not kept:
        kept = pygame.Rect(cut.left, cut.top, 1, 1)
    return Cut(
        x=cut.x + kept.x - cut.left,
        y=cut.y + kept.y - cut.top,
        width=kept.width,
        height=kept.height,
        left=kept.x,
        top=kept.y,
        page=cut.page,
    )
