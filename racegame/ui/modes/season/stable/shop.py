"""Draws the forge: its heading, and the cards of the faces and tack that are on offer."""

from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, SAGE
from racegame.betting.money import dollars
from racegame.modes.season.face_sums import offer_lines
from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.tack_room import TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.mount import Mount
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.stable.attention import Ware
from racegame.ui.modes.season.stable.layout import FORGE_HEADING, LIT
from racegame.ui.modes.season.yard import PROPS

TITLE = Style("title", scale.LARGE, CREAM)
BILL = Style("label", scale.SMALL, SAGE, track=1.2)
RISE = Style("label", scale.SMALL, CREAM)
HEADING_PAGE = FORGE_HEADING.inset(22, 0)
TITLE_Y = FORGE_HEADING.y + 32
RISE_Y = FORGE_HEADING.y + 76
ANVIL_X = HEADING_PAGE.x + 18
TITLE_X = HEADING_PAGE.x + 50

NAME = Style("title", scale.LARGE, NIGHT)
AMOUNTS = Style("label", scale.NOTE, FADED)
BAND = Style("number", scale.SMALLER, CREAM, track=0.6)
SENTENCE = Style("body", scale.NOTE, NIGHT)
COST = Style("number", scale.HEADING, NIGHT)
SOLD = Style("voice", scale.LEAD, SAGE)
CARD_MARGIN = 10
SENTENCE_MARGIN = 8
CARD_RADIUS = 12
HELD_REACH = 3
HELD_LINE = 7
PRESSED_DROP = 2
LEADING = 1.18

# These are measured down from a card's top, but for the cost, which is measured up from its foot.
PICTURE_Y = 74
FACE_SIZE = 0.86
BAND_Y = 111
NAME_Y = 160
WORDS_Y = 187
COST_RISE = 32


class CardState(NamedTuple):
    """What is being done to a card, and whether its ware can be paid for."""

    is_hovered: bool
    is_pressed: bool
    is_held: bool
    can_pay: bool


def picture_at(card: Box) -> Point:
    return card.cx, card.y + PICTURE_Y


def draw_heading(canvas: Canvas, view: SeasonView, has_room_for_bill: bool) -> None:
    canvas.panel("panel", FORGE_HEADING)
    canvas.icon("anvil", ANVIL_X, TITLE_Y, tint=CREAM)
    canvas.text("The Forge", TITLE_X, TITLE_Y, TITLE)
    if view.keep_cents and has_room_for_bill:
        bill = f"STABLE BILL TONIGHT: {dollars(view.keep_cents)}"
        canvas.text(bill, HEADING_PAGE.right, TITLE_Y, BILL, RIGHT)
    canvas.text(_rise_words(view), HEADING_PAGE.x, RISE_Y, RISE, room=HEADING_PAGE.w)


def draw_card(canvas: Canvas, box: Box, ware: Ware, state: CardState, mount: Mount) -> None:
    if ware.is_sold:
        canvas.panel("panel", box)
        canvas.text("Sold", *box.centre, SOLD, CENTRE)
        return
    canvas.panel("card_hover" if state.is_hovered or state.is_held else "card", box)
    if state.is_held:
        canvas.outline(box.inset(-HELD_REACH), LIT, CARD_RADIUS + HELD_REACH, HELD_LINE)
    page = box.inset(CARD_MARGIN, 0)
    if state.is_pressed:
        page = page.moved(0, PRESSED_DROP)
    if isinstance(ware, FaceOffer):
        _draw_face(canvas, page, ware, mount)
    else:
        _draw_piece(canvas, page, ware)
    canvas.text(ware.name, page.cx, page.y + NAME_Y, NAME, align=CENTRE, room=page.w)
    cost = dollars(ware.price_cents) if ware.price_cents else "FREE"
    canvas.text(
        cost, page.cx, page.bottom - COST_RISE, COST if state.can_pay else COST.coloured(LOSS), CENTRE
    )


def _rise_words(view: SeasonView) -> str:
    wares = "faces and tack" if view.is_ridden else "faces"
    words = f"Each purchase adds {dollars(view.level_terms.rise_cents)} to the cost of {wares}, all season."
    return f"{words} So far: {dollars(view.rise_cents)}."


def _band_words(offer: FaceOffer) -> str:
    if offer.is_prize:
        return "FAIR PRIZE"
    return "IN FORM" if offer.is_in_form else "GOOD FACE"


def _draw_face(canvas: Canvas, page: Box, offer: FaceOffer, mount: Mount) -> None:
    canvas.picture(canvas.assets[PROPS].picture(f"tile_{offer.kind}", 0, FACE_SIZE), *picture_at(page))
    canvas.text(_band_words(offer), page.cx, page.y + BAND_Y, BAND, CENTRE)
    y = page.y + WORDS_Y
    for line in offer_lines(offer.kind, offer.is_in_form, mount):
        canvas.text(line, page.cx, y + AMOUNTS.size / 2, AMOUNTS, align=CENTRE, room=page.w)
        y += AMOUNTS.size * LEADING


def _draw_piece(canvas: Canvas, page: Box, offer: TackOffer) -> None:
    canvas.picture(canvas.assets[TACK].picture(f"tack_{offer.piece}"), *picture_at(page))
    canvas.paragraph(
        offer.words, page.inset(SENTENCE_MARGIN, 0).moved(0, WORDS_Y), SENTENCE, align=CENTRE, leading=LEADING
    )
