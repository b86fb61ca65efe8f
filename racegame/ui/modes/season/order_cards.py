"""What is shown at a call: how the race stands, and a card for each order. None of it gives a chance."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CORAL, CREAM, GOLD, NIGHT, SAGE
from racegame.modes.season.riding import Call
from racegame.sim import tack
from racegame.sim.mount import Mount
from racegame.sim.orders import CALLS, ORDERS, Order
from racegame.sim.ridden import THIRD_DIE_SIDES
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Painted
from racegame.words import PLACES, with_sign

# These lie over the stands, clear of the far lane's rider. Each y is from the top of the graphics.
QUESTION = Box(388, 140, 1076, 48)
CARDS = Box(388, 196, 1492, 156)
CARD_WIDTHS = (440, 384, 452, 180)  # of each order, and then of Sit to the finish
CARD_COUNT = len(CARD_WIDTHS)
CARD_GAP = 12
RADIUS = 14
MARGIN = 18
WORD_GAP = 18

# These are from a card's top left corner.
PICTURE_AT = (80, 75)
WORDS_INDENT = 158
NAME_DROP = 36
FIRST_LINE_DROP = 84
LINE_STEP = 38
PRESSED_DROP = 4
KEY_SIDE = 36
KEY_RADIUS = 8
DIE_STEP = 34
DIE_SIZE = 0.8
AMOUNT_ROOM = 62

ASKING = Style("title", scale.LEAD, GOLD)
SITUATION = Style("label", scale.LEAD, CREAM)
HOLDS = Style("label", scale.NOTE, SAGE)
NAME = Style("title", scale.HEADING, CREAM)
KEY = Style("number", scale.NOTE, CREAM)
LINE = Style("label", scale.BODY, CREAM)
QUIET_LINE = LINE.coloured(SAGE)
HIT = Style("number", scale.LARGE, GOLD)
MISS = HIT.coloured(CORAL)


def situation(call: Call) -> str:
    """Return how the horse stands, such as "4th, 7 behind"."""
    if call.margin > 0:
        return f"In front by {call.margin}"
    if call.margin == 0:
        return "Level in front"
    return f"{PLACES[call.place - 1]}, {-call.margin} behind"


def how_long(call: Call) -> str:
    later_calls = CALLS[call.number + 1 :]
    if later_calls:
        return f"Every turn until {later_calls[0]}, but misses can leave you short of it"
    return "Every turn to the finish"


def draw_question(canvas: Canvas, call: Call, top: float) -> None:
    box = QUESTION.moved(0, top)
    canvas.cached(box, call.state, partial(_paint_question, canvas, call, box))


def order_cards(
    mount: Mount, top: float, dealt: int, give: Callable[[Order], None], sit_out: Callable[[], None]
) -> list[Control]:
    """Return a card for each order, and a quieter one for `sit_out`. The three look alike: none is advice.

    Only the first `dealt` are drawn, as painting them all in one frame would drop it.
    """
    *boxes, last_box = CARDS.moved(0, top).columns(*CARD_WIDTHS, gap=CARD_GAP)
    cards = [
        Painted(
            f"order-{order}",
            box,
            partial(give, order),
            paint=partial(_draw_card, mount, order, box) if _key_of(order) <= dealt else _draw_nothing,
            keys=digit_keys(_key_of(order)),
            ignores_second_click=True,
            radius=RADIUS,
        )
        for order, box in zip(ORDERS, boxes, strict=True)
    ]
    quiet_card = Painted(
        "order-sit-to-the-finish",
        last_box,
        sit_out,
        paint=partial(_draw_quiet_card, last_box) if dealt >= CARD_COUNT else _draw_nothing,
        keys=digit_keys(CARD_COUNT),
        hint="Sit now and at this race’s later calls, without being asked",
        ignores_second_click=True,
        radius=RADIUS,
    )
    return [*cards, quiet_card]


def _key_of(order: Order) -> int:
    return ORDERS.index(order) + 1


def _paint_question(canvas: Canvas, call: Call, box: Box) -> None:
    canvas.fill(box, NIGHT, RADIUS)
    line = box.inset(MARGIN, 0)
    used = canvas.text("Your order?", line.x, line.cy, ASKING)
    used += WORD_GAP + canvas.text(situation(call), line.x + used + WORD_GAP, line.cy, SITUATION)
    canvas.text(how_long(call), line.right, line.cy, HOLDS, align=RIGHT, room=line.w - used - WORD_GAP)


def _draw_nothing(canvas: Canvas, mood: Mood) -> None:
    """Stand in for a card that has yet to be dealt."""


def _draw_card(mount: Mount, order: Order, box: Box, canvas: Canvas, mood: Mood) -> None:
    canvas.cached(box, (order, mood), partial(_paint_card, canvas, mount, order, box, mood))


def _paint_card(canvas: Canvas, mount: Mount, order: Order, box: Box, mood: Mood) -> None:
    canvas.panel("panel", box)
    if mood.hovered:
        canvas.outline(box, CREAM, RADIUS, line=4)
    else:
        canvas.outline(box, SAGE, RADIUS, line=2)
    if mood.pressed:
        box = box.moved(0, PRESSED_DROP)
    across, down = PICTURE_AT
    picture = canvas.assets[TACK].picture(f"order_{order}")
    canvas.picture(picture, box.x + across, box.y + down)
    column = box.right_part(box.w - WORDS_INDENT).left_part(box.w - WORDS_INDENT - MARGIN)
    canvas.text(order.capitalize(), column.x, column.y + NAME_DROP, NAME)
    _paint_key(canvas, _key_of(order), column)
    _paint_effect(canvas, mount, order, column)


def _draw_quiet_card(box: Box, canvas: Canvas, mood: Mood) -> None:
    canvas.cached(box, mood, partial(_paint_quiet_card, canvas, box, mood))


def _paint_quiet_card(canvas: Canvas, box: Box, mood: Mood) -> None:
    canvas.panel("panel", box)
    if mood.hovered:
        canvas.outline(box, CREAM, RADIUS, line=4)
    column = box.inset(MARGIN, 0)
    if mood.pressed:
        column = column.moved(0, PRESSED_DROP)
    _paint_key(canvas, CARD_COUNT, column)
    canvas.text("Sit to", column.x, column.y + FIRST_LINE_DROP, QUIET_LINE)
    canvas.text("the finish", column.x, column.y + FIRST_LINE_DROP + LINE_STEP, QUIET_LINE)


def _paint_key(canvas: Canvas, digit: int, column: Box) -> None:
    key = Box.around(column.right - KEY_SIDE / 2, column.y + NAME_DROP, KEY_SIDE, KEY_SIDE)
    canvas.outline(key, SAGE, KEY_RADIUS, line=2)
    canvas.text(str(digit), *key.centre, KEY, CENTRE)


def _paint_effect(canvas: Canvas, mount: Mount, order: Order, column: Box) -> None:
    upper_y = column.y + FIRST_LINE_DROP
    lower_y = upper_y + LINE_STEP
    gamble = mount.gamble(order)
    if gamble is None:
        has_snaffle = "snaffle" in mount.tack
        second_line = f"Snaffle: dice {tack.SNAFFLE} or more" if has_snaffle else "No third die, no risk"
        canvas.text("Run as usual", column.x, upper_y, LINE, room=column.w)
        canvas.text(second_line, column.x, lower_y, LINE, room=column.w)
        return
    outcomes = (
        (gamble.hit, HIT, range(gamble.least_hit, THIRD_DIE_SIDES + 1), upper_y),
        (gamble.miss, MISS, range(1, gamble.least_hit), lower_y),
    )
    for amount, style, faces, y in outcomes:
        canvas.text(with_sign(amount), column.x, y, style)
        x = column.x + AMOUNT_ROOM
        x += canvas.text("on", x, y, LINE)
        for number, face in enumerate(faces, 1):
            canvas.icon("flat_die", x + number * DIE_STEP - WORD_GAP / 2, y, DIE_SIZE, frame=face - 1)
