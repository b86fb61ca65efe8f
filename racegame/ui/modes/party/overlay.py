"""A party's race: the caller names those who backed each horse, and every seat may cash out."""

from collections.abc import Collection
from functools import partial

from racegame.artspec.stage import WIDTH
from racegame.modes.party.guests import Guest
from racegame.modes.party.line_up import Guests
from racegame.rounds.full_card import LivePrices
from racegame.sim.horse_race import LANES
from racegame.sim.rules import Pick
from racegame.ui.control import Control
from racegame.ui.games.horse_race import hud
from racegame.ui.games.horse_race.billing import card_boxes
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.overlay import CaptionPlace, RaceContext, RaceFrame, RaceLayout, RaceOverlay
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.party.cash_out import CashOut, CashOutBadges
from racegame.ui.modes.party.lines import party_voice
from racegame.ui.modes.party.seats import draw_seats, in_words
from racegame.ui.scene import Env

CAPTION = CaptionPlace(x=WIDTH / 2, drop=252, room=1700)

# The discs of a horse's backers sit on the top edge of its card, to the right of its place.
BACKERS_INDENT = 120
BACKERS_MARGIN = 8
BACKERS_RISE = 14
BACKERS_HEIGHT = 16
BACKER_SIZE = 0.85


class PartyOverlay(RaceOverlay):
    """The graphics and controls of a race that several players watch, each with bets of their own."""

    shows_closing_line = True

    def __init__(
        self, env: Env, context: RaceContext, guests: Guests, cash_out: CashOut, is_decider: bool
    ) -> None:
        super().__init__(env, context)
        self._guests = guests
        self._is_decider = is_decider
        self._prices = LivePrices(context.round)
        self._badges = CashOutBadges(context.round, guests, self._prices, cash_out)

    def followed(self) -> Collection[Pick]:
        return {pick for ticket in self.context.round.riding for pick in ticket.offer.selection}

    def talked_of(self) -> Collection[Pick]:
        return {lane for lane in LANES if self._backers(lane)}

    def voice(self) -> Voice:
        return party_voice(lambda lane: in_words(self._backers(lane)), self._is_decider)

    @property
    def is_betting_open(self) -> bool:
        return self._prices.is_open

    def note_on_resuming(self) -> str:
        return "Cashing out is still open." if self.is_betting_open else "Cashing out is now closed."

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        return self._badges.controls(layout.top) + usual

    def update(self, seconds: float, is_held: bool) -> None:
        self._badges.update(seconds, is_held)

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_progress(canvas, frame)
        hud.draw_cards(canvas, card_boxes(canvas.view.bounds.bottom, len(frame.horses)), frame.horses)
        cash_outs = len(self.context.round.commands)  # nothing else changes who is on a horse
        for lane, card in zip(LANES, card_boxes(canvas.view.bounds.bottom, len(frame.horses)), strict=True):
            width = card.w - (BACKERS_INDENT + BACKERS_MARGIN)
            row = Box(card.x + BACKERS_INDENT, card.y - BACKERS_RISE, width, BACKERS_HEIGHT)
            canvas.cached(row, cash_outs, partial(self._draw_backers, canvas, lane, row))
        if not frame.is_held:  # the pause panel lies where the caption does
            self.draw_caption(canvas, frame, CAPTION)

    def _draw_backers(self, canvas: Canvas, lane: int, row: Box) -> None:
        draw_seats(canvas, self._backers(lane), row.right, row.cy, size=BACKER_SIZE, room=row.w)

    def _backers(self, lane: int) -> list[Guest]:
        """Return those who have a ticket riding on this horse alone, in seat order."""
        seats = {ticket.seat for ticket in self.context.round.riding if ticket.offer.selection == (lane,)}
        return [self._guests[seat] for seat in sorted(seats)]
