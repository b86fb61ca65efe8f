"""Where the parts of the stable's screen are, and the art and colour that they share."""

from racegame.sim import grid
from racegame.sim.tack import MOST_WORN
from racegame.ui.gfx.box import Box
from racegame.ui.modes.season.yard import slot_box

LIT = "#8fd8ff"  # marks what tack or a new face does to the die, and nothing else

GAP = 12

# On the left, round the horse.
ADVICE = Box(20, 128, 586, 176)
RUNNERS = Box(20, 316, 586, 420)
CUP = Box(20, 750, 586, 150)

# In the middle.
BOARD = Box(620, 128, 620, 610)
BOARD_HEADING = BOARD.top_part(56)
SLOTS = [slot_box(BOARD, slot) for slot in grid.SLOTS]
RACK = Box(620, 750, 620, 150)
RACK_CAPTION = RACK.top_part(44)
HOOKS = RACK.bottom_part(106).inset(10, 6).columns(*[1] * MOST_WORN, gap=6)

# On the right.
FORGE_HEADING = Box(1254, 128, 646, 100)
PUT_BACK = Box(1716, 136, 172, 50)
FACE_SHELF = Box(1254, 240, 646, 310)
TACK_SHELF = Box(1254, 562, 646, 338)

# Along the foot.
RACES = Box(20, 912, 1880, 156)
CUP_DAY_RACE = Box(620, 912, 620, 156)

# With no tack, the Cup takes the place of the rack.
CUP_WITHOUT_TACK = RACK


def in_a_row(shelf: Box, count: int) -> list[Box]:
    return shelf.columns(*[1] * count, gap=GAP)
