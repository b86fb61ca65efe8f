"""Where an exacta, quinella or trifecta is put together."""

from collections.abc import Sequence

from racegame.artspec.theme import CREAM, NIGHT
from racegame.betting import exotics
from racegame.betting.exotics import EXOTICS
from racegame.betting.money import rough
from racegame.betting.tickets import Offer
from racegame.rounds.full_card import NO_PRICE
from racegame.ui.common.panel import NOTE
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import Rail
from racegame.ui.widgets.wording import draw_token
from racegame.words import PLACES

BET_ID = "place-the-bet"
PLACE_WORDS = ("first", "second", "third")
BOX_EXPLAINED = "A box covers every way that your horses can fill the places. Each way takes one chip."

MARGIN = 28
EXPLANATION_DY = 6
PROMPT = Style("voice", scale.SUBHEADING, CREAM)
GROUND = NIGHT + "70"
EDGE = CREAM + "59"

# A slot holds the token of a picked horse, and has the name of its place under it.
SLOT_WIDTH = 76
SLOT_STEP = SLOT_WIDTH + 10
SLOT_DY = -14  # from the middle of their row
TOKEN_SIZE = SLOT_WIDTH / 40  # so that a token fills its slot
PLACE_DY = 22  # from the foot of the slot
PLACE = Style("label", 26, CREAM, track=1)
EMPTY_SLOT = CREAM + "90"


class Picker:
    """The horses picked so far for one kind of exotic bet, with the buttons that box and place it."""

    def __init__(self, rail: Rail, kind: str, box: Box) -> None:
        self.kind = kind
        self._rail = rail
        self._box = box
        self._horses_needed = EXOTICS[kind]
        self._picks: list[int] = []  # lanes, in the order picked
        self._is_boxed = False
        rows = box.inset(MARGIN).rows(1, 2.3, 1, 1.3, 2, gap=14)
        self._prompt_row, self._slots_row, self._buttons_row, self._explanation_row, self._bet_row = rows

    def pick(self, lane: int) -> None:
        """Take a click on a horse. Once enough are picked, Enter places the bet."""
        self._picks = exotics.picked(self.kind, self._picks, lane, self._is_boxed)
        self._rail.focus(BET_ID if self._has_enough else self._rail.main_id)

    def role(self, lane: int) -> str | None:
        """Return the word for a horse's badge, or None if it is not picked."""
        if lane not in self._picks:
            return None
        return PLACES[self._picks.index(lane)] if self._is_ordered else "IN"

    def controls(self) -> list[Control]:
        switch, again = self._buttons_row.columns(1, 1, gap=12)
        return [
            Button(
                "box",
                switch,
                self._switch_boxing,
                selected=self._is_boxed,
                label="BOX ON" if self._is_boxed else "BOX OFF",
            ),
            Button(
                "pick-again",
                again,
                self._picks.clear,
                label="Pick again",
                refusal=None if self._picks else "No horse is picked.",
            ),
            self._bet_button(),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self._box, GROUND, radius=12)
        canvas.outline(self._box, EDGE, radius=12, line=1.5)
        canvas.text(self._next_step(), *self._prompt_row.centre, PROMPT, CENTRE, room=self._prompt_row.w)
        self._draw_slots(canvas)
        canvas.paragraph(BOX_EXPLAINED, self._explanation_row.moved(0, EXPLANATION_DY), NOTE, CENTRE)

    @property
    def _has_enough(self) -> bool:
        return len(self._picks) >= self._horses_needed

    @property
    def _is_ordered(self) -> bool:
        return not self._is_boxed and self.kind != "quinella"

    def _draw_slots(self, canvas: Canvas) -> None:
        count = max(self._horses_needed, len(self._picks))
        for number in range(count):
            x = self._slots_row.cx + (number - (count - 1) / 2) * SLOT_STEP
            slot = Box.around(x, self._slots_row.cy + SLOT_DY, SLOT_WIDTH, SLOT_WIDTH)
            if number < len(self._picks):
                draw_token(canvas, self._picks[number], *slot.centre, size=TOKEN_SIZE)
            else:
                canvas.outline(slot, EMPTY_SLOT, radius=15, line=2)
            if self._is_ordered:
                canvas.text(PLACES[number], slot.cx, slot.bottom + PLACE_DY, PLACE, CENTRE)

    def _bet_button(self) -> Control:
        lines = exotics.lines(self.kind, self._picks, self._is_boxed)
        if not lines:
            return self._refusing_button(f"Pick {self._horses_needed} horses first.")
        offers = []
        for line in lines:
            offer = self._rail.slip.board.offer(self.kind, line)
            if offer is None:
                return self._refusing_button(NO_PRICE)
            offers.append(offer)
        return self._backing_button(offers)

    def _refusing_button(self, refusal: str) -> Control:
        return Button(BET_ID, self._bet_row, action=lambda: None, label="Place the bet", refusal=refusal)

    def _backing_button(self, offers: Sequence[Offer]) -> Control:
        """Return a button that behaves as a spot on the felt would. The spot itself is never shown."""
        rail = self._rail
        spot = rail.spot(BET_ID, offers, self._bet_row, self._bet_row.centre, paint=lambda canvas, mood: None)

        def place() -> None:
            spot.action()
            rail.focus(rail.main_id)

        cost = rough(rail.next_stake * len(offers))
        terms = f"ON {len(offers)} LINES" if len(offers) > 1 else f"AT {rail.price(offers[0])}"
        staked_cents = sum(rail.slip.stake_on(offer) for offer in offers)
        return Button(
            BET_ID,
            self._bet_row,
            place,
            undo=spot.undo,
            refusal=spot.refusal,
            hint=spot.hint,
            sound=None,
            ignores_second_click=True,
            primary=True,
            label=f"BET {cost} {terms}",
            note=f"{rough(staked_cents)} is on your slip" if staked_cents else None,
        )

    def _switch_boxing(self) -> None:
        self._is_boxed = not self._is_boxed
        del self._picks[self._horses_needed :]  # only a box has room for more

    def _next_step(self) -> str:
        if self._has_enough:
            return "Add horses, or bet below" if self._is_boxed else "Now place your bet"
        if self._is_ordered:
            return f"Click the horse to finish {PLACE_WORDS[len(self._picks)]}"
        return "Click another horse" if self._picks else "Click a horse"
