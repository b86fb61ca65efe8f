"""How the stage sits in a window."""

from dataclasses import dataclass
from functools import cached_property

from racegame.artspec.stage import BLEED_X, BLEED_Y, HEIGHT, WIDTH
from racegame.ui.gfx.box import Box, Point


@dataclass(frozen=True)
class Viewport:
    """Converts between stage units and the pixels of a window of one size.

    The whole stage is always shown, centred, and scenery fills what is left of the window.
    """

    size: tuple[int, int]
    shift: tuple[int, int] = (0, 0)  # pixels by which the stage is moved from the centre

    @cached_property
    def scale(self) -> float:
        """Pixels to a stage unit."""
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @cached_property
    def margins(self) -> tuple[int, int]:
        """Pixels beside and above the stage."""
        return round((self.size[0] - WIDTH * self.scale) / 2), round((self.size[1] - HEIGHT * self.scale) / 2)

    @cached_property
    def origin(self) -> tuple[int, int]:
        """The pixel at the stage's top left corner."""
        return self.margins[0] + self.shift[0], self.margins[1] + self.shift[1]

    @cached_property
    def bounds(self) -> Box:
        """All that can be seen, when it is not shifted."""
        x = min(BLEED_X, self.margins[0] / self.scale)
        y = min(BLEED_Y, self.margins[1] / self.scale)
        return Box(0, 0, WIDTH, HEIGHT).inset(-x, -y)

    def shifted(self, across: int, down: int) -> "Viewport":
        """Return this view with the stage moved by so many more pixels."""
        return Viewport(self.size, (self.shift[0] + across, self.shift[1] + down))

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        left, top = self.origin
        scale = self.scale
        return left + round(x * scale), top + round(y * scale)

    def to_rect(self, box: Box) -> tuple[int, int, int, int]:
        """Return the box in pixels, of which it has at least one each way."""
        x, y, width, height = box
        left, top = self.origin
        scale = self.scale
        return (
            left + round(x * scale),
            top + round(y * scale),
            max(1, round(width * scale)),
            max(1, round(height * scale)),
        )

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale
