"""A party's Full card: one board that everybody bets on at once, under a badge for each seat."""

import dataclasses
from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT, PROFIT
from racegame.betting.boxes import TicketGroup, grouped
from racegame.betting.chips import FIRST_CHOSEN
from racegame.betting.money import rough
from racegame.betting.tickets import Offer
from racegame.modes.party.guests import Guest
from racegame.modes.party.rulebook import comeback_rule
from racegame.modes.party.seat_slip import SeatSlip
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.table import TableScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.card_panel import KIND_TABS, CardPanel
from racegame.ui.games.horse_race.entry import ROWS, TOOLBAR
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import LEFT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.book import Book
from racegame.ui.modes.party.gathering import (
    BettingActions,
    corner_buttons,
    draw_address,
    draw_status,
    start_button,
)
from racegame.ui.modes.party.landings import Landings
from racegame.ui.modes.party.seats import draw_seat, draw_seats, seat_boxes, seat_keys
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.slip import SlipPaper
from racegame.ui.widgets.wording import box_words, lines_words, picks_words

# Each x in a badge counts from its left edge, and each y from its top.
BADGES = Box(40, 90, 1840, 74)
WIDEST_BADGE = 300
BADGE_RADIUS = 13
BADGE_DISC_X = 34
BADGE_DISC_SIZE = 1.25
BADGE_WORDS_X = 66
BADGE_MARGIN = 10
BADGE_NAME_Y = 23
BADGE_PURSE_Y = 52
BETS_IN_A_HINT = 4

# The line above the horses says whom the mouse is betting for.
PROMPT_Y = TOOLBAR.cy - 3
PROMPT_DISC_X = TOOLBAR.x + 26
PROMPT_NAME_X = TOOLBAR.x + 62
PROMPT_NAME_ROOM = 290
ALL_BETS = Box(TOOLBAR.x + 376, TOOLBAR.y, 150, TOOLBAR.h)
COMEBACK_TAG = (8, 78)  # from the top left corner of the horse's row
COMEBACK_RULE_AT = (TOOLBAR.cx, 911)

FLYING_CHIP_SIZE = 0.9

NAME = Style("label", 27, CREAM)
PURSE = Style("number", 26, GOLD)
PROMPT = Style("title", 42, CREAM)


