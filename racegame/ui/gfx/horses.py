"""Colours the baked horse for each runner.

Painting is linear in the palette, so a frame is an untinted base plus, for each part, a grey
layer multiplied by that part's colour. docs/art.md has the recipe.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, TypeAlias

import pygame

from racegame.artspec.looks import Look
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.files import BrokenFile
from racegame.ui.gfx.pictures import (
    Frames,
    PackedFrames,
    PackedPiece,
    Picture,
    Piece,
    scaled,
    tinted,
    tinted_for_good,
)
from racegame.ui.gfx.sheets import BakedSheet
from racegame.ui.gfx.viewport import Viewport

SILKS_ALONE = "silks"  # the one sheet that has no horse in it
BASE = "base"
SHADOW = "shadow"
HEAD_AND_RIDER = Box(-215, -220, 235, 125)
KEPT_OUTFITS = 8  # a whole field
KEPT_FRAMES = 8  # enough for a field's portraits, or for one horse standing

Colours: TypeAlias = dict[str, str]  # by the name of the layer


class Outfit(NamedTuple):
    """How one runner is to be drawn: its colours, its lane's saddle cloth, and its size."""

    look: Look
    lane: int
    size: float  # stage units to a centimetre


class Dressed(NamedTuple):
    """An animation in one runner's colours, and its shadow if that was asked for."""

    frames: Frames
    shadows: Frames


@dataclass(frozen=True)
class HorseFile:
    """An asset that loads one animation of the horse, coloured for each of some outfits."""

    animation: str
    outfits: tuple[Outfit, ...]
    packed: bool = False  # kept compressed, as suits anything with many frames
    has_shadow: bool = False
    still: bool = False  # only its first frame
    ready_size: float | None = None  # outfits of this size are not packed, as they are drawn in most frames

    @cached_property
    def _hash(self) -> int:
        return hash((self.animation, self.outfits))

    def __hash__(self) -> int:
        """It is looked up for each horse in each frame, and its outfits are slow to hash."""
        return self._hash

    def load(self, view: Viewport) -> list[Dressed]:
        """Return the animation in each outfit. Outfits that differ only in size are painted once."""
        baked = BakedSheet(f"horse/{self.animation}")
        sprites = baked.index.sprites
        colours = {(look, lane): _colours(baked, look, lane) for look, lane, _ in self.outfits}
        worn = {BASE}.union(*colours.values())
        shadows = {outfit.size: Frames(baked.path) for outfit in self.outfits}
        dressed = [Dressed(self._no_frames(baked, outfit), shadows[outfit.size]) for outfit in self.outfits]
        if self.has_shadow:
            worn.add(SHADOW)
            _check_parts(baked, {SHADOW})

        frame_count = 1 if self.still else len(sprites[BASE].cuts)
        for number in range(frame_count):
            layers = {name: baked.frame(name, number) for name in sprites if name in worn}
            horses = {wearer: _painted(layers, colours[wearer]) for wearer in colours}
            for (frames, _), (look, lane, size) in zip(dressed, self.outfits, strict=True):
                frames.append(scaled(horses[look, lane], view.scale * size / sprites[BASE].density))
            if self.has_shadow:
                for size, frames in shadows.items():
                    frames.append(scaled(layers[SHADOW], view.scale * size / sprites[SHADOW].density))
        return dressed

    def _no_frames(self, baked: BakedSheet, outfit: Outfit) -> Frames:
        is_packed = self.packed and outfit.size != self.ready_size
        return PackedFrames(baked.path) if is_packed else Frames(baked.path)


