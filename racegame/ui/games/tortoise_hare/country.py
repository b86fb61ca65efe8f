"""Draws the meadow, its two paths of squares, and the animals on them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from racegame.artspec.stage import HARE_Y, SIGNS, TORTOISE_Y
from racegame.artspec.theme import BLUE, CREAM, GOLD, RED
from racegame.sim.rules import Pick
from racegame.sim.tortoise_hare import FINISH, START
from racegame.ui.games.tortoise_hare.camera import Camera
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Picture
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.widgets.particles import EFFECTS

PATHS = {"hare": HARE_Y, "tortoise": TORTOISE_Y}  # the far one first, as they are drawn
COLOURS: dict[Pick, str] = {"hare": RED, "tortoise": BLUE}

SCENERY = SheetFile("meadow/scenery", belts=("hills", "fields", "ground", "verge"))
ACTORS = {animal: SheetFile(f"meadow/{animal}", packed=True, size=1.2) for animal in PATHS}
ART: Sequence[AnyAsset] = (*ACTORS.values(), SCENERY, EFFECTS)

# How fast each layer passes, where the ground passes at 1.
CLOUDS_RATE = 0.05
HILLS_RATE = 0.12
FIELDS_RATE = 0.35
VERGE_RATE = 1.3
WIND = 6  # stage units a second, by which the clouds drift as well

# The bank behind the paths.
BANK_Y = 666
OAK_Y = BANK_Y - 6
BUSH_Y = BANK_Y - 2
OAK_SQUARES = (9, 52)
BUSH_SQUARES = (-6, 19, 27, 34, 41, 61, 84)
WIDEST_REACH = 480  # of anything that stands in the meadow, to either side of its foot
SPECTATORS_PAST_LINE = 350
SPECTATOR_FRAMES_A_SECOND = 7

# The paths. Offsets are from a path's own y.
START_LINE = START + 0.5  # in squares
FINISH_LINE = FINISH - 0.5
SIGN_Y = 828
TAPE_DY = -5
STONE_DY = -32
STONE_HEIGHT = 54
STONE = "#fff6dc70"
PEBBLE_DY = 8
PEBBLE_WIDTH = 20
PEBBLE_RIM_WIDTH = 26


class Actor(NamedTuple):
    """An animal as it is drawn in one frame."""

    square: float
    animation: str
    phase: float  # how far through the animation it is, from 0 to 1


def draw_country(canvas: Canvas, camera: Camera, clock: float) -> None:
    """Draw all that does not move of itself, from the sky to the verge.

    `clock` is in seconds, and 0 stills the scenery.
    """
    scenery = canvas.assets[SCENERY]
    scenery_panned = camera.panned if clock else 0
    canvas.picture(scenery["sky"][0])
    canvas.scroll(scenery["clouds"][0], scenery_panned * CLOUDS_RATE + WIND * clock)
    canvas.roll(scenery.belts["hills"], scenery_panned * HILLS_RATE)
    canvas.roll(scenery.belts["fields"], scenery_panned * FIELDS_RATE)
    canvas.roll(scenery.belts["ground"], camera.panned)
    _draw_bank(canvas, camera)
    for y in PATHS.values():
        _draw_flagstones(canvas, camera, y)
    canvas.roll(scenery.belts["verge"], scenery_panned * VERGE_RATE)


def draw_animals(
    canvas: Canvas,
    camera: Camera,
    actors: Mapping[str, Actor],
    *,
    tapes: Mapping[str, float],
    clock: float,
    to_scale: bool = True,
) -> None:
    """Draw the spectators, the two runners and their tapes, over the country.

    `tapes` says how far each animal's finishing tape has snapped, from 0 to 1. If the actors are not
    `to_scale`, nothing is drawn that would tell their squares.
    """
    scenery = canvas.assets[SCENERY]
    finish_x = camera.x(FINISH_LINE)
    spectators = scenery["spectators"]
    frame = int(clock * SPECTATOR_FRAMES_A_SECOND) % len(spectators)
    _draw_if_in_view(canvas, spectators[frame], finish_x + SPECTATORS_PAST_LINE, BANK_Y)
    for animal, y in PATHS.items():
        actor = actors[animal]
        if to_scale:
            _draw_pebble(canvas, camera.x(round(actor.square)), y, COLOURS[animal])
            if animal == "tortoise":  # the signs stand between the paths, so it passes in front of them
                _draw_signs(canvas, camera)
        frames = canvas.assets[ACTORS[animal]][actor.animation]
        canvas.picture(frames.at(actor.phase), camera.x(actor.square), y)
        _draw_if_in_view(canvas, scenery["tape"].at(tapes[animal]), finish_x, y + TAPE_DY)


def _draw_if_in_view(canvas: Canvas, picture: Picture, x: float, y: float) -> None:
    """Most of the course is out of sight, and a picture costs a call for each of its strips even so."""
    bounds = canvas.view.bounds
    if bounds.x - WIDEST_REACH < x < bounds.right + WIDEST_REACH:
        canvas.picture(picture, x, y)


def _draw_bank(canvas: Canvas, camera: Camera) -> None:
    scenery = canvas.assets[SCENERY]
    for square in OAK_SQUARES:
        _draw_if_in_view(canvas, scenery["oak"][0], camera.x(square), OAK_Y)
    bushes = scenery["bush"]
    for number, square in enumerate(BUSH_SQUARES):
        _draw_if_in_view(canvas, bushes[number % len(bushes)], camera.x(square), BUSH_Y)
    _draw_if_in_view(canvas, scenery["start_post"][0], camera.x(START_LINE), BANK_Y)
    _draw_if_in_view(canvas, scenery["finish_post"][0], camera.x(FINISH_LINE), BANK_Y)


def _draw_flagstones(canvas: Canvas, camera: Camera, path_y: float) -> None:
    """Draw a stone on every other square, and a gold one on the last."""
    in_view = canvas.view.bounds.inset(-camera.pitch)
    width = round(camera.pitch)
    for square in (*range(START, FINISH, 2), FINISH):
        x = camera.x(square)
        if in_view.x < x < in_view.right:
            stone = Box(x - width / 2, path_y + STONE_DY, width, STONE_HEIGHT)
            canvas.fill(stone, GOLD if square == FINISH else STONE, radius=9)


def _draw_pebble(canvas: Canvas, x: float, path_y: float, colour: str) -> None:
    """Mark the square that an animal's nose is on."""
    for width, ink in ((PEBBLE_RIM_WIDTH, CREAM), (PEBBLE_WIDTH, colour)):
        canvas.fill(Box.around(x, path_y + PEBBLE_DY, width, width), ink, radius=width / 2)


def _draw_signs(canvas: Canvas, camera: Camera) -> None:
    for square in SIGNS:
        _draw_if_in_view(canvas, canvas.assets[SCENERY][f"sign_{square}"][0], camera.x(square), SIGN_Y)
