"""The racecourse: scenery for both lenses, a gate and a winner's circle for each setting, and particles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from racegame.artspec.course import PANEL_LEFTS, PANORAMA_TRAVEL, WING_WIDTH
from racegame.artspec.lenses import CLOSE, Lens, wide
from racegame.artspec.stage import BLEED_X, BLEED_Y, HEIGHT, MARKS, WIDTH
from racegame.bake.course import cup, effects, gate, heavens, home_straight, signs, track, turf
from racegame.bake.course.crowd import MOODS, SEATED
from racegame.bake.course.settings import SETTINGS, Setting
from racegame.bake.course.venue import COUNTRY_COURSE, Venue
from racegame.bake.ink import Canvas, placed
from racegame.bake.sheet import WINDOW, Bounds, Sheet, backdrop, render, sheet

QUALITY = 86
JPEG_QUALITY = 82
EFFECTS_DENSITY = 1.3
SOFT_DENSITY = 0.5  # enough for what is out of focus

# Other pictures share the landscape, and have it this much lower than the race does.
LANDSCAPE_RISE = 80

# Nothing that is behind these layers shows below them.
BEHIND_HILLS = 320
BEHIND_PANORAMA = 392
BEHIND_HEDGE = 438
BEHIND_CLOSE_HEDGE = 568
BEHIND_GRASS = 1012

WIDE_SIGNS = 0.85  # the size of the post and the markers, through each lens
CLOSE_SIGNS = 1.45
POST = Bounds(-110, -360, 220, 380)
MARKER = Bounds(-60, -180, 120, 190)
STALL = Bounds(-520, -320, 680, 420)  # in centimetres


def tile(top: float, bottom: float) -> Bounds:
    return Bounds(0, top, WIDTH, bottom - top)


def raised(draw: Callable[[Canvas], object]) -> Callable[[Canvas], None]:
    """Return a drawing of the landscape, moved up to the race's horizon."""

    def draw_raised(c: Canvas) -> None:
        with placed(c, -LANDSCAPE_RISE * 1j):
            draw(c)

    return draw_raised


def add_distance(sprites: Sheet, venue: Venue, s: Setting) -> None:
    sprites.still("sky", WINDOW._replace(height=BLEED_Y + BEHIND_HILLS), raised(partial(heavens.sky, s=s)))
    sprites.still("clouds", tile(-BLEED_Y, BEHIND_HILLS), raised(partial(venue.clouds, s=s)))
    sprites.still("hills", tile(160, BEHIND_PANORAMA), raised(partial(venue.hills, s=s)))


def add_panorama(sprites: Sheet, venue: Venue, s: Setting) -> None:
    """Add the middle distance as panels that share one anchor, and the crowd in each of its moods."""
    whole = Bounds(-BLEED_X, -40, PANORAMA_TRAVEL + WINDOW.width, BEHIND_HEDGE + 40)
    pixels = render(raised(partial(venue.panorama, s=s)), whole)
    for number, left in enumerate(PANEL_LEFTS):
        panel = pixels[:, left + BLEED_X : left + BLEED_X + WIDTH]
        sprites.add(f"panorama_{number}", whole._replace(left=left), [panel])
    wing = Bounds(-30, 200, WING_WIDTH + 60, BEHIND_HEDGE - 200)
    crowds = [raised(partial(home_straight.wing_crowd, s=s, mood=mood)) for mood in (SEATED, *MOODS)]
    sprites.add("crowd", wing, [render(crowd, wing) for crowd in crowds])


def add_signs(sprites: Sheet, venue: Venue, s: Setting, size: float) -> None:
    """Add the winning post and the distance markers, at `size` times the size that they are drawn at."""

    def add(name: str, bounds: Bounds, draw: Callable[[Canvas], object]) -> None:
        enlarged = Bounds(*(measure * size for measure in bounds))
        sprites.add(name, enlarged, [render(draw, bounds, size)])

    add("post", POST, partial(venue.post, s=s))
    for mark in MARKS:
        add(f"marker_{mark}", MARKER, partial(signs.marker, s=s, distance=mark))


