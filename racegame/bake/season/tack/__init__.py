"""The sheet of tack, riding orders and the Cup's twists. Every sprite is anchored at its centre."""

from functools import partial
from pathlib import Path

from racegame.bake.hall import centred
from racegame.bake.season.tack import badges, charms, cloths, ironwork, medallion, orders, straps, twists
from racegame.bake.sheet import sheet

DENSITY = 2
QUALITY = 88
FULL_SIZE = centred(62)  # a sprite is 112 across, and has a shadow
BADGE_SIZE = centred(28)
GLOW_SIZE = centred(96)

PIECES = ironwork.PIECES | straps.PIECES | cloths.PIECES | charms.PIECES


def bake(folder: Path) -> None:
    with sheet(folder / "tack", DENSITY, quality=QUALITY) as kit:
        for name, piece in PIECES.items():
            kit.still(f"tack_{name}", FULL_SIZE, partial(medallion.mounted, piece=piece))
        kit.still("tack_glow", GLOW_SIZE, medallion.glow, density=1)
        kit.still("hook_empty", FULL_SIZE, medallion.empty_hook)
        kit.still("hook_locked", FULL_SIZE, medallion.locked_hook)
        for name, order in orders.ORDERS.items():
            kit.still(f"order_{name}", FULL_SIZE, order)
        for name, twist in twists.TWISTS.items():
            kit.still(f"twist_{name}", FULL_SIZE, partial(twists.banner, twist=twist))
        kit.still("ribbon", BADGE_SIZE, badges.rosette, density=3)
        kit.still("nemesis", BADGE_SIZE, badges.nemesis, density=3)