class Unpainted:
    """An animation's layers, from which a frame is painted for any outfit when it is to be drawn.

    It takes the same memory however many horses there are, and lasts from one field to the next.
    """

    def __init__(self, baked: BakedSheet, view: Viewport, area: Box | None) -> None:
        sprites = baked.index.sprites
        self._baked = baked
        self._scale = view.scale
        self._kept: dict[tuple[int, Outfit], Picture] = {}  # the oldest first
        self._colours = lru_cache(KEPT_OUTFITS)(partial(_colours, baked))
        self._frames = [
            {name: PackedPiece.of(baked.frame(name, number, area)) for name in sprites}
            for number in range(len(sprites[BASE].cuts))
        ]
        baked.forget_page()

    def __len__(self) -> int:
        return len(self._frames)

    def painted(self, number: int, outfit: Outfit) -> Picture:
        """Paint one frame. That takes about half a millisecond, so keep it for as long as it shows."""
        layers = self._frames[number]
        horse = layers[BASE].unpacked()
        for name, colour in self._colours(outfit.look, outfit.lane).items():
            layer = layers[name].unpacked()
            _add(tinted_for_good(layer.surface, colour), layer, horse)
        return self._sized(horse, BASE, outfit.size)

    def kept(self, number: int, outfit: Outfit) -> Picture:
        """Paint one frame, unless it is among the last few that were asked for in this way."""
        if (number, outfit) not in self._kept:
            if len(self._kept) == KEPT_FRAMES:
                del self._kept[next(iter(self._kept))]
            self._kept[number, outfit] = self.painted(number, outfit)
        return self._kept[number, outfit]

    def shadow(self, number: int, size: float) -> Picture:
        _check_parts(self._baked, {SHADOW})
        return self._sized(self._frames[number][SHADOW].unpacked(), SHADOW, size)

    def _sized(self, piece: Piece, sprite: str, size: float) -> Picture:
        return (scaled(piece, self._scale * size / self._baked.index.sprites[sprite].density),)


@dataclass(frozen=True)
class UnpaintedFile:
    """An asset that loads one animation of the horse in no colours, to be painted as it is drawn."""

    animation: str
    area: Box | None = None  # the only part that is ever shown, in centimetres from the anchor

    def load(self, view: Viewport) -> Unpainted:
        return Unpainted(BakedSheet(f"horse/{self.animation}"), view, self.area)


PORTRAIT = UnpaintedFile("portrait", area=HEAD_AND_RIDER)
SILKS = UnpaintedFile(SILKS_ALONE)
STANDING = UnpaintedFile("stand")


def _colours(baked: BakedSheet, look: Look, lane: int) -> Colours:
    """Return the colour of each of a sheet's layers that a look wears in a lane."""
    tints = look.tints(lane)
    if baked.path.stem == SILKS_ALONE:
        tints = {part: tint for part, tint in tints.items() if part.startswith(("silk", "trim"))}
    _check_parts(baked, {BASE, *tints})
    return {layer: tints[_part(layer)] for layer in baked.index.sprites if _part(layer) in tints}


def _check_parts(baked: BakedSheet, parts: set[str]) -> None:
    """Raise BrokenFile unless the sheet has a layer for each of these parts."""
    if missing := parts - set(map(_part, baked.index.sprites)):
        raise BrokenFile(baked.path, f"has no sprite called {min(missing)}")


def _part(layer: str) -> str:
    """Return the part that a layer belongs to. A part's layers have names that differ after a full stop."""
    return layer.partition(".")[0]


def _painted(layers: dict[str, Piece], colours: Colours) -> Piece:
    """Return a horse in these colours, and leave its layers as they are for the next."""
    horse = layers[BASE]._replace(surface=layers[BASE].surface.copy())
    for name, colour in colours.items():
        layer = layers[name]
        _add(tinted(layer.surface, colour), layer, horse)
    return horse


def _add(coloured: pygame.Surface, layer: Piece, horse: Piece) -> None:
    """Add a layer's coloured pixels to the horse, in that layer's place."""
    corner = (layer.left - horse.left, layer.top - horse.top)
    horse.surface.blit(coloured, corner, None, pygame.BLEND_RGB_ADD)
