"""Baked sheets, cut up and scaled for one window size."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

import msgspec
import pygame

from racegame.artspec.atlas import Cut, Index
from racegame.artspec.stage import WIDTH
from racegame.structs import replace
from racegame.ui.gfx.files import SPRITES, BrokenFile, reading
from racegame.ui.gfx.pictures import (
    Frames,
    PackedFrames,
    Picture,
    Piece,
    premultiplied,
    scaled,
    tinted,
)
from racegame.ui.gfx.viewport import Viewport

Sprite = TypeVar("Sprite")


class Named(dict[str, Sprite]):
    """Sprites by name. Asking for one that is not there blames the index that left it out."""

    def __init__(self, path: Path, sprites: dict[str, Sprite]) -> None:
        super().__init__(sprites)
        self._path = path

    def __missing__(self, name: str) -> Sprite:
        raise BrokenFile(self._path, f"has no sprite called {name}")


class Baked:
    """A sheet as it is on disk."""

    def __init__(self, name: str) -> None:
        self.path = SPRITES / f"{name}.json"
        with reading(self.path):
            index = msgspec.json.decode(self.path.read_bytes(), type=Index)
        self.index = replace(index, sprites=Named(self.path, index.sprites))
        self._name, self._page_sizes = name, index.page_sizes()
        self._page: tuple[int, pygame.Surface] | None = None

    def page(self, number: int) -> pygame.Surface:
        """Only the last page is kept, so read frames in the index's order."""
        if self._page is None or self._page[0] != number:
            self._page = None
            path = SPRITES / f"{self._name}-{number}.{self.index.suffix}"
            with reading(path) as file:
                page = pygame.image.load(file)
            if page.get_size() != self._page_sizes.get(number):
                raise BrokenFile(path, f"does not match {self.path.name}")
            self._page = number, page
        return self._page[1]

    def let_go(self) -> None:
        self._page = None

    def frame(self, name: str, number: int) -> Piece:
        cuts = self.index.sprites[name].cuts
        if number >= len(cuts):
            raise BrokenFile(self.path, f"has too few frames of {name}")
        return self.cut(cuts[number])

    def cut(self, cut: Cut) -> Piece:
        part = self.page(cut.page).subsurface(cut.x, cut.y, cut.width, cut.height)
        if part.get_flags() & pygame.SRCALPHA:
            return Piece(premultiplied(part), cut.left, cut.top)
        return Piece(part.convert(), cut.left, cut.top, 0)


Sheet: TypeAlias = dict[str, Frames]  # sprites that are drawn at one size


class Kit:
    """Small sprites that are drawn at several sizes or in several colours, each made on first use."""

    def __init__(self, baked: Baked, view: Viewport, only: tuple[str, ...] = ()) -> None:
        """A kit of one page keeps it. From a larger one, the sprites whose names begin so are cut out."""
        self.index, self._scale = baked.index, view.scale
        self._made: dict[tuple[str, int, float, str | None], Picture] = {}
        self._frame: Callable[[str, int], Piece] = baked.frame
        if only:
            cut = {
                frame: baked.frame(*frame) for frame in baked.index.in_order() if frame[0].startswith(only)
            }
            self._frame = lambda name, number: cut.get((name, number)) or baked.frame(name, number)
            baked.let_go()
        else:
            baked.page(1)

    def picture(self, name: str, frame: int = 0, size: float = 1, tint: str | None = None) -> Picture:
        if (key := (name, frame, size, tint)) not in self._made:
            entry = self.index.sprites[name]
            piece = scaled(self._frame(name, frame), self._scale * size / entry.density)
            self._made[key] = (piece._replace(surface=tinted(piece.surface, tint)) if tint else piece,)
        return self._made[key]


@dataclass(frozen=True)
class SheetFile:
    name: str
    packed: bool = False
    size: float = 1

    def load(self, view: Viewport) -> Sheet:
        baked = Baked(self.name)
        kind = PackedFrames if self.packed else Frames
        sheet = Named(baked.path, {name: kind(baked.path) for name in baked.index.sprites})
        for name, number in baked.index.in_order():
            entry = baked.index.sprites[name]
            piece = baked.cut(_visible(entry.cuts[number], view))
            sheet[name].append(scaled(piece, view.scale * self.size / entry.density))
        return sheet


class KitFile(NamedTuple):
    name: str
    only: tuple[str, ...] = ()

    def load(self, view: Viewport) -> Kit:
        return Kit(Baked(self.name), view, self.only)


KIT, ROOM = KitFile("hall/kit"), SheetFile("hall/room")


def _visible(cut: Cut, view: Viewport) -> Cut:
    """The part of a backdrop that this window shows. Backdrops are baked one pixel to a unit."""
    if cut.width <= WIDTH:
        return cut
    seen = pygame.Rect(view.bounds)
    if seen.topleft != (0, 0):
        seen.inflate_ip(4, 4)
    kept = seen.clip(cut.left, cut.top, cut.width, cut.height)
    return Cut(
        cut.x + kept.x - cut.left, cut.y + kept.y - cut.top, kept.width, kept.height, kept.x, kept.y, cut.page
    )
