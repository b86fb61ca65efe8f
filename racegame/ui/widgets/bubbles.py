"""Small things that point and speak: tooltips, tags, call-outs and captions."""

from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text.lettering import Style
from racegame.words import with_sign

TIP = Style("body", 24, CREAM)
MARGIN = 16


def tooltip(canvas: Canvas, words: str, target: Box, is_warning: bool = False) -> None:
    """Above the target, or below it when there is no room."""
    bounds = canvas.view.bounds.inset(MARGIN)
    width = min(canvas.type.width(words, TIP) + 44, bounds.w)
    above = target.y - 64 >= bounds.y
    left = clamp(target.cx - width / 2, bounds.x, bounds.right - width)
    box = Box(left, target.y - 64 if above else target.bottom + 16, width, 48)
    ground = LOSS if is_warning else "#0c181e"
    canvas.fill(box.inset(-2), CREAM, 12)
    canvas.icon("pointer" if above else "pointer_up", target.cx, box.bottom if above else box.y, 0.8, CREAM)
    canvas.fill(box, ground, 10)
    canvas.elided_text(words, box.cx, box.cy, TIP, box.w - 40, CENTRE)


def tag(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    ground: str,
    ink: str,
    align: float = CENTRE,
    icon: str | None = None,
    size: float = 20,
) -> None:
    style, lead = Style("number", size, ink, 0.8), 26 if icon else 0
    width = canvas.type.width(words, style) + 24 + lead
    box = Box(x - width * align, y - size * 0.65, width, size * 1.3)
    canvas.fill(box, ground, box.h / 2)
    if icon:
        canvas.icon(icon, box.x + 22, y, 0.62, ink)
    canvas.text(words, box.x + 12 + lead, y, style)


def callout(
    canvas: Canvas,
    words: str,
    amount: int,
    x: float,
    y: float,
    size: float = 26,
    lane: int | None = None,
    tail: str | None = None,
) -> None:
    """A named move and its amount, centred on (x, y) but kept in the window."""
    ground, ink = (GOLD, NIGHT) if amount > 0 else (LOSS, CREAM)
    style, figure = Style("number", size, ink, 1), size * 2.1
    lead = 40 if lane else 14
    width, bounds = (
        canvas.type.width(words.upper(), style) + lead + figure + 16,
        canvas.view.bounds.inset(MARGIN),
    )
    box = Box.around(clamp(x, bounds.x + width / 2, bounds.right - width / 2), y, width, size * 1.6)
    canvas.fill(box.moved(0, 3), "#0a101660", 10)
    canvas.fill(box, ground, 10)
    if tail:
        canvas.icon(tail, box.cx, box.bottom if tail == "pointer" else box.y, 1, ground)
    if lane:
        canvas.fill(Box.around(box.x + 20, y, 31, 31), NIGHT, 7)
        canvas.icon(f"token_{lane}", box.x + 20, y, 0.66)
    canvas.text(words.upper(), box.x + lead + 2, y, style)
    well = box.inset(5).right_part(figure)
    canvas.fill(well, NIGHT, 7)
    canvas.text(with_sign(amount), well.cx, y, Style("number", size, CREAM), CENTRE)


def caption(canvas: Canvas, words: str, x: float, y: float, room: float = 1700, size: float = 32) -> None:
    style = Style("voice", size, CREAM)
    words = canvas.type.shortened(words, style, room)
    box = Box.around(x, y, min(room, canvas.type.width(words, style)) + 72, size * 1.5 + 2)
    canvas.fill(box, NIGHT, box.h / 2)
    canvas.text(words, x, y - 1, style, CENTRE, room)
