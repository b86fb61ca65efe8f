"""The result of a hosted race, in figures large enough to be read from the back of the hall."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE, SLATE
from racegame.modes.host.pool import Account
from racegame.ui.common.hall import menu_button
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button

BOARD = Box(900, 24, 980, 620)
FIGURE_SIZE = 212  # its digits are a tenth as high as a 4:3 screen
LABEL = Style("label", 28, SAGE, 2.5)


class Announcement(ResultPanel):
    """The board that gives the winning number, what a ticket pays, and the total raised."""

    def __init__(
        self, env: Env, bill: Bill, account: Account, raised_cents: int, proceed: Callable[[], None]
    ) -> None:
        self._env = env
        self._bill = bill
        self._account = account
        self._raised_cents = raised_cents
        self._proceed = proceed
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
        account = self._account
        money = self._bill.terms.money
        title, figures, owner, raised = BOARD.inset(28, 14).rows(1.15, 2.5, 0.55, 1.15, gap=6)
        number, payout = figures.columns(1, 3.9, gap=16)
        canvas.panel("panel", BOARD)
        self._bill.billing.draw_title(canvas, title, 56)
        if account.payout_cents:
            heading = f"EACH TICKET PAYS ({account.winning_tickets:,} SOLD)"
            sum_ = money(account.payout_cents)
        else:
            fate = "GOES TO THE CAUSE" if account.is_last else "CARRIES OVER"
            heading = f"THE POOL OF {money(account.unwon_cents)} {fate}"
            sum_ = "NO TICKETS"
        for box, label, words, ink in (
            (number, "WINNER", str(account.winner), CREAM),
            (payout, heading, sum_, GOLD),
        ):
            canvas.fill(box, "#0c181e", 14)
            canvas.text(label, box.cx, box.y + 32, LABEL, align=CENTRE, room=box.w - 20)
            canvas.text(
                words, box.cx, box.cy + 18, Style("number", FIGURE_SIZE, ink), align=CENTRE, room=box.w - 16
            )
        if name := account.race.card.horses[account.winner - 1].owner:
            words = (
                f"Owner’s prize of {money(account.prize_cents)} to {name}"
                if account.prize_cents
                else f"Owned by {name}"
            )
            canvas.elided_text(words, *owner.centre, Style("label", 40, CREAM), room=owner.w, align=CENTRE)
        canvas.fill(raised.top_part(2), SLATE)
        used = canvas.text("TOTAL RAISED", raised.x, raised.cy + 4, LABEL._replace(size=40))
        canvas.text(
            money(self._raised_cents),
            raised.right,
            raised.cy + 4,
            Style("number", 110, MINT),
            align=RIGHT,
            room=raised.w - used - 30,
        )
