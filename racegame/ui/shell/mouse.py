"""Hovering, clicking and dragging."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame.event import Event

from racegame.ui.control import Control
from racegame.ui.gfx.box import Point
from racegame.ui.scene import Scene
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.shell.display import Display
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.presses import Presses
from racegame.ui.shell.text_entry import TextEntry
from racegame.ui.shell.tooltips import Tooltips

DOUBLE_CLICK_SECONDS = 0.45
DOUBLE_CLICK_REACH = 16  # stage units
NOWHERE = (math.inf, math.inf)


class Mouse:
    """Follows the pointer. A control acts when a button goes down on it and then comes up on it."""

    def __init__(
        self,
        display: Display,
        presses: Presses,
        text_entry: TextEntry,
        tooltips: Tooltips,
        countdowns: Countdowns,
    ) -> None:
        self.hovered: str | None = None  # the id of the control under the pointer
        self._display = display
        self._presses = presses
        self._text_entry = text_entry
        self._tooltips = tooltips
        self._pointer: Point = NOWHERE
        self._last_click: Point = NOWHERE
        self._clicked_editor: Editor | None = None
        self._double_click = countdowns.new()
        self._ignored_place: Point = NOWHERE
        self._ignoring_clicks = countdowns.new()

    def handle(self, event: Event, scene: Scene) -> None:
        """Act on a move of the mouse, or on one of its buttons going down or up."""
        control = self._move_to(self._display.to_stage(event.pos), scene)
        if event.type == pygame.MOUSEMOTION:
            is_left_down = event.buttons[0]
            if is_left_down and self._presses.held:
                self._presses.held.drag(self._pointer)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):  # the wheel comes as buttons 4 and 5
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._button_down(event.button, scene)
            else:
                self._button_up(event.button, control)
                self._note_clicked_editor()

    def leave_window(self) -> None:
        self._pointer = NOWHERE

    def ignore_second_click(self) -> None:
        """Ignore clicks for a moment, unless the pointer moves away.

        When the first half of a double click opens a scene, the second half must not land on it.
        """
        self._ignored_place = self._pointer
        self._ignoring_clicks.start(DOUBLE_CLICK_SECONDS)

    def hover(self, controls: Sequence[Control]) -> Control | None:
        """Return the topmost control under the pointer, and give the cursor the shape that suits it."""
        control = next((each for each in reversed(controls) if each.box.holds(self._pointer)), None)
        hovered = control.id if control else None
        if hovered != self.hovered:
            self.hovered = hovered
            is_usable = control is not None and not control.refusal
            self._display.set_cursor(pygame.SYSTEM_CURSOR_HAND if is_usable else pygame.SYSTEM_CURSOR_ARROW)
        return control

    def _move_to(self, point: Point, scene: Scene) -> Control | None:
        """Returns the control that is there."""
        self._pointer = point
        self._tooltips.follows_focus = False
        hovered_before = self.hovered
        control = self.hover(scene.controls())
        if control and control.id != hovered_before:
            self._tooltips.arrive_at(control)
        if not self._is_near(self._ignored_place):
            self._ignoring_clicks.stop()
        return control

    def _is_near(self, point: Point) -> bool:
        return math.dist(self._pointer, point) <= DOUBLE_CLICK_REACH

    def _button_down(self, button: int, scene: Scene) -> None:
        if self._ignoring_clicks.is_running:
            return
        self._tooltips.clear_warning()
        is_second_click = self._double_click.is_running and self._is_near(self._last_click)
        self._last_click = self._pointer
        self._double_click.start(DOUBLE_CLICK_SECONDS)
        editor = self._text_entry.editor
        if editor and editor.field.editor_box.holds(self._pointer):
            if is_second_click or self._opened_by_itself(editor):
                editor.select_all()
            else:
                editor.click(self._pointer[0])
        elif editor is None or self._text_entry.leave(editor):
            self._press_what_is_there(button, scene)

    def _opened_by_itself(self, editor: Editor) -> bool:
        """A first click on such a box must leave it ready to be typed over, as a click on any other does."""
        return editor.field.is_in_form and editor.all_selected and editor is not self._clicked_editor

    def _note_clicked_editor(self) -> None:
        editor = self._text_entry.editor
        if editor and editor.field.editor_box.holds(self._pointer):
            self._clicked_editor = editor

    def _press_what_is_there(self, button: int, scene: Scene) -> None:
        control = self.hover(scene.controls())  # asked again, since leaving a field may have changed them
        if control is None:
            scene.hurry()
        elif button == pygame.BUTTON_LEFT:
            self._presses.hold(control)
            self._presses.play_sound(control)
            control.drag(self._pointer)
        elif control.undo:
            self._presses.hold(control)

    def _button_up(self, button: int, control: Control | None) -> None:
        held = self._presses.held
        self._presses.let_go()
        if control is None or held is None:
            return
        if control.id != held.id:
            if held.drop_on and button == pygame.BUTTON_LEFT:
                self._tooltips.attempt(partial(held.drop_on, control), control.box)
            return
        self._tooltips.hide_hint()
        if button == pygame.BUTTON_LEFT:
            self._presses.activate(held)
            if held.ignores_second_click:
                self.ignore_second_click()
        else:
            self._presses.undo(held)
