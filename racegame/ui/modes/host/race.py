"""A hosted race and its result. Dice, purse and chips are hidden, and nothing goes on without the host."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE, SLATE
from racegame.modes.host.pool import Account, Pool
from racegame.rounds.pacer import StretchedPacer
from racegame.sim.horse_race import LANES, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext
from racegame.ui.common.hall import menu_button
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.games.horse_race import hud
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.bill import Bill
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button

BOARD = Box(900, 24, 980, 620)
FIGURE_SIZE = 212  # its digits are a tenth as high as a 4:3 screen
LABEL = Style("label", 28, SAGE, 2.5)


class HostRaceActions(NamedTuple):
    note_progress: Callable[[], None]
    give_result: Callable[[], None]


class HostRace(HorseScene):
    """Its `context.end` asks before skipping."""

    has_speeds = False

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        bill: Bill,
        pool: Pool,
        actions: HostRaceActions,
    ) -> None:
        self._bill, self._pool, self._actions = bill, pool, actions
        super().__init__(
            env, context, bill.voice(pool, env.random), StretchedPacer(context.round, bill.terms.seconds)
        )
        self._is_home = False

    def followed(self) -> set[Pick]:
        return set(LANES)

    def talked_of(self) -> set[Pick]:
        return {lane for lane, horse in zip(LANES, self._bill.race.horses, strict=True) if horse.owner}

    def hurry(self) -> None:
        pass

    def finish(self) -> None:
        if not self._is_home:
            self._is_home, self.focus = True, "show-the-result"

    def play(self, seconds: float) -> None:
        super().play(seconds)
        self._actions.note_progress()

    def controls(self) -> list[Control]:
        result = Button(
            "show-the-result",
            Box.around(WIDTH / 2, 720, 520, 128),
            self._actions.give_result,
            label="Show the result",
            primary=True,
        )
        return super().controls() + [result] * self._is_home

    def draw_graphics(self, canvas: Canvas, field: Sequence[hud.ShownHorse]) -> None:
        self.draw_progress(canvas, field, self._bill.heading)
        for lane, horse, box in zip(LANES, field, self.cards, strict=True):
            canvas.cached(box, horse.place, partial(self._draw_card, canvas, lane, horse.place, box))
        if self.caller.line and not self.is_held:
            caption(canvas, self.caller.line, WIDTH / 2, self.top + 164, 1760, 50)

    def _draw_card(self, canvas: Canvas, lane: int, place: int | None, box: Box) -> None:
        pays = self._pool.payout_cents(lane)
        self._bill.billing.draw_runner(canvas, lane, box, self._bill.terms.money(pays) if pays else "")
        hud.draw_place(canvas, place, box)


class Announcement(ResultPanel):
    """The winning number and the payout, for the back of the hall."""

    def __init__(
        self, env: Env, bill: Bill, account: Account, raised_cents: int, proceed: Callable[[], None]
    ) -> None:
        self._env, self._bill, self._account, self._raised_cents, self._proceed = (
            env,
            bill,
            account,
            raised_cents,
            proceed,
        )
        self._confetti = shower(env, 2, BOARD)
        env.audio.play("win_big")

    def controls(self) -> list[Control]:
        note = "to the night’s total" if self._account.is_last else f"to race {self._bill.number + 1}"
        return [
            Button(
                "continue", Box(1420, 668, 460, 100), self._proceed, label="Continue", primary=True, note=note
            ),
            menu_button(self._env, Box(1740, 782, 140, 52)),
        ]

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def draw_under(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(BOARD, None, partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        account, money = self._account, self._bill.terms.money
        title, figures, owner, raised = BOARD.inset(28, 14).rows(1.15, 2.5, 0.55, 1.15, gap=6)
        number, payout = figures.columns(1, 3.9, gap=16)
        canvas.panel("panel", BOARD)
        self._bill.billing.draw_title(canvas, title, 56)
        if account.payout_cents:
            heading, sum_ = (
                f"EACH TICKET PAYS ({account.winning_tickets:,} SOLD)",
                money(account.payout_cents),
            )
        else:
            fate = "GOES TO THE CAUSE" if account.is_last else "CARRIES OVER"
            heading, sum_ = f"THE POOL OF {money(account.unwon_cents)} {fate}", "NO TICKETS"
        for box, label, words, ink in (
            (number, "WINNER", str(account.winner), CREAM),
            (payout, heading, sum_, GOLD),
        ):
            canvas.fill(box, "#0c181e", 14)
            canvas.text(label, box.cx, box.y + 32, LABEL, CENTRE, box.w - 20)
            canvas.text(words, box.cx, box.cy + 18, Style("number", FIGURE_SIZE, ink), CENTRE, box.w - 16)
        if name := account.race.card.horses[account.winner - 1].owner:
            words = (
                f"Owner’s prize of {money(account.prize_cents)} to {name}"
                if account.prize_cents
                else f"Owned by {name}"
            )
            canvas.elided_text(words, *owner.centre, Style("label", 40, CREAM), owner.w, CENTRE)
        canvas.fill(raised.top_part(2), SLATE)
        used = canvas.text("TOTAL RAISED", raised.x, raised.cy + 4, LABEL._replace(size=40))
        canvas.text(
            money(self._raised_cents),
            raised.right,
            raised.cy + 4,
            Style("number", 110, MINT),
            1,
            raised.w - used - 30,
        )
