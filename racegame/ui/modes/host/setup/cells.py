"""The boxes that are typed in on the set-up's pages."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CREAM, DIMMED, NIGHT
from racegame.cardfile.card import LONGEST
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import LEFT, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import SheetCell

LONGEST_NUMBER = 16  # characters, with its sign or its unit
RADIUS = 8
RIM = 1.5
PADDING = 14
LOCK_ROOM = 26
LOCK_SIZE = 0.6

GROUND = "#0b171d"
RESTING_RIM = CREAM + "50"
LOCKED_RIM = CREAM + "1c"
FAINT = "#7f9492"

TEXT = Style("label", scale.BODY, CREAM)
DEFAULT = Style("body", scale.NOTE, FAINT)


def cell(
    control_id: str,
    box: Box,
    text: str,
    commit: Callable[[str], object],
    *,
    default: str = "",
    is_number: bool = False,
    refusal: str | None = None,
    then_focus: str | None = None,
    then: Callable[[], object] | None = None,
) -> SheetCell:
    """Return a cell, which shows `default` faintly while it is empty. One with a `refusal` is locked."""
    return SheetCell(
        control_id,
        box,
        action=lambda: None,
        paint=partial(_paint, box, text, default, RIGHT if is_number else LEFT, refusal is not None),
        text=text,
        commit=commit,
        longest=LONGEST_NUMBER if is_number else LONGEST,
        editor_box=box,
        style=TEXT.coloured(NIGHT),
        then_focus=then_focus,
        then=then,
        is_in_form=refusal is None,
        refusal=refusal,
        radius=RADIUS,
    )


def _paint(
    box: Box, text: str, default: str, align: float, is_locked: bool, canvas: Canvas, mood: Mood
) -> None:
    room = box.inset(PADDING, 0)
    if is_locked:
        canvas.outline(box, LOCKED_RIM, RADIUS, RIM)
        canvas.icon("lock", room.x + LOCK_ROOM / 4, room.cy, LOCK_SIZE, DIMMED)
        room = room.right_part(room.w - LOCK_ROOM)
        style = TEXT.coloured(DIMMED) if text else DEFAULT.coloured(DIMMED)
    else:
        canvas.fill(box, GROUND, RADIUS)
        canvas.outline(box, CREAM if mood.hovered else RESTING_RIM, RADIUS, RIM)
        style = TEXT if text else DEFAULT
    canvas.elided_text(text or default, room.x + room.w * align, room.cy, style, room.w, align)
