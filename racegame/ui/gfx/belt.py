"""A repeating layer that is drawn in one sweep through memory, which takes half the time of two part-blits.

Its rows are kept end to end. Reading from so many pixels in gives the layer moved left by that many, with
what has come round from its left end one row too high. Once in each turn it drops back by that row. So
it suits only what is too busy or blurred for that to show, such as turf, or too slow to make a whole turn.
"""

import pygame

from racegame.ui.gfx.packing import BYTES_PER_PIXEL
from racegame.ui.gfx.pictures import OPAQUE, Piece, in_unhurried_bands, tinted

CLEAR = (0, 0, 0, 0)
EASING_STEPS = 8  # by which the layer's right end rises a row, to meet what comes round
EASING_SHARE = 0.01  # of its width, for each


def as_belt(piece: Piece) -> Piece:
    """Return a copy that `turned` can read. Its last row is there twice, to have something to come round."""
    width, height = piece.surface.get_size()
    pixels = bytearray(width * (height + 1) * BYTES_PER_PIXEL)
    belt = pygame.image.frombuffer(pixels, (width, height + 1), "BGRA")
    blend = OPAQUE if piece.blend == OPAQUE else pygame.BLEND_RGBA_ADD
    for top, band in in_unhurried_bands(piece.surface):
        belt.blit(band, (0, top), None, blend)
    belt.blit(piece.surface, (0, height), (0, height - 1, width, 1), blend)
    _ease_the_join(belt)
    return Piece(belt, piece.left, piece.top)


def turned(belt: pygame.Surface, pixels: int) -> pygame.Surface:
    """Return a belt that has moved left by so many pixels. Nothing is copied."""
    width = belt.get_width()
    height = belt.get_height() - 1
    start = pixels % width * BYTES_PER_PIXEL
    whole = memoryview(belt.get_view("0"))  # type: ignore[arg-type]  # its stubs say so only for 3.12
    return pygame.image.frombuffer(
        whole[start : start + width * height * BYTES_PER_PIXEL], (width, height), "BGRA"
    )


def _ease_the_join(belt: pygame.Surface) -> None:
    """Blend more and more of the next row into each row's end. A sudden step would show as a faint line."""
    width, height = belt.get_size()
    across = round(width * EASING_SHARE)
    for step in range(EASING_STEPS):
        share = 255 * (step + 1) // (EASING_STEPS + 1)
        rows = pygame.Rect(width - (EASING_STEPS - step) * across, 0, across, height - 1)
        own = tinted(belt.subsurface(rows), pygame.Color(255, 255, 255, 255 - share))
        next_ones = tinted(belt.subsurface(rows.move(0, 1)), pygame.Color(255, 255, 255, share))
        belt.fill(CLEAR, rows)
        for part in (own, next_ones):
            belt.blit(part, rows, None, pygame.BLEND_RGBA_ADD)
