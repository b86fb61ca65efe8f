"""The racecourse, in layers that pass at their own speeds."""

from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import Sheet
from racegame.ui.scenes.horse.motion import VERGE_SCALE, Motion
from racegame.ui.stage import LANE_SCALE, VERGE_Y, scale_at

# Stage units that a layer moves for each centimetre of the camera.
PARALLAX = {"clouds": 0.006, "hills": 0.014, "woods": 0.034, "stand": 0.075}
BAND_SCALES, NEAR_RAIL = (VERGE_SCALE, *LANE_SCALE, 1.38), 1.55
STAND_START = 620  # puts the marquees behind the gate, and brings the grandstand round for the finish
CHALK, LINE_WIDTH, LINE_END_Y = "#fffaea", 10, 936
CROWD_BEATS = 4.5  # a second


def draw_backdrop(canvas: Canvas, sheet: Sheet, travelled: float, excitement: float, clock: float) -> None:
    canvas.picture(sheet["sky"][0])
    for name, rate in PARALLAX.items():
        canvas.scroll(sheet[name][0], travelled * rate + STAND_START)
    if excitement > 0.3:
        pose = 2 * (excitement > 0.62) + int(clock * CROWD_BEATS) % 2
        canvas.scroll(sheet["crowd"][pose], travelled * PARALLAX["stand"] + STAND_START)


def draw_track(canvas: Canvas, sheet: Sheet, motion: Motion) -> None:
    for band, scale in enumerate(BAND_SCALES):
        canvas.scroll(sheet[f"turf_{band}"][0], motion.travelled * scale)
    canvas.scroll(sheet["far_rail"][0], motion.travelled * VERGE_SCALE)
    for mark, x in motion.markers().items():
        canvas.picture(sheet[f"marker_{mark}"][0], x, VERGE_Y)
    if motion.is_final:
        far, near = motion.line(VERGE_SCALE), motion.line(scale_at(LINE_END_Y))
        corners = (
            (far, VERGE_Y),
            (far + LINE_WIDTH, VERGE_Y),
            (near + LINE_WIDTH, LINE_END_Y),
            (near, LINE_END_Y),
        )
        canvas.polygon(corners, CHALK)
        canvas.picture(sheet["post"][0], far + LINE_WIDTH / 2, VERGE_Y)


def draw_foreground(canvas: Canvas, sheet: Sheet, travelled: float) -> None:
    canvas.scroll(sheet["near_rail"][0], travelled * NEAR_RAIL)
