"""Measures of the racecourse that its drawings and the game agree on, in stage units."""

from racegame.artspec.stage import BLEED_X, WIDTH

LANE_COUNTS = (6, 8)  # each has turf that is mown for it

# The middle distance is one long picture, from the stables to the grandstand. It is baked in panels.
PANORAMA_TRAVEL = 6000  # how far it passes in a whole race
PANEL_LEFTS = range(-BLEED_X, PANORAMA_TRAVEL + WIDTH + BLEED_X, WIDTH)

# The grandstand is two wings with a pavilion between them. One sprite is the crowd of either wing.
WING_WIDTH = 1050
PAVILION_WIDTH = 380
STAND_LEFT = 5450  # in the panorama
WING_LEFTS = (STAND_LEFT, STAND_LEFT + WING_WIDTH + PAVILION_WIDTH)
STAND_RIGHT = WING_LEFTS[-1] + WING_WIDTH

# The starting gate is seen from a little way down the track, so each stall is left of the one beyond it.
STALL_SLANT_CM = 56

TRACK_END_Y = 944  # where a line across the track ends, behind the near rail
