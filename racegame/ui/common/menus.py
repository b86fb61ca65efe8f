"""Overlays: the pause menu, settings, and questions."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.formats import ODDS_FORMATS
from racegame.structs import replace
from racegame.ui.common.round_scene import speed_buttons
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.shell.keys import full_screen_key
from racegame.ui.widgets.controls import Button, Slider
from racegame.words import spoken

TITLE_HEIGHT, PADDING, BUTTON_HEIGHT, GAP = 124, 48, 84, 18


class Dialog(Scene):
    is_overlay = True

    def __init__(self, env: Env, title: str, width: float, height: float) -> None:
        """The size is that of the space for its contents."""
        super().__init__(env)
        self.title = title
        self._frame = Box.around(WIDTH / 2, HEIGHT / 2, width + 2 * PADDING, height + TITLE_HEIGHT + PADDING)
        self.body = Box(self._frame.x + PADDING, self._frame.y + TITLE_HEIGHT, width, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("panel", self._frame)
        canvas.outline(self._frame.inset(10), GOLD + "70", 8, 1.5)
        canvas.text(self.title, WIDTH / 2, self._frame.y + 66, Style("title", 56, CREAM), CENTRE, self.body.w)


class Menu(Dialog):
    """A column of choices, of which the first is the usual one."""

    def __init__(self, env: Env, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(env, title, 440, len(choices) * (BUTTON_HEIGHT + GAP) - GAP)
        self._choices = choices
        self.focus = choices[0].id

    def controls(self) -> list[Control]:
        rows = zip(self._choices, self.body.rows(*[1] * len(self._choices), gap=GAP), strict=True)
        return [Button.of(choice, box, primary=choice == self._choices[0]) for choice, box in rows]


class Question(Dialog):
    """A few words and a row of answers, of which the last is the usual one."""

    def __init__(self, env: Env, title: str, words: str, answers: Sequence[Choice]) -> None:
        super().__init__(env, title, 720, max(150, 50 + len(words) * 0.95) + BUTTON_HEIGHT)
        self._words, self._answers = words, answers
        self.focus = answers[-1].id

    def controls(self) -> list[Control]:
        boxes = self.body.bottom_part(BUTTON_HEIGHT).columns(*[1] * len(self._answers), gap=GAP)
        answers = zip(self._answers, boxes, strict=True)
        return [Button.of(answer, box, primary=answer == self._answers[-1]) for answer, box in answers]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self._words, self.body, Style("body", 29, CREAM), CENTRE)


class SettingsMenu(Dialog):
    focus = "done"
    ROWS = (
        ("Effects", "Hooves, dice, chips and crowd"),
        ("Music", "In the betting hall"),
        ("Speed", "Of every round"),
        ("Odds", "How prices are written"),
        ("Full screen", f"{full_screen_key()} does the same"),
        ("Reduced motion", "Still scenery, no confetti or flashes"),
    )

    def __init__(self, env: Env) -> None:
        super().__init__(env, "Settings", 980, 700)
        *self._rows, self._foot = self.body.rows(*[1] * len(self.ROWS), 1.25, gap=12)

    def controls(self) -> list[Control]:
        now, change = self.env.settings, self.env.preferences.change
        effects, music, speed, odds, full, calm = (row.right_part(560).inset(0, 10) for row in self._rows)
        return [
            Slider("effects", effects, lambda: None, percent=now.effects_volume, change=self._set_effects),
            Slider(
                "music",
                music,
                lambda: None,
                percent=now.music_volume,
                change=lambda v: change(replace(self.env.settings, music_volume=v)),
            ),
            *speed_buttons(self.env, speed.columns(1, 1, 1, gap=12)),
            *(
                Button(
                    style,
                    box,
                    partial(change, replace(now, odds=style)),
                    label=spoken(style),
                    selected=style == now.odds,
                )
                for style, box in zip(ODDS_FORMATS, odds.columns(1, 1, 1, gap=12), strict=True)
            ),
            _switch(
                "full-screen",
                full,
                now.full_screen,
                partial(change, replace(now, full_screen=not now.full_screen)),
            ),
            _switch(
                "reduced-motion",
                calm,
                now.reduced_motion,
                partial(change, replace(now, reduced_motion=not now.reduced_motion)),
            ),
            Button(
                "done",
                self._foot.bottom_part(BUTTON_HEIGHT).inset(250, 0),
                self.env.scenes.pop,
                label="Done",
                primary=True,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for (name, meaning), row in zip(self.ROWS, self._rows, strict=True):
            canvas.text(name, row.x, row.cy - 15, Style("label", 34, CREAM))
            muted = self.env.audio.muted and name in ("Effects", "Music")
            canvas.text(
                "Muted: press M to hear it" if muted else meaning, row.x, row.cy + 20, Style("body", 22, SAGE)
            )

    def _set_effects(self, percent: int) -> None:
        if percent != self.env.settings.effects_volume:
            self.env.preferences.change(replace(self.env.settings, effects_volume=percent))
            self.env.audio.play("chip")


def _switch(control_id: str, box: Box, on: bool, flip: Callable[[], None]) -> Control:
    return Button(control_id, box.left_part(179), flip, selected=on, label="ON" if on else "OFF")
