"""Makes a crest from the picture that a host has chosen."""

import io
from pathlib import Path

import pygame

from racegame.errors import BadInput
from racegame.names import printable

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 50
LONGEST_SIDE = 800  # in pixels, of the crest that is kept


def crest_from(path: Path) -> bytes:
    """Return a picture as a PNG, made smaller if it is large. Raises BadInput."""
    picture = _loaded(path)
    if not picture.get_bounding_rect():
        raise BadInput("That picture has nothing in it.")
    zoom = LONGEST_SIDE / max(picture.get_size())
    if zoom < 1:
        size = [max(1, round(side * zoom)) for side in picture.get_size()]
        picture = pygame.transform.smoothscale(picture, size)
    png = io.BytesIO()
    pygame.image.save(picture, png, "crest.png")
    return png.getvalue()


def _loaded(path: Path) -> pygame.Surface:
    name = printable(path.name)
    try:
        if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise BadInput(f"{name} is too large: a picture can be {MOST_MEGABYTES} MB at most.")
        picture = pygame.image.load(io.BytesIO(path.read_bytes()))
    except OSError as error:
        raise BadInput(f"{name} cannot be opened: {error.strerror}.") from error
    except pygame.error as error:
        raise BadInput(f"{name} is damaged, or is not a picture. Choose a PNG or a JPEG.") from error
    if picture.get_width() * picture.get_height() > MOST_MEGAPIXELS * 1_000_000:
        raise BadInput(f"{name} is too large: a picture can have {MOST_MEGAPIXELS} million pixels at most.")
    return picture.convert_alpha()
