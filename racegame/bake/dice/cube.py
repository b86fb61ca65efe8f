"""A rounded die, ray-marched with numpy at any orientation."""

import itertools
import math
from typing import TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray

from racegame.bake.hall.pieces import PIPS
from racegame.bake.ink import Canvas, fill, paint, placed, poly, rgb, turn

Array: TypeAlias = NDArray[np.floating]
FACES = {1: (2, 1), 6: (2, -1), 2: (0, 1), 5: (0, -1), 3: (1, 1), 4: (1, -1)}  # value -> axis, side
IVORY, RUBY = ("#fdf3dc", "#1d2830"), ("#d63e2c", "#fff4de")
ROUND, REACH, PIP = 0.26, 1.7, 0.185
LAMP = np.array([0.42, 0.1, 0.9])


def rotation(axis: tuple[float, float, float], degrees: float) -> Array:
    k = np.cross(np.eye(3), np.array(axis) / np.linalg.norm(axis))
    a = math.radians(degrees)
    matrix: Array = np.eye(3) + math.sin(a) * k + (1 - math.cos(a)) * k @ k
    return matrix


CAMERA = rotation((1, 0, 0), -29)


def resting(value: int, yaw: float) -> Array:
    axis, side = FACES[value]
    up = np.eye(3)[axis] * side
    across = np.eye(3)[(axis + 1) % 3]
    pose: Array = rotation((0, 0, 1), yaw) @ np.array([across, np.cross(up, across), up])
    return pose


def tumbling(value: int, yaw: float, heading: int, t: float) -> tuple[Array, float]:
    """Orientation and height at t in 0..1, unwound backward from the known result.

    The heading is 1 for a die that rolls to the right and -1 for one that rolls to the left.
    """
    left = (1 - t) ** 1.7
    pose = (
        rotation((0, 0, 1), 110 * left * heading)
        @ rotation((0.25, 1, 0), -560 * left * heading)
        @ resting(value, yaw)
    )
    clearance = (1 - ROUND) * (float(np.abs(pose[2]).sum()) - 1)
    return pose, clearance + 2 * left * abs(math.cos(t * 2.5 * math.pi))


def render(pose: Array, colours: tuple[str, str], size: int) -> skia.Image:
    to_die = (CAMERA @ pose).astype(np.float32)
    axis = np.linspace(-REACH, REACH, size, dtype=np.float32)
    x, y = np.meshgrid(axis, -axis)
    p = np.stack([x, y, np.full_like(x, REACH)], -1) @ to_die
    for _ in range(28):
        out = p - p.clip(ROUND - 1, 1 - ROUND)
        gap = np.sqrt(np.einsum("ijk,ijk->ij", out, out)) - ROUND
        p -= np.where(gap > 0.004, gap.clip(0.08, 1), gap)[..., None] * to_die[2]
    normal = out / (gap + ROUND)[..., None]
    ink = np.zeros_like(x)
    for value, (along, side) in FACES.items():
        u, v = (along + 1) % 3, (along + 2) % 3
        front = p[..., along] * side > 0.95
        for pip in PIPS[value]:
            du, dv = p[..., u] - pip.real * 0.48, p[..., v] - pip.imag * 0.48
            hole = front & (du * du + dv * dv < (PIP * (1.35 if value == 1 else 1)) ** 2)
            ink[hole] = 1
            normal[hole, u] -= du[hole] * 4
            normal[hole, v] -= dv[hole] * 4
    normal = (normal / np.linalg.norm(normal, axis=-1, keepdims=True)) @ pose.T
    half = LAMP + CAMERA[2]
    lit = ((normal @ LAMP) * 0.62 + 0.44).clip(0, 1)[..., None]
    gloss = (normal @ (half / np.linalg.norm(half))).clip(0, 1)[..., None] ** 90
    body = np.where(ink[..., None] > 0, rgb(colours[1]), rgb(colours[0]))
    colour = body * (lit + (1 - lit) * np.array([0.54, 0.43, 0.42])) + gloss * 110
    colour += (-normal[..., 2:]).clip(0, 1) * np.array([0, 34, 20])
    pixels = np.dstack([colour.clip(0, 255), np.full_like(x, 255)]) * (gap <= 0.004)[..., None]
    return skia.Image.fromarray(
        pixels.astype(np.uint8), colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType
    )


def shadow(c: Canvas, pose: Array, half: float, height: float) -> None:
    """Of a die whose footprint is centred on the origin; half is half its edge."""
    corners = np.array(list(itertools.product((-0.93, 0.93), repeat=3))) @ pose.T + (0, 0, 1 + height)
    with placed(c, 0j, half):
        for slant, alpha, blur in ((0.62 - 0.3j, 0.4, 0.16), (0.1 + 0.05j, 0.6 / (1 + 4 * height), 0.07)):
            floor = np.array(
                [complex(x - z * slant.real, -y * CAMERA[1, 1] - z * slant.imag) for x, y, z in corners]
            )
            rim = [floor[(floor * turn(-degrees)).real.argmax()] for degrees in range(0, 360, 10)]
            fill(c, poly(rim), "#06181c", alpha, blur + height * 0.06)


def die(c: Canvas, pose: Array, colours: tuple[str, str], half: float, height: float, pixels: int) -> None:
    with placed(c, 0j, half):
        lift = (1 + height) * CAMERA[1, 2]
        target = skia.Rect.MakeXYWH(-REACH, -REACH - lift, 2 * REACH, 2 * REACH)
        sampling = skia.SamplingOptions(skia.FilterMode.kLinear)
        c.drawImageRect(render(pose, colours, pixels), target, sampling, paint("#ffffff"))
