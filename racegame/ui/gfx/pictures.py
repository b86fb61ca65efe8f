"""Surfaces that are ready to blit. Any alpha is premultiplied, or scaling would darken their edges."""

import itertools
import time
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pygame
from msgspec import Struct
from pygame import Surface

from racegame.ui.gfx.files import BrokenFile
from racegame.ui.gfx.packing import Packed, packed

TILE = (32, 32)  # pixels
NEARLY_OPAQUE = 250  # smooth scaling rounds full alpha down a little
OPAQUE = 0  # as a blend: a plain copy, which is faster
BAND_HEIGHT = 80  # pixels
UNHURRIED_PIXELS = 150_000  # of a large picture, that are converted at a time
UNHURRIED_PAUSE = 0.002  # seconds
INFLATED_FRAMES = 8  # of packed animations, that are kept ready to draw: one for each horse of a field
HAS_QUICK_FILL = hasattr(pygame, "IS_CE")  # with a blend, the original pygame's is 70 times as slow
ANTIALIASED = True  # for Font.render, which on the original pygame takes no named arguments


class Piece(NamedTuple):
    """A surface, and where it lies from the anchor: the point of a picture by which it is placed."""

    surface: Surface
    left: int  # in pixels
    top: int
    blend: int = pygame.BLEND_PREMULTIPLIED  # or OPAQUE


Picture: TypeAlias = tuple[Piece, ...]


class PackedPiece(Struct, frozen=True, gc=False):
    """A piece whose surface is kept compressed."""

    surface: Packed
    left: int
    top: int

    @classmethod
    def of(cls, piece: Piece) -> "PackedPiece":
        return cls(packed(piece.surface), piece.left, piece.top)

    def unpacked(self) -> Piece:
        return Piece(self.surface.unpacked(), self.left, self.top)


class Frames:
    """An animation, with each frame ready to draw."""

    def __init__(self, index: Path) -> None:
        self._index = index  # the file to blame for a missing frame
        self._pictures: list[Picture] = []

    def append(self, piece: Piece) -> None:
        self.append_picture((_opaque_copy(piece),) if piece.blend == OPAQUE else tiled(piece))

    def append_picture(self, picture: Picture) -> None:
        """Add a frame that has been cut up already."""
        self._pictures.append(picture)

    def __len__(self) -> int:
        return len(self._pictures)

    def __getitem__(self, number: int) -> Picture:
        if number >= len(self):
            raise BrokenFile(self._index, "has too few frames")
        return self._picture(number)

    def _picture(self, number: int) -> Picture:
        return self._pictures[number]

    def at(self, phase: float) -> Picture:
        """Return the frame for a phase from 0 to 1."""
        return self[frame_number(phase, len(self))]


class PackedFrames(Frames):
    """An animation that is kept compressed, in a fraction of the memory, and unpacked as it is drawn."""

    def __init__(self, index: Path) -> None:
        super().__init__(index)
        self._packed: list[tuple[PackedPiece, ...]] = []

    def append(self, piece: Piece) -> None:
        self._packed.append(tuple(map(PackedPiece.of, _trimmed_bands(piece))))

    def __len__(self) -> int:
        return len(self._packed)

    def _picture(self, number: int) -> Picture:
        return inflated(self._packed[number])


@lru_cache(INFLATED_FRAMES)
def inflated(frame: tuple[PackedPiece, ...]) -> Picture:
    """Return a packed frame, ready to draw."""
    return tuple(band.unpacked() for band in frame)


def _trimmed_bands(piece: Piece) -> Iterator[Piece]:
    """Cut a piece across, and trim each band. That leaves less of a horse to unpack and draw."""
    whole = piece.surface.get_rect()
    for y in range(0, whole.height, BAND_HEIGHT):
        band = piece.surface.subsurface(whole.clip(0, y, whole.width, BAND_HEIGHT))
        if ink := band.get_bounding_rect():
            yield Piece(band.subsurface(ink).copy(), piece.left + ink.x, piece.top + y + ink.y)


def in_unhurried_bands(surface: Surface) -> Iterator[tuple[int, Surface]]:
    """Do as `in_bands` does, with a pause before each in which a frame can be drawn.

    Converting pixels stops every other thread, and on a whole backdrop that lasts as long as two frames.
    """
    for band in in_bands(surface):
        time.sleep(UNHURRIED_PAUSE)
        yield band


