"""Stretches a Fast frame over the window, where no graphics card does it."""

import itertools
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

import pygame
from pygame import Rect, Surface

BAND_ROWS = 64  # of the frame, that a thread takes at a time
LEAST_SHARED_PIXELS = 200_000  # of the frame; for fewer, a second thread would take too long to wake


def stretch(frame: Surface, window: Surface, areas: Sequence[Rect]) -> None:
    """Double some areas of a frame onto the window. If they are large, a second thread helps as it can."""
    waiting = deque(
        area.clip(area.left, top, area.width, BAND_ROWS)
        for area in areas
        for top in range(area.top, area.bottom, BAND_ROWS)
    )

    def double_bands() -> None:
        with suppress(IndexError):  # when the last has been taken
            while True:
                _double(frame, window, waiting.popleft())

    is_shared = sum(area.width * area.height for area in areas) >= LEAST_SHARED_PIXELS
    helper = _second_thread().submit(double_bands) if is_shared else None
    double_bands()
    if helper and not helper.cancel():
        helper.result()


@cache
def _second_thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max_workers=1)


def _double(frame: Surface, window: Surface, area: Rect) -> None:
    """A window with an odd side has room for only half of the last row or column, so that is done apart."""
    width, height = window.get_size()
    columns = ((0, width // 2), (width // 2, width % 2))
    rows = ((0, height // 2), (height // 2, height % 2))
    for (left, across), (top, down) in itertools.product(columns, rows):
        if part := area.clip(left, top, across, down):
            target = window.get_rect().clip([2 * pixels for pixels in part])
            pygame.transform.scale(frame.subsurface(part), target.size, window.subsurface(target))
