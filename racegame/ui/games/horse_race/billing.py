"""A race's title and its runners' cards, in type large enough for an occasion."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import TOKEN, draw_token

NAME = Style("label", scale.SUBHEADING, CREAM)
LONG_NAME = NAME._replace(size=26)
FOOTER = Style("label", 26, SAGE)
FIGURE = Style("number", scale.BODY, GOLD)
TITLE_ROWS = (1.6, 1)  # the heights of the title and the subtitle, in proportion
SUBTITLE_SHARE = 0.56  # of the title's size

CARDS = Box(40, -144, 1840, 130)  # its y is from the window's bottom edge
CARD_GAP = 14
CARD_MARGIN = 12
NARROW_CARD = 250  # one that is narrower than this has a smaller token
TOKEN_SIZE = 1.4
NARROW_TOKEN_SIZE = 1.1
NAME_DROP = 50
NAME_GAP = 10  # after the token
NAME_LEADING = 35
FOOTER_RISE = 22
FOOTER_GAP = 8  # before the figure
FIGURE_SHARE = 0.52  # the most of the card's width that it may take


def card_boxes(bottom: float, lanes: int) -> list[Box]:
    """Return the place of each lane's card, in a row along the window's bottom edge."""
    return CARDS.moved(0, bottom).columns(*[1] * lanes, gap=CARD_GAP)


class Billing(NamedTuple):
    """The words that present a race and its horses to a room, in the parade and on the cards."""

    preview: RoundPreview
    number: tuple[str, str]  # such as "RACE" and "3"
    subtitle: str
    introductions: Sequence[str]  # a line for each horse
    footers: Sequence[str]  # a word or two for each horse's card

    def draw_title(self, canvas: Canvas, box: Box, size: float) -> None:
        upper, lower = box.rows(*TITLE_ROWS)
        title = Style("title", size, CREAM)
        subtitle = Style("voice", size * SUBTITLE_SHARE, GOLD)
        canvas.elided_text(self.preview.title, *upper.centre, title, room=box.w, align=CENTRE)
        canvas.elided_text(self.subtitle, *lower.centre, subtitle, room=box.w, align=CENTRE)

    def draw_runner(self, canvas: Canvas, lane: int, box: Box, figure: str = "") -> None:
        """Draw a horse's card, with its number, its name, its footer and any figure, such as a payout."""
        canvas.panel("panel", box)
        inner = box.inset(CARD_MARGIN, 0)
        token_size = NARROW_TOKEN_SIZE if box.w < NARROW_CARD else TOKEN_SIZE
        token_width = TOKEN * token_size
        draw_token(canvas, lane, inner.x + token_width / 2, box.y + NAME_DROP, token_size)
        _draw_name(canvas, self.preview.names[lane - 1], inner.right_part(inner.w - token_width - NAME_GAP))
        y = box.bottom - FOOTER_RISE
        used = canvas.text(figure, inner.right, y, FIGURE, align=RIGHT, room=box.w * FIGURE_SHARE)
        canvas.elided_text(self.footers[lane - 1], inner.x, y, FOOTER, room=inner.w - used - FOOTER_GAP)


def _draw_name(canvas: Canvas, name: str, box: Box) -> None:
    """Write a name on one line or two, in smaller type if it would need more. No word is split."""
    lines = canvas.type.wrap(name, NAME, box.w)
    is_whole = " ".join(lines).split() == name.split()
    style = NAME if is_whole and len(lines) <= 2 else LONG_NAME
    lines = _in_two_lines(canvas, name, style, box.w)
    first_y = box.y + NAME_DROP - NAME_LEADING * (len(lines) - 1) / 2
    for number, line in enumerate(lines):
        canvas.elided_text(line, box.x, first_y + NAME_LEADING * number, style, room=box.w)


def _in_two_lines(canvas: Canvas, name: str, style: Style, room: float) -> list[str]:
    """Put the words that fit, and at least one, on the first line. Any others go on the second."""
    words = name.split()
    count = 1
    while count < len(words) and canvas.type.width(" ".join(words[: count + 1]), style) <= room:
        count += 1
    return [" ".join(line) for line in (words[:count], words[count:]) if line]
