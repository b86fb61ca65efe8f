"""Packs drawings onto WebP pages, and writes their index."""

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

from racegame.artspec.atlas import Cut, Index, SpriteEntry
from racegame.artspec.stage import BLEED_X, BLEED_Y, HEIGHT, WIDTH
from racegame.bake.ink import Canvas
from racegame.structs import replace

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, RGBA with premultiplied alpha

GUTTER = 2  # edge pixels repeated round a frame, so that lossy coding does not bleed into it
MIN_WIDTH = 2048
PAGE_PIXELS = 2_000_000  # the game decodes one page at a time, so this bounds its memory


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

    @property
    def area(self) -> int:
        return int(self.pixels.shape[0] * self.pixels.shape[1])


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
    entries: dict[str, SpriteEntry] = field(default_factory=dict)

    def add(self, name: str, bounds: Bounds, frames: Sequence[Pixels], density: float | None = None) -> None:
        """Take frames that were rendered over `bounds`, and trim their clear edges."""
        density = density or self.density
        self.pieces[name] = [trimmed(frame, *bounds.corner(density)) for frame in frames]
        self.entries[name] = SpriteEntry((), density)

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
        self.entries[name] = SpriteEntry((), self.density, corner + margin, margin)

    def pages(self) -> Iterator[dict[tuple[str, int], Piece]]:
        """In the order that the game reads them: see Index.in_order."""
        frames = [(name, number) for name, pieces in self.pieces.items() for number in range(len(pieces))]
        page: dict[tuple[str, int], Piece] = {}
        for name, number in sorted(frames, key=lambda frame: frame[1]):
            piece = self.pieces[name][number]
            if page and sum(each.area for each in page.values()) + piece.area > PAGE_PIXELS:
                yield page
                page = {}
            page[name, number] = piece
        yield page


def shelved(pieces: Sequence[Piece]) -> tuple[Pixels, list[tuple[int, int]]]:
    """Lay pieces on shelves, tallest first. Returns the page, and where each one's corner is."""
    padded = [np.pad(piece.pixels, ((GUTTER, GUTTER), (GUTTER, GUTTER), (0, 0)), "edge") for piece in pieces]
    width = max(MIN_WIDTH, *(pixels.shape[1] for pixels in padded))
    corners = [(0, 0)] * len(pieces)
    x = y = bottom = right = 0
    for index in sorted(range(len(pieces)), key=lambda index: -padded[index].shape[0]):
        h, w = padded[index].shape[:2]
        if x + w > width:
            x, y = 0, bottom
        corners[index] = (x, y)
        x += w
        right, bottom = max(right, x), max(bottom, y + h)
    page = np.zeros((bottom, right, 4), np.uint8)
    for (x, y), pixels in zip(corners, padded, strict=True):
        page[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels
    return page, [(x + GUTTER, y + GUTTER) for x, y in corners]


@contextmanager
def sheet(path: Path, density: float = 1, quality: int | None = 92, suffix: str = "webp") -> Iterator[Sheet]:
    """Collect sprites, then write NAME.json and NAME-1.webp onward. A quality of None is lossless."""
    collected = Sheet(density)
    yield collected
    path.parent.mkdir(parents=True, exist_ok=True)
    for old in path.parent.glob(f"{path.name}-*.*"):
        old.unlink()
    cuts: dict[str, list[Cut]] = {name: [] for name in collected.entries}
    for number, page in enumerate(collected.pages(), 1):
        pixels, corners = shelved(list(page.values()))
        picture = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes()).convert("RGBA")
        if suffix == "jpg":
            picture.convert("RGB").save(f"{path}-{number}.jpg", quality=quality, subsampling=0, optimize=True)
        else:
            picture.save(f"{path}-{number}.webp", lossless=quality is None, quality=quality or 80)
        for ((name, _), piece), (x, y) in zip(page.items(), corners, strict=True):
            height, width = piece.pixels.shape[:2]
            cuts[name].append(Cut(x, y, width, height, piece.left, piece.top, number))
    entries = {name: replace(entry, cuts=tuple(cuts[name])) for name, entry in collected.entries.items()}
    path.with_suffix(".json").write_bytes(msgspec.json.encode(Index(entries, suffix)) + b"\n")


def backdrop(path: Path, draw: Callable[[Canvas], object]) -> None:
    """One opaque picture that fills the window. As a JPEG it loads four times as fast as a WebP."""
    with sheet(path, quality=86, suffix="jpg") as sprites:
        sprites.still("backdrop", WINDOW, draw)
