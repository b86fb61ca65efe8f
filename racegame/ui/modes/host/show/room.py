"""What the room is told on screen after screen: whose night it is, and who won the last race."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE
from racegame.modes.host.pool import Account
from racegame.modes.host.terms import Terms
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.number import draw_number

PADDING = (22, 11)
GAP = 18
RACE_WIDTH = 104
LEAST_NAME_ROOM = 170
LEAST_PRIZE_ROOM = 400
ROW_SHARES = (2, 1)  # of the name and the prize under it
ROWS_SPREAD = 5  # into the padding
NAME_RISE = 7  # which leaves room for the tails of its letters

CAPTION = Style("label", scale.BODY, SAGE, track=1)
RACE = Style("number", scale.LARGE, CREAM)
NAME = Style("label", 62, CREAM)
NAME_OVER_PRIZE = NAME._replace(size=50)
PRIZE = Style("label", scale.BODY, MINT)
FIGURE = Style("number", 88, GOLD)


@dataclass(frozen=True)
class Room:
    """What the audience knows of the night so far."""

    terms: Terms
    crest: bytes | None  # a PNG
    last: Account | None  # the latest race whose result has been given
    raised_cents: int


class Payout(NamedTuple):
    """What became of a race's pool, as a caption of two short lines and the amount that follows them."""

    upper: str
    lower: str
    amount: str


def payout_of(account: Account) -> Payout | None:
    """Return what to tell those who hold tickets, or None if the race had neither tickets nor a pool."""
    money = account.pool.terms.money
    if account.payout_cents:
        return Payout("EACH TICKET", "PAYS", money(account.payout_cents))
    if not account.unwon_cents:
        return None
    if account.is_last:
        return Payout("POOL GOES TO", "THE CAUSE", money(account.unwon_cents))
    return Payout("POOL CARRIED", "OVER", money(account.unwon_cents))


def _prize_words(account: Account) -> str:
    """Return what the winner's owner gets, or nothing if there is no prize."""
    if not account.prize_cents:
        return ""
    prize = account.pool.terms.money(account.prize_cents)
    kind = "Auction prize" if account.race.card.is_auction else "Owner’s prize"
    return f"{kind} of {prize} to {account.winning_horse.owner}"


def draw_last_winner(canvas: Canvas, box: Box, room: Room) -> None:
    """Draw the last race's winner and payout on a strip, which is about 100 high and at least 700 wide.

    Before the first result it draws nothing.
    """
    if room.last is not None:
        canvas.cached(box, room.last, partial(_paint_last_winner, canvas, box, room.last))


def _paint_last_winner(canvas: Canvas, box: Box, account: Account) -> None:
    canvas.panel("panel", box)
    inside = box.inset(*PADDING)
    race = inside.left_part(RACE_WIDTH)
    upper, lower = race.rows(1, 1)
    canvas.text(f"RACE {account.number}", *upper.centre, RACE, align=CENTRE, room=race.w)
    canvas.text("WINNER", *lower.centre, RACE.coloured(GOLD), align=CENTRE, room=race.w)
    number = Box(race.right + GAP, inside.y, inside.h, inside.h)
    draw_number(canvas, account.winner, number)
    rest = inside.right_part(inside.right - number.right - GAP)
    payout_width = _draw_payout(canvas, rest.right_part(rest.w - LEAST_NAME_ROOM), account)
    _draw_name(canvas, rest.left_part(rest.w - payout_width), account)


def _draw_payout(canvas: Canvas, box: Box, account: Account) -> float:
    """Write the payout at the right of a box, and return the width that it has taken."""
    payout = payout_of(account)
    if payout is None:
        return 0
    caption_width = max(canvas.type.width(line, CAPTION) for line in (payout.upper, payout.lower))
    figure_room = box.w - caption_width - 2 * GAP
    figure_width = canvas.text(payout.amount, box.right, box.cy, FIGURE, align=RIGHT, room=figure_room)
    for line, row in zip((payout.upper, payout.lower), box.inset(0, 6).rows(1, 1), strict=True):
        canvas.text(line, box.right - figure_width - GAP, row.cy, CAPTION, RIGHT)
    return figure_width + caption_width + 2 * GAP


def _draw_name(canvas: Canvas, box: Box, account: Account) -> None:
    name = account.winning_horse.name
    prize = _prize_words(account)
    if prize and box.w >= LEAST_PRIZE_ROOM:
        upper, lower = box.inset(0, -ROWS_SPREAD).rows(*ROW_SHARES)
        canvas.elided_text(name, box.x, upper.cy - NAME_RISE, NAME_OVER_PRIZE, room=box.w)
        canvas.elided_text(prize, box.x, lower.cy, PRIZE, room=box.w)
    else:
        canvas.elided_text(name, box.x, box.cy, NAME, room=box.w)
