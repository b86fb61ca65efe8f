"""The advertising boards that stand along the far side of the track."""

import math

import pygame

from racegame.artspec.lenses import Lens
from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, LOSS, NIGHT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import OPAQUE, Picture, Piece
from racegame.ui.gfx.text.lettering import CAP_HEIGHT, Style

# The row of boards through each lens. Its foot is behind the far rail.
WIDE_ROW = Box(0, 356, WIDTH, 82)
CLOSE_ROW = Box(0, 432, WIDTH, 112)

COLOURS = ((CREAM, NIGHT), (LOSS, CREAM))  # the ground and the ink, which alternate
COUNTS = (4, 2, 1)  # of boards in a stage's width; the most that have room for the words

# These are shares of a board's height.
TEXT_SIZE = 0.7
TEXT_MIDDLE = 0.44
PADDING = 0.5
FRAME = 0.05


class Boards:
    """A row of boards that all carry the same words. It is painted once for each lens."""

    def __init__(self, words: str) -> None:
        self._words = words
        self._scale = 0.0  # at which the rows were painted
        self._rows: dict[Box, Picture] = {}

    def draw(self, canvas: Canvas, lens: Lens, passed: float) -> None:
        if self._scale != canvas.view.scale:
            self._scale = canvas.view.scale
            self._rows = {}
        row = CLOSE_ROW if lens.is_close else WIDE_ROW
        if row not in self._rows:
            self._rows[row] = self._painted_row(canvas, row)
        canvas.scroll(self._rows[row], passed)

    def _painted_row(self, canvas: Canvas, row: Box) -> Picture:
        style = Style("number", TEXT_SIZE * row.h, NIGHT)
        least_width = canvas.type.width(self._words, style) + 2 * PADDING * row.h
        count = next((count for count in COUNTS if count * least_width <= row.w), 1)
        board = row.left_part(row.w / count)
        faces = [self._painted(canvas, board, ground, style.coloured(ink)) for ground, ink in COLOURS[:count]]
        top = round(row.y * self._scale)
        return tuple(
            Piece(faces[number % len(faces)], int(number * board.w * self._scale), top, OPAQUE)
            for number in range(count)
        )

    def _painted(self, canvas: Canvas, board: Box, ground: str, style: Style) -> pygame.Surface:
        width, height = (math.ceil(side * self._scale) for side in (board.w, board.h))
        frame = math.ceil(FRAME * height)
        face = pygame.Surface((width, height), 0, canvas.surface)
        face.fill(NIGHT)
        face.fill(ground, face.get_rect().inflate(-2 * frame, -2 * frame))
        lettered = canvas.type.set(self._words, style, board.w - 2 * PADDING * board.h)
        left = (width - lettered.width) // 2
        baseline = round(TEXT_MIDDLE * height + lettered.size * CAP_HEIGHT / 2)
        ink = lettered.piece
        face.blit(ink.surface, (left + ink.left, baseline + ink.top), special_flags=ink.blend)
        return face
