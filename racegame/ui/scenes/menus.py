"""Overlays: the pause menu, settings, and questions."""

from collections.abc import Callable, Mapping
from functools import partial

from racegame.betting.formats import ODDS_FORMATS
from racegame.modes.rulebook import spoken
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.keys import full_screen_key
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.running import speed_buttons
from racegame.ui.stage import HEIGHT, WIDTH
from racegame.ui.theme import CREAM, GOLD, SAGE
from racegame.ui.widgets.control import Button, Control, Slider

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

    def __init__(self, env: Env, title: str, choices: Mapping[str, Callable[[], None]]) -> None:
        super().__init__(env, title, 440, len(choices) * (BUTTON_HEIGHT + GAP) - GAP)
        self._choices = choices
        self.focus = next(iter(choices))

    def controls(self) -> list[Control]:
        rows = zip(self._choices.items(), self.body.rows(*[1] * len(self._choices), gap=GAP), strict=True)
        return [Button(label, box, action, primary=not n) for n, ((label, action), box) in enumerate(rows)]


class Question(Dialog):
    """A few words and a row of answers, of which the last is the usual one."""

    def __init__(self, env: Env, title: str, words: str, answers: Mapping[str, Callable[[], None]]) -> None:
        super().__init__(env, title, 720, max(150, 50 + len(words) * 0.95) + BUTTON_HEIGHT)
        self._words, self._answers = words, answers
        self.focus = self._usual = next(reversed(list(answers)))

    def controls(self) -> list[Control]:
        boxes = self.body.bottom_part(BUTTON_HEIGHT).columns(*[1] * len(self._answers), gap=GAP)
        answers = zip(self._answers.items(), boxes, strict=True)
        return [Button(label, box, action, primary=label == self._usual) for (label, action), box in answers]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self._words, self.body, Style("body", 29, CREAM), CENTRE)


class SettingsMenu(Dialog):
    focus = "Done"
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
            Slider("Effects", effects, lambda: None, percent=now.effects_volume, change=self._set_effects),
            Slider(
                "Music",
                music,
                lambda: None,
                percent=now.music_volume,
                change=lambda v: change(music_volume=v),
            ),
            *speed_buttons(self.env, speed.columns(1, 1, 1, gap=12)),
            *(
                Button(spoken(style), box, partial(change, odds=style), selected=style == now.odds)
                for style, box in zip(ODDS_FORMATS, odds.columns(1, 1, 1, gap=12), strict=True)
            ),
            _switch("Full screen", full, now.full_screen, partial(change, full_screen=not now.full_screen)),
            _switch(
                "Reduced motion",
                calm,
                now.reduced_motion,
                partial(change, reduced_motion=not now.reduced_motion),
            ),
            Button(
                "Done", self._foot.bottom_part(BUTTON_HEIGHT).inset(250, 0), self.env.scenes.pop, primary=True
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
            self.env.preferences.change(effects_volume=percent)
            self.env.audio.play("chip")


def _switch(label: str, box: Box, on: bool, flip: Callable[[], None]) -> Control:
    return Button(label, box.left_part(179), flip, selected=on, caption="ON" if on else "OFF")
