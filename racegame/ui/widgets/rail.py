"""The wooden rail of chips and buttons with which a slip is filled in, and the chips that it throws."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.betting import chips
from racegame.betting.amounts import LONGEST_AMOUNT
from racegame.betting.formats import written
from racegame.betting.money import NoStake, dollars, rough
from racegame.betting.slip import Slip
from racegame.betting.tickets import Offer
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease, lerp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chips import THICKNESS, chip_tray, draw_chip, draw_lying, draw_pile
from racegame.ui.widgets.controls import Button, Painted, TextField
from racegame.ui.widgets.hall import paint_well
from racegame.ui.widgets.wording import value_words

TRAY, KEYPAD, MAIN = Box(40, 932, 668, 128), Box(732, 930, 648, 134), Box(1420, 932, 460, 128)
FLIGHT_SECONDS, FLIGHT_HEIGHT = 0.26, 70
PILE_SIZE, TALLEST = 0.78, 5
DIMMED_PRICE = "#cad9d2"


@dataclass
class _Flight:
    cents: int
    start: Point
    end: Point
    onto: Offer | None
    age: float = 0


class Rail:
    def __init__(self, env: Env, slip: Slip, ask_to_leave: Callable[[], None] | None, main_id: str) -> None:
        self._env, self.slip, self._ask_to_leave, self.main_id = env, slip, ask_to_leave, main_id
        self._flights: list[_Flight] = []

    @property
    def chip(self) -> int:
        return self.slip.usable_chip(self._env.chosen_chip)

    @property
    def next_stake(self) -> int:
        """What a click would put down."""
        return self.slip.held_cents or self.chip

    def price(self, offer: Offer) -> str:
        return written(offer.price, self._env.settings.odds)

    def focus(self, control_id: str) -> None:
        self._env.scenes.top.focus = control_id

    @property
    def is_moving(self) -> bool:
        return bool(self._flights)

    def controls(self) -> list[Control]:
        slip = self.slip
        upper, lower = KEYPAD.rows(1, 1, gap=8)
        stake, all_in = upper.left_part(428).top_part(upper.h - 4), upper.right_part(208)
        undo, clear, repeat = lower.columns(1, 1, 1, gap=12)
        edit = partial(Button, sound="chips_slide")
        return [
            *chip_tray(self._env, self._tray(), 1, self.chip, slip.why_not_chip),
            TextField(
                "stake",
                stake,
                lambda: None,
                paint=partial(self._paint_stake, stake),
                text="",
                commit=self._type_stake,
                longest=LONGEST_AMOUNT,
                editor_box=stake,
                style=Style("number", 36, NIGHT),
                then_focus=self.main_id,
                is_saved=False,
            ),
            edit("all-in", all_in, slip.all_in, label="All in", refusal=slip.why_not_all_in()),
            edit(
                "undo", undo, slip.undo, label="Undo", refusal=slip.why_not_undo(), keys=(pygame.K_BACKSPACE,)
            ),
            edit("clear", clear, slip.clear, label="Clear", refusal=slip.why_not_clear()),
            edit(
                "repeat",
                repeat,
                slip.repeat,
                label="Repeat",
                refusal=slip.why_not_repeat(),
                keys=(pygame.K_r,),
            ),
        ]

    def spot(
        self,
        control_id: str,
        offers: Sequence[Offer],
        box: Box,
        pile_at: Point,
        paint: Callable[[Canvas, Mood], None],
        digit: int | None = None,
        hint: str | None = None,
    ) -> Control:
        """Somewhere to bet: a left click adds a chip, and a right click takes one back."""
        chance = self.slip.board.chances.get(offers[0]) if len(offers) == 1 else None
        return Painted(
            control_id,
            box,
            partial(self._back, offers, pile_at),
            paint=paint,
            undo=partial(self._take_back, offers, pile_at),
            refusal=self.slip.why_not_back(offers, self.chip),
            hint=hint or (value_words(offers[0], chance) if chance else None),
            keys=digit_keys(digit) if digit else (),
            sound=None,
        )

    def update(self, seconds: float) -> None:
        for flight in self._flights:
            flight.age += seconds
        self._flights = [flight for flight in self._flights if flight.age < FLIGHT_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("well", TRAY)

    def draw_flights(self, canvas: Canvas) -> None:
        for flight in self._flights:
            t = flight.age / FLIGHT_SECONDS
            x, y = (lerp(start, end, ease(t)) for start, end in zip(flight.start, flight.end, strict=True))
            draw_lying(
                canvas, flight.cents, x, y - FLIGHT_HEIGHT * math.sin(math.pi * t), PILE_SIZE, int(t * 6)
            )

    def landed(self, offer: Offer) -> tuple[int, ...]:
        pile = self.slip.pile(offer)
        return pile[: max(0, len(pile) - sum(flight.onto == offer for flight in self._flights))]

    def draw_cell(self, canvas: Canvas, offer: Offer, box: Box, mood: Mood) -> None:
        """A price on the felt, with what is staked on it or what a click would do."""
        stake, refused = self.slip.stake_on(offer), self.slip.why_not_back([offer], self.chip)
        inviting, headline = mood.hovered and not refused, self.price(offer)
        canvas.fill(box, NIGHT + ("c0" if mood.pressed else "90" if stake or inviting else "40"), 12)
        edge = CREAM if inviting else GOLD if stake else CREAM + "59"
        canvas.outline(box, edge, 12, 3 if stake or inviting else 1.5)
        if not (stake or inviting):
            canvas.text(
                headline,
                *box.centre,
                Style("number", 46, DIMMED_PRICE if refused else CREAM),
                CENTRE,
                box.w - 24,
            )
            return
        invitation = "MOVE HERE" if self.slip.would_move(offer) else f"ADD {rough(self.next_stake)}"
        words, room = f"BET {rough(stake)}" if stake else invitation, box.w - 96
        style = Style("number", 26, GOLD if stake else CREAM)
        if canvas.type.set(words, style, room + 4).squeezed:
            words = words.removeprefix("BET ").removeprefix("ADD ")
        canvas.text(headline, box.x + 12, box.cy - 17, Style("number", 40, CREAM), room=room)
        canvas.text(words, box.x + 12, box.cy + 23, style, room=room + 4)
        x, y = self.pile_point(box)
        if stake:
            pile = self.landed(offer)
            rise = (min(len(pile), TALLEST) - 1) * THICKNESS * PILE_SIZE
            draw_pile(canvas, pile, x, y + rise / 2, PILE_SIZE, TALLEST)
        elif not (self.slip.would_move(offer) or self.slip.held_cents):
            draw_chip(canvas, self.chip, x, y, 0.72)

    @staticmethod
    def pile_point(cell: Box) -> Point:
        return cell.right - 43, cell.cy - 4

    def _tray(self) -> dict[int, Point]:
        values = chips.tray(self.slip.purse_cents)
        slots = TRAY.inset(10).columns(*[1] * len(values))
        return {cents: slot.centre for cents, slot in zip(values, slots, strict=True)}

    def _paint_stake(self, box: Box, canvas: Canvas, mood: Mood) -> None:
        cents = self.slip.held_cents or max(map(self.slip.stake_on, self.slip.target), default=0)
        paint_well(box, "Type a stake", dollars(cents) if cents else "", canvas, mood)

    def _type_stake(self, text: str) -> None:
        try:
            self.slip.type_stake(text)
        except NoStake:
            self._ask_to_leave() if self._ask_to_leave else self.slip.set_stake(0)
        else:
            self._env.audio.play("chips_slide")

    def _back(self, offers: Sequence[Offer], pile_at: Point) -> None:
        chip, adds_one = self.chip, not (self.slip.would_move(offers[0]) or self.slip.held_cents)
        self.slip.back(offers, chip)
        self._env.audio.play("chip" if adds_one else "chips_slide", x=pile_at[0])
        if adds_one and self._env.is_lively:
            self._flights.append(_Flight(chip, self._tray()[chip], pile_at, offers[-1]))

    def _take_back(self, offers: Sequence[Offer], pile_at: Point) -> None:
        pile = max(map(self.slip.pile, offers), key=len)
        self.slip.take_back(offers)
        self._env.audio.play("chip_back", x=pile_at[0])
        if self._env.is_lively:
            self._flights.append(_Flight(pile[-1], pile_at, self._tray().get(pile[-1], TRAY.centre), None))
