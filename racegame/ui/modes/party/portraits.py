"""The pictures of a race's horses that are served to phones."""

import io
import threading
from functools import lru_cache

import pygame

from racegame.artspec.looks import Look
from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.ui.gfx.horses import HEAD_AND_RIDER, PORTRAIT, Outfit
from racegame.ui.gfx.viewport import Viewport

SIZE = 1.4  # pixels to a centimetre
SKY = ("#8fb5ae", "#f8d29a")  # at the top and at the foot

_ONE_AT_A_TIME = threading.Lock()  # since a page asks for all six at once


def portraits(looks: tuple[Look, ...]) -> tuple[bytes, ...]:
    """Return a PNG file of each horse's head and rider, in order of lane. It may be called on any thread."""
    with _ONE_AT_A_TIME:
        return _painted(looks)


@lru_cache(1)
def _painted(looks: tuple[Look, ...]) -> tuple[bytes, ...]:
    horse = PORTRAIT.load(Viewport((WIDTH, HEIGHT)))
    left, top, width, height = (round(centimetres * SIZE) for centimetres in HEAD_AND_RIDER)
    sky = pygame.Surface((1, len(SKY)), depth=32)
    for y, colour in enumerate(SKY):
        sky.set_at((0, y), pygame.Color(colour))
    files = []
    for lane, look in enumerate(looks, start=1):
        picture = pygame.transform.smoothscale(sky, (width, height))
        for piece in horse.painted(0, Outfit(look, lane, SIZE)):
            picture.blit(piece.surface, (piece.left - left, piece.top - top), special_flags=piece.blend)
        file = io.BytesIO()
        pygame.image.save(picture, file, "portrait.png")
        files.append(file.getvalue())
    return tuple(files)
