"""Outlines that the icons share with larger drawings. Each is about 32 units across and centred."""

from collections.abc import Sequence

from racegame.bake.ink import Shape, cut, oval, poly, ribbon, turn, union


def mirrored(half: Sequence[complex]) -> list[complex]:
    """The right half of an outline, from the top down, and then its left half."""
    return [*half, *(-p.conjugate() for p in reversed(half))]


def lightning() -> Shape:
    return poly([-2 - 16j, 8 - 16j, 2.5 - 4j, 11 - 4j, -7 + 17j, -3 + 3j, -11 + 3j])


def droplet() -> Shape:
    return union(oval(5j, 11), poly([-16.5j, 9.45 - 0.63j, -9.45 - 0.63j]))


def shoe() -> Shape:
    bend = [13 * turn(degrees) - 1j for degrees in range(-20, 201, 20)]
    iron = ribbon([9 - 15j, *bend, -9 - 15j], [3.4, *[4.2] * len(bend), 3.4])
    return cut(iron, *(oval(nail, 1.3) for nail in (*bend[1:5:2], *bend[8:11:2])))
