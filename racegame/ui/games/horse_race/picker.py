"""Where an exacta, quinella or trifecta is put together."""

from racegame.artspec.theme import CREAM, NIGHT
from racegame.betting import exotics
from racegame.betting.exotics import EXOTICS
from racegame.betting.money import rough
from racegame.rounds.full_card import NO_PRICE
from racegame.ui.common.panel import HEADING, NOTE
from racegame.ui.control import Control
from racegame.ui.games.horse_race.hud import PLACES
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import Rail
from racegame.ui.widgets.wording import draw_token

SLOT = 76
BET = "place-the-bet"


class Picker:
    def __init__(self, rail: Rail, kind: str, box: Box) -> None:
        self._rail, self.kind, self._box = rail, kind, box
        self.picks: list[int] = []
        self._boxed = False
        self._prompt, self._slots, self._switches, self._note, self._cell = box.inset(28).rows(
            1, 2.3, 1, 1.3, 2, gap=14
        )

    def pick(self, lane: int) -> None:
        self.picks = exotics.picked(self.kind, self.picks, lane, self._boxed)
        self._rail.focus(BET if len(self.picks) >= EXOTICS[self.kind] else self._rail.main_id)

    def role(self, lane: int) -> str:
        return PLACES[self.picks.index(lane)] if self._is_ordered else "IN"

    def controls(self) -> list[Control]:
        switch, again = self._switches.columns(1, 1, gap=12)
        return [
            Button(
                "box",
                switch,
                self._flip,
                selected=self._boxed,
                label=f"BOX {'ON' if self._boxed else 'OFF'}",
            ),
            Button(
                "pick-again",
                again,
                self.picks.clear,
                label="Pick again",
                refusal=None if self.picks else "No horse is picked.",
            ),
            self._bet(),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self._box, NIGHT + "70", 12)
        canvas.outline(self._box, CREAM + "59", 12, 1.5)
        canvas.text(
            self._next_step(), *self._prompt.centre, Style("voice", 34, CREAM), CENTRE, self._prompt.w
        )
        count = max(EXOTICS[self.kind], len(self.picks))
        for number in range(count):
            slot = Box.around(
                self._slots.cx + (number - (count - 1) / 2) * (SLOT + 10), self._slots.cy - 14, SLOT, SLOT
            )
            if number < len(self.picks):
                draw_token(canvas, self.picks[number], *slot.centre, SLOT / 40)
            else:
                canvas.outline(slot, CREAM + "90", 15, 2)
            if self._is_ordered:
                canvas.text(
                    PLACES[number], slot.cx, slot.bottom + 22, HEADING._replace(size=26, track=1), CENTRE
                )
        words = "A box covers every way that your horses can fill the places. Each way is its own bet."
        canvas.paragraph(words, self._note.moved(0, 6), NOTE, CENTRE)

    @property
    def _is_ordered(self) -> bool:
        return not self._boxed and self.kind != "quinella"

    def _bet(self) -> Control:
        rail, lines = self._rail, exotics.lines(self.kind, self.picks, self._boxed)
        offers = [offer for line in lines if (offer := rail.slip.board.offer(self.kind, line))]
        if not lines or len(offers) < len(lines):
            why = NO_PRICE if lines else f"Pick {EXOTICS[self.kind]} horses first."
            return Button(BET, self._cell, lambda: None, label="Place the bet", refusal=why)
        spot = rail.spot(BET, offers, self._cell, self._cell.centre, lambda canvas, mood: None)

        def place() -> None:
            spot.action()
            rail.focus(rail.main_id)

        cost, staked = rough(rail.next_stake * len(offers)), sum(map(rail.slip.stake_on, offers))
        return Button(
            BET,
            self._cell,
            place,
            undo=spot.undo,
            refusal=spot.refusal,
            hint=spot.hint,
            sound=None,
            primary=True,
            label=f"BET {cost} ON {len(offers)} LINES"
            if offers[1:]
            else f"BET {cost} AT {rail.price(offers[0])}",
            note=f"{rough(staked)} is on your slip" if staked else None,
        )

    def _flip(self) -> None:
        self._boxed = not self._boxed
        del self.picks[EXOTICS[self.kind] :]

    def _next_step(self) -> str:
        if len(self.picks) >= EXOTICS[self.kind]:
            return "Add horses, or bet below" if self._boxed else "Now place your bet"
        if self._is_ordered:
            return f"Click the horse to finish {('first', 'second', 'third')[len(self.picks)]}"
        return "Click another horse" if self.picks else "Click a horse"