def add_trackside(sprites: Sheet, venue: Venue, s: Setting) -> None:
    sprites.still("far_rail", tile(410, 500), partial(venue.far_rail, s=s))
    sprites.still("near_rail", tile(930, BEHIND_GRASS), partial(track.near_rail, s=s))
    sprites.still("grass", tile(930, HEIGHT + BLEED_Y), partial(track.long_grass, s=s))
    add_signs(sprites, venue, s, WIDE_SIGNS)


def add_close_trackside(sprites: Sheet, venue: Venue, s: Setting) -> None:
    sprites.still("far_rail", tile(510, 650), partial(venue.close_far_rail, s=s))
    sprites.still("near_rail", tile(930, BEHIND_GRASS), partial(track.close_near_rail, s=s))
    add_signs(sprites, venue, s, CLOSE_SIGNS)


def add_turf(sprites: Sheet, s: Setting, lens: Lens, bands: int) -> None:
    ground = turf.Ground(s, lens, bands, bottom=BEHIND_GRASS)
    sprites.still("still", tile(ground.top, ground.bottom), partial(turf.still, ground=ground))
    sprites.still("streaked", tile(ground.top, ground.bottom), partial(turf.streaked, ground=ground))


def add_soft_backgrounds(sprites: Sheet, venue: Venue, s: Setting) -> None:
    """Add what the close lens sees behind the hedge. Only a tall window loads what is above each."""
    above = WINDOW._replace(height=BLEED_Y + 2)
    for name, draw in (("country", venue.close_country), ("crowd", venue.close_crowd)):
        sprites.still(name, tile(0, BEHIND_CLOSE_HEDGE), partial(draw, s=s), SOFT_DENSITY)
        sprites.still(f"above_{name}", above, partial(draw, s=s))


def add_gate(sprites: Sheet, s: Setting, lanes: int) -> None:
    """Add the gate's parts in centimetres. The game scales them as it does the horses."""
    sprites.still("roof", Bounds(-400, -480, 1220, 480), partial(gate.far_end, s=s))
    sprites.still("floor", STALL, partial(gate.floor, s=s))
    sprites.still("side", STALL, partial(gate.near_side, s=s))
    sprites.still("near_end", STALL, partial(gate.near_end, s=s))
    for lane in range(1, lanes + 1):
        doors = [partial(gate.door, s=s, lane=lane, swing=swing) for swing in gate.DOOR_SWING]
        sprites.add(f"door_{lane}", STALL, [render(door, STALL, sprites.density) for door in doors])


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


def bake_setting(folder: Path, venue: Venue, s: Setting) -> None:
    """Bake a racecourse in one setting. What is opaque is a JPEG, which loads faster."""
    with sheet(folder / s.name, quality=QUALITY) as sprites:
        add_distance(sprites, venue, s)
        add_panorama(sprites, venue, s)
        add_trackside(sprites, venue, s)
    for lanes in venue.lane_counts:
        with sheet(folder / f"{s.name}_turf_{lanes}", quality=JPEG_QUALITY, suffix="jpg") as sprites:
            add_turf(sprites, s, wide(lanes), bands=lanes)
    with sheet(folder / f"{s.name}_gate", quality=QUALITY) as sprites:
        add_gate(sprites, s, lanes=max(venue.lane_counts))
    with sheet(folder / f"{s.name}_close", quality=QUALITY) as sprites:
        add_close_trackside(sprites, venue, s)
    with sheet(folder / f"{s.name}_close_ground", quality=JPEG_QUALITY, suffix="jpg") as sprites:
        add_turf(sprites, s, CLOSE, bands=3)
        add_soft_backgrounds(sprites, venue, s)
    backdrop(folder / f"{s.name}_circle", partial(venue.circle, s=s))


def bake(folder: Path) -> None:
    for s in SETTINGS:
        bake_setting(folder, COUNTRY_COURSE, s)
    bake_setting(folder, cup.PALACE_COURSE, cup.NOON)
    with sheet(folder / "effects", EFFECTS_DENSITY, quality=None) as sprites:
        add_effects(sprites)
