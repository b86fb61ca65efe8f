"""The parade: each horse canters by in turn, with a line about it."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.lenses import CLOSE
from racegame.artspec.stage import STRIDE_CM, TOUCHDOWNS
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Choice, Control, Mood, digit_keys
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.billing import Billing, card_boxes
from racegame.ui.games.horse_race.course import Course, CourseView
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.games.horse_race.weather import Weather
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import chase
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.wording import draw_token

CANTER = 1.44 * STRIDE_CM  # centimetres a second
SPACING = 1000  # between noses
MIDDLE = 1230  # the x of the nose of the horse that is being introduced
PATH_Y = 830  # where hooves touch
HORSE_REACH = 700  # how far a horse and its shadow may extend from its nose
OUT_OF_STEP = 0.37  # strides between one horse and the next
EACH_SECONDS = 4.5
PLATE = Box(400, 262, 1120, 132)


def parade_art(preview: RoundPreview) -> list[AnyAsset]:
    setting = setting_for(preview)
    gallop = RunnerArt(preview).gallop  # first, since it takes most memory while it loads
    return [gallop, *setting.art(len(preview.names)), *setting.close_art]


class ParadeScene(Scene):
    """The horses canter past in a ring, each introduced in turn, until the player goes on."""

    def __init__(self, env: Env, bill: Billing, go_on: Choice, first_lane: int = 1) -> None:
        super().__init__(env)
        self._bill = bill
        self._go_on = go_on
        self.focus = go_on.id
        self._setting = setting_for(bill.preview)
        self._lanes = range(1, len(bill.preview.names) + 1)
        self._course = Course(self._setting, len(self._lanes), bill.preview.boards)
        self._runners = RunnerArt(bill.preview)
        self._weather = Weather(env, self._setting)
        self._clock = self._shown_for = 0.0
        self._goal = first_lane - 1  # how many horses the camera should have passed
        self._at = self._goal - 0.6  # how many it has passed
        env.audio.play("bugle")

    def needs(self) -> Sequence[AnyAsset]:
        return parade_art(self._bill.preview)

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self._bill.preview)

    def controls(self) -> list[Control]:
        cards = card_boxes(self.env.view.bounds.bottom, len(self._lanes))
        return [
            *(
                Painted(
                    f"horse-{lane}",
                    box,
                    partial(self._show, lane),
                    paint=partial(self._paint_card, lane, box),
                    keys=digit_keys(lane),
                )
                for lane, box in zip(self._lanes, cards, strict=True)
            ),
            *self.buttons(),
        ]

    def buttons(self) -> list[Control]:
        """Return the controls that lead away from the parade."""
        top = self.env.view.bounds.y + 24
        return [
            Button.of(self._go_on, Box(1560, top, 320, 96), primary=True),
            menu_button(self.env, Box(1740, top + 112, 140, 52)),
        ]

    def update(self, seconds: float) -> None:
        before = self._strides(self._lane)
        self._clock = self._clock + seconds
        self._shown_for = self._shown_for + seconds
        self._at = chase(self._at, self._goal, seconds, 0.55)
        self._weather.update(seconds, self._view)
        if any(
            math.floor(before - at) < math.floor(self._strides(self._lane) - at) for at in TOUCHDOWNS.values()
        ):
            self.env.audio.play("hoof_wet" if self._setting.is_wet else "hoof", 0.6)
        if self._shown_for > EACH_SECONDS:
            self._show(self._lane % len(self._lanes) + 1)

    def is_moving(self) -> bool:
        return True

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.8, "rain": self._setting.rain}

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        self._course.draw_behind(canvas, view)
        for lane in self._lanes:
            self._draw_horse(canvas, lane)
        self._course.draw_in_front(canvas, view)
        self._weather.draw_rain(canvas)
        self.draw_titles(canvas, self._lane)

    def draw_titles(self, canvas: Canvas, lane: int) -> None:
        """Draw the race's banner, and the plate of the horse that is being introduced."""
        banner = Box(40, self.env.view.bounds.y + 24, 1496, 164)
        canvas.cached(banner, None, partial(self._draw_banner, canvas, banner))
        canvas.cached(PLATE, lane, partial(self._draw_plate, canvas))

    @property
    def _view(self) -> CourseView:
        """The close lens, keeping up with the horses on their way to the start."""
        return CourseView(
            CLOSE,
            travelled=self._clock * CANTER,
            speed=1,
            progress=0,
            excitement=0,
            clock=self._clock,
            is_lively=self.env.is_lively,
        )

    @property
    def _lane(self) -> int:
        return self._goal % len(self._lanes) + 1

    def _ahead(self, lane: int) -> float:
        """Return how many places a horse is ahead of the camera. They go round in a ring."""
        return (self._at - lane + 1 + len(self._lanes) / 2) % len(self._lanes) - len(self._lanes) / 2

    def _strides(self, lane: int) -> float:
        covered = self._clock * CANTER + self._at * SPACING / CLOSE.scale
        return covered / STRIDE_CM + lane * OUT_OF_STEP

    def _show(self, lane: int) -> None:
        self._goal = self._goal + (lane - self._lane) % len(self._lanes)
        self._shown_for = 0

    def _draw_horse(self, canvas: Canvas, lane: int) -> None:
        x = MIDDLE + SPACING * self._ahead(lane)
        window = canvas.view.bounds
        if window.x - HORSE_REACH < x < window.right + HORSE_REACH:
            phase = self._strides(lane) % 1
            horse, shadow = self._runners.frame(
                canvas.assets, CLOSE, lane, "gallop", phase=phase, gallop_phase=phase
            )
            canvas.picture(shadow, x, PATH_Y)
            canvas.picture(horse, x, PATH_Y)

    def _draw_banner(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("panel", box)
        canvas.text(self._bill.number[0], box.x + 90, box.y + 34, Style("label", 26, SAGE, 3), CENTRE)
        canvas.text(self._bill.number[1], box.x + 90, box.y + 100, Style("number", 110, GOLD), CENTRE)
        self._bill.draw_title(canvas, box.inset(20, 12).right_part(box.w - 200), 76)

    def _draw_plate(self, canvas: Canvas) -> None:
        name = self._bill.preview.names[self._lane - 1]
        words = self._bill.introductions[self._lane - 1]
        canvas.panel("panel", PLATE)
        draw_token(canvas, self._lane, PLATE.x + 70, PLATE.cy, 2.4)
        canvas.elided_text(name, PLATE.x + 144, PLATE.y + 46, Style("title", 62, CREAM), PLATE.w - 170)
        canvas.elided_text(words, PLATE.x + 144, PLATE.y + 103, Style("voice", 36, GOLD), PLATE.w - 170)

    def _paint_card(self, lane: int, box: Box, canvas: Canvas, mood: Mood) -> None:
        canvas.cached(box, None, partial(self._bill.draw_runner, canvas, lane, box))
        if lane == self._lane or mood.hovered:
            canvas.outline(box, GOLD if lane == self._lane else CREAM, 14, 4 if lane == self._lane else 2)
