"""Sets a name as large as its box allows, on as many lines as that takes."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, Canvas
from racegame.ui.gfx.text.lettering import SMALLEST, Style

SHRINKINGS = (1, 0.88, 0.77, 0.67, 0.58, 0.5, 0.42)  # the shares of a style's size that are tried
LEADING = 1.1


class Line(NamedTuple):
    """Some words of a notice, with the largest style and the height that they may have."""

    words: str
    style: Style
    height: float


def draw_fitted(canvas: Canvas, words: str, box: Box, style: Style, align: float = LEFT) -> None:
    """Write words in the middle of a box's height, at no more than the style's size.

    What does not fit even at the smallest size is cut short.
    """
    style, lines = _fitted(canvas, words, box, style)
    step = style.size * LEADING
    first_y = box.cy - step * (len(lines) - 1) / 2
    for number, line in enumerate(lines):
        canvas.elided_text(line, box.x + box.w * align, first_y + step * number, style, box.w, align)


def _fitted(canvas: Canvas, words: str, box: Box, largest: Style) -> tuple[Style, list[str]]:
    for share in SHRINKINGS:
        style = largest._replace(size=max(SMALLEST, round(largest.size * share)))
        lines = canvas.type.wrap(words, style, box.w)
        most_lines = max(1, int(box.h / (style.size * LEADING)))
        has_whole_words = " ".join(lines).split() == words.split()
        if len(lines) <= most_lines and has_whole_words:
            return style, lines
    if len(lines) > most_lines:
        return style, [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])]
    return style, lines


def draw_notice(canvas: Canvas, lines: Sequence[Line], box: Box) -> None:
    """Write lines one under another, in the middle of a box. One that has no words takes no room.

    If their heights add up to more than the box's, each gives up the same share.
    """
    lines = [line for line in lines if line.words]
    heights = [line.height for line in lines]
    block = Box.around(*box.centre, box.w, min(box.h, sum(heights)))
    for line, row in zip(lines, block.rows(*heights), strict=True):
        style = line.style._replace(size=min(line.style.size, int(row.h / LEADING)))
        draw_fitted(canvas, line.words, row, style, CENTRE)
