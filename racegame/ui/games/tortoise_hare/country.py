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
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.widgets.particles import EFFECTS

SCENERY = SheetFile("meadow/scenery")
ACTORS = {
    animal: SheetFile(f"meadow/{animal}", packed=True, size=1.2) for animal in ("hare", "tortoise")
}  # far, near
ART: Sequence[AnyAsset] = (*ACTORS.values(), SCENERY, EFFECTS)

PATHS = {"hare": HARE_Y, "tortoise": TORTOISE_Y}
COLOURS: dict[Pick, str] = {"hare": RED, "tortoise": BLUE}
STONE = "#fff6dc70"
PARALLAX = {"clouds": 0.05, "hills": 0.12, "fields": 0.35}
VERGE, BANK_Y, SIGN_Y = 1.3, 666, 828
OAKS, BUSHES = (9, 52), (-6, 19, 27, 34, 41, 61, 84)  # the squares that they stand beside


class Actor(NamedTuple):
    square: float
    animation: str
    phase: float  # from 0 to 1


def draw_meadow(
    canvas: Canvas,
    camera: Camera,
    actors: Mapping[str, Actor],
    tapes: Mapping[str, float],
    clock: float,
    to_scale: bool = True,
) -> None:
    """`tapes` says how far each lane's tape has snapped, from 0 to 1. A clock of 0 stills the scenery."""
    sheet = canvas.assets[SCENERY]
    canvas.picture(sheet["sky"][0])
    for name, rate in PARALLAX.items():
        canvas.scroll(sheet[name][0], camera.panned * rate * bool(clock) + 6 * clock * (name == "clouds"))
    canvas.scroll(sheet["ground"][0], camera.panned)
    for square in OAKS:
        canvas.picture(sheet["oak"][0], camera.x(square), BANK_Y - 6)
    for number, square in enumerate(BUSHES):
        canvas.picture(sheet["bush"][number % len(sheet["bush"])], camera.x(square), BANK_Y - 2)
    canvas.picture(sheet["start_post"][0], camera.x(START + 0.5), BANK_Y)
    line = camera.x(FINISH - 0.5)
    canvas.picture(sheet["finish_post"][0], line, BANK_Y)
    canvas.picture(sheet["spectators"][int(clock * 7) % len(sheet["spectators"])], line + 350, BANK_Y)
    for animal, y in PATHS.items():
        _draw_squares(canvas, camera, y, actors[animal].square if to_scale else None, COLOURS[animal])
        for square in SIGNS if animal == "tortoise" and to_scale else ():
            canvas.picture(sheet[f"sign_{square}"][0], camera.x(square), SIGN_Y)
        actor, tape = actors[animal], sheet["tape"]
        frames = canvas.assets[ACTORS[animal]][actor.animation]
        canvas.picture(frames.at(actor.phase), camera.x(actor.square), y)
        canvas.picture(tape.at(tapes[animal]), line, y - 5)
    canvas.scroll(sheet["verge"][0], camera.panned * VERGE * bool(clock))


def _draw_squares(canvas: Canvas, camera: Camera, y: float, occupied: float | None, colour: str) -> None:
    """A flagstone on every other square, and a pebble of the animal's colour under its nose."""
    seen, width = canvas.view.bounds.inset(-camera.pitch), round(camera.pitch)
    for square in (*range(START, FINISH, 2), FINISH):
        if seen.x < (x := camera.x(square)) < seen.right:
            canvas.fill(Box(x - width / 2, y - 32, width, 54), GOLD if square == FINISH else STONE, 9)
    if occupied is not None:
        for across, ink in ((26, CREAM), (20, colour)):
            canvas.fill(Box.around(camera.x(round(occupied)), y + 8, across, across), ink, across / 2)
