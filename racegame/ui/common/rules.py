"""The "How to play" dialog, which shows pages of rules and a page of keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import FADED, LOSS, NIGHT
from racegame.games.rulebook import Page, Table
from racegame.ui.common.menus import Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.shell.keys import full_screen_key
from racegame.ui.widgets.controls import Button

BODY_SIZE = (1500, 760)
TABS_HEIGHT = 68
TABS_GAP = 12
SPACER_WEIGHT = 0.1  # this and the next are widths, in proportion to a tab's
DONE_WEIGHT = 0.7
SHEET_Y = 88  # from the top of the dialog's body
SHEET_MARGINS = (44, 34)  # at the sides, and above and below

WIDE_COLUMNS_GAP = 44
PROSE_WEIGHT = 1.3  # the width of the sections, in proportion to the tables beside them
PROSE_TO_TABLES_GAP = 64
SECTION_HEADING_Y = 18  # this and the next are measured from the top of the section
SECTION_WORDS_Y = 44
SECTIONS_GAP = 24

ROW = 48  # the height of a table's row
ROW_PADDING = 16
TABLES_GAP = 36
STRIPE_COLOUR = "#e9dab4"
COLUMN_WEIGHTS = {2: (1, 2), 3: (1.2, 0.8, 1.3), 4: (1, 0.7, 2, 2)}  # by how many columns a table has

SECTION_HEADING = Style("title", scale.SUBHEADING, LOSS)
SECTION_WORDS = Style("body", scale.BODY, NIGHT)
COLUMN_HEADING = Style("label", scale.SMALL, FADED, track=1.6)
CELL = Style("label", scale.BODY, NIGHT)

CONTROLS = Page(
    {
        "Betting": "Choose a chip, then click what you want to back. Each click adds a chip, and a right "
        "click takes one back. You can also type an amount, or go all in.",
        "Your purse": "It is play money, shared by the three games, and saved as you go. A stake leaves it "
        "when the round starts. If you close the window in mid-round, that round is waiting when you return.",
    },
    [
        Table(
            ("Key", "Does"),
            [
                ("1 to 6", "Put a chip on that choice"),
                ("C", "Choose the next chip"),
                ("Enter", "Press the outlined control"),
                ("Tab, arrows", "Move the outline"),
                ("Backspace, R", "Undo; repeat the last bet"),
                ("Delete", "Take a chip off the outlined bet"),
                ("Space, S, F", "Pause; next speed; skip to the result"),
                ("X", "Cash out all your tickets"),
                ("Esc", "Pause menu"),
                ("M, F1", "Mute; rules"),
                (full_screen_key(), "Full screen"),
            ],
        )
    ],
)


class RulesTab(NamedTuple):
    """A page of rules, which is not written out until its tab is opened."""

    id: str
    title: str
    page: Callable[[], Page]


class RulesScene(Dialog):
    """The "How to play" dialog. Whatever tabs it is given, the last is the page of keys."""

    focus = "done"

    def __init__(self, env: Env, tabs: Sequence[RulesTab], first_id: str) -> None:
        super().__init__(env, "How to play", *BODY_SIZE)
        self._tabs = [*tabs, RulesTab("controls", "Controls", lambda: CONTROLS)]
        self._turn_to(next(tab for tab in self._tabs if tab.id == first_id))

    def controls(self) -> list[Control]:
        weights = [*[1] * len(self._tabs), SPACER_WEIGHT, DONE_WEIGHT]
        *tab_boxes, _, done = self.body.top_part(TABS_HEIGHT).columns(*weights, gap=TABS_GAP)
        tabs = [self._tab_button(tab, box) for tab, box in zip(self._tabs, tab_boxes, strict=True)]
        return [*tabs, Button("done", done, self.env.scenes.pop, label="Done", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sheet = self.body.bottom_part(self.body.h - SHEET_Y)
        canvas.panel("card", sheet)
        if self._page.is_wide:
            _draw_wide_page(canvas, self._page, sheet.inset(*SHEET_MARGINS))
        else:
            _draw_page(canvas, self._page, sheet.inset(*SHEET_MARGINS))

    def _tab_button(self, tab: RulesTab, box: Box) -> Control:
        turn = partial(self._turn_to, tab)
        return Button(tab.id, box, turn, label=tab.title, selected=tab == self._open_tab, sound="tab")

    def _turn_to(self, tab: RulesTab) -> None:
        self._open_tab = tab
        self._page = tab.page()


def _draw_page(canvas: Canvas, page: Page, box: Box) -> None:
    """Draw the sections down the left, and the tables down the right."""
    prose, tables = box.columns(PROSE_WEIGHT, 1, gap=PROSE_TO_TABLES_GAP)
    y = prose.y
    for heading, words in page.sections.items():
        y = _draw_section(canvas, heading, words, prose._replace(y=y)) + SECTIONS_GAP
    _draw_tables(canvas, page.tables, tables)


def _draw_wide_page(canvas: Canvas, page: Page, box: Box) -> None:
    """Draw the sections side by side, and the table across the foot."""
    columns = box.columns(*[1] * len(page.sections), gap=WIDE_COLUMNS_GAP)
    for (heading, words), column in zip(page.sections.items(), columns, strict=True):
        _draw_section(canvas, heading, words, column)
    rows_with_headings = 1 + len(page.tables[0].rows)
    _draw_tables(canvas, page.tables, box.bottom_part(ROW * rows_with_headings))


def _draw_section(canvas: Canvas, heading: str, words: str, box: Box) -> float:
    """Draw a heading and its paragraph from the top of the box, and return the y below them."""
    canvas.text(heading, box.x, box.y + SECTION_HEADING_Y, SECTION_HEADING)
    return canvas.paragraph(words, box.moved(0, SECTION_WORDS_Y), SECTION_WORDS)


def _draw_tables(canvas: Canvas, tables: Sequence[Table], box: Box) -> None:
    y = box.y
    for table in tables:
        y = _draw_table(canvas, table, first_row=Box(box.x, y, box.w, ROW)) + TABLES_GAP


def _draw_table(canvas: Canvas, table: Table, first_row: Box) -> float:
    """Draw the headings in the first row and the rest under them, and return the y below the last."""
    _draw_cells(canvas, [heading.upper() for heading in table.headings], first_row, COLUMN_HEADING)
    row = first_row
    for number, cells in enumerate(table.rows, start=1):
        row = first_row.moved(0, number * ROW)
        if number % 2 == 1:
            canvas.fill(row, STRIPE_COLOUR, radius=8)
        _draw_cells(canvas, cells, row, CELL)
    return row.bottom


def _draw_cells(canvas: Canvas, cells: Sequence[str], row: Box, style: Style) -> None:
    boxes = row.inset(ROW_PADDING, 0).columns(*COLUMN_WEIGHTS[len(cells)])
    for words, box in zip(cells, boxes, strict=True):
        canvas.text(words, box.x, box.cy, style, room=box.w)
