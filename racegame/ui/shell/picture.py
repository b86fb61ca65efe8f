"""The Picture setting: whether a window is drawn pixel for pixel, or at half size and then stretched."""

import math
import time
from functools import cache

import pygame

from racegame.ui.gfx.pictures import clear_surface
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.settings import PictureSetting

LEAST_HALVED_SCALE = 4 / 3  # 2560x1440, since the smallest text is hard to read below half of that
BLENDS_IN_A_FRAME = 7  # a frame of a race takes about as long as blending each pixel this many times
LONGEST_SHARP_FRAME = 0.014  # seconds, which leaves a little of a sixtieth to spare

# The trial is kept to a few milliseconds, since the first frame waits for it.
TRIAL_SIZE = (1024, 256)
TRIAL_COLOUR = (64, 64, 64, 128)
TRIALS = 6


def drawn_size(window: tuple[int, int], setting: PictureSetting) -> tuple[int, int]:
    """Return the size at which to draw for a window that has this many pixels.

    While the game runs, the answer for one window and setting never changes, so art is not reloaded unasked.
    """
    if setting == "sharp" or Viewport(window).scale < LEAST_HALVED_SCALE:
        return window
    width, height = window
    if setting == "auto" and width * height * BLENDS_IN_A_FRAME * seconds_a_pixel() <= LONGEST_SHARP_FRAME:
        return window
    return math.ceil(width / 2), math.ceil(height / 2)


@cache
def seconds_a_pixel() -> float:
    """Time how long this computer takes to blend a pixel. The best trial counts, as others were disturbed."""
    ground = pygame.Surface(TRIAL_SIZE, depth=32)
    veil = clear_surface(TRIAL_SIZE)
    veil.fill(TRIAL_COLOUR)
    times = []
    for _ in range(TRIALS):
        began = time.perf_counter()
        ground.blit(veil, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
        times.append(time.perf_counter() - began)
    return min(times) / math.prod(TRIAL_SIZE)
