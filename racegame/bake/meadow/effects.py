"""Cartoon marks that go with a move: dust, stars, snores and the like. All are in rig units."""

import math
from collections.abc import Sequence
from random import Random

from racegame.artspec.theme import BLUE, CREAM, GOLD, MINT, PINE, RED
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    fill,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
    text,
    turn,
    union,
)
from racegame.bake.meadow.motion import Effect, swing


def ground_shadow(c: Canvas, x: float, reach: float, height: float) -> None:
    """Smaller and fainter as the figure's `height` above the ground grows."""
    near = 1 / (1 + height / 320)
    fill(c, oval(complex(x, 1), reach * near, 15 * near), "#4a3430", 0.36 * near, 4)


def progress(frame: int, frames: range) -> float:
    """How far through `frames` this one is; never quite 0 or 1, so that every frame shows something."""
    return (frame - frames.start + 0.5) / len(frames)


def dust(at: complex, drift: complex, size: float, frames: range) -> Effect:
    def draw(c: Canvas, frame: int) -> None:
        if frame in frames:
            t = progress(frame, frames)
            radius = size * math.sin(math.pi * t**0.7)
            lobes = [oval(turn(a + 70 * t) * (0.5 + 0.2 * t) * 20, 12 - a / 110) for a in range(0, 360, 72)]
            with placed(c, at + drift * t**0.7 - radius * 0.6j, radius / 20, squash=0.85):
                solid(c, union(oval(0j, 11), *lobes), "#fff4da", 3 - 5j, 0.13, 0)

    return draw


def streaks(at: complex, degrees: float, frames: range) -> Effect:
    """Speed lines that trail from `at` in the given direction."""

    def draw(c: Canvas, frame: int) -> None:
        if frame in frames:
            length = 130 * math.sin(math.pi * progress(frame, frames))
            with placed(c, at, 1, degrees):
                for row in (-1, 0, 1):
                    start = complex((frame * 11 + row * 23) % 36, row * 32)
                    fill(c, ribbon([start, start + length * 0.3, start + length], (0, 4, 0)), CREAM, 0.9)

    return draw


def star(radius: float) -> Shape:
    return poly([radius * (0.5 if i % 2 else 1) * turn(36 * i - 90) for i in range(10)])


def stars(at: complex, frames: range) -> Effect:
    def draw(c: Canvas, frame: int) -> None:
        if frame in frames:
            size = min(1, 0.4 + 1.2 * math.sin(math.pi * progress(frame, frames)))
            with placed(c, at, size, -10):
                stroke(c, oval(0j, 100, 28), CREAM, 3.5, 0.8)
                for i in range(5):
                    orbit = swing(frame + i * 3, 15)
                    with placed(c, complex(100 * orbit.real, 28 * orbit.imag), 1 + orbit.imag / 5, i * 20):
                        stroke(c, star(22), "#b8622a", 5)
                        solid(c, star(22), "#ffd84e", 2 - 4j, 0.12)

    return draw


def snores(at: complex, frames: range) -> Effect:
    def draw(c: Canvas, frame: int) -> None:
        if frame in frames:
            t = progress(frame, frames)
            for i, (offset, size) in enumerate(((0j, 70), (38 - 48j, 98), (92 - 108j, 132))):
                grown = min(1, (t + 0.06 - i * 0.07) * 7)
                if grown > 0:
                    with placed(
                        c, at + offset + t * (12 - 26j), grown, 6 * swing(frame + i * 3, 12).real - 10
                    ):
                        for angle in range(0, 360, 30):
                            halo = 4.5 * turn(angle)
                            text(c, "z", halo.real, halo.imag, size, CREAM, "title", 0.5)
                        text(c, "z", 0, 0, size, PINE, "title", 0.5)

    return draw


def raincloud(at: complex, period: int) -> Effect:
    def draw(c: Canvas, frame: int) -> None:
        for i, x in enumerate(range(-48, 49, 24)):
            t = (frame / period + i * 0.4) % 1
            with placed(c, at + complex(x, 14 + 76 * t), min(1, (1 - t) * 4)):
                solid(c, spline([-15j, -15j, 7 + 1j, 8j, -7 + 1j]), "#a8dcf5", 3 - 2j, 0.2)
        puffs = union(box(-78, -18, 156, 42, 21), oval(-26 - 20j, 32), oval(22 - 24j, 38))
        with placed(c, at + 3j * swing(frame, period).imag):
            solid(c, puffs, "#7f8aa0", 5 - 10j)

    return draw


def confetti(at: complex, period: int) -> Effect:
    def draw(c: Canvas, frame: int) -> None:
        rng = Random(3)
        for i in range(26):
            t = (frame / period + rng.random()) % 1
            start = at + complex(rng.uniform(-230, 230), rng.uniform(-90, 90))
            with placed(c, start + 130j * t, math.sin(math.pi * t) ** 0.5, i * 47 + 260 * t):
                fill(c, box(-9, -5, 18, 10, 2) if i % 3 else star(13), (GOLD, RED, CREAM, BLUE, MINT)[i % 5])

    return draw


def banana_skin(path: Sequence[complex]) -> Effect:
    """Tumbles through one point of `path` a frame, from frame 1."""

    def draw(c: Canvas, frame: int) -> None:
        if 1 <= frame <= len(path):
            with placed(c, path[frame - 1], min(1.15, (len(path) + 1 - frame) / 2.5), (frame - 1) * 38):
                for tip, colour in ((-44 + 12j, "#e8b232"), (46 + 10j, "#e8b232"), (6 + 24j, "#ffd84e")):
                    solid(c, ribbon([-26j, tip * 0.35, tip], (6, 11, 0)), colour, 2 - 3j, 0.18)
                fill(c, box(-4, -38, 8, 12, 2), "#6d4630")

    return draw
