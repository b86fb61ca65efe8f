"""Text, rendered at the window's own resolution so that it is always sharp."""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import pygame

from racegame.artspec.theme import FACES, Face
from racegame.names import characters, visible
from racegame.ui.gfx.files import reading
from racegame.ui.gfx.pictures import Piece, clear_surface, premultiplied

if TYPE_CHECKING:
    from racegame.ui.gfx.text.mixed import MixedSetter

SMALLEST = 18  # stage units, which is 12 pixels at 1280x720
CAP_HEIGHT = 0.7  # of the size, in all our faces
SMALL_PIXELS, MASTER_PIXELS = 32, 60
LONGEST_LINE = 256  # characters
REMEMBERED = 400  # lines of text
MIXED_ASCENT, MIXED_DESCENT = 1.08, 0.4  # of the size: room for other scripts, beyond which ink is cut off

# What every one of our faces has. A line of these alone never looks for another font.
PLAIN = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x100)))) | frozenset("·−–—‘’“”‹›…•£€")  # noqa: RUF001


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


class Typesetter:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._font = cache(pygame.font.Font)
        self.width = lru_cache(REMEMBERED)(self._measure)
        self.set = lru_cache(REMEMBERED)(self._set)
        self.wrap = lru_cache(REMEMBERED)(self._wrap)
        self.shortened = lru_cache(REMEMBERED)(self._shorten)

    def caret(self, words: str, index: int, style: Style) -> float:
        """How far from the left, in stage units, the caret is after `index` code points."""
        if PLAIN.issuperset(words):
            return self.width(words[:index], style)
        pixels = self._pixels(style.size)
        size, index = _rendered_at(pixels), len(_drawable(words[:index]))
        x = self._mixed.caret(_drawable(words), index, style.face, size, self._gap(style, pixels))
        return x * pixels / size / self._scale

    @cached_property
    def _mixed(self) -> "MixedSetter":
        from racegame.ui.gfx.text.mixed import MixedSetter

        return MixedSetter()

    @contextmanager
    def _using_font(self, face: Face, pixels: int) -> Iterator[pygame.font.Font]:
        """SDL opens a font that is cut short and fails later, so any use of one may raise BrokenFile."""
        with reading(FACES[face]) as path:
            yield self._font(path, pixels)

    def _measure(self, words: str, style: Style) -> float:
        """In stage units."""
        return self._width(words, style, self._pixels(style.size)) / self._scale

    def _wrap(self, words: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for word in words.split():
            if lines and self.width(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines += self._broken(word, style, width)
        return lines

    def _shorten(self, words: str, style: Style, room: float) -> str:
        """With an ellipsis, if it would otherwise have to be set at under two thirds of its size."""
        small = style._replace(size=max(SMALLEST + 1, style.size * 2 / 3))
        if self._measure(words, small) < room:
            return words
        letters = characters(words)[:LONGEST_LINE]
        cuts = ["".join(letters[:count]).rstrip() + "…" for count in range(len(letters))]
        return cuts[max(0, bisect_right(cuts, room - 2, key=lambda cut: self._measure(cut, small)) - 1)]

    def _broken(self, word: str, style: Style, width: float) -> list[str]:
        """A word that is wider than the line is cut between characters, after a slash if it can be."""
        if self.width(word, style) <= width:
            return [word]
        lines, rest = [], characters(word)
        while rest:
            counts = range(1, min(len(rest), LONGEST_LINE) + 1)
            count = bisect_right(counts, width, key=lambda n: self._measure("".join(rest[:n]), style)) or 1
            if count < len(rest):
                count = next((n for n in range(count, count // 2, -1) if rest[n - 1] in "/\\"), count)
            lines.append("".join(rest[:count]))
            del rest[:count]
        return lines

    def _set(self, words: str, style: Style, room: float | None) -> Lettered:
        """Text that is wider than its room is set smaller, and as a last resort squeezed."""
        pixels, smallest = self._pixels(style.size), max(1, int(SMALLEST * self._scale + 0.01))
        most = math.inf if room is None else max(1, int(room * self._scale))
        while pixels > smallest and (natural := self._width(words, style, pixels)) > most:
            pixels = max(smallest, min(pixels - 1, int(pixels * most / natural) + 1))
        natural = self._width(words, style, pixels)
        render = self._render if PLAIN.issuperset(words) else self._render_mixed
        surface, baseline = render(words, style, pixels, int(min(natural, most)))
        ink = surface.get_bounding_rect()
        piece = Piece(surface.subsurface(ink).copy(), ink.x, ink.y - baseline)
        return Lettered(piece, surface.get_width(), pixels, natural > most)

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self._scale))

    def _gap(self, style: Style, pixels: int) -> float:
        return style.track * self._scale * _rendered_at(pixels) / pixels

    def _width(self, words: str, style: Style, pixels: int) -> int:
        zoom = _rendered_at(pixels) / pixels
        if not PLAIN.issuperset(words):
            gap = self._gap(style, pixels)
            return math.ceil(
                self._mixed.width(_drawable(words), style.face, _rendered_at(pixels), gap) / zoom
            )
        gaps = max(0, len(words) - 1) * style.track * self._scale
        with self._using_font(style.face, _rendered_at(pixels)) as font:
            return math.ceil(font.size(words)[0] / zoom + gaps)

    def _render(self, words: str, style: Style, pixels: int, width: int) -> tuple[pygame.Surface, int]:
        """Return a line that is all in the style's own face, and the y of its baseline."""
        zoom = _rendered_at(pixels) / pixels
        with self._using_font(style.face, _rendered_at(pixels)) as font:
            baseline = math.ceil(font.get_ascent() / zoom)
            height = baseline + math.ceil(-font.get_descent() / zoom)
            line = clear_surface((round(self._width(words, style, pixels) * zoom), round(height * zoom)))
            top = round(baseline * zoom) - font.get_ascent()
            runs = list(words) if style.track else [words]
            for number, run in enumerate(runs):
                if run_width := font.size(run)[0]:  # pygame refuses to render text with no width
                    start = font.size(words[: number + len(run)])[0] - run_width
                    left = start + round(number * style.track * self._scale * zoom)
                    picture = premultiplied(font.render(run, True, style.colour))
                    line.blit(picture, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        return _reduced(line, width, height), baseline

    def _render_mixed(self, words: str, style: Style, pixels: int, width: int) -> tuple[pygame.Surface, int]:
        size = _rendered_at(pixels)
        zoom, baseline = size / pixels, math.ceil(pixels * MIXED_ASCENT)
        height = baseline + math.ceil(pixels * MIXED_DESCENT)
        line = clear_surface((round(self._width(words, style, pixels) * zoom), round(height * zoom)))
        gap = self._gap(style, pixels)
        self._mixed.draw(line, round(baseline * zoom), _drawable(words), style.face, size, gap, style.colour)
        return _reduced(line, width, height), baseline


def _reduced(line: pygame.Surface, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(line, (width, height)) if width else line


def _drawable(words: str) -> str:
    """Text from a file or a path has not been cleaned as a typed name has."""
    kinds = {"Cc": " ", "Zl": " ", "Zp": " ", "Cs": "\ufffd"}
    safe = "".join(kinds.get(unicodedata.category(point), point) for point in words)
    return "".join(filter(visible, characters(unicodedata.normalize("NFC", safe))))


def _rendered_at(pixels: int) -> int:
    """Small type is reduced from one larger size, or hinting would crowd some letters and part others."""
    return MASTER_PIXELS if pixels <= SMALL_PIXELS else pixels
