"""Text, rendered at the window's own resolution so that it is always sharp."""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import pygame

from racegame.artspec.theme import FACES, Face
from racegame.names import characters, visible
from racegame.ui.gfx.files import reading
from racegame.ui.gfx.pictures import ANTIALIASED, Piece, clear_surface, premultiplied

if TYPE_CHECKING:
    from racegame.ui.gfx.text.mixed import MixedSetter

SMALLEST = 18  # stage units, which is 12 pixels at 1280x720
CAP_HEIGHT = 0.7  # of the size, in all our faces
SMALL_PIXELS = 32  # type up to this size is rendered at MASTER_PIXELS, and reduced
MASTER_PIXELS = 60
LONGEST_LINE = 256  # characters
ELLIPSIS_SLACK = 2  # stage units that shortened text leaves spare, against rounding
OPEN_FONTS = 24  # each is one face at one size, and takes about 130 kB
CACHED_LETTERS = 400
CACHED_LINES = 400

# The room above and below the baseline for other scripts, as shares of the size. Ink beyond it is cut off.
MIXED_ASCENT = 1.08
MIXED_DESCENT = 0.4

# What every one of our faces has. A line of these alone never looks for another font.
PLAIN = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x100)))) | frozenset("·−–—‘’“”‹›…•£€")  # noqa: RUF001


class Style(NamedTuple):
    """How text looks: its typeface, its size in stage units, its colour and its spacing."""

    face: Face
    size: float
    colour: str
    track: float = 0  # extra space after each letter

    def coloured(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.track)


class Lettered(NamedTuple):
    """A line of text that has been rendered, and is ready to draw."""

    piece: Piece  # anchored at the start of the baseline
    width: int  # in pixels
    size: int  # in pixels
    squeezed: bool  # it did not fit even at the smallest size


