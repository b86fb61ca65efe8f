"""Colours and typefaces, shared by the game and by the scripts that draw its sprites."""

from typing import Literal, TypeAlias

NIGHT, PINE, SLATE = "#14262e", "#1f3d42", "#37535a"
CREAM, PAPER, SAGE = "#fbf1d9", "#eddfbe", "#a9c0b8"
GOLD, RED, MINT, BLUE = "#f2b544", "#d4452f", "#7fd1a4", "#4a90dc"
SHADE, SUN = "#2b1b3d", "#ffe0a3"

# Lettering that keeps a contrast of 4.5:1: the first three on paper, the last on the dark panels.
FADED, PROFIT, LOSS, CORAL = "#55584e", "#11663f", "#a82f1d", "#ff9d85"

Face: TypeAlias = Literal["title", "voice", "number", "label", "body"]

# Family, weight and style. The serif's 11 reads as "ll", so it never sets figures.
FACES: dict[Face, tuple[str, int, str]] = {
    "title": ("DM Serif Display", 400, "normal"),
    "voice": ("DM Serif Display", 400, "italic"),
    "number": ("Barlow Condensed", 700, "normal"),
    "label": ("Barlow Condensed", 600, "normal"),
    "body": ("Barlow", 500, "normal"),
}
