"""The row of badges over a party's race. Each shows one seat's bets, and cashes them out when pressed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from racegame.artspec.theme import CREAM, GOLD, MINT, NIGHT, SAGE
from racegame.betting.money import rough
from racegame.modes.party.line_up import Guests
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import AnyRound
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.seen_tick import SeenTick
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.board import badge_boxes
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.wording import draw_token

CashOut: TypeAlias = Callable[[int, int], None]  # takes a seat, and the tick of the price that it saw

NAME = Style("label", 26, CREAM)
KEY = Style("number", 21, NIGHT)
WORTH = Style("number", 25, CREAM)
NO_BET = Style("number", 25, SAGE, track=1)
RIDING = NO_BET.coloured(GOLD)
CASHED_OUT = NO_BET.coloured(MINT)

ROW = Box(40, 122, 1840, 92)  # its y is from the progress bar's top edge
WIDEST_BADGE = 280

# A badge's upper line has the seat's disc, its name, and a token for each horse that it is on.
LINE_DROP = 25
DISC_INDENT = 25
DISC_SIZE = 0.9
NAME_INDENT = 48
NAME_MARGINS = 58  # on its two sides together
TOKEN_SIZE = 0.58
TOKEN_WIDTH = 28
TOKEN_MARGIN = 20  # from the last one's middle to the badge's edge
TOKEN_STEP = 25
TOKENS_SPREAD = 64  # the most from the first one's middle to the last's, so that many overlap

# Its foot is a button while the seat can cash out, and otherwise says how the seat stands.
FOOT_MARGIN = 7
FOOT_HEIGHT = 38
BUTTON_OVERHANG = 3
KEY_CAP = Box(6, -15, 58, 27)  # from the middle of the foot's left edge
KEY_CAP_RADIUS = 6
WORTH_MARGIN = 8
BUTTON_MARGINS = 20  # around and between the key cap and the worth


class CashOutBadges:
    """A control for each seat, which cashes out all its tickets at the price that it was showing."""

    def __init__(self, race: AnyRound, guests: Guests, prices: LivePrices, cash_out: CashOut) -> None:
        self._race = race
        self._guests = guests
        self._prices = prices
        self._cash_out = cash_out
        self._seen = SeenTick(race)
        self._built_for: object = None  # what the controls were built from
        self._controls: list[Control] = []

    def update(self, seconds: float, is_held: bool) -> None:
        self._seen.update(seconds, is_held)

    def controls(self, top: float) -> list[Control]:
        """Return the badges, which are built anew only when something that they show has changed."""
        now = (self._race.tick, len(self._race.commands), self._seen.tick, top)
        if self._built_for != now:
            self._built_for = now
            boxes = badge_boxes(ROW.moved(0, top), len(self._guests), WIDEST_BADGE)
            self._controls = [self._badge(seat, box) for seat, box in enumerate(boxes)]
        return self._controls

    def _why_not_cash_out(self, seat: int) -> str | None:
        if self._guests[seat].temperament:
            return "The computer lets its bets ride."
        return self._prices.why_not_cash_out(self._prices.riding(seat))

    def _badge(self, seat: int, box: Box) -> Control:
        refusal = self._why_not_cash_out(seat)

        def draw(canvas: Canvas, mood: Mood) -> None:
            canvas.panel("panel", box)
            self._draw_upper_line(canvas, seat, box)
            foot = box.inset(FOOT_MARGIN).bottom_part(FOOT_HEIGHT)
            if refusal:
                words, style = self._standing(seat)
                canvas.text(words, *foot.centre, style, align=CENTRE, room=foot.w)
            else:
                self._draw_button(canvas, seat, foot, mood)

        def paint(canvas: Canvas, mood: Mood) -> None:
            looks = (self._race.tick, len(self._race.commands), mood)
            canvas.cached(box, looks, partial(draw, canvas, mood))

        return Painted(
            f"cash-out-seat-{seat + 1}",
            box,
            partial(self._cash_out, seat, self._seen.tick),
            paint=paint,
            refusal=refusal,
            keys=digit_keys(seat + 1),
            sound="chips_slide",
        )

    def _draw_upper_line(self, canvas: Canvas, seat: int, box: Box) -> None:
        guest = self._guests[seat]
        riding = [self._race.tickets[index] for index in self._prices.riding(seat)]
        lanes = sorted({int(pick) for ticket in riding for pick in ticket.offer.selection})
        y = box.y + LINE_DROP
        draw_seat(canvas, guest, box.x + DISC_INDENT, y, DISC_SIZE)
        used = _draw_tokens(canvas, lanes, box.right - TOKEN_MARGIN, y)
        canvas.elided_text(guest.name, box.x + NAME_INDENT, y, NAME, room=box.w - NAME_MARGINS - used)

    def _draw_button(self, canvas: Canvas, seat: int, foot: Box, mood: Mood) -> None:
        canvas.panel(_button_skin(mood), foot.inset(0, -BUTTON_OVERHANG))
        key = KEY_CAP.moved(foot.x, foot.cy)
        canvas.fill(key, CREAM, KEY_CAP_RADIUS)
        canvas.text(f"KEY {seat + 1}", *key.centre, KEY, CENTRE)
        worth = sum(self._prices.worths()[index] for index in self._prices.riding(seat))
        room = foot.w - key.w - BUTTON_MARGINS
        canvas.text(f"TAKE {rough(worth)}", foot.right - WORTH_MARGIN, key.cy, WORTH, align=RIGHT, room=room)

    def _standing(self, seat: int) -> tuple[str, Style]:
        """Return what is said of a seat that cannot cash out, and in what style."""
        tickets = self._race.tickets
        cashed = sum(cents for index, cents in self._race.cashed_out.items() if tickets[index].seat == seat)
        if cashed:
            return f"TOOK {rough(cashed)}", CASHED_OUT
        staked = sum(tickets[index].stake_cents for index in self._prices.riding(seat))
        if staked:
            return f"{rough(staked)} RIDING", RIDING
        return "NO BET", NO_BET


def _draw_tokens(canvas: Canvas, lanes: Sequence[int], last_x: float, y: float) -> float:
    """Draw a row of the horses' tokens, and return its width."""
    if not lanes:
        return 0
    gaps = len(lanes) - 1
    step = min(TOKEN_STEP, TOKENS_SPREAD / max(1, gaps))
    for number, lane in enumerate(lanes):
        draw_token(canvas, lane, last_x - step * (gaps - number), y, TOKEN_SIZE)
    return step * gaps + TOKEN_WIDTH


def _button_skin(mood: Mood) -> str:
    if mood.pressed:
        return "teal_pressed"
    return "teal_hover" if mood.hovered else "teal"
