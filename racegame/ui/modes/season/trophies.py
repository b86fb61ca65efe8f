"""The trophy room: a cup for each season that was won, and a shoe for each that was not."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season import terms
from racegame.modes.season.story import ORDINALS
from racegame.modes.season.trophies import Trophy, TrophyRoom
from racegame.ui.audio import MUSIC
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import CUPS
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets import pager
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button, Painted

GALLERY = SheetFile("season/gallery")
GALLERY_ART = (GALLERY, CUPS)
PLACES = [
    Box(70 + 300 * column, data_folder - 234, 280, 318) for data_folder in (470, 830) for column in range(6)
]
HEADER = Box(40, 24, 1840, 110)
PAGER = Box(1520, 156, 360, pager.HEIGHT + 8)
STORY = Box(40, 932, 1560, 132)


def _outcome(trophy: Trophy) -> str:
    if len(trophy.places) == terms.CUP_DAY:
        return "Winner" if trophy.result == "won" else ORDINALS[trophy.places[-1] - 1].capitalize()
    return "Broke" if trophy.result == "broke" else "Retired"


class TrophyScene(Scene):
    """The trophy room: a cup or a horseshoe for each past season, and the chosen one's story."""

    focus = "back"

    def __init__(self, env: Env, room: TrophyRoom, back: Callable[[], None]) -> None:
        super().__init__(env)
        self._room = room
        self._back = back
        self._newest_first = room.past[::-1]
        self._chosen = next(iter(self._newest_first), None)
        self._copied: Trophy | None = None
        self._pager = pager.Pager(len(PLACES), "season")

    def needs(self) -> Sequence[AnyAsset]:
        return GALLERY_ART

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.6}

    def controls(self) -> list[Control]:
        past = self._newest_first
        chosen = self._chosen
        copy, back = Box(1620, STORY.y, 260, STORY.h).rows(1, 1, gap=8)
        controls: list[Control] = [
            Painted(
                f"season-{past[n].number}",
                box,
                partial(setattr, self, "_chosen", past[n]),
                paint=partial(self._paint, past[n], box),
                sound="tab",
            )
            for n, box in zip(self._pager.visible(len(past)), PLACES, strict=False)
        ]
        if chosen:
            words = "COPIED" if chosen == self._copied else "COPY RESULT"
            controls.append(
                Button("copy-the-result", copy, partial(self._copy, chosen), label=words, hint=chosen.line)
            )
        return [
            *controls,
            *self._pager.controls(PAGER, len(past)),
            Button("back", back, self._back, label="Back", primary=True, keys=(pygame.K_ESCAPE,)),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(GALLERY)
        canvas.panel("panel", HEADER)
        canvas.text("The Trophy Room", HEADER.x + 30, HEADER.cy, Style("title", 64, CREAM))
        counts = {"Seasons": self._room.seasons} | {
            f"{level.title} Cups": self._room.cups[n - 1] for n, level in terms.LEVELS.items()
        }
        for (label, count), box in zip(
            counts.items(), HEADER.right_part(900).columns(*[1] * len(counts)), strict=True
        ):
            canvas.text(label.upper(), box.cx, box.y + 28, Style("label", 22, SAGE, 2), CENTRE)
            canvas.text(
                f"{count:,}", box.cx, box.y + 72, Style("number", 54, GOLD), align=CENTRE, room=box.w - 10
            )
        self._pager.draw(canvas, PAGER, len(self._newest_first), CREAM)
        if not self._chosen:
            caption(
                canvas, "The shelves are bare. Every season that you finish leaves something here.", 960, 380
            )
            return
        canvas.panel("panel", STORY)
        canvas.paragraph(
            " ".join(self._chosen.sentences), STORY.inset(24, 14), Style("body", 26, CREAM), leading=1.3
        )

    def _copy(self, trophy: Trophy) -> None:
        self.env.copy(trophy.line)
        self._copied = trophy

    def _paint(self, trophy: Trophy, box: Box, canvas: Canvas, mood: Mood) -> None:
        is_won = trophy.result == "won"
        plate = box.bottom_part(76)
        canvas.picture(
            canvas.assets[CUPS].picture(f"cup_{trophy.level}" if is_won else "shoe"),
            box.cx,
            box.y + 234 - (5 if mood.hovered else 0),
        )
        canvas.panel("panel", plate)
        if trophy == self._chosen:
            canvas.outline(plate, GOLD, 14, 3)
        canvas.elided_text(
            trophy.name,
            box.cx,
            plate.y + 24,
            Style("title", 30, GOLD if is_won else CREAM),
            room=plate.w - 20,
            align=CENTRE,
        )
        if trophy.date:
            which = f"{trophy.date}, practice" if trophy.is_practice else f"{trophy.date}"
        else:
            which = terms.LEVELS[trophy.level].title
        canvas.text(
            f"{_outcome(trophy)} · {which}",
            box.cx,
            plate.y + 56,
            Style("label", 21, SAGE),
            align=CENTRE,
            room=plate.w - 16,
        )
