"""The floodlit podium, on which both a party and a season can end."""

from racegame.ui.gfx.sheets import SheetFile

STAGE = SheetFile("night/podium")
STEPS = ((700, 640), (400, 720), (1000, 770))  # where they stand: first, second and third
