"""The floodlit podium, on which both a party and a season can end."""

from racegame.ui.gfx.sheets import SheetFile

STAGE = SheetFile("night/podium")

# The middle of the top of each step, for first, second and third place.
STEPS = ((700, 640), (400, 720), (1000, 770))
