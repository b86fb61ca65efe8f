"""The page of income and costs that have nothing to do with a race."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.modes.host.books import Books
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.modes.host.setup.cells import cell
from racegame.ui.modes.host.setup.page import (
    ADVICE,
    BESIDE_SUMMARY,
    GAP,
    SUMMARY,
    Page,
    body_of,
    draw_panel,
    heading_of,
)
from racegame.ui.modes.host.summary import draw_raised
from racegame.ui.widgets.controls import Button

INCOME_PANEL, COSTS_PANEL = BESIDE_SUMMARY.columns(1, 1, gap=GAP)
ADD_WIDTH = 220
ADD_MARGIN = 4  # above and below
TALLEST_ROW = 64
ROW_GAP = 5
COLUMN_SHARES = (6.6, 3, 1)  # of the name, the amount, and the button that removes them
COLUMN_GAP = 8
EMPTY_ADVICE_INSET = (20, 190)
SUMMARY_ADVICE = "For the whole night. You can add lines during it, or afterwards."


class Side(NamedTuple):
    """The income or the costs."""

    is_cost: bool
    panel: Box
    title: str
    add_id: str
    add_label: str
    new_name: str  # of a line that has just been added
    advice: str  # shown while it has no lines


SIDES = (
    Side(
        is_cost=False,
        panel=INCOME_PANEL,
        title="Other income",
        add_id="add-income",
        add_label="Add income",
        new_name="Other income",
        advice="Add a line for the door, a raffle, the bar or a gift.",
    ),
    Side(
        is_cost=True,
        panel=COSTS_PANEL,
        title="Costs",
        add_id="add-a-cost",
        add_label="Add a cost",
        new_name="Other cost",
        advice="Add a line for the hall, the food or the printing.",
    ),
)


class Line(NamedTuple):
    """One line of other money, and its place among those of both sides."""

    place: int
    label: str
    cents: int
    is_cost: bool


class LineActions(NamedTuple):
    """What the page can see of the lines, and ask for. A line is known by its place."""

    books: Callable[[], Books]
    lines: Callable[[], Sequence[Line]]
    why_not_add: Callable[[], str | None]
    add: Callable[[str, bool], None]  # takes its name, and whether it is a cost
    rename: Callable[[int, str], None]
    set_amount: Callable[[int, str], None]
    remove: Callable[[Line], None]
    focus_on: Callable[[str], None]


class LinesPage(Page):
    """Other income beside costs, and what the night has raised with them."""

    id = "income-and-costs"
    title = "Income and costs"

    def __init__(self, actions: LineActions) -> None:
        self._actions = actions

    def controls(self) -> list[Control]:
        return [control for side in SIDES for control in self._controls_of(side)]

    def draw(self, canvas: Canvas) -> None:
        for side in SIDES:
            draw_panel(canvas, side.panel, side.title)
            if not self._lines_of(side):
                canvas.paragraph(side.advice, body_of(side.panel).inset(*EMPTY_ADVICE_INSET), ADVICE, CENTRE)
        draw_raised(canvas, SUMMARY, self._actions.books(), SUMMARY_ADVICE)

    def _lines_of(self, side: Side) -> list[Line]:
        return [line for line in self._actions.lines() if line.is_cost == side.is_cost]

    def _controls_of(self, side: Side) -> list[Control]:
        add = Button(
            side.add_id,
            heading_of(side.panel).right_part(ADD_WIDTH).inset(0, ADD_MARGIN),
            partial(self._add, side),
            label=side.add_label,
            icon="plus",
            refusal=self._actions.why_not_add(),
            ignores_second_click=True,
        )
        lines = self._lines_of(side)
        cells: list[Control] = []
        removers: list[Control] = []  # after the cells, so that Tab goes from an amount to the next name
        for line, row in zip(lines, _rows(body_of(side.panel), len(lines)), strict=True):
            name, amount, remove = row.columns(*COLUMN_SHARES, gap=COLUMN_GAP)
            cells += [self._name_cell(line, name), self._amount_cell(line, amount)]
            removers.append(self._remove_button(line, remove))
        return [add, *cells, *removers]

    def _name_cell(self, line: Line, box: Box) -> Control:
        rename = partial(self._actions.rename, line.place)
        return cell(_id_of("name", line), box, line.label, rename, then_focus=_id_of("amount", line))

    def _amount_cell(self, line: Line, box: Box) -> Control:
        money = self._actions.books().terms.money
        return cell(
            _id_of("amount", line),
            box,
            money(line.cents) if line.cents else "",
            partial(self._actions.set_amount, line.place),
            default=money(0),
            is_number=True,
            then_focus=self.id,
        )

    def _remove_button(self, line: Line, box: Box) -> Control:
        remove = partial(self._actions.remove, line)
        return Button(_id_of("remove", line), box, remove, label="", icon="cross", hint="Remove this line")

    def _add(self, side: Side) -> None:
        """The new line's name opens, so that typing replaces it."""
        self._actions.add(side.new_name, side.is_cost)
        self._actions.focus_on(_id_of("name", self._actions.lines()[-1]))


def _rows(body: Box, count: int) -> list[Box]:
    """Return that many rows from the top of a box, which are made shorter if they would not fit."""
    step = min(TALLEST_ROW, body.h / max(count, 1))
    return [Box(body.x, body.y + index * step + ROW_GAP, body.w, step - ROW_GAP) for index in range(count)]


def _id_of(part: str, line: Line) -> str:
    return f"line-{line.place + 1}-{part}"
