"""The index of a sprite sheet, which says where on its pages each frame is."""

from msgspec import Struct


class Cut(Struct, array_like=True, frozen=True):
    """A frame's rectangle on its page, and its corner's offset from the anchor, in sheet pixels."""

    x: int
    y: int
    width: int
    height: int
    left: int
    top: int
    page: int = 1


class Entry(Struct, frozen=True, omit_defaults=True):
    cuts: tuple[Cut, ...]
    density: float  # sheet pixels to one stage unit
    border: int = 0  # of a nine-slice: the stage units at each edge that never stretch
    margin: int = 0  # of a nine-slice: how much of the border is shadow, outside the box


class Index(Struct, frozen=True, omit_defaults=True):
    sprites: dict[str, Entry]
    suffix: str = "webp"  # of its pages

    def in_order(self) -> list[tuple[str, int]]:
        """Every sprite's first frame, then every second one, and so on: the order of the pages."""
        frames = [(name, number) for name, entry in self.sprites.items() for number in range(len(entry.cuts))]
        return sorted(frames, key=lambda frame: frame[1])
