"""The racecourse, in layers that pass at their own speeds."""

from collections.abc import Callable

from racegame.artspec.stage import LANE_SCALE, VERGE_Y, WIDTH, scale_at
from racegame.ui.games.horse_race.motion import VERGE_SCALE, Motion
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Picture
from racegame.ui.gfx.sheets import Sheet
from racegame.ui.widgets.particles import EFFECTS

# Stage units that a layer moves for each centimetre of the camera.
PARALLAX = {"clouds": 0.006, "hills": 0.014, "woods": 0.034, "stand": 0.075}
BAND_SCALES = (VERGE_SCALE, *LANE_SCALE, 1.38)
NEAR_RAIL = 1.55
STAND_START = 620  # puts the marquees behind the gate, and brings the grandstand round for the finish
CHALK = "#fffaea"
LINE_WIDTH = 10
LINE_END_Y = 936
CLOSING_RED = "#e8301c"
HILLS_END = 496
CROWD_BEATS = 4.5  # a second


def draw_backdrop(canvas: Canvas, sheet: Sheet, travelled: float, excitement: float, clock: float) -> None:
    def draw_layers(*names: str) -> None:
        for name in names:
            canvas.scroll(sheet[name][0], travelled * PARALLAX[name] + STAND_START)

    def draw_distance() -> None:
        canvas.picture(sheet["sky"][0])
        draw_layers("clouds", "hills")

    # The far layers move by a whole pixel only once in several frames.
    pixels = [
        round((travelled * PARALLAX[name] + STAND_START) * canvas.view.scale) for name in ("clouds", "hills")
    ]
    canvas.cached_sky(HILLS_END, tuple(pixels), draw_distance)
    draw_layers("woods", "stand")
    if excitement > 0.3:
        first_pose = 2 if excitement > 0.62 else 0  # the second pair of poses is the wilder
        pose = first_pose + int(clock * CROWD_BEATS) % 2
        canvas.scroll(sheet["crowd"][pose], travelled * PARALLAX["stand"] + STAND_START)


def draw_turf(canvas: Canvas, sheet: Sheet, travelled: float) -> None:
    for band, scale in enumerate(BAND_SCALES):
        canvas.scroll(sheet[f"turf_{band}"][0], travelled * scale)
    canvas.scroll(sheet["far_rail"][0], travelled * VERGE_SCALE)


def draw_track(canvas: Canvas, sheet: Sheet, motion: Motion, takes_bets: bool) -> None:
    draw_turf(canvas, sheet, motion.travelled)
    for mark, x in motion.markers().items():
        canvas.picture(sheet[f"marker_{mark}"][0], x, VERGE_Y)
    if takes_bets:
        _draw_line(canvas, motion.closing_line, CLOSING_RED, canvas.assets[EFFECTS].picture("closing_sign"))
    _draw_line(canvas, motion.line, CHALK, sheet["post"][0])


def _draw_line(canvas: Canvas, x_at: Callable[[float], float], colour: str, post: Picture) -> None:
    far = x_at(VERGE_SCALE)
    near = x_at(scale_at(LINE_END_Y))
    if -WIDTH < far < 2 * WIDTH:
        corners = (
            (far, VERGE_Y),
            (far + LINE_WIDTH, VERGE_Y),
            (near + LINE_WIDTH, LINE_END_Y),
            (near, LINE_END_Y),
        )
        canvas.polygon(corners, colour)
        canvas.picture(post, far + LINE_WIDTH / 2, VERGE_Y)


def draw_foreground(canvas: Canvas, sheet: Sheet, travelled: float) -> None:
    canvas.scroll(sheet["near_rail"][0], travelled * NEAR_RAIL)
