"""Gets frames to the window: loading, cross-fades, and changes of size."""

from collections.abc import Callable, Sequence

import pygame

from racegame.ui.gfx.assets import AnyAsset, Assets
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.shell.display import Display
from racegame.ui.shell.fade import Fade

SETTLE_SECONDS = 0.2  # that a dragged window must rest before art is loaded for its size
LEAST_SCALE = 0.25  # the original pygame lets a window shrink to nothing
BARS = "#0c161c"


class Screen:
    """Keeps the canvas and its art in step with the window's size, and fades from one scene to the next.

    After a resize, the game goes on at the old size, stretched, until the new art is ready.
    """

    def __init__(self, display: Display) -> None:
        self._display = display
        self.view = Viewport(display.surface.get_size())
        self.canvas = Canvas(display.surface, Assets(self.view))
        self._next: Assets | None = None  # the art that is loading for a new size
        self._stand_in: pygame.Surface | None = None  # of the old size, to draw on meanwhile
        self._rested_for = 0.0
        self._needs: Sequence[AnyAsset] = ()
        self._wants: Sequence[AnyAsset] = ()
        self._has_needs = False
        self._fade: Fade | None = None

    @property
    def is_changing(self) -> bool:
        """Whether a fade or a change of size is under way."""
        return self._fade is not None or self._next is not None or self.view != self.canvas.view

    def keep(self, needs: Sequence[AnyAsset], wants: Sequence[AnyAsset]) -> None:
        """Load this art and forget all other. Nothing can be drawn without the needs; the wants can wait."""
        self._needs = needs
        self._wants = wants
        self._has_needs = False
        self.canvas.assets.keep(needs, later=wants)  # loading them now would slow the scene's first frame
        if self._next:
            self._next.keep((*needs, *wants))

    def prepare(self, seconds: float) -> bool:
        """Follow any change in the window's size. Returns whether all the art that is needed is ready."""
        self._follow_size(seconds)
        self._has_needs = self._has_needs or self.canvas.assets.has(self._needs)
        return self._has_needs

    def begin_fade(self) -> None:
        """Fade the frame that is showing out, over those that follow."""
        self._fade = Fade(self._display.surface)

    def draw(self, paint: Callable[[Canvas], None], seconds: float) -> None:
        """Have a frame painted, and show it."""
        window = self._display.surface
        self._advance_fade(seconds)
        if self.canvas.view.size == window.get_size():
            self._paint(window, paint)
            self._display.present(self.canvas.changed)
        else:
            self._paint_stretched(window, paint)
            self._display.present()
        if self._fade is None:  # a fade's frames are slow enough, and its copy of the window is large
            self.canvas.assets.load_the_rest()

    def annotate(self, paint: Callable[[Canvas], None]) -> None:
        """Add to the frame that is showing."""
        self.canvas.surface = self._display.surface
        paint(self.canvas)
        self.canvas.draw_afresh()
        self._display.present()

    def close(self) -> None:
        for assets in self._all_assets():
            assets.close(wait=True)

    def _all_assets(self) -> list[Assets]:
        return [self.canvas.assets, self._next] if self._next else [self.canvas.assets]

    def _paint(self, surface: pygame.Surface, paint: Callable[[Canvas], None]) -> None:
        # A window on macOS has alpha. If it blended, the canvas's copies of it would come out clear.
        surface.set_alpha(None)
        self.canvas.surface = surface
        view = self.canvas.view
        scenery = pygame.Rect(view.to_rect(view.bounds))
        _fill_round(surface, scenery)
        surface.set_clip(scenery)
        try:
            with self.canvas.in_strips():
                paint(self.canvas)
                if self._fade:
                    self._fade.draw(self.canvas)
        finally:
            surface.set_clip(None)

    def _paint_stretched(self, window: pygame.Surface, paint: Callable[[Canvas], None]) -> None:
        old_view = self.canvas.view
        if self._stand_in is None:
            self._stand_in = pygame.Surface(old_view.size, 0, window)
        self._paint(self._stand_in, paint)
        size = [round(side * self.view.scale / old_view.scale) for side in old_view.size]
        stretched = pygame.transform.scale(self._stand_in, size)
        window.fill(BARS)
        window.blit(stretched, stretched.get_rect(center=window.get_rect().center))

    def _advance_fade(self, seconds: float) -> None:
        if self._fade:
            self._fade.advance(seconds)
            self.canvas.draw_afresh()  # since the old frame's own pixels have changed
            if self._fade.is_over or self._fade.size != self.canvas.view.size:
                self._fade = None

    def _follow_size(self, seconds: float) -> None:
        view = Viewport(self._display.surface.get_size())
        self._rested_for = self._rested_for + seconds if view == self.view else 0
        if view != self.view:
            self.view = view
            if self._next:
                self._next.close(wait=False)
            self._next = None
        is_worth_loading = self._rested_for >= SETTLE_SECONDS and view.scale >= LEAST_SCALE
        if self._next is None and self.view != self.canvas.view and is_worth_loading:
            self._next = Assets(self.view)
            self._next.keep((*self._needs, *self._wants))
        if self._next and self._next.has(self._needs):
            self.canvas.assets.close(wait=False)
            self.canvas = Canvas(self._display.surface, self._next)
            self._next = self._stand_in = None


def _fill_round(surface: pygame.Surface, scenery: pygame.Rect) -> None:
    """Put bars on whatever a very wide or tall window has beyond the scenery."""
    width, height = surface.get_size()
    bars = (
        (0, 0, width, scenery.top),
        (0, scenery.bottom, width, height - scenery.bottom),
        (0, 0, scenery.left, height),
        (scenery.right, 0, width - scenery.right, height),
    )
    for bar in bars:
        if min(bar[2:]) > 0:
            surface.fill(BARS, bar)
