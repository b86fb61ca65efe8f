"""The slim line over the running order, with the race's name and how much of it is left."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, NIGHT, RED, SAGE, SLATE
from racegame.sim.horse_race import BETS_CLOSE, LENGTH
from racegame.ui.games.horse_race.standings import POST, ShownHorse
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

TITLE = Style("title", 26, CREAM)
SUBTITLE = Style("label", scale.SMALLER, SAGE, track=1.5)
TO_GO = Style("number", scale.LARGE, GOLD)
TO_GO_WORDS = Style("label", scale.SMALL, SAGE, track=1)
FINISH = Style("number", scale.BODY, GOLD, track=2)
NEARLY = Style("number", scale.SMALL, GOLD, track=0.5)
NOTE = Style("number", scale.NOTE, NIGHT, track=0.5)

LINE = Box(40, 0, 1424, 37)  # its y is from the top of the graphics
RADIUS = 12
MARGIN = 16
TITLE_ROOM = 380
SUBTITLE_ROOM = 220
GAP = 18  # after the title, and after the subtitle
BAR_END = 1290
BAR_HEIGHT = 8
FLAG_INDENT = 14
FLAG_SIZE = 0.8
CLOSING_MARK = (4, 22)
TO_GO_X = 1386  # of the figure's right edge
NOTE_HEIGHT = 29
NEARLY_HOME = 5  # within which there is no count, as the post may not be in sight for a whole turn yet

ON_THE_LINE = f"EXACTLY {LENGTH} IS NOT HOME: A HORSE MUST PASS IT TO WIN"


class RaceHeading(NamedTuple):
    """What the line of progress says from the start of a race to its end."""

    title: str
    subtitle: str
    shows_closing_line: bool  # where betting closes


def draw_progress(
    canvas: Canvas, heading: RaceHeading, horses: Sequence[ShownHorse], top: float, is_home: bool
) -> None:
    line = LINE.moved(0, top)
    canvas.cached(line, heading, partial(_draw_heading, canvas, heading, line))
    bar = _bar(canvas, heading, line)
    lead = max(horse.distance for horse in horses)
    if not is_home and any(map(_stands_on_the_line, horses)):
        _draw_note(canvas, bar)
    else:
        _draw_bar(canvas, bar, lead, heading.shows_closing_line)
    if is_home:
        canvas.text("FINISH", line.right - MARGIN, line.cy, FINISH, RIGHT)
    elif LENGTH - round(lead) <= NEARLY_HOME:
        canvas.text("NEARLY HOME", line.right - MARGIN, line.cy, NEARLY, RIGHT)
    else:
        canvas.text(str(LENGTH - round(lead)), TO_GO_X, line.cy, TO_GO, RIGHT)
        canvas.text("TO GO", line.right - MARGIN, line.cy, TO_GO_WORDS, RIGHT)


def _stands_on_the_line(horse: ShownHorse) -> bool:
    """Return whether a horse ended its last move on exactly the length, rather than being on its way past."""
    return horse.stride is not None and horse.stride.distance == round(horse.distance) == LENGTH


def _title_room(canvas: Canvas, heading: RaceHeading) -> float:
    return min(TITLE_ROOM, canvas.type.width(heading.title, TITLE) + GAP)


def _subtitle_room(canvas: Canvas, heading: RaceHeading) -> float:
    return min(SUBTITLE_ROOM, canvas.type.width(heading.subtitle.upper(), SUBTITLE) + GAP)


def _bar(canvas: Canvas, heading: RaceHeading, line: Box) -> Box:
    left = line.x + MARGIN + _title_room(canvas, heading) + _subtitle_room(canvas, heading) + GAP
    return Box(left, line.cy - BAR_HEIGHT / 2, BAR_END - left, BAR_HEIGHT)


def _draw_heading(canvas: Canvas, heading: RaceHeading, line: Box) -> None:
    canvas.fill(line, NIGHT, radius=RADIUS)
    left = line.x + MARGIN
    used = canvas.elided_text(heading.title, left, line.cy, TITLE, room=_title_room(canvas, heading))
    canvas.text(heading.subtitle.upper(), left + used + GAP, line.cy, SUBTITLE, room=SUBTITLE_ROOM)
    canvas.icon("flag", BAR_END + FLAG_INDENT, line.cy, FLAG_SIZE, CREAM)


def _draw_bar(canvas: Canvas, bar: Box, lead: float, shows_closing_line: bool) -> None:
    canvas.fill(bar, SLATE)
    canvas.fill(bar.left_part(bar.w * min(1, lead / POST)), GOLD)
    if shows_closing_line:
        x = bar.x + bar.w * (BETS_CLOSE + 0.5) / POST
        canvas.fill(Box.around(x, bar.cy, *CLOSING_MARK), RED)


def _draw_note(canvas: Canvas, bar: Box) -> None:
    """Draw the bar swollen, with the reason that the race goes on written in it."""
    canvas.fill(Box.around(*bar.centre, bar.w, NOTE_HEIGHT), GOLD, radius=RADIUS)
    canvas.text(ON_THE_LINE, *bar.centre, NOTE, align=CENTRE, room=bar.w - 2 * MARGIN)
