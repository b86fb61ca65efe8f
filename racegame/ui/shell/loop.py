"""The application loop."""

import sys
import time
from random import Random

import pygame
from pygame.event import Event

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import VEIL
from racegame.rounds.pacer import LONGEST_STEP
from racegame.structs import replace
from racegame.ui.audio import MUSIC, Audio
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import KIT, ROOM
from racegame.ui.scene import Env, Scene, SceneManager
from racegame.ui.settings import Preferences
from racegame.ui.shell.display import Display
from racegame.ui.shell.input import Input
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.screen import Screen
from racegame.ui.shell.sizing import Sizing
from racegame.ui.widgets.bubbles import caption, tooltip

FRAME_SECONDS, DOZING_SECONDS, HIDDEN_SECONDS, LOADING_SECONDS = 1 / 60, 1 / 30, 0.1, 0.002
DOZE_AFTER = 1.0  # seconds without a new picture
NOTICE_SECONDS = 2.0
PATIENCE = 0.15  # seconds of loading after which the player is told
BLIND_KEYS = (pygame.K_SPACE, pygame.K_ESCAPE)
CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Loop:
    """Runs whatever scenes a director shows. Put one in charge of `env`, and then call `begin`."""

    def __init__(self, display: Display, preferences: Preferences, mute: bool, seed: int | None) -> None:
        sys.setswitchinterval(0.001)  # or the loading thread could hold up a frame by 5 ms at a time
        self.display = display
        self.scenes = SceneManager()
        self._sizing = Sizing(display, preferences)
        self.screen = Screen(display)
        self.screen.keep([KIT, ROOM], [])
        self.env = Env(
            self.scenes, Audio(preferences, mute), preferences, self.screen.view, Random(seed), display.copy
        )
        self.input = Input(self.env, display)
        self._shown: tuple[Scene, ...] = ()
        self._listed_for: tuple[Scene, bool] | None = None
        self._stale = True
        self._still_for = 0.0
        self._hidden = self._said_loading = False
        self._notice: tuple[str, float] = ("", 0)
        self._trouble: str | None = None

    def begin(self) -> None:
        self._is_ready(0)
        self.screen.canvas.assets.lend_a_hand()

    def trouble(self, seconds: float) -> str | None:
        """A warning to keep on screen. It is asked in every frame."""
        return None

    def ask_to_close(self) -> None:
        """The player has clicked the window's cross."""
        self.scenes.quit()

    @property
    def is_running(self) -> bool:
        return bool(self.scenes.stack)

    @property
    def is_loading(self) -> bool:
        """The scene has changed, and the new one has yet to be shown."""
        return self._shown != (self.scenes.base, self.scenes.top) and not self._hidden

    def run(self) -> None:
        """Step until the window closes.

        Each frame is due a fixed time after the last was due, so a sleep that runs over is made up.
        A frame that is itself late is not, or the next ones would come in a rush.
        """
        last = due = time.perf_counter()
        while self.is_running:
            began = time.perf_counter()
            self.step(began - last)
            last = began
            now = time.perf_counter()
            due = max(due + self._pause(), now)
            time.sleep(due - now)

    def step(self, seconds: float) -> None:
        """One frame: events, then time, then a picture if anything has changed."""
        seconds = min(seconds, LONGEST_STEP)
        is_asked_to_close = False  # one click on the window's cross may come as two events
        for event in pygame.event.get():
            is_asked_to_close |= event.type in CLOSING
            if self.is_running and not is_asked_to_close:
                self._handle(event)
        if is_asked_to_close and self.is_running:
            self._stale = True
            self.ask_to_close()
        if not self.is_running:
            self._sizing.remember()
            return
        self._sizing.update(seconds)
        self.env.audio.update(seconds, self._ambience())
        self._still_for += seconds
        if (trouble := self.trouble(seconds)) != self._trouble:
            self._trouble, self._stale = trouble, True
        self._stale |= self.input.update(seconds) | self._age_notice(seconds)
        self._stale |= self.scenes.top.is_moving() or self.screen.is_changing or self.is_loading
        if self._stale and not self._hidden and self._is_ready(seconds):
            self.scenes.top.update(seconds)
            if self.is_running and (not self.is_loading or self._is_ready(0)):
                self._draw(seconds)
        elif self._shown and self.is_loading and self._still_for > PATIENCE and not self._said_loading:
            self._said_loading = True
            self.screen.annotate(lambda canvas: caption(canvas, "Just a moment…", WIDTH / 2, HEIGHT / 2))

    def close(self) -> None:
        self.screen.close()
        self.env.audio.close()
        self.display.close()

    def _pause(self) -> float:
        if self._hidden:
            return HIDDEN_SECONDS
        if self.is_running and self.is_loading:
            return LOADING_SECONDS
        return DOZING_SECONDS if self._still_for > DOZE_AFTER else FRAME_SECONDS

    def _handle(self, event: Event) -> None:
        self._stale = True
        if event.type == pygame.WINDOWFOCUSLOST:
            self.scenes.base.look_away()
        elif event.type in HIDING + SHOWING:
            self._hidden = event.type in HIDING
        elif self.is_loading and _is_aimed(event):
            return  # the scene that it would reach is not the one on screen
        elif not self.input.handle(event):
            self._shortcut(KeyPress.of(event))
        self._sizing.follow_full_screen()

    def _shortcut(self, press: KeyPress) -> None:
        key = press.key if press.is_plain else None
        if press.is_full_screen:
            self.env.preferences.change(
                replace(self.env.settings, full_screen=not self.env.settings.full_screen)
            )
        elif key == pygame.K_m:
            self.env.audio.muted = not self.env.audio.muted
            self._notice = (
                "Sound off. M turns it on." if self.env.audio.muted else "Sound on",
                NOTICE_SECONDS,
            )
        elif key == pygame.K_F1:
            self.env.director.open_rules()
        elif key == pygame.K_ESCAPE:
            self.scenes.pop() if self.scenes.top.is_overlay else self.env.director.open_menu()

    def _ambience(self) -> dict[str, float]:
        """A paused race falls silent; the hall's music plays on."""
        is_stopped = self.scenes.top.is_overlay or self.scenes.top.is_held
        levels = {} if self._hidden else self.scenes.base.ambience()
        return {name: level for name, level in levels.items() if name == MUSIC or not is_stopped}

    def _is_ready(self, seconds: float) -> bool:
        base = self.scenes.base
        if self._listed_for != (now := (base, bool(self._shown))):
            wants = [*self.env.director.standing_art(), *base.wants()] if self._shown else []
            self._listed_for = now
            self.screen.keep([KIT, *base.needs()], wants)
        ready = self.screen.prepare(seconds)
        self.env.view = self.screen.canvas.view
        return ready

    def _age_notice(self, seconds: float) -> bool:
        words, left = self._notice
        self._notice = (words, left - seconds) if left > seconds else ("", 0)
        return words != self._notice[0]

    def _draw(self, seconds: float) -> None:
        showing = (self.scenes.base, self.scenes.top)
        is_first = not self._shown
        if not is_first and showing[0] is not self._shown[0]:
            self.screen.canvas.forget()
            if self.env.is_lively:
                self.screen.begin_fade()
        self._shown, self._stale, self._still_for, self._said_loading = showing, False, 0, False
        self.screen.draw(self._paint, seconds)
        if is_first:  # only now is there time for what can wait
            self.env.audio.preload()
            self._is_ready(0)

    def _paint(self, canvas: Canvas) -> None:
        base, top = self.scenes.base, self.scenes.top
        if top is not base:
            base.draw(canvas)
            for control in base.controls():
                control.draw(canvas, Mood())
            canvas.wash(VEIL)
        controls = top.controls()
        top.draw(canvas)
        self.input.draw_controls(canvas, controls, top.focus)
        top.draw_over(canvas)
        self.input.draw_tooltip(canvas, controls, top.focus)
        if words := self._notice[0] or self._trouble:
            tooltip(
                canvas, words, Box(0, canvas.view.bounds.y - 8, WIDTH, 0), is_warning=words == self._trouble
            )


def _is_aimed(event: Event) -> bool:
    """Whether it is a press whose meaning depends on what the player can see."""
    if event.type == pygame.KEYDOWN:
        press = KeyPress.of(event)
        return press.key not in BLIND_KEYS and not press.is_full_screen
    return event.type == pygame.MOUSEBUTTONDOWN
