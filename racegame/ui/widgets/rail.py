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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chips import THICKNESS, chip_tray, draw_chip, draw_lying, draw_pile
from racegame.ui.widgets.controls import Painted, TextField
from racegame.ui.widgets.hall import paint_well
from racegame.ui.widgets.quiet import QuietButton
from racegame.ui.widgets.wording import value_words

TRAY = Box(40, 932, 668, 128)  # the chips
KEYPAD = Box(732, 930, 648, 134)  # the stake field and the buttons that change the slip
MAIN = Box(1420, 932, 460, 128)  # the scene's own main button
TRAY_PADDING = 10

STAKE_FIELD = Box(KEYPAD.x, TRAY.y, KEYPAD.w, 68)
SLIP_BUTTONS = Box(KEYPAD.x, TRAY.bottom - 50, KEYPAD.w, 50)
SLIP_BUTTONS_GROUND = "#1c100ec0"
ALL_IN_BUTTON, UNDO_BUTTON, CLEAR_BUTTON, REPEAT_BUTTON = SLIP_BUTTONS.columns(1, 1, 1, 1)

FLIGHT_SECONDS = 0.26
FLIGHT_HEIGHT = 70
FLIGHT_TURNS = 6  # how many times a chip changes its picture on the way

# A cell is a box on the felt that shows one price. Each rise and drop is measured from its middle.
CELL_RADIUS = 12
CELL_PADDING = 12
PRICE_RISE = 17
STAKE_DROP = 23
PRICE_MARGIN = 84  # this and the next keep the words clear of the pile, on the right
STAKE_MARGIN = 80
PILE_MARGIN = 43  # from the cell's right edge to the middle of its pile
PILE_RISE = 4
PILE_SIZE = 0.78
TALLEST = 5  # the most chips that are shown in a pile

RESTING_GROUND = NIGHT + "40"
LIT_GROUND = NIGHT + "90"
PRESSED_GROUND = NIGHT + "c0"
RESTING_EDGE = CREAM + "59"
DIMMED_PRICE = "#cad9d2"

TYPED_STAKE = Style("number", scale.LARGE, NIGHT)
LONE_PRICE = Style("number", 46, CREAM)
REFUSED_PRICE = LONE_PRICE.coloured(DIMMED_PRICE)
PRICE = Style("number", 40, CREAM)
STAKE = Style("number", 26, GOLD)
INVITATION = STAKE.coloured(CREAM)


@dataclass
class _Flight:
    """A chip that is in the air between the tray and a pile. The slip has already counted it."""

    cents: int
    start: Point
    end: Point
    onto: Offer | None  # None if it is going back to the tray
    age: float = 0  # in seconds


