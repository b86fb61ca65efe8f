"""Small things that point and speak: tooltips, tags and captions."""

from racegame.artspec.theme import CREAM, LOSS, NIGHT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

MARGIN = 16  # that a bubble keeps from the edge of the window

TIP_HEIGHT = 48
TIP_GAP = 16  # between a tooltip and its target
TIP_PADDING = 22
TIP_LEAST_PADDING = 20  # when its words are too long for the window
TIP_BORDER = 2
TIP_GROUND = "#0c181e"

TAG_PADDING = 12
TAG_ICON_X = 22  # from its left edge
TAG_ICON_ROOM = 26

CAPTION_PADDING = 36

# Callers may choose other sizes and colours for all but the first.
TIP = Style("body", scale.NOTE, CREAM)
TAG = Style("number", scale.SMALLER, CREAM, track=0.8)
CAPTION = Style("voice", scale.LEAD, CREAM)


def tooltip(canvas: Canvas, words: str, target: Box, is_warning: bool = False) -> None:
    """Draw a line of words that points at the target from above, or from below if there is no room."""
    bounds = canvas.view.bounds.inset(MARGIN)
    width = min(canvas.type.width(words, TIP) + 2 * TIP_PADDING, bounds.w)
    left = clamp(target.cx - width / 2, bounds.x, bounds.right - width)
    box = Box(left, target.y - (TIP_GAP + TIP_HEIGHT), width, TIP_HEIGHT)
    if box.y >= bounds.y:
        pointer = "pointer"
        pointer_y = box.bottom
    else:
        box = box._replace(y=target.bottom + TIP_GAP)
        pointer = "pointer_up"
        pointer_y = box.y
    canvas.fill(box.inset(-TIP_BORDER), CREAM, radius=12)
    canvas.icon(pointer, target.cx, pointer_y, size=0.8, tint=CREAM)
    canvas.fill(box, LOSS if is_warning else TIP_GROUND, radius=10)
    canvas.elided_text(words, *box.centre, TIP, room=box.w - 2 * TIP_LEAST_PADDING, align=CENTRE)


def tag(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    ground: str,
    ink: str,
    align: float = CENTRE,
    icon: str | None = None,
    size: float = TAG.size,
) -> None:
    """Draw a word or two in `ink`, on a small rounded label whose colour is `ground`."""
    style = TAG._replace(size=size, colour=ink)
    icon_room = TAG_ICON_ROOM if icon else 0
    width = canvas.type.width(words, style) + 2 * TAG_PADDING + icon_room
    height = size * 1.3
    box = Box(x - width * align, y - height / 2, width, height)
    canvas.fill(box, ground, radius=height / 2)
    if icon:
        canvas.icon(icon, box.x + TAG_ICON_X, y, size=0.62, tint=ink)
    canvas.text(words, box.x + TAG_PADDING + icon_room, y, style)


def caption(
    canvas: Canvas, words: str, x: float, y: float, room: float = 1700, size: float = CAPTION.size
) -> None:
    """Draw a line of commentary on a dark strip, centred on (x, y), and cut short if it exceeds `room`."""
    style = CAPTION._replace(size=size)
    words = canvas.type.shortened(words, style, room)
    width = min(room, canvas.type.width(words, style)) + 2 * CAPTION_PADDING
    box = Box.around(x, y, width, h=size * 1.5 + 2)
    canvas.fill(box, NIGHT, radius=box.h / 2)
    canvas.text(words, x, y - 1, style, align=CENTRE, room=room)
