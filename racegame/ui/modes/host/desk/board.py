"""What the screens with a race's counts share: their heading, a row for each horse, and its box."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, FADED, NIGHT
from racegame.betting.amounts import LONGEST_AMOUNT
from racegame.ui.common.hall import FELT, HallScene
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import SILKS, Outfit
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.number import draw_number
from racegame.ui.modes.host.show.room import Room, draw_last_winner
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import TextField
from racegame.ui.widgets.hall import MASTHEAD_END, RESTING_RIM, SUBTITLE, SUBTITLE_AT, TITLE_X, WELL_RADIUS

RACE_NUMBER_Y = 52
LAST_WINNER = Box(660, 28, 1060, 108)
HEADINGS_Y = FELT.y + 20
ROWS = FELT.bottom_part(FELT.h - 56)
ADVICE = Box(390, 948, 1000, 96)  # on the rail, between its buttons
ROW_GAP = 8
CELL_GAP = 12
CELL_PADDING = 12
COUNT_WIDTH = 220

CARD_PADDING = 7
NAME_GAP = 16  # after the number
SILKS_ROOM = 92
SILKS_SIZE_PER_UNIT = 0.0098  # of the row's height
NAME_RISE = 12  # this and the next are from the middle of a row that names an owner
OWNER_DROP = 21

RACE_NUMBER = Style("number", 84, CREAM, track=1)
SPONSOR = Style("voice", scale.HEADING, CREAM)
COLUMN = Style("label", scale.BODY, CREAM, track=2)
NAME = Style("label", scale.TITLE, NIGHT)
NAME_OVER_OWNER = NAME._replace(size=scale.HEADING)
OWNER = Style("label", scale.SMALL, FADED)
COUNT = Style("number", 68, CREAM)
TYPED_COUNT = Style("number", scale.TITLE, NIGHT)


class BoardScene(HallScene):
    """A race's horses in rows, each with its count of tickets. A subclass fills the rest of the screen."""

    card_width: float  # of the part of a row that names its horse

    def __init__(self, env: Env, bill: Bill) -> None:
        super().__init__(env)
        self.bill = bill
        self.lanes = bill.terms.lanes
        self.money = bill.terms.money
        self._rows = ROWS.rows(*[1] * len(self.lanes), gap=ROW_GAP)

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, SILKS)

    def count_box(self, lane: int) -> Box:
        return self._rows[lane - 1].left_part(COUNT_WIDTH).moved(self.card_width + CELL_GAP, 0)

    def box_after_count(self, lane: int, width: float) -> Box:
        return self.count_box(lane).moved(COUNT_WIDTH + CELL_GAP, 0).left_part(width)

    def count_fields(self, sold: Sequence[int], type_count: Callable[[int, str], None]) -> list[Control]:
        """Return a box for each count. Enter goes to the next, and after the last to nothing at all."""
        return [
            TextField(
                count_id(lane),
                self.count_box(lane),
                action=lambda: None,
                paint=partial(_paint_count_field, self.count_box(lane), tickets),
                text=str(tickets),
                commit=partial(type_count, lane),
                longest=LONGEST_AMOUNT,
                editor_box=self.count_box(lane),
                style=TYPED_COUNT,
                then_focus=count_id(lane + 1) if lane + 1 in self.lanes else "",
                is_in_form=True,
                radius=WELL_RADIUS,
            )
            for lane, tickets in zip(self.lanes, sold, strict=True)
        ]

    def draw_board(self, canvas: Canvas, above: str, room: Room | None = None) -> None:
        """Draw the hall, the race's heading and its horses, with some words above them."""
        canvas.backdrop(ROOM)
        canvas.text(self.bill.heading.upper(), TITLE_X, RACE_NUMBER_Y, RACE_NUMBER)
        canvas.elided_text(self.bill.title, *SUBTITLE_AT, SUBTITLE, room=MASTHEAD_END - TITLE_X)
        if room:
            draw_last_winner(canvas, LAST_WINNER, room)
        canvas.elided_text(above, ROWS.x, HEADINGS_Y, SPONSOR, room=self.card_width)
        draw_column_heading(canvas, "TICKETS", self.count_box(1))
        canvas.cached(ROWS.left_part(self.card_width), None, partial(self._paint_cards, canvas))

    def _paint_cards(self, canvas: Canvas) -> None:
        for lane, row in zip(self.lanes, self._rows, strict=True):
            self._paint_card(canvas, lane, row.left_part(self.card_width))

    def _paint_card(self, canvas: Canvas, lane: int, card: Box) -> None:
        horse = self.bill.race.horses[lane - 1]
        inside = card.inset(CARD_PADDING)
        number = inside.left_part(inside.h)
        silks = card.right_part(SILKS_ROOM)
        outfit = Outfit(self.bill.preview.looks[lane - 1], lane, SILKS_SIZE_PER_UNIT * card.h)
        canvas.panel("card", card)
        draw_number(canvas, lane, number)
        canvas.picture(canvas.assets[SILKS].kept(0, outfit), *silks.centre)
        left = number.right + NAME_GAP
        room = silks.x - left
        if horse.owner:
            canvas.elided_text(horse.name, left, card.cy - NAME_RISE, NAME_OVER_OWNER, room)
            canvas.elided_text(horse.owner, left, card.cy + OWNER_DROP, OWNER, room)
        else:
            canvas.elided_text(horse.name, left, card.cy, NAME, room)


def count_id(lane: int) -> str:
    return f"tickets-on-{lane}"


def draw_column_heading(canvas: Canvas, words: str, column: Box) -> None:
    canvas.text(words, column.cx, HEADINGS_Y + CELL_PADDING / 2, COLUMN, align=CENTRE, room=column.w)


def draw_centred(canvas: Canvas, words: str, box: Box, style: Style) -> None:
    canvas.text(words, *box.centre, style, align=CENTRE, room=box.w - 2 * CELL_PADDING)


def _paint_count_field(box: Box, tickets: int, canvas: Canvas, mood: Mood) -> None:
    canvas.panel("well", box)
    canvas.outline(box, CREAM if mood.hovered else RESTING_RIM, WELL_RADIUS, line=2)
    draw_centred(canvas, f"{tickets:,}", box, COUNT)
