"""Bakes the racehorse: one sheet to an animation, in layers that the game tints for any look."""

from collections.abc import Callable
from pathlib import Path

from racegame.artspec.lenses import CLOSE
from racegame.artspec.looks import CLOTHS, LEGS, PATTERNS
from racegame.bake.horse import events, orders, silks, standing
from racegame.bake.horse.figure import Figure
from racegame.bake.horse.gallop import gallop, portrait
from racegame.bake.horse.layers import Separation
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.sheet import Bounds, Sheet, sheet

# Sheet pixels to a centimetre.
RACE_DENSITY = 1.3
GALLOP_DENSITY = CLOSE.scale  # the close lens draws the gallop at this size
CLOSE_UP_DENSITY = 2.2
SHADOW_DENSITY = 0.65
ICON_DENSITY = 2

WHOLE = Bounds(-400, -310, 440, 315)
RIDER = Bounds(-235, -310, 175, 235)  # all that silks and saddle cloth ever cover
GROUND = Bounds(-450, -8, 490, 50)
ICON = Bounds(-42, -40, 84, 80)

# What follows a dot names one part of a tint. Parts lie apart, so each trims to a small rectangle.
SLOTS = (
    "coat",
    "blaze",
    *(f"sheen.{part}" for part in ("quarter", "shoulder", "neck")),
    *(f"points.{part}" for part in ("muzzle", *LEGS)),
    *(f"sock_{leg}" for leg in LEGS),
    "hair.mane",
    "hair.tail",
    "skin.face",
    "skin.hand",
)


def sampled(motion: Callable[[float], Pose], frames: int, duration: float = 1) -> list[Pose]:
    return [motion(duration * frame / frames) for frame in range(frames)]


def race_animations() -> dict[str, list[Pose]]:
    befalling = (events.breaks_stride, events.finds_stride, events.stumbles, events.burst)
    return {
        "gallop": sampled(gallop, 24),
        "stand": sampled(standing.stand, 6),
        "start": sampled(standing.start, 8),
        **{event.__name__: sampled(event, 22, events.STRIDES) for event in befalling},
        **{order.__name__: sampled(order, 16, events.STRIDES) for order in (orders.push, orders.gap)},
    }


def add_layers(page: Sheet, figures: list[Figure]) -> None:
    frames = [figure.draw for figure in figures]
    whole, rider = Separation(page, frames, WHOLE), Separation(page, frames, RIDER)
    whole.add_base()
    whole.add_weights(SLOTS)
    for pattern in PATTERNS:
        rider.add_weights((f"silk_{pattern}", f"trim_{pattern}", f"trim_{pattern}.cuff"), pattern)
    for lane, (cloth, digit) in enumerate(CLOTHS, 1):
        rider.add_coloured(f"cloth_{lane}", Palette({"cloth": cloth, "digit": digit}, lane=lane))


def bake_racing(path: Path, poses: list[Pose], density: float) -> None:
    figures = [Figure(pose) for pose in poses]
    with sheet(path, density, quality=None) as page:
        add_layers(page, figures)
        page.frames("shadow", GROUND, len(figures), lambda c, i: figures[i].shadow(c), SHADOW_DENSITY)


def bake_close_up(path: Path, figures: list[Figure]) -> None:
    with sheet(path, CLOSE_UP_DENSITY, quality=None) as page:
        add_layers(page, figures)


def bake_silks(path: Path) -> None:
    with sheet(path, ICON_DENSITY, quality=None) as page:
        jersey = Separation(page, [silks.icon], ICON)
        jersey.add_base()
        for pattern in PATTERNS:
            jersey.add_weights((f"silk_{pattern}", f"trim_{pattern}"), pattern)


def bake(folder: Path) -> None:
    for name, poses in race_animations().items():
        bake_racing(folder / name, poses, GALLOP_DENSITY if name == "gallop" else RACE_DENSITY)
    bake_close_up(folder / "salute", [Figure(pose, garlanded=True) for pose in sampled(standing.salute, 10)])
    bake_close_up(folder / "portrait", [Figure(portrait())])
    bake_silks(folder / "silks")
