"""The last frame of a scene, as it fades out over the first frames of the next."""

import pygame

from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Piece, clear_surface, faded_for_good, in_bands

FADE_SECONDS = 0.22


class Fade:
    """A copy of the window that grows fainter. Its own pixels are thinned, since they then blend soonest.

    It is kept in bands, which are small enough to reuse the memory that the last scene has freed.
    """

    def __init__(self, window: pygame.Surface) -> None:
        self.size = window.get_size()
        self._bands = [(top, _solid_copy(band)) for top, band in in_bands(window)]
        self._seconds_left = FADE_SECONDS

    @property
    def is_over(self) -> bool:
        return self._seconds_left <= 0

    def advance(self, seconds: float) -> None:
        before = self._seconds_left
        self._seconds_left -= seconds
        if not self.is_over:
            alpha = self._seconds_left / before
            self._bands = [(top, faded_for_good(band, alpha)) for top, band in self._bands]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.view.origin
        canvas.picture(tuple(Piece(band, -left, y - top) for y, band in self._bands))


def _solid_copy(band: pygame.Surface) -> pygame.Surface:
    copy = clear_surface(band.get_size())
    copy.fill("black")
    copy.blit(band, (0, 0), None, pygame.BLEND_RGB_ADD)
    return copy
