"""The read-back: once the betting has closed, the host checks the counts before the off."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, LOSS, MINT, NIGHT, SAGE
from racegame.errors import NotAllowed
from racegame.modes.host.pool import Pool
from racegame.modes.host.queries import Query
from racegame.ui.common.hall import FELT, FIRST_RAIL_BUTTON, menu_button
from racegame.ui.control import Control
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk.board import CELL_PADDING, COUNT, BoardScene, draw_centred
from racegame.ui.modes.host.desk.figures import CAPTION
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import MAIN

ARMING_SECONDS = 1.5
TOO_SOON = "One moment: read the counts back first."

REMARK_WIDTH = 660
CHANGE_WIDTH = 150
CHANGE_MARGIN = 8
RIM_RADIUS = 14
RIM = 4
TOTALS, VERDICT = FELT.right_part(420).rows(1.35, 1, gap=14)
PANEL_PADDING = 20
VERDICT_TITLE, VERDICT_WORDS, CONFIRM_BUTTON = VERDICT.inset(PANEL_PADDING).rows(0.6, 1.3, 1, gap=4)
# It is clear of the button that closed the betting, and of every other that leads to this screen.
START_BUTTON = MAIN.moved(-690, 0)
FUSE_HEIGHT = 8
FUSE_MARGIN = (20, 12)

SIGN = Style("number", 60, CREAM, track=1)
TOTAL = Style("number", 116, GOLD)
REMARK = Style("label", scale.NOTE, CREAM)
LONE_REMARK = REMARK._replace(size=26)
PAYS = Style("label", scale.LARGE, SAGE)
TITLE = Style("number", scale.LARGE, MINT, track=1)
WORDS = Style("label", scale.NOTE, CREAM)


class ReadBack(NamedTuple):
    """The figures that the host checks before the off, and what may be done about them."""

    pool: Pool
    queries: Sequence[Query]  # which may be changed or confirmed
    unfinished_lots: Sequence[Query]  # which must be changed
    why_not_start: str | None
    change: Callable[[Query], None]
    confirm: Callable[[], None]
    steps: Steps


class ClosedScene(BoardScene):
    """The counts in large figures, with the money that should be in the box, and anything that looks odd.

    No hurried press may start a race or confirm a query. So neither button has the focus, and neither
    works until a moment has passed without the clicker being pressed.
    """

    card_width = 500

    def __init__(self, env: Env, bill: Bill, room: Room, read_back: ReadBack) -> None:
        super().__init__(env, bill)
        self._room = room
        self._read_back = read_back
        self._doubts = (*read_back.unfinished_lots, *read_back.queries)
        self._seconds_until_armed = ARMING_SECONDS

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self.bill.preview)

    def controls(self) -> list[Control]:
        read_back = self._read_back
        wait = TOO_SOON if self._seconds_until_armed else None
        controls: list[Control] = [self._change_button(lane) for lane in self.lanes if self._doubts_of(lane)]
        if read_back.queries:
            controls.append(
                Button(
                    "they-are-right", CONFIRM_BUTTON, read_back.confirm, label="They are right", refusal=wait
                )
            )
        start = replace(
            read_back.steps.on_button(START_BUTTON),
            refusal=read_back.why_not_start or wait,
            key_action=self._start_by_clicker,
        )
        return [*controls, read_back.steps.back_button(FIRST_RAIL_BUTTON), start, menu_button(self.env)]

    def update(self, seconds: float) -> None:
        self._seconds_until_armed = max(0, self._seconds_until_armed - seconds)

    def is_moving(self) -> bool:
        return self._seconds_until_armed > 0

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas, self.bill.sponsorship, self._room)
        for lane in self.lanes:
            self._draw_count(canvas, lane)
            self._draw_remark(canvas, lane)
        canvas.cached(TOTALS, None, partial(self._paint_totals, canvas))
        self._draw_verdict(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw a line that grows along the foot of whichever button is about to work."""
        if not self._seconds_until_armed:
            return
        button = CONFIRM_BUTTON if self._read_back.queries else START_BUTTON
        track = button.inset(*FUSE_MARGIN).bottom_part(FUSE_HEIGHT)
        burnt = 1 - self._seconds_until_armed / ARMING_SECONDS
        canvas.fill(track, NIGHT)
        canvas.fill(track.left_part(track.w * burnt), GOLD)

    def _start_by_clicker(self) -> None:
        """A press that comes too soon begins the wait again, so that no run of presses gets through."""
        if self._seconds_until_armed:
            self._seconds_until_armed = ARMING_SECONDS
            raise NotAllowed(self._read_back.why_not_start or TOO_SOON)
        self._read_back.steps.on.action()

    def _doubts_of(self, lane: int | None) -> list[Query]:
        return [doubt for doubt in self._doubts if doubt.lane == lane]

    def _change_button(self, lane: int) -> Control:
        box = self.box_after_count(lane, REMARK_WIDTH).inset(CHANGE_MARGIN).right_part(CHANGE_WIDTH)
        change = partial(self._read_back.change, self._doubts_of(lane)[0])
        return Button(f"change-{lane}", box, change, label="Change it")

    def _draw_count(self, canvas: Canvas, lane: int) -> None:
        box = self.count_box(lane)
        if any(doubt.about == "tickets" for doubt in self._doubts_of(lane)):
            canvas.fill(box, LOSS, RIM_RADIUS)
        else:
            canvas.panel("panel", box)
        draw_centred(canvas, f"{self._read_back.pool.sold[lane - 1]:,}", box, COUNT)

    def _draw_remark(self, canvas: Canvas, lane: int) -> None:
        """Write what is odd about a horse's figures, or else what it would pay."""
        box = self.box_after_count(lane, REMARK_WIDTH)
        words = box.left_part(box.w - CHANGE_WIDTH - CHANGE_MARGIN).inset(CELL_PADDING, CHANGE_MARGIN / 2)
        sentences = [doubt.sentence for doubt in self._doubts_of(lane)]
        canvas.panel("panel", box)
        if not sentences:
            cents = self._read_back.pool.payout_cents(lane)
            pays = f"Would pay {self.money(cents)} a ticket" if cents else "No tickets"
            canvas.text(pays, words.x + CELL_PADDING, words.cy, PAYS, room=words.w)
            return
        canvas.outline(box, CORAL, RIM_RADIUS, RIM)
        is_alone = len(sentences) == 1
        lines = canvas.type.wrap(sentences[0], LONE_REMARK, words.w) if is_alone else sentences[:2]
        for line, row in zip(lines, words.rows(*[1] * len(lines)), strict=True):
            canvas.elided_text(line, row.x, row.cy, LONE_REMARK if is_alone else REMARK, room=row.w)

    def _paint_totals(self, canvas: Canvas) -> None:
        pool = self._read_back.pool
        sign, *rows = TOTALS.inset(PANEL_PADDING / 2).rows(1.7, 0.9, 2, 0.9, 2, gap=4)
        canvas.panel("panel", TOTALS)
        canvas.fill(sign, LOSS, RIM_RADIUS / 2)
        draw_centred(canvas, "BETTING CLOSED", sign, SIGN)
        lines = (
            ("TICKETS IN ALL", CAPTION),
            (f"{sum(pool.sold):,}", TOTAL),
            ("SHOULD BE IN THE BOX", CAPTION),
            (self.money(pool.sales_cents), TOTAL),
        )
        for (words, style), row in zip(lines, rows, strict=True):
            draw_centred(canvas, words, row, style)

    def _draw_verdict(self, canvas: Canvas) -> None:
        canvas.panel("panel", VERDICT)
        if self._doubts:
            draw_centred(canvas, "PLEASE CHECK", VERDICT_TITLE, TITLE.coloured(CORAL))
            canvas.paragraph(self._what_to_check(), VERDICT_WORDS, WORDS, CENTRE)
        else:
            draw_centred(canvas, "BEFORE THE OFF", VERDICT_TITLE, TITLE)
            words = "Read the counts back to the sellers, and check this race’s money. Then start the race."
            canvas.paragraph(
                words, VERDICT_WORDS.moved(0, PANEL_PADDING), WORDS._replace(size=scale.LEAD), CENTRE
            )

    def _what_to_check(self) -> str:
        if about_the_race := self._doubts_of(None):
            return about_the_race[0].sentence
        if self._read_back.unfinished_lots:
            return "The race cannot start until each lot has both its buyer and its bid, or neither."
        return "A marked figure is far from the rest. Change it, or say that the figures are right."
