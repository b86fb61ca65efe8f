"""Looks at every line of text in a frame, and lists what would make it hard to read."""

import re
from contextlib import contextmanager, nullcontext
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame

from racegame.artspec.theme import VEIL

LEAST_CONTRAST = 4.5
SMALLEST_AT_720P = 12  # pixels, and in proportion at other sizes


class Line(NamedTuple):
    words: str
    rect: pygame.Rect
    inked: np.ndarray
    pixels: np.ndarray  # as they were just after it was drawn


def luminance(rgb):
    level = np.asarray(rgb)[..., :3] / 255
    return np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


@contextmanager
def nothing_remembered(canvas):
    """Have everything painted straight onto the window, so that its text can be watched."""

    def paint_moved(box, looks, paint, moved):
        shift = (round(units * canvas.view.scale) for units in moved)
        with canvas._through(canvas.surface, canvas.view.shifted(*shift)):
            paint()

    canvas.cached = canvas.cached_with_ground = lambda box, looks, paint: paint()
    canvas.sticker = paint_moved
    canvas.in_strips = nullcontext
    try:
        yield
    finally:
        del canvas.cached, canvas.cached_with_ground, canvas.sticker, canvas.in_strips
        canvas.draw_afresh()


def faults(player):
    canvas, lines, found = player.app.screen.canvas, [], []
    stamp, wash = canvas.stamp, canvas.wash

    def pixels(rect):
        return pygame.surfarray.array3d(canvas.surface.subsurface(rect))

    def sample():
        return pygame.surfarray.pixels3d(canvas.surface)[::3, ::3].astype(np.int16)

    def watch(words, style, lettered, left, baseline):
        surface = lettered.piece.surface
        rect = surface.get_rect(topleft=(left + lettered.piece.left, baseline + lettered.piece.top))
        if not rect:
            return
        if lettered.squeezed or not canvas.surface.get_clip().contains(rect):
            found.append(f"{words!r} is clipped")
            return
        if lettered.size < int(SMALLEST_AT_720P * canvas.view.scale * 1.5 + 0.01):
            found.append(f"{words!r} is too small")
        inked = pygame.surfarray.array_alpha(surface) > 100
        behind, ink = (
            luminance(pixels(rect)[inked]) + 0.05,
            luminance(tuple(pygame.Color(style.colour))) + 0.05,
        )
        if (contrast := np.maximum(behind / ink, ink / behind).min(initial=21)) < LEAST_CONTRAST:
            found.append(f"{words!r} has a contrast of {contrast:.1f}")
        stamp(words, style, lettered, left, baseline)
        lines.append(Line(words, rect, inked, pixels(rect)))

    def forget_what_is_veiled(colour):
        if colour == VEIL:
            lines.clear()
        wash(colour)

    player.redraw()
    remembered = sample()
    canvas.stamp, canvas.wash = watch, forget_what_is_veiled
    try:
        with nothing_remembered(canvas):
            player.redraw()
    finally:
        del canvas.stamp, canvas.wash
    if np.abs(sample() - remembered).max() > 24:
        found.append("a remembered picture is out of date")
    assert lines, "no text was drawn"
    found += [
        f"{a.words!r} overlaps {b.words!r}" for a, b in combinations(lines, 2) if a.rect.colliderect(b.rect)
    ]
    for line in lines:
        if np.abs(pixels(line.rect).astype(int) - line.pixels)[line.inked].max(initial=0) > 40:
            found.append(f"{line.words!r} is covered")
    ids = [control.id for control in player.scene.controls()]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-z0-9-]+", each) for each in ids):
        found.append(f"the ids {ids} are not all different, or some are words to be read")
    if ids and player.scene.focus not in ("", *ids):
        found.append(f"the focus is on {player.scene.focus!r}, which is not there")
    for label in set(player.gold_buttons()) - {player.scene.focus}:
        found.append(f"{label!r} is gold, but Enter does not press it")
    return found
