"""How an order is marked once it has been given: in the race, and again in the evening."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.betting.money import DOLLAR, dollars
from racegame.modes.season.riding import Call, GradedCall, Mark, RideReview
from racegame.sim.orders import CALLS, ORDERS, Order
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import chance_words
from racegame.words import PLACES, plural

MARGIN = 24
RADIUS = 10

# The grade in a race has its verdict at the left, and a cell for each order.
CELLS_WIDTH = 400
CELLS_MARGIN = 16
CELL_GAP = 8
VERDICT_DROP = 48
BASIS_DROP = 98
CELL_NAME_DROP = 26
CELL_WORTH_DROP = 68

# The evening's review has a heading, a row for each call, and its closing lines.
REVIEW = Box(836, 70, 560, 0)  # clear of the winner and of the sign over it; its rows set its height
REVIEW_HEADING_HEIGHT = 60
REVIEW_ROW = 36
REVIEW_ORDER_INDENT = 96
REVIEW_FOOT_GAP = 10

VERDICT = Style("title", scale.HEADING, CREAM)
BASIS = Style("label", scale.NOTE, SAGE)
CELL_NAME = Style("number", scale.SMALL, SAGE, track=1.5)
CELL_WORTH = Style("number", scale.HEADING, CREAM)
HEADING = Style("title", scale.SUBHEADING, CREAM)
ROW_NOTE = Style("label", scale.NOTE, SAGE)
ROW_ORDER = Style("number", scale.BODY, CREAM, track=1)
ROW_MARK = Style("label", scale.BODY, CREAM)
CLOSING = Style("label", scale.BODY, CREAM)
TALKING_POINT = CLOSING.coloured(GOLD)

MARK_COLOURS: dict[Mark, str] = {"best": GOLD, "close": CREAM, "costly": CREAM}


def worth_words(call: Call, order: Order) -> str:
    worth = call.worths[order]
    return chance_words(worth) if call.stakes.is_cup else _whole_dollars(worth)


def shown_mark(graded: GradedCall) -> Mark:
    """Return an order's mark. One that is shown as worth the same as the best is the best too."""
    if worth_words(graded.call, graded.order) == worth_words(graded.call, graded.best):
        return "best"
    return graded.mark


def verdict(graded: GradedCall) -> str:
    mark = shown_mark(graded)
    if mark == "best":
        return "The best call"
    if mark == "close":
        return "A good call"
    return f"{graded.best.capitalize()} was worth more"


def ride_worth(ride: RideReview) -> str:
    """Return what the orders added to sitting still, on average, or took from it."""
    if all(graded.order == "sit" for graded in ride.calls):
        return "You sat still all the way."
    gain = ride.gain_on_sitting
    more_or_less = "more" if gain > 0 else "less"
    if ride.calls[0].call.stakes.is_cup:
        cups = round(abs(gain) * 100)
        more_or_fewer = "more" if gain > 0 else "fewer"
        if cups:
            return f"That wins {cups} {more_or_fewer} {plural('Cup', cups)} in 100 than sitting."
    elif round(gain / DOLLAR):
        return f"On average, {_whole_dollars(abs(gain))} {more_or_less} than sitting still."
    return "Worth about the same as sitting still."


def had_it_sat(ride: RideReview) -> str:
    place = PLACES[ride.place_if_sat - 1]
    too = " too" if ride.place == ride.place_if_sat else ""
    return f"On the same dice, sitting came {place}{too}."


def draw_grade(canvas: Canvas, graded: GradedCall, box: Box) -> None:
    """Draw the verdict on an order, with what each of the three was worth."""
    canvas.cached(box, (graded.call.number, graded.order), partial(_paint_grade, canvas, graded, box))


def draw_review(canvas: Canvas, place: int, ride: RideReview | None, points: Sequence[str]) -> None:
    """Draw each call's order and mark, what the whole ride came to, and any talking points."""
    calls = ride.calls if ride else ()
    closing = []
    if ride and calls:
        closing.append(ride_worth(ride))
        if any(graded.order != "sit" for graded in calls):
            closing.append(had_it_sat(ride))
    rows = len(calls) + len(closing) + len(points)
    if not rows:
        return
    box = REVIEW._replace(h=REVIEW_HEADING_HEIGHT + REVIEW_ROW * rows + 2 * REVIEW_FOOT_GAP)
    lines = [(line, CLOSING) for line in closing] + [(point, TALKING_POINT) for point in points]
    canvas.cached(box, None, partial(_paint_review, canvas, place, calls, lines, box))


def _whole_dollars(cents: float) -> str:
    return dollars(round(cents / DOLLAR) * DOLLAR)


def _paint_grade(canvas: Canvas, graded: GradedCall, box: Box) -> None:
    canvas.panel("panel", box)
    is_cup = graded.call.stakes.is_cup
    words = box.left_part(box.w - CELLS_WIDTH - CELLS_MARGIN).inset(MARGIN, 0)
    style = VERDICT.coloured(MARK_COLOURS[shown_mark(graded)])
    canvas.text(verdict(graded), words.x, box.y + VERDICT_DROP, style, room=words.w)
    basis = "Each order’s chance to win the Cup" if is_cup else "What each order wins, on average"
    canvas.text(basis, words.x, box.y + BASIS_DROP, BASIS, room=words.w)
    cells = box.inset(CELLS_MARGIN).right_part(CELLS_WIDTH).columns(1, 1, 1, gap=CELL_GAP)
    for order, cell in zip(ORDERS, cells, strict=True):
        name_style, worth_style = CELL_NAME, CELL_WORTH
        if order == graded.order:
            canvas.fill(cell, CREAM, RADIUS)
            name_style, worth_style = CELL_NAME.coloured(NIGHT), CELL_WORTH.coloured(NIGHT)
        figure = worth_words(graded.call, order)
        canvas.text(order.upper(), cell.cx, cell.y + CELL_NAME_DROP, name_style, CENTRE)
        canvas.text(
            figure, cell.cx, cell.y + CELL_WORTH_DROP, worth_style, align=CENTRE, room=cell.w - CELL_GAP
        )


def _paint_review(
    canvas: Canvas, place: int, calls: Sequence[GradedCall], lines: Sequence[tuple[str, Style]], box: Box
) -> None:
    canvas.panel("panel", box)
    heading = box.inset(MARGIN, 0).top_part(REVIEW_HEADING_HEIGHT)
    canvas.text("Your ride", heading.x, heading.cy, HEADING)
    canvas.text(f"CAME {PLACES[place - 1].upper()}", heading.right, heading.cy, ROW_ORDER, RIGHT)
    row = Box(heading.x, heading.bottom, heading.w, REVIEW_ROW)
    for graded in calls:
        canvas.text(f"Past {CALLS[graded.call.number]}", row.x, row.cy, ROW_NOTE)
        canvas.text(graded.order.upper(), row.x + REVIEW_ORDER_INDENT, row.cy, ROW_ORDER)
        canvas.text(
            verdict(graded), row.right, row.cy, ROW_MARK.coloured(MARK_COLOURS[shown_mark(graded)]), RIGHT
        )
        row = row.moved(0, REVIEW_ROW)
    row = row.moved(0, REVIEW_FOOT_GAP)
    for line, style in lines:
        canvas.text(line, row.x, row.cy, style, room=row.w)
        row = row.moved(0, REVIEW_ROW)
