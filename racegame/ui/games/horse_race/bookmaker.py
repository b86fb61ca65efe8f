"""Betting while a Full card race is run: the prices, the chips, and cashing out."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from racegame.artspec.theme import CORAL, GOLD, SAGE
from racegame.betting import chips
from racegame.betting.boxes import TicketGroup, grouped
from racegame.betting.exotics import MEANINGS
from racegame.betting.money import rough
from racegame.betting.tickets import Offer
from racegame.rounds.full_card import SINGLES
from racegame.sim.horse_race import BETS_CLOSE, LANES
from racegame.ui.common.context import LiveBetting
from racegame.ui.control import Control, digit_keys
from racegame.ui.games.horse_race import price_band
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.overlay import RaceContext, RaceLayout
from racegame.ui.games.horse_race.price_band import NO_FIGURE, PriceButton, Remark
from racegame.ui.games.horse_race.shown_prices import ShownPrices
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chips import chip_tray
from racegame.ui.widgets.controls import Button, Quote
from racegame.ui.widgets.paper import STUB_WIDTH
from racegame.ui.widgets.wording import value_words

READING_SECONDS = 2.8  # of rest after each move, while betting is open
NEWS_SECONDS = 2.0  # of a refusal too, which is then down while the next prices are read

HEADING = Style("label", scale.TINY, SAGE, track=1)
WARNING = HEADING.coloured(CORAL)
NEWS = HEADING.coloured(GOLD)

# The panel at the top left has a heading, a row of chips, and a button that cashes out everything.
PANEL_X = 40
PANEL_DROP = 140  # from the running order's top edge
PANEL_HEIGHT = 196
PANEL_MARGIN = 10  # beside the chips
HEADING_HEIGHT = 40
HEADING_MARGINS = 24  # on its two sides together
CHIP_DROP = 86
CHIP_STEP = 83
CHIP_SIZE = 0.78
CASH_OUT_ALL_MARGINS = (12, 10)
CASH_OUT_ALL_HEIGHT = 56

CASH_OUT_WIDTH = STUB_WIDTH - 6  # of the button on a ticket's stub


class News(NamedTuple):
    """What has just happened, which is shown for a moment in place of the panel's heading."""

    words: str
    style: Style = NEWS
    bought: Offer | None = None  # if it was a bet


