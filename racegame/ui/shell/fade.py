"""The last frame of a scene, as it fades out over the first frames of the next."""

import pygame

from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Piece, clear_surface, faded_for_good

FADE_SECONDS = 0.22


class Fade:
    """A copy of the window that grows fainter. Its own pixels are thinned, since they then blend soonest."""

    def __init__(self, window: pygame.Surface) -> None:
        self.size = window.get_size()
        self._frame = clear_surface(self.size)
        self._frame.fill("black")
        self._frame.blit(window, (0, 0), None, pygame.BLEND_RGB_ADD)
        self._seconds_left = FADE_SECONDS

    @property
    def is_over(self) -> bool:
        return self._seconds_left <= 0

    def advance(self, seconds: float) -> None:
        before = self._seconds_left
        self._seconds_left -= seconds
        if not self.is_over:
            self._frame = faded_for_good(self._frame, self._seconds_left / before)

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.view.origin
        canvas.picture((Piece(self._frame, -left, -top),))
