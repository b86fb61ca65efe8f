"""The frame loop: it reads events, lets time pass and draws the scenes, until none is left."""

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
from racegame.ui.control import CLICKER_KEYS, ON_KEY, SKIP_KEY, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import KIT, ROOM
from racegame.ui.scene import Env, Scene, SceneManager
from racegame.ui.settings import Preferences
from racegame.ui.shell.collector import Collector
from racegame.ui.shell.countdown import Countdown
from racegame.ui.shell.display import Display
from racegame.ui.shell.input import Input
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.screen import Screen
from racegame.ui.shell.sizing import Sizing
from racegame.ui.widgets.bubbles import caption, tooltip

# The time from one step to the next: usually, when nothing moves, when minimised, and while art loads.
FRAME_SECONDS = 1 / 60
DOZING_SECONDS = 1 / 30
HIDDEN_SECONDS = 0.1
LOADING_SECONDS = 0.002

DOZE_AFTER = 1.0  # seconds without a new picture
NOTICE_SECONDS = 2.0
NOTICE_RISE = 8  # above the window's top edge, of the line that a notice hangs from
PATIENCE = 0.15  # seconds of loading after which the player is told
BLIND_KEYS = (SKIP_KEY, pygame.K_SPACE, pygame.K_ESCAPE)  # these work even before the scene is on screen
CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)
WIPING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, *SHOWING)  # the last frame may have gone


