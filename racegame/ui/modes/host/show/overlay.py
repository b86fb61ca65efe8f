"""A hosted race. Dice, chances and distances are hidden, and nothing goes on without the host."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE, SLATE
from racegame.modes.host.pool import Pool
from racegame.rounds.pacer import RacePacer, StretchedPacer
from racegame.sim.rules import Pick
from racegame.ui.control import ON_KEY, Choice, Control
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.overlay import CaptionPlace, RaceContext, RaceFrame, RaceOverlay
from racegame.ui.games.horse_race.standings import POST
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.order import RunningOrder, band_box
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.wording import TOKEN, draw_token

PLATE = Box(16, 8, 236, 92)  # with the race's number; its y is from the foot of the running order
PLATE_RADIUS = 12
PLATE_MARGIN = 16
BAR_HEIGHT = 9
CAPTION = CaptionPlace(x=1084, drop=0, room=1560, size=54)  # it is level with the plate

STRIP = Box(40, -128, 1428, 112)  # its y is from the window's bottom edge
STRIP_PADDING = (22, 8)
CELL_GAP = 8
RESULT_BUTTON = Box(1484, 828, 396, 108)

RACE = Style("number", 68, CREAM, track=1)
TITLE = Style("title", scale.LARGE, CREAM)
WOULD_PAY = Style("label", scale.NOTE, SAGE, track=1.5)
PAYOUT = Style("number", scale.LARGE, GOLD)


class HostRaceActions(NamedTuple):
    """What a hosted race asks of its director."""

    note_progress: Callable[[], None]  # saves how much of the race the room has seen
    give_result: Callable[[], None]


class HostOverlay(RaceOverlay):
    """The graphics of a race that a whole room watches. It lasts as long as the host has chosen."""

    has_speeds = False
    can_be_hurried = False
    shows_markers = False
    has_corner_below = True

    def __init__(
        self, env: Env, context: RaceContext, bill: Bill, pool: Pool, actions: HostRaceActions
    ) -> None:
        super().__init__(env, context)
        self._bill = bill
        self._pool = pool
        self._actions = actions
        self._order = RunningOrder(bill.preview.names)

    def followed(self) -> Collection[Pick]:
        return self.context.round.state.lanes

    def talked_of(self) -> Collection[Pick]:
        return {lane for lane, horse in enumerate(self._bill.race.horses, start=1) if horse.owner}

    def voice(self) -> Voice:
        return self._bill.voice(self._pool, self.env.random)

    def pacer(self) -> RacePacer:
        return StretchedPacer(self.context.round, self._bill.terms.seconds)

    def result_button(self) -> Control:
        choice = Choice("show-the-result", "Show the result", self._actions.give_result)
        return replace(Button.of(choice, RESULT_BUTTON, primary=True), keys=(ON_KEY,))

    def react(self, cues: Sequence[Cue]) -> None:
        self._actions.note_progress()

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        window = self.env.view.bounds
        self.follow_places(frame)
        self._order.draw(canvas, self.slots)
        plate = PLATE.moved(0, band_box(window).bottom)
        canvas.cached(plate, None, partial(self._paint_plate, canvas, plate))
        _draw_progress(canvas, plate, frame)
        if not frame.is_held:
            self.draw_caption(canvas, frame, CAPTION._replace(drop=plate.cy - frame.top))
        strip = STRIP.moved(0, window.bottom)
        canvas.cached(strip, None, partial(self._paint_strip, canvas, strip))

    def _paint_plate(self, canvas: Canvas, plate: Box) -> None:
        canvas.fill(plate, NIGHT, PLATE_RADIUS)
        line = plate.inset(PLATE_MARGIN, 0).top_part(plate.h - PLATE_MARGIN)
        canvas.text(f"RACE {self._bill.number}", *line.centre, RACE, align=CENTRE, room=line.w)

    def _paint_strip(self, canvas: Canvas, strip: Box) -> None:
        """Paint the race's name, and under it what a ticket on each horse would pay."""
        bill = self._bill
        canvas.panel("panel", strip)
        title, payouts = strip.inset(*STRIP_PADDING).rows(1, 1)
        if not any(self._pool.sold):
            canvas.elided_text(bill.title, *strip.centre, TITLE, room=title.w, align=CENTRE)
            return
        canvas.elided_text(bill.title, *title.centre, TITLE, room=title.w, align=CENTRE)
        caption, *cells = payouts.columns(1, *[1] * bill.terms.runners, gap=CELL_GAP)
        canvas.text("WOULD PAY", caption.x, caption.cy, WOULD_PAY, room=caption.w)
        for lane, cell in enumerate(cells, start=1):
            cents = self._pool.payout_cents(lane)
            figure = cell.right_part(cell.w - TOKEN - CELL_GAP)
            draw_token(canvas, lane, cell.x + TOKEN / 2, cell.cy)
            canvas.text(bill.terms.money(cents) if cents else "—", figure.x, cell.cy, PAYOUT, room=figure.w)


def _draw_progress(canvas: Canvas, plate: Box, frame: RaceFrame) -> None:
    """Draw a bar under the race's number, which fills as the leader nears the post."""
    bar = plate.inset(PLATE_MARGIN, BAR_HEIGHT).bottom_part(BAR_HEIGHT)
    lead = max(horse.distance for horse in frame.horses)
    canvas.fill(bar, SLATE)
    canvas.fill(bar.left_part(bar.w * min(1, lead / POST)), GOLD)
