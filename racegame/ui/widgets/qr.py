"""Draws a QR code."""

from functools import lru_cache

import pygame

from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import OPAQUE, Piece

QUIET_MODULES = 4  # of white on each side, which a scanner needs


def draw_qr(canvas: Canvas, text: str, box: Box) -> None:
    """Draw the code in the middle of a square. Each module is a whole number of pixels, so it stays sharp."""
    surface = _surface(text, round(box.w * canvas.view.scale))
    half = surface.get_width() // 2
    canvas.picture((Piece(surface, -half, -half, OPAQUE),), *box.centre)


@lru_cache(1)
def _surface(text: str, most_pixels: int) -> pygame.Surface:
    import segno  # slow to import, and seldom needed

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=QUIET_MODULES))
    module = max(1, most_pixels // len(rows))
    surface = pygame.Surface((module * len(rows), module * len(rows)))
    surface.fill("white")
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                surface.fill("black", (x * module, y * module, module, module))
    return surface
