"""A club's crest, on a plate of whichever colour shows it best."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame

from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import NEARLY_OPAQUE, Piece, premultiplied

# These are shares of the shorter side of the box.
MARGIN = 0.08
RADIUS = 0.07

RIM = 3
PALE = 190  # out of 255: a crest that is brighter than this would be lost on cream
SAMPLE_SIZE = (32, 32)  # in pixels, at which its brightness is judged
CACHED_SIZES = 2


class _Fitted(NamedTuple):
    """A crest at the size that it is drawn at, and the colour to put behind it."""

    piece: Piece  # anchored at its middle
    ground: str


def is_drawable(png: bytes | None) -> bool:
    """Return whether there is a crest, so that a screen should leave room for it."""
    return png is not None and _is_drawable(png)


def draw_crest(canvas: Canvas, box: Box, png: bytes | None) -> None:
    """Draw a crest of any shape, as large as fits, in the middle of a box. A damaged one is left out."""
    if png is None:
        return
    margin = MARGIN * min(box.w, box.h)
    *_, width, height = canvas.view.to_rect(box.inset(margin))
    crest = _fitted(png, width, height)
    if crest is None:
        return
    across, down = (pixels / canvas.view.scale for pixels in crest.piece.surface.get_size())
    plate = Box.around(*box.centre, across, down).inset(-margin)
    radius = RADIUS * min(box.w, box.h)
    canvas.fill(plate, crest.ground, radius)
    canvas.outline(plate, GOLD, radius, RIM)
    canvas.picture((crest.piece,), *box.centre)


@lru_cache(1)
def _is_drawable(png: bytes) -> bool:
    return _decoded(png) is not None


def _decoded(png: bytes) -> pygame.Surface | None:
    """Return the picture without its clear margins, or None if it is damaged or has nothing in it."""
    try:
        picture = premultiplied(pygame.image.load(io.BytesIO(png), "crest.png"))
    except pygame.error:
        return None
    ink = picture.get_bounding_rect()
    return picture.subsurface(ink) if ink else None


@lru_cache(CACHED_SIZES)
def _fitted(png: bytes, most_width: int, most_height: int) -> _Fitted | None:
    picture = _decoded(png)
    if picture is None:
        return None
    zoom = min(most_width / picture.get_width(), most_height / picture.get_height())
    width, height = (max(1, round(side * zoom)) for side in picture.get_size())
    surface = pygame.transform.smoothscale(picture, (width, height))
    return _Fitted(Piece(surface, -width // 2, -height // 2), _ground_for(picture))


def _ground_for(picture: pygame.Surface) -> str:
    """A picture that has a background of its own is given more of it. A cut-out is given a contrast."""
    right, bottom = (side - 1 for side in picture.get_size())
    corners = [picture.get_at((x, y)) for x in (0, right) for y in (0, bottom)]
    if all(corner.a > NEARLY_OPAQUE for corner in corners):
        red, green, blue, _ = corners[0]
        return f"#{red:02x}{green:02x}{blue:02x}"
    sample = pygame.transform.smoothscale(picture, SAMPLE_SIZE)
    pixels = [sample.get_at((x, y)) for x in range(sample.get_width()) for y in range(sample.get_height())]
    light = sum(pixel.grayscale().r for pixel in pixels)  # which is already weighted by alpha
    cover = sum(pixel.a for pixel in pixels) / 255
    return NIGHT if light > PALE * cover else CREAM
