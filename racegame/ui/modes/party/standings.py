"""How a party stands: beside a race's winner, and then as a table between races."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import (
    CORAL,
    CREAM,
    FADED,
    GOLD,
    LOSS,
    MINT,
    NIGHT,
    PINE,
    PROFIT,
    SAGE,
    SEAT_COLOURS,
)
from racegame.betting.money import dollars, rough, signed
from racegame.modes.party.line_up import Guests
from racegame.modes.party.standings import HELPING_HAND, Standing
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import FELT, HallScene, menu_button
from racegame.ui.common.payout import buttons_under
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import ease, ease_out, lerp, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import draw_seat, in_words
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.paper import ADVICE, HEADER, RULE, draw_paper
from racegame.ui.widgets.particles import Particles
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAPER
from racegame.words import PLACES

TABLE = FELT.left_part(1340)
TALLEST_ROW = 150
GROWN = 1.0  # seconds until the bars have grown
SETTLED = 1.5  # seconds until the figures are shown
MOST_NAMED = 2  # of those who share second place, since more would run off the paper
ANYONE_CAN_WIN = "Anyone can still win! If you are behind, look for the comeback horse."


class Scores(NamedTuple):
    """How each seat stands, and how many of the party's races have been run."""

    guests: Guests
    table: Sequence[Standing]  # by seat
    run: int
    races: int

    def ranked(self) -> list[Standing]:
        return sorted(self.table, key=lambda standing: standing.place)

    def leaders(self) -> str:
        return in_words([self.guests[standing.seat] for standing in self.table if standing.place == 1])


def _ink(net_cents: int, gain: str, loss: str, level: str) -> str:
    if net_cents == 0:
        return level
    return gain if net_cents > 0 else loss


def _acclaim(standing: Standing) -> int:
    """Return 0 for no gain, 1 for a gain, and 2 for one that is over a quarter of the new purse."""
    if standing.net_cents <= 0:
        return 0
    return 2 if standing.net_cents * 4 > standing.cents else 1


