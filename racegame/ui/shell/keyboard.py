"""Moving the focus and pressing controls with keys."""

import dataclasses
from collections.abc import Sequence

import pygame

from racegame.ui.control import CLICKER_KEYS, Control, with_id
from racegame.ui.gfx.box import Box
from racegame.ui.scene import Scene, SceneManager
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.mouse import DOUBLE_CLICK_SECONDS
from racegame.ui.shell.presses import Presses
from racegame.ui.shell.sheet_keys import SheetKeys, leads_out_of_a_cell
from racegame.ui.shell.text_entry import TextEntry
from racegame.ui.shell.tooltips import Tooltips
from racegame.ui.widgets.controls import TextField

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
FORM_KEYS = (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1)
HELD_KEY_SECONDS = 1.0
BOUNCE_SECONDS = 0.3  # after a clicker's button comes up, in which another press is not meant
LEAST_AHEAD = 20  # stage units by which a control must lie in an arrow's direction to be reached by it
OUT_OF_LINE_COST = 6  # of each unit of clear space to one side, where a unit straight ahead costs 1


class Keyboard:
    """Gives each key to the open text field if there is one, or else to the top scene's controls."""

    def __init__(
        self,
        scenes: SceneManager,
        presses: Presses,
        text_entry: TextEntry,
        tooltips: Tooltips,
        countdowns: Countdowns,
    ) -> None:
        self._scenes = scenes
        self._presses = presses
        self._text_entry = text_entry
        self._tooltips = tooltips
        self._sheet_keys = SheetKeys(scenes, text_entry)
        self._is_command_down = False
        # Enter is ignored while either of these runs, since it was meant for what has just gone.
        self._enter_closed_a_field = countdowns.new()  # if it is held, its repeat would press Start
        self._enter_changed_the_scene = countdowns.new()  # a second one is like half of a double click
        self._clicker_is_settling = countdowns.new()  # its button is held down, or has only just come up

    def key_down(self, press: KeyPress) -> bool:
        """Returns whether the key was used."""
        self._is_command_down = press.is_command
        is_enter = press.key == pygame.K_RETURN
        if not is_enter:
            self._enter_changed_the_scene.stop()
        if press.is_full_screen:
            return False
        if is_enter and (self._enter_closed_a_field.is_running or self._enter_changed_the_scene.is_running):
            return True
        if press.key in CLICKER_KEYS:
            return self._clicker_key(press)
        editor = self._text_entry.editor
        if editor and leads_out_of_a_cell(editor, press):
            return self._key_in_sheet(editor, press)
        if editor and press.is_paste and self._text_entry.would_paste_many_cells(editor):
            return not self._text_entry.leave(editor) or self._key_on_controls(press)
        if editor and editor.field.is_in_form and not editor.composing and press.key in FORM_KEYS:
            return self._key_in_form(editor, press)
        if editor:
            self._key_in_field(editor, press)
            return True  # every key is the field's, so shortcuts are off while typing
        return self._key_on_controls(press)

    def key_up(self, key: int) -> None:
        self._is_command_down = False
        self._enter_closed_a_field.stop()
        if key in CLICKER_KEYS:
            self._clicker_is_settling.start(BOUNCE_SECONDS)

    def type(self, text: str) -> None:
        """On some layouts Ctrl+V also arrives as the letter on that key, which must not be typed."""
        if not self._is_command_down:
            self._text_entry.insert(text)

    def _clicker_key(self, press: KeyPress) -> bool:
        """A clicker works even while a field is open, once what was typed there has been kept."""
        is_paging_a_dialog = self._scenes.top.is_overlay  # which may be done quickly
        is_bounce = self._clicker_is_settling.is_running and not is_paging_a_dialog
        self._clicker_is_settling.start(HELD_KEY_SECONDS)
        if is_bounce or not self._text_entry.keep():
            return True
        return self._text_entry.editor is not None or self._key_on_controls(press)

    def _key_in_sheet(self, editor: Editor, press: KeyPress) -> bool:
        if press.key == pygame.K_RETURN:
            self._enter_closed_a_field.start(HELD_KEY_SECONDS)
        self._sheet_keys.press(editor, press)
        return True

    def _key_in_form(self, editor: Editor, press: KeyPress) -> bool:
        """A form nearly always has a field open, so the keys that lead out of one must work in it."""
        if press.key == pygame.K_ESCAPE:
            self._text_entry.close()
            return editor.text != editor.field.text
        if not self._text_entry.leave(editor):
            return True
        if press.key not in ARROWS:
            return self._key_on_controls(press)
        scene = self._scenes.top
        fields = [each.id for each in scene.controls() if isinstance(each, TextField) and each.is_in_form]
        _, down = ARROWS[press.key]
        scene.focus = fields[max(0, min(fields.index(editor.field.id) + down, len(fields) - 1))]
        return True

    def _key_in_field(self, editor: Editor, press: KeyPress) -> None:
        scene = self._scenes.top
        if press.key == pygame.K_RETURN and not editor.composing:
            self._enter_closed_a_field.start(HELD_KEY_SECONDS)
        following = self._text_entry.press(editor, press)
        if following:  # it is opened, or what is typed next would be taken for shortcuts
            scene.focus = following.id
            self._presses.activate(following)

    def _key_on_controls(self, press: KeyPress) -> bool:
        scene = self._scenes.top
        controls = scene.controls()
        paste_button = next((control for control in controls if control.takes_paste), None)
        if press.is_paste and paste_button:
            self._presses.activate(paste_button)
            return True
        if not press.is_plain or not controls:
            return False
        self._tooltips.clear_warning()
        focused = with_id(scene.focus, controls)
        if press.key == pygame.K_TAB or press.key in ARROWS:
            self._focus(scene, _next_focus(focused, press, controls))
            return True
        if press.key == pygame.K_DELETE and focused and focused.undo:
            self._presses.undo(focused)
            return True
        if press.key == pygame.K_RETURN:
            was_pressed = self._tap(focused)
            has_passed_focus_on = focused and focused.ignores_second_click and scene.focus != focused.id
            if not self._scenes.stack or self._scenes.top is not scene or has_passed_focus_on:
                self._enter_changed_the_scene.start(DOUBLE_CLICK_SECONDS)
            return was_pressed
        keyed = next((control for control in controls if press.key in control.keys), None)
        if keyed and keyed.key_action:
            keyed = dataclasses.replace(keyed, action=keyed.key_action, refusal=None)
        return self._tap(keyed)

    def _focus(self, scene: Scene, control: Control) -> None:
        scene.focus = control.id
        self._tooltips.follows_focus = True
        self._tooltips.arrive_at(control)

    def _tap(self, control: Control | None) -> bool:
        """Returns whether there was a control to press."""
        if control is None:
            return False
        self._tooltips.follows_focus = True  # so that a preview shows what Enter would press
        self._tooltips.hide_hint()
        self._presses.tap(control)
        return True


