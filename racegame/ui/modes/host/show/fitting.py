"""Sets a name as large as its box allows, on as many lines as that takes."""

from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import LEFT, Canvas
from racegame.ui.gfx.text.lettering import SMALLEST, Style

SHRINKINGS = (1, 0.88, 0.77, 0.67, 0.58, 0.5)  # the shares of a style's size that are tried, in order
LEADING = 1.1


def draw_fitted(canvas: Canvas, words: str, box: Box, style: Style, align: float = LEFT) -> None:
    """Write words in the middle of a box's height, at no more than the style's size.

    What does not fit even at half that size is cut short.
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
