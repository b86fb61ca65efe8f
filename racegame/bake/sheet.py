"""Packs drawings into one WebP picture and its index."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec
import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image

from racegame.bake.ink import Canvas, xy
from racegame.ui.atlas import Cut, Entry, Index
from racegame.ui.stage import BLEED_X, BLEED_Y, HEIGHT, WIDTH

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, RGBA with premultiplied alpha

GUTTER = 2  # edge pixels repeated round a frame, so that lossy coding does not bleed into it
MIN_WIDTH = 2048


class Bounds(NamedTuple):
    """The area to draw, in stage units. The point (0, 0) becomes the sprite's anchor."""

    left: float
    top: float
    width: float
    height: float

    def corner(self, density: float) -> tuple[int, int]:
        return math.floor(self.left * density), math.floor(self.top * density)


WINDOW = Bounds(-BLEED_X, -BLEED_Y, WIDTH + 2 * BLEED_X, HEIGHT + 2 * BLEED_Y)  # all that can be seen


def render(draw: Callable[[Canvas], object], bounds: Bounds, density: float = 1) -> Pixels:
    """Draw at twice the size and halve, which removes the fringes of stacked clips."""
    left, top = bounds.corner(density)
    width, height = math.ceil(bounds.width * density), math.ceil(bounds.height * density)
    surface = skia.Surface(width * 2, height * 2)
    canvas = surface.getCanvas()
    canvas.translate(-left * 2, -top * 2)
    canvas.scale(density * 2, density * 2)
    draw(canvas)
    large = surface.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType)
    return np.array(Image.frombytes("RGBa", (width * 2, height * 2), large.tobytes()).reduce(2))


class Piece(NamedTuple):
    pixels: Pixels
    left: int
    top: int


def trimmed(pixels: Pixels, left: int, top: int) -> Piece:
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return Piece(np.zeros((1, 1, 4), np.uint8), 0, 0)
    kept = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Piece(kept.copy(), left + int(columns[0]), top + int(rows[0]))


@dataclass
class Sheet:
    density: float
    pieces: dict[str, list[Piece]] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    points: dict[str, tuple[float, float]] = field(default_factory=dict)

    def add(self, name: str, bounds: Bounds, frames: Sequence[Pixels], density: float | None = None) -> None:
        """Take frames that were rendered over `bounds`, and trim their clear edges."""
        density = density or self.density
        self.pieces[name] = [trimmed(frame, *bounds.corner(density)) for frame in frames]
        self.entries[name] = Entry((), density)

    def still(
        self, name: str, bounds: Bounds, draw: Callable[[Canvas], object], density: float | None = None
    ) -> None:
        self.add(name, bounds, [render(draw, bounds, density or self.density)], density)

    def frames(
        self,
        name: str,
        bounds: Bounds,
        count: int,
        draw: Callable[[Canvas, int], object],
        density: float | None = None,
    ) -> None:
        """Call `draw` with each frame's number."""

        def frame(number: int) -> Pixels:
            return render(lambda c: draw(c, number), bounds, density or self.density)

        self.add(name, bounds, [frame(number) for number in range(count)], density)

    def nine_slice(
        self, name: str, size: tuple[int, int], corner: int, margin: int, draw: Callable[[Canvas], object]
    ) -> None:
        """A box that stretches, drawn from (0, 0) to `size`, with `margin` round it for its shadow."""
        bounds = Bounds(-margin, -margin, size[0] + 2 * margin, size[1] + 2 * margin)
        self.pieces[name] = [Piece(render(draw, bounds, self.density), *bounds.corner(self.density))]
        self.entries[name] = Entry((), self.density, corner + margin, margin)

    def point(self, name: str, at: complex) -> None:
        x, y = xy(at)
        self.points[name] = (round(x, 2), round(y, 2))

    def pack(self) -> tuple[Pixels, Index]:
        """Lay the frames on shelves, tallest first."""
        queue = [(name, i, piece) for name, pieces in self.pieces.items() for i, piece in enumerate(pieces)]
        queue.sort(key=lambda item: -item[2].pixels.shape[0])
        width = max(MIN_WIDTH, *(piece.pixels.shape[1] + 2 * GUTTER for _, _, piece in queue))
        cuts: dict[tuple[str, int], Cut] = {}
        x = y = bottom = right = 0
        for name, i, piece in queue:
            h, w = piece.pixels.shape[:2]
            if x + w + 2 * GUTTER > width:
                x, y = 0, bottom
            cuts[name, i] = Cut(x + GUTTER, y + GUTTER, w, h, piece.left, piece.top)
            x += w + 2 * GUTTER
            right, bottom = max(right, x), max(bottom, y + h + 2 * GUTTER)
        pixels = np.zeros((bottom, right, 4), np.uint8)
        for name, i, piece in queue:
            padded = np.pad(piece.pixels, ((GUTTER, GUTTER), (GUTTER, GUTTER), (0, 0)), "edge")
            x, y = cuts[name, i].x - GUTTER, cuts[name, i].y - GUTTER
            pixels[y : y + padded.shape[0], x : x + padded.shape[1]] = padded
        sprites = {
            name: msgspec.structs.replace(
                entry, cuts=tuple(cuts[name, i] for i in range(len(self.pieces[name])))
            )
            for name, entry in self.entries.items()
        }
        return pixels, Index(sprites, self.points)


@contextmanager
def sheet(path: Path, density: float = 1, quality: int | None = 92) -> Iterator[Sheet]:
    """Collect sprites, then write `path`.webp and `path`.json. A quality of None is lossless."""
    collected = Sheet(density)
    yield collected
    pixels, index = collected.pack()
    picture = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes()).convert("RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path.with_suffix(".webp"), lossless=quality is None, quality=quality or 80)
    path.with_suffix(".json").write_bytes(msgspec.json.encode(index) + b"\n")
