"""How to bet, as four cards with a picture and a sentence each."""

import math
from collections.abc import Sequence
from functools import partial

from racegame.artspec.looks import Look
from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT, PINE
from racegame.modes.host.rulebook import how_to_bet
from racegame.modes.host.terms import Terms
from racegame.ui.common.hall import FELT, FIRST_RAIL_BUTTON, HallScene, menu_button
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.fitting import LEADING, draw_fitted
from racegame.ui.modes.host.show.number import draw_number
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.rail import MAIN

TITLE_AT = (40, 84)
CARD_GAP = 20
CARD_RADIUS = 18
CARD_PADDING = 14
CARD_ROWS = (290, 104, 274)  # the picture, the heading and the sentence, in proportion
SENTENCE_MARGIN = 6
PICTURE_RADIUS = 10
SKY = "#bfe0dc"
TURF = "#6fae62"
TURF_SHARE = 0.3  # of a picture's height
CAUSE_NOTE = Box(384, 944, 1012, 104)

CLOTH_STEP = 96
CLOTH_SIDE = 86
TICKET_SIZE = (350, 170)
TICKET_PADDING = 16
TICKET_COLUMNS = (1, 2.4)  # the horse's number, and the words
TICKET_ROWS = (1, 2.2)
HORSE_SIZE = 0.98
NOSE_OFFSET = 172  # from the middle of the picture
HOOF_RISE = 34
COIN_SIDE = 130
COIN_RIM = 8
COIN_OFFSETS = ((-112, 30), (112, 30), (0, -16))
COIN_EDGE = "#b97f1c"
SIGN_SHARE = 0.6  # of the width of a coin's face

TITLE = Style("title", 104, CREAM)
HEADING = Style("number", 68, LOSS)
SENTENCE = Style("label", 54, NIGHT)
NOTE = Style("label", 54, CREAM)
TICKET_CAPTION = Style("label", scale.LARGE, NIGHT, track=3)
PRICE = Style("number", 110, NIGHT)
COIN_SIGN = Style("number", 84, NIGHT)


class HowToBetScene(HallScene):
    """Tells the guests what to do, in the night's own prices."""

    def __init__(self, env: Env, terms: Terms, steps: Steps, look: Look) -> None:
        """`look` is that of the horse in the picture."""
        super().__init__(env)
        self._terms = terms
        self._steps = steps
        self._horse = HorseFile("gallop", (Outfit(look, 1, HORSE_SIZE),), packed=True, still=True)
        self.focus = steps.on.id

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), self._horse)

    def controls(self) -> list[Control]:
        return [
            self._steps.back_button(FIRST_RAIL_BUTTON),
            self._steps.on_button(MAIN),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(ROOM)
        canvas.text("How to bet", *TITLE_AT, TITLE)
        canvas.cached(FELT, None, partial(self._paint_cards, canvas))
        if percent := self._terms.cause_percent:
            note = f"{percent}% of ticket sales goes to {self._terms.cause or 'the cause'}"
            canvas.panel("panel", CAUSE_NOTE)
            draw_fitted(canvas, note, CAUSE_NOTE.inset(CARD_PADDING, 0), NOTE, CENTRE)

    def _paint_cards(self, canvas: Canvas) -> None:
        pictures = (self._draw_numbers, self._draw_ticket, self._draw_horse, self._draw_coins)
        cards = FELT.columns(*[1] * len(pictures), gap=CARD_GAP)
        steps = zip(how_to_bet(self._terms).items(), pictures, cards, strict=True)
        for (heading, sentence), draw_picture, card in steps:
            picture, upper, lower = card.inset(CARD_PADDING).rows(*CARD_ROWS)
            canvas.fill(card, CREAM, CARD_RADIUS)
            canvas.fill(picture, PINE, PICTURE_RADIUS)
            draw_picture(canvas, picture)
            canvas.text(heading, *upper.centre, HEADING, align=CENTRE, room=upper.w)
            canvas.paragraph(sentence, lower.inset(SENTENCE_MARGIN, 0), SENTENCE, CENTRE, leading=LEADING)

    def _draw_numbers(self, canvas: Canvas, box: Box) -> None:
        across = math.ceil(self._terms.runners / 2)
        grid = Box.around(*box.centre, across * CLOTH_STEP, 2 * CLOTH_STEP)
        cells = [cell for row in grid.rows(1, 1) for cell in row.columns(*[1] * across)]
        for lane, cell in zip(self._terms.lanes, cells, strict=True):
            draw_number(canvas, lane, Box.around(*cell.centre, CLOTH_SIDE, CLOTH_SIDE))

    def _draw_ticket(self, canvas: Canvas, box: Box) -> None:
        ticket = Box.around(*box.centre, *TICKET_SIZE)
        stub, words = ticket.inset(TICKET_PADDING).columns(*TICKET_COLUMNS, gap=TICKET_PADDING)
        caption, price = words.rows(*TICKET_ROWS)
        canvas.fill(ticket, GOLD, PICTURE_RADIUS)
        draw_number(canvas, 1, Box.around(*stub.centre, stub.w, stub.w))
        canvas.text("TICKET", *caption.centre, TICKET_CAPTION, CENTRE)
        amount = self._terms.money(self._terms.ticket_cents)
        canvas.text(amount, *price.centre, PRICE, align=CENTRE, room=price.w)

    def _draw_horse(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, SKY, PICTURE_RADIUS)
        canvas.fill(box.bottom_part(TURF_SHARE * box.h), TURF, PICTURE_RADIUS)
        horse = canvas.assets[self._horse][0].frames.at(0)
        canvas.picture(horse, box.cx + NOSE_OFFSET, box.bottom - HOOF_RISE)

    def _draw_coins(self, canvas: Canvas, box: Box) -> None:
        for across, down in COIN_OFFSETS:
            coin = Box.around(box.cx + across, box.cy + down, COIN_SIDE, COIN_SIDE)
            face = coin.inset(COIN_RIM)
            canvas.fill(coin, COIN_EDGE, coin.h / 2)
            canvas.fill(face, GOLD, face.h / 2)
            canvas.text(self._terms.sign, *face.centre, COIN_SIGN, align=CENTRE, room=face.w * SIGN_SHARE)
