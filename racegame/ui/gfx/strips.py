"""Draws a frame's blits one strip of the window at a time.

A window is larger than the processor's cache. Layer by layer, each part of it would be fetched again for
every layer, whereas a strip gets all of its layers while it is still at hand.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from pygame import Surface

Blit: TypeAlias = tuple[
    Surface, tuple[int, int], Any, int
]  # the arguments of `Surface.blit`, whose area is None

STRIP_PIXELS = 350_000


def blit_in_strips(window: Surface, blits: Sequence[Blit]) -> None:
    """Give the same pixels as `window.blits` would."""
    clip = window.get_clip()
    rows = max(1, STRIP_PIXELS // window.get_width())
    strips: dict[int, list[Blit]] = {number: [] for number in range(window.get_height() // rows + 1)}
    for blit in blits:
        top = blit[1][1]
        for number in range(top // rows, (top + blit[0].get_height() - 1) // rows + 1):
            if number in strips:
                strips[number].append(blit)
    for number, strip in strips.items():
        if area := clip.clip(clip.x, number * rows, clip.width, rows):
            window.set_clip(area)
            window.blits(strip, False)
    window.set_clip(clip)
