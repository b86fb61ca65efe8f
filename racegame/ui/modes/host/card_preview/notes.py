"""The panel that lists a reading's problems, what it left out, and what the host should check."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, SAGE
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.words import plural

MARGIN = 20
LINE_HEIGHT = 27
NOTE_GAP = 8
HEADING_GAP = 12
# Lines are broken by counting characters, since no font is at hand until they are drawn.
CHARACTER_WIDTH = 10

NOTE = Style("body", scale.SMALL, CREAM)
HEADING = Style("number", scale.NOTE, GOLD, track=1)


class _Paragraph(NamedTuple):
    """A heading or a note, and the room that it wants above it."""

    lines: list[str]
    style: Style
    gap: float

    @property
    def height(self) -> float:
        return self.gap + len(self.lines) * LINE_HEIGHT


class NotesPanel:
    """Shows the notes on one reading, with the problems first, a page at a time."""

    def __init__(
        self, box: Box, problems: Sequence[str], to_check: Sequence[str], left_out: Sequence[str]
    ) -> None:
        self._box = box
        inside = box.inset(MARGIN, MARGIN / 2)
        self._pager_box = inside.bottom_part(pager.HEIGHT)
        self._text_box = inside.top_part(inside.h - pager.HEIGHT)
        self._pager = pager.Pager(1, "page")
        self._pages: list[list[_Paragraph]] = [[]]
        if problems:
            self._add(f"{len(problems)} {plural('problem', len(problems))}", CORAL, problems)
        else:
            self._add("No problems", MINT, ())
        if to_check:
            self._add("To check", GOLD, to_check)
        self._add("Left out" if left_out else "Nothing is left out", GOLD if left_out else SAGE, left_out)

    def controls(self) -> list[Control]:
        arrows = self._pager.controls(self._pager_box, len(self._pages))
        return [replace(arrow, id=f"{arrow.id}-of-notes") for arrow in arrows]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("well", self._box)
        (open_page,) = self._pager.visible(len(self._pages))
        y = self._text_box.y
        for lines, style, gap in self._pages[open_page]:
            y += gap
            for line in lines:
                canvas.elided_text(line, self._text_box.x, y + LINE_HEIGHT / 2, style, self._text_box.w)
                y += LINE_HEIGHT
        self._pager.draw(canvas, self._pager_box, len(self._pages), SAGE)

    def _add(self, title: str, colour: str, notes: Sequence[str]) -> None:
        """Add a section. Its heading stays with its first note, and comes again on any later page."""
        heading = _Paragraph([title.upper()], HEADING.coloured(colour), HEADING_GAP)
        width = int(self._text_box.w / CHARACTER_WIDTH)
        paragraphs = [_Paragraph(textwrap.wrap(note, width), NOTE, NOTE_GAP) for note in notes]
        if not self._has_room_for(heading, *paragraphs[:1]):
            self._pages.append([])
        self._pages[-1].append(heading)
        for paragraph in paragraphs:
            if not self._has_room_for(paragraph):
                self._pages.append([heading])
            self._pages[-1].append(paragraph)

    def _has_room_for(self, *paragraphs: _Paragraph) -> bool:
        return sum(each.height for each in (*self._pages[-1], *paragraphs)) <= self._text_box.h
