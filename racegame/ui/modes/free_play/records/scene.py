"""The Records screen: its two pages, and the field that takes a round code."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.free_play.records.fair_dice import draw_fair_dice
from racegame.ui.modes.free_play.records.overview import Overview
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, TextField
from racegame.ui.widgets.hall import draw_masthead, paint_well
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import MAIN

YOUR_PLAY_TAB, FAIR_DICE_TAB = Box(40, 92, 540, 62).columns(1, 1, gap=12)

# The rail has the field for a code under one page, and two lines about fairness under the other.
CODE_FIELD = Box(40, 960, 1340, 72)
FAIRNESS_WELL = CODE_FIELD.inset(0, -26)
FAIRNESS_ROWS = FAIRNESS_WELL.inset(30, 20).rows(1, 1)
CODE = Style("number", 38, NIGHT)
SENTENCE = Style("body", scale.BODY, CREAM)

FAIRNESS = (
    "Every roll is counted here, won or lost. The dice never know what you backed.",
    "At any one look, fair dice seem unusual on one of these six charts for about 1 player in 17.",
)


class Page(NamedTuple):
    """One of the screen's pages, as its tab shows it."""

    id: str
    title: str
    icon: str
    tab: Box


YOUR_PLAY = Page("your-play", "Your play", icon="flag", tab=YOUR_PLAY_TAB)
FAIR_DICE = Page("fair-dice", "Fair dice", icon="die", tab=FAIR_DICE_TAB)


class RecordsScene(Scene):
    """A player's history on two pages: how the bets went, and how the dice fell."""

    focus = "back"

    def __init__(
        self,
        env: Env,
        records: Records,
        purse_cents: int,
        watch: Callable[[str, PastRound | None], None],
        back: Callable[[], None],
    ) -> None:
        """`watch` replays a code. It is also given the round's record, unless the code was typed."""
        super().__init__(env)
        self._records = records
        self._purse_cents = purse_cents
        self._watch = watch
        self._back = back
        self._overview = Overview(records, watch=lambda past: watch(past.code, past))
        self._page = YOUR_PLAY

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM,)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}

    def controls(self) -> list[Control]:
        controls = [self._tab(YOUR_PLAY), self._tab(FAIR_DICE)]
        if self._page == YOUR_PLAY:
            controls += [*self._overview.controls(), self._code_field()]
        controls.append(Button("back", MAIN, self._back, label="Back", primary=True, keys=(pygame.K_ESCAPE,)))
        return controls

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Records", "Wins, losses and luck")
        draw_purse(canvas, self._purse_cents)
        if self._page == YOUR_PLAY:
            self._overview.draw(canvas)
        else:
            draw_fair_dice(canvas, self._records.rolled)
            _draw_fairness(canvas)

    def _tab(self, page: Page) -> Control:
        return Button(
            page.id,
            page.tab,
            partial(self._turn_to, page),
            label=page.title,
            selected=page == self._page,
            icon=page.icon,
            sound="tab",
        )

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _code_field(self) -> Control:
        return TextField(
            "round-code",
            CODE_FIELD,
            action=lambda: None,
            paint=partial(paint_well, CODE_FIELD, "Type or paste a round code to watch that round", ""),
            text="",
            commit=lambda code: self._watch(code, None),
            longest=codes.LONGEST,
            editor_box=CODE_FIELD,
            is_saved=False,
            style=CODE,
        )


def _draw_fairness(canvas: Canvas) -> None:
    canvas.panel("well", FAIRNESS_WELL)
    for line, row in zip(FAIRNESS, FAIRNESS_ROWS, strict=True):
        canvas.text(line, row.x, row.cy, SENTENCE, room=row.w)
