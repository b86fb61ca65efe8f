"""Measures and draws a line that needs more fonts than one, on a single baseline. All is in pixels."""

import contextlib
import math
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from racegame.artspec.theme import Face
from racegame.ui.gfx.pictures import clear_surface, premultiplied
from racegame.ui.gfx.text.runs import TextRun, runs_of

BOX_WIDTH, BOX_HEIGHT, BOX_MARGIN, BOX_LINE = 0.62, 0.7, 0.07, 0.06  # of the size
EMOJI_HEIGHT, EMOJI_ASCENT = 1.0, 0.85
OPEN_FONTS, REMEMBERED = 24, 200


class MixedSetter:
    def __init__(self) -> None:
        self._font = lru_cache(OPEN_FONTS)(Font)
        self._runs = lru_cache(REMEMBERED)(runs_of)

    def width(self, words: str, face: Face, size: int, gap: float) -> float:
        runs = self._runs(words, face, bool(gap))
        return sum(self._advance(run, size) for run in runs) + gap * max(0, len(runs) - 1)

    def caret(self, words: str, index: int, face: Face, size: int, gap: float) -> float:
        """The x that follows the first `index` code points, or for 0 that precedes the rest."""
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
                    line.blit(picture, (round(x) + smear, baseline - ascent), None, pygame.BLEND_RGBA_MAX)
            x += advance + gap

    def _shaping(self, run: TextRun, size: int) -> Font:
        assert run.source
        font = self._font(run.source.path, size)
        with contextlib.suppress(pygame.error, NotImplementedError):  # SDL may be built with no shaper
            font.set_script(run.script)
        return font

    def _advance(self, run: TextRun, size: int) -> int:
        if not run.source:
            return math.ceil(size * BOX_WIDTH)
        try:
            width, height = self._shaping(run, size).size(run.glyphs())
        except (OSError, pygame.error):
            return math.ceil(size * BOX_WIDTH)
        if run.source.is_bitmap:
            return round(width * size * EMOJI_HEIGHT / max(1, height))
        return width and width + _thickening(run, size)

    def _picture(self, run: TextRun, size: int, advance: int, ink: str) -> tuple[Surface, int]:
        """The run, and the y of its baseline."""
        if run.source:
            with contextlib.suppress(OSError, pygame.error):  # the font is damaged, or has been removed
                font = self._shaping(run, size)
                picture = premultiplied(font.render(run.glyphs(), True, ink))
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
        pictures = [font.render(f"{text}    ", True, "white") for text in (glyphs, "")]
    finally:
        font.set_underline(False)
    tall, plain = (
        p.subsurface(p.get_width() - 1, 0, 1, p.get_height()).get_bounding_rect() for p in pictures
    )
    return max(0, tall.y - plain.y)
