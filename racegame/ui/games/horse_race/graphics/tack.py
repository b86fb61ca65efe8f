"""The tack that a ridden horse wears, hung in a column, with what each piece added to the last move."""

from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.theme import CORAL, GOLD, NIGHT
from racegame.sim.orders import ORDERS
from racegame.sim.tack import MOST_WORN, Piece
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import KitFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.words import with_sign

TACK = KitFile("season/tack", ready=tuple(f"order_{order}" for order in ORDERS))  # with the orders and twists

RACK = Box(40, 140, 124, 208)  # its y is from the top of the graphics
MARGIN = 6
RADIUS = 10
FIRED_LINE = 3
FIRED_INDENT = 30  # of a piece that has moved over to make room for its amount
PIECE_SIZE = 0.56
GLOW_SIZE = 0.46
SWOLLEN_SIZE = 0.66  # for a moment, as it fires
AMOUNT_INDENT = 86
AMOUNT_ROOM = 42
AMOUNT_PLATE = (48, 40)  # which keeps the glow from behind it
PLATE_RADIUS = 6

GAIN = Style("number", scale.LEAD, GOLD)
LOSS = GAIN.coloured(CORAL)


def draw_tack(
    canvas: Canvas, worn: Sequence[Piece], fired: Mapping[Piece, int], box: Box, is_fresh: bool
) -> None:
    """Draw the pieces, with those that have fired lit. `is_fresh` is for the moment at which they do."""
    looks = (tuple(fired.items()), is_fresh)
    canvas.cached(box, looks, partial(_paint, canvas, worn, fired, box, is_fresh))


def _paint(
    canvas: Canvas, worn: Sequence[Piece], fired: Mapping[Piece, int], box: Box, is_fresh: bool
) -> None:
    art = canvas.assets[TACK]
    canvas.panel("panel", box)
    hooks = box.inset(MARGIN).rows(*[1] * MOST_WORN)
    for hook in hooks[len(worn) :]:
        canvas.picture(art.picture("hook_empty", 0, PIECE_SIZE), *hook.centre)
    for piece, hook in zip(worn, hooks, strict=False):
        if piece not in fired:
            canvas.picture(art.picture(f"tack_{piece}", 0, PIECE_SIZE), *hook.centre)
            continue
        size = SWOLLEN_SIZE if is_fresh else PIECE_SIZE
        style = LOSS if fired[piece] < 0 else GAIN
        x = hook.x + FIRED_INDENT if fired[piece] else hook.cx
        canvas.outline(hook, style.colour, RADIUS, FIRED_LINE)
        canvas.picture(art.picture("tack_glow", 0, GLOW_SIZE), x, hook.cy)
        canvas.picture(art.picture(f"tack_{piece}", 0, size), x, hook.cy)
        if not fired[piece]:
            continue  # its work is in the figure of the face or of the order
        canvas.fill(Box.around(hook.x + AMOUNT_INDENT, hook.cy, *AMOUNT_PLATE), NIGHT, PLATE_RADIUS)
        amount = with_sign(fired[piece])
        canvas.text(amount, hook.x + AMOUNT_INDENT, hook.cy, style, align=CENTRE, room=AMOUNT_ROOM)
