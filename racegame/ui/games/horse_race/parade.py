"""The parade: each horse canters by in turn, with a line about it."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.stage import LANE_SCALE, STRIDE_CM, TOUCHDOWNS, scale_at
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Choice, Control, Mood, digit_keys
from racegame.ui.games.horse_race import course, entry
from racegame.ui.games.horse_race.art import runners, setting_for
from racegame.ui.games.horse_race.billing import Billing, card_boxes
from racegame.ui.games.horse_race.motion import PACE
from racegame.ui.games.horse_race.weather import Weather
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import chase
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.wording import draw_token

CANTER = 0.72 * PACE  # centimetres a second
SPACING = 800  # between noses
MIDDLE = 1150  # the x of the nose of the horse that is being introduced
PATHS = (724, 748, 772, 796, 820, 844)  # where hooves touch
EACH_SECONDS = 4.5
PLATE = Box(400, 262, 1120, 132)


def parade_art(preview: RoundPreview) -> list[AnyAsset]:
    return [*setting_for(preview).art, runners(preview)["gallop"]]


class ParadeScene(Scene):
    """The horses canter past in a ring, each introduced in turn, until the player goes on."""

    def __init__(self, env: Env, bill: Billing, go_on: Choice) -> None:
        super().__init__(env)
        self._bill = bill
        self._go_on = go_on
        self.focus = go_on.id
        self._setting = setting_for(bill.preview)
        self._gallop = runners(bill.preview)["gallop"]
        self._weather = Weather(env, self._setting)
        self._clock = self._shown_for = 0.0
        self._goal = 0  # how many horses the camera should have passed
        self._at = -0.6  # how many it has passed
        env.audio.play("bugle")

    def needs(self) -> Sequence[AnyAsset]:
        return parade_art(self._bill.preview)

    def wants(self) -> Sequence[AnyAsset]:
        return (*entry.pictures(self._bill.preview), *runners(self._bill.preview).values())

    def controls(self) -> list[Control]:
        top = self.env.view.bounds.y + 24
        cards = card_boxes(self.env.view.bounds.bottom, len(self._bill.preview.names))
        return [
            *(
                Painted(
                    f"horse-{lane}",
                    box,
                    partial(self._show, lane),
                    paint=partial(self._paint_card, lane, box),
                    keys=digit_keys(lane),
                )
                for lane, box in zip(LANES, cards, strict=True)
            ),
            Button.of(self._go_on, Box(1560, top, 320, 96), primary=True),
            menu_button(self.env, Box(1740, top + 112, 140, 52)),
        ]

    def update(self, seconds: float) -> None:
        before = self._strides(self._lane)
        self._clock = self._clock + seconds
        self._shown_for = self._shown_for + seconds
        self._at = chase(self._at, self._goal, seconds, 0.55)
        self._weather.update(seconds, 0)
        if any(
            math.floor(before - at) < math.floor(self._strides(self._lane) - at) for at in TOUCHDOWNS.values()
        ):
            self.env.audio.play("hoof_wet" if self._setting.is_wet else "hoof", 0.6)
        if self._shown_for > EACH_SECONDS:
            self._show(self._lane % len(LANES) + 1)

    def is_moving(self) -> bool:
        return True

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.8, "rain": self._setting.rain}

    def draw(self, canvas: Canvas) -> None:
        sheet = canvas.assets[self._setting.course]
        travelled = self._clock * CANTER
        scenery_travel = travelled if self.env.is_lively else 0
        course.draw_backdrop(canvas, sheet, scenery_travel, excitement=0, clock=0)
        course.draw_turf(canvas, sheet, travelled)
        for lane, y, (frames, shadows) in zip(LANES, PATHS, canvas.assets[self._gallop], strict=True):
            x = MIDDLE + SPACING * self._ahead(lane)
            phase = self._strides(lane) % 1
            canvas.picture(shadows.at(phase), x, y)
            canvas.picture(frames.at(phase), x, y)
        course.draw_foreground(canvas, sheet, scenery_travel)
        self._weather.draw_rain(canvas)
        banner = Box(40, self.env.view.bounds.y + 24, 1496, 164)
        canvas.cached(banner, None, partial(self._draw_banner, canvas, banner))
        canvas.cached(PLATE, self._lane, partial(self._draw_plate, canvas))

    @property
    def _lane(self) -> int:
        return self._goal % len(LANES) + 1

    def _ahead(self, lane: int) -> float:
        """Return how many places a horse is ahead of the camera. The six go round in a ring."""
        return (self._at - lane + 1 + len(LANES) / 2) % len(LANES) - len(LANES) / 2

    def _strides(self, lane: int) -> float:
        covered = self._clock * CANTER * scale_at(PATHS[lane - 1]) + self._at * SPACING
        return covered / LANE_SCALE[lane - 1] / STRIDE_CM + lane * 0.37

    def _show(self, lane: int) -> None:
        self._goal = self._goal + (lane - self._lane) % len(LANES)
        self._shown_for = 0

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
