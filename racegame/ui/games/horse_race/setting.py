"""The settings that a race may be run in, and the art of each."""

from typing import NamedTuple

from racegame.artspec.lenses import wide
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.sheets import BulkyFile, SheetFile
from racegame.ui.widgets.particles import EFFECTS

RAILS = ("far_rail", "near_rail")


class Setting(NamedTuple):
    """A look for the racecourse: its light and weather, the race that is run there, and its art."""

    name: str
    race: str
    is_wet: bool = False

    @property
    def rain(self) -> float:
        """The level of the rain's sound, from 0 to 1."""
        return 1 if self.is_wet else 0

    def art(self, lanes: int) -> list[AnyAsset]:
        """Return all that the wide lens and the starting gate need."""
        return [self.scenery, self.turf(lanes), self.gate(lanes), EFFECTS]

    @property
    def close_art(self) -> list[AnyAsset]:
        """What the close lens needs besides."""
        return [self.close_scenery, self.close_ground]

    @property
    def scenery(self) -> SheetFile:
        """The sky, the panorama, the rails and the signs, through the wide lens."""
        return SheetFile(f"course/{self.name}", belts=("hills", *RAILS, "grass"))

    def turf(self, lanes: int) -> SheetFile:
        """Return the wide lens's turf, which is mown in a band for each lane."""
        return SheetFile(f"course/{self.name}_turf_{lanes}", belts=("still", "streaked"))

    def gate(self, lanes: int) -> SheetFile:
        return SheetFile(f"course/{self.name}_gate", size=wide(lanes).scale)

    @property
    def close_scenery(self) -> SheetFile:
        """The rails and the signs, through the close lens."""
        return SheetFile(f"course/{self.name}_close", belts=RAILS)

    @property
    def close_ground(self) -> SheetFile:
        """The close lens's turf, and its backgrounds."""
        return BulkyFile(f"course/{self.name}_close_ground", belts=("still", "streaked", "country", "crowd"))

    @property
    def circle(self) -> SheetFile:
        return BulkyFile(f"course/{self.name}_circle")


SETTINGS = (
    Setting("golden", "The Meadow Cup"),
    Setting("night", "The Lantern Derby"),
    Setting("wet", "The Rainbow Stakes", is_wet=True),
)

# The Gold Cup's course is never next in turn, and it has turf for six lanes only.
CUP = Setting("cup", "The Gold Cup")
BY_WEATHER = {
    **{setting.name: setting for setting in SETTINGS},
    "cup": CUP,
    "cup-soft": CUP._replace(is_wet=True),
}


def setting_for(preview: RoundPreview) -> Setting:
    """Return the setting that a round asks for, or else the next in turn, under the round's own title."""
    usual = SETTINGS[(preview.number - 1) % len(SETTINGS)]
    setting = BY_WEATHER.get(preview.weather, usual)
    return setting._replace(race=preview.title or setting.race)
