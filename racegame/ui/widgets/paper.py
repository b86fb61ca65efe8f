"""Printed paper: the betting slip, the receipt, and the tickets that are held during a round."""

from collections.abc import Sequence

from racegame.betting.money import dollars, signed
from racegame.betting.slip import Slip
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.receipt import Receipt
from racegame.modes.rulebook import spoken
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.stage import SLIP_WIDTH, TICKET_SIZE
from racegame.ui.theme import CREAM, FADED, LOSS, NIGHT, PINE, PROFIT

HEADER, ENTRY, ROW, PADDING = 80, 112, 42, 28
RULE = "#d6c59e"
TITLE = Style("title", 42, CREAM)
SMALL = Style("label", 19, FADED, 1.4)
FIGURE = Style("number", 32, NIGHT)
ADVICE = Style("body", 23, FADED)


def selection_name(offer: Offer, names: Sequence[str]) -> str:
    pick = offer.selection[0]
    return names[pick - 1] if isinstance(pick, int) else "Your dice" if offer.kind == "duel" else spoken(pick)


def draw_token(canvas: Canvas, pick: int | str, x: float, y: float, size: float = 1) -> None:
    canvas.icon(f"token_{pick}", x, y, size)


def draw_paper(canvas: Canvas, box: Box, title: str, colour: str, style: Style = TITLE) -> Box:
    """Returns the space under the heading."""
    canvas.panel("paper", box)
    canvas.icon("teeth", box.x, box.bottom)
    band = box.top_part(HEADER)
    canvas.fill(band, colour)
    canvas.outline(band.inset(9), CREAM + "99", 0, 1.5)
    canvas.text(title, band.cx, band.cy, style, CENTRE, band.w - 50)
    return Box(box.x + PADDING, band.bottom, box.w - 2 * PADDING, box.h - HEADER)


def draw_row(canvas: Canvas, label: str, value: str, box: Box, style: Style = FIGURE) -> None:
    used = canvas.text(label.upper(), box.x, box.cy, Style("label", 24, NIGHT, 1.4))
    canvas.text(value, box.right, box.cy, style, RIGHT, box.w - used - 16)


def draw_perforation(canvas: Canvas, page: Box, y: float) -> None:
    for x in range(round(page.x - PADDING), round(page.right + PADDING) - 8, 15):
        canvas.fill(Box(x + 2, y, 8, 2), "#b9a67e")


def _draw_entry(
    canvas: Canvas, ticket: Ticket, name: str, box: Box, heading: str, cents: int, verdict: str = ""
) -> None:
    ink = PROFIT if cents else LOSS
    used = canvas.text(verdict.upper(), box.right, box.y + 30, Style("number", 22, ink, 1.4), RIGHT)
    draw_token(canvas, ticket.offer.selection[0], box.x + 18, box.y + 30, 0.9)
    canvas.text(name, box.x + 46, box.y + 30, Style("title", 30, NIGHT), room=box.w - 54 - used)
    for label, value, align, style in (
        ("STAKE", dollars(ticket.stake_cents), 0, FIGURE),
        ("PRICE", str(ticket.offer.price), CENTRE, FIGURE),
        (heading, dollars(cents), RIGHT, FIGURE.coloured(ink)),
    ):
        canvas.text(label, box.x + box.w * align, box.y + 63, SMALL, align)
        canvas.text(value, box.x + box.w * align, box.y + 90, style, align, box.w * 0.4)
    canvas.fill(box.bottom_part(1.5), RULE)


def draw_slip(canvas: Canvas, box: Box, slip: Slip, names: Sequence[str], advice: Sequence[str]) -> None:
    page = draw_paper(canvas, box, "Betting Slip", "#c23b27")
    totals = page.bottom_part(172)
    for number, ticket in enumerate(slip.tickets):
        entry = page.top_part(ENTRY).moved(0, number * ENTRY)
        _draw_entry(
            canvas, ticket, selection_name(ticket.offer, names), entry, "A WIN PAYS", ticket.pays_cents
        )
    top = page.y + len(slip.tickets) * ENTRY
    for number, line in enumerate(advice):
        y = (top + totals.y) / 2 + (number - (len(advice) - 1) / 2) * 32
        canvas.text(line, page.cx, y, ADVICE, CENTRE, page.w)
    draw_perforation(canvas, page, totals.y)
    stake, left, pays = totals.inset(0, 10).rows(1, 1, 1.6)
    draw_row(canvas, "Total stake", dollars(slip.total_cents + slip.held_cents), stake)
    draw_row(canvas, "Left in purse", dollars(slip.spare_cents - slip.held_cents), left)
    label = "Best return" if len(slip.tickets) > 1 else "A win pays"
    draw_row(canvas, label, dollars(slip.best_return_cents), pays, Style("number", 60, PROFIT))


def receipt_box(receipt: Receipt, x: float, y: float) -> Box:
    return Box(x, y, SLIP_WIDTH, HEADER + ENTRY * max(1, len(receipt.lines)) + 4 * ROW + 52)


def draw_receipt(canvas: Canvas, box: Box, receipt: Receipt, names: Sequence[str]) -> None:
    net = receipt.net_cents
    if net:
        title, colour = (
            (f"You win {dollars(net)}", PROFIT) if net > 0 else (f"You lose {dollars(-net)}", LOSS)
        )
    else:
        title, colour = "Stake returned" if receipt.lines else "Just watching", PINE
    page = draw_paper(canvas, box, title.upper(), colour, Style("number", 48, CREAM, 1.5))
    for number, (ticket, verdict, cents) in enumerate(receipt.lines):
        entry = page.top_part(ENTRY).moved(0, number * ENTRY)
        _draw_entry(canvas, ticket, selection_name(ticket.offer, names), entry, "RETURN", cents, verdict)
    if not receipt.lines:
        canvas.text("You had no bet on this one.", page.cx, page.y + ENTRY / 2, ADVICE, CENTRE)
    before, staked, returned, after = page.bottom_part(4 * ROW + 44).inset(0, 4).rows(1, 1, 1, 1.9)
    draw_row(canvas, "Purse before", dollars(receipt.before_cents), before)
    draw_row(canvas, "Staked", signed(-receipt.staked_cents), staked)
    draw_row(canvas, "Returned", signed(receipt.returned_cents), returned)
    draw_perforation(canvas, page, after.y + 4)
    draw_row(
        canvas, "Purse after", dollars(receipt.after_cents), after.moved(0, 6), Style("number", 52, NIGHT)
    )


def draw_ticket(canvas: Canvas, ticket: Ticket, x: float, y: float) -> None:
    box = Box(x, y, *TICKET_SIZE)
    canvas.icon("ticket", x, y)
    draw_token(canvas, ticket.offer.selection[0], x + 29, box.cy, 0.95)
    canvas.text(f"TO WIN AT {ticket.offer.price}", x + 58, y + 14, SMALL._replace(size=18, track=0.8))
    canvas.text(dollars(ticket.stake_cents), x + 58, y + 37, FIGURE._replace(size=28), room=140)
    canvas.text("PAYS", box.right - 80, y + 14, SMALL._replace(size=18), CENTRE)
    canvas.text(dollars(ticket.pays_cents), box.right - 80, y + 37, Style("number", 28, PROFIT), CENTRE, 148)
