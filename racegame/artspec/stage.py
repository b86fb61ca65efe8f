"""Measures that the drawings and the scenes agree on, in stage units: pixels at 1920x1080."""

WIDTH = 1920
HEIGHT = 1080
SMALLEST_WINDOW = (640, 360)  # in pixels
LARGEST_WINDOW = (7680, 4320)

# A wider or taller window shows up to this much more scenery on each side, and bars beyond that.
BLEED_X = 320
BLEED_Y = 180

# The racecourse. Its lanes are in lenses.py.
MARKS = (25, 50, 75)  # the distances that have a marker
STRIDE_CM = 540
TOUCHDOWNS = {"far_hind": 0.0, "near_hind": 0.12, "far_fore": 0.30, "near_fore": 0.45}  # phase of a stride

# The meadow: where each animal's feet touch its path.
HARE_Y = 716
TORTOISE_Y = 880
SIGNS = range(10, 70, 10)  # the squares that have a signpost

# The hall: where the banner ends and the felt begins, and where the wooden rail begins.
FELT_Y = 176
RAIL_Y = 908

# The dice table: the middle of the ring that each hand lands in.
PLAYER_RING = (470, 560)
HOUSE_RING = (1450, 560)
STAKE_SPOT = (960, 806)
CUP_TILTS = (-16, -8, 0, 8, 16, 28, 42, 56, 70)  # degrees toward the ring, a frame each

CHIP_RADIUS = 46
SLIP_WIDTH = 460
TICKET_SIZE = (364, 54)
