"""Draws a frame's blits one strip of the window at a time.

A window is larger than the processor's cache. Layer by layer, each part of it would be fetched again for
every layer, whereas a strip gets all of its layers while it is still at hand.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from pygame import Rect, Surface

# The arguments of `Surface.blit`. Its area is None, or four numbers.
Blit: TypeAlias = tuple[Surface, tuple[int, int], Any, int]

STRIP_PIXELS = 350_000


class Batch(NamedTuple):
    """Blits in the order that they are to be drawn in, and the part of the window that each is drawn on."""

    blits: list[Blit]
    places: list[Rect]

    @classmethod
    def of(cls, blits: list[Blit]) -> "Batch":
        places = [
            Rect(corner, area[2:] if area else surface.get_size()) for surface, corner, area, _ in blits
        ]
        return cls(blits, places)

    def touching(self, area: Rect) -> list[Blit]:
        blits = self.blits
        return [blits[number] for number in area.collidelistall(self.places)]


def cut_to(clip: Rect, blits: list[Blit]) -> list[Blit]:
    """Return the parts of whole blits that lie in a clip, so that they can be drawn later without it."""
    parts = []
    for surface, (x, y), _, blend in blits:
        if seen := clip.clip((x, y), surface.get_size()):
            parts.append((surface, seen.topleft, (seen.x - x, seen.y - y, *seen.size), blend))
    return parts


def blit_in_strips(window: Surface, batch: Batch, areas: Iterable[Rect]) -> None:
    """Give these areas the same pixels as `window.blits` would."""
    clip = window.get_clip()
    for area in areas:
        for strip in _strips(area):
            window.set_clip(strip)
            window.blits(batch.touching(strip), False)
    window.set_clip(clip)


def _strips(area: Rect) -> Iterator[Rect]:
    rows = max(1, STRIP_PIXELS // max(1, area.width))
    for top in range(area.top, area.bottom, rows):
        yield area.clip(area.x, top, area.width, rows)
