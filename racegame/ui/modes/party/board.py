"""A party's betting board: one player's turn, or all the bets once they are in."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, GOLD, MINT, NIGHT, PINE, PROFIT, SAGE
from racegame.betting.boxes import TicketGroup, grouped
from racegame.betting.chips import FIRST_CHOSEN
from racegame.betting.money import dollars, rough
from racegame.betting.tickets import Ticket
from racegame.modes.party.guests import Guest
from racegame.modes.party.line_up import Guests
from racegame.ui.common.hall import menu_button
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.table import TableScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.card_panel import KIND_TABS, CardPanel
from racegame.ui.games.horse_race.entry import TOOLBAR
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import draw_seat, draw_seats
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.bubbles import caption, tag
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.paper import ADVICE, RULE, draw_paper
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAGE, PAPER, SlipPaper
from racegame.ui.widgets.wording import Wording, box_words, draw_selection, lines_words, picks_words

BADGES = Box(40, 90, 1840, 74)
MENU = Box(1740, 20, 140, 52)
WIDEST_BADGE = 300
PAGER = PAGE.inset(0, 10).bottom_part(pager.HEIGHT)

# A row of the book has the player's disc, the horses, the terms and the stake. A box's are in two lines.
BOOK_ROW = 45
BOOK_DISC_X = 16
BOOK_PICKS_X = 44
BOOK_GAP = 8
BOOK_STAKE_ROOM = 100
BOX_SUMS_ROOM = 130
BOX_LINE_OFFSET = 10  # from the middle of the row
BOOK_TERMS = Style("label", 22, FADED)
BOOK_STAKE = Style("number", 28, NIGHT)
BOX_TERMS = Style("label", 18, FADED)
BOX_STAKE = Style("number", 22, NIGHT)
BOX_PAYS = BOX_TERMS.coloured(PROFIT)


class Gathering(NamedTuple):
    """The party, as everybody in the room can see it."""

    title: str
    guests: Guests
    order: Sequence[int]
    turns_taken: int
    purses: Sequence[int]  # by seat, less what is on the board
    best: Sequence[int]  # by seat, the most that this race can leave it with
    placed: Sequence[Ticket]


def badge_boxes(row: Box, count: int, widest: float) -> list[Box]:
    return row.left_part(min(row.w, count * (widest + 10))).columns(*[1] * count, gap=10)


class PartyBoard(TableScene):
    """The Full card's prices with everybody's chips on them, under a badge for each seat."""

    panel: CardPanel

    def __init__(
        self, env: Env, context: BettingContext, party: Gathering, main_id: str, go_on: Callable[[], None]
    ) -> None:
        super().__init__(env, context, CardPanel, main_id)
        self.party = party
        self.go_on = go_on
        self.book = grouped(dict(enumerate(party.placed)))  # everybody's bets, with each box as one

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self.context.preview())

    def heading_controls(self) -> list[Control]:
        boxes = badge_boxes(BADGES, len(self.party.order), WIDEST_BADGE)
        return [*map(self._badge, range(len(boxes)), boxes), menu_button(self.env, MENU)]

    def draw_heading(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Party", self.party.title)

    def table_controls(self) -> list[Control]:
        return [self._with_chips(control) for control in super().table_controls()]

    def draw_over(self, canvas: Canvas) -> None:
        for tab in KIND_TABS:
            draw_seats(canvas, self._present(tab), tab.right - 12, tab.y - 4, size=0.72, room=tab.w - 24)
        super().draw_over(canvas)

    def _present(self, place: Box) -> list[Guest]:
        seats = {ticket.seat for ticket in self.party.placed if self.panel.place_of(ticket.offer) == place}
        return [self.party.guests[seat] for seat in self.party.order if seat in seats]

    def _with_chips(self, control: Control) -> Control:
        """The others' chips lie along the top of a price, and huddle up to make room for the player's own."""
        box = control.box
        slip = self.context.slip
        if not isinstance(control, Painted) or not (present := self._present(box)):
            return control

        def paint(canvas: Canvas, mood: Mood) -> None:
            control.draw(canvas, mood)
            is_shared = mood.hovered or any(
                self.panel.place_of(ticket.offer) == box for ticket in slip.tickets
            )
            y, size, room = (5, 0.6, box.w - 100) if is_shared else (15, 0.7, box.w - 8)
            draw_seats(canvas, present, box.right - 4, box.y + y, size=size, room=room)

        return dataclasses.replace(control, paint=paint)

    def _badge(self, turn: int, box: Box) -> Control:
        party = self.party
        seat = self.party.order[turn]
        bets = [_bet_in_words(ticket) for ticket in self.book if ticket.seat == seat]
        if len(bets) > 4:
            bets[3:] = [f"{len(bets) - 3} more"]
        hint = "; ".join(bets) or ("No bet on this race" if turn < party.turns_taken else "Yet to bet")
        if bets:
            hint += f". At best that leaves {rough(party.best[seat])}."
        paint = partial(self._paint_badge, turn, box)
        return Painted(f"seat-{seat + 1}", box, lambda: None, paint=paint, hint=hint, sound=None)

    def _paint_badge(self, turn: int, box: Box, canvas: Canvas, mood: Mood) -> None:
        party = self.party
        seat = party.order[turn]
        is_now = turn == party.turns_taken
        canvas.panel("card" if is_now else "panel", box)
        if is_now or mood.hovered:
            canvas.outline(box, GOLD if is_now else CREAM, 13, 4 if is_now else 2)
        draw_seat(canvas, party.guests[seat], box.x + 34, box.cy, 1.25)
        name = Style("label", 27, NIGHT if is_now else CREAM)
        canvas.elided_text(party.guests[seat].name, box.x + 66, box.y + 23, name, box.w - 76)
        purse = Style("number", 26, PROFIT if is_now else GOLD)
        x = box.x + 66
        y = box.y + 52
        room = box.w - 76
        if party.turns_taken == len(party.order) and not party.guests[seat].temperament:
            tag(canvas, f"KEY {seat + 1}", box.x + 34, box.bottom - 6, ground=GOLD, ink=NIGHT, size=18)
        if party.best[seat] == party.purses[seat]:
            canvas.text(rough(party.purses[seat]), x, y, purse, room=room)
            return
        x += canvas.text(rough(party.purses[seat]), x, y, purse, room=room / 2 - 10) + 10
        canvas.icon("forward", x, y, 0.5, SAGE)
        canvas.text(rough(party.best[seat]), x + 10, y, purse.coloured(MINT), room=box.right - 20 - x)


class TurnScene(PartyBoard):
    """One player's turn to bet, with a slip of their own."""

    def __init__(
        self, env: Env, context: BettingContext, party: Gathering, end_turn: Callable[[], None]
    ) -> None:
        super().__init__(env, context, party, "done", end_turn)
        self._guest = party.guests[party.order[party.turns_taken]]
        self.paper = SlipPaper(context.slip, self._guest.name)
        env.chosen_chip = FIRST_CHOSEN  # not the last player's
        env.audio.play("paper")

    def main_button(self) -> Control:
        party = self.party
        slip = self.context.slip
        waiting = (party.guests[seat] for seat in party.order[party.turns_taken + 1 :])
        after = next(
            (f"and pass the mouse to {guest.name}" for guest in waiting if not guest.temperament), None
        )
        refusal = slip.why_not_start()
        words = "PLACE MY BETS" if slip.tickets else "NO BET"
        return Button(
            "done", MAIN, self.go_on, primary=True, refusal=refusal, label=words, note=refusal or after
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_seat(canvas, self._guest, TOOLBAR.x + 26, TOOLBAR.cy - 3, 1.25)
        used = canvas.elided_text(
            self._guest.name, TOOLBAR.x + 62, TOOLBAR.cy - 3, Style("title", 42, CREAM), 350
        )
        canvas.text("to bet", TOOLBAR.x + 74 + used, TOOLBAR.cy, Style("voice", 32, CREAM))


class BookScene(PartyBoard):
    """The list of everybody's bets, shown once all are in and before the race starts."""

    def __init__(
        self, env: Env, context: BettingContext, party: Gathering, start: Callable[[], None]
    ) -> None:
        super().__init__(env, context, party, "start", start)
        self._pager = pager.Pager(int((PAGER.y - PAGE.y - 8) // BOOK_ROW))
        env.audio.play("chips_slide")

    def main_button(self) -> Control:
        return Button("start", MAIN, self.go_on, label="Start the race", primary=True)

    def controls(self) -> list[Control]:
        board = [
            control
            if control.box in KIND_TABS
            else dataclasses.replace(control, refusal="All the bets are in.")
            for control in self.table_controls()
        ]
        pages = self._pager.controls(PAGER, len(self.book))
        return [*self.heading_controls(), *board, *pages, self.main_button()]

    def draw(self, canvas: Canvas) -> None:
        party = self.party
        wording = self.wording()
        self.draw_heading(canvas)
        self.panel.draw(canvas)
        canvas.text("All the bets are in", TOOLBAR.x + 2, TOOLBAR.cy - 3, Style("title", 42, CREAM))
        draw_paper(canvas, PAPER, "The Book", PINE)
        for row, index in enumerate(self._pager.visible(len(self.book))):
            ticket = self.book[index]
            box = PAGE.top_part(BOOK_ROW).moved(0, 4 + row * BOOK_ROW)
            draw_seat(canvas, party.guests[ticket.seat], box.x + BOOK_DISC_X, box.cy, 0.85)
            if ticket.is_box:
                _draw_box_in_book(canvas, ticket, box)
            else:
                _draw_bet_in_book(canvas, ticket, box, wording)
            canvas.fill(box.bottom_part(1.5), RULE)
        if not party.placed:
            canvas.text("Nobody has bet on this race.", *PAGE.centre, ADVICE, CENTRE)
        self._pager.draw(canvas, PAGER, len(self.book), FADED)
        staked = dollars(sum(ticket.stake_cents for ticket in party.placed))
        caption(
            canvas,
            f"{staked} is riding. To cash out while they run, press the key on your badge.",
            710,
            MAIN.cy,
            1260,
        )


def _bet_in_words(ticket: TicketGroup) -> str:
    stake = rough(ticket.stake_cents)
    horses = picks_words(ticket.picks)
    if ticket.is_box:
        return f"{stake} {box_words(ticket)} of {horses} ({lines_words(ticket)})"
    return f"{stake} {ticket.offer.kind} on {horses}"


def _draw_bet_in_book(canvas: Canvas, ticket: TicketGroup, row: Box, wording: Wording) -> None:
    x = draw_selection(canvas, ticket.picks, row.x + BOOK_PICKS_X, row.cy, size=0.7)
    stake = rough(ticket.stake_cents)
    used = canvas.text(stake, row.right, row.cy, BOOK_STAKE, align=RIGHT, room=BOOK_STAKE_ROOM)
    canvas.text(wording.terms(ticket), x, row.cy, BOOK_TERMS, room=row.right - x - used - BOOK_GAP)


def _draw_box_in_book(canvas: Canvas, box: TicketGroup, row: Box) -> None:
    upper_y = row.cy - BOX_LINE_OFFSET
    lower_y = row.cy + BOX_LINE_OFFSET
    x = draw_selection(canvas, box.picks, row.x + BOOK_PICKS_X, row.cy, size=0.54)
    canvas.text(box_words(box).upper(), x, upper_y, BOX_TERMS)
    canvas.text(lines_words(box).upper(), x, lower_y, BOX_TERMS)
    canvas.text(rough(box.stake_cents), row.right, upper_y, BOX_STAKE, align=RIGHT, room=BOOK_STAKE_ROOM)
    pays = f"UP TO {rough(box.best_pays_cents)}"
    canvas.text(pays, row.right, lower_y, BOX_PAYS, align=RIGHT, room=BOX_SUMS_ROOM)
