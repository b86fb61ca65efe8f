"""The kinds of control: buttons, text fields, sliders, and those that a scene paints itself.

A control is a description, and keeps no state. A scene builds its controls anew whenever `Scene.controls`
is called, and the shell draws them and routes the mouse and the keys to them. `racegame.ui.control.Control`
has the fields that they all share, and says what a new kind of control must provide.
"""

from collections.abc import Callable
from dataclasses import dataclass

from racegame.artspec.theme import CREAM, DIMMED, GOLD, NIGHT, PAPER, SLATE
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

LIP = 6  # the thickness of a button, which shows below its face
PRESSED_LIP = 2  # what still shows of it when the button is pressed in
FACE_PADDING = 6  # on each side of the lettering
SELECTED_MARK_SIZE = (22, 3)  # the short line under a selected button's label
SELECTED_MARK_RISE = 5  # from the foot of the face

# A button's label is sized in proportion to the button, within limits.
LABEL_SHARE_OF_HEIGHT = 0.44
LABEL_SHARE_OF_WIDTH = 0.17
LARGEST_LABEL = 46
LABEL_SIZE_FOR_WHOLE_ICON = 30  # beside a label of this size, an icon has size 1
ICON_ROOM = 46  # for an icon of size 1, with the gap after it
ICON_MIDDLE = 0.36  # as a share of that room
NOTE_DROP = 0.25  # this and the next are shares of the face's height, from its middle
LABEL_RISE_OVER_NOTE = 0.13

QUOTE_HEADING_RISE = 11.5  # from the middle of the face
QUOTE_FIGURE_DROP = 9.5

TRACK_LEFT_MARGIN = 22
TRACK_RIGHT_MARGIN = 118  # the percentage is written here
TRACK_HEIGHT = 10
PERCENT_MARGIN = 12
KNOB = 32  # across
HOVERED_KNOB = 36
PRESSED_KNOB = 28

# A button gives its lettering whichever colour suits its face.
SMALLEST_LABEL = Style("number", scale.NOTE, CREAM, track=1.2)
NOTE = Style("label", scale.SMALL, CREAM)
QUOTE_HEADING = Style("label", 18, CREAM, track=0.8)
QUOTE_FIGURE = Style("number", 25, CREAM)
PERCENT = Style("number", scale.LEAD, CREAM)


@dataclass(kw_only=True)
class Painted(Control):
    """A control that can look like anything, because its scene gives it the function that draws it."""

    paint: Callable[[Canvas, Mood], None]  # is called for every frame, after the scene's own `draw`

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        self.paint(canvas, mood)


@dataclass(kw_only=True)
class Button(Control):
    """A raised control with a label, which calls its action when it is clicked or its key is pressed.

    Gold means one thing: Enter presses it. So a primary button is gold while it has the focus, and
    otherwise has only a gold rim. A button with a `refusal` is dimmed.

    A subclass that wants other lettering on the same body overrides `letter`. The picture is cached until
    the box, the mood, a field below or whether it is refused changes, so `letter` must use nothing else.
    """

    label: str  # is shown in capitals, and may be empty if there is an icon
    primary: bool = False  # whether it is the usual way on from this scene
    selected: bool = False  # the chosen one of a group is pressed in, so that colour is not the only sign
    icon: str | None = None  # the name of a sprite in the kit, which goes before the label
    note: str | None = None  # a smaller second line

    @staticmethod
    def of(choice: Choice, box: Box, primary: bool = False) -> "Button":
        """Return a button with the id, label and action of a `Choice`."""
        return Button(choice.id, box, choice.action, label=choice.label, primary=primary)

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        looks = (self.label, self.primary, self.selected, bool(self.refusal), self.icon, self.note, mood)

        def paint() -> None:
            face, ink = self.draw_body(canvas, mood)
            self.letter(canvas, face, ink)

        canvas.cached(self.box, looks, paint)

    def draw_body(self, canvas: Canvas, mood: Mood) -> tuple[Box, str]:
        """Draw the button without its lettering. Return where the lettering goes, and in what colour."""
        face = self.box.top_part(self.box.h - LIP)
        if self.refusal:
            canvas.panel("dim", self.box)
            return face.inset(FACE_PADDING, 0), DIMMED
        is_gold = self.primary and mood.takes_enter
        skin = "gold" if is_gold else "teal"
        if mood.pressed or self.selected:
            face = face.moved(0, LIP - PRESSED_LIP)
            skin += "_pressed"
        elif mood.hovered:
            skin += "_hover"
        canvas.panel(skin, self.box)
        if self.selected:
            canvas.fill(face, PAPER, self.radius)
        elif self.primary and not is_gold:
            canvas.outline(face, GOLD, self.radius, line=2.5)
        ink = NIGHT if is_gold or self.selected else CREAM
        return face.inset(FACE_PADDING, 0), ink

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        """Draw the label, with any icon and note, in the place and the colour that `draw_body` returned."""
        words = self.label.upper()
        style = self._label_style(ink)
        if self.note:
            note_y = face.cy + face.h * NOTE_DROP
            canvas.text(self.note, face.cx, note_y, NOTE.coloured(ink), align=CENTRE, room=face.w)
            face = face.moved(0, -face.h * LABEL_RISE_OVER_NOTE)
        icon_size = round(style.size / LABEL_SIZE_FOR_WHOLE_ICON, 1)
        icon_room = ICON_ROOM * icon_size if words else 0
        width = canvas.type.width(words, style) + icon_room
        if self.icon and width <= self.box.w - FACE_PADDING:  # a narrow button keeps its words alone
            left = face.cx - width / 2
            canvas.icon(self.icon, left + icon_room * ICON_MIDDLE, face.cy, icon_size, ink)
            face = face.moved(icon_room / 2, 0)
        if words:
            canvas.text(words, *face.centre, style, align=CENTRE, room=face.w)
        if self.selected and not self.note:
            mark = Box.around(face.cx, face.bottom - SELECTED_MARK_RISE, *SELECTED_MARK_SIZE)
            canvas.fill(mark, ink, radius=mark.h / 2)

    def _label_style(self, ink: str) -> Style:
        size = min(self.box.h * LABEL_SHARE_OF_HEIGHT, self.box.w * LABEL_SHARE_OF_WIDTH)
        return SMALLEST_LABEL._replace(size=clamp(size, SMALLEST_LABEL.size, LARGEST_LABEL), colour=ink)