def in_bands(surface: Surface) -> Iterator[tuple[int, Surface]]:
    """Yield the y and the pixels of each band of a large surface."""
    whole = surface.get_rect()
    rows = max(1, UNHURRIED_PIXELS // whole.width)
    for y in range(0, whole.height, rows):
        yield y, surface.subsurface(whole.clip(0, y, whole.width, rows))


def frame_number(phase: float, count: int) -> int:
    """Return which of an animation's frames shows at a phase from 0 to 1."""
    return min(count - 1, int(phase * count))


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def premultiplied(surface: Surface) -> Surface:
    """Return a copy that is ready to blend. A large one is made in bands, so as to hold up no frame."""
    if surface.get_width() * surface.get_height() <= UNHURRIED_PIXELS:
        return surface.convert_alpha().premul_alpha()
    result = clear_surface(surface.get_size())
    for top, band in in_bands(surface):
        result.blit(band.convert_alpha().premul_alpha(), (0, top), None, pygame.BLEND_RGBA_ADD)
    return result


def scaled(piece: Piece, factor: float) -> Piece:
    """Scale a piece about its anchor. Edges are rounded rather than sizes, so that neighbours still meet."""
    if factor == 1:
        return piece
    width, height = piece.surface.get_size()
    left = round(piece.left * factor)
    top = round(piece.top * factor)
    right = round((piece.left + width) * factor)
    bottom = round((piece.top + height) * factor)
    size = (max(1, right - left), max(1, bottom - top))
    return Piece(pygame.transform.smoothscale(piece.surface, size), left, top, piece.blend)


def tinted(surface: Surface, colour: str | pygame.Color) -> Surface:
    """Return a copy that is multiplied by a colour, whose alpha fades it."""
    result = clear_surface(surface.get_size())
    result.fill(pygame.Color(colour).premul_alpha())
    result.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def tinted_for_good(surface: Surface, colour: str) -> Surface:
    """Do as `tinted` does, but sooner, to a surface with alpha that is not wanted afterwards."""
    if not HAS_QUICK_FILL:
        return tinted(surface, colour)
    surface.fill(colour, None, pygame.BLEND_RGB_MULT)
    return surface


def faded_for_good(surface: Surface, alpha: float) -> Surface:
    """Return a surface with alpha made fainter. It may be the same one, which is not wanted afterwards."""
    fade = pygame.Color(255, 255, 255, round(alpha * 255))
    if not HAS_QUICK_FILL:
        return tinted(surface, fade)
    surface.fill(fade.premul_alpha(), None, pygame.BLEND_RGBA_MULT)
    return surface


def faded(picture: Picture, alpha: float) -> Picture:
    """Return an opaque picture with what is behind it showing through. It shares that one's pixels."""
    if alpha == 1:
        return picture
    pieces = tuple(
        piece._replace(surface=piece.surface.subsurface(piece.surface.get_rect())) for piece in picture
    )
    for piece in pieces:
        piece.surface.set_alpha(round(alpha * 255))
    return pieces


def tiled(piece: Piece) -> Picture:
    """Cut a piece into strips, and leave out what is clear.

    That halves the memory and the drawing of a horse or a skyline.
    """
    pieces = []
    whole = piece.surface.get_rect()
    for y in range(0, whole.height, TILE[1]):
        tiles = (whole.clip((x, y), TILE) for x in range(0, whole.width, TILE[0]))
        inks = (piece.surface.subsurface(tile).get_bounding_rect().move(tile.topleft) for tile in tiles)
        for has_ink, run in itertools.groupby(inks, bool):
            if has_ink:
                first, *others = run
                ink = first.unionall(others)
                pieces.append(_copied(piece.surface.subsurface(ink), piece.left + ink.x, piece.top + ink.y))
    return tuple(pieces)


def _copied(part: Surface, left: int, top: int) -> Piece:
    if _is_opaque(part):
        return _opaque_copy(Piece(part.convert(), left, top))
    return Piece(part.copy(), left, top)


def _is_opaque(surface: Surface) -> bool:
    if surface.get_at((0, 0)).a <= NEARLY_OPAQUE:  # which settles most, without making a mask
        return False
    width, height = surface.get_size()
    return pygame.mask.from_surface(surface, NEARLY_OPAQUE).count() == width * height


def surface_to_copy_from(size: tuple[int, int], window: Surface) -> Surface:
    """Return an opaque surface whose rows do not line up in memory.

    SDL copies rows that do line up past the processor's cache. For short ones that is four times as slow,
    and whatever is then drawn over them is slower too.
    """
    width, height = size
    surface = Surface((width | 1, height), 0, window).subsurface((0, 0), size)
    surface.set_alpha(None)  # or on macOS, whose window has alpha, it would be blended
    return surface


def _opaque_copy(piece: Piece) -> Piece:
    """Return a piece that has no alpha, on a surface that is quick to copy from."""
    copy = surface_to_copy_from(piece.surface.get_size(), piece.surface)
    copy.blit(piece.surface, (0, 0))
    return Piece(copy, piece.left, piece.top, OPAQUE)


def trimmed(piece: Piece) -> Piece:
    """Leave out a piece's clear margins, since a clear pixel takes as long to blend as any other."""
    ink = piece.surface.get_bounding_rect()
    return Piece(piece.surface.subsurface(ink), piece.left + ink.x, piece.top + ink.y)
