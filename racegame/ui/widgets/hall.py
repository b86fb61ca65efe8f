"""What the screens in the betting hall share: the masthead, and the sunken fields that are typed in."""

from collections.abc import Callable

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import TextField

MASTHEAD_END = 600  # the x at which the dark part of the banner ends
TITLE_X = 40
TITLE_Y = 44
MOTTO_GAP = 24  # after the title
MOTTO_Y = 56
SUBTITLE_AT = (42, 122)

# A "well" is the sunken box of a field. Each x is measured from its left edge.
WELL_RADIUS = 18
WELL_ICON_X = 32
AMOUNT_PROMPT_X = 56
AMOUNT_MARGIN = 20  # to its right
FIELD_TEXT_X = 58
FIELD_TEXT_MARGIN = 18  # to its right
PROMPT_GAP = 14  # the least space between a prompt and the value beside it
RESTING_RIM = CREAM + "40"

TITLE = Style("title", 58, CREAM)
MOTTO = Style("label", scale.SMALL, SAGE, track=2.5)
SUBTITLE = Style("voice", scale.LARGE, GOLD)
PROMPT = Style("label", 23, SAGE, track=1.4)
AMOUNT = Style("number", scale.LARGE, GOLD)
TEXT_BESIDE_PROMPT = Style("number", scale.SUBHEADING, GOLD)
TEXT = Style("label", scale.LEAD, CREAM)
PLACEHOLDER = Style("body", scale.NOTE, SAGE)
TYPING = Style("label", scale.LEAD, NIGHT)


def draw_masthead(canvas: Canvas, title: str, motto: str, below: str = "") -> None:
    """Draw the whole room, with a title at its top left, a motto after that, and a line below them."""
    canvas.backdrop(ROOM)
    title_width = canvas.text(title, TITLE_X, TITLE_Y, TITLE)
    motto_x = TITLE_X + MOTTO_GAP + title_width
    canvas.text(motto.upper(), motto_x, MOTTO_Y, MOTTO, room=MASTHEAD_END - motto_x)
    canvas.elided_text(below, *SUBTITLE_AT, SUBTITLE, room=MASTHEAD_END)


def draw_well(canvas: Canvas, box: Box, mood: Mood, icon: str = "pencil") -> None:
    """Draw the sunken box and the icon of a field that is not being typed in."""
    canvas.panel("well", box)
    canvas.outline(box, _rim_colour(mood), WELL_RADIUS, line=2)
    canvas.icon(icon, box.x + WELL_ICON_X, box.cy, size=0.8, tint=SAGE)


def paint_well(box: Box, prompt: str, value: str, canvas: Canvas, mood: Mood) -> None:
    """Draw a field for an amount, with its prompt on the left and its value on the right.

    The canvas and the mood come last, so that a `partial` of this can be a control's `paint`.
    """
    draw_well(canvas, box, mood)
    used = canvas.text(prompt.upper(), box.x + AMOUNT_PROMPT_X, box.cy, PROMPT)
    room = box.w - used - (AMOUNT_PROMPT_X + PROMPT_GAP + AMOUNT_MARGIN)
    canvas.text(value, box.right - AMOUNT_MARGIN, box.cy, AMOUNT, align=RIGHT, room=room)


def text_field(
    control_id: str,
    box: Box,
    text: str,
    commit: Callable[[str], object],
    longest: int,
    prompt: str = "",
    refusal: str | None = None,
    hint: str | None = None,
    is_prompt_kept: bool = False,
) -> TextField:
    """Return a field that shows its text in a well, with a padlock if it has a `refusal`.

    The prompt is shown while the text is empty. With `is_prompt_kept` it is always shown, beside the text.
    """

    def paint(canvas: Canvas, mood: Mood) -> None:
        draw_well(canvas, box, mood, icon="lock" if refusal else "pencil")
        left = box.x + FIELD_TEXT_X
        room = box.w - (FIELD_TEXT_X + FIELD_TEXT_MARGIN)
        if is_prompt_kept:
            used = canvas.text(prompt.upper(), left, box.cy, PROMPT)
            spare = room - used - PROMPT_GAP
            canvas.elided_text(text, left + room, box.cy, TEXT_BESIDE_PROMPT, room=spare, align=RIGHT)
        elif text:
            canvas.elided_text(text, left, box.cy, TEXT, room)
        else:
            canvas.elided_text(prompt, left, box.cy, PLACEHOLDER, room)

    return TextField(
        control_id,
        box,
        action=lambda: None,
        paint=paint,
        text=text,
        commit=commit,
        longest=longest,
        editor_box=box,
        style=TYPING,
        refusal=refusal,
        hint=hint,
        radius=WELL_RADIUS,
    )


def _rim_colour(mood: Mood) -> str:
    if mood.pressed:
        return GOLD
    return CREAM if mood.hovered else RESTING_RIM
