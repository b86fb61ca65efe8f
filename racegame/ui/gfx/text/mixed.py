"""Text that our own typefaces cannot set alone."""

import contextlib
import math
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from racegame.artspec.theme import Face
from racegame.ui.gfx.pictures import ANTIALIASED, clear_surface, premultiplied
from racegame.ui.gfx.text.runs import TextRun, runs_of

# The box that stands for a character with no font, and an emoji, as shares of the type's size.
BOX_WIDTH = 0.62
BOX_HEIGHT = 0.7
BOX_MARGIN = 0.07
BOX_LINE = 0.06
EMOJI_HEIGHT = 1.0
EMOJI_ASCENT = 0.85

OPEN_FONTS = 24
CACHED_LINES = 200


class MixedSetter:
    """Measures and draws a line that needs more fonts than one, on a single baseline.

    Everything is in pixels. `gap` is the extra space after each letter.
    """

    def __init__(self) -> None:
        self._font = lru_cache(OPEN_FONTS)(Font)
        self._runs = lru_cache(CACHED_LINES)(runs_of)

    def width(self, words: str, face: Face, size: int, gap: float) -> float:
        runs = self._runs(words, face, bool(gap))
        return sum(self._advance(run, size) for run in runs) + gap * max(0, len(runs) - 1)

    def caret(self, words: str, index: int, face: Face, size: int, gap: float) -> float:
        """Return the x that follows the first `index` code points, or for 0 that precedes the rest."""
        x = 0.0
        for run in self._runs(words, face, bool(gap)):
            whole = self._advance(run, size)
            if run.start <= max(0, index - 1) < run.start + len(run.text):
                before = run._replace(text=run.text[: index - run.start])
                part = min(whole, self._advance(before, size)) if before.text else 0
                return x + (whole - part if run.is_backward else part)
            x += whole + gap
        return x

    def draw(
        self, line: Surface, baseline: int, words: str, face: Face, size: int, gap: float, ink: str
    ) -> None:
        x = 0.0
        for run in self._runs(words, face, bool(gap)):
            if advance := self._advance(run, size):
                picture, ascent = self._picture(run, size, advance, ink)
                for smear in range(_thickening(run, size) + 1):
                    corner = (round(x) + smear, baseline - ascent)
                    line.blit(picture, corner, special_flags=pygame.BLEND_RGBA_MAX)
            x += advance + gap

    def _shaping(self, run: TextRun, size: int) -> Font:
        """Return the run's font, set to join the letters of its script."""
        assert run.source
        font = self._font(run.source.path, size)
        with contextlib.suppress(pygame.error, NotImplementedError):  # SDL may be built with no shaper
            font.set_script(run.script)
        return font

    def _advance(self, run: TextRun, size: int) -> int:
        """Return the width that the run takes up."""
        if not run.source:
            return math.ceil(size * BOX_WIDTH)
        try:
            width, height = self._shaping(run, size).size(run.glyphs())
        except (OSError, pygame.error):
            return math.ceil(size * BOX_WIDTH)
        if run.source.is_bitmap:
            return round(width * size * EMOJI_HEIGHT / max(1, height))
        return width + _thickening(run, size) if width else 0

    def _picture(self, run: TextRun, size: int, advance: int, ink: str) -> tuple[Surface, int]:
        """Return a picture of the run, and the y of its baseline."""
        if run.source:
            with contextlib.suppress(OSError, pygame.error):  # the font is damaged, or has been removed
                font = self._shaping(run, size)
                picture = premultiplied(font.render(run.glyphs(), ANTIALIASED, ink))
                if not run.source.is_bitmap:
                    return picture, font.get_ascent() + _pushed_down(font, run.glyphs())
                fitted = pygame.transform.smoothscale(picture, (advance, round(size * EMOJI_HEIGHT)))
                return fitted, round(size * EMOJI_ASCENT)
        box = clear_surface((advance, math.ceil(size * BOX_HEIGHT)))
        outline = box.get_rect().inflate(-2 * round(size * BOX_MARGIN), 0)
        pygame.draw.rect(box, ink, outline, math.ceil(size * BOX_LINE))
        return box, box.get_height()


def _thickening(run: TextRun, size: int) -> int:
    return round(run.source.thickening * size) if run.source else 0


def _pushed_down(font: Font, glyphs: str) -> int:
    """SDL lowers a line whose marks rise above the font's ascent. Only its underline shows by how much."""
    if font.size(glyphs)[1] <= font.get_height():
        return 0
    font.set_underline(True)
    try:
        tall = _underline_y(font, glyphs)
        plain = _underline_y(font, "")
    finally:
        font.set_underline(False)
    return max(0, tall - plain)


def _underline_y(font: Font, glyphs: str) -> int:
    """Spaces are added, so that the picture's last column has nothing in it but the underline."""
    picture = font.render(f"{glyphs}    ", ANTIALIASED, "white")
    last_column = picture.subsurface(picture.get_width() - 1, 0, 1, picture.get_height())
    return last_column.get_bounding_rect().y
