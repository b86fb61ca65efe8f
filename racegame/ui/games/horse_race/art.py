"""The art that a horse race uses, and the weather that it is run in."""

from typing import NamedTuple

from racegame.artspec.looks import Look
from racegame.artspec.stage import LANE_SCALE
from racegame.sim.horse_race import LANES, OFFSETS
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.widgets.particles import EFFECTS

PACES = ("stand", "start", "gallop")
EVENTS = tuple(event for event, offsets in OFFSETS.items() if offsets)
SALUTE_SIZE = 1.95


class Setting(NamedTuple):
    """A look for the racecourse: its light and weather, the race that is run there, and its art."""

    name: str
    race: str
    is_wet: bool = False

    @property
    def rain(self) -> float:
        """The level of the rain's sound, from 0 to 1."""
        return 1 if self.is_wet else 0

    @property
    def course(self) -> SheetFile:
        return SheetFile(f"course/{self.name}")

    @property
    def stalls(self) -> list[SheetFile]:
        return [SheetFile(f"course/{self.name}_stall", size=scale) for scale in LANE_SCALE]

    @property
    def art(self) -> list[AnyAsset]:
        return [self.course, *self.stalls, EFFECTS]

    @property
    def circle(self) -> SheetFile:
        return SheetFile(f"course/{self.name}_circle")


SETTINGS = (
    Setting("golden", "The Meadow Cup"),
    Setting("night", "The Lantern Derby"),
    Setting("wet", "The Rainbow Stakes", is_wet=True),
)


def setting_for(preview: RoundPreview) -> Setting:
    usual = SETTINGS[(preview.number - 1) % len(SETTINGS)]
    setting = next((setting for setting in SETTINGS if setting.name == preview.weather), usual)
    return setting._replace(race=preview.title or setting.race)


def runners(preview: RoundPreview) -> dict[str, HorseFile]:
    outfits = tuple(map(Outfit, preview.looks, LANES, LANE_SCALE))
    return {
        animation: HorseFile(animation, outfits, animation != "gallop", animation in PACES)
        for animation in PACES + EVENTS
    }


def salute(look: Look, lane: int) -> HorseFile:
    return HorseFile("salute", (Outfit(look, lane, SALUTE_SIZE),), packed=True)


def first_salutes(preview: RoundPreview) -> HorseFile:
    """Any horse may win, so each has one frame ready, to stand in until the winner's others have loaded."""
    outfits = tuple(Outfit(look, lane, SALUTE_SIZE) for lane, look in enumerate(preview.looks, 1))
    return HorseFile("salute", outfits, packed=True, still=True)


def race_art(preview: RoundPreview) -> list[AnyAsset]:
    """Return a race's art in the order that it is needed."""
    runner_art = RunnerArt(preview)
    return [*setting_for(preview).art, *runner_art.needs, *runner_art.wants]


def circle_art(preview: RoundPreview) -> list[AnyAsset]:
    return [setting_for(preview).circle, first_salutes(preview)]
