"""Betting in running on a Full card: a price on each horse's card, the chips, and cashing out."""

from collections.abc import Sequence
from functools import partial

import pygame

from racegame.artspec.theme import CORAL, SAGE
from racegame.betting import chips
from racegame.betting.money import rough
from racegame.rounds.full_card import SINGLES
from racegame.sim.horse_race import BETS_CLOSE, LANES
from racegame.ui.common.context import AnyRoundContext, LiveBetting
from racegame.ui.control import Control, digit_keys
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chips import chip_tray
from racegame.ui.widgets.controls import Quote
from racegame.ui.widgets.paper import STUB_WIDTH
from racegame.ui.widgets.wording import value_words

PRICE_HEIGHT, CHIP_SIZE, CHIP_STEP = 52, 0.8, 84
REACTION_SECONDS, NEWS_SECONDS = 0.12, 2.0


class SeenTick:
    """A press just after prices change was meant for the old ones, so it still carries their tick."""

    def __init__(self, context: AnyRoundContext) -> None:
        self._round, self.tick, self._unseen_for = context.round, context.round.tick, 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        self._unseen_for += seconds * (self.tick != self._round.tick)
        if is_held or self._unseen_for > REACTION_SECONDS:
            self.tick, self._unseen_for = self._round.tick, 0


class Bookmaker:
    """Every control carries the tick of the price that the player saw, so a click gets that price or none."""

    def __init__(self, env: Env, context: AnyRoundContext, live_betting: LiveBetting) -> None:
        self._env, self._context, self._live_betting = env, context, live_betting
        assert context.seat
        self._purse = context.seat.purse
        self._tray = chips.tray(self._purse())  # fixed for the race, so that no chip moves
        self._seen = SeenTick(context)
        self._built: tuple[object, list[Control]] = None, []
        self._news = "", 0.0  # of the last bet, whose ticket may be on a page that is not showing

    def update(self, seconds: float, is_held: bool) -> None:
        self._news = self._news[0], self._news[1] - seconds
        self._seen.update(seconds, is_held)

    def controls(self, top: float, cards: Sequence[Box], tickets: dict[int, Box]) -> list[Control]:
        """`tickets` has the box of each ticket that is showing, by its index in the round."""
        race = self._context.round
        state = (race.tick, len(race.commands), self._seen.tick, self._chip, self._env.settings.odds)
        if self._built[0] != (now := (state, top, cards, tickets)):
            self._built = now, self._build(top, cards, tickets)
        return self._built[1]

    def _build(self, top: float, cards: Sequence[Box], tickets: dict[int, Box]) -> list[Control]:
        prices = [
            self._price(lane, kind, box, card)
            for lane, card in zip(LANES, cards, strict=True)
            for kind, box in zip(
                SINGLES, card.inset(8).bottom_part(PRICE_HEIGHT).columns(1, 1, 1, gap=6), strict=True
            )
        ]
        riding = [index for index in self._context.tickets if index in self._live_betting.prices.worths()]
        stubs = [
            self._cash_out(
                f"cash-out-ticket-{index + 1}", "CASH OUT", [index], box.right_part(STUB_WIDTH - 6)
            )
            for index, box in tickets.items()
            if index in riding and self._live_betting.prices.is_open
        ]
        everything = self._cash_out(
            "cash-out-all", "CASH OUT ALL (X)", riding, self._box(top).inset(12, 10).bottom_part(56)
        )
        everything.keys = (pygame.K_x,)
        return [*self._chips(top), everything, *prices, *stubs]

    def draw(self, canvas: Canvas, top: float) -> None:
        looks = (self._live_betting.prices.is_open, self._news[1] > 0 and self._news[0])
        canvas.cached(self._box(top), looks, partial(self._draw, canvas, self._box(top)))

    def _draw(self, canvas: Canvas, box: Box) -> None:
        is_open = self._live_betting.prices.is_open
        canvas.panel("panel", box)
        words = f"BET UNTIL A HORSE PASSES {BETS_CLOSE}" if is_open else "BETTING HAS CLOSED"
        if self._news[1] > 0:
            words = self._news[0]
        canvas.text(
            words, box.x + 16, box.y + 20, Style("label", 19, SAGE if is_open else CORAL, 1), room=box.w - 28
        )

    def _box(self, top: float) -> Box:
        return Box(40, top + 94, 20 + CHIP_STEP * len(self._tray), 204)

    @property
    def _chip(self) -> int:
        return chips.usable(self._tray, self._env.chosen_chip, self._purse())

    def _why_not_chip(self, cents: int) -> str | None:
        return self._live_betting.prices.why_not_stake(cents, self._purse())

    def _chips(self, top: float) -> list[Control]:
        box = self._box(top)
        places = {
            cents: (box.x + 10 + (number + 0.5) * CHIP_STEP, box.y + 91)
            for number, cents in enumerate(self._tray)
        }
        return chip_tray(self._env, places, CHIP_SIZE, self._chip, self._why_not_chip)

    def _price(self, lane: int, kind: str, box: Box, card: Box) -> Control:
        prices, tick, chip = self._live_betting.prices, self._seen.tick, self._chip
        offer = prices.offer(kind, lane)

        def bet() -> None:
            self._live_betting.bet(tick, kind, lane, chip)
            self._env.audio.play("chip", x=box.cx)
            self._news = (
                f"TICKET {len(self._context.tickets)}: {rough(chip)} {kind.upper()} ON {lane}",
                NEWS_SECONDS,
            )

        return Quote(
            f"{kind}-on-{lane}",
            box,
            bet,
            label=kind.upper(),
            note=self._context.wording(self._env.settings).price(offer) if offer else "–",
            refusal=self._why_not_chip(chip) or prices.why_not_bet(kind, lane),
            hint=value_words(offer, prices.market.chance(kind, (lane,))) if offer else None,
            speaks_from=box._replace(y=card.y - 8),
            keys=digit_keys(lane) if kind == SINGLES[0] else (),
        )

    def _cash_out(self, control_id: str, heading: str, indexes: Sequence[int], box: Box) -> Control:
        prices = self._live_betting.prices
        refusal = prices.why_not_cash_out(indexes)
        return Quote(
            control_id,
            box,
            partial(self._live_betting.cash_out, self._seen.tick, indexes),
            label=heading,
            note="–" if refusal else rough(sum(prices.worths()[index] for index in indexes)),
            primary=True,
            refusal=refusal,
            sound="chips_slide",
        )
