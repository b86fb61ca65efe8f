"""The one layout helper: a rectangle in stage units."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    """A rectangle in stage units, given by its top left corner, its width and its height."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Box":
        """Return the box whose centre is at (x, y)."""
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Move each side in by dx, and the top and bottom by dy or else dx. Negative amounts grow it."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def left_part(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_part(self, w: float) -> "Box":
        return Box(self.right - w, self.y, w, self.h)

    def top_part(self, h: float) -> "Box":
        return Box(self.x, self.y, self.w, h)

    def bottom_part(self, h: float) -> "Box":
        return Box(self.x, self.bottom - h, self.w, h)

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        """Split it from left to right, with widths in proportion to the weights."""
        return [Box(x, self.y, w, self.h) for x, w in _share(self.x, self.w, weights, gap)]

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        """Split it from top to bottom, with heights in proportion to the weights."""
        return [Box(self.x, y, self.w, h) for y, h in _share(self.y, self.h, weights, gap)]


def _share(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    """Return the start and the length of each part."""
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, unit * weight))
        start += unit * weight + gap
    return spans
