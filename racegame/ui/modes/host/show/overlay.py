"""A hosted race. Dice, purse and chips are hidden, and nothing goes on without the host."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import WIDTH
from racegame.modes.host.pool import Pool
from racegame.rounds.pacer import RacePacer, StretchedPacer
from racegame.sim.rules import Pick
from racegame.ui.control import Control
from racegame.ui.games.horse_race.billing import card_boxes
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.overlay import CaptionPlace, RaceContext, RaceFrame, RaceOverlay
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

CAPTION = CaptionPlace(x=WIDTH / 2, drop=185, room=1760, size=50)
RESULT_BUTTON = Box.around(WIDTH / 2, 720, 520, 128)


class HostRaceActions(NamedTuple):
    """What a hosted race asks of its director."""

    note_progress: Callable[[], None]  # saves how much of the race the room has seen
    give_result: Callable[[], None]


class HostOverlay(RaceOverlay):
    """The graphics of a race that a whole room watches. It lasts as long as the host has chosen."""

    has_speeds = False
    can_be_hurried = False

    def __init__(
        self, env: Env, context: RaceContext, bill: Bill, pool: Pool, actions: HostRaceActions
    ) -> None:
        super().__init__(env, context)
        self._bill = bill
        self._pool = pool
        self._actions = actions

    def followed(self) -> Collection[Pick]:
        return self.context.round.state.lanes

    def talked_of(self) -> Collection[Pick]:
        return {lane for lane, horse in enumerate(self._bill.race.horses, start=1) if horse.owner}

    def voice(self) -> Voice:
        return self._bill.voice(self._pool, self.env.random)

    def pacer(self) -> RacePacer:
        return StretchedPacer(self.context.round, self._bill.terms.seconds)

    def result_button(self) -> Control:
        return Button(
            "show-the-result", RESULT_BUTTON, self._actions.give_result, label="Show the result", primary=True
        )

    def react(self, cues: Sequence[Cue]) -> None:
        self._actions.note_progress()

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame, subtitle=self._bill.heading)
        cards = card_boxes(self.env.view.bounds.bottom, len(frame.horses))
        for lane, card in enumerate(cards, start=1):
            canvas.cached(card, lane, partial(self._draw_card, canvas, lane, card))
        self.draw_caption(canvas, frame, CAPTION)

    def _draw_card(self, canvas: Canvas, lane: int, card: Box) -> None:
        payout_cents = self._pool.payout_cents(lane)
        payout = self._bill.terms.money(payout_cents) if payout_cents else ""
        self._bill.billing.draw_runner(canvas, lane, card, payout)
