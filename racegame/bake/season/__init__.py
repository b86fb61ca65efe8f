"""Season: the stable yard, the trophy room, the tack, and the kit for forging a die."""

from functools import partial
from pathlib import Path

from racegame.bake.hall import centred
from racegame.bake.season import cups, smithy, tack, tiles, trainers
from racegame.bake.season.gallery import gallery
from racegame.bake.season.yard import yard
from racegame.bake.sheet import Bounds, Sheet, backdrop, sheet


def add_die(kit: Sheet) -> None:
    kit.still("board", Bounds(-24, -24, tiles.BOARD[0] + 48, tiles.BOARD[1] + 60), tiles.board, 1.5)
    for face in tiles.BANDS:
        kit.still(f"tile_{face}", centred(74), partial(tiles.tile, face=face))
    kit.still("tile_hot", centred(112), tiles.hot, 1)
    kit.still("tile_rim", centred(74), tiles.rim)


def add_smithy(kit: Sheet) -> None:
    kit.still("anvil", Bounds(-220, -20, 400, 310), smithy.anvil, 1.5)
    kit.frames("hammer", Bounds(-70, -380, 390, 390), len(smithy.SWING), smithy.hammer, 1.3)
    kit.frames("spark", Bounds(-230, -210, 460, 380), 6, lambda c, i: smithy.spark(c, (i + 0.8) / 6.4), 1)
    kit.frames("steam", Bounds(-140, -240, 280, 300), 8, lambda c, i: smithy.steam(c, (i + 0.7) / 8.4), 0.75)


def bake(folder: Path) -> None:
    backdrop(folder / "yard", yard)
    backdrop(folder / "gallery", gallery)
    tack.bake(folder)
    with sheet(folder / "kit", 2, quality=88) as kit:
        add_die(kit)
        add_smithy(kit)
        for level in range(len(cups.BOWLS)):
            kit.still(f"cup_{level + 1}", Bounds(-120, -240, 240, 254), partial(cups.cup, level=level))
        kit.still("shoe", Bounds(-80, -140, 160, 154), cups.worn_shoe)
        for kind in trainers.TRAINERS:
            kit.still(f"trainer_{kind}", centred(124), partial(trainers.portrait, kind=kind))
