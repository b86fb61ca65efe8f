"""The art that a horse race uses."""

from racegame.artspec.looks import Look
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.horses import HorseFile, Outfit

SALUTE_SIZE = 1.95


def salute(look: Look, lane: int) -> HorseFile:
    return HorseFile("salute", (Outfit(look, lane, SALUTE_SIZE),), packed=True)


def first_salutes(preview: RoundPreview) -> HorseFile:
    """Any horse may win, so each has one frame ready, to stand in until the winner's others have loaded."""
    outfits = tuple(Outfit(look, lane, SALUTE_SIZE) for lane, look in enumerate(preview.looks, 1))
    return HorseFile("salute", outfits, packed=True, still=True)


def race_art(preview: RoundPreview) -> list[AnyAsset]:
    """Return the art of a race, with what its start needs first, and the result's horses.

    The result's backdrop is left for the race to load, since it is large and takes only a moment.
    """
    runner_art = RunnerArt(preview)
    setting = setting_for(preview)
    return [
        *runner_art.needs,  # its pages are larger than the course's, so they are decoded while there is room
        *setting.art(len(preview.names)),
        *setting.close_art,
        first_salutes(preview),  # its page is the largest, so it is decoded while there is most room
        *runner_art.wants,
    ]


def circle_art(preview: RoundPreview) -> list[AnyAsset]:
    return [setting_for(preview).circle, first_salutes(preview)]
