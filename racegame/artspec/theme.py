"""Colours and typefaces, shared by the game and by the scripts that draw its sprites."""

from pathlib import Path
from typing import Literal, TypeAlias

import fontpkg_barlow
import fontpkg_barlow_condensed
import fontpkg_dm_serif_display

NIGHT = "#14262e"
PINE = "#1f3d42"
SLATE = "#37535a"
CREAM = "#fbf1d9"
PAPER = "#eddfbe"
SAGE = "#a9c0b8"
GOLD = "#f2b544"
RED = "#d4452f"
MINT = "#7fd1a4"
BLUE = "#4a90dc"
VEIL = "#081216c0"  # over a scene that has been stopped
SHADE = "#2b1b3d"
SUN = "#ffe0a3"

# Lettering that keeps a contrast of 4.5:1 on paper.
FADED = "#55584e"
PROFIT = "#11663f"
LOSS = "#a82f1d"

# Lettering that keeps it on the dark panels.
CORAL = "#ff9d85"
DIMMED = "#97a3a1"

Face: TypeAlias = Literal["title", "voice", "number", "label", "body"]

# The serif's 11 reads as "ll", so it never sets figures.
# The packages are asked directly: fontpkg's own search would add a sixth to the start-up time.
FACES: dict[Face, Path] = {
    "title": fontpkg_dm_serif_display.ROOT / "files/DMSerifDisplay-Regular.ttf",
    "voice": fontpkg_dm_serif_display.ROOT / "files/DMSerifDisplay-Italic.ttf",
    "number": fontpkg_barlow_condensed.ROOT / "files/BarlowCondensed-Bold.ttf",
    "label": fontpkg_barlow_condensed.ROOT / "files/BarlowCondensed-SemiBold.ttf",
    "body": fontpkg_barlow.ROOT / "files/Barlow-Medium.ttf",
}

CONFETTI = (GOLD, RED, CREAM, MINT, BLUE)

# A chip's body, its markings and its figure, from $1 up. Larger chips reuse them in turn.
CHIP_COLOURS = (
    ("#f4ead2", "#2668c4", "#1f55a3"),
    ("#d4452f", CREAM, LOSS),
    ("#23905c", CREAM, PROFIT),
    ("#2a2836", GOLD, "#2a2836"),
    ("#7a4aa8", CREAM, "#5d3488"),
    ("#f2b544", "#6e2c18", "#6e2c18"),
    ("#2668c4", CREAM, "#1f55a3"),
    ("#e0709a", CREAM, "#98274f"),
    ("#1f8f98", GOLD, "#145e64"),
    ("#9aa3ad", NIGHT, NIGHT),
)

# The chip of each seat at a party, and the symbol on it.
SEAT_COLOURS = {
    "red": ("#e0452f", CREAM),
    "blue": ("#3577d8", CREAM),
    "yellow": ("#f9d03c", NIGHT),
    "green": ("#6fd69a", NIGHT),
    "purple": ("#8d55c8", CREAM),
    "orange": ("#f8922e", NIGHT),
    "pink": ("#f7a0c4", NIGHT),
    "white": ("#ffffff", NIGHT),
}
