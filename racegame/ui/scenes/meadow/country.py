"""Draws the meadow, its two paths of squares, and the animals on them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from racegame.sim.tortoise_hare import FINISH, START
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.scenes.meadow.camera import Camera
from racegame.ui.stage import HARE_Y, TORTOISE_Y
from racegame.ui.widgets.particles import EFFECTS

SCENERY = SheetFile("meadow/scenery")
ACTORS = {animal: SheetFile(f"meadow/{animal}", sparse=True) for animal in ("hare", "tortoise")}  # far, near
ART: Sequence[AnyAsset] = (*ACTORS.values(), SCENERY, EFFECTS)

PATHS = {"hare": HARE_Y, "tortoise": TORTOISE_Y}
PARALLAX = {"clouds": 0.05, "hills": 0.12, "fields": 0.35}
VERGE, BANK_Y, SIGN_Y = 1.3, 666, 812
OAKS, BUSHES = (9, 52), (-6, 19, 27, 34, 41, 61, 84)  # the squares that they stand beside


class Actor(NamedTuple):
    square: float
    animation: str
    phase: float  # from 0 to 1


def draw_meadow(
    canvas: Canvas, camera: Camera, actors: Mapping[str, Actor], tapes: Mapping[str, float], clock: float
) -> None:
    """`tapes` says how far each lane's tape has snapped, from 0 to 1. A clock of 0 stills the scenery."""
    sheet, seen = canvas.assets[SCENERY], canvas.view.bounds.inset(-60)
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
    edges = [x for square in range(START, FINISH + 2) if seen.x < (x := camera.x(square - 0.5)) < seen.right]
    for animal, y in PATHS.items():
        for x in edges:
            canvas.picture(sheet["chalk"][0], x, y - 5)
        if animal == "tortoise":
            _draw_signs(canvas, camera)
        actor, tape = actors[animal], sheet["tape"]
        frames = canvas.assets[ACTORS[animal]][actor.animation]
        canvas.picture(
            frames[min(len(frames) - 1, int(actor.phase * len(frames)))], camera.x(actor.square), y
        )
        canvas.picture(tape[round(tapes[animal] * (len(tape) - 1))], line, y - 5)
    canvas.scroll(sheet["verge"][0], camera.panned * VERGE * bool(clock))


def _draw_signs(canvas: Canvas, camera: Camera) -> None:
    sheet = canvas.assets[SCENERY]
    dx, dy = sheet.index.points["sign_board"]
    for square in range(10, FINISH, 10):
        canvas.picture(sheet["sign"][0], camera.x(square), SIGN_Y + 12)
        canvas.text(
            str(square), camera.x(square) + dx, SIGN_Y + 12 + dy, Style("number", 30, "#5a3826"), CENTRE
        )
