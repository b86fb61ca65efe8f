"""What every control has in common. The kinds of control are in `widgets`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import pygame

from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import Canvas

WARNING_SECONDS = 4.0
SKIP_KEY = pygame.K_f  # for "finish"; players press Space to pause
ON_KEY = pygame.K_PAGEDOWN  # this and the next are what a presenter's clicker sends
BACK_KEY = pygame.K_PAGEUP
CLICKER_KEYS = (ON_KEY, BACK_KEY)


class Mood(NamedTuple):
    """What the pointer and the keyboard are doing to a control."""

    hovered: bool = False
    pressed: bool = False
    takes_enter: bool = False


@dataclass
class Control(ABC):
    """Something that can be pressed, as a description that its scene builds anew whenever it is asked.

    The `id` is how the focus, the scene and the benchmark know it. It is unique within its scene, is
    never shown, and stays the same whatever the control says.
    """

    id: str
    box: Box
    action: Callable[[], object]  # may raise GameError, whose message is then shown
    _: KW_ONLY
    refusal: str | None = None  # why it cannot be used now, which also dims it
    refusal_seconds: float = WARNING_SECONDS  # for which a refused press is explained
    hint: str | None = None
    speaks_from: Box | None = None  # where its tooltip points, if not at itself
    keys: tuple[int, ...] = ()
    key_action: Callable[[], object] | None = None  # what `keys` do in place of `action`, even if dimmed
    ignores_second_click: bool = False  # a double click presses it once
    takes_paste: bool = False  # the paste shortcut presses it
    undo: Callable[[], object] | None = None  # on a right click, or Delete
    drop_on: Callable[["Control"], object] | None = None  # takes another control that it is dragged to
    sound: str | None = "press"
    radius: float = 12  # of its corners, which the focus ring follows

    @abstractmethod
    def draw(self, canvas: Canvas, mood: Mood) -> None:
        """Draw it in or near its box. The focus ring and the tooltip are drawn for it."""

    def drag(self, point: Point) -> None:
        """Called with the pointer's place as the left button goes down on it, and as it is dragged."""

    def nudge(self, direction: int) -> bool:
        """Left or right was pressed. Returns whether it took the key, which otherwise moves the focus."""
        return False


class Choice(NamedTuple):
    """Something that a player can do, which a scene or a dialog will show as a button."""

    id: str
    label: str
    action: Callable[[], object]


def with_id(control_id: str | None, controls: Sequence[Control]) -> Control | None:
    """Return the control that has this id, if there is one."""
    return next((control for control in controls if control.id == control_id), None)


def digit_keys(digit: int) -> tuple[int]:
    """Return the `keys` of a control that a digit from 1 to 9 presses."""
    return (pygame.K_0 + digit,)
