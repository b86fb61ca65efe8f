"""The tote board: tickets sold on each horse, and what each would pay. It also corrects an old count."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PINE, PROFIT, SAGE
from racegame.betting.amounts import read_count
from racegame.modes.host.counts import MOST_TICKETS
from racegame.modes.host.pool import Account, Pool
from racegame.ui.common.hall import HallScene, menu_button, rail_boxes
from racegame.ui.common.panel import BOARD, HEADING
from racegame.ui.control import Choice, Control, Mood, digit_keys
from racegame.ui.games.horse_race import entry
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.entry import NAME_X, NAME_Y, NOTE_X, NOTE_Y
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, TextField
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.paper import draw_paper, draw_perforation, draw_row
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAPER

CARD_WIDTH = 770
COUNT_X = 972
PAYS_WIDTH = 248
BIG = Style("number", 64, CREAM)


class ToteScene(HallScene, ABC):
    """A board with the tickets sold on each horse, and what one would pay.

    `choices` are its buttons, the main one first. Without `count` the figures cannot be changed.
    """

    def __init__(
        self,
        env: Env,
        bill: Bill,
        count: Callable[[int, int], None] | None,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(env)
        self.bill = bill
        self._rows = Box(BOARD.x, 282, BOARD.w, 610).rows(*[1] * bill.terms.runners, gap=8)
        self._count = count
        self._choices = choices
        self.focus = "tickets-on-1" if count else choices[0].id  # so that Enter after a count closes nothing

    @abstractmethod
    def sold(self) -> Sequence[int]: ...

    @abstractmethod
    def pays(self, lane: int) -> int | None: ...

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, *entry.PICTURES)

    def controls(self) -> list[Control]:
        main, *others = self._choices
        counters = (
            [control for lane in self.bill.terms.lanes for control in self._counter(lane, self._count)]
            if self._count
            else []
        )
        return [
            *counters,
            *(Button.of(choice, box) for choice, box in zip(others, rail_boxes(3), strict=False)),
            Button.of(main, MAIN, primary=True),
            menu_button(self.env),
        ]

    def draw_board(self, canvas: Canvas, motto: str, pays_heading: str) -> None:
        bill = self.bill
        money = self.bill.terms.money
        draw_masthead(canvas, "Race Night", bill.heading, motto)
        canvas.elided_text(bill.race.name, BOARD.x + 2, 212, Style("title", 44, CREAM), CARD_WIDTH)
        canvas.elided_text(bill.sponsorship, BOARD.x + 2, 258, Style("voice", 28, CREAM), CARD_WIDTH)
        canvas.text("TICKETS", COUNT_X, 254, HEADING._replace(size=28), CENTRE)
        canvas.text(
            pays_heading,
            BOARD.right - PAYS_WIDTH / 2,
            254,
            HEADING._replace(size=28),
            align=CENTRE,
            room=PAYS_WIDTH,
        )
        for lane, horse, row in zip(bill.terms.lanes, bill.race.horses, self._rows, strict=True):
            entry.draw_entry(
                canvas, bill.preview, lane, row.left_part(CARD_WIDTH), mood=Mood(), is_chosen=False
            )
            canvas.elided_text(horse.name, NAME_X, row.y + NAME_Y, Style("title", 40, NIGHT), 410)
            canvas.elided_text(horse.owner, NOTE_X, row.y + NOTE_Y + 2, Style("body", 25, FADED), 456)
            cell = row.right_part(PAYS_WIDTH)
            cents = self.pays(lane)
            canvas.panel("panel", cell)
            canvas.text(
                money(cents) if cents else "–",
                *cell.centre,
                BIG.coloured(GOLD if cents else SAGE),
                align=CENTRE,
                room=cell.w - 24,
            )
            if not self._count:
                canvas.panel("panel", Box.around(COUNT_X, row.cy, 296, row.h))
                canvas.text(f"{self.sold()[lane - 1]:,}", COUNT_X, row.cy, BIG, CENTRE)

    def _counter(self, lane: int, count: Callable[[int, int], None]) -> list[Control]:
        tickets = self.sold()[lane - 1]
        y = self._rows[lane - 1].cy
        box = Box.around(COUNT_X, y, 148, 84)

        def paint(canvas: Canvas, mood: Mood) -> None:
            canvas.panel("well", box)
            canvas.outline(box, CREAM if mood.hovered else CREAM + "40", 18, 2)
            canvas.text(f"{tickets:,}", *box.centre, BIG, align=CENTRE, room=box.w - 20)

        def step(name: str, by: int, icon: str, refusal: str | None) -> Control:
            at = Box.around(COUNT_X + 113 * by, y, 68, 72)
            keys = digit_keys(lane) if by > 0 else ()
            return Button(
                f"{name}-on-{lane}",
                at,
                partial(count, lane, tickets + by),
                icon=icon,
                label="",
                refusal=refusal,
                keys=keys,
                sound="chip",
            )

        field = TextField(
            f"tickets-on-{lane}",
            box,
            lambda: None,
            paint=paint,
            hint="Type how many were sold. Enter goes on to the next horse",
            text=str(tickets),
            commit=lambda text: count(lane, read_count(text)),
            longest=len(f"{MOST_TICKETS:,}"),
            editor_box=box,
            style=BIG._replace(size=52, colour=NIGHT),
            then_focus=f"tickets-on-{lane + 1}" if lane < self.bill.terms.runners else None,
        )
        return [
            step("one-fewer", -1, "minus", None if tickets else "There is none."),
            field,
            step("one-more", 1, "plus", None),
        ]


def _draw_sums(
    canvas: Canvas, title: str, colour: str, headline: str, rows: Mapping[str, str], last: tuple[str, str]
) -> None:
    page = draw_paper(canvas, PAPER, title, colour)
    canvas.text(headline, page.cx, page.y + 100, Style("number", 140, NIGHT), align=CENTRE, room=page.w)
    for number, (label, value) in enumerate(rows.items()):
        draw_row(canvas, label, value, Box(page.x, page.y + 196 + 52 * number, page.w, 52))
    draw_perforation(canvas, page, page.bottom - 160)
    canvas.text(last[0].upper(), page.cx, page.bottom - 124, Style("label", 26, NIGHT, 2), CENTRE)
    ink = LOSS if last[1].startswith("−") else PROFIT
    canvas.text(last[1], page.cx, page.bottom - 62, Style("number", 88, ink), align=CENTRE, room=page.w)


class Takings(NamedTuple):
    """The money so far: the pool of the coming race, and what the earlier ones raised."""

    pool: Callable[[], Pool]
    raised_cents: int  # by the races before this one


class SellingScene(ToteScene):
    """The board before a race, on which the host counts tickets until the betting is closed."""

    def __init__(
        self,
        env: Env,
        bill: Bill,
        takings: Takings,
        count: Callable[[int, int], None] | None,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(env, bill, count, choices)
        self._takings = takings
        self._is_open = bool(count)
        env.audio.play("paper" if count else "bell")

    def sold(self) -> Sequence[int]:
        return self._takings.pool().sold

    def pays(self, lane: int) -> int | None:
        return self._takings.pool().payout_cents(lane)

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self.bill.preview)

    def draw(self, canvas: Canvas) -> None:
        pool = self._takings.pool()
        money = self.bill.terms.money
        price = money(pool.terms.ticket_cents)
        self.draw_board(
            canvas, f"Tickets are on sale at {price}" if self._is_open else "No more tickets!", "WOULD PAY"
        )
        rows = {
            "Tickets sold": f"{sum(pool.sold):,}",
            "Ticket sales": money(pool.sales_cents),
            "For the cause": f"{pool.terms.cause_percent}%",
        }
        if pool.carried_in_cents:
            rows["Carried over"] = money(pool.carried_in_cents)
        title, colour = ("The Pool", PINE) if self._is_open else ("Betting Closed", LOSS)
        _draw_sums(
            canvas,
            title=title,
            colour=colour,
            headline=money(pool.cents),
            rows=rows,
            last=("Raised so far", money(self._takings.raised_cents)),
        )


class CorrectionScene(ToteScene):
    """The board of a race that has been run, on which the host corrects a miscount."""

    def __init__(
        self,
        env: Env,
        bill: Bill,
        account: Callable[[], Account],
        count: Callable[[int, int], None],
        done: Callable[[], None],
    ) -> None:
        super().__init__(env, bill, count, [Choice("done", "Done", done)])
        self._account = account

    def sold(self) -> Sequence[int]:
        return self._account().sold

    def pays(self, lane: int) -> int | None:
        return self._account().payout_cents if lane == self._account().winner else None

    def draw(self, canvas: Canvas) -> None:
        account = self._account()
        money = self.bill.terms.money
        self.draw_board(canvas, "Correct a count: the payout stands", "PAID")
        rows = {
            "Winning tickets": f"{account.winning_tickets:,}",
            "Tickets at the off": f"{sum(account.race.sold):,}",
            "Tickets now": f"{sum(account.sold):,}",
        }
        _draw_sums(
            canvas,
            title="Each Ticket Paid",
            colour=PINE,
            headline=money(account.payout_cents),
            rows=rows,
            last=("Difference to the cause", money(account.correction_cents, is_change=True)),
        )
