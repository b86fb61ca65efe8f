"""The dice duel's scenes: the throw, its ending, and an ending from which the player can roll again."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from racegame.artspec.stage import SLIP_WIDTH, WIDTH
from racegame.artspec.theme import CREAM
from racegame.betting.chips import make_change
from racegame.betting.money import dollars
from racegame.betting.tickets import Ticket
from racegame.rounds.round import Round
from racegame.sim.dice_duel import Throw
from racegame.ui.audio import MUSIC
from racegame.ui.common.context import Rematch, RoundContext, RoundPreview
from racegame.ui.common.payout import Payout
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.dice_duel import table
from racegame.ui.games.dice_duel.sounds import play_dice
from racegame.ui.games.dice_duel.stake import SPOT, draw_sliding_chips, draw_stake, shade_spot
from racegame.ui.games.dice_duel.throw import PLAYER, VERDICT_SECONDS, Die, timetable
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.particles import EFFECTS
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import KEYPAD, MAIN, Rail

# The state is None until the one throw is made, and that throw is also all that happens in the turn.
DiceContext: TypeAlias = RoundContext[Throw | None, Throw]

SUSPENSE_AT = (WIDTH / 2, 540)

# The rail along the foot of the table, during the throw and after it.
FOOTER_BOX = Box(60, MAIN.y, 860, MAIN.h)
PAUSE_AND_SPEEDS = KEYPAD.right_part(428).inset(0, 32).columns(1, 1, 1, 1, gap=12)
CONTINUE, ROLL_AGAIN = MAIN.columns(1, 1.35, gap=14)
FOOTER = Style("number", scale.HEADING, CREAM)

AT_REST = 10  # a time, in seconds, by which every die has landed
SLIDE_SECONDS = 0.7
AMBIENCE = {MUSIC: 0.55}
OPENING_ART: Sequence[AnyAsset] = (table.TABLE, table.PROPS, EFFECTS)  # all that shows before a die is thrown


class DiceScene(RoundScene[Throw | None, Throw]):
    """The throw: both cups are shaken, and the four dice roll out and land."""

    paper_corner = (WIDTH // 2 - SLIP_WIDTH // 2, 268)  # between the two rings

    def __init__(self, env: Env, context: DiceContext) -> None:
        super().__init__(env, context)
        self._dice: list[Die] = []
        self._time = 0.0  # seconds since the throw began

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (*table.ART, EFFECTS)

    def needs(self) -> Sequence[AnyAsset]:
        return OPENING_ART

    def wants(self) -> Sequence[AnyAsset]:
        """The dice of this throw load first, while the cups are shaken. A copy of the round finds them."""
        ahead = Round.resume(self.context.round.saved())
        ahead.finish()
        return (*table.tumbles_of(timetable(ahead.state)), *self.art(self.context.preview))

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def pace_boxes(self) -> list[Box]:
        """Put Skip where Roll again will be, so that a player in a hurry need not move the mouse."""
        return [*PAUSE_AND_SPEEDS, MAIN]

    def play(self, seconds: float) -> None:
        for throw in self.pacer.run(seconds):
            self._dice = timetable(throw)
            self.env.audio.play("cup_shake", x=PLAYER.cup[0])
        before = self._time
        self._time = self.pacer.progress * self.context.round.rules.tick_seconds
        play_dice(self.env.audio, self._dice, before, self._time)
        if self._time >= self._dice[-1].lands + VERDICT_SECONDS:
            self.context.end()

    def hurry(self) -> None:
        self.context.end()

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        self.env.audio.cut_short("drumroll")
        if isinstance(result_panel, Payout) and result_panel.rematch:
            return DiceResult(self.env, self.context, result_panel, result_panel.rematch)
        return DiceEnding(self.env, self.context, result_panel)

    def draw(self, canvas: Canvas) -> None:
        throw = self.pacer.after
        table.draw_table(canvas, throw, self._dice, self._time, self.env.is_lively)
        table.draw_scores(canvas, throw, self._dice, self._time)
        table.draw_title(canvas)
        if self.context.seat:
            draw_purse(canvas, self.context.seat.purse())
        else:
            _draw_footer(canvas, self.context.heading)
        for ticket in self.context.tickets.values():
            self._draw_bet(canvas, ticket)
        if any(die.is_teetering(self._time) for die in self._dice):
            caption(canvas, "It all hangs on the last die…", *SUSPENSE_AT)
        self.draw_hold(canvas)

    def _draw_bet(self, canvas: Canvas, ticket: Ticket) -> None:
        stake = dollars(ticket.stake_cents)
        price = self.context.wording(self.env.settings).price(ticket.offer)
        draw_stake(canvas, make_change(ticket.stake_cents), label=stake)
        _draw_footer(canvas, f"{stake} at {price} pays {dollars(ticket.pays_cents)}")


def _draw_footer(canvas: Canvas, words: str) -> None:
    canvas.text(words, FOOTER_BOX.x, FOOTER_BOX.cy, FOOTER, room=FOOTER_BOX.w)


class DiceEnding(ResultScene[Throw | None, Throw]):
    """The dice at rest, with both scores and the reason for the result."""

    def __init__(self, env: Env, context: DiceContext, result_panel: ResultPanel) -> None:
        super().__init__(env, context, result_panel)
        self._throw = context.round.turns[0]
        self._dice = timetable(self._throw)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *OPENING_ART, *table.tumbles_of(self._dice))

    def wants(self) -> Sequence[AnyAsset]:
        return DiceScene.art(self.context.preview)

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def draw_ending(self, canvas: Canvas) -> None:
        table.draw_table(canvas, self._throw, self._dice, AT_REST, self.env.is_lively)

    def draw_verdict(self, canvas: Canvas) -> None:
        table.draw_scores(canvas, self._throw, self._dice, AT_REST)
        table.draw_reason(canvas, self._throw)


class DiceResult(DiceEnding):
    """An ending with the rail of chips, so that the player can bet and roll again at the table.

    A game can do without such a scene: the receipt has a button of its own for a rematch.
    """

    def __init__(self, env: Env, context: DiceContext, payout: Payout, rematch: Rematch) -> None:
        super().__init__(env, context, payout)
        if rematch.is_habit:
            self.focus = "roll-again"
        self._payout = payout
        self._rematch = rematch
        self._rail = Rail(env, rematch.slip, rematch.ask_to_leave, main_id="roll-again")
        self._slid = 0.0 if env.is_lively else 1.0  # how far the last bet's chips have gone, from 0 to 1
        env.audio.play("chips_slide")

    def controls(self) -> list[Control]:
        offers = self._rail.slip.board.offers
        spot = self._rail.spot("your-dice", offers, SPOT, SPOT.centre, paint=self._paint_spot, digit=1)
        return [spot, *self._rail.controls(), *self._buttons(), self.code.control()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._rail.update(seconds)
        if self._rail.is_moving:
            self._slid = 1  # a new chip is on its way to the spot, so the old ones must be gone
        else:
            self._slid = min(1, self._slid + seconds / SLIDE_SECONDS)

    def hurry(self) -> None:
        super().hurry()
        self._slid = 1

    def draw_verdict(self, canvas: Canvas) -> None:
        super().draw_verdict(canvas)
        self._rail.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._rail.draw_flights(canvas)
        if self._slid < 1:
            draw_sliding_chips(canvas, self._payout.receipt, self._slid)

    def _buttons(self) -> list[Control]:
        slip = self._rail.slip
        return [
            Button(
                "continue", CONTINUE, self._payout.proceed, label="Continue", primary=True, note="to the hall"
            ),
            Button(
                "roll-again",
                ROLL_AGAIN,
                self._rematch.start,
                label="Roll again",
                primary=True,
                refusal=slip.why_not_start(),
                note=f"for {dollars(slip.total_cents)}" if slip.tickets else None,
            ),
        ]

    def _paint_spot(self, canvas: Canvas, mood: Mood) -> None:
        slip = self._rail.slip
        if mood.hovered:
            shade_spot(canvas, mood.pressed)
        if self._slid >= 1:
            label = dollars(slip.total_cents) if slip.tickets else "BET HERE"
            draw_stake(canvas, self._rail.landed(slip.board.offers[0]), label)
