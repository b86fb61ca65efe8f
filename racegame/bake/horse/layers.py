"""Separates a drawing into a base and the layers that the game tints and adds to it.

Painting is linear in its colours. So the base is the drawing with every slot black, and a slot's
weight is what lighting that slot adds. The red, green and blue channels measure three slots at once.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from racegame.artspec.looks import Pattern
from racegame.bake.horse.palette import Palette
from racegame.bake.ink import Canvas
from racegame.bake.sheet import Bounds, Pixels, Sheet, render

Drawing: TypeAlias = Callable[[Canvas, Palette], None]

PRIMARIES = ("#ff0000", "#00ff00", "#0000ff")
NOISE = 2  # differences this small come from rounding, and would spoil the trimming


def additive(light: Pixels) -> Pixels:
    """A layer that is opaque wherever it adds anything, from one channel of light or three."""
    layer = np.empty((*light.shape[:2], 4), np.uint8)
    lit = light.max(axis=2, keepdims=True) > NOISE
    layer[..., :3] = light * lit
    layer[..., 3:] = lit * np.uint8(255)
    return layer


class Separation:
    """Adds layers to a sheet, from one area of an animation's frames."""

    def __init__(self, sheet: Sheet, frames: Sequence[Drawing], bounds: Bounds) -> None:
        self.sheet, self.frames, self.bounds = sheet, frames, bounds
        self.unlit = self.rendered(Palette())

    def rendered(self, palette: Palette) -> list[Pixels]:
        def paint(frame: Drawing, c: Canvas) -> None:
            frame(c, palette)

        return [render(partial(paint, frame), self.bounds, self.sheet.density) for frame in self.frames]

    def light(self, palette: Palette) -> list[Pixels]:
        pairs = zip(self.rendered(palette), self.unlit, strict=True)
        return [(np.maximum(lit, unlit) - unlit)[..., :3] for lit, unlit in pairs]

    def add_base(self) -> None:
        self.sheet.add("base", self.bounds, self.unlit)

    def add_weights(self, slots: Sequence[str], pattern: Pattern = "hoops") -> None:
        for first in range(0, len(slots), len(PRIMARIES)):
            colours = dict(zip(slots[first:], PRIMARIES, strict=False))
            frames = self.light(Palette(colours, pattern))
            for channel, slot in enumerate(colours):
                self.sheet.add(slot, self.bounds, [additive(frame[..., [channel]]) for frame in frames])

    def add_coloured(self, name: str, palette: Palette) -> None:
        self.sheet.add(name, self.bounds, [additive(frame) for frame in self.light(palette)])