def _next_focus(focused: Control | None, press: KeyPress, controls: Sequence[Control]) -> Control:
    """Return where Tab or an arrow takes the focus. A slider keeps it, and is nudged."""
    if focused is None:
        return controls[0]
    if press.key == pygame.K_TAB:
        step = -1 if press.has_shift else 1
        return controls[(controls.index(focused) + step) % len(controls)]
    across, down = ARROWS[press.key]
    if across and focused.nudge(across):
        return focused
    return _nearest(focused, across, down, controls)


def _nearest(start: Control, across: int, down: int, controls: Sequence[Control]) -> Control:
    """Return the closest control in a direction, preferring those in line, or `start` if there is none."""
    origin = start.box

    def ahead(box: Box) -> float:
        return (box.cx - origin.cx) * across + (box.cy - origin.cy) * down

    def aside(box: Box) -> float:
        if across:
            gap = max(0, box.y - origin.bottom, origin.y - box.bottom)
            return gap * OUT_OF_LINE_COST + abs(box.cy - origin.cy)
        gap = max(0, box.x - origin.right, origin.x - box.right)
        return gap * OUT_OF_LINE_COST + abs(box.cx - origin.cx) / 4  # controls are wider than they are tall

    candidates = [control for control in controls if ahead(control.box) > LEAST_AHEAD]
    return min(candidates, key=lambda control: ahead(control.box) + aside(control.box), default=start)
