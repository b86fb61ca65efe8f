"""The board while tickets are on sale, where the host types the counts that the sellers bring."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE
from racegame.commentary.host import announcement
from racegame.modes.host.pool import Pool
from racegame.ui.common.hall import FELT, FIRST_RAIL_BUTTON, menu_button
from racegame.ui.control import ON_KEY, Choice, Control
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk import countdown
from racegame.ui.modes.host.desk.board import (
    ADVICE,
    COUNT,
    BoardScene,
    count_id,
    draw_centred,
    draw_column_heading,
)
from racegame.ui.modes.host.desk.countdown import ClosingCountdown
from racegame.ui.modes.host.desk.figures import FIGURE, draw_figure
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import MAIN

PAYS_WIDTH = 230
CLOCK, TAKINGS = FELT.right_part(620).rows(1.6, 1, gap=14)
PRICE_CAPTION, PRICE, COUNTDOWN_BUTTON = CLOCK.inset(countdown.PADDING).rows(1, 3.6, 1.4)
TAKINGS_PADDING = (28, 14)
HOW_TO_TYPE = "Type each count and press Enter. 12+9 adds two sellers, and +9 adds to what is there."
HOW_TO_CHANGE = "To change a count, click it, or press Tab and then use the up and down arrows."

PAYS = COUNT._replace(size=60, colour=GOLD)
TICKET_PRICE = Style("number", 220, GOLD)
POOL = Style("number", 104, GOLD)
ADVICE_WORDS = Style("label", scale.BODY, CREAM)


class Till(NamedTuple):
    """What the selling board reads, and what it may ask of its director."""

    pool: Callable[[], Pool]
    type_count: Callable[[int, str], None]
    countdown: ClosingCountdown
    steps: Steps


class SellingScene(BoardScene):
    """The horses with their counts and payouts, beside the price of a ticket or else the countdown."""

    has_form = True
    card_width = 720

    def __init__(self, env: Env, bill: Bill, room: Room, till: Till, first_lane: int = 1) -> None:
        super().__init__(env, bill)
        self._room = room
        self._till = till
        self._countdown = till.countdown
        self.focus = count_id(first_lane)
        env.audio.play("paper")

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self.bill.preview)

    def controls(self) -> list[Control]:
        fields = self.count_fields(self._till.pool().sold, self._till.type_count)
        return [*fields, *self._step_buttons(), menu_button(self.env)]

    def update(self, seconds: float) -> None:
        self._countdown.update(seconds)

    def is_moving(self) -> bool:
        return self._countdown.is_running

    def draw(self, canvas: Canvas) -> None:
        pool = self._till.pool()
        self.draw_board(canvas, self.bill.sponsorship, self._room)
        draw_column_heading(canvas, "WOULD PAY", self.box_after_count(1, PAYS_WIDTH))
        for lane in self.lanes:
            self._draw_payout(canvas, lane, pool.payout_cents(lane))
        if self._countdown.has_started:
            self._countdown.draw(canvas, CLOCK)
        else:
            canvas.panel("panel", CLOCK)
            caption = "YOUR TICKETS STAND. MORE AT" if self.bill.is_rerun else "TICKETS ON SALE AT"
            draw_centred(canvas, caption, PRICE_CAPTION, countdown.CAPTION)
            draw_centred(canvas, self.money(pool.terms.ticket_cents), PRICE, TICKET_PRICE)
        canvas.cached(TAKINGS, pool, partial(self._paint_takings, canvas, pool))
        draw_centred(canvas, HOW_TO_TYPE if self.focus else HOW_TO_CHANGE, ADVICE, ADVICE_WORDS)

    def _step_buttons(self) -> list[Control]:
        """A clicker starts the countdown before it closes the betting, and stops it before it goes back."""
        steps = self._till.steps
        if self._countdown.has_started:
            label = "Sell more" if self._countdown.has_rung else "Stop the clock"
            steps = steps._replace(back=Choice("sell-more", label, self._sell_more))
            return [steps.back_button(FIRST_RAIL_BUTTON), steps.on_button(MAIN)]
        start = Button(
            "start-the-countdown",
            COUNTDOWN_BUTTON,
            self._start_countdown,
            label="Start the countdown",
            icon="bell",
            keys=(ON_KEY,),
        )
        return [start, steps.back_button(FIRST_RAIL_BUTTON), replace(steps.on_button(MAIN), keys=())]

    def _start_countdown(self) -> None:
        self._countdown.start(self.bill.terms.countdown_seconds)
        self._take_focus_from("start-the-countdown")

    def _sell_more(self) -> None:
        if self._countdown.has_rung:
            self.env.audio.say(announcement("reopened"))
        self._countdown.reset()
        self._take_focus_from("sell-more")

    def _take_focus_from(self, control_id: str) -> None:
        if self.focus == control_id:
            self.focus = count_id(1)

    def _draw_payout(self, canvas: Canvas, lane: int, cents: int | None) -> None:
        box = self.box_after_count(lane, PAYS_WIDTH)
        canvas.panel("panel", box)
        if cents:
            draw_centred(canvas, self.money(cents), box, PAYS)
        else:
            draw_centred(canvas, "–", box, PAYS.coloured(SAGE))

    def _paint_takings(self, canvas: Canvas, pool: Pool) -> None:
        whole, sold, last = TAKINGS.inset(*TAKINGS_PADDING).rows(2, 1, 1)
        canvas.panel("panel", TAKINGS)
        draw_figure(canvas, "The pool", self.money(pool.cents), whole, POOL)
        draw_figure(canvas, "Tickets sold", f"{sum(pool.sold):,}", sold)
        if pool.carried_in_cents:
            draw_figure(canvas, "Carried over", self.money(pool.carried_in_cents), last)
        else:
            draw_figure(
                canvas, "Raised so far", self.money(self._room.raised_cents), last, FIGURE.coloured(MINT)
            )
