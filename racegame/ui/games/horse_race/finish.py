"""What is drawn around a close finish: the photograph's mount and verdict, and the replay's titles."""

from collections.abc import Callable

from racegame.artspec.theme import CREAM, GOLD, NIGHT, RED, SAGE
from racegame.ui.games.horse_race.camera import FINISH_X, Framing
from racegame.ui.games.horse_race.close_finish import Photograph, Replay
from racegame.ui.games.horse_race.labels import ABOVE_GROUND_CM
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, Canvas
from racegame.ui.gfx.easing import lerp, ramp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.wording import draw_token
from racegame.words import PLACES

MOUNT = Box(442, 256, 1036, 672)
PRINT = MOUNT.inset(12)
TITLE_PLATE = Box(MOUNT.x + 12, 318, 340, 90)
TITLE_LINE = TITLE_PLATE.top_part(60)
NOTE_Y = TITLE_PLATE.bottom - 21
DARKROOM = "#0c181e"
LINE_WIDTH = 3
TOKEN_X = FINISH_X + 50
TOKEN_SIZE = 1.3
PLACE_X = TOKEN_X + 38
FLASH = "#ffffff"
FLASH_SECONDS = 0.3
FLASH_ALPHA = 200  # out of 255
TITLE_DELAY_SECONDS = 0.04  # under the flash, since the print's first frame has enough to paint
PHOTOGRAPH_TITLE = Style("title", scale.HEADING, NIGHT)
PHOTOGRAPH_NOTE = Style("label", scale.NOTE, NIGHT)

REPLAY_PLATE = Box.around(1680, 412, 400, 54)
REPLAY_DOT = Box.around(REPLAY_PLATE.x + 34, REPLAY_PLATE.cy, 22, 22)
REPLAY_TITLE_X = REPLAY_PLATE.x + 58
REPLAY_HINT_X = REPLAY_PLATE.x + 250
REPLAY_TITLE = Style("number", scale.HEADING, CREAM, track=4)
REPLAY_HINT = Style("label", scale.NOTE, SAGE)

# A slanting shutter is drawn off the picture to the right as the replay begins.
WIPE_SECONDS = 0.3
WIPE_SLANT = 260
WIPE_EDGE = 46


def draw_print(canvas: Canvas, draw_track: Callable[[], object]) -> None:
    """Draw the track as a mounted print in a dark room."""
    canvas.fill(canvas.view.bounds, DARKROOM)
    canvas.fill(MOUNT, CREAM)
    with canvas.clipped(PRINT):
        draw_track()


def draw_flash(canvas: Canvas) -> None:
    """Draw the flash's first instant, which hides the whole picture."""
    canvas.fill(canvas.view.bounds, FLASH)


def draw_verdict(canvas: Canvas, photograph: Photograph, framing: Framing, has_flash: bool) -> None:
    """Draw the print's title, the judge's line and, once they have been decided, the places beside it."""
    canvas.fill(TITLE_PLATE, CREAM)
    if not has_flash or photograph.age >= TITLE_DELAY_SECONDS:
        canvas.text("Photo finish", *TITLE_LINE.centre, PHOTOGRAPH_TITLE, CENTRE)
    if not has_flash or photograph.age >= FLASH_SECONDS:
        note = f"Tied on {photograph.race.lead}, so the nose is a fair draw"
        canvas.text(note, TITLE_PLATE.cx, NOTE_Y, PHOTOGRAPH_NOTE, CENTRE)
    canvas.fill(Box(FINISH_X, PRINT.y, LINE_WIDTH, PRINT.h), RED)
    for lane in photograph.race.leaders:
        y = framing.lane_y[lane] - ABOVE_GROUND_CM * framing.lens.scale
        draw_token(canvas, lane, TOKEN_X, y, TOKEN_SIZE)
        if photograph.has_verdict:
            place = photograph.race.place(lane)
            ground, icon = (GOLD, "crown") if place == 1 else (CREAM, None)
            words = PLACES[place - 1]
            tag(canvas, words, PLACE_X, y, ground=ground, ink=NIGHT, align=LEFT, icon=icon, size=scale.LEAD)
    if has_flash and photograph.age < FLASH_SECONDS:
        alpha = round(lerp(FLASH_ALPHA, 0, ramp(photograph.age, 0, FLASH_SECONDS)))
        canvas.wash(f"{FLASH}{alpha:02x}")


def draw_replay_titles(canvas: Canvas, replay: Replay) -> None:
    if replay.age < WIPE_SECONDS:
        _draw_wipe(canvas, replay.age / WIPE_SECONDS)
    canvas.fill(REPLAY_PLATE, NIGHT, radius=12)
    canvas.fill(REPLAY_DOT, RED, radius=REPLAY_DOT.w / 2)
    canvas.text("REPLAY", REPLAY_TITLE_X, REPLAY_PLATE.cy, REPLAY_TITLE)
    canvas.text("Click to skip", REPLAY_HINT_X, REPLAY_PLATE.cy, REPLAY_HINT)


def _draw_wipe(canvas: Canvas, share: float) -> None:
    bounds = canvas.view.bounds
    edge = lerp(bounds.x - WIPE_SLANT, bounds.right, share)
    for left, right, colour in ((edge + WIPE_EDGE, bounds.right, NIGHT), (edge, edge + WIPE_EDGE, GOLD)):
        top_edge = [(left + WIPE_SLANT, bounds.y), (right + WIPE_SLANT, bounds.y)]
        canvas.polygon([*top_edge, (right, bounds.bottom), (left, bounds.bottom)], colour)
