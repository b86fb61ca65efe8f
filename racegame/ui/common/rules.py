"""The rules of each game, and the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import FADED, LOSS, NIGHT
from racegame.games.rulebook import Page, Table
from racegame.ui.common.menus import Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.shell.keys import full_screen_key
from racegame.ui.widgets.controls import Button

ROW = 48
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
                ("S, Space", "Next speed; skip to the result"),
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
        super().__init__(env, "How to play", 1500, 760)
        self._tabs = [*tabs, RulesTab("controls", "Controls", lambda: CONTROLS)]
        self._turn_to(next(tab for tab in self._tabs if tab.id == first_id))

    def controls(self) -> list[Control]:
        *boxes, _, done = self.body.top_part(68).columns(*[1] * len(self._tabs), 0.1, 0.7, gap=12)
        tabs = [
            Button(
                tab.id,
                box,
                partial(self._turn_to, tab),
                label=tab.title,
                selected=tab == self._open,
                sound="tab",
            )
            for tab, box in zip(self._tabs, boxes, strict=True)
        ]
        return [*tabs, Button("done", done, self.env.scenes.pop, label="Done", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sheet = self.body.bottom_part(self.body.h - 88)
        canvas.panel("card", sheet)
        page, sections = sheet.inset(44, 34), self._page.sections.items()
        if self._page.is_wide:
            for section, column in zip(sections, page.columns(*[1] * len(sections), gap=44), strict=True):
                _draw_section(canvas, *section, column)
            tables = page.bottom_part(ROW * (1 + len(self._page.tables[0].rows)))
        else:
            prose, tables = page.columns(1.3, 1, gap=64)
            for section in sections:
                prose = prose._replace(y=_draw_section(canvas, *section, prose) + 24)
        y = tables.y
        for table in self._page.tables:
            y = _draw_table(canvas, table, tables._replace(y=y, h=ROW)) + 36

    def _turn_to(self, tab: RulesTab) -> None:
        self._open = tab
        self._page = tab.page()


def _draw_section(canvas: Canvas, heading: str, words: str, box: Box) -> float:
    """Returns the y below it."""
    canvas.text(heading, box.x, box.y + 18, Style("title", 34, LOSS))
    return canvas.paragraph(words, box.moved(0, 44), Style("body", 28, NIGHT))


def _draw_table(canvas: Canvas, table: Table, first: Box) -> float:
    """Returns the y below it."""
    weights = {2: (1, 2), 3: (1.2, 0.8, 1.3), 4: (1, 0.7, 2, 2)}[len(table.headings)]
    for number, cells in enumerate((tuple(map(str.upper, table.headings)), *table.rows)):
        row = first.moved(0, number * ROW)
        if number % 2:
            canvas.fill(row, "#e9dab4", 8)
        style = Style("label", 28, NIGHT) if number else Style("label", 22, FADED, 1.6)
        for words, cell in zip(cells, row.inset(16, 0).columns(*weights), strict=True):
            canvas.text(words, cell.x, cell.cy, style, room=cell.w)
    return row.bottom
