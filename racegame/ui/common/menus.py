"""Overlays: the pause menu, settings, and questions."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.formats import ODDS_FORMATS, OddsFormat
from racegame.commentary.clips import Energy, utterance_of
from racegame.commentary.words import SOUND_CHECK
from racegame.structs import replace
from racegame.ui.common.speeds import speed_buttons
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.settings import PICTURE_SETTINGS, PictureSetting
from racegame.ui.shell.keys import full_screen_key
from racegame.ui.widgets.controls import Button, Slider
from racegame.words import spoken

TITLE_HEIGHT = 124  # from the top of a dialog's frame to its body
TITLE_Y = 66  # from the top of the frame
PADDING = 48  # between the body and the other three sides of the frame
TRIM_INSET = 10
TRIM_COLOUR = GOLD + "70"
BUTTON_HEIGHT = 84
GAP = 18  # between buttons

MENU_WIDTH = 440

# A question's height is estimated from the length of its words, since no font is at hand until it is drawn.
QUESTION_WIDTH = 720
LEAST_WORDS_HEIGHT = 150
SPARE_WORDS_HEIGHT = 50
HEIGHT_PER_CHARACTER = 0.95

SETTINGS_SIZE = (980, 876)
SETTINGS_GAP = 8
FOOT_WEIGHT = 1.25  # the height of the row that has Done, in proportion to a setting's row
SETTING_CONTROL_WIDTH = 560
SETTING_CONTROL_MARGIN = 4  # above and below
SETTING_NAME_RISE = 15  # from the middle of its row
SETTING_MEANING_DROP = 20
SWITCH_WIDTH = 179
DONE_MARGIN = 250  # on each side

VOICE_SAMPLE = utterance_of(SOUND_CHECK, Energy.CALM)
PICTURE_HINTS: dict[PictureSetting, str] = {
    "auto": "Sharp if this computer is quick enough for it, and otherwise Fast",
    "sharp": "Draws every pixel",
    "fast": "Draws a large window at half size, and stretches it",
}

TITLE = Style("title", scale.TITLE, CREAM)
QUESTION = Style("body", 29, CREAM)
SETTING_NAME = Style("label", scale.SUBHEADING, CREAM)
SETTING_MEANING = Style("body", scale.SMALL, SAGE)


class Dialog(Scene):
    """A titled panel in the middle of the window, over a scene that waits behind it.

    It is opened with `scenes.push`, and closed with `scenes.pop` or by Escape. A subclass lays out its
    `controls` inside `body`, and calls this class's `draw` before drawing anything of its own.
    """

    is_overlay = True

    def __init__(self, env: Env, title: str, width: float, height: float) -> None:
        """`width` and `height` are those of `body`. The frame and the title are added around it."""
        super().__init__(env)
        self.title = title
        self._frame = Box.around(WIDTH / 2, HEIGHT / 2, width + 2 * PADDING, height + TITLE_HEIGHT + PADDING)
        self.body = Box(self._frame.x + PADDING, self._frame.y + TITLE_HEIGHT, width, height)

    def draw(self, canvas: Canvas) -> None:
        frame = self._frame
        canvas.panel("panel", frame)
        canvas.outline(frame.inset(TRIM_INSET), TRIM_COLOUR, radius=8, line=1.5)
        canvas.text(self.title, WIDTH / 2, frame.y + TITLE_Y, TITLE, align=CENTRE, room=self.body.w)


class Menu(Dialog):
    """A dialog with a column of choices. Enter presses the first."""

    def __init__(self, env: Env, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(env, title, MENU_WIDTH, height=len(choices) * (BUTTON_HEIGHT + GAP) - GAP)
        self._choices = choices
        self.focus = choices[0].id

    def controls(self) -> list[Control]:
        boxes = self.body.rows(*[1] * len(self._choices), gap=GAP)
        return _buttons(self._choices, boxes, usual=self._choices[0])


class Question(Dialog):
    """A dialog with a few words and a row of answers. Enter presses the last."""

    def __init__(self, env: Env, title: str, words: str, answers: Sequence[Choice]) -> None:
        words_height = max(LEAST_WORDS_HEIGHT, SPARE_WORDS_HEIGHT + len(words) * HEIGHT_PER_CHARACTER)
        super().__init__(env, title, QUESTION_WIDTH, height=words_height + BUTTON_HEIGHT)
        self.words = words
        self._answers = answers
        self.focus = answers[-1].id

    def controls(self) -> list[Control]:
        boxes = self.body.bottom_part(BUTTON_HEIGHT).columns(*[1] * len(self._answers), gap=GAP)
        return _buttons(self._answers, boxes, usual=self._answers[-1])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self.words, self.body, QUESTION, CENTRE)


class SettingsMenu(Dialog):
    """The dialog in which the player changes the sound, the speed and the display. Changes apply at once."""

    focus = "done"

    # Each setting's name and what it means, from the top.
    ROWS = (
        ("Effects", "Hooves, dice, chips and crowd"),
        ("Music", "In the betting hall"),
        ("Voice", "The caller’s synthesized voice"),
        ("Captions", "Show the commentary in writing"),
        ("Speed", "Of every round"),
        ("Odds", "How prices are written"),
        ("Everyone's dice", "Show every horse's rolls in a race"),
        ("Picture", "Fast is smoother in a large window"),
        ("Full screen", f"{full_screen_key()} does the same"),
        ("Reduced motion", "Still scenery, no confetti or flashes"),
    )

    def __init__(self, env: Env) -> None:
        super().__init__(env, "Settings", *SETTINGS_SIZE)
        *self._rows, self._foot = self.body.rows(*[1] * len(self.ROWS), FOOT_WEIGHT, gap=SETTINGS_GAP)

    @property
    def stops_the_voice(self) -> bool:
        return False  # which must be heard while its volume is set

    def controls(self) -> list[Control]:
        settings = self.env.settings
        effects, music, voice, captions, speed, odds, all_dice, picture, full_screen, reduced_motion = (
            row.right_part(SETTING_CONTROL_WIDTH).inset(0, SETTING_CONTROL_MARGIN) for row in self._rows
        )
        done = self._foot.bottom_part(BUTTON_HEIGHT).inset(DONE_MARGIN, 0)
        return [
            _slider("effects", effects, settings.effects_volume, self._set_effects),
            _slider("music", music, settings.music_volume, self._set_music),
            _slider("voice", voice, settings.voice_volume, self._set_voice),
            _switch("captions", captions, settings.captions, self._set_captions),
            *speed_buttons(self.env, speed.columns(1, 1, 1, gap=SETTINGS_GAP)),
            *self._odds_buttons(odds.columns(1, 1, 1, gap=SETTINGS_GAP)),
            _switch("all-dice", all_dice, settings.all_dice, self._set_all_dice),
            *self._picture_buttons(picture.columns(1, 1, 1, gap=SETTINGS_GAP)),
            _switch("full-screen", full_screen, settings.full_screen, self._set_full_screen),
            _switch("reduced-motion", reduced_motion, settings.reduced_motion, self._set_reduced_motion),
            Button("done", done, self.env.scenes.pop, label="Done", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for (name, meaning), row in zip(self.ROWS, self._rows, strict=True):
            is_muted = self.env.audio.muted and name in ("Effects", "Music", "Voice")
            note = "Muted: press M to hear it" if is_muted else meaning
            canvas.text(name, row.x, row.cy - SETTING_NAME_RISE, SETTING_NAME)
            canvas.text(note, row.x, row.cy + SETTING_MEANING_DROP, SETTING_MEANING)

    def _odds_buttons(self, boxes: Sequence[Box]) -> list[Control]:
        chosen = self.env.settings.odds
        return [
            Button(odds, box, partial(self._set_odds, odds), label=spoken(odds), selected=odds == chosen)
            for odds, box in zip(ODDS_FORMATS, boxes, strict=True)
        ]

    def _picture_buttons(self, boxes: Sequence[Box]) -> list[Control]:
        preferences = self.env.preferences
        return [
            Button(
                picture,
                box,
                partial(preferences.choose_picture, picture),
                label=picture,
                selected=picture == preferences.picture,
                hint=PICTURE_HINTS[picture],
            )
            for picture, box in zip(PICTURE_SETTINGS, boxes, strict=True)
        ]

    def _set_effects(self, percent: int) -> None:
        """Change the volume, and play a sound so that the player hears how loud it now is."""
        if percent != self.env.settings.effects_volume:
            self.env.preferences.change(replace(self.env.settings, effects_volume=percent))
            self.env.audio.play("chip")

    def _set_music(self, percent: int) -> None:
        self.env.preferences.change(replace(self.env.settings, music_volume=percent))

    def _set_voice(self, percent: int) -> None:
        """Change the volume, and have the caller speak so that the player hears how loud he now is."""
        if percent != self.env.settings.voice_volume:
            self.env.preferences.change(replace(self.env.settings, voice_volume=percent))
            if not self.env.audio.is_speaking:
                self.env.audio.say(VOICE_SAMPLE)

    def _set_captions(self, is_on: bool) -> None:
        self.env.preferences.change(replace(self.env.settings, captions=is_on))

    def _set_odds(self, odds: OddsFormat) -> None:
        self.env.preferences.change(replace(self.env.settings, odds=odds))

    def _set_all_dice(self, is_on: bool) -> None:
        self.env.preferences.change(replace(self.env.settings, all_dice=is_on))

    def _set_full_screen(self, is_on: bool) -> None:
        self.env.preferences.change(replace(self.env.settings, full_screen=is_on))

    def _set_reduced_motion(self, is_on: bool) -> None:
        self.env.preferences.change(replace(self.env.settings, reduced_motion=is_on))


def _buttons(choices: Sequence[Choice], boxes: Sequence[Box], usual: Choice) -> list[Control]:
    return [
        Button.of(choice, box, primary=choice == usual) for choice, box in zip(choices, boxes, strict=True)
    ]


def _slider(control_id: str, box: Box, percent: int, change: Callable[[int], None]) -> Control:
    return Slider(control_id, box, action=lambda: None, percent=percent, change=change)


def _switch(control_id: str, box: Box, is_on: bool, change: Callable[[bool], None]) -> Control:
    flip = partial(change, not is_on)
    return Button(
        control_id, box.left_part(SWITCH_WIDTH), flip, selected=is_on, label="ON" if is_on else "OFF"
    )
