"""Betting in running on a Full card: a price on each horse's card, the chips, and cashing out."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.betting import chips
from racegame.betting.money import MIN_STAKE, rough
from racegame.modes.full_card import SINGLES
from racegame.modes.rulebook import spoken
from racegame.sim.horse_race import BETS_CLOSE, LANES
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.scenes.show import AnyShow, Window
from racegame.ui.theme import CORAL, SAGE
from racegame.ui.widgets.chips import chip_control
from racegame.ui.widgets.control import Control, Quote, digit_keys
from racegame.ui.widgets.paper import STUB_WIDTH
from racegame.ui.widgets.wording import value_words

PRICE_HEIGHT, CHIP_SIZE, CHIP_STEP = 52, 0.8, 84


class Bookmaker:
    """Every control carries the tick that it was drawn at, so a click gets that price or none."""

    def __init__(self, env: Env, show: AnyShow, window: Window, on_bet: Callable[[], None]) -> None:
        self._env, self._show, self._window, self._on_bet = env, show, window, on_bet
        self._tray = chips.tray(show.seat.purse())  # fixed for the race, so that no chip moves

    def controls(self, top: float, cards: Sequence[Box], tickets: dict[int, Box]) -> list[Control]:
        """`tickets` has the box of each ticket that is showing, by its index in the round."""
        prices = [
            self._price(lane, kind, box, card)
            for lane, card in zip(LANES, cards, strict=True)
            for kind, box in zip(
                SINGLES, card.inset(8).bottom_part(PRICE_HEIGHT).columns(1, 1, 1, gap=6), strict=True
            )
        ]
        cashed = self._show.round.cashed_out
        stubs = [self._cash_out(index, box) for index, box in tickets.items() if index not in cashed]
        return [*self._chips(top), *prices, *(stubs if self._window.prices.is_open else ())]

    def draw(self, canvas: Canvas, top: float) -> None:
        box, is_open = self._box(top), self._window.prices.is_open
        canvas.panel("panel", box)
        words = f"BET UNTIL A HORSE PASSES {BETS_CLOSE}" if is_open else "BETTING HAS CLOSED"
        canvas.text(
            words, box.x + 16, box.y + 20, Style("label", 19, SAGE if is_open else CORAL, 1), room=box.w - 28
        )

    def _box(self, top: float) -> Box:
        return Box(40, top + 94, 20 + CHIP_STEP * len(self._tray), 138)

    @property
    def _chip(self) -> int:
        return chips.usable(self._tray, self._env.chosen_chip, self._show.seat.purse())

    def _why_not_chip(self, cents: int) -> str | None:
        purse = self._show.seat.purse()
        if not self._window.prices.is_open:
            return "Betting has closed."
        return None if cents <= purse else f"Your purse has only {rough(purse)}."

    def _chips(self, top: float) -> list[Control]:
        box = self._box(top)
        return [
            chip_control(
                self._env,
                cents,
                (box.x + 10 + (n + 0.5) * CHIP_STEP, box.y + 91),
                CHIP_SIZE,
                self._chip,
                self._why_not_chip(cents),
            )
            for n, cents in enumerate(self._tray)
        ]

    def _price(self, lane: int, kind: str, box: Box, card: Box) -> Control:
        prices, tick, chip = self._window.prices, self._show.round.tick, self._chip
        offer = prices.offer(kind, lane)

        def bet() -> None:
            self._window.bet(tick, kind, lane, chip)
            self._env.audio.play("chip", x=box.cx)
            self._on_bet()

        return Quote(
            f"{spoken(kind)} on {lane}",
            box,
            bet,
            heading=kind.upper(),
            figure=self._env.wording(self._show.programme).price(offer) if offer else "–",
            refusal=prices.why_not_bet(kind, lane) or self._why_not_chip(MIN_STAKE),
            hint=value_words(offer, prices.market.chance(kind, (lane,))) if offer else None,
            speaks_from=box._replace(y=card.y - 8),
            keys=digit_keys(lane) if kind == SINGLES[0] else (),
        )

    def _cash_out(self, index: int, ticket: Box) -> Control:
        prices = self._window.prices
        return Quote(
            f"Cash out ticket {index + 1}",
            ticket.right_part(STUB_WIDTH - 6).inset(0, -1),
            partial(self._window.cash_out, self._show.round.tick, index),
            heading="CASH OUT",
            figure=rough(prices.worth_cents(index)),
            primary=True,
            refusal=prices.why_not_cash_out(index),
            hint=f"If you keep it and it wins, it pays {rough(self._show.round.tickets[index].pays_cents)}.",
            sound="chips_slide",
        )
