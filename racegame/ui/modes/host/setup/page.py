"""What the pages of the set-up share: where they are drawn, and how they are headed."""

from abc import ABC, abstractmethod

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.ui.common.hall import FELT
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.slip import PAPER

TABS = FELT.top_part(60)
PAGE = FELT.bottom_part(FELT.h - 72)
GAP = 20  # between panels
SUMMARY = PAGE.right_part(PAPER.w).top_part(PAPER.bottom - PAGE.y)  # for a page that has a sheet of totals
BESIDE_SUMMARY = PAGE.left_part(PAGE.w - SUMMARY.w - GAP)
PADDING = (26, 14)
HEADING_HEIGHT = 60

HEADING = Style("title", scale.LARGE, GOLD)
LABEL = Style("label", scale.LEAD, CREAM)
MEANING = Style("body", scale.SMALL, SAGE)
ADVICE = Style("body", scale.NOTE, SAGE)


class Page(ABC):
    """One tab of the set-up. It reads the night afresh whenever it is asked, since its cells change it."""

    id: str  # of its tab
    title: str

    @abstractmethod
    def controls(self) -> list[Control]:
        """Return what can be pressed or typed in, in Tab order."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the controls."""


def heading_of(panel: Box) -> Box:
    return panel.inset(*PADDING).top_part(HEADING_HEIGHT)


def body_of(panel: Box) -> Box:
    """Return the part of a panel that is under its heading."""
    inside = panel.inset(*PADDING)
    return inside.bottom_part(inside.h - HEADING_HEIGHT)


def draw_panel(canvas: Canvas, panel: Box, title: str) -> None:
    canvas.panel("panel", panel)
    heading = heading_of(panel)
    canvas.text(title, heading.x, heading.cy, HEADING)