class Rail:
    """The chips and buttons along the foot of a betting table, with which the player fills in a slip.

    It serves two callers. The scene that owns it lists its `controls`, and calls `update`, `draw` and
    `draw_flights` for every frame, as `TableScene` does. A game's `BettingPanel` calls `spot` to make each
    place to bet, and `draw_cell` to draw one in the usual way. The rail then changes the slip, plays the
    sounds and throws the chips. It is not meant to be subclassed.
    """

    def __init__(self, env: Env, slip: Slip, ask_to_leave: Callable[[], None] | None, main_id: str) -> None:
        """`main_id` is the id of the scene's main button, which gets the focus after a stake is typed.

        `ask_to_leave` is called if that stake is 0 or less. If it is None, the slip refuses such a stake.
        """
        self._env = env
        self.slip = slip
        self._ask_to_leave = ask_to_leave
        self.main_id = main_id
        self._flights: list[_Flight] = []

    @property
    def chip(self) -> int:
        """The cents of the chip in hand: the one that was chosen, or a smaller one if that is too much."""
        return self.slip.usable_chip(self._env.chosen_chip)

    @property
    def next_stake(self) -> int:
        """The cents that a click would put down: an amount that was typed first, or else the chip in hand."""
        if self.slip.held_cents:
            return self.slip.held_cents
        return self.chip

    @property
    def is_moving(self) -> bool:
        """Whether any chip is in the air."""
        return bool(self._flights)

    def price(self, offer: Offer) -> str:
        """Return an offer's price, written in the form that the player has chosen."""
        return written(offer.price, self._env.settings.odds)

    def focus(self, control_id: str) -> None:
        """Move the focus to a control of the scene. A panel has no other way to reach the scene."""
        self._env.scenes.top.focus = control_id

    def controls(self) -> list[Control]:
        """Return the chips, the stake field, and the buttons All in, Undo, Clear and Repeat."""
        chips_in_tray = chip_tray(
            self._env, self._tray_places(), size=1, in_hand=self.chip, why_not=self.slip.why_not_chip
        )
        return [*chips_in_tray, self._stake_field(), *self._slip_buttons()]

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
        """Return a place to bet. A click adds a chip to each of `offers`, and a right click takes one back.

        Chips fly to and from `pile_at`, and `paint` draws the place. `digit` is a key from 1 to 9 that
        presses it. Without a `hint`, a single offer's tooltip gives its true chance, if the board has that.
        """
        return Painted(
            control_id,
            box,
            partial(self._back, offers, pile_at),
            paint=paint,
            undo=partial(self._take_back, offers, pile_at),
            refusal=self.slip.why_not_back(offers, self.chip),
            hint=hint if hint else self._value_hint(offers),
            keys=digit_keys(digit) if digit else (),
            sound=None,
        )

    def update(self, seconds: float) -> None:
        """Move the chips that are in the air."""
        for flight in self._flights:
            flight.age += seconds
        self._flights = [flight for flight in self._flights if flight.age < FLIGHT_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        """Draw the empty tray and the ground of the buttons. The controls on them draw themselves."""
        canvas.panel("well", TRAY)
        canvas.fill(SLIP_BUTTONS, SLIP_BUTTONS_GROUND, radius=12)

    def draw_flights(self, canvas: Canvas) -> None:
        """Draw the chips that are in the air. Call it from `Scene.draw_over`, so that they cross controls."""
        for flight in self._flights:
            progress = flight.age / FLIGHT_SECONDS
            x = lerp(flight.start[0], flight.end[0], ease(progress))
            y = lerp(flight.start[1], flight.end[1], ease(progress))
            y -= FLIGHT_HEIGHT * math.sin(math.pi * progress)
            draw_lying(canvas, flight.cents, x, y, size=PILE_SIZE, turned=int(progress * FLIGHT_TURNS))

    def landed(self, offer: Offer) -> tuple[int, ...]:
        """Return the pile to draw on an offer, which leaves out the chips that are still on their way."""
        pile = self.slip.pile(offer)
        arriving = [flight for flight in self._flights if flight.onto == offer]
        return pile[: max(0, len(pile) - len(arriving))]

    def draw_cell(self, canvas: Canvas, offer: Offer, box: Box, mood: Mood) -> None:
        """Draw a price on the felt, with what is staked on it or what a click would do.

        What lies under the box must stand still.
        """
        stake = self.slip.stake_on(offer)
        is_refused = bool(self.slip.why_not_back([offer], self.chip))
        is_inviting = mood.hovered and not is_refused
        if stake == 0 and not mood.hovered and not mood.pressed:
            price = self.price(offer)
            paint = partial(_draw_resting_cell, canvas, box, price, is_refused=is_refused)
            canvas.cached_with_ground(box, (price, is_refused), paint)
            return
        _draw_cell_frame(canvas, box, is_pressed=mood.pressed, is_inviting=is_inviting, is_backed=stake > 0)
        if stake > 0:
            self._draw_stake(canvas, offer, box)
        elif is_inviting:
            self._draw_invitation(canvas, offer, box)
        else:
            _draw_lone_price(canvas, box, self.price(offer), is_refused=is_refused)

    @staticmethod
    def pile_point(cell: Box) -> Point:
        """Return where `draw_cell` puts the chips in a cell, which is the `pile_at` to give to `spot`."""
        return cell.right - PILE_MARGIN, cell.cy - PILE_RISE

    def _draw_stake(self, canvas: Canvas, offer: Offer, cell: Box) -> None:
        _draw_cell_words(canvas, cell, self.price(offer), f"BET {rough(self.slip.stake_on(offer))}", STAKE)
        pile = self.landed(offer)
        pile_height = (min(len(pile), TALLEST) - 1) * THICKNESS * PILE_SIZE
        x, y = self.pile_point(cell)
        draw_pile(canvas, pile, x, y + pile_height / 2, size=PILE_SIZE, tallest=TALLEST)

    def _draw_invitation(self, canvas: Canvas, offer: Offer, cell: Box) -> None:
        words = "MOVE HERE" if self.slip.would_move(offer) else f"ADD {rough(self.next_stake)}"
        _draw_cell_words(canvas, cell, self.price(offer), words, INVITATION)
        if self._would_add_one_chip(offer):
            draw_chip(canvas, self.chip, *self.pile_point(cell), size=0.72)

    def _would_add_one_chip(self, offer: Offer) -> bool:
        """A click may instead move the whole stake here, or put down an amount that was typed."""
        return not self.slip.would_move(offer) and not self.slip.held_cents

    def _value_hint(self, offers: Sequence[Offer]) -> str | None:
        if len(offers) != 1:
            return None
        chance = self.slip.board.chances.get(offers[0])
        return value_words(offers[0], chance) if chance else None

    def _tray_places(self) -> dict[int, Point]:
        """Return the centre of each chip in the tray, by its cents."""
        values = chips.tray(self.slip.purse_cents)
        slots = TRAY.inset(TRAY_PADDING).columns(*[1] * len(values))
        return {cents: slot.centre for cents, slot in zip(values, slots, strict=True)}

    def _stake_field(self) -> Control:
        return TextField(
            "stake",
            STAKE_FIELD,
            action=lambda: None,
            paint=self._paint_stake_field,
            text="",
            commit=self._type_stake,
            longest=LONGEST_AMOUNT,
            editor_box=STAKE_FIELD,
            style=TYPED_STAKE,
            then_focus=self.main_id,
            is_saved=False,
        )

    def _slip_buttons(self) -> list[Control]:
        slip = self.slip
        button = partial(QuietButton, sound="chips_slide")
        return [
            button("all-in", ALL_IN_BUTTON, slip.all_in, label="All in", refusal=slip.why_not_all_in()),
            button(
                "undo",
                UNDO_BUTTON,
                slip.undo,
                label="Undo",
                refusal=slip.why_not_undo(),
                keys=(pygame.K_BACKSPACE,),
            ),
            button("clear", CLEAR_BUTTON, slip.clear, label="Clear", refusal=slip.why_not_clear()),
            button(
                "repeat",
                REPEAT_BUTTON,
                slip.repeat,
                label="Repeat",
                refusal=slip.why_not_repeat(),
                keys=(pygame.K_r,),
            ),
        ]

    def _paint_stake_field(self, canvas: Canvas, mood: Mood) -> None:
        """Show the amount that typing would replace."""
        cents = self.slip.held_cents
        if not cents:
            cents = max((self.slip.stake_on(offer) for offer in self.slip.target), default=0)
        paint_well(STAKE_FIELD, "Type a stake", dollars(cents) if cents else "", canvas, mood)

    def _type_stake(self, text: str) -> None:
        try:
            self.slip.type_stake(text)
        except NoStake:
            if self._ask_to_leave:
                self._ask_to_leave()
            else:
                self.slip.set_stake(0)
        else:
            self._env.audio.play("chips_slide")

    def _back(self, offers: Sequence[Offer], pile_at: Point) -> None:
        chip = self.chip
        adds_one_chip = self._would_add_one_chip(offers[0])
        self.slip.back(offers, chip)
        self._env.audio.play("chip" if adds_one_chip else "chips_slide", x=pile_at[0])
        if adds_one_chip and self._env.is_lively:
            self._flights.append(_Flight(chip, start=self._tray_places()[chip], end=pile_at, onto=offers[-1]))

    def _take_back(self, offers: Sequence[Offer], pile_at: Point) -> None:
        tallest_pile = max((self.slip.pile(offer) for offer in offers), key=len)
        self.slip.take_back(offers)
        self._env.audio.play("chip_back", x=pile_at[0])
        if self._env.is_lively:
            chip = tallest_pile[-1]
            place = self._tray_places().get(chip, TRAY.centre)
            self._flights.append(_Flight(chip, start=pile_at, end=place, onto=None))


def _draw_resting_cell(canvas: Canvas, cell: Box, price: str, *, is_refused: bool) -> None:
    _draw_cell_frame(canvas, cell, is_pressed=False, is_inviting=False, is_backed=False)
    _draw_lone_price(canvas, cell, price, is_refused=is_refused)


def _draw_lone_price(canvas: Canvas, cell: Box, price: str, *, is_refused: bool) -> None:
    style = REFUSED_PRICE if is_refused else LONE_PRICE
    canvas.text(price, *cell.centre, style, align=CENTRE, room=cell.w - 2 * CELL_PADDING)


def _draw_cell_frame(
    canvas: Canvas, cell: Box, *, is_pressed: bool, is_inviting: bool, is_backed: bool
) -> None:
    is_lit = is_inviting or is_backed
    ground = LIT_GROUND if is_lit else RESTING_GROUND
    canvas.fill(cell, PRESSED_GROUND if is_pressed else ground, CELL_RADIUS)
    if is_lit:
        canvas.outline(cell, CREAM if is_inviting else GOLD, CELL_RADIUS, line=3)
    else:
        canvas.outline(cell, RESTING_EDGE, CELL_RADIUS, line=1.5)


def _draw_cell_words(canvas: Canvas, cell: Box, price: str, words: str, style: Style) -> None:
    """Write the price with the words under it. If they are too long, only their amount is written."""
    left = cell.x + CELL_PADDING
    room = cell.w - (CELL_PADDING + STAKE_MARGIN)
    if canvas.type.set(words, style, room).squeezed:
        words = words.removeprefix("BET ").removeprefix("ADD ")
    canvas.text(price, left, cell.cy - PRICE_RISE, PRICE, room=cell.w - (CELL_PADDING + PRICE_MARGIN))
    canvas.text(words, left, cell.cy + STAKE_DROP, style, room=room)
