"""Race Night: the podium at the end of a party, and the rosettes that stand on it."""

from pathlib import Path

from racegame.bake.night.podium import podium
from racegame.bake.night.rosette import rosette
from racegame.bake.sheet import Bounds, backdrop, sheet


def bake(folder: Path) -> None:
    backdrop(folder / "podium", podium)
    with sheet(folder / "kit", 2) as kit:
        kit.still("rosette", Bounds(-110, -110, 220, 270), rosette)
