"""Keeps a surface's pixels compressed in memory. Flat colours shrink to about an eighth."""

import sys

import lz4.block
import pygame
from msgspec import Struct
from pygame import Surface

BYTES_PER_PIXEL = 4
BGRA_SHIFTS = (16, 8, 0, 24)  # of red, green, blue and alpha within a pixel


class Packed(Struct, frozen=True, gc=False):
    """A surface with alpha, compressed without loss. There are thousands, so the collector is spared them."""

    pixels: bytes
    size: tuple[int, int]

    def unpacked(self) -> Surface:
        """Return a new surface, which may be drawn on."""
        pixels = lz4.block.decompress(self.pixels, return_bytearray=True)
        return pygame.image.frombuffer(pixels, self.size, "BGRA")


def packed(surface: Surface) -> Packed:
    has_no_padding = surface.get_pitch() == BYTES_PER_PIXEL * surface.get_width()
    if has_no_padding and surface.get_shifts() == BGRA_SHIFTS and sys.byteorder == "little":
        pixels = lz4.block.compress(surface.get_view("0"))  # which saves converting them
    else:
        pixels = lz4.block.compress(pygame.image.tobytes(surface, "BGRA"))
    return Packed(pixels, surface.get_size())
