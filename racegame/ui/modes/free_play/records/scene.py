"""The Records screen: its two pages, and the field that takes a round code."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from racegame.artspec.theme import CREAM, NIGHT
from racegame.modes.free_play.records import PastRound, Records
from racegame.rounds import codes
from racegame.ui.audio import MUSIC
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.free_play.records.fair_dice import draw_fair_dice
from racegame.ui.modes.free_play.records.overview import Overview
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, TextField
from racegame.ui.widgets.hall import draw_masthead, paint_well
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import MAIN

TABS, CODE = Box(40, 92, 540, 62), Box(40, 960, 1340, 72)
PAGES = {"your-play": ("Your play", "flag"), "fair-dice": ("Fair dice", "die")}  # title and icon, by id
FAIRNESS = (
    "Every roll is counted here, won or lost. The dice never know what you backed.",
    "At any one look, fair dice seem unusual on one of these six charts for about 1 player in 17.",
)


class RecordsScene(Scene):
    focus = "back"

    def __init__(
        self,
        env: Env,
        records: Records,
        purse_cents: int,
        watch: Callable[[str, PastRound | None], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(env)
        self._records, self._purse_cents, self._watch, self._back = records, purse_cents, watch, back
        self._overview = Overview(records, lambda past: watch(past.code, past))
        self._page = next(iter(PAGES))

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM,)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}

    def controls(self) -> list[Control]:
        tabs = [
            Button(
                page,
                box,
                partial(self._turn_to, page),
                label=title,
                selected=page == self._page,
                icon=icon,
                sound="tab",
            )
            for (page, (title, icon)), box in zip(PAGES.items(), TABS.columns(1, 1, gap=12), strict=True)
        ]
        page = [] if self._is_on_dice else [*self._overview.controls(), self._code_field()]
        return [
            *tabs,
            *page,
            Button("back", MAIN, self._back, label="Back", primary=True, keys=(pygame.K_ESCAPE,)),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Records", "Wins, losses and luck")
        draw_purse(canvas, self._purse_cents)
        if self._is_on_dice:
            draw_fair_dice(canvas, self._records.rolled)
            canvas.panel("well", well := CODE.inset(0, -26))
            for line, row in zip(FAIRNESS, well.inset(30, 20).rows(1, 1), strict=True):
                canvas.text(line, row.x, row.cy, Style("body", 28, CREAM), room=row.w)
        else:
            self._overview.draw(canvas)

    @property
    def _is_on_dice(self) -> bool:
        return self._page == "fair-dice"

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _code_field(self) -> Control:
        return TextField(
            "round-code",
            CODE,
            lambda: None,
            paint=partial(paint_well, CODE, "Type or paste a round code to watch that round", ""),
            text="",
            commit=lambda code: self._watch(code, None),
            longest=codes.LONGEST,
            editor_box=CODE,
            is_saved=False,
            style=Style("number", 38, NIGHT),
        )
