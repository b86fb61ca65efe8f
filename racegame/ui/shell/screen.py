"""Gets frames to the window: loading, cross-fades, and changes of size."""

import itertools
from collections.abc import Callable, Sequence

import pygame

from racegame.ui.gfx.assets import AnyAsset, Assets
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.shell.display import Display

FADE_SECONDS = 0.22
SETTLE_SECONDS = 0.2  # that a dragged window must rest before art is loaded for its size
LEAST_SCALE = 0.25  # the original pygame lets a window shrink to nothing
BARS = "#0c161c"


class Screen:
    """After a resize, the game goes on at the old size, stretched, until the new art is ready."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.view = Viewport(display.surface.get_size())
        self.canvas = Canvas(display.surface, Assets(self.view))
        self._next: Assets | None = None
        self._stand_in: pygame.Surface | None = None
        self._rested = 0.0
        self._listed: tuple[Sequence[AnyAsset], Sequence[AnyAsset]] = ((), ())
        self._has_needs = False
        self._old_frame: pygame.Surface | None = None
        self._faded = 0.0

    @property
    def is_changing(self) -> bool:
        return self._old_frame is not None or self._next is not None or self.view != self.canvas.view

    def keep(self, needs: Sequence[AnyAsset], wants: Sequence[AnyAsset]) -> None:
        self._listed, self._has_needs = (needs, wants), False
        for assets in filter(None, (self.canvas.assets, self._next)):
            assets.keep((*needs, *wants))

    def prepare(self, seconds: float) -> bool:
        """Returns whether all that is needed is ready."""
        self._follow_size(seconds)
        self._has_needs = self._has_needs or self.canvas.assets.has(self._listed[0])
        return self._has_needs

    def begin_fade(self) -> None:
        self._old_frame, self._faded = self._display.surface.copy(), 0.0

    def draw(self, paint: Callable[[Canvas], None], seconds: float) -> None:
        window, view = self._display.surface, self.canvas.view
        if view.size == window.get_size():
            self._paint(window, paint)
        else:
            self._stand_in = self._stand_in or pygame.Surface(view.size, 0, window)
            self._paint(self._stand_in, paint)
            size = [round(side * self.view.scale / view.scale) for side in view.size]
            stretched = pygame.transform.scale(self._stand_in, size)
            window.fill(BARS)
            window.blit(stretched, stretched.get_rect(center=window.get_rect().center))
        self._faded += seconds / FADE_SECONDS
        if self._old_frame and self._faded < 1 and self._old_frame.get_size() == window.get_size():
            self._old_frame.set_alpha(round(255 * (1 - self._faded)))
            window.blit(self._old_frame, (0, 0))
        else:
            self._old_frame = None
        self._display.present()

    def annotate(self, paint: Callable[[Canvas], None]) -> None:
        """Add to the frame that is showing."""
        self.canvas.surface = self._display.surface
        paint(self.canvas)
        self._display.present()

    def close(self) -> None:
        for assets in filter(None, (self.canvas.assets, self._next)):
            assets.close(wait=True)

    def _paint(self, surface: pygame.Surface, paint: Callable[[Canvas], None]) -> None:
        # A window on macOS has alpha. If it blended, the canvas's copy of the sky would come out clear.
        surface.set_alpha(None)
        self.canvas.surface = surface
        view = self.canvas.view
        if not pygame.Rect(view.to_rect(view.bounds)).contains(surface.get_rect()):
            surface.fill(BARS)
        with self.canvas.clipped(view.bounds):
            paint(self.canvas)

    def _follow_size(self, seconds: float) -> None:
        view = Viewport(self._display.surface.get_size())
        self._rested = self._rested + seconds if view == self.view else 0
        if view != self.view:
            self.view = view
            if self._next:
                self._next.close(wait=False)
            self._next = None
        is_worth_loading = self._rested >= SETTLE_SECONDS and view.scale >= LEAST_SCALE
        if self._next is None and self.view != self.canvas.view and is_worth_loading:
            self._next = Assets(self.view)
            self._next.keep(itertools.chain(*self._listed))
        if self._next and self._next.has(self._listed[0]):
            self.canvas.assets.close(wait=False)
            self.canvas = Canvas(self._display.surface, self._next)
            self._next = self._stand_in = None
