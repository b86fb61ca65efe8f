"""The broadcast's graphics: the progress bar, a card for each horse, and tags on the track."""

import math
from collections.abc import Sequence
from functools import partial

from racegame.artspec.stage import LANE_SCALE, LANE_Y
from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, NIGHT, RED, SAGE, SLATE
from racegame.sim.horse_race import LANES, LENGTH, Stride
from racegame.ui.games.horse_race.broadcast import ShownHorse
from racegame.ui.games.horse_race.motion import SADDLE_CM, Motion, acted_as
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import callout, tag
from racegame.ui.widgets.wording import chance_words, draw_token
from racegame.words import PLACES, spoken, with_sign

HEAD_CM = 150  # the height of a nose
CAP_CM = 212  # a height just above the rider
OUT_OF_SIGHT = 90  # a nose this near the edge shows too little to know the horse by
HIDDEN_WITHIN = 150  # a horse this nearly level in the next lane hides one's number
CLEAR_OF = 260  # a small call-out is left out if it would cover a horse this nearly level
MOST_PINS = 3
BIG_EVENTS = ("burst", "stumbles")


def draw_progress(
    canvas: Canvas, top: float, field: Sequence[ShownHorse], title: str, subtitle: str, closes: int | None
) -> None:
    """Draw the race's name and a bar with each horse on it. `closes` is where betting closes, if shown."""
    box = Box(40, top, 1424, 84)
    canvas.panel("panel", box)
    canvas.elided_text(title, box.x + 24, box.y + 30, Style("title", 34, CREAM), 296)
    canvas.text(subtitle.upper(), box.x + 25, box.y + 64, Style("label", 20, SAGE, 2))
    bar = Box(box.x + 350, box.y + 38, 872, 8)
    lead = max(horse.distance for horse in field)
    canvas.fill(bar, SLATE, 4)
    canvas.fill(bar.left_part(bar.w * min(1, lead / LENGTH)).inset(2, 0), GOLD)
    if closes:
        canvas.fill(Box.around(bar.x + bar.w * (closes + 0.5) / LENGTH, bar.cy, 4, 60), RED)
    canvas.icon("flag", bar.right + 14, bar.cy, 1.2, CREAM)
    room = [math.inf] * 3  # in three rows, and stepping back within a row, so that none hides another
    for lane, horse in sorted(zip(LANES, field, strict=True), key=lambda pair: -pair[1].distance):
        row = (lane - 1) % len(room)
        x = min(room[row], bar.x + bar.w * min(horse.distance, LENGTH + 2) / LENGTH)
        room[row] = x - 25
        draw_token(canvas, lane, x, bar.cy + 25 * (row - 1), 0.6)


def draw_countdown(canvas: Canvas, top: float, field: Sequence[ShownHorse], instead: str) -> None:
    """Write how far the leader has to go, unless there are words to write `instead`."""
    to_go = LENGTH - int(max(horse.distance for horse in field))
    right = 1444
    y = top + 42
    figure, words = (instead, "") if instead else (str(to_go or "A NOSE"), "TO GO")
    used = canvas.text(words, right, y + 8, Style("label", 21, SAGE, 1), RIGHT)
    gap = 8 if words else 0
    canvas.text(figure, right - used - gap, y, Style("number", 48, GOLD), align=RIGHT, room=140 - used)


def draw_cards(canvas: Canvas, boxes: Sequence[Box], field: Sequence[ShownHorse]) -> None:
    for lane, horse, box in zip(LANES, field, boxes, strict=True):
        canvas.cached(box, horse._replace(distance=0), partial(_draw_card, canvas, lane, horse, box))
        canvas.text(str(int(horse.distance)), box.right - 14, box.y + 73, Style("number", 46, CREAM), RIGHT)


def draw_place(canvas: Canvas, place: int | None, card: Box) -> None:
    if place == 1:
        tag(canvas, "LEADS", card.x + 12, card.y - 2, ground=CREAM, ink=NIGHT, align=LEFT, icon="crown")
    elif place:
        tag(canvas, PLACES[place - 1], card.x + 12, card.y - 2, ground=SLATE, ink=CREAM, align=LEFT)


def _draw_chance(canvas: Canvas, horse: ShownHorse, box: Box) -> None:
    bar = Box(box.x + 62, box.cy - 4, box.w - 118, 8)
    canvas.text("TO WIN", box.x, box.cy, Style("label", 18, SAGE, 0.8))
    canvas.fill(bar, SLATE)
    if horse.chance:
        canvas.fill(bar.left_part(bar.w * horse.chance), GOLD if horse.is_pinned else MINT)
    words = "?" if horse.chance is None else chance_words(horse.chance)
    canvas.text(words, box.right, box.cy, Style("number", 24, CREAM), RIGHT)


def _draw_card(canvas: Canvas, lane: int, horse: ShownHorse, box: Box) -> None:
    """Draw all but the distance, which changes too often to be worth remembering."""
    canvas.panel("panel", box)
    if horse.mark:
        canvas.outline(box, GOLD, 14, 2.5)
        tag(canvas, horse.mark, box.right - 12, box.y - 2, ground=GOLD, ink=NIGHT, align=RIGHT)
    draw_place(canvas, horse.place, box)
    draw_token(canvas, lane, box.x + 30, box.y + 32, 0.8)
    canvas.text(horse.name, box.x + 54, box.y + 32, Style("label", 29, CREAM), room=box.w - 64)
    _draw_chance(canvas, horse, Box(box.x + 14, box.y + 104, box.w - 28, 18))
    if (stride := horse.stride) is None:
        canvas.text("IN THE GATE", box.x + 16, box.y + 73, Style("label", 21, SAGE, 1.4))
        return
    for number, face in enumerate(stride.dice):
        canvas.icon("flat_die", box.x + 32 + number * 41, box.y + 74, frame=face - 1)
    ink = SAGE
    if stride.offset:
        ink = MINT if stride.offset > 0 else CORAL
    canvas.text(_event_words(stride).upper(), box.x + 100, box.y + 62, Style("label", 19, ink, 0.5), room=122)
    offset = f" {with_sign(stride.offset)[0]} {abs(stride.offset)}" if stride.offset else ""
    total = sum(stride.dice) + stride.offset
    working = f"{sum(stride.dice)}{offset} = {with_sign(total).lstrip('+')}" if offset else f"Runs {total}"
    canvas.text(working, box.x + 100, box.y + 86, Style("number", 24, CREAM))


def _event_words(stride: Stride) -> str:
    if stride.event != "none":
        return spoken(stride.event)
    return "Carried" if stride.offset else "No event"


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
