"""The dice duel: its table, cups, and a tumble that ends on each face."""

from pathlib import Path

from racegame.artspec.stage import CUP_TILTS
from racegame.bake.dice import cube, table
from racegame.bake.ink import Canvas, placed
from racegame.bake.sheet import Bounds, Sheet, backdrop, sheet

HALF_EDGE, FRAMES, PIXELS = 62, 32, 420
YAWS = {1: 14, 2: -28, 3: 58, 4: 18, 5: -24, 6: 28}  # how each value lies when it stops
AIRSPACE = Bounds(-300, -230, 440, 440)


def add_tumble(sprites: Sheet, value: int, colours: tuple[str, str], heading: int) -> None:
    poses = [cube.tumbling(value, YAWS[value] * heading, heading, i / (FRAMES - 1)) for i in range(FRAMES)]

    def die(c: Canvas, i: int) -> None:
        cube.die(c, poses[i][0], colours, HALF_EDGE, poses[i][1], PIXELS)

    def shadow(c: Canvas, i: int) -> None:
        cube.shadow(c, poses[i][0], HALF_EDGE, poses[i][1])

    sprites.frames("die", AIRSPACE, FRAMES, die)
    sprites.frames("shadow", AIRSPACE, FRAMES, shadow, 0.3)


def add_props(sprites: Sheet) -> None:
    reach = Bounds(-200, -220, 400, 330)
    sprites.frames("player_cup", reach, len(CUP_TILTS), lambda c, i: table.cup(c, table.TAN, CUP_TILTS[i]))
    sprites.frames("house_cup", reach, len(CUP_TILTS), lambda c, i: table.cup(c, table.BLACK, -CUP_TILTS[i]))
    sprites.still("cup_shadow", reach, table.cup_shadow, 0.5)
    sprites.frames("plaque", Bounds(-250, -120, 500, 240), 2, lambda c, i: table.plaque(c, bool(i)))
    sprites.frames("flare", Bounds(-340, -250, 680, 500), 8, lambda c, i: table.flare(c, (i + 1) / 8), 0.7)


def add_display(sprites: Sheet) -> None:
    """The hands that the betting board shows."""

    def lying(c: Canvas, colours: tuple[str, str], dice: tuple[tuple[int, int, complex], ...]) -> None:
        for value, yaw, at in dice:
            with placed(c, at):
                cube.shadow(c, cube.resting(value, yaw), HALF_EDGE, 0)
                cube.die(c, cube.resting(value, yaw), colours, HALF_EDGE, 0, 640)

    hand = Bounds(-300, -170, 520, 330)
    sprites.still("player", hand, lambda c: lying(c, cube.IVORY, ((6, 28, -92 - 20j), (6, -24, 92 + 30j))))
    sprites.still("house", hand, lambda c: lying(c, cube.RUBY, ((3, 58, 92 - 20j), (4, 18, -92 + 30j))))


def bake(folder: Path) -> None:
    backdrop(folder / "table", table.table)
    with sheet(folder / "props", 1.5) as sprites:
        add_props(sprites)
    with sheet(folder / "display", 1.5) as sprites:
        add_display(sprites)
    for side, colours, heading in (("player", cube.IVORY, 1), ("house", cube.RUBY, -1)):
        for value in YAWS:
            with sheet(folder / f"{side}_{value}", quality=88) as sprites:
                add_tumble(sprites, value, colours, heading)
