"""The race as the camera that is on air sees it, with none of a mode's graphics."""

import math
from collections.abc import Sequence
from functools import partial

from racegame.artspec import lenses
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race import finish, labels
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.close_finish import Photograph
from racegame.ui.games.horse_race.course import Course, CourseView
from racegame.ui.games.horse_race.field import HorseSprites
from racegame.ui.games.horse_race.label_art import draw_ground_mark, draw_label, label_width
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.games.horse_race.shots import Shot
from racegame.ui.games.horse_race.standings import ShownHorse
from racegame.ui.games.horse_race.weather import Weather
from racegame.ui.gfx.assets import AnyAsset, Assets
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env

INTRODUCTION_SECONDS = 0.025  # from one name's appearing beside the gate to the next's

# A cut's first frame has the most to unpack, so what marks the horses is painted in the frames after it.
RING_DELAY_SECONDS = 0.01
LABEL_DELAY_SECONDS = 0.025


class TrackPicture:
    """Draws the course, the horses, their labels and the weather, wherever a broadcast has them."""

    def __init__(
        self,
        env: Env,
        preview: RoundPreview,
        broadcast: Broadcast,
        shows_closing_line: bool,
        shows_markers: bool = True,
    ) -> None:
        self._env = env
        self._broadcast = broadcast
        self._shows_closing_line = shows_closing_line
        self._shows_markers = shows_markers
        self._lanes = len(preview.names)
        self._setting = setting_for(preview)
        self._art = RunnerArt(preview)
        self._course = Course(self._setting, self._lanes, preview.boards)
        self._sprites = HorseSprites(env, self._course, self._setting, self._art, broadcast.field)
        self._weather = Weather(env, self._setting)
        self._labeller = labels.Labeller()
        self._take = broadcast.take
        self._cut_at = -math.inf  # by the broadcast's clock
        self._close_lens_in: Assets | None = None  # the art of the window's size, once it has that lens's
        self._introductions: list[labels.Label] | None = None  # once they have been placed

    def needs(self) -> Sequence[AnyAsset]:
        return (*self._setting.art(self._lanes), *self._art.needs)

    def has_close_lens(self, assets: Assets) -> bool:
        """Return whether the close lens's art, which is not waited for, has loaded."""
        if self._close_lens_in is not assets:
            has_loaded = assets.has(self._setting.close_art) and self._art.is_ready(assets, lenses.CLOSE)
            self._close_lens_in = assets if has_loaded else None
        return self._close_lens_in is assets

    def update(self, seconds: float) -> None:
        """Let the picture's own seconds pass, which in slow motion are fewer than the step's."""
        self._follow_cut()
        self._weather.update(seconds, self._view(is_stopped=False))
        if not self._broadcast.is_in_gate:
            self._sprites.update(seconds, self._broadcast.field, self._broadcast.framing)

    def draw(self, canvas: Canvas, horses: Sequence[ShownHorse], is_stopped: bool) -> None:
        """`is_stopped` is for a race that is paused, whose turf must not look as if it were moving."""
        self._follow_cut()
        broadcast = self._broadcast
        if broadcast.photograph:
            self._draw_photograph(canvas, broadcast.photograph, horses, is_stopped)
            return
        self._draw_track(canvas, horses, is_stopped)
        if broadcast.is_in_gate:
            self._draw_introductions(canvas, horses)
        elif broadcast.shot is not Shot.START and not broadcast.is_at_finish:
            self._draw_news(canvas, horses, is_stopped)
        if broadcast.replay:
            finish.draw_replay_titles(canvas, broadcast.replay)

    def _follow_cut(self) -> None:
        if self._take != self._broadcast.take:
            self._take = self._broadcast.take
            self._cut_at = self._broadcast.clock
            self._sprites.cut(self._broadcast.field)
            self._labeller = labels.Labeller()

    def _draw_photograph(
        self, canvas: Canvas, photograph: Photograph, horses: Sequence[ShownHorse], is_stopped: bool
    ) -> None:
        """The print waits a frame behind the flash, since all of the graphics change in that frame too."""
        is_lively = self._env.is_lively
        framing = self._broadcast.framing
        if is_lively and photograph.age == 0 and not is_stopped:
            finish.draw_flash(canvas)
            return
        draw_track = partial(self._draw_track, canvas, horses, is_stopped=True)
        finish.draw_print(canvas, draw_track)
        finish.draw_verdict(canvas, photograph, framing, has_flash=is_lively)

    def _draw_introductions(self, canvas: Canvas, horses: Sequence[ShownHorse]) -> None:
        """Bring on the names beside the gate, one after another."""
        count = int(self._broadcast.clock / INTRODUCTION_SECONDS)
        if not count:
            return
        if self._introductions is None:
            self._introductions = self._placed(canvas, labels.introductions(horses))
        for label in self._introductions[:count]:
            draw_label(canvas, label)

    def _draw_news(self, canvas: Canvas, horses: Sequence[ShownHorse], is_stopped: bool) -> None:
        if not is_stopped and self._since_cut < LABEL_DELAY_SECONDS:
            return
        field = self._broadcast.field
        for label in self._placed(canvas, labels.news(horses, field)):
            draw_label(canvas, label)
        if behind := labels.straggler(horses, field, self._broadcast.framing, partial(label_width, canvas)):
            draw_label(canvas, behind)

    @property
    def _since_cut(self) -> float:
        return self._broadcast.clock - self._cut_at

    def _placed(self, canvas: Canvas, wordings: Sequence[labels.Wording]) -> list[labels.Label]:
        broadcast = self._broadcast
        measure = partial(label_width, canvas)
        return self._labeller.place(wordings, broadcast.field, broadcast.framing, measure)

    def _view(self, is_stopped: bool) -> CourseView:
        broadcast = self._broadcast
        framing = broadcast.framing
        return CourseView(
            lens=framing.lens,
            travelled=framing.left,
            speed=0 if is_stopped else framing.speed * broadcast.slowness,
            progress=broadcast.atmosphere.progress,
            excitement=broadcast.atmosphere.excitement,
            clock=0 if broadcast.photograph else broadcast.clock,
            is_lively=self._env.is_lively,
        )

    def _draw_scenery(self, canvas: Canvas, view: CourseView) -> None:
        """The start's camera stands still, so its scenery is kept as one picture until the first cut."""

        def paint() -> None:
            self._course.draw_behind(canvas, view)
            self._sprites.draw_behind(canvas, self._broadcast.field, self._broadcast.framing)

        if self._broadcast.shot is Shot.START:
            canvas.cached_with_ground(canvas.view.bounds, view.is_lively, paint)
        else:
            canvas.drop(canvas.view.bounds)
            paint()

    def _draw_track(self, canvas: Canvas, horses: Sequence[ShownHorse], is_stopped: bool) -> None:
        broadcast = self._broadcast
        motion = broadcast.motion
        framing = broadcast.framing
        view = self._view(is_stopped)
        self._draw_scenery(canvas, view)
        self._weather.draw_flashes(canvas)
        if self._shows_markers:
            for mark, place in motion.markers.items():
                self._course.draw_marker(canvas, framing.lens, mark, framing.x(place))
        if self._shows_closing_line and motion.closing_line is not None and not framing.lens.is_close:
            self._course.draw_closing_line(canvas, framing.lens, framing.x(motion.closing_line))
        if motion.line is not None:
            self._course.draw_finish(canvas, framing.lens, framing.x(motion.line))
        has_settled = is_stopped or self._since_cut >= RING_DELAY_SECONDS
        if has_settled and not broadcast.photograph and not broadcast.is_in_gate:
            for lane in labels.pinned_lanes(horses):
                draw_ground_mark(canvas, lane, broadcast.field, framing)
        waited = broadcast.clock if broadcast.round.tick == 0 else None
        self._sprites.draw(canvas, broadcast.field, framing, waited)
        self._course.draw_in_front(canvas, view)
        self._weather.draw_rain(canvas)
