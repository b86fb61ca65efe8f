"""The two ways that a visit ends: out of money, or by choice."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from racegame.artspec.looks import CLASSIC_LOOKS
from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import LOSS, NIGHT, PINE
from racegame.betting.money import NEW_PURSE, dollars, signed
from racegame.modes.free_play.tally import Tally
from racegame.ui.control import Control
from racegame.ui.games.horse_race.art import salute
from racegame.ui.games.horse_race.circle import RING, draw_salute
from racegame.ui.games.tortoise_hare.panel import PORTRAITS
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, draw_paper, draw_perforation, draw_row

PAPER = Box(1380, 150, SLIP_WIDTH, 520)
FIRST_BUTTON, SECOND_BUTTON = Box(PAPER.x, PAPER.bottom + 38, PAPER.w, 210).rows(1.4, 1, gap=16)
CAPTION_Y = 960
GOODBYE_SECONDS = 5.0


def _draw_summary(
    canvas: Canvas, title: str, colour: str, words: str, rows: Mapping[str, str], cents: int
) -> None:
    page = draw_paper(canvas, PAPER, title, colour)
    canvas.paragraph(words, page.moved(0, 22), ADVICE, CENTRE)
    *boxes, last = page.bottom_part(310).inset(0, 10).rows(*[1] * len(rows), 1.9)
    for (label, value), box in zip(rows.items(), boxes, strict=True):
        draw_row(canvas, label, value, box)
    draw_perforation(canvas, page, last.y + 8)
    draw_row(canvas, "Final purse", dollars(cents), last.moved(0, 8), Style("number", 56, NIGHT))


class GameOverScene(Scene):
    focus = "new-purse"
    BACKDROP = SheetFile("course/wet_circle")

    def __init__(
        self, env: Env, tally: Tally, purse_cents: int, renew: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(env)
        self._tally, self._purse_cents, self._renew, self._leave = tally, purse_cents, renew, leave
        env.audio.play("game_over")

    def needs(self) -> Sequence[AnyAsset]:
        return (self.BACKDROP, PORTRAITS)

    def controls(self) -> list[Control]:
        note = f"start again with {dollars(NEW_PURSE)}"
        return [
            Button(
                "new-purse",
                FIRST_BUTTON,
                self._renew,
                label="New purse",
                primary=True,
                note=note,
                sound="new_purse",
            ),
            Button("leave", SECOND_BUTTON, self._leave, label="Leave"),
        ]

    def ambience(self) -> Mapping[str, float]:
        return {"rain": 0.7}

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.BACKDROP)
        canvas.picture(canvas.assets[PORTRAITS].picture("tortoise", 0, 1.4), *RING)
        caption(canvas, "“Never mind. Slow and steady, next time.”", RING[0], CAPTION_Y)
        rows = {
            "Rounds played": f"{self._tally.rounds:,}",
            "Rounds won": f"{self._tally.wins:,}",
            "Best win": dollars(self._tally.best_win_cents),
            "Highest purse": dollars(self._tally.peak_cents),
        }
        words = "Your purse cannot cover the smallest bet. This is how it went."
        _draw_summary(canvas, "Game over", LOSS, words, rows, self._purse_cents)


class Visit(NamedTuple):
    arrived_with_cents: int
    purse_cents: int
    riding_cents: int
    unsaved: str  # such as "Your season", or empty if everything is saved


class GoodbyeScene(Scene):
    """It closes the window by itself."""

    focus = "close"
    BACKDROP, RIDER = SheetFile("course/night_circle"), salute(CLASSIC_LOOKS[0], 1)

    def __init__(self, env: Env, visit: Visit, close: Callable[[], None], stay: Callable[[], None]) -> None:
        super().__init__(env)
        self._visit, self._stay = visit, stay
        self._close = close
        self._age = 0.0
        env.audio.play("goodbye")

    def needs(self) -> Sequence[AnyAsset]:
        return (self.BACKDROP, self.RIDER)

    def controls(self) -> list[Control]:
        note = f"by itself in {int(GOODBYE_SECONDS - self._age) + 1} s"
        return [
            Button("close", FIRST_BUTTON, self._close, label="Close", primary=True, note=note),
            Button("stay", SECOND_BUTTON, self._stay, label="Stay"),
        ]

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= GOODBYE_SECONDS:
            self._age = 0.0  # closing may ask a question, and the player may stay
            self._close()

    def is_moving(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.BACKDROP)
        draw_salute(canvas, canvas.assets[self.RIDER][0].frames, self._age)
        caption(canvas, "Thank you for coming. See you at the races!", RING[0], CAPTION_Y)
        arrived, purse, riding, unsaved = self._visit
        rows = {"You came with": dollars(arrived), "This visit": signed(purse + riding - arrived)}
        words = "Your purse is saved. It will be here when you come back."
        if riding:
            rows["Still riding"] = dollars(riding)
            words = "Your purse and the unfinished round will be here when you come back."
        if unsaved:
            words = f"{unsaved} could not be saved."
        _draw_summary(canvas, "Goodbye", PINE, words, rows, purse)
