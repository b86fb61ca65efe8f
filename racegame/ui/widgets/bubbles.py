"""Small things that point and speak: tooltips, tags, call-outs and captions."""

from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import with_sign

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

CALLOUT_PADDING = 16  # before its words
CALLOUT_TOKEN_X = 20  # from its left edge
CALLOUT_TOKEN_ROOM = 26
CALLOUT_TOKEN_WELL = 31  # the side of the dark square behind the token
CALLOUT_AMOUNT_INSET = 5
CALLOUT_AMOUNT_GAP = 14  # the part of its width that is left between the words and the amount
CALLOUT_SHADOW_DROP = 3
CALLOUT_SHADOW = "#0a101660"

CAPTION_PADDING = 36

# Callers may choose other sizes and colours for all but the first.
TIP = Style("body", scale.NOTE, CREAM)
TAG = Style("number", scale.SMALLER, CREAM, track=0.8)
CALLOUT_WORDS = Style("number", 26, CREAM, track=1)
CALLOUT_AMOUNT = Style("number", 26, CREAM)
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


def callout(
    canvas: Canvas,
    words: str,
    amount: int,
    x: float,
    y: float,
    size: float = CALLOUT_WORDS.size,
    lane: int | None = None,
    tail: str | None = None,
) -> None:
    """Draw the name of a runner's move and how far it goes, centred on (x, y) but kept in the window.

    It is gold for a move forward, and otherwise red. `lane` adds that horse's token. `tail` is "pointer" to
    point down from it, or "pointer_up" to point up.
    """
    ground = GOLD if amount > 0 else LOSS
    style = CALLOUT_WORDS._replace(size=size, colour=NIGHT if amount > 0 else CREAM)
    words = words.upper()
    words_x = CALLOUT_PADDING + (CALLOUT_TOKEN_ROOM if lane else 0)
    amount_width = size * 2.1
    width = canvas.type.width(words, style) + words_x + amount_width + CALLOUT_AMOUNT_GAP
    bounds = canvas.view.bounds.inset(MARGIN)
    middle = clamp(x, bounds.x + width / 2, bounds.right - width / 2)
    box = Box.around(middle, y, width, h=size * 1.6)

    canvas.fill(box.moved(0, CALLOUT_SHADOW_DROP), CALLOUT_SHADOW, radius=10)
    canvas.fill(box, ground, radius=10)
    if tail:
        canvas.icon(tail, box.cx, box.bottom if tail == "pointer" else box.y, tint=ground)
    if lane:
        token_x = box.x + CALLOUT_TOKEN_X
        canvas.fill(Box.around(token_x, y, CALLOUT_TOKEN_WELL, CALLOUT_TOKEN_WELL), NIGHT, radius=7)
        canvas.icon(f"token_{lane}", token_x, y, size=0.66)
    canvas.text(words, box.x + words_x, y, style)
    well = box.inset(CALLOUT_AMOUNT_INSET).right_part(amount_width)
    canvas.fill(well, NIGHT, radius=7)
    canvas.text(with_sign(amount), well.cx, y, CALLOUT_AMOUNT._replace(size=size), CENTRE)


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
