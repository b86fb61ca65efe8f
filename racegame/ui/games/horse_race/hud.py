"""The tags that keep each horse known on the track."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.stage import LANE_SCALE, LANE_Y
from racegame.artspec.theme import CREAM, NIGHT
from racegame.sim.horse_race import LANES
from racegame.ui.games.horse_race.broadcast import ShownHorse
from racegame.ui.games.horse_race.motion import SADDLE_CM, Motion, acted_as
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import callout
from racegame.ui.widgets.wording import draw_token
from racegame.words import spoken, with_sign

HEAD_CM = 150  # the height of a nose
CAP_CM = 212  # a height just above the rider
OUT_OF_SIGHT = 90  # a nose this near the edge shows too little to know the horse by
HIDDEN_WITHIN = 150  # a horse this nearly level in the next lane hides one's number
CLEAR_OF = 260  # a small call-out is left out if it would cover a horse this nearly level
MOST_PINS = 3
BIG_EVENTS = ("burst", "stumbles")


def draw_tags(canvas: Canvas, motion: Motion, field: Sequence[ShownHorse]) -> None:
    """Keep every horse known: one that is out of sight, hidden by a neighbour, pinned, or in the news."""
    edge = canvas.view.bounds.x
    lead = max(horse.distance for horse in field)
    shows_pins = sum(1 for horse in field if horse.is_pinned) <= MOST_PINS
    noses = {lane: motion.nose(lane) for lane in LANES}
    news = []
    for lane, horse, y, scale in zip(LANES, field, LANE_Y, LANE_SCALE, strict=True):
        x = noses[lane]
        pose = motion.pose(lane)
        if x < edge + OUT_OF_SIGHT:
            _draw_edge_marker(canvas, lane, edge + 14, y - 110, round(lead - horse.distance))
            continue
        hidden = 1 - ramp(abs(x - noses.get(lane + 1, -9999)), HIDDEN_WITHIN - 50, HIDDEN_WITHIN)
        shown = hidden * (1 - ramp(motion.past_line, -0.7, -0.4))
        canvas.picture(canvas.kit.picture("number_tag"), x + 2, y - HEAD_CM * scale, shown)
        canvas.picture(canvas.kit.picture(f"token_{lane}", 0, 0.7), x + 30, y - HEAD_CM * scale, shown)
        if horse.is_pinned and shows_pins:
            pin = x - SADDLE_CM * scale + 24, y - CAP_CM * scale
            canvas.icon("pin", *pin)
            draw_token(canvas, lane, pin[0] + 31, pin[1] - 30, 0.6)
        is_clear = all(abs(x - noses[nearer]) > CLEAR_OF for nearer in LANES[lane : lane + 3])
        is_news = pose.animation in BIG_EVENTS or (horse.is_pinned and is_clear)
        if (
            is_news
            and horse.stride
            and horse.stride.event != "none"
            and pose.animation == acted_as(horse.stride)
        ):
            size = 30 if pose.animation in BIG_EVENTS else 24
            rise = 14 * (1 - ease_out(ramp(pose.phase, 0, 0.2)))
            at = x - SADDLE_CM * scale, y - 12 + rise
            news.append(
                partial(
                    callout,
                    canvas,
                    spoken(horse.stride.event),
                    horse.stride.offset,
                    *at,
                    size=size,
                    lane=lane,
                )
            )
    for draw in news:  # last, so that no nearer horse's tag covers the words
        draw()


def _draw_edge_marker(canvas: Canvas, lane: int, x: float, y: float, behind: int) -> None:
    box = Box(x, y - 22, 136, 44)
    canvas.fill(box, NIGHT, 12)
    canvas.icon("back", box.x + 18, y, 0.8, CREAM)
    draw_token(canvas, lane, box.x + 50, y, 0.8)
    canvas.text(with_sign(-behind), box.x + 100, y, Style("number", 28, CREAM), CENTRE)
