"""The result of a hosted race, in figures large enough to be read from the back of the hall."""

from functools import partial

from racegame.artspec.theme import CREAM, GOLD, LOSS, MINT, SAGE
from racegame.modes.host.pool import Account
from racegame.ui.common.hall import menu_button
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Choice, Control
from racegame.ui.games.horse_race.circle import Salute
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.ceremony import HEADING, PADDING
from racegame.ui.modes.host.show.fitting import draw_fitted
from racegame.ui.modes.host.show.number import draw_number
from racegame.ui.modes.host.show.room import Room, payout_of
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.quiet import QuietButton
from racegame.ui.widgets.wording import TOKEN, draw_token
from racegame.words import PLACES

WELL = "#0c181e"
WELL_RADIUS = 14
GAP = 24

NOTICE = Box(40, 178, 824, 72)

BOARD = Box(880, 20, 1000, 690)
WINNER_ROW, PAYOUT_ROW, PEOPLE_ROW, RAISED_ROW = BOARD.inset(24, 20).rows(190, 236, 124, 70, gap=10)
WINNER_NUMBER = WINNER_ROW.left_part(WINNER_ROW.h).inset(-9)  # its digit is a tenth as high as a 4:3 screen
PAYOUT_CAPTION_HEIGHT = 54
PERSON_CAPTION_WIDTH = 118
PRIZE_WIDTH = 380

ALSO_RAN = Box(40, 944, 1428, 116)
CARD_GAP = 8
CARD_PADDING = (10, 4)

DESK = Box(1484, 868, 396, 192)  # the panel with the host's buttons
ON_BUTTON, _QUIET_ROW = DESK.inset(14).rows(2, 1, gap=8)
EXTRA_BUTTON, MENU_BUTTON = _QUIET_ROW.columns(2.4, 1)

RACE = Style("number", 56, GOLD, track=1)
TITLE = Style("title", 60, CREAM)
SPONSOR = Style("voice", scale.HEADING, GOLD)
WARNING = Style("number", 54, CREAM, track=1)
NAME = Style("title", 124, CREAM)
PAYOUT_CAPTION = Style("label", 46, CREAM, track=2)
PAYOUT = Style("number", 212, GOLD)  # its digits are a tenth as high as a 4:3 screen
CAPTION = Style("label", scale.LEAD, SAGE, track=1.5)
PERSON = Style("label", 54, CREAM)
PRIZE = Style("number", 96, GOLD)
RAISED_CAPTION = CAPTION._replace(size=scale.HEADING)
RAISED = Style("number", 84, MINT)
PLACE = Style("number", scale.LEAD, SAGE)
OTHER_NAME = Style("label", scale.LEAD, CREAM)


class HostResult(Salute):
    """The winner's circle as a room sees it, with no code, chances or distances."""

    def controls(self) -> list[Control]:
        return self.result_panel.controls()

    def draw_verdict(self, canvas: Canvas) -> None:
        canvas.cached(ALSO_RAN, None, partial(self._paint_others, canvas))

    def _paint_others(self, canvas: Canvas) -> None:
        order = self.context.round.state.order
        assert order
        cards = ALSO_RAN.inset(CARD_GAP + 2).columns(*[1] * (len(order) - 1), gap=CARD_GAP)
        canvas.panel("panel", ALSO_RAN)
        for lane, place, card in zip(order[1:], PLACES[1 : len(order)], cards, strict=True):
            upper, lower = card.inset(*CARD_PADDING).rows(1, 1)
            canvas.fill(card, WELL, WELL_RADIUS)
            draw_token(canvas, lane, upper.x + TOKEN / 2, upper.cy)
            canvas.text(place, upper.right, upper.cy, PLACE, RIGHT)
            name = self.context.preview.names[lane - 1]
            canvas.elided_text(name, lower.x, lower.cy, OTHER_NAME, room=lower.w)


