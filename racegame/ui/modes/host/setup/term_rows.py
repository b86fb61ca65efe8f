"""A night's terms as the rows of a form: each has a label, a line that explains it, and a cell."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from racegame.artspec.theme import DIMMED, SUN
from racegame.modes.host.terms import NUMBERS, WORDS, Terms
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.modes.host.setup.cells import cell
from racegame.ui.modes.host.setup.page import LABEL, MEANING

CELL_HEIGHT = 54
SHORT_CELL_WIDTH = 150
LABEL_RISE = 16  # from the middle of a row with a short cell
MEANING_DROP = 19
LABEL_HEIGHT = 50  # over a long cell
GAP = 12

REASON = MEANING.coloured(SUN)


@dataclass(frozen=True)
class TermRows:
    """Makes and draws the row of any term, which is known by the name of its field in `Terms`.

    Words have a long cell under their label, and anything else has a short one beside it.
    """

    terms: Callable[[], Terms]
    why_not_set: Callable[[str], str | None]
    set_term: Callable[[str, str], None]

    def cell(self, name: str, row: Box, then_focus: str) -> Control:
        """`then_focus` is where Enter goes, if there is no cell below."""
        return cell(
            term_id(name),
            cell_box(name, row),
            self.terms().written(name),
            partial(self.set_term, name),
            is_number=not _is_long(name),
            refusal=self.why_not_set(name),
            then_focus=then_focus,
        )

    def draw(self, canvas: Canvas, name: str, row: Box) -> None:
        """Write the label and the meaning. A term that is locked has the reason in place of its meaning."""
        term = WORDS.get(name) or NUMBERS[name]
        reason = self.why_not_set(name)
        label_style = LABEL.coloured(DIMMED) if reason else LABEL
        note, note_style = (reason, REASON) if reason else (term.meaning, MEANING)
        if _is_long(name):
            y = row.y + LABEL_HEIGHT / 2
            used = canvas.text(term.label, row.x, y, label_style)
            canvas.text(note, row.right, y, note_style, align=RIGHT, room=row.w - used - GAP)
        else:
            room = row.w - SHORT_CELL_WIDTH - GAP
            canvas.text(term.label, row.x, row.cy - LABEL_RISE, label_style, room=room)
            canvas.text(note, row.x, row.cy + MEANING_DROP, note_style, room=room)


def term_id(name: str) -> str:
    return name.replace("_", "-")


def cell_box(name: str, row: Box) -> Box:
    if _is_long(name):
        return Box(row.x, row.y + LABEL_HEIGHT, row.w, CELL_HEIGHT)
    return row.right_part(SHORT_CELL_WIDTH).inset(0, (row.h - CELL_HEIGHT) / 2)


def _is_long(name: str) -> bool:
    return name in WORDS and name != "sign"
