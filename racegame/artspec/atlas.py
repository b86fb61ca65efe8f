"""The index of a sprite sheet, which says where on its pages each frame is."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

GUTTER = 2  # pixels round each frame on its page
LONGEST_SIDE = 16_383  # of a WebP picture

Length: TypeAlias = Annotated[int, Meta(ge=0, le=LONGEST_SIDE)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
Offset: TypeAlias = Annotated[int, Meta(ge=-LONGEST_SIDE, le=LONGEST_SIDE)]


class Cut(Struct, array_like=True, frozen=True):
    """A frame's rectangle on its page, and its corner's offset from the anchor, in sheet pixels."""

    x: Length
    y: Length
    width: Positive
    height: Positive
    left: Offset
    top: Offset
    page: Positive = 1


class SpriteEntry(Struct, frozen=True, omit_defaults=True):
    """Where one sprite's frames are, and how it is to be scaled."""

    cuts: Annotated[tuple[Cut, ...], Meta(min_length=1)]
    density: Annotated[float, Meta(ge=0.1, le=16)]  # sheet pixels to one stage unit
    border: Length = 0  # of a nine-slice: the stage units at each edge that never stretch
    margin: Length = 0  # of a nine-slice: how much of the border is shadow, outside the box


class Index(Struct, frozen=True, omit_defaults=True):
    """The contents of a sheet's JSON file: every sprite on its pages, by name."""

    sprites: Annotated[dict[str, SpriteEntry], Meta(min_length=1)]
    suffix: Annotated[str, Meta(pattern="^(webp|jpg)$")] = "webp"  # of its pages

    def in_order(self) -> list[tuple[str, int]]:
        """Return every sprite's first frame, then every second one, and so on: the order of the pages."""
        frames = [(name, number) for name, entry in self.sprites.items() for number in range(len(entry.cuts))]
        return sorted(frames, key=lambda frame: frame[1])

    def page_sizes(self) -> dict[int, tuple[int, int]]:
        """Return the size of each page, by its number. A page is just large enough for its frames."""
        sizes: dict[int, tuple[int, int]] = {}
        for cut in (cut for entry in self.sprites.values() for cut in entry.cuts):
            width, height = sizes.get(cut.page, (0, 0))
            sizes[cut.page] = max(width, cut.x + cut.width + GUTTER), max(height, cut.y + cut.height + GUTTER)
        return sizes