class BoardScene(TableScene):
    """The Full card's prices with everybody's chips on them. The mouse bets for whichever seat is chosen."""

    panel: CardPanel

    def __init__(self, env: Env, preview: RoundPreview, slip: SeatSlip, actions: BettingActions) -> None:
        super().__init__(env, BettingContext(HorseRace.name, slip, lambda: preview), CardPanel)
        self._slip = slip
        self._actions = actions
        self._party = actions.gathering()
        self._bets = grouped(dict(enumerate(self._party.tickets)))  # everybody's, with each box as one
        self._bets_in_book = self._bets  # a frame later, as the frame that takes a bet has to save it too
        self._book = Book()
        self._landings = Landings(env, self._party, self._flight_path, FLYING_CHIP_SIZE)
        self._landings.follow(self._party)
        self._choose(self._party.lone_seat_at_the_screen())

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self.context.preview())

    def heading_controls(self) -> list[Control]:
        badges = [self._badge(seat, box) for seat, box in enumerate(self._badge_boxes())]
        return [*corner_buttons(self.env, self._actions), *badges]

    def table_controls(self) -> list[Control]:
        present = self._others_by_place()
        controls = [self._with_chips(control, present) for control in super().table_controls()]
        if self._slip.seat is None:
            return [*controls, *self._book.controls(self._bets_in_book)]
        all_bets = Button("all-bets", ALL_BETS, partial(self._choose, None), label="All bets", sound="paper")
        return [all_bets, *controls]

    def main_button(self) -> Control:
        return start_button(self._party, self._actions)

    def controls(self) -> list[Control]:
        self._catch_up()
        controls = super().controls()
        if self._slip.seat is not None:
            return controls
        on_the_rail = {control.id for control in self.rail.controls()}
        refusal = self._slip.why_not_chip(FIRST_CHOSEN)
        return [
            dataclasses.replace(each, refusal=refusal) if each.id in on_the_rail else each
            for each in controls
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._landings.update(seconds)
        self._bets_in_book = self._bets

    def is_moving(self) -> bool:
        return super().is_moving() or self._landings.is_moving or self._bets_in_book is not self._bets

    def draw_heading(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Party", self._party.title)
        draw_address(canvas, self._party)

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        seat = self._slip.seat
        if seat is None:
            self.draw_heading(canvas)
            self.panel.draw(canvas)
            self._book.draw(canvas, self._bets_in_book, self._party.guests, self.wording())
            self.rail.draw(canvas)
            canvas.text("Click a player to bet", TOOLBAR.x, PROMPT_Y, PROMPT)
        else:
            super().draw(canvas)
            guest = self._party.guests[seat]
            draw_seat(canvas, guest, PROMPT_DISC_X, PROMPT_Y, BADGE_DISC_SIZE)
            canvas.elided_text(guest.name, PROMPT_NAME_X, PROMPT_Y, PROMPT, PROMPT_NAME_ROOM)

    def draw_over(self, canvas: Canvas) -> None:
        present = self._others_by_place()
        for tab in KIND_TABS:
            draw_seats(canvas, present.get(tab, ()), tab.right - 12, tab.y - 4, size=0.72, room=tab.w - 24)
        if lane := self._party.comeback_lane:
            self._draw_comeback(canvas, lane)
        super().draw_over(canvas)
        self._landings.draw(canvas)

    def _draw_comeback(self, canvas: Canvas, lane: int) -> None:
        row = ROWS[lane - 1]
        rule = comeback_rule("full-card", self.context.preview().names[lane - 1])
        x, y = row.x + COMEBACK_TAG[0], row.y + COMEBACK_TAG[1]
        tag(canvas, "COMEBACK HORSE", x, y, ground=LOSS, ink=CREAM, align=LEFT)
        tag(canvas, rule, *COMEBACK_RULE_AT, ground=LOSS, ink=CREAM, size=scale.NOTE)

    def _catch_up(self) -> None:
        party = self._actions.gathering()
        if party is self._party:
            return
        before = self._party
        seat = self._slip.seat
        self._party = party
        self._bets = grouped(dict(enumerate(party.tickets)))
        if len(party.guests) < len(before.guests) or self.env.scenes.top is not self:
            self._bets_in_book = self._bets  # since seats have been renumbered, or no time is passing
        if len(party.guests) < len(before.guests) or (seat is not None and not party.guests[seat].is_person):
            self._choose(None)
        elif seat is not None and party.guests[seat].name != before.guests[seat].name:
            self._choose(seat)
        is_from_a_phone = self._slip.catch_up()
        self._landings.follow(party, but_for=None if is_from_a_phone else self._slip.seat)

    def _choose(self, seat: int | None) -> None:
        if seat != self._slip.seat:
            self.env.chosen_chip = FIRST_CHOSEN  # not the last player's
            self._slip.hand_to(seat)
        if seat is not None:
            self.paper = SlipPaper(self._slip, self._party.guests[seat].name)

    def _badge_boxes(self) -> list[Box]:
        return seat_boxes(BADGES, len(self._party.guests), WIDEST_BADGE)

    def _flight_path(self, seat: int, offer: Offer) -> tuple[Point, Point]:
        badge = self._badge_boxes()[seat]
        place = self.panel.place_of(offer)
        return (badge.x + BADGE_DISC_X, badge.cy), (place.right - 18, place.y + 15)

    def _others_by_place(self) -> dict[Box, list[Guest]]:
        """Return who has chips on each price or tab, apart from the chosen seat, whose piles are drawn."""
        present: dict[Box, list[Guest]] = {}
        for ticket in self._party.tickets:
            guest = self._party.guests[ticket.seat]
            there = present.setdefault(self.panel.place_of(ticket.offer), [])
            is_down = not self._landings.is_arriving(guest, ticket.offer)
            if ticket.seat != self._slip.seat and is_down and guest not in there:
                there.append(guest)
        return present

    def _with_chips(self, control: Control, present: dict[Box, list[Guest]]) -> Control:
        """The others' chips lie along the top of a price, and huddle up to make room for the player's own."""
        box = control.box
        if not isinstance(control, Painted) or not present.get(box):
            return control

        def paint(canvas: Canvas, mood: Mood) -> None:
            control.draw(canvas, mood)
            has_own = any(self.panel.place_of(ticket.offer) == box for ticket in self._slip.tickets)
            y, size, room = (5, 0.6, box.w - 100) if has_own or mood.hovered else (14, 0.85, box.w - 8)
            draw_seats(canvas, present[box], box.right - 4, box.y + y, size=size, room=room)

        return dataclasses.replace(control, paint=paint)

    def _badge(self, seat: int, box: Box) -> Control:
        bets = [_bet_in_words(ticket) for ticket in self._bets if ticket.seat == seat]
        if len(bets) > BETS_IN_A_HINT:
            bets[BETS_IN_A_HINT - 1 :] = [f"{len(bets) - BETS_IN_A_HINT + 1} more"]
        listed = "; ".join(bets) if bets else "No bet yet"
        return Painted(
            f"seat-{seat + 1}",
            box,
            partial(self._choose, seat),
            paint=partial(self._paint_badge, seat, box),
            refusal=None if self._party.guests[seat].is_person else f"The computer’s own bets: {listed}",
            hint=listed,
            keys=seat_keys(seat),
            sound="paper",
            radius=BADGE_RADIUS,
        )

    def _paint_badge(self, seat: int, box: Box, canvas: Canvas, mood: Mood) -> None:
        party = self._party
        staked_cents = sum(ticket.stake_cents for ticket in party.tickets_of(seat))
        is_chosen = seat == self._slip.seat
        status = (seat in party.ready, seat in party.connected)
        looks = (party.guests[seat], staked_cents, is_chosen, mood.hovered, status)
        canvas.cached(box, looks, partial(self._draw_badge, canvas, seat, box, mood, staked_cents))

    def _draw_badge(self, canvas: Canvas, seat: int, box: Box, mood: Mood, staked_cents: int) -> None:
        party = self._party
        guest = party.guests[seat]
        is_chosen = seat == self._slip.seat
        left = box.x + BADGE_WORDS_X
        room = box.right - BADGE_MARGIN - left
        canvas.panel("card" if is_chosen else "panel", box)
        if is_chosen:
            canvas.outline(box, GOLD, BADGE_RADIUS, line=4)
        elif mood.hovered and guest.is_person:
            canvas.outline(box, CREAM, BADGE_RADIUS, line=2)
        draw_seat(canvas, guest, box.x + BADGE_DISC_X, box.cy, BADGE_DISC_SIZE)
        canvas.elided_text(
            guest.name, left, box.y + BADGE_NAME_Y, NAME.coloured(NIGHT if is_chosen else CREAM), room
        )
        purse = rough(party.table[seat].next_cents - staked_cents)
        style = PURSE.coloured(PROFIT if is_chosen else GOLD)
        words = f"{purse} left" if staked_cents else purse
        canvas.text(words, left, box.y + BADGE_PURSE_Y, style, room=room)
        draw_status(canvas, party, seat, box.x + BADGE_DISC_X, box.bottom - 2)


def _bet_in_words(ticket: TicketGroup) -> str:
    stake = rough(ticket.stake_cents)
    horses = picks_words(ticket.picks)
    if ticket.is_box:
        return f"{stake} {box_words(ticket)} of {horses} ({lines_words(ticket)})"
    return f"{stake} {ticket.offer.kind} on {horses}"
