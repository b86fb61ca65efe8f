"""A party's race: the usual broadcast, with a badge for each seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, GOLD, MINT, NIGHT, SAGE
from racegame.betting.money import rough
from racegame.modes.party.guests import Guest
from racegame.modes.party.line_up import Guests
from racegame.rounds.full_card import LivePrices
from racegame.sim.horse_race import LANES, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race import hud
from racegame.ui.games.horse_race.bookmaker import SeenTick
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.board import badge_boxes
from racegame.ui.modes.party.seats import draw_seat, draw_seats, in_words
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.wording import draw_token

# {who} is everybody with a ticket riding on the horse alone, so no verb may agree with it.
LINES = {
    "yours_leads": (
        "{horse} hits the front for {who}!",
        "Good news for {who}: {horse} leads!",
        "{horse} goes on, with money on it from {who}!",
        "A cheer from {who}! {horse} is in front.",
    ),
    "yours_chasing": (
        "{horse}, backed by {who}, is in the first three.",
        "Keep shouting, {who}: {horse} is in the hunt.",
        "Hope for {who}, as {horse} gives chase.",
    ),
    "yours_behind": (
        "Look away, {who}: {horse} has plenty to do.",
        "{horse} is taking {who} the scenic way.",
        "An anxious watch for {who}, with {horse} at the back.",
    ),
    "yours_wins": (
        "{horse} wins it for {who}!",
        "It’s {horse}! Go and collect, {who}!",
        "{horse} has done it! Well picked, {who}!",
    ),
}
DECIDER = {"gate": ("The last race. It all comes down to this.", "One race to settle the party. Hold tight.")}


class PartyRaceActions(NamedTuple):
    """Who is watching, and what they may ask."""

    guests: Guests
    prices: LivePrices
    cash_out: Callable[[int, int], None]  # a seat, at the tick of the price
    is_decider: bool


class PartyRace(HorseScene):
    def __init__(
        self, env: Env, context: RoundContext[Race, tuple[Stride, ...]], actions: PartyRaceActions
    ) -> None:
        self._actions = actions
        lines = LINES | (DECIDER if actions.is_decider else {})
        super().__init__(env, context, Voice(lines, lambda lane: in_words(self._backers(lane))))
        self._seen = SeenTick(context)
        self._badges: tuple[object, list[Control]] = None, []
        self.shows_closing_line = True
        self.hold_if_resumed(f"Cashing out is {'still open' if actions.prices.is_open else 'now closed'}.")

    @property
    def is_betting_open(self) -> bool:
        return self._actions.prices.is_open

    def followed(self) -> set[Pick]:
        return {pick for ticket in self.context.round.riding for pick in ticket.offer.selection}

    def talked_of(self) -> set[Pick]:
        return {lane for lane in LANES if self._backers(lane)}

    def update(self, seconds: float) -> None:
        self._seen.update(seconds, self.is_held)
        super().update(seconds)

    def controls(self) -> list[Control]:
        race = self.context.round
        if self._badges[0] != (now := (race.tick, len(race.commands), self._seen.tick, self.top)):
            boxes = badge_boxes(Box(40, self.top + 122, 1840, 92), len(self._actions.guests), 280)
            self._badges = now, list(map(self._badge, range(len(boxes)), boxes))
        return self._badges[1] + super().controls()

    def draw_graphics(self, canvas: Canvas, field: Sequence[hud.ShownHorse]) -> None:
        self.draw_progress(canvas, field)
        hud.draw_cards(canvas, self.cards, field)
        for lane, card in zip(LANES, self.cards, strict=True):
            row = Box(card.x + 120, card.y - 14, card.w - 128, 16)
            canvas.cached(
                row, len(self.context.round.commands), partial(self._draw_backers, canvas, lane, row)
            )
        if self.caller.line and not self.is_held:
            caption(canvas, self.caller.line, WIDTH / 2, self.top + 252)

    def _draw_backers(self, canvas: Canvas, lane: int, row: Box) -> None:
        draw_seats(canvas, self._backers(lane), row.right, row.cy, 0.85, row.w)

    def _backers(self, lane: int) -> list[Guest]:
        seats = {ticket.seat for ticket in self.context.round.riding if ticket.offer.selection == (lane,)}
        return [self._actions.guests[seat] for seat in sorted(seats)]

    def _badge(self, seat: int, box: Box) -> Control:
        actions, race = self._actions, self.context.round
        guest, riding = actions.guests[seat], actions.prices.riding(seat)
        refusal = (
            "The computer lets its bets ride."
            if guest.temperament
            else actions.prices.why_not_cash_out(riding)
        )

        def paint(canvas: Canvas, mood: Mood) -> None:
            looks = (race.tick, len(race.commands), mood)
            canvas.cached(box, looks, partial(self._draw_badge, canvas, seat, box, mood, not refusal))

        action = partial(actions.cash_out, seat, self._seen.tick)
        return Painted(
            f"cash-out-seat-{seat + 1}",
            box,
            action,
            paint=paint,
            refusal=refusal,
            keys=digit_keys(seat + 1),
            sound="chips_slide",
        )

    def _draw_badge(self, canvas: Canvas, seat: int, box: Box, mood: Mood, is_live: bool) -> None:
        race, prices, guest = self.context.round, self._actions.prices, self._actions.guests[seat]
        tickets, riding = race.tickets, prices.riding(seat)
        lanes = sorted({int(pick) for index in riding for pick in tickets[index].offer.selection})
        canvas.panel("panel", box)
        draw_seat(canvas, guest, box.x + 25, box.y + 25, 0.9)
        step = min(25, 64 / max(1, len(lanes) - 1))
        for number, lane in enumerate(lanes):
            draw_token(canvas, lane, box.right - 20 - step * (len(lanes) - 1 - number), box.y + 25, 0.58)
        room = box.w - 58 - (step * (len(lanes) - 1) + 28 if lanes else 0)
        canvas.elided_text(guest.name, box.x + 48, box.y + 25, Style("label", 26, CREAM), room)
        foot = box.inset(7).bottom_part(38)
        if is_live:
            skin = "teal_pressed" if mood.pressed else "teal_hover" if mood.hovered else "teal"
            canvas.panel(skin, foot.inset(0, -3))
            key = Box(foot.x + 6, foot.cy - 15, 58, 27)
            canvas.fill(key, CREAM, 6)
            canvas.text(f"KEY {seat + 1}", *key.centre, Style("number", 21, NIGHT), CENTRE)
            worth = rough(sum(prices.worths()[index] for index in riding))
            words, style = f"TAKE {worth}", Style("number", 25, CREAM)
            canvas.text(words, foot.right - 8, key.cy, style, RIGHT, foot.w - key.w - 20)
            return
        cashed = sum(cents for index, cents in race.cashed_out.items() if tickets[index].seat == seat)
        staked = sum(tickets[index].stake_cents for index in riding)
        words = f"TOOK {rough(cashed)}" if cashed else f"{rough(staked)} RIDING" if staked else "NO BET"
        canvas.text(
            words,
            *foot.centre,
            Style("number", 25, MINT if cashed else GOLD if staked else SAGE, 1),
            CENTRE,
            foot.w,
        )