class Loop:
    """Runs whatever scenes a director shows. Make one `env.director`, and then call `begin` and `run`."""

    def __init__(self, display: Display, preferences: Preferences, mute: bool, seed: int | None) -> None:
        sys.setswitchinterval(0.001)  # or the loading thread could hold up a frame by 5 ms at a time
        self.display = display
        self.scenes = SceneManager()
        self._collector = Collector()
        self._sizing = Sizing(display, preferences)
        self.screen = Screen(display)
        self.screen.keep(needs=[KIT, ROOM], wants=[])
        self.env = Env(
            scenes=self.scenes,
            audio=Audio(preferences, mute),
            preferences=preferences,
            view=self.screen.view,
            random=Random(seed),
            copy=display.copy,
            pasted=display.pasted,
        )
        self.input = Input(self.env, display)
        self._shown: tuple[Scene, ...] = ()  # the base and top scenes of the last frame, once there is one
        self._art_listed_for: tuple[Scene, bool] | None = None
        self._stale = True  # the frame on screen is out of date
        self._still_for = 0.0
        self._hidden = False
        self._has_waited = False  # for the screen's refresh, in this step
        self._said_loading = False
        self._notice: str | None = None
        self._notice_time = Countdown(on_end=self._clear_notice)
        self._trouble: str | None = None

    def begin(self) -> None:
        """Load the first scene's art, on this thread as well as the other."""
        self._prepare_art(seconds=0)
        self.screen.canvas.assets.load_here_too()

    def trouble(self, seconds: float) -> str | None:
        """Return any warning to keep on screen. It is asked in every frame."""
        return None

    def ask_to_close(self) -> None:
        """The player has clicked the window's cross."""
        self.scenes.quit()

    @property
    def is_running(self) -> bool:
        return bool(self.scenes.stack)

    @property
    def is_loading(self) -> bool:
        """Whether the scene has changed, and the new one has yet to be shown."""
        return self._shown != (self.scenes.base, self.scenes.top) and not self._hidden

    def run(self) -> None:
        """Step until the window closes.

        Each frame is due a fixed time after the last was due, so a sleep that runs over is made up.
        A frame that is itself late is not, or the next ones would come in a rush.
        A step that has waited for the screen's refresh is followed by the next at once.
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
        self._has_waited = False
        self._collector.hide_new_code()
        self._handle_events()
        if not self.is_running:
            self._sizing.remember()
            return
        self._pass_time(seconds)
        if self._stale and not self._hidden and self._prepare_art(seconds):
            self.scenes.top.update(seconds)  # which may change the scene, or end the game
            if self.is_running and (not self.is_loading or self._prepare_art(seconds=0)):
                self._draw(seconds)
        elif self._shown and self.is_loading and self._still_for > PATIENCE and not self._said_loading:
            self._said_loading = True
            self.screen.annotate(lambda canvas: caption(canvas, "Just a moment…", WIDTH / 2, HEIGHT / 2))

    def close(self) -> None:
        self._collector.hide_nothing()
        self.screen.close()
        self.env.audio.close()
        self.display.close()

    def _pause(self) -> float:
        if self._has_waited:
            return 0
        if self._hidden:
            return HIDDEN_SECONDS
        if self.is_running and self.is_loading:
            return LOADING_SECONDS
        return DOZING_SECONDS if self._still_for > DOZE_AFTER else FRAME_SECONDS

    def _handle_events(self) -> None:
        is_asked_to_close = False  # one click on the window's cross may come as two events
        for event in pygame.event.get():
            if event.type in CLOSING:
                is_asked_to_close = True
            if self.is_running and not is_asked_to_close:
                self._handle(event)
        if is_asked_to_close and self.is_running:
            self._stale = True
            self.ask_to_close()

    def _pass_time(self, seconds: float) -> None:
        """Let time pass for all but the scene, and note whether a new frame is due."""
        self._sizing.update(seconds)
        if self._hidden or self.scenes.top.is_held or self.scenes.top.stops_the_voice:
            self.env.audio.hush()
        self.env.audio.update(seconds, self._ambience())
        self._still_for += seconds
        if self.env.director.attend(is_on_screen=not self.is_loading):
            self._stale = True
        trouble = self.trouble(seconds)
        if trouble != self._trouble:
            self._trouble = trouble
            self._stale = True
        self._notice_time.advance(seconds)
        has_input_changed = self.input.update(seconds)
        if has_input_changed or self.scenes.top.is_moving() or self.screen.is_changing or self.is_loading:
            self._stale = True

    def _handle(self, event: Event) -> None:
        self._stale = True
        if event.type in WIPING:
            self.screen.canvas.draw_afresh()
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
        """Act on a key that works in every scene."""
        key = press.key if press.is_plain else None
        if press.is_full_screen:
            settings = self.env.settings
            self.env.preferences.change(replace(settings, full_screen=not settings.full_screen))
        elif key == pygame.K_m:
            self.env.audio.muted = not self.env.audio.muted
            self._notice = "Sound off. M turns it on." if self.env.audio.muted else "Sound on"
            self._notice_time.start(NOTICE_SECONDS)
        elif key == pygame.K_F1:
            self.env.director.open_rules()
        elif key in CLICKER_KEYS:
            self.env.director.follow_clicker(is_onward=key == ON_KEY)
        elif key == pygame.K_ESCAPE and self.scenes.top.is_overlay:
            self.scenes.pop()
        elif key == pygame.K_ESCAPE:
            self.env.director.open_menu()

    def _clear_notice(self) -> None:
        self._notice = None
        self._stale = True

    def _ambience(self) -> dict[str, float]:
        """A paused race falls silent; the hall's music plays on."""
        is_stopped = self.scenes.top.is_overlay or self.scenes.top.is_held
        levels = {} if self._hidden else self.scenes.base.ambience()
        return {name: level for name, level in levels.items() if name == MUSIC or not is_stopped}

    def _prepare_art(self, seconds: float) -> bool:
        """Have the base scene's art loaded, and return whether it is ready.

        Art that is only wanted for later is not asked for until the first frame has been shown.
        """
        base = self.scenes.base
        has_drawn = bool(self._shown)
        if self._art_listed_for != (base, has_drawn):
            director = self.env.director
            wants = [*director.standing_art(), *base.wants(), *director.later_art()] if has_drawn else []
            self._art_listed_for = (base, has_drawn)
            self.screen.keep([KIT, *base.needs()], wants)
        ready = self.screen.prepare(seconds)
        if self.env.view != self.screen.canvas.view:
            self.env.view = self.screen.canvas.view
            self._collector.collect_everything()  # for the last size's canvas, which is a cycle and is large
        return ready

    def _draw(self, seconds: float) -> None:
        is_first = not self._shown
        if not is_first and self.scenes.base is not self._shown[0]:
            self.screen.canvas.forget()
            if self.env.is_lively:
                self.screen.begin_fade()
        self._shown = (self.scenes.base, self.scenes.top)
        self._stale = False
        self._still_for = 0
        self._said_loading = False
        self.screen.draw(self._paint, seconds)
        self._has_waited = self.display.has_vsync
        if is_first:  # only now is there time for what can wait
            self.env.audio.preload()
            self._prepare_art(seconds=0)
            self.screen.canvas.assets.load_the_rest()

    def _paint(self, canvas: Canvas) -> None:
        base = self.scenes.base
        top = self.scenes.top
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
        if words := self._notice or self._trouble:
            top_edge = Box(0, canvas.view.bounds.y - NOTICE_RISE, WIDTH, 0)
            tooltip(canvas, words, top_edge, is_warning=self._notice is None)


def _is_aimed(event: Event) -> bool:
    """Whether it is a press whose meaning depends on what the player can see."""
    if event.type == pygame.KEYDOWN:
        press = KeyPress.of(event)
        return press.key not in BLIND_KEYS and not press.is_full_screen
    return event.type == pygame.MOUSEBUTTONDOWN
