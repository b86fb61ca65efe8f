"""The racecourse: scrolling scenery, props and a winner's circle for each setting, and shared particles."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from racegame.artspec.stage import BAND_EDGES, BLEED_Y, HEIGHT, MARKS, WIDTH
from racegame.bake.course import circle, country, effects, gate, heavens, signs, stand, track
from racegame.bake.course.crowd import MOODS
from racegame.bake.course.settings import SETTINGS, Setting
from racegame.bake.sheet import WINDOW, Bounds, Sheet, backdrop, sheet

QUALITY = 90
HORIZON = 540
BEHIND_HILLS, BEHIND_WOODS, BEHIND_GRASS = 400, 496, 1024  # nothing behind these layers shows below here
STALL = Bounds(-420, -280, 530, 320)
CLOSE_DENSITY = 1.3  # the nearest lane enlarges a sprite by almost this much


def tile(top: int, bottom: int) -> Bounds:
    return Bounds(0, top, WIDTH, bottom - top)


def add_scenery(sprites: Sheet, s: Setting) -> None:
    sprites.still("sky", WINDOW._replace(height=BLEED_Y + BEHIND_HILLS), partial(heavens.sky, s=s))
    for name, bounds, draw in (
        ("clouds", tile(-BLEED_Y, HORIZON), heavens.clouds),
        ("hills", tile(240, BEHIND_WOODS), country.hills),
        ("woods", tile(320, HORIZON), country.woods),
        ("stand", tile(40, HORIZON), stand.stand),
        ("far_rail", tile(490, 590), track.far_rail),
        ("near_rail", tile(920, HEIGHT + BLEED_Y), track.near_rail),
    ):
        sprites.still(name, bounds, partial(draw, s=s))
    sprites.frames("crowd", tile(280, HORIZON), len(MOODS), lambda c, i: stand.crowd(c, s, MOODS[i]))
    for band, edges in enumerate(pairwise((*BAND_EDGES[:-1], BEHIND_GRASS))):
        sprites.still(f"turf_{band}", tile(*edges), partial(track.turf, s=s, band=band))


def add_stall(sprites: Sheet, s: Setting) -> None:
    sprites.still("back", STALL, partial(gate.stall_back, s=s), CLOSE_DENSITY)
    sprites.frames(
        "front", STALL, len(gate.DOOR_SWING), lambda c, i: gate.stall_front(c, s, i), CLOSE_DENSITY
    )


def add_signs(sprites: Sheet, s: Setting) -> None:
    sprites.still("gate_top", Bounds(-380, -420, 680, 420), partial(gate.gate_top, s=s))
    sprites.still("post", Bounds(-110, -360, 220, 380), partial(signs.post, s=s))
    for mark in MARKS:
        sprites.still(
            f"marker_{mark}", Bounds(-60, -180, 120, 190), partial(signs.marker, s=s, distance=mark)
        )


def add_effects(sprites: Sheet) -> None:
    puff, speck = Bounds(-90, -100, 180, 115), Bounds(-30, -30, 60, 60)
    sprites.frames("dust", puff, 8, lambda c, i: effects.dust(c, (i + 0.5) / 8))
    sprites.frames("spray", puff, 8, lambda c, i: effects.spray(c, (i + 0.5) / 8))
    sprites.frames("clod", speck, 8, effects.clod)
    sprites.frames("streak", Bounds(-260, -16, 264, 32), len(effects.STREAKS), effects.streak)
    sprites.frames("sparkle", speck, 6, lambda c, i: effects.sparkle(c, (i + 0.6) / 6.2))
    sprites.frames("rain", Bounds(-30, -60, 60, 120), len(effects.RAIN_LENGTHS), effects.rain)
    sprites.still("closing_sign", Bounds(-70, -190, 140, 200), signs.closing_sign)
    sprites.frames("flash", speck, 4, effects.flash)


def bake(folder: Path) -> None:
    for s in SETTINGS:
        with sheet(folder / s.name, quality=QUALITY) as sprites:
            add_scenery(sprites, s)
            add_signs(sprites, s)
        with sheet(folder / f"{s.name}_stall") as sprites:
            add_stall(sprites, s)
        backdrop(folder / f"{s.name}_circle", partial(circle.circle, s=s))
    with sheet(folder / "effects", CLOSE_DENSITY, quality=None) as sprites:
        add_effects(sprites)
