"""Text, rendered at the window's own resolution so that it is always sharp."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from racegame.ui.files import reading
from racegame.ui.gfx.pictures import Piece, clear_surface, premultiplied
from racegame.ui.theme import FACES, Face

SMALLEST = 18  # stage units, which is 12 pixels at 1280x720
CAP_HEIGHT = 0.7  # of the size, in all our faces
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
        pixels, smallest = self._pixels(style.size), int(SMALLEST * self._scale + 0.01)
        most = None if room is None else int(room * self._scale)
        while most is not None and pixels > smallest and (width := self._width(words, style, pixels)) > most:
            pixels = max(smallest, min(pixels - 1, pixels * most // width + 1))
        surface = self._render(words, style, pixels)
        squeezed = most is not None and surface.get_width() > most
        if most and squeezed:
            surface = pygame.transform.smoothscale(surface, (most, surface.get_height()))
        ink = surface.get_bounding_rect()
        piece = Piece(
            surface.subsurface(ink).copy(), ink.x, ink.y - self._font(style.face, pixels).get_ascent()
        )
        return Lettered(piece, surface.get_width(), pixels, squeezed)

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self._scale))

    def _width(self, words: str, style: Style, pixels: int) -> int:
        gaps = max(0, len(words) - 1)
        return self._font(style.face, pixels).size(words)[0] + round(gaps * style.track * self._scale)

    def _render(self, words: str, style: Style, pixels: int) -> pygame.Surface:
        font = self._font(style.face, pixels)
        if not style.track and font.size(words)[0]:  # pygame refuses to render text with no width
            return premultiplied(font.render(words, True, style.colour))
        line = clear_surface((self._width(words, style, pixels), font.size(words)[1]))
        for number, letter in enumerate(words):
            if font.size(letter)[0]:
                start = font.size(words[:number])[0] + round(number * style.track * self._scale)
                glyph = premultiplied(font.render(letter, True, style.colour))
                line.blit(glyph, (start, 0), special_flags=pygame.BLEND_RGBA_MAX)
        return line