class Announcement(ResultPanel):
    """The board that gives the winner, what a ticket pays, the owner's prize and the total raised."""

    def __init__(self, env: Env, bill: Bill, room: Room, steps: Steps, extra: Choice | None = None) -> None:
        """It announces the room's last race. `extra` gets a quiet button, for the host alone."""
        assert room.last is not None
        self._env = env
        self._bill = bill
        self._account = room.last
        self._raised_cents = room.raised_cents
        self._steps = steps
        self._extra = extra
        self._confetti = shower(env, 2, BOARD)
        self.focus = steps.on.id
        env.audio.play("win_big")

    def controls(self) -> list[Control]:
        controls: list[Control] = [self._steps.on_button(ON_BUTTON)]
        if extra := self._extra:
            controls.append(QuietButton(extra.id, EXTRA_BUTTON, extra.action, label=extra.label))
        return [*controls, menu_button(self._env, MENU_BUTTON)]

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def draw_under(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(HEADING, None, partial(self._paint_heading, canvas))
        canvas.cached(BOARD, None, partial(self._paint_board, canvas))
        canvas.panel("panel", DESK)
        if notice := self._notice:
            canvas.fill(NOTICE, LOSS, WELL_RADIUS)
            canvas.text(notice, *NOTICE.centre, WARNING, align=CENTRE, room=NOTICE.w - 2 * GAP)

    @property
    def _notice(self) -> str:
        """The words that warn the room that it may have seen another result for this race."""
        if self._account.race.withdrawn:
            return "RE-RUN: PAYOUT DECLARED AGAIN" if self._bill.is_rerun else "PAYOUT DECLARED AGAIN"
        return "RESULT OF THE RE-RUN" if self._bill.is_rerun else ""

    def _paint_heading(self, canvas: Canvas) -> None:
        bill = self._bill
        inside = HEADING.inset(*PADDING)
        upper, lower = inside.rows(1.4, 1) if bill.sponsorship else (inside, inside)
        canvas.panel("panel", HEADING)
        used = canvas.text(f"RACE {bill.number}", upper.x, upper.cy, RACE)
        draw_fitted(canvas, bill.preview.title, upper.right_part(upper.w - used - GAP), TITLE)
        draw_fitted(canvas, bill.sponsorship, lower, SPONSOR)

    def _paint_board(self, canvas: Canvas) -> None:
        account = self._account
        canvas.panel("panel", BOARD)
        draw_number(canvas, account.winner, WINNER_NUMBER)
        name = WINNER_ROW.right_part(WINNER_ROW.right - WINNER_NUMBER.right - GAP)
        draw_fitted(canvas, account.winning_horse.name, name, NAME)
        _draw_payout(canvas, account)
        _draw_people(canvas, account)
        if self._raised_cents > 0:
            row = RAISED_ROW
            raised = self._bill.terms.money(self._raised_cents)
            used = canvas.text("RAISED SO FAR", row.x, row.cy, RAISED_CAPTION)
            canvas.text(raised, row.right, row.cy, RAISED, align=RIGHT, room=row.w - used - GAP)


def _prize_caption(account: Account) -> str:
    is_a_share_of_the_bids = account.race.card.is_auction and account.prize_cents == account.fees.prize_cents
    if not is_a_share_of_the_bids:  # which a prize that stood after a correction is not
        return "OWNER’S PRIZE"
    terms = account.pool.terms
    return f"OWNER’S {terms.auction_percent}% OF {terms.money(account.fees.bids_cents)}"


def _draw_payout(canvas: Canvas, account: Account) -> None:
    """Write what a ticket pays. In a race that had no tickets, any prize takes its place."""
    if payout := payout_of(account):
        caption = f"{payout.upper} {payout.lower}"
        if not account.payout_cents:
            caption = f"NO WINNING TICKETS: {caption}"
        figure = payout.amount
    elif account.prize_cents:
        caption = _prize_caption(account)
        figure = account.pool.terms.money(account.prize_cents)
    else:
        caption = "NO TICKETS WERE SOLD"
        figure = "WINNER"
    inside = PAYOUT_ROW.inset(GAP, 0)
    upper = inside.top_part(PAYOUT_CAPTION_HEIGHT)
    lower = inside.bottom_part(inside.h - PAYOUT_CAPTION_HEIGHT).moved(0, -GAP / 4)
    canvas.fill(PAYOUT_ROW, WELL, WELL_RADIUS)
    canvas.text(caption, *upper.centre, PAYOUT_CAPTION, align=CENTRE, room=inside.w)
    canvas.text(figure, *lower.centre, PAYOUT, align=CENTRE, room=inside.w)


def _draw_people(canvas: Canvas, account: Account) -> None:
    """Name the owner and the jockey, with the owner's prize beside them."""
    area = PEOPLE_ROW
    if account.prize_cents and payout_of(account):
        caption, figure = area.right_part(PRIZE_WIDTH).rows(1, 2.4)
        prize = account.pool.terms.money(account.prize_cents)
        canvas.text(_prize_caption(account), caption.right, caption.cy, CAPTION, align=RIGHT, room=caption.w)
        canvas.text(prize, figure.right, figure.cy, PRIZE, align=RIGHT, room=figure.w)
        area = area.left_part(area.w - PRIZE_WIDTH - GAP)
    horse = account.winning_horse
    is_prize_unclaimed = account.fees.prize_cents and not account.winning_horse.owner
    owner = "Unsold, so the cause keeps the prize" if is_prize_unclaimed else horse.owner
    people = [(role, name) for role, name in (("OWNER", owner), ("JOCKEY", horse.jockey)) if name]
    if not people:
        return
    for (role, name), row in zip(people, area.rows(*[1] * len(people)), strict=True):
        canvas.text(role, row.x, row.cy, CAPTION)
        draw_fitted(canvas, name, row.right_part(row.w - PERSON_CAPTION_WIDTH), PERSON)
