"""The tortoise, the hare and the meadow that they race through."""

from functools import partial
from pathlib import Path

from racegame.artspec.stage import BLEED_X, BLEED_Y, SIGNS, WIDTH
from racegame.bake.meadow import country, dusk, plants, portraits, props, spectators
from racegame.bake.meadow.runners import HARE, TORTOISE
from racegame.bake.sheet import Bounds, backdrop, sheet

BEHIND_HILLS, BEHIND_FIELDS, BEHIND_VERGE = 464, 562, 974  # nothing behind these layers shows below here


def tile(top: int, bottom: int) -> Bounds:
    return Bounds(0, top, WIDTH, bottom - top)


def standing(width: int, height: int) -> Bounds:
    """Room for a thing anchored at its foot, and for its shadow."""
    return Bounds(-width / 2, -height, width, height + 50)


def bake_scenery(path: Path) -> None:
    with sheet(path, quality=95) as sprites:
        whole_sky = Bounds(-BLEED_X, -BLEED_Y, WIDTH + 2 * BLEED_X, BEHIND_HILLS + BLEED_Y)
        sprites.still("sky", whole_sky, country.sky)
        sprites.still("clouds", tile(100, 340), country.clouds)
        sprites.still("hills", tile(320, BEHIND_FIELDS), country.hills)
        sprites.still("fields", tile(340, 660), country.fields)
        sprites.still("ground", tile(country.GROUND_TOP, BEHIND_VERGE), country.ground)
        sprites.still("verge", tile(900, country.BOTTOM), country.verge)
        sprites.still("oak", standing(960, 720), plants.oak)
        sprites.frames("bush", standing(260, 130), len(plants.BUSHES), plants.bush)
        sprites.frames("spectators", standing(380, 170), spectators.FRAMES, spectators.spectators)
        for square in SIGNS:
            sprites.still(f"sign_{square}", standing(100, 110), partial(props.sign, square=square))
        sprites.still("start_post", standing(280, 250), props.start_post)
        sprites.still("finish_post", standing(400, 420), props.finish_post)
        sprites.frames("tape", standing(220, 190), 1 + len(props.TAPE_FLIGHT), props.tape)


def bake_portraits(path: Path) -> None:
    with sheet(path, density=1.5) as sprites:
        sprites.still("tortoise", standing(460, 280), portraits.tortoise_portrait)
        sprites.still("hare", standing(360, 380), portraits.hare_portrait)
        vignette = Bounds(0, 0, portraits.BACKDROP_WIDTH, portraits.BACKDROP_HEIGHT)
        sprites.still("backdrop", vignette, portraits.backdrop, density=1)


def bake_closing(folder: Path) -> None:
    backdrop(folder / "dusk", dusk.dusk)
    with sheet(folder / "friends", density=1.25) as sprites:
        sprites.still("consoling", Bounds(-520, -600, 1080, 680), dusk.consoling)


def bake(folder: Path) -> None:
    HARE.bake(folder / "hare")
    TORTOISE.bake(folder / "tortoise")
    bake_portraits(folder / "portraits")
    bake_scenery(folder / "scenery")
    bake_closing(folder)
