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
from racegame.ui.games.horse_race.circle import draw_salute
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, draw_paper, draw_perforation, draw_row, page_of

DUSK = SheetFile("meadow/dusk")
FRIENDS = SheetFile("meadow/friends")
RIDER = salute(CLASSIC_LOOKS[0], 1)

FRIENDS_AT = (700, 872)
CAPTION_AT = (660, 990)
PAPER = Box(1380, 150, SLIP_WIDTH, 520)
FIRST_BUTTON, SECOND_BUTTON = Box(PAPER.x, PAPER.bottom + 38, PAPER.w, 210).rows(1.4, 1, gap=16)

# On the paper: a sentence, some rows of figures, and the final purse under a perforation.
SENTENCE = page_of(PAPER).moved(0, 22)
FIGURES = page_of(PAPER).bottom_part(310).inset(0, 10)
PURSE_ROW_WEIGHT = 1.9  # where any other row's is 1
PERFORATION_GAP = 8
FINAL_PURSE = Style("number", scale.TITLE, NIGHT)

GOODBYE_SECONDS = 5.0


def _draw_summary(
    canvas: Canvas, title: str, colour: str, *, sentence: str, figures: Mapping[str, str], purse_cents: int
) -> None:
    page = draw_paper(canvas, PAPER, title, colour)
    canvas.paragraph(sentence, SENTENCE, ADVICE, CENTRE)
    *rows, last_row = FIGURES.rows(*[1] * len(figures), PURSE_ROW_WEIGHT)
    for (label, figure), row in zip(figures.items(), rows, strict=True):
        draw_row(canvas, label, figure, row)
    purse_row = last_row.moved(0, PERFORATION_GAP)
    draw_perforation(canvas, page, purse_row.y)
    draw_row(canvas, "Final purse", dollars(purse_cents), purse_row, FINAL_PURSE)


class GameOverScene(Scene):
    """Sums up a purse that can no longer cover a bet, and offers a new one."""

    focus = "new-purse"

    def __init__(
        self, env: Env, tally: Tally, purse_cents: int, renew: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(env)
        self._tally = tally
        self._purse_cents = purse_cents
        self._renew = renew
        self._leave = leave
        env.audio.play("game_over")

    def needs(self) -> Sequence[AnyAsset]:
        return (DUSK, FRIENDS)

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
        return {"rain": 0.3, "birds": 0.3}

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(DUSK)
        canvas.picture(canvas.assets[FRIENDS]["consoling"][0], *FRIENDS_AT)
        caption(canvas, "“Never mind. Slow and steady, next time.”", *CAPTION_AT)
        figures = {
            "Rounds played": f"{self._tally.rounds:,}",
            "Rounds won": f"{self._tally.wins:,}",
            "Best win": dollars(self._tally.best_win_cents),
            "Highest purse": dollars(self._tally.peak_cents),
        }
        sentence = "Your purse cannot cover the smallest bet. This is how it went."
        _draw_summary(
            canvas, "Game over", LOSS, sentence=sentence, figures=figures, purse_cents=self._purse_cents
        )


class Visit(NamedTuple):
    """How a player's money stands on leaving, and whether anything could not be saved."""

    arrived_with_cents: int
    purse_cents: int
    riding_cents: int  # staked on a round that is not finished
    unsaved: str  # such as "Your season", or empty if everything is saved


class GoodbyeScene(Scene):
    """Sums up a visit, and closes the window after a few seconds unless the player chooses to stay."""

    focus = "close"

    def __init__(self, env: Env, visit: Visit, close: Callable[[], None], stay: Callable[[], None]) -> None:
        super().__init__(env)
        self._visit = visit
        self._stay = stay
        self._close = close
        self._age = 0.0
        env.audio.play("goodbye")

    def needs(self) -> Sequence[AnyAsset]:
        return (DUSK, RIDER)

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
        canvas.backdrop(DUSK)
        draw_salute(canvas, canvas.assets[RIDER][0].frames, self._age)
        caption(canvas, "Thank you for coming. See you at the races!", *CAPTION_AT)
        visit = self._visit
        figures = {
            "You came with": dollars(visit.arrived_with_cents),
            "This visit": signed(visit.purse_cents + visit.riding_cents - visit.arrived_with_cents),
        }
        if visit.riding_cents:
            figures["Still riding"] = dollars(visit.riding_cents)
        sentence = _what_is_saved(visit)
        _draw_summary(
            canvas, "Goodbye", PINE, sentence=sentence, figures=figures, purse_cents=visit.purse_cents
        )


def _what_is_saved(visit: Visit) -> str:
    if visit.unsaved:
        return f"{visit.unsaved} could not be saved."
    if visit.riding_cents:
        return "Your purse and the unfinished round will be here when you come back."
    return "Your purse is saved. It will be here when you come back."
