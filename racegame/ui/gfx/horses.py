"""Colours the baked horse for each runner.

Painting is linear in the palette, so a frame is an untinted base plus, for each part, a grey
layer multiplied by that part's colour. docs/art.md has the recipe.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pygame

from racegame.artspec.looks import Look
from racegame.ui.gfx.files import BrokenFile
from racegame.ui.gfx.pictures import Frames, PackedFrames, Piece, scaled, tinted
from racegame.ui.gfx.sheets import BakedSheet
from racegame.ui.gfx.viewport import Viewport

SILKS_ALONE = "silks"  # the one sheet that has no horse in it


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
    packed: bool = False  # kept deflated, as suits what is seldom on screen
    has_shadow: bool = False
    still: bool = False  # only its first frame

    @cached_property
    def _hash(self) -> int:
        return hash((self.animation, self.outfits))

    def __hash__(self) -> int:
        """It is looked up for each horse in each frame, and its outfits are slow to hash."""
        return self._hash

    def load(self, view: Viewport) -> list[Dressed]:
        baked = BakedSheet(f"horse/{self.animation}")
        sprites = baked.index.sprites
        tints = [outfit.look.tints(outfit.lane) for outfit in self.outfits]
        worn = {"base"}.union(*tints)
        if self.has_shadow:
            worn.add("shadow")
        self._check_parts(baked, worn)
        kind = PackedFrames if self.packed else Frames
        dressed = [Dressed(kind(baked.path), kind(baked.path)) for _ in self.outfits]
        frame_count = 1 if self.still else len(sprites["base"].cuts)
        for number in range(frame_count):
            layers = {name: baked.frame(name, number) for name in sprites if _part(name) in worn}
            for (horse, shadow), outfit, colours in zip(dressed, self.outfits, tints, strict=True):
                factor = view.scale * outfit.size
                horse.append(scaled(_painted(layers, colours), factor / sprites["base"].density))
                if "shadow" in layers:
                    shadow.append(scaled(layers["shadow"], factor / sprites["shadow"].density))
        return dressed

    def _check_parts(self, baked: BakedSheet, worn: set[str]) -> None:
        """Raise BrokenFile unless the sheet has a layer for each part that is worn."""
        if self.animation == SILKS_ALONE:
            worn = {part for part in worn if part.startswith(("silk", "trim"))}
        if missing := worn - set(map(_part, baked.index.sprites)):
            raise BrokenFile(baked.path, f"has no sprite called {min(missing)}")


def _part(layer: str) -> str:
    """A part may have several layers, whose names differ after a full stop."""
    return layer.partition(".")[0]


def _painted(layers: dict[str, Piece], colours: dict[str, str]) -> Piece:
    base = layers["base"]
    surface = base.surface.copy()
    for name, layer in layers.items():
        if colour := colours.get(_part(name)):
            corner = (layer.left - base.left, layer.top - base.top)
            surface.blit(tinted(layer.surface, colour), corner, special_flags=pygame.BLEND_RGB_ADD)
    return base._replace(surface=surface)
