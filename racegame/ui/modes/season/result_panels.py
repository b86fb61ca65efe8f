"""The panels beside a season's rounds: a day's account, and notes on a duel or a fair."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import SLIP_WIDTH, WIDTH
from racegame.artspec.theme import CREAM, LOSS, NIGHT, PINE, PROFIT
from racegame.betting.money import DOLLAR, dollars, signed
from racegame.modes.season import terms
from racegame.modes.season.diary import Day
from racegame.modes.season.view import SeasonView
from racegame.ui.common.payout import buttons_under
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.grades import draw_review
from racegame.ui.modes.season.yard import PROPS, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import DISPLAYS, shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, FIGURE, HEADER, draw_paper, draw_perforation, draw_row
from racegame.ui.widgets.particles import Particles
from racegame.words import PLACES

# A paper is placed by its bottom left corner and grows upward, so that Continue stays in one place.
PAPER_FOOT = (1420, 700)
DUEL_PAPER_FOOT = (WIDTH // 2 - SLIP_WIDTH // 2, 508)  # between the two rings

ROW = 40
GAP = 10
FOOT_HEIGHT = 112  # for the purse, with the gaps around the rows
PURSE_DROP = 18  # this and the next are from the foot of the last row
ADVICE_DROP = 98
PURSE_HEIGHT = 76
ADVICE_HEIGHT = 76
GROUPED = {"face": "Faces", "tack": "Tack"}  # the kinds of item that share one row

# A note's words, and the face that it may show under them.
WORDS_DROP = 22
WORDS_HEIGHT = 160
FACE_HEIGHT = 190
FACE_RISE = 104
FACE_SIZE = 1.3

HEADLINE = Style("number", 46, CREAM, track=1.5)
PURSE = Style("number", scale.TITLE, NIGHT)
WORDS = Style("body", scale.BODY, NIGHT)


def _standing_on(foot: Point, height: float) -> Box:
    x, bottom = foot
    return Box(x, bottom - height, SLIP_WIDTH, height)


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

    def __init__(
        self, env: Env, view: SeasonView, talking_points: Sequence[str], proceed: Callable[[], None]
    ) -> None:
        self._talking_points = talking_points
        self._view = view
        today = view.today
        self._rows = _account_rows(today)
        advice_height = 0 if view.result else ADVICE_HEIGHT
        rows_height = ROW * (len(self._rows) + 1)
        box = _standing_on(PAPER_FOOT, HEADER + rows_height + FOOT_HEIGHT + advice_height)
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

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_review(canvas, self._view.today.place, self._view.ride, self._talking_points)

    def print(self, canvas: Canvas) -> None:
        view = self._view
        today = self._view.today
        title, is_good = headline(view)
        page = draw_paper(canvas, self.box, title, PROFIT if is_good else PINE, HEADLINE)
        row = page.top_part(ROW).moved(0, GAP)
        draw_row(canvas, "This morning", dollars(view.purse_cents - today.net_cents), row)
        for label, cents in self._rows.items():
            row = row.moved(0, ROW)
            draw_row(canvas, label, signed(cents), row, FIGURE.coloured(PROFIT if cents > 0 else LOSS))
        draw_perforation(canvas, page, row.bottom + GAP)
        purse_row = Box(row.x, row.bottom + PURSE_DROP, row.w, PURSE_HEIGHT)
        draw_row(canvas, "Purse", dollars(view.purse_cents), purse_row, PURSE)
        if not view.result:
            canvas.paragraph(
                coach.in_the_evening(view), page._replace(y=row.bottom + ADVICE_DROP), ADVICE, CENTRE
            )


def headline(view: SeasonView) -> tuple[str, bool]:
    """Return what mattered most in the day, and whether it is good news. In the Cup that is the place."""
    today = view.today
    if today.place == 1:
        return "YOUR HORSE WON", True
    if view.is_ridden and not view.result:
        if today.net_cents >= DOLLAR:
            return f"UP {dollars(today.net_cents // DOLLAR * DOLLAR)} TODAY", True
        if today.return_cents > today.stake_cents:
            return "YOUR BET WON", True
    return f"YOUR HORSE CAME {PLACES[today.place - 1].upper()}", False


def _account_rows(today: Day) -> dict[str, int]:
    rows: dict[str, int] = {}
    for item in today.items:
        label = GROUPED.get(item.kind, item.label)
        rows[label] = rows.get(label, 0) + item.cents
    return {label: cents for label, cents in rows.items() if cents}


class Notice(NamedTuple):
    """The words that tell how a duel or a fair came out."""

    title: str
    words: str
    is_good: bool
    leads_to: str
    face: str | None = None  # that was won


class Note(_Paper):
    """The paper that shows a `Notice`, with a picture of any face that was won."""

    def __init__(self, env: Env, foot: Point, notice: Notice, proceed: Callable[[], None]) -> None:
        self._notice = notice
        face_height = FACE_HEIGHT if notice.face else 0
        box = _standing_on(foot, HEADER + WORDS_HEIGHT + face_height)
        reasons_to_cheer = (notice.is_good, notice.face is not None)
        super().__init__(env, box, reasons_to_cheer.count(True), notice.leads_to, proceed)

    def art(self) -> Sequence[AnyAsset]:
        return (PROPS,)

    def print(self, canvas: Canvas) -> None:
        title, words, is_good, _, face = self._notice
        page = draw_paper(canvas, self.box, title, PROFIT if is_good else PINE)
        canvas.paragraph(words, page.moved(0, WORDS_DROP), WORDS, CENTRE)
        if face:
            draw_tile(canvas, face, page.cx, page.bottom - FACE_RISE, size=FACE_SIZE, is_bought=True)


def whisper_notice(view: SeasonView) -> Notice:
    race = view.race
    if race and race.tip:
        words = f"It is {race.names[race.tip - 1]}, number {race.tip}. The bookmaker has not heard."
        return Notice("The Whisper", words, is_good=True, leads_to="to the betting")
    if view.step == "duel":
        return Notice(
            "A Tie",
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
