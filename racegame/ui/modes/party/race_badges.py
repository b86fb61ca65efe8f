"""The badges along the foot of a party's race. Each shows one seat's bets, and may cash them out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, LOSS, MINT, NIGHT, SAGE, SLATE
from racegame.betting.money import rough
from racegame.modes.party.guests import Game
from racegame.modes.party.line_up import Guests
from racegame.modes.party.picks import prize_cents
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import AnyRound, Bet, Command
from racegame.ui.audio import Audio
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race import bookmaker
from racegame.ui.games.horse_race.shown_prices import ShownPrices
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import SEAT_KEYS, draw_seat, seat_boxes, seat_keys
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.wording import draw_token

NEWS_SECONDS = 2.0  # for which a seat's bet or cash-out is announced over its badge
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
NEWS_RISE = 18  # from the top of the row to the middle of a seat's news
LAST_CALL_RISE = 54  # and to that of the warning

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


class RaceActions(NamedTuple):
    """What a party's race reads, and what it may ask of its director."""

    game: Game
    guests: Callable[[], Guests]
    connected: Callable[[], frozenset[int]]  # the seats whose phones are
    cash_out: Callable[[int, int | None], None]  # takes a seat, and the tick that it saw or None
    ask_to_skip: Callable[[], None]


class _News(NamedTuple):
    """What a seat has just done, and when."""

    words: str
    seconds: float


