"""Betting in running on a Full card: a price on each horse's card, the chips, and cashing out."""

from collections.abc import Sequence
from functools import partial

import pygame

from racegame.betting import chips
from racegame.betting.money import rough
from racegame.modes.full_card import SINGLES
from racegame.modes.rulebook import spoken
from racegame.sim.horse_race import BETS_CLOSE, LANES
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.scenes.show import AnyShow, Window
from racegame.ui.theme import CORAL, SAGE
from racegame.ui.widgets.chips import chip_tray
from racegame.ui.widgets.control import Control, Quote, digit_keys
from racegame.ui.widgets.paper import STUB_WIDTH
from racegame.ui.widgets.wording import value_words

PRICE_HEIGHT, CHIP_SIZE, CHIP_STEP = 52, 0.8, 84
REACTION_SECONDS, NEWS_SECONDS = 0.12, 2.0


class SeenTick:
    """A press just after prices change was meant for the old ones, so it still carries their tick."""

    def __init__(self, show: AnyShow) -> None:
        self._round, self.tick, self._unseen_for = show.round, show.round.tick, 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        self._unseen_for += seconds * (self.tick != self._round.tick)
        if is_held or self._unseen_for > REACTION_SECONDS:
            self.tick, self._unseen_for = self._round.tick, 0


class Bookmaker:
    """Every control carries the tick of the price that the player saw, so a click gets that price or none."""

    def __init__(self, env: Env, show: AnyShow, window: Window) -> None:
        self._env, self._show, self._window = env, show, window
        assert show.seat
        self._purse = show.seat.purse
        self._tray = chips.tray(self._purse())  # fixed for the race, so that no chip moves
        self._seen = SeenTick(show)
        self._built: tuple[object, list[Control]] = None, []
        self._news = "", 0.0  # of the last bet, whose ticket may be on a page that is not showing

    def update(self, seconds: float, is_held: bool) -> None:
        self._news = self._news[0], self._news[1] - seconds
        self._seen.update(seconds, is_held)

    def controls(self, top: float, cards: Sequence[Box], tickets: dict[int, Box]) -> list[Control]:
        """`tickets` has the box of each ticket that is showing, by its index in the round."""
        race = self._show.round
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
        riding = [index for index in self._show.tickets if index in self._window.prices.worths()]
        stubs = [
            self._cash_out(
                f"Cash out ticket {index + 1}", "CASH OUT", [index], box.right_part(STUB_WIDTH - 6)
            )
            for index, box in tickets.items()
            if index in riding and self._window.prices.is_open
        ]
        everything = self._cash_out(
            "Cash out all", "CASH OUT ALL (X)", riding, self._box(top).inset(12, 10).bottom_part(56)
        )
        everything.keys = (pygame.K_x,)
        return [*self._chips(top), everything, *prices, *stubs]

    def draw(self, canvas: Canvas, top: float) -> None:
        looks = (self._window.prices.is_open, self._news[1] > 0 and self._news[0])
        canvas.remember(self._box(top), looks, partial(self._draw, canvas, self._box(top)))

    def _draw(self, canvas: Canvas, box: Box) -> None:
        is_open = self._window.prices.is_open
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
        return self._window.prices.why_not_stake(cents, self._purse())

    def _chips(self, top: float) -> list[Control]:
        box = self._box(top)
        places = {
            cents: (box.x + 10 + (number + 0.5) * CHIP_STEP, box.y + 91)
            for number, cents in enumerate(self._tray)
        }
        return chip_tray(self._env, places, CHIP_SIZE, self._chip, self._why_not_chip)

    def _price(self, lane: int, kind: str, box: Box, card: Box) -> Control:
        prices, tick, chip = self._window.prices, self._seen.tick, self._chip
        offer = prices.offer(kind, lane)

        def bet() -> None:
            self._window.bet(tick, kind, lane, chip)
            self._env.audio.play("chip", x=box.cx)
            self._news = (
                f"TICKET {len(self._show.tickets)}: {rough(chip)} {kind.upper()} ON {lane}",
                NEWS_SECONDS,
            )

        return Quote(
            f"{spoken(kind)} on {lane}",
            box,
            bet,
            caption=kind.upper(),
            note=self._env.wording(self._show.programme).price(offer) if offer else "–",
            refusal=self._why_not_chip(chip) or prices.why_not_bet(kind, lane),
            hint=value_words(offer, prices.market.chance(kind, (lane,))) if offer else None,
            speaks_from=box._replace(y=card.y - 8),
            keys=digit_keys(lane) if kind == SINGLES[0] else (),
        )

    def _cash_out(self, label: str, heading: str, indexes: Sequence[int], box: Box) -> Control:
        prices = self._window.prices
        refusal = prices.why_not_cash_out(indexes)
        return Quote(
            label,
            box,
            partial(self._window.cash_out, self._seen.tick, indexes),
            caption=heading,
            note="–" if refusal else rough(sum(prices.worths()[index] for index in indexes)),
            primary=True,
            refusal=refusal,
            sound="chips_slide",
        )
