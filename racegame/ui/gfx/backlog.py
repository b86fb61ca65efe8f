"""The blits of one frame, which wait until it is complete so that as few as possible need be drawn."""

from pygame import Rect, Surface

from racegame.ui.gfx.changes import changed_areas
from racegame.ui.gfx.strips import Batch, Blit, blit_in_strips

NEARLY_ALL = 0.92  # of the window
RESTING_FRAMES = 4


class Backlog:
    """Gathers a frame for a surface. The frame must cover all of the surface that is not clipped at first."""

    def __init__(self, surface: Surface) -> None:
        self.waiting: list[Blit] = []
        self._surface = surface
        self._whole = surface.get_clip()
        self._has_caught_up = False
        self._drawn: Batch | None = None  # once it is finished, if all of it waited
        self._frames_to_rest = 0  # after this one, that are not compared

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
        areas = self._changes_from(last, self._drawn) if last else None
        blit_in_strips(self._surface, self._drawn, [self._whole] if areas is None else areas)
        return areas

    def _changes_from(self, last: "Backlog", batch: Batch) -> list[Rect] | None:
        """Comparing takes time, so when it has saved little, the next few frames go without."""
        if last._drawn is None or last._surface is not self._surface:
            return None
        if last._frames_to_rest:
            self._frames_to_rest = last._frames_to_rest - 1
            return None
        areas = changed_areas(last._drawn, batch, self._whole)
        if sum(area.w * area.h for area in areas) > NEARLY_ALL * self._whole.w * self._whole.h:
            self._frames_to_rest = RESTING_FRAMES
        return areas
