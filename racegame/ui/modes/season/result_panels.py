"""The panels beside a season's rounds: a day's account, and notes on a duel or a fair."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, LOSS, NIGHT, PINE, PROFIT
from racegame.betting.money import dollars, signed
from racegame.modes.season import terms
from racegame.modes.season.view import SeasonView
from racegame.ui.common.payout import buttons_under
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.yard import PROPS, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import DISPLAYS, shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, FIGURE, HEADER, draw_paper, draw_perforation, draw_row
from racegame.ui.widgets.particles import Particles
from racegame.words import PLACES

ROW = 40


class _Paper(ResultPanel, ABC):
    """A slip of paper with a Continue button, and as much confetti as its news deserves."""

    def __init__(self, env: Env, box: Box, acclaim: int, note: str, proceed: Callable[[], None]) -> None:
        self.box = box
        self._note = note
        self._proceed = proceed
        self._confetti = shower(env, acclaim, box) if acclaim else Particles()
        env.audio.play(DISPLAYS[acclaim][0] if acclaim else "paper")

    @abstractmethod
    def print(self, canvas: Canvas) -> None: ...

    def controls(self) -> list[Control]:
        return [
            Button(
                "continue",
                buttons_under(self.box),
                self._proceed,
                label="Continue",
                primary=True,
                note=self._note,
            )
        ]

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def hurry(self) -> None:
        self._confetti.flying.clear()

    def draw_under(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self.box.inset(-10), None, partial(self.print, canvas))


class DayAccount(_Paper):
    """The paper that gives the horse's place, and all that the day cost and earned."""

    def __init__(self, env: Env, view: SeasonView, proceed: Callable[[], None]) -> None:
        self._view = view
        today = view.today
        faces = sum(item.cents for item in today.items if item.kind == "face")
        self._rows = {"Faces": faces} if faces else {}
        self._rows |= {item.label: item.cents for item in today.items if item.kind != "face"}
        advice_height = 0 if view.result else 76
        box = Box(1420, 28, SLIP_WIDTH, HEADER + ROW * (len(self._rows) + 1) + 112 + advice_height)
        reasons_to_cheer = (
            today.place == 1,
            today.return_cents > 0,
            today.net_cents * 2 > view.purse_cents > 0,
        )
        acclaim = 3 if view.result == "won" else reasons_to_cheer.count(True)
        after = "to the fair" if view.day in terms.FAIR_DAYS else f"to day {view.day + 1}"
        super().__init__(
            env,
            box,
            acclaim,
            {"won": "to the ceremony", None: after}.get(view.result, "to the season’s story"),
            proceed,
        )

    def print(self, canvas: Canvas) -> None:
        view = self._view
        today = self._view.today
        title = "YOUR HORSE WON" if today.place == 1 else f"YOUR HORSE CAME {PLACES[today.place - 1].upper()}"
        page = draw_paper(
            canvas, self.box, title, PROFIT if today.place == 1 else PINE, Style("number", 46, CREAM, 1.5)
        )
        row = page.top_part(ROW).moved(0, 10)
        draw_row(canvas, "This morning", dollars(view.purse_cents - today.net_cents), row)
        for label, cents in self._rows.items():
            row = row.moved(0, ROW)
            draw_row(canvas, label, signed(cents), row, FIGURE.coloured(PROFIT if cents > 0 else LOSS))
        draw_perforation(canvas, page, row.bottom + 10)
        draw_row(
            canvas,
            "Purse",
            dollars(view.purse_cents),
            Box(row.x, row.bottom + 18, row.w, 76),
            Style("number", 56, NIGHT),
        )
        if not view.result:
            canvas.paragraph(coach.in_the_evening(view), page._replace(y=row.bottom + 98), ADVICE, CENTRE)


class Notice(NamedTuple):
    """The words that tell how a duel or a fair came out."""

    title: str
    words: str
    is_good: bool
    leads_to: str
    face: str | None = None  # that was won


class Note(_Paper):
    """The paper that shows a `Notice`, with a picture of any face that was won."""

    def __init__(self, env: Env, corner: Point, notice: Notice, proceed: Callable[[], None]) -> None:
        self._notice = notice
        face_height = 190 if notice.face else 0
        box = Box(*corner, SLIP_WIDTH, HEADER + 160 + face_height)
        reasons_to_cheer = (notice.is_good, notice.face is not None)
        super().__init__(env, box, reasons_to_cheer.count(True), notice.leads_to, proceed)

    def art(self) -> Sequence[AnyAsset]:
        return (PROPS,)

    def print(self, canvas: Canvas) -> None:
        title, words, is_good, _, face = self._notice
        page = draw_paper(canvas, self.box, title, PROFIT if is_good else PINE)
        canvas.paragraph(words, page.moved(0, 22), Style("body", 28, NIGHT), CENTRE)
        if face:
            draw_tile(canvas, face, page.cx, page.bottom - 104, size=1.3, is_bought=True)


def whisper_notice(view: SeasonView) -> Notice:
    race = view.race
    if race and race.tip:
        words = f"It is {race.names[race.tip - 1]}, number {race.tip}. The bookmaker has not heard."
        return Notice("The Whisper", words, is_good=True, leads_to="to the betting")
    if view.step == "duel":
        return Notice(
            "A Push",
            "Nobody has won, so the dice are thrown again for nothing.",
            is_good=False,
            leads_to="to roll again",
        )
    return Notice(
        "Not a Word",
        "The stable lad pockets your money, and keeps his secret.",
        is_good=False,
        leads_to="to the betting",
    )


def fair_notice(view: SeasonView) -> Notice:
    """Return how the fair came out. `view` is that of the morning after it."""
    prize = next((offer for offer in view.offers if offer.is_prize), None)
    after = f"to day {view.day}"
    if prize:
        returned = dollars(view.days[-2].fair_return_cents)
        words = f"Your bet returns {returned}, and this face is yours to forge in the morning."
        return Notice("You Win!", words, is_good=True, leads_to=after, face=prize.kind)
    return Notice(
        "No Luck",
        f"You lose {dollars(terms.FAIR_STAKE)}, but it was a lovely day out.",
        is_good=False,
        leads_to=after,
    )
