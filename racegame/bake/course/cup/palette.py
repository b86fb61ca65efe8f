"""The colours of the Gold Cup's racecourse: white marble, royal blue and gold."""

from racegame.artspec.theme import GOLD
from racegame.bake.course.settings import Livery, Orb, Setting

MARBLE = "#fffaf0"
MARBLE_SHADE = "#cfc8dc"
WINDOW_PANE = "#4c6498"
ROOF = ("#4f7cc8", "#30509c")  # its ridge and its eaves
ROYAL = "#2848a0"
ROYAL_DEEP = "#1a2a68"
CRIMSON = "#b82c40"
BRONZE = "#c07c20"
GILT = (BRONZE, GOLD, "#fff0a8", GOLD)  # across a rounded thing, from its shadow to its far edge
YEW = "#37805f"

# The clouds are tall enough for a shower, so that the same sky serves for soft going.
NOON = Setting(
    name="cup",
    sky=("#1c5cb8", "#3a8cdc", "#86c4f0", "#dcf0f8"),
    orb=Orb(1500 + 10j, 56, "#fffef4", "#d8ecff"),
    cloud=("#ffffff", "#b4cce8"),
    ridges=(("#6f8fd0", "#b4d0ec"), ("#5c94b4", "#a8d0d8"), ("#5ca08c", "#a8d4b0")),
    woods=("#7cb894", "#4c9470"),
    gallery=("#222c60", "#68709c"),
    hedge=("#48985c", "#27684c"),
    turf=("#a0d470", "#2f9450"),
    streaks=("#d8f4a0", "#1f7444"),
    rough=("#1c6444", "#0f3834"),
    rim="#fffbe0",
    haze="#d4ecec",
    far_light="#ffffff",
    near_light="#ffffff",
    livery=Livery(ROYAL, ROYAL_DEEP, stripe=GOLD, gate_sign="GOLD CUP"),
)