class Typesetter:
    """Measures, wraps and renders text for one window size.

    `width`, `set`, `wrap` and `shortened` are cached, and are described at the methods that they call.
    """

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._font = lru_cache(OPEN_FONTS)(pygame.font.Font)
        self._advance = lru_cache(CACHED_LINES)(self._measure_run)
        self._letter = lru_cache(CACHED_LETTERS)(self._render_run)
        self.width = lru_cache(CACHED_LINES)(self._measure)
        self.set = lru_cache(CACHED_LINES)(self._set)
        self.wrap = lru_cache(CACHED_LINES)(self._wrap)
        self.shortened = lru_cache(CACHED_LINES)(self._shorten)

    def caret(self, words: str, index: int, style: Style) -> float:
        """Return how far from the left, in stage units, the caret is after `index` code points."""
        if PLAIN.issuperset(words):
            return self.width(words[:index], style)
        pixels = self._pixels(style.size)
        size = _rendered_at(pixels)
        index = len(_drawable(words[:index]))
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
        """Return the width of one line, in stage units."""
        return self._width(words, style, self._pixels(style.size)) / self._scale

    def _wrap(self, words: str, style: Style, width: float) -> list[str]:
        """Break text into lines that are no wider than `width`."""
        lines: list[str] = []
        for word in words.split():
            if lines and self.width(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines += self._broken(word, style, width)
        return lines

    def _shorten(self, words: str, style: Style, room: float) -> str:
        """Cut text short with an ellipsis, if it would otherwise be set at under two thirds of its size."""
        small = style._replace(size=max(SMALLEST + 1, style.size * 2 / 3))
        if self._measure(words, small) < room:
            return words
        letters = characters(words)[:LONGEST_LINE]
        cuts = ["".join(letters[:count]).rstrip() + "…" for count in range(len(letters))]
        fitting = bisect_right(cuts, room - ELLIPSIS_SLACK, key=lambda cut: self._measure(cut, small))
        return cuts[max(0, fitting - 1)]

    def _broken(self, word: str, style: Style, width: float) -> list[str]:
        """A word that is wider than the line is cut between characters, after a slash if it can be."""
        if self.width(word, style) <= width:
            return [word]
        lines = []
        rest = characters(word)
        while rest:
            counts = range(1, min(len(rest), LONGEST_LINE) + 1)
            fitting = bisect_right(counts, width, key=lambda n: self._measure("".join(rest[:n]), style))
            count = max(1, fitting)
            if count < len(rest):
                count = next((n for n in range(count, count // 2, -1) if rest[n - 1] in "/\\"), count)
            lines.append("".join(rest[:count]))
            del rest[:count]
        return lines

    def _set(self, words: str, style: Style, room: float | None) -> Lettered:
        """Render one line. If it is wider than its room it is set smaller, and as a last resort squeezed."""
        pixels = self._pixels(style.size)
        smallest = max(1, int(SMALLEST * self._scale + 0.01))  # or 11.999… would be rounded down
        most = math.inf if room is None else max(1, int(room * self._scale))
        natural = self._width(words, style, pixels)
        while pixels > smallest and natural > most:
            pixels = max(smallest, min(pixels - 1, int(pixels * most / natural) + 1))
            natural = self._width(words, style, pixels)
        render = self._render if PLAIN.issuperset(words) else self._render_mixed
        surface, baseline = render(words, style, pixels, int(min(natural, most)))
        ink = surface.get_bounding_rect()
        piece = Piece(surface.subsurface(ink).copy(), ink.x, ink.y - baseline)
        return Lettered(piece, surface.get_width(), pixels, squeezed=natural > most)

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self._scale))

    def _gap(self, style: Style, pixels: int) -> float:
        """Return the extra space after each letter, in pixels at the size that it is rendered at."""
        return style.track * self._scale * _rendered_at(pixels) / pixels

    def _width(self, words: str, style: Style, pixels: int) -> int:
        """Return the width in pixels of a line that is set at this size."""
        zoom = _rendered_at(pixels) / pixels
        if not PLAIN.issuperset(words):
            gap = self._gap(style, pixels)
            width = self._mixed.width(_drawable(words), style.face, _rendered_at(pixels), gap)
            return math.ceil(width / zoom)
        gaps = max(0, len(words) - 1) * style.track * self._scale
        return math.ceil(self._advance(words, style.face, _rendered_at(pixels)) / zoom + gaps)

    def _measure_run(self, run: str, face: Face, size: int) -> int:
        with self._using_font(face, size) as font:
            return font.size(run)[0]

    def _render_run(self, run: str, face: Face, size: int, colour: str) -> pygame.Surface:
        with self._using_font(face, size) as font:
            return premultiplied(font.render(run, ANTIALIASED, colour))

    def _render(self, words: str, style: Style, pixels: int, width: int) -> tuple[pygame.Surface, int]:
        """Return a line that is all in the style's own face, and the y of its baseline."""
        size = _rendered_at(pixels)
        zoom = size / pixels
        with self._using_font(style.face, size) as font:
            ascent = font.get_ascent()
            descent = font.get_descent()
        baseline = math.ceil(ascent / zoom)
        height = baseline + math.ceil(-descent / zoom)
        line = clear_surface((round(self._width(words, style, pixels) * zoom), round(height * zoom)))
        top = round(baseline * zoom) - ascent
        # Spaced text is set a letter at a time, and its letters recur from line to line.
        runs, render = (list(words), self._letter) if style.track else ([words], self._render_run)
        for number, run in enumerate(runs):
            if run_width := self._advance(run, style.face, size):  # pygame cannot render text with no width
                start = self._advance(words[: number + len(run)], style.face, size) - run_width
                left = start + round(number * style.track * self._scale * zoom)
                picture = render(run, style.face, size, style.colour)
                line.blit(picture, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        return _reduced(line, width, height), baseline

    def _render_mixed(self, words: str, style: Style, pixels: int, width: int) -> tuple[pygame.Surface, int]:
        """Return a line that may need other fonts, and the y of its baseline."""
        size = _rendered_at(pixels)
        zoom = size / pixels
        baseline = math.ceil(pixels * MIXED_ASCENT)
        height = baseline + math.ceil(pixels * MIXED_DESCENT)
        line = clear_surface((round(self._width(words, style, pixels) * zoom), round(height * zoom)))
        self._mixed.draw(
            line,
            baseline=round(baseline * zoom),
            words=_drawable(words),
            face=style.face,
            size=size,
            gap=self._gap(style, pixels),
            ink=style.colour,
        )
        return _reduced(line, width, height), baseline


def _reduced(line: pygame.Surface, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(line, (width, height)) if width else line


def _drawable(words: str) -> str:
    """Replace what SDL cannot draw. Text from a file or a path has not been cleaned as a typed name has."""
    kinds = {"Cc": " ", "Zl": " ", "Zp": " ", "Cs": "\ufffd"}
    safe = "".join(kinds.get(unicodedata.category(point), point) for point in words)
    return "".join(filter(visible, characters(unicodedata.normalize("NFC", safe))))


def _rendered_at(pixels: int) -> int:
    """Small type is reduced from one larger size, or hinting would crowd some letters and part others."""
    return MASTER_PIXELS if pixels <= SMALL_PIXELS else pixels
