"""The trophy room: a cup for each season that was won, and a shoe for each that was not."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season import terms
from racegame.modes.season.story import ORDINALS
from racegame.modes.season.trophies import Trophy, TrophyRoom
from racegame.ui.audio import MUSIC
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import TITLES
from racegame.ui.modes.season.keepsakes import badge_controls, draw_die, draw_sprite, draw_story
from racegame.ui.modes.season.yard import PROPS
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets import pager
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button, Painted, Quote
from racegame.words import PLACES

GALLERY = SheetFile("season/gallery")
GALLERY_ART = (GALLERY, PROPS, TACK)

HEADER = Box(40, 24, 1840, 110)
TITLE_MARGIN = 30
COUNTS = HEADER.right_part(900)
COUNT_LABEL_DROP = 28
COUNT_DROP = 72
BARE_SHELVES = (960, 380)
PAGER = Box(450, 152, 440, pager.HEIGHT + 8)
BACK, COLLECTION, COPY = Box(70, 968, 900, 84).columns(1, 1, 1, gap=16)

# A place on a shelf.
SHELF_TOPS = (470, 830)
CUP_HEIGHT = 234
STANDS = [Box(70 + 300 * column, top - CUP_HEIGHT, 280, 318) for top in SHELF_TOPS for column in range(4)]
PLATE_HEIGHT = 76
PLATE_NAME_DROP = 24
PLATE_NOTE_DROP = 56
HOVERED_LIFT = 5
KEEPSAKE_SIZE = 0.42
KEEPSAKE_STEP = 48
KEEPSAKE_MARGIN = 50  # from the side of the stand
KEEPSAKE_RISE = 28  # from the shelf

# The chosen season.
RECORD = Box(1280, 150, 600, 910)
NAME, STORY, BUILD, RACES_HEADING, RACES = RECORD.inset(26, 18).rows(50, 360, 248, 28, 136, gap=12)
DIE = BUILD.left_part(BUILD.h)
BADGES = BUILD.right_part(BUILD.w - DIE.w - 30)
RACE_BUTTONS = [box for row in RACES.rows(1, 1, gap=8) for box in row.columns(*[1] * 5, gap=8)]

TITLE = Style("title", 64, CREAM)
COUNT_LABEL = Style("label", scale.SMALL, SAGE, 2)
COUNT = Style("number", 54, GOLD)
PLATE_NAME = Style("title", 30, CREAM)
PLATE_NOTE = Style("label", 21, SAGE)
RECORD_NAME = Style("title", scale.HEADING, GOLD)
RECORD_NOTE = Style("body", scale.SMALL, SAGE)


class TrophyActions(NamedTuple):
    """What the trophy room may ask of its director."""

    watch: Callable[[Trophy, int], None]  # takes the day; raises GameError if its race cannot be shown
    collection: Choice
    back: Callable[[], None]


class TrophyScene(Scene):
    """The trophy room: a cup or a horseshoe for each past season, and the chosen one's record."""

    focus = "back"

    def __init__(self, env: Env, room: TrophyRoom, actions: TrophyActions) -> None:
        super().__init__(env)
        self._room = room
        self._actions = actions
        self._newest_first = room.past[::-1]
        self._chosen = next(iter(self._newest_first), None)
        self._copied: Trophy | None = None
        self._pager = pager.Pager(len(STANDS), "season")

    def needs(self) -> Sequence[AnyAsset]:
        return GALLERY_ART

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.6}

    def controls(self) -> list[Control]:
        count = len(self._newest_first)
        shown = [self._newest_first[index] for index in self._pager.visible(count)]
        return [
            *map(self._stand, shown, STANDS),
            *self._pager.controls(PAGER, count),
            *(self._record_controls(self._chosen) if self._chosen else ()),
            Button.of(self._actions.collection, COLLECTION),
            Button("back", BACK, self._actions.back, label="Back", primary=True, keys=(pygame.K_ESCAPE,)),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(GALLERY)
        canvas.cached(HEADER, None, partial(self._draw_header, canvas))
        self._pager.draw(canvas, PAGER, len(self._newest_first), CREAM)
        if self._chosen:
            canvas.cached(RECORD, self._chosen, partial(_draw_record, canvas, self._chosen))
        else:
            words = "The shelves are bare. Every season that you finish leaves something here."
            caption(canvas, words, *BARE_SHELVES)

    def _stand(self, trophy: Trophy, box: Box) -> Control:
        return Painted(
            f"season-{trophy.number}",
            box,
            partial(self._choose, trophy),
            paint=partial(self._paint_stand, trophy, box),
            sound="tab",
        )

    def _record_controls(self, trophy: Trophy) -> list[Control]:
        races = [
            Quote(
                f"watch-day-{day}",
                box,
                partial(self._actions.watch, trophy, day),
                label="Cup" if race.grade == terms.CUP else f"Day {day}",
                note=PLACES[trophy.places[day - 1] - 1],
                hint=f"Watch {TITLES[race.grade].replace('The', 'the')} again.",
            )
            for day, (race, box) in enumerate(zip(trophy.races, RACE_BUTTONS, strict=False), 1)
        ]
        label = "COPIED" if trophy == self._copied else "COPY RESULT"
        copy = Button("copy-the-result", COPY, partial(self._copy, trophy), label=label, hint=trophy.line)
        return [*badge_controls(trophy, BADGES), *races, copy]

    def _choose(self, trophy: Trophy) -> None:
        self._chosen = trophy

    def _copy(self, trophy: Trophy) -> None:
        self.env.copy(trophy.line)
        self._copied = trophy

    def _draw_header(self, canvas: Canvas) -> None:
        canvas.panel("panel", HEADER)
        canvas.text("The Trophy Room", HEADER.x + TITLE_MARGIN, HEADER.cy, TITLE)
        counts = {"Seasons": self._room.seasons}
        for level, cups in zip(terms.LEVELS.values(), self._room.cups, strict=True):
            counts[f"{level.title} Cups"] = cups
        for (label, count), box in zip(counts.items(), COUNTS.columns(*[1] * len(counts)), strict=True):
            canvas.text(label.upper(), box.cx, box.y + COUNT_LABEL_DROP, COUNT_LABEL, CENTRE)
            canvas.text(f"{count:,}", box.cx, box.y + COUNT_DROP, COUNT, align=CENTRE, room=box.w - 10)

    def _paint_stand(self, trophy: Trophy, box: Box, canvas: Canvas, mood: Mood) -> None:
        is_won = trophy.result == "won"
        shelf = box.y + CUP_HEIGHT
        prize = canvas.assets[PROPS].picture(f"cup_{trophy.level}" if is_won else "shoe")
        canvas.picture(prize, box.cx, shelf - HOVERED_LIFT if mood.hovered else shelf)
        lowest = shelf - KEEPSAKE_RISE
        if trophy.twist:
            draw_sprite(canvas, f"twist_{trophy.twist}", box.x + KEEPSAKE_MARGIN, lowest, KEEPSAKE_SIZE)
        for number, piece in enumerate(trophy.tack):
            y = lowest - number * KEEPSAKE_STEP
            draw_sprite(canvas, f"tack_{piece}", box.right - KEEPSAKE_MARGIN, y, KEEPSAKE_SIZE)

        plate = box.bottom_part(PLATE_HEIGHT)
        room = plate.w - 20
        canvas.panel("panel", plate)
        if trophy == self._chosen:
            canvas.outline(plate, GOLD, radius=14, line=3)
        style = PLATE_NAME.coloured(GOLD) if is_won else PLATE_NAME
        canvas.elided_text(trophy.name, box.cx, plate.y + PLATE_NAME_DROP, style, room=room, align=CENTRE)
        note = f"{_outcome(trophy)} · {_which_season(trophy)}"
        canvas.text(note, box.cx, plate.y + PLATE_NOTE_DROP, PLATE_NOTE, align=CENTRE, room=room)


def _draw_record(canvas: Canvas, trophy: Trophy) -> None:
    canvas.panel("panel", RECORD)
    canvas.elided_text(trophy.name, NAME.x, NAME.cy, RECORD_NAME, room=NAME.w)
    draw_story(canvas, trophy.sentences, STORY, CREAM)
    draw_die(canvas, trophy.faces, DIE)
    if trophy.races:
        canvas.text("WATCH A RACE AGAIN", RACES_HEADING.x, RACES_HEADING.cy, COUNT_LABEL)
    elif trophy.places:
        canvas.text("PLACES, DAY BY DAY", RACES_HEADING.x, RACES_HEADING.cy, COUNT_LABEL)
        upper, lower = RACES.rows(1, 1)
        for place, box in zip(trophy.places, upper.columns(*[1] * terms.CUP_DAY), strict=False):
            canvas.text(str(place), *box.centre, COUNT if place == 1 else COUNT.coloured(CREAM), CENTRE)
        canvas.text("This season was run before races were recorded.", lower.x, lower.cy, RECORD_NOTE)


def _outcome(trophy: Trophy) -> str:
    if len(trophy.places) == terms.CUP_DAY:
        return "Winner" if trophy.result == "won" else ORDINALS[trophy.places[-1] - 1].capitalize()
    return "Broke" if trophy.result == "broke" else "Retired"


def _which_season(trophy: Trophy) -> str:
    if trophy.date is None:
        return terms.LEVELS[trophy.level].title
    return f"{trophy.date}, practice" if trophy.is_practice else str(trophy.date)
