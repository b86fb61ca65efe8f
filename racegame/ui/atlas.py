"""The index that lies beside each picture in sprites/ and says where its frames are."""

from msgspec import Struct


class Cut(Struct, array_like=True, frozen=True):
    """A frame's rectangle on the sheet, and its corner's offset from the anchor, in sheet pixels."""

    x: int
    y: int
    width: int
    height: int
    left: int
    top: int


class Entry(Struct, frozen=True, omit_defaults=True):
    cuts: tuple[Cut, ...]
    density: float  # sheet pixels to one stage unit
    border: int = 0  # of a nine-slice: the stage units at each edge that never stretch
    margin: int = 0  # of a nine-slice: how much of the border is shadow, outside the box


class Index(Struct, frozen=True):
    sprites: dict[str, Entry]
    points: dict[str, tuple[float, float]] = {}  # named spots, in stage units from the anchor
