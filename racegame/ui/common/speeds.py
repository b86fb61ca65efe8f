"""The buttons that choose how fast a round is played, in a round and in the settings."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from racegame.structs import replace
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.scene import Env
from racegame.ui.settings import SPEEDS, Speed
from racegame.ui.widgets.controls import Button


def save_speed(env: Env, speed: Speed) -> None:
    env.preferences.change(replace(env.settings, speed=speed))


def speed_buttons(env: Env, boxes: Sequence[Box]) -> list[Control]:
    """Return a button for each speed, which changes the setting."""
    return buttons_for_speeds(boxes, env.settings.speed, partial(save_speed, env))


def buttons_for_speeds(
    boxes: Sequence[Box], present: Speed, choose: Callable[[Speed], None]
) -> list[Control]:
    """Return a button for each speed. S presses the one after the present speed."""
    following = SPEEDS[(SPEEDS.index(present) + 1) % len(SPEEDS)]
    return [
        Button(
            f"{speed}x",
            box,
            partial(choose, speed),
            selected=present == speed,
            label=f"{speed}×",
            hint="S goes to the next speed",
            keys=(pygame.K_s,) if speed == following else (),
        )
        for speed, box in zip(SPEEDS, boxes, strict=True)
    ]
