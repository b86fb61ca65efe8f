"""Draws the rack under the die: the hooks, and a key to the words that tack uses."""

from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, SAGE, SLATE
from racegame.betting.money import dollars
from racegame.modes.season.tack_room import FOR_NEIGHBOURS, LABELS, TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.mount import BAD, GOOD
from racegame.sim.tack import Piece
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.stable.layout import LIT, RACK, RACK_CAPTION
from racegame.ui.modes.season.yard import PROPS

KEY = Style("label", scale.SMALLER, SAGE, track=1.2)
KEY_MARGIN = 22
KEY_GAP = 22  # between its three parts
KEY_WORD_GAP = 6
KEY_TILE_SIZE = 0.23
KEY_TILE_STEP = 32
QUESTION = Style("number", scale.NOTE, LIT, track=0.8)

PIECE_SIZE = 0.75
PIECE_X = 47  # from a hook's left edge, as is the next
NAME_X = 94
NAME = Style("label", scale.SMALL, CREAM)
LINE_HEIGHT = 25
HOOK_RADIUS = 12
TARGET_LINE = 3


class Hook(NamedTuple):
    """How one hook looks."""

    piece: Piece | None
    gold_level: int
    is_target: bool  # the piece in hand may go here
    is_hovered: bool


def picture_at(hook: Box) -> Point:
    return hook.x + PIECE_X, hook.cy


def draw_rack(canvas: Canvas, view: SeasonView, held: TackOffer | None) -> None:
    canvas.panel("panel", RACK)
    if held is None:
        _draw_key(canvas, view)
    elif not view.can_pay(held.price_cents):
        words = f"IT COSTS {dollars(held.price_cents)}, AND YOU HAVE {dollars(view.purse_cents)}"
        canvas.text(words, *RACK_CAPTION.centre, QUESTION.coloured(CORAL), CENTRE)
    elif view.has_free_hook:
        words = f"CLICK AN EMPTY HOOK TO BUY IT FOR {dollars(held.price_cents)}"
        canvas.text(words, *RACK_CAPTION.centre, QUESTION, CENTRE)
    else:
        words = "WHICH WILL YOU GIVE UP? THERE IS NO REFUND"
        canvas.text(words, *RACK_CAPTION.centre, QUESTION.coloured(CORAL), CENTRE)


def draw_hook(canvas: Canvas, box: Box, hook: Hook) -> None:
    if hook.is_hovered:
        canvas.fill(box, SLATE, HOOK_RADIUS)
    if hook.is_target:
        canvas.outline(box, CORAL if hook.piece else LIT, HOOK_RADIUS, TARGET_LINE)
    sprite = f"tack_{hook.piece}" if hook.piece else "hook_empty"
    canvas.picture(canvas.assets[TACK].picture(sprite, 0, PIECE_SIZE), *picture_at(box))
    room = box.w - NAME_X
    lines = canvas.type.wrap(LABELS[hook.piece].name, NAME, room) if hook.piece else ["Empty", "hook"]
    if hook.piece == "gold_bit":
        lines = [*lines, f"now +{hook.gold_level}"]
    style = NAME if hook.piece or hook.is_hovered else NAME.coloured(SAGE)
    y = box.cy - LINE_HEIGHT * (len(lines) - 1) / 2
    for line in lines:
        canvas.text(line, box.x + NAME_X, y, style, room=room)
        y += LINE_HEIGHT


def _draw_key(canvas: Canvas, view: SeasonView) -> None:
    x = RACK_CAPTION.x + KEY_MARGIN
    y = RACK_CAPTION.cy
    for word, kinds in (("GOOD", GOOD), ("BAD", BAD)):
        x += canvas.text(word, x, y, KEY) + KEY_WORD_GAP
        for kind in kinds:
            tile = canvas.assets[PROPS].picture(f"tile_{kind}", 0, KEY_TILE_SIZE)
            canvas.picture(tile, x + KEY_TILE_STEP / 2, y)
            x += KEY_TILE_STEP
        x += KEY_GAP
    on_sale = [offer.piece for offer in view.tack_offers if not offer.is_sold]
    if any(piece in FOR_NEIGHBOURS for piece in (*view.horse.tack, *on_sale)):
        canvas.text("“BESIDE” IS EDGE TO EDGE", x, y, KEY)
