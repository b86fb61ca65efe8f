"""Betting while a Full card race is run: the prices on each horse's card, the chips, and cashing out."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame

from racegame.artspec.theme import CORAL, SAGE
from racegame.betting import chips
from racegame.betting.money import rough
from racegame.rounds.full_card import SINGLES
from racegame.sim.horse_race import BETS_CLOSE, LANES
from racegame.ui.common.context import LiveBetting
from racegame.ui.control import Control, digit_keys
from racegame.ui.games.horse_race.billing import card_boxes
from racegame.ui.games.horse_race.overlay import RaceContext, RaceLayout
from racegame.ui.games.horse_race.seen_tick import SeenTick
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chips import chip_tray
from racegame.ui.widgets.controls import Quote
from racegame.ui.widgets.paper import STUB_WIDTH
from racegame.ui.widgets.wording import value_words

OPEN_HEADING = Style("label", scale.TINY, SAGE, track=1)
CLOSED_HEADING = OPEN_HEADING.coloured(CORAL)

# The panel under the progress bar has a heading, a row of chips, and a button that cashes out everything.
PANEL_X = 40
PANEL_DROP = 94  # from the progress bar's top edge
PANEL_HEIGHT = 204
PANEL_MARGIN = 10  # beside the chips
HEADING_INDENT = 16
HEADING_DROP = 20
HEADING_MARGINS = 28  # on its two sides together
CHIP_DROP = 91
CHIP_STEP = 84
CHIP_SIZE = 0.8
CASH_OUT_ALL_MARGINS = (12, 10)
CASH_OUT_ALL_HEIGHT = 56

# The prices lie along the foot of each horse's card.
PRICE_MARGIN = 8
PRICE_HEIGHT = 52
PRICE_GAP = 6
HINT_RISE = 8  # a price's hint appears this far above the card, so as not to cover it

CASH_OUT_WIDTH = STUB_WIDTH - 6  # of the button on a ticket's stub
NEWS_SECONDS = 2.0
NO_FIGURE = "–"


class Bookmaker:
    """The controls for betting and cashing out in mid-race, and the panel that holds the chips.

    Every control carries the tick of the price that the player saw, so a click gets that price or none.
    """

    def __init__(self, env: Env, context: RaceContext, live_betting: LiveBetting) -> None:
        assert context.seat
        self._env = env
        self._context = context
        self._live_betting = live_betting
        self._prices = live_betting.prices
        self._purse = context.seat.purse
        self._tray = chips.tray(self._purse())  # fixed for the race, so that no chip moves
        self._seen = SeenTick(context.round)
        self._built_for: object = None  # what the controls were built from
        self._controls: list[Control] = []
        self._news = ""  # of the last bet, whose ticket may be on a page that is not showing
        self._news_seconds_left = 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        self._news_seconds_left -= seconds
        self._seen.update(seconds, is_held)

    def controls(self, layout: RaceLayout) -> list[Control]:
        """Return the controls, which are built anew only when something that they show has changed."""
        race = self._context.round
        now = (race.tick, len(race.commands), self._seen.tick, self._chip, self._env.settings.odds, layout)
        if self._built_for != now:
            self._built_for = now
            self._controls = self._build(layout)
        return self._controls

    def draw(self, canvas: Canvas, top: float) -> None:
        panel = self._panel(top)
        heading = self._heading()
        style = OPEN_HEADING if self._prices.is_open else CLOSED_HEADING
        canvas.cached(panel, (heading, style), partial(_draw_panel, canvas, panel, heading, style))

    def _heading(self) -> str:
        if self._news_seconds_left > 0:
            return self._news
        return f"BET UNTIL A HORSE PASSES {BETS_CLOSE}" if self._prices.is_open else "BETTING HAS CLOSED"

    def _panel(self, top: float) -> Box:
        return Box(PANEL_X, top + PANEL_DROP, 2 * PANEL_MARGIN + CHIP_STEP * len(self._tray), PANEL_HEIGHT)

    @property
    def _chip(self) -> int:
        """The cents that a click on a price would stake."""
        return chips.usable(self._tray, self._env.chosen_chip, self._purse())

    def _why_not_chip(self, cents: int) -> str | None:
        return self._prices.why_not_stake(cents, self._purse())

    def _build(self, layout: RaceLayout) -> list[Control]:
        panel = self._panel(layout.top)
        worths = self._prices.worths()
        riding = [index for index in self._context.tickets if index in worths]
        return [
            *self._chips(panel),
            self._cash_out_all(panel, riding),
            *self._price_buttons(card_boxes(layout.bottom, len(LANES))),
            *self._stub_buttons(layout.tickets, riding),
        ]

    def _chips(self, panel: Box) -> list[Control]:
        places = {
            cents: (panel.x + PANEL_MARGIN + (number + 0.5) * CHIP_STEP, panel.y + CHIP_DROP)
            for number, cents in enumerate(self._tray)
        }
        return chip_tray(self._env, places, CHIP_SIZE, self._chip, self._why_not_chip)

    def _price_buttons(self, cards: Sequence[Box]) -> list[Control]:
        buttons = []
        for lane, card in zip(LANES, cards, strict=True):
            row = card.inset(PRICE_MARGIN).bottom_part(PRICE_HEIGHT)
            boxes = row.columns(*[1] * len(SINGLES), gap=PRICE_GAP)
            for kind, box in zip(SINGLES, boxes, strict=True):
                buttons.append(self._price_button(lane, kind, box, card))
        return buttons

    def _price_button(self, lane: int, kind: str, box: Box, card: Box) -> Control:
        tick = self._seen.tick
        chip = self._chip
        offer = self._prices.offer(kind, lane)

        def bet() -> None:
            self._live_betting.bet(tick, kind, lane, chip)
            self._env.audio.play("chip", x=box.cx)
            self._news = f"TICKET {len(self._context.tickets)}: {rough(chip)} {kind.upper()} ON {lane}"
            self._news_seconds_left = NEWS_SECONDS

        return Quote(
            f"{kind}-on-{lane}",
            box,
            bet,
            label=kind.upper(),
            note=self._context.wording(self._env.settings).price(offer) if offer else NO_FIGURE,
            refusal=self._why_not_chip(chip) or self._prices.why_not_bet(kind, lane),
            hint=value_words(offer, self._prices.market.chance(kind, (lane,))) if offer else None,
            speaks_from=box._replace(y=card.y - HINT_RISE),
            keys=digit_keys(lane) if kind == SINGLES[0] else (),
        )

    def _cash_out_all(self, panel: Box, riding: Sequence[int]) -> Control:
        box = panel.inset(*CASH_OUT_ALL_MARGINS).bottom_part(CASH_OUT_ALL_HEIGHT)
        button = self._cash_out_button("cash-out-all", "CASH OUT ALL (X)", riding, box)
        button.keys = (pygame.K_x,)
        return button

    def _stub_buttons(self, tickets: Mapping[int, Box], riding: Sequence[int]) -> list[Control]:
        """Return a button on the stub of each showing ticket that can still be cashed out."""
        if not self._prices.is_open:
            return []
        return [
            self._cash_out_button(
                f"cash-out-ticket-{index + 1}", "CASH OUT", [index], box.right_part(CASH_OUT_WIDTH)
            )
            for index, box in tickets.items()
            if index in riding
        ]

    def _cash_out_button(self, control_id: str, label: str, indexes: Sequence[int], box: Box) -> Control:
        refusal = self._prices.why_not_cash_out(indexes)
        return Quote(
            control_id,
            box,
            partial(self._live_betting.cash_out, self._seen.tick, indexes),
            label=label,
            note=NO_FIGURE if refusal else rough(sum(self._prices.worths()[index] for index in indexes)),
            primary=True,
            refusal=refusal,
            sound="chips_slide",
        )


def _draw_panel(canvas: Canvas, panel: Box, heading: str, style: Style) -> None:
    canvas.panel("panel", panel)
    x, y = panel.x + HEADING_INDENT, panel.y + HEADING_DROP
    canvas.text(heading, x, y, style, room=panel.w - HEADING_MARGINS)
