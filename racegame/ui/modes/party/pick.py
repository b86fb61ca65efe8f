"""Pick a horse: six large cards, and a chip for each player to put on one of them."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.betting.money import dollars
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.errors import NotAllowed
from racegame.modes.party.picks import prize_cents, prospects
from racegame.modes.party.rulebook import PICK_RULE, comeback_rule
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import FELT, HallScene
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import PORTRAIT
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.gathering import (
    BettingActions,
    corner_buttons,
    draw_address,
    draw_status,
    start_button,
)
from racegame.ui.modes.party.landings import Landings
from racegame.ui.modes.party.pick_card import CHIP_SIZE, Entrant, chip_point, draw_card
from racegame.ui.modes.party.seats import DISC, draw_seat, seat_boxes, seat_keys
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.wording import draw_token

RULE_AT = (FELT.cx, FELT.y + 18)
CARDS_AREA = FELT.bottom_part(FELT.h - 48)
CARDS = [card for row in CARDS_AREA.rows(1, 1, gap=14) for card in row.columns(1, 1, 1, gap=20)]

# The players sit along the rail. Each place counts from a seat's top left corner.
SEATS = Box(40, 928, 1360, 136)
WIDEST_SEAT = 250
SEAT_RADIUS = 14
SEAT_DISC_AT = (46, 46)
IN_HAND_SIZE = 1.9
PURSE_AT = (88, 28)
STATUS_AT = (86, 64)
NAME_Y = 111
NAME_MARGIN = 8
GHOST_RING = NIGHT + "80"
PICKED_TOKEN_SIZE = 0.85
PICKED_TOKEN_OFFSET = 18  # from the middle of the disc, down and to the left

RULE = Style("body", scale.BODY, CREAM)
COMEBACK = RULE.coloured("#ffe9a8")
PURSE = Style("number", scale.LEAD, GOLD)
NAME = Style("label", scale.LEAD, CREAM)


class PickScene(HallScene):
    """Everybody's betting in Pick a horse. The mouse takes up any player's chip, and puts it on a horse.

    The hand is empty again once a chip is down, so a stray second click can never change anybody's pick.
    """

    focus = "start"

    def __init__(
        self,
        env: Env,
        preview: RoundPreview,
        board: Board,
        actions: BettingActions,
        pick: Callable[[int, int | None], None],
    ) -> None:
        """`pick` takes a seat, and a lane or None."""
        super().__init__(env)
        self._preview = preview
        self._board = board
        self._actions = actions
        self._pick = pick
        self._party = actions.gathering()
        self._chosen: int | None = None  # the seat whose chip was last taken up
        self._landings = Landings(env, self._party, self._flight_path, CHIP_SIZE)
        self._landings.follow(self._party)

    @property
    def in_hand(self) -> int | None:
        """The seat whose chip the next click on a horse puts down. A lone player's is always ready."""
        return self._party.lone_seat_at_the_screen() if self._chosen is None else self._chosen

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), PORTRAIT)

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self._preview)

    def controls(self) -> list[Control]:
        self._catch_up()
        seats = [self._seat(seat, box) for seat, box in enumerate(self._seat_boxes())]
        horses = [self._horse(lane, card) for lane, card in zip(LANES, CARDS, strict=True)]
        start = start_button(self._party, self._actions)
        return [*corner_buttons(self.env, self._actions), *seats, *horses, start]

    def update(self, seconds: float) -> None:
        self._landings.update(seconds)

    def is_moving(self) -> bool:
        return self._landings.is_moving

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        party = self._party
        draw_masthead(canvas, "Party", party.title, self._prompt())
        draw_address(canvas, party)
        if party.comeback_lane:
            horse = self._preview.names[party.comeback_lane - 1]
            canvas.text(f"{PICK_RULE}   {comeback_rule('pick', horse)}", *RULE_AT, COMEBACK, CENTRE)
        else:
            canvas.text(PICK_RULE, *RULE_AT, RULE, CENTRE)

    def draw_over(self, canvas: Canvas) -> None:
        self._landings.draw(canvas)

    def _catch_up(self) -> None:
        party = self._actions.gathering()
        if party is not self._party:
            have_seats_moved = len(party.guests) < len(self._party.guests)
            self._party = party
            if have_seats_moved or (self._chosen is not None and not party.guests[self._chosen].is_person):
                self._chosen = None
            self._landings.follow(party)

    def _prompt(self) -> str:
        guests = self._party.guests
        if self.in_hand is not None:
            name = guests[self.in_hand].name
            return f"{name}, you can still change" if self._lane_of(self.in_hand) else f"{name}, pick a horse"
        if any(guest.is_at_the_screen for guest in guests):
            return "Click a player, then their horse"
        return "Pick a horse on your phone" if self._party.connected else "Who will win?"

    def _seat_boxes(self) -> list[Box]:
        return seat_boxes(SEATS, len(self._party.guests), WIDEST_SEAT)

    def _lane_of(self, seat: int) -> int | None:
        tickets = self._party.tickets_of(seat)
        return int(tickets[0].offer.selection[0]) if tickets else None

    def _backers(self, lane: int) -> list[int]:
        return [seat for seat in range(len(self._party.guests)) if self._lane_of(seat) == lane]

    def _flight_path(self, seat: int, offer: Offer) -> tuple[Point, Point]:
        box = self._seat_boxes()[seat]
        lane = int(offer.selection[0])
        start = (box.x + SEAT_DISC_AT[0], box.y + SEAT_DISC_AT[1])
        return start, chip_point(CARDS[lane - 1], self._backers(lane).index(seat))

    def _take_up(self, seat: int) -> None:
        self._chosen = seat

    def _put_down(self, lane: int) -> None:
        seat = self.in_hand
        if seat is None:
            raise NotAllowed("Click a player first, and then their horse.")
        self._pick(seat, lane)
        self._chosen = None

    def _drag_to(self, seat: int, control: Control) -> None:
        if control.box in CARDS:
            self._pick(seat, LANES[CARDS.index(control.box)])
            self._chosen = None

    def _seat(self, seat: int, box: Box) -> Control:
        is_person = self._party.guests[seat].is_person
        has_picked = self._lane_of(seat) is not None
        return Painted(
            f"seat-{seat + 1}",
            box,
            partial(self._take_up, seat),
            paint=partial(self._paint_seat, seat, box),
            refusal=None if is_person else "The computer makes its own pick.",
            hint="Click to change this pick. Right-click to take it back." if has_picked else None,
            keys=seat_keys(seat),
            undo=partial(self._pick, seat, None),
            drop_on=partial(self._drag_to, seat),
            sound="chip_back",
            radius=SEAT_RADIUS,
        )

    def _horse(self, lane: int, card: Box) -> Control:
        return Painted(
            f"horse-{lane}",
            card,
            partial(self._put_down, lane),
            paint=partial(self._paint_horse, lane, card),
            keys=digit_keys(lane),
            ignores_second_click=True,
            sound=None,
        )

    def _paint_horse(self, lane: int, card: Box, canvas: Canvas, mood: Mood) -> None:
        guests = self._party.guests
        offer = self._board.offers[lane - 1]
        horse = Entrant(
            lane=lane,
            name=self._preview.names[lane - 1],
            look=self._preview.looks[lane - 1],
            prize=dollars(prize_cents(offer)),
            prospects=prospects(self._board, offer),
            is_comeback=lane == self._party.comeback_lane,
        )
        canvas.cached(card, (horse, mood.hovered), partial(draw_card, canvas, horse, card, mood))
        backers = self._backers(lane)
        for number, seat in enumerate(backers):
            if not self._landings.is_arriving(guests[seat], offer):
                draw_seat(canvas, guests[seat], *chip_point(card, number), CHIP_SIZE)
        if mood.hovered and self.in_hand is not None and self.in_hand not in backers:
            across = DISC * CHIP_SIZE
            place = Box.around(*chip_point(card, len(backers)), across, across)
            canvas.outline(place, GHOST_RING, radius=across / 2, line=3)
            canvas.icon(guests[self.in_hand].symbol, *place.centre, size=1, tint=GHOST_RING)

    def _paint_seat(self, seat: int, box: Box, canvas: Canvas, mood: Mood) -> None:
        party = self._party
        guest = party.guests[seat]
        lane = self._lane_of(seat)
        is_in_hand = seat == self.in_hand
        disc_x = box.x + SEAT_DISC_AT[0]
        disc_y = box.y + SEAT_DISC_AT[1]
        canvas.panel("panel", box)
        if is_in_hand:
            canvas.outline(box, GOLD, SEAT_RADIUS, line=5)
        elif mood.hovered and guest.is_person:
            canvas.outline(box, CREAM, SEAT_RADIUS, line=2)
        draw_seat(canvas, guest, disc_x, disc_y, IN_HAND_SIZE if is_in_hand else CHIP_SIZE)
        if lane:
            draw_token(
                canvas, lane, disc_x - PICKED_TOKEN_OFFSET, disc_y + PICKED_TOKEN_OFFSET, PICKED_TOKEN_SIZE
            )
        purse_room = box.w - PURSE_AT[0] - NAME_MARGIN
        purse = dollars(party.table[seat].next_cents)
        canvas.text(purse, box.x + PURSE_AT[0], box.y + PURSE_AT[1], PURSE, room=purse_room)
        draw_status(canvas, party, seat, box.x + STATUS_AT[0], box.y + STATUS_AT[1], align=0)
        canvas.elided_text(guest.name, box.cx, box.y + NAME_Y, NAME, box.w - 2 * NAME_MARGIN, CENTRE)
