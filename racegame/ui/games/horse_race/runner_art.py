"""The pictures of a race's runners, through either lens."""

from collections.abc import Sequence

from racegame.artspec import lenses
from racegame.artspec.lenses import Lens
from racegame.sim.horse_race import OFFSETS
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.assets import AnyAsset, Assets
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.pictures import Picture

GALLOP = "gallop"
PACES = ("stand", "start", GALLOP)
EVENTS = tuple(event for event, offsets in OFFSETS.items() if offsets)


class RunnerArt:
    """Lists the art that a race's runners need, and finds each runner's frame in it."""

    def __init__(self, preview: RoundPreview) -> None:
        wide = lenses.wide(len(preview.looks))
        self._files: dict[Lens, dict[str, HorseFile]] = {}
        for lens, animations in ((wide, PACES + EVENTS), (lenses.CLOSE, (GALLOP, *EVENTS))):
            outfits = tuple(Outfit(look, lane, lens.scale) for lane, look in enumerate(preview.looks, 1))
            self._files[lens] = {
                name: HorseFile(name, outfits, lens.is_close or name != GALLOP, name in PACES)
                for name in animations
            }
        self.needs: Sequence[AnyAsset] = [self._files[wide][pace] for pace in PACES]
        self.wants: Sequence[AnyAsset] = [
            *(self._files[wide][event] for event in EVENTS),
            *self._files[lenses.CLOSE].values(),
        ]

    def is_ready(self, assets: Assets, lens: Lens) -> bool:
        """Whether the runners can be drawn through a lens without waiting for their art."""
        return assets.has([self._files[lens][GALLOP]])

    def frame(
        self, assets: Assets, lens: Lens, lane: int, animation: str, phase: float, gallop_phase: float
    ) -> tuple[Picture, Picture]:
        """Return a horse and its shadow, both anchored under its nose."""
        files = self._files[lens]
        gallop = assets[files[GALLOP]][lane - 1]
        if animation == GALLOP or animation not in files or not assets.has([files[animation]]):
            return gallop.frames.at(gallop_phase), gallop.shadows.at(gallop_phase)
        horse, shadow = assets[files[animation]][lane - 1]
        return horse.at(phase), shadow.at(phase) if shadow else gallop.shadows.at(gallop_phase)