class RaceBadges:
    """A control for each seat. On the Full card, that of a player at the screen cashes out all their tickets.

    A click asks for the amount that is shown, or better. The seat's key takes whatever they are worth.
    """

    def __init__(self, race: AnyRound, audio: Audio, actions: RaceActions) -> None:
        self.shown = ShownPrices(race)
        self.has_shown_result = False  # which its overlay sets
        self._race = race
        self._audio = audio
        self._actions = actions
        self._built_for: object = None  # what the controls were built from
        self._controls: list[Control] = []
        self._clock = 0.0
        self._commands_heard = len(race.commands)
        self._news: dict[int, _News] = {}  # by seat

    @property
    def is_dealing(self) -> bool:
        """Whether, by the picture, bets can still be made or cashed out."""
        return self._actions.game == "full-card" and self.shown.is_open

    def rest_seconds(self) -> float:
        """Return the time for reading the amounts that follow the turn that is beginning."""
        if self._actions.game == "pick" or not LivePrices(self._race).is_open:
            return 0.0
        if self._actions.connected():
            return bookmaker.READING_SECONDS
        return READING_SECONDS if self._has_person_riding() else 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        self.shown.update(seconds, is_held)
        self._clock += seconds
        for command in self._race.commands[self._commands_heard :]:
            self._announce(command)
        self._commands_heard = len(self._race.commands)

    def controls(self, bottom: float) -> list[Control]:
        """Return the badges, which are built anew only when something that they show has changed."""
        guests = self._actions.guests()
        now = (self.shown.tick, self.shown.seen_tick, len(self._race.commands), bottom, guests)
        if self._built_for != now:
            self._built_for = now
            boxes = seat_boxes(ROW.moved(0, bottom), len(guests), WIDEST_BADGE)
            to_centre = (ROW.right - boxes[-1].right) / 2
            self._controls = [self._badge(seat, box.moved(to_centre, 0)) for seat, box in enumerate(boxes)]
        return self._controls

    def draw_notices(self, canvas: Canvas) -> None:
        """Say what each seat has just done, and warn those who could still deal that it may be too late."""
        bottom = canvas.view.bounds.bottom
        for seat, badge in enumerate(self.controls(bottom)):
            news = self._news.get(seat)
            if news and self._clock - news.seconds < NEWS_SECONDS:
                tag(canvas, news.words, badge.box.cx, badge.box.y - NEWS_RISE, GOLD, NIGHT, size=scale.NOTE)
        has_phones = bool(self._actions.connected())
        if self.is_dealing and self.shown.is_about_to_close and (has_phones or self._has_person_riding()):
            words = "BETTING IS ABOUT TO CLOSE" if has_phones else "CASHING OUT IS ABOUT TO CLOSE"
            tag(canvas, words, ROW.cx, bottom + ROW.y - LAST_CALL_RISE, LOSS, CREAM, size=scale.NOTE)

    def _announce(self, command: Command) -> None:
        """A bet is announced without its price, which may be from a turn that is still being shown."""
        if isinstance(command, Bet):
            ticket = command.ticket
            words = f"{rough(ticket.stake_cents)} {ticket.offer.kind.upper()} ON {ticket.offer.selection[0]}"
            self._audio.play("chip")
        else:
            ticket = self._race.tickets[command.index]
            words = "CASHED OUT"
            self._audio.play("chips_slide")
        self._news[ticket.seat] = _News(words, self._clock)

    def _has_person_riding(self) -> bool:
        guests = self._actions.guests()
        return any(guests[ticket.seat].is_person for ticket in self._race.riding)

    def _why_not_cash_out(self, seat: int) -> str | None:
        guest = self._actions.guests()[seat]
        if self._actions.game == "pick":
            return "A pick runs to the end."
        if not guest.is_person:
            return "The computer lets its bets ride."
        if guest.has_phone:
            return "This player cashes out on their phone."
        return self.shown.why_not_cash_out(self.shown.riding(seat))

    def _badge(self, seat: int, box: Box) -> Control:
        guest = self._actions.guests()[seat]
        refusal = self._why_not_cash_out(seat)
        has_key = self._actions.game == "full-card" and guest.is_at_the_screen
        tickets = self._race.tickets
        cashed_out = self._race.cashed_out
        own = tuple(index for index, ticket in enumerate(tickets) if ticket.seat == seat)
        riding = tuple(index for index in own if index not in cashed_out)
        is_button = refusal is None

        def draw(canvas: Canvas, mood: Mood) -> None:
            canvas.panel("panel", box)
            self._draw_upper_line(canvas, seat, riding, box)
            foot = box.inset(FOOT_MARGIN).bottom_part(FOOT_HEIGHT)
            if is_button:
                self._draw_button(canvas, seat, foot, mood)
            else:
                words, style = self._standing(seat, own, riding)
                canvas.text(words, *foot.centre, style, align=CENTRE, room=foot.w)

        def paint(canvas: Canvas, mood: Mood) -> None:
            """Only a button changes with each turn, and one seat's bet leaves the others as they are."""
            amount = (self.shown.tick, self.shown.are_settled, mood) if is_button else None
            looks = (guest.name, guest.colour, guest.symbol, own, riding, amount, self.has_shown_result)
            canvas.cached(box, looks, partial(draw, canvas, mood))

        return Painted(
            f"cash-out-seat-{seat + 1}",
            box,
            partial(self._actions.cash_out, seat, self.shown.seen_tick),
            paint=paint,
            refusal=refusal,
            keys=seat_keys(seat) if has_key else (),
            key_action=partial(self._actions.cash_out, seat, None),
            ignores_second_click=True,
            sound=None,
        )

    def _draw_upper_line(self, canvas: Canvas, seat: int, riding: Sequence[int], box: Box) -> None:
        guest = self._actions.guests()[seat]
        tickets = self._race.tickets
        picks = (int(pick) for index in riding for pick in tickets[index].offer.selection)
        lanes = list(dict.fromkeys(picks))  # in the order that they were backed, as a trifecta names them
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
        canvas.text(f"KEY {SEAT_KEYS[seat]}", *key.centre, KEY, CENTRE)
        verb = "TAKE" if is_raised else "WAS"
        words = f"{verb} {rough(self.shown.worth(self.shown.riding(seat)))}"
        style = WORTH if is_raised else UNSETTLED_WORTH
        room = foot.w - key.w - BUTTON_MARGINS
        canvas.text(words, foot.right - WORTH_MARGIN, key.cy, style, align=RIGHT, room=room)

    def _standing(self, seat: int, own: Sequence[int], riding: Sequence[int]) -> tuple[str, Style]:
        """Return what is said of a seat that has no button, and in what style."""
        tickets = self._race.tickets
        if not own:
            return "NO BET", NO_BET
        if self.has_shown_result:
            net_cents = sum(line.return_cents - line.ticket.stake_cents for line in self._race.lines(seat))
            return (
                (f"WON {rough(net_cents)}", CASHED_OUT)
                if net_cents >= 0
                else (f"LOST {rough(-net_cents)}", NO_BET)
            )
        if not riding:
            return f"TOOK {rough(sum(self._race.cashed_out[index] for index in own))}", CASHED_OUT
        if self._actions.game == "pick":
            return f"TO WIN {rough(prize_cents(tickets[riding[0]].offer))}", RIDING
        return f"{rough(sum(tickets[index].stake_cents for index in riding))} RIDING", RIDING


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