@dataclass(kw_only=True)
class Quote(Button):
    """A small button that shows a price or a sum. Its label is a heading, and its note is the figure."""

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        heading_y = face.cy - QUOTE_HEADING_RISE
        figure_y = face.cy + QUOTE_FIGURE_DROP
        canvas.text(self.label.upper(), face.cx, heading_y, QUOTE_HEADING.coloured(ink), CENTRE)
        canvas.text(self.note or "", face.cx, figure_y, QUOTE_FIGURE.coloured(ink), align=CENTRE, room=face.w)


@dataclass(kw_only=True)
class TextField(Painted):
    """A control that opens a line of text for the player to edit.

    `paint` draws it as it looks when closed. Pressing it calls `action`, which usually does nothing, and
    then the shell lays an editor over it. `racegame.ui.widgets.hall.text_field` makes the usual kind.

    A field that `is_in_form` is open whenever it has the focus, so it takes typing with no click or Enter.
    Up and Down go to the form's other fields, and Escape opens the menu if there is no typing to drop.
    """

    text: str  # what the editor starts with
    commit: Callable[[str], object]  # takes what was typed; raising GameError keeps the editor open
    longest: int  # the most characters that can be typed
    editor_box: Box  # where the editor goes
    style: Style  # of the text in the editor
    then_focus: str | None = None  # the id of the control that gets the focus after a commit; "" for none
    then: Callable[[], object] | None = None  # what Enter goes on to do after a commit
    is_in_form: bool = False
    is_saved: bool = True  # whether the text goes into a save, in which case closing the window commits it


@dataclass(kw_only=True)
class SheetCell(TextField):
    """A form's field that is worked as a spreadsheet's cell is. `racegame.ui.shell.sheet_keys` has the keys.

    Enter goes to the cell below. Only at the foot of a column does it use `then` and `then_focus`.
    """


@dataclass(kw_only=True)
class Slider(Control):
    """A knob on a track that sets a percentage, by dragging or with the left and right keys."""

    percent: int  # the present value, from 0 to 100
    change: Callable[[int], object]  # takes the new value, at each movement of a drag and each key press

    STEP = 5  # the percentage moves by this much at a time

    @property
    def track(self) -> Box:
        """The groove along which the knob slides."""
        width = self.box.w - TRACK_LEFT_MARGIN - TRACK_RIGHT_MARGIN
        return Box(self.box.x + TRACK_LEFT_MARGIN, self.box.cy - TRACK_HEIGHT / 2, width, TRACK_HEIGHT)

    def drag(self, point: Point) -> None:
        x, _ = point
        percent = clamp((x - self.track.x) / self.track.w) * 100
        self.change(round(percent / self.STEP) * self.STEP)

    def nudge(self, direction: int) -> bool:
        self.change(int(clamp(self.percent + direction * self.STEP, 0, 100)))
        return True

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        track = self.track
        filled = track.left_part(track.w * self.percent / 100)
        knob = _knob_width(mood)
        canvas.fill(track, SLATE, radius=track.h / 2)
        canvas.fill(filled, GOLD, radius=track.h / 2)
        canvas.fill(Box.around(filled.right, filled.cy, knob, knob), CREAM, radius=knob / 2)
        canvas.text(f"{self.percent}%", self.box.right - PERCENT_MARGIN, self.box.cy, PERCENT, RIGHT)


def _knob_width(mood: Mood) -> float:
    if mood.pressed:
        return PRESSED_KNOB
    return HOVERED_KNOB if mood.hovered else KNOB
