"""A night's accounts: every race, every correction, and the total for the cause."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PINE, PROFIT
from racegame.modes.host.pool import Account, total
from racegame.modes.host.terms import Terms
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.common.panel import HEADING
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.paper import ADVICE, draw_paper, draw_perforation, draw_row
from racegame.ui.widgets.particles import EFFECTS, Particles
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAPER
from racegame.ui.widgets.wording import draw_token

TOTAL = FELT.left_part(1340).top_part(176)
ROWS = Box(TOTAL.x, 424, TOTAL.w, 414).rows(*[1] * 6, gap=6)
PAGER = Box(TOTAL.right - 380, 848, 380, pager.HEIGHT + 4)
COLUMNS = {"TICKETS": 770, "EACH PAID": 960, "CORRECTED": 1160, "RAISED": 1356}  # their right edges


class AccountsScene(HallScene):
    """Each race's figures and the total raised. `choices` are its buttons, the main one first."""

    def __init__(
        self,
        env: Env,
        terms: Terms,
        accounts: Sequence[Account],
        correct: Callable[[int], None],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(env)
        self._terms = terms
        self._accounts = accounts
        self._correct = correct
        self._choices = choices
        self._is_final = accounts[-1].is_last
        self._pager = pager.Pager(len(ROWS), "race")
        self._confetti = shower(env, 1, TOTAL.inset(60, 0).moved(0, 30)) if self._is_final else Particles()
        self.focus = choices[0].id
        env.audio.play("fanfare" if self._is_final else "paper")

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, EFFECTS)

    def controls(self) -> list[Control]:
        main, *others = self._choices
        return [
            *(
                Painted(
                    f"correct-race-{index + 1}",
                    box,
                    partial(self._correct, index + 1),
                    paint=partial(self._paint_row, index, box),
                )
                for index, box in zip(self._pager.visible(len(self._accounts)), ROWS, strict=False)
            ),
            *self._pager.controls(PAGER, len(self._accounts)),
            *(Button.of(choice, box) for choice, box in zip(others, rail_boxes(4), strict=False)),
            Button.of(main, MAIN, primary=True),
            menu_button(self.env),
        ]

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def is_moving(self) -> bool:
        return bool(self._confetti.flying)

    def draw(self, canvas: Canvas) -> None:
        accounts = self._accounts
        money = self._terms.money
        draw_masthead(canvas, "Thank you!" if self._is_final else "Accounts", "", self._terms.title)
        self._confetti.draw(canvas)
        canvas.panel("panel", TOTAL)
        words = "Tonight we raised" if self._is_final else "So far we have raised"
        used = canvas.text(words, TOTAL.x + 40, TOTAL.cy, Style("voice", 64, CREAM))
        raised = money(total(accounts, "raised"))
        canvas.text(
            raised,
            TOTAL.right - 40,
            TOTAL.cy,
            Style("number", 170, GOLD),
            align=RIGHT,
            room=TOTAL.w - used - 110,
        )
        canvas.text("RACE AND WINNER", TOTAL.x + 20, 402, HEADING)
        for heading, x in COLUMNS.items():
            canvas.text(heading, x, 402, HEADING, RIGHT)
        canvas.text("Click a race to correct its count.", TOTAL.x + 4, PAGER.cy, Style("body", 24, CREAM))
        self._pager.draw(canvas, PAGER, len(accounts), CREAM)
        self._draw_sums(canvas, raised)

    def _draw_sums(self, canvas: Canvas, raised: str) -> None:
        accounts = self._accounts
        money = self._terms.money
        page = draw_paper(canvas, PAPER, "The Books", PINE)
        rows = {
            "Ticket sales": total(accounts, "sales"),
            "Fees": total(accounts, "fees"),
            "Paid on tickets": -total(accounts, "paid"),
            "Owners’ prizes": -total(accounts, "prize"),
            "Carried over": -accounts[-1].carried_out_cents,
        }
        for number, (label, cents) in enumerate(rows.items()):
            draw_row(canvas, label, money(cents), Box(page.x, page.y + 18 + 58 * number, page.w, 58))
        draw_perforation(canvas, page, page.y + 330)
        draw_row(canvas, "Raised", raised, Box(page.x, page.y + 346, page.w, 80), Style("number", 60, PROFIT))
        corrected = sum(bool(account.race.corrected) for account in accounts)
        words = (
            f"That includes {money(total(accounts, 'correction'), is_change=True)} from corrected counts."
            if corrected
            else "No count has been corrected."
        )
        canvas.paragraph(words, page.moved(0, 460), ADVICE, CENTRE)

    def _paint_row(self, index: int, box: Box, canvas: Canvas, mood: Mood) -> None:
        account = self._accounts[index]
        money = self._terms.money
        card = account.race.card
        canvas.panel("card_hover" if mood.hovered else "card", box)
        canvas.text(str(index + 1), box.x + 36, box.cy, Style("number", 36, FADED), CENTRE)
        canvas.elided_text(card.name, box.x + 72, box.cy, Style("title", 28, NIGHT), 260)
        draw_token(canvas, account.winner, box.x + 362, box.cy, 0.9)
        canvas.elided_text(
            card.horses[account.winner - 1].name, box.x + 390, box.cy, Style("label", 28, NIGHT), 230
        )
        figures = (
            (f"{sum(account.sold):,}", NIGHT, 96),
            (money(account.payout_cents) if account.payout_cents else "No tickets", NIGHT, 180),
            (
                money(account.correction_cents, is_change=True) if account.race.corrected else "–",
                LOSS if account.race.corrected else FADED,
                186,
            ),
            (money(account.raised_cents), PROFIT if account.raised_cents >= 0 else LOSS, 186),
        )
        for (words, ink, room), x in zip(figures, COLUMNS.values(), strict=True):
            canvas.text(words, x, box.cy, Style("number", 34, ink), align=RIGHT, room=room)
