"""The racecourse, in layers that pass at their own speeds."""

from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.gfx.sheets import Sheet
from racegame.ui.scenes.horse.motion import BAND_SCALES, VERGE_SCALE, VERGE_Y, Motion
from racegame.ui.theme import NIGHT

# Stage units that a layer moves for each centimetre of the camera.
PARALLAX = {"clouds": 0.006, "hills": 0.014, "woods": 0.034, "stand": 0.075}
NEAR_RAIL = 1.55
STAND_START = 620  # puts the marquees behind the gate, and brings the grandstand round for the finish
CHALK, LINE_WIDTH = "#fffaea", 5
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
    seen = canvas.view.bounds.inset(-120)
    board_x, board_y = sheet.index.points["marker_board"]
    for mark, x in motion.markers().items():
        if seen.x < x < seen.right:
            canvas.picture(sheet["marker"][0], x, VERGE_Y)
            canvas.text(str(mark), x + board_x, VERGE_Y + board_y, Style("number", 44, NIGHT), CENTRE)
    if motion.is_final and motion.line(VERGE_SCALE) < seen.right:
        points = motion.line_points()
        canvas.polygon([*points, *((x + 2 * LINE_WIDTH, y) for x, y in reversed(points))], CHALK)
        canvas.picture(sheet["post"][0], points[0][0] + LINE_WIDTH, VERGE_Y)


def draw_foreground(canvas: Canvas, sheet: Sheet, travelled: float) -> None:
    canvas.scroll(sheet["near_rail"][0], travelled * NEAR_RAIL)
