"""Text, rendered at the window's own resolution so that it is always sharp."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from racegame.ui.files import reading
from racegame.ui.gfx.pictures import Piece, clear_surface, premultiplied
from racegame.ui.theme import FACES, Face

SMALLEST = 18  # stage units, which is 12 pixels at 1280x720
CAP_HEIGHT = 0.7  # of the size, in all our faces
SMALL_PIXELS, MASTER_PIXELS = 32, 60
REMEMBERED = 400  # lines of text


class Style(NamedTuple):
    face: Face
    size: float
    colour: str
    track: float = 0  # extra space after each letter

    def coloured(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.track)


class Lettered(NamedTuple):
    piece: Piece  # anchored at the start of the baseline
    width: int
    size: int  # in pixels
    squeezed: bool  # it did not fit even at the smallest size


def _open_font(face: Face, pixels: int) -> pygame.font.Font:
    with reading(FACES[face]) as path:
        return pygame.font.Font(path, pixels)


class Typesetter:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._font = cache(_open_font)
        self.width = lru_cache(REMEMBERED)(self._measure)
        self.set = lru_cache(REMEMBERED)(self._set)
        self.wrap = lru_cache(REMEMBERED)(self._wrap)

    def _measure(self, words: str, style: Style) -> float:
        """In stage units."""
        return self._width(words, style, self._pixels(style.size)) / self._scale

    def _wrap(self, words: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for word in words.split():
            if lines and self.width(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _set(self, words: str, style: Style, room: float | None) -> Lettered:
        """Text that is wider than its room is set smaller, and as a last resort squeezed."""
        pixels, smallest = self._pixels(style.size), max(1, int(SMALLEST * self._scale + 0.01))
        most = math.inf if room is None else max(1, int(room * self._scale))
        while pixels > smallest and (natural := self._width(words, style, pixels)) > most:
            pixels = max(smallest, min(pixels - 1, int(pixels * most / natural) + 1))
        natural = self._width(words, style, pixels)
        surface, baseline = self._render(words, style, pixels, int(min(natural, most)))
        ink = surface.get_bounding_rect()
        piece = Piece(surface.subsurface(ink).copy(), ink.x, ink.y - baseline)
        return Lettered(piece, surface.get_width(), pixels, natural > most)

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self._scale))

    def _width(self, words: str, style: Style, pixels: int) -> int:
        zoom = _rendered_at(pixels) / pixels
        gaps = max(0, len(words) - 1) * style.track * self._scale
        return math.ceil(self._font(style.face, _rendered_at(pixels)).size(words)[0] / zoom + gaps)

    def _render(self, words: str, style: Style, pixels: int, width: int) -> tuple[pygame.Surface, int]:
        """The line, and the y of its baseline."""
        zoom = _rendered_at(pixels) / pixels
        font = self._font(style.face, _rendered_at(pixels))
        baseline = math.ceil(font.get_ascent() / zoom)
        height = baseline + math.ceil(-font.get_descent() / zoom)
        line = clear_surface((round(self._width(words, style, pixels) * zoom), round(height * zoom)))
        for number, run in enumerate(words if style.track else [words]):
            if font.size(run)[0]:  # pygame refuses to render text with no width
                start = font.size(words[: number + len(run)])[0] - font.size(run)[0]
                corner = (
                    start + round(number * style.track * self._scale * zoom),
                    round(baseline * zoom) - font.get_ascent(),
                )
                line.blit(
                    premultiplied(font.render(run, True, style.colour)), corner, None, pygame.BLEND_RGBA_MAX
                )
        return pygame.transform.smoothscale(line, (width, height)) if width else line, baseline


def _rendered_at(pixels: int) -> int:
    """Small type is reduced from one larger size, or hinting would crowd some letters and part others."""
    return MASTER_PIXELS if pixels <= SMALL_PIXELS else pixels
