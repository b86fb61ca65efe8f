"""Turns mouse and keyboard events into presses of the top scene's controls."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from racegame.artspec.theme import CREAM, NIGHT
from racegame.ui.control import Control, Mood, with_id
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.shell.display import Display
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keyboard import Keyboard
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.mouse import DOUBLE_CLICK_SECONDS, Mouse
from racegame.ui.shell.presses import Presses
from racegame.ui.shell.text_entry import TextEntry
from racegame.ui.shell.tooltips import Tooltips

__all__ = ["DOUBLE_CLICK_SECONDS", "Input"]

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# A light line on a dark one shows on any background. Each has a colour, a reach past the control and a width.
FOCUS_RING = ((NIGHT, 7, 6), (CREAM, 6, 3.5))


class Input:
    """Works the controls of every scene, so that no scene handles an event itself.

    It passes each event to `Mouse` or `Keyboard`. Those two share `Presses`, which carries out what a
    control does; `TextEntry`, which has the open text field; and `Tooltips`, which has hints and warnings.
    """

    def __init__(self, env: Env, display: Display) -> None:
        self._scenes = env.scenes
        self._scene: Scene | None = None  # the one that was last seen on top
        self._countdowns = countdowns = Countdowns()
        self._tooltips = tooltips = Tooltips(env.audio, countdowns)
        self._text_entry = text_entry = TextEntry(env, display, tooltips, countdowns, self._notice_scene)
        self._presses = presses = Presses(env.audio, tooltips, text_entry, countdowns)
        self._mouse = Mouse(display, presses, text_entry, tooltips, countdowns)
        self._keyboard = Keyboard(env.scenes, presses, text_entry, tooltips, countdowns)

    @property
    def editor(self) -> Editor | None:
        """The line that is being typed, if a text field is open."""
        return self._text_entry.editor

    @property
    def warning(self) -> tuple[str, Box] | None:
        """The words of any warning that is showing, and the box that it points at."""
        return self._tooltips.warning

    def handle(self, event: Event) -> bool:
        """Returns False for a key that neither a control nor a text field has used."""
        self._notice_scene()
        was_used = self._pass_on(event)
        if self._scenes.stack and self._scene is self._scenes.top and not self._presses.is_click_unfinished:
            self._text_entry.open_focused()
        return was_used

    def _pass_on(self, event: Event) -> bool:
        if event.type in MOUSE_EVENTS:
            self._mouse.handle(event, self._scenes.top)
        elif event.type == pygame.MOUSEWHEEL:
            self._scenes.top.scroll(-event.y)
        elif event.type == pygame.WINDOWLEAVE:
            self._mouse.leave_window()
        elif event.type == pygame.KEYDOWN:
            return self._keyboard.key_down(KeyPress.of(event))
        elif event.type == pygame.KEYUP:
            self._keyboard.key_up(event.key)
        elif event.type == pygame.TEXTINPUT:
            self._keyboard.type(event.text)
        elif event.type == pygame.TEXTEDITING and self.editor:
            self.editor.compose(event.text, event.start)
        elif event.type == pygame.DROPFILE:
            self._text_entry.keep()
            self._text_entry.close()
            self._scenes.top.take_file(Path(event.file))
        return True

    def keep_typing(self) -> bool:
        """Commit whatever is being typed, if it is something that is saved.

        Returns False if it was refused. The field then stays open, and says why.
        """
        return self._text_entry.keep()

    def may_close(self) -> bool:
        """Keep what is being typed as the window closes. If it is refused, only a second try closes it."""
        return self._text_entry.may_close_window()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether something on screen may have changed."""
        self._notice_scene()
        return self._countdowns.advance(seconds)

    def draw_controls(self, canvas: Canvas, controls: Sequence[Control], focus: str) -> None:
        """Draw the top scene's controls, and then the open text field or the ring round the focus."""
        self._mouse.hover(controls)
        self._scenes.top.pointed = self._pointed(focus)
        editor = self.editor
        hovered = self._mouse.hovered
        pressed = self._presses.held.id if self._presses.held else None
        takes_enter = None if editor else focus
        hidden = editor.field.id if editor and editor.field.is_in_form else None
        for control in controls:
            if control.id == hidden:
                continue
            control.draw(
                canvas, Mood(control.id == hovered, control.id == pressed, control.id == takes_enter)
            )
        if editor:
            editor.draw(canvas)
        elif focused := with_id(focus, controls):
            for colour, reach, width in FOCUS_RING:
                canvas.outline(focused.box.inset(-reach), colour, focused.radius + reach, width)

    def draw_tooltip(self, canvas: Canvas, controls: Sequence[Control], focus: str) -> None:
        """Draw any warning, or else the hint of the control that is pointed at, unless a field is open."""
        pointed = None if self.editor else with_id(self._pointed(focus), controls)
        self._tooltips.draw(canvas, pointed)

    def _pointed(self, focus: str) -> str | None:
        """Return the id of the control with the focus or of that under the pointer, whichever moved last."""
        return focus if self._tooltips.follows_focus else self._mouse.hovered

    def _notice_scene(self) -> None:
        """If another scene has come to the top, forget whatever was under way on the last."""
        if self._scene is self._scenes.top:
            return
        self._scene = self._scenes.top
        self._presses.let_go()
        self._text_entry.close()
        self._tooltips.clear_warning()
        self._tooltips.follows_focus = False
        self._tooltips.hide_hint()  # the pointer did not choose what is now under it
        self._mouse.ignore_second_click()
        self._text_entry.open_focused()
