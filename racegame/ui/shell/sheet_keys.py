"""Going from cell to cell with the keys, as in a spreadsheet."""

from collections.abc import Sequence

import pygame

from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.scene import SceneManager
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.text_entry import TextEntry
from racegame.ui.widgets.controls import SheetCell, TextField


def leads_out_of_a_cell(editor: Editor, press: KeyPress) -> bool:
    """Left and Right move the caret for as long as it has somewhere to go, unless all is selected."""
    if not isinstance(editor.field, SheetCell) or editor.composing or not press.is_plain:
        return False
    if press.key == pygame.K_LEFT:
        return editor.all_selected or editor.caret == 0
    if press.key == pygame.K_RIGHT:
        return editor.all_selected or editor.caret == len(editor.text)
    return press.key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_UP, pygame.K_DOWN)


class SheetKeys:
    """Keeps what was typed in a cell, and moves the focus to another, which then opens.

    Tab goes through the scene's controls, and an arrow goes to the next cell that way. Enter goes down, and
    after a run of Tabs it goes back to the column in which the run began.
    """

    def __init__(self, scenes: SceneManager, text_entry: TextEntry) -> None:
        self._scenes = scenes
        self._text_entry = text_entry
        self._tabbed_from: list[TextField] = []  # the cells that a run of Tabs has left, in order

    def press(self, editor: Editor, press: KeyPress) -> None:
        """Act on a key for which `leads_out_of_a_cell` holds. A cell whose text is refused stays open."""
        if not self._text_entry.leave(editor):
            return
        scene = self._scenes.top
        cell = editor.field
        controls = [each for each in scene.controls() if not (isinstance(each, SheetCell) and each.refusal)]
        cells = [each for each in controls if isinstance(each, SheetCell)]
        run = self._run_that_led_to(cell, cells)
        self._tabbed_from = []
        if press.key == pygame.K_TAB:
            scene.focus = _in_tab_order(cell, -1 if press.has_shift else 1, controls).id
            if not press.has_shift:
                self._tabbed_from = [*run, cell]
        elif press.key == pygame.K_RETURN and not press.has_shift:
            self._go_down_from(run[0] if run else cell, cells)
        else:
            key = pygame.K_UP if press.key == pygame.K_RETURN else press.key
            scene.focus = (_beside(cell, key, cells) or cell).id

    def _run_that_led_to(self, cell: TextField, cells: Sequence[SheetCell]) -> list[TextField]:
        """A run is broken by a click elsewhere, or by the end of a row."""
        before = _beside(cell, pygame.K_LEFT, cells)
        is_unbroken = before and self._tabbed_from and self._tabbed_from[-1].id == before.id
        return self._tabbed_from if is_unbroken else []

    def _go_down_from(self, cell: TextField, cells: Sequence[SheetCell]) -> None:
        scene = self._scenes.top
        if below := _beside(cell, pygame.K_DOWN, cells):
            scene.focus = below.id
            return
        if cell.then:
            cell.then()
        if cell.then_focus is not None:
            scene.focus = cell.then_focus


def _in_tab_order(cell: TextField, step: int, controls: Sequence[Control]) -> Control:
    ids = [control.id for control in controls]
    return controls[(ids.index(cell.id) + step) % len(controls)]


def _beside(cell: TextField, arrow: int, cells: Sequence[SheetCell]) -> SheetCell | None:
    """Return the nearest cell in the same row or column, in the direction of an arrow key."""
    distances = {each.id: _distance(cell.box, each.box, arrow) for each in cells}
    ahead = [each for each in cells if distances[each.id] > 0]
    return min(ahead, key=lambda each: distances[each.id], default=None)


def _distance(start: Box, end: Box, arrow: int) -> float:
    """Return how far one box is from another in an arrow's direction, or 0 if they are not in line."""
    if arrow in (pygame.K_UP, pygame.K_DOWN):
        is_in_line = start.x < end.right and end.x < start.right
        distance = end.cy - start.cy
    else:
        is_in_line = start.y < end.bottom and end.y < start.bottom
        distance = end.cx - start.cx
    if not is_in_line:
        return 0
    return distance if arrow in (pygame.K_DOWN, pygame.K_RIGHT) else -distance
