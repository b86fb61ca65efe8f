"""The wooden rail of chips and buttons with which a slip is filled in, and the chips that it throws."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from racegame.betting import chips
from racegame.betting.money import LONGEST_STAKE, NoStake, dollars
from racegame.betting.slip import Slip
from racegame.betting.tickets import Offer
from racegame.ui.box import Box, Point
from racegame.ui.easing import ease, lerp
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.stage import CHIP_RADIUS
from racegame.ui.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.ui.widgets.chips import THICKNESS, draw_chip, draw_lying, draw_pile
from racegame.ui.widgets.control import Button, Control, Field, Mood, Painted, digit_keys

TRAY, KEYPAD, MAIN = Box(40, 932, 668, 128), Box(732, 930, 648, 134), Box(1420, 932, 460, 128)
FLIGHT_SECONDS, FLIGHT_HEIGHT = 0.26, 70
PILE_SIZE, TALLEST = 0.85, 5


@dataclass
class _Flight:
    cents: int
    start: Point
    end: Point
    onto: Offer | None
    age: float = 0


class Rail:
    def __init__(self, env: Env, slip: Slip, ask_to_leave: Callable[[], None]) -> None:
        self._env, self.slip, self._ask_to_leave = env, slip, ask_to_leave
        self._flights: list[_Flight] = []

    @property
    def chip(self) -> int:
        return self.slip.usable_chip(self._env.chosen_chip)

    @property
    def is_moving(self) -> bool:
        return bool(self._flights)

    def controls(self, main_label: str) -> list[Control]:
        slip = self.slip
        upper, lower = KEYPAD.rows(1, 1, gap=8)
        all_in, stake = upper.columns(1, 1, 1, gap=12)[2], upper.left_part(428).top_part(upper.h - 4)
        edits = (
            ("All in", slip.all_in, slip.why_not_all_in(), (), all_in),
            (
                "Undo",
                slip.undo,
                slip.why_not_undo(),
                (pygame.K_BACKSPACE,),
                lower.columns(1, 1, 1, gap=12)[0],
            ),
            ("Clear", slip.clear, slip.why_not_clear(), (), lower.columns(1, 1, 1, gap=12)[1]),
            ("Repeat", slip.repeat, slip.why_not_repeat(), (pygame.K_r,), lower.columns(1, 1, 1, gap=12)[2]),
        )
        return [
            *(self._chip_control(cents, at) for cents, at in self._tray().items()),
            Field(
                "Stake",
                stake,
                lambda: None,
                paint=partial(self._paint_stake, stake),
                text="",
                commit=self._type_stake,
                longest=LONGEST_STAKE,
                editor_box=stake,
                style=Style("number", 36, NIGHT),
                then_focus=main_label,
            ),
            *(
                Button(label, box, act, refusal=why, keys=keys, sound="chips_slide")
                for label, act, why, keys, box in edits
            ),
        ]

    def spot(
        self, label: str, offer: Offer, box: Box, pile_at: Point, paint: Callable[[Canvas, Mood], None]
    ) -> Control:
        """Somewhere to bet: a left click adds a chip, and a right click takes one back."""
        return Painted(
            label,
            box,
            partial(self._back, offer, pile_at),
            paint=paint,
            undo=partial(self._take_back, offer, pile_at),
            refusal=self.slip.why_not_back(offer, self.chip),
            keys=digit_keys(self.slip.board.offers.index(offer) + 1),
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
        stake, refused = self.slip.stake_on(offer), self.slip.why_not_back(offer, self.chip)
        inviting = mood.hovered and not refused
        canvas.fill(box, NIGHT + ("c0" if mood.pressed else "90" if stake or inviting else "40"), 12)
        edge = CREAM if inviting else GOLD if stake else CREAM + "59"
        canvas.outline(box, edge, 12, 3 if stake or inviting else 1.5)
        if not (stake or inviting):
            canvas.text(
                str(offer.price), *box.centre, Style("number", 46, SAGE if refused else CREAM), CENTRE
            )
            return
        words = f"BET {dollars(stake)}" if stake else self.invitation(offer)
        canvas.text(str(offer.price), box.x + 16, box.cy - 18, Style("number", 40, CREAM))
        canvas.text(
            words, box.x + 16, box.cy + 24, Style("number", 26, GOLD if stake else CREAM), room=box.w - 112
        )
        x, y = self.pile_point(box)
        if stake:
            pile = self.landed(offer)
            draw_pile(
                canvas,
                pile,
                x,
                y + (min(len(pile), TALLEST) - 1) * THICKNESS * PILE_SIZE / 2,
                PILE_SIZE,
                TALLEST,
            )
        elif not (self.slip.would_move(offer) or self.slip.held_cents):
            draw_chip(canvas, self.chip, x, y, 0.75)

    def invitation(self, offer: Offer) -> str:
        return (
            "MOVE HERE"
            if self.slip.would_move(offer)
            else f"ADD {dollars(self.slip.held_cents or self.chip)}"
        )

    @staticmethod
    def pile_point(cell: Box) -> Point:
        return cell.right - 52, cell.cy - 4

    def _tray(self) -> dict[int, Point]:
        values = chips.tray(self.slip.purse_cents)
        slots = TRAY.inset(10).columns(*[1] * len(values))
        return {cents: slot.centre for cents, slot in zip(values, slots, strict=True)}

    def _chip_control(self, cents: int, at: Point) -> Control:
        refusal = self.slip.why_not_chip(cents)
        chosen = cents == self.chip and not refusal

        def paint(canvas: Canvas, mood: Mood) -> None:
            x, y = at[0], at[1] - (12 if chosen else 2) + (3 if mood.pressed else -4 * mood.hovered)
            size = 1.12 if chosen else 1
            if chosen:
                canvas.icon("halo", x, y, size)
            draw_chip(canvas, cents, x, y, size, bool(refusal))

        reach = 2 * CHIP_RADIUS + 12
        choose = partial(setattr, self._env, "chosen_chip", cents)
        box = Box.around(at[0], at[1] - (10 if chosen else 0), reach, reach)
        return Painted(
            f"{dollars(cents)} chip",
            box,
            choose,
            paint=paint,
            refusal=refusal,
            sound="chip_back",
            radius=reach / 2,
        )

    def _paint_stake(self, box: Box, canvas: Canvas, mood: Mood) -> None:
        canvas.panel("well", box)
        canvas.outline(box, GOLD if mood.pressed else CREAM if mood.hovered else CREAM + "40", 18, 2)
        canvas.icon("pencil", box.x + 32, box.cy, 0.8, SAGE)
        used = canvas.text("TYPE A STAKE", box.x + 56, box.cy, Style("label", 23, SAGE, 1.4))
        if cents := self.slip.held_cents or (self.slip.target and self.slip.stake_on(self.slip.target)):
            canvas.text(
                dollars(cents), box.right - 20, box.cy, Style("number", 36, GOLD), RIGHT, box.w - used - 90
            )

    def _type_stake(self, text: str) -> None:
        try:
            self.slip.type_stake(text)
        except NoStake:
            self._ask_to_leave()
        else:
            self._env.audio.play("chips_slide")

    def _back(self, offer: Offer, pile_at: Point) -> None:
        chip, adds_one = self.chip, not (self.slip.would_move(offer) or self.slip.held_cents)
        self.slip.back(offer, chip)
        self._env.audio.play("chip" if adds_one else "chips_slide", x=pile_at[0])
        if adds_one and self._env.is_lively:
            self._flights.append(_Flight(chip, self._tray()[chip], pile_at, offer))

    def _take_back(self, offer: Offer, pile_at: Point) -> None:
        pile = self.slip.pile(offer)
        self.slip.take_back(offer)
        self._env.audio.play("chip_back", x=pile_at[0])
        if self._env.is_lively:
            self._flights.append(_Flight(pile[-1], pile_at, self._tray().get(pile[-1], TRAY.centre), None))
