"""What keys mean, whatever the layout, and where an arrow takes the focus."""

from collections.abc import Sequence

import pygame
from pygame.event import Event

from racegame.ui.box import Box
from racegame.ui.widgets.control import Control

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


def is_command(event: Event, key: int, scancode: int) -> bool:
    """Greek and Cyrillic layouts have no V, so there the key's place counts. AltGr arrives as Ctrl+Alt."""
    is_in_place = event.key > ord("z") and getattr(event, "scancode", None) == scancode
    return bool(event.mod & COMMAND) and not event.mod & pygame.KMOD_ALT and (event.key == key or is_in_place)


def is_paste(event: Event) -> bool:
    is_shifted_insert = event.key == pygame.K_INSERT and bool(event.mod & pygame.KMOD_SHIFT)
    return is_shifted_insert or is_command(event, pygame.K_v, pygame.KSCAN_V)


def nearest(start: Control, direction: tuple[int, int], controls: Sequence[Control]) -> Control:
    """The closest control that way, preferring those in line."""

    def ahead(box: Box) -> float:
        return (box.cx - start.box.cx) * direction[0] + (box.cy - start.box.cy) * direction[1]

    def aside(box: Box) -> float:
        if direction[0]:
            return max(0, box.y - start.box.bottom, start.box.y - box.bottom) * 6 + abs(box.cy - start.box.cy)
        return max(0, box.x - start.box.right, start.box.x - box.right) * 6 + abs(box.cx - start.box.cx) / 4

    candidates = [control for control in controls if ahead(control.box) > 20]
    return min(candidates, key=lambda control: ahead(control.box) + aside(control.box), default=start)
