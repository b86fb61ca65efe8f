"""Turns mouse and keyboard events into presses of the top scene's controls."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from racegame.artspec.theme import CREAM, NIGHT
from racegame.errors import GameError
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.shell.display import Display
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keys import ARROWS, KeyPress, nearest
from racegame.ui.widgets.bubbles import tooltip
from racegame.ui.widgets.controls import TextField

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.45, 16
HINT_SECONDS, WARNING_SECONDS, KEY_PRESS_SECONDS = 0.45, 4.0, 0.1
HELD_KEY_SECONDS, NO_FONT_SECONDS = 1.0, 7.0
CLOSE_AGAIN_SECONDS = 15.0
NOWHERE = (math.inf, math.inf)


class Input:
    """Hover, press, focus, typing and tooltips, written once for every scene."""

    def __init__(self, env: Env, display: Display) -> None:
        self._env, self._display, env.pasted = env, display, display.pasted
        self.editor: Editor | None = None
        self.warning: tuple[str, Box] | None = None
        self._pointer: Point = NOWHERE
        self._hovered: str | None = None
        self._pressed: Control | None = None  # as it was then, so that a click means what was seen
        self._by_keyboard = False  # tooltips follow whichever of focus and pointer moved last
        self._scene: Scene | None = None
        self._leaving_click: Point = NOWHERE
        self._last_click: Point = NOWHERE
        self._is_command_down = False
        self._timers: dict[str, float] = {}

    def handle(self, event: Event) -> bool:
        """Returns whether the event was used."""
        self._notice_scene()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(event)
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = NOWHERE
        elif event.type == pygame.TEXTINPUT and self.editor and not self._is_command_down:
            self.editor.insert(event.text)
            self.warning = None
            self._env.audio.play("type")
        elif event.type == pygame.TEXTEDITING and self.editor:
            self.editor.compose(event.text, event.start)
        elif event.type == pygame.DROPFILE:
            self.keep_typing()
            self._stop_editing()
            self._env.scenes.top.take_file(Path(event.file))
        elif event.type == pygame.KEYUP:
            self._is_command_down = False
            self._timers.pop("held enter", None)
        elif event.type == pygame.KEYDOWN:
            return self._key_down(KeyPress.of(event))
        return True

    def keep_typing(self) -> bool:
        """Commit whatever is being typed, if it is something that is saved.

        Returns False if it was refused. The field then stays open, and says why.
        """
        editor = self.editor
        return not (editor and editor.field.is_saved) or self._leave(editor)

    def may_close(self) -> bool:
        """Keep what is being typed as the window closes. If it is refused, only a second try closes it."""
        if self.keep_typing() or "asked to close" in self._timers:
            return True
        if self.warning:
            words, box = self.warning
            self.warning = f"{words} Close again to leave without it.", box
        self._timers["warning"] = self._timers["asked to close"] = CLOSE_AGAIN_SECONDS
        return False

    def update(self, seconds: float) -> bool:
        """Returns whether something on screen has changed."""
        self._notice_scene()
        self._timers = {name: left - seconds for name, left in self._timers.items()}
        expired = [name for name, left in self._timers.items() if left <= 0]
        for name in expired:
            del self._timers[name]
        if "warning" in expired:
            self.warning = None
        if "key press" in expired:
            self._pressed = None
        return bool(expired)

    def draw_controls(self, canvas: Canvas, controls: Sequence[Control], focus: str) -> None:
        self._hover(controls)
        self._env.scenes.top.pointed = focus if self._by_keyboard else self._hovered
        for control in controls:
            is_pressed = self._pressed is not None and self._pressed.id == control.id
            takes_enter = control.id == focus and not self.editor
            control.draw(canvas, Mood(control.id == self._hovered, is_pressed, takes_enter))
        if self.editor:
            self.editor.draw(canvas)
        elif focused := _with_id(focus, controls):
            canvas.outline(focused.box.inset(-7), NIGHT, focused.radius + 7, 6)
            canvas.outline(focused.box.inset(-6), CREAM, focused.radius + 6, 3.5)

    def draw_tooltip(self, canvas: Canvas, controls: Sequence[Control], focus: str) -> None:
        control = _with_id(focus if self._by_keyboard else self._hovered, controls)
        words = control and (control.refusal or control.hint)
        if self.warning:
            tooltip(canvas, *self.warning, is_warning=True)
        elif control and words and not self.editor and "hint" not in self._timers:
            tooltip(canvas, words, control.speaks_from or control.box)

    def _notice_scene(self) -> None:
        if self._scene is not self._env.scenes.top:
            self._scene = self._env.scenes.top
            self._pressed, self.warning, self._by_keyboard = None, None, False
            self._timers["hint"] = math.inf  # the pointer did not choose what is now under it
            self._leaving_click, self._timers["double click"] = self._pointer, DOUBLE_CLICK_SECONDS
            self._stop_editing()

    def _hover(self, controls: Sequence[Control]) -> Control | None:
        control = next((c for c in reversed(controls) if c.box.holds(self._pointer)), None)
        hovered = control.id if control else None
        if hovered != self._hovered:
            self._hovered = hovered
            usable = control and not control.refusal
            self._display.set_cursor(pygame.SYSTEM_CURSOR_HAND if usable else pygame.SYSTEM_CURSOR_ARROW)
        return control

    def _mouse(self, event: Event) -> None:
        scene, before = self._env.scenes.top, self._hovered
        controls = scene.controls()
        self._pointer = self._display.to_stage(event.pos)
        self._by_keyboard = False
        control = self._hover(controls)
        if control and control.id != before:
            self._timers["hint"] = HINT_SECONDS
            self._env.audio.play("hover", x=control.box.cx)
        if not self._is_near(self._leaving_click):
            self._timers.pop("double click", None)
        if event.type == pygame.MOUSEMOTION:
            if event.buttons[0] and self._pressed:
                self._pressed.drag(self._pointer)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):  # the wheel comes as buttons 4 and 5
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._press(scene, event.button)
            else:
                self._release(control, event.button)

    def _is_near(self, click: Point) -> bool:
        return math.dist(self._pointer, click) <= DOUBLE_CLICK_REACH

    def _press(self, scene: Scene, button: int) -> None:
        # A click meant for the last scene, such as half of a double click, must not land on this one.
        if "double click" in self._timers:
            return
        self.warning = None
        is_second_click = "click" in self._timers and self._is_near(self._last_click)
        self._last_click = self._pointer
        self._timers["click"] = DOUBLE_CLICK_SECONDS
        if self.editor and self.editor.field.editor_box.holds(self._pointer):
            if is_second_click:
                self.editor.select_all()
            else:
                self.editor.click(self._pointer[0])
            return
        if self.editor and not self._leave(self.editor):
            return
        control = self._hover(scene.controls())
        if control is None:
            scene.hurry()
        elif button == pygame.BUTTON_LEFT or control.undo:
            self._pressed = control
            self._timers.pop("key press", None)
            if button == pygame.BUTTON_LEFT:
                self._sound(control)
                control.drag(self._pointer)

    def _release(self, control: Control | None, button: int) -> None:
        pressed, self._pressed = self._pressed, None
        if control is None or pressed is None or control.id != pressed.id:
            return
        self._timers["hint"] = math.inf
        if button == pygame.BUTTON_LEFT:
            self._activate(pressed)
        elif pressed.undo:
            self._attempt(pressed.undo, pressed.box)

    def _key_down(self, press: KeyPress) -> bool:
        # On some layouts Ctrl+V also arrives as the letter on that key, which must not be typed.
        self._is_command_down = press.is_command
        if press.key != pygame.K_RETURN:
            self._timers.pop("second enter", None)
        if press.is_full_screen:
            return False
        if press.key == pygame.K_RETURN and self._timers.keys() & {"held enter", "second enter"}:
            return True  # like the second half of a double click, it was meant for what has just gone
        if self.editor:
            self._edit_key(self.editor, press)
            return True
        return self._key(press)

    def _key(self, press: KeyPress) -> bool:
        scene = self._env.scenes.top
        controls = scene.controls()
        focused = _with_id(scene.focus, controls)
        if press.is_paste and (paste := next((c for c in controls if c.takes_paste), None)):
            self._activate(paste)
            return True
        if not press.is_plain or not controls:
            return False
        self.warning = None
        if press.key == pygame.K_TAB or press.key in ARROWS:
            self._move_focus(scene, controls, focused, press)
            return True
        if press.key == pygame.K_DELETE and focused and focused.undo:
            self._attempt(focused.undo, focused.box)
            return True
        by_shortcut = next((control for control in controls if press.key in control.keys), None)
        chosen = focused if press.key == pygame.K_RETURN else by_shortcut
        if chosen:
            self._pressed = chosen
            self._by_keyboard = True  # so that a preview follows the focus, which is what Enter presses
            self._timers["hint"] = math.inf
            self._timers["key press"] = KEY_PRESS_SECONDS
            self._sound(chosen)
            self._activate(chosen)
        if press.key == pygame.K_RETURN and self._env.scenes.stack[-1:] != [scene]:
            self._timers["second enter"] = DOUBLE_CLICK_SECONDS
        return chosen is not None

    def _move_focus(
        self, scene: Scene, controls: Sequence[Control], focused: Control | None, press: KeyPress
    ) -> None:
        if focused is None:
            target = controls[0]
        elif press.key == pygame.K_TAB:
            step = -1 if press.has_shift else 1
            target = controls[(controls.index(focused) + step) % len(controls)]
        elif ARROWS[press.key][0] and focused.nudge(ARROWS[press.key][0]):
            target = focused
        else:
            target = nearest(focused, ARROWS[press.key], controls)
        scene.focus, self._by_keyboard, self._timers["hint"] = target.id, True, HINT_SECONDS
        self._env.audio.play("hover", x=target.box.cx)

    def _edit_key(self, editor: Editor, press: KeyPress) -> None:
        """Every key is the editor's, so shortcuts are off while typing."""
        self._timers.pop("asked to close", None)
        if editor.composing:  # the keys are the input method's
            if press.key == pygame.K_ESCAPE:
                editor.compose("", 0)
        elif press.key == pygame.K_RETURN:
            self._timers["held enter"] = HELD_KEY_SECONDS  # its repeat would press Start
            self._go_on(editor, self._commit)
        elif press.key == pygame.K_TAB:
            self._go_on(editor, self._leave)
        elif press.key == pygame.K_ESCAPE:
            self._stop_editing()
        elif press.is_paste:
            editor.paste(self._display.pasted())
            self.warning = None
        elif press.key == pygame.K_a and press.is_command:
            editor.select_all()
        else:
            editor.press(press)

    def _sound(self, control: Control) -> None:
        if control.sound and not control.refusal:
            self._env.audio.play(control.sound, x=control.box.cx)

    def _activate(self, control: Control) -> None:
        if control.refusal:
            self._warn(control.refusal, control.box)
        elif self._attempt(control.action, control.box) and isinstance(control, TextField):
            self.editor = Editor(control)
            pygame.key.set_text_input_rect(pygame.Rect(self._env.view.to_rect(control.editor_box)))
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 35)

    def _attempt(self, action: Callable[[], object], box: Box) -> bool:
        try:
            action()
        except GameError as error:
            self._warn(str(error), box)
            return False
        return True

    def _warn(self, words: str, box: Box) -> None:
        self.warning, self._timers["warning"] = (words, box), WARNING_SECONDS
        self._env.audio.play("refuse", x=box.cx)

    def _go_on(self, editor: Editor, finish: Callable[[Editor], bool]) -> None:
        """If another field follows it is opened, or what is typed next would be taken for shortcuts."""
        scene = self._env.scenes.top
        if finish(editor) and isinstance(
            following := _with_id(editor.field.then_focus, scene.controls()), TextField
        ):
            scene.focus = following.id
            self._activate(following)

    def _leave(self, editor: Editor) -> bool:
        """Going elsewhere keeps what was typed. Returns False if that was refused, or opened a question."""
        editor.insert(editor.composing)
        scene = self._env.scenes.top
        if editor.text.strip() in ("", editor.field.text):
            self._stop_editing()
            return True
        return self._commit(editor) and scene is self._env.scenes.top

    def _commit(self, editor: Editor) -> bool:
        scene, field = self._env.scenes.top, editor.field
        if not self._attempt(lambda: field.commit(editor.text), field.editor_box):
            editor.select_all()
            return False
        scene.focus = field.then_focus or scene.focus
        self._stop_editing()
        if not editor.text.isascii() and (words := _no_font_for(editor.text, field)):
            self._notice_scene()  # or a scene that the commit opened would clear the message
            self.warning, self._timers["warning"] = (words, field.editor_box), NO_FONT_SECONDS
        return True

    def _stop_editing(self) -> None:
        if self.editor:
            self.editor = self.warning = None
            pygame.key.stop_text_input()
            pygame.key.set_repeat()


def _no_font_for(text: str, field: TextField) -> str | None:
    from racegame.ui.gfx.text.fonts import missing

    codes = [f"U+{ord(point):04X}" for point in missing(text, field.style.face)]
    if len(codes) > 1:
        others = codes[1] if len(codes) == 2 else f"{len(codes) - 1} other characters"
        return f"This computer has no font for {codes[0]} and {others}, so they show as boxes."
    return f"This computer has no font for {codes[0]}, so it shows as a box." if codes else None


def _with_id(control_id: str | None, controls: Sequence[Control]) -> Control | None:
    return next((control for control in controls if control.id == control_id), None)
