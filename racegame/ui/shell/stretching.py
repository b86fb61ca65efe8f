"""Stretches a Fast frame over the window, where no graphics card does it."""

import itertools
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pygame
from pygame import Rect, Surface

LEAST_SHARED_PIXELS = 200_000  # of a frame; for fewer, a second thread would take too long to wake


def stretch(frame: Surface, window: Surface, areas: Iterable[Rect]) -> None:
    """Double some areas of a frame onto the window. A second thread does the upper half of a large one."""
    for area in areas:
        if area.width * area.height < LEAST_SHARED_PIXELS:
            _double(frame, window, area)
            continue
        upper = Rect(area.left, area.top, area.width, area.height // 2)
        lower = Rect(area.left, upper.bottom, area.width, area.height - upper.height)
        upper_half = _second_thread().submit(_double, frame, window, upper)
        _double(frame, window, lower)
        upper_half.result()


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
