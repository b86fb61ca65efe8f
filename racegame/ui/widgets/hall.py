"""What the screens in the betting hall share."""

from collections.abc import Callable

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import TextField

MASTHEAD_END = 600  # where the dark part of the banner ends


def draw_masthead(canvas: Canvas, title: str, motto: str, below: str = "") -> None:
    canvas.backdrop(ROOM)
    used = canvas.text(title, 40, 44, Style("title", 58, CREAM))
    canvas.text(motto.upper(), 64 + used, 56, Style("label", 22, SAGE, 2.5), room=MASTHEAD_END - 64 - used)
    canvas.elided_text(below, 42, 122, Style("voice", 36, GOLD), MASTHEAD_END)


def draw_well(canvas: Canvas, box: Box, mood: Mood, icon: str = "pencil") -> None:
    """A field that is not being typed in."""
    canvas.panel("well", box)
    canvas.outline(box, GOLD if mood.pressed else CREAM if mood.hovered else CREAM + "40", 18, 2)
    canvas.icon(icon, box.x + 32, box.cy, 0.8, SAGE)


def paint_well(box: Box, prompt: str, value: str, canvas: Canvas, mood: Mood) -> None:
    draw_well(canvas, box, mood)
    used = canvas.text(prompt.upper(), box.x + 56, box.cy, Style("label", 23, SAGE, 1.4))
    canvas.text(value, box.right - 20, box.cy, Style("number", 36, GOLD), RIGHT, box.w - used - 90)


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
    """The prompt stands in for text that is empty, or if it is kept stays beside it."""

    def paint(canvas: Canvas, mood: Mood) -> None:
        draw_well(canvas, box, mood, "lock" if refusal else "pencil")
        x, room = box.x + 58, box.w - 76
        if is_prompt_kept:
            used = canvas.text(prompt.upper(), x, box.cy, Style("label", 23, SAGE, 1.4))
            canvas.elided_text(text, x + room, box.cy, Style("number", 34, GOLD), room - used - 14, RIGHT)
        else:
            canvas.elided_text(
                text or prompt,
                x,
                box.cy,
                Style("label", 32, CREAM) if text else Style("body", 24, SAGE),
                room,
            )

    return TextField(
        control_id,
        box,
        lambda: None,
        paint=paint,
        text=text,
        commit=commit,
        longest=longest,
        editor_box=box,
        style=Style("label", 32, NIGHT),
        refusal=refusal,
        hint=hint,
        radius=18,
    )