class Winnings(ResultPanel):
    """The paper that lists what each seat won or lost on a race, the best first."""

    ROW = 62

    def __init__(self, env: Env, scores: Scores, proceed: Callable[[], None]) -> None:
        self._scores = scores
        self._proceed = proceed
        self._box = Box(1420, 40, SLIP_WIDTH, HEADER + 20 + self.ROW * len(scores.table))
        self._is_comeback = any(standing.comeback_cents for standing in scores.table)
        acclaim = max(_acclaim(standing) for standing in scores.table)
        self._confetti = shower(env, acclaim, self._box) if acclaim else Particles()
        env.audio.play(("paper", "win_small", "win_big")[acclaim])

    def controls(self) -> list[Control]:
        is_last = self._scores.run == self._scores.races
        note = "to the podium" if is_last else "to the standings"
        return [
            Button(
                "continue", buttons_under(self._box), self._proceed, label="Continue", primary=True, note=note
            )
        ]

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def draw_under(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self._box.inset(-10), None, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        page = draw_paper(canvas, self._box, "A Comeback!" if self._is_comeback else "Won and Lost", PINE)
        for row, standing in enumerate(sorted(self._scores.table, key=lambda standing: -standing.net_cents)):
            box = page.top_part(self.ROW).moved(0, 6 + row * self.ROW)
            guest = self._scores.guests[standing.seat]
            ink = _ink(standing.net_cents, gain=PROFIT, loss=LOSS, level=FADED)
            draw_seat(canvas, guest, box.x + 20, box.cy, 1.05)
            used = canvas.text(
                signed(standing.net_cents), box.right, box.cy, Style("number", 38, ink), align=RIGHT, room=180
            )
            canvas.elided_text(guest.name, box.x + 52, box.cy, Style("title", 32, NIGHT), box.w - used - 66)
            canvas.fill(box.bottom_part(1.5), RULE)


class StandingsScene(HallScene):
    """The ranking of the purses between two races, beside a notice of the next."""

    focus = "next-race"

    def __init__(
        self, env: Env, scores_now: Callable[[], Scores], next_race: RoundPreview, go_on: Callable[[], None]
    ) -> None:
        """The scores are asked for in every frame, since a latecomer may join."""
        super().__init__(env)
        self._scores_now = scores_now
        self._scores = scores = scores_now()
        self._next = next_race
        self._go_on = go_on
        self._is_decider = scores.run + 1 == scores.races
        self._age = 0.0 if env.is_lively else SETTLED
        env.audio.play("drumroll" if self._is_decider else "chips_slide")

    def wants(self) -> Sequence[AnyAsset]:
        return race_art(self._next)

    def controls(self) -> list[Control]:
        words = "TO THE DECIDER" if self._is_decider else "Next race"
        return [Button("next-race", MAIN, self._go_on, primary=True, label=words), menu_button(self.env)]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def is_moving(self) -> bool:
        return self._age < SETTLED

    def hurry(self) -> None:
        self._age = SETTLED

    def draw(self, canvas: Canvas) -> None:
        self._scores = scores = self._scores_now()
        draw_masthead(
            canvas, "Standings", f"After {scores.run} of {scores.races}", f"In front: {scores.leaders()}"
        )
        height = min(TALLEST_ROW, (TABLE.h + 8) / len(scores.table))
        was = sorted(scores.table, key=lambda standing: standing.place + standing.climbed)
        for row, standing in reversed(list(enumerate(scores.ranked()))):
            slid = lerp(was.index(standing), row, ease(ramp(self._age, GROWN * 0.6, SETTLED)))
            self._draw_row(canvas, standing, TABLE.top_part(height - 8).moved(0, slid * height))
        self._draw_next(canvas)

    def _draw_row(self, canvas: Canvas, standing: Standing, box: Box) -> None:
        guest = self._scores.guests[standing.seat]
        before = standing.cents - standing.net_cents
        most = max(max(other.cents, other.cents - other.net_cents) for other in self._scores.table)
        canvas.panel("panel", box)
        if standing.place == 1:
            canvas.outline(box, GOLD, 14, 3)
        canvas.text(
            PLACES[standing.place - 1],
            box.x + 50,
            box.cy,
            Style("number", 40, GOLD if standing.place == 1 else SAGE),
            CENTRE,
        )
        draw_seat(canvas, guest, box.x + 128, box.cy, 1.5)
        canvas.elided_text(guest.name, box.x + 174, box.cy, Style("title", 40, CREAM), 290)
        bar = Box(box.x + 484, box.cy - 13, 440, 26)
        share = lerp(before / most, standing.cents / most, ease_out(ramp(self._age, 0.1, GROWN)))
        canvas.fill(bar.left_part(max(4, bar.w * share)), SEAT_COLOURS[guest.colour][0])
        if standing.is_broke:
            words = f"Broke: {dollars(HELPING_HAND)} from the house"
            canvas.text(words, bar.x + 20 + bar.w * share, box.cy, Style("body", 25, CORAL), room=bar.w)
        ink = _ink(standing.net_cents, gain=MINT, loss=CORAL, level=SAGE)
        canvas.text(
            signed(standing.net_cents),
            box.right - 236,
            box.cy,
            Style("number", 32, ink),
            align=RIGHT,
            room=160,
        )
        canvas.text(
            rough(standing.cents), box.right - 24, box.cy, Style("number", 50, GOLD), align=RIGHT, room=196
        )

    def _draw_next(self, canvas: Canvas) -> None:
        scores = self._scores
        ranked = sorted(self._scores.table, key=lambda standing: -standing.next_cents)
        page = draw_paper(
            canvas, PAPER, "The Decider" if self._is_decider else "Next", LOSS if self._is_decider else PINE
        )
        canvas.icon("cup" if self._is_decider else "horseshoe", page.cx, page.y + 110, 4, "#c9962e")
        canvas.text(
            f"RACE {scores.run + 1} OF {scores.races}",
            page.cx,
            page.y + 222,
            Style("number", 30, FADED, 2),
            CENTRE,
        )
        canvas.text(
            setting_for(self._next).race,
            page.cx,
            page.y + 272,
            Style("title", 44, NIGHT),
            align=CENTRE,
            room=page.w,
        )
        gap = ranked[0].next_cents - ranked[1].next_cents
        chasers = [scores.guests[each.seat] for each in ranked if each.next_cents == ranked[1].next_cents]
        who = in_words(chasers) if len(chasers) <= MOST_NAMED else f"{len(chasers)} players"
        behind = f"{who} {'is' if len(chasers) == 1 else 'are'} {dollars(gap)} behind."
        state = behind if gap > 0 else "The leaders are level."
        rule = ANYONE_CAN_WIN if self._is_decider else "Six horses are coming out."
        y = canvas.paragraph(state, page.moved(0, 330), ADVICE._replace(size=30, colour=NIGHT), CENTRE)
        canvas.paragraph(rule, page._replace(y=y + 18), ADVICE._replace(size=26), CENTRE)
