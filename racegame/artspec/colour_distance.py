"""How different two colours look, measured in Björn Ottosson's Oklab space."""

import math
from collections.abc import Sequence
from functools import cache

_LIGHT_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def distance(one: str, other: str) -> float:
    """Return how far apart two "#rrggbb" colours look. Black is 1 from white, and 0.02 is barely seen."""
    return math.dist(_oklab(one), _oklab(other))


@cache
def _oklab(colour: str) -> list[float]:
    light = [_light_of(level / 255) for level in bytes.fromhex(colour.removeprefix("#"))]
    cones = _times(_LIGHT_TO_CONES, light)
    return _times(_CONES_TO_OKLAB, [math.cbrt(response) for response in cones])


def _light_of(level: float) -> float:
    """Undo the gamma of one sRGB channel."""
    if level <= 0.04045:
        return level / 12.92
    return math.pow((level + 0.055) / 1.055, 2.4)


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(weight * value for weight, value in zip(row, vector, strict=True)) for row in matrix]
