"""The kinds of control: buttons, text fields, sliders, and those that a scene paints itself."""

from collections.abc import Callable
from dataclasses import dataclass

from racegame.artspec.theme import CREAM, DIMMED, GOLD, NIGHT, PAPER, SLATE
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text.lettering import Style

LIP = 6  # a baked button's thickness


@dataclass(kw_only=True)
class Painted(Control):
    """A control that its scene draws."""

    paint: Callable[[Canvas, Mood], None]

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        self.paint(canvas, mood)


@dataclass(kw_only=True)
class Button(Control):
    """Gold means one thing: Enter presses it. A primary button that Enter would not press has a gold rim."""

    label: str  # shown in capitals; it is empty if the icon says it all
    primary: bool = False
    selected: bool = False  # one of a group; it is shown pressed in, so that colour is not the only sign
    icon: str | None = None
    note: str | None = None  # a smaller second line

    @staticmethod
    def of(choice: Choice, box: Box, primary: bool = False) -> "Button":
        return Button(choice.id, box, choice.action, label=choice.label, primary=primary)

    def draw_body(self, canvas: Canvas, mood: Mood) -> tuple[Box, str]:
        """Returns where its lettering goes, and in what colour."""
        face = self.box.top_part(self.box.h - LIP)
        if self.refusal:
            canvas.panel("dim", self.box)
            return face.inset(6, 0), DIMMED
        is_gold = self.primary and mood.takes_enter
        skin = "gold" if is_gold else "teal"
        if mood.pressed or self.selected:
            face = face.moved(0, LIP - 2)
            skin += "_pressed"
        elif mood.hovered:
            skin += "_hover"
        canvas.panel(skin, self.box)
        if self.selected:
            canvas.fill(face, PAPER, self.radius)
        elif self.primary and not is_gold:
            canvas.outline(face, GOLD, self.radius, 2.5)
        return face.inset(6, 0), NIGHT if is_gold or self.selected else CREAM

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        looks = (
            self.label,
            self.primary,
            self.selected,
            not self.refusal,
            self.icon,
            self.note,
            mood,
        )
        canvas.cached(self.box, looks, lambda: self.letter(canvas, *self.draw_body(canvas, mood)))

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        words = self.label.upper()
        style = Style("number", clamp(min(self.box.h * 0.44, self.box.w * 0.17), 24, 46), ink, 1.2)
        if self.note:
            canvas.text(self.note, face.cx, face.cy + face.h * 0.25, Style("label", 22, ink), CENTRE, face.w)
            face = face.moved(0, -face.h * 0.13)
        if self.icon:
            size = round(style.size / 30, 1)
            gap = 46 * size if words else 0
            width = canvas.type.width(words, style) + gap
            canvas.icon(self.icon, face.cx - width / 2 + gap * 0.36, face.cy, size, ink)
            face = face.moved(gap / 2, 0)
        if words:
            canvas.text(words, face.cx, face.cy, style, CENTRE, face.w)
        if self.selected:
            canvas.fill(Box.around(face.cx, face.bottom - 5, 22, 3), ink, 1.5)


@dataclass(kw_only=True)
class Quote(Button):
    """A small button whose label is a heading, and whose note is a figure."""

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        canvas.text(self.label.upper(), face.cx, face.cy - 11.5, Style("label", 18, ink, 0.8), CENTRE)
        canvas.text(self.note or "", face.cx, face.cy + 9.5, Style("number", 25, ink), CENTRE, face.w)


@dataclass(kw_only=True)
class TextField(Painted):
    """A control that opens a line of text to edit. `commit` may raise GameError, which keeps it open."""

    text: str
    commit: Callable[[str], object]
    longest: int
    editor_box: Box
    style: Style
    then_focus: str | None = None  # where the focus goes after a commit
    is_saved: bool = True  # what is committed outlives the window, so closing that commits it


@dataclass(kw_only=True)
class Slider(Control):
    percent: int
    change: Callable[[int], object]

    STEP = 5

    @property
    def track(self) -> Box:
        return Box(self.box.x + 22, self.box.cy - 5, self.box.w - 140, 10)

    def drag(self, point: Point) -> None:
        self.change(round(clamp((point[0] - self.track.x) / self.track.w) * 100 / self.STEP) * self.STEP)

    def nudge(self, direction: int) -> bool:
        self.change(int(clamp(self.percent + direction * self.STEP, 0, 100)))
        return True

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        filled = self.track.left_part(self.track.w * self.percent / 100)
        canvas.fill(self.track, SLATE, 5)
        canvas.fill(filled, GOLD, 5)
        knob = 28 if mood.pressed else 36 if mood.hovered else 32
        canvas.fill(Box.around(filled.right, filled.cy, knob, knob), CREAM, knob / 2)
        canvas.text(f"{self.percent}%", self.box.right - 12, self.box.cy, Style("number", 32, CREAM), RIGHT)
