"""The badges along the foot of a party's race. Each shows one seat's bets, and cashes them out if pressed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from racegame.artspec.theme import CREAM, GOLD, LOSS, MINT, NIGHT, SAGE, SLATE
from racegame.betting.money import rough
from racegame.modes.party.line_up import Guests
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import AnyRound
from racegame.ui.audio import Audio
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.shown_prices import ShownPrices
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.board import badge_boxes
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.wording import draw_token

# Takes a seat, and the tick of the amount that it saw, or None for whatever its tickets are worth now.
CashOut: TypeAlias = Callable[[int, int | None], None]

READING_SECONDS = 1.2  # of rest after each move, while somebody can cash out

NAME = Style("label", 28, CREAM)
KEY = Style("number", 21, NIGHT)
WORTH = Style("number", 34, CREAM)
UNSETTLED_WORTH = WORTH.coloured(SAGE)
NO_BET = Style("number", 30, SAGE, track=1)
RIDING = NO_BET.coloured(GOLD)
CASHED_OUT = NO_BET.coloured(MINT)

ROW = Box(40, -118, 1840, 108)  # its y is from the window's bottom edge
WIDEST_BADGE = 320
LAST_CALL_RISE = 17  # from the top of the row to the middle of the warning

# A badge's upper line has the seat's disc, its name, and a token for each horse that it is on.
LINE_DROP = 26
DISC_INDENT = 25
DISC_SIZE = 0.9
NAME_INDENT = 48
NAME_MARGINS = 58  # on its two sides together
TOKEN_SIZE = 0.58
TOKEN_WIDTH = 28
TOKEN_MARGIN = 20  # from the last one's middle to the badge's edge
TOKEN_STEP = 25
KEPT_FOR_NAME = 160  # of a badge's width; tokens overlap rather than spread into it

# Its foot is a button while the seat can cash out, and otherwise says how the seat stands.
FOOT_MARGIN = 7
FOOT_HEIGHT = 50
BUTTON_OVERHANG = 3
KEY_CAP = Box(8, -16, 58, 27)  # from the middle of the foot's left edge
KEY_CAP_RADIUS = 6
UNSETTLED_RADIUS = 12
WORTH_MARGIN = 8
BUTTON_MARGINS = 24  # around and between the key cap and the worth


class CashOutBadges:
    """A control for each seat, which cashes out all its tickets.

    A click asks for the amount that is shown, or better. The seat's key takes whatever they are worth.
    """

    def __init__(self, race: AnyRound, guests: Guests, audio: Audio, cash_out: CashOut) -> None:
        self.shown = ShownPrices(race)
        self.has_shown_result = False  # which its overlay sets
        self._race = race
        self._guests = guests
        self._audio = audio
        self._ask_to_cash_out = cash_out
        self._built_for: object = None  # what the controls were built from
        self._controls: list[Control] = []

    def rest_seconds(self) -> float:
        """Return the time for reading the amounts that follow the turn that is beginning."""
        return READING_SECONDS if self._has_person_riding() and LivePrices(self._race).is_open else 0.0

    def controls(self, bottom: float) -> list[Control]:
        """Return the badges, which are built anew only when something that they show has changed."""
        now = (self.shown.tick, self.shown.seen_tick, len(self._race.commands), bottom)
        if self._built_for != now:
            self._built_for = now
            boxes = badge_boxes(ROW.moved(0, bottom), len(self._guests), WIDEST_BADGE)
            to_centre = (ROW.right - boxes[-1].right) / 2
            self._controls = [self._badge(seat, box.moved(to_centre, 0)) for seat, box in enumerate(boxes)]
        return self._controls

    def draw_last_call(self, canvas: Canvas) -> None:
        """Warn those who could still cash out that they may not have another chance."""
        if self.shown.is_about_to_close and self._has_person_riding():
            y = canvas.view.bounds.bottom + ROW.y - LAST_CALL_RISE
            tag(canvas, "CASHING OUT IS ABOUT TO CLOSE", ROW.cx, y, ground=LOSS, ink=CREAM, size=scale.NOTE)

    def _has_person_riding(self) -> bool:
        return any(not self._guests[ticket.seat].temperament for ticket in self._race.riding)

    def _cash_out(self, seat: int, seen_tick: int | None) -> None:
        self._ask_to_cash_out(seat, seen_tick)
        self._audio.play("chips_slide")

    def _why_not_cash_out(self, seat: int) -> str | None:
        if self._guests[seat].temperament:
            return "The computer lets its bets ride."
        return self.shown.why_not_cash_out(self.shown.riding(seat))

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
            looks = (
                self.shown.tick,
                self.shown.are_settled,
                self.has_shown_result,
                len(self._race.commands),
                mood,
            )
            canvas.cached(box, looks, partial(draw, canvas, mood))

        return Painted(
            f"cash-out-seat-{seat + 1}",
            box,
            partial(self._cash_out, seat, self.shown.seen_tick),
            paint=paint,
            refusal=refusal,
            keys=digit_keys(seat + 1),
            key_action=partial(self._cash_out, seat, None),
            ignores_second_click=True,
            sound=None,
        )

    def _draw_upper_line(self, canvas: Canvas, seat: int, box: Box) -> None:
        guest = self._guests[seat]
        riding = [self._race.tickets[index] for index in self.shown.riding(seat)]
        lanes = sorted({int(pick) for ticket in riding for pick in ticket.offer.selection})
        y = box.y + LINE_DROP
        draw_seat(canvas, guest, box.x + DISC_INDENT, y, DISC_SIZE)
        used = _draw_tokens(canvas, lanes, box.right - TOKEN_MARGIN, y, spread=box.w - KEPT_FOR_NAME)
        canvas.elided_text(guest.name, box.x + NAME_INDENT, y, NAME, room=box.w - NAME_MARGINS - used)

    def _draw_button(self, canvas: Canvas, seat: int, foot: Box, mood: Mood) -> None:
        is_raised = self.shown.are_settled or mood.pressed  # it lies flat while the horses move
        if is_raised:
            canvas.panel(_button_skin(mood), foot.inset(0, -BUTTON_OVERHANG))
        else:
            canvas.outline(foot, SLATE, UNSETTLED_RADIUS, line=2)
        key = KEY_CAP.moved(foot.x, foot.cy)
        canvas.fill(key, CREAM, KEY_CAP_RADIUS)
        canvas.text(f"KEY {seat + 1}", *key.centre, KEY, CENTRE)
        verb = "TAKE" if is_raised else "WAS"
        words = f"{verb} {rough(self.shown.worth(self.shown.riding(seat)))}"
        style = WORTH if is_raised else UNSETTLED_WORTH
        room = foot.w - key.w - BUTTON_MARGINS
        canvas.text(words, foot.right - WORTH_MARGIN, key.cy, style, align=RIGHT, room=room)

    def _standing(self, seat: int) -> tuple[str, Style]:
        """Return what is said of a seat that cannot cash out, and in what style."""
        tickets = self._race.tickets
        cashed = sum(cents for index, cents in self._race.cashed_out.items() if tickets[index].seat == seat)
        if cashed:
            return f"TOOK {rough(cashed)}", CASHED_OUT
        staked = sum(tickets[index].stake_cents for index in self.shown.riding(seat))
        if staked and self.has_shown_result:
            lines = self._race.lines(seat)
            returned = sum(line.return_cents for line in lines)
            return (f"WON {rough(returned)}", CASHED_OUT) if returned else ("LOST", NO_BET)
        if staked:
            return f"{rough(staked)} RIDING", RIDING
        return "NO BET", NO_BET


def _draw_tokens(canvas: Canvas, lanes: Sequence[int], last_x: float, y: float, spread: float) -> float:
    """Draw the horses' tokens with their middles at most `spread` apart, and return the row's width."""
    if not lanes:
        return 0
    gaps = len(lanes) - 1
    step = min(TOKEN_STEP, spread / max(1, gaps))
    for number, lane in enumerate(lanes):
        draw_token(canvas, lane, last_x - step * (gaps - number), y, TOKEN_SIZE)
    return step * gaps + TOKEN_WIDTH


def _button_skin(mood: Mood) -> str:
    if mood.pressed:
        return "teal_pressed"
    return "teal_hover" if mood.hovered else "teal"
