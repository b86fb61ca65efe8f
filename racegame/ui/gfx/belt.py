"""A repeating layer that is drawn in one sweep through memory, which takes half the time of two part-blits.

Its rows are kept end to end. Reading from a few pixels further on gives the layer moved left by that many,
except that each row then ends with the start of the next. So those few columns are first moved down a row.
"""

import pygame

from racegame.ui.gfx.packing import BYTES_PER_PIXEL
from racegame.ui.gfx.pictures import OPAQUE, Piece, in_unhurried_bands

SPARE_ROWS = 8  # above the layer, and as many below; each whole turn creeps into one of them


class Belt:
    """A layer of scenery whose right end meets its left. It can show only one position in a frame."""

    def __init__(self, layer: Piece) -> None:
        self._width, self._height = layer.surface.get_size()
        rows = self._height + 2 * SPARE_ROWS + 1
        self._pixels = memoryview(bytearray(self._width * rows * BYTES_PER_PIXEL))
        self._start = SPARE_ROWS * self._width  # the pixel at the top left of what is shown
        self._shown = Piece(self._rows_from(self._start, self._height), layer.left, layer.top)
        blend = OPAQUE if layer.blend == OPAQUE else pygame.BLEND_RGBA_ADD
        for top, band in in_unhurried_bands(layer.surface):
            self._shown.surface.blit(band, (0, top), None, blend)

    def moved_left(self, pixels: int) -> Piece:
        """Return the layer at this distance from where it began. That spoils any that was returned before."""
        half = self._width // 2
        step = (pixels - self._start + half) % self._width - half  # the shorter way round
        if step:
            self._turn(step)
            self._shown = self._shown._replace(surface=self._rows_from(self._start, self._height))
        return self._shown

    def _turn(self, step: int) -> None:
        if not 0 <= self._start + step <= 2 * SPARE_ROWS * self._width:
            self._return_to_the_middle()
        first = min(self._start, self._start + step)
        passing = self._rows_from(first, self._height + 1)
        passing.set_clip((0, 0, abs(step), self._height + 1))
        passing.scroll(0, 1 if step > 0 else -1)
        self._start += step

    def _return_to_the_middle(self) -> None:
        rows = SPARE_ROWS - self._start // self._width
        self._rows_from(0, self._height + 2 * SPARE_ROWS + 1).scroll(0, rows)
        self._start += rows * self._width

    def _rows_from(self, start: int, count: int) -> pygame.Surface:
        """Return a surface that shares the belt's pixels."""
        first = start * BYTES_PER_PIXEL
        end = first + count * self._width * BYTES_PER_PIXEL
        return pygame.image.frombuffer(self._pixels[first:end], (self._width, count), "BGRA")
