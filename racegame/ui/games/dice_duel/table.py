"""Draws the dice table at any moment of a throw."""

import math
from collections.abc import Sequence

from racegame.artspec.stage import CUP_TILTS, HOUSE_RING, PLAYER_RING
from racegame.artspec.theme import CREAM, NIGHT, SAGE
from racegame.sim.dice_duel import PIPS, Hand, Throw
from racegame.ui.games.dice_duel.throw import CUPS, Die, cup_tilt
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text.lettering import Style

TABLE, PROPS = SheetFile("dice/table"), SheetFile("dice/props")
TUMBLES = {(side, face): SheetFile(f"dice/{side}_{face}", packed=True) for side in CUPS for face in PIPS}
ART: Sequence[AnyAsset] = (TABLE, PROPS, *TUMBLES.values())

SIDES = (("player", "YOU", PLAYER_RING, "win"), ("house", "HOUSE", HOUSE_RING, "lose"))
TITLE = Box(40, 18, 310, 76)
PLAQUE_Y, FLARE_SECONDS = 290, 0.3


def _landed(side: str, dice: Sequence[Die]) -> float:
    return max((die.lands for die in dice if die.side == side), default=math.inf)


def draw_title(canvas: Canvas) -> None:
    canvas.panel("panel", TITLE)
    canvas.text("Dice Duel", *TITLE.centre, Style("title", 50, CREAM), CENTRE)


def draw_scores(canvas: Canvas, throw: Throw | None, dice: Sequence[Die], time: float) -> None:
    result = throw.result if throw and all(time >= die.lands for die in dice) else None
    for number, (side, title, ring, winning) in enumerate(SIDES):
        hand = throw[number] if throw and time >= _landed(side, dice) else None
        _draw_plaque(canvas, title, ring[0], hand, result == winning)


def draw_table(canvas: Canvas, throw: Throw | None, dice: Sequence[Die], time: float, lively: bool) -> None:
    props = canvas.assets[PROPS]
    canvas.backdrop(TABLE)
    is_over = all(time >= die.lands for die in dice)
    for hand, (side, _, ring, winning) in zip(throw or (), SIDES, strict=False):
        is_beaten = throw and is_over and throw.result not in (winning, "push")
        if hand.is_pair and not is_beaten and (age := time - _landed(side, dice)) >= 0:
            canvas.picture(props["flare"].at(age / FLARE_SECONDS if lively else 1), *ring)
    _draw_dice(canvas, [die for die in dice if time >= die.thrown], time)
    for side, (x, y) in CUPS.items():
        thrown = next((die.thrown for die in dice if die.side == side), None)
        tilt = cup_tilt(time, thrown) if thrown and lively else 0
        canvas.picture(props["cup_shadow"][0], x, y)
        canvas.picture(
            props[f"{side}_cup"][min(range(len(CUP_TILTS)), key=lambda i: abs(CUP_TILTS[i] - tilt))], x, y
        )


def _draw_dice(canvas: Canvas, dice: Sequence[Die], time: float) -> None:
    for part in ("shadow", "die"):
        for die in sorted(dice, key=lambda die: die.position(time)[1]):
            frames = canvas.assets[TUMBLES[die.side, die.face]][part]
            canvas.picture(frames.at(die.tumble(time)), *die.position(time))


def _draw_plaque(canvas: Canvas, title: str, x: float, hand: Hand | None, won: bool) -> None:
    ink = NIGHT if won else CREAM
    canvas.picture(canvas.assets[PROPS]["plaque"][won], x, PLAQUE_Y)
    canvas.text(title, x - 138, PLAQUE_Y, Style("number", 36, ink, 2.5))
    if won:
        canvas.icon("crown", x, PLAQUE_Y - 66, 1.5, "#fbd06a")
    if hand is None:
        canvas.text("?", x + 110, PLAQUE_Y, Style("number", 64, SAGE), CENTRE)
    elif hand.is_pair:
        canvas.text(f"Pair of {hand.first}s", x + 142, PLAQUE_Y, Style("number", 44, ink), RIGHT)
    else:
        canvas.text(str(hand.total), x + 134, PLAQUE_Y, Style("number", 76, ink), RIGHT)
