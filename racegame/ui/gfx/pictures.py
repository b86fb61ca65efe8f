"""Surfaces that are ready to blit. Any alpha is premultiplied, or scaling would darken their edges."""

import itertools
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Surface

from racegame.ui.gfx.files import BrokenFile

TILE = (32, 32)  # pixels
NEARLY_OPAQUE = 250  # smooth scaling rounds full alpha down a little


class Piece(NamedTuple):
    surface: Surface
    left: int  # from the anchor, in pixels
    top: int
    blend: int = pygame.BLEND_PREMULTIPLIED  # or 0, the faster plain copy, for an opaque one


Picture: TypeAlias = tuple[Piece, ...]


class Frames:
    """An animation, with each frame ready to draw."""

    def __init__(self, index: Path) -> None:
        self._index = index
        self._pictures: list[Picture] = []

    def append(self, piece: Piece) -> None:
        self._pictures.append(tiled(piece) if piece.blend else (piece,))

    def __len__(self) -> int:
        return len(self._pictures)

    def __getitem__(self, number: int) -> Picture:
        if number >= len(self):
            raise BrokenFile(self._index, "has too few frames")
        return self._picture(number)

    def _picture(self, number: int) -> Picture:
        return self._pictures[number]

    def at(self, phase: float) -> Picture:
        """The frame for a phase from 0 to 1."""
        return self[min(len(self) - 1, int(phase * len(self)))]


class PackedFrames(Frames):
    """An animation that is seldom on screen, kept deflated in a fraction of the memory."""

    def __init__(self, index: Path) -> None:
        super().__init__(index)
        self._packed: list[tuple[bytes, tuple[int, int], int, int]] = []

    def append(self, piece: Piece) -> None:
        pixels = zlib.compress(pygame.image.tobytes(piece.surface, "BGRA"), 1)
        self._packed.append((pixels, piece.surface.get_size(), piece.left, piece.top))

    def __len__(self) -> int:
        return len(self._packed)

    def _picture(self, number: int) -> Picture:
        return inflated(*self._packed[number])


@lru_cache(12)
def inflated(pixels: bytes, size: tuple[int, int], left: int, top: int) -> Picture:
    raw = zlib.decompress(pixels, bufsize=4 * size[0] * size[1])
    return (Piece(pygame.image.frombuffer(raw, size, "BGRA"), left, top),)


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def premultiplied(surface: Surface) -> Surface:
    return surface.convert_alpha().premul_alpha()


def scaled(piece: Piece, factor: float) -> Piece:
    """Edges are rounded rather than sizes, so that neighbours still meet."""
    if factor == 1:
        return piece
    width, height = piece.surface.get_size()
    left, top = round(piece.left * factor), round(piece.top * factor)
    right, bottom = round((piece.left + width) * factor), round((piece.top + height) * factor)
    size = (max(1, right - left), max(1, bottom - top))
    return Piece(pygame.transform.smoothscale(piece.surface, size), left, top, piece.blend)


def tinted(surface: Surface, colour: str | pygame.Color) -> Surface:
    """Multiplied by a colour, whose alpha fades it."""
    # Blitting a filled surface is several times faster than `fill` with a blend flag.
    result = clear_surface(surface.get_size())
    result.fill(pygame.Color(colour).premul_alpha())
    result.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def tiled(piece: Piece) -> Picture:
    """In strips, without what is clear. That halves the memory and the drawing of a horse or a skyline."""
    pieces, whole = [], piece.surface.get_rect()
    for y in range(0, whole.height, TILE[1]):
        tiles = (whole.clip((x, y), TILE) for x in range(0, whole.width, TILE[0]))
        inks = (piece.surface.subsurface(tile).get_bounding_rect().move(tile.topleft) for tile in tiles)
        for has_ink, run in itertools.groupby(inks, bool):
            if has_ink:
                first, *others = run
                ink = first.unionall(others)
                pieces.append(_lifted(piece.surface.subsurface(ink), piece.left + ink.x, piece.top + ink.y))
    return tuple(pieces)


def _lifted(part: Surface, left: int, top: int) -> Piece:
    width, height = part.get_size()
    if (
        part.get_at((0, 0)).a > NEARLY_OPAQUE
        and pygame.mask.from_surface(part, NEARLY_OPAQUE).count() == width * height
    ):
        return Piece(part.convert(), left, top, 0)
    return Piece(part.copy(), left, top)


def nine_slice(source: Surface, border: int, size: tuple[int, int]) -> Surface:
    """Stretch the middle, and keep `border` pixels at each edge as they are."""

    def spans(length: int) -> list[tuple[int, int]]:
        edge = min(border, length // 2)
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    result = clear_surface(size)
    for (from_x, from_w), (x, w) in zip(spans(source.get_width()), spans(size[0]), strict=True):
        for (from_y, from_h), (y, h) in zip(spans(source.get_height()), spans(size[1]), strict=True):
            if w and h:
                part = pygame.transform.scale(source.subsurface(from_x, from_y, from_w, from_h), (w, h))
                result.blit(part, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    return result


def rounded(size: tuple[int, int], colour: str, radius: int, line: int) -> Surface:
    """A smooth rounded rectangle: filled, or an outline `line` pixels thick."""
    border, zoom = max(radius, line) + 1, 4
    side = 2 * border + 1
    large = clear_surface((side * zoom, side * zoom))
    pygame.draw.rect(large, pygame.Color(colour).premul_alpha(), large.get_rect(), line * zoom, radius * zoom)
    return nine_slice(pygame.transform.smoothscale(large, (side, side)), border, size)


def stroked(points: tuple[tuple[float, float], ...], colour: str, width: float, scale: float) -> Picture:
    """A line through points in stage units, anchored at the stage's corner."""
    zoom = 2
    radius = width * scale * zoom / 2
    xs, ys = ([value * scale for value in axis] for axis in zip(*points, strict=True))
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(
        4 * radius + 4, 4 * radius + 4
    )
    large = clear_surface((area.width * zoom, area.height * zoom))
    spots = [pygame.Vector2(x - area.x, y - area.y) * zoom for x, y in zip(xs, ys, strict=True)]
    for start, end in itertools.pairwise(spots):
        side = (end - start).normalize().rotate(90) * radius
        pygame.draw.polygon(large, colour, (start + side, end + side, end - side, start - side))
        pygame.draw.circle(large, colour, end, radius)
    return (Piece(pygame.transform.smoothscale(large, area.size), area.x, area.y),)