class Bookmaker:
    """The controls for betting and cashing out in mid-race, and the panel that holds the chips.

    All that it displays comes from `shown`, and it is put away once that says that betting has closed.
    """

    def __init__(self, env: Env, context: RaceContext, live_betting: LiveBetting) -> None:
        assert context.seat
        self.shown = ShownPrices(context.round)
        self._env = env
        self._context = context
        self._live_betting = live_betting
        self._seat = context.seat
        self._tray = chips.tray(self._seat.purse())  # fixed for the race, so that no chip moves
        self._kind = SINGLES[0]  # of the open tab
        self._built_for: object = None  # what the controls were built from
        self._controls: list[Control] = []
        self._news: News | None = None
        self._news_seconds_left = 0.0

    def rest_seconds(self) -> float:
        """Return the time for reading the prices that follow the turn that is beginning."""
        return READING_SECONDS if self._live_betting.prices.is_open else 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        self.shown.update(seconds, is_held)
        self._news_seconds_left -= seconds
        if self._news_seconds_left <= 0:
            self._news = None

    def react(self, cues: Sequence[Cue]) -> None:
        was_open = self.shown.is_open
        self.shown.react(cues)
        if was_open and not self.shown.is_open:
            self._announce(News("BETTING HAS CLOSED", WARNING))

    def controls(self, layout: RaceLayout) -> list[Control]:
        """Return the controls, which are built anew only when something that they show has changed."""
        shown = self.shown
        if not shown.is_open:
            return []
        prices = (shown.tick, shown.seen_tick, shown.are_settled, len(self._context.round.commands))
        now = (prices, self._kind, self._chip, self._news, self._env.settings.odds, layout)
        if self._built_for != now:
            self._built_for = now
            self._controls = self._build(layout)
        return self._controls

    def draw(self, canvas: Canvas, top: float) -> None:
        panel = self._panel(top)
        if not self.shown.is_open:
            if not self._news:
                return
            panel = panel.top_part(HEADING_HEIGHT)
        heading = self._heading()
        canvas.cached(panel, heading, partial(_draw_panel, canvas, panel, *heading))

    def _heading(self) -> tuple[str, Style]:
        if self._news:
            return self._news.words, self._news.style
        if self.shown.is_about_to_close:
            return "BETTING IS ABOUT TO CLOSE", WARNING
        return f"BET UNTIL A HORSE PASSES {BETS_CLOSE}", HEADING

    def _announce(self, news: News) -> None:
        self._news = news
        self._news_seconds_left = NEWS_SECONDS

    def _panel(self, top: float) -> Box:
        return Box(PANEL_X, top + PANEL_DROP, 2 * PANEL_MARGIN + CHIP_STEP * len(self._tray), PANEL_HEIGHT)

    @property
    def _chip(self) -> int:
        """The cents that a click on a price would stake."""
        return chips.usable(self._tray, self._env.chosen_chip, self._seat.purse())

    def _why_not_chip(self, cents: int) -> str | None:
        return self.shown.why_not_stake(cents, self._seat.purse())

    def _build(self, layout: RaceLayout) -> list[Control]:
        panel = self._panel(layout.top)
        return [
            *self._chips(panel),
            self._cash_out_all(panel),
            *map(self._tab, SINGLES, price_band.tab_boxes(layout.bottom)),
            *map(self._price_button, LANES, price_band.price_boxes(layout.bottom)),
            *self._stub_buttons(layout.tickets),
        ]

    def _chips(self, panel: Box) -> list[Control]:
        places = {
            cents: (panel.x + PANEL_MARGIN + (number + 0.5) * CHIP_STEP, panel.y + CHIP_DROP)
            for number, cents in enumerate(self._tray)
        }
        return chip_tray(self._env, places, CHIP_SIZE, self._chip, self._why_not_chip)

    def _tab(self, kind: str, box: Box) -> Control:
        def choose() -> None:
            self._kind = kind

        return Button(
            f"{kind}-prices",
            box,
            choose,
            label=kind,
            selected=kind == self._kind,
            hint=f"Prices to finish {MEANINGS[kind]}",
            sound="tab",
        )

    def _price_button(self, lane: int, box: Box) -> Control:
        kind = self._kind
        chip = self._chip
        seen_tick = self.shown.seen_tick
        offer = self.shown.offer(kind, lane)

        def bet() -> None:
            ticket = self._live_betting.bet(seen_tick, kind, lane, chip)
            self._env.audio.play("chip", x=box.cx)
            number = len(grouped(self._context.tickets))
            words = f"TICKET {number}: {rough(chip)} {kind.upper()} ON {lane}"
            self._announce(News(words, bought=ticket.offer))

        return PriceButton(
            f"{kind}-on-{lane}",
            box,
            bet,
            lane=lane,
            name=self._context.preview.names[lane - 1],
            figure=self._context.wording(self._env.settings).price(offer) if offer else None,
            remark=self._remark(kind, lane),
            is_settled=self.shown.are_settled,
            refusal=self._why_not_chip(chip) or self.shown.why_not_bet(kind, lane),
            refusal_seconds=NEWS_SECONDS,
            hint=value_words(offer, self.shown.market.chance(kind, (lane,))) if offer else None,
            keys=digit_keys(lane),
            ignores_second_click=True,
        )

    def _remark(self, kind: str, lane: int) -> Remark:
        """Return what goes under a price: what a bet on it has just got, or else how it last changed."""
        wording = self._context.wording(self._env.settings)
        bought = self._news.bought if self._news else None
        if bought and (bought.kind, bought.selection) == (kind, (lane,)):
            return price_band.price_got(bought, wording)
        if not self.shown.are_settled:
            return Remark()
        before = self.shown.previous().offer(kind, lane)
        return price_band.price_change(before, self.shown.offer(kind, lane), wording)

    def _cash_out_all(self, panel: Box) -> Control:
        """A click asks for the amount that is shown, or better. The key takes whatever there is."""

        def take_present_value() -> None:
            self._cash_out(None, self._live_betting.prices.riding(self._seat.number), box)

        box = panel.inset(*CASH_OUT_ALL_MARGINS).bottom_part(CASH_OUT_ALL_HEIGHT)
        riding = self.shown.riding(self._seat.number)
        button = self._cash_out_button("cash-out-all", "CASH OUT ALL (X)", riding, box)
        button.keys = (pygame.K_x,)
        button.key_action = take_present_value
        button.hint = "X takes their value at that moment, even if it has just fallen"
        return button

    def _stub_buttons(self, boxes: Mapping[int, Box]) -> list[Control]:
        """Return a button on the stub of each showing ticket that has not been cashed out."""
        cashed_out = self._context.round.cashed_out
        buttons = []
        for number, ticket in enumerate(grouped(self._context.tickets), start=1):
            riding = [index for index in ticket.lines if index not in cashed_out]
            if riding and ticket.index in boxes:
                buttons.append(self._stub_button(number, ticket, riding, boxes[ticket.index]))
        return buttons

    def _stub_button(self, number: int, ticket: TicketGroup, riding: Sequence[int], box: Box) -> Control:
        stub = box.right_part(CASH_OUT_WIDTH)
        button = self._cash_out_button(f"cash-out-ticket-{number}", "CASH OUT", riding, stub)
        # This leaves no room above it, so a tooltip goes below, and does not cover Pause and the speeds.
        button.speaks_from = stub.bottom_part(stub.bottom - self._env.view.bounds.y)
        if ticket.is_box:
            best_cents = max(ticket.lines[index].pays_cents for index in riding)
            button.hint = f"Sells the whole box. Left to ride, it pays up to {rough(best_cents)}."
        elif ticket.index not in self.shown.worths():
            button.refusal = "Its value is shown when the horses have moved."
        return button

    def _cash_out_button(self, control_id: str, label: str, indexes: Sequence[int], box: Box) -> Control:
        refusal = self.shown.why_not_cash_out(indexes)
        return Quote(
            control_id,
            box,
            partial(self._cash_out, self.shown.seen_tick, indexes, box),
            label=label,
            note=NO_FIGURE if refusal else rough(self.shown.worth(indexes)),
            primary=self.shown.are_settled,  # so that its gold rim says that the amount is live
            refusal=refusal,
            refusal_seconds=NEWS_SECONDS,
            ignores_second_click=True,
            sound=None,
        )

    def _cash_out(self, seen_tick: int | None, indexes: Sequence[int], button: Box) -> None:
        cents = self._live_betting.cash_out(seen_tick, indexes)
        self._env.audio.play("chips_slide", x=button.cx)
        self._announce(News(f"CASHED OUT FOR {rough(cents)}"))


def _draw_panel(canvas: Canvas, panel: Box, heading: str, style: Style) -> None:
    canvas.panel("panel", panel)
    line = panel.top_part(HEADING_HEIGHT)
    canvas.text(heading, *line.centre, style, align=CENTRE, room=panel.w - HEADING_MARGINS)
