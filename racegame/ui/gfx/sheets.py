"""Baked sheets, cut up and scaled for one window size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import msgspec
import pygame

from racegame.ui.atlas import Cut, Index
from racegame.ui.files import SPRITES, reading
from racegame.ui.gfx.pictures import Picture, Piece, premultiplied, scaled, tiled, tinted
from racegame.ui.stage import WIDTH
from racegame.ui.view import View


class Baked:
    """A sheet as it is on disk."""

    def __init__(self, name: str) -> None:
        with reading(SPRITES / f"{name}.json") as path:
            self.index = msgspec.json.decode(path.read_bytes(), type=Index)
        with reading(SPRITES / f"{name}.webp") as path:
            self._image = pygame.image.load(path)

    def cut(self, cut: Cut) -> Piece:
        return Piece(
            premultiplied(self._image.subsurface(cut.x, cut.y, cut.width, cut.height)), cut.left, cut.top
        )


class Sheet:
    """Sprites that are drawn at one size."""

    def __init__(self, index: Index, sprites: dict[str, list[Picture]]) -> None:
        self.index = index
        self._sprites = sprites

    def __getitem__(self, name: str) -> Sequence[Picture]:
        return self._sprites[name]


class Kit:
    """Small sprites that are drawn at several sizes or in several colours, each made on first use."""

    def __init__(self, baked: Baked, view: View) -> None:
        self.index = baked.index
        self._baked, self._scale = baked, view.scale
        self.picture = cache(self._picture)

    def frames(self, name: str) -> int:
        return len(self.index.sprites[name].cuts)

    def _picture(self, name: str, frame: int = 0, size: float = 1, tint: str | None = None) -> Picture:
        entry = self.index.sprites[name]
        piece = scaled(self._baked.cut(entry.cuts[frame]), self._scale * size / entry.density)
        return (piece._replace(surface=tinted(piece.surface, tint)) if tint else piece,)


@dataclass(frozen=True)
class SheetFile:
    name: str
    sparse: bool = False  # its frames are mostly clear

    def load(self, view: View) -> Sheet:
        baked = Baked(self.name)

        def picture(cut: Cut, density: float) -> Picture:
            piece = scaled(baked.cut(_visible(cut, view) if cut.width > WIDTH else cut), view.scale / density)
            return tiled(piece) if self.sparse else (piece,)

        entries = baked.index.sprites.items()
        return Sheet(baked.index, {name: [picture(cut, e.density) for cut in e.cuts] for name, e in entries})


@dataclass(frozen=True)
class KitFile:
    name: str

    def load(self, view: View) -> Kit:
        return Kit(Baked(self.name), view)


KIT = KitFile("hall/kit")


def _visible(cut: Cut, view: View) -> Cut:
    """The part of a backdrop that this window shows. Backdrops are baked one pixel to a unit."""
    seen = pygame.Rect(view.bounds)
    if seen.topleft != (0, 0):
        seen.inflate_ip(4, 4)
    kept = seen.clip(cut.left, cut.top, cut.width, cut.height)
    return Cut(cut.x + kept.x - cut.left, cut.y + kept.y - cut.top, kept.width, kept.height, kept.x, kept.y)
