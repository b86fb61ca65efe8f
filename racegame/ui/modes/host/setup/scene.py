"""The screen on which a night is set up: a row of tabs, the page that is open, and the ways on."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from racegame.ui.common.hall import HallScene, menu_button, rail_boxes
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.host.setup.page import TABS, Page
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.rail import MAIN

TAB_GAP = 12


class SetUpActions(NamedTuple):
    """What the set-up offers on every page."""

    title: Callable[[], str]  # of the night
    take_file: Callable[[Path], None]
    open_card: Callable[[], None]
    paste_card: Callable[[], None]
    save_template: Callable[[], None]
    leave: Choice
    main: Choice


class SetUpScene(HallScene):
    """A night's set-up. Whatever is typed is saved as its cell is left, so there is nothing to confirm."""

    has_form = True

    def __init__(self, env: Env, pages: Sequence[Page], actions: SetUpActions) -> None:
        super().__init__(env)
        self._pages = pages
        self._actions = actions
        self._page = pages[0]
        self.focus = actions.main.id

    def turn_to(self, page_id: str) -> None:
        self._page = next(page for page in self._pages if page.id == page_id)
        self.focus = page_id

    def take_file(self, path: Path) -> None:
        self._actions.take_file(path)

    def controls(self) -> list[Control]:
        return [
            *self._tabs(),
            *self._page.controls(),
            *self._rail_buttons(),
            Button.of(self._actions.main, MAIN, primary=True),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Set-up", "Saved as you go", self._actions.title())
        self._page.draw(canvas)

    def _tabs(self) -> list[Control]:
        boxes = TABS.columns(*[1] * len(self._pages), gap=TAB_GAP)
        return [
            Button(
                page.id,
                box,
                partial(self.turn_to, page.id),
                label=page.title,
                selected=page is self._page,
                sound="tab",
            )
            for page, box in zip(self._pages, boxes, strict=True)
        ]

    def _rail_buttons(self) -> list[Control]:
        actions = self._actions
        leave, open_card, paste, template = rail_boxes(4)
        return [
            Button.of(actions.leave, leave),
            Button(
                "open-a-card",
                open_card,
                actions.open_card,
                label="Open a card",
                hint="A spreadsheet of your races and horses. Or drop it on this window",
            ),
            Button(
                "paste-a-card",
                paste,
                actions.paste_card,
                label="Paste a card",
                takes_paste=True,
                hint="Cells from a spreadsheet, a list of names, or the path of a file",
            ),
            Button(
                "template",
                template,
                actions.save_template,
                label="Template",
                hint="Saves an empty spreadsheet for you to fill in and then open",
            ),
        ]
