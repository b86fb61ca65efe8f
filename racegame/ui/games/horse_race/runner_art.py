"""The pictures of a race's runners, through either lens."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec import lenses
from racegame.artspec.lenses import Lens
from racegame.sim.horse_race import OFFSETS
from racegame.sim.orders import GAMBLES
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.assets import AnyAsset, Assets
from racegame.ui.gfx.horses import Dressed, HorseFile, Outfit, UnpaintedFile
from racegame.ui.gfx.pictures import Picture, frame_number

IN_THE_GATE = ("stand", "start")  # only the wide lens shows these
EVENTS = {event: UnpaintedFile(event) for event, offsets in OFFSETS.items() if offsets}
ORDER_ACTS: dict[str, UnpaintedFile] = {
    order: UnpaintedFile(order) for order in GAMBLES
}  # only a ridden race loads these
ACTS = {**EVENTS, **ORDER_ACTS}
PAINTINGS_A_FRAME = 1  # after which a horse's picture waits, unless it would fall two frames behind


class _EventFrame(NamedTuple):
    """One frame of an event, for one runner at one size."""

    act: UnpaintedFile  # and not its art, which a finished race would hold until it was garbage collected
    number: int
    outfit: Outfit


class RunnerArt:
    """Lists the art that a race's runners need, and finds each runner's frame in it.

    The paces, which every runner shows at once, are painted as they load. An event is painted a frame at a
    time as it is drawn, and each lane's latest frame is kept here, so keep one of these for a whole scene.
    """

    def __init__(self, preview: RoundPreview) -> None:
        self._looks = preview.looks
        wide = self._outfits(lenses.wide(len(self._looks)))
        close = self._outfits(lenses.CLOSE)
        self._in_the_gate = {
            pace: HorseFile(pace, wide, packed=True, has_shadow=True) for pace in IN_THE_GATE
        }
        self._latest: dict[int, tuple[_EventFrame, Picture]] = {}  # by lane
        self._paintings_left = PAINTINGS_A_FRAME
        self.gallop = HorseFile("gallop", wide + close, packed=True, has_shadow=True, ready_size=wide[0].size)
        self.needs: Sequence[AnyAsset] = (*self._in_the_gate.values(), self.gallop)
        self.wants: Sequence[AnyAsset] = tuple(EVENTS.values())

    def is_ready(self, assets: Assets, lens: Lens) -> bool:
        """Whether the runners can be drawn through a lens without waiting for their art."""
        return assets.has([self.gallop] if lens.is_close else self.needs)

    def begin_frame(self) -> None:
        """Note that time has passed, so that the next frame of the screen may have more painted for it."""
        self._paintings_left = PAINTINGS_A_FRAME

    def frame(
        self, assets: Assets, lens: Lens, lane: int, animation: str, phase: float, gallop_phase: float
    ) -> tuple[Picture, Picture]:
        """Return a horse and its shadow, both anchored under its nose.

        An event borrows the gallop's shadow. The gallop stands in for an event that has yet to load, and
        for any pace that the lens lacks.
        """
        if animation in self._in_the_gate and not lens.is_close:
            frames, shadows = assets[self._in_the_gate[animation]][lane - 1]
            return frames.at(phase), shadows.at(phase)
        gallop = self._gallop(assets, lens, lane)
        shadow = gallop.shadows.at(gallop_phase)
        if animation in ACTS and assets.has([ACTS[animation]]):
            return self._event_frame(assets, ACTS[animation], lens, lane, phase), shadow
        return gallop.frames.at(gallop_phase), shadow

    def _outfits(self, lens: Lens) -> tuple[Outfit, ...]:
        return tuple(Outfit(look, lane, lens.scale) for lane, look in enumerate(self._looks, 1))

    def _gallop(self, assets: Assets, lens: Lens, lane: int) -> Dressed:
        first = len(self._looks) if lens.is_close else 0
        return assets[self.gallop][first + lane - 1]

    def _event_frame(
        self, assets: Assets, act: UnpaintedFile, lens: Lens, lane: int, phase: float
    ) -> Picture:
        animation = assets[act]
        outfit = Outfit(self._looks[lane - 1], lane, lens.scale)
        wanted = _EventFrame(act, frame_number(phase, len(animation)), outfit)
        if lane in self._latest:
            latest, picture = self._latest[lane]
            is_one_behind = latest == wanted._replace(number=wanted.number - 1)
            if latest == wanted or (is_one_behind and self._paintings_left <= 0):
                return picture
        self._paintings_left -= 1
        self._latest[lane] = wanted, animation.painted(wanted.number, outfit)
        return self._latest[lane][1]
