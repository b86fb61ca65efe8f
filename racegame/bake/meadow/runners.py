"""Bakes an animal's clips into its sheet, anchored on the ground under its nose."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic

from racegame.bake.ink import Canvas, placed
from racegame.bake.meadow import hare, hare_moves, tortoise, tortoise_moves
from racegame.bake.meadow.motion import Clip, PoseT
from racegame.bake.sheet import Bounds, sheet

BOUNDS = Bounds(-440, -480, 640, 510)


@dataclass(frozen=True)
class Runner(Generic[PoseT]):
    scale: float
    nose: float
    shadow: Callable[[Canvas, PoseT], None]
    figure: Callable[[Canvas, PoseT], None]
    clips: Iterable[Callable[[], Clip[PoseT]]]  # each function's name is its sprite's

    def draw(self, clip: Clip[PoseT], c: Canvas, frame: int) -> None:
        with placed(c, complex(-self.nose * self.scale), self.scale):
            self.shadow(c, clip.poses[frame])
            for effect in clip.behind:
                effect(c, frame)
            self.figure(c, clip.poses[frame])
            for effect in clip.in_front:
                effect(c, frame)

    def bake(self, path: Path) -> None:
        with sheet(path, density=1.25, quality=86) as sprites:
            for make in self.clips:
                clip = make()
                sprites.frames(make.__name__, BOUNDS, len(clip.poses), partial(self.draw, clip))


HARE = Runner(hare.SCALE, hare.NOSE, hare.shadow, hare.hare, hare_moves.CLIPS)
TORTOISE = Runner(tortoise.SCALE, tortoise.NOSE, tortoise.shadow, tortoise.tortoise, tortoise_moves.CLIPS)
