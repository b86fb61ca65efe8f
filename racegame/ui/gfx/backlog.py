"""The blits of one frame, which wait until it is complete so that as few as possible need be drawn."""

from pygame import Rect, Surface

from racegame.ui.gfx.changes import changed_areas
from racegame.ui.gfx.strips import Batch, Blit, blit_in_strips


class Backlog:
    """Gathers a frame for a surface. The frame must cover all of the surface that is not clipped at first."""

    def __init__(self, surface: Surface) -> None:
        self.waiting: list[Blit] = []
        self._surface = surface
        self._whole = surface.get_clip()
        self._has_caught_up = False
        self._drawn: Batch | None = None  # once it is finished, if all of it waited

    def catch_up(self) -> None:
        """Draw what is waiting, since the surface is about to be used in some other way."""
        blit_in_strips(self._surface, Batch.of(self.waiting), [self._whole])
        self.waiting = []
        self._has_caught_up = True

    def finish(self, last: "Backlog | None") -> list[Rect] | None:
        """Draw the frame over the last one, and return the areas that changed, or None if it drew all."""
        if self._has_caught_up:
            self.catch_up()
            return None
        self._drawn = Batch.of(self.waiting)
        if last is None or last._drawn is None or last._surface is not self._surface:
            blit_in_strips(self._surface, self._drawn, [self._whole])
            return None
        areas = changed_areas(last._drawn, self._drawn, self._whole)
        blit_in_strips(self._surface, self._drawn, areas)
        return areas
